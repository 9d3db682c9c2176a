/* Runs the compiler's passes in order. */
#include "compiler/driver.h"

#include "compiler/check/overrides/overrides.h"
#include "compiler/check/passes.h"
#include "compiler/check/switch_off.h"
#include "compiler/emit/emit.h"
#include "compiler/lint/lint.h"
#include "compiler/lower/passes.h"
#include "compiler/source/source.h"
#include "compiler/translate/translate.h"

#include <glib/gstdio.h>

/* False if the project is too large to go on with. */
static bool check_project(Builder *builder, const CompileOptions *options)
{
    read_line_sheets(builder);
    apply_overrides(builder);
    declare_traits(builder);
    read_links(builder);
    read_ranges(builder);
    read_characters(builder);
    report_unmatched_overrides(builder);
    declare_behaviour_ids(builder);
    declare_choices(builder);
    define_traits(builder);
    read_statuses(builder);
    read_influences(builder);
    read_choices(builder);
    read_policies(builder);
    read_populations(builder);
    read_ties(builder);
    read_rules(builder);
    read_behaviours(builder);
    attach_policies(builder);
    take_needed(builder);
    if (options->translation) {
        translate_project(builder, options->translation);
    }
    read_weights(builder, options->training, options->without);
    add_inverse_ties(builder);
    switch_off(builder, options->without);
    if (!order_traits(builder) || !flatten_traits(builder)) {
        return false;
    }
    split_into_parts(builder);
    check_mixed_drift(builder);
    read_scenarios(builder);
    check_ties(builder);
    read_distributions(builder);
    return true;
}

static void lint_project(Builder *builder)
{
    lint_reserved_ids(builder);
    lint_sorts(builder);
    lint_ruled_out(builder);
    lint_times(builder);
    lint_top_scores(builder);
}

/* This runs after errors too, to find the rest. Null if there are any. */
static GBytes *emit_project(Builder *builder, const CompileOptions *options)
{
    number_definitions(builder);
    g_auto(Tables) tables;
    tables_init(&tables, builder->project, measure_traits(builder));
    emit_traits(&tables, find_drift_inputs(builder));
    const PackedLeaves *leaves =
        solve_characters(builder, tables_traits(&tables), tables_size(&tables));
    emit_characters(&tables, leaves);
    emit_populations(&tables);
    emit_policies(&tables);
    emit_choices(&tables);
    emit_statuses(&tables);
    emit_rules(&tables);
    emit_behaviours(&tables);
    emit_topics(&tables);
    emit_named_values(&tables);
    emit_names(&tables);
    if (builder->diagnostics->errors > 0) {
        return NULL;
    }
    emit_fingerprints(&tables);
    emit_sources(&tables);
    if (options->for_playtest) {
        emit_scenarios(&tables);
    }
    emit_item_flags(&tables);
    return builder->diagnostics->errors == 0 ? tables_to_blob(&tables) : NULL;
}

static GBytes *compile_source(Project *project, const char *path, GBytes *bytes,
                              const CompileOptions *options)
{
    g_auto(Builder) builder;
    builder_init(&builder, project);
    builder.loader.unsaved = options->unsaved;
    read_files(&builder.loader, path, bytes);
    bool can_emit = check_project(&builder, options);
    project->lossy = builder.loader.lossy;
    if (can_emit && builder.diagnostics->errors == 0) {
        lint_project(&builder);
    }
    GBytes *blob = can_emit ? emit_project(&builder, options) : NULL;
    finish_overrides(&builder);
    return blob;
}

static bool has_blob_name(const char *path)
{
    return g_str_has_suffix(path, ".mien");
}

/* Most of the magic bytes are enough, so that a damaged blob is refused as a blob and not as
 * XML. */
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

static Compilation *compilation_new(Project *project, const CompileOptions *options)
{
    Compilation *compilation = g_new0(Compilation, 1);
    compilation->project = project;
    compilation->for_playtest = options->for_playtest;
    compilation->without = g_strdupv(options->without);
    compilation->training = g_strdup(options->training);
    project->library = options->library ? pool_printf(project->pool, "%s", options->library) : NULL;
    return compilation;
}

Compilation *compilation_for_input(const char *path, Source **source)
{
    Project *project = project_new();
    *source = source_new(path);
    g_ptr_array_add(project->sources, *source);
    g_ptr_array_add(project->dependencies, (*source)->path);
    return compilation_new(project, &(CompileOptions){0});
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
    Project *project = project_new();
    Compilation *compilation = compilation_new(project, options);
    compilation->from_blob = is_blob(path, bytes);
    if (compilation->from_blob) {
        g_ptr_array_add(project->dependencies, pool_text(project->pool, path, strlen(path)));
        compilation->bytes = g_bytes_ref(bytes);
    } else {
        compilation->bytes = compile_source(project, path, bytes, options);
    }
    if (compilation->bytes) {
        open_blob(compilation, path);
    }
    diagnostics_finish(project->diagnostics);
    return compilation;
}

/* A blob may be larger than a source, so this peeks at the file. A pipe cannot be read twice, and
 * goes by its name alone. */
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
    Compilation *compilation = compilation_new(project_new(), options);
    g_autoptr(Source) source = source_new(path);
    report_limit(compilation->project->diagnostics, (Place){source, 0}, "this file",
                 (uint32_t)(limit >> 20), "MiB");
    return compilation;
}

void compilation_free(Compilation *compilation)
{
    g_clear_pointer(&compilation->bytes, g_bytes_unref);
    project_free((Project *)compilation->project);
    g_strfreev(compilation->without);
    g_free(compilation->training);
    g_free(compilation);
}
