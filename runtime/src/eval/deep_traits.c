/* Formulas may be stacked 255 deep, and the interpreter recurses from each into those that it
 * reads. So that this needs little of the C stack, the deep ones are first worked out from the
 * bottom up, by a walk that keeps its path in the worker. */
#include "vm.h"

/* Each of these gives the next trait of the group's own that is read, or MIEN_NONE. */

static uint32_t next_load(const mien_group *group, uint32_t program, uint32_t *cursor)
{
    const mien_worker *worker = group->worker;
    mien_span code = mien_program_at(worker->view, program)->code;
    while (*cursor < code.count) {
        const mien_instruction *step = mien_instruction_at(worker->view, code.first + (*cursor)++);
        if (mien_is_own_load(worker->view, group->store->number, step)) {
            return step->operand;
        }
    }
    return MIEN_NONE;
}

MIEN_OUT_OF_LINE static uint32_t next_input(const mien_group *group, mien_open_trait *open)
{
    const mien_worker *worker = group->worker;
    const mien_trait *trait = mien_trait_at(worker->view, open->trait);
    if (MIEN_SHORTCUTS && trait->form != MIEN_LEAF && group->owners) {
        return MIEN_NONE;
    }
    if (trait->form != MIEN_LEAF && trait->program == MIEN_NONE) {
        return open->cursor < trait->terms.count
                   ? mien_term_at(worker->view, trait->terms.first + open->cursor++)->trait
                   : MIEN_NONE;
    }
    uint32_t input =
        trait->program == MIEN_NONE ? MIEN_NONE : next_load(group, trait->program, &open->cursor);
    int reads_start = trait->form == MIEN_LEAF && trait->scope == MIEN_OF_TIES && group->missing &&
                      trait->start_program != MIEN_NONE;
    return input == MIEN_NONE && reads_start
               ? next_load(group, trait->start_program, &open->start_cursor)
               : input;
}

/* A trait reads only those of lower levels, so the path has a place for each level. */
void mien_work_out_deep_inputs(mien_group *group, uint32_t index)
{
    mien_worker *worker = group->worker;
    mien_open_trait *path = worker->open_traits + (size_t)worker->level * worker->trait_levels;
    uint32_t top = mien_trait_at(worker->view, index)->level;
    mien_open_trait first = {index, 0, 0, top};
    path[top] = first;
    for (uint32_t level = top;;) {
        uint32_t input = next_input(group, &path[level]);
        if (input == MIEN_NONE && level == top) {
            return;
        }
        if (input == MIEN_NONE) {
            mien_open_trait done = path[level];
            level = done.reader_level;
            mien_trait_row(group, done.trait);
        } else if (mien_trait_at(worker->view, input)->level > MIEN_SHALLOW_LEVELS &&
                   group->memos[input].binding != group->binding) {
            mien_open_trait next = {input, 0, 0, level};
            level = mien_trait_at(worker->view, input)->level;
            MIEN_ASSERT(level < next.reader_level);
            path[level] = next;
        }
    }
}
