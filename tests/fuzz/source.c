#include "tests/fuzz/fuzz.h"

#include "compiler/source/library.h"
#include "compiler/source/source.h"

/* The linker sends the compiler's reads here, so that a made-up href finds only the library. */
GBytes *real_file_read(const char *path, size_t limit, GError **error) __asm__("__real_file_read");
GBytes *fenced_file_read(const char *path, size_t limit,
                         GError **error) __asm__("__wrap_file_read");
GPtrArray *real_folder_list(const char *folder, const char *suffix,
                            GError **error) __asm__("__real_folder_list");
GPtrArray *fenced_folder_list(const char *folder, const char *suffix,
                              GError **error) __asm__("__wrap_folder_list");

static bool is_in_library(const char *path, GError **error)
{
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    bool inside = g_str_has_prefix(full, LIBRARY_FOLDER);
    if (!inside) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "it is not in the library");
    }
    return inside;
}

GBytes *fenced_file_read(const char *path, size_t limit, GError **error)
{
    return is_in_library(path, error) ? real_file_read(path, limit, error) : NULL;
}

GPtrArray *fenced_folder_list(const char *folder, const char *suffix, GError **error)
{
    return is_in_library(folder, error) ? real_folder_list(folder, suffix, error) : NULL;
}

void exercise_source(GBytes *xml, GBytes *csv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (csv) {
        g_hash_table_insert(files, real_path("cast.csv"), csv);
    }
    g_autoptr(Compilation) compilation =
        compile_bytes("game.xml", xml, &(CompileOptions){LIBRARY_FOLDER, .unsaved = files});
    const Diagnostics *diagnostics = compilation->project->diagnostics;
    FOR_EACH (const Diagnostic, diagnostic, diagnostics->list) {
        /* The runtime must accept whatever the compiler writes. */
        require(compilation->from_blob || diagnostic->code != CODE_BAD_BLOB);
        g_autofree char *text = diagnostic_format(diagnostic);
        require(g_utf8_validate(text, -1, NULL));
    }
    require((compilation->blob != NULL) == (diagnostics->errors == 0));
    if (compilation->blob) {
        exercise_blob(compilation->blob);
    }
}
