/* Passing time. */
#include "drift.h"

static uint32_t blocks_used(const mien_world *world)
{
    return (world->slots_used + MIEN_LANES - 1) / MIEN_LANES;
}

static void beat(mien_world *world, uint32_t block)
{
    uint32_t first_slot = block * MIEN_LANES;
    uint32_t left = world->slots_used - first_slot;
    uint32_t count = left < MIEN_LANES ? left : (uint32_t)MIEN_LANES;
    mien_settle(world, first_slot, count);
    mien_resample(world, first_slot, count);
}

static int needs_beats(const mien_world *world)
{
    return world->slots_used > 0 && mien_summary_of(&world->view)->flags & MIEN_SUMMARY_COUPLED;
}

static mien_status check_time(const mien_world *world, mien_time until)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    return until >= world->now && until <= MIEN_MAX_TIME ? MIEN_OK : MIEN_BAD_TIME;
}

mien_status mien_now(const mien_world *world, mien_time *now)
{
    if (!world || !now) {
        return MIEN_BAD_ARGUMENT;
    }
    *now = world->now;
    return MIEN_OK;
}

/* Block b has its beat on every tick whose number is b modulo the ticks in a beat, which spreads
 * the work evenly over frames. */
mien_status mien_step_to(mien_world *world, mien_time until)
{
    mien_status status = check_time(world, until);
    if (status != MIEN_OK) {
        return status;
    }
    int64_t last_tick = needs_beats(world) ? until / world->tick : 0;
    int64_t tick = world->now / world->tick + 1;
    while (tick <= last_tick) {
        int64_t phase = tick % world->ticks_per_beat;
        world->now = tick * world->tick;
        for (int64_t block = phase; block < blocks_used(world); block += world->ticks_per_beat) {
            beat(world, (uint32_t)block);
        }
        int rest_are_idle = phase + 1 >= blocks_used(world);
        tick += rest_are_idle ? world->ticks_per_beat - phase : 1;
    }
    world->now = until;
    return MIEN_OK;
}

/* What drifts fast has mostly done so early, and what is left drifts slowly: so strides can grow.
 */
mien_status mien_skip_to(mien_world *world, mien_time until)
{
    mien_status status = check_time(world, until);
    if (status != MIEN_OK) {
        return status;
    }
    mien_time start = world->now;
    mien_time stride = world->tick * world->ticks_per_beat;
    while (needs_beats(world) && world->now < until) {
        world->now += stride < until - world->now ? stride : until - world->now;
        for (uint32_t block = 0; block < blocks_used(world); block++) {
            beat(world, block);
        }
        stride = world->now - start;
    }
    world->now = until;
    return MIEN_OK;
}
