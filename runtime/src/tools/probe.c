/* Lets the tools read and change a world in ways that a game has no use for. */
#include "eval/drift.h"
#include "eval/start.h"
#include "eval/vm.h"
#include "mind/effects.h"
#include "tools.h"
#include "traits/definitions.h"
#include "traits/leaves.h"
#include "world/outbox.h"

double mien_stored_trait(mien_world *world, mien_entity entity, mien_id trait)
{
    uint32_t slot = mien_slot_of(world, entity);
    mien_before_write(world, &world->stores[MIEN_ENTITY_STORE], slot);
    return mien_stored_value(world, slot, mien_find(world->view, MIEN_TRAITS, trait));
}

double mien_redefine(mien_world *world, mien_entity entity, uint32_t like,
                     mien_constraint *constraints, uint32_t count)
{
    mien_store *store = &world->stores[MIEN_ENTITY_STORE];
    uint32_t slot = mien_slot_of(world, entity);
    mien_reset_leaves(world, store, slot);
    if (like != MIEN_NONE) {
        mien_apply_character(world, slot, like);
    }
    double miss = mien_author_constraints(world, slot, constraints, count);
    mien_start_leaves(world, store, slot);
    return miss;
}

mien_solver *mien_world_solver(mien_world *world)
{
    return world->solver;
}

float mien_probe(mien_world *world, uint32_t program, mien_entity self, mien_entity target,
                 const float *inputs, uint32_t input_count)
{
    mien_worker *worker = world->worker;
    mien_frame frame;
    mien_open_self(&frame, world, mien_slot_of(world, self), mien_slot_of(world, target));
    worker->inputs = inputs;
    worker->input_count = input_count;
    float value = *mien_run(&frame, program);
    worker->input_count = 0;
    return value;
}

mien_status mien_apply_effects(mien_world *world, mien_span effects, mien_entity self)
{
    if (!mien_outbox_has_room(world)) {
        return MIEN_OUTBOX_FULL;
    }
    mien_frame frame;
    mien_open_self(&frame, world, mien_slot_of(world, self), world->nobody);
    mien_read_effects(world, &frame, effects, MIEN_AT_ANY, 0);
    mien_write_effects(world, NULL);
    return MIEN_OK;
}

void mien_watch_lines(mien_world *world, mien_line_watcher watcher, void *user)
{
    world->line_watcher = watcher;
    world->line_watcher_user = user;
}
