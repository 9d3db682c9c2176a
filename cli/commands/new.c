/* mien new: starts a project from the starter files. */
#include "analysis/import/starter.h"
#include "cli/commands/commands.h"

static void write_created(const GPtrArray *paths)
{
    Json json = {0};
    json_open(&json, NULL, '{');
    json_bool(&json, "ok", true);
    json_open(&json, "files", '[');
    FOR_EACH (const char, path, paths) {
        json_text(&json, NULL, path);
    }
    json_close(&json, ']');
    json_close(&json, '}');
}

ExitCode run_new(Invocation *invocation)
{
    if (!parse_options(invocation, NULL, NULL)) {
        return invocation->early_exit;
    }
    const char *folder = invocation->arguments[1];
    if (!*folder) {
        return complain("name a folder for the project, or . for this one");
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) paths = starter_create(invocation->library, folder, &error);
    if (!paths) {
        return finish_with_status(invocation, complain("%s", error->message));
    }
    if (invocation->json) {
        write_created(paths);
        return EXIT_FINE;
    }
    FOR_EACH (const char, path, paths) {
        printf("Wrote %s\n", path);
    }
    g_autofree char *main_file = g_build_filename(folder, STARTER_MAIN_FILE, NULL);
    g_autofree char *quoted = g_shell_quote(main_file);
    printf("Next: mien show %s\n  or: mien run %s\n", quoted, quoted);
    return EXIT_FINE;
}
