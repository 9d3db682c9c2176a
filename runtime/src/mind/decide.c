/* Scores every behaviour against its targets, and keeps the best in each lane.
 *
 * No curve exceeds 1, so a score can only fall as criteria are applied. The criteria that do not
 * read the target therefore go first, across the whole group. Most lanes are busy, and look for
 * targets only if the behaviour could still interrupt. */
#include "decide.h"

#include "candidates.h"
#include "commitment.h"
#include "plan.h"
#include "targets.h"

#include <string.h>

/* An explanation lists this many of the nearest targets that will not do. */
enum { REJECTS_SHOWN = 8 };

/* One decision in progress, for all the lanes of a frame. */
typedef struct decision_contest {
    mien_worker *worker;
    const mien_world *world;
    const mien_frame *frame;
    mien_intent *intents;
    uint8_t *baselines;
    mien_recorder *recorder;

    /* The behaviour that is being scored. */
    mien_tag tag;
    uint32_t index;
    uint32_t place; /* among the baselines */
    const mien_behaviour *behaviour;

    /* Each of these has a bit for each lane. */
    uint64_t held;     /* a move must overcome its commitment to a running action */
    uint64_t fixed;    /* it is held, but need only beat its floor */
    uint64_t noting;   /* every behaviour's score is wanted, for its baseline */
    uint64_t rescored; /* `running` is filled in */

    /* The lanes that are approaching, and might give up. */
    uint32_t walker_count;
    uint8_t walkers[MIEN_LANES];

    float leads[MIEN_LANES];        /* the score to beat, apart from commitment */
    float floors[MIEN_LANES];       /* no score up to this is of any interest */
    float running[MIEN_LANES];      /* what the running action scores now */
    uint8_t runners_up[MIEN_LANES]; /* the leading behaviour's baseline: its next best target */
} decision_contest;

static uint32_t slot_in_lane(const decision_contest *contest, uint32_t lane)
{
    return contest->frame->own->slots[lane];
}

MIEN_COMMON int is_for_behaviour(const decision_contest *contest, const mien_move *move)
{
    return move->behaviour_tag == contest->tag && move->behaviour == contest->index;
}

/* ---- One target ----------------------------------------------------------------------------- */

/* The action of a goal or a routine is left to be found. */
static mien_move move_for(const decision_contest *contest, mien_entity aim, float score)
{
    uint32_t action = contest->tag == MIEN_ACTIONS ? contest->index : MIEN_NONE;
    mien_move move = {action, aim, score, contest->index, (uint16_t)contest->tag, 0};
    return move;
}

/* Says what rules the behaviour out before its target or its steps are looked at, or gives null. */
static const char *behaviour_obstacle(const decision_contest *contest, uint32_t lane,
                                      mien_entity aim)
{
    uint32_t slot = slot_in_lane(contest, lane);
    mien_move move = move_for(contest, aim, 0);
    const char *obstacle = mien_switch_obstacle(contest->world, slot, &move, aim);
    return obstacle || contest->tag != MIEN_ACTIONS
               ? obstacle
               : mien_own_obstacle(contest->world, slot, contest->index);
}

/* Fills in the action that the behaviour calls for, or says why there is none. */
static const char *find_move(const decision_contest *contest, uint32_t lane, uint32_t target,
                             mien_move *move)
{
    const mien_world *world = contest->world;
    uint32_t slot = slot_in_lane(contest, lane);
    const char *obstacle = behaviour_obstacle(contest, lane, world->handles[target]);
    if (obstacle || contest->tag == MIEN_ACTIONS) {
        return obstacle ? obstacle : mien_pair_obstacle(world, slot, contest->index, target);
    }
    mien_thinker thinker = {contest->worker, contest->frame, lane, contest->recorder};
    obstacle = contest->tag == MIEN_GOALS ? mien_plan(&thinker, target, move)
                                          : mien_next_step(&thinker, contest->index, move);
    return obstacle ? obstacle : mien_switch_obstacle(world, slot, move, world->handles[target]);
}

/* What the behaviour must score to interrupt. It is exact only if the lane has been rescored. */
static float hold_threshold(const decision_contest *contest, uint32_t lane)
{
    const mien_world *world = contest->world;
    uint32_t slot = slot_in_lane(contest, lane);
    if (!(contest->held >> lane & 1)) {
        return 0;
    }
    if (contest->fixed >> lane & 1) {
        return contest->floors[lane];
    }
    float rise = mien_rise_threshold(world, slot, mien_baselines_of(world, slot)[contest->place]);
    float over = contest->rescored >> lane & 1
                     ? mien_threshold_over(world, slot, contest->running[lane])
                     : 0;
    return over > rise ? over : rise;
}

static void note_commitment(const decision_contest *contest, float threshold)
{
    if (threshold == MIEN_UNBEATABLE) {
        mien_note_line(contest->recorder, MIEN_REASON_COMMITMENT,
                       "the running action was forced, or has a commitment of 1",
                       contest->running[0], 1);
        return;
    }
    float over = mien_threshold_over(contest->world, slot_in_lane(contest, 0), contest->running[0]);
    mien_note_line(contest->recorder, MIEN_REASON_COMMITMENT,
                   over == threshold
                       ? "it does not beat the running action by that action's commitment"
                       : "it has not risen enough since the running action was chosen",
                   contest->running[0], threshold < 1 ? threshold : 1);
}

/* Takes the behaviour's final score for one lane and target. False if it was found to be
 * obstructed. Planning is costly, so a goal is not planned for just to get its baseline. */
static int enter_score(decision_contest *contest, uint32_t lane, uint32_t target, float score)
{
    float threshold = hold_threshold(contest, lane);
    int leads = score > contest->leads[lane] && score > threshold;
    if (!leads && !(contest->recorder && score > 0) &&
        !(contest->tag == MIEN_ROUTINES && contest->noting >> lane & 1)) {
        return 1;
    }
    mien_move move = move_for(contest, contest->world->handles[target], score);
    const char *obstacle = find_move(contest, lane, target, &move);
    if (obstacle) {
        mien_note_obstacle(contest->recorder, obstacle);
    } else if (leads) {
        contest->intents[lane].move = move;
        contest->intents[lane].aim = contest->world->handles[target];
        contest->leads[lane] = score;
    } else if (contest->recorder && score <= threshold) {
        note_commitment(contest, threshold);
    }
    return !obstacle;
}

/* ---- One behaviour -------------------------------------------------------------------------- */

static uint64_t keep_unmet(void *user, mien_worker *worker, const mien_frame *pairs)
{
    const decision_contest *contest = (const decision_contest *)user;
    return ~mien_lanes_allowed(worker, pairs, mien_goal_at(worker->view, contest->index)->wants, 0);
}

/* `bound` is what the lane has from the criteria that do not read the target. */
MIEN_COMMON void query_for_lane(decision_contest *contest, uint32_t lane, float bound,
                                mien_target_query *query)
{
    const mien_option *option = &contest->behaviour->option;
    mien_open_query(query, slot_in_lane(contest, lane), contest->behaviour,
                    move_for(contest, 0, 0).action);
    query->criteria.first = option->criteria.first + option->own_count;
    query->criteria.count = option->criteria.count - option->own_count;
    query->score = bound > 0 ? bound : 0;
    query->lane = lane;
    query->filter = contest->tag == MIEN_GOALS ? keep_unmet : NULL;
    query->user = contest;
}

static void note_baseline(decision_contest *contest, uint32_t lane, const mien_targets *targets)
{
    const mien_world *world = contest->world;
    const mien_mind *mind = &world->minds[slot_in_lane(contest, lane)];
    const mien_intent *intent = &contest->intents[lane];
    int is_running = mind->stage != 0 && is_for_behaviour(contest, &mind->move);
    int is_leading = is_for_behaviour(contest, &intent->move);
    float best = 0;
    float runner_up = 0;
    for (const mien_target *target = targets->items; target < targets->items + targets->count;
         target++) {
        mien_entity aim = world->handles[target->slot];
        if (!is_running || aim != mind->aim) {
            best = target->score > best ? target->score : best;
            runner_up = aim != intent->aim && target->score > runner_up ? target->score : runner_up;
        }
    }
    if (is_leading) {
        contest->runners_up[lane] = mien_pack_baseline(runner_up);
    }
    contest->baselines[(size_t)lane * world->behaviour_count + contest->place] =
        mien_pack_baseline(best);
}

static void try_targets(decision_contest *contest, uint32_t lane, float bound)
{
    mien_targets targets;
    const mien_option *option = &contest->behaviour->option;
    if (contest->behaviour->sort == MIEN_SORT_NOBODY &&
        option->own_count == option->criteria.count) {
        mien_target nobody = {0, contest->world->nobody, bound};
        targets.items[0] = nobody;
        targets.count = 1;
    } else {
        mien_target_query query;
        query_for_lane(contest, lane, bound, &query);
        mien_find_targets(contest->worker, &query, &targets);
    }
    for (uint32_t i = 0; i < targets.count; i++) {
        mien_target *target = &targets.items[i];
        /* An action's cooldown does not lower its baseline: that it ends makes nothing urgent. */
        if (!enter_score(contest, lane, target->slot, target->score) &&
            contest->tag != MIEN_ACTIONS) {
            target->score = 0;
        }
    }
    if (contest->noting >> lane & 1) {
        note_baseline(contest, lane, &targets);
    }
}

static void record_heading(const decision_contest *contest, uint32_t target)
{
    uint32_t kind = contest->tag == MIEN_ACTIONS ? MIEN_REASON_ACTION
                    : contest->tag == MIEN_GOALS ? MIEN_REASON_GOAL
                                                 : MIEN_REASON_ROUTINE;
    mien_note_heading(contest->recorder, contest->world->view, &contest->behaviour->option, kind,
                      contest->index, contest->world->handles[target]);
}

/* A recorder wants all the criteria listed under each target. Gives how many there were. */
static uint32_t record_targets(decision_contest *contest, const mien_target_query *query,
                               uint32_t unseen)
{
    mien_worker *worker = contest->worker;
    const mien_option *option = &contest->behaviour->option;
    mien_targets targets;
    mien_find_targets(worker, query, &targets);
    uint32_t best = 0;
    for (uint32_t i = 0; i < targets.count; i++) {
        best = targets.items[i].score > targets.items[best].score ? i : best;
    }
    for (uint32_t i = 0; i < targets.count; i++) {
        mien_frame frame =
            mien_open_pair(worker, &worker->pair, query->slot, targets.items[i].slot);
        mien_row score;
        worker->world->wide.fill(score.lanes, option->weight, MIEN_LANES);
        record_heading(contest, targets.items[i].slot);
        mien_score(worker, &frame, option->criteria, score.lanes, contest->recorder);
        enter_score(contest, 0, targets.items[i].slot, score.lanes[0]);
        if (i == best && unseen > 0) {
            mien_note_line(contest->recorder, MIEN_REASON_UNSEEN,
                           "other targets would do, but were not looked at", (float)targets.count,
                           (float)unseen);
        }
    }
    return targets.count;
}

static uint32_t count_unseen(mien_worker *worker, mien_target_query *query)
{
    mien_targets targets;
    query->flags = MIEN_FIND_TOTAL;
    mien_find_targets(worker, query, &targets);
    query->flags = 0;
    return targets.total - targets.count;
}

static void record_behaviour(decision_contest *contest, float bound)
{
    mien_target_query query;
    query_for_lane(contest, 0, bound, &query);
    uint32_t count =
        bound > 0 ? record_targets(contest, &query, count_unseen(contest->worker, &query)) : 0;
    query.flags = MIEN_FIND_REJECTED;
    query.most = REJECTS_SHOWN;
    if (count + record_targets(contest, &query, 0) == 0) {
        record_heading(contest, contest->world->nobody);
        mien_note_obstacle(contest->recorder, "there is no target for it");
    }
}

static int could_lead(const decision_contest *contest, uint32_t lane, float bound)
{
    /* No entity has the handle MIEN_NONE, so it stands for any other target. */
    mien_entity aim = contest->behaviour->sort == MIEN_SORT_NOBODY ? 0 : MIEN_NONE;
    return bound > contest->leads[lane] && bound > hold_threshold(contest, lane) &&
           !behaviour_obstacle(contest, lane, aim);
}

static void rescore_lanes(decision_contest *contest, uint64_t lanes)
{
    lanes &= contest->held & ~(contest->fixed | contest->rescored);
    mien_rescore_running(contest->worker, lanes, contest->running);
    contest->rescored |= lanes;
}

/* For a lane that has been rescored. A baseline is lowered only if it might be what holds the
 * behaviour back, since that takes a search. Otherwise the bound stands in for the score. */
static int is_worth_a_search(const decision_contest *contest, uint32_t lane, float bound)
{
    const mien_world *world = contest->world;
    uint32_t slot = slot_in_lane(contest, lane);
    if (!(contest->held >> lane & 1)) {
        return 1;
    }
    contest->baselines[(size_t)lane * world->behaviour_count + contest->place] =
        mien_pack_baseline(bound);
    return mien_baselines_of(world, slot)[contest->place] > 0 &&
           bound > mien_threshold_over(world, slot, contest->running[lane]);
}

/* Has committing look at each approach whose own behaviour now scores zero. */
static void flag_pointless(const decision_contest *contest, const float *bounds)
{
    for (uint32_t i = 0; i < contest->walker_count; i++) {
        uint32_t lane = contest->walkers[i];
        if (bounds[lane] == 0 &&
            is_for_behaviour(contest, &contest->world->minds[slot_in_lane(contest, lane)].move)) {
            contest->intents[lane].commit_flags |= MIEN_TO_REVIEW;
        }
    }
}

static void try_behaviour(decision_contest *contest)
{
    const mien_option *option = &contest->behaviour->option;
    uint32_t count = contest->frame->count;
    mien_span own = {option->criteria.first, option->own_count};
    mien_row bounds;
    contest->frame->kernels->fill(bounds.lanes, option->weight, count);
    mien_score(contest->worker, contest->frame, own, bounds.lanes, NULL);
    if (contest->recorder) {
        rescore_lanes(contest, 1);
        record_behaviour(contest, bounds.lanes[0]);
        return;
    }
    flag_pointless(contest, bounds.lanes);
    uint8_t lanes[MIEN_LANES] = {0};
    uint32_t listed = 0;
    for (uint32_t lane = 0; lane < count; lane++) {
        lanes[listed] = (uint8_t)lane;
        listed += bounds.lanes[lane] > contest->floors[lane];
    }
    uint64_t hopeful = 0;
    uint64_t wanted = 0;
    for (const uint8_t *lane = lanes; lane < lanes + listed; lane++) {
        wanted |= contest->noting & UINT64_C(1) << *lane;
        hopeful |= (uint64_t)could_lead(contest, *lane, bounds.lanes[*lane]) << *lane;
    }
    if ((hopeful | wanted) && contest->tag == MIEN_GOALS &&
        contest->behaviour->sort == MIEN_SORT_NOBODY) {
        uint64_t unmet = keep_unmet(contest, contest->worker, contest->frame);
        hopeful &= unmet;
        wanted &= unmet;
    }
    rescore_lanes(contest, hopeful | wanted);
    for (const uint8_t *lane = lanes; lane < lanes + listed; lane++) {
        float bound = bounds.lanes[*lane];
        if ((wanted >> *lane & 1 && is_worth_a_search(contest, *lane, bound)) ||
            (hopeful >> *lane & 1 && bound > hold_threshold(contest, *lane))) {
            try_targets(contest, *lane, bound);
        }
    }
}

/* ---- The contest ---------------------------------------------------------------------------- */

static void run_contest(decision_contest *contest)
{
    static const mien_tag tags[] = {MIEN_ACTIONS, MIEN_GOALS, MIEN_ROUTINES};
    const mien_view *view = contest->world->view;
    size_t width = contest->world->behaviour_count;
    float lowest = contest->walker_count > 0 ? 0 : MIEN_UNBEATABLE;
    contest->noting = contest->baselines ? contest->noting : 0;
    for (uint32_t lane = 0; lane < contest->frame->count; lane++) {
        if (contest->noting >> lane & 1) {
            memset(contest->baselines + lane * width, 0, width);
            contest->floors[lane] = 0;
            contest->runners_up[lane] = 0;
        }
        lowest = contest->floors[lane] < lowest ? contest->floors[lane] : lowest;
    }
    contest->place = 0;
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        contest->tag = tags[i];
        for (contest->index = 0; contest->index < mien_count(view, tags[i]); contest->index++) {
            contest->behaviour = mien_behaviour_at(view, tags[i], contest->index);
            if (contest->recorder || contest->behaviour->option.weight > lowest) {
                try_behaviour(contest);
            }
            contest->place++;
        }
    }
    for (uint32_t lane = 0; contest->noting && lane < contest->frame->count; lane++) {
        const mien_move *move = &contest->intents[lane].move;
        if (contest->noting >> lane & 1 && move->behaviour_tag != 0) {
            uint32_t place = mien_baseline_place(view, move->behaviour_tag, move->behaviour);
            contest->baselines[lane * width + place] = contest->runners_up[lane];
        }
    }
}

/* No lane takes part yet. */
MIEN_COMMON void open_contest(decision_contest *contest, mien_worker *worker,
                              const mien_frame *frame, mien_intent *intents, uint8_t *baselines)
{
    MIEN_ASSERT(frame->own == &worker->self);
    contest->worker = worker;
    contest->world = worker->world;
    contest->frame = frame;
    contest->intents = intents;
    contest->baselines = baselines;
    contest->recorder = NULL;
    contest->held = contest->fixed = contest->noting = contest->rescored = 0;
    contest->walker_count = 0;
    for (uint32_t lane = 0; lane < frame->count; lane++) {
        contest->leads[lane] = contest->floors[lane] = MIEN_UNBEATABLE;
    }
}

MIEN_OUT_OF_LINE static void enter_lane(decision_contest *contest, uint32_t lane)
{
    const mien_world *world = contest->world;
    uint32_t slot = slot_in_lane(contest, lane);
    uint64_t bit = UINT64_C(1) << lane;
    if (world->slots[slot].sort != MIEN_SORT_CHARACTER ||
        world->slots[slot].control & MIEN_CONTROLLED) {
        return;
    }
    contest->leads[lane] = contest->floors[lane] = 0;
    if (world->minds[slot].stage == 0) {
        contest->noting |= bit;
        return;
    }
    contest->held |= bit;
    mien_hold hold = mien_hold_of(world, slot);
    contest->floors[lane] = hold.floor;
    if (hold.is_fixed) {
        contest->running[lane] = world->minds[slot].move.score;
        contest->fixed |= bit;
        return;
    }
    contest->walkers[contest->walker_count] = (uint8_t)lane;
    contest->walker_count += world->minds[slot].stage == MIEN_START;
    if (mien_is_review_due(world, slot)) {
        contest->noting |= bit;
        contest->intents[lane].commit_flags |= MIEN_TO_LOWER;
    }
}

/* A lane that found an interruption goes round again, free of its commitment. That gives it its
 * baselines, and starts at once whatever would only interrupt the new action on the next beat. */
void mien_decide(mien_worker *worker, const mien_frame *frame, mien_intent *intents,
                 uint8_t *baselines, mien_recorder *recorder)
{
    MIEN_ASSERT(!recorder || frame->count == 1);
    decision_contest contest;
    open_contest(&contest, worker, frame, intents, baselines);
    contest.recorder = recorder;
    for (uint32_t lane = 0; lane < frame->count; lane++) {
        intents[lane].move.action = MIEN_NONE;
        intents[lane].move.behaviour_tag = 0;
        intents[lane].aim = 0;
        enter_lane(&contest, lane);
    }
    run_contest(&contest);

    uint64_t interrupting = 0;
    for (uint32_t lane = 0; lane < frame->count; lane++) {
        interrupting |= (uint64_t)(intents[lane].move.action != MIEN_NONE) << lane;
    }
    interrupting &= contest.held;
    if (!interrupting) {
        return;
    }
    open_contest(&contest, worker, frame, intents, baselines);
    contest.noting = interrupting;
    for (uint32_t lane = 0; lane < frame->count; lane++) {
        const mien_move *move = &intents[lane].move;
        if (interrupting >> lane & 1) {
            contest.leads[lane] = contest.floors[lane] =
                move->score + mien_action_at(worker->view, move->action)->commitment;
        }
    }
    run_contest(&contest);
}

void mien_find_baselines(mien_world *world, uint32_t slot)
{
    mien_worker *worker = world->worker;
    mien_bind_next(worker, &world->handles[slot], 1);
    mien_frame frame = mien_frame_of(worker, &worker->self);
    mien_intent intent;
    memset(&intent, 0, sizeof intent);
    decision_contest contest;
    open_contest(&contest, worker, &frame, &intent, mien_baselines_of(world, slot));
    contest.noting = 1;
    run_contest(&contest);
}
