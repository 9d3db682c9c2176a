/* What a replay needs in order to repeat a game's calls exactly, and to watch them. */
#include "eval/start.h"
#include "mind/think.h"
#include "tools.h"
#include "world/recording.h"

void mien_watch_notices(mien_world *world, mien_notice_watcher watcher, void *user)
{
    world->notice_watcher = watcher;
    world->notice_watcher_user = user;
}

uint64_t mien_replay_hash(const mien_world *world, uint32_t chunk_number)
{
    return mien_check_hash(world, chunk_number);
}

void mien_reset_replay_hash(mien_world *world)
{
    world->decisions_hash = 0;
}

int mien_finish_thinking(mien_world *world, mien_time until)
{
    if (world->progress.phase != MIEN_THINKING) {
        return 0;
    }
    if (until > world->now) {
        mien_start_waiting_ties(world);
    }
    for (uint32_t job = mien_job_count(world); job-- > 0;) {
        if (!world->progress.jobs[job].is_done) {
            mien_think_job(world->worker, job);
        }
    }
    return 1;
}

int mien_describe_entity(const mien_world *world, mien_entity entity, mien_entity_facts *facts)
{
    uint32_t slot = mien_slot_of(world, entity);
    if (slot == world->nobody) {
        return 0;
    }
    facts->character = mien_id_at(world->view, MIEN_CHARACTERS, world->slots[slot].character);
    facts->population = mien_id_at(world->view, MIEN_POPULATIONS, world->draws[slot].population);
    facts->body = world->placements[slot].body;
    facts->is_placed = world->placements[slot].is_placed;
    facts->control = world->slots[slot].control;
    facts->is_thing = world->slots[slot].sort == MIEN_SORT_THING;
    return 1;
}

mien_status mien_place_exactly(mien_world *world, mien_entity entity, const mien_body *body)
{
    mien_status status = mien_place(world, entity, body);
    if (status == MIEN_OK && body && mien_within(body->facing[0], -1, 1) &&
        mien_within(body->facing[1], -1, 1)) {
        memcpy(world->placements[mien_slot_of(world, entity)].body.facing, body->facing,
               sizeof body->facing);
    }
    return status;
}
