/* The calls by which the game says where entities are, what they can perceive, and whom to ask
 * for the rest. */
#include "format/maths.h"
#include "world/arguments.h"
#include "world/grid.h"
#include "world/outbox.h"
#include "world/recording.h"

static void normalise_facing(float *unit, const float *facing)
{
    double length = mien_sqrt((double)facing[0] * facing[0] + (double)facing[1] * facing[1]);
    for (int axis = 0; axis < 2; axis++) {
        unit[axis] = length > 0 ? mien_narrow(facing[axis] / length) : 0;
    }
}

mien_status mien_place(mien_world *world, mien_entity entity, const mien_body *body)
{
    mien_status status = mien_check_entity(world, entity);
    if (status == MIEN_OK && body) {
        int is_finite = mien_is_finite(body->facing[0]) && mien_is_finite(body->facing[1]);
        status = is_finite ? mien_check_point(body->position) : MIEN_NOT_FINITE;
    }
    if (status != MIEN_OK) {
        return status;
    }
    uint32_t slot = mien_slot_of(world, entity);
    mien_placement *placement = &world->placements[slot];
    uint32_t before[MIEN_BODY_WORDS];
    memcpy(before, placement, sizeof before);
    memset(&placement->body, 0, sizeof placement->body);
    placement->is_placed = body != NULL;
    if (body) {
        for (int axis = 0; axis < 3; axis++) {
            placement->body.position[axis] = mien_narrow(body->position[axis]);
        }
        normalise_facing(placement->body.facing, body->facing);
    }
    if (world->recording) {
        mien_record_move(world, entity, before, placement);
    }
    mien_grid_update(world, slot);
    return MIEN_OK;
}

mien_status mien_perceive(mien_world *world, mien_entity entity, const mien_entity *others,
                          uint32_t count)
{
    mien_status status =
        others || count == 0 ? mien_check_entity(world, entity) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK || !mien_all_alive(world, others, count)) {
        return status != MIEN_OK ? status : MIEN_NO_ENTITY;
    }
    if (world->def.senses != MIEN_SENSES_FED) {
        return MIEN_UNSUPPORTED;
    }
    mien_record_call(world, MIEN_RECORDED_PERCEIVE, entity, 0);
    mien_record_array(world, others, count * sizeof *others);
    mien_entity *fed = mien_fed_to(world, mien_slot_of(world, entity));
    for (uint32_t i = 0; i < world->def.candidates && (i < count || fed[i]); i++) {
        fed[i] = i < count ? others[i] : 0;
    }
    if (count > world->def.candidates) {
        mien_post_loss(world, MIEN_LOST_TARGETS, 0, entity, others[world->def.candidates]);
    }
    return MIEN_OK;
}

MIEN_COMMON mien_status record_callbacks(const mien_world *world)
{
    mien_record_call(world, MIEN_RECORDED_CALLBACKS, mien_callbacks_of(world), 0);
    return MIEN_OK;
}

mien_status mien_set_sight_test(mien_world *world, mien_sight_test test, void *user)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    world->sight_test = test;
    world->sight_user = user;
    return record_callbacks(world);
}

mien_status mien_set_fact_source(mien_world *world, mien_fact_source source, void *user)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    world->fact_source = source;
    world->fact_user = user;
    return record_callbacks(world);
}

mien_status mien_set_candidate_source(mien_world *world, mien_candidate_source source, void *user)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    world->candidate_source = source;
    world->candidate_user = user;
    return record_callbacks(world);
}
