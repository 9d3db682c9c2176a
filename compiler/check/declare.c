/* Declares everything about behaviour that an expression may name, before any is compiled. */
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"

/* Null if it has no usable id, or one that is in use. */
static void *declare(Project *project, Registry *registry, size_t size, const Node *node,
                     bool taken)
{
    Named *named = pool_take(project->pool, size);
    bool is_new =
        named_init(project, named, node, NULL, taken) && registry_declare(project, registry, named);
    return is_new ? named : NULL;
}

static void declare_behaviour(Project *project, Registry *registry, const Node *node, bool taken,
                              Event *event)
{
    Behaviour *behaviour = declare(project, registry, sizeof *behaviour, node, taken);
    if (!behaviour) {
        return;
    }
    behaviour->event = event;
    if (node_written(node, FIELD_AIM)) {
        behaviour->sort = MIEN_SORT_CHARACTER + (mien_sort)node_number(node, FIELD_AIM);
    } else if (node_written(node, FIELD_AIM_ROLE)) {
        behaviour->sort = MIEN_SORT_CHARACTER;
    }
}

/* A rule with no id gets one from what it says, which does not change if it is moved. */
static void declare_nameless_rule(Project *project, const Node *node, bool taken)
{
    Rule *rule = POOL_NEW(project->pool, Rule, 1);
    const char *on = node_text(node, FIELD_ON, NULL);
    const char *as = node_text(node, FIELD_AS, NULL);
    const char *name =
        pool_printf(project->pool, "%s %s%s%s", on ? "on" : "when",
                    on ? on : node_text(node, FIELD_WHEN, ""), as ? " as " : "", as ? as : "");
    rule->named = (Named){.name = node_text(node, FIELD_NAME, name),
                          .node = node,
                          .place = node_place(node),
                          .taken = taken};
    uint64_t key = node_fingerprint(node);
    do {
        rule->named.id = pool_printf(project->pool, "rule#%08x", (uint32_t)key++);
    } while (g_hash_table_contains(project->rules.by_id, rule->named.id));
    registry_declare(project, &project->rules, &rule->named);
}

static void declare_node(Project *project, const Node *node, bool taken)
{
    if (node->element == ELEMENT_TAG && node_attribute(node, FIELD_ID)) {
        g_hash_table_add(project->tags, (void *)node_text(node, FIELD_ID, NULL));
    } else if (node->element == ELEMENT_ROLE) {
        declare(project, &project->roles, sizeof(Role), node, taken);
    } else if (node->element == ELEMENT_EVENT || node->element == ELEMENT_ACTION) {
        Event *event = declare(project, &project->events, sizeof(Event), node, taken);
        declare_memory(project, node);
        if (event && node->element == ELEMENT_ACTION) {
            declare_behaviour(project, &project->actions, node, taken, event);
        }
    } else if (node->element == ELEMENT_GOAL) {
        declare_behaviour(project, &project->goals, node, taken, NULL);
    } else if (node->element == ELEMENT_ROUTINE) {
        declare_behaviour(project, &project->routines, node, taken, NULL);
    } else if (node->element == ELEMENT_RULE && node_written(node, FIELD_RULE_ID)) {
        declare(project, &project->rules, sizeof(Rule), node, taken);
    } else if (node->element == ELEMENT_RULE) {
        declare_nameless_rule(project, node, taken);
    }
}

void declare_behaviour_ids(Project *project)
{
    FOR_EACH (const File, file, project->files) {
        for (const Node *node = file->root->first_child; node; node = node->next) {
            if (node_attribute(node, FIELD_TAGS)) {
                declare_tags(project, node);
            }
            declare_node(project, node, file->whole);
        }
    }
}
