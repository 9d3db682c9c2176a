/* Starts a builder, and adds definitions to its project. */
#include "compiler/model/builder.h"

#include "compiler/source/node.h"
#include "compiler/source/text.h"

static void start(Builder *builder, Project *project, Pool *scratch)
{
    *builder = (Builder){project, project->pool, project->diagnostics, .scratch = scratch};
    builder->loader = (Loader){
        .pool = project->pool,
        .diagnostics = project->diagnostics,
        .library = project->library,
        .opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .sources = project->sources,
        .files = project->files,
        .dependencies = project->dependencies,
    };
    builder->expressions = g_hash_table_new(NULL, NULL);
    builder->reached = g_hash_table_new(NULL, NULL);
    builder->remembered = pool_id_table(scratch);
    builder->ordered = pool_list(scratch);
}

void builder_init(Builder *builder, Project *project)
{
    start(builder, project, pool_new());
}

/* The shallow copy shares the project's definitions, which compiling an expression only reads. */
void builder_init_trial(Builder *builder, const Project *project)
{
    Pool *scratch = pool_new();
    Project *copy = pool_copy(scratch, project, sizeof *project);
    copy->pool = scratch;
    copy->diagnostics = pool_own(scratch, diagnostics_new(), (GDestroyNotify)diagnostics_free);
    copy->library = NULL;
    start(builder, copy, scratch);
}

void builder_clear(Builder *builder)
{
    g_hash_table_unref(builder->loader.opened);
    g_hash_table_unref(builder->expressions);
    g_hash_table_unref(builder->reached);
    pool_free(builder->scratch);
}

static void add_former_id(Builder *builder, Named *named, const char *id, const Attribute *was)
{
    if (!named->former_ids) {
        named->former_ids = pool_array(builder->pool, sizeof(FormerId));
    }
    FormerId former = {id, attribute_place(was)};
    g_array_append_val(named->former_ids, former);
}

/* `owner` is the definition's element or one around it. `rest` is what follows the owner's id in
 * the definition's. */
static void add_renames(Builder *builder, Named *named, const Node *owner, const char *rest)
{
    const Attribute *was = node_attribute(owner, FIELD_WAS);
    if (!was) {
        return;
    }
    g_auto(GStrv) formers = split_words(was->text, ",");
    int outer = (int)(rest - named->id) - (int)strlen(node_text(owner, FIELD_ID, ""));
    for (char **former = formers; *former; former++) {
        int prefix = strchr(*former, '.') ? 0 : MAX(outer, 0);
        const char *id = pool_printf(builder->pool, "%.*s%s%s", prefix, named->id, *former, rest);
        add_former_id(builder, named, id, was);
    }
}

/* Renaming a model renames its traits, and renaming a choice renames its options. */
static void read_former_ids(Builder *builder, Named *named)
{
    const Attribute *was = node_attribute(named->node, FIELD_CHARACTER_WAS);
    if (was) {
        add_former_id(builder, named, was->text, was);
    }
    const char *rest = strchr(named->id, '\0');
    for (const Node *owner = named->node; node_attribute(owner, FIELD_ID); owner = owner->parent) {
        add_renames(builder, named, owner, rest);
        size_t length = strlen(node_text(owner, FIELD_ID, "")) + 1;
        rest -= MIN(length, (size_t)(rest - named->id));
    }
}

bool named_init(Builder *builder, Named *named, const Node *node, const char *prefix, bool taken)
{
    /* An invalid id is kept, so that references to it cause no second error. */
    const Attribute *id = node_written(node, field_named(node->element, "id"));
    if (!id || !*id->text) {
        return false;
    }
    named->id = prefix ? pool_printf(builder->pool, "%s.%s", prefix, id->text) : id->text;
    named->name = node_text(node, FIELD_NAME, NULL);
    named->node = node;
    named->place = attribute_place(id);
    named->taken = taken;
    read_former_ids(builder, named);
    return true;
}

void report_duplicate(Builder *builder, const Named *second, const Named *first)
{
    /* Point at the user's definition, since the library's cannot be changed. */
    if (second->place.source->library_name && !first->place.source->library_name) {
        const Named *own = first;
        first = second;
        second = own;
    }
    g_autofree char *where = place_cite(first->place);
    hint(report(builder->diagnostics, second->place, CODE_DUPLICATE,
                "the id '%s' is already in use, at %s", second->id, where),
         "give one of them another id%s",
         strcmp(first->id, second->id) != 0 ? "; letter case does not tell ids apart" : "");
}

bool registry_declare(Builder *builder, Registry *registry, Named *named)
{
    const Named *first = g_hash_table_lookup(registry->by_id, named->id);
    if (first) {
        report_duplicate(builder, named, first);
        return false;
    }
    g_hash_table_insert(registry->by_id, (void *)named->id, named);
    g_ptr_array_add(registry->list, named);
    return true;
}
