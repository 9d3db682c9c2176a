/* Matches up the parts of two projects, has each compared, and puts the results in order. */
#include "analysis/diff/diff_private.h"
#include "compiler/model/origin.h"
#include "compiler/source/text.h"

#include <math.h>

void diff_free(Diff *diff)
{
    pool_free(diff->pool);
}

Section *add_section(Diff *diff, SectionKind kind, const char *id)
{
    Section *section = POOL_NEW(diff->pool, Section, 1);
    *section = (Section){kind, id, .figures = pool_list(diff->pool)};
    g_ptr_array_add(diff->sections, section);
    return section;
}

/* ---- Matching -------------------------------------------------------------------------------- */

static void note_former_ids(GHashTable *renamed, const GPtrArray *list)
{
    FOR_EACH (const Named, named, list) {
        for (guint i = 0; named->former_ids && i < named->former_ids->len; i++) {
            const char *former = g_array_index(named->former_ids, FormerId, i).id;
            g_hash_table_insert(renamed, (void *)former, (void *)named->id);
        }
    }
}

static void note_renames(GHashTable *renamed, const Project *project)
{
    const Registry *registries[] = {&project->traits,   &project->characters, &project->populations,
                                    &project->statuses, &project->roles,      &project->events,
                                    &project->actions};
    for (size_t i = 0; i < G_N_ELEMENTS(registries); i++) {
        note_former_ids(renamed, registries[i]->list);
    }
    FOR_EACH (const Choice, choice, project->choices.list) {
        note_former_ids(renamed, choice->options);
    }
}

/* Something may have been renamed in the old version, and again in the new. */
const char *common_id(const Comparer *comparer, const char *id)
{
    for (int side = 0; id && side < SIDES; side++) {
        const char *present = g_hash_table_lookup(comparer->renamed[side], id);
        id = present ? present : id;
    }
    return id;
}

static bool is_compared(const Named *named, bool is_scenario)
{
    return named && named->taken && (!is_scenario || scenario_is_playable((const Scenario *)named));
}

static void list_unmatched(const Comparer *comparer, const Registry *old, const Registry *new,
                           bool is_scenario)
{
    const Registry *registries[SIDES] = {old, new};
    for (int side = 0; side < SIDES; side++) {
        g_autoptr(GHashTable) others = id_table_new();
        FOR_EACH (const Named, named, registries[!side]->list) {
            if (is_compared(named, is_scenario)) {
                g_hash_table_add(others, (void *)common_id(comparer, named->id));
            }
        }
        FOR_EACH (const Named, named, registries[side]->list) {
            if (is_compared(named, is_scenario) &&
                !g_hash_table_contains(others, common_id(comparer, named->id))) {
                g_ptr_array_add(comparer->diff->only[side],
                                pool_printf(comparer->diff->pool, "%s %s",
                                            named->node ? named_kind(named) : old->noun,
                                            named->id));
            }
        }
    }
}

static bool has_populations(const Project *project)
{
    FOR_EACH (const Named, population, project->populations.list) {
        if (population->taken) {
            return true;
        }
    }
    return false;
}

static GPtrArray *pair_up(const Comparer *comparer, const Project *old, const Project *new)
{
    const char *only = comparer->request->scenario;
    GPtrArray *pairs = g_ptr_array_new();
    if (!only && has_populations(old) && has_populations(new)) {
        g_ptr_array_add(pairs, paired_new(comparer, NULL));
    }
    FOR_EACH (const Scenario, scenario, new->scenarios.list) {
        const Scenario *former = g_hash_table_lookup(old->scenarios.by_id, scenario->named.id);
        if (is_compared(&scenario->named, true) && is_compared((const Named *)former, true) &&
            (!only || same_id(only, scenario->named.id))) {
            g_ptr_array_add(pairs, paired_new(comparer, (const Scenario *[]){former, scenario}));
        }
    }
    return pairs;
}

/* A play depends on nothing but the blob, the scenario and the seed. */
static bool is_same_content(const Compilation *const *sides)
{
    const Registry *old = &sides[OLD]->project->scenarios;
    const Registry *new = &sides[NEW]->project->scenarios;
    if (!g_bytes_equal(sides[OLD]->bytes, sides[NEW]->bytes) || old->list->len != new->list->len) {
        return false;
    }
    FOR_EACH (const Named, scenario, new->list) {
        const Named *former = g_hash_table_lookup(old->by_id, scenario->id);
        if (!former || former->taken != scenario->taken) {
            return false;
        }
        const Node *a = former->node->merged ? former->node->merged : former->node;
        const Node *b = scenario->node->merged ? scenario->node->merged : scenario->node;
        if (node_fingerprint(a) != node_fingerprint(b)) {
            return false;
        }
    }
    return true;
}

/* ---- Ordering -------------------------------------------------------------------------------- */

/* Roughly from 0 to 1, whatever the unit. */
static double size_of_change(const Figure *figure)
{
    double size = fabs(figure->means[NEW] - figure->means[OLD]);
    return size / (fmax(fabs(figure->means[OLD]), fabs(figure->means[NEW])) + 1);
}

static int by_importance(const void *left, const void *right)
{
    const Figure *a = *(Figure *const *)left;
    const Figure *b = *(Figure *const *)right;
    double larger = size_of_change(b) - size_of_change(a);
    const int orders[] = {
        b->is_change - a->is_change,
        (int)figure_spec(a->name.kind)->family - (int)figure_spec(b->name.kind)->family,
        (b->name.kind == FIGURE_EXPECTATION) - (a->name.kind == FIGURE_EXPECTATION),
        (b->name.kind == FIGURE_ACTION) - (a->name.kind == FIGURE_ACTION),
        (larger > 0) - (larger < 0),
        g_strcmp0(a->name.who, b->name.who),
        strcmp(a->name.what, b->name.what),
        (int)a->name.kind - (int)b->name.kind,
        g_strcmp0(b->name.other, a->name.other)};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        if (orders[i]) {
            return orders[i];
        }
    }
    return 0;
}

/* An action with only one target would be told twice: on that target, and then in all. */
static bool repeats(const Figure *figure, const Figure *before)
{
    return figure->name.kind == FIGURE_ACTION && before->name.kind == FIGURE_ACTION &&
           !figure->name.other && strcmp(figure->name.what, before->name.what) == 0 &&
           g_strcmp0(figure->name.who, before->name.who) == 0 &&
           figure->means[OLD] == before->means[OLD] && figure->means[NEW] == before->means[NEW];
}

static void finish_section(Diff *diff, Section *section)
{
    g_ptr_array_sort(section->figures, by_importance);
    guint kept = 0;
    FOR_EACH (Figure, figure, section->figures) {
        if (kept == 0 || !repeats(figure, section->figures->pdata[kept - 1])) {
            section->figures->pdata[kept++] = figure;
            section->changes += figure->is_change;
        }
    }
    g_ptr_array_set_size(section->figures, (int)kept);
    diff->changes += section->changes;
}

Diff *diff_projects(const DiffRequest *request, GError **error)
{
    Pool *pool = pool_new();
    g_autoptr(Diff) diff = POOL_NEW(pool, Diff, 1);
    *diff = (Diff){is_same_content(request->sides),
                   pool_list(pool),
                   {pool_list(pool), pool_list(pool)},
                   .pool = pool};
    if (diff->is_same_content) {
        return g_steal_pointer(&diff);
    }
    const Project *old = request->sides[OLD]->project;
    const Project *new = request->sides[NEW]->project;
    Comparer comparer = {request, diff, {pool_id_table(pool), pool_id_table(pool)}};
    note_renames(comparer.renamed[OLD], old);
    note_renames(comparer.renamed[NEW], new);
    if (!request->scenario) {
        list_unmatched(&comparer, &old->characters, &new->characters, false);
        list_unmatched(&comparer, &old->populations, &new->populations, false);
        list_unmatched(&comparer, &old->scenarios, &new->scenarios, true);
        if (!compare_cast(&comparer, error)) {
            return NULL;
        }
    }
    g_autoptr(GPtrArray) pairs = pair_up(&comparer, old, new);
    if (!compare_over_seeds(&comparer, pairs, error)) {
        return NULL;
    }
    FOR_EACH (Section, section, diff->sections) {
        finish_section(diff, section);
    }
    return g_steal_pointer(&diff);
}
