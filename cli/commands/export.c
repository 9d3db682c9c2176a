/* mien export: writes a cast, the trait graph, emotions or text in other programs' formats. */
#include "analysis/export/export.h"
#include "cli/commands/commands.h"
#include "cli/selection.h"
#include "compiler/source/text.h"
#include "compiler/translate/po.h"
#include "compiler/translate/translate.h"

typedef enum Format { FORMAT_CSV, FORMAT_DOT, FORMAT_EMOTIONML, FORMAT_PO, FORMAT_COUNT } Format;

static Format format_named(const char *name)
{
    static const char *const names[FORMAT_COUNT] = {"csv", "dot", "emotionml", "po"};
    name = same_id(name, "pot") ? "po" : name;
    Format format = 0;
    while (format < FORMAT_COUNT && !same_id(name, names[format])) {
        format++;
    }
    return format;
}

/* Takes --format, or else the output's suffix. Complains and returns FORMAT_COUNT if that is not a
 * known format. */
static Format choose_format(const char *name, const char *output)
{
    const char *suffix = output ? strrchr(output, '.') : NULL;
    const char *implied = suffix ? suffix + 1 : "csv";
    Format format = format_named(name ? name : implied);
    if (format == FORMAT_COUNT && name) {
        complain("--format takes csv, dot, emotionml or po, not '%s'", name);
    } else if (format == FORMAT_COUNT) {
        complain("say what to write in '%s', with --format csv, dot, emotionml or po", output);
    }
    return format;
}

static ExitCode write_graph(GString *out, const Selection *selection, const GArray *traits)
{
    const Preview *preview = &selection->preview;
    if (selection->compilation->from_blob) {
        return complain("a blob has its links flattened, so it has no graph; name its source");
    }
    if (preview->character || preview->population || preview->changes->len || preview->after) {
        return complain("the graph is the same for everyone; narrow it with --trait or --aspect");
    }
    export_graph(out, selection->compilation->project, traits);
    return EXIT_FINE;
}

static ExitCode write_characters(GString *out, const Selection *selection, Format format,
                                 const GArray *traits)
{
    const Preview *preview = &selection->preview;
    g_autoptr(GPtrArray) remarks = g_ptr_array_new_with_free_func(g_free);
    mien_status status = format == FORMAT_CSV
                             ? export_cast(out, selection->compilation, preview, traits, remarks)
                             : export_emotions(out, preview, traits, remarks);
    FOR_EACH (char, remark, remarks) {
        for (char *at = remark; *at; at++) {
            *at = (char)(g_ascii_iscntrl(*at) ? ' ' : *at);
        }
        complain("warning: %s", remark);
    }
    if (status == MIEN_NOT_FOUND) {
        complain("there are no emotions to export; give a model aspect=\"emotion\", or choose "
                 "with --aspect or --trait");
        return EXIT_CONTENT;
    }
    return check_preview_status(status);
}

static ExitCode write_export(GString *out, const Selection *selection, Format format,
                             const char *const *aspects)
{
    g_autoptr(GArray) named = select_traits(selection->preview.blob, selection->traits);
    if (!named) {
        return EXIT_USAGE;
    }
    bool by_aspect = aspects || (format == FORMAT_EMOTIONML && !selection->traits);
    g_autoptr(GArray) traits = by_aspect ? traits_of_aspects(named, aspects) : g_array_ref(named);
    if (aspects && traits->len == 0) {
        return complain("none of the traits is in a model with aspect=\"%s\"", aspects[0]);
    }
    if (format == FORMAT_DOT) {
        return write_graph(out, selection, traits);
    }
    return write_characters(out, selection, format, by_aspect || selection->traits ? traits : NULL);
}

/* Reads the translation that the output will bring up to date. `*old` stays null if there is none.
 * With --force, a file that is not a PO file at all is simply replaced. */
static ExitCode read_old_translation(const Invocation *invocation, Source *source,
                                     Translation **old)
{
    const char *path = source->path;
    g_autoptr(GBytes) bytes = g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                  ? file_read(path, (size_t)MAX_SOURCE_MIB << 20, NULL)
                                  : NULL;
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    *old = bytes ? translation_read(source, bytes, diagnostics) : NULL;
    if (diagnostics->errors == 0 || (invocation->force && !file_is(path, FILE_TRANSLATION))) {
        return EXIT_FINE;
    }
    print_diagnostics(diagnostics);
    complain("'%s' is left as it was, so that none of its translations is lost", path);
    return EXIT_CONTENT;
}

static ExitCode export_translation(const Invocation *invocation, const Selection *selection,
                                   const char *output)
{
    if (selection->compilation->from_blob) {
        return complain("a blob does not say where its text came from; name its source");
    }
    if (!may_save(invocation, output, FILE_TRANSLATION)) {
        return finish_with_status(invocation, EXIT_USAGE);
    }
    g_autoptr(Source) source = output ? source_new(output) : NULL;
    g_autoptr(Translation) old = NULL;
    ExitCode code = source ? read_old_translation(invocation, source, &old) : EXIT_FINE;
    if (code != EXIT_FINE) {
        return finish_with_status(invocation, code);
    }
    TranslationCounts counts;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = export_texts(selection->compilation->project, old, &counts, &error);
    code = text ? finish_with_text(invocation, output, FILE_TRANSLATION, text)
                : complain("%s", error->message);
    if (code == EXIT_FINE && output && !invocation->json) {
        fprintf(stderr, "%s: %u translated, %u to review, %u to translate, %u obsolete\n", output,
                counts.translated, counts.fuzzy, counts.untranslated, counts.obsolete);
    }
    return code;
}

ExitCode run_export(Invocation *invocation)
{
    g_auto(Selection) selection = {.default_count = 100};
    g_autofree char *name = NULL;
    g_autofree char *output = NULL;
    g_auto(GStrv) aspects = NULL;
    const GOptionEntry entries[] = {
        TEXT_OPTION("format", 0, &name,
                    "csv, dot, emotionml or po; by default OUT's suffix, or csv", "FORMAT"),
        TEXT_OPTION("output", 'o', &output, "Write to this file, not standard output", "OUT"),
        LIST_OPTION("aspect", &aspects, "Only the models of this aspect; repeatable", "WORD"),
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!selection_begin(&selection, invocation, entries)) {
        return invocation->early_exit;
    }
    Format format = choose_format(name, output);
    if (format == FORMAT_COUNT) {
        return EXIT_USAGE;
    }
    if (format == FORMAT_PO) {
        return aspects || selection.traits || selection.character || selection.population
                   ? complain("a PO file has all of the project's text, and cannot be narrowed")
                   : export_translation(invocation, &selection, output);
    }
    static const FileKind kinds[FORMAT_COUNT] = {FILE_CAST, FILE_GRAPH, FILE_EMOTIONS};
    g_autoptr(GString) text = g_string_new(NULL);
    ExitCode code = write_export(text, &selection, format, (const char *const *)aspects);
    /* Without a byte order mark, Excel reads UTF-8 in the system's code page. */
    if (format == FORMAT_CSV && output && !g_str_is_ascii(text->str)) {
        g_string_prepend(text, "\xef\xbb\xbf");
    }
    return code == EXIT_FINE ? finish_with_text(invocation, output, kinds[format], text->str)
                             : finish_with_status(invocation, code);
}
