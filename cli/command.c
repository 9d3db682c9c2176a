#include "cli/command.h"

#include "cli/json.h"
#include "compiler/source/suggest.h"
#include "config.h"
#include "playtest/sim/catalog.h"
#include "playtest/sim/text.h"

#include <float.h>
#include <math.h>

ExitCode complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "mien: %s\n", message);
    return EXIT_USAGE;
}

static bool check_operands(const Invocation *invocation)
{
    const Command *command = invocation->command;
    int count = (int)g_strv_length(invocation->arguments) - 1;
    if (count > command->most_operands) {
        complain("unexpected argument '%s'; see 'mien %s --help'",
                 invocation->arguments[command->most_operands + 1], command->name);
    } else if (count < command->least_operands) {
        complain("usage: mien %s %s; see 'mien %s --help'", command->name, command->operands,
                 command->name);
    }
    return count >= command->least_operands && count <= command->most_operands;
}

/* GLib leaves "--" in place when what follows it starts with a dash. */
static void drop_separator(char **arguments)
{
    while (*arguments && strcmp(*arguments, "--") != 0) {
        arguments++;
    }
    g_free(*arguments);
    for (; *arguments; arguments++) {
        arguments[0] = arguments[1];
    }
}

bool parse_options(Invocation *invocation, const GOptionEntry *entries, const GOptionEntry *more)
{
    const Command *command = invocation->command;
    gboolean help = false;
    gboolean version = false;
    const GOptionEntry common[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &invocation->json, "Print the result as JSON", NULL},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &help, "Show this help", NULL},
        {"version", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &version, "", NULL},
        G_OPTION_ENTRY_NULL,
    };
    const GOptionEntry *lists[] = {entries, more, common};
    if (invocation->survey.visit) {
        for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
            invocation->survey.visit(lists[i], invocation->survey.data);
        }
        return false;
    }
    g_autofree char *name = g_strconcat("mien ", command->name, NULL);
    g_autofree char *example = g_strconcat("Example:\n  ", command->example, NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_option_context_set_help_enabled(context, false);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, example);
    GOptionGroup *group = g_option_group_new("", "", "", invocation->data, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_option_group_add_entries(group, lists[i] ? lists[i] : &common[G_N_ELEMENTS(common) - 1]);
    }
    g_option_context_set_main_group(context, group);

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &invocation->arguments, &error)) {
        invocation->early_exit = complain("%s; see '%s --help'", error->message, name);
        return false;
    }
    if (help || version) {
        g_autofree char *text = g_option_context_get_help(context, true, NULL);
        fputs(help ? text : "mien " PROJECT_VERSION "\n", stdout);
        invocation->early_exit = EXIT_FINE;
        return false;
    }
    drop_separator(invocation->arguments);
    invocation->early_exit = EXIT_USAGE;
    return check_operands(invocation);
}

bool read_amount(const char *option, const char *text, NumberFlags flags, double *value)
{
    NumberResult result = number_parse(text, flags, value);
    if (result == NUMBER_AMBIGUOUS) {
        complain("%s: '%s' is ambiguous; write %s or %s", option, text, number_text(*value).text,
                 number_text(*value * 1000).text);
    } else if (result != NUMBER_OK || fabs(*value) > FLT_MAX) {
        complain("%s: '%s' is not a finite number", option, text);
        return false;
    }
    return result == NUMBER_OK;
}

bool read_whole(const char *option, const char *text, uint64_t least, uint64_t most,
                uint64_t *value)
{
    guint64 number = *value;
    if (text && !g_ascii_string_to_unsigned(text, 10, least, most, &number, NULL)) {
        complain("%s takes a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT
                 ", not '%s'",
                 option, least, most, text);
        return false;
    }
    *value = number;
    return true;
}

bool read_time(const char *option, const char *text, mien_time *time)
{
    if (text && !clock_parse(text, time)) {
        complain("%s takes a time such as 90, 1:30 or 2h, not '%s'", option, text);
        return false;
    }
    return true;
}

void print_diagnostics(const Diagnostics *diagnostics)
{
    FOR_EACH (const Diagnostic, diagnostic, diagnostics->list) {
        g_autofree char *text = diagnostic_format(diagnostic);
        fputs(text, stderr);
    }
}

ExitCode load(Invocation *invocation, const char *path, const Compilation **loaded)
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
    /* Kept as an empty project, so that it counts as an input and its problems reach --json. */
    Compilation *holder = g_new0(Compilation, 1);
    holder->project = project_new();
    g_ptr_array_add(invocation->compilations, holder);
    *source = source_new(path);
    *diagnostics = holder->project->diagnostics;
    g_ptr_array_add(holder->project->sources, *source);
    g_ptr_array_add(holder->project->dependencies, (*source)->path);
    if (!bytes) {
        report_limit(*diagnostics, (Place){*source, 0}, "this file", MAX_SOURCE_MIB, "MiB");
    } else if (source_decode(*source, bytes, kind, *diagnostics)) {
        return EXIT_FINE;
    }
    print_diagnostics(*diagnostics);
    return EXIT_CONTENT;
}

static void write_diagnostic(Json *json, const Diagnostic *diagnostic)
{
    json_open(json, NULL, '{');
    json_text(json, "file", diagnostic->path);
    json_number(json, "line", diagnostic->position.line);
    json_number(json, "column", diagnostic->position.column);
    json_text(json, "severity", severity_text(diagnostic->severity));
    json_text(json, "code", code_text(diagnostic->code));
    json_text(json, "message", diagnostic->message);
    json_text(json, "hint", diagnostic->hint);
    json_close(json, '}');
}

void write_verdict(Json *json, const Invocation *invocation, ExitCode code)
{
    json_truth(json, "ok", code == EXIT_FINE);
    json_open(json, "diagnostics", '[');
    FOR_EACH (const Compilation, compilation, invocation->compilations) {
        FOR_EACH (const Diagnostic, diagnostic, compilation->project->diagnostics->list) {
            write_diagnostic(json, diagnostic);
        }
    }
    json_close(json, ']');
}

ExitCode finish_with_verdict(const Invocation *invocation, ExitCode code)
{
    if (!invocation->json) {
        return code;
    }
    Json json = {0};
    json_open(&json, NULL, '{');
    write_verdict(&json, invocation, code);
    json_close(&json, '}');
    return code;
}

bool find_in_blob(const mien_blob *blob, mien_kind kind, const char *id, mien_info *info)
{
    static const char *const nouns[] = {[MIEN_KIND_TRAIT] = "trait",
                                        [MIEN_KIND_CHARACTER] = "character",
                                        [MIEN_KIND_CHOICE] = "choice",
                                        [MIEN_KIND_POPULATION] = "population"};
    *info = (mien_info){.size = sizeof *info};
    if (mien_blob_describe(blob, kind, mien_id_of(id), info) == MIEN_OK) {
        return true;
    }
    g_autoptr(GArray) all = catalog_list(blob, kind);
    Suggestion suggestion = {.wanted = id};
    for (guint i = 0; i < all->len; i++) {
        suggestion_offer(&suggestion, catalog_at(all, i)->text);
    }
    g_autofree char *advice =
        suggestion_text(&suggestion, all->len ? "check the id" : "the file has none");
    complain("there is no %s '%s'; %s", nouns[kind], id, advice);
    return false;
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

ExitCode save(const Invocation *invocation, const Output *outputs, size_t count)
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

ExitCode deliver(const Invocation *invocation, const char *path, const char *text)
{
    if (path) {
        ExitCode code = save(invocation, &(Output){path, text, strlen(text)}, 1);
        return finish_with_verdict(invocation, code);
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

int text_width(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    int width = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        width += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
    }
    return width;
}

void print_padded(const char *text, int width)
{
    for (const char *at = text; *at; at++) {
        putchar(g_ascii_iscntrl(*at) ? ' ' : *at);
    }
    printf("%*s", MAX(width - text_width(text), 0), "");
}
