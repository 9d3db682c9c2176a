/* One step of a world: bodies in, time on, signals and faces out. */
#include "entity.h"

static void close_gaps(World *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->members.count; i++) {
        Entity *member = LIST_AT(&world->members, Entity *, i);
        if (member) {
            member->index = kept;
            LIST_AT(&world->members, Entity *, kept++) = member;
        }
    }
    world->members.count = kept;
}

/* This waits for the step, so that a node which is only moved in the tree misses nothing, and a
 * game that saves as its scene leaves the tree has everyone awake in the save. */
static void park_unattended(World *world)
{
    world->has_unattended = false;
    uint32_t count = 0;
    mien_entities(world->runtime.world, NULL, 0, &count);
    mien_entity *handles = temporary(count * sizeof *handles, NULL);
    mien_entities(world->runtime.world, handles, count, &count);
    for (uint32_t i = 0; i < count; i++) {
        Entity *member = entity_by_handle(world, handles[i]);
        if (member && (member->is_in_tree || member->is_parked)) {
            continue;
        }
        if (member) {
            member->is_parked = true;
        }
        mien_status status = MIEN_OK;
        POSTING(world, status, mien_set_pace(world->runtime.world, handles[i], 0));
    }
}

static void place(Entity *member, double seconds)
{
    (void)seconds;
    entity_place(member);
}

static void each_present(World *world, void (*visit)(Entity *, double), double seconds)
{
    for (size_t i = 0; i < world->members.count; i++) {
        Entity *member = LIST_AT(&world->members, Entity *, i);
        if (member && member->handle && member->is_in_tree) {
            Scope scope = scope_open();
            visit(member, seconds);
            scope_close(scope);
        }
    }
}

void world_step(World *world, double seconds, bool skips)
{
    if (!world_open(world, world)) {
        return;
    }
    if (world->is_stepping) {
        fail(world, "Time cannot be passed from one of Mien's own signals. Use call_deferred().");
        return;
    }
    mien_time now = 0;
    mien_now(world->runtime.world, &now);
    if (!(seconds >= 0 && seconds * MIEN_SECOND < (double)(MIEN_MAX_TIME - now))) {
        fail(world, "%g is not a number of seconds that can pass.", seconds);
        return;
    }
    world->is_stepping = true;
    close_gaps(world);
    if (world->has_unattended) {
        park_unattended(world);
    }
    each_present(world, place, seconds);
    mien_time until = now + (mien_time)(seconds * MIEN_SECOND + 0.5);
    mien_status status = MIEN_OK;
    POSTING(world, status, (skips ? mien_skip_to : mien_step_to)(world->runtime.world, until));
    succeeded(status, world, skips ? "skip" : "step");
    notices_signal(world);
    each_present(world, face_update, seconds);
    live_flush(world);
    live_reload(world);
    world->is_stepping = false;
}
