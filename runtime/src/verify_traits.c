/* Verifies expressions and traits. */
#include "checks.h"

/* ---- Expressions ---------------------------------------------------------------------------- */

static int curves_hold(const mien_view *view)
{
    uint32_t claimed = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_CURVES); i++) {
        const mien_curve *curve = mien_curve_at(view, i);
        if (curve->shape >= MIEN_SHAPE_END || !mien_is_moderate(curve->origin) ||
            !mien_is_moderate(curve->scale) || curve->scale == 0 ||
            !mien_is_moderate(curve->exponent) || curve->exponent <= 0 ||
            !mien_within(curve->low, 0, 1) || !mien_within(curve->high, 0, 1) ||
            !mien_claim_span(view, MIEN_POINTS, curve->points, &claimed) ||
            (curve->shape == MIEN_POLYLINE) != (curve->points.count > 0)) {
            return 0;
        }
        float previous = -FLT_MAX;
        for (uint32_t p = curve->points.first; p < claimed; p++) {
            const mien_point *point = mien_point_at(view, p);
            if (!mien_is_moderate(point->x) || point->x <= previous ||
                !mien_within(point->y, 0, 1)) {
                return 0;
            }
            previous = point->x;
        }
    }
    return 1;
}

/* An aggregate's body comes before it, and reads nothing that the aggregate may not. */
static int operand_holds(const mien_view *view, const mien_instruction *step, uint32_t program)
{
    uint32_t level = mien_program_at(view, program)->level;
    switch (step->opcode) {
    case MIEN_OP_CONSTANT:
        return mien_is_finite(mien_float_from_bits(step->operand));
    case MIEN_OP_LOAD:
        return mien_has(view, MIEN_TRAITS, step->operand) &&
               mien_trait_at(view, step->operand)->level < level;
    case MIEN_OP_CURVE:
        return mien_has(view, MIEN_CURVES, step->operand);
    case MIEN_OP_SUM:
    case MIEN_OP_GREATEST:
        return step->subject >= MIEN_OVER_TIES && step->subject <= MIEN_OVER_PERCEIVED &&
               step->operand < program && mien_program_at(view, step->operand)->level <= level;
    case MIEN_OP_IS:
    case MIEN_OP_DOING:
    case MIEN_OP_DEED_IS:
        return mien_has(view, MIEN_WORDS, step->operand);
    case MIEN_OP_TIED:
        return mien_has_or_none(view, MIEN_ROLES, step->operand);
    default:
        return step->opcode < MIEN_OP_END;
    }
}

static int programs_hold(const mien_view *view)
{
    uint32_t claimed = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_PROGRAMS); i++) {
        const mien_program *program = mien_program_at(view, i);
        if (!mien_claim_span(view, MIEN_CODE, program->code, &claimed)) {
            return 0;
        }
        uint32_t depth = 0;
        for (uint32_t at = program->code.first; at < claimed; at++) {
            const mien_instruction *step = mien_instruction_at(view, at);
            if (!operand_holds(view, step, i) || !mien_is_subject(view, step->subject) ||
                !mien_is_subject(view, step->other) || depth < mien_arity(step->opcode)) {
                return 0;
            }
            depth = depth - mien_arity(step->opcode) + 1;
            if (depth > mien_summary_of(view)->stack_depth) {
                return 0;
            }
        }
        if (depth != 1) {
            return 0;
        }
    }
    return 1;
}

/* ---- Traits --------------------------------------------------------------------------------- */

static int terms_hold(const mien_view *view, const mien_trait *trait)
{
    int strongest = trait->form == MIEN_STRONGEST;
    if (strongest && trait->terms.count == 0) {
        return 0;
    }
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        const mien_term *term = mien_term_at(view, i);
        if (!mien_has(view, MIEN_TRAITS, term->trait) ||
            !mien_within(term->weight, strongest ? MIEN_MIN_MAGNITUDE : -1, 1)) {
            return 0;
        }
        const mien_trait *part = mien_trait_at(view, term->trait);
        if (part->form > (strongest ? MIEN_LINKED : MIEN_LEAF) || part->level >= trait->level ||
            mien_store_for(part->scope) != mien_store_for(trait->scope)) {
            return 0;
        }
    }
    return 1;
}

/* Whether a program is worked out from traits that are all below this one. */
static int is_below(const mien_view *view, uint32_t program, const mien_trait *trait)
{
    return program == MIEN_NONE || mien_program_at(view, program)->level <= trait->level;
}

static int leaf_holds(const mien_view *view, uint32_t index)
{
    const mien_trait *leaf = mien_trait_at(view, index);
    const mien_extent *extent = &mien_summary_of(view)->extents[mien_store_for(leaf->scope)];
    return mien_is_moderate(leaf->min) && mien_is_moderate(leaf->max) &&
           mien_within(leaf->start, leaf->min, leaf->max) && mien_span_has(extent->leaves, index) &&
           (leaf->drift == MIEN_NONE || mien_span_has(extent->drifts, leaf->drift)) &&
           mien_has_or_none(view, MIEN_PROGRAMS, leaf->start_program) &&
           (leaf->scope != MIEN_OF_TIES || is_below(view, leaf->start_program, leaf));
}

static int trait_holds(const mien_view *view, uint32_t index)
{
    const mien_trait *trait = mien_trait_at(view, index);
    int is_leaf = trait->form == MIEN_LEAF;
    if (trait->form > MIEN_FORMULA || is_leaf != (index < mien_summary_of(view)->leaf_count) ||
        !mien_has(view, MIEN_STRINGS, trait->aspect) || !mien_has(view, MIEN_STRINGS, trait->low) ||
        !mien_has(view, MIEN_STRINGS, trait->high) || trait->scope > MIEN_OF_WORLD ||
        !mien_is_finite(trait->min) || !mien_within(trait->max, trait->min, FLT_MAX)) {
        return 0;
    }
    if (trait->program == MIEN_NONE ? trait->form == MIEN_FORMULA
                                    : !mien_has(view, MIEN_PROGRAMS, trait->program)) {
        return 0;
    }
    return is_below(view, trait->program, trait) && (!is_leaf || leaf_holds(view, index));
}

static int traits_hold(const mien_view *view)
{
    uint32_t claimed = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_TRAITS); i++) {
        const mien_trait *trait = mien_trait_at(view, i);
        if (!trait_holds(view, i) || !mien_claim_span(view, MIEN_TERMS, trait->terms, &claimed) ||
            !terms_hold(view, trait)) {
            return 0;
        }
    }
    return 1;
}

static int parameter_holds(const mien_extent *extent, mien_parameter parameter)
{
    return (parameter.sample == MIEN_NONE || mien_span_has(extent->samples, parameter.sample)) &&
           mien_is_finite(parameter.constant);
}

static int drifts_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_SAMPLES); i++) {
        if (!mien_has(view, MIEN_PROGRAMS, mien_sample_at(view, i)->program)) {
            return 0;
        }
    }
    for (int store = 0; store < MIEN_STORES; store++) {
        const mien_extent *extent = &mien_summary_of(view)->extents[store];
        for (uint32_t i = extent->drifts.first; i < mien_span_end(extent->drifts); i++) {
            const mien_drift *drift = mien_drift_at(view, i);
            if (!mien_span_has(extent->leaves, drift->leaf) || drift->motion > MIEN_RATE_TO_REST ||
                !parameter_holds(extent, drift->rest) || !parameter_holds(extent, drift->pace)) {
                return 0;
            }
        }
    }
    return 1;
}

const char *mien_verify_traits(const mien_view *view)
{
    if (!curves_hold(view)) {
        return "the blob has a malformed curve";
    }
    if (!programs_hold(view)) {
        return "the blob has malformed bytecode";
    }
    return traits_hold(view) && drifts_hold(view) ? NULL : "the blob has a malformed trait";
}
