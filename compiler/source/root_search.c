/* Follows the includes of the sources near a file, without compiling them. */
#include "compiler/source/root_search.h"

#include "compiler/source/file_kind.h"
#include "compiler/source/includes.h"
#include "compiler/source/library.h"
#include "compiler/source/node.h"
#include "compiler/source/source.h"

enum { MOST_FOLDERS_UP = 6 };

struct RootSearch {
    GHashTable *parts; /* from a file's real path to an array of the real paths that it names */
};

RootSearch *root_search_new(void)
{
    RootSearch *search = g_new0(RootSearch, 1);
    search->parts =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    return search;
}

void root_search_free(RootSearch *search)
{
    g_hash_table_unref(search->parts);
    g_free(search);
}

static void add_sources_in(GPtrArray *paths, const char *folder)
{
    g_autoptr(GPtrArray) names = folder_list(folder, ".xml", NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        g_ptr_array_add(paths, real_path(path));
    }
}

static GPtrArray *read_parts(const char *path)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
    bool is_source = g_file_test(path, G_FILE_TEST_IS_REGULAR) && file_is(path, FILE_SOURCE);
    g_autoptr(GBytes) bytes =
        is_source ? file_read(path, (size_t)MAX_SOURCE_MIB << 20, NULL) : NULL;
    g_autoptr(Source) source = source_new(path);
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    g_autoptr(Pool) pool = pool_new();
    bool lossy = false;
    const Node *root = bytes && source_decode(source, bytes, SOURCE_XML, ignored)
                           ? node_tree_read(source, pool, &lossy, ignored)
                           : NULL;
    for (const Node *node = root ? root->first_child : NULL; node; node = node->next) {
        bool names_file = node->element == ELEMENT_INCLUDE || node->element == ELEMENT_CAST ||
                          node->element == ELEMENT_LINES;
        const Attribute *href =
            names_file ? node_attribute(node, field_named(node->element, "href")) : NULL;
        g_autofree char *part = href ? href_path(href) : NULL;
        if (part && g_file_test(part, G_FILE_TEST_IS_DIR)) {
            add_sources_in(parts, part);
        } else if (part) {
            g_ptr_array_add(parts, real_path(part));
        }
    }
    return parts;
}

static const GPtrArray *parts_of(RootSearch *search, const char *path)
{
    GPtrArray *parts = g_hash_table_lookup(search->parts, path);
    if (!parts) {
        parts = read_parts(path);
        g_hash_table_insert(search->parts, g_strdup(path), parts);
    }
    return parts;
}

/* Gives the number of files that `root` leads to, or zero if `wanted` is not among them. */
static guint size_if_it_has(RootSearch *search, const char *root, const char *wanted)
{
    g_autoptr(GHashTable) reached = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_ptr_array_add(waiting, (void *)root);
    while (waiting->len > 0) {
        char *path = g_ptr_array_remove_index_fast(waiting, waiting->len - 1);
        if (g_hash_table_add(reached, path)) {
            g_ptr_array_extend(waiting, (GPtrArray *)parts_of(search, path), NULL, NULL);
        }
    }
    return g_hash_table_contains(reached, wanted) ? g_hash_table_size(reached) : 0;
}

static GPtrArray *list_candidates(const char *path, char *const *others)
{
    GPtrArray *candidates = g_ptr_array_new_with_free_func(g_free);
    for (; *others; others++) {
        g_ptr_array_add(candidates, real_path(*others));
    }
    g_autofree char *folder = g_path_get_dirname(path);
    for (int level = 0; level <= MOST_FOLDERS_UP; level++) {
        add_sources_in(candidates, folder);
        g_autofree char *git = g_build_filename(folder, ".git", NULL);
        if (g_file_test(git, G_FILE_TEST_EXISTS)) {
            break;
        }
        char *above = g_path_get_dirname(folder);
        g_free(folder);
        folder = above;
    }
    return candidates;
}

char *root_search_find(RootSearch *search, const char *path, char *const *others)
{
    g_autofree char *wanted = real_path(path);
    g_autoptr(GPtrArray) candidates = list_candidates(wanted, others);
    const char *best = NULL;
    guint best_size = 0;
    for (guint i = 0; i < candidates->len; i++) {
        const char *candidate = candidates->pdata[i];
        guint size = strcmp(candidate, wanted) == 0 ? 0 : size_if_it_has(search, candidate, wanted);
        if (size > best_size) {
            best = candidate;
            best_size = size;
        }
    }
    g_autofree char *here = real_path(".");
    bool is_below = best && g_str_has_prefix(best, here) && best[strlen(here)] == '/';
    return g_strdup(is_below ? best + strlen(here) + 1 : best);
}
