/* Keeps each bucket of the grids as a circular, doubly linked list of slots. */
#include "grid.h"

static uint32_t *heads_for_slot(const mien_world *world, uint32_t slot)
{
    return mien_grid_for(world, world->slots[slot].sort)->heads;
}

/* Gives MIEN_NONE for a slot that belongs on no grid. */
static uint32_t bucket_for_slot(const mien_world *world, uint32_t slot)
{
    const mien_grid *grid = mien_grid_for(world, world->slots[slot].sort);
    const mien_placement *placement = &world->placements[slot];
    if (!mien_is_awake(world, slot)) {
        return MIEN_NONE;
    }
    if (!placement->is_placed) {
        return world->slots[slot].sort == MIEN_SORT_THING ? mien_unplaced_bucket(grid) : MIEN_NONE;
    }
    const float *position = placement->body.position;
    return mien_bucket_at(grid, mien_grid_cell(grid, position[0]),
                          mien_grid_cell(grid, position[mien_second_axis(world)]));
}

/* The slot goes at the end of the list. */
static void grid_insert(mien_world *world, uint32_t slot, uint32_t bucket)
{
    uint32_t *head = &heads_for_slot(world, slot)[bucket];
    mien_placement *all = world->placements;
    mien_placement *own = &all[slot];
    MIEN_ASSERT(own->bucket == MIEN_NONE);
    own->bucket = bucket;
    if (*head == 0) {
        *head = slot + 1;
        own->next = own->previous = slot;
        return;
    }
    own->next = *head - 1;
    own->previous = all[own->next].previous;
    all[own->previous].next = slot;
    all[own->next].previous = slot;
}

static void grid_remove(mien_world *world, uint32_t slot)
{
    mien_placement *all = world->placements;
    mien_placement *own = &all[slot];
    if (own->bucket == MIEN_NONE) {
        return;
    }
    MIEN_ASSERT(all[own->previous].next == slot && all[own->next].previous == slot);
    all[own->previous].next = own->next;
    all[own->next].previous = own->previous;
    uint32_t *head = &heads_for_slot(world, slot)[own->bucket];
    if (*head == slot + 1) {
        *head = own->next == slot ? 0 : own->next + 1;
    }
    own->bucket = MIEN_NONE;
}

void mien_grid_update(mien_world *world, uint32_t slot)
{
    uint32_t bucket = bucket_for_slot(world, slot);
    if (bucket != world->placements[slot].bucket) {
        grid_remove(world, slot);
        if (bucket != MIEN_NONE) {
            grid_insert(world, slot, bucket);
        }
    }
}

MIEN_OUT_OF_LINE static uint32_t after_swap(uint32_t slot, uint32_t one, uint32_t other)
{
    return slot == one ? other : slot == other ? one : slot;
}

void mien_grid_follow_swap(mien_world *world, uint32_t one, uint32_t other)
{
    mien_placement *all = world->placements;
    const uint32_t slots[2] = {one, other};
    uint32_t *heads[2] = {NULL, NULL};
    for (int i = 0; i < 2; i++) {
        mien_placement *own = &all[slots[i]];
        if (own->bucket != MIEN_NONE) {
            own->next = after_swap(own->next, one, other);
            own->previous = after_swap(own->previous, one, other);
            heads[i] = &heads_for_slot(world, slots[i])[own->bucket];
        }
    }
    for (int i = 0; i < 2; i++) {
        if (heads[i]) {
            all[all[slots[i]].next].previous = all[all[slots[i]].previous].next = slots[i];
        }
        if (heads[i] && (i == 0 || heads[0] != heads[1])) {
            *heads[i] = after_swap(*heads[i] - 1, one, other) + 1;
        }
    }
}

void mien_grid_rotate(mien_world *world, uint32_t slot)
{
    uint32_t bucket = world->placements[slot].bucket;
    if (world->slots[slot].sort == MIEN_SORT_THING && bucket != MIEN_NONE) {
        uint32_t *head = &world->grids[MIEN_THING_GRID].heads[bucket];
        MIEN_ASSERT(*head != 0);
        *head = world->placements[*head - 1].next + 1;
    }
}
