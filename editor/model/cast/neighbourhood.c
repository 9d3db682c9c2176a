/* Chooses the characters to show in the graph of ties, and summarises the ties between them. */
#include "editor/model/cast/neighbourhood.h"

#include "compiler/edit/change.h"
#include "compiler/source/text.h"
#include "editor/model/cast/values.h"
#include "runtime/src/format/maths.h"

#include <math.h>

/* One ring holds a small cast. Otherwise the rings around the middle hold 1, 2 and 3 steps. */
enum { MOST_IN_RING = 24, RING_STEP = 12, MOST_SHOWN = 1 + 6 * RING_STEP };

#define RADIUS 10

void list_ties(const Character *character, GPtrArray *ties)
{
    g_ptr_array_set_size(ties, 0);
    for (int depth = 0; character && depth <= MAX_DEPTH; depth++, character = character->like) {
        if (character->ties) {
            g_ptr_array_extend(ties, character->ties, NULL, NULL);
        }
    }
}

const Tie *own_tie(const Character *from, const Character *to)
{
    for (guint i = 0; from->ties && i < from->ties->len; i++) {
        if (((const Tie *)from->ties->pdata[i])->to == to) {
            return from->ties->pdata[i];
        }
    }
    return NULL;
}

/* ---- Who is shown --------------------------------------------------------------------------- */

static void add_contact(GHashTable *contacts, Character *of, Character *other)
{
    GPtrArray *list = g_hash_table_lookup(contacts, of);
    if (!list) {
        list = g_ptr_array_new();
        g_hash_table_insert(contacts, of, list);
    }
    g_ptr_array_add(list, other);
}

/* Maps each character to those who are tied to or from it. */
static GHashTable *find_contacts(const Project *project)
{
    GHashTable *contacts =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) ties = g_ptr_array_new();
    FOR_EACH (Character, character, project->characters.list) {
        list_ties(character->named.taken ? character : NULL, ties);
        FOR_EACH (const Tie, tie, ties) {
            add_contact(contacts, character, tie->to);
            add_contact(contacts, tie->to, character);
        }
    }
    return contacts;
}

static void admit(GPtrArray *shown, const Character *character)
{
    if (character && shown->len < MOST_SHOWN && !g_ptr_array_find(shown, character, NULL)) {
        g_ptr_array_add(shown, (void *)character);
    }
}

/* Goes outward from those already shown, and then from each who has not been reached. */
static void admit_nearest(const Project *project, GHashTable *contacts, GPtrArray *shown)
{
    const GPtrArray *all = project->characters.list;
    for (guint next = 0, start = 0; shown->len < MOST_SHOWN; next++) {
        for (; next == shown->len && start < all->len; start++) {
            admit(shown,
                  g_hash_table_contains(contacts, all->pdata[start]) ? all->pdata[start] : NULL);
        }
        if (next == shown->len) {
            return;
        }
        const GPtrArray *others = g_hash_table_lookup(contacts, shown->pdata[next]);
        for (guint i = 0; others && i < others->len; i++) {
            admit(shown, others->pdata[i]);
        }
    }
}

/* In one ring, everyone keeps their place as the selection changes. */
static GPtrArray *choose_members(Neighbourhood *neighbourhood, const Character *centre,
                                 const Character *also_shown)
{
    const Project *project = neighbourhood->snapshot->project;
    g_autoptr(GHashTable) contacts = find_contacts(project);
    GPtrArray *shown = g_ptr_array_new();
    for (int only_tied = 0; only_tied <= 1; only_tied++) {
        g_ptr_array_set_size(shown, 0);
        neighbourhood->hides_untied = only_tied;
        FOR_EACH (Character, character, project->characters.list) {
            bool is_someone =
                character->named.taken && !character->is_archetype && !character->is_thing;
            if ((is_someone && !only_tied) || character == centre || character == also_shown ||
                g_hash_table_contains(contacts, character)) {
                g_ptr_array_add(shown, character);
            }
        }
        if (shown->len <= MOST_IN_RING) {
            return shown;
        }
    }
    guint wanted = shown->len;
    g_ptr_array_set_size(shown, 0);
    admit(shown, centre);
    admit(shown, also_shown);
    admit_nearest(project, contacts, shown);
    neighbourhood->left_out = wanted - shown->len;
    return shown;
}

/* Each ring is turned a little, so that arrows from the middle pass between those inside. */
static void place(Neighbour *member, guint index, guint count)
{
    double radius = RADIUS;
    double turn = 0;
    if (count > MOST_IN_RING) {
        guint ring = 0;
        for (guint room = 1; index >= room; room = ++ring * RING_STEP) {
            index -= room;
            count -= room;
        }
        count = MIN(count, MAX(ring * RING_STEP, 1));
        radius = ring ? RADIUS * (0.4 + 0.4 * ring) : 0;
        turn = 0.13 * ring;
    }
    double angle = G_PI - 2 * G_PI * index / count + turn;
    member->x = radius * cos(angle);
    member->y = 0.9 * radius * sin(angle);
}

typedef struct Spawned {
    mien_world *world;
    mien_entity entity;
} Spawned;

static double read_spawned(const void *data, const char *trait)
{
    const Spawned *who = data;
    float value = 0;
    return mien_get(who->world, who->entity, mien_id_of(trait), &value) == MIEN_OK ? value : NAN;
}

static void add_members(Neighbourhood *neighbourhood, const GPtrArray *shown)
{
    mien_world_def world = {sizeof world, .capacity = MAX(shown->len, 1)};
    bool has_world =
        neighbourhood->good &&
        owned_world_init(&neighbourhood->owned, neighbourhood->good->blob, &world) == MIEN_OK;
    FOR_EACH (const Character, character, shown) {
        Neighbour member = {.character = character};
        mien_id id = mien_id_of(character->named.id);
        mien_spawn_def def = {sizeof def, .character = id, .key = id};
        place(&member, character_at, shown->len);
        if (has_world &&
            mien_spawn_with(neighbourhood->owned.world, &def, &member.entity) == MIEN_OK) {
            member.pose = face_pose(neighbourhood->snapshot->project->library, read_spawned,
                                    &(Spawned){neighbourhood->owned.world, member.entity});
        }
        g_array_append_val(neighbourhood->members, member);
    }
}

/* ---- Their ties ----------------------------------------------------------------------------- */

static void describe_tie(const Tie *tie, GPtrArray *roles, GString *values, GHashTable *said)
{
    FOR_EACH (Role, role, tie->roles) {
        if (g_hash_table_add(said, role)) {
            g_ptr_array_add(roles, role);
        }
    }
    for (guint i = 0; i < tie->sets->len; i++) {
        const Set *set = &g_array_index(tie->sets, Set, i);
        const char *name = value_name(set->trait, set->value);
        NumberText number = number_rounded(set->value, 2);
        if (g_hash_table_add(said, set->trait)) {
            g_string_append_printf(values, "%s%s %s", values->len ? ", " : "",
                                   own_id(&set->trait->named), name ? name : number.text);
        }
    }
}

static const Character *find_writer(const Character *from, const Character *to)
{
    const Character *owner = from;
    for (int depth = 0; from && depth <= MAX_DEPTH; depth++, from = from->like) {
        g_autofree char *roles = written_tie_roles(from, to->named.id);
        if (roles) {
            return from;
        }
    }
    /* A tie with no roles is nobody's inverse, so an override added it. */
    const Tie *tie = own_tie(owner, to);
    return tie && (tie->roles->len == 0 || !own_tie(to, owner)) ? owner : to;
}

static void add_edge(Neighbourhood *neighbourhood, const Neighbour *from, const Neighbour *to,
                     const GPtrArray *ties)
{
    guint first = 0;
    while (first < ties->len && ((const Tie *)ties->pdata[first])->to != to->character) {
        first++;
    }
    if (first == ties->len || from == to) {
        return;
    }
    TieEdge edge = {from, to, find_writer(from->character, to->character),
                    .roles = g_ptr_array_new()};
    GString *values = g_string_new(NULL);
    g_autoptr(GHashTable) said = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Tie, tie, ties) {
        if (tie->to == to->character) {
            describe_tie(tie, edge.roles, values, said);
        }
    }
    edge.values = g_string_free(values, false);
    g_array_append_val(neighbourhood->edges, edge);
}

static void edge_clear(void *data)
{
    g_ptr_array_unref(((TieEdge *)data)->roles);
    g_free(((TieEdge *)data)->values);
}

Neighbourhood *neighbourhood_new(Snapshot *latest, Snapshot *good, const Character *centre,
                                 const Character *also_shown)
{
    Neighbourhood *neighbourhood = g_new(Neighbourhood, 1);
    *neighbourhood = (Neighbourhood){snapshot_ref(latest), good ? snapshot_ref(good) : NULL,
                                     .members = g_array_new(false, false, sizeof(Neighbour)),
                                     g_array_new(false, false, sizeof(TieEdge))};
    g_array_set_clear_func(neighbourhood->edges, edge_clear);
    g_autoptr(GPtrArray) shown = choose_members(neighbourhood, centre, also_shown);
    g_autoptr(GPtrArray) ties = g_ptr_array_new();
    add_members(neighbourhood, shown);
    for (guint i = 0; i < neighbourhood->members->len; i++) {
        const Neighbour *from = &g_array_index(neighbourhood->members, Neighbour, i);
        list_ties(from->character, ties);
        for (guint j = 0; ties->len > 0 && j < neighbourhood->members->len; j++) {
            add_edge(neighbourhood, from, &g_array_index(neighbourhood->members, Neighbour, j),
                     ties);
        }
    }
    return neighbourhood;
}

void neighbourhood_free(Neighbourhood *neighbourhood)
{
    owned_world_clear(&neighbourhood->owned);
    g_array_unref(neighbourhood->edges);
    g_array_unref(neighbourhood->members);
    g_clear_pointer(&neighbourhood->good, snapshot_unref);
    snapshot_unref(neighbourhood->snapshot);
    g_free(neighbourhood);
}

double tie_value(const Neighbourhood *neighbourhood, const TieEdge *edge, const Trait *trait)
{
    float value = 0;
    bool has_it = trait && neighbourhood->owned.world &&
                  mien_tie_get(neighbourhood->owned.world, edge->from->entity, edge->to->entity,
                               mien_id_of(trait->named.id), &value) == MIEN_OK;
    return has_it ? mien_widen(value) : NAN;
}

/* A trait that runs both ways from zero comes first, since it has a colour for each. */
GPtrArray *tie_traits(const Project *project)
{
    g_autoptr(GPtrArray) models = models_of_scope(project, MIEN_OF_TIES);
    GPtrArray *traits = g_ptr_array_new();
    for (int is_signed = 1; is_signed >= 0; is_signed--) {
        FOR_EACH (const Model, model, models) {
            g_autoptr(GPtrArray) all = model_traits(model);
            FOR_EACH (Trait, trait, all) {
                if (trait->form != MIEN_FORMULA && (trait->min < 0) == is_signed) {
                    g_ptr_array_add(traits, trait);
                }
            }
        }
    }
    return traits;
}

char *roles_text(const GPtrArray *roles)
{
    GString *text = g_string_new(NULL);
    FOR_EACH (const Role, role, roles) {
        guint first = 0;
        if (g_ptr_array_find((GPtrArray *)roles, role, &first) && first == role_at) {
            g_string_append_printf(text, "%s%s", text->len ? ", " : "", named_title(&role->named));
        }
    }
    return g_string_free(text, false);
}
