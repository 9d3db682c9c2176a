#include "score.h"

#include "vm.h"

static void record(mien_recorder *recorder, uint32_t at, const mien_reason *reason)
{
    if (at < recorder->capacity) {
        recorder->reasons[at] = *reason;
    }
}

static void record_criterion(mien_world *world, const mien_criterion *criterion, float input,
                             mien_reason reason, mien_recorder *recorder)
{
    reason.text = mien_string_at(&world->view, criterion->text);
    reason.kind = MIEN_REASON_REQUIREMENT;
    reason.input = input;
    reason.output = input;
    if (criterion->curve != MIEN_NONE) {
        reason.kind = MIEN_REASON_CONSIDERATION;
        world->scalar.curve(&reason.output, world->scratch.ones.lanes, &input, &world->view,
                            mien_curve_at(&world->view, criterion->curve), 1);
    }
    record(recorder, recorder->count++, &reason);
}

static void score_option(mien_world *world, mien_group *group, const mien_option *option,
                         uint32_t index, mien_recorder *recorder)
{
    const mien_view *view = &world->view;
    const mien_kernels *kernels = group->kernels;
    mien_scratch *scratch = &world->scratch;
    float *score = scratch->scores[index].lanes;
    const float *product = scratch->ones.lanes;
    const float *allowed = scratch->ones.lanes;
    mien_reason reason = {option->label.id,
                          mien_string_at(view, option->label.text),
                          MIEN_REASON_OPTION,
                          option->weight,
                          0,
                          index};
    uint32_t heading = recorder ? recorder->count++ : 0;

    for (uint32_t i = option->criteria.first; i < mien_span_end(option->criteria); i++) {
        const mien_criterion *criterion = mien_criterion_at(view, i);
        const float *input = mien_run(world, group, criterion->program);
        if (criterion->curve == MIEN_NONE) {
            const float *both[2] = {allowed, input};
            kernels->operate(scratch->allowed.lanes, MIEN_OP_MIN, both, group->count);
            allowed = scratch->allowed.lanes;
        } else {
            kernels->curve(score, product, input, view, mien_curve_at(view, criterion->curve),
                           group->count);
            product = score;
        }
        if (recorder) {
            record_criterion(world, criterion, input[0], reason, recorder);
        }
    }
    kernels->rank(score, product, allowed, option->weight, index, &scratch->ranking, group->count);
    if (recorder) {
        reason.output = score[0];
        record(recorder, heading, &reason);
    }
}

void mien_score(mien_world *world, mien_group *group, mien_span options, mien_recorder *recorder)
{
    mien_ranking *ranking = &world->scratch.ranking;
    group->kernels->fill(ranking->score.lanes, MIEN_RULED_OUT, group->count);
    group->kernels->fill(ranking->option.lanes, 0, group->count);
    for (uint32_t i = 0; i < options.count; i++) {
        score_option(world, group, mien_option_at(&world->view, options.first + i), i, recorder);
    }
}
