/* Works out who is near whom, and who can see or hear what. */
#ifndef MIEN_SENSES_H
#define MIEN_SENSES_H

#include "world/state.h"

/* This uses doubles, in which the square of even the smallest float is not denormal. */
static inline double mien_square_between(const float *a, const float *b)
{
    double x = (double)a[0] - b[0];
    double y = (double)a[1] - b[1];
    double z = (double)a[2] - b[2];
    return x * x + y * y + z * z;
}

/* The distance in three dimensions, and its square. It is zero if either has no position. */
float mien_distance(const mien_world *world, uint32_t a, uint32_t b);

static inline double mien_square_distance(const mien_world *world, uint32_t a, uint32_t b)
{
    const mien_placement *from = &world->placements[a];
    const mien_placement *to = &world->placements[b];
    return from->is_placed && to->is_placed
               ? mien_square_between(from->body.position, to->body.position)
               : 0;
}

/* Anything within def.nearness counts, even behind. So does everything, to a body with no
 * facing. */
int mien_is_in_view_cone(const mien_world *world, uint32_t slot, const float *point);

/* Whether the game's sight test finds nothing between two entities. So it is if either has no
 * position. Code that may run in mien_think gives its worker's `tape`, and any other gives null. */
int mien_has_clear_line(const mien_world *world, uint32_t a, uint32_t b, mien_tape *tape);

int mien_sees_point(const mien_world *world, uint32_t slot, const float *point, mien_tape *tape);

/* Whether a word is the key of an entity, or the id or a tag of what it was spawned from. */
int mien_ref_is(const mien_world *world, mien_entity_ref ref, mien_id word);

/* Writes every awake character who sees or hears the event, and gives how many. */
uint32_t mien_find_witnesses(const mien_world *world, const mien_queued_event *event,
                             mien_entity *found);

#endif
