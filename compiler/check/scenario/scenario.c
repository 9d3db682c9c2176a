/* Declares scenarios, checks their chains of `like`, and reads each in turn. */
#include "compiler/check/cycle.h"
#include "compiler/check/passes.h"
#include "compiler/check/scenario/reader.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

void check_in_time(const ScenarioReader *reader, const Node *node, Field field)
{
    const Scenario *scenario = reader->scenario;
    const Attribute *time = node_attribute(node, field);
    double length = scenario_number(scenario, FIELD_LENGTH);
    if (time && time->number > length && scenario_is_playable(scenario)) {
        hint(report(reader->builder->diagnostics, attribute_place(time), CODE_NO_EFFECT,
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
        .statuses = (uint32_t)scenario_number(scenario, FIELD_STATUSES),
        .candidates = (uint32_t)scenario_number(scenario, FIELD_CANDIDATES),
        .plan_nodes = (uint32_t)scenario_number(scenario, FIELD_PLAN_NODES),
    };
}

static void check_settings(const ScenarioReader *reader)
{
    const Scenario *scenario = reader->scenario;
    const Field wholes[] = {FIELD_TIES, FIELD_MEMORIES, FIELD_STATUSES, FIELD_CANDIDATES,
                            FIELD_PLAN_NODES};
    for (size_t i = 0; i < G_N_ELEMENTS(wholes); i++) {
        check_whole(reader->builder, scenario->named.node, wholes[i]);
    }
    const Attribute *tick = scenario_attribute(scenario, FIELD_TICK);
    if (tick && tick->number > scenario_number(scenario, FIELD_BEAT)) {
        hint(report(reader->builder->diagnostics, attribute_place(tick), CODE_OUT_OF_RANGE,
                    "the tick is longer than the beat of '%s'", scenario->named.id),
             "shorten the tick, or leave it out");
    }
}

static void read_scenario(Builder *builder, Scenario *scenario)
{
    g_autoptr(GPtrArray) nodes = scenario_nodes(scenario);
    ScenarioReader reader = {builder, scenario, nodes, pool_id_table(builder->pool),
                             registry_new(builder->pool, "tally or expectation")};
    scenario->probes = pool_list(builder->pool);
    /* Inherited expressions are compiled again for each scenario, since each has its own cast and
     * tallies. So the scenario gets a cache of its own. */
    g_autoptr(GHashTable) own = g_hash_table_new(NULL, NULL);
    GHashTable *shared = builder->expressions;
    builder->expressions = own;
    scenario->settings = settings_of(scenario);
    check_settings(&reader);
    declare_tallies(&reader);
    read_stage(&reader);
    read_timeline(&reader);
    read_tallies(&reader);
    read_lessons(&reader);
    builder->expressions = shared;
}

/* False if the chain of `like` has an error. The scenario is then not read, since all that it
 * should have inherited would be reported as missing. */
static bool check_ancestry(Builder *builder, Scenario *scenario, bool *too_deep)
{
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    Scenario *at = scenario;
    for (; at->like; at = at->like) {
        at->like->has_heir = true;
        if (!follow_like(builder, path, &at->named, &at->like->named, too_deep)) {
            at->like = NULL;
            return false;
        }
    }
    return !node_written(at->named.node, FIELD_SCENARIO_LIKE);
}

void read_scenarios(Builder *builder)
{
    Project *project = builder->project;
    FOR_EACH (const File, file, project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_SCENARIO) {
            Scenario *scenario = POOL_NEW(builder->pool, Scenario, 1);
            if (file->whole && named_init(builder, &scenario->named, node, NULL, true)) {
                registry_declare(builder, &project->scenarios, &scenario->named);
            }
        }
    }
    FOR_EACH (Scenario, scenario, project->scenarios.list) {
        scenario->is_abstract = node_number(scenario->named.node, FIELD_ABSTRACT) != 0;
        scenario->like = resolve_attribute(builder, &project->scenarios, scenario->named.node,
                                           FIELD_SCENARIO_LIKE);
    }
    FOR_EACH (const File, file, project->files) {
        declare_lessons(builder, file);
    }
    bool too_deep = false;
    FOR_EACH (Scenario, scenario, project->scenarios.list) {
        scenario->named.taken = check_ancestry(builder, scenario, &too_deep);
    }
    /* An abstract scenario is checked as part of its heirs, since it may name what only they
     * define. */
    FOR_EACH (Scenario, scenario, project->scenarios.list) {
        scenario->named.taken &= scenario_is_playable(scenario) || !scenario->has_heir;
        if (scenario->named.taken) {
            read_scenario(builder, scenario);
        }
    }
}
