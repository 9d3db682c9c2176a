/* Builds the map from the compiled rules, and from what each score reads through links and
 * formulas. */
#include "editor/model/behaviour/causes.h"

#include "compiler/model/behaviour.h"

typedef struct Mapping {
    const Project *project;
    CauseMap *map;
    GHashTable *causes[TIER_COUNT]; /* by Named */
    GHashTable *movers;  /* from a trait, status or role to the feelings that move it directly */
    GHashTable *visited; /* the traits that have been followed for `deed` */
    const Named *deed;
} Mapping;

static Cause *take_cause(Mapping *mapping, Tier tier, const Named *named)
{
    Cause *cause = g_hash_table_lookup(mapping->causes[tier], named);
    if (!cause) {
        cause = g_new(Cause, 1);
        *cause = (Cause){named, tier, g_ptr_array_new(), .causes = g_ptr_array_new()};
        g_hash_table_insert(mapping->causes[tier], (void *)named, cause);
        g_ptr_array_add(mapping->map->tiers[tier], cause);
    }
    return cause;
}

static void cause_free(void *data)
{
    Cause *cause = data;
    g_ptr_array_unref(cause->effects);
    g_ptr_array_unref(cause->causes);
    g_free(cause);
}

static void join(Cause *from, Cause *to)
{
    if (!g_ptr_array_find(from->effects, to, NULL)) {
        g_ptr_array_add(from->effects, to);
        g_ptr_array_add(to->causes, from);
    }
}

static bool is_own(const Mapping *mapping, const Named *named)
{
    return !source_is_library(mapping->project, named->place.source);
}

/* Returns false if the feeling was already known to move it. */
static bool add_mover(Mapping *mapping, const void *moved, Cause *feeling)
{
    GPtrArray *movers = g_hash_table_lookup(mapping->movers, moved);
    if (!movers) {
        movers = g_ptr_array_new();
        g_hash_table_insert(mapping->movers, (void *)moved, movers);
    }
    bool is_new = !g_ptr_array_find(movers, feeling, NULL);
    if (is_new) {
        g_ptr_array_add(movers, feeling);
    }
    return is_new;
}

/* Setting a linked trait moves all that it is made of. */
static void add_moved_trait(Mapping *mapping, const Trait *trait, Cause *feeling)
{
    bool is_new = trait && add_mover(mapping, trait, feeling);
    for (uint32_t i = 0; is_new && i < trait->link_count; i++) {
        add_moved_trait(mapping, trait->links[i].to, feeling);
    }
}

static void add_effect(Mapping *mapping, Cause *rule, const Effect *effect)
{
    const Named *changed = effect->trait    ? &effect->trait->named
                           : effect->status ? &effect->status->named
                                            : (const Named *)effect->role;
    if (!changed) {
        return;
    }
    Cause *feeling = take_cause(mapping, TIER_FEELINGS, changed);
    join(rule, feeling);
    add_moved_trait(mapping, effect->trait, feeling);
    add_mover(mapping, changed, feeling);
    if (effect->status && effect->status->modifiers) {
        FOR_EACH (const Modifier, modifier, effect->status->modifiers) {
            add_mover(mapping, modifier->trait, feeling);
        }
    }
}

static void add_rules(Mapping *mapping)
{
    FOR_EACH (const Event, event, mapping->project->events.list) {
        if (!event->named.taken || !event->listeners) {
            continue;
        }
        if (is_own(mapping, &event->named) && event->named.node->element == ELEMENT_EVENT) {
            take_cause(mapping, TIER_EVENTS, &event->named);
        }
        FOR_EACH (const Named, rule, event->listeners) {
            if (rule->taken &&
                (is_own(mapping, rule) || is_own(mapping, &event->named) || event->is_action)) {
                Cause *cause = take_cause(mapping, TIER_EVENTS, &event->named);
                join(cause, take_cause(mapping, TIER_RULES, rule));
            }
        }
    }
    FOR_EACH (const Rule, rule, mapping->project->rules.list) {
        if (rule->named.taken && (is_own(mapping, &rule->named) || rule->is_trigger)) {
            take_cause(mapping, TIER_RULES, &rule->named);
        }
    }
    FOR_EACH (Cause, cause, mapping->map->tiers[TIER_RULES]) {
        const GPtrArray *effects = ((const Rule *)cause->named)->effects;
        for (guint i = 0; effects && i < effects->len; i++) {
            add_effect(mapping, cause, effects->pdata[i]);
        }
    }
}

/* ---- What scores read ----------------------------------------------------------------------- */

static void follow_expression(Mapping *mapping, const Expression *expression);

static void join_movers(Mapping *mapping, const void *read)
{
    const GPtrArray *movers = read ? g_hash_table_lookup(mapping->movers, read) : NULL;
    for (guint i = 0; movers && i < movers->len; i++) {
        join(movers->pdata[i], take_cause(mapping, TIER_DEEDS, mapping->deed));
    }
}

static void follow_trait(Mapping *mapping, const Trait *trait)
{
    if (!trait || !g_hash_table_add(mapping->visited, (void *)trait)) {
        return;
    }
    join_movers(mapping, trait);
    for (uint32_t i = 0; i < trait->link_count; i++) {
        follow_trait(mapping, trait->links[i].to);
    }
    follow_expression(mapping, trait->reading);
}

static void follow_expression(Mapping *mapping, const Expression *expression)
{
    for (uint32_t i = 0; expression && i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        follow_trait(mapping, step->trait);
        follow_expression(mapping, step->body);
        join_movers(mapping, step->role ? step->role : step->status);
    }
}

static void follow_criteria(Mapping *mapping, const Named *deed, const GArray *criteria)
{
    if (deed != mapping->deed) {
        g_hash_table_remove_all(mapping->visited);
        mapping->deed = deed;
    }
    for (guint i = 0; deed->taken && criteria && i < criteria->len; i++) {
        follow_expression(mapping, g_array_index(criteria, Criterion, i).expression);
    }
}

static void add_deeds(Mapping *mapping)
{
    const Project *project = mapping->project;
    const Registry *kinds[] = {&project->actions, &project->goals, &project->routines};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        FOR_EACH (const Behaviour, behaviour, kinds[i]->list) {
            follow_criteria(mapping, &behaviour->named, behaviour->criteria);
            follow_criteria(mapping, &behaviour->named, behaviour->wants);
            follow_criteria(mapping, &behaviour->named, behaviour->consent);
        }
    }
    FOR_EACH (const Choice, choice, project->choices.list) {
        FOR_EACH (const Option, option, choice->options) {
            follow_criteria(mapping, &choice->named, option->criteria);
        }
    }
}

/* ---- The map -------------------------------------------------------------------------------- */

static int compare_ranks(const void *left, const void *right)
{
    const Cause *a = *(const Cause *const *)left;
    const Cause *b = *(const Cause *const *)right;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

/* Puts each cause at the mean place of those that lead to it, so that few lines cross. */
static void order_tier(GPtrArray *tier)
{
    FOR_EACH (Cause, cause, tier) {
        cause->rank = cause->causes->len ? 0 : G_MAXUINT;
        FOR_EACH (const Cause, before, cause->causes) {
            cause->rank += before->rank / cause->causes->len;
        }
    }
    g_ptr_array_sort(tier, compare_ranks);
    for (guint i = 0; i < tier->len; i++) {
        ((Cause *)tier->pdata[i])->rank = i;
    }
}

CauseMap *cause_map_new(const Project *project)
{
    g_autoptr(GHashTable) movers =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    Mapping mapping = {project, g_new0(CauseMap, 1), .movers = movers, .visited = visited};
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        mapping.map->tiers[tier] = g_ptr_array_new_with_free_func(cause_free);
        mapping.causes[tier] = g_hash_table_new(NULL, NULL);
    }
    add_rules(&mapping);
    add_deeds(&mapping);
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        order_tier(mapping.map->tiers[tier]);
        g_hash_table_unref(mapping.causes[tier]);
    }
    return mapping.map;
}

void cause_map_free(CauseMap *map)
{
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        g_ptr_array_unref(map->tiers[tier]);
    }
    g_free(map);
}

static void light(Cause *cause, bool forward, GHashTable *seen)
{
    cause->is_lit = true;
    FOR_EACH (Cause, next, forward ? cause->effects : cause->causes) {
        if (g_hash_table_add(seen, next)) {
            light(next, forward, seen);
        }
    }
}

void cause_map_focus(CauseMap *map, const Node *node)
{
    g_autoptr(GPtrArray) focus = g_ptr_array_new();
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        FOR_EACH (Cause, cause, map->tiers[tier]) {
            cause->is_lit = false;
            if (node && cause->named->node == node) {
                g_ptr_array_add(focus, cause);
            }
        }
    }
    /* An action can be both an event and a deed. */
    FOR_EACH (Cause, cause, focus) {
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        light(cause, true, seen);
        light(cause, false, seen);
    }
    map->has_focus = focus->len > 0;
}
