/* The checks that relate one field to another. Each field has passed its own by then, so indexes
 * and spans can be followed. */
#include "verify.h"

#include "checks.h"

static int has(const mien_view *view, uint32_t tag, uint32_t index)
{
    return index < mien_count(view, (mien_tag)tag);
}

static int span_has(mien_span span, uint32_t index)
{
    return index - span.first < span.count;
}

static uint32_t store_of(const mien_view *view, uint32_t trait)
{
    return mien_store_for(mien_trait_at(view, trait)->scope);
}

static int is_settable(const mien_view *view, uint32_t trait, uint32_t store)
{
    return mien_trait_at(view, trait)->form != MIEN_FORMULA && store_of(view, trait) == store;
}

/* Each store's records follow those of the one before, so the last store's end them all. */
static int summary_holds(const mien_view *view, const mien_summary *summary)
{
    const mien_extent *last = &summary->extents[MIEN_STORES - 1];
    return mien_span_end(last->leaves) == summary->leaf_count &&
           mien_span_end(last->drifts) == mien_count(view, MIEN_DRIFTS) &&
           mien_span_end(last->samples) == mien_count(view, MIEN_SAMPLES) &&
           !has(view, MIEN_TRAITS, MIEN_MAX_TRAITS) && !has(view, MIEN_ROLES, MIEN_MAX_ROLES) &&
           !has(view, MIEN_EVENTS, MIEN_MAX_EVENTS);
}

/* A tag from a later version is let through: no lookup of ours can match it. */
static int leads_somewhere(const mien_view *view, uint32_t tag, uint32_t index)
{
    return tag >= MIEN_TAG_END || has(view, tag, index);
}

/* ---- Expressions ---------------------------------------------------------------------------- */

static int curve_holds(const mien_view *view, const mien_curve *curve)
{
    for (uint32_t i = curve->points.first + 1; i < mien_span_end(curve->points); i++) {
        if (mien_point_at(view, i)->x <= mien_point_at(view, i - 1)->x) {
            return 0;
        }
    }
    return curve->scale != 0 && (curve->shape == MIEN_POLYLINE) == (curve->points.count > 0);
}

/* An aggregate's body comes before it, and reads nothing that the aggregate may not. */
static int operand_holds(const mien_view *view, const mien_instruction *step, uint32_t program,
                         uint32_t level)
{
    switch (step->opcode) {
    case MIEN_OP_CONSTANT:
        return mien_is_finite(mien_float_from_bits(step->operand));
    case MIEN_OP_LOAD:
        return has(view, MIEN_TRAITS, step->operand) &&
               mien_trait_at(view, step->operand)->level < level;
    case MIEN_OP_CURVE:
        return has(view, MIEN_CURVES, step->operand);
    case MIEN_OP_SUM:
    case MIEN_OP_GREATEST:
        return step->subject >= MIEN_OVER_TIES && step->subject <= MIEN_OVER_PERCEIVED &&
               step->operand < program && mien_program_at(view, step->operand)->level <= level;
    case MIEN_OP_IS:
    case MIEN_OP_DOING:
    case MIEN_OP_EVENT_IS:
        return has(view, MIEN_WORDS, step->operand);
    case MIEN_OP_POLICY:
        return has(view, MIEN_POLICIES, step->operand / MIEN_MAX_OUTPUTS);
    case MIEN_OP_TIED:
        return step->operand == MIEN_NONE || has(view, MIEN_ROLES, step->operand);
    default:
        return 1;
    }
}

static int program_holds(const mien_view *view, const mien_program *program, uint32_t index)
{
    uint32_t depth = 0;
    for (uint32_t at = program->code.first; at < mien_span_end(program->code); at++) {
        const mien_instruction *step = mien_instruction_at(view, at);
        /* Popping too much wraps around, and so fails as pushing too much does. */
        depth -= mien_arity(step->opcode);
        if (depth++ >= mien_summary_of(view)->stack_depth ||
            !operand_holds(view, step, index, program->level)) {
            return 0;
        }
    }
    return depth == 1;
}

/* ---- Traits --------------------------------------------------------------------------------- */

static int terms_hold(const mien_view *view, const mien_trait *trait)
{
    int strongest = trait->form == MIEN_STRONGEST;
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        const mien_term *term = mien_term_at(view, i);
        const mien_trait *part = mien_trait_at(view, term->trait);
        if (part->form > (strongest ? MIEN_LINKED : MIEN_LEAF) || part->level >= trait->level ||
            mien_store_for(part->scope) != mien_store_for(trait->scope) ||
            (strongest && term->weight < MIEN_MIN_MAGNITUDE)) {
            return 0;
        }
    }
    return !strongest || trait->terms.count > 0;
}

/* Whether a program is worked out from traits that are all below this one. */
static int is_below(const mien_view *view, uint32_t program, const mien_trait *trait)
{
    return program == MIEN_NONE || mien_program_at(view, program)->level <= trait->level;
}

static int trait_holds(const mien_view *view, const mien_trait *trait, uint32_t index)
{
    const mien_summary *summary = mien_summary_of(view);
    const mien_extent *extent = &summary->extents[mien_store_for(trait->scope)];
    if (trait->min > trait->max || !is_below(view, trait->program, trait) ||
        !terms_hold(view, trait)) {
        return 0;
    }
    if (trait->form != MIEN_LEAF) {
        return index >= summary->leaf_count &&
               (trait->form != MIEN_FORMULA || trait->program != MIEN_NONE);
    }
    return trait->min >= -MIEN_MAX_MAGNITUDE && trait->max <= MIEN_MAX_MAGNITUDE &&
           mien_within(trait->start, trait->min, trait->max) && span_has(extent->leaves, index) &&
           (trait->drift == MIEN_NONE || span_has(extent->drifts, trait->drift)) &&
           (trait->scope != MIEN_OF_TIES || is_below(view, trait->start_program, trait));
}

static int drift_holds(const mien_view *view, const mien_drift *drift, uint32_t index)
{
    const mien_extent *extent = mien_summary_of(view)->extents;
    while (!span_has(extent->drifts, index)) {
        extent++;
    }
    return span_has(extent->leaves, drift->leaf) &&
           (drift->rest.sample == MIEN_NONE || span_has(extent->samples, drift->rest.sample)) &&
           (drift->pace.sample == MIEN_NONE || span_has(extent->samples, drift->pace.sample));
}

static int choice_holds(const mien_summary *summary, const mien_choice *choice)
{
    uint32_t held_count =
        choice->flags & MIEN_CHOICE_TARGETED ? summary->held_targeted_count : summary->held_count;
    return choice->options.count <= summary->most_options &&
           (choice->held == MIEN_NONE || choice->held < held_count);
}

/* ---- Characters and populations ------------------------------------------------------------- */

/* The values themselves need no check: spawning clamps them. */
static int character_holds(const mien_view *view, const mien_character *character)
{
    uint32_t leaf_count = mien_summary_of(view)->extents[MIEN_ENTITY_STORE].leaves.count;
    uint32_t end = mien_span_end(character->values);
    uint32_t at = character->values.first;
    while (at + 2 <= end) {
        const uint16_t *run = mien_packed_at(view, at);
        uint32_t count = run[1] & MIEN_RUN_COUNT_MASK;
        if (run[0] + count > leaf_count) {
            return 0;
        }
        at += 2 + (run[1] & MIEN_RUN_WIDE ? 2 * count : count);
    }
    return at == end && (character->like == MIEN_NONE ||
                         mien_character_at(view, character->like)->depth < character->depth);
}

static int keeps_hold(const mien_view *view, mien_span keeps, uint32_t store)
{
    for (uint32_t i = keeps.first; i < mien_span_end(keeps); i++) {
        if (!is_settable(view, mien_keep_at(view, i)->trait, store)) {
            return 0;
        }
    }
    return keeps.count <= mien_count(view, MIEN_TRAITS);
}

static int tie_holds(const mien_view *view, const mien_authored_tie *tie)
{
    uint32_t roles = mien_count(view, MIEN_ROLES);
    return tie->to && (roles == MIEN_MAX_ROLES || tie->roles >> roles == 0) &&
           keeps_hold(view, tie->keeps, MIEN_TIE_STORE);
}

static int variation_holds(const mien_view *view, const mien_variation *variation)
{
    return is_settable(view, variation->trait, MIEN_ENTITY_STORE) &&
           (variation->distribution != MIEN_PICK || variation->picks.count > 0);
}

/* ---- Behaviour ------------------------------------------------------------------------------ */

static int effect_holds(const mien_view *view, const mien_effect *effect)
{
    static const uint8_t objects[MIEN_VERB_END] = {
        MIEN_TRAITS, MIEN_TRAITS, MIEN_EVENTS, MIEN_WORDS, MIEN_WORDS, MIEN_ROLES, MIEN_ROLES};
    uint32_t tag = objects[effect->verb];
    if (!has(view, tag, effect->what)) {
        return tag == MIEN_WORDS && effect->what == MIEN_NONE;
    }
    return tag != MIEN_TRAITS || mien_trait_at(view, effect->what)->form != MIEN_FORMULA;
}

static int behaviour_holds(const mien_behaviour *behaviour)
{
    return behaviour->option.own_count <= behaviour->option.criteria.count;
}

static int action_holds(const mien_summary *summary, const mien_action *action)
{
    return behaviour_holds(&action->behaviour) &&
           (!(action->flags & MIEN_ACTION_JOINT) ||
            action->behaviour.sort == MIEN_SORT_CHARACTER) &&
           (action->cooldown_index == MIEN_NONE ||
            action->cooldown_index < summary->cooldown_count);
}

static int policy_holds(const mien_policy *policy)
{
    return policy->weights.count > 0 && policy->weights.count == mien_weight_count(policy);
}

/* ---- The whole ------------------------------------------------------------------------------ */

static int record_holds(const mien_view *view, uint32_t tag, uint32_t index)
{
    const mien_summary *summary = mien_summary_of(view);
    const void *record = mien_record(view, (mien_tag)tag, index);
    switch (tag) {
    case MIEN_TRAITS:
        return trait_holds(view, (const mien_trait *)record, index);
    case MIEN_CHARACTERS:
        return character_holds(view, (const mien_character *)record);
    case MIEN_CHOICES:
        return choice_holds(summary, (const mien_choice *)record);
    case MIEN_ACTIONS:
        return action_holds(summary, (const mien_action *)record);
    case MIEN_GOALS:
    case MIEN_ROUTINES:
        return behaviour_holds((const mien_behaviour *)record);
    case MIEN_RULES:
        return index >= summary->trigger_count ||
               ((const mien_rule *)record)->condition != MIEN_NONE;
    case MIEN_ALIASES:
        return leads_somewhere(view, ((const mien_alias *)record)->tag,
                               ((const mien_alias *)record)->index);
    case MIEN_TIES:
        return tie_holds(view, (const mien_authored_tie *)record);
    case MIEN_NAMES: {
        uint32_t slot = *(const uint32_t *)record;
        return !slot ||
               leads_somewhere(view, slot >> MIEN_SLOT_TAG_SHIFT, slot & MIEN_SLOT_INDEX_MASK);
    }
    case MIEN_DRIFTS:
        return drift_holds(view, (const mien_drift *)record, index);
    case MIEN_PROGRAMS:
        return program_holds(view, (const mien_program *)record, index);
    case MIEN_CURVES:
        return curve_holds(view, (const mien_curve *)record);
    case MIEN_MEMBERS:
        return keeps_hold(view, ((const mien_member *)record)->keeps, MIEN_ENTITY_STORE);
    case MIEN_VARIATIONS:
        return variation_holds(view, (const mien_variation *)record);
    case MIEN_POLICIES:
        return policy_holds((const mien_policy *)record);
    case MIEN_EFFECTS:
        return effect_holds(view, (const mien_effect *)record);
    default:
        return 1;
    }
}

/* Gives the tag of the first section that is wrong, or zero. */
MIEN_COMMON uint32_t find_flaw(const mien_view *view)
{
    uint32_t text_size = mien_count(view, MIEN_STRINGS);
    if (mien_count(view, MIEN_SUMMARY) != 1 || !summary_holds(view, mien_summary_of(view))) {
        return MIEN_SUMMARY;
    }
    if (text_size == 0 || *mien_string_at(view, text_size - 1) != '\0') {
        return MIEN_STRINGS;
    }
    uint32_t flaw = mien_verify_fields(view);
    for (uint32_t tag = MIEN_TRAITS; !flaw && tag < MIEN_TAG_END; tag++) {
        int is_bulk = tag == MIEN_STRINGS || tag == MIEN_VALUES;
        for (uint32_t i = 0; !flaw && !is_bulk && has(view, tag, i); i++) {
            int has_id = tag >= MIEN_ALIASES || mien_label_at(view, (mien_tag)tag, i)->id != 0;
            flaw = has_id && record_holds(view, tag, i) ? 0 : tag;
        }
    }
    return flaw;
}

/* The last is for the sections that no other lists. */
static const struct complaint {
    uint64_t tags; /* a bit for each */
    char text[64];
} complaints[] = {
#define OF(tag) (UINT64_C(1) << MIEN_##tag)
    {OF(SUMMARY), "the blob's summary is missing or impossible"},
    {OF(STRINGS) | OF(NAMES) | OF(ALIASES), "the blob has a malformed name"},
    {OF(CURVES) | OF(POINTS), "the blob has a malformed curve"},
    {OF(PROGRAMS) | OF(CODE), "the blob has malformed bytecode"},
    {OF(TRAITS) | OF(TERMS) | OF(DRIFTS) | OF(SAMPLES), "the blob has a malformed trait"},
    {OF(CHOICES) | OF(OPTIONS) | OF(CRITERIA), "the blob has a malformed choice"},
    {OF(CHARACTERS) | OF(TIES) | OF(KEEPS), "the blob has a malformed character"},
    {OF(POPULATIONS) | OF(MEMBERS) | OF(VARIATIONS) | OF(PICKS),
     "the blob has a malformed population"},
    {OF(POLICIES) | OF(INPUTS) | OF(WEIGHTS), "the blob has a malformed policy"},
    {UINT64_MAX, "the blob has a malformed event, rule, action, goal or routine"},
};

const char *mien_verify(const mien_view *view)
{
    uint32_t flaw = find_flaw(view);
    const struct complaint *complaint = complaints;
    while (!(complaint->tags >> flaw & 1)) {
        complaint++;
    }
    return flaw ? complaint->text : NULL;
}
