/* Finds the next step of a routine. It goes on from where it had got to, and skips any step that
 * cannot be done. */
#include "eval/vm.h"
#include "plan.h"
#include "targets.h"

/* The slot of the target that the step's action scores best for, or MIEN_NONE. */
static uint32_t aim_step(mien_worker *worker, uint32_t slot, const mien_step *step)
{
    const mien_world *world = worker->world;
    const mien_behaviour *behaviour = mien_behaviour_at(worker->view, MIEN_ACTIONS, step->action);
    mien_frame frame = mien_open_pair(worker, &worker->pair, slot, world->nobody);
    if (mien_own_obstacle(world, slot, step->action) ||
        !mien_holds(worker, &frame, step->condition)) {
        return MIEN_NONE;
    }
    mien_target_query query;
    mien_open_query(&query, slot, behaviour, step->action);
    mien_span own = {behaviour->option.criteria.first, behaviour->option.own_count};
    query.word = step->word == MIEN_NONE ? 0 : *mien_word_at(worker->view, step->word);
    query.score = mien_score_one(worker, &frame, own, 1);
    query.criteria.first = mien_span_end(own);
    query.criteria.count = behaviour->option.criteria.count - own.count;
    if (query.score <= 0) {
        return MIEN_NONE;
    }
    mien_targets targets;
    mien_find_targets(worker, &query, &targets);
    uint32_t best = MIEN_NONE;
    float highest = 0;
    for (uint32_t i = 0; i < targets.count; i++) {
        if (targets.items[i].score > highest) {
            highest = targets.items[i].score;
            best = targets.items[i].slot;
        }
    }
    return best;
}

const char *mien_next_step(const mien_thinker *thinker, uint32_t routine, mien_move *move)
{
    const mien_world *world = thinker->worker->world;
    const mien_view *view = world->view;
    mien_span steps = mien_routine_at(view, routine)->steps;
    uint32_t slot = thinker->frame->own->slots[thinker->lane];
    uint32_t cursor = *mien_cursor_of(world, slot, routine);
    for (uint32_t tried = 0; tried < steps.count; tried++) {
        uint32_t place = (cursor + tried) % steps.count;
        const mien_step *step = mien_step_at(view, steps.first + place);
        uint32_t target = aim_step(thinker->worker, slot, step);
        if (target != MIEN_NONE) {
            move->action = step->action;
            move->target = world->handles[target];
            move->step = (uint16_t)place;
            mien_note_step(thinker->recorder, view, move->action, move->target, 0, 1);
            return NULL;
        }
    }
    return "none of its steps can be done";
}
