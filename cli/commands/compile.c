/* mien compile: writes the blob, and the headers and dependency file that go with it. */
#include "analysis/export/header.h"
#include "cli/commands/commands.h"

static ExitCode save_build(const Invocation *invocation, const Compilation *compilation,
                           const char *blob_path, const char *header_path, const char *csharp_path,
                           const char *depfile_path)
{
    g_autofree char *header = header_path ? header_text(compilation->blob, header_path) : NULL;
    g_autofree char *csharp = csharp_path ? csharp_text(compilation->blob, csharp_path) : NULL;
    g_autofree char *depfile = depfile_text(blob_path, compilation->project->dependencies);
    Output outputs[4];
    size_t count = 0;
    if (header_path) {
        outputs[count++] =
            (Output){header_path, FILE_HEADER, .data = header, .size = strlen(header)};
    }
    if (csharp_path) {
        outputs[count++] =
            (Output){csharp_path, FILE_CSHARP, .data = csharp, .size = strlen(csharp)};
    }
    if (depfile_path) {
        outputs[count++] =
            (Output){depfile_path, FILE_DEPFILE, .data = depfile, .size = strlen(depfile)};
    }
    /* The blob goes last, so that after an interrupted build it still looks out of date. */
    outputs[count++] = (Output){blob_path, FILE_BLOB, .data = compilation->blob,
                                .size = g_bytes_get_size(compilation->bytes)};
    return save_outputs(invocation, outputs, count);
}

ExitCode run_compile(Invocation *invocation)
{
    g_autofree char *output = NULL;
    g_autofree char *header = NULL;
    g_autofree char *csharp = NULL;
    g_autofree char *depfile = NULL;
    gboolean strict = false;
    const GOptionEntry entries[] = {
        TEXT_OPTION("output", 'o', &output, "Where to write the blob", "OUT"),
        TEXT_OPTION("header", 0, &header, "Also write a C header of ids", "H"),
        TEXT_OPTION("csharp", 0, &csharp, "Also write a C# class of ids", "CS"),
        TEXT_OPTION("depfile", 0, &depfile, "Also write a Make or Ninja dependency file", "D"),
        STRICT_OPTION(&strict),
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    if (!output) {
        return complain("say where to write the blob, with -o OUT");
    }
    const Compilation *compilation = NULL;
    ExitCode code = load_project(invocation, invocation->arguments[1], &compilation);
    code = apply_strictness(code, compilation, strict);
    if (code == EXIT_FINE) {
        code = save_build(invocation, compilation, output, header, csharp, depfile);
    }
    return finish_with_status(invocation, code);
}
