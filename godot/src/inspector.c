/* What the editor shows of a node: its drop-downs, and its warning. */
#include "entity.h"

#include <string.h>

/* A character often has a scene of its own, with no world in it. It may then be from any of the
 * projects that the editor's plugin has listed. */
static Value projects_for(const Entity *entity)
{
    Value projects = of_type(GODOT_TYPE_ARRAY);
    const World *world = world_for(of_instance(entity));
    if (world && project_in(world->project)) {
        CALL(projects, "append", world->project);
        return projects;
    }
    return CALL(singleton("Engine"), "get_meta", of_name("mien_projects"), projects);
}

static Value ids_for(const Entity *entity, mien_kind kind)
{
    Value unique = of_type(GODOT_TYPE_DICTIONARY);
    Value projects = projects_for(entity);
    for (int64_t i = 0; i < size_of(projects); i++) {
        const Project *project = project_in(item_at(projects, i));
        const mien_blob *blob = project ? project->blob.opened : NULL;
        uint32_t count = 0;
        const mien_id *ids = blob_list(blob, kind, &count);
        for (uint32_t j = 0; j < count; j++) {
            mien_info info = blob_describe(blob, kind, ids[j]);
            if (is_thing(entity) == ((info.flags & MIEN_IS_THING) != 0)) {
                set_field(unique, info.text, NIL);
            }
        }
    }
    Value texts = convert(CALL(unique, "keys"), GODOT_TYPE_PACKED_STRING_ARRAY);
    CALL(texts, "sort");
    return texts;
}

const char *entity_suggest(Instance *self, const char *property)
{
    bool is_id = strcmp(property, "id") == 0;
    if (!is_id && strcmp(property, "population") != 0) {
        return NULL;
    }
    Value ids = ids_for((Entity *)self, is_id ? MIEN_KIND_CHARACTER : MIEN_KIND_POPULATION);
    return as_text(CALL(of_string(","), "join", ids));
}

/* A project that has no blob is given the benefit of the doubt. */
static bool is_known(const Entity *entity, mien_kind kind, const char *text)
{
    Value projects = projects_for(entity);
    int64_t count = size_of(projects);
    for (int64_t i = 0; i < count; i++) {
        const Project *project = project_in(item_at(projects, i));
        const mien_blob *blob = project ? project->blob.opened : NULL;
        mien_info info = blob_describe(blob, kind, mien_id_of(text));
        if (!blob || (info.id && is_thing(entity) == ((info.flags & MIEN_IS_THING) != 0))) {
            return true;
        }
    }
    return count == 0;
}

const char *entity_warning(Instance *self)
{
    const Entity *entity = (Entity *)self;
    const char *sort = is_thing(entity) ? "thing" : "character";
    if (!is_thing(entity) && *entity->population) {
        if (*entity->id) {
            return "It has both an id and a population. Clear one of them.";
        }
        return is_known(entity, MIEN_KIND_POPULATION, entity->population)
                   ? NULL
                   : format("The project has no population '%s'.", entity->population);
    }
    if (!*entity->id) {
        return format("Choose its id, to say which %s it is.", sort);
    }
    return is_known(entity, MIEN_KIND_CHARACTER, entity->id)
               ? NULL
               : format("The project has no %s '%s'.", sort, entity->id);
}
