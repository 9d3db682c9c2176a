/* Copies the starter project into a folder, without overwriting anything. */
#include "analysis/import/starter.h"

#include "compiler/model/project.h"
#include "compiler/source/library.h"
#include "compiler/source/output.h"
#include "compiler/source/source.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

/* In a build folder the library is a symbolic link, so ".." must not be simplified away. */
static char *starter_beside(const char *library)
{
    g_autofree char *folder =
        library ? g_build_filename(library, "..", "examples", "starter", NULL) : NULL;
    return folder && g_file_test(folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&folder) : NULL;
}

/* A library of the user's own need not come with a starter. */
static char *find_starter(const char *library)
{
    char *starter = starter_beside(library);
    g_autofree char *installed = starter ? NULL : library_installed("mien");
    return starter ? starter : starter_beside(installed);
}

static void fail(GError **error, const char *path)
{
    int number = errno;
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(number),
                number == EEXIST ? "'%s' is there already; %s" : "cannot write '%s': %s", path,
                number == EEXIST ? "name a new folder" : g_strerror(number));
}

/* Creates the file with O_EXCL. Testing for it first would leave a moment in which another
 * program's new file could be overwritten. */
static bool create_empty(const char *path, GError **error)
{
    int file = g_open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0) {
        fail(error, path);
        return false;
    }
    g_close(file, NULL);
    return true;
}

static bool copy_file(const char *starter, const char *name, const char *path, GError **error)
{
    g_autofree char *from = g_build_filename(starter, name, NULL);
    g_autoptr(GBytes) bytes = file_read(from, (size_t)MAX_SOURCE_MIB << 20, error);
    if (!bytes) {
        g_prefix_error(error, "cannot read '%s': ", from);
        return false;
    }
    Output output = {path, FILE_EMPTY, .data = g_bytes_get_data(bytes, NULL),
                     .size = g_bytes_get_size(bytes)};
    return write_outputs(&output, 1, error);
}

GPtrArray *starter_create(const char *library, const char *folder, GError **error)
{
    g_autofree char *starter = find_starter(library);
    if (!starter) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                            "cannot find examples/starter beside the library; install Mien again");
        return NULL;
    }
    g_autoptr(GPtrArray) names = folder_list(starter, NULL, error);
    if (!names) {
        return NULL;
    }
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        fail(error, folder);
        return NULL;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    bool fine = true;
    for (guint i = 0; fine && i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        fine = create_empty(path, error);
        if (fine) {
            g_ptr_array_add(paths, g_strdup(path));
            fine = copy_file(starter, names->pdata[i], path, error);
        }
    }
    for (guint i = 0; !fine && i < paths->len; i++) {
        g_unlink(paths->pdata[i]);
    }
    return fine ? g_steal_pointer(&paths) : NULL;
}
