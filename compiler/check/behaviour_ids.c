/* Declares the tags, roles, statuses, events, rules and behaviours that an expression may name,
 * before any expression is compiled. */
#include "compiler/check/overrides/overrides.h"
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/check/switch_off.h"
#include "compiler/source/text.h"

/* Null if the node has no usable id, or its id is in use. */
static void *declare(Builder *builder, Registry *registry, size_t size, const Node *node,
                     bool taken)
{
    Named *named = pool_take(builder->pool, size);
    bool is_new =
        named_init(builder, named, node, NULL, taken) && registry_declare(builder, registry, named);
    return is_new ? named : NULL;
}

static void declare_behaviour(Builder *builder, Registry *registry, const Node *node, bool taken,
                              Event *event)
{
    Behaviour *behaviour = declare(builder, registry, sizeof *behaviour, node, taken);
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

/* A rule with no id gets one from a hash of its text, so the id stays the same if the rule is
 * moved. */
static void declare_nameless_rule(Builder *builder, const Node *node, bool taken)
{
    Rule *rule = POOL_NEW(builder->pool, Rule, 1);
    const char *on = node_text(node, FIELD_ON, NULL);
    const char *as = node_text(node, FIELD_AS, NULL);
    const char *name =
        pool_printf(builder->pool, "%s %s%s%s", on ? "on" : "when",
                    on ? on : node_text(node, FIELD_WHEN, ""), as ? " as " : "", as ? as : "");
    rule->named = (Named){.name = node_text(node, FIELD_NAME, name),
                          .node = node,
                          .place = node_place(node),
                          .taken = taken};
    uint64_t key = written_fingerprint(builder, node);
    do {
        rule->named.id = nameless_rule_id(builder->pool, key++);
    } while (g_hash_table_contains(builder->project->rules.by_id, rule->named.id));
    registry_declare(builder, &builder->project->rules, &rule->named);
}

void declare_tag(Builder *builder, const char *tag, Place place)
{
    if (!is_identifier(tag)) {
        hint(report(builder->diagnostics, place, CODE_BAD_ID, "'%s' cannot be a tag", tag),
             "use ASCII letters, digits and _, with spaces between tags");
    }
    if (!g_hash_table_contains(builder->project->tags, tag)) {
        g_hash_table_add(builder->project->tags, pool_text(builder->pool, tag, strlen(tag)));
    }
}

static void declare_status(Builder *builder, const Node *node, bool taken)
{
    Status *status = declare(builder, &builder->project->statuses, sizeof *status, node, taken);
    if (status) {
        status->scope = (mien_scope)node_number(node, FIELD_STATUS_SCOPE);
        status->has_condition = node_written(node, FIELD_WHILE) != NULL;
        status->condition =
            status->has_condition && is_switched_off(node) ? never(builder, node) : NULL;
        status->modifiers = pool_list(builder->pool);
    }
}

void declare_tags(Builder *builder, const Attribute *list)
{
    g_auto(GStrv) tags = list_words(list);
    for (char **tag = tags; *tag; tag++) {
        declare_tag(builder, *tag, attribute_place(list));
    }
}

void declare_memory(Builder *builder, const char *id, const char *tags, bool is_remembered)
{
    g_autofree char *list = g_strconcat(id, " ", tags, NULL);
    g_auto(GStrv) words = split_words(list, ",");
    for (char **word = words; *word; word++) {
        if (is_remembered || !g_hash_table_contains(builder->remembered, *word)) {
            g_hash_table_insert(builder->remembered,
                                pool_text(builder->scratch, *word, strlen(*word)),
                                GINT_TO_POINTER(is_remembered));
        }
    }
}

static void declare_node(Builder *builder, const Node *node, bool taken)
{
    Project *project = builder->project;
    if (node->element == ELEMENT_TAG && node_attribute(node, FIELD_ID)) {
        g_hash_table_add(project->tags, (void *)node_text(node, FIELD_ID, NULL));
    } else if (node->element == ELEMENT_STATUS) {
        declare_status(builder, node, taken);
    } else if (node->element == ELEMENT_ROLE) {
        declare(builder, &project->roles, sizeof(Role), node, taken);
    } else if (node->element == ELEMENT_EVENT || node->element == ELEMENT_ACTION) {
        Event *event = declare(builder, &project->events, sizeof(Event), node, taken);
        declare_memory(builder, node_text(node, FIELD_ID, ""), node_text(node, FIELD_TAGS, ""),
                       node_written(node, FIELD_MEMORY) != NULL);
        if (event && node->element == ELEMENT_ACTION) {
            declare_behaviour(builder, &project->actions, node, taken, event);
        }
    } else if (node->element == ELEMENT_GOAL) {
        declare_behaviour(builder, &project->goals, node, taken, NULL);
    } else if (node->element == ELEMENT_ROUTINE) {
        declare_behaviour(builder, &project->routines, node, taken, NULL);
    } else if (node->element == ELEMENT_RULE && node_written(node, FIELD_RULE_ID)) {
        declare(builder, &project->rules, sizeof(Rule), node, taken);
    } else if (node->element == ELEMENT_RULE) {
        declare_nameless_rule(builder, node, taken);
    }
}

void declare_behaviour_ids(Builder *builder)
{
    FOR_EACH (const File, file, builder->project->files) {
        for (const Node *node = file->root->first_child; node; node = node->next) {
            const Attribute *tags = node_attribute(node, FIELD_TAGS);
            if (tags && node->element != ELEMENT_OVERRIDE) {
                declare_tags(builder, tags);
            }
            declare_node(builder, node, file->whole);
        }
    }
}
