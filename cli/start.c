/* The commands that make sources: new and import. */
#include "analysis/import/starter.h"
#include "analysis/import/vocabulary.h"
#include "cli/command.h"
#include "compiler/source/suggest.h"

static void write_created(const GPtrArray *paths)
{
    Json json = {0};
    json_open(&json, NULL, '{');
    json_truth(&json, "ok", true);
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
        return finish_with_verdict(invocation, complain("%s", error->message));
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

static Entry *find_vocabulary(const GPtrArray *all, const char *id)
{
    Suggestion suggestion = {.wanted = id};
    FOR_EACH (Entry, vocabulary, all) {
        if (strcmp(vocabulary->name, id) == 0) {
            return vocabulary;
        }
        suggestion_offer(&suggestion, vocabulary->name);
    }
    g_autofree char *advice = suggestion_text(&suggestion, "check the id");
    complain("there is no vocabulary '%s'; %s", id, advice);
    return NULL;
}

/* Null, after complaining, if an id names none. */
static GPtrArray *select_vocabularies(GPtrArray *all, char *const *ids)
{
    g_autoptr(GPtrArray) chosen = ids ? g_ptr_array_new() : g_ptr_array_ref(all);
    for (; ids && *ids; ids++) {
        Entry *vocabulary = find_vocabulary(all, *ids);
        if (!vocabulary) {
            return NULL;
        }
        if (!g_ptr_array_find(chosen, vocabulary, NULL)) {
            g_ptr_array_add(chosen, vocabulary);
        }
    }
    return g_steal_pointer(&chosen);
}

ExitCode run_import(Invocation *invocation)
{
    g_autofree char *output = NULL;
    g_auto(GStrv) ids = NULL;
    const GOptionEntry entries[] = {
        TEXT_OPTION("output", 'o', &output, "Write to this file, not standard output", "OUT"),
        LIST_OPTION("vocabulary", &ids, "Only this vocabulary; repeatable", "ID"),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    Source *source = NULL;
    Diagnostics *diagnostics = NULL;
    ExitCode code =
        load_text(invocation, invocation->arguments[1], SOURCE_XML, &source, &diagnostics);
    if (code != EXIT_FINE) {
        return finish_with_verdict(invocation, code);
    }
    g_autoptr(GPtrArray) all = vocabularies_read(source, diagnostics);
    diagnostics_finish(diagnostics);
    print_diagnostics(diagnostics);
    if (!all) {
        return finish_with_verdict(invocation, EXIT_CONTENT);
    }
    g_autoptr(GPtrArray) chosen = select_vocabularies(all, ids);
    g_autofree char *text = chosen ? vocabularies_to_source(chosen) : NULL;
    return text ? deliver(invocation, output, text) : EXIT_USAGE;
}
