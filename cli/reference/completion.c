/* Writes the completion scripts for bash, zsh and fish. Operands and values complete as file
 * names. */
#include "cli/reference/reference.h"

static void print_bash_options(const CommandDoc *doc)
{
    printf("    %s) words='", doc->command->name);
    FOR_EACH (const OptionDoc, option, doc->options) {
        printf(" --%s", option->name);
    }
    puts("' ;;");
}

void print_bash_completion(const GPtrArray *docs)
{
    printf("_mien() {\n"
           "    local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} place=1 words=\n"
           "    if [[ $command == --json || $command == help ]] && ((COMP_CWORD > 1)); then\n"
           "        command=${COMP_WORDS[2]} place=2\n"
           "    fi\n"
           "    case $command in\n");
    FOR_EACH (const CommandDoc, doc, docs) {
        print_bash_options(doc);
    }
    printf("    esac\n"
           "    if ((COMP_CWORD == place)); then\n"
           "        words='--help --version --json --generate");
    FOR_EACH (const CommandDoc, doc, docs) {
        printf(" %s", doc->command->name);
    }
    puts("'\n"
         "    elif [[ $command == --generate ]]; then\n"
         "        words='man bash zsh fish'\n"
         "    elif [[ $word != -* ]]; then\n"
         "        words=\n"
         "    fi\n"
         "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
         "}\n"
         "complete -o default -F _mien mien");
}

/* Puts a backslash before each character that is `special` to the completion system. */
static void append_escaped(GString *out, const char *text, const char *special)
{
    for (; *text; text++) {
        g_string_append_printf(out, "%s%c", strchr(special, *text) ? "\\" : "", *text);
    }
}

static void print_quoted(const char *text)
{
    g_autofree char *quoted = g_shell_quote(text);
    fputs(quoted, stdout);
}

/* The star lets an option be given more than once, which many allow. */
static void print_zsh_option(const OptionDoc *option)
{
    g_autoptr(GString) rest = g_string_new("[");
    append_escaped(rest, option->help, "\\[]:");
    g_string_append_c(rest, ']');
    if (option->placeholder) {
        g_string_append_c(rest, ':');
        append_escaped(rest, option->placeholder, "\\:");
        g_string_append(rest, ":_files");
    }
    printf(" \\\n        '*'");
    if (option->letter) {
        printf("{-%c,--%s}", option->letter, option->name);
    } else {
        printf("--%s", option->name);
    }
    print_quoted(rest->str);
}

void print_zsh_completion(const GPtrArray *docs)
{
    puts("#compdef mien\n"
         "if ((CURRENT == 2)); then\n"
         "    local -a known=(");
    FOR_EACH (const CommandDoc, doc, docs) {
        printf("        %s:", doc->command->name);
        print_quoted(doc->command->summary);
        putchar('\n');
    }
    puts("    )\n"
         "    _describe command known\n"
         "    return\n"
         "fi\n"
         "shift words\n"
         "((CURRENT--))\n"
         "case $words[1] in");
    FOR_EACH (const CommandDoc, doc, docs) {
        printf("%s)\n    _arguments '*:file:_files'", doc->command->name);
        FOR_EACH (const OptionDoc, option, doc->options) {
            print_zsh_option(option);
        }
        puts("\n    ;;");
    }
    puts("esac");
}

static void print_fish_option(const Command *command, const OptionDoc *option)
{
    printf("complete -c mien -n '__fish_seen_subcommand_from %s' -l %s", command->name,
           option->name);
    if (option->letter) {
        printf(" -s %c", option->letter);
    }
    printf("%s -d ", option->placeholder ? " -r" : "");
    print_quoted(option->help);
    putchar('\n');
}

void print_fish_completion(const GPtrArray *docs)
{
    FOR_EACH (const CommandDoc, doc, docs) {
        printf("complete -c mien -n __fish_use_subcommand -f -a %s -d ", doc->command->name);
        print_quoted(doc->command->summary);
        putchar('\n');
        FOR_EACH (const OptionDoc, option, doc->options) {
            print_fish_option(doc->command, option);
        }
    }
}
