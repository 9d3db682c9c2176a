/* Reads the file afresh for each use, since several editors may be running. */
#include "editor/model/preferences.h"

#include "editor/model/journal.h"

static char *preferences_path(void)
{
    g_autofree char *folder = state_folder(NULL);
    return g_build_filename(folder, "preferences.ini", NULL);
}

static GKeyFile *read_preferences(void)
{
    g_autofree char *path = preferences_path();
    GKeyFile *file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    return file;
}

static char *group_of(const char *project)
{
    return g_uri_escape_string(project ? project : "editor", "/", FALSE);
}

char *preference_get(const char *project, const char *key)
{
    g_autoptr(GKeyFile) file = read_preferences();
    g_autofree char *group = group_of(project);
    return g_key_file_get_string(file, group, key, NULL);
}

void preference_set(const char *project, const char *key, const char *value)
{
    g_autoptr(GKeyFile) file = read_preferences();
    g_autofree char *group = group_of(project);
    g_autofree char *path = preferences_path();
    g_key_file_set_string(file, group, key, value);
    g_key_file_save_to_file(file, path, NULL);
}
