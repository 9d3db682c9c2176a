/* mien check: reports every problem in some sources or blobs. */
#include "cli/commands/commands.h"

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
        ExitCode code = load_project(invocation, *path, &compilation);
        code = apply_strictness(code, compilation, strict);
        worst = MAX(worst, code);
        if (compilation && !invocation->json) {
            print_summary(*path, compilation->project->diagnostics);
        }
    }
    return finish_with_status(invocation, worst);
}
