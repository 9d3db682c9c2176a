/* Emits the expressions and effects that a playtest runs. */
#include "compiler/emit/emit.h"
#include "compiler/model/scenario.h"

static void emit_scenario(Tables *tables, const Scenario *scenario)
{
    FOR_EACH (Probe, probe, scenario->probes) {
        probe->program = tables_program(tables, probe->expression);
    }
    FOR_EACH (const Moment, moment, scenario->timeline) {
        FOR_EACH (Cue, cue, moment->cues) {
            if (cue->effects) {
                cue->emitted = tables_effects(tables, cue->effects);
            }
        }
    }
}

void emit_scenarios(Tables *tables)
{
    FOR_EACH (const Scenario, scenario, tables->project->scenarios.list) {
        if (scenario_is_playable(scenario)) {
            emit_scenario(tables, scenario);
        }
    }
}
