/* MienWorld's properties and methods. */
#include "entity.h"

#include <math.h>

static Value step(Instance *self, const Argument *arguments)
{
    world_step((World *)self, arguments[0].number, false);
    return NIL;
}

static Value skip(Instance *self, const Argument *arguments)
{
    world_step((World *)self, arguments[0].number, true);
    return NIL;
}

static Value get_time(Instance *self, const Argument *arguments)
{
    (void)arguments;
    World *world = (World *)self;
    mien_time now = 0;
    if (world_open(world, self)) {
        mien_now(world->runtime.world, &now);
    }
    return of_float((double)now / MIEN_SECOND);
}

static Value save(Instance *self, const Argument *arguments)
{
    (void)arguments;
    return world_open((World *)self, self) ? world_save((World *)self) : NIL;
}

static Value restore(Instance *self, const Argument *arguments)
{
    if (!world_open((World *)self, self)) {
        return of_int(GODOT_ERR_UNCONFIGURED);
    }
    size_t size = 0;
    const void *bytes = as_bytes(arguments[0].value, &size);
    const char *problem = world_restore((World *)self, bytes, size);
    if (problem) {
        fail(self, "The save was not restored: %s.", problem);
    }
    return of_int(problem ? GODOT_ERR_INVALID_DATA : GODOT_OK);
}

static Value find_entity(Instance *self, const Argument *arguments)
{
    World *world = (World *)self;
    return world_open(world, self)
               ? of_instance(entity_by_key(world, mien_id_of(arguments[0].text)))
               : NIL;
}

static Value get_entities(Instance *self, const Argument *arguments)
{
    (void)arguments;
    World *world = (World *)self;
    if (!world_open(world, self)) {
        return NIL;
    }
    Value nodes = of_type(GODOT_TYPE_ARRAY);
    for (size_t i = 0; i < world->members.count; i++) {
        const Entity *member = LIST_AT(&world->members, Entity *, i);
        if (member && member->handle) {
            CALL(nodes, "append", of_instance(member));
        }
    }
    return nodes;
}

static void note_new_options(Instance *self)
{
    ((World *)self)->has_new_options = true;
}

static void change_project(Instance *self)
{
    if (godot.is_editor) {
        CALL(of_instance(self), "update_configuration_warnings");
    }
}

static void change_seed(Instance *self)
{
    World *world = (World *)self;
    if (world->is_used) {
        fail(self, "The seed cannot change once the world has been used. Set it sooner.");
        world->seed = (int64_t)world->runtime.def.seed;
    } else {
        note_new_options(self);
    }
}

static void change_senses(Instance *self)
{
    World *world = (World *)self;
    if (world->is_asking || !is_main_thread()) {
        note_new_options(self);
    } else {
        senses_connect(world);
    }
}

static void step_itself(World *world)
{
    const char *problem = world_prepare(world);
    if (!problem) {
        double delta = as_float(CALL(of_instance(world), "get_physics_process_delta_time"));
        world_step(world, delta * world->time_scale, false);
    } else if (!world->has_complained) {
        world->has_complained = true;
        fail(world, "%s", problem);
    }
}

static void notify(Instance *self, int32_t what)
{
    World *world = (World *)self;
    if (what == GODOT_NOTIFICATION_ENTER_TREE) {
        world_enter_tree(world);
        CALL(of_instance(self), "set_physics_process_internal", of_bool(!godot.is_editor));
    } else if (what == GODOT_NOTIFICATION_EXIT_TREE) {
        world_exit_tree(world);
    } else if (what == GODOT_NOTIFICATION_INTERNAL_PHYSICS_PROCESS && world->auto_step) {
        step_itself(world);
    }
}

static void detach(Instance *self)
{
    World *world = (World *)self;
    if (is_main_thread()) {
        world_exit_tree(world);
    }
    for (size_t i = 0; i < world->members.count; i++) {
        Entity *member = LIST_AT(&world->members, Entity *, i);
        if (member) {
            entity_leave(member);
        }
    }
}

static void destroy(Instance *self)
{
    World *world = (World *)self;
    live_flush(world);
    live_stop(world);
    runtime_clear(&world->runtime);
    list_clear(&world->members);
    list_clear(&world->departures);
    list_clear(&world->notices);
    table_clear(&world->by_handle);
    keep(&world->space, NIL);
    keep(&world->ray, NIL);
}

static const char *warning(Instance *self)
{
    const Project *project = project_in(((World *)self)->project);
    if (!project) {
        return "Drag a Mien project's main XML file to the property Project.";
    }
    return *project->errors ? project->errors : NULL;
}

#define RANGE(text) .hint = GODOT_PROPERTY_HINT_RANGE, .hint_text = text
#define POOL(name, what)                                                                           \
    {                                                                                              \
#name, INT, offsetof(World, name), what " At 0, Mien chooses.", note_new_options,          \
            .most = UINT16_MAX                                                                     \
    }

/* clang-format off */
static const Property properties[] = {
    {"project", PROJECT, offsetof(World, project),
     "What it runs. If this changes in mid-game, everyone carries on under the new content.",
     change_project, .hint = GODOT_PROPERTY_HINT_RESOURCE_TYPE, .hint_text = "MienProject"},
    {"seed", INT, offsetof(World, seed),
     "Decides every random pick. It cannot change once the world has been used.",
     .changed = change_seed},
    {"live", BOOL, offsetof(World, is_live),
     "In a debug build, it records to user://NAME.mrec, and takes new content as the game runs.",
     .changed = note_new_options},

    {"auto_step", BOOL, offsetof(World, auto_step),
     "It steps itself in each physics frame. Otherwise, call [method step].",
     .start = 1, .group = "Time"},
    {"time_scale", FLOAT, offsetof(World, time_scale),
     "How many of its seconds pass in one of the game's, as it steps itself.",
     .start = 1, .most = 1e6, RANGE("0,60,0.01,or_greater")},
    {"beat", FLOAT, offsetof(World, beat), "How often a character thinks.", note_new_options,
     .start = 0.25, .least = 0.001, .most = 86400, RANGE("0.01,5,0.01,or_greater,suffix:s")},

    {"sight", FLOAT, offsetof(World, sight), "How far characters see.", note_new_options,
     .start = 20, .least = 0.001, .most = 1e9, RANGE("0.1,100,0.1,or_greater,suffix:m"),
     .group = "Senses"},
    {"field_of_view", FLOAT, offsetof(World, field_of_view),
     "The whole angle of their cone of vision, which is about -Z in 3D and +X in 2D.",
     note_new_options, .start = 360, .least = 0.001, .most = 360, RANGE("1,360,1,degrees")},
    {"nearness", FLOAT, offsetof(World, nearness), "Anything this near is noticed from behind.",
     note_new_options, .start = 2, .least = 0.001, .most = 1e9,
     RANGE("0.1,10,0.1,or_greater,suffix:m")},
    {"sight_mask", INT, offsetof(World, sight_mask),
     "The physics layers that block sight. With none, no rays are cast.", change_senses,
     .start = 1, .most = UINT32_MAX, .hint = GODOT_PROPERTY_HINT_LAYERS_3D_PHYSICS},
    {"eye_height", FLOAT, offsetof(World, eye_height),
     "In 3D, how far above their nodes the ends of a line of sight are.",
     .start = 1, .least = -1e6, .most = 1e6, RANGE("0,3,0.01,or_greater,suffix:m")},
    {"pixels_per_metre", FLOAT, offsetof(World, pixels_per_metre),
     "In 2D, the length of the project's unit of distance.",
     .start = 100, .least = 0.001, .most = 1e6, RANGE("1,256,1,or_greater,suffix:px")},
    {"fact_source", CALLABLE, offsetof(World, fact_source),
     "Is given a fact's id, who and whom, and gives a number, or null to use the fact's formula.",
     change_senses, .storage = UNSAVED},
    {"candidate_source", CALLABLE, offsetof(World, candidate_source),
     "Is given a behaviour's id, who and an index, and gives a target, or null after the last.",
     change_senses, .storage = UNSAVED},

    {"capacity", INT, offsetof(World, capacity),
     "How many characters and things it has room for at first. It doubles as it must.",
     note_new_options, .start = 64, .least = 1, .most = MIEN_MAX_ENTITIES, .group = "Room"},
    POOL(ties, "The room for ties, for each entity."),
    POOL(memories, "The room for memories, for each entity."),
    POOL(statuses, "The room for statuses, for each entity."),
    POOL(plan_nodes, "How many states a search for a plan may go through in one tick."),
    {0},
};

static const Method methods[] = {
    {"step", VOID, {REQUIRED(FLOAT, "seconds")},
     "Reads where everyone is, passes time, and emits the signals.", step},
    {"skip", VOID, {REQUIRED(FLOAT, "seconds")},
     "Passes a long time quickly, in which nobody thinks.", skip},
    {"get_time", FLOAT, {{0}}, "The seconds that have passed in it.", get_time},
    {"save", BYTES, {{0}}, "Gives all that Mien knows, as bytes to store.", save},
    {"restore", ERROR_CODE, {REQUIRED(BYTES, "save")},
     "Goes back to a save. Each node takes up the entity that has its key.", restore},
    {"find_entity", ENTITY, {REQUIRED(NAME, "key")},
     "The node with this key, which for a named character is its id; or null.", find_entity},
    {"get_entities", ARRAY, {{0}}, "The nodes of its characters and things.", get_entities},
    {"get_trait", FLOAT, {REQUIRED(NAME, "id")}, "Reads a trait of the world.", get_trait},
    {"set_trait", VOID, {REQUIRED(NAME, "id"), REQUIRED(FLOAT, "value")},
     "Sets a trait of the world.", set_trait},
    {"add_trait", VOID, {REQUIRED(NAME, "id"), REQUIRED(FLOAT, "amount")},
     "Moves a trait of the world.", add_trait},
    {"get_value_name", NAME, {REQUIRED(NAME, "id")},
     "Reads a trait of the world that has named values.", get_value_name},
    {"emit_event", VOID,
     {REQUIRED(NAME, "event"), DEFAULT(ENTITY, "actor", 0), DEFAULT(ENTITY, "target", 0),
      DEFAULT(FLOAT, "amount", NAN), DEFAULT(ENTITY, "item", 0)},
     "Sends an event, which need have no actor.", emit_event},
    {0},
};
/* clang-format on */

static const Constant constants[] = {
    {"Outcome", "OUTCOME_DONE", MIEN_DONE},
    {"Outcome", "OUTCOME_FAILED", MIEN_FAILED},
    {"Outcome", "OUTCOME_INTERRUPTED", MIEN_INTERRUPTED},
    {0},
};

const Class world_class = {
    .name = "MienWorld",
    .help = "Runs a Mien project for the characters and things that are below its parent.",
    .engine_class = "Node",
    .entity_class = "Node",
    .type = WORLD,
    .size = sizeof(World),
    .properties = properties,
    .methods = methods,
    .signals = world_signals,
    .constants = constants,
    .notify = notify,
    .detach = detach,
    .destroy = destroy,
    .warning = warning,
};
