/* mien import: turns EmotionML vocabularies into models. */
#include "analysis/import/vocabulary.h"
#include "cli/commands/commands.h"
#include "compiler/source/suggest.h"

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

/* Complains and returns null if an id names no vocabulary. */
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
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    Source *source = NULL;
    Diagnostics *diagnostics = NULL;
    ExitCode code =
        load_text(invocation, invocation->arguments[1], SOURCE_XML, NULL, &source, &diagnostics);
    if (code != EXIT_FINE) {
        return finish_with_status(invocation, code);
    }
    g_autoptr(GPtrArray) all = vocabularies_read(source, diagnostics);
    diagnostics_finish(diagnostics);
    print_diagnostics(diagnostics);
    if (!all) {
        return finish_with_status(invocation, EXIT_CONTENT);
    }
    g_autoptr(GPtrArray) chosen = select_vocabularies(all, ids);
    g_autofree char *text = chosen ? vocabularies_to_source(chosen) : NULL;
    return text ? finish_with_text(invocation, output, FILE_IMPORT, text) : EXIT_USAGE;
}
