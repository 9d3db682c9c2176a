/* Follows a node into and out of the tree, and tells the runtime where it is. */
#include "entity.h"

#include <stdlib.h>
#include <string.h>

bool is_3d(const Entity *entity)
{
    return entity->instance.class->parent == &entity_3d_class;
}

bool is_thing(const Entity *entity)
{
    return entity->instance.class == &thing_2d_class || entity->instance.class == &thing_3d_class;
}

Entity *entity_in(Value value)
{
    return instance_of(as_object(value), ENTITY);
}

Entity *entity_by_handle(const World *world, mien_entity handle)
{
    return table_find(&world->by_handle, handle);
}

Entity *entity_by_key(const World *world, mien_key key)
{
    mien_entity handle = 0;
    mien_entity_of(world->runtime.world, key, &handle);
    return entity_by_handle(world, handle);
}

const char *name_by_handle(const World *world, mien_entity handle)
{
    const Entity *entity = entity_by_handle(world, handle);
    if (entity && *entity->display_name) {
        return format("%s", entity->display_name);
    }
    mien_id id = entity ? mien_id_of(entity->id) : 0;
    if (!entity) {
        mien_key_of(world->runtime.world, handle, &id);
    }
    mien_info info = blob_describe(world->runtime.blob.opened, MIEN_KIND_CHARACTER, id);
    return info.id || !entity ? info.name : as_text(CALL(of_instance(entity), "get_name"));
}

static mien_body body_of(const Entity *entity)
{
    Value transform = CALL(of_instance(entity), "get_global_transform");
    if (is_3d(entity)) {
        float rows[4][3]; /* the basis, and then the origin */
        as_raw(transform, GODOT_TYPE_TRANSFORM3D, rows);
        return (mien_body){{rows[3][0], rows[3][1], rows[3][2]}, {0 - rows[0][2], 0 - rows[2][2]}};
    }
    float columns[3][2];
    as_raw(transform, GODOT_TYPE_TRANSFORM2D, columns);
    float scale = (float)entity->world->pixels_per_metre;
    return (mien_body){{columns[2][0] / scale, 0, columns[2][1] / scale},
                       {columns[0][0], columns[0][1]}};
}

void entity_place(Entity *entity)
{
    if (!entity->handle || !entity->is_in_tree) {
        return;
    }
    mien_body body = body_of(entity);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-*): a NaN is to be logged once. */
    if (!entity->is_placed || memcmp(&body, &entity->body, sizeof body) != 0) {
        entity->body = body;
        entity->is_placed = true;
        succeeded(mien_place(entity->world->runtime.world, entity->handle, &body), entity,
                  "position");
    }
}

void entity_configure(Entity *entity)
{
    World *world = entity->world;
    entity->is_parked = !entity->is_in_tree && entity->is_parked;
    mien_set_control(world->runtime.world, entity->handle,
                     (entity->controlled ? MIEN_CONTROLLED : 0U) |
                         (entity->animated ? MIEN_ANIMATED : 0U));
    uint32_t pace = is_thing(entity) ? 1 : (uint32_t)entity->pace;
    mien_status status = MIEN_OK;
    POSTING(world, status,
            mien_set_pace(world->runtime.world, entity->handle, entity->is_parked ? 0 : pace));
}

void entity_forget(Entity *entity)
{
    if (entity->handle) {
        table_remove(&entity->world->by_handle, entity->handle);
    }
    entity->handle = 0;
    entity->needs_catching_up = true;
}

/* The runtime may be in the middle of a call, so it is told later. */
void entity_leave(Entity *entity)
{
    World *world = entity->world;
    if (!world) {
        return;
    }
    if (entity->handle && entity->outlasts_node) {
        world->has_unattended = true;
    } else if (entity->handle) {
        LIST_APPEND(&world->departures, Departure) =
            (Departure){entity->spawned_key, !entity->has_own_id};
    }
    entity_forget(entity);
    LIST_AT(&world->members, Entity *, entity->index) = NULL;
    entity->world = NULL;
    entity->spawned_key = 0;
    entity->has_failed = false;
}

static bool become_member(Entity *entity, World *world)
{
    int dimensions = is_3d(entity) ? 3 : 2;
    if (world->dimensions != dimensions && world->by_handle.count > 0) {
        fail(entity, "A MienWorld cannot hold both 2D and 3D nodes.");
        return false;
    }
    if (world->dimensions != dimensions) {
        keep(&world->ray, NIL);
    }
    world->dimensions = dimensions;
    entity->world = world;
    entity->index = world->members.count;
    LIST_APPEND(&world->members, Entity *) = entity;
    return true;
}

void entity_join(Entity *entity)
{
    World *world = entity->is_in_tree && !godot.is_editor ? world_for(of_instance(entity)) : NULL;
    if (!world) {
        return;
    }
    if (entity->world != world) {
        entity_leave(entity);
        if (!become_member(entity, world)) {
            return;
        }
    }
    hold(world);
    keep(&world->space, CALL(of_instance(entity), format("get_world_%dd", world->dimensions)));
    if (world_prepare(world)) {
        world->has_unspawned = true;
    } else {
        entity_spawn(entity);
    }
}

void entity_notify(Instance *self, int32_t what)
{
    Entity *entity = (Entity *)self;
    if (what == GODOT_NOTIFICATION_ENTER_TREE) {
        entity->is_in_tree = true;
    } else if (what == GODOT_NOTIFICATION_EXIT_TREE) {
        entity->is_in_tree = false;
        if (entity->world) {
            entity->world->has_unattended = true;
        }
    } else if (what == GODOT_NOTIFICATION_POST_ENTER_TREE && !godot.is_editor) {
        /* By now the whole of its scene is in the tree, and its own _ready has yet to run. */
        entity_join(entity);
        if (!entity->world && !world_for(of_instance(entity))) {
            fail(entity, NO_WORLD);
        }
    }
}

void entity_detach(Instance *self)
{
    entity_leave((Entity *)self);
}

void entity_destroy(Instance *self)
{
    face_forget(self);
    free(((Entity *)self)->key_text);
}
