/* Keeps a world's runtime in step with its project and options, and saves and restores it. */
#include "entity.h"

#include <stdlib.h>

static _Thread_local bool on_main_thread;
static World *worlds_in_tree;

void worlds_start(void)
{
    on_main_thread = true;
}

bool is_main_thread(void)
{
    return on_main_thread;
}

void world_enter_tree(World *world)
{
    world->next_in_tree = worlds_in_tree;
    worlds_in_tree = world;
}

void world_exit_tree(World *world)
{
    for (World **link = &worlds_in_tree; *link; link = &(*link)->next_in_tree) {
        if (*link == world) {
            *link = world->next_in_tree;
            return;
        }
    }
}

World *world_for(Value node)
{
    for (; as_object(node); node = CALL(node, "get_parent")) {
        World *own = instance_of(as_object(node), WORLD);
        if (own) {
            return own;
        }
        for (World *each = worlds_in_tree; each; each = each->next_in_tree) {
            if (as_object(CALL(of_instance(each), "get_parent")) == as_object(node)) {
                return each;
            }
        }
    }
    return NULL;
}

bool succeeded(mien_status status, const void *asker, const char *what)
{
    if (status != MIEN_OK) {
        fail(asker, "'%s': %s.", what, mien_status_text(status));
    }
    return status == MIEN_OK;
}

void runtime_clear(Runtime *runtime)
{
    free(runtime->memory);
    blob_clear(&runtime->blob);
    *runtime = (Runtime){0};
}

static mien_world_def options_of(const World *world, uint32_t least_capacity)
{
    uint32_t capacity = (uint32_t)world->capacity;
    return (mien_world_def){
        .size = sizeof(mien_world_def),
        .capacity = capacity > least_capacity ? capacity : least_capacity,
        .seed = (uint64_t)world->seed,
        .beat = (mien_time)(world->beat * MIEN_SECOND + 0.5),
        .ties = (uint32_t)world->ties,
        .memories = (uint32_t)world->memories,
        .statuses = (uint32_t)world->statuses,
        .plan_nodes = (uint32_t)world->plan_nodes,
        .notices = MIEN_POST_ACTIONS | MIEN_POST_EVENTS | MIEN_POST_GOALS | MIEN_POST_STATUSES |
                   MIEN_POST_LINES,
        .sight = (float)world->sight,
        .field_of_view = (float)world->field_of_view,
        .nearness = (float)world->nearness,
        .up = MIEN_Y_UP,
    };
}

static mien_status create(Runtime *runtime)
{
    uint64_t size = 0;
    mien_status status = mien_world_size(runtime->blob.opened, &runtime->def, &size);
    if (status != MIEN_OK) {
        return status;
    }
    runtime->memory = malloc((size_t)size);
    return runtime->memory ? mien_world_create(runtime->blob.opened, &runtime->def, runtime->memory,
                                               size, &runtime->world)
                           : MIEN_TOO_SMALL;
}

/* Makes a new runtime beside the old one, which stays unless all goes well. `save` may be null.
 * Gives null, or what was wrong. */
static const char *replace(World *world, const Blob *blob, uint32_t capacity, const void *save,
                           size_t size)
{
    Runtime fresh = {.def = options_of(world, capacity)};
    blob_copy(&fresh.blob, blob->bytes, blob->size);
    mien_status status = create(&fresh);
    if (status == MIEN_OK && save) {
        status = mien_restore(fresh.world, save, size, NULL);
    }
    if (status != MIEN_OK) {
        runtime_clear(&fresh);
        return status == MIEN_TOO_SMALL || status == MIEN_BAD_ARGUMENT
                   ? "its properties under Room are too small or too large"
                   : mien_status_text(status);
    }
    live_flush(world);
    runtime_clear(&world->runtime);
    world->runtime = fresh;
    senses_connect(world);
    live_start(world);
    return NULL;
}

Value world_save(World *world)
{
    uint64_t size = 0;
    mien_status status = mien_save(world->runtime.world, MIEN_WORLD, NULL, 0, &size);
    void *bytes = NULL;
    Value save = of_bytes((size_t)size, &bytes);
    if (status == MIEN_OK) {
        status = mien_save(world->runtime.world, MIEN_WORLD, bytes, size, &size);
    }
    return succeeded(status, world, "save") ? save : NIL;
}

/* Moves all that is in the world to new content or options. Handles stay as they are. */
static bool carry_over(World *world, const Blob *blob, uint32_t capacity)
{
    size_t size = 0;
    const void *save = world->runtime.world ? as_bytes(world_save(world), &size) : NULL;
    const char *problem = replace(world, blob, capacity, save, size);
    if (problem) {
        fail(world, "The world cannot be %s: %s.", save ? "changed" : "made", problem);
    }
    return !problem;
}

bool world_grow(World *world)
{
    uint32_t capacity = world->runtime.def.capacity;
    return capacity < MIEN_MAX_ENTITIES &&
           carry_over(world, &world->runtime.blob,
                      capacity < MIEN_MAX_ENTITIES / 2 ? 2 * capacity : MIEN_MAX_ENTITIES);
}

const char *world_restore(World *world, const void *save, size_t size)
{
    mien_save_info info = {.size = sizeof info};
    mien_world_def saved = {.size = sizeof saved};
    mien_status status = mien_save_describe(save, size, &info, &saved);
    if (status != MIEN_OK) {
        return mien_status_text(status);
    }
    const char *problem = replace(world, &world->runtime.blob, saved.capacity, save, size);
    if (!problem) {
        world->seed = (int64_t)saved.seed;
        world->runtime.def.seed = saved.seed;
        world->restores++;
        list_clear(&world->notices);
        members_rebind(world);
    }
    return problem;
}

/* Ends the world, so that the next begins empty. */
static void reset(World *world)
{
    for (size_t i = 0; i < world->members.count; i++) {
        Entity *member = LIST_AT(&world->members, Entity *, i);
        if (member) {
            entity_forget(member);
        }
    }
    list_clear(&world->departures);
    list_clear(&world->notices);
    live_flush(world);
    runtime_clear(&world->runtime);
    world->is_used = false;
    world->restores++;
}

/* With new content, a key may have been renamed, and an id that was missing may be there. */
static void refresh_members(World *world)
{
    for (size_t i = 0; i < world->members.count; i++) {
        Entity *member = LIST_AT(&world->members, Entity *, i);
        if (member) {
            member->has_failed = false;
            face_forget(&member->instance);
        }
        if (member && member->handle) {
            mien_key_of(world->runtime.world, member->handle, &member->spawned_key);
        }
    }
    world->has_unspawned = true;
}

static void follow_project(World *world)
{
    const Project *project = project_in(world->project);
    uint64_t revision = project ? project->revision : 0;
    if (revision == world->revision && !world->has_new_options) {
        return;
    }
    world->revision = revision;
    world->has_new_options = false;
    world->has_complained = false;
    if (!project || !world->is_used) {
        reset(world);
    }
    const Blob *blob = project && project->blob.opened ? &project->blob : &world->runtime.blob;
    if (project && *project->errors && world->runtime.world) {
        fail(world, "Playing on with the old content, as the new did not compile:\n%s",
             project->errors);
    }
    if (blob->opened && carry_over(world, blob, world->runtime.def.capacity)) {
        refresh_members(world);
    }
}

static void see_off_departed(World *world)
{
    for (size_t i = 0; i < world->departures.count; i++) {
        Departure departure = LIST_AT(&world->departures, Departure, i);
        mien_entity handle = 0;
        mien_entity_of(world->runtime.world, departure.key, &handle);
        mien_status status = MIEN_OK;
        POSTING(world, status,
                departure.is_for_good ? mien_retire(world->runtime.world, departure.key)
                                      : mien_despawn(world->runtime.world, handle));
    }
    world->departures.count = 0;
}

static void spawn_members(World *world)
{
    world->has_unspawned = false;
    for (size_t i = 0; i < world->members.count; i++) {
        Entity *member = LIST_AT(&world->members, Entity *, i);
        if (member) {
            Scope scope = scope_open();
            entity_spawn(member);
            scope_close(scope);
        }
    }
}

static const char *why_not_running(const World *world)
{
    const Project *project = project_in(world->project);
    if (!project) {
        return "The MienWorld has no project.";
    }
    if (*project->errors) {
        return format("The project did not compile:\n%s", project->errors);
    }
    return project->blob.opened ? "The MienWorld could not be made." : "The project has no blob.";
}

const char *world_prepare(World *world)
{
    if (!on_main_thread) {
        return "Mien can be called only from the main thread.";
    }
    if (godot.is_editor) {
        return "A MienWorld does not run in the editor.";
    }
    if (world->is_asking) {
        return "Mien cannot be called from a fact_source or a candidate_source.";
    }
    see_off_departed(world);
    follow_project(world);
    if (!world->runtime.world) {
        return why_not_running(world);
    }
    if (world->has_unspawned) {
        spawn_members(world);
    }
    return NULL;
}

bool world_open(World *world, const void *asker)
{
    hold(world);
    const char *problem = world_prepare(world);
    if (problem) {
        fail(asker, "%s", problem);
        return false;
    }
    world->is_used = true;
    return true;
}
