/* Gives definitions their indices in the blob. Most kinds are sorted by id first, so that moving a
 * definition to another line or file changes no result. */
#include "compiler/lower/passes.h"
#include "compiler/model/behaviour.h"
#include "compiler/model/characters.h"

static void number_in_order(const Registry *registry)
{
    uint32_t count = 0;
    FOR_EACH (Named, named, registry->list) {
        named->index = count;
        count += named->taken;
    }
}

static void number_by_id(const Registry *registry)
{
    g_ptr_array_sort(registry->list, compare_named);
    number_in_order(registry);
}

static void check_count(Builder *builder, const Registry *registry, uint32_t limit,
                        const char *unit)
{
    FOR_EACH (const Named, named, registry->list) {
        if (named->taken && named->index == limit) {
            report_limit(builder->diagnostics, named->place, "the project", limit, unit);
        }
    }
}

/* They are sorted already. The runtime expects those that wait for a condition to come first. */
static void number_rules(const Project *project)
{
    uint32_t count = 0;
    for (int triggers = 1; triggers >= 0; triggers--) {
        FOR_EACH (Rule, rule, project->rules.list) {
            if (rule->named.taken && rule->is_trigger == triggers) {
                rule->named.index = count++;
            }
        }
    }
}

/* They are sorted already. The runtime expects those that it watches to come first. */
static void number_statuses(const Project *project)
{
    uint32_t count = 0;
    for (int watched = 1; watched >= 0; watched--) {
        FOR_EACH (Status, status, project->statuses.list) {
            if (status->named.taken && status_is_watched(status) == watched) {
                status->named.index = count++;
            }
        }
    }
}

static int compare_ties(const void *left, const void *right)
{
    return compare_named(&(*(Tie *const *)left)->to, &(*(Tie *const *)right)->to);
}

static void sort_ties(const Project *project)
{
    FOR_EACH (const Character, character, project->characters.list) {
        if (character->named.taken && character->ties) {
            g_ptr_array_sort(character->ties, compare_ties);
            FOR_EACH (const Tie, tie, character->ties) {
                g_array_sort(tie->sets, compare_sets);
            }
        }
    }
}

void number_definitions(Builder *builder)
{
    const Project *project = builder->project;
    const Registry *sorted[] = {&project->roles,       &project->events,   &project->actions,
                                &project->goals,       &project->routines, &project->choices,
                                &project->populations, &project->policies};
    for (size_t i = 0; i < G_N_ELEMENTS(sorted); i++) {
        number_by_id(sorted[i]);
    }
    number_in_order(&project->characters);
    number_rules(project);
    number_statuses(project);
    sort_ties(project);
    check_count(builder, &project->roles, MIEN_MAX_ROLES, "roles");
    check_count(builder, &project->statuses, MIEN_MAX_STATUSES, "statuses");
    check_count(builder, &project->events, MIEN_MAX_EVENTS, "events and actions");
}
