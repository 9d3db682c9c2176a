/* Starts and ends statuses in play, with their notices. Each change is like a write to a trait: its
 * holder is resampled afterwards. */
#ifndef MIEN_APPLY_H
#define MIEN_APPLY_H

#include "world/state.h"

/* The seconds that a status lasts by its own `lasts`. This binds the worker's `self`. */
float mien_status_duration(mien_world *world, uint32_t status, uint32_t slot,
                           mien_entity_ref other);

/* Applies a stack, whose times are filled in here. The caller must then call mien_trim_ties. */
void mien_start_status(mien_world *world, uint32_t slot, mien_stack *stack, float seconds);

/* Removes every stack of a status, from an entity or from its tie to `other`. */
void mien_end_status(mien_world *world, uint32_t slot, mien_key other, uint32_t status,
                     mien_id cause);

/* Removes the slot's stack that is due first. */
void mien_expire_stack(mien_world *world, uint32_t slot);

/* Removes every stack whose time has come. False if it stopped because the outbox was full. */
int mien_expire_statuses(mien_world *world);

/* Posts a MIEN_APPLIED or a MIEN_REMOVED. Gives null if the game has not asked for those. */
mien_notice *mien_post_status(mien_world *world, uint32_t kind, uint32_t status, uint32_t slot);

#endif
