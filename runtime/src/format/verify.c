/* The checks that relate one field or record to another. They run after verify_fields.c has passed
 * each field on its own, so they can follow indexes and spans. */
#include "verify.h"

#include "maths.h"

static int span_contains(mien_span span, uint32_t index)
{
    return index - span.first < span.count;
}

static int is_settable_in(const mien_view *view, uint32_t index, uint32_t store)
{
    const mien_trait *trait = mien_trait_at(view, index);
    return trait->form != MIEN_FORMULA && mien_store_for(trait->scope) == store;
}

/* ---- Expressions ---------------------------------------------------------------------------- */

static const char *verify_curve(const mien_view *view, const mien_curve *curve)
{
    MIEN_REQUIRE((curve->shape == MIEN_POLYLINE) == (curve->points.count > 0),
                 "curves.points do not suit the shape");
    for (uint32_t i = curve->points.first + 1; i < mien_span_end(curve->points); i++) {
        MIEN_REQUIRE(mien_point_at(view, i)->x > mien_point_at(view, i - 1)->x,
                     "curves.points are not in order");
    }
    return NULL;
}

/* Levels, and the order of programs, are what rule out endless recursion. */
MIEN_OUT_OF_LINE static const char *verify_program(const mien_view *view,
                                                   const mien_program *program, uint32_t index)
{
    uint32_t depth = 0;
    for (uint32_t at = program->code.first; at < mien_span_end(program->code); at++) {
        const mien_instruction *step = mien_instruction_at(view, at);
        const mien_operation *operation = mien_operation_of(step->opcode);
        MIEN_REQUIRE(depth >= operation->arity, "programs.code pops an empty stack");
        depth = depth - operation->arity + 1;
        MIEN_REQUIRE(depth <= mien_summary_of(view)->stack_depth,
                     "programs.code overflows the stack");
        if (operation->operand == MIEN_OPERAND_TRAIT) {
            MIEN_REQUIRE(mien_trait_at(view, step->operand)->level < program->level,
                         "programs.level is not above that of a trait it loads");
        } else if (operation->operand == MIEN_OPERAND_PROGRAM) {
            MIEN_REQUIRE(step->operand < index, "programs.code runs a program that is not earlier");
            MIEN_REQUIRE(mien_program_at(view, step->operand)->level <= program->level,
                         "programs.level is below that of a program it runs");
        }
    }
    MIEN_REQUIRE(depth == 1, "programs.code does not leave one value");
    return NULL;
}

/* ---- Traits --------------------------------------------------------------------------------- */

/* Whether a program, if there is one, reads only traits of a lower level than this one. */
static int reads_below(const mien_view *view, uint32_t program, const mien_trait *trait)
{
    return program == MIEN_NONE || mien_program_at(view, program)->level <= trait->level;
}

static const char *verify_terms(const mien_view *view, const mien_trait *trait)
{
    int is_strongest = trait->form == MIEN_STRONGEST;
    MIEN_REQUIRE(!is_strongest || trait->terms.count > 0, "traits.terms are missing");
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        const mien_term *term = mien_term_at(view, i);
        const mien_trait *part = mien_trait_at(view, term->trait);
        MIEN_REQUIRE(part->form == MIEN_LEAF || (is_strongest && part->form == MIEN_LINKED),
                     "traits.terms include a trait of the wrong form");
        MIEN_REQUIRE(mien_store_for(part->scope) == mien_store_for(trait->scope),
                     "traits.terms include a trait of another scope");
        MIEN_REQUIRE(part->level < trait->level, "traits.level is not above that of a term");
        MIEN_REQUIRE(!is_strongest || term->weight >= MIEN_MIN_MAGNITUDE,
                     "traits.terms include a weight that is not positive");
    }
    return NULL;
}

static const char *verify_leaf(const mien_view *view, const mien_trait *leaf, uint32_t index)
{
    const mien_extent *extent = &mien_summary_of(view)->extents[mien_store_for(leaf->scope)];
    MIEN_IN_RANGE("traits.min", leaf->min >= -MIEN_MAX_MAGNITUDE);
    MIEN_IN_RANGE("traits.max", leaf->max <= MIEN_MAX_MAGNITUDE);
    MIEN_IN_RANGE("traits.start", mien_within(leaf->start, leaf->min, leaf->max));
    MIEN_REQUIRE(span_contains(extent->leaves, index),
                 "traits.form is a leaf's, but it is not among the leaves of its scope");
    MIEN_IN_RANGE("traits.drift",
                  leaf->drift == MIEN_NONE || span_contains(extent->drifts, leaf->drift));
    MIEN_REQUIRE(leaf->scope != MIEN_OF_TIES || reads_below(view, leaf->start_program, leaf),
                 "traits.level is below that of its start_program");
    return NULL;
}

MIEN_OUT_OF_LINE static const char *verify_trait(const mien_view *view, const mien_trait *trait,
                                                 uint32_t index)
{
    MIEN_REQUIRE(trait->min <= trait->max, "traits.min is above its max");
    MIEN_REQUIRE(reads_below(view, trait->program, trait),
                 "traits.level is below that of its program");
    MIEN_REQUIRE(trait->form == MIEN_LEAF || index >= mien_summary_of(view)->leaf_count,
                 "traits.form is not a leaf's, but it is among the leaves");
    MIEN_REQUIRE(trait->form != MIEN_FORMULA || trait->program != MIEN_NONE,
                 "traits.program is missing");
    const char *phrase = verify_terms(view, trait);
    return phrase || trait->form != MIEN_LEAF ? phrase : verify_leaf(view, trait, index);
}

static const char *verify_drift(const mien_view *view, const mien_drift *drift, uint32_t index)
{
    /* The summary has been checked, so some store has this drift. */
    const mien_extent *extent = mien_summary_of(view)->extents;
    while (!span_contains(extent->drifts, index)) {
        extent++;
    }
    MIEN_IN_RANGE("drifts.leaf", span_contains(extent->leaves, drift->leaf));
    MIEN_IN_RANGE("drifts.rest", drift->rest.sample == MIEN_NONE ||
                                     span_contains(extent->samples, drift->rest.sample));
    MIEN_IN_RANGE("drifts.pace", drift->pace.sample == MIEN_NONE ||
                                     span_contains(extent->samples, drift->pace.sample));
    return NULL;
}

static const char *verify_part(const mien_view *view, const mien_part_record *part)
{
    MIEN_IN_RANGE("parts.kind", part->kind >= MIEN_PART_OFFSET && part->kind <= MIEN_PART_TERM);
    MIEN_IN_RANGE("parts.what",
                  part->kind == MIEN_PART_STATUS
                      ? part->what < mien_count(view, MIEN_STATUSES)
                      : part->what == MIEN_NONE || part->what < mien_count(view, MIEN_TRAITS));
    MIEN_REQUIRE(!mien_is_weighted(part) ||
                     mien_store_for(mien_trait_at(view, part->what)->scope) ==
                         mien_store_for(mien_trait_at(view, part->trait)->scope),
                 "parts.what is a trait of another scope");
    return NULL;
}

/* ---- Characters and populations ------------------------------------------------------------- */

static const char *verify_character(const mien_view *view, const mien_character *character)
{
    uint32_t leaf_count = mien_summary_of(view)->extents[MIEN_ENTITY_STORE].leaves.count;
    uint32_t end = mien_span_end(character->values);
    uint32_t at = character->values.first;
    while (at + 2 <= end) {
        const uint16_t *run = mien_packed_at(view, at);
        uint32_t count = run[1] & MIEN_RUN_COUNT_MASK;
        MIEN_REQUIRE(run[0] + count <= leaf_count, "characters.values go past the last leaf");
        at += 2 + (run[1] & MIEN_RUN_WIDE ? 2 * count : count);
    }
    MIEN_REQUIRE(at == end, "characters.values end in the middle of a run");
    MIEN_REQUIRE(character->like == MIEN_NONE ||
                     mien_character_at(view, character->like)->depth < character->depth,
                 "characters.depth is not above that of what it is like");
    return NULL;
}

/* The solver has room for one constraint on each trait. */
static int can_set_keeps(const mien_view *view, mien_span keeps, uint32_t store)
{
    for (uint32_t i = keeps.first; i < mien_span_end(keeps); i++) {
        if (!is_settable_in(view, mien_keep_at(view, i)->trait, store)) {
            return 0;
        }
    }
    return keeps.count <= mien_count(view, MIEN_TRAITS);
}

static const char *verify_tie(const mien_view *view, const mien_authored_tie *tie)
{
    MIEN_REQUIRE(can_set_keeps(view, tie->keeps, MIEN_TIE_STORE),
                 "ties.keeps cannot be set on a tie");
    return NULL;
}

static const char *verify_member(const mien_view *view, const mien_member *member)
{
    MIEN_REQUIRE(can_set_keeps(view, member->keeps, MIEN_ENTITY_STORE),
                 "members.keeps cannot be set on an entity");
    return NULL;
}

static const char *verify_variation(const mien_view *view, const mien_variation *variation)
{
    MIEN_REQUIRE(is_settable_in(view, variation->trait, MIEN_ENTITY_STORE),
                 "variations.trait cannot be set on an entity");
    MIEN_REQUIRE(variation->distribution != MIEN_PICK || variation->picks.count > 0,
                 "variations.picks are missing");
    return NULL;
}

static const char *verify_candidate(const mien_view *view, const mien_candidate *candidate)
{
    MIEN_REQUIRE(is_settable_in(view, candidate->trait, MIEN_ENTITY_STORE),
                 "candidates.trait cannot be set on an entity");
    return NULL;
}

/* ---- Behaviour ------------------------------------------------------------------------------ */

MIEN_OUT_OF_LINE static const char *verify_choice(const mien_view *view, const mien_choice *choice)
{
    const mien_summary *summary = mien_summary_of(view);
    uint32_t held_count =
        choice->flags & MIEN_CHOICE_TARGETED ? summary->held_targeted_count : summary->held_count;
    MIEN_REQUIRE(choice->options.count <= summary->most_options,
                 "choices.options are more than the summary allows");
    MIEN_IN_RANGE("choices.held", choice->held == MIEN_NONE || choice->held < held_count);
    return NULL;
}

static const char *verify_rule(const mien_view *view, const mien_rule *rule, uint32_t index)
{
    int is_trigger = index < mien_summary_of(view)->trigger_count;
    MIEN_REQUIRE(!is_trigger || rule->condition != MIEN_NONE, "rules.condition is missing");
    return NULL;
}

static const char *verify_effect(const mien_view *view, const mien_effect *effect)
{
    MIEN_REQUIRE(mien_object_tag((mien_verb)effect->verb) != MIEN_TRAITS ||
                     mien_trait_at(view, effect->what)->form != MIEN_FORMULA,
                 "effects.what is a formula, which cannot be set");
    return NULL;
}

static const char *verify_action(const mien_view *view, const mien_action *action)
{
    MIEN_REQUIRE(!(action->flags & MIEN_ACTION_JOINT) ||
                     action->behaviour.sort == MIEN_SORT_CHARACTER,
                 "actions.flags ask for a partner, but the target is not a character");
    MIEN_IN_RANGE("actions.cooldown_index",
                  action->cooldown_index == MIEN_NONE ||
                      action->cooldown_index < mien_summary_of(view)->cooldown_count);
    return NULL;
}

static const char *verify_policy(const mien_policy *policy)
{
    MIEN_REQUIRE(policy->weights.count > 0 && policy->weights.count == mien_weight_count(policy),
                 "policies.weights do not suit the layers");
    return NULL;
}

/* ---- The whole blob ------------------------------------------------------------------------- */

/* These are checked before anything else. They follow no index. */
MIEN_OUT_OF_LINE static const char *verify_totals(const mien_view *view)
{
    uint32_t text_size = mien_count(view, MIEN_STRINGS);
    MIEN_REQUIRE(mien_count(view, MIEN_SUMMARY) == 1, "summary is missing or repeated");
    MIEN_REQUIRE(text_size > 0 && *mien_string_at(view, text_size - 1) == '\0',
                 "strings do not end in a zero");
    MIEN_REQUIRE(mien_count(view, MIEN_TRAITS) <= MIEN_MAX_TRAITS, "traits are too many");
    MIEN_REQUIRE(mien_count(view, MIEN_ROLES) <= MIEN_MAX_ROLES, "roles are too many");
    MIEN_REQUIRE(mien_count(view, MIEN_EVENTS) <= MIEN_MAX_EVENTS, "events are too many");
    MIEN_REQUIRE(mien_count(view, MIEN_STATUSES) <= MIEN_MAX_STATUSES, "statuses are too many");
    MIEN_REQUIRE(mien_count(view, MIEN_COMPLIANCES) == 0 ||
                     mien_count(view, MIEN_COMPLIANCES) == mien_count(view, MIEN_TERMS),
                 "compliances are not as many as the terms");

    /* Each store's records follow those of the one before, so the last store's end them all. */
    const mien_summary *summary = mien_summary_of(view);
    const mien_extent *last = &summary->extents[MIEN_STORES - 1];
    MIEN_REQUIRE(mien_span_end(last->leaves) == summary->leaf_count,
                 "summary.leaf_count differs from its extents");
    MIEN_REQUIRE(mien_span_end(last->drifts) == mien_count(view, MIEN_DRIFTS) &&
                     mien_span_end(last->samples) == mien_count(view, MIEN_SAMPLES),
                 "summary.extents do not cover the drifts and samples");
    return NULL;
}

MIEN_OUT_OF_LINE static const char *verify_record(const mien_view *view, mien_tag tag,
                                                  uint32_t index)
{
    const void *record = mien_record(view, tag, index);
    switch (tag) {
    case MIEN_CURVES:
        return verify_curve(view, (const mien_curve *)record);
    case MIEN_PROGRAMS:
        return verify_program(view, (const mien_program *)record, index);
    case MIEN_TRAITS:
        return verify_trait(view, (const mien_trait *)record, index);
    case MIEN_DRIFTS:
        return verify_drift(view, (const mien_drift *)record, index);
    case MIEN_PARTS:
        return verify_part(view, (const mien_part_record *)record);
    case MIEN_CHARACTERS:
        return verify_character(view, (const mien_character *)record);
    case MIEN_TIES:
        return verify_tie(view, (const mien_authored_tie *)record);
    case MIEN_MEMBERS:
        return verify_member(view, (const mien_member *)record);
    case MIEN_VARIATIONS:
        return verify_variation(view, (const mien_variation *)record);
    case MIEN_CANDIDATES:
        return verify_candidate(view, (const mien_candidate *)record);
    case MIEN_CHOICES:
        return verify_choice(view, (const mien_choice *)record);
    case MIEN_RULES:
        return verify_rule(view, (const mien_rule *)record, index);
    case MIEN_EFFECTS:
        return verify_effect(view, (const mien_effect *)record);
    case MIEN_ACTIONS:
        return verify_action(view, (const mien_action *)record);
    case MIEN_POLICIES:
        return verify_policy((const mien_policy *)record);
    default:
        return NULL;
    }
}

/* Strings and values are most of a large blob, and have nothing to check. */
static uint32_t checked_count(const mien_view *view, mien_tag tag)
{
    return tag == MIEN_STRINGS || tag == MIEN_VALUES ? 0 : mien_count(view, tag);
}

mien_flaw mien_verify(const mien_view *view)
{
    const char *phrase = verify_totals(view);
    if (phrase) {
        return mien_flaw_at(phrase, MIEN_NONE);
    }
    mien_flaw flaw = mien_verify_fields(view);
    for (uint32_t number = MIEN_FIRST_TAG; number < MIEN_TAG_END; number++) {
        mien_tag tag = (mien_tag)number;
        for (uint32_t i = 0; !flaw.phrase && i < checked_count(view, tag); i++) {
            flaw = mien_flaw_at(verify_record(view, tag, i), i);
        }
    }
    return flaw;
}
