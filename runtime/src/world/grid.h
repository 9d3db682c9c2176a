/* The grids that find awake entities by position: one for characters and one for things. Each cell
 * has a bucket, and one more bucket holds the things that have no position. */
#ifndef MIEN_GRID_H
#define MIEN_GRID_H

#include "state.h"

MIEN_COMMON const mien_grid *mien_grid_for(const mien_world *world, uint32_t sort)
{
    return &world->grids[sort == MIEN_SORT_THING ? MIEN_THING_GRID : MIEN_CHARACTER_GRID];
}

/* The column or row that a coordinate is in, before it is wrapped. */
MIEN_COMMON int64_t mien_grid_cell(const mien_grid *grid, double coordinate)
{
    double scaled = coordinate * grid->cells_per_unit;
    int64_t whole = (int64_t)scaled;
    return whole - ((double)whole > scaled);
}

static inline uint32_t mien_bucket_at(const mien_grid *grid, int64_t column, int64_t row)
{
    uint32_t mask = grid->side - 1;
    return ((uint32_t)row & mask) * grid->side + ((uint32_t)column & mask);
}

static inline uint32_t mien_unplaced_bucket(const mien_grid *grid)
{
    return grid->side * grid->side;
}

static inline uint32_t mien_bucket_count(const mien_grid *grid)
{
    return mien_unplaced_bucket(grid) + 1;
}

/* These walk once round a bucket, which may be done from any of its slots. Each gives MIEN_NONE
 * when there are no more. */
static inline uint32_t mien_bucket_first(const mien_grid *grid, uint32_t bucket)
{
    return grid->heads[bucket] - 1;
}

static inline uint32_t mien_bucket_next(const mien_world *world, uint32_t first, uint32_t slot)
{
    uint32_t next = world->placements[slot].next;
    return next == first ? MIEN_NONE : next;
}

/* Moves a slot to the bucket that suits its position, or takes it off the grid if it is dormant. */
void mien_grid_update(mien_world *world, uint32_t slot);

/* Mends the lists after two slots have swapped their contents. Every list keeps its order. */
void mien_grid_follow_swap(mien_world *world, uint32_t one, uint32_t other);

/* Call this when an action is aimed at a slot. If that is a thing, the next search of its bucket
 * starts one further on. Where things are too dense for a search to look at them all, this keeps
 * everyone from fighting over the same few. */
void mien_grid_rotate(mien_world *world, uint32_t slot);

#endif
