/* MienEntity2D and MienEntity3D, with all that characters and things share; and the things. */
#include "entity.h"

#include <math.h>

Value get_trait(Instance *self, const Argument *arguments)
{
    Request request;
    float value = 0;
    if (request_open(&request, self, arguments, MIEN_KIND_TRAIT)) {
        succeeded(mien_get(request.world->runtime.world, request.self, request.id, &value), self,
                  request.text);
    }
    return of_float(value);
}

static Value write_trait(Instance *self, const Argument *arguments,
                         mien_status (*write)(mien_world *, mien_entity, mien_id, float))
{
    Request request;
    if (request_open(&request, self, arguments, MIEN_KIND_TRAIT)) {
        float number = (float)arguments[1].number;
        succeeded(write(request.world->runtime.world, request.self, request.id, number), self,
                  request.text);
    }
    return NIL;
}

Value set_trait(Instance *self, const Argument *arguments)
{
    return write_trait(self, arguments, mien_set);
}

Value add_trait(Instance *self, const Argument *arguments)
{
    return write_trait(self, arguments, mien_add);
}

Value get_value_name(Instance *self, const Argument *arguments)
{
    Request request;
    float value = 0;
    if (!request_open(&request, self, arguments, MIEN_KIND_TRAIT)) {
        return NIL;
    }
    const Runtime *runtime = &request.world->runtime;
    if (!succeeded(mien_get(runtime->world, request.self, request.id, &value), self,
                   request.text)) {
        return NIL;
    }
    mien_info info = {.size = sizeof info};
    if (!(value >= 0 && value < 1e9F) ||
        mien_blob_value(runtime->blob.opened, request.id, (uint32_t)value, &info) != MIEN_OK) {
        fail(self, "'%s' has no named values.", request.text);
        return NIL;
    }
    return of_name(info.name);
}

static Value get_tie(Instance *self, const Argument *arguments)
{
    Request request;
    float value = 0;
    if (request_open(&request, self, arguments, MIEN_KIND_TRAIT)) {
        succeeded(mien_tie_get(request.world->runtime.world, request.self, request.others[0],
                               request.id, &value),
                  self, request.text);
    }
    return of_float(value);
}

static Value write_tie(Instance *self, const Argument *arguments,
                       mien_status (*write)(mien_world *, mien_entity, mien_entity, mien_id, float))
{
    Request request;
    if (request_open(&request, self, arguments, MIEN_KIND_TRAIT)) {
        succeeded(write(request.world->runtime.world, request.self, request.others[0], request.id,
                        (float)arguments[2].number),
                  self, request.text);
    }
    return NIL;
}

static Value set_tie(Instance *self, const Argument *arguments)
{
    return write_tie(self, arguments, mien_tie_set);
}

static Value add_tie(Instance *self, const Argument *arguments)
{
    return write_tie(self, arguments, mien_tie_add);
}

static Value has_role(Instance *self, const Argument *arguments)
{
    Request request;
    uint32_t held = 0;
    if (request_open(&request, self, arguments, MIEN_KIND_ROLE)) {
        succeeded(mien_role_get(request.world->runtime.world, request.self, request.others[0],
                                request.id, &held),
                  self, request.text);
    }
    return of_bool(held);
}

static Value set_role(Instance *self, const Argument *arguments)
{
    Request request;
    if (request_open(&request, self, arguments, MIEN_KIND_ROLE)) {
        succeeded(mien_role_set(request.world->runtime.world, request.self, request.others[0],
                                request.id, (uint32_t)arguments[2].integer),
                  self, request.text);
    }
    return NIL;
}

static Value apply_status(Instance *self, const Argument *arguments)
{
    Request request;
    if (request_open(&request, self, arguments, MIEN_KIND_STATUS) && arguments[2].number != 0) {
        const mien_status_def def = {
            .size = sizeof def,
            .entity = request.self,
            .status = request.id,
            .other = request_other_key(&request),
            .strength = (float)arguments[2].number,
            .seconds = (float)arguments[3].number,
        };
        mien_status status = MIEN_OK;
        POSTING(request.world, status, mien_apply_status(request.world->runtime.world, &def));
        succeeded(status, self, request.text);
    }
    return NIL;
}

static Value remove_status(Instance *self, const Argument *arguments)
{
    Request request;
    if (request_open(&request, self, arguments, MIEN_KIND_STATUS)) {
        mien_status status = MIEN_OK;
        POSTING(request.world, status,
                mien_remove_status(request.world->runtime.world, request.self,
                                   request_other_key(&request), request.id));
        succeeded(status, self, request.text);
    }
    return NIL;
}

/* The world's method has the actor as an argument, and is otherwise the same. */
Value emit_event(Instance *self, const Argument *arguments)
{
    Request request;
    if (request_open_placed(&request, self, arguments, MIEN_KIND_EVENT)) {
        size_t shift = request.self == MIEN_WORLD;
        float amount = (float)arguments[2 + shift].number;
        const mien_event_def def = {
            .size = sizeof def,
            .given = isnan(amount) ? 0U : MIEN_GIVES_AMOUNT,
            .event = request.id,
            .actor = shift ? request.others[0] : request.self,
            .target = request.others[shift],
            .amount = isnan(amount) ? 0 : amount,
            .item = request.others[1 + shift],
        };
        mien_status status = MIEN_OK;
        POSTING(request.world, status, mien_emit(request.world->runtime.world, &def));
        succeeded(status, self, request.text);
    }
    return NIL;
}

static Value retire(Instance *self, const Argument *arguments)
{
    Request request;
    Entity *entity = (Entity *)self;
    if (request_open(&request, self, arguments, 0)) {
        LIST_APPEND(&request.world->departures, Departure) = (Departure){entity->spawned_key, true};
        entity_forget(entity);
        entity->is_retired = true;
    }
    return NIL;
}

static Value is_spawned(Instance *self, const Argument *arguments)
{
    (void)arguments;
    Entity *entity = (Entity *)self;
    if (!entity->handle && is_main_thread()) {
        entity_join(entity);
    }
    return of_bool(entity->handle != 0);
}

static Value get_world(Instance *self, const Argument *arguments)
{
    is_spawned(self, arguments);
    return of_instance(((Entity *)self)->world);
}

static Value get_spawned_key(Instance *self, const Argument *arguments)
{
    return of_name(as_bool(is_spawned(self, arguments)) ? ((Entity *)self)->key_text : "");
}

static Value get_shown_name(Instance *self, const Argument *arguments)
{
    Request request;
    return request_open(&request, self, arguments, 0)
               ? of_string(name_by_handle(request.world, request.self))
               : NIL;
}

void entity_respawn(Instance *self)
{
    Entity *entity = (Entity *)self;
    if (godot.is_editor) {
        CALL(of_instance(self), "update_configuration_warnings");
    } else if (entity->world && is_main_thread()) {
        /* A script that sets these one by one leaves behind none of those that it made on the way.
         */
        bool is_a_step_on_the_way = *entity->key && !entity->has_own_id && !entity->was_taken_up;
        entity->outlasts_node = entity->outlasts_node && !is_a_step_on_the_way;
        entity_leave(entity);
        entity->is_retired = false;
        entity_join(entity);
    }
}

static const Property properties[] = {
    {"id", NAME, offsetof(Entity, id), "The character, archetype or thing that it is.",
     .changed = entity_respawn},
    {"key", NAME, offsetof(Entity, key),
     "Its name in saves. With one, it also outlasts its node. By default it goes by its id or, if "
     "it is one of many, by its path.",
     .changed = entity_respawn},
    {"display_name", STRING, offsetof(Entity, display_name),
     .help = "Its name in lines, if not the one that the project gives it."},
    {"start_traits", DICTIONARY, offsetof(Entity, start_traits),
     "Traits and their values, which are set together as it is spawned.",
     .hint = GODOT_PROPERTY_HINT_TYPE_STRING, .hint_text = "4:;3:"},
    {0},
};

/* clang-format off */
static const Method methods[] = {
    {"get_trait", FLOAT, {REQUIRED(NAME, "id")}, "Reads a trait as it is now.", get_trait},
    {"set_trait", VOID, {REQUIRED(NAME, "id"), REQUIRED(FLOAT, "value")},
     "Sets a trait. Those that it is made of follow.", set_trait},
    {"add_trait", VOID, {REQUIRED(NAME, "id"), REQUIRED(FLOAT, "amount")},
     "Moves a trait by an amount.", add_trait},
    {"get_value_name", NAME, {REQUIRED(NAME, "id")},
     "Reads a trait that has named values.", get_value_name},
    {"get_tie", FLOAT, {REQUIRED(ENTITY, "other"), REQUIRED(NAME, "id")},
     "Reads a trait of its tie to another.", get_tie},
    {"set_tie", VOID, {REQUIRED(ENTITY, "other"), REQUIRED(NAME, "id"), REQUIRED(FLOAT, "value")},
     "Sets a trait of its tie to another.", set_tie},
    {"add_tie", VOID, {REQUIRED(ENTITY, "other"), REQUIRED(NAME, "id"), REQUIRED(FLOAT, "amount")},
     "Moves a trait of its tie to another.", add_tie},
    {"has_role", BOOL, {REQUIRED(ENTITY, "other"), REQUIRED(NAME, "role")},
     "Whether it has a role toward another, such as being their follower.", has_role},
    {"set_role", VOID,
     {REQUIRED(ENTITY, "other"), REQUIRED(NAME, "role"), DEFAULT(BOOL, "held", 1)},
     "Grants or revokes a role, and its inverse.", set_role},
    {"apply_status", VOID,
     {REQUIRED(NAME, "status"), DEFAULT(ENTITY, "other", 0), DEFAULT(FLOAT, "strength", 1),
      DEFAULT(FLOAT, "seconds", 0)},
     "Adds a stack of a status to it, or to its tie to another. With no seconds, the stack lasts "
     "as long as the project says.", apply_status},
    {"remove_status", VOID, {REQUIRED(NAME, "status"), DEFAULT(ENTITY, "other", 0)},
     "Removes every stack of a status.", remove_status},
    {"get_statuses", ARRAY, {DEFAULT(ENTITY, "other", 0)},
     "Lists each stack's id, name, amount, seconds_left, and whom it is by.", get_statuses},
    {"get_parts", ARRAY, {REQUIRED(NAME, "id"), DEFAULT(ENTITY, "other", 0)},
     "Lists what a trait's value is made of, in the form of [method get_statuses].", get_parts},
    {"emit_event", VOID,
     {REQUIRED(NAME, "event"), DEFAULT(ENTITY, "target", 0), DEFAULT(FLOAT, "amount", NAN),
      DEFAULT(ENTITY, "item", 0)},
     "Does something that others can see or hear, and judge.", emit_event},
    {"retire", VOID, {{0}}, "Takes it out of the world for good, and ends its ties.", retire},
    {"is_spawned", BOOL, {{0}}, "Whether it is in a world.", is_spawned},
    {"get_world", WORLD, {{0}}, "The world that it belongs to, or null.", get_world},
    {"get_spawned_key", NAME, {{0}},
     "The key that it goes by. After a restore, a new node with this [member key] is the same one.",
     get_spawned_key},
    {"get_shown_name", STRING, {{0}}, "The name that lines call it by.", get_shown_name},
    {0},
};
/* clang-format on */

#define ENTITY_CLASS(D)                                                                            \
    {                                                                                              \
        .name = "MienEntity" D, .help = "What Mien's characters and things have in common.",       \
        .engine_class = "Node" D, .entity_class = "MienEntity" D, .type = ENTITY,                  \
        .properties = properties, .methods = methods, .signals = status_signals,                   \
    }

const Class entity_2d_class = ENTITY_CLASS("2D");
const Class entity_3d_class = ENTITY_CLASS("3D");

#define THING_HELP "An object that offers actions to Mien's characters, such as a bed or a well."

const Class thing_2d_class = {"MienThing2D", THING_HELP, &entity_2d_class, ENTITY_FIELDS("2D")};
const Class thing_3d_class = {"MienThing3D", THING_HELP, &entity_3d_class, ENTITY_FIELDS("3D")};
