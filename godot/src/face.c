/* Drives blend shapes from the traits whose aspect is "expression", as those of library:face are.
 */
#include "entity.h"

#include <stdlib.h>
#include <string.h>

/* An emotion changes at once, and a face takes about this long to follow it. */
#define EASING_SECONDS 0.12

typedef struct Shape {
    uint64_t mesh; /* an object's id, since it may be freed */
    Value property;
    mien_id trait;
    double weight;
} Shape;

void face_forget(Instance *self)
{
    Entity *entity = (Entity *)self;
    for (size_t i = 0; i < entity->shapes.count; i++) {
        keep(&LIST_AT(&entity->shapes, Shape, i).property, NIL);
    }
    list_clear(&entity->shapes);
    entity->has_found_shapes = false;
}

static const char *last_part(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

/* A shape may go by a trait's name, as "jawOpen", or by its id, as "jaw_open". An exporter may have
 * put a prefix and a dot before either. */
static mien_id trait_for(const mien_blob *blob, const mien_id *traits, uint32_t count,
                         const char *shape)
{
    mien_id wanted = mien_id_of(last_part(shape));
    for (uint32_t i = 0; i < count; i++) {
        mien_info info = blob_describe(blob, MIEN_KIND_TRAIT, traits[i]);
        if (strcmp(info.aspect, "expression") == 0 &&
            (mien_id_of(info.name) == wanted || mien_id_of(last_part(info.text)) == wanted)) {
            return info.id;
        }
    }
    return 0;
}

static void add_shapes(Entity *entity, Value node)
{
    const mien_blob *blob = entity->world->runtime.blob.opened;
    uint32_t count = 0;
    const mien_id *traits = blob_list(blob, MIEN_KIND_TRAIT, &count);
    Value mesh = CALL(node, "get_mesh");
    for (int64_t i = as_int(CALL(node, "get_blend_shape_count")) - 1; i >= 0; i--) {
        const char *name = as_text(CALL(mesh, "get_blend_shape_name", of_int(i)));
        Shape shape = {as_object_id(node), NIL, trait_for(blob, traits, count, name),
                       as_float(CALL(node, "get_blend_shape_value", of_int(i)))};
        if (shape.trait) {
            keep(&shape.property, of_name(format("blend_shapes/%s", name)));
            LIST_APPEND(&entity->shapes, Shape) = shape;
        }
    }
}

static void find_shapes(Entity *entity)
{
    entity->has_found_shapes = true;
    if (as_bool(CALL(entity->face, "is_empty"))) {
        return;
    }
    Value top = CALL(of_instance(entity), "get_node_or_null", entity->face);
    Value meshes = CALL(top, "find_children", of_string("*"), of_string("MeshInstance3D"),
                        of_bool(true), of_bool(false));
    for (int64_t i = size_of(meshes) - 1; i >= 0; i--) {
        add_shapes(entity, item_at(meshes, i));
    }
    if (is_class(top, "MeshInstance3D")) {
        add_shapes(entity, top);
    }
    if (!as_object(top)) {
        fail(entity, "There is no node at '%s', for its face.", as_text(entity->face));
    } else if (entity->shapes.count == 0) {
        fail(entity,
             "No blend shape at '%s' is named after a trait of library:face, such as "
             "jawOpen. Does the project include it?",
             as_text(entity->face));
    }
}

void face_update(Entity *entity, double seconds)
{
    if (!entity->has_found_shapes && entity->instance.class == &character_3d_class) {
        find_shapes(entity);
    }
    if (entity->shapes.count == 0) {
        return;
    }
    hold(entity);
    for (size_t i = 0; i < entity->shapes.count && entity->handle; i++) {
        float value = 0;
        mien_get(entity->world->runtime.world, entity->handle,
                 LIST_AT(&entity->shapes, Shape, i).trait, &value);
        /* A fact_source may have run, and changed anything. */
        Shape *shape = i < entity->shapes.count ? &LIST_AT(&entity->shapes, Shape, i) : NULL;
        if (shape && shape->weight != value) {
            double gap = (shape->weight - value) * EASING_SECONDS / (EASING_SECONDS + seconds);
            shape->weight = value + (gap * gap < 1e-6 ? 0 : gap);
            CALL(of_object(godot.object_get_instance_from_id(shape->mesh)), "set", shape->property,
                 of_float(shape->weight));
        }
    }
}
