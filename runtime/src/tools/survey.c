/* Tells training what a policy chose among, and what it knew. The scorer finds the targets and
 * applies the criteria, exactly as when it decides. */
#include "eval/policy.h"
#include "eval/score.h"
#include "mind/schedule.h"
#include "mind/targets.h"
#include "mind/think.h"
#include "tools.h"

/* A policy's own factor is the last criterion of each action that it scores. */
static uint32_t criteria_before_policy(const mien_behaviour *behaviour)
{
    return behaviour->option.criteria.count - 1;
}

/* ---- Twins ---------------------------------------------------------------------------------- */

static int are_scored_alike(const mien_view *view, const mien_behaviour *a, const mien_behaviour *b)
{
    int is_alike = a->sort == b->sort && a->among == b->among && a->role == b->role &&
                   a->range == b->range && a->option.weight == b->option.weight &&
                   a->option.criteria.count == b->option.criteria.count;
    for (uint32_t i = 0; is_alike && i < criteria_before_policy(a); i++) {
        const mien_criterion *first = mien_criterion_at(view, a->option.criteria.first + i);
        const mien_criterion *second = mien_criterion_at(view, b->option.criteria.first + i);
        is_alike = first->program == second->program && first->curve == second->curve;
    }
    return is_alike;
}

static int are_twins(const mien_view *view, uint32_t one, uint32_t other)
{
    if (one == MIEN_NONE || other == MIEN_NONE ||
        !are_scored_alike(view, mien_behaviour_at(view, MIEN_ACTIONS, one),
                          mien_behaviour_at(view, MIEN_ACTIONS, other))) {
        return 0;
    }
    for (uint32_t thing = 0; thing < mien_count(view, MIEN_CHARACTERS); thing++) {
        if (mien_offers(view, thing, one) != mien_offers(view, thing, other)) {
            return 0;
        }
    }
    return 1;
}

void mien_find_twins(const mien_world *world, mien_policy_actions *actions)
{
    actions->twins = 0;
    for (uint32_t i = 1; i < actions->count; i++) {
        int is_twin = are_twins(world->view, actions->actions[i - 1], actions->actions[i]);
        actions->twins |= (uint32_t)is_twin << i;
    }
}

/* ---- Alternatives --------------------------------------------------------------------------- */

static void begin_survey(mien_survey *survey, mien_entity entity)
{
    survey->entity = entity;
    survey->picked = MIEN_NONE;
    survey->alternative_count = 0;
    survey->row_count = 0;
}

static void add_alternative(mien_survey *survey, uint32_t output, mien_entity target, int is_picked)
{
    MIEN_ASSERT(survey->alternative_count < MIEN_MAX_ALTERNATIVES);
    uint32_t row = 0;
    while (row < survey->row_count && survey->targets[row] != target) {
        row++;
    }
    if (row == survey->row_count) {
        survey->targets[survey->row_count++] = target;
    }
    if (is_picked) {
        survey->picked = survey->alternative_count;
    }
    mien_alternative alternative = {(uint16_t)row, (uint16_t)output};
    survey->alternatives[survey->alternative_count++] = alternative;
}

/* Obstacles are left to the caller, since twins do not share them. */
static void find_contenders(mien_worker *worker, uint32_t slot, uint32_t action,
                            mien_targets *targets)
{
    const mien_behaviour *behaviour = mien_behaviour_at(worker->view, MIEN_ACTIONS, action);
    const mien_option *option = &behaviour->option;
    uint32_t count = criteria_before_policy(behaviour);
    mien_span own = {option->criteria.first, option->own_count < count ? option->own_count : count};
    mien_frame frame;
    mien_open_group(&frame, &worker->self);
    mien_target_query query = mien_query_for(slot, behaviour, action);
    query.score = mien_score_one(&frame, own, option->weight);
    query.criteria.first = mien_span_end(own);
    query.criteria.count = count - own.count;
    query.lane = 0;
    query.flags = MIEN_FIND_OBSTRUCTED;
    targets->count = 0;
    if (query.score > 0) {
        mien_find_targets(worker, &query, targets);
    }
}

int mien_survey_actions(mien_world *world, mien_entity entity, const mien_policy_actions *actions,
                        mien_survey *survey)
{
    uint32_t slot = mien_slot_of(world, entity);
    const mien_intent *intent = mien_pending_intent(world, mien_thinker_place(world, slot));
    if (!intent || intent->move.behaviour_tag != MIEN_ACTIONS) {
        return 0;
    }
    mien_worker *worker = world->worker;
    mien_bind_next(worker, &entity, 1);
    mien_targets targets;
    targets.count = 0;
    begin_survey(survey, entity);
    for (uint32_t output = 0; output < actions->count; output++) {
        uint32_t action = actions->actions[output];
        if (action == MIEN_NONE) {
            continue;
        }
        if (!(actions->twins >> output & 1)) {
            find_contenders(worker, slot, action, &targets);
        }
        for (uint32_t i = 0; i < targets.count; i++) {
            mien_entity target = world->handles[targets.items[i].slot];
            if (!mien_obstacle(world, slot, action, targets.items[i].slot)) {
                add_alternative(survey, output, target,
                                action == intent->move.action && target == intent->move.target);
            }
        }
    }
    return survey->picked != MIEN_NONE;
}

int mien_survey_choice(mien_world *world, mien_entity entity, mien_id choice, mien_entity target,
                       mien_survey *survey)
{
    mien_decision answer;
    if (mien_choose(world, entity, choice, target, &answer) != MIEN_OK ||
        answer.how != MIEN_PICKED_BEST) {
        return 0;
    }
    const mien_choice *record =
        mien_choice_at(world->view, mien_find(world->view, MIEN_CHOICES, choice));
    begin_survey(survey, entity);
    for (uint32_t option = 0; option < record->options.count; option++) {
        if (world->worker->scores[option].lanes[0] > 0) {
            add_alternative(survey, option, target, option == answer.index);
        }
    }
    return survey->picked != MIEN_NONE;
}

/* ---- Inputs --------------------------------------------------------------------------------- */

/* The worker's `self` stays bound to the entity, so its traits are not worked out again. */
static void open_rows(mien_frame *frame, mien_worker *worker, const mien_lane *lanes,
                      uint32_t count)
{
    static const uint8_t all_the_first[MIEN_LANES] = {0};
    if (count == 1) {
        mien_open_group(frame, &worker->self);
        frame->lanes = lanes;
    } else {
        mien_open_frame(frame, &worker->pair, lanes, count);
        worker->pair.owners = all_the_first;
    }
}

void mien_survey_inputs(mien_world *world, const mien_survey *survey, uint32_t policy,
                        float *inputs)
{
    mien_worker *worker = world->worker;
    const mien_policy *record = mien_policy_at(world->view, policy);
    uint32_t slot = mien_slot_of(world, survey->entity);
    MIEN_ASSERT(worker->self.count == 1 && worker->self.slots[0] == slot);
    for (uint32_t done = 0; done < survey->row_count;) {
        mien_lane lanes[MIEN_LANES];
        uint32_t count = 0;
        for (; count < MIEN_LANES && done < survey->row_count; count++, done++) {
            mien_set_lane(world, &lanes[count], slot, mien_slot_of(world, survey->targets[done]));
        }
        mien_frame frame;
        open_rows(&frame, worker, lanes, count);
        mien_read_features(&frame, record);
        for (uint32_t lane = 0; lane < count; lane++) {
            for (uint32_t input = 0; input < record->inputs.count; input++) {
                *inputs++ = worker->features[input].lanes[lane];
            }
        }
    }
}
