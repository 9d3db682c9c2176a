/* How trait values lie in memory. Slots come in blocks of MIEN_LANES, and a block has one row of
 * floats for each leaf, so that a kernel can read a leaf for a whole block in place. */
#ifndef MIEN_STORE_H
#define MIEN_STORE_H

#include "format/assert.h"
#include "simd/lanes.h"

/* A table with `width` columns, and a cell in each for every slot. A block's part of one column is
 * a mien_row. The rows of the first block come first, then those of the second, and so on. */
typedef struct mien_columns {
    mien_row *rows;
    uint32_t width;
} mien_columns;

/* The leaves of all entities, of all ties, or of the world. A leaf is kept as a value plus a
 * residue, so that even the smallest additions accumulate. To read a leaf that does not drift, the
 * value is enough. */
typedef struct mien_store {
    uint32_t number;    /* MIEN_ENTITY_STORE, MIEN_TIE_STORE or MIEN_WORLD_STORE */
    mien_extent extent; /* which of the blob's leaves, drifts and samples are kept here */
    mien_columns values;
    mien_columns residues;
    mien_columns samples; /* the parameters of drift, as they were at the anchor */
    mien_time *anchors;   /* for each slot, when its drifting leaves had their stored values */
    uint32_t slot_count;
    uint32_t block_count;
    int is_live;     /* some sample can change even though nothing is written */
    uint32_t inputs; /* MIEN_INPUT_ bits: what those samples read */
} mien_store;

static inline float *mien_cell(const mien_columns *columns, uint32_t column, uint32_t slot)
{
    MIEN_ASSERT(column < columns->width);
    size_t row = (size_t)(slot / MIEN_LANES) * columns->width + column;
    return &columns->rows[row].lanes[slot % MIEN_LANES];
}

#endif
