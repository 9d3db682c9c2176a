/* Brings entities into a play's world, with their starting traits, and takes them out again. */
#include "compiler/source/number.h"
#include "playtest/sim/play_private.h"

static void apply_sets(Play *play, const PlayEntity *entity)
{
    const GArray *sets = entity->spawn->sets;
    if (sets->len == 0) {
        return;
    }
    mien_id traits[MIEN_MAX_SETS];
    float values[MIEN_MAX_SETS];
    for (guint i = 0; i < sets->len; i++) {
        traits[i] = mien_id_of(g_array_index(sets, Set, i).trait->named.id);
        values[i] = (float)g_array_index(sets, Set, i).value;
    }
    float miss = 0;
    play_note_status(
        play, mien_set_together(play->world, entity->handle, traits, values, sets->len, &miss));
    if (miss > SET_TOLERANCE) {
        g_autofree char *name = play_entity_name(entity);
        play_remark(play, entity, "The sets on %s cannot all hold: one is missed by %s", name,
                    number_rounded(miss, 4).text);
    }
}

void play_apply_overrides(Play *play, const PlayEntity *entity)
{
    for (guint i = 0; play->overrides && i < play->overrides->len; i++) {
        const Override *set = &g_array_index(play->overrides, Override, i);
        if (entity ? entity->slot - set->slots.first < set->slots.count : set->slots.count == 0) {
            mien_entity handle = entity ? entity->handle : MIEN_WORLD;
            play_note_status(play, mien_set(play->world, handle, set->trait, set->value));
        }
    }
}

void play_spawn(Play *play, const Spawn *spawn, PlayEntity *entity)
{
    mien_spawn_def def = {
        .size = sizeof def,
        .number = entity->slot - spawn->slots.first,
        .character = spawn->who ? mien_id_of(spawn->who->named.id) : 0,
        .population = spawn->population ? mien_id_of(spawn->population->named.id) : 0,
        .seed = play->seed ^ mien_id_of(spawn->id),
        .key = entity->key,
    };
    play_note_status(play, mien_spawn_with(play->world, &def, &entity->handle));
    if (!entity->handle) {
        return;
    }
    g_hash_table_insert(play->by_handle, GUINT_TO_POINTER(entity->handle), entity);
    entity->spawn = spawn;
    entity->has_arrived = true;
    apply_sets(play, entity);
    if (spawn->is_controlled) {
        play_note_status(play, mien_set_control(play->world, entity->handle, MIEN_CONTROLLED));
    }
    if (spawn->area) {
        body_put(play, entity, spawn->area, spawn->facing);
    }
    if (play->has_begun) {
        g_autofree char *name = play_entity_name(entity);
        play_apply_overrides(play, entity);
        play_remark(play, entity, "%s appears", name);
    }
}

void play_spawn_absent(Play *play, const Spawn *spawn)
{
    for (uint32_t i = 0; i < spawn->slots.count; i++) {
        PlayEntity *entity = &play->entities[spawn->slots.first + i];
        if (!entity->handle) {
            play_spawn(play, spawn, entity);
        }
    }
}

void play_spawn_all(Play *play)
{
    FOR_EACH (const Spawn, spawn, play->scenario->spawns) {
        play_spawn_absent(play, spawn);
    }
    FOR_EACH (const Moment, moment, play->scenario->timeline) {
        FOR_EACH (const Cue, cue, moment->cues) {
            if (cue->spawn) {
                play_spawn_absent(play, cue->spawn);
            }
        }
    }
}

void play_despawn(Play *play, PlayEntity *entity)
{
    mien_status status = MIEN_OK;
    do {
        status = mien_despawn(play->world, entity->handle);
    } while (play_must_retry(play, status));
    play_dispatch_notices(play);
    play_note_status(play, status);
    g_autofree char *name = play_entity_name(entity);
    entity->handle = 0;
    entity->is_placed = false;
    play_remark(play, entity, "%s is gone", name);
}
