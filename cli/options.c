/* Parses a command's options with GLib, and reads the numbers, times and ids in them. */
#include "cli/options.h"

#include "cli/print.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"
#include "config.h"
#include "playtest/sim/catalog.h"
#include "playtest/sim/text.h"

#include <float.h>
#include <math.h>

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

static bool takes_value(const GOptionEntry *const *lists, size_t count, const char *argument)
{
    for (size_t i = 0; i < count && argument[0] == '-' && argument[1]; i++) {
        for (const GOptionEntry *entry = lists[i]; entry && entry->long_name; entry++) {
            if (argument[1] == '-' ? strcmp(argument + 2, entry->long_name) == 0
                                   : argument[1] == entry->short_name) {
                return entry->arg != G_OPTION_ARG_NONE;
            }
        }
    }
    return false;
}

/* GLib does not take a value that is joined to its letter, so -j1 is made into -j 1. */
static char **split_short_options(char **arguments, const GOptionEntry *const *lists, size_t count)
{
    g_autoptr(GStrvBuilder) split = g_strv_builder_new();
    bool is_value = false;
    bool are_operands = false;
    for (char **at = arguments; *at; at++) {
        const char *argument = *at;
        are_operands |= !is_value && strcmp(argument, "--") == 0;
        is_value = !is_value && !are_operands && takes_value(lists, count, argument);
        if (is_value && argument[1] != '-' && argument[2]) {
            g_strv_builder_add(split, (const char[]){'-', argument[1], '\0'});
            argument += 2;
            is_value = false;
        }
        g_strv_builder_add(split, argument);
    }
    g_strfreev(arguments);
    return g_strv_builder_end(split);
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
    if (invocation->visitor.visit) {
        for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
            invocation->visitor.visit(lists[i], invocation->visitor.data);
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

    invocation->arguments = split_short_options(invocation->arguments, lists, G_N_ELEMENTS(lists));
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

bool read_number(const char *option, const char *text, NumberFlags flags, double *value)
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

bool read_integer(const char *option, const char *text, uint64_t least, uint64_t most,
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

/* A character's id may hold ':' and '=' but a trait's cannot, so it splits from the right. */
bool split_assignment(char *text, Assignment *assignment)
{
    char *equals = strrchr(text, '=');
    if (!equals) {
        return false;
    }
    *equals = '\0';
    char *colon = strrchr(text, ':');
    if (colon) {
        *colon = '\0';
    }
    *assignment = (Assignment){colon ? text : NULL, trim(colon ? colon + 1 : text), equals + 1};
    return true;
}

bool read_trait_value(const mien_blob *blob, const mien_info *trait, const char *text,
                      double *value)
{
    if (!catalog_value_name(blob, trait->id, 0)) {
        return read_number("--set", text, NUMBER_PLAIN, value);
    }
    Suggestion suggestion = {.wanted = text};
    g_autoptr(GString) all = g_string_new("use one of:");
    for (int number = 0; (float)number <= trait->max; number++) {
        const char *name = catalog_value_name(blob, trait->id, number);
        *value = number;
        if (!name) {
            break;
        }
        if (same_id(name, text) || strcmp(number_text(number).text, text) == 0) {
            return true;
        }
        suggestion_offer(&suggestion, name);
        g_string_append_printf(all, " %s", name);
    }
    g_autofree char *advice = suggestion_text(&suggestion, all->str);
    complain("--set: %s has no value '%s'; %s", trait->text, text, advice);
    return false;
}

bool check_writable(const mien_info *trait)
{
    if (trait->flags & MIEN_IS_FORMULA) {
        complain("%s is a formula, so it is read-only; set the traits that it reads", trait->text);
    }
    return !(trait->flags & MIEN_IS_FORMULA);
}
