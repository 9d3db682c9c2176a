/* Finds the model library from where the program is, and lists folders. */
#include "compiler/source/library.h"

#include "compiler/source/text.h"
#include "config.h"

#include <stdlib.h>

static char *program_folder(const char *program)
{
    g_autofree char *path = g_file_read_link("/proc/self/exe", NULL);
    if (!path) {
        g_autofree char *found = g_find_program_in_path(program);
        char *resolved = found ? realpath(found, NULL) : NULL;
        path = g_strdup(resolved);
        free(resolved);
    }
    return path ? g_path_get_dirname(path) : NULL;
}

char *library_installed(const char *program)
{
    /* The library is beside the program in a build folder, or else where `meson install` puts
     * it. */
    static const char *const places[] = {"mien-library", LIBRARY_FROM_BINDIR};
    g_autofree char *folder = program_folder(program);
    for (size_t i = 0; folder && i < G_N_ELEMENTS(places); i++) {
        g_autofree char *candidate = g_canonicalize_filename(places[i], folder);
        if (g_file_test(candidate, G_FILE_TEST_IS_DIR)) {
            return g_steal_pointer(&candidate);
        }
    }
    return NULL;
}

char *library_find(const char *program)
{
    const char *chosen = g_getenv("MIEN_LIBRARY");
    return chosen && *chosen ? g_strdup(chosen) : library_installed(program);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

static bool ends_with(const char *name, const char *suffix)
{
    return strlen(name) >= strlen(suffix) && same_id(name + strlen(name) - strlen(suffix), suffix);
}

bool folder_would_list(const char *name, const char *suffix)
{
    return *name != '.' && (!suffix || ends_with(name, suffix));
}

GPtrArray *folder_list(const char *folder, const char *suffix, GError **error)
{
    g_autoptr(GDir) directory = g_dir_open(folder, 0, error);
    if (!directory) {
        return NULL;
    }
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = g_dir_read_name(directory); name; name = g_dir_read_name(directory)) {
        if (folder_would_list(name, suffix)) {
            g_ptr_array_add(names, g_strdup(name));
        }
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}

GPtrArray *library_models(const char *folder)
{
    GPtrArray *names = folder ? folder_list(folder, ".xml", NULL) : NULL;
    for (guint i = 0; names && i < names->len; i++) {
        *strrchr(names->pdata[i], '.') = '\0';
    }
    return names ? names : g_ptr_array_new();
}
