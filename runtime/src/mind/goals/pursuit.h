/* What committing does about goals: it keeps plans, follows their progress, and gives goals up
 * (pursuit.c), and it carries on the searches that thinking could not finish (long_search.c). */
#ifndef MIEN_PURSUIT_H
#define MIEN_PURSUIT_H

#include "plan/search.h"

/* Whether a move is that of a goal whose plan has yet to be found. */
static inline int mien_awaits_plan(const mien_move *move)
{
    return move->action == MIEN_NONE && move->behaviour_tag == MIEN_GOALS;
}

/* For thinking: whether committing has to call mien_review_pursuit, given the intent's move. */
static inline int mien_must_review_pursuit(const mien_pursuit *pursuit, const mien_move *move)
{
    return pursuit->has_stepped || pursuit->has_run_out ||
           (mien_awaits_plan(move) && !pursuit->is_waiting);
}

/* Sees whether the last step met its goal, posts any news of a long search, and asks for one if the
 * move awaits a plan. */
void mien_review_pursuit(mien_world *world, uint32_t slot, const mien_move *move);

/* Keeps the plan behind a move that is about to be tried. False if the character must think again,
 * because the goal is given up, or because rules have just been triggered, unforeseen.
 */
int mien_begin_step(mien_world *world, uint32_t slot, const mien_move *move, int has_triggered);

/* `outcome` is MIEN_DONE, MIEN_FAILED or MIEN_INTERRUPTED. */
void mien_end_step(mien_world *world, uint32_t slot, const mien_move *move, uint32_t outcome);

/* Makes a plan the kept one. If the last no longer worked, or was for something else, this counts
 * whether the new one is an advance on those before. */
void mien_keep_plan(const mien_world *world, mien_pursuit *pursuit, const mien_kept_plan *plan,
                    int is_new);

/* Gives the setback that is in force for a goal and target, or else null. */
const mien_setback *mien_find_setback(const mien_world *world, const mien_pursuit *pursuit,
                                      const mien_purpose *purpose);

/* Gives one that is over if there is any, and otherwise the soonest to end. */
mien_setback *mien_spare_setback(const mien_world *world, mien_pursuit *pursuit);

/* Records a setback in place of the spare one. One that `escalates` lasts twice as long as the
 * last, if that was for the same purpose and has only lately ended. */
mien_setback *mien_set_back(const mien_world *world, mien_pursuit *pursuit,
                            const mien_purpose *purpose, mien_search_result result, float seconds,
                            int escalates);

/* Whether a goal's condition holds. It binds `group`. */
int mien_is_purpose_met(mien_group *group, uint32_t slot, const mien_purpose *purpose);

/* ---- Searching ------------------------------------------------------------------------------ */

/* An action is tried on a page of its nearest targets, besides those that the problem names. */
enum { MIEN_NEAREST_TARGETS = 12, MIEN_TARGET_PAGES = MIEN_MAX_PER_ENTITY / MIEN_NEAREST_TARGETS };

/* Poses a problem with the targets that the character has now. The caller must end with
 * mien_stop_supposing. */
void mien_pose_problem(mien_planner *planner, uint32_t slot, const mien_purpose *purpose,
                       uint32_t page, int is_wide);

/* Poses the last problem again in a later tick, with the same operators in the same order. */
void mien_pose_again(mien_planner *planner, uint32_t slot);

/* Poses a problem and starts a long search, unless `is_begun`, and goes on with it. Both are
 * charged to the planner's `budget`. If nothing helps without them, it starts again with the next
 * page of targets, and last with what was deferred. */
mien_search_result mien_search_thoroughly(mien_planner *planner, uint32_t slot,
                                          const mien_purpose *purpose, int is_begun);

/* Marks the operators that something stands in the way of. */
void mien_block_operators(mien_planner *planner);

/* Writes the least of the character's kept plan that still works for a purpose, since the world may
 * have done some of it. Gives its cost, or MIEN_UNREACHABLE. */
float mien_take_kept_plan(mien_planner *planner, const mien_purpose *purpose, mien_kept_plan *plan);

/* Does one tick's share of the long searches. It posts nothing. */
void mien_continue_long_searches(mien_world *world);

#endif
