/* Follows <include>, <cast> and <lines> elements to files, and reads each file once. */
#include "compiler/source/includes.h"

#include "compiler/source/library.h"
#include "compiler/source/node.h"
#include "compiler/source/source.h"
#include "compiler/source/suggest.h"

#define LIBRARY_PREFIX "library:"

static void add_dependency(Loader *loader, const char *path)
{
    g_ptr_array_add(loader->dependencies, pool_text(loader->pool, path, strlen(path)));
}

/* This goes by the file's folder, since a file of the library may also be included by its path. */
static char *name_in_library(const Loader *loader, const char *path)
{
    if (!loader->library || !g_str_has_suffix(path, ".xml")) {
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real_folder = real_path(folder);
    g_autofree char *library = real_path(loader->library);
    g_autofree char *name = g_path_get_basename(path);
    *strrchr(name, '.') = '\0';
    return strcmp(real_folder, library) == 0 ? g_strconcat(LIBRARY_PREFIX, name, NULL) : NULL;
}

/* `cast` is the element that names a CSV file, and is null for XML. */
static Source *add_source(Loader *loader, const char *path, GBytes *bytes, const Node *cast)
{
    Source *source = source_new(path);
    const char *encoding = node_text(cast, FIELD_ENCODING, "");
    source->stated_encoding = *encoding ? g_strdup(encoding) : NULL;
    source->library_name = name_in_library(loader, path);
    source->order = loader->sources->len;
    g_ptr_array_add(loader->sources, source);
    add_dependency(loader, path);
    if (g_bytes_get_size(bytes) > (size_t)MAX_SOURCE_MIB << 20) {
        report_limit(loader->diagnostics, (Place){source, 0}, "this file", MAX_SOURCE_MIB, "MiB");
    } else if (source_decode(source, bytes, cast ? SOURCE_CSV : SOURCE_XML, loader->diagnostics)) {
        return source;
    } else if (cast) {
        g_autofree char *where = place_cite(node_place(cast));
        g_autofree char *after =
            g_strdup_printf("\" on the <%s> at %s", element_spec(cast->element)->name, where);
        hint_encoding(source, bytes, "encoding=\"", after, loader->diagnostics);
    }
    loader->lossy = true;
    return NULL;
}

static File *add_file(Loader *loader, const char *path, GBytes *bytes, uint32_t depth)
{
    File *file = POOL_NEW(loader->pool, File, 1);
    file->source = add_source(loader, path, bytes, NULL);
    file->includes = pool_list(loader->pool);
    file->named_files = pool_list(loader->pool);
    file->depth = depth;
    if (file->source) {
        file->root =
            node_tree_read(file->source, loader->pool, &loader->lossy, loader->diagnostics);
    }
    if (file->root) {
        g_ptr_array_add(loader->files, file);
    }
    g_hash_table_insert(loader->opened, real_path(path), file);
    return file;
}

static void report_unreadable(Loader *loader, const Attribute *href, const char *path,
                              const GError *error)
{
    loader->lossy = true;
    if (error->code == G_FILE_ERROR_NOSPC) {
        g_autofree char *what = g_strdup_printf("'%s'", path);
        report_limit(loader->diagnostics, attribute_place(href), what, MAX_SOURCE_MIB, "MiB");
        return;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GPtrArray) neighbours = folder_list(folder, strrchr(name, '.'), NULL);
    Suggestion suggestion = {.wanted = name};
    for (guint i = 0; neighbours && error->code == G_FILE_ERROR_NOENT && i < neighbours->len; i++) {
        suggestion_offer(&suggestion, neighbours->pdata[i]);
    }
    Diagnostic *diagnostic = report(loader->diagnostics, attribute_place(href), CODE_UNREADABLE,
                                    "cannot read '%s': %s", path, error->message);
    suggestion.nearest = suggestion.distance <= 4 ? suggestion.nearest : NULL;
    hint_suggestion(diagnostic, &suggestion, "a path is relative to the file that names it");
}

static GBytes *read_named(Loader *loader, const Attribute *href, const char *path)
{
    g_autofree char *key = real_path(path);
    GBytes *unsaved = loader->unsaved ? g_hash_table_lookup(loader->unsaved, key) : NULL;
    if (unsaved) {
        return g_bytes_ref(unsaved);
    }
    g_autoptr(GError) error = NULL;
    GBytes *bytes = NULL;
    /* A pipe or a device could keep the build waiting for ever. */
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_set_error_literal(&error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "it is not a regular file");
    } else {
        bytes = file_read(path, (size_t)MAX_SOURCE_MIB << 20, &error);
    }
    if (!bytes) {
        report_unreadable(loader, href, path, error);
    }
    return bytes;
}

/* A path written on Windows works everywhere. */
char *href_path(const Attribute *href)
{
    g_autofree char *written = g_strdelimit(g_strdup(href->text), "\\", '/');
    g_autofree char *folder = g_path_get_dirname(href->node->source->path);
    if (g_path_is_absolute(written) || strcmp(folder, ".") == 0) {
        return g_steal_pointer(&written);
    }
    return g_build_filename(folder, written, NULL);
}

Source *read_sheet_source(Loader *loader, const Attribute *href)
{
    g_autofree char *path = href_path(href);
    char *key = real_path(path);
    if (g_hash_table_lookup(loader->opened, key)) {
        hint(report(loader->diagnostics, attribute_place(href), CODE_BAD_CSV,
                    "'%s' is read as XML, so it cannot be a %s", path,
                    href->node->element == ELEMENT_CAST ? "cast" : "sheet of lines"),
             "name a CSV file here");
        g_free(key);
        return NULL;
    }
    if (!g_hash_table_insert(loader->opened, key, NULL)) {
        return NULL;
    }
    g_autoptr(GBytes) bytes = read_named(loader, href, path);
    return bytes ? add_source(loader, path, bytes, href->node) : NULL;
}

static void include_file(Loader *loader, File *from, const Attribute *href, const char *path)
{
    g_autofree char *key = real_path(path);
    File *file = g_hash_table_lookup(loader->opened, key);
    if (!file && from->depth >= MAX_INCLUDE_DEPTH) {
        report_limit(loader->diagnostics, attribute_place(href), "this chain of includes",
                     MAX_INCLUDE_DEPTH, "levels");
        loader->lossy = true;
    } else if (!file) {
        g_autoptr(GBytes) bytes = read_named(loader, href, path);
        file = bytes ? add_file(loader, path, bytes, from->depth + 1) : NULL;
    }
    if (file) {
        g_ptr_array_add(from->named_files, file);
    }
    if (file && !node_written(href->node, FIELD_ONLY)) {
        g_ptr_array_add(from->includes, file);
    }
}

static void include_folder(Loader *loader, File *from, const Attribute *href, const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) names = folder_list(folder, ".xml", &error);
    if (!names) {
        report_unreadable(loader, href, folder, error);
        return;
    }
    add_dependency(loader, folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            include_file(loader, from, href, path);
        }
    }
}

static void include_library(Loader *loader, File *from, const Attribute *href)
{
    const char *name = href->text + strlen(LIBRARY_PREFIX);
    g_autoptr(GPtrArray) models = library_models(loader->library);
    Suggestion suggestion = {.wanted = name};
    g_autoptr(GString) advice = g_string_new("the library has:");
    for (guint i = 0; i < models->len; i++) {
        const char *model = models->pdata[i];
        if (g_ascii_strcasecmp(model, name) == 0) {
            g_autofree char *path = g_strconcat(loader->library, "/", model, ".xml", NULL);
            include_file(loader, from, href, path);
            return;
        }
        suggestion_offer(&suggestion, model);
        g_string_append_printf(advice, " %s", model);
    }
    loader->lossy = true;
    hint_suggestion(report(loader->diagnostics, attribute_place(href), CODE_UNKNOWN_NAME,
                           "there is no '%s' in the library", name),
                    &suggestion,
                    models->len ? advice->str
                                : "the library was not found: set MIEN_LIBRARY to its folder");
}

static void follow_include(Loader *loader, File *from, const Attribute *href)
{
    if (g_ascii_strncasecmp(href->text, LIBRARY_PREFIX, strlen(LIBRARY_PREFIX)) == 0) {
        include_library(loader, from, href);
        return;
    }
    g_autofree char *path = href_path(href);
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        include_folder(loader, from, href, path);
    } else {
        include_file(loader, from, href, path);
    }
}

static void mark_whole(File *root)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_ptr_array_add(waiting, root);
    while (waiting->len > 0) {
        File *file = g_ptr_array_remove_index_fast(waiting, waiting->len - 1);
        if (!file->whole) {
            file->whole = true;
            g_ptr_array_extend(waiting, file->includes, NULL, NULL);
        }
    }
}

/* The search is breadth first, so that a file's depth is its shortest way from the root. */
void read_files(Loader *loader, const char *path, GBytes *bytes)
{
    File *root = add_file(loader, path, bytes, 0);
    for (guint i = 0; i < loader->files->len; i++) {
        File *file = loader->files->pdata[i];
        FOR_EACH_CHILD (include, file->root, ELEMENT_INCLUDE) {
            const Attribute *href = node_attribute(include, FIELD_HREF);
            if (href) {
                follow_include(loader, file, href);
            } else {
                loader->lossy = true;
            }
        }
    }
    mark_whole(root);
}
