/* Every element of the source format. */
#include "compiler/schema/elements.h"

#include <string.h>

/* clang-format off */
#define HOLDS(element) (UINT64_C(1) << ELEMENT_##element)

/* Anything but a note may have a name, a source and notes. */
#define SPEC(name, meaning, children, ...) \
    {name, meaning, (children) | HOLDS(NOTE), {__VA_ARGS__, FIELD_NAME, FIELD_SOURCE}}

#define LEAF_FIELDS \
    FIELD_MIN, FIELD_MAX, FIELD_START, FIELD_REST, FIELD_HALF_LIFE, FIELD_RATE, FIELD_OFFSET
#define TRAIT_FIELDS FIELD_LOW_POLE, FIELD_HIGH_POLE, LEAF_FIELDS, FIELD_COMBINE, FIELD_FORMULA
#define CHARACTER_FIELDS FIELD_CHARACTER_ID, FIELD_LIKE, FIELD_TAGS, FIELD_CHARACTER_WAS
#define EVENT_FIELDS \
    FIELD_TAGS, FIELD_AMOUNT, FIELD_VISIBLE, FIELD_LOUDNESS, FIELD_MEMORY, FIELD_SUPERSEDES, \
    FIELD_STORY, FIELD_WAS
#define AIM_FIELDS FIELD_AIM, FIELD_AMONG, FIELD_AIM_ROLE, FIELD_RANGE
#define EFFECT_FIELDS FIELD_IF, FIELD_MOMENT, FIELD_EACH, FIELD_BOTH
#define SPAWN_FIELDS \
    FIELD_SPAWN_WHO, FIELD_POPULATION, FIELD_PLACE, FIELD_X, FIELD_Y, FIELD_FACING, \
    FIELD_CONTROLLED, FIELD_GIRTH
#define TALLY_FIELDS \
    FIELD_HAPPENS, FIELD_STAGE, FIELD_BY, FIELD_DONE_TO, FIELD_IF, FIELD_CLAIM, FIELD_EACH_ENTITY, \
    FIELD_SINCE, FIELD_UNTIL

#define CRITERIA (HOLDS(REQUIRE) | HOLDS(CONSIDER))
#define EFFECTS \
    (HOLDS(EFFECT) | HOLDS(EMIT) | HOLDS(TELL) | HOLDS(FORGET) | HOLDS(GRANT) | HOLDS(REVOKE))

static const ElementSpec elements[ELEMENT_COUNT] = {
    [ELEMENT_MIEN] = SPEC("mien", "The root of every source file.",
        HOLDS(INCLUDE) | HOLDS(MODEL) | HOLDS(OVERRIDE) | HOLDS(ARCHETYPE) | HOLDS(CHARACTER) |
        HOLDS(CAST) | HOLDS(CHOICE) | HOLDS(POPULATION) | HOLDS(ROLE) | HOLDS(THING) |
        HOLDS(TAG) | HOLDS(EVENT) | HOLDS(RULE) | HOLDS(ACTION) | HOLDS(GOAL) | HOLDS(ROUTINE) |
        HOLDS(POLICY) | HOLDS(WEIGHTS) | HOLDS(SCENARIO),
        FIELD_VERSION),
    [ELEMENT_NOTE] = {"note", "Free text about its parent.", 0, {FIELD_SOURCE}},
    [ELEMENT_INCLUDE] = SPEC("include", "Brings in a file, a folder, or library:NAME.", 0,
        FIELD_HREF, FIELD_ONLY),
    [ELEMENT_MODEL] = SPEC("model", "A named group of traits and choices.",
        HOLDS(DEFAULTS) | HOLDS(TRAIT) | HOLDS(CHOICE),
        FIELD_ID, FIELD_ASPECT, FIELD_SCOPE, FIELD_WAS),
    [ELEMENT_DEFAULTS] = SPEC("defaults", "What the model's leaves have unless they say otherwise.",
        0, LEAF_FIELDS),
    [ELEMENT_TRAIT] = SPEC("trait", "A stored value, a blend of other traits, or a formula.",
        HOLDS(LINK), FIELD_ID, TRAIT_FIELDS, FIELD_WAS),
    [ELEMENT_LINK] = SPEC("link", "Makes another trait a part of this one.", 0,
        FIELD_LINK_TO, FIELD_LINK_WEIGHT),
    [ELEMENT_OVERRIDE] = SPEC("override", "Changes a trait that is defined elsewhere.",
        HOLDS(LINK) | HOLDS(UNLINK), FIELD_TRAIT, TRAIT_FIELDS),
    [ELEMENT_UNLINK] = SPEC("unlink", "Removes one of the trait's links.", 0, FIELD_LINK_TO),
    [ELEMENT_ARCHETYPE] = SPEC("archetype", "A starting point for characters.",
        HOLDS(SET) | HOLDS(TIE), CHARACTER_FIELDS),
    [ELEMENT_CHARACTER] = SPEC("character", "Someone in the game.",
        HOLDS(SET) | HOLDS(TIE), CHARACTER_FIELDS),
    [ELEMENT_SET] = SPEC("set", "A value that holds together with the other sets.", 0,
        FIELD_TRAIT, FIELD_VALUE, FIELD_KEEP),
    [ELEMENT_CAST] = SPEC("cast", "Characters from a CSV file.", 0, FIELD_HREF),
    [ELEMENT_CHOICE] = SPEC("choice", "A question that a character answers with an option.",
        HOLDS(OPTION), FIELD_ID, FIELD_TARGET, FIELD_PICK, FIELD_WITHIN, FIELD_MARGIN, FIELD_WAS),
    [ELEMENT_OPTION] = SPEC("option", "An answer, scored as its weight times its considerations.",
        CRITERIA, FIELD_ID, FIELD_OPTION_WEIGHT),
    [ELEMENT_REQUIRE] = SPEC("require", "Rules its parent out unless it holds.", 0,
        FIELD_THAT, FIELD_THROUGHOUT),
    [ELEMENT_CONSIDER] = SPEC("consider", "One factor of its parent's score.", 0,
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

    [ELEMENT_TAG] = SPEC("tag", "A tag that may be matched though nothing has it yet.", 0, FIELD_ID),
    [ELEMENT_ROLE] = SPEC("role", "Something that one can be to another.", 0,
        FIELD_ID, FIELD_INVERSE, FIELD_WAS),
    [ELEMENT_TIE] = SPEC("tie", "A relationship to start with.", HOLDS(SET),
        FIELD_TIE_TO, FIELD_TIE_AS),
    [ELEMENT_THING] = SPEC("thing", "An object, a place or a faction.",
        HOLDS(SET) | HOLDS(TIE) | HOLDS(OFFER), CHARACTER_FIELDS, FIELD_CAPACITY),
    [ELEMENT_OFFER] = SPEC("offer", "An action that can be done to this thing.", 0, FIELD_ACTION),
    [ELEMENT_EVENT] = SPEC("event", "A kind of thing that can happen.", 0, FIELD_ID, EVENT_FIELDS),
    [ELEMENT_RULE] = SPEC("rule", "Effects that follow an event, or a condition turning true.",
        EFFECTS, FIELD_RULE_ID, FIELD_ON, FIELD_AS, FIELD_IF, FIELD_WHEN, FIELD_FOR),
    [ELEMENT_ACTION] = SPEC("action", "Something that a character can do.",
        CRITERIA | HOLDS(ACCEPT) | EFFECTS, FIELD_ID, FIELD_OPTION_WEIGHT, AIM_FIELDS,
        FIELD_DURATION, FIELD_COOLDOWN, FIELD_REACH, FIELD_COMMITMENT, FIELD_COST, FIELD_PATIENCE,
        FIELD_RETRY, FIELD_ANNOUNCE, EVENT_FIELDS),
    [ELEMENT_ACCEPT] = SPEC("accept", "Makes the target a partner, who scores this to agree.",
        CRITERIA, FIELD_OPTION_WEIGHT),
    [ELEMENT_GOAL] = SPEC("goal", "A condition to plan for. Its score is its priority.", CRITERIA,
        FIELD_ID, FIELD_WANTS, FIELD_OPTION_WEIGHT, AIM_FIELDS, FIELD_WAS),
    [ELEMENT_ROUTINE] = SPEC("routine", "Actions to go through in order, again and again.",
        CRITERIA | HOLDS(STEP), FIELD_ID, FIELD_OPTION_WEIGHT, FIELD_WAS),
    [ELEMENT_STEP] = SPEC("step", "One action of a routine.", 0,
        FIELD_ACTION, FIELD_STEP_TARGET, FIELD_IF),
    [ELEMENT_EFFECT] = SPEC("effect", "Changes a trait.", 0,
        FIELD_ADD, FIELD_ASSIGN, FIELD_EFFECT_TO, EFFECT_FIELDS),
    [ELEMENT_EMIT] = SPEC("emit", "Makes an event happen, or seem to.", 0,
        FIELD_EVENT, FIELD_ACTOR, FIELD_EVENT_TARGET, FIELD_AMOUNT, FIELD_RECIPIENT,
        FIELD_CONFIDENCE, EFFECT_FIELDS),
    [ELEMENT_TELL] = SPEC("tell", "Passes on the strongest memory that is news to the listener.", 0,
        FIELD_ABOUT, FIELD_RECIPIENT, FIELD_CONFIDENCE, EFFECT_FIELDS),
    [ELEMENT_FORGET] = SPEC("forget", "Drops memories.", 0,
        FIELD_ABOUT, FIELD_ACTOR, FIELD_EVENT_TARGET, EFFECT_FIELDS),
    [ELEMENT_GRANT] = SPEC("grant", "Gives a tie a role.", 0,
        FIELD_ROLE, FIELD_HOLDER, FIELD_OF, EFFECT_FIELDS),
    [ELEMENT_REVOKE] = SPEC("revoke", "Takes a role from a tie.", 0,
        FIELD_ROLE, FIELD_HOLDER, FIELD_OF, EFFECT_FIELDS),

    [ELEMENT_POLICY] = SPEC("policy", "A factor of some scores that is learned from rewards.",
        HOLDS(INPUT) | HOLDS(REWARD) | HOLDS(TRAIN),
        FIELD_ID, FIELD_POLICY_ACTIONS, FIELD_POLICY_CHOICE, FIELD_POLICY_PICK, FIELD_LOW,
        FIELD_HIGH, FIELD_LAYERS, FIELD_UNITS, FIELD_TRAINING_STEPS, FIELD_HORIZON,
        FIELD_LEARNING_RATE, FIELD_EXPLORATION),
    [ELEMENT_INPUT] = SPEC("input", "Something that a policy knows, kept within a range.", 0,
        FIELD_INPUT_VALUE, FIELD_MIN, FIELD_MAX),
    [ELEMENT_REWARD] = SPEC("reward", "What a policy is trained to get, or to avoid if negative.", 0,
        FIELD_REWARD_AMOUNT, FIELD_REWARD_ON, FIELD_STAGE, FIELD_REWARD_WHEN, FIELD_IF),
    [ELEMENT_TRAIN] = SPEC("train", "A scenario whose plays are a policy's episodes.", 0,
        FIELD_TRAIN_SCENARIO, FIELD_LEARNERS, FIELD_FINISHED),
    [ELEMENT_WEIGHTS] = SPEC("weights", "What a policy has learned. mien train writes it.",
        HOLDS(INPUT) | HOLDS(LAYER), FIELD_POLICY, FIELD_OUTPUTS, FIELD_COMMAND),
    [ELEMENT_LAYER] = SPEC("layer", "One layer of a policy's network.", 0, FIELD_LAYER_VALUES),

    [ELEMENT_SCENARIO] = SPEC("scenario", "A playtest: a cast, a timeline and what to expect.",
        HOLDS(PLACE) | HOLDS(WALL) | HOLDS(SPAWN) | HOLDS(CROWD) | HOLDS(GAIT) | HOLDS(AT) |
        HOLDS(TALLY) | HOLDS(EXPECT),
        FIELD_ID, FIELD_SCENARIO_LIKE, FIELD_ABSTRACT, FIELD_LENGTH, FIELD_SHARE, FIELD_SIGHT,
        FIELD_VIEW, FIELD_NEARNESS, FIELD_SPEED, FIELD_TIES, FIELD_MEMORIES, FIELD_CANDIDATES,
        FIELD_PLAN_NODES, FIELD_BEAT, FIELD_TICK, FIELD_STRIDE),
    [ELEMENT_PLACE] = SPEC("place", "A round patch of ground.", 0,
        FIELD_ID, FIELD_X, FIELD_Y, FIELD_RADIUS),
    [ELEMENT_WALL] = SPEC("wall", "Blocks sight, and if solid walking, but not sound.", 0,
        FIELD_X1, FIELD_Y1, FIELD_X2, FIELD_Y2, FIELD_SOLID, FIELD_WALL_IF),
    [ELEMENT_SPAWN] = SPEC("spawn", "Brings in a character or thing.", HOLDS(SET),
        FIELD_SPAWN_ID, SPAWN_FIELDS),
    [ELEMENT_CROWD] = SPEC("crowd", "Brings in many, numbered from 1 after its id.", HOLDS(SET),
        FIELD_ID, FIELD_HEADCOUNT, SPAWN_FIELDS),
    [ELEMENT_GAIT] = SPEC("gait", "How a body moves during an action.", 0,
        FIELD_GAIT_ACTION, FIELD_GAIT_MOVE, FIELD_PLACE, FIELD_SPEED),
    [ELEMENT_AT] = SPEC("at", "A moment of the timeline.",
        EFFECTS | HOLDS(MOVE) | HOLDS(FORCE) | HOLDS(SPAWN) | HOLDS(CROWD) | HOLDS(DESPAWN) |
        HOLDS(PACE) | HOLDS(SKIP),
        FIELD_TIME, FIELD_EVERY, FIELD_UNTIL, FIELD_IF, FIELD_EACH_ENTITY, FIELD_STORY),
    [ELEMENT_MOVE] = SPEC("move", "Sends bodies somewhere, or turns them.", 0,
        FIELD_WHO, FIELD_DESTINATION, FIELD_X, FIELD_Y, FIELD_WALK, FIELD_FACING),
    [ELEMENT_FORCE] = SPEC("force", "Starts an action, whatever its score.", 0,
        FIELD_WHO, FIELD_ACTION, FIELD_FORCE_TARGET),
    [ELEMENT_DESPAWN] = SPEC("despawn", "Takes characters or things out.", 0, FIELD_WHO),
    [ELEMENT_PACE] = SPEC("pace", "Slows thinking, or stops it.", 0, FIELD_WHO, FIELD_BEATS),
    [ELEMENT_SKIP] = SPEC("skip", "Passes time with nobody thinking.", 0, FIELD_SKIP_LENGTH),
    [ELEMENT_TALLY] = SPEC("tally", "Counts something, for expressions to read.", 0,
        FIELD_ID, TALLY_FIELDS),
    [ELEMENT_EXPECT] = SPEC("expect", "Something that must come out of the scenario.", 0,
        FIELD_EXPECT_ID, FIELD_NEVER, TALLY_FIELDS, FIELD_LEAST_TIMES, FIELD_MOST_TIMES,
        FIELD_BEFORE, FIELD_AFTER, FIELD_HOLDS_WHEN, FIELD_GRACE, FIELD_SHARE),
};
/* clang-format on */

_Static_assert(ELEMENT_COUNT < 64, "an element's children are a bit each of 64");

const ElementSpec *element_spec(Element element)
{
    return &elements[element];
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
    while (*field != FIELD_END && strcmp(field_spec(*field)->name, name) != 0) {
        field++;
    }
    return *field;
}
