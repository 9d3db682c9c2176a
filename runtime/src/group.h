/* Pointing a group at some characters, and fetching their stored rows. */
#ifndef MIEN_GROUP_H
#define MIEN_GROUP_H

#include "state.h"

/* Binding forgets whatever the group had worked out, and leaves it with no target. */
void mien_bind_slots(mien_world *world, mien_group *group, uint32_t first_slot, uint32_t count);
void mien_bind_entities(mien_world *world, mien_group *group, const mien_entity *entities,
                        uint32_t count);
/* The same character in every lane. */
void mien_bind_repeated(mien_world *world, mien_group *group, mien_entity entity, uint32_t count);

/* How many of `entities` to bind next, so that long stretches of a block are used in place. */
uint32_t mien_next_group_size(const mien_entity *entities, uint32_t count);

/* One column for the group: in place if it can be, or else gathered into `spare`. */
static inline const float *mien_fetch(const mien_group *group, const mien_columns *columns,
                                      uint32_t column, mien_row *spare)
{
    if (group->adjacent) {
        return mien_cell(columns, column, group->slots[0]);
    }
    for (uint32_t lane = 0; lane < group->count; lane++) {
        spare->lanes[lane] = *mien_cell(columns, column, group->slots[lane]);
    }
    return spare->lanes;
}

#endif
