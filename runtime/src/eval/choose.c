/* The calls by which the game asks a choice, or has it explained. */
#include "format/maths.h"
#include "lines.h"
#include "pick.h"
#include "score.h"
#include "world/arguments.h"
#include "world/recording.h"

#include <string.h>

static mien_status check_targets(const mien_world *world, const mien_batch *batch)
{
    const mien_entity *targets = batch->targets ? batch->targets : &batch->target;
    uint32_t count = batch->targets ? batch->count : 1;
    for (uint32_t i = 0; i < count; i++) {
        if (!mien_is_alive(world, targets[i])) {
            return targets[i] ? MIEN_NO_ENTITY : MIEN_NEEDS_TARGET;
        }
    }
    return MIEN_OK;
}

static mien_status check_batch(const mien_world *world, const mien_batch *batch, uint32_t *index)
{
    int has_arrays = batch->count == 0 || (batch->entities && batch->decisions);
    mien_status status =
        has_arrays && !batch->reserved ? mien_check_world(world) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    if (!mien_all_alive(world, batch->entities, batch->count)) {
        return MIEN_NO_ENTITY;
    }
    *index = mien_find(world->view, MIEN_CHOICES, batch->choice);
    if (*index == MIEN_NONE) {
        return MIEN_NOT_FOUND;
    }
    const mien_choice *choice = mien_choice_at(world->view, *index);
    if (batch->scores && batch->score_capacity < (uint64_t)batch->count * choice->options.count) {
        return MIEN_TOO_SMALL;
    }
    return choice->flags & MIEN_CHOICE_TARGETED ? check_targets(world, batch) : MIEN_OK;
}

static void copy_scores(const mien_world *world, uint32_t option_count, float *scores)
{
    for (uint32_t lane = 0; lane < world->worker->self.count; lane++) {
        for (uint32_t option = 0; option < option_count; option++) {
            *scores++ = world->worker->scores[option].lanes[lane];
        }
    }
}

static void score_group(mien_world *world, const mien_choice *choice, const mien_batch *batch,
                        uint32_t first, mien_recorder *recorder)
{
    mien_worker *worker = world->worker;
    mien_frame frame;
    mien_open_group(&frame, &worker->self);
    mien_lane lanes[MIEN_LANES];
    if (choice->flags & MIEN_CHOICE_TARGETED) {
        for (uint32_t i = 0; i < frame.count; i++) {
            mien_entity target = mien_target_in(choice, batch, first + i);
            mien_set_lane(world, &lanes[i], worker->self.slots[i], mien_slot_of(world, target));
        }
        frame.lanes = lanes;
    }
    if (choice->flags & MIEN_CHOICE_OF_LINES) {
        mien_score_lines(&frame, choice, recorder);
    } else {
        mien_score_options(&frame, choice->options, recorder);
    }
}

static void record_batch(const mien_world *world, const mien_batch *batch)
{
    size_t size = batch->count * sizeof *batch->entities;
    mien_record_call(world, MIEN_RECORDED_CHOOSE, batch->choice, batch->target);
    mien_record_array(world, batch->entities, size);
    mien_record_array(world, batch->targets, batch->targets ? size : 0);
}

/* With a recorder this is only an explanation, so the answers are not remembered. */
static mien_status answer_batch(mien_world *world, const mien_batch *batch, mien_recorder *recorder,
                                int is_games_call)
{
    uint32_t index = 0;
    mien_status status = check_batch(world, batch, &index);
    if (status != MIEN_OK) {
        return status;
    }
    const mien_choice *choice = mien_choice_at(world->view, index);
    if (is_games_call) {
        record_batch(world, batch);
    }
    mien_worker *worker = world->worker;
    /* What one says can rule a line out for the next, so speakers go one at a time. */
    uint32_t has_lines = choice->flags & MIEN_CHOICE_OF_LINES;
    for (uint32_t done = 0; done < batch->count; done += worker->self.count) {
        mien_bind_next(worker, batch->entities + done, has_lines ? 1 : batch->count - done);
        score_group(world, choice, batch, done, recorder);
        mien_pick(world, choice, index, batch, done, !recorder);
        if (has_lines && !recorder) {
            mien_use_line(world, worker->self.slots[0], batch->decisions[done].option);
        }
        if (batch->scores) {
            copy_scores(world, choice->options.count,
                        batch->scores + (size_t)done * choice->options.count);
        }
    }
    int is_hashed = !recorder && (mien_may_record(world) || world->notice_watcher);
    for (uint32_t i = 0; is_hashed && i < batch->count; i++) {
        mien_hash_decision(world, batch->decisions[i].option);
    }
    return MIEN_OK;
}

MIEN_COMMON mien_status answer_one(mien_world *world, mien_entity entity, mien_id choice,
                                   mien_entity target, mien_decision *decision,
                                   mien_recorder *recorder, int is_games_call)
{
    mien_batch batch;
    memset(&batch, 0, sizeof batch);
    batch.count = 1;
    batch.choice = choice;
    batch.entities = &entity;
    batch.target = target;
    batch.decisions = decision;
    return answer_batch(world, &batch, recorder, is_games_call);
}

mien_status mien_choose(mien_world *world, mien_entity entity, mien_id choice, mien_entity target,
                        mien_decision *decision)
{
    return answer_one(world, entity, choice, target, decision, NULL, 1);
}

mien_status mien_pick_line(mien_world *world, mien_entity entity, mien_id choice,
                           mien_entity target, mien_decision *decision)
{
    return answer_one(world, entity, choice, target, decision, NULL, 0);
}

mien_status mien_choose_batch(mien_world *world, const mien_batch *batch)
{
    mien_batch ours;
    if (mien_read_sized(&ours, sizeof ours, batch) != MIEN_OK) {
        return MIEN_BAD_ARGUMENT;
    }
    return answer_batch(world, &ours, NULL, 1);
}

mien_status mien_explain(mien_world *world, mien_entity entity, mien_id choice, mien_entity target,
                         mien_decision *decision, mien_reason *reasons, uint32_t capacity,
                         uint32_t *count)
{
    if (!count) {
        return MIEN_BAD_ARGUMENT;
    }
    mien_recorder recorder;
    mien_open_recorder(&recorder, reasons, capacity);
    mien_status status = answer_one(world, entity, choice, target, decision, &recorder, 0);
    *count = recorder.count;
    return status == MIEN_OK ? mien_list_status(reasons, capacity, *count) : status;
}
