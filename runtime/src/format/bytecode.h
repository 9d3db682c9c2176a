/* The bytecode that expressions compile to. It has no jumps, and works on a stack of rows, so one
 * pass evaluates many entities. operations.h lists the operations. */
#ifndef MIEN_BYTECODE_H
#define MIEN_BYTECODE_H

#include "common.h"
#include "operations.h"
#include "records.h"

/* Whom an instruction or an effect is about. */
typedef enum mien_subject {
    MIEN_SELF = 0,
    MIEN_TARGET = 1,
    MIEN_ACTOR = 2,
    MIEN_SOURCE = 3,
    MIEN_ITEM = 4,       /* `it`, in an aggregate or in an effect with `each` */
    MIEN_ITEM_ACTOR = 5, /* this and the next two apply when the item is a memory */
    MIEN_ITEM_TARGET = 6,
    MIEN_ITEM_SOURCE = 7,
    MIEN_NOBODY = 8,
    MIEN_EVENT_ITEM = 9, /* the third entity that an event is about */
    MIEN_MEMORY_ITEM = 10,
    MIEN_FIRST_NAMED = 16, /* plus the index of a word, which is an entity's key */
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
    uint16_t subject; /* a mien_subject; or for an aggregate, a mien_collection */
    uint16_t other;   /* the second subject, such as the far end of a tie */
    uint16_t is_any;  /* it is the greatest of values that are each 1 or 0 */
    uint32_t operand;
} mien_instruction;

typedef struct mien_program {
    mien_span code;
    uint32_t level; /* above that of every trait it loads */
} mien_program;

/* The result of a program, or the constant if `program` is MIEN_NONE. */
typedef struct mien_amount {
    uint32_t program;
    float constant;
} mien_amount;

/* Whether a load reads the entity, tie or world that is already being evaluated. Any other load
 * takes one more level of nesting, which the compiler must count. */
static inline int mien_is_own_subject(uint32_t store, uint32_t subject, uint32_t other)
{
    return store == MIEN_WORLD_STORE ||
           (subject == MIEN_SELF && (store == MIEN_ENTITY_STORE || other == MIEN_TARGET));
}

#endif
