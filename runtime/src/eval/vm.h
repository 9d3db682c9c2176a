/* Evaluates expressions (vm.c) and traits (rows.c) for many lanes at once. */
#ifndef MIEN_VM_H
#define MIEN_VM_H

#include "worker.h"

/* Whether an instruction loads a trait of the very entity, tie or world that is in this store. */
static inline int mien_is_own_load(const mien_view *view, uint32_t store,
                                   const mien_instruction *step)
{
    return step->opcode == MIEN_OP_LOAD &&
           mien_store_for(mien_trait_at(view, step->operand)->scope) == store &&
           mien_is_own_subject(store, step->subject, step->other);
}

/* Works out a trait of the group's store, ignoring the cache. Use mien_trait_row instead. */
const float *mien_work_out(mien_group *group, uint32_t index);

/* Works out and caches the traits above MIEN_SHALLOW_LEVELS that this one reads of its group. */
void mien_work_out_deep_inputs(mien_group *group, uint32_t index);

/* A leaf without its program. It may use the leaf's row, so call it before the leaf is read. */
const float *mien_stored_row(mien_group *group, uint32_t index);

/* Writes the present value of a drifting leaf. `residue` may be null. */
void mien_drift_row(const mien_group *group, const mien_drift *drift, float *value, float *residue);

/* A trait's value in each lane. The row is cached, and lasts until the group is bound again. */
static inline const float *mien_trait_row(mien_group *group, uint32_t trait)
{
    mien_memo *memo = &group->memos[trait];
    if (memo->binding != group->binding) {
        memo->row = mien_work_out(group, trait);
        memo->binding = group->binding;
    }
    return memo->row;
}

/* Notes in `world->lone_traits` each program that does nothing but load one trait of self. */
void mien_find_lone_traits(mien_world *world);

/* Runs a program. The row lasts until the next program runs or the next trait is worked out. */
const float *mien_execute(const mien_frame *frame, uint32_t program);

/* Runs a program's code, or the first part of it, and gives the rows that are left on the stack. */
const float *const *mien_execute_code(const mien_frame *frame, mien_span code);

/* As mien_execute, but it skips the interpreter for a lone trait, which is the commonest program.
 */
static inline const float *mien_run(const mien_frame *frame, uint32_t program)
{
    const mien_world *world = frame->worker->world;
    uint32_t trait = world->lone_traits[program];
    if (MIEN_SHORTCUTS && trait != MIEN_NONE && frame->own &&
        frame->own->store->number == MIEN_ENTITY_STORE) {
        return mien_trait_row(frame->own, trait);
    }
    return mien_execute(frame, program);
}

/* The same, on a frame of its own over a group that is bound already. */
const float *mien_run_on(mien_group *group, uint32_t program);

/* Writes `product` times a curve's value for `input`, in each lane. */
MIEN_COMMON void mien_apply_curve(const mien_view *view, const mien_frame *frame, uint32_t curve,
                                  const float *input, const float *product, float *out)
{
    frame->kernels->curve(out, product, input, mien_table_of(view, MIEN_POINTS),
                          mien_curve_at(view, curve), frame->count);
}

/* These give the result in the frame's first lane. A condition of MIEN_NONE holds. */
float mien_amount_of(const mien_frame *frame, mien_amount amount);
int mien_holds(const mien_frame *frame, uint32_t condition);

/* An amount for one entity and its target. It binds the first worker's `self`. */
float mien_amount_toward(mien_world *world, uint32_t self, mien_entity_ref target,
                         mien_amount amount);

/* Adds to the worker's `branches`, for an instruction that is about to pop these inputs. */
void mien_note_branches(const mien_worker *worker, const mien_instruction *step,
                        const float *const *inputs, uint32_t count);

/* A bit for each lane in which a condition holds. */
uint64_t mien_lanes_where(const mien_frame *frame, uint32_t condition);

#endif
