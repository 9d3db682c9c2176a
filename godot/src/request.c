/* The checks that every method of an entity or a world begins with. */
#include "entity.h"

static bool is_spawned(const Entity *entity, const void *asker)
{
    if (!entity->handle) {
        const char *who =
            entity == asker ? "It" : format("'%s'", as_text(CALL(of_instance(entity), "get_name")));
        fail(asker, "%s is not in the world: %s.", who,
             entity->is_retired                 ? "it has retired"
             : !entity->is_in_tree              ? "it is not in the scene tree"
             : !*entity->id && is_thing(entity) ? "it has no id"
                                                : "it could not be spawned");
    }
    return entity->handle != 0;
}

/* A sibling's _ready may run before the node has joined, or its world may have come later. */
static void join_if_late(Entity *entity)
{
    if (entity && !entity->handle && is_main_thread()) {
        entity_join(entity);
    }
}

static World *world_of(Instance *self)
{
    if (self->class->type == WORLD) {
        return (World *)self;
    }
    Entity *entity = (Entity *)self;
    join_if_late(entity);
    if (!entity->world) {
        fail(self, "%s",
             godot.is_editor      ? "A MienWorld does not run in the editor."
             : entity->is_in_tree ? NO_WORLD
                                  : "It is not in the scene tree.");
    }
    return entity->world;
}

static bool take_others(Request *request, const Instance *self, const Argument *arguments)
{
    size_t count = 0;
    for (size_t i = 0; i < MOST_PARAMETERS; i++) {
        const Entity *other = arguments[i].instance;
        if (other && !is_spawned(other, self)) {
            return false;
        }
        if (other && other->world != request->world) {
            fail(self, "'%s' is in another world.", as_text(CALL(of_instance(other), "get_name")));
            return false;
        }
        if (arguments[i].type == ENTITY) {
            request->others[count++] = other ? other->handle : 0;
        } else if (arguments[i].type == NAME) {
            request->text = arguments[i].text;
        }
    }
    return true;
}

bool request_open(Request *request, Instance *self, const Argument *arguments, mien_kind kind)
{
    for (size_t i = 0; i < MOST_PARAMETERS; i++) {
        join_if_late(arguments[i].instance);
    }
    *request = (Request){.world = world_of(self), .self = MIEN_WORLD, .text = ""};
    if (!request->world || !world_open(request->world, self)) {
        return false;
    }
    if (self->class->type == ENTITY) {
        if (!is_spawned((Entity *)self, self)) {
            return false;
        }
        request->self = ((Entity *)self)->handle;
    }
    if (!take_others(request, self, arguments)) {
        return false;
    }
    if (kind) {
        request->id = blob_find(request->world->runtime.blob.opened, kind, request->text, self);
    }
    return !kind || request->id;
}

bool request_open_placed(Request *request, Instance *self, const Argument *arguments,
                         mien_kind kind)
{
    if (!request_open(request, self, arguments, kind)) {
        return false;
    }
    if (self->class->type == ENTITY) {
        entity_place((Entity *)self);
    }
    for (size_t i = 0; i < MOST_PARAMETERS; i++) {
        if (arguments[i].instance) {
            entity_place(arguments[i].instance);
        }
    }
    return true;
}

mien_key request_other_key(const Request *request)
{
    mien_key key = 0;
    mien_key_of(request->world->runtime.world, request->others[0], &key);
    return key;
}
