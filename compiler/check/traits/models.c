/* Declares models and their traits, and attaches each override to its trait. */
#include "compiler/check/overrides/merge.h"
#include "compiler/check/overrides/precedence.h"
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"

static void read_defaults(Builder *builder, Model *model)
{
    FOR_EACH_CHILD (defaults, model->named.node, ELEMENT_DEFAULTS) {
        if (model->defaults) {
            hint(report(builder->diagnostics, node_place(defaults), CODE_DUPLICATE,
                        "the model '%s' already has <defaults>", model->named.id),
                 "merge the two");
        } else {
            model->defaults = defaults;
        }
    }
}

static void declare_model(Builder *builder, const File *file, const Node *node)
{
    Project *project = builder->project;
    Model *model = POOL_NEW(builder->pool, Model, 1);
    if (!named_init(builder, &model->named, node, NULL, file->whole)) {
        builder->loader.lossy = true;
        return;
    }
    model->named.index = project->models.list->len;
    model->scope = (mien_scope)node_number(node, FIELD_SCOPE);
    model->aspect = node_text(node, FIELD_ASPECT, NULL);
    model->members = pool_list(builder->pool);
    read_defaults(builder, model);
    /* A duplicate model's traits are still declared, so that references to them cause no more
     * errors. */
    bool is_first = registry_declare(builder, &project->models, &model->named);
    FOR_EACH_CHILD (child, node, ELEMENT_TRAIT) {
        Trait *trait = POOL_NEW(builder->pool, Trait, 1);
        trait->model = model;
        if (named_init(builder, &trait->named, child, model->named.id, file->whole) &&
            (is_first || !find_trait(project, NULL, trait->named.id)) &&
            registry_declare(builder, &project->traits, &trait->named)) {
            g_ptr_array_add(model->members, trait);
        }
    }
}

/* A leaf has a half-life or a rate, so those two compete with each other. */
static Field rival_of(Field field)
{
    return field == FIELD_RATE ? FIELD_HALF_LIFE : field == FIELD_HALF_LIFE ? FIELD_RATE : field;
}

static bool is_outranked(Builder *builder, const Attribute *attribute, const GPtrArray *overrides)
{
    FOR_EACH (const Node, other, overrides) {
        const Attribute *rival = node_written(other, attribute->field);
        rival = rival ? rival : node_written(other, rival_of(attribute->field));
        if (rival && !is_list_edit(rival) && outranks(builder, other, attribute->node)) {
            return true;
        }
    }
    return false;
}

static void override_attribute(Builder *builder, Trait *trait, const Attribute *attribute)
{
    const Attribute *earlier = trait->overridden[rival_of(attribute->field)];
    earlier = earlier ? earlier : trait->overridden[attribute->field];
    if (!earlier || earlier->node == attribute->node) {
        trait->overridden[attribute->field] = attribute;
    } else if (!say_the_same(earlier, attribute)) {
        g_autofree char *what =
            g_strdup_printf("'%s' of %s", attribute_name(earlier), trait->named.id);
        report_competing(builder, attribute_name_place(attribute), attribute_place(earlier), what);
    }
}

static void apply_override(Builder *builder, Trait *trait, const Node *node)
{
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        if (attribute->field != FIELD_TRAIT && attribute->field != FIELD_SOURCE &&
            !is_list_edit(attribute) && !is_outranked(builder, attribute, trait->overrides)) {
            override_attribute(builder, trait, attribute);
        }
    }
    for (Node *child = node->first_child; child; child = child->next) {
        if (child->element == ELEMENT_INFLUENCE) {
            g_ptr_array_add(trait->influence_changes, child);
        } else if (child->element != ELEMENT_NOTE) {
            g_ptr_array_add(trait->link_changes, child);
        }
    }
}

static void attach_override(Builder *builder, Node *node)
{
    const Attribute *id = node_attribute(node, FIELD_TRAIT);
    Trait *trait = id ? resolve_trait(builder, NULL, id->text, attribute_place(id)) : NULL;
    if (trait && !trait->overrides) {
        trait->overrides = pool_list(builder->pool);
        trait->overridden = POOL_NEW(builder->pool, const Attribute *, FIELD_COUNT);
        trait->link_changes = pool_list(builder->pool);
        trait->influence_changes = pool_list(builder->pool);
    }
    if (trait) {
        g_ptr_array_add(trait->overrides, node);
    }
}

static const char *trait_text(const Trait *trait, Field field)
{
    const Attribute *attribute = trait_attribute(trait, field);
    return attribute ? attribute->text : NULL;
}

void declare_traits(Builder *builder)
{
    const Project *project = builder->project;
    FOR_EACH (const File, file, project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_MODEL) {
            declare_model(builder, file, node);
        }
    }
    FOR_EACH (const File, file, project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_OVERRIDE) {
            attach_override(builder, node);
        }
    }
    FOR_EACH (Trait, trait, project->traits.list) {
        for (guint i = 0; trait->overrides && i < trait->overrides->len; i++) {
            apply_override(builder, trait, trait->overrides->pdata[i]);
        }
        trait->named.name = trait_text(trait, FIELD_NAME);
        trait->low_label = trait_text(trait, FIELD_LOW_POLE);
        trait->high_label = trait_text(trait, FIELD_HIGH_POLE);
    }
}
