/* The manual page and the completions, read by man and by each shell, against what --help says. */
#include "tests/support/program.h"

static char **words_from(const char *command)
{
    char **words = g_strsplit(g_strstrip(format("%s", shell_ok("%s", command))), "\n", -1);
    ck_assert_ptr_nonnull(words[0]);
    return scratch_keep(words, (GDestroyNotify)g_strfreev);
}

static char **command_names(void)
{
    return words_from("mien --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z-]*\\) .*/\\1/p'");
}

static char **options_of(const char *command)
{
    return words_from(
        format("mien %s --help | sed -n 's/^  \\(-., \\)\\?\\(--[a-z-]*\\).*/\\2/p'", command));
}

TEST(the_manual_page_has_every_command_and_option)
{
    Run page = shell("mien --generate man | LC_ALL=C MANWIDTH=200 man --warnings=w -l -");
    ck_assert_str_eq(page.err, "");
    for (char **command = command_names(); *command; command++) {
        const char *start = strstr(page.out, format("\n   mien %s", *command));
        ck_assert_msg(start != NULL, "no section for %s", *command);
        const char *section = format("%.*s", (int)(strstr(start, "Example:") - start), start);
        for (char **option = options_of(*command); *option; option++) {
            bool is_common = strcmp(*option, "--help") == 0 || strcmp(*option, "--json") == 0;
            assert_contains(is_common ? page.out : section, *option);
        }
    }
}

/* Each prints what it would offer at the end of the line in $1. Zsh completes only at a terminal,
 * so its two helpers are replaced by ones that print what they are given. */
static const char *const shells[][2] = {
    {"bash", "source ./completion; read -ra COMP_WORDS <<<\"$1\"\n"
             "[[ $1 == *' ' ]] && COMP_WORDS+=('')\n"
             "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _mien; printf '%s\\n' \"${COMPREPLY[@]}\""},
    {"zsh", "_describe() { print -rl -- ${(P)2} }; _arguments() { print -rl -- $@ }\n"
            "words=(\"${(@s: :)1}\"); CURRENT=$#words; source ./completion"},
    {"fish", "source ./completion; complete -C $argv[1]"},
};

static const char *offered(const char *shell_name, const char *line)
{
    return shell_ok("HOME=$PWD %s ask '%s'", shell_name, line);
}

TEST_EACH(a_shell_completes_every_command_and_its_own_options, G_N_ELEMENTS(shells))
{
    const char *name = shells[_i][0];
    write_file("ask", shells[_i][1]);
    shell_ok("mien --generate %s > completion", name);
    const char *commands = offered(name, "mien ");
    for (char **command = command_names(); *command; command++) {
        assert_contains(commands, *command);
        const char *options = offered(name, format("mien %s --", *command));
        for (char **option = options_of(*command); *option; option++) {
            assert_contains(options, *option);
        }
        ck_assert((strstr(options, "--depfile") != NULL) == (strcmp(*command, "compile") == 0));
    }
}

TEST(an_unknown_format_is_bad_usage)
{
    ck_assert_int_eq(shell("mien --generate").status, 2);
    assert_contains(shell("mien --generate csh").err, "man, bash, zsh or fish");
}
