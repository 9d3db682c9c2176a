#include "compiler/elements.h"

#include <string.h>

#define LARGEST 1e15
#define SMALLEST 1e-9

#define ANY_NUMBER .type = VALUE_NUMBER, .min = -LARGEST, .max = LARGEST
#define POSITIVE .type = VALUE_NUMBER, .min = SMALLEST, .max = LARGEST
#define NOT_NEGATIVE .type = VALUE_NUMBER, .min = 0, .max = LARGEST
#define FRACTION .type = VALUE_NUMBER, .min = 0, .max = 1
#define WORDS(...) .keywords = ((const char *const[]){__VA_ARGS__, NULL})
#define ONE_OF(...) .type = VALUE_KEYWORD, WORDS(__VA_ARGS__)

/* clang-format off */
static const FieldSpec fields[FIELD_COUNT] = {
    [FIELD_NAME] = {"name", VALUE_TEXT, .meaning = "A readable name."},
    [FIELD_SOURCE] = {"source", VALUE_TEXT, .meaning = "Where the figures come from."},
    [FIELD_VERSION] = {"version", VALUE_KEY, true, .meaning = "The version of the format: 1."},
    [FIELD_HREF] = {"href", VALUE_PATH, true, .meaning = "A path, relative to this file."},
    [FIELD_ONLY] = {"only", VALUE_NAMES,
        .meaning = "Take only these ids, and whatever the project refers to."},
    [FIELD_ID] = {"id", VALUE_IDENTIFIER, true,
        .meaning = "Letters, digits and underscores, not starting with a digit."},
    [FIELD_WAS] = {"was", VALUE_NAMES, .meaning = "Former ids, which go on working in games."},
    [FIELD_ASPECT] = {"aspect", VALUE_KEY,
        .meaning = "What the model describes: personality, emotion, needs or any other word."},

    [FIELD_LOW_POLE] = {"low", VALUE_TEXT, .meaning = "A label for the low end."},
    [FIELD_HIGH_POLE] = {"high", VALUE_TEXT, .meaning = "A label for the high end."},
    [FIELD_MIN] = {"min", ANY_NUMBER, .fallback = -1, .meaning = "The lowest value."},
    [FIELD_MAX] = {"max", ANY_NUMBER, .fallback = 1, .meaning = "The highest value."},
    [FIELD_START] = {"start", ANY_NUMBER, WORDS("rest"),
        .meaning = "The value of a character who does not set it: a number, or rest."},
    [FIELD_REST] = {"rest", VALUE_EXPRESSION, .meaning = "The value that the leaf drifts toward."},
    [FIELD_HALF_LIFE] = {"half-life", VALUE_EXPRESSION,
        .meaning = "The seconds it takes to drift halfway to rest."},
    [FIELD_RATE] = {"rate", VALUE_EXPRESSION, .meaning = "A steady change each second."},
    [FIELD_OFFSET] = {"offset", VALUE_EXPRESSION,
        .meaning = "Added when the leaf is read, and never stored."},
    [FIELD_COMBINE] = {"combine", ONE_OF("sum", "strongest"),
        .meaning = "Whether the links are summed, or the largest is taken."},
    [FIELD_FORMULA] = {"formula", VALUE_EXPRESSION,
        .meaning = "Makes the trait a read-only expression."},
    [FIELD_LINK_TO] = {"to", VALUE_TRAIT, true, .meaning = "The sub-trait."},
    [FIELD_LINK_WEIGHT] = {"weight", ANY_NUMBER, .fallback = 1,
        .meaning = "Its share, against the other links' weights."},
    [FIELD_TRAIT] = {"trait", VALUE_TRAIT, true, .meaning = "The trait, as model.trait."},

    [FIELD_CHARACTER_ID] = {"id", VALUE_KEY, true, .meaning = "Any text."},
    [FIELD_CHARACTER_WAS] = {"was", VALUE_KEY,
        .meaning = "A former id, which goes on working in games."},
    [FIELD_LIKE] = {"like", VALUE_CHARACTER,
        .meaning = "The archetype or character to start from."},
    [FIELD_VALUE] = {"value", ANY_NUMBER, .required = true, .meaning = "What it must read."},
    [FIELD_KEEP] = {"keep", VALUE_BOOLEAN, .meaning = "Whether the set also holds for heirs."},

    [FIELD_TARGET] = {"target", ONE_OF("character"), .meaning = "Whom the choice is about."},
    [FIELD_PICK] = {"pick", ONE_OF("best", "random"),
        .meaning = "The best option, or a random one weighted by score."},
    [FIELD_WITHIN] = {"within", FRACTION, .fallback = 1,
        .meaning = "A random pick is among the scores this near the best."},
    [FIELD_MARGIN] = {"margin", FRACTION,
        .meaning = "The last answer stands until it is beaten by more than this."},
    [FIELD_OPTION_WEIGHT] = {"weight", FRACTION, .fallback = 1,
        .meaning = "The highest score that the option can have."},
    [FIELD_THAT] = {"that", VALUE_EXPRESSION, true, .meaning = "The condition."},
    [FIELD_INPUT] = {"input", VALUE_EXPRESSION, true, .meaning = "What goes into the curve."},

    /* In the order of mien_shape. */
    [FIELD_CURVE] = {"curve", ONE_OF("step", "linear", "power", "logistic", "bell", "points"),
        .fallback = 1, .meaning = "The shape that turns the input into 0..1."},
    [FIELD_AT] = {"at", ANY_NUMBER, .fallback = 0.5,
        .meaning = "step: the least input that gives 1."},
    [FIELD_FROM] = {"from", ANY_NUMBER, .meaning = "linear, power: the input that gives 0."},
    [FIELD_TO] = {"to", ANY_NUMBER, .fallback = 1,
        .meaning = "linear, power: the input that gives 1."},
    [FIELD_EXPONENT] = {"exponent", POSITIVE, .fallback = 2, .meaning = "power: the exponent."},
    [FIELD_MIDDLE] = {"middle", ANY_NUMBER, .fallback = 0.5,
        .meaning = "logistic: the input that gives 0.5. bell: the peak."},
    [FIELD_STEEPNESS] = {"steepness", ANY_NUMBER, .fallback = 10,
        .meaning = "logistic: how sharply it rises, or falls if negative."},
    [FIELD_WIDTH] = {"width", POSITIVE, .fallback = 0.2,
        .meaning = "bell: the standard deviation."},
    [FIELD_POINTS] = {"points", VALUE_NUMBERS,
        .meaning = "points: input:output pairs, with spaces between."},
    [FIELD_LOW] = {"low", FRACTION, .meaning = "The result where the shape is 0."},
    [FIELD_HIGH] = {"high", FRACTION, .fallback = 1, .meaning = "The result where the shape is 1."},

    [FIELD_POPULATION_LIKE] = {"like", VALUE_POPULATION,
        .meaning = "A population whose variation, and members if this has none, are inherited."},
    [FIELD_MEMBER_LIKE] = {"like", VALUE_CHARACTER, true, .meaning = "An archetype or character."},
    [FIELD_MEMBER_WEIGHT] = {"weight", NOT_NEGATIVE, .fallback = 1,
        .meaning = "Its share, against the other members' weights."},
    [FIELD_TRAITS] = {"trait", VALUE_NAMES, true,
        .meaning = "One or more traits, each drawn on its own."},
    [FIELD_MEAN] = {"mean", ANY_NUMBER, .meaning = "The mean; by default, the member's value."},
    [FIELD_SD] = {"sd", NOT_NEGATIVE, .required = true, .meaning = "The standard deviation."},
    [FIELD_LEAST] = {"min", ANY_NUMBER, .meaning = "The lowest draw; by default, the trait's."},
    [FIELD_MOST] = {"max", ANY_NUMBER, .meaning = "The highest draw; by default, the trait's."},
    [FIELD_VALUES] = {"values", VALUE_NUMBERS, true,
        .meaning = "Equally likely values, with spaces between."},
};

#define HOLDS(element) (UINT64_C(1) << ELEMENT_##element)

/* Anything but a note may have a name, a source and notes. */
#define SPEC(name, meaning, children, ...) \
    {name, meaning, (children) | HOLDS(NOTE), {__VA_ARGS__, FIELD_NAME, FIELD_SOURCE}}

#define LEAF_FIELDS \
    FIELD_MIN, FIELD_MAX, FIELD_START, FIELD_REST, FIELD_HALF_LIFE, FIELD_RATE, FIELD_OFFSET
#define TRAIT_FIELDS FIELD_LOW_POLE, FIELD_HIGH_POLE, LEAF_FIELDS, FIELD_COMBINE, FIELD_FORMULA
#define CHARACTER_FIELDS FIELD_CHARACTER_ID, FIELD_LIKE, FIELD_CHARACTER_WAS

static const ElementSpec elements[ELEMENT_COUNT] = {
    [ELEMENT_MIEN] = SPEC("mien", "The root of every source file.",
        HOLDS(INCLUDE) | HOLDS(MODEL) | HOLDS(OVERRIDE) | HOLDS(ARCHETYPE) | HOLDS(CHARACTER) |
        HOLDS(CAST) | HOLDS(CHOICE) | HOLDS(POPULATION),
        FIELD_VERSION),
    [ELEMENT_NOTE] = {"note", "Free text about its parent.", 0, {FIELD_SOURCE}},
    [ELEMENT_INCLUDE] = SPEC("include", "Brings in a file, a folder, or library:NAME.", 0,
        FIELD_HREF, FIELD_ONLY),
    [ELEMENT_MODEL] = SPEC("model", "A named group of traits and choices.",
        HOLDS(DEFAULTS) | HOLDS(TRAIT) | HOLDS(CHOICE),
        FIELD_ID, FIELD_ASPECT, FIELD_WAS),
    [ELEMENT_DEFAULTS] = SPEC("defaults", "What the model's leaves have unless they say otherwise.",
        0, LEAF_FIELDS),
    [ELEMENT_TRAIT] = SPEC("trait", "A stored value, a blend of other traits, or a formula.",
        HOLDS(LINK), FIELD_ID, TRAIT_FIELDS, FIELD_WAS),
    [ELEMENT_LINK] = SPEC("link", "Makes another trait a part of this one.", 0,
        FIELD_LINK_TO, FIELD_LINK_WEIGHT),
    [ELEMENT_OVERRIDE] = SPEC("override", "Changes a trait that is defined elsewhere.",
        HOLDS(LINK) | HOLDS(UNLINK), FIELD_TRAIT, TRAIT_FIELDS),
    [ELEMENT_UNLINK] = SPEC("unlink", "Removes one of the trait's links.", 0, FIELD_LINK_TO),
    [ELEMENT_ARCHETYPE] = SPEC("archetype", "A starting point for characters.", HOLDS(SET),
        CHARACTER_FIELDS),
    [ELEMENT_CHARACTER] = SPEC("character", "Someone in the game.", HOLDS(SET), CHARACTER_FIELDS),
    [ELEMENT_SET] = SPEC("set", "A value that holds together with the other sets.", 0,
        FIELD_TRAIT, FIELD_VALUE, FIELD_KEEP),
    [ELEMENT_CAST] = SPEC("cast", "Characters from a CSV file.", 0, FIELD_HREF),
    [ELEMENT_CHOICE] = SPEC("choice", "A question that a character answers with an option.",
        HOLDS(OPTION), FIELD_ID, FIELD_TARGET, FIELD_PICK, FIELD_WITHIN, FIELD_MARGIN, FIELD_WAS),
    [ELEMENT_OPTION] = SPEC("option", "An answer, scored as its weight times its considerations.",
        HOLDS(REQUIRE) | HOLDS(CONSIDER), FIELD_ID, FIELD_OPTION_WEIGHT),
    [ELEMENT_REQUIRE] = SPEC("require", "Rules the option out unless it holds.", 0, FIELD_THAT),
    [ELEMENT_CONSIDER] = SPEC("consider", "One factor of the option's score.", 0,
        FIELD_INPUT, FIELD_CURVE, FIELD_AT, FIELD_FROM, FIELD_TO, FIELD_EXPONENT, FIELD_MIDDLE,
        FIELD_STEEPNESS, FIELD_WIDTH, FIELD_POINTS, FIELD_LOW, FIELD_HIGH),
    [ELEMENT_POPULATION] = SPEC("population", "A crowd to draw characters from.",
        HOLDS(MEMBER) | HOLDS(NORMAL) | HOLDS(UNIFORM) | HOLDS(PICK),
        FIELD_ID, FIELD_POPULATION_LIKE, FIELD_WAS),
    [ELEMENT_MEMBER] = SPEC("member", "One starting point for the population's draws.", 0,
        FIELD_MEMBER_LIKE, FIELD_MEMBER_WEIGHT),
    [ELEMENT_NORMAL] = SPEC("normal", "Varies traits on a bell curve.", 0,
        FIELD_TRAITS, FIELD_SD, FIELD_MEAN),
    [ELEMENT_UNIFORM] = SPEC("uniform", "Draws traits evenly from a range.", 0,
        FIELD_TRAITS, FIELD_LEAST, FIELD_MOST),
    [ELEMENT_PICK] = SPEC("pick", "Draws traits from a list of values.", 0,
        FIELD_TRAITS, FIELD_VALUES),
};
/* clang-format on */

const ElementSpec *element_spec(Element element)
{
    return &elements[element];
}

const FieldSpec *field_spec(Field field)
{
    return &fields[field];
}

bool element_allows(Element parent, Element child)
{
    return (elements[parent].children >> child & 1) != 0;
}

Element element_named(const char *name)
{
    Element element = 0;
    while (element < ELEMENT_COUNT && strcmp(elements[element].name, name) != 0) {
        element++;
    }
    return element;
}

Field field_named(Element element, const char *name)
{
    const Field *field = elements[element].fields;
    while (*field != FIELD_END && strcmp(fields[*field].name, name) != 0) {
        field++;
    }
    return *field;
}
