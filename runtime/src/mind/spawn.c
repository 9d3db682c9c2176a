/* The calls by which the game spawns, despawns and retires entities, and sets how often they think.
 */
#include "act.h"
#include "arrival.h"
#include "eval/drift.h"
#include "eval/get_set.h"
#include "eval/start.h"
#include "format/maths.h"
#include "social/absentees.h"
#include "targets.h"
#include "world/arguments.h"
#include "world/grid.h"
#include "world/keys.h"
#include "world/outbox.h"
#include "world/recording.h"
#include "world/slots.h"
#include "world/timers.h"

#include <string.h>

/* Gives the slot that the entity has afterwards. */
MIEN_COMMON uint32_t apply_pace(mien_world *world, uint32_t slot, uint32_t beats)
{
    slot = mien_change_pace(world, slot, beats);
    mien_grid_update(world, slot);
    if (beats == 0 && world->has_beats) {
        mien_end_action(world, slot, MIEN_INTERRUPTED);
        mien_set_timer(world, slot, MIEN_NEVER);
        mien_wake_users(world, slot);
    }
    return slot;
}

/* An authored character's key is its id, unless the game gives another. An archetype has none, so
 * this gives zero. */
static mien_key key_for_spawn(const mien_view *view, uint32_t character, mien_key given)
{
    if (given || character == MIEN_NONE) {
        return given;
    }
    const mien_character *record = mien_character_at(view, character);
    return record->flags & MIEN_CHARACTER_ARCHETYPE ? 0 : record->label.id;
}

static mien_status read_spawn_def(const mien_world *world, const mien_spawn_def *def,
                                  mien_spawn_def *ours, mien_constraint *constraints)
{
    mien_status status = mien_check_world(world);
    if (status == MIEN_OK) {
        status = mien_read_grown(ours, sizeof *ours, offsetof(mien_spawn_def, traits), def);
    }
    if (status == MIEN_OK) {
        status = ours->character && ours->population
                     ? MIEN_BAD_ARGUMENT
                     : mien_read_sets(world, ours->traits, ours->values, ours->count, constraints);
    }
    int is_of_others = status == MIEN_OK && ours->count > 0 &&
                       mien_world_trait(world, constraints->trait)->scope >= MIEN_OF_TIES;
    return is_of_others ? MIEN_WRONG_SCOPE : status;
}

MIEN_OUT_OF_LINE mien_status mien_spawn_with(mien_world *world, const mien_spawn_def *def,
                                             mien_entity *entity)
{
    if (!entity) {
        return MIEN_BAD_ARGUMENT;
    }
    *entity = 0;
    mien_spawn_def ours;
    mien_constraint constraints[MIEN_MAX_SETS];
    mien_status status = read_spawn_def(world, def, &ours, constraints);
    if (status != MIEN_OK) {
        return status;
    }
    uint32_t character = mien_find(world->view, MIEN_CHARACTERS, ours.character);
    uint32_t population = mien_find(world->view, MIEN_POPULATIONS, ours.population);
    if ((ours.character && character == MIEN_NONE) ||
        (ours.population && population == MIEN_NONE)) {
        return MIEN_NOT_FOUND;
    }
    if (mien_is_full(world)) {
        return MIEN_WORLD_FULL;
    }
    if (mien_handle_by_key(world, ours.key)) {
        return MIEN_KEY_IN_USE;
    }

    mien_record_long_call(world, MIEN_RECORDED_SPAWN, ours.character, ours.population, ours.seed,
                          ours.key);
    mien_record_array(world, &ours.number, sizeof ours.number);
    mien_record_sets(world, ours.traits, ours.values, ours.count);
    *entity = mien_next_handle(world);
    mien_arrival arrival = {key_for_spawn(world->view, character, ours.key), 0, 0, 0, 0, 0, 0};
    uint32_t slot = mien_begin_arrival(world, &arrival, *entity, character);
    slot = apply_pace(world, slot, 1);
    mien_draw draw = {ours.seed, ours.number, population};
    world->draws[slot] = draw;
    mien_start_entity(world, slot, constraints, ours.count);
    mien_bring_authored_ties(world, &arrival);
    mien_end_arrival(world, &arrival);
    return MIEN_OK;
}

mien_status mien_spawn(mien_world *world, mien_id character, mien_entity *entity)
{
    mien_spawn_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    def.character = character;
    return mien_spawn_with(world, &def, entity);
}

/* `call` is what a recording is to say that the game did. */
MIEN_COMMON mien_status set_pace(mien_world *world, mien_entity entity, uint32_t beats,
                                 uint32_t call)
{
    mien_status status = beats > UINT16_MAX ? MIEN_BAD_ARGUMENT : mien_check_entity(world, entity);
    if (status != MIEN_OK) {
        return status;
    }
    uint32_t slot = mien_slot_of(world, entity);
    if (beats == 0 && mien_is_acting(world, slot) && !mien_outbox_has_room(world)) {
        return MIEN_OUTBOX_FULL;
    }
    mien_record_call(world, call, entity, beats);
    if (beats == 0 || !mien_is_awake(world, slot)) {
        mien_note_change(world, slot, UINT32_MAX);
    }
    apply_pace(world, slot, beats);
    return MIEN_OK;
}

mien_status mien_set_pace(mien_world *world, mien_entity entity, uint32_t beats)
{
    return set_pace(world, entity, beats, MIEN_RECORDED_PACE);
}

mien_status mien_despawn(mien_world *world, mien_entity entity)
{
    mien_status status = set_pace(world, entity, 0, MIEN_RECORDED_DESPAWN);
    if (status == MIEN_OK) {
        mien_depart(world, mien_slot_of(world, entity));
    }
    return status;
}

mien_status mien_retire(mien_world *world, mien_key key)
{
    if (!world || !key) {
        return MIEN_BAD_ARGUMENT;
    }
    mien_entity entity = mien_handle_by_key(world, key);
    mien_status status = entity ? mien_despawn(world, entity) : MIEN_OK;
    if (status == MIEN_OK) {
        mien_record_call(world, MIEN_RECORDED_RETIRE, key, 0);
        mien_retire_key(world, key);
    }
    return status;
}
