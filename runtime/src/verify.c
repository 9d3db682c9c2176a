#include "verify.h"

#include "maths.h"

static int has(const mien_view *view, mien_tag tag, uint32_t index)
{
    return index < mien_count(view, tag);
}

static int has_or_none(const mien_view *view, mien_tag tag, uint32_t index)
{
    return index == MIEN_NONE || has(view, tag, index);
}

static int has_span(const mien_view *view, mien_tag tag, mien_span span)
{
    return (uint64_t)span.first + span.count <= mien_count(view, tag);
}

/* Spans that are walked must follow one another, so that no record is walked twice. */
static int claim_span(const mien_view *view, mien_tag tag, mien_span span, uint32_t *claimed)
{
    if (span.first != *claimed || !has_span(view, tag, span)) {
        return 0;
    }
    *claimed += span.count;
    return 1;
}

static int within(float value, float min, float max)
{
    return value >= min && value <= max;
}

static int is_moderate(float value)
{
    return within(value, -MIEN_MAX_MAGNITUDE, MIEN_MAX_MAGNITUDE);
}

static int is_settable(const mien_view *view, uint32_t trait)
{
    return has(view, MIEN_TRAITS, trait) && mien_trait_at(view, trait)->form != MIEN_FORMULA;
}

static int summary_holds(const mien_view *view)
{
    if (mien_count(view, MIEN_SUMMARY) != 1) {
        return 0;
    }
    const mien_summary *summary = mien_summary_of(view);
    uint64_t held = (uint64_t)summary->held_count + summary->held_targeted_count;
    return mien_count(view, MIEN_TRAITS) <= MIEN_MAX_TRAITS &&
           summary->leaf_count <= mien_count(view, MIEN_TRAITS) &&
           summary->stack_depth <= MIEN_MAX_STACK && summary->most_options <= MIEN_MAX_OPTIONS &&
           summary->most_options <= mien_count(view, MIEN_OPTIONS) &&
           held <= mien_count(view, MIEN_CHOICES);
}

/* ---- Names ---------------------------------------------------------------------------------- */

static int labels_hold(const mien_view *view)
{
    uint32_t string_bytes = mien_count(view, MIEN_STRINGS);
    if (string_bytes == 0 || *mien_string_at(view, string_bytes - 1) != '\0') {
        return 0;
    }
    for (int tag = MIEN_TRAITS; tag <= MIEN_POPULATIONS; tag++) {
        for (uint32_t i = 0; i < mien_count(view, (mien_tag)tag); i++) {
            const mien_label *label = mien_label_at(view, (mien_tag)tag, i);
            if (label->id == 0 || label->text >= string_bytes || label->name >= string_bytes) {
                return 0;
            }
        }
    }
    return 1;
}

/* A tag from a later version is let through: no lookup of ours can match it. */
static int names_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_ALIASES); i++) {
        const mien_alias *alias = mien_alias_at(view, i);
        if (alias->tag < MIEN_TAG_END && !has(view, (mien_tag)alias->tag, alias->index)) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_NAMES); i++) {
        uint32_t slot = *mien_slot_at(view, i);
        uint32_t tag = slot >> MIEN_SLOT_TAG_SHIFT;
        if (slot && tag < MIEN_TAG_END && !has(view, (mien_tag)tag, slot & MIEN_SLOT_INDEX_MASK)) {
            return 0;
        }
    }
    return 1;
}

/* ---- Expressions ---------------------------------------------------------------------------- */

static int curves_hold(const mien_view *view)
{
    uint32_t claimed = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_CURVES); i++) {
        const mien_curve *curve = mien_curve_at(view, i);
        if (curve->shape >= MIEN_SHAPE_END || !is_moderate(curve->origin) ||
            !is_moderate(curve->scale) || curve->scale == 0 || !is_moderate(curve->exponent) ||
            curve->exponent <= 0 || !within(curve->low, 0, 1) || !within(curve->high, 0, 1) ||
            !claim_span(view, MIEN_POINTS, curve->points, &claimed) ||
            (curve->shape == MIEN_POLYLINE) != (curve->points.count > 0)) {
            return 0;
        }
        float previous = -FLT_MAX;
        for (uint32_t p = curve->points.first; p < claimed; p++) {
            const mien_point *point = mien_point_at(view, p);
            if (!is_moderate(point->x) || point->x <= previous || !within(point->y, 0, 1)) {
                return 0;
            }
            previous = point->x;
        }
    }
    return 1;
}

static int operand_holds(const mien_view *view, const mien_instruction *step, uint32_t level)
{
    switch (step->opcode) {
    case MIEN_OP_CONSTANT:
        return mien_is_finite(mien_float_from_bits(step->operand));
    case MIEN_OP_LOAD:
        return step->subject <= MIEN_TARGET && has(view, MIEN_TRAITS, step->operand) &&
               mien_trait_at(view, step->operand)->level < level;
    case MIEN_OP_CURVE:
        return has(view, MIEN_CURVES, step->operand);
    default:
        return step->opcode < MIEN_OP_END;
    }
}

static int programs_hold(const mien_view *view)
{
    uint32_t claimed = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_PROGRAMS); i++) {
        const mien_program *program = mien_program_at(view, i);
        if (!claim_span(view, MIEN_CODE, program->code, &claimed)) {
            return 0;
        }
        uint32_t depth = 0;
        for (uint32_t at = program->code.first; at < claimed; at++) {
            const mien_instruction *step = mien_instruction_at(view, at);
            if (!operand_holds(view, step, program->level) || depth < mien_arity(step->opcode)) {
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
        if (!has(view, MIEN_TRAITS, term->trait) ||
            !within(term->weight, strongest ? MIEN_MIN_MAGNITUDE : -1, 1)) {
            return 0;
        }
        const mien_trait *part = mien_trait_at(view, term->trait);
        if (part->form > (strongest ? MIEN_LINKED : MIEN_LEAF) || part->level >= trait->level) {
            return 0;
        }
    }
    return 1;
}

static int trait_holds(const mien_view *view, uint32_t index)
{
    const mien_trait *trait = mien_trait_at(view, index);
    int is_leaf = trait->form == MIEN_LEAF;
    if (trait->form > MIEN_FORMULA || is_leaf != (index < mien_summary_of(view)->leaf_count) ||
        !has(view, MIEN_STRINGS, trait->aspect) || !has(view, MIEN_STRINGS, trait->low) ||
        !has(view, MIEN_STRINGS, trait->high) || !has_or_none(view, MIEN_DRIFTS, trait->drift) ||
        !mien_is_finite(trait->min) || !within(trait->max, trait->min, FLT_MAX)) {
        return 0;
    }
    if (is_leaf && (!is_moderate(trait->min) || !is_moderate(trait->max) ||
                    !within(trait->start, trait->min, trait->max))) {
        return 0;
    }
    if (trait->program == MIEN_NONE) {
        return trait->form != MIEN_FORMULA;
    }
    return has(view, MIEN_PROGRAMS, trait->program) &&
           mien_program_at(view, trait->program)->level <= trait->level;
}

static int traits_hold(const mien_view *view)
{
    uint32_t claimed = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_TRAITS); i++) {
        const mien_trait *trait = mien_trait_at(view, i);
        if (!trait_holds(view, i) || !claim_span(view, MIEN_TERMS, trait->terms, &claimed) ||
            !terms_hold(view, trait)) {
            return 0;
        }
    }
    return 1;
}

static int parameter_holds(const mien_view *view, mien_parameter parameter)
{
    return has_or_none(view, MIEN_SAMPLES, parameter.sample) && mien_is_finite(parameter.constant);
}

static int drifts_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_SAMPLES); i++) {
        if (!has(view, MIEN_PROGRAMS, *mien_sample_at(view, i))) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_DRIFTS); i++) {
        const mien_drift *drift = mien_drift_at(view, i);
        if (drift->leaf >= mien_summary_of(view)->leaf_count || drift->motion > MIEN_RATE_TO_REST ||
            !parameter_holds(view, drift->rest) || !parameter_holds(view, drift->pace)) {
            return 0;
        }
    }
    return 1;
}

/* ---- Choices -------------------------------------------------------------------------------- */

static int options_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_CRITERIA); i++) {
        const mien_criterion *criterion = mien_criterion_at(view, i);
        if (!has(view, MIEN_PROGRAMS, criterion->program) ||
            !has_or_none(view, MIEN_CURVES, criterion->curve) ||
            !has(view, MIEN_STRINGS, criterion->text)) {
            return 0;
        }
    }
    uint32_t claimed = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_OPTIONS); i++) {
        const mien_option *option = mien_option_at(view, i);
        if (!claim_span(view, MIEN_CRITERIA, option->criteria, &claimed) ||
            !within(option->weight, 0, 1)) {
            return 0;
        }
    }
    return 1;
}

static int choices_hold(const mien_view *view)
{
    const mien_summary *summary = mien_summary_of(view);
    for (uint32_t i = 0; i < mien_count(view, MIEN_CHOICES); i++) {
        const mien_choice *choice = mien_choice_at(view, i);
        uint32_t held_count = choice->flags & MIEN_CHOICE_TARGETED ? summary->held_targeted_count
                                                                   : summary->held_count;
        if (!has_span(view, MIEN_OPTIONS, choice->options) ||
            choice->options.count > summary->most_options ||
            (choice->held != MIEN_NONE && choice->held >= held_count) ||
            !within(choice->margin, 0, 1) || !within(choice->within, 0, 1)) {
            return 0;
        }
    }
    return 1;
}

/* ---- Characters and populations ------------------------------------------------------------- */

/* The values themselves need no check: spawning clamps them. */
static int runs_hold(const mien_view *view, mien_span values)
{
    uint32_t end = mien_span_end(values);
    uint32_t at = values.first;
    while (at + 2 <= end) {
        uint32_t first_leaf = *mien_word_at(view, at);
        uint32_t control = *mien_word_at(view, at + 1);
        uint32_t count = control & MIEN_RUN_COUNT_MASK;
        if (first_leaf + count > mien_summary_of(view)->leaf_count) {
            return 0;
        }
        at += 2 + (control & MIEN_RUN_WIDE ? 2 * count : count);
    }
    return at == end;
}

static int characters_hold(const mien_view *view)
{
    uint32_t claimed = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_CHARACTERS); i++) {
        const mien_character *character = mien_character_at(view, i);
        if (!claim_span(view, MIEN_VALUES, character->values, &claimed) ||
            !runs_hold(view, character->values) || character->depth > MIEN_MAX_LIKE_DEPTH ||
            !has_or_none(view, MIEN_CHARACTERS, character->like)) {
            return 0;
        }
        if (character->like != MIEN_NONE &&
            mien_character_at(view, character->like)->depth >= character->depth) {
            return 0;
        }
    }
    return 1;
}

static int members_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_KEEPS); i++) {
        const mien_keep *keep = mien_keep_at(view, i);
        if (!is_settable(view, keep->trait) || !is_moderate(keep->value)) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_MEMBERS); i++) {
        const mien_member *member = mien_member_at(view, i);
        if (!has(view, MIEN_CHARACTERS, member->character) || !within(member->share_end, 0, 1) ||
            !has_span(view, MIEN_KEEPS, member->keeps) ||
            member->keeps.count > mien_count(view, MIEN_TRAITS)) {
            return 0;
        }
    }
    return 1;
}

static int populations_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_VARIATIONS); i++) {
        const mien_variation *variation = mien_variation_at(view, i);
        if (!is_settable(view, variation->trait) ||
            variation->distribution >= MIEN_DISTRIBUTION_END || !mien_is_finite(variation->base) ||
            !mien_is_finite(variation->spread) || !has_span(view, MIEN_PICKS, variation->picks) ||
            (variation->distribution == MIEN_PICK && variation->picks.count == 0)) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_PICKS); i++) {
        if (!is_moderate(*mien_pick_at(view, i))) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_POPULATIONS); i++) {
        const mien_population *population = mien_population_at(view, i);
        if (!has_span(view, MIEN_MEMBERS, population->members) ||
            !has_span(view, MIEN_VARIATIONS, population->variations)) {
            return 0;
        }
    }
    return 1;
}

const char *mien_verify(const mien_view *view)
{
    if (!summary_holds(view)) {
        return "the blob's summary is missing or impossible";
    }
    if (!labels_hold(view) || !names_hold(view)) {
        return "the blob has a malformed name";
    }
    if (!curves_hold(view)) {
        return "the blob has a malformed curve";
    }
    if (!programs_hold(view)) {
        return "the blob has malformed bytecode";
    }
    if (!traits_hold(view) || !drifts_hold(view)) {
        return "the blob has a malformed trait";
    }
    if (!options_hold(view) || !choices_hold(view)) {
        return "the blob has a malformed choice";
    }
    if (!characters_hold(view)) {
        return "the blob has a malformed character";
    }
    if (!members_hold(view) || !populations_hold(view)) {
        return "the blob has a malformed population";
    }
    return NULL;
}
