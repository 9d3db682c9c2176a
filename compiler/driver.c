#include "compiler/driver.h"

#include "compiler/check/passes.h"
#include "compiler/check/without.h"
#include "compiler/emit/emit.h"
#include "compiler/source/source.h"

#include <glib/gstdio.h>

static GBytes *compile_source(Project *project, const char *path, GBytes *bytes)
{
    read_files(project, path, bytes);
    declare_traits(project);
    read_links(project);
    read_ranges(project);
    read_characters(project);
    declare_behaviour_ids(project);
    define_traits(project);
    read_choices(project);
    read_policies(project);
    read_populations(project);
    read_ties(project);
    read_rules(project);
    read_behaviours(project);
    attach_policies(project);
    take_needed(project);
    read_weights(project);
    add_inverse_ties(project);
    switch_off(project);
    if (!order_traits(project) || !flatten_traits(project)) {
        return NULL;
    }
    read_scenarios(project);
    g_auto(Tables) tables;
    tables_init(&tables, project);
    number_behaviour(&tables);
    emit_traits(&tables);
    settle_characters(&tables);
    emit_characters(&tables);
    emit_populations(&tables);
    emit_policies(&tables);
    emit_choices(&tables);
    emit_rules(&tables);
    emit_behaviours(&tables);
    emit_names(&tables);
    emit_scenarios(&tables);
    return project->diagnostics->errors == 0 ? tables_to_blob(&tables) : NULL;
}

static bool has_blob_name(const char *path)
{
    return g_str_has_suffix(path, ".mien");
}

/* Most of the magic is enough, so that a damaged blob is refused as a blob. */
static bool is_blob(const char *path, GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    size_t matches = 0;
    for (size_t i = 0; i < MIN(size, MIEN_MAGIC_SIZE); i++) {
        matches += data[i] == MIEN_MAGIC[i];
    }
    return has_blob_name(path) || matches > MIN(size, MIEN_MAGIC_SIZE) / 2;
}

static Compilation *compilation_new(const CompileOptions *options)
{
    Compilation *compilation = g_new0(Compilation, 1);
    compilation->project = project_new();
    compilation->project->library = options->library;
    compilation->project->unsaved = options->unsaved;
    compilation->project->for_playtest = options->for_playtest;
    compilation->project->without = g_strdupv(options->without);
    compilation->project->training = g_strdup(options->training);
    return compilation;
}

static void open_blob(Compilation *compilation, const char *path)
{
    static const uint64_t nothing = 0;
    size_t size = 0;
    const void *data = g_bytes_get_data(compilation->bytes, &size);
    data = data ? data : &nothing;
    if (mien_blob_open(data, size, &compilation->blob, NULL) != MIEN_OK) {
        char reason[128];
        mien_blob_diagnose(data, size, reason, sizeof reason);
        g_autoptr(Source) source = source_new(path);
        hint(report(compilation->project->diagnostics, (Place){source, 0}, CODE_BAD_BLOB, "%s",
                    reason),
             "%s",
             compilation->from_blob ? "compile it again from its source, and copy it as binary"
                                    : "this is a fault in the compiler: please report it");
        g_clear_pointer(&compilation->bytes, g_bytes_unref);
    }
}

Compilation *compile_bytes(const char *path, GBytes *bytes, const CompileOptions *options)
{
    Compilation *compilation = compilation_new(options);
    Project *project = compilation->project;
    compilation->from_blob = is_blob(path, bytes);
    if (compilation->from_blob) {
        g_ptr_array_add(project->dependencies, pool_text(project->pool, path, strlen(path)));
        compilation->bytes = g_bytes_ref(bytes);
    } else {
        compilation->bytes = compile_source(project, path, bytes);
    }
    if (compilation->bytes) {
        open_blob(compilation, path);
    }
    diagnostics_finish(project->diagnostics);
    return compilation;
}

/* A blob may be larger than a source. Only a regular file can be looked into and then read anew. */
static size_t size_limit(const char *path)
{
    char start[MIEN_MAGIC_SIZE];
    size_t size = 0;
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    if (file) {
        size = fread(start, 1, sizeof start, file);
        (void)fclose(file);
    }
    g_autoptr(GBytes) bytes = g_bytes_new(start, size);
    return is_blob(path, bytes) ? MIEN_MAX_BLOB_SIZE : (size_t)MAX_SOURCE_MIB << 20;
}

Compilation *compile_file(const char *path, const CompileOptions *options, GError **error)
{
    size_t limit = size_limit(path);
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) bytes = file_read(path, limit, &failure);
    if (bytes) {
        return compile_bytes(path, bytes, options);
    }
    if (failure->code != G_FILE_ERROR_NOSPC) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    Compilation *compilation = compilation_new(options);
    g_autoptr(Source) source = source_new(path);
    report_limit(compilation->project->diagnostics, (Place){source, 0}, "this file",
                 (uint32_t)(limit >> 20), "MiB");
    return compilation;
}

void compilation_free(Compilation *compilation)
{
    g_clear_pointer(&compilation->bytes, g_bytes_unref);
    project_free(compilation->project);
    g_free(compilation);
}
