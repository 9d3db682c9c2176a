/* Scores every behaviour against its targets, and keeps the best in each lane.
 *
 * No curve exceeds 1, so a score can only fall as criteria are applied. The criteria that do not
 * read the target therefore go first, across the whole group, and give a bound. Most lanes are
 * busy, and look for targets only if the behaviour could still interrupt. */
#include "decide.h"

#include "candidates.h"
#include "commitment.h"
#include "plan.h"
#include "targets.h"

#include <string.h>

#define ABOVE_ANY_SCORE 2.0f
#define JUST_UNDER_ONE 0.99999994f

/* An explanation lists this many of the nearest targets that will not do. */
enum { REJECTS_SHOWN = 8 };

/* One character's part in a contest. */
typedef struct contestant {
    float floor; /* no score up to this is of any interest */
    float lead;  /* the score to beat, apart from commitment */
    /* The running behaviour, and the same again if it must be looked at whatever it scores. */
    const mien_behaviour *running;
    const mien_behaviour *watched;
    const mien_behaviour *leading; /* that of the intent's move */
    const mien_mind *mind;
    mien_intent *intent;
    uint8_t *noted;  /* receives a baseline for every behaviour; or null */
    uint8_t *leader; /* the leading behaviour's, among those; or null */
    uint32_t slot;
    float commitment;
    uint8_t lane;
    uint8_t is_held;     /* a move must overcome that commitment */
    uint8_t is_rescored; /* the contest has what its running action scores now */
    uint8_t leaders_best;
} contestant;

/* One decision in progress, for all the lanes of the worker's `self`. */
typedef struct decision_contest {
    mien_thinker thinker;
    const mien_world *world;
    mien_frame frame;

    /* The behaviour that is being scored. */
    const mien_behaviour *behaviour;
    mien_tag tag;
    uint32_t index;
    uint32_t action; /* the same for an action, or else MIEN_NONE */
    uint32_t place;  /* among the baselines */

    int has_interruption;
    contestant contestants[MIEN_LANES];
    float running_scores[MIEN_LANES];
} decision_contest;

/* ---- Commitment ----------------------------------------------------------------------------- */

/* What the behaviour must score to be better than the running action. Until the lane has been
 * rescored, this is only the least that it could be. */
static float better_threshold(const decision_contest *contest, const contestant *who)
{
    if (!who->is_rescored) {
        return who->commitment;
    }
    float over = mien_threshold_over(contest->running_scores[who->lane], who->commitment);
    /* A score of 1 leaves no room at all, and must still give way to something else that is 1. */
    return over >= 1 && who->commitment < 1 && who->running != contest->behaviour ? JUST_UNDER_ONE
                                                                                  : over;
}

/* What a behaviour with this baseline must score to be new. */
static float new_threshold(const contestant *who, uint8_t baseline)
{
    float risen = mien_risen_from(baseline);
    float beaten = who->mind->move.score + who->commitment;
    /* Nothing up to the commitment itself could beat even a score of zero. */
    risen = risen > who->commitment ? risen : who->commitment;
    return beaten < risen ? beaten : risen;
}

MIEN_OUT_OF_LINE static uint8_t baseline_of(const decision_contest *contest, const contestant *who)
{
    return mien_baselines_of(contest->world, who->slot)[contest->place];
}

/* What the behaviour must score to interrupt. It is exact only if the lane has been rescored. A
 * running routine competes only to turn its step, and has its own test for that. */
static float hold_threshold(const decision_contest *contest, const contestant *who)
{
    if (!who->is_held || (contest->tag == MIEN_ROUTINES && who->watched == contest->behaviour)) {
        return 0;
    }
    float better = better_threshold(contest, who);
    float risen = new_threshold(who, baseline_of(contest, who));
    return better > risen ? better : risen;
}

static void note_commitment(const decision_contest *contest, const contestant *who, float threshold)
{
    const char *text = "the running action was forced, or has a commitment of 1";
    if (who->commitment < 1) {
        text = threshold == better_threshold(contest, who)
                   ? "it does not beat the running action by that action's commitment"
                   : "it has not risen enough since the running action was chosen";
    }
    mien_note_line(contest->thinker.recorder, MIEN_REASON_COMMITMENT, text,
                   contest->running_scores[0], threshold < 1 ? threshold : 1);
}

/* ---- One target ----------------------------------------------------------------------------- */

/* Fills in all of the move but its score, and says what rules the behaviour out before its target
 * or its steps are looked at. The action of a goal or a routine is left to be found. */
MIEN_OUT_OF_LINE static const char *
open_move(const decision_contest *contest, const contestant *who, mien_entity aim, mien_move *move)
{
    move->action = contest->action;
    move->target = aim;
    move->behaviour = contest->index;
    move->behaviour_tag = (uint16_t)contest->tag;
    move->step = 0;
    const char *obstacle = mien_switch_obstacle(contest->world, who->slot, move, aim);
    return obstacle || contest->tag != MIEN_ACTIONS
               ? obstacle
               : mien_own_obstacle(contest->world, who->slot, contest->index);
}

/* Fills in the action that the behaviour calls for, or says why there is none. */
static const char *find_move(decision_contest *contest, const contestant *who, uint32_t target,
                             mien_move *move)
{
    const mien_world *world = contest->world;
    const char *obstacle = open_move(contest, who, world->handles[target], move);
    if (obstacle || contest->tag == MIEN_ACTIONS) {
        return obstacle ? obstacle : mien_pair_obstacle(world, who->slot, contest->index, target);
    }
    contest->thinker.lane = who->lane;
    obstacle = contest->tag == MIEN_GOALS
                   ? mien_plan(&contest->thinker, target, move)
                   : mien_next_step(&contest->thinker, who->running == contest->behaviour, move);
    return obstacle ? obstacle
                    : mien_switch_obstacle(world, who->slot, move, world->handles[target]);
}

/* Takes the behaviour's final score for one target. False if it was found to be obstructed.
 * Planning is costly, so a goal is not planned for just to get its baseline. */
static int enter_score(decision_contest *contest, contestant *who, uint32_t target, float score)
{
    mien_recorder *recorder = contest->thinker.recorder;
    float threshold = hold_threshold(contest, who);
    int leads = score > who->lead && score > threshold;
    if (!leads && !(recorder && score > 0) && !(contest->tag == MIEN_ROUTINES && who->noted)) {
        return 1;
    }
    mien_move move;
    move.score = score;
    const char *obstacle = find_move(contest, who, target, &move);
    if (obstacle) {
        mien_note_obstacle(recorder, obstacle);
    } else if (leads) {
        who->intent->move = move;
        who->leading = contest->behaviour;
        contest->has_interruption |= who->is_held;
        who->intent->aim = contest->world->handles[target];
        who->lead = score;
    } else if (recorder && score <= threshold) {
        note_commitment(contest, who, threshold);
    }
    return !obstacle;
}

/* ---- One behaviour -------------------------------------------------------------------------- */

static uint64_t keep_unmet(void *user, const mien_frame *pairs)
{
    const decision_contest *contest = (const decision_contest *)user;
    return ~mien_lanes_allowed(pairs, mien_goal_at(pairs->worker->view, contest->index)->wants, 0);
}

static void find_targets_for(decision_contest *contest, const contestant *who, float bound,
                             uint32_t flags, mien_targets *targets)
{
    const mien_behaviour *behaviour = contest->behaviour;
    mien_target_query query;
    mien_open_query(&query, who->slot, behaviour, contest->action);
    query.criteria = mien_targeted_criteria(&behaviour->option);
    query.score = bound > 0 ? bound : 0;
    query.lane = who->lane;
    query.flags = flags;
    query.most = flags & MIEN_FIND_REJECTED ? REJECTS_SHOWN : 0;
    query.filter = contest->tag == MIEN_GOALS ? keep_unmet : NULL;
    query.user = contest;
    mien_find_targets(contest->thinker.worker, &query, targets);
}

static void note_baseline(const decision_contest *contest, const contestant *who, float score)
{
    who->noted[contest->place] = mien_pack_baseline(score);
}

/* The leader's baseline is its next best target. The one that it displaces gets its best back. */
static void note_leader(const decision_contest *contest, contestant *who, float runner_up)
{
    if (who->leader) {
        *who->leader = who->leaders_best;
    }
    who->leader = &who->noted[contest->place];
    who->leaders_best = *who->leader;
    note_baseline(contest, who, runner_up);
}

/* The behaviour's baseline is the best target that it is not running with, and will not be. */
static void try_targets(decision_contest *contest, contestant *who, float bound)
{
    mien_intent *intent = who->intent;
    int is_running = who->running == contest->behaviour;
    int is_routine = contest->tag == MIEN_ROUTINES;
    contest->thinker.worker->was_cut_short = 0;
    contest->thinker.rival_score = 0;
    mien_targets targets;
    find_targets_for(contest, who, bound, contest->tag == MIEN_GOALS ? 0 : MIEN_FIND_BEST_THREE,
                     &targets);
    float best = 0;
    float runner_up = 0;
    for (const mien_target *at = targets.items; at < targets.items + targets.count; at++) {
        mien_entity aim = contest->world->handles[at->slot];
        /* An action's cooldown does not lower its baseline: that it ends makes nothing urgent. */
        if ((is_running && !is_routine && aim == who->mind->aim) ||
            (!enter_score(contest, who, at->slot, at->score) && contest->tag != MIEN_ACTIONS)) {
            continue;
        }
        best = at->score > best ? at->score : best;
        if (who->leading != contest->behaviour || aim != intent->aim) {
            runner_up = at->score;
            break;
        }
    }
    int leads = who->leading == contest->behaviour;
    if (contest->thinker.worker->was_cut_short && (leads || bound > who->lead)) {
        intent->cut_short = contest->behaviour->option.label.id;
    }
    runner_up = is_routine ? contest->thinker.rival_score : runner_up;
    if (who->noted) {
        note_baseline(contest, who, is_routine && is_running ? runner_up : best);
        if (leads) {
            note_leader(contest, who, runner_up);
        }
    }
}

static void record_heading(const decision_contest *contest, uint32_t target)
{
    uint32_t kind = contest->tag == MIEN_ACTIONS ? MIEN_REASON_ACTION
                    : contest->tag == MIEN_GOALS ? MIEN_REASON_GOAL
                                                 : MIEN_REASON_ROUTINE;
    mien_note_heading(contest->thinker.recorder, contest->world->view, &contest->behaviour->option,
                      kind, contest->index, contest->world->handles[target]);
}

/* Lists all the criteria under each target: those that will do, and then a few that will not. */
static void record_behaviour(decision_contest *contest, float bound)
{
    mien_worker *worker = contest->thinker.worker;
    mien_recorder *recorder = contest->thinker.recorder;
    contestant *who = contest->contestants;
    const mien_option *option = &contest->behaviour->option;
    uint32_t lines_before = recorder->count;
    mien_targets targets;
    find_targets_for(contest, who, bound, MIEN_FIND_TOTAL, &targets);
    uint32_t unseen = targets.total;
    /* An action that is only ever a step scores nothing, but it still has targets that would do. */
    int is_step = !(option->weight > 0);
    for (uint32_t flags = 0; flags <= MIEN_FIND_REJECTED; flags += MIEN_FIND_REJECTED) {
        find_targets_for(contest, who, is_step ? 1 : bound,
                         is_step ? flags | MIEN_FIND_BEST_THREE : flags, &targets);
        unseen -= flags || is_step ? 0 : targets.total;
        for (const mien_target *at = targets.items; at < targets.items + targets.count; at++) {
            mien_frame frame;
            mien_open_pair(&frame, &worker->pair, who->slot, at->slot);
            mien_row score;
            frame.kernels->fill(score.lanes, option->weight, 1);
            record_heading(contest, at->slot);
            mien_score(&frame, option->criteria, score.lanes, recorder);
            enter_score(contest, who, at->slot, score.lanes[0]);
            if (unseen > 0) {
                mien_note_line(recorder, MIEN_REASON_UNSEEN,
                               "other targets would do, but were not looked at",
                               (float)targets.total, (float)unseen);
                unseen = 0;
            }
        }
    }
    if (recorder->count == lines_before) {
        record_heading(contest, contest->world->nobody);
        mien_note_obstacle(recorder, "there is no target for it");
    }
}

static int could_lead(const decision_contest *contest, const contestant *who, float bound)
{
    mien_move move;
    /* No entity has the handle MIEN_NONE, so it stands for any other target. */
    mien_entity aim = contest->behaviour->sort == MIEN_SORT_NOBODY ? 0 : MIEN_NONE;
    return bound > who->lead && bound > hold_threshold(contest, who) &&
           !open_move(contest, who, aim, &move);
}

/* A baseline of zero cannot be lowered. */
MIEN_OUT_OF_LINE static int needs_baseline(const decision_contest *contest, const contestant *who)
{
    return who->noted && (!who->is_held || baseline_of(contest, who) > 0);
}

/* Gives a bit for each lane that has a use for the behaviour's score. It also has committing look
 * at each approach whose own behaviour now scores zero. */
static uint64_t find_hopeful(const decision_contest *contest, const float *bounds)
{
    uint64_t hopeful = 0;
    for (uint32_t lane = 0; lane < contest->frame.count; lane++) {
        const contestant *who = &contest->contestants[lane];
        float bound = bounds[lane];
        if (bound <= who->floor && who->watched != contest->behaviour) {
            continue;
        }
        if (bound == 0 && who->mind->stage == MIEN_START) {
            who->intent->commit_flags |= MIEN_TO_REVIEW;
        }
        if (bound > 0 && (needs_baseline(contest, who) || could_lead(contest, who, bound))) {
            hopeful |= UINT64_C(1) << lane;
        }
    }
    return hopeful;
}

static void try_behaviour(decision_contest *contest)
{
    mien_worker *worker = contest->thinker.worker;
    const mien_option *option = &contest->behaviour->option;
    mien_row bounds;
    contest->frame.kernels->fill(bounds.lanes, option->weight, contest->frame.count);
    mien_score(&contest->frame, mien_own_criteria(option), bounds.lanes, NULL);
    uint64_t hopeful = contest->thinker.recorder ? 1 : find_hopeful(contest, bounds.lanes);
    /* Most goals are met, and one that has no target is tested for the whole group at once. */
    if (hopeful && contest->tag == MIEN_GOALS && contest->behaviour->sort == MIEN_SORT_NOBODY &&
        !contest->thinker.recorder) {
        hopeful &= keep_unmet(contest, &contest->frame);
    }
    if (MIEN_SHORTCUTS && !hopeful) {
        return;
    }
    uint64_t stale = 0;
    contestant *who = contest->contestants;
    const contestant *end = who + contest->frame.count;
    for (uint64_t left = hopeful; left && who < end; left >>= 1, who++) {
        if (left & 1 && who->is_held && !who->is_rescored &&
            (bounds.lanes[who->lane] > who->commitment || contest->thinker.recorder)) {
            stale |= UINT64_C(1) << who->lane;
            who->is_rescored = 1;
        }
    }
    mien_rescore_running(worker, stale, contest->running_scores);
    if (contest->thinker.recorder) {
        record_behaviour(contest, bounds.lanes[0]);
        return;
    }
    for (who = contest->contestants; hopeful && who < end; hopeful >>= 1, who++) {
        if (!(hopeful & 1)) {
            continue;
        }
        /* A search is made for a baseline only if that might be what holds the behaviour back.
         * Otherwise the bound stands in for the score. */
        float bound = bounds.lanes[who->lane];
        if ((needs_baseline(contest, who) && bound > better_threshold(contest, who)) ||
            could_lead(contest, who, bound)) {
            try_targets(contest, who, bound);
        } else if (who->noted) {
            note_baseline(contest, who, bound);
        }
    }
}

/* ---- The contest ---------------------------------------------------------------------------- */

static void run_contest(decision_contest *contest)
{
    static const mien_tag tags[] = {MIEN_ACTIONS, MIEN_GOALS, MIEN_ROUTINES};
    const mien_view *view = contest->world->view;
    contest->place = 0;
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        contest->tag = tags[i];
        for (contest->index = 0; contest->index < mien_count(view, tags[i]); contest->index++) {
            contest->behaviour = mien_behaviour_at(view, tags[i], contest->index);
            contest->action = tags[i] == MIEN_ACTIONS ? contest->index : MIEN_NONE;
            if (contest->thinker.recorder || contest->behaviour->option.weight > 0) {
                try_behaviour(contest);
            }
            contest->place++;
        }
    }
}

/* Has every behaviour's score noted for the lane, if the caller wants baselines at all. */
static void note_baselines(const decision_contest *contest, contestant *who, uint8_t *baselines)
{
    size_t width = contest->world->behaviour_count;
    who->floor = 0;
    who->leader = NULL;
    if (baselines) {
        who->noted = (uint8_t *)memset(baselines + who->lane * width, 0, width);
    }
}

/* Frees a lane of its commitment, and takes it out of the running. */
MIEN_OUT_OF_LINE static void withdraw(contestant *who)
{
    who->floor = who->lead = ABOVE_ANY_SCORE;
    who->is_held = who->is_rescored = 0;
    who->commitment = 0;
    who->noted = NULL;
    who->watched = NULL;
}

static void hold_to_action(decision_contest *contest, contestant *who, uint8_t *baselines)
{
    const mien_move *move = &who->mind->move;
    if (move->behaviour_tag != 0) {
        who->running =
            mien_behaviour_at(contest->world->view, (mien_tag)move->behaviour_tag, move->behaviour);
    }
    who->is_held = 1;
    who->commitment = mien_commitment_of(contest->world, who->slot);
    int may_turn = move->behaviour_tag == MIEN_ROUTINES && move->target;
    /* If its score cannot change, and whatever beats it is new, that is all there is to know. */
    if (who->commitment >= 1 || !who->running ||
        (who->running->option.criteria.count == 0 && !may_turn && !who->mind->is_partner &&
         2 * move->score + who->commitment <= 1)) {
        contest->running_scores[who->lane] = move->score;
        who->is_rescored = 1;
        who->floor = mien_threshold_over(move->score, who->commitment);
        return;
    }
    who->floor = new_threshold(who, 0);
    who->watched = may_turn || who->mind->stage == MIEN_START ? who->running : NULL;
    if (mien_is_review_due(contest->world, who->mind)) {
        note_baselines(contest, who, baselines);
        who->intent->commit_flags |= MIEN_TO_LOWER;
    }
}

/* Gives whether any lane takes part. */
static int open_contest(decision_contest *contest, mien_worker *worker, mien_intent *intents,
                        uint32_t count, uint8_t *baselines)
{
    const mien_world *world = contest->world = worker->world;
    MIEN_ASSERT(count == worker->self.count);
    mien_open_group(&contest->frame, &worker->self);
    contest->frame.count = count;
    contest->thinker.worker = worker;
    contest->thinker.recorder = NULL;
    contest->has_interruption = 0;
    int has_any = 0;
    for (uint32_t lane = 0; lane < count; lane++) {
        contestant *who = &contest->contestants[lane];
        uint32_t slot = who->slot = worker->self.slots[lane];
        who->intent = &intents[lane];
        who->intent->move.action = MIEN_NONE;
        who->intent->move.behaviour_tag = 0;
        who->intent->aim = 0;
        who->intent->cut_short = 0;
        who->lane = (uint8_t)lane;
        who->mind = &world->minds[slot];
        who->running = who->leading = NULL;
        withdraw(who);
        if (world->slots[slot].sort != MIEN_SORT_CHARACTER ||
            world->slots[slot].control & MIEN_CONTROLLED) {
            continue;
        }
        who->lead = 0;
        if (who->mind->stage == 0) {
            note_baselines(contest, who, baselines);
        } else {
            hold_to_action(contest, who, baselines);
        }
        has_any |= who->floor < 1;
    }
    return has_any;
}

/* A lane that found an interruption goes round again, free of its commitment. That gives it its
 * baselines, and starts at once whatever would only interrupt the new action on the next beat. */
void mien_decide(mien_worker *worker, mien_intent *intents, uint8_t *baselines,
                 mien_recorder *recorder)
{
    MIEN_ASSERT(!recorder || worker->self.count == 1);
    decision_contest contest;
    if (!open_contest(&contest, worker, intents, worker->self.count, baselines) && !recorder) {
        return;
    }
    contest.thinker.recorder = recorder;
    run_contest(&contest);
    if (!contest.has_interruption) {
        return;
    }
    for (uint32_t lane = 0; lane < contest.frame.count; lane++) {
        contestant *who = &contest.contestants[lane];
        const mien_move *move = &who->intent->move;
        int interrupts = who->is_held && move->action != MIEN_NONE;
        withdraw(who);
        if (interrupts) {
            who->lead = move->score + mien_action_at(worker->view, move->action)->commitment;
            note_baselines(&contest, who, baselines);
        }
    }
    contest.thinker.recorder = NULL;
    run_contest(&contest);
}

void mien_find_baselines(mien_world *world, uint32_t slot)
{
    mien_bind_next(world->worker, &world->handles[slot], 1);
    mien_intent intent;
    intent.commit_flags = 0;
    decision_contest contest;
    open_contest(&contest, world->worker, &intent, 1, NULL);
    contestant *who = contest.contestants;
    withdraw(who);
    note_baselines(&contest, who, mien_baselines_of(world, slot));
    run_contest(&contest);
}
