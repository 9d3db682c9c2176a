/* Passes time. A tick fires timers, delivers events, thinks and commits, in that order. Ticks that
 * have nothing to do are skipped. Statuses end at their own times, between ticks if need be. */
#include "step.h"

#include "act.h"
#include "commit.h"
#include "eval/apply.h"
#include "eval/catch_up.h"
#include "eval/start.h"
#include "format/maths.h"
#include "goals/pursuit.h"
#include "prefetch.h"
#include "rules.h"
#include "schedule.h"
#include "targets.h"
#include "think.h"
#include "world/outbox.h"
#include "world/timers.h"

#include <string.h>

static uint32_t awake_blocks(const mien_world *world)
{
    return (world->awake_count + MIEN_LANES - 1) / MIEN_LANES;
}

/* The time of the next tick that has an event, a search, a beat or a timer, or MIEN_NEVER. */
MIEN_OUT_OF_LINE static mien_time next_busy_time(const mien_world *world)
{
    mien_time tick = world->def.tick;
    int64_t next = world->now / tick + 1;
    if (world->queue.count > 0 || world->searches.queue.count > 0) {
        return next * tick;
    }
    if (!world->has_beats) {
        return MIEN_NEVER;
    }
    int64_t phase = next % world->ticks_per_beat;
    int64_t beat =
        phase == 0 || phase < awake_blocks(world) ? next : next + world->ticks_per_beat - phase;
    mien_time timer = mien_next_timer(world);
    int64_t fires = timer < beat * tick ? (timer + tick - 1) / tick : beat;
    return (fires > next ? fires : next) * tick;
}

/* The dormant take turns to catch up, a block at a time. The more there are, the rarer the turns,
 * so that no number of them adds much to the cost of a beat. */
static void visit_dormant(mien_world *world, uint64_t beat)
{
    const uint32_t longest_gap = 16;
    uint32_t blocks = (world->entity_count - world->awake_count + MIEN_LANES - 1) / MIEN_LANES;
    uint32_t gap = blocks < longest_gap * longest_gap ? 1 + blocks / longest_gap : longest_gap;
    if (blocks > 0 && beat % gap == 0) {
        uint32_t first = world->awake_count + (uint32_t)(beat / gap % blocks) * MIEN_LANES;
        mien_catch_up(world, first, first + MIEN_LANES);
    }
}

/* Pace spares a character thinking, but not the samples of its beat. */
static void review_slow_samples(mien_world *world)
{
    if (!(mien_entity_inputs(world) & MIEN_INPUTS_FOR_BEATS)) {
        return;
    }
    int64_t phase = world->now / world->def.tick % world->ticks_per_beat;
    for (int64_t block = phase; block < awake_blocks(world); block += world->ticks_per_beat) {
        uint32_t slots[MIEN_LANES];
        uint32_t count = 0;
        uint32_t first = (uint32_t)block * MIEN_LANES;
        for (uint32_t slot = first; slot < first + MIEN_LANES && slot < world->awake_count;
             slot++) {
            slots[count] = slot;
            count += world->paces[slot] > 1 && mien_thinker_place(world, slot) == MIEN_NONE;
        }
        if (count > 0) {
            mien_review_samples(world, slots, count);
        }
    }
}

/* Block b has its beat on every tick whose number is b modulo the ticks in a beat, which spreads
 * the work evenly over frames. */
static void schedule_beats(mien_world *world)
{
    MIEN_ASSERT(world->progress.thinker_count == 0 && world->now % world->def.tick == 0);
    int64_t tick = world->now / world->def.tick;
    int64_t phase = tick % world->ticks_per_beat;
    int64_t beat = tick / world->ticks_per_beat;
    if (phase == 0) {
        mien_resample_world(world);
        visit_dormant(world, (uint64_t)beat);
    }
    for (int64_t block = phase; block < awake_blocks(world); block += world->ticks_per_beat) {
        mien_prefetch_block(world, (uint32_t)block);
    }
    for (int64_t block = phase; block < awake_blocks(world); block += world->ticks_per_beat) {
        mien_schedule_block(world, (uint32_t)block, (uint64_t)(beat + block));
    }
}

/* In a skip, the effects of an action would otherwise read values that are out of date. */
static void catch_up_with_target(mien_world *world, uint32_t slot)
{
    if (world->progress.skip.is_under_way && world->minds[slot].stage != 0) {
        mien_catch_up_slot(world, slot);
        mien_catch_up_slot(world, mien_target_of(world, slot));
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
        catch_up_with_target(world, slot);
        int is_over = mind->stage != 0 && mind->until <= world->now;
        mien_set_timer(world, slot, is_over ? MIEN_NEVER : mind->until);
        int is_lost = mien_has_lost_target(world, slot);
        if (is_over && !is_lost && mien_has_arrived(world, slot)) {
            mien_arrive(world, slot);
        } else if (is_over && mind->stage != MIEN_PERFORM) {
            mien_end_action(world, slot, MIEN_FAILED);
        } else if (is_over && !(world->slots[slot].control & MIEN_ANIMATED)) {
            mien_end_action(world, slot, is_lost ? MIEN_FAILED : MIEN_DONE);
        }
        mien_wake(world, slot);
    }
    return 1;
}

static void begin_thinking(mien_world *world)
{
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
    mien_commit_samples(world);
    review_slow_samples(world);
    mien_list_turns(world);
    mien_prefetch_turns(world);
    world->progress.phase = MIEN_COMMITTING;
    world->progress.cursor = 0;
}

int mien_finish_phase(mien_world *world)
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
        mien_continue_long_searches(world);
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

MIEN_OUT_OF_LINE mien_status mien_check_time(const mien_world *world, mien_time until)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    if (!mien_rounds_to_nearest()) {
        return MIEN_ROUNDING_MODE;
    }
    return until >= world->now && until <= MIEN_MAX_TIME ? MIEN_OK : MIEN_BAD_TIME;
}

mien_status mien_advance(mien_world *world, mien_time until, uint32_t *jobs)
{
    if (!jobs) {
        return MIEN_BAD_ARGUMENT;
    }
    *jobs = 0;
    mien_status status = mien_check_time(world, until);
    if (status == MIEN_OK && world->progress.skip.is_under_way) {
        mien_end_skip(world);
    }
    if (status == MIEN_OK && until > world->now) {
        mien_start_waiting_ties(world);
    }
    while (status == MIEN_OK && *jobs == 0) {
        if (world->progress.phase != MIEN_BETWEEN_TICKS) {
            status = mien_finish_phase(world) ? MIEN_OK : MIEN_OUTBOX_FULL;
            *jobs = world->progress.phase == MIEN_THINKING ? mien_job_count(world) : 0;
            continue;
        }
        if (!mien_expire_statuses(world)) {
            return MIEN_OUTBOX_FULL;
        }
        if (until > world->now) {
            mien_finish_instant(world);
        }
        mien_time tick = next_busy_time(world);
        mien_time next = tick < mien_next_expiry(world) ? tick : mien_next_expiry(world);
        world->now = next < until ? next : until;
        if (next > until) {
            break;
        }
        if (next < tick) {
            continue;
        }
        world->progress.phase = MIEN_FIRING_TIMERS;
        if (world->has_beats) {
            schedule_beats(world);
        }
    }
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
