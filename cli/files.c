/* Loads a command's inputs, and writes its outputs without replacing any input. */
#include "cli/files.h"

#include "cli/print.h"
#include "compiler/source/library.h"

ExitCode load_project(Invocation *invocation, const char *path, const Compilation **loaded)
{
    g_autoptr(GError) error = NULL;
    CompileOptions options = {invocation->library, invocation->unsaved,  invocation->for_playtest,
                              invocation->without, invocation->training, invocation->translation};
    Compilation *compilation = compile_file(path, &options, &error);
    *loaded = compilation;
    if (!compilation) {
        return complain("cannot read '%s': %s", path, error->message);
    }
    g_ptr_array_add(invocation->compilations, compilation);
    if (compilation->from_blob && invocation->translation) {
        return complain("'%s' is a blob, whose text is fixed; name its source", path);
    }
    print_diagnostics(compilation->project->diagnostics);
    return compilation->blob ? EXIT_FINE : EXIT_CONTENT;
}

ExitCode load_text(Invocation *invocation, const char *path, SourceKind kind, const char *encoding,
                   Source **source, Diagnostics **diagnostics)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = file_read(path, (size_t)MAX_SOURCE_MIB << 20, &error);
    if (!bytes && error->code != G_FILE_ERROR_NOSPC) {
        return complain("cannot read '%s': %s", path, error->message);
    }
    /* The file is held in an empty project, so that it counts as an input and its problems appear
     * in --json. */
    Compilation *holder = compilation_for_input(path, source);
    g_ptr_array_add(invocation->compilations, holder);
    *diagnostics = holder->project->diagnostics;
    (*source)->stated_encoding = g_strdup(encoding);
    if (!bytes) {
        report_limit(*diagnostics, (Place){*source, 0}, "this file", MAX_SOURCE_MIB, "MiB");
    } else if (source_decode(*source, bytes, kind, *diagnostics)) {
        return EXIT_FINE;
    } else {
        hint_encoding(*source, bytes, "--encoding ", "", *diagnostics);
    }
    print_diagnostics(*diagnostics);
    return EXIT_CONTENT;
}

ExitCode apply_strictness(ExitCode code, const Compilation *compilation, bool strict)
{
    bool warned = code == EXIT_FINE && compilation->project->diagnostics->warnings > 0;
    return strict && warned ? EXIT_CONTENT : code;
}

bool is_input(const Invocation *invocation, const char *path)
{
    FOR_EACH (const Compilation, compilation, invocation->compilations) {
        FOR_EACH (const char, input, compilation->project->dependencies) {
            if (same_file(input, path)) {
                return true;
            }
        }
    }
    return false;
}

bool would_be_included(const Invocation *invocation, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real_folder = real_path(folder);
    FOR_EACH (const Compilation, compilation, invocation->compilations) {
        FOR_EACH (const char, input, compilation->project->dependencies) {
            g_autofree char *real = folder_would_list(name, ".xml") ? real_path(input) : NULL;
            if (real && strcmp(real, real_folder) == 0) {
                return true;
            }
        }
    }
    return false;
}

ExitCode complain_of_output(const GError *error)
{
    bool is_in_the_way = g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_EXIST);
    return complain("%s%s", error->message,
                    is_in_the_way ? "; write to another file, or replace it with --force" : "");
}

static bool check_not_input(const Invocation *invocation, const char *path, FileKind kind)
{
    if (is_input(invocation, path)) {
        complain("'%s' is one of the inputs; write to another file", path);
        return false;
    }
    bool is_source =
        kind == FILE_FIT || kind == FILE_TUNING || kind == FILE_WEIGHTS || kind == FILE_IMPORT;
    if (!is_source && would_be_included(invocation, path)) {
        complain("'%s' would be read as a source, since the project includes its folder; write to "
                 "another folder",
                 path);
        return false;
    }
    return true;
}

bool may_save(const Invocation *invocation, const char *path, FileKind kind)
{
    if (!path || !check_not_input(invocation, path, kind)) {
        return !path;
    }
    g_autoptr(GError) error = NULL;
    if (!output_check(&(Output){path, kind, .force = invocation->force}, &error)) {
        complain_of_output(error);
    }
    return !error;
}

ExitCode save_outputs(const Invocation *invocation, const Output *outputs, size_t count)
{
    g_autofree Output *allowed = g_memdup2(outputs, count * sizeof *outputs);
    for (size_t i = 0; i < count; i++) {
        if (!check_not_input(invocation, outputs[i].path, outputs[i].kind)) {
            return EXIT_USAGE;
        }
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (same_file(outputs[earlier].path, outputs[i].path)) {
                return complain("'%s' is named for two outputs", outputs[i].path);
            }
        }
        allowed[i].force = invocation->force;
    }
    g_autoptr(GError) error = NULL;
    return write_outputs(allowed, count, &error) ? EXIT_FINE : complain_of_output(error);
}

ExitCode save_text(const Invocation *invocation, const char *path, FileKind kind, const char *text)
{
    return save_outputs(invocation, &(Output){path, kind, .data = text, .size = strlen(text)}, 1);
}

ExitCode finish_with_text(const Invocation *invocation, const char *path, FileKind kind,
                          const char *text)
{
    if (path) {
        return finish_with_status(invocation, save_text(invocation, path, kind, text));
    }
    if (invocation->json) {
        Json json = {0};
        json_open(&json, NULL, '{');
        json_text(&json, "text", text);
        json_close(&json, '}');
    } else {
        fputs(text, stdout);
    }
    return EXIT_FINE;
}
