/* Works out the intent of each thinker, a group at a time. */
#include "think.h"

#include "commitment.h"
#include "decide.h"
#include "eval/drift.h"
#include "eval/vm.h"
#include "format/maths.h"
#include "goals/pursuit.h"
#include "prefetch.h"
#include "targets.h"
#include "world/recording.h"
#include "world/timers.h"

static uint32_t flag_if_in(uint64_t lanes, uint32_t lane, uint32_t flag)
{
    return lanes >> lane & 1 ? flag : 0;
}

/* The lanes of the characters that have arrived, lost their target, or stopped meeting a
 * requirement. */
MIEN_OUT_OF_LINE static uint64_t lanes_to_review(const mien_group *group)
{
    mien_worker *worker = group->worker;
    const mien_world *world = worker->world;
    uint64_t due = 0;
    uint64_t watched = 0;
    for (uint32_t lane = 0; lane < group->count; lane++) {
        uint32_t slot = group->slots[lane];
        const mien_mind *mind = &world->minds[slot];
        if (mind->stage == 0 || mind->is_partner) {
            continue;
        }
        if (mien_has_lost_target(world, slot) || mien_has_arrived(world, slot, worker->tape)) {
            due |= UINT64_C(1) << lane;
        } else if (mien_action_at(worker->view, mind->move.action)->flags & MIEN_ACTION_WATCHED) {
            watched |= UINT64_C(1) << lane;
        }
    }
    return due | mien_lanes_stopped(worker, watched);
}

/* Fills in an intent for each lane of `self`, and gives the lanes whose samples are out of date. */
static uint64_t think_for_group(mien_worker *worker, mien_intent *intents, uint8_t *baselines)
{
    const mien_world *world = worker->world;
    const mien_group *group = &worker->self;
    mien_prefetch_thinkers(world, group->slots, group->count);
    mien_frame frame;
    mien_open_group(&frame, &worker->self);
    uint64_t outdated =
        group->store->inputs & MIEN_INPUTS_FOR_BEATS ? mien_outdated_lanes(&frame) : 0;
    uint64_t triggered = mien_triggered_lanes(&frame);
    uint64_t due = lanes_to_review(group);
    for (uint32_t lane = 0; lane < group->count; lane++) {
        uint32_t slot = group->slots[lane];
        int must_arm =
            MIEN_SHORTCUTS && mien_is_timer_near(world, slot) && !world->minds[slot].heap_place;
        intents[lane].commit_flags = (must_arm ? (uint32_t)MIEN_TO_ARM : 0) |
                                     flag_if_in(triggered, lane, MIEN_TO_TRIGGER) |
                                     flag_if_in(due, lane, MIEN_TO_REVIEW);
    }
    mien_decide(worker, intents, baselines, NULL);
    for (uint32_t lane = 0; world->has_goals && lane < group->count; lane++) {
        if (mien_must_review_pursuit(&world->pursuits[group->slots[lane]], &intents[lane].move)) {
            intents[lane].commit_flags |= MIEN_TO_PURSUE;
        }
    }
    return outdated;
}

/* Most thinkers go on as they were. No intent is written for those, so none of their memory has to
 * pass from one core to another. */
void mien_think_job(mien_worker *worker, uint32_t job)
{
    MIEN_ASSERT(worker->world->progress.phase == MIEN_THINKING &&
                job < mien_job_count(worker->world));
    const mien_progress *progress = &worker->world->progress;
    uint32_t first = job * MIEN_LANES;
    uint32_t left = progress->thinker_count - first;
    uint32_t count = left < MIEN_LANES ? left : (uint32_t)MIEN_LANES;
    mien_intent intents[MIEN_LANES];
    mien_job result = {0, 0, 1, 0};
    for (uint32_t done = 0; done < count;) {
        mien_bind_next(worker, progress->thinkers + first + done, count - done);
        if (job > 0) {
            mien_look_ahead(worker, progress->thinkers[first - 1]);
        }
        uint8_t *baselines = mien_intent_baselines(worker->world, first + done);
        result.outdated |= think_for_group(worker, intents, baselines) << done;
        for (uint32_t lane = 0; lane < worker->self.count; lane++, done++) {
            if (intents[lane].commit_flags || intents[lane].move.action != MIEN_NONE) {
                progress->intents[first + done] = intents[lane];
                result.pending |= UINT64_C(1) << done;
            }
        }
    }
    progress->jobs[job] = result;
}

/* Entities that were woken come last among the thinkers, and have the most to do. So the game's
 * jobs are numbered from the end, and its threads begin with the longest. */
mien_status mien_think(mien_world *world, uint32_t worker, uint32_t first_job, uint32_t job_count)
{
    if (!world || worker >= world->def.workers || world->progress.phase != MIEN_THINKING ||
        (uint64_t)first_job + job_count > mien_job_count(world)) {
        return MIEN_BAD_ARGUMENT;
    }
    if (!mien_rounds_to_nearest()) {
        return MIEN_ROUNDING_MODE;
    }
    mien_worker *thinker = world->workers[worker];
    for (uint32_t job = first_job; job < first_job + job_count; job++) {
        uint32_t index = mien_job_count(world) - 1 - job;
        mien_tape tape = {NULL, NULL};
        const uint8_t *start = world->recording ? mien_lend_tape(world, job, &tape) : NULL;
        thinker->tape = &tape;
        mien_think_job(thinker, index);
        thinker->tape = NULL;
        world->progress.jobs[index].recorded =
            tape.next ? (uint32_t)(tape.next - start) : MIEN_NONE;
    }
    return MIEN_OK;
}
