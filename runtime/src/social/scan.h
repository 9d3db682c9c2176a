/* Goes through the awake entities that a character could attend to, one at a time and with no limit
 * on their number. The caller can thus test each, and stop once it has enough. */
#ifndef MIEN_SCAN_H
#define MIEN_SCAN_H

#include "world/state.h"

typedef struct mien_scan {
    const mien_world *world;
    const mien_grid *grid; /* null if it walks a list */
    uint32_t seeker;
    uint32_t sort;
    uint32_t among; /* a mien_among */

    /* The caller may change these four before it asks for the first entity. */
    uint32_t role;       /* that the seeker must have toward each, or MIEN_NONE */
    mien_id behaviour;   /* for which the game is asked to supply them */
    mien_tape *tape;     /* that of the worker, if the game is to be asked */
    const float *origin; /* the seeker's position, or null if it has none */

    /* Of the entity that was last given: the square of its distance, or its place among those that
     * the game says are perceived. */
    double rank;
    double reach;   /* whatever ranks higher is passed over */
    uint32_t looks; /* the most to look at in one cell */

    uint32_t next;  /* in the list or bucket that is being walked */
    uint32_t first; /* of that bucket */
    uint32_t looks_left;
    int32_t ring; /* of cells around the origin's */
    int32_t x;    /* the present cell, counted from the origin's */
    int32_t y;
    int64_t cell[2];  /* the origin's */
    double within[2]; /* how far across that cell the origin is */
    double edge;      /* how far it is from the nearest side */
} mien_scan;

/* `range` counts only for MIEN_AMONG_NEARBY. */
void mien_open_scan(mien_scan *scan, const mien_world *world, uint32_t seeker, uint32_t sort,
                    uint32_t among, float range);

/* Gives the next slot, or MIEN_NONE. Near ones tend to come first. The caller must still ask
 * mien_is_unhidden, which is left until last since the game's sight test may be slow. */
uint32_t mien_scan_next(mien_scan *scan);

/* Says that the caller has enough, and wants only those that rank no higher than `reach`. From then
 * on only a few are looked at in each cell, so that the cost of a dense crowd does not grow as the
 * square of its size. */
static inline void mien_narrow_scan(mien_scan *scan, double reach)
{
    scan->reach = reach;
    scan->looks = MIEN_LANES;
    scan->looks_left = scan->looks_left < scan->looks ? scan->looks_left : scan->looks;
}

/* False if the search is by sight, and a wall is in the way. */
int mien_is_unhidden(const mien_world *world, uint32_t seeker, uint32_t among, uint32_t slot,
                     mien_tape *tape);

#endif
