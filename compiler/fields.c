/* Every attribute of the source format. */
#include "compiler/elements.h"

#include <stddef.h>

#define LARGEST 1e15
#define SMALLEST 1e-9

#define ANY_NUMBER .type = VALUE_NUMBER, .min = -LARGEST, .max = LARGEST
#define POSITIVE .type = VALUE_NUMBER, .min = SMALLEST, .max = LARGEST
#define NOT_NEGATIVE .type = VALUE_NUMBER, .min = 0, .max = LARGEST
#define FRACTION .type = VALUE_NUMBER, .min = 0, .max = 1
#define WORDS(...) .keywords = ((const char *const[]){__VA_ARGS__, NULL})
#define ONE_OF(...) .type = VALUE_KEYWORD, WORDS(__VA_ARGS__)
#define ANY_OF(...) .type = VALUE_KEYWORDS, WORDS(__VA_ARGS__)
#define SECONDS .type = VALUE_SECONDS, .min = 0, .max = 1e10
#define DISTANCE .type = VALUE_NUMBER, .min = 0, .max = 1e9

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
    [FIELD_SCOPE] = {"scope", ONE_OF("character", "thing", "tie", "world"),
        .meaning = "What has these traits."},

    [FIELD_LOW_POLE] = {"low", VALUE_TEXT, .meaning = "A label for the low end."},
    [FIELD_HIGH_POLE] = {"high", VALUE_TEXT, .meaning = "A label for the high end."},
    [FIELD_MIN] = {"min", ANY_NUMBER, .fallback = -1, .meaning = "The lowest value."},
    [FIELD_MAX] = {"max", ANY_NUMBER, .fallback = 1, .meaning = "The highest value."},
    [FIELD_START] = {"start", VALUE_EXPRESSION,
        .meaning = "The value where nothing sets it: a number, an expression, or rest."},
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

    [FIELD_TARGET] = {"target", ONE_OF("character", "thing"),
        .meaning = "Whom or what the choice is about."},
    [FIELD_PICK] = {"pick", ONE_OF("best", "random"),
        .meaning = "The best option, or a random one weighted by score."},
    [FIELD_WITHIN] = {"within", FRACTION, .fallback = 1,
        .meaning = "A random pick is among the scores this near the best."},
    [FIELD_MARGIN] = {"margin", FRACTION,
        .meaning = "The last answer stands until it is beaten by more than this."},
    [FIELD_OPTION_WEIGHT] = {"weight", FRACTION, .fallback = 1,
        .meaning = "The highest score that it can have."},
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

    [FIELD_TAGS] = {"tags", VALUE_NAMES, .meaning = "Words for rules and expressions to match."},
    [FIELD_INVERSE] = {"inverse", VALUE_ROLE,
        .meaning = "What the other is in return. It may be this same role."},
    [FIELD_TIE_TO] = {"to", VALUE_CHARACTER, true, .meaning = "A character or thing."},
    [FIELD_TIE_AS] = {"as", VALUE_NAMES, .meaning = "Roles: what this one is to the other."},
    [FIELD_CAPACITY] = {"capacity", .type = VALUE_NUMBER, .min = 1, .max = 1e6,
        .meaning = "How many may use it at once; by default, any number."},
    [FIELD_ACTION] = {"action", VALUE_ACTION, true, .meaning = "The action."},

    [FIELD_AMOUNT] = {"amount", VALUE_EXPRESSION, .fallback = 1,
        .meaning = "How much of an event it is, for rules to read as event.amount."},
    [FIELD_VISIBLE] = {"visible", VALUE_BOOLEAN, .fallback = 1,
        .meaning = "Whether it reaches those who can see where it happens."},
    [FIELD_LOUDNESS] = {"loudness", DISTANCE, .meaning = "How far away it is heard."},
    [FIELD_MEMORY] = {"memory", SECONDS,
        .meaning = "The half-life of a memory of it. Without one it is not remembered."},
    [FIELD_SUPERSEDES] = {"supersedes", VALUE_BOOLEAN,
        .meaning = "Whether a memory of it replaces an older one about the same target."},
    [FIELD_STORY] = {"story", VALUE_TEXT,
        .meaning = "How a playtest tells it, such as: {actor} waves to {target}."},

    [FIELD_RULE_ID] = {"id", VALUE_IDENTIFIER, .meaning = "What traces and tests call the rule."},
    [FIELD_ON] = {"on", VALUE_NAMES, .meaning = "Events, actions or tags. Any of them runs it."},
    [FIELD_AS] = {"as", ANY_OF("actor", "target", "witness", "hearer"), .fallback = 7,
        .meaning = "The parts in which it is run; by default, all but the hearer of a rumour."},
    [FIELD_WHEN] = {"when", VALUE_EXPRESSION, .meaning = "Runs it each time that this turns true."},
    [FIELD_FOR] = {"for", ONE_OF("character", "thing"), .meaning = "Who runs the rule."},
    [FIELD_IF] = {"if", VALUE_EXPRESSION, .meaning = "Passes it over unless this holds."},

    [FIELD_AIM] = {"target", ONE_OF("character", "thing"),
        .meaning = "It is scored for each such candidate."},
    [FIELD_AMONG] = {"among", ONE_OF("perceived", "nearby", "ties"),
        .meaning = "Where candidates come from; by default, perceived characters, nearby things."},
    [FIELD_AIM_ROLE] = {"role", VALUE_ROLE,
        .meaning = "The candidates are those to whom one is this."},
    [FIELD_RANGE] = {"range", DISTANCE, .fallback = 100, .meaning = "How far off is still nearby."},
    [FIELD_REACH] = {"reach", DISTANCE,
        .meaning = "How near the target one must come first; by default, any distance will do."},
    [FIELD_PATIENCE] = {"patience", SECONDS, .fallback = 120,
        .meaning = "It fails if the approach takes longer than this."},
    [FIELD_RETRY] = {"retry", SECONDS, .fallback = 10,
        .meaning = "The wait before a target that failed or refused is tried again."},
    [FIELD_DURATION] = {"duration", VALUE_EXPRESSION, .fallback = 1,
        .meaning = "The seconds that it takes to perform."},
    [FIELD_COOLDOWN] = {"cooldown", VALUE_EXPRESSION,
        .meaning = "The seconds after it is performed before it can start again."},
    [FIELD_COST] = {"cost", VALUE_EXPRESSION, .fallback = 1,
        .meaning = "What the planner counts against it."},
    [FIELD_COMMITMENT] = {"commitment", FRACTION, .fallback = 0.1,
        .meaning = "By how much something else must outscore it to interrupt it."},
    [FIELD_ANNOUNCE] = {"announce", ONE_OF("start", "perform", "done", "never"), .fallback = 2,
        .meaning = "When it becomes an event."},
    [FIELD_THROUGHOUT] = {"throughout", VALUE_BOOLEAN,
        .meaning = "Whether an action is interrupted when this stops holding."},
    [FIELD_WANTS] = {"wants", VALUE_EXPRESSION, true, .meaning = "The condition to bring about."},
    [FIELD_STEP_TARGET] = {"target", VALUE_WORD, .meaning = "An id or tag that the target has."},

    [FIELD_ADD] = {"add", VALUE_EXPRESSION, .meaning = "How much to move the trait by."},
    [FIELD_ASSIGN] = {"assign", VALUE_EXPRESSION, .meaning = "The value to give the trait."},
    [FIELD_EFFECT_TO] = {"to", VALUE_EXPRESSION, true,
        .meaning = "The trait, as an expression would read it."},
    [FIELD_MOMENT] = {"at", ANY_OF("start", "perform", "done", "failed", "interrupted", "refused"),
        .fallback = 4, .meaning = "In an action: the moments at which it applies."},
    [FIELD_EACH] = {"each", ONE_OF("ties", "memories", "perceived"),
        .meaning = "Applies it once for each of these, which it calls 'it'."},
    [FIELD_BOTH] = {"both", VALUE_BOOLEAN,
        .meaning = "In an action: whether it applies again with self and target swapped."},
    [FIELD_EVENT] = {"event", VALUE_EVENT, true, .meaning = "An event or action."},
    [FIELD_ACTOR] = {"actor", VALUE_SUBJECT, .meaning = "Who did it."},
    [FIELD_EVENT_TARGET] = {"target", VALUE_SUBJECT, .meaning = "To whom or what it was done."},
    [FIELD_RECIPIENT] = {"to", VALUE_SUBJECT,
        .meaning = "The only one whom it reaches. Anyone but self hears it as a rumour."},
    [FIELD_CONFIDENCE] = {"confidence", VALUE_EXPRESSION, .fallback = 0.7,
        .meaning = "How far it is believed, from 0 to 1."},
    [FIELD_ABOUT] = {"about", VALUE_WORD, .meaning = "An event, action or tag; by default, any."},
    [FIELD_ROLE] = {"role", VALUE_ROLE, true, .meaning = "The role."},
    [FIELD_HOLDER] = {"who", VALUE_SUBJECT, .meaning = "Who has the role; by default, self."},
    [FIELD_OF] = {"of", VALUE_SUBJECT, .meaning = "Toward whom; by default, the target."},
};

/* clang-format on */

const FieldSpec *field_spec(Field field)
{
    return &fields[field];
}
