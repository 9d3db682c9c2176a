/* Scores every behaviour against its targets, and keeps the best in each lane.
 *
 * No curve exceeds 1, so a score can only fall as criteria are applied. The criteria that do not
 * read the target therefore go first, across the whole group, and targets are looked for only in
 * the lanes that could still beat their best so far. */
#include "decide.h"

#include "plan.h"
#include "targets.h"

/* A threshold that is above any score. */
#define NEVER_DECIDES 2.0f

/* In a group this small, it is cheaper to work out a trait once for all its lanes than again for
 * the pairs of each behaviour. */
enum { FEW_LANES = 32 };

static uint32_t slot_in_lane(const mien_contest *contest, uint32_t lane)
{
    return contest->frame->own->slots[lane];
}

/* Says what rules the behaviour out whatever its target, or gives null. */
static const char *behaviour_obstacle(const mien_contest *contest, uint32_t lane)
{
    uint32_t slot = slot_in_lane(contest, lane);
    const mien_mind *mind = &contest->world->minds[slot];
    int is_action = contest->tag == MIEN_ACTIONS;
    if (mind->stage != 0 && (is_action ? mind->move.action == contest->index
                                       : mind->move.behaviour_tag == contest->tag &&
                                             mind->move.behaviour == contest->index)) {
        return "it is under way";
    }
    return is_action ? mien_own_obstacle(contest->world, slot, contest->index) : NULL;
}

/* Fills in the action that the behaviour calls for, or says why there is none. */
static const char *find_move(const mien_contest *contest, uint32_t lane, uint32_t target,
                             mien_move *move)
{
    const mien_world *world = contest->world;
    if (contest->tag == MIEN_ACTIONS) {
        move->action = contest->index;
        move->target = world->handles[target];
        return mien_obstacle(world, slot_in_lane(contest, lane), contest->index, target);
    }
    mien_thinker thinker = {contest->worker, contest->frame, lane, contest->recorder};
    const char *obstacle =
        contest->tag == MIEN_GOALS
            ? mien_plan(&thinker, mien_goal_at(world->view, contest->index), target, move)
            : mien_next_step(&thinker, contest->index, move);
    const mien_mind *mind = &world->minds[slot_in_lane(contest, lane)];
    if (!obstacle && mind->stage != 0 && mind->move.action == move->action) {
        return "its next action is under way";
    }
    return obstacle;
}

/* Takes the behaviour's final score for one lane and target. */
static void enter_score(mien_contest *contest, uint32_t lane, uint32_t target, float score)
{
    int leads = score > contest->thresholds.lanes[lane];
    if (!leads && !(contest->recorder && score > 0)) {
        return;
    }
    if (contest->contenders) {
        mien_list_add(contest->contenders, target);
        return;
    }
    mien_move move = {MIEN_NONE, 0, score, contest->index, (uint16_t)contest->tag, 0};
    const char *obstacle = contest->recorder ? behaviour_obstacle(contest, lane) : NULL;
    obstacle = obstacle ? obstacle : find_move(contest, lane, target, &move);
    if (obstacle) {
        mien_note_obstacle(contest->recorder, obstacle);
    } else if (leads) {
        contest->intents[lane].move = move;
        contest->thresholds.lanes[lane] = score;
    }
}

static void note_behaviour(const mien_contest *contest, uint32_t target)
{
    uint32_t kind = contest->tag == MIEN_ACTIONS ? MIEN_REASON_ACTION
                    : contest->tag == MIEN_GOALS ? MIEN_REASON_GOAL
                                                 : MIEN_REASON_ROUTINE;
    mien_note_heading(contest->recorder, contest->world->view, &contest->behaviour->option, kind,
                      contest->index, contest->world->handles[target]);
}

static void score_pairs(mien_contest *contest)
{
    mien_worker *worker = contest->worker;
    mien_frame frame = mien_open_frame(worker, &worker->pair, contest->pairs, contest->pair_count);
    if (contest->lane_count <= FEW_LANES) {
        worker->pair.owners = contest->owners;
    }
    note_behaviour(contest, contest->pairs[0].target.slot);
    mien_score(worker, &frame, contest->later, contest->scores.lanes, contest->recorder);
    for (uint32_t i = 0; i < contest->pair_count; i++) {
        enter_score(contest, contest->owners[i], contest->pairs[i].target.slot,
                    contest->scores.lanes[i]);
    }
    contest->pair_count = 0;
}

/* `score` is what the lane has from the criteria that do not read the target. */
static void try_targets(mien_contest *contest, uint32_t lane, float score)
{
    uint32_t slot = slot_in_lane(contest, lane);
    uint32_t action = contest->tag == MIEN_ACTIONS ? contest->index : MIEN_NONE;
    mien_list targets;
    mien_list_candidates(contest->worker, slot, contest->behaviour, action, 0, &targets);
    if (targets.count == 0) {
        note_behaviour(contest, contest->world->nobody);
        mien_note_obstacle(contest->recorder, "there is no target for it");
    }
    for (uint32_t i = 0; i < targets.count; i++) {
        if (contest->later.count == 0 && !contest->recorder) {
            enter_score(contest, lane, targets.items[i], score);
            continue;
        }
        contest->pairs[contest->pair_count] = mien_lane_of(contest->world, slot, targets.items[i]);
        contest->owners[contest->pair_count] = (uint8_t)lane;
        contest->scores.lanes[contest->pair_count++] = score;
        if (contest->pair_count == MIEN_LANES || contest->recorder) {
            score_pairs(contest);
        }
    }
}

void mien_try_behaviour(mien_contest *contest, mien_tag tag, uint32_t index,
                        uint32_t criteria_count)
{
    MIEN_ASSERT(contest->pair_count == 0);
    contest->tag = tag;
    contest->index = index;
    contest->behaviour = mien_behaviour_at(contest->world->view, tag, index);
    const mien_option *option = &contest->behaviour->option;
    contest->later.first = option->criteria.first;
    contest->later.count = criteria_count;
    if (contest->recorder) {
        /* A recorder wants all the criteria listed under each target. */
        try_targets(contest, 0, option->weight);
        return;
    }
    mien_span own = {option->criteria.first,
                     option->own_count < criteria_count ? option->own_count : criteria_count};
    contest->later.first += own.count;
    contest->later.count -= own.count;
    mien_row bounds;
    contest->frame->kernels->fill(bounds.lanes, option->weight, contest->lane_count);
    mien_score(contest->worker, contest->frame, own, bounds.lanes, NULL);
    for (uint32_t lane = 0; lane < contest->lane_count; lane++) {
        if (bounds.lanes[lane] > contest->thresholds.lanes[lane] &&
            (contest->contenders || !behaviour_obstacle(contest, lane))) {
            try_targets(contest, lane, bounds.lanes[lane]);
        }
    }
    if (contest->pair_count > 0) {
        score_pairs(contest);
    }
}

void mien_open_contest(mien_contest *contest, mien_worker *worker, const mien_frame *frame)
{
    MIEN_ASSERT(frame->own == &worker->self);
    contest->worker = worker;
    contest->world = worker->world;
    contest->frame = frame;
    contest->lane_count = frame->count;
    contest->intents = NULL;
    contest->recorder = NULL;
    contest->contenders = NULL;
    contest->pair_count = 0;
    /* The kernels read on to the end of a vector, so every lane needs some number. */
    contest->scores = *worker->ones;
}

/* Gives the lowest of them. */
static float fill_thresholds(mien_contest *contest)
{
    const mien_world *world = contest->world;
    float lowest = NEVER_DECIDES;
    for (uint32_t lane = 0; lane < contest->lane_count; lane++) {
        uint32_t slot = slot_in_lane(contest, lane);
        const mien_slot *record = &world->slots[slot];
        int decides = record->sort == MIEN_SORT_CHARACTER && !(record->control & MIEN_CONTROLLED);
        float threshold = decides ? mien_threshold_of(world, slot) : NEVER_DECIDES;
        contest->thresholds.lanes[lane] = threshold;
        lowest = threshold < lowest ? threshold : lowest;
    }
    return lowest;
}

void mien_decide(mien_worker *worker, const mien_frame *frame, mien_intent *intents,
                 mien_recorder *recorder)
{
    static const mien_tag tags[] = {MIEN_ACTIONS, MIEN_GOALS, MIEN_ROUTINES};
    MIEN_ASSERT(!recorder || frame->count == 1);
    mien_contest contest;
    mien_open_contest(&contest, worker, frame);
    contest.intents = intents;
    contest.recorder = recorder;
    float lowest = fill_thresholds(&contest);
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        for (uint32_t index = 0; index < mien_count(worker->view, tags[i]); index++) {
            const mien_option *option = &mien_behaviour_at(worker->view, tags[i], index)->option;
            if (recorder || option->weight > lowest) {
                mien_try_behaviour(&contest, tags[i], index, option->criteria.count);
            }
        }
    }
}
