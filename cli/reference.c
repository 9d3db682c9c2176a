#include "cli/reference.h"

static void option_note_free(void *pointer)
{
    OptionNote *note = pointer;
    g_free(note->name);
    g_free(note->placeholder);
    g_free(note->help);
    g_free(note);
}

static void command_note_free(void *pointer)
{
    CommandNote *note = pointer;
    g_ptr_array_unref(note->options);
    g_free(note);
}

/* The entries are on the command's stack, so they are copied. */
static void note_options(const GOptionEntry *entries, void *options)
{
    for (const GOptionEntry *entry = entries; entry && entry->long_name; entry++) {
        if (!(entry->flags & G_OPTION_FLAG_HIDDEN)) {
            OptionNote note = {g_strdup(entry->long_name), entry->short_name,
                               g_strdup(entry->arg_description), g_strdup(entry->description)};
            g_ptr_array_add(options, g_memdup2(&note, sizeof note));
        }
    }
}

static CommandNote *note_command(const Command *command)
{
    CommandNote note = {command, g_ptr_array_new_with_free_func(option_note_free)};
    Invocation invocation = {command, .survey = {note_options, note.options}};
    command->run(&invocation);
    return g_memdup2(&note, sizeof note);
}

ExitCode print_reference(const char *format, const Command *commands, size_t count)
{
    static const struct {
        const char *name;
        void (*print)(const GPtrArray *notes);
    } formats[] = {{"man", print_manual_page},
                   {"bash", print_bash_completion},
                   {"zsh", print_zsh_completion},
                   {"fish", print_fish_completion}};

    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(command_note_free);
    for (size_t i = 0; i < count; i++) {
        g_ptr_array_add(notes, note_command(&commands[i]));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_strcmp0(format, formats[i].name) == 0) {
            formats[i].print(notes);
            return EXIT_FINE;
        }
    }
    return complain("--generate takes man, bash, zsh or fish");
}
