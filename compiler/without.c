/* What is switched off stays in the blob, behind a condition that never holds. So the offers,
 * steps and expectations that name it still compile, and an explanation can say what stopped it. */
#include "compiler/without.h"

#include "compiler/behaviour.h"
#include "compiler/suggest.h"

static const Expression *never(Project *project, const Named *named)
{
    const Step zero = {.opcode = MIEN_OP_CONSTANT};
    const Attribute *id = node_attribute(named->node, field_named(named->node->element, "id"));
    return expression_of(project, id, &zero, 1);
}

static void switch_off_motive(Project *project, const Registry *registry, const char *id)
{
    Motive *motive = g_hash_table_lookup(registry->by_id, id);
    if (motive) {
        Criterion bar = {never(project, &motive->named), NULL, "it is switched on",
                         motive->named.node};
        g_array_prepend_val(motive->criteria, bar);
        motive->own_count++;
    }
}

void switch_off(Project *project)
{
    for (char **id = project->without; id && *id; id++) {
        Rule *rule = g_hash_table_lookup(project->rules.by_id, *id);
        if (rule) {
            rule->condition = never(project, &rule->named);
        }
        switch_off_motive(project, &project->actions, *id);
        switch_off_motive(project, &project->goals, *id);
        switch_off_motive(project, &project->routines, *id);
    }
}

/* Each id that could have been meant is offered to the suggestion on the way. */
static bool is_known(const Project *project, Suggestion *suggestion)
{
    const Registry *registries[] = {&project->rules, &project->actions, &project->goals,
                                    &project->routines, &project->policies};
    for (size_t i = 0; i < G_N_ELEMENTS(registries); i++) {
        const Named *match = g_hash_table_lookup(registries[i]->by_id, suggestion->wanted);
        if (match && match->taken) {
            return true;
        }
        FOR_EACH (const Named, named, registries[i]->list) {
            if (named->taken) {
                suggestion_offer(suggestion, named->id);
            }
        }
    }
    return false;
}

char *without_fault(const Project *project)
{
    for (char **id = project->without; id && *id; id++) {
        Suggestion suggestion = {.wanted = *id};
        if (!is_known(project, &suggestion)) {
            g_autofree char *advice = suggestion_text(&suggestion, "check the id");
            return g_strdup_printf("no rule, action, goal, routine or policy '%s'; %s", *id,
                                   advice);
        }
    }
    return NULL;
}
