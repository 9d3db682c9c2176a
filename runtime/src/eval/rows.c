/* Works out a trait for every lane of a group: a leaf from its stored value, drift and offset, and
 * any other trait from its links or formula. */
#include "start.h"
#include "vm.h"

#include "history.h"
#include "hypothesis.h"

/* Keeps the long way through mien_work_out apart, so that its short way need not save registers. */
#if defined(__GNUC__) && MIEN_SHORTCUTS
#define MIEN_NOINLINE __attribute__((noinline))
#else
#define MIEN_NOINLINE
#endif

static const float *parameter_row(const mien_group *group, mien_parameter parameter,
                                  mien_row *spare)
{
    const mien_store *store = group->store;
    if (parameter.sample != MIEN_NONE) {
        return mien_fetch(group, &store->samples, parameter.sample - store->extent.samples.first,
                          spare);
    }
    group->kernels->fill(spare->lanes, parameter.constant, group->count);
    return spare->lanes;
}

void mien_drift_row(const mien_group *group, const mien_drift *drift, float *value, float *residue)
{
    mien_worker *worker = group->worker;
    const mien_trait *leaf = mien_trait_at(worker->view, drift->leaf);
    uint32_t column = drift->leaf - group->store->extent.leaves.first;
    mien_row *spare = worker->spare;
    mien_drift_rows rows;
    rows.value = mien_fetch(group, &group->store->values, column, &spare[0]);
    rows.residue = mien_fetch(group, &group->store->residues, column, &spare[1]);
    rows.rest = parameter_row(group, drift->rest, &spare[2]);
    rows.pace = parameter_row(group, drift->pace, &spare[3]);
    rows.elapsed = group->elapsed.lanes;
    rows.new_value = value;
    rows.new_residue = residue ? residue : spare[1].lanes;
    group->kernels->drift(&rows, drift->motion, leaf->min, leaf->max, group->count);
}

/* A tie that has never been written has no stored values, and reads as the leaf's start. */
static void fill_missing(mien_group *group, const mien_trait *leaf, const float *stored, float *out)
{
    const float *starts =
        leaf->start_program == MIEN_NONE ? NULL : mien_run_on(group, leaf->start_program);
    for (uint32_t lane = 0; lane < group->count; lane++) {
        float start = starts ? starts[lane] : leaf->start;
        int is_missing = group->missing >> lane & 1 &&
                         mien_reads_start(group->worker->world, group->slots[lane], leaf);
        out[lane] = is_missing ? start : stored[lane];
    }
    group->kernels->bound(out, out, leaf->min, leaf->max, group->count);
}

const float *mien_stored_row(mien_group *group, uint32_t index)
{
    mien_worker *worker = group->worker;
    const mien_trait *leaf = mien_trait_at(worker->view, index);
    mien_row *row = &group->rows[index];
    const float *stored = row->lanes;
    if (leaf->drift != MIEN_NONE && group->stale) {
        mien_drift_row(group, mien_drift_at(worker->view, leaf->drift), row->lanes, NULL);
    } else {
        uint32_t column = index - group->store->extent.leaves.first;
        stored = mien_fetch(group, &group->store->values, column, row);
    }
    if (group->missing) {
        fill_missing(group, leaf, stored, row->lanes);
        stored = row->lanes;
    }
    return stored;
}

static const float *leaf_row(mien_group *group, const mien_trait *leaf, uint32_t index)
{
    mien_worker *worker = group->worker;

    mien_row *row = &group->rows[index];
    const float *parts[2] = {mien_stored_row(group, index), NULL};
    if (worker->hypothesis) {
        mien_suppose_leaf(group, index, parts[0], row->lanes);
        parts[0] = row->lanes;
    }
    if (leaf->program == MIEN_NONE) {
        return parts[0];
    }
    parts[1] = mien_run_on(group, leaf->program);
    group->kernels->operate(row->lanes, MIEN_OP_ADD, parts, group->count);
    /* So that 0.1 + 0.2 is 0.3. Only in this range does a float have the digits to spare. */
    if (leaf->min >= -1 && leaf->max <= 1) {
        group->kernels->tidy(row->lanes, group->count);
    }
    group->kernels->bound(row->lanes, row->lanes, leaf->min, leaf->max, group->count);
    return row->lanes;
}

static void combine_terms(mien_group *group, const mien_trait *trait, float *out)
{
    mien_worker *worker = group->worker;
    const mien_kernels *kernels = group->kernels;
    /* Working out a part may use the spare rows, so do them all before `carry` takes one. */
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        mien_trait_row(group, mien_term_at(worker->view, i)->trait);
    }
    float *carry = worker->spare[0].lanes;
    kernels->fill(carry, 0, group->count);
    kernels->fill(out, trait->form == MIEN_LINKED ? 0 : -1, group->count);
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        const mien_term *term = mien_term_at(worker->view, i);
        const float *part = group->memos[term->trait].row;
        if (trait->form == MIEN_LINKED) {
            kernels->accumulate(out, carry, part, term->weight, group->count);
        } else {
            kernels->strengthen(out, part, term->weight, group->count);
        }
    }
    kernels->tidy(out, group->count);
}

static const float *derived_row(mien_group *group, const mien_trait *trait, uint32_t index)
{
    mien_worker *worker = group->worker;

    float *out = group->rows[index].lanes;
    if (MIEN_SHORTCUTS && group->owners) {
        /* Each lane repeats a character in `self`, where the trait is worked out only once. */
        const float *shared = mien_trait_row(&worker->self, index);
        for (uint32_t lane = 0; lane < group->count; lane++) {
            out[lane] = shared[group->owners[lane]];
        }
    } else if (trait->program != MIEN_NONE) {
        const float *result = mien_run_on(group, trait->program);
        group->kernels->bound(out, result, trait->min, trait->max, group->count);
        if (trait->form != MIEN_FORMULA) {
            group->kernels->tidy(out, group->count);
        }
    } else {
        combine_terms(group, trait, out);
    }
    return out;
}

static MIEN_NOINLINE const float *any_row(mien_group *group, const mien_trait *trait,
                                          uint32_t index)
{
    const mien_world *world = group->worker->world;
    const float *past = world->drift.is_rewound ? mien_past_row(world, group, index) : NULL;
    if (past) {
        return past;
    }
    if (trait->level > MIEN_SHALLOW_LEVELS) {
        mien_work_out_deep_inputs(group, index);
    }
    return trait->form == MIEN_LEAF ? leaf_row(group, trait, index)
                                    : derived_row(group, trait, index);
}

const float *mien_work_out(mien_group *group, uint32_t index)
{
    const mien_worker *worker = group->worker;
    const mien_trait *trait = mien_trait_at(worker->view, index);
    if (!MIEN_SHORTCUTS || trait->form != MIEN_LEAF || trait->drift != MIEN_NONE ||
        trait->program != MIEN_NONE || group->missing || worker->hypothesis ||
        worker->world->drift.is_rewound) {
        return any_row(group, trait, index);
    }
    const mien_store *store = group->store;
    return mien_fetch(group, &store->values, index - store->extent.leaves.first,
                      &group->rows[index]);
}
