/* The blob's header, and its records for traits, curves, choices and characters. bytecode.h and
 * mind_records.h have the rest, and docs/reference/blob.md gives them all as bytes. The compiler
 * writes these same structs. A record only grows at its end, and no number is ever reassigned. */
#ifndef MIEN_RECORDS_H
#define MIEN_RECORDS_H

#include "sections.h"

#include <stdint.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Mien uses little-endian blobs in place"
#endif

/* As in PNG, the last bytes reveal a transfer that has converted line endings. */
#define MIEN_MAGIC "\x89MIEN\r\n\x1a"
#define MIEN_NONE UINT32_MAX

enum {
    MIEN_FORMAT_VERSION = 1,
    MIEN_MAGIC_SIZE = 8,
    MIEN_CHECKED_FROM = 16, /* the checksum covers every byte from here on */
    MIEN_ALIGNMENT = 8,
    MIEN_MAX_SECTIONS = 256,
    MIEN_MAX_TRAITS = 65000,
    MIEN_MAX_OPTIONS = 65000,
    MIEN_MAX_NAMED_VALUES = 1000, /* of one leaf */
    MIEN_MAX_LEVEL = 255,
    MIEN_MAX_STACK = 1024,
    MIEN_MAX_NESTING = 8
};

#define MIEN_MAX_BLOB_SIZE UINT32_C(0x80000000)
/* No leaf goes beyond this, so that sums and differences of leaves are always finite. */
#define MIEN_MAX_MAGNITUDE 1e15f
/* A smaller result becomes zero, so that nothing depends on the processor's flush-to-zero mode. */
#define MIEN_MIN_MAGNITUDE 1e-30f

typedef struct mien_header {
    uint8_t magic[MIEN_MAGIC_SIZE];
    uint64_t checksum;
    uint32_t version;
    uint32_t size;
    uint32_t section_count;
    uint32_t reserved;
} mien_header;

/* A reader that does not know a required section must refuse the blob. It skips any other. */
enum { MIEN_SECTION_REQUIRED = 1 };

/* An entry in the directory, which follows the header. */
typedef struct mien_section {
    uint16_t tag;
    uint16_t flags;
    uint32_t offset;
    uint32_t count;
    uint32_t stride;
} mien_section;

/* A run of records in another section. */
typedef struct mien_span {
    uint32_t first;
    uint32_t count;
} mien_span;

typedef enum mien_scope {
    MIEN_OF_CHARACTERS,
    MIEN_OF_THINGS,
    MIEN_OF_TIES,
    MIEN_OF_WORLD
} mien_scope;

/* A leaf is a trait whose value is stored, not worked out from others. There is a store of leaves
 * for each scope, except that characters and things share one. */
enum { MIEN_ENTITY_STORE, MIEN_TIE_STORE, MIEN_WORLD_STORE, MIEN_STORES };

static inline uint32_t mien_store_for(uint32_t scope)
{
    return scope == MIEN_OF_CHARACTERS ? scope : scope - 1;
}

/* The records that belong to one store. Each store's follow those of the one before. */
typedef struct mien_extent {
    mien_span leaves;
    mien_span drifts;
    mien_span samples;
} mien_extent;

/* The totals from which a world works out how much memory it needs. */
typedef struct mien_summary {
    uint32_t leaf_count; /* the leaves are the first traits */
    uint32_t stack_depth;
    uint32_t nesting; /* how deeply aggregates and reads of other entities are nested */
    uint32_t most_options;
    uint32_t held_count;          /* choices with a margin and no target */
    uint32_t held_targeted_count; /* choices with a margin and a target */
    uint32_t most_ties;           /* the most ties that any one character starts with */
    uint32_t cooldown_count;      /* actions with a cooldown */
    uint32_t trigger_count;       /* rules that wait for a condition; they are the first */
    mien_extent extents[MIEN_STORES];
} mien_summary;

/* ---- Names ---------------------------------------------------------------------------------- */

/* The first field of every named record. Strings are offsets into MIEN_STRINGS. */
typedef struct mien_label {
    uint64_t id;
    uint32_t text;
    uint32_t name;
} mien_label;

/* Another id by which a record can be found, usually one that it had before a rename. */
typedef struct mien_alias {
    uint64_t id;
    uint32_t tag;
    uint32_t index;
} mien_alias;

/* MIEN_NAMES is a hash table with linear probing. A slot is 0, or tag << 27 | index. A record whose
 * tag is too large for a slot is found through an alias of its own id. */
enum { MIEN_SLOT_TAG_SHIFT = 27, MIEN_SLOT_INDEX_MASK = (1 << 27) - 1, MIEN_SLOT_MAX_TAG = 31 };

/* ---- Traits --------------------------------------------------------------------------------- */

typedef enum mien_form { MIEN_LEAF, MIEN_LINKED, MIEN_STRONGEST, MIEN_FORMULA } mien_form;

/* The second and third are only for the planner. */
enum {
    MIEN_TRAIT_DIRTIES_DRIFT = 1, /* writing it changes a drifting leaf, or what a drift reads */
    MIEN_TRAIT_IS_FIXED = 2,      /* a leaf that does not drift, and that no effect writes */
    MIEN_TRAIT_IS_GIVEN = 4,      /* a character's leaf that another's effect may write */
    MIEN_TRAIT_NAMED = 8,         /* a leaf with named values, which holds only whole numbers */
    MIEN_TRAIT_FIRST_READER = 16  /* a bit for each of the MIEN_READERS that reads it starts here */
};

typedef struct mien_trait {
    mien_label label;
    uint32_t aspect;
    uint32_t low;
    uint32_t high;
    uint8_t form;
    uint8_t level; /* above that of every trait it reads, which rules out cycles */
    uint8_t flags;
    uint8_t scope;
    float min;
    float max;
    float start;
    uint32_t program; /* is added to a leaf, or gives any other trait's value; or MIEN_NONE */
    mien_span terms;
    uint32_t drift;         /* or MIEN_NONE */
    uint32_t start_program; /* takes the place of `start`, or MIEN_NONE */
} mien_trait;

/* The label's text is the whole id, such as "job.state.hired", and its name the last part. */
typedef struct mien_named_value {
    mien_label label;
    uint32_t leaf;
    uint32_t number;
} mien_named_value;

/* Each has this alias too, so that it can be found by its number. */
static inline uint64_t mien_value_alias(uint64_t leaf_id, uint32_t number)
{
    return leaf_id + number;
}

/* A linked trait's terms are leaves. A strongest trait's are leaves and linked traits, and the
 * first is the one that is raised when the trait is set higher. Sets always run down the terms, but
 * a trait that has a program is read by that. */
typedef struct mien_term {
    uint32_t trait;
    float weight;
} mien_term;

/* MIEN_COMPLIANCES has a float for each term, which says how readily its leaf moves when the trait
 * is set. If the section is absent, all are 1. */
#define MIEN_MIN_COMPLIANCE (1 / MIEN_MAX_MAGNITUDE)

typedef enum mien_motion { MIEN_HALF_LIFE, MIEN_RATE, MIEN_RATE_TO_REST } mien_motion;

/* The result can change with no write to its entity, so it is worked out again on every beat. */
enum { MIEN_SAMPLE_LIVE = 1 };

/* A program that gives a drift's rest or pace. Each entity keeps its latest result. */
typedef struct mien_sample {
    uint32_t program;
    uint32_t flags;
} mien_sample;

/* The samples of each store are one reader, and the conditions that are watched are another. */
enum { MIEN_CONDITIONS = MIEN_STORES, MIEN_READERS };

/* What a reader depends on, directly or through formulas. MIEN_DEPENDENCIES has these bits for
 * each. */
enum {
    MIEN_INPUT_TIME = 1,        /* the clock, a random draw, or a leaf that drifts */
    MIEN_INPUT_CYCLE = 2,       /* `mod` or `floor`, which can make a sample repeat itself */
    MIEN_INPUT_ACTIONS = 4,     /* what someone is doing, or how many are using it */
    MIEN_INPUT_OTHERS = 8,      /* other entities, positions, ties or memories */
    MIEN_INPUT_UNRECORDED = 16, /* something outside the entity that has no history */
    MIEN_INPUT_STATUSES = 32,
    MIEN_INPUT_WORLD = 64,
    MIEN_INPUT_LUCK = 128,   /* a random draw */
    MIEN_INPUT_WATCHED = 256 /* conditions or tracks follow the leaves, even if no sample moves */
};

/* An entity that a reader names, or a trait whose history is kept for those who are away. */
typedef struct mien_source {
    uint64_t key;   /* zero for the world */
    uint32_t trait; /* or MIEN_NONE */
    uint32_t reserved;
} mien_source;

/* The latest result of a sample, or the constant if `sample` is MIEN_NONE. */
typedef struct mien_parameter {
    uint32_t sample;
    float constant;
} mien_parameter;

typedef struct mien_drift {
    uint32_t leaf;
    uint32_t motion;
    mien_parameter rest;
    mien_parameter pace; /* the half-life in seconds, or the rate per second */
} mien_drift;

/* ---- Curves --------------------------------------------------------------------------------- */

typedef enum mien_shape {
    MIEN_STEP,
    MIEN_LINEAR,
    MIEN_POWER,
    MIEN_LOGISTIC,
    MIEN_BELL,
    MIEN_POLYLINE,
    MIEN_SHAPE_END
} mien_shape;

/* Gives low + (high - low) * shape((x - origin) * scale). */
typedef struct mien_curve {
    uint32_t shape;
    float origin;
    float scale;
    float exponent;
    float low;
    float high;
    mien_span points;
} mien_curve;

typedef struct mien_point {
    float x;
    float y;
} mien_point;

/* ---- Choices -------------------------------------------------------------------------------- */

enum { MIEN_CHOICE_TARGETED = 1, MIEN_CHOICE_RANDOM = 2, MIEN_CHOICE_OF_LINES = 4 };

typedef struct mien_choice {
    mien_label label;
    mien_span options; /* in order of id */
    uint32_t flags;
    uint32_t held; /* with a margin, where each entity keeps its last answer; or MIEN_NONE */
    float margin;
    float within; /* a random pick is among the scores this near the best */
} mien_choice;

typedef struct mien_option {
    mien_label label;
    mien_span criteria;
    float weight;
    uint32_t own_count; /* in a behaviour, this many leading criteria do not read the target */
} mien_option;

enum {
    MIEN_CRITERION_TARGETED = 1,
    MIEN_CRITERION_THROUGHOUT = 2,
    MIEN_CRITERION_ON_ARRIVAL = 4,
    MIEN_CRITERION_AT_END = 8,    /* it requires a supply that is taken when the action is done */
    MIEN_CRITERION_IS_REASON = 16 /* neither starting nor approaching changes what it reads */
};

/* A consideration, which scales a score, or a requirement, which must hold. */
typedef struct mien_criterion {
    uint32_t program;
    uint32_t curve; /* MIEN_NONE makes it a requirement */
    uint32_t text;
    uint32_t flags;
    mien_span unused;
} mien_criterion;

/* ---- Characters and populations ------------------------------------------------------------- */

enum { MIEN_CHARACTER_ARCHETYPE = 1, MIEN_CHARACTER_THING = 2, MIEN_MAX_LIKE_DEPTH = 64 };

typedef struct mien_character {
    mien_label label;
    mien_span values; /* the leaves in which it overrides `like` */
    uint32_t like;    /* the character that it inherits from, or MIEN_NONE */
    uint16_t depth;   /* one more than that of `like` */
    uint16_t flags;
    mien_span tags; /* words. Tags, ties and offers all add to those of `like`. */
    mien_span ties;
    mien_span offers;  /* actions */
    uint32_t capacity; /* how many may use a thing at once; zero for any number */
    uint32_t reserved;
} mien_character;

/* MIEN_VALUES holds 16-bit words, in runs: a first leaf, a count, then a value for each leaf.
 * A narrow value is one word, a signed count of 1/30000, which is exact for four decimals. A wide
 * value is a float in two words. */
enum { MIEN_RUN_WIDE = 0x8000, MIEN_RUN_COUNT_MASK = 0x7fff, MIEN_NARROW_SCALE = 30000 };

typedef struct mien_population {
    mien_label label;
    mien_span members;
    mien_span variations; /* in the order they apply */
} mien_population;

typedef struct mien_member {
    uint32_t character;
    float share_end; /* the sum of its share and those before it */
    mien_span keeps;
} mien_member;

/* A value that a trait must have: on an authored tie, or on a member once it has been varied. */
typedef struct mien_keep {
    uint32_t trait;
    float value;
} mien_keep;

typedef enum mien_distribution {
    MIEN_NORMAL_AROUND, /* the present value, with standard deviation `spread` */
    MIEN_NORMAL,        /* mean `base`, standard deviation `spread` */
    MIEN_UNIFORM,       /* from `base` to `base + spread` */
    MIEN_PICK,          /* one of `picks` */
    MIEN_SOME,          /* from `base` to `base + spread` of the candidates in `picks` */
    MIEN_DISTRIBUTION_END
} mien_distribution;

typedef struct mien_variation {
    uint32_t trait; /* for MIEN_SOME, only a key for its random numbers */
    uint32_t distribution;
    float base;
    float spread;
    mien_span picks;
} mien_variation;

/* The correlation of a variation's draw with a factor, which is a random number that several
 * variations share. They are in order of `variation`. */
typedef struct mien_loading {
    uint64_t factor; /* its id */
    uint32_t variation;
    float weight;
} mien_loading;

enum { MIEN_MAX_CANDIDATES = 256 };

/* A bit for each candidate of one variation. */
typedef struct mien_candidate_set {
    uint32_t words[MIEN_MAX_CANDIDATES / 32];
} mien_candidate_set;

static inline int mien_has_candidate(const mien_candidate_set *set, uint32_t place)
{
    return (set->words[place / 32] >> place % 32 & 1) != 0;
}

static inline void mien_add_candidate(mien_candidate_set *set, uint32_t place)
{
    set->words[place / 32] |= UINT32_C(1) << place % 32;
}

/* A value that MIEN_SOME may give a trait. A variation's candidates start with as many as it can
 * draw, of which none excludes another. */
typedef struct mien_candidate {
    uint32_t trait;
    float value;
    float weight;
    mien_candidate_set excludes;
} mien_candidate;

#endif
