/* Collects every command's options, and prints them in the format that --generate asks for. */
#include "cli/reference/reference.h"

static void option_doc_free(void *pointer)
{
    OptionDoc *doc = pointer;
    g_free(doc->name);
    g_free(doc->placeholder);
    g_free(doc->help);
    g_free(doc);
}

static void command_doc_free(void *pointer)
{
    CommandDoc *doc = pointer;
    g_ptr_array_unref(doc->options);
    g_free(doc);
}

/* The entries are on the command's stack, so they are copied. */
static void collect_options(const GOptionEntry *entries, void *options)
{
    for (const GOptionEntry *entry = entries; entry && entry->long_name; entry++) {
        if (!(entry->flags & G_OPTION_FLAG_HIDDEN)) {
            OptionDoc doc = {g_strdup(entry->long_name), entry->short_name,
                             g_strdup(entry->arg_description), g_strdup(entry->description)};
            g_ptr_array_add(options, g_memdup2(&doc, sizeof doc));
        }
    }
}

static CommandDoc *describe_command(const Command *command)
{
    CommandDoc doc = {command, g_ptr_array_new_with_free_func(option_doc_free)};
    Invocation invocation = {command, .visitor = {collect_options, doc.options}};
    command->run(&invocation);
    return g_memdup2(&doc, sizeof doc);
}

ExitCode print_reference(const char *format, const Command *commands, size_t count)
{
    static const struct {
        const char *name;
        void (*print)(const GPtrArray *docs);
    } formats[] = {{"man", print_manual_page},
                   {"bash", print_bash_completion},
                   {"zsh", print_zsh_completion},
                   {"fish", print_fish_completion}};

    g_autoptr(GPtrArray) docs = g_ptr_array_new_with_free_func(command_doc_free);
    for (size_t i = 0; i < count; i++) {
        g_ptr_array_add(docs, describe_command(&commands[i]));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_strcmp0(format, formats[i].name) == 0) {
            formats[i].print(docs);
            return EXIT_FINE;
        }
    }
    return complain("--generate takes man, bash, zsh or fish");
}
