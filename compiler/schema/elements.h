/* The source format, described once. This table drives reading and the XSD. */
#ifndef COMPILER_SCHEMA_ELEMENTS_H
#define COMPILER_SCHEMA_ELEMENTS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Element {
    ELEMENT_MIEN,
    ELEMENT_NOTE,
    ELEMENT_INCLUDE,
    ELEMENT_MODEL,
    ELEMENT_DEFAULTS,
    ELEMENT_TRAIT,
    ELEMENT_LINK,
    ELEMENT_OVERRIDE,
    ELEMENT_UNLINK,
    ELEMENT_ARCHETYPE,
    ELEMENT_CHARACTER,
    ELEMENT_SET,
    ELEMENT_CAST,
    ELEMENT_CHOICE,
    ELEMENT_OPTION,
    ELEMENT_REQUIRE,
    ELEMENT_CONSIDER,
    ELEMENT_POPULATION,
    ELEMENT_MEMBER,
    ELEMENT_NORMAL,
    ELEMENT_UNIFORM,
    ELEMENT_PICK,
    ELEMENT_TAG,
    ELEMENT_ROLE,
    ELEMENT_TIE,
    ELEMENT_THING,
    ELEMENT_OFFER,
    ELEMENT_EVENT,
    ELEMENT_RULE,
    ELEMENT_ACTION,
    ELEMENT_ACCEPT,
    ELEMENT_GOAL,
    ELEMENT_ROUTINE,
    ELEMENT_STEP,
    ELEMENT_EFFECT,
    ELEMENT_EMIT,
    ELEMENT_TELL,
    ELEMENT_FORGET,
    ELEMENT_GRANT,
    ELEMENT_REVOKE,
    ELEMENT_POLICY,
    ELEMENT_INPUT,
    ELEMENT_REWARD,
    ELEMENT_TRAIN,
    ELEMENT_WEIGHTS,
    ELEMENT_LAYER,
    ELEMENT_SCENARIO,
    ELEMENT_PLACE,
    ELEMENT_WALL,
    ELEMENT_SPAWN,
    ELEMENT_CROWD,
    ELEMENT_GAIT,
    ELEMENT_AT,
    ELEMENT_MOVE,
    ELEMENT_FORCE,
    ELEMENT_DESPAWN,
    ELEMENT_PACE,
    ELEMENT_SKIP,
    ELEMENT_TALLY,
    ELEMENT_EXPECT,
    ELEMENT_COUNT
} Element;

/* An attribute as one element uses it: `weight` on a link and on an option are two fields. */
typedef enum Field {
    FIELD_END,
    FIELD_NAME,
    FIELD_SOURCE,
    FIELD_VERSION,
    FIELD_HREF,
    FIELD_ONLY,
    FIELD_ID,
    FIELD_WAS,
    FIELD_ASPECT,
    FIELD_SCOPE,
    FIELD_LOW_POLE,
    FIELD_HIGH_POLE,
    FIELD_MIN,
    FIELD_MAX,
    FIELD_START,
    FIELD_REST,
    FIELD_HALF_LIFE,
    FIELD_RATE,
    FIELD_OFFSET,
    FIELD_COMBINE,
    FIELD_FORMULA,
    FIELD_LINK_TO,
    FIELD_LINK_WEIGHT,
    FIELD_TRAIT,
    FIELD_CHARACTER_ID,
    FIELD_CHARACTER_WAS,
    FIELD_LIKE,
    FIELD_VALUE,
    FIELD_KEEP,
    FIELD_TARGET,
    FIELD_PICK,
    FIELD_WITHIN,
    FIELD_MARGIN,
    FIELD_OPTION_WEIGHT,
    FIELD_THAT,
    FIELD_INPUT,
    FIELD_CURVE,
    FIELD_AT,
    FIELD_FROM,
    FIELD_TO,
    FIELD_EXPONENT,
    FIELD_MIDDLE,
    FIELD_STEEPNESS,
    FIELD_WIDTH,
    FIELD_POINTS,
    FIELD_LOW,
    FIELD_HIGH,
    FIELD_POPULATION_LIKE,
    FIELD_MEMBER_LIKE,
    FIELD_MEMBER_WEIGHT,
    FIELD_TRAITS,
    FIELD_MEAN,
    FIELD_SD,
    FIELD_LEAST,
    FIELD_MOST,
    FIELD_VALUES,

    FIELD_TAGS,
    FIELD_INVERSE,
    FIELD_TIE_TO,
    FIELD_TIE_AS,
    FIELD_CAPACITY,
    FIELD_ACTION,
    FIELD_AMOUNT,
    FIELD_VISIBLE,
    FIELD_LOUDNESS,
    FIELD_MEMORY,
    FIELD_SUPERSEDES,
    FIELD_STORY,
    FIELD_RULE_ID,
    FIELD_ON,
    FIELD_AS,
    FIELD_WHEN,
    FIELD_FOR,
    FIELD_IF,
    FIELD_AIM,
    FIELD_AMONG,
    FIELD_AIM_ROLE,
    FIELD_RANGE,
    FIELD_REACH,
    FIELD_PATIENCE,
    FIELD_RETRY,
    FIELD_DURATION,
    FIELD_COOLDOWN,
    FIELD_COST,
    FIELD_COMMITMENT,
    FIELD_ANNOUNCE,
    FIELD_THROUGHOUT,
    FIELD_WANTS,
    FIELD_STEP_TARGET,
    FIELD_ADD,
    FIELD_ASSIGN,
    FIELD_EFFECT_TO,
    FIELD_MOMENT,
    FIELD_EACH,
    FIELD_BOTH,
    FIELD_EVENT,
    FIELD_ACTOR,
    FIELD_EVENT_TARGET,
    FIELD_RECIPIENT,
    FIELD_CONFIDENCE,
    FIELD_ABOUT,
    FIELD_ROLE,
    FIELD_HOLDER,
    FIELD_OF,

    FIELD_POLICY_ACTIONS,
    FIELD_POLICY_CHOICE,
    FIELD_POLICY_PICK,
    FIELD_LAYERS,
    FIELD_UNITS,
    FIELD_TRAINING_STEPS,
    FIELD_HORIZON,
    FIELD_LEARNING_RATE,
    FIELD_EXPLORATION,
    FIELD_INPUT_VALUE,
    FIELD_REWARD_AMOUNT,
    FIELD_REWARD_ON,
    FIELD_REWARD_WHEN,
    FIELD_TRAIN_SCENARIO,
    FIELD_LEARNERS,
    FIELD_FINISHED,
    FIELD_POLICY,
    FIELD_OUTPUTS,
    FIELD_COMMAND,
    FIELD_LAYER_VALUES,

    FIELD_SCENARIO_LIKE,
    FIELD_ABSTRACT,
    FIELD_LENGTH,
    FIELD_SHARE,
    FIELD_SIGHT,
    FIELD_VIEW,
    FIELD_NEARNESS,
    FIELD_SPEED,
    FIELD_TIES,
    FIELD_MEMORIES,
    FIELD_CANDIDATES,
    FIELD_PLAN_NODES,
    FIELD_BEAT,
    FIELD_TICK,
    FIELD_STRIDE,
    FIELD_X,
    FIELD_Y,
    FIELD_RADIUS,
    FIELD_X1,
    FIELD_Y1,
    FIELD_X2,
    FIELD_Y2,
    FIELD_SOLID,
    FIELD_WALL_IF,
    FIELD_SPAWN_ID,
    FIELD_SPAWN_WHO,
    FIELD_POPULATION,
    FIELD_HEADCOUNT,
    FIELD_PLACE,
    FIELD_FACING,
    FIELD_CONTROLLED,
    FIELD_GIRTH,
    FIELD_GAIT_ACTION,
    FIELD_GAIT_MOVE,
    FIELD_TIME,
    FIELD_EVERY,
    FIELD_EACH_ENTITY,
    FIELD_WHO,
    FIELD_DESTINATION,
    FIELD_WALK,
    FIELD_FORCE_TARGET,
    FIELD_BEATS,
    FIELD_SKIP_LENGTH,
    FIELD_EXPECT_ID,
    FIELD_HAPPENS,
    FIELD_NEVER,
    FIELD_STAGE,
    FIELD_BY,
    FIELD_DONE_TO,
    FIELD_SINCE,
    FIELD_UNTIL,
    FIELD_CLAIM,
    FIELD_HOLDS_WHEN,
    FIELD_GRACE,
    FIELD_LEAST_TIMES,
    FIELD_MOST_TIMES,
    FIELD_BEFORE,
    FIELD_AFTER,
    FIELD_COUNT
} Field;

typedef enum ValueType {
    VALUE_TEXT,       /* kept exactly */
    VALUE_IDENTIFIER, /* a new id that expressions can spell */
    VALUE_KEY,        /* a new id of any text */
    VALUE_PATH,
    VALUE_TRAIT, /* these six refer to things by id */
    VALUE_CHARACTER,
    VALUE_POPULATION,
    VALUE_ACTION,
    VALUE_EVENT,
    VALUE_ROLE,
    VALUE_WORD,    /* a tag, or the id of an event, action, character or thing */
    VALUE_SUBJECT, /* someone, as an expression would name them */
    VALUE_NAMES,   /* ids with spaces between */
    VALUE_NUMBER,
    VALUE_SECONDS, /* a number that may have a unit of time */
    VALUE_NUMBERS, /* read by whoever uses the field */
    VALUE_KEYWORD,
    VALUE_KEYWORDS, /* several; its number has a bit for each */
    VALUE_BOOLEAN,
    VALUE_EXPRESSION
} ValueType;

typedef struct FieldSpec {
    const char *name;
    ValueType type;
    bool required;
    const char *meaning;
    double min; /* numbers */
    double max;
    double fallback;             /* numbers: the value when it is absent */
    const char *const *keywords; /* ends in null */
} FieldSpec;

enum { MAX_FIELDS = 28 };

typedef struct ElementSpec {
    const char *name;
    const char *meaning;
    uint64_t children;        /* a bit for each Element */
    Field fields[MAX_FIELDS]; /* ends in FIELD_END */
} ElementSpec;

/* Keywords, by their place in the field's list. */
enum { COMBINE_SUM, COMBINE_STRONGEST };
enum { PICK_BEST, PICK_RANDOM };
enum { POLICY_RANDOM, POLICY_BEST };
typedef enum Payday { PAID_EACH_STEP, PAID_EACH_SECOND, PAID_ON_CHANGE, PAID_AT_END } Payday;
enum { ANNOUNCE_START, ANNOUNCE_PERFORM, ANNOUNCE_DONE, ANNOUNCE_NEVER };
typedef enum Movement { MOVE_STILL, MOVE_ROAM, MOVE_AWAY, MOVE_TOWARD, MOVE_SHOVE } Movement;
typedef enum When { WHEN_END, WHEN_ALWAYS, WHEN_SOMETIME } When;

const ElementSpec *element_spec(Element element);
const FieldSpec *field_spec(Field field);

bool element_allows(Element parent, Element child);

/* ELEMENT_COUNT or FIELD_END if there is none of that name. */
Element element_named(const char *name);
Field field_named(Element element, const char *name);

/* The XML Schema that the table amounts to. Free it with g_free. */
char *elements_to_xsd(void);

#endif
