/* Looks up the definitions that ids refer to, and reports the ids that refer to nothing. */
#include "compiler/model/builder.h"
#include "compiler/source/node.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

static bool was_left_out(const Builder *builder, const char *id)
{
    g_autofree char *lower = g_ascii_strdown(id, -1);
    return g_hash_table_contains(builder->diagnostics->left_out, lower);
}

bool may_be_lost(const Builder *builder, const Model *scope, const char *id)
{
    const char *dot = strchr(id, '.');
    g_autofree char *model = dot ? g_strndup(id, (size_t)(dot - id)) : NULL;
    /* A model is all in one file, so if it was read, none of its traits is lost. */
    bool model_was_read =
        dot ? g_hash_table_contains(builder->project->models.by_id, model) : scope != NULL;
    return (builder->loader.lossy && !model_was_read) || was_left_out(builder, id) ||
           (dot && was_left_out(builder, dot + 1));
}

/* The name of the library's model that a trait's id starts with, if it is not included; or null. */
static char *model_to_include(const Builder *builder, const char *id)
{
    const Project *project = builder->project;
    g_autofree char *model = g_ascii_strdown(id, (gssize)strcspn(id, "."));
    if (!project->library || !strchr(id, '.') || !is_identifier(model) ||
        g_hash_table_contains(project->models.by_id, model)) {
        return NULL;
    }
    g_autofree char *path = g_strconcat(project->library, "/", model, ".xml", NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&model) : NULL;
}

static void report_unknown(Builder *builder, const Registry *registry, const char *id, Place place)
{
    Diagnostic *diagnostic = report(builder->diagnostics, place, CODE_UNKNOWN_NAME,
                                    "there is no %s '%s'", registry->noun, id);
    g_autofree char *model =
        registry == &builder->project->traits ? model_to_include(builder, id) : NULL;
    if (model) {
        hint(diagnostic, "add <include href=\"library:%s\"/>", model);
        return;
    }
    Suggestion suggestion = {.wanted = id};
    suggestion_offer_keys(&suggestion, registry->by_id, builder->diagnostics);
    hint_suggestion(diagnostic, &suggestion, "define it, or include the file that does");
}

void *registry_resolve(Builder *builder, const Registry *registry, const char *id, Place place)
{
    Named *named = g_hash_table_lookup(registry->by_id, id);
    if (!named && !may_be_lost(builder, NULL, id)) {
        report_unknown(builder, registry, id, place);
    }
    return named;
}

void *resolve_attribute(Builder *builder, const Registry *registry, const Node *node, Field field)
{
    const Attribute *id = node_attribute(node, field);
    return id ? registry_resolve(builder, registry, id->text, attribute_place(id)) : NULL;
}

Trait *resolve_trait(Builder *builder, const Model *scope, const char *id, Place place)
{
    Trait *trait = find_trait(builder->project, scope, id);
    if (!trait && !may_be_lost(builder, scope, id)) {
        report_unknown(builder, &builder->project->traits, id, place);
    }
    return trait;
}
