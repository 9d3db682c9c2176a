/* Reads the templates' titles with the compiler. */
#include "editor/model/behaviour/templates.h"

#include "compiler/driver.h"
#include "compiler/edit/address.h"

#include <gio/gio.h>

#define FOLDER "/org/mien/Editor/templates/"

static void template_free(void *data)
{
    Template *template = data;
    g_free(template->title);
    g_free(template->summary);
    g_free(template->text);
    g_free(template);
}

static Template *template_read(const char *name)
{
    g_autofree char *path = g_strconcat(FOLDER, name, NULL);
    g_autoptr(GBytes) resource = g_resources_lookup_data(path, 0, NULL);
    Template *template = g_new(Template, 1);
    template->text = g_strdup(g_bytes_get_data(resource, NULL));
    g_autoptr(GBytes) bytes = g_bytes_new(template->text, strlen(template->text));
    g_autoptr(Compilation) compilation = compile_bytes(name, bytes, &(CompileOptions){0});
    const Node *root = ((const File *)compilation->project->files->pdata[0])->root;
    template->title = g_strdup(node_text(root, FIELD_NAME, name));
    template->summary = node_note(root->first_child);
    return template;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

GPtrArray *templates_list(void)
{
    GPtrArray *templates = g_ptr_array_new_with_free_func(template_free);
    g_auto(GStrv) names = g_resources_enumerate_children(FOLDER, 0, NULL);
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    for (char **name = names; *name; name++) {
        g_ptr_array_add(templates, template_read(*name));
    }
    return templates;
}
