/* The commands of a build pipeline: check, compile and schema. */
#include "analysis/export/header.h"
#include "cli/command.h"

static void print_summary(const char *path, const Diagnostics *diagnostics)
{
    uint32_t errors = diagnostics->errors;
    uint32_t warnings = diagnostics->warnings;
    if (errors + warnings == 0) {
        printf("%s: no problems\n", path);
    } else {
        printf("%s: %u error%s, %u warning%s\n", path, errors, errors == 1 ? "" : "s", warnings,
               warnings == 1 ? "" : "s");
    }
}

static ExitCode apply_strictness(ExitCode code, const Compilation *compilation, bool strict)
{
    bool warned = code == EXIT_FINE && compilation->project->diagnostics->warnings > 0;
    return strict && warned ? EXIT_CONTENT : code;
}

#define STRICT_OPTION(variable)                                                                    \
    {                                                                                              \
        "strict", 0, 0, G_OPTION_ARG_NONE, variable, "Fail on warnings too", NULL                  \
    }

ExitCode run_check(Invocation *invocation)
{
    gboolean strict = false;
    const GOptionEntry entries[] = {STRICT_OPTION(&strict), G_OPTION_ENTRY_NULL};
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    ExitCode worst = EXIT_FINE;
    for (char **path = invocation->arguments + 1; *path; path++) {
        const Compilation *compilation = NULL;
        ExitCode code = load(invocation, *path, &compilation);
        code = apply_strictness(code, compilation, strict);
        worst = MAX(worst, code);
        if (compilation && !invocation->json) {
            print_summary(*path, compilation->project->diagnostics);
        }
    }
    return finish_with_verdict(invocation, worst);
}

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
        outputs[count++] = (Output){header_path, header, strlen(header)};
    }
    if (csharp_path) {
        outputs[count++] = (Output){csharp_path, csharp, strlen(csharp)};
    }
    if (depfile_path) {
        outputs[count++] = (Output){depfile_path, depfile, strlen(depfile)};
    }
    /* Last, so that a build that is cut short still sees the blob as out of date. */
    outputs[count++] = (Output){blob_path, compilation->blob, g_bytes_get_size(compilation->bytes)};
    return save(invocation, outputs, count);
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
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    if (!output) {
        return complain("say where to write the blob, with -o OUT");
    }
    const Compilation *compilation = NULL;
    ExitCode code = load(invocation, invocation->arguments[1], &compilation);
    code = apply_strictness(code, compilation, strict);
    if (code == EXIT_FINE) {
        code = save_build(invocation, compilation, output, header, csharp, depfile);
    }
    return finish_with_verdict(invocation, code);
}

ExitCode run_schema(Invocation *invocation)
{
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        TEXT_OPTION("output", 'o', &output, "Write to this file, not standard output", "OUT"),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    g_autofree char *schema = elements_to_xsd();
    return deliver(invocation, output, schema);
}
