/* The scorer, and the recorder that explains it. */
#include "score.h"

#include "vm.h"

#include <string.h>

/* ---- Recording ------------------------------------------------------------------------------ */

void mien_open_recorder(mien_recorder *recorder, mien_reason *reasons, uint32_t capacity)
{
    memset(recorder, 0, sizeof *recorder);
    recorder->reasons = reasons;
    recorder->capacity = reasons ? capacity : 0;
}

mien_reason *mien_note_line(mien_recorder *recorder, uint32_t kind, const char *text, float input,
                            float output)
{
    mien_reason *line = recorder->count < recorder->capacity ? &recorder->reasons[recorder->count]
                                                             : &recorder->overflow;
    recorder->count++;
    *line = recorder->heading;
    line->kind = kind;
    line->text = text;
    line->input = input;
    line->output = output;
    return line;
}

MIEN_OUT_OF_LINE void mien_note_heading(mien_recorder *recorder, const mien_view *view,
                                        const mien_option *option, uint32_t kind, uint32_t index,
                                        mien_entity target)
{
    if (recorder) {
        recorder->heading.option = option->label.id;
        recorder->heading.index = index;
        recorder->heading.target = target;
        recorder->heading_at = recorder->count;
        mien_note_line(recorder, kind, mien_string_at(view, option->label.text), option->weight, 0);
    }
}

void mien_note_score(mien_recorder *recorder, float score)
{
    if (recorder && recorder->heading_at < recorder->capacity) {
        recorder->reasons[recorder->heading_at].output = score;
    }
}

void mien_note_obstacle(mien_recorder *recorder, const char *obstacle)
{
    if (recorder) {
        mien_note_line(recorder, MIEN_REASON_OBSTACLE, obstacle, 0, 0);
        mien_note_score(recorder, MIEN_RULED_OUT);
    }
}

void mien_note_step(mien_recorder *recorder, const mien_view *view, uint32_t action,
                    mien_entity target, float cost, uint32_t repeats)
{
    if (recorder) {
        const mien_label *label = mien_label_at(view, MIEN_ACTIONS, action);
        mien_reason *line = mien_note_line(recorder, MIEN_REASON_STEP,
                                           mien_string_at(view, label->text), cost, (float)repeats);
        line->option = label->id;
        line->index = action;
        line->target = target;
    }
}

/* The line names the action that has the requirement, or else the goal of the latest heading. */
void mien_note_unmet(mien_recorder *recorder, const mien_view *view, uint32_t criterion)
{
    if (!recorder || criterion == MIEN_NONE) {
        return;
    }
    const char *text = mien_string_at(view, mien_criterion_at(view, criterion)->text);
    mien_reason *line = mien_note_line(recorder, MIEN_REASON_UNMET, text, 0, 0);
    for (uint32_t i = 0; i < mien_count(view, MIEN_ACTIONS); i++) {
        const mien_option *option = &mien_action_at(view, i)->behaviour.option;
        if (criterion - option->criteria.first < option->criteria.count) {
            line->option = option->label.id;
            line->index = i;
        }
    }
}

static void note_criterion(const mien_frame *frame, const mien_criterion *criterion,
                           const float *input, mien_recorder *recorder)
{
    mien_worker *worker = frame->worker;
    uint32_t kind = MIEN_REASON_REQUIREMENT;
    const float *output = input;
    if (criterion->curve != MIEN_NONE) {
        kind = MIEN_REASON_CONSIDERATION;
        output = worker->spare->lanes;
        mien_apply_curve(worker->view, frame, criterion->curve, input, worker->ones->lanes,
                         worker->spare->lanes);
    }
    mien_note_line(recorder, kind, mien_string_at(worker->view, criterion->text), *input, *output);
}

/* If a criterion's program is a policy's output, this lists the policy's inputs. */
static void note_inputs(const mien_frame *frame, uint32_t program, mien_recorder *recorder)
{
    const mien_view *view = frame->worker->view;
    const mien_instruction *step =
        mien_instruction_at(view, mien_program_at(view, program)->code.first);
    if (step->opcode != MIEN_OP_POLICY) {
        return;
    }
    mien_span inputs = mien_policy_at(view, step->operand / MIEN_MAX_OUTPUTS)->inputs;
    for (uint32_t i = inputs.first; i < mien_span_end(inputs); i++) {
        const mien_input *input = mien_input_at(view, i);
        mien_note_line(recorder, MIEN_REASON_INPUT, mien_string_at(view, input->text),
                       *mien_run(frame, input->program), 0);
    }
}

/* ---- Scoring -------------------------------------------------------------------------------- */

/* Sets `scores` to weight * product * each curve, and enters that in the ranking as `option`. */
static void score_row(const mien_frame *frame, mien_span criteria, const float *product,
                      float weight, uint32_t option, float *scores, mien_recorder *recorder)
{
    mien_worker *worker = frame->worker;
    const mien_view *view = worker->view;
    const mien_kernels *kernels = frame->kernels;
    const float *allowed = worker->ones->lanes;
    mien_frame narrowed = *frame;
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        const mien_criterion *criterion = mien_criterion_at(view, i);
        const float *input = mien_run(&narrowed, criterion->program);
        if (criterion->curve == MIEN_NONE) {
            const float *both[2] = {allowed, input};
            kernels->operate(worker->allowed->lanes, MIEN_OP_MIN, both, frame->count);
            allowed = worker->allowed->lanes;
            /* Later queries can skip the lanes that are ruled out, unless they are to be
             * explained. */
            narrowed.needed = recorder ? NULL : allowed;
        } else {
            mien_apply_curve(view, frame, criterion->curve, input, product, scores);
            product = scores;
        }
        if (recorder) {
            note_criterion(frame, criterion, input, recorder);
            note_inputs(frame, criterion->program, recorder);
        }
    }
    kernels->rank(scores, product, allowed, weight, option, worker->ranking, frame->count);
    mien_note_score(recorder, scores[0]);
}

void mien_score(const mien_frame *frame, mien_span criteria, float *scores, mien_recorder *recorder)
{
    score_row(frame, criteria, scores, 1, 0, scores, recorder);
}

MIEN_OUT_OF_LINE float mien_score_one(const mien_frame *frame, mien_span criteria, float weight)
{
    mien_worker *worker = frame->worker;
    MIEN_ASSERT(frame->count == 1);
    score_row(frame, criteria, worker->ones->lanes, weight, 0, worker->scores->lanes, NULL);
    return *worker->scores->lanes;
}

void mien_consider(const mien_frame *frame, mien_span criteria, uint32_t flags, float weight,
                   float *scores)
{
    mien_worker *worker = frame->worker;
    frame->kernels->fill(scores, weight, frame->count);
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        const mien_criterion *criterion = mien_criterion_at(worker->view, i);
        if (criterion->curve != MIEN_NONE && (criterion->flags & flags) == flags) {
            mien_apply_curve(worker->view, frame, criterion->curve,
                             mien_run(frame, criterion->program), scores, scores);
        }
    }
}

float mien_appeal(mien_group *group, uint32_t self, uint32_t target, mien_span criteria,
                  uint32_t flags)
{
    float *scores = group->worker->scores->lanes;
    mien_frame frame;
    mien_open_pair(&frame, group, self, target);
    mien_consider(&frame, criteria, flags, 1, scores);
    return *scores;
}

void mien_score_options(const mien_frame *frame, mien_span options, mien_recorder *recorder)
{
    mien_worker *worker = frame->worker;
    MIEN_ASSERT(options.count <= mien_summary_of(worker->view)->most_options);
    frame->kernels->fill(worker->ranking->score.lanes, MIEN_RULED_OUT, frame->count);
    frame->kernels->fill(worker->ranking->option.lanes, 0, frame->count);
    mien_entity target = frame->lanes ? worker->world->handles[frame->lanes->target.slot] : 0;
    for (uint32_t i = 0; i < options.count; i++) {
        const mien_option *option = mien_option_at(worker->view, options.first + i);
        mien_note_heading(recorder, worker->view, option, MIEN_REASON_OPTION, i, target);
        score_row(frame, option->criteria, worker->ones->lanes, option->weight, i,
                  worker->scores[i].lanes, recorder);
    }
}

uint64_t mien_lanes_allowed(const mien_frame *frame, mien_span criteria, uint32_t flags)
{
    MIEN_ASSERT(frame->count > 0 && frame->count <= MIEN_LANES);
    uint64_t allowed = UINT64_MAX >> (MIEN_LANES - frame->count);
    for (uint32_t i = criteria.first; allowed && i < mien_span_end(criteria); i++) {
        const mien_criterion *criterion = mien_criterion_at(frame->worker->view, i);
        if (criterion->curve == MIEN_NONE && (criterion->flags & flags) == flags) {
            allowed &= mien_lanes_where(frame, criterion->program);
        }
    }
    return allowed;
}
