/* Puts a condition that never holds on whatever is switched off. It stays in the blob, so the
 * offers, steps and expectations that name it still compile, and an explanation can say what
 * stopped it. */
#include "compiler/check/switch_off.h"
#include "compiler/check/shared.h"

#include "compiler/source/suggest.h"

const Expression *never(Builder *builder, const Node *node)
{
    const Step zero = {.opcode = MIEN_OP_CONSTANT};
    const Attribute *cause = node_written(node, FIELD_OFF);
    cause = cause ? cause : node_written(node, key_field(node->element));
    return expression_of(builder, cause ? cause : node_written(node->parent, FIELD_OFF), &zero, 1);
}

/* An explanation gives the line that switched it off. */
Criterion blocker_of(Builder *builder, const Node *node)
{
    const Attribute *off = node_attribute(node, FIELD_OFF);
    return (Criterion){never(builder, node), .text = "it is switched on",
                       .node = off ? attribute_writer(off) : node};
}

static void switch_off_behaviour(Builder *builder, const Registry *registry, const char *id)
{
    Behaviour *behaviour = g_hash_table_lookup(registry->by_id, id);
    if (behaviour) {
        Criterion blocker = blocker_of(builder, behaviour->named.node);
        g_array_prepend_val(behaviour->criteria, blocker);
        behaviour->own_count++;
    }
}

void switch_off(Builder *builder, char *const *ids)
{
    const Project *project = builder->project;
    FOR_EACH (Rule, rule, project->rules.list) {
        if (has_word(ids, rule->named.id) || is_switched_off(rule->named.node)) {
            rule->condition = never(builder, rule->named.node);
        }
    }
    FOR_EACH (Event, event, project->events.list) {
        if (is_switched_off(event->named.node)) {
            g_ptr_array_set_size(event->listeners, 0);
            event->loudness = 0;
            event->is_visible = false;
        }
    }
    for (char *const *id = ids; id && *id; id++) {
        switch_off_behaviour(builder, &project->actions, *id);
        switch_off_behaviour(builder, &project->goals, *id);
        switch_off_behaviour(builder, &project->routines, *id);
    }
}

/* Whether the wanted id can be switched off. If not, `suggestion` has been offered all that can. */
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

char *switch_off_fault(const Project *project, char *const *ids)
{
    for (char *const *id = ids; id && *id; id++) {
        Suggestion suggestion = {.wanted = *id};
        if (!is_known(project, &suggestion)) {
            g_autofree char *advice = suggestion_text(&suggestion, "check the id");
            return g_strdup_printf("no rule, action, goal, routine or policy '%s'; %s", *id,
                                   advice);
        }
    }
    return NULL;
}
