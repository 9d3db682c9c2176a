/* Chooses the characters to show in the graph of ties, and summarises the ties between them. */
#include "editor/model/neighbourhood.h"

#include "compiler/source/number.h"
#include "compiler/source/text.h"

#include <math.h>

enum { MOST_IN_RING = 24 };

#define RADIUS 10

const Node *written_tie(const Character *from, const Character *to)
{
    for (const Node *node = from->named.node ? from->named.node->first_child : NULL; node;
         node = node->next) {
        if (node->element == ELEMENT_TIE &&
            same_id(node_text(node, FIELD_TIE_TO, ""), to->named.id)) {
            return node;
        }
    }
    return NULL;
}

/* Lists the character's own ties, then those of each ancestor in turn. */
static void list_ties(const Character *character, GPtrArray *ties)
{
    g_ptr_array_set_size(ties, 0);
    for (int depth = 0; character && depth <= MAX_DEPTH; depth++, character = character->like) {
        if (character->ties) {
            g_ptr_array_extend(ties, character->ties, NULL, NULL);
        }
    }
}

/* Returns the set of characters tied to or from `centre`. If that is null, returns everyone at
 * either end of any tie. */
static GHashTable *find_tied(const Project *project, const Character *centre)
{
    GHashTable *tied = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) ties = g_ptr_array_new();
    FOR_EACH (Character, character, project->characters.list) {
        list_ties(character, ties);
        FOR_EACH (const Tie, tie, ties) {
            if (!centre || character == centre || tie->to == centre) {
                g_hash_table_add(tied, character);
                g_hash_table_add(tied, tie->to);
            }
        }
    }
    return tied;
}

static GPtrArray *whole_cast(const Project *project, const Character *centre,
                             const Character *also_shown)
{
    g_autoptr(GHashTable) tied = find_tied(project, NULL);
    GPtrArray *cast = g_ptr_array_new();
    FOR_EACH (Character, character, project->characters.list) {
        bool is_someone = !character->is_archetype && !character->is_thing;
        if (character->named.taken &&
            (is_someone || character == centre || character == also_shown ||
             g_hash_table_contains(tied, character))) {
            g_ptr_array_add(cast, character);
        }
    }
    return cast;
}

static uint32_t choose_ring(const Project *project, const Character *centre,
                            const Character *also_shown, GPtrArray *ring)
{
    g_autoptr(GHashTable) tied = find_tied(project, centre);
    uint32_t left_out = 0;
    g_ptr_array_set_size(ring, 0);
    FOR_EACH (Character, character, project->characters.list) {
        bool is_tied = character->named.taken && g_hash_table_contains(tied, character);
        if (character != centre &&
            (character == also_shown || (is_tied && ring->len < MOST_IN_RING))) {
            g_ptr_array_add(ring, character);
        } else {
            left_out += is_tied && character != centre;
        }
    }
    return left_out;
}

static void describe_tie(const Tie *tie, GString *roles, GString *values, GHashTable *said)
{
    FOR_EACH (Role, role, tie->roles) {
        if (g_hash_table_add(said, role)) {
            g_string_append_printf(roles, "%s%s", roles->len ? ", " : "", role->named.id);
        }
    }
    for (guint i = 0; i < tie->sets->len; i++) {
        const Set *set = &g_array_index(tie->sets, Set, i);
        if (g_hash_table_add(said, set->trait)) {
            g_string_append_printf(values, "%s%s %s", values->len ? ", " : "",
                                   strchr(set->trait->named.id, '.') + 1,
                                   number_rounded(set->value, 2).text);
        }
    }
}

static const Node *find_origin(const Character *from, const Character *to)
{
    const Node *origin = NULL;
    for (int depth = 0; from && !origin && depth <= MAX_DEPTH; depth++, from = from->like) {
        origin = written_tie(from, to) ? written_tie(from, to) : written_tie(to, from);
    }
    return origin;
}

static void add_edge(Neighbourhood *self, const Neighbour *from, const Neighbour *to,
                     const GPtrArray *ties)
{
    g_autoptr(GString) roles = g_string_new(NULL);
    g_autoptr(GString) values = g_string_new(NULL);
    g_autoptr(GHashTable) said = g_hash_table_new(NULL, NULL);
    bool is_tied = false;
    FOR_EACH (const Tie, tie, ties) {
        if (tie->to == to->character) {
            describe_tie(tie, roles, values, said);
            is_tied = true;
        }
    }
    if (is_tied && from != to) {
        TieEdge edge = {from,
                        to,
                        written_tie(from->character, to->character),
                        find_origin(from->character, to->character),
                        g_strdup(roles->str),
                        g_strdup(values->str)};
        g_array_append_val(self->edges, edge);
    }
}

static void add_edges(Neighbourhood *self)
{
    g_autoptr(GPtrArray) ties = g_ptr_array_new();
    for (guint i = 0; i < self->members->len; i++) {
        const Neighbour *from = &g_array_index(self->members, Neighbour, i);
        list_ties(from->character, ties);
        for (guint j = 0; ties->len > 0 && j < self->members->len; j++) {
            add_edge(self, from, &g_array_index(self->members, Neighbour, j), ties);
        }
    }
}

Neighbourhood *neighbourhood_new(const Project *project, const Character *centre,
                                 const Character *also_shown)
{
    Neighbourhood *self = g_new0(Neighbourhood, 1);
    self->members = g_array_new(false, false, sizeof(Neighbour));
    self->edges = g_array_new(false, false, sizeof(TieEdge));
    g_autoptr(GPtrArray) ring = whole_cast(project, centre, also_shown);
    self->is_whole = ring->len <= MOST_IN_RING;
    if (!self->is_whole) {
        Neighbour middle = {centre ? centre : ring->pdata[0], 0, 0};
        self->left_out = choose_ring(project, middle.character, also_shown, ring);
        g_array_append_val(self->members, middle);
    }
    /* With someone in the middle, an odd number of places keeps any two arrows from lining up. */
    guint places = self->is_whole ? ring->len : ring->len | 1;
    FOR_EACH (const Character, character, ring) {
        double angle = G_PI - 2 * G_PI * character_at / places;
        Neighbour member = {character, RADIUS * cos(angle), 0.8 * RADIUS * sin(angle)};
        g_array_append_val(self->members, member);
    }
    add_edges(self);
    return self;
}

void neighbourhood_free(Neighbourhood *neighbourhood)
{
    for (guint i = 0; i < neighbourhood->edges->len; i++) {
        g_free(g_array_index(neighbourhood->edges, TieEdge, i).roles);
        g_free(g_array_index(neighbourhood->edges, TieEdge, i).values);
    }
    g_array_unref(neighbourhood->edges);
    g_array_unref(neighbourhood->members);
    g_free(neighbourhood);
}
