/* What a world holds. Characters live in blocks of MIEN_LANES slots, with a row for each leaf. */
#ifndef MIEN_STATE_H
#define MIEN_STATE_H

#include "lanes.h"
#include "solve.h"

enum { MIEN_SLOT_BITS = 20, MIEN_SLOT_MASK = (1 << MIEN_SLOT_BITS) - 1 };

/* `width` rows for each block, one block after another. */
typedef struct mien_columns {
    mien_row *rows;
    uint32_t width;
} mien_columns;

typedef struct mien_slot {
    uint64_t key;
    uint32_t picks_made; /* counts random picks, so that two in one instant differ */
    uint32_t next_free : MIEN_SLOT_BITS;
    uint32_t generation : 32 - MIEN_SLOT_BITS;
} mien_slot;

/* The last answer to a choice with a margin. */
typedef struct mien_held {
    mien_entity target;
    uint32_t option; /* plus one, so that zero is none */
} mien_held;

typedef struct mien_memo {
    uint64_t binding;
    const float *row;
} mien_memo;

/* Up to MIEN_LANES characters being evaluated together, and the traits worked out for them. */
typedef struct mien_group {
    const mien_kernels *kernels;
    struct mien_group *target; /* the group that `target.` reads; itself if there is none */
    uint32_t count;
    uint32_t slots[MIEN_LANES];
    int adjacent;     /* the slots follow one another in one block, so rows are used in place */
    int stale;        /* time has passed since some of their drifting leaves were stored */
    mien_row elapsed; /* if so, how many seconds */
    uint64_t binding; /* counts uses, so that forgetting the memos costs nothing */
    mien_memo *memos;
    mien_row *rows;
} mien_group;

enum { MIEN_SPARE_ROWS = 4 };

/* Working memory. Nothing in it outlasts a call. */
typedef struct mien_scratch {
    mien_row ones;
    mien_row spare[MIEN_SPARE_ROWS];
    mien_row allowed;
    mien_ranking ranking;
    mien_group self;
    mien_group target;
    mien_row *stack_rows;
    const float **stack;
    mien_row *scores;
    mien_solver solver;
    mien_demand *demands;  /* one for each trait */
    uint8_t *authored; /* one for each leaf: whether the character being spawned gives it a value */
} mien_scratch;

struct mien_world {
    mien_scratch scratch;
    mien_view view;
    mien_kernels wide;
    mien_kernels scalar;

    uint64_t seed;
    mien_time now;
    mien_time tick;
    int64_t ticks_per_beat;

    uint32_t capacity;
    uint32_t slots_used; /* slots from here on have never held anyone */
    uint32_t free_count;
    uint32_t free_first;
    uint32_t free_last;
    uint64_t spawn_count;
    mien_entity *handles; /* zero where nobody is alive */
    mien_slot *slots;

    /* A leaf is stored as value + residue, so that the smallest adds still accumulate. Reading one
     * that does not drift takes only its value. */
    mien_columns values;
    mien_columns residues;
    mien_columns samples;
    mien_time *anchors; /* when each character's drifting leaves had their stored values */

    mien_held *held;
    size_t held_width;
    uint32_t held_targets;
};

static inline float *mien_cell(const mien_columns *columns, uint32_t column, uint32_t slot)
{
    size_t row = (size_t)(slot / MIEN_LANES) * columns->width + column;
    return &columns->rows[row].lanes[slot % MIEN_LANES];
}

static inline uint32_t mien_slot_of(mien_entity entity)
{
    return entity & MIEN_SLOT_MASK;
}

static inline int mien_is_alive(const mien_world *world, mien_entity entity)
{
    uint32_t slot = mien_slot_of(entity);
    return entity != 0 && slot < world->slots_used && world->handles[slot] == entity;
}

int mien_all_alive(const mien_world *world, const mien_entity *entities, uint32_t count);

double mien_load_leaf(const mien_world *world, uint32_t slot, uint32_t leaf);

/* Brings the value into the leaf's range. */
void mien_store_leaf(mien_world *world, uint32_t slot, uint32_t leaf, double value);

/* Copies a caller's struct, which starts with its size, into ours. A longer one comes from a later
 * header, and is refused unless the fields that we do not know are zero. */
mien_status mien_read_sized(void *ours, uint32_t our_size, const void *theirs);

#endif
