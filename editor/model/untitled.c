/* Creates and deletes the temporary folders of untitled projects. */
#include "editor/model/untitled.h"

#include "compiler/source/library.h"
#include "compiler/source/output.h"
#include "editor/model/journal.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

bool write_empty_source(const char *path, GError **error)
{
    static const char text[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                               "<mien version=\"1\">\n"
                               "</mien>\n";
    return write_outputs(&(Output){path, FILE_EMPTY, .data = text, .size = strlen(text)}, 1, error);
}

static bool copy_folder(const char *from, const char *to, GError **error)
{
    g_autoptr(GPtrArray) names = folder_list(from, NULL, error);
    bool fine = names != NULL;
    g_mkdir_with_parents(to, 0700);
    for (guint i = 0; fine && i < names->len; i++) {
        g_autofree char *source = g_build_filename(from, names->pdata[i], NULL);
        g_autofree char *copy = g_build_filename(to, names->pdata[i], NULL);
        g_autofree char *bytes = NULL;
        gsize size = 0;
        fine = g_file_test(source, G_FILE_TEST_IS_DIR)
                   ? copy_folder(source, copy, error)
                   : g_file_get_contents(source, &bytes, &size, error) &&
                         g_file_set_contents(copy, bytes, (gssize)size, error);
    }
    return fine;
}

char *untitled_create(const char *example, GError **error)
{
    g_autofree char *parent = state_folder("scratch");
    g_autofree char *folder = g_build_filename(parent, "XXXXXX", NULL);
    if (!g_mkdtemp(folder)) {
        g_set_error(error, EDIT_ERROR, 0, _("Cannot make a folder in %s: %s"), parent,
                    g_strerror(errno));
        return NULL;
    }
    g_autofree char *name = example ? g_path_get_basename(example) : g_strdup("Untitled.xml");
    g_autofree char *from = example ? g_path_get_dirname(example) : NULL;
    g_autofree char *root = g_build_filename(folder, name, NULL);
    bool made = example ? copy_folder(from, folder, error) : write_empty_source(root, error);
    return made ? real_path(root) : NULL;
}

bool is_untitled(const char *root)
{
    g_autofree char *parent = state_folder("scratch");
    g_autofree char *real_parent = real_path(parent);
    g_autofree char *folder = g_path_get_dirname(root);
    g_autofree char *above = g_path_get_dirname(folder);
    return strcmp(above, real_parent) == 0;
}

static void delete_tree(const char *path)
{
    bool is_link = g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    g_autoptr(GPtrArray) names = is_link ? NULL : folder_list(path, NULL, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *child = g_build_filename(path, names->pdata[i], NULL);
        delete_tree(child);
    }
    g_remove(path);
}

void untitled_delete(const char *root)
{
    if (is_untitled(root)) {
        g_autofree char *folder = g_path_get_dirname(root);
        delete_tree(folder);
    }
}
