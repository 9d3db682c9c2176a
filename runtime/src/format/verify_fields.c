/* The checks that each field of a record must pass on its own, as a table. */
#include "checks.h"

typedef enum test {
    INDEX,         /* of a record in the section that is the argument */
    INDEX_OR_NONE, /* likewise */
    AT_MOST,       /* as many as that section has */
    SPAN,          /* within that section */
    CLAIM,         /* the same, and straight after that of the record before */
    BELOW,         /* the argument */
    SUBJECT,
    WITHIN /* a float in the range that is the argument */
} test;

enum { FINITE, MODERATE, POSITIVE, FRACTION, SIGNED_FRACTION, DISTANCE, SECONDS };

static const float ranges[][2] = {
    {-FLT_MAX, FLT_MAX},
    {-MIEN_MAX_MAGNITUDE, MIEN_MAX_MAGNITUDE},
    {FLT_MIN, MIEN_MAX_MAGNITUDE},
    {0, 1},
    {-1, 1},
    {0, MIEN_MAX_DISTANCE},
    {0, 1e11f},
};

typedef struct field_check {
    uint8_t tag;
    uint8_t offset;
    uint8_t size;
    uint8_t test;
    uint16_t argument;
} field_check;

/* clang-format off */
#define FIELD(tag, type, member, test, argument) \
    {MIEN_##tag, offsetof(mien_##type, member), sizeof(((mien_##type *)0)->member), test, argument}
#define LABEL(tag) \
    FIELD(tag, label, text, INDEX, MIEN_STRINGS), FIELD(tag, label, name, INDEX, MIEN_STRINGS)
#define PART(tag, offset, test, argument) {MIEN_##tag, offset, sizeof(uint32_t), test, argument}
#define AMOUNT(tag, type, member) \
    PART(tag, offsetof(mien_##type, member), INDEX_OR_NONE, MIEN_PROGRAMS), \
    PART(tag, offsetof(mien_##type, member) + offsetof(mien_amount, constant), WITHIN, FINITE)
#define EXTENT(store) \
    FIELD(SUMMARY, summary, extents[store].leaves, CLAIM, MIEN_TRAITS), \
    FIELD(SUMMARY, summary, extents[store].drifts, CLAIM, MIEN_DRIFTS), \
    FIELD(SUMMARY, summary, extents[store].samples, CLAIM, MIEN_SAMPLES)
#define BEHAVIOUR(tag) \
    LABEL(tag), \
    FIELD(tag, behaviour, option.criteria, SPAN, MIEN_CRITERIA), \
    FIELD(tag, behaviour, option.weight, WITHIN, FRACTION), \
    FIELD(tag, behaviour, sort, BELOW, MIEN_SORT_THING + 1), \
    FIELD(tag, behaviour, among, BELOW, MIEN_AMONG_END), \
    FIELD(tag, behaviour, role, INDEX_OR_NONE, MIEN_ROLES), \
    FIELD(tag, behaviour, range, WITHIN, DISTANCE)

static const field_check field_checks[] = {
    FIELD(SUMMARY, summary, stack_depth, BELOW, MIEN_MAX_STACK + 1),
    FIELD(SUMMARY, summary, nesting, BELOW, MIEN_MAX_NESTING + 1),
    FIELD(SUMMARY, summary, most_options, BELOW, MIEN_MAX_OPTIONS + 1),
    FIELD(SUMMARY, summary, most_options, AT_MOST, MIEN_OPTIONS),
    FIELD(SUMMARY, summary, held_count, AT_MOST, MIEN_CHOICES),
    FIELD(SUMMARY, summary, held_targeted_count, AT_MOST, MIEN_CHOICES),
    FIELD(SUMMARY, summary, most_ties, BELOW, MIEN_MAX_PER_ENTITY + 1),
    FIELD(SUMMARY, summary, cooldown_count, AT_MOST, MIEN_ACTIONS),
    FIELD(SUMMARY, summary, trigger_count, AT_MOST, MIEN_RULES),
    EXTENT(MIEN_ENTITY_STORE),
    EXTENT(MIEN_TIE_STORE),
    EXTENT(MIEN_WORLD_STORE),

    FIELD(CURVES, curve, shape, BELOW, MIEN_SHAPE_END),
    FIELD(CURVES, curve, origin, WITHIN, MODERATE),
    FIELD(CURVES, curve, scale, WITHIN, MODERATE),
    FIELD(CURVES, curve, exponent, WITHIN, POSITIVE),
    FIELD(CURVES, curve, low, WITHIN, FRACTION),
    FIELD(CURVES, curve, high, WITHIN, FRACTION),
    FIELD(CURVES, curve, points, CLAIM, MIEN_POINTS),
    FIELD(POINTS, point, x, WITHIN, MODERATE),
    FIELD(POINTS, point, y, WITHIN, FRACTION),
    FIELD(PROGRAMS, program, code, CLAIM, MIEN_CODE),
    FIELD(CODE, instruction, opcode, BELOW, MIEN_OPERATION_COUNT),
    FIELD(CODE, instruction, subject, SUBJECT, 0),
    FIELD(CODE, instruction, other, SUBJECT, 0),

    LABEL(TRAITS),
    FIELD(TRAITS, trait, aspect, INDEX, MIEN_STRINGS),
    FIELD(TRAITS, trait, low, INDEX, MIEN_STRINGS),
    FIELD(TRAITS, trait, high, INDEX, MIEN_STRINGS),
    FIELD(TRAITS, trait, form, BELOW, MIEN_FORMULA + 1),
    FIELD(TRAITS, trait, scope, BELOW, MIEN_OF_WORLD + 1),
    FIELD(TRAITS, trait, min, WITHIN, FINITE),
    FIELD(TRAITS, trait, max, WITHIN, FINITE),
    FIELD(TRAITS, trait, program, INDEX_OR_NONE, MIEN_PROGRAMS),
    FIELD(TRAITS, trait, start_program, INDEX_OR_NONE, MIEN_PROGRAMS),
    FIELD(TRAITS, trait, terms, CLAIM, MIEN_TERMS),
    FIELD(TERMS, term, trait, INDEX, MIEN_TRAITS),
    FIELD(TERMS, term, weight, WITHIN, SIGNED_FRACTION),
    FIELD(DRIFTS, drift, motion, BELOW, MIEN_RATE_TO_REST + 1),
    FIELD(DRIFTS, drift, rest.constant, WITHIN, FINITE),
    FIELD(DRIFTS, drift, pace.constant, WITHIN, FINITE),
    FIELD(SAMPLES, sample, program, INDEX, MIEN_PROGRAMS),

    LABEL(CHOICES),
    FIELD(CHOICES, choice, options, SPAN, MIEN_OPTIONS),
    FIELD(CHOICES, choice, margin, WITHIN, FRACTION),
    FIELD(CHOICES, choice, within, WITHIN, FRACTION),
    LABEL(OPTIONS),
    FIELD(OPTIONS, option, criteria, CLAIM, MIEN_CRITERIA),
    FIELD(OPTIONS, option, weight, WITHIN, FRACTION),
    FIELD(CRITERIA, criterion, program, INDEX, MIEN_PROGRAMS),
    FIELD(CRITERIA, criterion, curve, INDEX_OR_NONE, MIEN_CURVES),
    FIELD(CRITERIA, criterion, text, INDEX, MIEN_STRINGS),
    FIELD(CRITERIA, criterion, helpful_actions, SPAN, MIEN_EFFECT_INDEX),

    LABEL(CHARACTERS),
    FIELD(CHARACTERS, character, values, CLAIM, MIEN_VALUES),
    FIELD(CHARACTERS, character, like, INDEX_OR_NONE, MIEN_CHARACTERS),
    FIELD(CHARACTERS, character, depth, BELOW, MIEN_MAX_LIKE_DEPTH + 1),
    FIELD(CHARACTERS, character, tags, SPAN, MIEN_WORDS),
    FIELD(CHARACTERS, character, ties, SPAN, MIEN_TIES),
    FIELD(CHARACTERS, character, offers, SPAN, MIEN_OFFERS),
    FIELD(TIES, authored_tie, keeps, CLAIM, MIEN_KEEPS),
    LABEL(POPULATIONS),
    FIELD(POPULATIONS, population, members, SPAN, MIEN_MEMBERS),
    FIELD(POPULATIONS, population, variations, SPAN, MIEN_VARIATIONS),
    FIELD(MEMBERS, member, character, INDEX, MIEN_CHARACTERS),
    FIELD(MEMBERS, member, share_end, WITHIN, FRACTION),
    FIELD(MEMBERS, member, keeps, CLAIM, MIEN_KEEPS),
    FIELD(KEEPS, keep, trait, INDEX, MIEN_TRAITS),
    FIELD(KEEPS, keep, value, WITHIN, MODERATE),
    FIELD(VARIATIONS, variation, trait, INDEX, MIEN_TRAITS),
    FIELD(VARIATIONS, variation, distribution, BELOW, MIEN_DISTRIBUTION_END),
    FIELD(VARIATIONS, variation, base, WITHIN, FINITE),
    FIELD(VARIATIONS, variation, spread, WITHIN, FINITE),
    FIELD(VARIATIONS, variation, picks, SPAN, MIEN_PICKS),
    PART(PICKS, 0, WITHIN, MODERATE),

    LABEL(ROLES),
    FIELD(ROLES, role, inverse, INDEX_OR_NONE, MIEN_ROLES),
    LABEL(EVENTS),
    FIELD(EVENTS, event, tags, SPAN, MIEN_WORDS),
    FIELD(EVENTS, event, listeners, SPAN, MIEN_LISTENERS),
    AMOUNT(EVENTS, event, amount),
    FIELD(EVENTS, event, loudness, WITHIN, DISTANCE),
    FIELD(EVENTS, event, half_life, WITHIN, SECONDS),
    PART(LISTENERS, 0, INDEX, MIEN_RULES),
    LABEL(RULES),
    FIELD(RULES, rule, effects, SPAN, MIEN_EFFECTS),
    FIELD(RULES, rule, condition, INDEX_OR_NONE, MIEN_PROGRAMS),
    FIELD(EFFECTS, effect, verb, BELOW, MIEN_VERB_END),
    FIELD(EFFECTS, effect, each, BELOW, MIEN_OVER_PERCEIVED + 1),
    FIELD(EFFECTS, effect, subject, SUBJECT, 0),
    FIELD(EFFECTS, effect, other, SUBJECT, 0),
    FIELD(EFFECTS, effect, recipient, SUBJECT, 0),
    FIELD(EFFECTS, effect, condition, INDEX_OR_NONE, MIEN_PROGRAMS),
    AMOUNT(EFFECTS, effect, amount),
    AMOUNT(EFFECTS, effect, confidence),

    BEHAVIOUR(ACTIONS),
    FIELD(ACTIONS, action, effects, SPAN, MIEN_EFFECTS),
    FIELD(ACTIONS, action, consent, SPAN, MIEN_CRITERIA),
    FIELD(ACTIONS, action, consent_weight, WITHIN, FRACTION),
    FIELD(ACTIONS, action, event, INDEX, MIEN_EVENTS),
    AMOUNT(ACTIONS, action, duration),
    AMOUNT(ACTIONS, action, cooldown),
    AMOUNT(ACTIONS, action, cost),
    FIELD(ACTIONS, action, reach, WITHIN, FINITE),
    FIELD(ACTIONS, action, patience, WITHIN, SECONDS),
    FIELD(ACTIONS, action, retry, WITHIN, SECONDS),
    FIELD(ACTIONS, action, commitment, WITHIN, FRACTION),
    BEHAVIOUR(GOALS),
    FIELD(GOALS, goal, wants, SPAN, MIEN_CRITERIA),
    FIELD(EFFECT_INDEX, indexed_action, action, INDEX, MIEN_ACTIONS),
    FIELD(EFFECT_INDEX, indexed_action, target, SUBJECT, 0),
    BEHAVIOUR(ROUTINES),
    FIELD(ROUTINES, routine, steps, SPAN, MIEN_STEPS),
    FIELD(ROUTINES, routine, steps.count, BELOW, MIEN_MAX_STEPS + 1),
    FIELD(STEPS, step, action, INDEX, MIEN_ACTIONS),
    FIELD(STEPS, step, word, INDEX_OR_NONE, MIEN_WORDS),
    FIELD(STEPS, step, condition, INDEX_OR_NONE, MIEN_PROGRAMS),

    FIELD(POLICIES, policy, inputs, CLAIM, MIEN_INPUTS),
    FIELD(POLICIES, policy, inputs.count, BELOW, MIEN_MAX_INPUTS + 1),
    FIELD(POLICIES, policy, weights, CLAIM, MIEN_WEIGHTS),
    FIELD(POLICIES, policy, layers, BELOW, MIEN_MAX_LAYERS + 1),
    FIELD(POLICIES, policy, unit_blocks, BELOW, MIEN_MAX_UNITS / MIEN_UNIT_BLOCK + 1),
    FIELD(POLICIES, policy, output_blocks, BELOW, MIEN_MAX_OUTPUTS / MIEN_UNIT_BLOCK + 1),
    FIELD(INPUTS, input, program, INDEX, MIEN_PROGRAMS),
    FIELD(INPUTS, input, curve, INDEX, MIEN_CURVES),
    FIELD(INPUTS, input, text, INDEX, MIEN_STRINGS),
    PART(WEIGHTS, 0, WITHIN, MODERATE),
};
/* clang-format on */

/* A field of any size up to a span's is in `value`, with zeros above it. `claimed` says how much of
 * each section has been; so no record is walked twice, and verifying takes linear time. */
static int passes(const mien_view *view, const field_check *check, mien_span value,
                  uint32_t *claimed)
{
    uint32_t argument = check->argument;
    if (check->test == BELOW) {
        return value.first < argument;
    }
    if (check->test == SUBJECT) {
        return value.first <= MIEN_NOBODY ||
               value.first - MIEN_FIRST_NAMED < mien_count(view, MIEN_WORDS);
    }
    if (check->test == WITHIN) {
        return mien_within(mien_float_from_bits(value.first), ranges[argument][0],
                           ranges[argument][1]);
    }
    if (check->test == CLAIM) {
        if (value.first != claimed[argument]) {
            return 0;
        }
        claimed[argument] += value.count;
    }
    uint64_t end = (uint64_t)value.first + (check->test <= INDEX_OR_NONE ? 1 : value.count);
    return end <= mien_count(view, (mien_tag)argument) ||
           (check->test == INDEX_OR_NONE && value.first == MIEN_NONE);
}

uint32_t mien_verify_fields(const mien_view *view)
{
    uint32_t claimed[MIEN_TAG_END] = {0};
    for (size_t i = 0; i < sizeof field_checks / sizeof *field_checks; i++) {
        const field_check *check = &field_checks[i];
        mien_tag tag = (mien_tag)check->tag;
        for (uint32_t index = 0; index < mien_count(view, tag); index++) {
            const uint8_t *field = (const uint8_t *)mien_record(view, tag, index) + check->offset;
            mien_span value = {*field, 0};
            if (check->size == sizeof value) {
                memcpy(&value, field, sizeof value);
            } else if (check->size == sizeof value.first) {
                memcpy(&value.first, field, sizeof value.first);
            } else if (check->size == sizeof(uint16_t)) {
                value.first |= (uint32_t)field[1] << 8;
            }
            if (!passes(view, check, value, claimed)) {
                return check->tag;
            }
        }
    }
    return 0;
}
