/* MienCharacter2D and MienCharacter3D: choices, lines and actions. */
#include "entity.h"

static Value choose(Instance *self, const Argument *arguments)
{
    Request request;
    if (!request_open_placed(&request, self, arguments, MIEN_KIND_CHOICE)) {
        return NIL;
    }
    const Runtime *runtime = &request.world->runtime;
    mien_decision decision = {0};
    succeeded(mien_choose(runtime->world, request.self, request.id, request.others[0], &decision),
              self, request.text);
    return of_name(blob_describe(runtime->blob.opened, MIEN_KIND_OPTION, decision.option).text);
}

static Value say(Instance *self, const Argument *arguments)
{
    Request request;
    if (!request_open_placed(&request, self, arguments, MIEN_KIND_CHOICE)) {
        return NIL;
    }
    const Runtime *runtime = &request.world->runtime;
    mien_decision decision = {0};
    mien_status status = MIEN_OK;
    POSTING(request.world, status,
            mien_say(runtime->world, request.self, request.id, request.others[0], request.others[1],
                     &decision));
    succeeded(status, self, request.text);
    return of_name(blob_describe(runtime->blob.opened, MIEN_KIND_LINE, decision.option).text);
}

static Value force_action(Instance *self, const Argument *arguments)
{
    Request request;
    if (!request_open_placed(&request, self, arguments, MIEN_KIND_ACTION)) {
        return NIL;
    }
    mien_status status = MIEN_OK;
    POSTING(request.world, status,
            mien_force(request.world->runtime.world, request.self, request.id, request.others[0]));
    return of_bool(status != MIEN_UNAVAILABLE && succeeded(status, self, request.text));
}

static mien_activity activity_of(Request *request, Instance *self, const Argument *arguments)
{
    mien_activity activity = {0};
    if (request_open(request, self, arguments, 0)) {
        mien_doing(request->world->runtime.world, request->self, &activity);
    }
    return activity;
}

/* An animation or a walk may well end just after its action has, so that is no error. */
static Value report(Instance *self, const Argument *arguments, mien_notice_kind outcome)
{
    Request request;
    mien_activity activity = activity_of(&request, self, arguments);
    if (!activity.stage) {
        return NIL;
    }
    mien_status status = MIEN_OK;
    POSTING(request.world, status,
            mien_report(request.world->runtime.world, request.self, activity.action, outcome));
    return of_bool(status == MIEN_OK);
}

static Value arrive(Instance *self, const Argument *arguments)
{
    return report(self, arguments, MIEN_PERFORM);
}

static Value end_action(Instance *self, const Argument *arguments)
{
    if (arguments[0].integer < MIEN_DONE || arguments[0].integer > MIEN_INTERRUPTED) {
        fail(self, "%.0f is not a MienWorld.Outcome.", arguments[0].number);
        return NIL;
    }
    return report(self, arguments, (mien_notice_kind)arguments[0].integer);
}

static Value get_action(Instance *self, const Argument *arguments)
{
    Request request;
    mien_activity activity = activity_of(&request, self, arguments);
    const mien_blob *blob = activity.stage ? request.world->runtime.blob.opened : NULL;
    return of_name(blob_describe(blob, MIEN_KIND_ACTION, activity.action).text);
}

static Value get_action_target(Instance *self, const Argument *arguments)
{
    Request request;
    mien_activity activity = activity_of(&request, self, arguments);
    return activity.stage ? of_instance(entity_by_handle(request.world, activity.target)) : NIL;
}

static Value is_approaching(Instance *self, const Argument *arguments)
{
    Request request;
    return of_bool(activity_of(&request, self, arguments).stage == MIEN_START);
}

static void configure(Instance *self)
{
    Entity *entity = (Entity *)self;
    if (entity->handle && world_open(entity->world, self) && entity->handle) {
        entity_configure(entity);
    }
}

/* clang-format off */
#define PROPERTIES \
    {"population", NAME, offsetof(Entity, population), \
     "A population to draw it from, in place of an id.", .changed = entity_respawn}, \
    {"member", INT, offsetof(Entity, member), \
     "Which of the population to draw. At -1, each key gives a different one.", \
     .changed = entity_respawn, .start = -1, .least = -1, .most = UINT32_MAX}, \
    {"controlled", BOOL, offsetof(Entity, controlled), \
     "It never decides for itself, as with the player. Rules still run for it.", \
     .changed = configure}, \
    {"animated", BOOL, offsetof(Entity, animated), \
     "Its actions last until [method end_action], and not for their duration.", \
     .changed = configure}, \
    {"pace", INT, offsetof(Entity, pace), \
     "It thinks once in this many beats. At 0 it is dormant.", \
     .changed = configure, .start = 1, .most = UINT16_MAX}

static const Property properties_2d[] = {PROPERTIES, {0}};
static const Property properties_3d[] = {
    PROPERTIES,
    {"face", PATH, offsetof(Entity, face),
     "A mesh, or a node above several, whose blend shapes are to follow library:face.",
     .changed = face_forget},
    {0},
};

static const Method methods[] = {
    {"choose", NAME, {REQUIRED(NAME, "choice"), DEFAULT(ENTITY, "target", 0)},
     "Asks a choice. Gives the option, or nothing if all are ruled out.", choose},
    {"say", NAME,
     {REQUIRED(NAME, "choice"), DEFAULT(ENTITY, "target", 0), DEFAULT(ENTITY, "about", 0)},
     "Says a line of a choice, and gives its key. [signal line_said] follows in the next step.",
     say},
    {"force_action", BOOL, {REQUIRED(NAME, "action"), DEFAULT(ENTITY, "target", 0)},
     "Starts an action whatever its score. Gives false if the target is full or refuses.",
     force_action},
    {"arrive", BOOL, {{0}},
     "Says that it is near enough to perform, which Mien also sees for itself.", arrive},
    {"end_action", BOOL, {DEFAULT(OUTCOME, "outcome", MIEN_DONE)},
     "Ends what it is doing. Gives false if that was nothing.", end_action},
    {"get_action", NAME, {{0}}, "What it is doing, or nothing.", get_action},
    {"get_action_target", ENTITY, {{0}}, "The target of its action, or null.", get_action_target},
    {"is_approaching", BOOL, {{0}}, "Whether it should be walking to its target.", is_approaching},
    {"get_memories", ARRAY, {{0}},
     "Lists what it believes: each event, actor, target, source, time, amount and confidence.",
     get_memories},
    {"describe_mind", ARRAY, {DEFAULT(INT, "most", 3)},
     "Lists its strongest traits, ties and memories, and its intent: each kind, name, label, "
     "aspect, value, strength, actor and target.", describe_mind},
    {"explain", ARRAY, {REQUIRED(NAME, "choice"), DEFAULT(ENTITY, "target", 0)},
     "Lists the reasons for what [method choose] would give: each kind, text, input, output and "
     "target.", explain},
    {"explain_mind", ARRAY, {{0}},
     "Lists the scores of its actions, goals and routines, in the form of [method explain].",
     explain_mind},
    {0},
};
/* clang-format on */

#define CHARACTER_CLASS(D, base, own_properties)                                                   \
    {                                                                                              \
        "MienCharacter" D, "A mind that decides and speaks. It is wherever its node is.", base,    \
            ENTITY_FIELDS(D), .properties = (own_properties), .methods = methods,                  \
                              .signals = character_signals,                                        \
    }

const Class character_2d_class = CHARACTER_CLASS("2D", &entity_2d_class, properties_2d);
const Class character_3d_class = CHARACTER_CLASS("3D", &entity_3d_class, properties_3d);
