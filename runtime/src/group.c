#include "group.h"

static void find_elapsed(const mien_world *world, mien_group *group)
{
    for (uint32_t lane = 0; lane < group->count; lane++) {
        mien_time elapsed = world->now - world->anchors[group->slots[lane]];
        group->elapsed.lanes[lane] = (float)((double)elapsed / MIEN_SECOND);
        group->stale |= elapsed != 0;
    }
}

static void finish_binding(mien_world *world, mien_group *group, uint32_t count)
{
    uint32_t first = group->slots[0];
    uint32_t differences = 0;
    for (uint32_t lane = 0; lane < count; lane++) {
        differences |= group->slots[lane] ^ (first + lane);
    }
    group->adjacent = differences == 0 && first % MIEN_LANES + count <= MIEN_LANES;
    group->count = count;
    group->kernels = count == 1 ? &world->scalar : &world->wide;
    group->target = group;
    group->binding++;
    group->stale = 0;
    if (mien_count(&world->view, MIEN_DRIFTS) > 0) {
        find_elapsed(world, group);
    }
}

void mien_bind_slots(mien_world *world, mien_group *group, uint32_t first_slot, uint32_t count)
{
    for (uint32_t lane = 0; lane < count; lane++) {
        group->slots[lane] = first_slot + lane;
    }
    finish_binding(world, group, count);
}

void mien_bind_entities(mien_world *world, mien_group *group, const mien_entity *entities,
                        uint32_t count)
{
    for (uint32_t lane = 0; lane < count; lane++) {
        group->slots[lane] = mien_slot_of(entities[lane]);
    }
    finish_binding(world, group, count);
}

void mien_bind_repeated(mien_world *world, mien_group *group, mien_entity entity, uint32_t count)
{
    for (uint32_t lane = 0; lane < count; lane++) {
        group->slots[lane] = mien_slot_of(entity);
    }
    finish_binding(world, group, count);
}

uint32_t mien_next_group_size(const mien_entity *entities, uint32_t count)
{
    const uint32_t worth_a_group = 16;
    uint32_t most = count < MIEN_LANES ? count : (uint32_t)MIEN_LANES;
    uint32_t first = mien_slot_of(entities[0]);
    uint32_t left_in_block = MIEN_LANES - first % MIEN_LANES;
    uint32_t run = 1;
    while (run < most && run < left_in_block && mien_slot_of(entities[run]) == first + run) {
        run++;
    }
    /* Stopping at the end of a block lines the next group up with the start of one. */
    int continues =
        run == left_in_block && run < count && mien_slot_of(entities[run]) == first + run;
    return run >= worth_a_group || continues ? run : most;
}
