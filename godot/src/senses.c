/* What the runtime asks of the game: sight through the physics world, facts and candidates. */
#include "entity.h"

#include <math.h>

/* The entity that a collision object stands for: its only one, or else its parent. */
static const Entity *owner_of(Value body)
{
    const Entity *owner = NULL;
    Value children = CALL(body, "get_children");
    for (int64_t i = size_of(children) - 1; i >= 0; i--) {
        const Entity *child = entity_in(item_at(children, i));
        if (child && owner) {
            return NULL;
        }
        owner = child ? child : owner;
    }
    return owner ? owner : entity_in(CALL(body, "get_parent"));
}

static bool is_at(const Entity *entity, const float *point)
{
    const float *own = entity->body.position;
    return fabsf(own[0] - point[0]) + fabsf(own[1] - point[1]) + fabsf(own[2] - point[2]) < 1e-6F;
}

/* By default Godot has walls and people on one layer. So people hide nothing, and a thing's body
 * hides all but the thing. Tiles, grid maps and CSG shapes stand for nobody. */
static bool blocks_sight(const World *world, Value collider, const float *from, const float *to)
{
    if (!is_class(collider, format("CollisionObject%dD", world->dimensions))) {
        return true;
    }
    if (is_class(collider, format("CharacterBody%dD", world->dimensions))) {
        return false;
    }
    const Entity *owner = owner_of(collider);
    return !owner || (is_thing(owner) && !is_at(owner, from) && !is_at(owner, to));
}

static Value eye_at(const World *world, const float *point)
{
    if (world->dimensions == 2) {
        float scale = (float)world->pixels_per_metre;
        return of_raw(GODOT_TYPE_VECTOR2, (float[]){point[0] * scale, point[2] * scale});
    }
    return of_raw(GODOT_TYPE_VECTOR3,
                  (float[]){point[0], point[1] + (float)world->eye_height, point[2]});
}

static int32_t is_clear(void *user, const float *from, const float *to)
{
    enum { MOST_BODIES_PASSED = 64 };
    World *world = user;
    Scope scope = scope_open();
    if (!as_object(world->ray)) {
        keep(&world->ray, instantiate(format("PhysicsRayQueryParameters%dD", world->dimensions)));
    }
    Value state = CALL(world->space, "get_direct_space_state");
    Value passed = of_type(GODOT_TYPE_ARRAY);
    CALL(world->ray, "set_from", eye_at(world, from));
    CALL(world->ray, "set_to", eye_at(world, to));
    CALL(world->ray, "set_collision_mask", of_int(world->sight_mask));
    bool is_blocked = false;
    for (int i = 0; i < MOST_BODIES_PASSED && !is_blocked; i++) {
        CALL(world->ray, "set_exclude", passed);
        Value hit = CALL(state, "intersect_ray", world->ray);
        if (!as_bool(hit)) {
            break;
        }
        is_blocked = blocks_sight(world, get_field(hit, "collider"), from, to);
        CALL(passed, "append", get_field(hit, "rid"));
    }
    scope_close(scope);
    return !is_blocked;
}

static Value ask(World *world, Value source, const char *id, mien_entity who, Value last)
{
    if (!as_bool(CALL(source, "is_valid"))) {
        return NIL;
    }
    /* The script may set the property, and so free the Callable that is running. */
    Value callable =
        CALL(source, "bind", of_name(id), of_instance(entity_by_handle(world, who)), last);
    world->is_asking = true;
    Value answer = CALL(callable, "callv", of_type(GODOT_TYPE_ARRAY));
    world->is_asking = false;
    return answer;
}

static float ask_fact(void *user, mien_id fact, mien_entity who, mien_entity whom)
{
    World *world = user;
    Scope scope = scope_open();
    const char *id = blob_describe(world->runtime.blob.opened, MIEN_KIND_TRAIT, fact).text;
    Value answer =
        ask(world, world->fact_source, id, who, of_instance(entity_by_handle(world, whom)));
    uint32_t type = type_of(answer);
    bool is_number = type >= GODOT_TYPE_BOOL && type <= GODOT_TYPE_FLOAT;
    if (!is_number && type != GODOT_TYPE_NIL) {
        fail(world, "fact_source must give a number or null, and did not for '%s'.", id);
    }
    float value = is_number ? (float)as_float(answer) : NAN;
    scope_close(scope);
    return value;
}

static const char *behaviour_text(const mien_blob *blob, mien_id id)
{
    mien_info info = blob_describe(blob, MIEN_KIND_ACTION, id);
    info = info.id ? info : blob_describe(blob, MIEN_KIND_GOAL, id);
    return info.id ? info.text : blob_describe(blob, MIEN_KIND_ROUTINE, id).text;
}

static mien_entity ask_candidate(void *user, mien_id behaviour, mien_entity who, uint32_t index)
{
    World *world = user;
    Scope scope = scope_open();
    const char *id = behaviour_text(world->runtime.blob.opened, behaviour);
    Value answer = ask(world, world->candidate_source, id, who, of_int(index));
    const Entity *candidate = entity_in(answer);
    mien_entity handle = candidate && candidate->world == world ? candidate->handle : 0;
    if (!handle && as_bool(answer)) {
        fail(world, "candidate_source must give an entity of this world or null, for '%s'.", id);
    }
    scope_close(scope);
    return handle;
}

void senses_connect(World *world)
{
    mien_world *runtime = world->runtime.world;
    bool has_facts = !as_bool(CALL(world->fact_source, "is_null"));
    bool has_candidates = !as_bool(CALL(world->candidate_source, "is_null"));
    mien_set_sight_test(runtime, world->sight_mask ? is_clear : NULL, world);
    mien_set_fact_source(runtime, has_facts ? ask_fact : NULL, world);
    mien_set_candidate_source(runtime, has_candidates ? ask_candidate : NULL, world);
}
