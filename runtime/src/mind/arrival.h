/* Brings an entity into a running world, by a spawn or from a save, so that its roles and their
 * inverses end in step. Call mien_begin_arrival, mien_bring_tie for each tie that the entity
 * brings, and then mien_end_arrival. */
#ifndef MIEN_ARRIVAL_H
#define MIEN_ARRIVAL_H

#include "world/state.h"

typedef struct mien_arrival {
    mien_key key;
    uint8_t is_restored;
    uint8_t was_absent; /* the world had a record of the key */
    uint8_t is_named;   /* its key was not made up, so others may have ties to it already */
    /* For want of such a record: a role of its may have changed, or been brought by another. */
    uint8_t may_have_missed_changes;
    uint8_t may_be_owed_roles;
    uint64_t spawn_count; /* of the world, when the entity was saved */
} mien_arrival;

/* As mien_occupy. Of the ties that the key had as an absentee, the entity keeps only the roles that
 * have an inverse, and, if it is restored, whatever was changed while it was away. */
uint32_t mien_begin_arrival(mien_world *world, mien_arrival *arrival, mien_entity handle,
                            uint32_t character);

/* Gives the tie, whose values the caller then writes; or MIEN_NONE if the tie has ended or has no
 * room. The caller must then trim the ties. */
uint32_t mien_bring_tie(mien_world *world, const mien_arrival *arrival, mien_key to,
                        uint64_t roles);

/* Brings the ties that the entity's definition has or inherits. */
void mien_bring_authored_ties(mien_world *world, const mien_arrival *arrival);

void mien_end_arrival(mien_world *world, const mien_arrival *arrival);

#endif
