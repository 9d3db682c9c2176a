/* The calls by which the game asks what characters are doing, and why. */
#include "act.h"
#include "decide.h"
#include "think.h"
#include "world/arguments.h"

#include <string.h>

MIEN_OUT_OF_LINE static void describe_move(const mien_world *world, const mien_move *move,
                                           mien_activity *activity)
{
    activity->action = mien_label_at(world->view, MIEN_ACTIONS, move->action)->id;
    activity->cause = mien_cause_of(world, move);
    activity->target = move->target;
    activity->score = move->score;
    activity->step = move->step;
}

mien_status mien_doing(const mien_world *world, mien_entity entity, mien_activity *activity)
{
    mien_status status = activity ? mien_check_entity(world, entity) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    memset(activity, 0, sizeof *activity);
    const mien_mind *mind = world->has_beats ? &world->minds[mien_slot_of(world, entity)] : NULL;
    if (mind && mind->stage != 0) {
        describe_move(world, &mind->move, activity);
        activity->since = mind->since;
        activity->stage = mind->stage;
    }
    return MIEN_OK;
}

mien_status mien_explain_mind(mien_world *world, mien_entity entity, mien_activity *choice,
                              mien_reason *reasons, uint32_t capacity, uint32_t *count)
{
    mien_status status = choice && count ? mien_check_entity(world, entity) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    mien_recorder recorder;
    mien_open_recorder(&recorder, reasons, capacity);
    mien_intent intent;
    intent.commit_flags = 0;
    intent.move.action = MIEN_NONE;
    if (world->has_beats) {
        mien_bind_next(world->worker, &entity, 1);
        mien_decide(world->worker, &intent, NULL, &recorder);
    }
    memset(choice, 0, sizeof *choice);
    if (intent.move.action != MIEN_NONE) {
        describe_move(world, &intent.move, choice);
        choice->since = world->now;
    }
    *count = recorder.count;
    return mien_list_status(reasons, capacity, *count);
}

mien_status mien_deciders(const mien_world *world, mien_entity *entities, uint32_t capacity,
                          uint32_t *count)
{
    if (!world || !count) {
        return MIEN_BAD_ARGUMENT;
    }
    const mien_progress *progress = &world->progress;
    *count = 0;
    for (uint32_t i = 0; progress->phase == MIEN_THINKING && i < progress->thinker_count; i++) {
        const mien_intent *intent = mien_pending_intent(world, i);
        int decides = intent && intent->move.action != MIEN_NONE;
        if (decides && entities && *count < capacity) {
            entities[*count] = progress->thinkers[i];
        }
        *count += (uint32_t)decides;
    }
    return mien_list_status(entities, capacity, *count);
}
