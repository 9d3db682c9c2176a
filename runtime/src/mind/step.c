/* Passes time. A tick fires timers, delivers events, thinks and commits, in that order. Ticks that
 * have nothing to do are skipped. Statuses end at their own times, between ticks if need be.
 *
 * In a skip there are no beats, and a tick only fires timers and delivers events. */
#include "act.h"
#include "commit.h"
#include "eval/apply.h"
#include "eval/start.h"
#include "eval/stride.h"
#include "format/maths.h"
#include "goals/pursuit.h"
#include "instant.h"
#include "prefetch.h"
#include "rules.h"
#include "schedule.h"
#include "targets.h"
#include "think.h"
#include "world/arguments.h"
#include "world/outbox.h"
#include "world/recording.h"
#include "world/timers.h"

#include <string.h>

static uint32_t seat_blocks(const mien_world *world)
{
    return (world->seats_used + MIEN_LANES - 1) / MIEN_LANES;
}

static int has_beats_now(const mien_world *world)
{
    return world->has_beats && !world->progress.skip.is_under_way;
}

/* The time of the next tick that has an event, a search, a beat or a timer, or MIEN_NEVER. */
MIEN_OUT_OF_LINE static mien_time next_busy_time(const mien_world *world)
{
    mien_time tick = world->def.tick;
    int64_t next = world->now / tick + 1;
    mien_time busy = mien_next_due(world);
    if (has_beats_now(world)) {
        int64_t phase = next % world->ticks_per_beat;
        int is_busy = phase == 0 || phase < seat_blocks(world) || world->searches.queue.count > 0;
        busy = mien_earlier(busy, (is_busy ? next : next + world->ticks_per_beat - phase) * tick);
    }
    if (busy <= next * tick) {
        return next * tick;
    }
    return busy > MIEN_MAX_TIME ? MIEN_NEVER : (busy + tick - 1) / tick * tick;
}

/* Block b of the seats has its beat on every tick whose number is b modulo the ticks in a beat,
 * which spreads the work evenly over frames. */
static void schedule_beats(mien_world *world)
{
    MIEN_ASSERT(world->progress.thinker_count == 0 && world->now % world->def.tick == 0);
    int64_t tick = world->now / world->def.tick;
    int64_t phase = tick % world->ticks_per_beat;
    int64_t beat = tick / world->ticks_per_beat;
    if (phase == 0) {
        mien_refresh_world(world);
    }
    for (int64_t block = phase; block < seat_blocks(world); block += world->ticks_per_beat) {
        mien_prefetch_block(world, (uint32_t)block);
    }
    for (int64_t block = phase; block < seat_blocks(world); block += world->ticks_per_beat) {
        mien_schedule_block(world, (uint32_t)block, (uint64_t)(beat + block));
    }
}

/* Ends each stage whose deadline has come, and wakes its character. False if it stopped because the
 * outbox was full. */
static int fire_timers(mien_world *world)
{
    mien_prefetch_timers(world);
    while (mien_next_timer(world) <= world->now) {
        if (!mien_outbox_has_room(world)) {
            return 0;
        }
        uint32_t slot = world->timers[0].slot;
        const mien_mind *mind = &world->minds[slot];
        MIEN_ASSERT(mien_is_awake(world, slot) && mind->timer <= world->now);
        int is_over = mind->stage != 0 && mind->until <= world->now;
        mien_set_timer(world, slot, is_over ? MIEN_NEVER : mind->until);
        if (is_over && !mien_has_lost_target(world, slot) && mien_has_arrived(world, slot, NULL)) {
            mien_arrive(world, slot);
        } else if (is_over &&
                   (mind->stage != MIEN_PERFORM || !(world->slots[slot].control & MIEN_ANIMATED))) {
            mien_end_at_deadline(world, slot);
        }
        mien_wake(world, slot);
    }
    return 1;
}

/* In a skip, those who are woken stay among the thinkers until it ends. */
static void begin_thinking(mien_world *world)
{
    if (world->progress.skip.is_under_way) {
        world->progress.phase = MIEN_BETWEEN_TICKS;
        return;
    }
    mien_continue_long_searches(world);
    world->progress.phase = MIEN_THINKING;
    memset(world->progress.jobs, 0, mien_job_count(world) * sizeof *world->progress.jobs);
}

/* Does whichever jobs the game's threads did not, and gets ready to commit. */
static void finish_thinking(mien_world *world)
{
    for (uint32_t job = mien_job_count(world); job-- > 0;) {
        if (!world->progress.jobs[job].is_done) {
            mien_think_job(world->worker, job);
        }
    }
    mien_begin_commit(world);
    mien_prefetch_turns(world);
    world->progress.phase = MIEN_COMMITTING;
    world->progress.cursor = 0;
}

/* Takes the tick to its next phase. False if it stopped because the outbox was full. */
MIEN_OUT_OF_LINE static int finish_phase(mien_world *world)
{
    MIEN_ASSERT(world->progress.phase != MIEN_BETWEEN_TICKS && world->write_count == 0);
    mien_progress *progress = &world->progress;
    if (progress->phase == MIEN_FIRING_TIMERS && mien_expire_statuses(world) &&
        fire_timers(world)) {
        /* Events that arise from these wait for the next tick, so that no tick can go on for
         * ever. */
        progress->events_left = world->queue.count;
        progress->phase = MIEN_DELIVERING;
    } else if (progress->phase == MIEN_DELIVERING && mien_deliver_events(world)) {
        begin_thinking(world);
    } else if (progress->phase == MIEN_THINKING) {
        finish_thinking(world);
    } else if (progress->phase == MIEN_COMMITTING && mien_commit_intents(world)) {
        progress->thinker_count = 0;
        progress->phase = MIEN_BETWEEN_TICKS;
    } else {
        return 0;
    }
    return 1;
}

/* Goes on until that time, or until there are jobs of thinking, or until the outbox is full. */
static mien_status pass_time(mien_world *world, mien_time until)
{
    mien_progress *progress = &world->progress;
    if (until > world->now) {
        mien_start_waiting_ties(world);
    }
    for (;;) {
        while (progress->phase != MIEN_BETWEEN_TICKS) {
            if (!finish_phase(world)) {
                return MIEN_OUTBOX_FULL;
            }
            if (progress->phase == MIEN_THINKING && progress->thinker_count > 0) {
                return MIEN_OK;
            }
        }
        if (!mien_expire_statuses(world) || (world->now < until && !mien_finish_instant(world))) {
            return MIEN_OUTBOX_FULL;
        }
        if (world->now == until) {
            return MIEN_OK;
        }
        mien_time tick = next_busy_time(world);
        world->now = mien_earlier(mien_earlier(tick, until),
                                  mien_earlier(mien_next_expiry(world), world->drift.next_due));
        if (world->now == tick) {
            progress->phase = MIEN_FIRING_TIMERS;
            if (has_beats_now(world)) {
                schedule_beats(world);
            }
        }
    }
}

/* Starts or ends a skip. If one had stopped in a tick, a step can then finish that tick. */
static void set_skipping(mien_world *world, int is_under_way)
{
    mien_progress *progress = &world->progress;
    progress->skip.is_under_way = is_under_way;
    progress->skip.start = world->now;
    mien_end_all_strides(world);
    mien_forget_swings(world, world->drift.swings);
    for (uint32_t slot = 0; MIEN_SHORTCUTS && world->has_beats && slot < world->awake_count;
         slot++) {
        mien_arm_timer(world, slot);
    }
    while (progress->phase == MIEN_BETWEEN_TICKS && progress->thinker_count > 0) {
        mien_wake(world, mien_slot_of(world, progress->thinkers[--progress->thinker_count]));
    }
}

MIEN_OUT_OF_LINE static mien_status check_time(const mien_world *world, mien_time until)
{
    mien_status status = mien_check_world(world);
    return status == MIEN_OK && (until < world->now || until > MIEN_MAX_TIME) ? MIEN_BAD_TIME
                                                                              : status;
}

mien_status mien_skip_to(mien_world *world, mien_time until)
{
    mien_status status = check_time(world, until);
    if (status != MIEN_OK) {
        return status;
    }
    if (!world->progress.skip.is_under_way && world->progress.phase != MIEN_BETWEEN_TICKS) {
        return MIEN_MID_TICK;
    }
    mien_record_call(world, MIEN_RECORDED_SKIP, (uint64_t)until, 0);
    if (!world->progress.skip.is_under_way) {
        set_skipping(world, 1);
    }
    world->progress.skip.until = until;
    status = pass_time(world, until);
    if (status == MIEN_OK) {
        set_skipping(world, 0);
    }
    mien_record_stop(world, status == MIEN_OK);
    return status;
}

mien_status mien_advance(mien_world *world, mien_time until, uint32_t *jobs)
{
    if (!jobs) {
        return MIEN_BAD_ARGUMENT;
    }
    *jobs = 0;
    mien_status status = check_time(world, until);
    if (status != MIEN_OK) {
        return status;
    }
    mien_record_call(world, MIEN_RECORDED_ADVANCE, (uint64_t)until, 0);
    if (world->progress.skip.is_under_way) {
        set_skipping(world, 0);
    }
    status = pass_time(world, until);
    *jobs = world->progress.phase == MIEN_THINKING ? mien_job_count(world) : 0;
    mien_record_stop(world, status == MIEN_OK && *jobs == 0);
    return status;
}

mien_status mien_step_to(mien_world *world, mien_time until)
{
    uint32_t jobs = 1;
    mien_status status = MIEN_OK;
    while (status == MIEN_OK && jobs > 0) {
        status = mien_advance(world, until, &jobs);
    }
    return status;
}

mien_status mien_now(const mien_world *world, mien_time *now)
{
    if (!world || !now) {
        return MIEN_BAD_ARGUMENT;
    }
    *now = world->now;
    return MIEN_OK;
}
