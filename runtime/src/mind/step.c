/* Passes time. A tick fires timers, delivers events, thinks and commits, in that order. Ticks that
 * have nothing to do are skipped. */
#include "act.h"
#include "commit.h"
#include "eval/drift.h"
#include "eval/start.h"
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

static void resample_world(mien_world *world)
{
    const uint32_t only_slot = 0;
    if (world->stores[MIEN_WORLD_STORE].is_live) {
        mien_resample(world, &world->stores[MIEN_WORLD_STORE], &only_slot, 1);
    }
}

/* The time of the next tick that has an event, a beat or a timer, or MIEN_NEVER. */
static mien_time next_busy_time(const mien_world *world)
{
    mien_time tick = world->def.tick;
    int64_t next = world->now / tick + 1;
    if (world->queue.count > 0) {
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

/* Block b has its beat on every tick whose number is b modulo the ticks in a beat, which spreads
 * the work evenly over frames. */
static void schedule_beats(mien_world *world)
{
    MIEN_ASSERT(world->progress.thinker_count == 0 && world->now % world->def.tick == 0);
    int64_t tick = world->now / world->def.tick;
    int64_t phase = tick % world->ticks_per_beat;
    int64_t beat = tick / world->ticks_per_beat;
    if (phase == 0) {
        resample_world(world);
    }
    for (int64_t block = phase; block < awake_blocks(world); block += world->ticks_per_beat) {
        mien_prefetch_block(world, (uint32_t)block);
    }
    for (int64_t block = phase; block < awake_blocks(world); block += world->ticks_per_beat) {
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
    mien_list_turns(world);
    mien_prefetch_turns(world);
    world->progress.phase = MIEN_COMMITTING;
    world->progress.cursor = 0;
}

/* Takes the tick to its next phase. False if it stopped because the outbox was full. */
static int finish_phase(mien_world *world)
{
    MIEN_ASSERT(world->progress.phase != MIEN_BETWEEN_TICKS && world->write_count == 0);
    mien_progress *progress = &world->progress;
    if (progress->phase == MIEN_FIRING_TIMERS && fire_timers(world)) {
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

static mien_status check_time(const mien_world *world, mien_time until)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    return until >= world->now && until <= MIEN_MAX_TIME ? MIEN_OK : MIEN_BAD_TIME;
}

mien_status mien_advance(mien_world *world, mien_time until, uint32_t *jobs)
{
    if (!jobs) {
        return MIEN_BAD_ARGUMENT;
    }
    *jobs = 0;
    mien_status status = check_time(world, until);
    if (status == MIEN_OK && until > world->now) {
        mien_start_waiting_ties(world);
    }
    while (status == MIEN_OK && *jobs == 0) {
        if (world->progress.phase != MIEN_BETWEEN_TICKS) {
            status = finish_phase(world) ? MIEN_OK : MIEN_OUTBOX_FULL;
            *jobs = world->progress.phase == MIEN_THINKING ? mien_job_count(world) : 0;
            continue;
        }
        mien_time next = next_busy_time(world);
        world->now = next < until ? next : until;
        if (next > until) {
            break;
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

/* ---- Skipping ------------------------------------------------------------------------------- */

static void resample_all(mien_world *world)
{
    mien_resampler entities = {&world->stores[MIEN_ENTITY_STORE], 0, {0}};
    mien_resampler ties = {&world->stores[MIEN_TIE_STORE], 0, {0}};
    resample_world(world);
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        mien_resample_soon(world, &entities, slot);
        mien_resample_ties_soon(world, &ties, slot);
    }
    mien_flush_resampler(world, &entities);
    mien_flush_resampler(world, &ties);
}

/* Each stride is as long as all those before it. That is accurate enough, since whatever drifts
 * fast has mostly done so early on. */
mien_status mien_skip_to(mien_world *world, mien_time until)
{
    mien_status status = check_time(world, until);
    if (status != MIEN_OK || world->progress.phase != MIEN_BETWEEN_TICKS) {
        return status != MIEN_OK ? status : MIEN_MID_TICK;
    }
    if (until > world->now) {
        mien_start_waiting_ties(world);
    }
    mien_time start = world->now;
    mien_time stride = world->def.tick * world->ticks_per_beat;
    while (world->has_beats && world->now < until) {
        world->now += stride < until - world->now ? stride : until - world->now;
        resample_all(world);
        stride = world->now - start;
    }
    world->now = until;
    for (uint32_t slot = 0; world->has_beats && slot < world->awake_count; slot++) {
        mien_arm_timer(world, slot);
    }
    return MIEN_OK;
}
