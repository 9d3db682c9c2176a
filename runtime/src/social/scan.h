/* Goes through the entities that a character could attend to, one at a time and with no limit on
 * their number. The caller can thus test each, and stop once it has enough. */
#ifndef MIEN_SCAN_H
#define MIEN_SCAN_H

#include "world/state.h"

/* What to look for. */
typedef struct mien_search {
    uint32_t sort;
    uint32_t among;  /* a mien_among */
    float range;     /* for MIEN_AMONG_NEARBY */
    uint32_t role;   /* one that the seeker must have toward it, or MIEN_NONE */
    uint32_t action; /* one that a thing must offer, or MIEN_NONE */
    mien_id word;    /* one that the entity must match, or zero */
} mien_search;

typedef struct mien_scan {
    const mien_world *world;
    mien_search search;
    uint32_t seeker;
    /* Of the entity that was last given: the square of its distance, or its place among those that
     * the game says are perceived. */
    double rank;
    double reach;   /* whatever ranks higher is passed over */
    uint32_t looks; /* the most to look at in one cell */

    uint32_t next;  /* in the list or bucket that is being walked */
    uint32_t first; /* of that bucket */
    uint32_t looks_left;
    int32_t ring; /* -1 before the seeker's own cell */
    int32_t offset[2];
    int64_t cell[2];
    double within[2]; /* how far across its cell the seeker is */
} mien_scan;

/* A search for whatever a character perceives of one sort. */
mien_search mien_search_by_sight(uint32_t sort);

void mien_start_scan(mien_scan *scan, const mien_world *world, uint32_t seeker,
                     const mien_search *search);

/* Gives the next slot, or MIEN_NONE. Near ones tend to come first. The caller must still ask
 * mien_is_unhidden, which is left until last since the game's sight test may be slow. */
uint32_t mien_scan_next(mien_scan *scan);

/* Says that the caller has enough, and wants only those that rank no higher than `reach`. From then
 * on only a few are looked at in each cell. Those found in a dense crowd are then near enough, if
 * not the very nearest, and its cost does not grow as the square of its size. */
void mien_narrow_scan(mien_scan *scan, double reach);

/* False if the search is by sight, and a wall is in the way. */
int mien_is_unhidden(const mien_world *world, uint32_t seeker, uint32_t among, uint32_t slot);

#endif
