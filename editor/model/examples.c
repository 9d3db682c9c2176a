/* Finds the main file of each example. */
#include "editor/model/examples.h"

#include "compiler/edit/document.h"
#include "compiler/source/library.h"

/* An example's control experiment is the same world with something removed, so it is never the main
 * file. */
#define CONTROL "control.xml"

static bool is_main_file(const char *folder, const GPtrArray *sources, const char *source)
{
    g_autofree char *include = g_strdup_printf("<include href=\"%s\"", source);
    for (guint i = 0; i < sources->len; i++) {
        g_autofree char *path = g_build_filename(folder, sources->pdata[i], NULL);
        g_autofree char *text = NULL;
        if (strcmp(sources->pdata[i], CONTROL) != 0 &&
            g_file_get_contents(path, &text, NULL, NULL) && strstr(text, include)) {
            return false;
        }
    }
    return strcmp(source, CONTROL) != 0;
}

/* Chooses among the files that no other includes: the one named after the folder, or else the
 * first. */
static char *find_root(const char *examples, const char *name)
{
    g_autofree char *folder = g_build_filename(examples, name, NULL);
    g_autofree char *namesake = g_strconcat(name, ".xml", NULL);
    g_autoptr(GPtrArray) sources = folder_list(folder, ".xml", NULL);
    if (!sources || sources->len == 0) {
        return NULL;
    }
    const char *root = NULL;
    for (guint i = 0; i < sources->len; i++) {
        const char *source = sources->pdata[i];
        if ((!root || strcmp(source, namesake) == 0) && is_main_file(folder, sources, source)) {
            root = source;
        }
    }
    return g_build_filename(folder, root ? root : sources->pdata[0], NULL);
}

static GPtrArray *list_roots(const char *library, const char *place)
{
    GPtrArray *roots = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *real_library = library ? real_path(library) : NULL;
    g_autofree char *folder = library ? g_canonicalize_filename(place, real_library) : NULL;
    g_autoptr(GPtrArray) names = folder ? folder_list(folder, NULL, NULL) : NULL;
    for (guint i = 0; names && i < names->len; i++) {
        char *root = find_root(folder, names->pdata[i]);
        if (root) {
            g_ptr_array_add(roots, root);
        }
    }
    return roots;
}

GPtrArray *list_templates(const char *library)
{
    return list_roots(library, "../templates");
}

GPtrArray *list_examples(const char *library)
{
    return list_roots(library, "../examples");
}

char *example_title(const char *root)
{
    g_autofree char *folder = g_path_get_dirname(root);
    char *title = g_strdelimit(g_filename_display_basename(folder), "_", ' ');
    *title = g_ascii_toupper(*title);
    return title;
}

char *find_manual(const char *library, const char *page)
{
    /* As it is installed, and as it is in a checkout. */
    static const char *const places[] = {"../../doc/mien/docs", "../../docs"};
    g_autofree char *real_library = library ? real_path(library) : NULL;
    for (size_t i = 0; library && i < G_N_ELEMENTS(places); i++) {
        g_autofree char *folder = g_canonicalize_filename(places[i], real_library);
        g_autofree char *path = g_build_filename(folder, page, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            return g_steal_pointer(&path);
        }
    }
    return NULL;
}
