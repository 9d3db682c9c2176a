/* The blob's records and opcodes, shared with the compiler. docs/blob.md gives them as bytes.
 * Records only grow at their end, and no number here is ever reassigned. */
#ifndef MIEN_FORMAT_H
#define MIEN_FORMAT_H

#include <stdint.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Mien uses little-endian blobs in place"
#endif

/* The tail of the magic is there to be spoiled by a tool that converts line ends. */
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
    MIEN_MAX_LEVEL = 255,
    MIEN_MAX_STACK = 1024
};

#define MIEN_MAX_BLOB_SIZE UINT32_C(0x80000000)
/* No leaf goes beyond this, so that sums and differences of leaves are always finite. */
#define MIEN_MAX_MAGNITUDE 1e15f
/* A smaller result is zero, so that nothing depends on the processor's flush-to-zero mode. */
#define MIEN_MIN_MAGNITUDE 1e-30f

typedef struct mien_header {
    uint8_t magic[MIEN_MAGIC_SIZE];
    uint64_t checksum;
    uint32_t version;
    uint32_t size;
    uint32_t section_count;
    uint32_t reserved;
} mien_header;

/* The first five equal the public mien_kind values. */
typedef enum mien_tag {
    MIEN_TRAITS = 1,
    MIEN_CHARACTERS = 2,
    MIEN_CHOICES = 3,
    MIEN_OPTIONS = 4,
    MIEN_POPULATIONS = 5,
    MIEN_ALIASES = 6,
    MIEN_NAMES = 7,
    MIEN_STRINGS = 8,
    MIEN_SUMMARY = 9,
    MIEN_TERMS = 10,
    MIEN_DRIFTS = 11,
    MIEN_SAMPLES = 12,
    MIEN_PROGRAMS = 13,
    MIEN_CODE = 14,
    MIEN_CURVES = 15,
    MIEN_POINTS = 16,
    MIEN_CRITERIA = 17,
    MIEN_VALUES = 18,
    MIEN_MEMBERS = 19,
    MIEN_KEEPS = 20,
    MIEN_VARIATIONS = 21,
    MIEN_PICKS = 22,
    MIEN_TAG_END
} mien_tag;

enum { MIEN_SECTION_REQUIRED = 1 };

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

/* What a world must make room for. */
typedef struct mien_summary {
    uint32_t leaf_count; /* the leaves are the first traits */
    uint32_t stack_depth;
    uint32_t most_options;
    uint32_t held_count;          /* choices with a margin and no target */
    uint32_t held_targeted_count; /* choices with a margin and a target */
    uint32_t flags;
} mien_summary;

enum { MIEN_SUMMARY_COUPLED = 1 }; /* some drift reads a trait that drifts, so beats matter */

/* ---- Names ---------------------------------------------------------------------------------- */

/* Starts every named record. Strings are offsets into MIEN_STRINGS. */
typedef struct mien_label {
    uint64_t id;
    uint32_t text;
    uint32_t name;
} mien_label;

/* A former id of a record. */
typedef struct mien_alias {
    uint64_t id;
    uint32_t tag;
    uint32_t index;
} mien_alias;

/* MIEN_NAMES is a hash table with linear probing. A slot is 0, or tag << 27 | index. */
enum { MIEN_SLOT_TAG_SHIFT = 27, MIEN_SLOT_INDEX_MASK = (1 << 27) - 1 };

/* ---- Traits --------------------------------------------------------------------------------- */

typedef enum mien_form { MIEN_LEAF, MIEN_LINKED, MIEN_STRONGEST, MIEN_FORMULA } mien_form;

enum { MIEN_TRAIT_STIRS = 1 }; /* writing it changes a drifting leaf, or something drift reads */

typedef struct mien_trait {
    mien_label label;
    uint32_t aspect;
    uint32_t low;
    uint32_t high;
    uint8_t form;
    uint8_t level; /* above that of every trait it reads, which rules out cycles */
    uint16_t flags;
    float min;
    float max;
    float start;
    uint32_t program; /* a formula, or a leaf's offset, or MIEN_NONE */
    mien_span terms;
    uint32_t drift; /* or MIEN_NONE */
    uint32_t reserved;
} mien_trait;

/* A linked trait's terms are leaves. A strongest trait's are leaves and linked traits, with the
 * one that a set raises first. */
typedef struct mien_term {
    uint32_t trait;
    float weight;
} mien_term;

typedef enum mien_motion { MIEN_HALF_LIFE, MIEN_RATE, MIEN_RATE_TO_REST } mien_motion;

enum { MIEN_DRIFT_STARTS_AT_REST = 1 };

/* `constant`, unless `sample` picks an entry of MIEN_SAMPLES: a program whose latest result each
 * character keeps. */
typedef struct mien_parameter {
    uint32_t sample;
    float constant;
} mien_parameter;

typedef struct mien_drift {
    uint32_t leaf;
    uint16_t motion;
    uint16_t flags;
    mien_parameter rest;
    mien_parameter pace; /* the half-life in seconds, or the rate per second */
} mien_drift;

/* ---- Expressions ---------------------------------------------------------------------------- */

typedef enum mien_opcode {
    MIEN_OP_CONSTANT = 0, /* operand: the bits of a float */
    MIEN_OP_LOAD = 1,     /* operand: a trait of `subject` */
    MIEN_OP_CURVE = 2,    /* operand: a curve */
    MIEN_OP_NEGATE = 3,
    MIEN_OP_ABS = 4,
    MIEN_OP_NOT = 5,
    MIEN_OP_ADD = 6,
    MIEN_OP_SUBTRACT = 7,
    MIEN_OP_MULTIPLY = 8,
    MIEN_OP_DIVIDE = 9,
    MIEN_OP_MIN = 10, /* truth is 1 or 0, so this is also `and` */
    MIEN_OP_MAX = 11, /* and this is `or` */
    MIEN_OP_LESS = 12,
    MIEN_OP_LESS_EQUAL = 13,
    MIEN_OP_GREATER = 14,
    MIEN_OP_GREATER_EQUAL = 15,
    MIEN_OP_EQUAL = 16,
    MIEN_OP_NOT_EQUAL = 17,
    MIEN_OP_CLAMP = 18,
    MIEN_OP_SELECT = 19,
    MIEN_OP_END
} mien_opcode;

typedef enum mien_subject { MIEN_SELF, MIEN_TARGET } mien_subject;

typedef struct mien_instruction {
    uint16_t opcode;
    uint16_t subject;
    uint32_t operand;
} mien_instruction;

/* How many values an instruction pops. Each pushes one. */
static inline uint32_t mien_arity(uint32_t opcode)
{
    switch (opcode) {
    case MIEN_OP_CONSTANT:
    case MIEN_OP_LOAD:
        return 0;
    case MIEN_OP_CURVE:
    case MIEN_OP_NEGATE:
    case MIEN_OP_ABS:
    case MIEN_OP_NOT:
        return 1;
    case MIEN_OP_CLAMP:
    case MIEN_OP_SELECT:
        return 3;
    default:
        return 2;
    }
}

typedef struct mien_program {
    mien_span code;
    uint32_t level; /* above that of every trait it loads */
} mien_program;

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

enum { MIEN_CHOICE_TARGETED = 1, MIEN_CHOICE_RANDOM = 2 };

typedef struct mien_choice {
    mien_label label;
    mien_span options; /* in order of id */
    uint32_t flags;
    uint32_t held; /* its number among the held choices of its sort, or MIEN_NONE */
    float margin;
    float within; /* a random pick is among the scores this near the best */
} mien_choice;

typedef struct mien_option {
    mien_label label;
    mien_span criteria; /* requirements, then considerations */
    float weight;
    uint32_t reserved;
} mien_option;

typedef struct mien_criterion {
    uint32_t program;
    uint32_t curve; /* MIEN_NONE makes it a requirement */
    uint32_t text;
} mien_criterion;

/* ---- Characters and populations ------------------------------------------------------------- */

enum { MIEN_CHARACTER_ARCHETYPE = 1, MIEN_MAX_LIKE_DEPTH = 64 };

typedef struct mien_character {
    mien_label label;
    mien_span values; /* the leaves that it sets over those of `like` */
    uint32_t like;    /* or MIEN_NONE */
    uint16_t depth;   /* one more than that of `like` */
    uint16_t flags;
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

/* A set that must still hold after a member has been varied. */
typedef struct mien_keep {
    uint32_t trait;
    float value;
} mien_keep;

typedef enum mien_distribution {
    MIEN_NORMAL_AROUND, /* the present value, with standard deviation `spread` */
    MIEN_NORMAL,        /* mean `base`, standard deviation `spread` */
    MIEN_UNIFORM,       /* from `base` to `base + spread` */
    MIEN_PICK,          /* one of `picks` */
    MIEN_DISTRIBUTION_END
} mien_distribution;

typedef struct mien_variation {
    uint32_t trait;
    uint32_t distribution;
    float base;
    float spread;
    mien_span picks;
} mien_variation;

#endif
