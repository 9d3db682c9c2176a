/* Loads a command's inputs, and writes its outputs without replacing any input. */
#include "cli/files.h"

#include "cli/print.h"

ExitCode load_project(Invocation *invocation, const char *path, const Compilation **loaded)
{
    g_autoptr(GError) error = NULL;
    CompileOptions options = {invocation->library, invocation->unsaved, invocation->for_playtest,
                              invocation->without, invocation->training};
    Compilation *compilation = compile_file(path, &options, &error);
    *loaded = compilation;
    if (!compilation) {
        return complain("cannot read '%s': %s", path, error->message);
    }
    g_ptr_array_add(invocation->compilations, compilation);
    print_diagnostics(compilation->project->diagnostics);
    return compilation->blob ? EXIT_FINE : EXIT_CONTENT;
}

ExitCode load_text(Invocation *invocation, const char *path, SourceKind kind, Source **source,
                   Diagnostics **diagnostics)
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
    if (!bytes) {
        report_limit(*diagnostics, (Place){*source, 0}, "this file", MAX_SOURCE_MIB, "MiB");
    } else if (source_decode(*source, bytes, kind, *diagnostics)) {
        return EXIT_FINE;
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

ExitCode save_outputs(const Invocation *invocation, const Output *outputs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (is_input(invocation, outputs[i].path)) {
            return complain("'%s' is one of the inputs; write to another file", outputs[i].path);
        }
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (same_file(outputs[earlier].path, outputs[i].path)) {
                return complain("'%s' is named for two outputs", outputs[i].path);
            }
        }
    }
    g_autoptr(GError) error = NULL;
    return write_outputs(outputs, count, &error) ? EXIT_FINE : complain("%s", error->message);
}

ExitCode finish_with_text(const Invocation *invocation, const char *path, const char *text)
{
    if (path) {
        ExitCode code = save_outputs(invocation, &(Output){path, text, strlen(text)}, 1);
        return finish_with_status(invocation, code);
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
