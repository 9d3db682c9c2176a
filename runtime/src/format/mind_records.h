/* The blob's records for ties, events, rules, behaviours and policies. */
#ifndef MIEN_MIND_RECORDS_H
#define MIEN_MIND_RECORDS_H

#include "bytecode.h"

enum {
    MIEN_MAX_ROLES = 64,
    MIEN_MAX_EVENTS = 65000,        /* including actions, each of which is also an event */
    MIEN_MAX_STEPS = 255,           /* in one routine */
    MIEN_MAX_AUTHORED_TIES = 10000, /* that one character starts with */
    MIEN_MAX_PER_ENTITY = 255       /* candidates, or held targets */
};

#define MIEN_MAX_DISTANCE 1e9f

/* A word is an entry in MIEN_WORDS: the 64-bit id of a tag, or of whatever an expression names. */

/* ---- Ties ----------------------------------------------------------------------------------- */

typedef struct mien_role {
    mien_label label;
    uint32_t inverse;  /* or MIEN_NONE */
    uint32_t is_fixed; /* for the planner: no effect grants it */
} mien_role;

typedef struct mien_authored_tie {
    uint64_t to;
    uint64_t roles; /* a bit for each */
    mien_span keeps;
} mien_authored_tie;

/* ---- Statuses, and the parts of values ------------------------------------------------------ */

enum { MIEN_MAX_STATUSES = 65000, MIEN_MAX_STACKS = 1000 };

/* A status that lasts this many seconds or more has no end. */
#define MIEN_ENDLESS 1e11f

/* Its modifiers are in the programs of the traits that they modify. Statuses that have a condition,
 * and are not of ties, come first. */
typedef struct mien_status_record {
    mien_label label;
    mien_amount lasts;
    uint32_t condition; /* a program, or MIEN_NONE for a status that is applied */
    float weight;       /* how much its modifiers can do, as a share of their traits' ranges */
    uint16_t stacks;
    uint8_t scope;
    uint8_t fades;
    uint32_t is_off; /* it cannot be applied, and the stacks that a save brings do not count */
} mien_status_record;

/* The status must not be one of ties. */
static inline uint32_t mien_sort_of_status(const mien_status_record *status)
{
    return status->scope == MIEN_OF_THINGS ? MIEN_SORT_THING : MIEN_SORT_CHARACTER;
}

/* One part of what is read for `trait`. Reading never uses these: they let the parts be listed. */
typedef struct mien_part_record {
    uint32_t trait;
    uint32_t kind; /* a mien_part_kind */
    uint32_t what; /* a status, for MIEN_PART_STATUS; otherwise a trait or MIEN_NONE */
    uint32_t name;
    mien_amount amount; /* for a status, that of one stack at full strength */
} mien_part_record;

/* ---- Lines ---------------------------------------------------------------------------------- */

enum { MIEN_MAX_LINE_SECONDS = 3600 };

/* Whether a line may follow itself. */
enum { MIEN_REPEATS_NEVER, MIEN_REPEATS_IF_ALONE, MIEN_REPEATS_FREELY };

/* What an option adds in a choice of lines. Its label has the option's id, the line's key as its
 * `text`, and the line's text as its `name`. */
typedef struct mien_line {
    mien_label label;
    uint32_t choice;
    uint32_t event;        /* that it is heard as; MIEN_NONE for a silence */
    uint32_t cooldowns[2]; /* its own and its choice's; either may be MIEN_NONE */
    float duration;
    uint16_t priority;
    uint16_t repeats;
} mien_line;

/* It has the id of its line or choice. */
typedef struct mien_line_cooldown {
    mien_label label;
    uint64_t group; /* the id or tag of the speakers who share it, or zero */
    float seconds;  /* MIEN_ENDLESS for a line that is said once */
    uint32_t is_for_everyone;
} mien_line_cooldown;

/* ---- Events, rules and effects -------------------------------------------------------------- */

enum {
    MIEN_EVENT_VISIBLE = 1,
    MIEN_EVENT_SUPERSEDES = 2,
    MIEN_EVENT_FOREVER = 4,
    MIEN_EVENT_ANONYMOUS = 8,   /* only those who see it know its actor */
    MIEN_EVENT_KEEPS_ITEM = 16, /* something in the blob reads items, so memories must hold them */
    MIEN_EVENT_OFF = 32         /* nobody perceives it, but memories that a save brings are kept */
};

typedef struct mien_event {
    mien_label label;
    mien_span tags;
    mien_span listeners; /* entries in MIEN_LISTENERS, each a rule that it runs */
    mien_amount amount;
    float loudness;
    float half_life; /* of a memory of it; zero if it is not remembered */
    uint32_t flags;
    uint32_t reserved;
} mien_event;

/* The parts that someone can play in an event. */
enum { MIEN_AS_ACTOR = 1, MIEN_AS_TARGET = 2, MIEN_AS_WITNESS = 4, MIEN_AS_HEARER = 8 };

typedef struct mien_rule {
    mien_label label;
    mien_span effects;
    uint32_t condition; /* a program, or MIEN_NONE */
    uint16_t parts;     /* MIEN_AS_ bits */
    uint16_t sort;      /* the mien_sort of entity that it applies to */
} mien_rule;

/* What an effect does with the fields of its mien_effect. */
typedef enum mien_verb {
    MIEN_ADD,    /* adds `amount` to the trait `what`, of `subject` or its tie to `other` */
    MIEN_ASSIGN, /* sets that trait to `amount` */
    MIEN_EMIT,   /* emits the event `what`, by `subject` on `other`, perhaps only to `recipient` */
    MIEN_TELL,   /* tells `recipient` a memory that matches the word `what`, or any for MIEN_NONE */
    MIEN_FORGET, /* drops memories that match `what`, and `subject` and `other` unless nobody */
    MIEN_GRANT,  /* puts the role `what` on the tie from `subject` to `other` */
    MIEN_REVOKE, /* takes that role away */
    /* Gives `subject`, or its tie to `other`, the status `what` for `amount` seconds. Its strength
     * is `confidence`, and `recipient` caused it. */
    MIEN_APPLY,
    MIEN_REMOVE, /* takes that status away */
    MIEN_SPEAK   /* `subject` says a line of the choice `what` to `other`, about `recipient` */
} mien_verb;

/* This stays out of mien_verb so that a switch on a verb can name every value and have no default.
 * The C compiler then points to each place that a new verb must be handled. */
enum { MIEN_VERB_END = MIEN_SPEAK + 1 };

/* When an action's effect applies. A rule's apply at every moment. */
enum {
    MIEN_AT_START = 1,
    MIEN_AT_PERFORM = 2,
    MIEN_AT_DONE = 4,
    MIEN_AT_FAILED = 8,
    MIEN_AT_INTERRUPTED = 16,
    MIEN_AT_REFUSED = 32,
    MIEN_AT_ANY = 63
};

typedef struct mien_effect {
    uint8_t verb;
    uint8_t moments;
    uint8_t each; /* a mien_collection */
    uint8_t both; /* whether it is applied again with self and target swapped */
    uint16_t subject;
    uint16_t other;
    uint16_t recipient;
    uint16_t extras; /* see the two functions below */
    uint32_t what;
    uint32_t condition; /* a program, or MIEN_NONE */
    mien_amount amount;
    mien_amount confidence;
} mien_effect;

/* If not, an event has its own amount, and a status its own length. */
static inline int mien_has_amount(const mien_effect *effect)
{
    return effect->extras & 1;
}

/* The subject that an event's item is. It is stored so that zero is nobody. */
static inline uint32_t mien_item_subject(const mien_effect *effect)
{
    return (uint32_t)(effect->extras >> 1) ^ MIEN_NOBODY;
}

/* ---- Behaviours: actions, goals and routines ------------------------------------------------ */

/* Where a behaviour looks for its target. */
typedef enum mien_among {
    MIEN_AMONG_PERCEIVED,
    MIEN_AMONG_NEARBY,
    MIEN_AMONG_TIES,
    MIEN_AMONG_SUPPLIED, /* by the game; or nearby, if it has no source of candidates */
    MIEN_AMONG_END
} mien_among;

/* The first field of an action, a goal or a routine. */
typedef struct mien_behaviour {
    mien_option option;
    uint16_t sort; /* of its target */
    uint16_t among;
    uint32_t role; /* that the tie to the target must have, or MIEN_NONE */
    float range;
    uint32_t reserved;
} mien_behaviour;

enum {
    MIEN_ACTION_JOINT = 1,           /* its target is a partner, who must consent */
    MIEN_ACTION_WATCHED = 2,         /* it has requirements that must hold while it runs */
    MIEN_ACTION_VARIES = 4,          /* it has considerations, or a cost that is not constant */
    MIEN_ACTION_RULES_TAKE = 8,      /* a rule of its actor or its target takes a supply */
    MIEN_ACTION_ACTS_AT_START = 16,  /* it has an effect or an event as it sets out */
    MIEN_ACTION_ACTS_AT_PERFORM = 32 /* or as it begins to perform */
};

typedef struct mien_action {
    mien_behaviour behaviour;
    mien_span effects;
    mien_span consent; /* the criteria that a partner scores */
    float consent_weight;
    uint32_t event;
    mien_amount duration;
    mien_amount cooldown;
    mien_amount cost;
    uint32_t cooldown_index; /* or MIEN_NONE */
    float reach;             /* negative if it can be done from anywhere */
    float patience;          /* seconds that it may spend approaching */
    float retry;             /* seconds before a target that failed or refused is tried again */
    float commitment;        /* by how much something else must outscore it */
    uint16_t flags;
    uint16_t announce; /* the moment at which it becomes an event, or zero */
} mien_action;

typedef struct mien_goal {
    mien_behaviour behaviour;
    mien_span wants; /* requirements, all of which must hold */
} mien_goal;

typedef struct mien_routine {
    mien_behaviour behaviour;
    mien_span steps;
} mien_routine;

typedef struct mien_step {
    uint32_t action;
    uint32_t word;      /* that the target must match, or MIEN_NONE */
    uint32_t condition; /* a program, or MIEN_NONE */
} mien_step;

/* ---- Policies ------------------------------------------------------------------------------- */

enum {
    MIEN_MAX_INPUTS = 128,
    MIEN_MAX_LAYERS = 4,
    MIEN_MAX_UNITS = 64,
    MIEN_MAX_OUTPUTS = 32,
    MIEN_UNIT_BLOCK = 8 /* layers are padded with zeros to whole blocks, and so to whole vectors */
};

/* MIEN_WEIGHTS holds floats. Each layer is a row of biases, then a row for each of its inputs. */
typedef struct mien_policy {
    mien_span inputs;
    mien_span weights;
    uint32_t purpose; /* a salt, which makes its random draws differ from others */
    uint8_t layers;   /* how many hidden layers there are */
    uint8_t unit_blocks;
    uint8_t output_blocks;
    uint8_t is_random;
} mien_policy;

typedef struct mien_input {
    uint32_t program;
    uint32_t curve;
    uint32_t text;
} mien_input;

static inline uint32_t mien_layer_width(const mien_policy *policy, uint32_t layer)
{
    uint32_t blocks = layer < policy->layers ? policy->unit_blocks : policy->output_blocks;
    return blocks * MIEN_UNIT_BLOCK;
}

static inline uint32_t mien_weight_count(const mien_policy *policy)
{
    uint32_t count = 0;
    for (uint32_t layer = 0, inputs = policy->inputs.count; layer <= policy->layers; layer++) {
        count += (inputs + 1) * mien_layer_width(policy, layer);
        inputs = mien_layer_width(policy, layer);
    }
    return count;
}

#endif
