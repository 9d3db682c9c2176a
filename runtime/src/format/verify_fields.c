/* The checks that each field of a record must pass on its own. They follow no index, so they are
 * safe on any bytes. Each is a row of one table. A record's rows are checked in order, so a field
 * whose range depends on another comes after it. */
#include "assert.h"
#include "maths.h"
#include "verify.h"

typedef enum field_kind {
    FIELD_WHOLE, /* up to `max` */
    FIELD_FLOAT, /* from `min` to `max` */
    FIELD_COUNT, /* this and the next four refer to the section `into` */
    FIELD_INDEX,
    FIELD_INDEX_OR_NONE,
    FIELD_SPAN,
    FIELD_OWN_SPAN, /* see claim_span */
    FIELD_LABEL,
    FIELD_SUBJECT,
    FIELD_AMOUNT,

    /* Each of these suits one field, and may look at the rest of its record. */
    FIELD_OWN_COUNT,
    FIELD_ALIASED,
    FIELD_TIED_KEY,
    FIELD_TIED_ROLES,
    FIELD_NAME_SLOT,
    FIELD_OPCODE,
    FIELD_CODE_SUBJECT,
    FIELD_OPERAND,
    FIELD_CURVE_SCALE,
    FIELD_CANDIDATE_COUNT,
    FIELD_PICKS,
    FIELD_EFFECT_EXTRAS,
    FIELD_EFFECT_OBJECT
} field_kind;

/* It holds no pointer, so the table needs no relocation and is never writable. */
typedef struct field_check {
    char phrase[55];
    uint8_t tag;
    uint8_t offset;
    uint8_t size;
    uint8_t kind;
    uint8_t into;
    float min;
    float max;
} field_check;

/* ---- The table ------------------------------------------------------------------------------ */

enum {
    MOST_UNIT_BLOCKS = MIEN_MAX_UNITS / MIEN_UNIT_BLOCK,
    MOST_OUTPUT_BLOCKS = MIEN_MAX_OUTPUTS / MIEN_UNIT_BLOCK
};

/* These let a row give just the name of its section. */
#define NAME_SECTION(number, tag, name, type, accessor, layout)                                    \
    typedef type record_in_##name;                                                                 \
    enum { tag_of_##name = MIEN_##tag };
MIEN_SECTIONS(NAME_SECTION)

/* clang-format off */
#define FIELD_AT(section, name, offset, size, ...) \
    {MIEN_FLAW_LEAD #section "." name " is out of range", tag_of_##section, offset, size, __VA_ARGS__}
#define FIELD_AS(section, name, member, ...) \
    FIELD_AT(section, name, offsetof(record_in_##section, member), \
             sizeof(((record_in_##section *)0)->member), __VA_ARGS__)
#define FIELD_OF(section, member, ...) FIELD_AS(section, #member, member, __VA_ARGS__)
#define ONLY_FIELD(section, name, ...) \
    FIELD_AT(section, name, 0, sizeof(record_in_##section), __VA_ARGS__)

#define IS_AT_MOST(max)       FIELD_WHOLE, 0, 0, max
#define IS_BELOW(end)         IS_AT_MOST((end) - 1)
#define IS_BETWEEN(min, max)  FIELD_FLOAT, 0, min, max
#define IS_FINITE             IS_BETWEEN(-FLT_MAX, FLT_MAX)
#define IS_MODERATE           IS_BETWEEN(-MIEN_MAX_MAGNITUDE, MIEN_MAX_MAGNITUDE)
#define IS_FRACTION           IS_BETWEEN(0, 1)
#define IS_DISTANCE           IS_BETWEEN(0, MIEN_MAX_DISTANCE)
#define IS_DURATION           IS_BETWEEN(0, 1e11f)
#define IS_COUNT(tag)         FIELD_COUNT, MIEN_##tag, 0, 0
#define IS_INDEX(tag)         FIELD_INDEX, MIEN_##tag, 0, 0
#define IS_INDEX_OR_NONE(tag) FIELD_INDEX_OR_NONE, MIEN_##tag, 0, 0
#define IS_SPAN(tag)          FIELD_SPAN, MIEN_##tag, 0, 0
#define IS_OWN_SPAN(tag)      FIELD_OWN_SPAN, MIEN_##tag, 0, 0
#define IS_LABEL              FIELD_LABEL, 0, 0, 0
#define IS_SUBJECT            FIELD_SUBJECT, 0, 0, 0
#define IS_AMOUNT             FIELD_AMOUNT, 0, 0, 0
#define IS_VALID(kind)        FIELD_##kind, 0, 0, 0

#define BEHAVIOUR_FIELDS(section) \
    FIELD_AS(section, "label", behaviour.option.label, IS_LABEL), \
    FIELD_AS(section, "criteria", behaviour.option.criteria, IS_SPAN(CRITERIA)), \
    FIELD_AS(section, "weight", behaviour.option.weight, IS_FRACTION), \
    FIELD_AS(section, "sort", behaviour.sort, IS_AT_MOST(MIEN_SORT_THING)), \
    FIELD_AS(section, "among", behaviour.among, IS_BELOW(MIEN_AMONG_END)), \
    FIELD_AS(section, "role", behaviour.role, IS_INDEX_OR_NONE(ROLES)), \
    FIELD_AS(section, "range", behaviour.range, IS_DISTANCE), \
    FIELD_AS(section, "own_count", behaviour.option.own_count, IS_VALID(OWN_COUNT))

#define EXTENT_FIELDS(store) \
    FIELD_AS(summary, "extents.leaves", extents[store].leaves, IS_OWN_SPAN(TRAITS)), \
    FIELD_AS(summary, "extents.drifts", extents[store].drifts, IS_OWN_SPAN(DRIFTS)), \
    FIELD_AS(summary, "extents.samples", extents[store].samples, IS_OWN_SPAN(SAMPLES))

/* A section's rows lie together. They go by tag, so the keeps of members follow those of ties.
 * Words and offers have no rows
 * because they are only compared, and values have none because spawning clamps them. */
static const field_check field_checks[] = {
    FIELD_OF(traits, label, IS_LABEL),
    FIELD_OF(traits, aspect, IS_INDEX(STRINGS)),
    FIELD_OF(traits, low, IS_INDEX(STRINGS)),
    FIELD_OF(traits, high, IS_INDEX(STRINGS)),
    FIELD_OF(traits, form, IS_AT_MOST(MIEN_FORMULA)),
    FIELD_OF(traits, scope, IS_AT_MOST(MIEN_OF_WORLD)),
    FIELD_OF(traits, min, IS_FINITE),
    FIELD_OF(traits, max, IS_FINITE),
    FIELD_OF(traits, program, IS_INDEX_OR_NONE(PROGRAMS)),
    FIELD_OF(traits, terms, IS_OWN_SPAN(TERMS)),
    FIELD_OF(traits, start_program, IS_INDEX_OR_NONE(PROGRAMS)),

    FIELD_OF(characters, label, IS_LABEL),
    FIELD_OF(characters, values, IS_OWN_SPAN(VALUES)),
    FIELD_OF(characters, like, IS_INDEX_OR_NONE(CHARACTERS)),
    FIELD_OF(characters, depth, IS_AT_MOST(MIEN_MAX_LIKE_DEPTH)),
    FIELD_OF(characters, tags, IS_SPAN(WORDS)),
    FIELD_OF(characters, ties, IS_SPAN(TIES)),
    FIELD_OF(characters, offers, IS_SPAN(OFFERS)),

    FIELD_OF(choices, label, IS_LABEL),
    FIELD_OF(choices, options, IS_SPAN(OPTIONS)),
    FIELD_OF(choices, margin, IS_FRACTION),
    FIELD_OF(choices, within, IS_FRACTION),

    FIELD_OF(options, label, IS_LABEL),
    FIELD_OF(options, criteria, IS_OWN_SPAN(CRITERIA)),
    FIELD_OF(options, weight, IS_FRACTION),

    FIELD_OF(populations, label, IS_LABEL),
    FIELD_OF(populations, members, IS_SPAN(MEMBERS)),
    FIELD_OF(populations, variations, IS_SPAN(VARIATIONS)),

    BEHAVIOUR_FIELDS(actions),
    FIELD_OF(actions, effects, IS_SPAN(EFFECTS)),
    FIELD_OF(actions, consent, IS_SPAN(CRITERIA)),
    FIELD_OF(actions, consent_weight, IS_FRACTION),
    FIELD_OF(actions, event, IS_INDEX(EVENTS)),
    FIELD_OF(actions, duration, IS_AMOUNT),
    FIELD_OF(actions, cooldown, IS_AMOUNT),
    FIELD_OF(actions, cost, IS_AMOUNT),
    FIELD_OF(actions, reach, IS_FINITE),
    FIELD_OF(actions, patience, IS_DURATION),
    FIELD_OF(actions, retry, IS_DURATION),
    FIELD_OF(actions, commitment, IS_FRACTION),

    FIELD_OF(events, label, IS_LABEL),
    FIELD_OF(events, tags, IS_SPAN(WORDS)),
    FIELD_OF(events, listeners, IS_SPAN(LISTENERS)),
    FIELD_OF(events, amount, IS_AMOUNT),
    FIELD_OF(events, loudness, IS_DISTANCE),
    FIELD_OF(events, half_life, IS_DURATION),

    BEHAVIOUR_FIELDS(goals),
    FIELD_OF(goals, wants, IS_SPAN(CRITERIA)),

    BEHAVIOUR_FIELDS(routines),
    FIELD_OF(routines, steps, IS_SPAN(STEPS)),
    FIELD_AS(routines, "steps", steps.count, IS_AT_MOST(MIEN_MAX_STEPS)),

    FIELD_OF(rules, label, IS_LABEL),
    FIELD_OF(rules, effects, IS_SPAN(EFFECTS)),
    FIELD_OF(rules, condition, IS_INDEX_OR_NONE(PROGRAMS)),

    FIELD_OF(roles, label, IS_LABEL),
    FIELD_OF(roles, inverse, IS_INDEX_OR_NONE(ROLES)),
    FIELD_OF(aliases, index, IS_VALID(ALIASED)),

    FIELD_OF(ties, keeps, IS_OWN_SPAN(KEEPS)),
    FIELD_OF(ties, to, IS_VALID(TIED_KEY)),
    FIELD_OF(ties, roles, IS_VALID(TIED_ROLES)),
    ONLY_FIELD(names, "slot", IS_VALID(NAME_SLOT)),

    FIELD_OF(summary, stack_depth, IS_AT_MOST(MIEN_MAX_STACK)),
    FIELD_OF(summary, nesting, IS_AT_MOST(MIEN_MAX_NESTING)),
    FIELD_OF(summary, most_options, IS_AT_MOST(MIEN_MAX_OPTIONS)),
    FIELD_OF(summary, most_options, IS_COUNT(OPTIONS)),
    FIELD_OF(summary, held_count, IS_COUNT(CHOICES)),
    FIELD_OF(summary, held_targeted_count, IS_COUNT(CHOICES)),
    FIELD_OF(summary, most_ties, IS_AT_MOST(MIEN_MAX_AUTHORED_TIES)),
    FIELD_OF(summary, cooldown_count, IS_COUNT(ACTIONS)),
    FIELD_OF(summary, trigger_count, IS_COUNT(RULES)),
    EXTENT_FIELDS(MIEN_ENTITY_STORE),
    EXTENT_FIELDS(MIEN_TIE_STORE),
    EXTENT_FIELDS(MIEN_WORLD_STORE),

    FIELD_OF(terms, trait, IS_INDEX(TRAITS)),
    FIELD_OF(terms, weight, IS_BETWEEN(-1, 1)),

    FIELD_OF(drifts, motion, IS_AT_MOST(MIEN_RATE_TO_REST)),
    FIELD_AS(drifts, "rest", rest.constant, IS_FINITE),
    FIELD_AS(drifts, "pace", pace.constant, IS_FINITE),

    FIELD_OF(samples, program, IS_INDEX(PROGRAMS)),

    FIELD_OF(programs, code, IS_OWN_SPAN(CODE)),

    FIELD_OF(code, other, IS_SUBJECT),
    FIELD_OF(code, opcode, IS_VALID(OPCODE)),
    FIELD_OF(code, subject, IS_VALID(CODE_SUBJECT)),
    FIELD_OF(code, operand, IS_VALID(OPERAND)),

    FIELD_OF(curves, shape, IS_BELOW(MIEN_SHAPE_END)),
    FIELD_OF(curves, origin, IS_MODERATE),
    FIELD_OF(curves, scale, IS_MODERATE),
    FIELD_OF(curves, scale, IS_VALID(CURVE_SCALE)),
    FIELD_OF(curves, exponent, IS_BETWEEN(FLT_MIN, MIEN_MAX_MAGNITUDE)),
    FIELD_OF(curves, low, IS_FRACTION),
    FIELD_OF(curves, high, IS_FRACTION),
    FIELD_OF(curves, points, IS_OWN_SPAN(POINTS)),

    FIELD_OF(points, x, IS_MODERATE),
    FIELD_OF(points, y, IS_FRACTION),

    FIELD_OF(criteria, program, IS_INDEX(PROGRAMS)),
    FIELD_OF(criteria, curve, IS_INDEX_OR_NONE(CURVES)),
    FIELD_OF(criteria, text, IS_INDEX(STRINGS)),

    FIELD_OF(members, character, IS_INDEX(CHARACTERS)),
    FIELD_OF(members, share_end, IS_FRACTION),
    FIELD_OF(members, keeps, IS_OWN_SPAN(KEEPS)),

    FIELD_OF(keeps, trait, IS_INDEX(TRAITS)),
    FIELD_OF(keeps, value, IS_MODERATE),

    FIELD_OF(variations, trait, IS_INDEX(TRAITS)),
    FIELD_OF(variations, distribution, IS_BELOW(MIEN_DISTRIBUTION_END)),
    FIELD_OF(variations, base, IS_FINITE),
    FIELD_OF(variations, spread, IS_FINITE),
    FIELD_OF(variations, base, IS_VALID(CANDIDATE_COUNT)),
    FIELD_OF(variations, spread, IS_VALID(CANDIDATE_COUNT)),
    FIELD_OF(variations, picks, IS_VALID(PICKS)),

    ONLY_FIELD(picks, "value", IS_MODERATE),

    FIELD_OF(effects, verb, IS_BELOW(MIEN_VERB_END)),
    FIELD_OF(effects, each, IS_AT_MOST(MIEN_OVER_PERCEIVED)),
    FIELD_OF(effects, subject, IS_SUBJECT),
    FIELD_OF(effects, other, IS_SUBJECT),
    FIELD_OF(effects, recipient, IS_SUBJECT),
    FIELD_OF(effects, condition, IS_INDEX_OR_NONE(PROGRAMS)),
    FIELD_OF(effects, amount, IS_AMOUNT),
    FIELD_OF(effects, confidence, IS_AMOUNT),
    FIELD_OF(effects, extras, IS_VALID(EFFECT_EXTRAS)),
    FIELD_OF(effects, what, IS_VALID(EFFECT_OBJECT)),

    FIELD_OF(steps, action, IS_INDEX(ACTIONS)),
    FIELD_OF(steps, word, IS_INDEX_OR_NONE(WORDS)),
    FIELD_OF(steps, condition, IS_INDEX_OR_NONE(PROGRAMS)),

    ONLY_FIELD(listeners, "rule", IS_INDEX(RULES)),

    FIELD_OF(policies, inputs, IS_OWN_SPAN(INPUTS)),
    FIELD_AS(policies, "inputs", inputs.count, IS_AT_MOST(MIEN_MAX_INPUTS)),
    FIELD_OF(policies, weights, IS_OWN_SPAN(WEIGHTS)),
    FIELD_OF(policies, layers, IS_AT_MOST(MIEN_MAX_LAYERS)),
    FIELD_OF(policies, unit_blocks, IS_AT_MOST(MOST_UNIT_BLOCKS)),
    FIELD_OF(policies, output_blocks, IS_AT_MOST(MOST_OUTPUT_BLOCKS)),

    FIELD_OF(inputs, program, IS_INDEX(PROGRAMS)),
    FIELD_OF(inputs, curve, IS_INDEX(CURVES)),
    FIELD_OF(inputs, text, IS_INDEX(STRINGS)),

    ONLY_FIELD(weights, "value", IS_MODERATE),

    ONLY_FIELD(compliances, "value", IS_BETWEEN(MIEN_MIN_COMPLIANCE, MIEN_MAX_MAGNITUDE)),

    FIELD_OF(parts, trait, IS_INDEX(TRAITS)),
    FIELD_OF(parts, name, IS_INDEX(STRINGS)),
    FIELD_OF(parts, amount, IS_AMOUNT),

    FIELD_OF(loadings, variation, IS_INDEX(VARIATIONS)),
    FIELD_OF(loadings, weight, IS_BETWEEN(-1, 1)),

    FIELD_OF(candidates, trait, IS_INDEX(TRAITS)),
    FIELD_OF(candidates, value, IS_MODERATE),
    FIELD_OF(candidates, weight, IS_BETWEEN(0, MIEN_MAX_MAGNITUDE)),

    FIELD_OF(statuses, label, IS_LABEL),
    FIELD_OF(statuses, lasts, IS_AMOUNT),
    FIELD_OF(statuses, condition, IS_INDEX_OR_NONE(PROGRAMS)),
    FIELD_OF(statuses, weight, IS_FRACTION),
    FIELD_OF(statuses, stacks, IS_AT_MOST(MIEN_MAX_STACKS)),
    FIELD_OF(statuses, scope, IS_AT_MOST(MIEN_OF_TIES)),

    FIELD_OF(sources, trait, IS_INDEX_OR_NONE(TRAITS)),

    FIELD_OF(named_values, label, IS_LABEL),

    FIELD_OF(lines, label, IS_LABEL),
    FIELD_OF(lines, choice, IS_INDEX(CHOICES)),
    FIELD_OF(lines, event, IS_INDEX_OR_NONE(EVENTS)),
    FIELD_AS(lines, "cooldowns", cooldowns[0], IS_INDEX_OR_NONE(COOLDOWNS)),
    FIELD_AS(lines, "cooldowns", cooldowns[1], IS_INDEX_OR_NONE(COOLDOWNS)),
    FIELD_OF(lines, duration, IS_BETWEEN(0, MIEN_MAX_LINE_SECONDS)),

    FIELD_OF(cooldowns, label, IS_LABEL),
    FIELD_OF(cooldowns, seconds, IS_DURATION),
};
/* clang-format on */

/* ---- Kinds of field ------------------------------------------------------------------------- */

typedef struct field_checker {
    const mien_view *view;
    uint32_t claimed[MIEN_TAG_END]; /* how many records of each section have an owner so far */
} field_checker;

static int is_index(const field_checker *c, mien_tag tag, uint32_t index)
{
    return index < mien_count(c->view, tag);
}

static int is_index_or_none(const field_checker *c, mien_tag tag, uint32_t index)
{
    return index == MIEN_NONE || is_index(c, tag, index);
}

static int is_span(const field_checker *c, mien_tag tag, mien_span span)
{
    return (uint64_t)span.first + span.count <= mien_count(c->view, tag);
}

/* A span that verify.c will walk must start where its previous owner's ended. So no record is
 * walked twice, and verifying takes linear time. */
static int claim_span(field_checker *c, mien_tag tag, mien_span span)
{
    if (span.first != c->claimed[tag] || !is_span(c, tag, span)) {
        return 0;
    }
    c->claimed[tag] += span.count;
    return 1;
}

static int is_label(const field_checker *c, const mien_label *label)
{
    return label->id != 0 && is_index(c, MIEN_STRINGS, label->text) &&
           is_index(c, MIEN_STRINGS, label->name);
}

static int is_subject(const field_checker *c, uint32_t subject)
{
    return subject <= MIEN_MEMORY_ITEM ||
           (subject >= MIEN_FIRST_NAMED && is_index(c, MIEN_WORDS, subject - MIEN_FIRST_NAMED));
}

static int is_amount(const field_checker *c, mien_amount amount)
{
    return is_index_or_none(c, MIEN_PROGRAMS, amount.program) && mien_is_finite(amount.constant);
}

/* A tag from a later version is let through, because no lookup in this version can match it. */
static int is_reference(const field_checker *c, uint32_t tag, uint32_t index)
{
    return tag >= MIEN_TAG_END || is_index(c, (mien_tag)tag, index);
}

static int is_role_set(const field_checker *c, uint64_t roles)
{
    uint32_t count = mien_count(c->view, MIEN_ROLES);
    return count >= MIEN_MAX_ROLES || roles >> count == 0;
}

static int has_subject(const field_checker *c, const mien_instruction *step)
{
    return mien_class_of(step->opcode) == MIEN_CLASS_AGGREGATE
               ? step->subject != MIEN_OVER_NOTHING && step->subject <= MIEN_OVER_PERCEIVED
               : is_subject(c, step->subject);
}

/* The section that an operand indexes. With zero, the evaluator is safe with any value. */
static uint32_t section_of_operand(mien_operand kind)
{
    switch (kind) {
    case MIEN_OPERAND_TRAIT:
        return MIEN_TRAITS;
    case MIEN_OPERAND_CURVE:
        return MIEN_CURVES;
    case MIEN_OPERAND_PROGRAM:
        return MIEN_PROGRAMS;
    case MIEN_OPERAND_WORD:
        return MIEN_WORDS;
    case MIEN_OPERAND_ROLE:
        return MIEN_ROLES;
    case MIEN_OPERAND_STATUS:
        return MIEN_STATUSES;
    case MIEN_OPERAND_OUTPUT:
        return MIEN_POLICIES;
    case MIEN_OPERAND_NONE:
    case MIEN_OPERAND_FLOAT:
    case MIEN_OPERAND_SORT:
    case MIEN_OPERAND_SALT:
    case MIEN_OPERAND_INPUT:
        break;
    }
    return 0;
}

static int has_operand(const field_checker *c, const mien_instruction *step)
{
    mien_operand kind = mien_operand_of(step->opcode);
    if (kind == MIEN_OPERAND_FLOAT) {
        return mien_is_finite(mien_float_from_bits(step->operand));
    }
    uint32_t tag = section_of_operand(kind);
    uint32_t index = kind == MIEN_OPERAND_OUTPUT ? step->operand / MIEN_MAX_OUTPUTS : step->operand;
    return !tag || is_index(c, (mien_tag)tag, index) || (tag == MIEN_ROLES && index == MIEN_NONE);
}

static int has_picks(const field_checker *c, const mien_variation *variation)
{
    int is_some = variation->distribution == MIEN_SOME;
    return is_span(c, is_some ? MIEN_CANDIDATES : MIEN_PICKS, variation->picks) &&
           (!is_some || variation->picks.count <= MIEN_MAX_CANDIDATES);
}

static int has_object(const field_checker *c, const mien_effect *effect)
{
    mien_tag tag = mien_object_tag((mien_verb)effect->verb);
    return is_index(c, tag, effect->what) || (tag == MIEN_WORDS && effect->what == MIEN_NONE);
}

/* A field of four bytes or more gives its first four. */
static uint32_t whole_number_at(const void *field, uint32_t size)
{
    if (size == sizeof(uint8_t)) {
        return *(const uint8_t *)field;
    }
    if (size == sizeof(uint16_t)) {
        return *(const uint16_t *)field;
    }
    uint32_t number;
    memcpy(&number, field, sizeof number);
    return number;
}

static int passes_check(field_checker *c, const field_check *check, const void *record)
{
    const void *field = (const uint8_t *)record + check->offset;
    uint32_t number = whole_number_at(field, check->size);
    mien_tag into = (mien_tag)check->into;
    switch ((field_kind)check->kind) {
    case FIELD_WHOLE:
        return number <= (uint32_t)check->max;
    case FIELD_FLOAT:
        return mien_within(*(const float *)field, check->min, check->max);
    case FIELD_COUNT:
        return number <= mien_count(c->view, into);
    case FIELD_INDEX:
        return is_index(c, into, number);
    case FIELD_INDEX_OR_NONE:
        return is_index_or_none(c, into, number);
    case FIELD_SPAN:
        return is_span(c, into, *(const mien_span *)field);
    case FIELD_OWN_SPAN:
        return claim_span(c, into, *(const mien_span *)field);
    case FIELD_LABEL:
        return is_label(c, (const mien_label *)field);
    case FIELD_SUBJECT:
        return is_subject(c, number);
    case FIELD_AMOUNT:
        return is_amount(c, *(const mien_amount *)field);
    case FIELD_OWN_COUNT:
        return number <= ((const mien_option *)record)->criteria.count;
    case FIELD_ALIASED:
        return is_reference(c, ((const mien_alias *)record)->tag, number);
    case FIELD_TIED_KEY:
        return *(const uint64_t *)field != 0;
    case FIELD_TIED_ROLES:
        return is_role_set(c, *(const uint64_t *)field);
    case FIELD_NAME_SLOT:
        return number == 0 ||
               is_reference(c, number >> MIEN_SLOT_TAG_SHIFT, number & MIEN_SLOT_INDEX_MASK);
    case FIELD_OPCODE:
        return mien_is_opcode(number);
    case FIELD_CODE_SUBJECT:
        return has_subject(c, (const mien_instruction *)record);
    case FIELD_OPERAND:
        return has_operand(c, (const mien_instruction *)record);
    case FIELD_CURVE_SCALE:
        return *(const float *)field != 0;
    case FIELD_CANDIDATE_COUNT:
        return ((const mien_variation *)record)->distribution != MIEN_SOME ||
               mien_within(*(const float *)field, 0, MIEN_MAX_CANDIDATES);
    case FIELD_PICKS:
        return has_picks(c, (const mien_variation *)record);
    case FIELD_EFFECT_EXTRAS:
        return is_subject(c, mien_item_subject((const mien_effect *)record));
    case FIELD_EFFECT_OBJECT:
        return has_object(c, (const mien_effect *)record);
    }
    return 0;
}

/* ---- Every section -------------------------------------------------------------------------- */

MIEN_OUT_OF_LINE mien_flaw mien_verify_fields(const mien_view *view)
{
    const field_check *table_end = field_checks + sizeof field_checks / sizeof *field_checks;
    field_checker checker = {view, {0}};
    for (const field_check *first = field_checks, *end = first; first < table_end; first = end) {
        mien_tag tag = (mien_tag)first->tag;
        while (end < table_end && end->tag == tag) {
            end++;
        }
        for (uint32_t i = 0; i < mien_count(view, tag); i++) {
            const void *record = mien_record(view, tag, i);
            for (const field_check *check = first; check < end; check++) {
                if (!passes_check(&checker, check, record)) {
                    return mien_flaw_at(check->phrase, i);
                }
            }
        }
    }
    return mien_flaw_at(NULL, MIEN_NONE);
}
