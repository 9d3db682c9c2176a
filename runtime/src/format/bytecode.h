/* The bytecode that expressions compile to: straight-line code for a stack of rows. */
#ifndef MIEN_BYTECODE_H
#define MIEN_BYTECODE_H

#include "records.h"

typedef enum mien_opcode {
    MIEN_OP_CONSTANT = 0, /* operand: the bits of a float */
    MIEN_OP_LOAD = 1,     /* operand: a trait of `subject`, or of its tie to `other` */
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
    MIEN_OP_FLOOR = 20,
    MIEN_OP_MODULO = 21,

    /* Aggregates. `subject` is a collection, and the operand an earlier program to run on each. */
    MIEN_OP_SUM = 22,
    MIEN_OP_GREATEST = 23,

    /* Queries. Each asks the world something about `subject`, and perhaps `other`. */
    MIEN_OP_NOW = 24,
    MIEN_OP_RANDOM = 25,  /* operand: tells this draw from others */
    MIEN_OP_INPUT = 26,   /* operand: one of the numbers that a playtest supplies */
    MIEN_OP_SAME = 27,    /* whether the two are one */
    MIEN_OP_IS = 28,      /* operand: a word, to match its id, its tags or what it is like */
    MIEN_OP_IS_SORT = 29, /* operand: a mien_sort */
    MIEN_OP_TIED = 30,    /* operand: a role that the tie must have, or MIEN_NONE */
    MIEN_OP_DISTANCE = 31,
    MIEN_OP_SEES = 32,
    MIEN_OP_USERS = 33,
    MIEN_OP_BUSY = 34,
    MIEN_OP_DOING = 35, /* operand: a word, to match the action being performed */
    MIEN_OP_ELAPSED = 36,
    /* About the event, or with MIEN_ITEM about the memory that is the item. */
    MIEN_OP_EVENT_IS = 37, /* operand: a word */
    MIEN_OP_AMOUNT = 38,
    MIEN_OP_CONFIDENCE = 39,
    MIEN_OP_AGE = 40,

    MIEN_OP_POLICY = 41, /* operand: a policy times MIEN_MAX_OUTPUTS, plus one of its outputs */
    MIEN_OP_END
} mien_opcode;

typedef enum mien_subject {
    MIEN_SELF = 0,
    MIEN_TARGET = 1,
    MIEN_ACTOR = 2,
    MIEN_SOURCE = 3,
    MIEN_ITEM = 4, /* of an aggregate */
    MIEN_ITEM_ACTOR = 5,
    MIEN_ITEM_TARGET = 6,
    MIEN_ITEM_SOURCE = 7,
    MIEN_NOBODY = 8,
    MIEN_FIRST_NAMED = 16, /* plus a word, which is the key of an entity */
    MIEN_LAST_NAMED = 0xffff
} mien_subject;

typedef enum mien_sort { MIEN_SORT_NOBODY, MIEN_SORT_CHARACTER, MIEN_SORT_THING } mien_sort;

typedef enum mien_collection {
    MIEN_OVER_NOTHING,
    MIEN_OVER_TIES,
    MIEN_OVER_MEMORIES,
    MIEN_OVER_PERCEIVED
} mien_collection;

typedef struct mien_instruction {
    uint16_t opcode;
    uint16_t subject;
    uint16_t other;
    uint16_t reserved;
    uint32_t operand;
} mien_instruction;

/* How many values an instruction pops. Each pushes one. */
static inline uint32_t mien_arity(uint32_t opcode)
{
    const uint32_t unary = 1u << MIEN_OP_CURVE | 1u << MIEN_OP_NEGATE | 1u << MIEN_OP_ABS |
                           1u << MIEN_OP_NOT | 1u << MIEN_OP_FLOOR;
    const uint32_t ternary = 1u << MIEN_OP_CLAMP | 1u << MIEN_OP_SELECT;
    if (opcode <= MIEN_OP_LOAD || opcode >= MIEN_OP_SUM) {
        return 0;
    }
    return 2 - (unary >> opcode & 1) + (ternary >> opcode & 1);
}

typedef struct mien_program {
    mien_span code;
    uint32_t level; /* above that of every trait it loads */
} mien_program;

/* `constant`, unless there is a program. */
typedef struct mien_amount {
    uint32_t program;
    float constant;
} mien_amount;

/* Whether a load from a store is about whoever a group of that store is already bound to. Any other
 * takes one more level of nesting, which the compiler must allow for. */
static inline int mien_is_own_subject(uint32_t store, uint32_t subject, uint32_t other)
{
    return store == MIEN_WORLD_STORE ||
           (subject == MIEN_SELF && (store == MIEN_ENTITY_STORE || other == MIEN_TARGET));
}

#endif
