/* Gives each node its entity. The key is what joins them: across saves, and from one scene to the
 * next. */
#include "entity.h"

#include <stdlib.h>

/* Gives false after an error. `is_individual` says whether its id may serve as its key. */
static bool find_definition(const Entity *entity, mien_spawn_def *def, bool *is_individual)
{
    const mien_blob *blob = entity->world->runtime.blob.opened;
    if (!is_thing(entity) && *entity->population) {
        if (*entity->id) {
            fail(entity, "It has both an id and a population. Clear one of them.");
            return false;
        }
        def->population = blob_find(blob, MIEN_KIND_POPULATION, entity->population, entity);
        return def->population != 0;
    }
    if (!*entity->id) {
        return !is_thing(entity);
    }
    def->character = blob_find(blob, MIEN_KIND_CHARACTER, entity->id, entity);
    mien_info_flags flags = blob_describe(blob, MIEN_KIND_CHARACTER, def->character).flags;
    if (def->character && is_thing(entity) != ((flags & MIEN_IS_THING) != 0)) {
        fail(entity, "'%s' needs a Mien%s%dD node.", entity->id,
             is_thing(entity) ? "Character" : "Thing", entity->world->dimensions);
        return false;
    }
    *is_individual = !(flags & MIEN_IS_ARCHETYPE);
    return def->character != 0;
}

static bool read_start_traits(const Entity *entity, mien_spawn_def *def)
{
    Value names = CALL(entity->start_traits, "keys");
    Value numbers = CALL(entity->start_traits, "values");
    uint32_t count = (uint32_t)size_of(names);
    mien_id *traits = temporary(count * sizeof *traits, NULL);
    float *values = temporary(count * sizeof *values, NULL);
    for (uint32_t i = 0; i < count; i++) {
        const char *name = as_text(item_at(names, i));
        Value number = item_at(numbers, i);
        traits[i] = blob_find(entity->world->runtime.blob.opened, MIEN_KIND_TRAIT, name, entity);
        if (!traits[i]) {
            return false;
        }
        if (!godot.variant_can_convert_strict(type_of(number), GODOT_TYPE_FLOAT)) {
            fail(entity, "In start_traits, '%s' must be a number.", name);
            return false;
        }
        values[i] = (float)as_float(number);
    }
    def->traits = traits;
    def->values = values;
    def->count = count;
    return true;
}

static bool is_on_its_way_out(const Entity *entity)
{
    for (Value node = of_instance(entity); as_object(node); node = CALL(node, "get_parent")) {
        if (as_bool(CALL(node, "is_queued_for_deletion"))) {
            return true;
        }
    }
    return !entity->is_in_tree;
}

/* A new level is often added before the old one has been freed. Its nodes take over. */
static bool claim(World *world, mien_key key)
{
    Entity *holder = entity_by_key(world, key);
    if (holder && holder->outlasts_node && is_on_its_way_out(holder)) {
        entity_forget(holder);
        holder->spawned_key = 0;
        holder->has_failed = true;
        return true;
    }
    return !holder;
}

static const char *key_from_path(const Entity *entity)
{
    const char *path =
        as_text(CALL(of_instance(entity->world), "get_path_to", of_instance(entity)));
    const char *text = format("./%s", path);
    for (unsigned copy = 2; entity_by_key(entity->world, mien_id_of(text)); copy++) {
        text = format("./%s#%u", path, copy);
    }
    return text;
}

/* Gives false after an error. */
static bool choose_key(Entity *entity, mien_id individual)
{
    World *world = entity->world;
    const char *text = entity->key;
    if (*text && !claim(world, mien_id_of(text))) {
        fail(entity, "Another node has the key '%s'.", text);
        return false;
    }
    entity->has_own_id = !*text && individual && claim(world, individual);
    entity->outlasts_node = *text || (entity->has_own_id && !is_thing(entity));
    if (entity->has_own_id) {
        text = blob_describe(world->runtime.blob.opened, MIEN_KIND_CHARACTER, individual).text;
    } else if (!*text) {
        if (individual && !is_thing(entity)) {
            warn(entity,
                 "'%s' is in the world already, so this is a copy, with none of the ties "
                 "that others have to the first. If that is meant, give it a key.",
                 entity->id);
        }
        text = key_from_path(entity);
    }
    free(entity->key_text);
    entity->key_text = copy_text(text);
    entity->spawned_key = mien_id_of(text);
    return true;
}

static void bind(Entity *entity, mien_entity handle, bool was_there)
{
    entity->handle = handle;
    entity->was_taken_up = was_there;
    entity->is_retired = false;
    entity->is_placed = false;
    table_insert(&entity->world->by_handle, handle, entity);
    entity->needs_catching_up = entity->needs_catching_up || was_there;
    entity_configure(entity);
    entity_place(entity);
}

static mien_entity spawn(Entity *entity, mien_spawn_def *def)
{
    World *world = entity->world;
    def->key = entity->spawned_key;
    if (def->population) {
        def->seed = (uint64_t)world->seed;
        def->number = (uint32_t)(entity->member < 0 ? def->key : (uint64_t)entity->member);
    }
    mien_entity handle = 0;
    mien_status status = MIEN_OK;
    do {
        status = mien_spawn_with(world->runtime.world, def, &handle);
    } while (made_room(world, status) || (status == MIEN_WORLD_FULL && world_grow(world)));
    succeeded(status, entity, def->count ? "start_traits" : entity->key_text);
    return handle;
}

void entity_spawn(Entity *entity)
{
    World *world = entity->world;
    if (entity->handle && entity->is_parked && entity->is_in_tree) {
        entity_configure(entity);
    }
    if (!world || entity->handle || entity->is_retired || entity->has_failed ||
        !entity->is_in_tree) {
        return;
    }
    hold(entity);
    mien_spawn_def def = {.size = sizeof def};
    bool is_individual = false;
    entity->has_failed = !find_definition(entity, &def, &is_individual) ||
                         !read_start_traits(entity, &def) ||
                         !choose_key(entity, is_individual ? def.character : 0);
    if (entity->has_failed) {
        return;
    }
    mien_entity handle = 0;
    bool was_there = mien_entity_of(world->runtime.world, entity->spawned_key, &handle) == MIEN_OK;
    handle = was_there ? handle : spawn(entity, &def);
    entity->has_failed = !handle;
    /* A fact_source, asked for a start, may have freed the node or the world. */
    if (handle && entity->world == world && entity->instance.object) {
        bind(entity, handle, was_there);
    }
    world->has_unattended = world->has_unattended || (handle && !entity->handle);
}

void members_rebind(World *world)
{
    for (size_t i = 0; i < world->members.count; i++) {
        Entity *member = LIST_AT(&world->members, Entity *, i);
        if (member) {
            entity_forget(member);
        }
    }
    for (size_t i = 0; i < world->members.count; i++) {
        Entity *member = LIST_AT(&world->members, Entity *, i);
        mien_entity handle = 0;
        if (member &&
            mien_entity_of(world->runtime.world, member->spawned_key, &handle) == MIEN_OK &&
            !entity_by_handle(world, handle)) {
            Scope scope = scope_open();
            bind(member, handle, true);
            scope_close(scope);
        }
    }
    world->has_unspawned = true;
    world->has_unattended = true;
}
