/* Writes a dependency file, and the links that stand in for paths which it cannot spell. */
#include "analysis/export/depfile.h"

#include "compiler/source/library.h"
#include "compiler/source/output.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define LINK_SUFFIX ".input"

/* Ninja before 1.12 ends a path at a quote or an ampersand, and has no escape for them. To Make,
 * most other punctuation is a pattern or an operator. */
static bool can_be_spelt(const char *path)
{
    for (const char *at = path; *at; at++) {
        bool is_plain = g_ascii_isalnum(*at) || (guchar)*at >= 0x80 || (*at == '~' && at != path);
        if (!is_plain && !strchr("/._-+,@ #:$", *at)) {
            return false;
        }
    }
    return true;
}

/* Null for a depfile that goes to a device or a pipe. */
static char *links_folder(const char *depfile)
{
    Destination destination = destination_of(depfile);
    g_free(destination.path);
    return destination.method == OUTPUT_STREAM ? NULL : g_strconcat(depfile, ".links", NULL);
}

static char *absolute_path(const char *path)
{
    g_autofree char *here = g_get_current_dir();
    return g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(here, path, NULL);
}

/* Null if the dependency needs no link. A link's name comes from where it leads, so it never has to
 * be changed. */
static char *link_for(const char *folder, const char *dependency)
{
    if (!folder || can_be_spelt(dependency)) {
        return NULL;
    }
    g_autofree char *whole = absolute_path(dependency);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);
    return g_strdup_printf("%s/%.16s" LINK_SUFFIX, folder, hash);
}

static void append_path(GString *out, const char *path)
{
    for (; *path; path++) {
        if (strchr(" \t#:;|", *path)) {
            g_string_append_c(out, '\\');
        } else if (*path == '$') {
            g_string_append_c(out, '$');
        }
        g_string_append_c(out, *path);
    }
}

static void append_dependency(GString *out, const char *folder, const char *dependency)
{
    g_autofree char *link = link_for(folder, dependency);
    append_path(out, link ? link : dependency);
}

static guint count_words(const char *text)
{
    guint count = 0;
    for (const char *at = text; *at; at++) {
        count += !g_ascii_isspace(*at) && (at == text || g_ascii_isspace(at[-1]));
    }
    return count;
}

/* A folder's date changes with any file that comes or goes, such as an editor's swap file. So this
 * rule counts only while the folder has other sources than it has now. Make counts words, not
 * files. The folder itself is counted too, so that Make notices if an empty one goes. `alias` is
 * the folder's path, or that of its link. */
static void append_folder_rule(GString *out, const char *target, const char *folder,
                               const char *alias)
{
    g_autoptr(GPtrArray) names = folder_list(folder, ".xml", NULL);
    g_autofree char *itself = g_strconcat(alias, "/.", NULL);
    guint words = count_words(itself);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_strconcat(alias, "/", names->pdata[i], NULL);
        words += count_words(path);
    }
    g_autoptr(GString) spelt = g_string_new(NULL);
    append_path(spelt, alias);
    g_string_append_printf(out, "\nifneq ($(words $(wildcard %s/. %s/*.[xX][mM][lL])),%u)\n",
                           spelt->str, spelt->str, words);
    append_path(out, target);
    g_string_append_printf(out, ": %s\nendif\n", spelt->str);
}

char *depfile_text(const char *path, const char *target, const GPtrArray *dependencies,
                   bool for_gnu_make)
{
    g_autofree char *folder = links_folder(path);
    GString *out = g_string_new(NULL);
    append_path(out, target);
    g_string_append_c(out, ':');
    g_autoptr(GString) folder_rules = g_string_new(NULL);
    for (guint i = 0; i < dependencies->len; i++) {
        const char *dependency = dependencies->pdata[i];
        if (for_gnu_make && g_file_test(dependency, G_FILE_TEST_IS_DIR)) {
            g_autofree char *link = link_for(folder, dependency);
            append_folder_rule(folder_rules, target, dependency, link ? link : dependency);
        } else {
            g_string_append(out, " \\\n  ");
            append_dependency(out, folder, dependency);
        }
    }
    g_string_append_printf(out, "\n%s", folder_rules->str);
    /* With an empty rule for each, Make does not stop when a file has been deleted or moved. */
    for (guint i = 0; i < dependencies->len; i++) {
        g_string_append_c(out, '\n');
        append_dependency(out, folder, dependencies->pdata[i]);
        g_string_append(out, ":\n");
    }
    return g_string_free(out, false);
}

static void remove_other_links(const char *folder, GHashTable *wanted)
{
    g_autoptr(GPtrArray) names = folder_list(folder, LINK_SUFFIX, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *link = g_strconcat(folder, "/", names->pdata[i], NULL);
        if (!g_hash_table_contains(wanted, link) && g_file_test(link, G_FILE_TEST_IS_SYMLINK)) {
            g_unlink(link);
        }
    }
    if (names && names->len > 0 && g_hash_table_size(wanted) == 0) {
        g_rmdir(folder);
    }
}

bool depfile_make_links(const char *path, const GPtrArray *dependencies, GError **error)
{
    g_autofree char *folder = links_folder(path);
    g_autoptr(GHashTable) wanted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < dependencies->len; i++) {
        char *link = link_for(folder, dependencies->pdata[i]);
        if (!link) {
            continue;
        }
        g_hash_table_add(wanted, link);
        g_autofree char *whole = absolute_path(dependencies->pdata[i]);
        if ((g_mkdir(folder, 0777) != 0 && errno != EEXIST) ||
            (symlink(whole, link) != 0 && errno != EEXIST)) {
            return output_failed(link, error);
        }
    }
    if (folder) {
        remove_other_links(folder, wanted);
    }
    return true;
}
