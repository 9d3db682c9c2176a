/* Makes and frees a project, and finds its traits. */
#include "compiler/model/project.h"

#include "compiler/model/traits.h"

Registry registry_new(Pool *pool, const char *noun)
{
    return (Registry){noun, pool_list(pool), pool_id_table(pool)};
}

Project *project_new(void)
{
    Pool *pool = pool_new();
    Project *project = POOL_NEW(pool, Project, 1);
    project->pool = pool;
    project->diagnostics = pool_own(pool, diagnostics_new(), (GDestroyNotify)diagnostics_free);
    project->sources = pool_list(pool);
    g_ptr_array_set_free_func(project->sources, (GDestroyNotify)source_free);
    project->files = pool_list(pool);
    project->casts = pool_list(pool);
    project->line_rows = pool_list(pool);
    project->lines = pool_own(pool, g_hash_table_new(g_int64_hash, g_int64_equal),
                              (GDestroyNotify)g_hash_table_unref);
    project->dependencies = pool_list(pool);
    project->models = registry_new(pool, "model");
    project->traits = registry_new(pool, "trait");
    project->choices = registry_new(pool, "choice");
    project->characters = registry_new(pool, "archetype or character");
    project->populations = registry_new(pool, "population");
    project->statuses = registry_new(pool, "status");
    project->roles = registry_new(pool, "role");
    project->events = registry_new(pool, "event or action");
    project->actions = registry_new(pool, "action");
    project->goals = registry_new(pool, "goal");
    project->routines = registry_new(pool, "routine");
    project->rules = registry_new(pool, "rule");
    project->policies = registry_new(pool, "policy");
    project->scenarios = registry_new(pool, "scenario");
    project->tags = pool_id_table(pool);
    project->numbered = pool_list(pool);
    return project;
}

void project_free(Project *project)
{
    pool_free(project->pool);
}

Trait *find_trait(const Project *project, const Model *scope, const char *id)
{
    if (scope && !strchr(id, '.')) {
        g_autofree char *full = g_strconcat(scope->named.id, ".", id, NULL);
        return g_hash_table_lookup(project->traits.by_id, full);
    }
    return g_hash_table_lookup(project->traits.by_id, id);
}
