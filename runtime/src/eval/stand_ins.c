/* Gives a new entity its values. A start may name an authored character who has not been spawned
 * yet. For as long as the starts run, an absentee with that character's values stands in, so that
 * they come out the same whichever of the two is spawned first. */
#include "drift.h"
#include "social/absentees.h"
#include "start.h"
#include "traits/definitions.h"
#include "traits/leaves.h"
#include "worker.h"
#include "world/slots.h"

enum { MOST_STAND_INS = 32 };

/* Gives a character that its starts looked for and did not find, or MIEN_NONE. */
static uint32_t start_from_definition(mien_world *world, uint32_t slot, mien_constraint *sets,
                                      uint32_t set_count)
{
    mien_store *store = &world->stores[MIEN_ENTITY_STORE];
    mien_reset_leaves(world, store, slot);
    mien_apply_definition(world, slot);
    mien_author_constraints(world, slot, sets, set_count);
    world->worker->missed = 0;
    mien_run_starts(world, store, slot);
    mien_key missed = world->worker->missed;
    uint32_t character = missed ? mien_find(world->view, MIEN_CHARACTERS, missed) : MIEN_NONE;
    int has_that_key = character != MIEN_NONE &&
                       mien_world_character(world, character)->label.id == missed &&
                       !(mien_world_character(world, character)->flags & MIEN_CHARACTER_ARCHETYPE);
    return has_that_key ? character : MIEN_NONE;
}

/* The latest stand-in is the first absentee. It goes first, since the earlier ones may read it. */
static uint32_t start_stand_ins(mien_world *world, uint32_t count)
{
    uint32_t missed = MIEN_NONE;
    for (uint32_t i = 0; i < count && missed == MIEN_NONE; i++) {
        missed = start_from_definition(world, mien_first_absentee(world) + i, NULL, 0);
    }
    return missed;
}

void mien_start_entity(mien_world *world, uint32_t slot, mien_constraint *sets, uint32_t set_count)
{
    uint32_t count = 0;
    for (;; count++) {
        uint32_t missed = start_stand_ins(world, count);
        uint32_t own = start_from_definition(world, slot, sets, set_count);
        missed = missed == MIEN_NONE ? own : missed;
        if (missed != MIEN_NONE && count == 0 && mien_keeps_absentees(world)) {
            mien_make_room_for(world, 0);
        }
        if (missed == MIEN_NONE || count == MOST_STAND_INS ||
            world->entity_count == mien_first_absentee(world)) {
            break;
        }
        mien_key key = mien_world_character(world, missed)->label.id;
        world->draws[mien_occupy_absent(world, missed, key)].population = MIEN_NONE;
    }
    for (; count > 0; count--) {
        mien_free_absent_slot(world, mien_first_absentee(world));
    }
    mien_resample(world, &world->stores[MIEN_ENTITY_STORE], &slot, 1);
}
