#include "compiler/model/project.h"

#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

GPtrArray *project_list(Project *project)
{
    GPtrArray *list = g_ptr_array_new();
    g_ptr_array_add(project->lists, list);
    return list;
}

GArray *project_array(Project *project, size_t element_size)
{
    GArray *array = g_array_new(false, true, (guint)element_size);
    g_ptr_array_add(project->arrays, array);
    return array;
}

GHashTable *project_id_table(Project *project)
{
    GHashTable *table = id_table_new();
    g_ptr_array_add(project->tables, table);
    return table;
}

Registry registry_new(Project *project, const char *noun)
{
    return (Registry){noun, project_list(project), project_id_table(project)};
}

Project *project_new(void)
{
    Project *project = g_new0(Project, 1);
    project->pool = pool_new();
    project->diagnostics = diagnostics_new();
    project->lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    project->arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    project->tables = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    project->sources = g_ptr_array_new_with_free_func((GDestroyNotify)source_free);
    project->files = project_list(project);
    project->casts = project_list(project);
    project->opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    project->dependencies = project_list(project);
    project->models = registry_new(project, "model");
    project->traits = registry_new(project, "trait");
    project->choices = registry_new(project, "choice");
    project->characters = registry_new(project, "archetype or character");
    project->populations = registry_new(project, "population");
    project->roles = registry_new(project, "role");
    project->events = registry_new(project, "event or action");
    project->actions = registry_new(project, "action");
    project->goals = registry_new(project, "goal");
    project->routines = registry_new(project, "routine");
    project->rules = registry_new(project, "rule");
    project->policies = registry_new(project, "policy");
    project->tags = project_id_table(project);
    project->remembered = project_id_table(project);
    project->scenarios = registry_new(project, "scenario");
    project->expressions = g_hash_table_new(NULL, NULL);
    project->ordered = project_list(project);
    project->numbered = project_list(project);
    return project;
}

void project_free(Project *project)
{
    g_strfreev(project->without);
    g_free(project->training);
    g_ptr_array_unref(project->tables);
    g_hash_table_unref(project->expressions);
    g_hash_table_unref(project->opened);
    g_ptr_array_unref(project->sources);
    g_ptr_array_unref(project->lists);
    g_ptr_array_unref(project->arrays);
    diagnostics_free(project->diagnostics);
    pool_free(project->pool);
    g_free(project);
}

bool named_init(Project *project, Named *named, const Node *node, const char *prefix, bool taken)
{
    /* A badly spelt id is kept, so that references to it draw no second error. */
    const Attribute *id = node_written(node, field_named(node->element, "id"));
    if (!id || !*id->text) {
        return false;
    }
    named->id = prefix ? pool_printf(project->pool, "%s.%s", prefix, id->text) : id->text;
    named->name = node_text(node, FIELD_NAME, NULL);
    named->node = node;
    named->place = attribute_place(id);
    named->taken = taken;
    return true;
}

void report_duplicate(Project *project, const Named *second, const Named *first)
{
    /* The id to change is the user's. */
    if (second->place.source->library_name && !first->place.source->library_name) {
        const Named *own = first;
        first = second;
        second = own;
    }
    g_autofree char *where = place_cite(first->place);
    hint(report(project->diagnostics, second->place, CODE_DUPLICATE,
                "the id '%s' is already in use, at %s", second->id, where),
         "give one of them another id%s",
         strcmp(first->id, second->id) != 0 ? "; letter case does not tell ids apart" : "");
}

bool registry_declare(Project *project, Registry *registry, Named *named)
{
    const Named *first = g_hash_table_lookup(registry->by_id, named->id);
    if (first) {
        report_duplicate(project, named, first);
        return false;
    }
    g_hash_table_insert(registry->by_id, (void *)named->id, named);
    g_ptr_array_add(registry->list, named);
    return true;
}

static bool was_left_out(const Project *project, const char *id)
{
    g_autofree char *lower = g_ascii_strdown(id, -1);
    return g_hash_table_contains(project->diagnostics->left_out, lower);
}

bool may_be_lost(const Project *project, const Model *scope, const char *id)
{
    const char *dot = strchr(id, '.');
    g_autofree char *model = dot ? g_strndup(id, (size_t)(dot - id)) : NULL;
    /* A model is all in one file, so one that was read has no traits in a lost file. */
    bool model_was_read = dot ? g_hash_table_contains(project->models.by_id, model) : scope != NULL;
    return (project->lossy && !model_was_read) || was_left_out(project, id) ||
           (dot && was_left_out(project, dot + 1));
}

/* The library model that a trait's id starts with, if no model is called that; or null. */
static char *model_to_include(const Project *project, const char *id)
{
    g_autofree char *model = g_ascii_strdown(id, (gssize)strcspn(id, "."));
    if (!project->library || !strchr(id, '.') || !is_identifier(model) ||
        g_hash_table_contains(project->models.by_id, model)) {
        return NULL;
    }
    g_autofree char *path = g_strconcat(project->library, "/", model, ".xml", NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&model) : NULL;
}

static void report_unknown(Project *project, const Registry *registry, const char *id, Place place)
{
    Diagnostic *diagnostic = report(project->diagnostics, place, CODE_UNKNOWN_NAME,
                                    "there is no %s '%s'", registry->noun, id);
    g_autofree char *model = registry == &project->traits ? model_to_include(project, id) : NULL;
    if (model) {
        hint(diagnostic, "add <include href=\"library:%s\"/>", model);
        return;
    }
    Suggestion suggestion = {.wanted = id};
    suggestion_offer_keys(&suggestion, registry->by_id, project->diagnostics);
    hint_suggestion(diagnostic, &suggestion, "define it, or include the file that does");
}

void *registry_resolve(Project *project, const Registry *registry, const char *id, Place place)
{
    Named *named = g_hash_table_lookup(registry->by_id, id);
    if (!named && !may_be_lost(project, NULL, id)) {
        report_unknown(project, registry, id, place);
    }
    return named;
}

void *resolve_attribute(Project *project, const Registry *registry, const Node *node, Field field)
{
    const Attribute *id = node_attribute(node, field);
    return id ? registry_resolve(project, registry, id->text, attribute_place(id)) : NULL;
}

Trait *find_trait(const Project *project, const Model *scope, const char *id)
{
    if (scope && !strchr(id, '.')) {
        g_autofree char *full = g_strconcat(scope->named.id, ".", id, NULL);
        return g_hash_table_lookup(project->traits.by_id, full);
    }
    return g_hash_table_lookup(project->traits.by_id, id);
}

Trait *resolve_trait(Project *project, const Model *scope, const char *id, Place place)
{
    Trait *trait = find_trait(project, scope, id);
    if (!trait && !may_be_lost(project, scope, id)) {
        report_unknown(project, &project->traits, id, place);
    }
    return trait;
}
