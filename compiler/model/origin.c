/* Looks up what the source says about a part of the model. */
#include "compiler/model/origin.h"

#include "runtime/src/format/maths.h"

uint64_t node_fingerprint(const Node *node)
{
    uint64_t sum = 0;
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        sum += mien_mix(mien_id_of(attribute_name(attribute)), mien_id_of(attribute->text));
    }
    uint64_t key = mien_mix(mien_id_of(element_spec(node->element)->name), sum);
    for (const Node *child = node->first_child; child; child = child->next) {
        key = child->element == ELEMENT_NOTE ? key : mien_mix(key, node_fingerprint(child));
    }
    return key;
}

const char *nameless_rule_id(Pool *pool, uint64_t fingerprint)
{
    return pool_printf(pool, "rule#%08x", (uint32_t)fingerprint);
}

bool is_switched_off(const Node *node)
{
    return node_number(node, FIELD_OFF) != 0;
}

/* An attribute that an heir inherits is written in the parent, and is not the heir's to change. */
const Attribute *node_overridden(const Node *node, Field field)
{
    const Attribute *in_force = node ? node_written(node->merged, field) : NULL;
    const Node *writer = in_force ? attribute_writer(in_force) : NULL;
    return node_written(writer && writer->target == node ? writer : node, field);
}

const Attribute *trait_attribute(const Trait *trait, Field field)
{
    if (trait->overridden && trait->overridden[field]) {
        return *trait->overridden[field]->text ? trait->overridden[field] : NULL;
    }
    const Attribute *own = node_written(trait->named.node, field);
    bool is_inherited = trait->form == MIEN_LEAF && field != FIELD_NAME && field != FIELD_SOURCE;
    return own || !is_inherited ? own : node_written(trait->model->defaults, field);
}

static const Expression *input_among(const GArray *criteria, const Node *node)
{
    for (guint i = 0; criteria && i < criteria->len; i++) {
        const Criterion *criterion = &g_array_index(criteria, Criterion, i);
        if (criterion->node == node) {
            return criterion->expression;
        }
    }
    return NULL;
}

const Expression *consideration_input(const Project *project, const Node *node)
{
    const Expression *input = NULL;
    FOR_EACH (const Choice, choice, project->choices.list) {
        FOR_EACH (const Option, option, choice->options) {
            input = input ? input : input_among(option->criteria, node);
        }
    }
    const Registry *registries[] = {&project->actions, &project->goals, &project->routines};
    for (size_t i = 0; i < G_N_ELEMENTS(registries); i++) {
        FOR_EACH (const Behaviour, behaviour, registries[i]->list) {
            input = input ? input : input_among(behaviour->criteria, node);
            input = input ? input : input_among(behaviour->consent, node);
        }
    }
    return input;
}

const Attribute *scenario_attribute(const Scenario *scenario, Field field)
{
    const Attribute *attribute = NULL;
    for (; scenario && !attribute; scenario = scenario->like) {
        attribute = node_attribute(scenario->named.node, field);
    }
    return attribute;
}

double scenario_number(const Scenario *scenario, Field field)
{
    const Attribute *attribute = scenario_attribute(scenario, field);
    return attribute ? attribute->number : field_spec(field)->fallback;
}

const char *spawn_id(const Node *node)
{
    if (node->element == ELEMENT_CROWD) {
        return node_text(node, FIELD_ID, NULL);
    }
    const char *definition = node_text(node, FIELD_POPULATION, NULL);
    return node_text(node, FIELD_SPAWN_ID, node_text(node, FIELD_SPAWN_WHO, definition));
}

char *replacement_key(const Node *node)
{
    bool is_spawn = node->element == ELEMENT_SPAWN || node->element == ELEMENT_CROWD;
    const char *id =
        is_spawn ? spawn_id(node) : node_text(node, field_named(node->element, "id"), NULL);
    const char *space = node->element == ELEMENT_PLACE ? "place" : "tally";
    g_autofree char *key = id ? g_strconcat(is_spawn ? "spawn" : space, " ", id, NULL) : NULL;
    return key ? g_ascii_strdown(key, -1) : NULL;
}

/* A child replaces only an inherited one. Two in the same scenario are both kept, to be reported as
 * duplicates. */
static void gather_nodes(const Scenario *scenario, GPtrArray *nodes, GHashTable *positions)
{
    if (scenario->like) {
        gather_nodes(scenario->like, nodes, positions);
    }
    for (Node *node = scenario->named.node->first_child; node; node = node->next) {
        char *key = replacement_key(node);
        guint position = key ? GPOINTER_TO_UINT(g_hash_table_lookup(positions, key)) : 0;
        if (position && ((Node *)nodes->pdata[position - 1])->parent != node->parent) {
            nodes->pdata[position - 1] = node;
            g_free(key);
            continue;
        }
        g_ptr_array_add(nodes, node);
        if (key) {
            g_hash_table_insert(positions, key, GUINT_TO_POINTER(nodes->len));
        }
    }
}

GPtrArray *scenario_nodes(const Scenario *scenario)
{
    GPtrArray *nodes = g_ptr_array_new();
    g_autoptr(GHashTable) positions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gather_nodes(scenario, nodes, positions);
    return nodes;
}
