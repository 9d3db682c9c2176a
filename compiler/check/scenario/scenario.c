/* Declares scenarios, and gathers what each inherits. */
#include "compiler/check/cycle.h"
#include "compiler/check/passes.h"
#include "compiler/check/scenario/parts.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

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

static ScenarioSettings settings_of(const Scenario *scenario)
{
    return (ScenarioSettings){
        .length = time_of_seconds(scenario_number(scenario, FIELD_LENGTH)),
        .beat = time_of_seconds(scenario_number(scenario, FIELD_BEAT)),
        .tick = time_of_seconds(scenario_number(scenario, FIELD_TICK)),
        .stride = time_of_seconds(scenario_number(scenario, FIELD_STRIDE)),
        .share = scenario_number(scenario, FIELD_SHARE),
        .sight = scenario_number(scenario, FIELD_SIGHT),
        .field_of_view = scenario_number(scenario, FIELD_VIEW),
        .nearness = scenario_number(scenario, FIELD_NEARNESS),
        .speed = scenario_number(scenario, FIELD_SPEED),
        .ties = (uint32_t)scenario_number(scenario, FIELD_TIES),
        .memories = (uint32_t)scenario_number(scenario, FIELD_MEMORIES),
        .candidates = (uint32_t)scenario_number(scenario, FIELD_CANDIDATES),
        .plan_nodes = (uint32_t)scenario_number(scenario, FIELD_PLAN_NODES),
    };
}

static void check_settings(const ScenarioReader *reader)
{
    const Scenario *scenario = reader->scenario;
    const Field wholes[] = {FIELD_TIES, FIELD_MEMORIES, FIELD_CANDIDATES, FIELD_PLAN_NODES};
    for (size_t i = 0; i < G_N_ELEMENTS(wholes); i++) {
        check_whole(reader->project, scenario->named.node, wholes[i]);
    }
    const Attribute *tick = scenario_attribute(scenario, FIELD_TICK);
    if (tick && tick->number > scenario_number(scenario, FIELD_BEAT)) {
        hint(report(reader->project->diagnostics, attribute_place(tick), CODE_OUT_OF_RANGE,
                    "the tick is longer than the beat of '%s'", scenario->named.id),
             "shorten the tick, or leave it out");
    }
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
    scenario->settings = settings_of(scenario);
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
        scenario->is_abstract = node_number(scenario->named.node, FIELD_ABSTRACT) != 0;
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
