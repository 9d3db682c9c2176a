/* Passes a long time with nobody thinking. There are no beats, and a tick only fires timers and
 * delivers events. Everyone falls behind, and catches up when a tick involves them or at the end.
 */
#include "eval/apply.h"
#include "eval/catch_up.h"
#include "eval/start.h"
#include "rules.h"
#include "schedule.h"
#include "step.h"
#include "world/timers.h"

static void arm_all_timers(mien_world *world)
{
    for (uint32_t slot = 0; world->has_beats && slot < world->awake_count; slot++) {
        mien_arm_timer(world, slot);
    }
}

static void bring_all_up_to_date(mien_world *world)
{
    mien_catch_up(world, 0, world->entity_count);
    world->progress.skip.caught_up = world->now;
    for (uint32_t i = 0; i < world->drift.track_count; i++) {
        world->drift.tracks[i].added = 0;
    }
}

/* Catching up starts from the anchor, so the awake are first settled by the samples that they
 * have. */
static void begin_skip(mien_world *world)
{
    mien_resampler entities;
    mien_open_resampler(world, &entities, MIEN_ENTITY_STORE);
    for (uint32_t slot = 0; mien_can_fall_behind(world) && slot < world->awake_count; slot++) {
        entities.slots[entities.count++] = slot;
        if (entities.count == MIEN_LANES || slot + 1 == world->awake_count) {
            mien_settle(world, entities.store, entities.slots, entities.count);
            entities.count = 0;
        }
    }
    mien_forget_swings(world);
    world->progress.skip.is_under_way = 1;
    world->progress.skip.start = world->now;
    bring_all_up_to_date(world);
    arm_all_timers(world);
}

void mien_end_skip(mien_world *world)
{
    mien_progress *progress = &world->progress;
    bring_all_up_to_date(world);
    progress->skip.is_under_way = 0;
    arm_all_timers(world);
    if (progress->phase == MIEN_BETWEEN_TICKS) {
        for (uint32_t i = 0; i < progress->thinker_count; i++) {
            mien_wake(world, mien_slot_of(world, progress->thinkers[i]));
        }
        progress->thinker_count = 0;
    }
}

/* The world and each block of entities catch up apart. If one reads what drifts in another, they
 * must meet often, and most often near the two ends, where quick drift counts. */
static mien_time next_meeting(const mien_world *world, mien_time until)
{
    const mien_time most_meetings = 128;
    const mien_time part_of_nearer_end = 16;
    uint32_t inputs = world->stores[MIEN_WORLD_STORE].inputs |
                      (world->entity_count > MIEN_LANES ? mien_entity_inputs(world) : 0);
    if (!(inputs & MIEN_INPUT_OTHERS_DRIFT)) {
        return until;
    }
    const mien_skip *skip = &world->progress.skip;
    mien_time left = until - skip->caught_up;
    mien_time gone = skip->caught_up - skip->start;
    mien_time gap = (gone < left ? gone : left) / part_of_nearer_end;
    gap = gap < (gone + left) / most_meetings ? gap : (gone + left) / most_meetings;
    gap = gap > world->def.beat ? gap : world->def.beat;
    mien_time meeting = gap < left ? skip->caught_up + gap : until;
    return meeting > world->now ? meeting : world->now;
}

/* Only the world's leaves have a history, so whoever reads others must catch up before a tick
 * changes them. A crowd does not do so for every tick, which would take quadratic time. */
static int must_meet_before_tick(const mien_world *world)
{
    const mien_time part_of_time_gone = 32;
    const mien_skip *skip = &world->progress.skip;
    return mien_entity_inputs(world) & MIEN_INPUT_OTHERS &&
           (world->entity_count <= MIEN_LANES ||
            world->now - skip->caught_up >= (world->now - skip->start) / part_of_time_gone);
}

static mien_time next_tick_with_work(const mien_world *world)
{
    mien_time tick = world->def.tick;
    mien_time next = (world->now / tick + 1) * tick;
    mien_time timer = mien_next_timer(world);
    if (world->queue.count > 0 || timer <= next) {
        return next;
    }
    return timer > MIEN_MAX_TIME ? MIEN_NEVER : (timer + tick - 1) / tick * tick;
}

/* Those whom it wakes stay among the thinkers until the skip ends. False if it stopped because the
 * outbox was full. */
static int finish_skipped_tick(mien_world *world)
{
    mien_progress *progress = &world->progress;
    if (progress->phase == MIEN_FIRING_TIMERS && !mien_finish_phase(world)) {
        return 0;
    }
    if (progress->phase == MIEN_DELIVERING && !mien_deliver_events(world)) {
        return 0;
    }
    progress->phase = MIEN_BETWEEN_TICKS;
    return mien_expire_statuses(world);
}

MIEN_OUT_OF_LINE static void skip_to_next_stop(mien_world *world, mien_time until)
{
    mien_time tick = next_tick_with_work(world);
    mien_time meeting = next_meeting(world, until);
    /* Catching up begins with fresh samples anyway. */
    world->drift.is_outdated = 0;
    mien_time work = tick < mien_next_expiry(world) ? tick : mien_next_expiry(world);
    int has_room = mien_skip_world(world, work < meeting ? work : meeting);
    if (!has_room || world->now == meeting || must_meet_before_tick(world)) {
        bring_all_up_to_date(world);
    }
    if (world->now == tick) {
        world->progress.phase = MIEN_FIRING_TIMERS;
    }
}

mien_status mien_skip_to(mien_world *world, mien_time until)
{
    mien_status status = mien_check_time(world, until);
    if (status != MIEN_OK) {
        return status;
    }
    if (!world->progress.skip.is_under_way) {
        if (world->progress.phase != MIEN_BETWEEN_TICKS) {
            return MIEN_MID_TICK;
        }
        if (until > world->now) {
            mien_start_waiting_ties(world);
        }
        begin_skip(world);
    }
    while (finish_skipped_tick(world)) {
        if (world->now == until) {
            mien_end_skip(world);
            return MIEN_OK;
        }
        skip_to_next_stop(world, until);
    }
    return MIEN_OUTBOX_FULL;
}
