/* Finds a play's entities, names them, and evaluates expressions about them. */
#include "playtest/sim/counts.h"
#include "runtime/src/tools.h"

#include <math.h>

PlayEntity *play_entity(const Play *play, mien_entity handle)
{
    return g_hash_table_lookup(play->by_handle, GUINT_TO_POINTER(handle));
}

PlayEntity *play_entity_called(const Play *play, const char *id)
{
    guint found = id ? GPOINTER_TO_UINT(g_hash_table_lookup(play->scenario->cast, id)) : 0;
    return found ? &play->entities[found - 1] : NULL;
}

const PlayEntity *play_player(const Play *play)
{
    FOR_EACH (const Spawn, spawn, play->scenario->roster) {
        const PlayEntity *entity = &play->entities[spawn->slots.first];
        if (spawn->is_controlled && spawn->slots.count > 0 && entity->handle) {
            return entity;
        }
    }
    return NULL;
}

double play_entity_heading(const PlayEntity *entity)
{
    return atan2(entity->facing.y, entity->facing.x) * 180 / G_PI;
}

char *play_entity_name(const PlayEntity *entity)
{
    const Spawn *spawn = entity->spawn;
    const char *name = spawn->name;
    if (name && spawn->is_crowd) {
        return g_strdup_printf("%s %u", name, entity->slot - spawn->slots.first + 1);
    }
    /* Only the entity with the definition's own id takes its name, or all copies would share it. */
    if (!name && spawn->who && g_ascii_strcasecmp(spawn->who->named.id, entity->id) == 0) {
        name = spawn->who->named.name;
    }
    return g_strdup(name && *name ? name : entity->id);
}

static float run_probe(Play *play, const Probe *probe, const PlayEntity *self,
                       const PlayEntity *target, const PlayEntity *owner)
{
    const float *inputs = probe->reads_tallies ? counts_inputs(play, owner) : NULL;
    return mien_probe(play->world, probe->program, self ? self->handle : 0,
                      target ? target->handle : 0, inputs,
                      inputs ? play->scenario->tallies->len * MEASURE_COUNT : 0);
}

float play_probe(Play *play, const Probe *probe, const PlayEntity *self, const PlayEntity *target)
{
    return run_probe(play, probe, self, target, NULL);
}

float play_probe_own(Play *play, const Probe *probe, const PlayEntity *self)
{
    return run_probe(play, probe, self, NULL, self);
}

bool play_would_choose(Play *play, const PlayEntity *entity, mien_id choice,
                       const PlayEntity *target, mien_decision *decision)
{
    uint32_t count = 0;
    return mien_explain(play->world, entity->handle, choice, target ? target->handle : 0, decision,
                        NULL, 0, &count) == MIEN_OK;
}

float play_probe_pair(Play *play, const Probe *probe, const PlayEntity *self,
                      const PlayEntity *target)
{
    return run_probe(play, probe, self, target, self);
}

bool play_picks(Play *play, const Probe *each, const PlayEntity *entity)
{
    return entity->handle && play_probe_own(play, each, entity) != 0;
}

bool play_in_group(Play *play, const Group *group, const PlayEntity *entity)
{
    if (!entity) {
        return false;
    }
    for (guint i = 0; i < group->slots->len; i++) {
        Slots slots = g_array_index(group->slots, Slots, i);
        if (entity->slot >= slots.first && entity->slot < slots.first + slots.count) {
            return true;
        }
    }
    FOR_EACH (const Probe, kind, group->kinds) {
        if (play_probe(play, kind, entity, NULL) != 0) {
            return true;
        }
    }
    return false;
}
