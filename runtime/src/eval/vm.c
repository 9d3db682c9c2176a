/* The bytecode interpreter. It works out the frame's own traits first, because their formulas use
 * the same stack. Anything else that runs a program does so on the next level's stack. */
#include "vm.h"

#include "format/assert.h"
#include "format/maths.h"
#include "hypothesis.h"
#include "policy.h"
#include "query.h"

/* ---- Traits of others ----------------------------------------------------------------------- */

static int is_own(const mien_frame *frame, const mien_instruction *step)
{
    return frame->own && mien_is_own_load(frame->worker->view, frame->own->store->number, step);
}

/* The next effect or formula often reads the same entities, so a group's cached traits are reused.
 * Nothing is written while `self` stays bound, so a group that was bound later is up to date. A
 * hypothesis, though, changes all the time. */
static int is_bound_to(const mien_group *group, const mien_store *store, const uint32_t *slots,
                       uint32_t count)
{
    const mien_worker *worker = group->worker;
    return group->binding > worker->self.binding && !worker->hypothesis && !group->is_busy &&
           group->store == store && group->count == count &&
           memcmp(group->slots, slots, count * sizeof *slots) == 0;
}

static int is_all_one(const uint32_t *slots, uint32_t count)
{
    return memcmp(slots, slots + 1, (count - 1) * sizeof *slots) == 0;
}

/* Gives a group that is bound to the load's subject. It binds `spare` if no other is. */
static mien_group *bind_subject(mien_group *spare, const mien_frame *frame,
                                const mien_instruction *load)
{
    mien_worker *worker = frame->worker;
    mien_world *world = worker->world;
    mien_store *store = mien_store_of(world, load->operand);
    int is_tie = store->number == MIEN_TIE_STORE;
    uint32_t slots[MIEN_LANES];
    for (uint32_t i = 0; i < frame->count; i++) {
        mien_lane lane;
        mien_get_lane(frame, i, &lane);
        uint32_t slot = mien_slot_to_read(worker, mien_subject_of(world, &lane, load->subject));
        slots[i] = store->number == MIEN_WORLD_STORE ? 0 : slot;
        if (is_tie) {
            mien_set_lane(world, &spare->ends[i], slot, world->nobody);
            spare->ends[i].target = mien_subject_of(world, &lane, load->other);
        }
    }
    if (is_tie) {
        mien_bind_ends(spare, frame->count);
        return spare;
    }
    /* A search pairs one character with many targets, and one lane then serves for all. Every
     * build must do this, since the planner counts the lanes that are read against its budget. */
    uint32_t count = is_all_one(slots, frame->count) ? 1 : frame->count;
    for (uint32_t i = 0; MIEN_SHORTCUTS && i < worker->other_count; i++) {
        if (is_bound_to(&worker->others[i], store, slots, count)) {
            return &worker->others[i];
        }
    }
    mien_bind(spare, store, slots, count);
    return spare;
}

/* Gives the group that this frame last used for the subject, or else rebinds the least recently
 * used. There are more groups than levels of nesting, so one is always free. */
static mien_group *group_for_load(const mien_frame *frame, const mien_instruction *load)
{
    mien_worker *worker = frame->worker;
    const mien_store *store = mien_store_of(worker->world, load->operand);
    uint32_t subjects = (uint32_t)load->subject << 16 | load->other;
    mien_group *oldest = worker->others;
    for (uint32_t i = 0; i < worker->other_count; i++) {
        mien_group *group = &worker->others[i];
        if (group->frame == frame->serial && group->store == store && group->subjects == subjects) {
            return group;
        }
        if (!group->is_busy && (oldest->is_busy || group->frame < oldest->frame)) {
            oldest = group;
        }
    }
    MIEN_ASSERT(!oldest->is_busy);
    mien_group *group = bind_subject(oldest, frame, load);
    group->frame = frame->serial;
    group->subjects = subjects;
    return group;
}

static void load_other(const mien_frame *frame, const mien_instruction *load, float *out)
{
    mien_group *group = group_for_load(frame, load);
    group->is_busy = 1;
    const float *row = mien_trait_row(group, load->operand);
    group->is_busy = 0;
    if (group->count < frame->count) {
        frame->kernels->fill(out, *row, frame->count);
        row = out;
    }
    frame->kernels->bound(out, row, -FLT_MAX, FLT_MAX, frame->count);
}

/* ---- Aggregates ----------------------------------------------------------------------------- */

static void fold_items(mien_worker *worker, mien_item_batch *items)
{
    mien_frame frame;
    mien_open_lanes(&frame, worker, items->lanes, items->count);
    const float *values = mien_run(&frame, items->step->operand);
    for (uint32_t i = 0; i < items->count; i++) {
        double *result = &items->results[items->owners[i]];
        uint64_t bit = UINT64_C(1) << items->owners[i];
        int is_sum = items->step->opcode == MIEN_OP_SUM;
        int matters = is_sum ? values[i] != 0 : !(items->begun & bit) || values[i] > *result;
        if (matters && mien_item_counts(worker, items->step->subject, &items->lanes[i])) {
            *result = is_sum ? *result + values[i] : values[i];
            items->begun |= bit;
        }
    }
    items->count = 0;
}

static void aggregate(const mien_frame *frame, const mien_instruction *step, float *out)
{
    mien_worker *worker = frame->worker;
    mien_item_batch *items = &worker->item_batches[worker->level - 1];
    items->step = step;
    items->count = 0;
    items->begun = 0;
    for (uint32_t owner = 0; owner < frame->count; owner++) {
        mien_lane lane;
        mien_get_lane(frame, owner, &lane);
        mien_supposed_items walk;
        mien_open_supposed_items(worker, lane.self, step->subject, step->operand, &walk);
        items->results[owner] = 0;
        int goes_on = mien_is_needed(frame, owner);
        while (goes_on && mien_next_supposed_item(worker, &walk, &lane)) {
            items->lanes[items->count] = lane;
            items->owners[items->count++] = (uint8_t)owner;
            if (items->count == MIEN_LANES) {
                fold_items(worker, items);
                /* `any` need not look through the rest of a crowd once it has found one. */
                goes_on = !step->is_any || items->results[owner] != 1;
            }
        }
    }
    if (items->count > 0) {
        fold_items(worker, items);
    }
    for (uint32_t owner = 0; owner < frame->count; owner++) {
        double result = items->results[owner];
        out[owner] = mien_narrow_or_zero(result);
    }
}

/* ---- Programs ------------------------------------------------------------------------------- */

static void query_lanes(const mien_frame *frame, const mien_instruction *step, float *out)
{
    mien_worker *worker = frame->worker;
    for (uint32_t i = 0; i < frame->count; i++) {
        mien_lane lane;
        mien_get_lane(frame, i, &lane);
        if (worker->hypothesis) {
            out[i] = mien_suppose_query(worker, &lane, step);
        } else {
            out[i] = mien_is_needed(frame, i) ? mien_query(worker, &lane, step) : 0;
        }
    }
}

typedef void nested_operation(const mien_frame *frame, const mien_instruction *step, float *out);

/* An operation that runs programs of its own needs the next level's stack. Only a forged blob nests
 * deeper than its summary says, and what is too deep reads zero. */
static void run_nested(nested_operation *operation, const mien_frame *frame,
                       const mien_instruction *step, float *out)
{
    mien_worker *worker = frame->worker;
    if (worker->level >= mien_summary_of(worker->view)->nesting) {
        frame->kernels->fill(out, 0, frame->count);
        return;
    }
    worker->level++;
    operation(frame, step, out);
    worker->level--;
}

/* Carries out an instruction that pops values. */
static void run_pure(const mien_frame *frame, const mien_instruction *step,
                     const float *const *inputs, float *out)
{
    const mien_worker *worker = frame->worker;
    if (worker->branches) {
        mien_note_branches(worker, step, inputs, frame->count);
    }
    if (step->opcode == MIEN_OP_CURVE) {
        mien_apply_curve(worker->view, frame, step->operand, inputs[0], worker->ones->lanes, out);
    } else {
        frame->kernels->operate(out, step->opcode, inputs, frame->count);
    }
}

/* Carries out one that pops nothing, and is not a load of the frame's own trait. */
static void run_source(const mien_frame *frame, const mien_instruction *step, float *out)
{
    switch (mien_class_of(step->opcode)) {
    case MIEN_CLASS_CONSTANT:
        frame->kernels->fill(out, mien_float_from_bits(step->operand), frame->count);
        break;
    case MIEN_CLASS_LOAD:
        run_nested(load_other, frame, step, out);
        break;
    case MIEN_CLASS_QUERY:
        query_lanes(frame, step, out);
        break;
    case MIEN_CLASS_AGGREGATE:
        run_nested(aggregate, frame, step, out);
        break;
    case MIEN_CLASS_POLICY:
        run_nested(mien_run_policy, frame, step, out);
        break;
    case MIEN_CLASS_CURVE:
    case MIEN_CLASS_FUNCTION:
    case MIEN_CLASS_COMPARISON:
        MIEN_ASSERT(0); /* These pop values. */
        break;
    }
}

const float *const *mien_execute_code(const mien_frame *frame, mien_span code)
{
    mien_worker *worker = frame->worker;
    const mien_view *view = worker->view;
    MIEN_ASSERT(frame->count <= MIEN_LANES);
    for (uint32_t at = code.first; frame->own && at < mien_span_end(code); at++) {
        const mien_instruction *step = mien_instruction_at(view, at);
        if (is_own(frame, step)) {
            mien_trait_row(frame->own, step->operand);
        }
    }
    size_t base = (size_t)worker->level * mien_summary_of(view)->stack_depth;
    const float **stack = worker->stack + base;
    uint32_t depth = 0;
    for (uint32_t at = code.first; at < mien_span_end(code); at++) {
        const mien_instruction *step = mien_instruction_at(view, at);
        /* The commonest instruction needs no copy, and no look at the table of operations. */
        if (is_own(frame, step)) {
            stack[depth++] = frame->own->memos[step->operand].row;
            continue;
        }
        uint32_t arity = mien_arity(step->opcode);
        MIEN_ASSERT(arity <= depth && depth - arity < mien_summary_of(view)->stack_depth);
        depth -= arity;
        float *out = worker->stack_rows[base + depth].lanes;
        if (arity > 0) {
            run_pure(frame, step, &stack[depth], out);
        } else {
            run_source(frame, step, out);
        }
        stack[depth++] = out;
    }
    MIEN_ASSERT(depth >= 1);
    return stack;
}

const float *mien_execute(const mien_frame *frame, uint32_t program)
{
    return *mien_execute_code(frame, mien_program_at(frame->worker->view, program)->code);
}

const float *mien_run_on(mien_group *group, uint32_t program)
{
    mien_frame frame;
    mien_open_group(&frame, group);
    return mien_run(&frame, program);
}

void mien_find_lone_traits(mien_world *world)
{
    for (uint32_t i = 0; MIEN_SHORTCUTS && i < mien_count(world->view, MIEN_PROGRAMS); i++) {
        mien_span code = mien_program_at(world->view, i)->code;
        const mien_instruction *first = mien_instruction_at(world->view, code.first);
        int is_lone = code.count == 1 && mien_is_own_load(world->view, MIEN_ENTITY_STORE, first);
        world->lone_traits[i] = is_lone ? first->operand : MIEN_NONE;
    }
}

float mien_amount_of(const mien_frame *frame, mien_amount amount)
{
    return amount.program == MIEN_NONE ? amount.constant : *mien_run(frame, amount.program);
}

float mien_amount_toward(mien_world *world, uint32_t self, mien_entity_ref target,
                         mien_amount amount)
{
    mien_frame frame;
    mien_open_self(&frame, world, self, target.slot);
    world->worker->self.ends->target = target;
    return mien_amount_of(&frame, amount);
}

int mien_holds(const mien_frame *frame, uint32_t condition)
{
    return condition == MIEN_NONE || *mien_run(frame, condition) != 0;
}

uint64_t mien_lanes_where(const mien_frame *frame, uint32_t condition)
{
    const float *row = mien_run(frame, condition);
    uint64_t lanes = 0;
    for (uint32_t lane = 0; lane < frame->count; lane++) {
        lanes |= (uint64_t)(row[lane] != 0) << lane;
    }
    return lanes;
}
