/* Queries about scenarios. */
#include "compiler/model/scenario.h"

Slots scenario_slots(const Scenario *scenario, const char *id)
{
    const Spawn *spawn = g_hash_table_lookup(scenario->by_id, id);
    if (spawn) {
        return spawn->slots;
    }
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(scenario->cast, id));
    return number ? (Slots){number - 1, 1} : (Slots){0, 0};
}
