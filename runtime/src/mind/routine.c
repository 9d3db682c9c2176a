/* Finds the next step of a routine. It goes on from where it had got to, and skips any step that
 * cannot be done. */
#include "commitment.h"
#include "eval/vm.h"
#include "plan.h"
#include "targets.h"

#include <string.h>

/* Gives the best target for a step, by the scores of its action, and notes the score of the next
 * best. `excluded` is passed over. The score is zero if there is none. */
static mien_target aim_step(mien_thinker *thinker, uint32_t slot, const mien_step *step,
                            uint32_t excluded)
{
    mien_worker *worker = thinker->worker;
    const mien_behaviour *behaviour = &mien_action_at(worker->view, step->action)->behaviour;
    mien_frame frame;
    mien_open_pair(&frame, &worker->pair, slot, worker->world->nobody);
    mien_targets targets;
    targets.count = 0;
    if (!mien_own_obstacle(worker->world, slot, step->action) &&
        mien_holds(&frame, step->condition)) {
        mien_target_query query;
        mien_open_query(&query, slot, behaviour, step->action);
        query.word = step->word == MIEN_NONE ? 0 : *mien_word_at(worker->view, step->word);
        query.score = mien_score_one(&frame, mien_own_criteria(&behaviour->option), 1);
        query.criteria = mien_targeted_criteria(&behaviour->option);
        query.flags = MIEN_FIND_BEST_THREE;
        if (query.score > 0) {
            mien_find_targets(worker, &query, &targets);
        }
    }
    memset(&targets.items[targets.count], 0, 2 * sizeof *targets.items);
    const mien_target *best = targets.items + (targets.items->slot == excluded);
    thinker->rival_score = best[1].score;
    return *best;
}

/* The targets of a step compete as those of an action do. While it runs, the routine has no other
 * use for its own baseline, so that serves for them. */
static int is_much_better(mien_worker *worker, uint32_t slot, float score)
{
    const mien_world *world = worker->world;
    const mien_action *action = mien_action_of(world, slot);
    uint32_t place =
        mien_baseline_place(world->view, MIEN_ROUTINES, world->minds[slot].move.behaviour);
    if (score <= mien_risen_from(mien_baselines_of(world, slot)[place])) {
        return 0;
    }
    float present = mien_appeal(&worker->pair, slot, mien_target_of(world, slot),
                                action->behaviour.option.criteria, 0);
    return score > mien_threshold_over(present, action->commitment);
}

const char *mien_next_step(mien_thinker *thinker, int is_running, mien_move *move)
{
    const mien_world *world = thinker->worker->world;
    mien_span steps = mien_routine_at(world->view, move->behaviour)->steps;
    uint32_t slot = thinker->worker->self.slots[thinker->lane];
    uint32_t cursor =
        is_running ? world->minds[slot].move.step : *mien_cursor_of(world, slot, move->behaviour);
    for (uint32_t tried = 0; tried < steps.count; tried++) {
        move->step = (uint16_t)((cursor + tried) % steps.count);
        const mien_step *step = mien_step_at(world->view, steps.first + move->step);
        mien_target best =
            aim_step(thinker, slot, step, is_running ? mien_target_of(world, slot) : MIEN_NONE);
        if (is_running) {
            thinker->rival_score = best.score;
            if (!is_much_better(thinker->worker, slot, best.score)) {
                return "it is under way";
            }
        }
        if (best.score > 0) {
            move->action = step->action;
            move->target = world->handles[best.slot];
            mien_note_step(thinker->recorder, world->view, move->action, move->target, 0, 1);
            return NULL;
        }
    }
    return "none of its steps can be done";
}
