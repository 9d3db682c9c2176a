/* Matches each override to its definition, merges the definitions in order of `like`, and restores
 * them afterwards. */
#include "compiler/check/overrides/overrides.h"

#include "compiler/check/cycle.h"
#include "compiler/check/overrides/merge.h"
#include "compiler/check/overrides/precedence.h"
#include "compiler/model/origin.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

typedef struct Definition {
    Named named;          /* only its id and its node */
    Node *node;           /* the same, to change */
    GPtrArray *overrides; /* of Node, in order of rank; or null */
    uint64_t fingerprint; /* of a rule, as written */
    uint32_t depth;       /* of its chain of `like` */
    bool is_merged;
} Definition;

typedef struct Written {
    Node *node;
    Node before;
} Written;

struct Overrides {
    GHashTable *by_id[ELEMENT_COUNT]; /* of Definition; null until that kind is wanted */
    GHashTable *by_node;
    GPtrArray *all;
    GPtrArray *unmatched; /* the overrides of what no XML defines */
    GHashTable *for_rows; /* those of them that a cast may define, as a GPtrArray for each id */
    GArray *written;      /* how to restore each node that may have changed */
};

/* ---- Definitions ---------------------------------------------------------------------------- */

/* Kinds that share one set of ids. */
static Element family_of(Element kind)
{
    if (kind == ELEMENT_ARCHETYPE || kind == ELEMENT_THING) {
        return ELEMENT_CHARACTER;
    }
    return kind == ELEMENT_ACTION ? ELEMENT_EVENT : kind;
}

static Definition *add_definition(Builder *builder, Element family, const char *id, Node *node)
{
    Overrides *overrides = builder->overrides;
    Definition *definition = POOL_NEW(builder->scratch, Definition, 1);
    *definition = (Definition){.named = {id, .node = node}, .node = node};
    g_hash_table_insert(overrides->by_id[family], (void *)id, definition);
    g_hash_table_insert(overrides->by_node, node, definition);
    g_ptr_array_add(overrides->all, definition);
    return definition;
}

static void index_node(Builder *builder, Element family, Node *node)
{
    const char *id = node_text(node, field_named(node->element, "id"), NULL);
    const char *model = node_text(node->parent, FIELD_ID, NULL);
    uint64_t fingerprint = family == ELEMENT_RULE ? node_fingerprint(node) : 0;
    if (id && model) {
        id = pool_printf(builder->scratch, "%s.%s", model, id);
    } else if (!id && family == ELEMENT_RULE) {
        id = nameless_rule_id(builder->scratch, fingerprint);
    }
    if (id && !g_hash_table_contains(builder->overrides->by_id[family], id)) {
        add_definition(builder, family, id, node)->fingerprint = fingerprint;
    }
}

static void index_children(Builder *builder, Element family, const Node *parent)
{
    for (Node *node = parent->first_child; node; node = node->next) {
        if (family_of(node->element) == family) {
            index_node(builder, family, node);
        } else if (node->element == ELEMENT_MODEL && element_allows(ELEMENT_MODEL, family)) {
            index_children(builder, family, node);
        }
    }
}

static Overrides *overrides_new(Pool *pool)
{
    Overrides *overrides = POOL_NEW(pool, Overrides, 1);
    overrides->by_node =
        pool_own(pool, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    overrides->all = pool_list(pool);
    overrides->unmatched = pool_list(pool);
    overrides->for_rows = pool_id_table(pool);
    overrides->written = pool_array(pool, sizeof(Written));
    return overrides;
}

GHashTable *definitions_of(Builder *builder, Element kind)
{
    Element family = family_of(kind);
    builder->overrides = builder->overrides ? builder->overrides : overrides_new(builder->scratch);
    GHashTable **table = &builder->overrides->by_id[family];
    if (!*table) {
        *table = pool_id_table(builder->scratch);
        FOR_EACH (const File, file, builder->project->files) {
            index_children(builder, family, file->root);
        }
    }
    return *table;
}

/* A rule needs no id, so it also goes by its name if no other has that. */
static Definition *find_rule_by_name(const Overrides *overrides, const char *name)
{
    Definition *found = NULL;
    guint matches = 0;
    FOR_EACH (Definition, rule, overrides->all) {
        if (rule->node->element == ELEMENT_RULE && answers_to(rule->node, name)) {
            found = rule;
            matches++;
        }
    }
    return matches == 1 ? found : NULL;
}

/* An action is an event, and an archetype has all that a character has. */
static bool check_kind(Builder *builder, const Attribute *id, Element wanted, Element found)
{
    bool is_special = wanted == ELEMENT_ACTION || wanted == ELEMENT_THING || found == ELEMENT_THING;
    if (wanted != found && is_special) {
        hint(report(builder->diagnostics, attribute_place(id), CODE_BAD_VALUE, "'%s' is not %s %s",
                    id->text, *element_spec(wanted)->name == 'a' ? "an" : "a",
                    element_spec(wanted)->name),
             "it is defined by <%s>", element_spec(found)->name);
    }
    return wanted == found || !is_special;
}

static void set_aside(Builder *builder, Node *override)
{
    Overrides *overrides = builder->overrides;
    const char *id = override_selector(override)->text;
    g_ptr_array_add(overrides->unmatched, override);
    if (family_of(override->kind) == ELEMENT_CHARACTER) {
        if (!g_hash_table_contains(overrides->for_rows, id)) {
            g_hash_table_insert(overrides->for_rows, (void *)id, pool_list(builder->scratch));
        }
        g_ptr_array_add(g_hash_table_lookup(overrides->for_rows, id), override);
    }
}

static void attach(Builder *builder, Node *override)
{
    const Attribute *id = override_selector(override);
    Definition *definition = g_hash_table_lookup(definitions_of(builder, override->kind), id->text);
    if (!definition && override->kind == ELEMENT_RULE) {
        definition = find_rule_by_name(builder->overrides, id->text);
    }
    if (!definition) {
        set_aside(builder, override);
    } else if (check_kind(builder, id, override->kind, definition->node->element)) {
        definition->overrides =
            definition->overrides ? definition->overrides : pool_list(builder->scratch);
        g_ptr_array_add(definition->overrides, override);
    }
}

/* ---- Merging -------------------------------------------------------------------------------- */

static void remember_tree(Overrides *overrides, Node *node)
{
    Written written = {node, *node};
    g_array_append_val(overrides->written, written);
    for (Node *child = node->first_child; child; child = child->next) {
        remember_tree(overrides, child);
    }
}

static const Attribute *like_in_force(const Definition *heir)
{
    const Attribute *like = node_attribute(heir->node, FIELD_ACTION_LIKE);
    for (guint i = 0; heir->overrides && i < heir->overrides->len; i++) {
        const Attribute *newer = node_attribute(heir->overrides->pdata[i], FIELD_ACTION_LIKE);
        like = newer ? newer : like;
    }
    return like && *like->text ? like : NULL;
}

static void merge_definition(Builder *builder, Definition *definition, GPtrArray *path);

/* Merges the parent first. Null, with an error, if `like` leads to no action or goes on too far. */
static const Definition *find_parent(Builder *builder, const Attribute *like, GPtrArray *path)
{
    Place place = attribute_place(like);
    Registry actions = {"action", .by_id = definitions_of(builder, ELEMENT_ACTION)};
    Definition *parent = registry_resolve(builder, &actions, like->text, place);
    guint start = 0;
    if (!parent || !check_kind(builder, like, ELEMENT_ACTION, parent->node->element)) {
        return NULL;
    }
    if (g_ptr_array_find(path, parent, &start)) {
        report_cycle(builder, place, "'like' goes", path, start);
        return NULL;
    }
    if (path->len <= MAX_DEPTH) {
        merge_definition(builder, parent, path);
    }
    if (path->len > MAX_DEPTH || parent->depth >= MAX_DEPTH) {
        report_limit(builder->diagnostics, place, "this chain of 'like'", MAX_DEPTH, "levels");
        return NULL;
    }
    return parent;
}

static bool is_inherited(Field field)
{
    return field != FIELD_ID && field != FIELD_WAS && field != FIELD_NAME &&
           field != FIELD_SOURCE && field != FIELD_OFF && field != FIELD_ACTION_LIKE;
}

static void drop_nested_overrides(Node *node)
{
    for (Node **link = &node->first_child; *link;) {
        if ((*link)->element == ELEMENT_OVERRIDE) {
            *link = (*link)->next;
        } else {
            link = &(*link)->next;
        }
    }
}

/* An heir is a copy of its parent, which the heir's own element then overrides. */
static void inherit(Builder *builder, Definition *heir, const Definition *parent)
{
    Node *node = heir->node;
    if (!parent) {
        drop_nested_overrides(node);
    }
    Node own = *node;
    const Node *copy = parent ? copy_tree(builder->pool, parent->node, NULL) : &(Node){0};
    heir->depth = parent ? parent->depth + 1 : 0;
    node->attributes = POOL_NEW(builder->pool, Attribute, copy->attribute_count + 1);
    node->attributes[0] = *node_key(&own);
    node->attribute_count = 1;
    for (uint32_t i = 0; i < copy->attribute_count; i++) {
        if (is_inherited(copy->attributes[i].field)) {
            node->attributes[node->attribute_count++] = attribute_moved(&copy->attributes[i], node);
        }
    }
    node->first_child = copy->first_child;
    for (Node *child = node->first_child; child; child = child->next) {
        child->parent = node;
    }
    merge_overrides(builder, node, heir->named.id, &(GPtrArray){(void *[]){&own}, 1});
}

/* The lines in sheets are among a choice's children just while it is merged. */
static void merge_choice(Builder *builder, const Definition *choice)
{
    Node **end = &choice->node->first_child;
    FOR_EACH (Node, row, builder->project->line_rows) {
        if (row->parent == choice->node) {
            remember_tree(builder->overrides, row);
            row->next = *end;
            *end = row;
            end = &row->next;
        }
    }
    merge_overrides(builder, choice->node, choice->named.id, choice->overrides);
    while (choice->node->first_child && choice->node->first_child->source->is_csv) {
        Node *row = choice->node->first_child;
        choice->node->first_child = g_steal_pointer(&row->next);
    }
}

static void merge_definition(Builder *builder, Definition *definition, GPtrArray *path)
{
    Node *node = definition->node;
    const Attribute *like = like_in_force(definition);
    bool is_heir = like || node_written(node, FIELD_ACTION_LIKE);
    if (definition->is_merged || (!is_heir && !definition->overrides)) {
        return;
    }
    definition->is_merged = true;
    remember_tree(builder->overrides, node);
    if (is_heir) {
        g_ptr_array_add(path, definition);
        inherit(builder, definition, like ? find_parent(builder, like, path) : NULL);
        g_ptr_array_remove_index(path, path->len - 1);
    }
    if (node->element == ELEMENT_CHOICE) {
        merge_choice(builder, definition);
    } else if (definition->overrides) {
        merge_overrides(builder, node, definition->named.id, definition->overrides);
    }
}

void apply_overrides(Builder *builder)
{
    /* Every action is listed, since any may be like another. */
    definitions_of(builder, ELEMENT_ACTION);
    Overrides *overrides = builder->overrides;
    g_autoptr(GPtrArray) files = files_by_rank(builder->project);
    FOR_EACH (const File, file, files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_OVERRIDE) {
            if (node->kind != ELEMENT_TRAIT && !override_selector(node)->invalid) {
                remember_tree(overrides, node);
                attach(builder, node);
            }
        }
    }
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    FOR_EACH (Definition, definition, overrides->all) {
        merge_definition(builder, definition, path);
    }
}

const GPtrArray *take_row_overrides(Builder *builder, const char *id)
{
    GHashTable *for_rows = builder->overrides->for_rows;
    const GPtrArray *overrides = g_hash_table_lookup(for_rows, id);
    bool fits = overrides && g_hash_table_remove(for_rows, id);
    for (guint i = 0; fits && i < overrides->len; i++) {
        const Node *override = overrides->pdata[i];
        fits = check_kind(builder, override_selector(override), override->kind, ELEMENT_CHARACTER);
    }
    return fits ? overrides : NULL;
}

uint64_t written_fingerprint(const Builder *builder, const Node *rule)
{
    const Definition *definition = g_hash_table_lookup(builder->overrides->by_node, rule);
    return definition ? definition->fingerprint : node_fingerprint(rule);
}

/* ---- Afterwards ----------------------------------------------------------------------------- */

/* The checks blame the place where a value is written, which may be the game's own line when it is
 * a mod that has made it wrong. */
static void blame_overrides(Builder *builder, const Definition *definition)
{
    const Node *node = definition->node;
    const Node *override = definition->overrides->pdata[definition->overrides->len - 1];
    FOR_EACH (Diagnostic, problem, builder->diagnostics->list) {
        if (problem->file_order == node->source->order && problem->offset >= node->span.start &&
            problem->offset < node->span.end) {
            g_autofree char *where = place_cite(node_place(override));
            hint(problem, "%s ('%s' is overridden at %s)", problem->hint, definition->named.id,
                 where);
        }
    }
}

static void keep_merged(Node *node, const Node *copy)
{
    node->merged = copy;
    copy = copy->first_child;
    for (Node *child = node->first_child; child; child = child->next) {
        if (child->element != ELEMENT_NOTE) {
            keep_merged(child, copy);
            copy = copy->next;
        }
    }
}

void report_unmatched_overrides(Builder *builder)
{
    FOR_EACH (const Node, override, builder->overrides->unmatched) {
        const Attribute *id = override_selector(override);
        bool may_be_row = family_of(override->kind) == ELEMENT_CHARACTER;
        Registry known = {element_spec(override->kind)->name,
                          .by_id = may_be_row ? builder->project->characters.by_id
                                              : definitions_of(builder, override->kind)};
        registry_resolve(builder, &known, id->text, attribute_place(id));
    }
}

void finish_overrides(Builder *builder)
{
    const Overrides *overrides = builder->overrides;
    FOR_EACH (const Definition, definition, overrides->all) {
        Node *node = definition->node;
        if (definition->is_merged) {
            keep_merged(node, copy_tree(builder->pool, node, node->parent));
        }
        if (definition->overrides) {
            blame_overrides(builder, definition);
        }
    }
    for (guint i = overrides->written->len; i-- > 0;) {
        Written *written = &g_array_index(overrides->written, Written, i);
        written->before.target = written->node->target;
        written->before.merged = written->node->merged;
        *written->node = written->before;
    }
}
