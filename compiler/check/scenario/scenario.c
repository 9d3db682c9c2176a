/* Declares scenarios, and gathers what each inherits. */
#include "compiler/check/cycle.h"
#include "compiler/check/passes.h"
#include "compiler/check/scenario/parts.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

#include <math.h>

bool scenario_is_playable(const Scenario *scenario)
{
    return node_number(scenario->named.node, FIELD_ABSTRACT) == 0;
}

static const Node *node_that_says(const Scenario *scenario, Field field)
{
    while (scenario->like && !node_attribute(scenario->named.node, field)) {
        scenario = scenario->like;
    }
    return scenario->named.node;
}

double scenario_number(const Scenario *scenario, Field field)
{
    return node_number(node_that_says(scenario, field), field);
}

Slots scenario_slots(const Scenario *scenario, const char *id)
{
    const Spawn *spawn = g_hash_table_lookup(scenario->by_id, id);
    if (spawn) {
        return spawn->slots;
    }
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(scenario->cast, id));
    return number ? (Slots){number - 1, 1} : (Slots){0, 0};
}

bool check_one_of(const ScenarioReader *reader, const Node *node, const Field *fields)
{
    g_autoptr(GString) names = g_string_new(NULL);
    uint32_t given = 0;
    for (const Field *field = fields; *field != FIELD_END; field++) {
        const char *joint = field[1] == FIELD_END ? " or " : ", ";
        g_string_append_printf(names, "%s'%s'", names->len ? joint : "", field_spec(*field)->name);
        given += node_written(node, *field) != NULL;
    }
    if (given != 1) {
        hint(report(reader->project->diagnostics, node_place(node),
                    given ? CODE_MISPLACED : CODE_MISSING, "<%s> %s one of %s",
                    element_spec(node->element)->name, given ? "takes only" : "needs", names->str),
             "%s", given ? "keep one, and remove the rest" : "add one of them");
    }
    return given == 1;
}

void forbid_fields(const ScenarioReader *reader, const Node *node, const Field *fields,
                   const char *needed)
{
    for (const Field *field = fields; *field != FIELD_END; field++) {
        const Attribute *attribute = node_written(node, *field);
        if (attribute) {
            hint(report(reader->project->diagnostics, attribute_name_place(attribute),
                        CODE_MISPLACED, "'%s' only goes with %s", attribute_name(attribute),
                        needed),
                 "remove it, or use %s", needed);
        }
    }
}

void check_whole(const ScenarioReader *reader, const Node *node, Field field)
{
    const Attribute *attribute = node_attribute(node, field);
    if (attribute && attribute->number != floor(attribute->number)) {
        hint(report(reader->project->diagnostics, attribute_place(attribute), CODE_BAD_NUMBER,
                    "'%s' must be a whole number, not %s", attribute_name(attribute),
                    attribute->text),
             "round it");
    }
}

void check_in_time(const ScenarioReader *reader, const Node *node, Field field)
{
    const Scenario *scenario = reader->scenario;
    const Attribute *time = node_attribute(node, field);
    double length = scenario_number(scenario, FIELD_LENGTH);
    if (time && time->number > length && scenario_is_playable(scenario)) {
        hint(report(reader->project->diagnostics, attribute_place(time), CODE_NO_EFFECT,
                    "this time never comes: '%s' ends after %s seconds", scenario->named.id,
                    number_text(length).text),
             "make it earlier, or give the scenario a greater length");
    }
}

static void check_settings(const ScenarioReader *reader)
{
    const Scenario *scenario = reader->scenario;
    const Field wholes[] = {FIELD_TIES, FIELD_MEMORIES, FIELD_CANDIDATES, FIELD_PLAN_NODES};
    for (size_t i = 0; i < G_N_ELEMENTS(wholes); i++) {
        check_whole(reader, scenario->named.node, wholes[i]);
    }
    const Attribute *tick = node_attribute(node_that_says(scenario, FIELD_TICK), FIELD_TICK);
    if (tick && tick->number > scenario_number(scenario, FIELD_BEAT)) {
        hint(report(reader->project->diagnostics, attribute_place(tick), CODE_OUT_OF_RANGE,
                    "the tick is longer than the beat of '%s'", scenario->named.id),
             "shorten the tick, or leave it out");
    }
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

/* A repeat within one scenario replaces nothing, so that it is reported as a duplicate. */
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

static void read_scenario(Project *project, Scenario *scenario)
{
    g_autoptr(GPtrArray) nodes = scenario_nodes(scenario);
    ScenarioReader reader = {project, scenario, nodes, project_id_table(project),
                             registry_new(project, "tally or expectation")};
    scenario->probes = project_list(project);
    /* What is inherited is compiled afresh, since each heir has a cast and tallies of its own. */
    g_autoptr(GHashTable) own = g_hash_table_new(NULL, NULL);
    GHashTable *shared = project->expressions;
    project->expressions = own;
    check_settings(&reader);
    declare_tallies(&reader);
    read_stage(&reader);
    read_timeline(&reader);
    read_tallies(&reader);
    read_lessons(&reader);
    project->expressions = shared;
}

/* False if the chain is broken, so that what it should have given is not missed as well. */
static bool check_ancestry(Project *project, Scenario *scenario, bool *too_deep)
{
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    Scenario *at = scenario;
    for (; at->like; at = at->like) {
        at->like->has_heir = true;
        if (!climb_like(project, path, &at->named, &at->like->named, too_deep)) {
            at->like = NULL;
            return false;
        }
    }
    return !node_written(at->named.node, FIELD_SCENARIO_LIKE);
}

void read_scenarios(Project *project)
{
    FOR_EACH (const File, file, project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_SCENARIO) {
            Scenario *scenario = POOL_NEW(project->pool, Scenario, 1);
            if (file->whole && named_init(project, &scenario->named, node, NULL, true)) {
                registry_declare(project, &project->scenarios, &scenario->named);
            }
        }
    }
    FOR_EACH (Scenario, scenario, project->scenarios.list) {
        scenario->like = resolve_attribute(project, &project->scenarios, scenario->named.node,
                                           FIELD_SCENARIO_LIKE);
    }
    FOR_EACH (const File, file, project->files) {
        declare_lessons(project, file);
    }
    bool too_deep = false;
    FOR_EACH (Scenario, scenario, project->scenarios.list) {
        scenario->named.taken = check_ancestry(project, scenario, &too_deep);
    }
    /* An abstract one is checked as part of its heirs, since it may name what only they define. */
    FOR_EACH (Scenario, scenario, project->scenarios.list) {
        scenario->named.taken &= scenario_is_playable(scenario) || !scenario->has_heir;
        if (scenario->named.taken) {
            read_scenario(project, scenario);
        }
    }
}
