#include "vm.h"

#include "maths.h"

static const float *loaded_row(mien_world *world, mien_group *group, const mien_instruction *load)
{
    return mien_trait_row(world, load->subject == MIEN_TARGET ? group->target : group,
                          load->operand);
}

static const float *execute(mien_world *world, mien_group *group, mien_span code)
{
    const mien_view *view = &world->view;
    const mien_kernels *kernels = group->kernels;
    const float **stack = world->scratch.stack;
    uint32_t depth = 0;
    for (uint32_t at = code.first; at < mien_span_end(code); at++) {
        const mien_instruction *step = mien_instruction_at(view, at);
        depth -= mien_arity(step->opcode);
        float *out = world->scratch.stack_rows[depth].lanes;
        const float *result = out;
        if (step->opcode == MIEN_OP_LOAD) {
            result = loaded_row(world, group, step);
        } else if (step->opcode == MIEN_OP_CONSTANT) {
            kernels->fill(out, mien_float_from_bits(step->operand), group->count);
        } else if (step->opcode == MIEN_OP_CURVE) {
            kernels->curve(out, world->scratch.ones.lanes, stack[depth], view,
                           mien_curve_at(view, step->operand), group->count);
        } else {
            kernels->operate(out, step->opcode, &stack[depth], group->count);
        }
        stack[depth++] = result;
    }
    return stack[0];
}

const float *mien_run(mien_world *world, mien_group *group, uint32_t program)
{
    mien_span code = mien_program_at(&world->view, program)->code;
    /* Working out a trait may run another program, so that is done before the stack is in use. */
    const float *loaded = NULL;
    for (uint32_t at = code.first; at < mien_span_end(code); at++) {
        const mien_instruction *step = mien_instruction_at(&world->view, at);
        if (step->opcode == MIEN_OP_LOAD) {
            loaded = loaded_row(world, group, step);
        }
    }
    return loaded && code.count == 1 ? loaded : execute(world, group, code);
}

static const float *parameter_row(const mien_world *world, const mien_group *group,
                                  mien_parameter parameter, mien_row *spare)
{
    if (parameter.sample != MIEN_NONE) {
        return mien_fetch(group, &world->samples, parameter.sample, spare);
    }
    group->kernels->fill(spare->lanes, parameter.constant, group->count);
    return spare->lanes;
}

void mien_drift_row(mien_world *world, const mien_group *group, const mien_drift *drift,
                    float *value, float *residue)
{
    const mien_trait *leaf = mien_trait_at(&world->view, drift->leaf);
    mien_row *spare = world->scratch.spare;
    mien_drift_rows rows;
    rows.value = mien_fetch(group, &world->values, drift->leaf, &spare[0]);
    rows.residue = mien_fetch(group, &world->residues, drift->leaf, &spare[1]);
    rows.rest = parameter_row(world, group, drift->rest, &spare[2]);
    rows.pace = parameter_row(world, group, drift->pace, &spare[3]);
    rows.elapsed = group->elapsed.lanes;
    rows.new_value = value;
    rows.new_residue = residue ? residue : spare[1].lanes;
    group->kernels->drift(&rows, drift->motion, leaf->min, leaf->max, group->count);
}

static const float *leaf_row(mien_world *world, mien_group *group, uint32_t index)
{
    const mien_trait *leaf = mien_trait_at(&world->view, index);
    mien_row *row = &group->rows[index];
    const float *parts[2] = {row->lanes, NULL};
    if (leaf->program != MIEN_NONE) {
        parts[1] = mien_run(world, group, leaf->program);
    }
    if (leaf->drift != MIEN_NONE && group->stale) {
        mien_drift_row(world, group, mien_drift_at(&world->view, leaf->drift), row->lanes, NULL);
    } else {
        parts[0] = mien_fetch(group, &world->values, index, row);
    }
    if (!parts[1]) {
        return parts[0];
    }
    group->kernels->operate(row->lanes, MIEN_OP_ADD, parts, group->count);
    if (leaf->min >= -1 && leaf->max <= 1) {
        group->kernels->tidy(row->lanes, group->count);
    }
    group->kernels->bound(row->lanes, row->lanes, leaf->min, leaf->max, group->count);
    return row->lanes;
}

static void combine_terms(mien_world *world, mien_group *group, const mien_trait *trait, float *out)
{
    const mien_kernels *kernels = group->kernels;
    /* Working out a part may use the spare rows, so all are worked out before `carry` is. */
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        mien_trait_row(world, group, mien_term_at(&world->view, i)->trait);
    }
    float *carry = world->scratch.spare[0].lanes;
    kernels->fill(carry, 0, group->count);
    kernels->fill(out, trait->form == MIEN_LINKED ? 0 : -1, group->count);
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        const mien_term *term = mien_term_at(&world->view, i);
        const float *part = group->memos[term->trait].row;
        if (trait->form == MIEN_LINKED) {
            kernels->accumulate(out, carry, part, term->weight, group->count);
        } else {
            kernels->strengthen(out, part, term->weight, group->count);
        }
    }
    kernels->tidy(out, group->count);
}

static const float *derived_row(mien_world *world, mien_group *group, uint32_t index)
{
    const mien_trait *trait = mien_trait_at(&world->view, index);
    float *out = group->rows[index].lanes;
    if (trait->form == MIEN_FORMULA) {
        const float *result = mien_run(world, group, trait->program);
        group->kernels->bound(out, result, trait->min, trait->max, group->count);
    } else {
        combine_terms(world, group, trait, out);
    }
    return out;
}

const float *mien_trait_row(mien_world *world, mien_group *group, uint32_t trait)
{
    mien_memo *memo = &group->memos[trait];
    if (memo->binding != group->binding) {
        int is_leaf = trait < world->values.width;
        memo->row = is_leaf ? leaf_row(world, group, trait) : derived_row(world, group, trait);
        memo->binding = group->binding;
    }
    return memo->row;
}
