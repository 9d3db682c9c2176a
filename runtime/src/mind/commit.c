/* Commits intents. Each is checked again first, since those before it may have changed the
 * world. */
#include "commit.h"

#include "act.h"
#include "commitment.h"
#include "decide.h"
#include "eval/drift.h"
#include "format/maths.h"
#include "goals/pursuit.h"
#include "rules.h"
#include "schedule.h"
#include "targets.h"
#include "think.h"
#include "world/outbox.h"
#include "world/timers.h"

static void review_action(mien_world *world, uint32_t slot)
{
    const mien_mind *mind = &world->minds[slot];
    if (mind->stage == 0 || mind->is_partner) {
        return;
    }
    if (mien_has_lost_target(world, slot)) {
        mien_end_action(world, slot, MIEN_FAILED);
    } else if (!mien_may_go_on(world, slot, MIEN_CRITERION_THROUGHOUT) ||
               mien_is_pointless(world, slot)) {
        mien_end_action(world, slot, MIEN_INTERRUPTED);
    } else if (mien_has_arrived(world, slot, NULL)) {
        mien_arrive(world, slot);
    }
}

/* Whether the partner is about to start something that it scores higher. It does not count if that
 * is this same action with this same character. */
static int has_other_plans(const mien_world *world, uint32_t slot, const mien_move *move,
                           float consent)
{
    uint32_t place = mien_thinker_place(world, mien_slot_of(world, move->target));
    const mien_intent *intent = mien_pending_intent(world, place);
    const mien_move *planned = intent ? &intent->move : NULL;
    return planned && planned->action != MIEN_NONE && planned->score > consent &&
           !(planned->action == move->action && planned->target == world->handles[slot]);
}

/* Whether it has been forced, or has become a partner, since it thought. */
static int has_just_begun(const mien_world *world, uint32_t slot)
{
    return world->minds[slot].stage != 0 && world->minds[slot].reviewed == world->now;
}

/* Starts an intent's move if it is still the thing to do. False if the character must think
 * again. */
static int try_move(mien_world *world, uint32_t slot, uint32_t place)
{
    const mien_intent *intent = &world->progress.intents[place];
    const mien_move *move = &intent->move;
    uint32_t target = mien_slot_of(world, move->target);
    if (world->slots[slot].control & MIEN_CONTROLLED ||
        (has_just_begun(world, slot) && move->score <= mien_threshold_of(world, slot)) ||
        mien_switch_obstacle(world, slot, move, intent->aim)) {
        return 1;
    }
    if ((move->target && !mien_is_awake(world, target)) ||
        mien_obstacle(world, slot, move->action, target) ||
        !mien_is_allowed(world, slot, move, 0) ||
        !mien_begin_step(world, slot, move, (intent->commit_flags & MIEN_TO_TRIGGER) != 0)) {
        return 0;
    }
    float consent = 0;
    if (mien_world_action(world, move->action)->flags & MIEN_ACTION_JOINT) {
        consent = mien_consent(world, slot, move);
        if (consent == 0) {
            mien_refuse_action(world, slot, move);
            return 1;
        }
        if (has_other_plans(world, slot, move, consent)) {
            return 0;
        }
    }
    mien_set_baselines(world, slot, mien_intent_baselines(world, place));
    mien_begin_action(world, slot, move, consent);
    world->minds[slot].aim = intent->aim;
    if (consent > 0) {
        mien_find_baselines(world, target);
    }
    return 1;
}

static void commit_intent(mien_world *world, uint32_t place)
{
    MIEN_ASSERT(mien_pending_intent(world, place));
    const mien_intent *intent = &world->progress.intents[place];
    uint32_t slot = mien_slot_of(world, world->progress.thinkers[place]);
    world->progress.jobs[place / MIEN_LANES].pending ^= UINT64_C(1) << place % MIEN_LANES;
    if (!mien_is_awake(world, slot)) {
        return;
    }
    if (MIEN_SHORTCUTS && intent->commit_flags & MIEN_TO_ARM) {
        mien_arm_timer(world, slot);
    }
    if (intent->commit_flags & MIEN_TO_TRIGGER) {
        mien_run_triggers(world, slot);
    }
    if (intent->commit_flags & MIEN_TO_PURSUE) {
        mien_review_pursuit(world, slot, &intent->move);
    }
    if (intent->commit_flags & MIEN_TO_REVIEW) {
        review_action(world, slot);
    }
    /* A search that is cut short on every beat is told of only at a choice or a review. */
    int has_move = intent->move.action != MIEN_NONE;
    if (intent->cut_short && (has_move || intent->commit_flags & MIEN_TO_LOWER)) {
        mien_post_loss(world, MIEN_LOST_TARGETS, intent->cut_short, world->handles[slot], 0);
    }
    if (has_move && !try_move(world, slot, place)) {
        mien_wake(world, slot);
    }
    if (intent->commit_flags & MIEN_TO_LOWER && !has_just_begun(world, slot)) {
        mien_lower_baselines(world, slot, mien_intent_baselines(world, place));
    }
}

/* ---- The order of turns --------------------------------------------------------------------- */

static uint64_t order_of_turn(mien_turn turn)
{
    return (uint64_t)turn.luck << 32 | turn.place;
}

/* A Shell sort, which needs no memory. */
static void sort_turns(mien_turn *turns, uint32_t count)
{
    for (uint32_t gap = count; gap > 1;) {
        gap = gap / 3 + 1;
        for (uint32_t next = gap; next < count; next++) {
            mien_turn turn = turns[next];
            uint32_t at = next;
            for (; at >= gap && order_of_turn(turn) < order_of_turn(turns[at - gap]); at -= gap) {
                turns[at] = turns[at - gap];
            }
            turns[at] = turn;
        }
    }
}

/* Each draws its place in the order afresh, from its own key. So no character always wins a race
 * for the same target, and who else is thinking makes no difference to which of two does. */
static void add_turn(mien_world *world, uint32_t place)
{
    mien_progress *progress = &world->progress;
    uint64_t salt = mien_mix(world->def.seed, (uint64_t)world->now);
    mien_key key = mien_ref_of(world, progress->thinkers[place]).key;
    mien_turn turn = {place, (uint32_t)(mien_mix(salt, key) >> 32)};
    progress->turns[progress->turn_count++] = turn;
}

static void commit_samples(mien_world *world, uint32_t first, uint64_t outdated)
{
    const mien_progress *progress = &world->progress;
    uint32_t slots[MIEN_LANES];
    uint32_t count = 0;
    for (; count < MIEN_LANES && first + count < progress->thinker_count; count++) {
        slots[count] = mien_slot_of(world, progress->thinkers[first + count]);
    }
    mien_refresh_lanes(world, slots, count, outdated, MIEN_INPUTS_FOR_BEATS);
}

void mien_begin_commit(mien_world *world)
{
    MIEN_ASSERT(world->progress.phase == MIEN_THINKING);
    mien_progress *progress = &world->progress;
    progress->turn_count = 0;
    for (uint32_t first = 0; first < progress->thinker_count; first += MIEN_LANES) {
        const mien_job *job = &progress->jobs[first / MIEN_LANES];
        if (!MIEN_SHORTCUTS || job->outdated ||
            world->stores[MIEN_TIE_STORE].inputs & MIEN_INPUTS_FOR_BEATS) {
            commit_samples(world, first, job->outdated);
        }
        uint32_t place = first;
        for (uint64_t pending = job->pending; pending; pending >>= 1, place++) {
            if (pending & 1) {
                add_turn(world, place);
            }
        }
    }
    sort_turns(progress->turns, progress->turn_count);
}

int mien_commit_intents(mien_world *world)
{
    MIEN_ASSERT(world->progress.phase == MIEN_COMMITTING);
    mien_progress *progress = &world->progress;
    for (; progress->cursor < progress->turn_count; progress->cursor++) {
        uint32_t place = progress->turns[progress->cursor].place;
        const mien_intent *intent = &progress->intents[place];
        /* A restored world arms its timers sooner than the original did. For the two to stop at the
         * same places, an intent that only arms a timer must never wait for room. */
        int may_post = !MIEN_SHORTCUTS || intent->commit_flags != MIEN_TO_ARM ||
                       intent->move.action != MIEN_NONE;
        if (may_post && !mien_outbox_has_room(world)) {
            return 0;
        }
        commit_intent(world, place);
    }
    return 1;
}
