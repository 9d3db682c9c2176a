/* The table of commands, and the dispatch to them. */
#include "cli/commands/commands.h"
#include "cli/reference/reference.h"
#include "compiler/source/library.h"
#include "compiler/source/suggest.h"
#include "config.h"
#include "runtime/src/format/records.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>

static const Command commands[] = {
    {"check", "FILE...", "Report every problem in sources or blobs.", "mien check game.xml", 1,
     INT_MAX, run_check},
    {"compile", "FILE -o OUT", "Write the blob that a game loads.",
     "mien compile game.xml -o game.mien --header game.h --depfile game.d", 1, 1, run_compile},
    {"show", "FILE", "Print characters' traits and choices.",
     "mien show game.xml --character tom --set feel.anger=0.8 --after 20", 1, 1, run_show},
    {"run", "FILE", "Play a scenario and tell its story.",
     "mien run game.xml --scenario work --seed 7 --trace work.db", 1, 1, run_run},
    {"test", "FILE...", "Play every scenario over many seeds, and check its expectations.",
     "mien test game.xml --seeds 50 --junit results.xml", 1, INT_MAX, run_test},
    {"replay", "RECORDING [FILE]", "Play what a game recorded, perhaps with other content.",
     "mien replay game.mrec game.xml --trace game.db", 1, 2, run_replay},
    {"why", "TRACE --character ID", "Explain what a character did, or did not do.",
     "mien why work.db --character jack --at 1:30 --not flatter", 1, 1, run_why},
    {"report", "TRACE -o OUT", "Turn a trace into one HTML page to share.",
     "mien report work.db -o work.html --aspect emotion --character jack", 1, 1, run_report},
    {"profile", "TRACE...", "Tabulate each personality's play style, and find a player's nearest.",
     "mien profile traces --character hero --match player.db", 1, INT_MAX, run_profile},
    {"diff", "OLD NEW", "Play two versions over the same seeds, and say what changed.",
     "mien diff game.xml mod.xml --markdown", 2, 2, run_diff},
    {"tune", "FILE --vary NAME=LEAST..MOST", "Search for numbers that meet the expectations.",
     "mien tune game.xml --vary fish.weight=0..1 -o tuned.xml", 1, 1, run_tune},
    {"train", "FILE --policy ID", "Learn a policy's weights from its rewards.",
     "mien train game.xml --policy guard -o guard.xml --report guard.html", 1, 1, run_train},
    {"new", "FOLDER", "Start a project.", "mien new village", 1, 1, run_new},
    {"correlate", "FILE", "Print the correlations between traits.",
     "mien correlate game.xml --population general --trait mbti --with ffm", 1, 1, run_correlate},
    {"fit", "FILE TABLE", "Find link weights from target correlations or from scores.",
     "mien fit game.xml targets.csv --population general -o fitted.xml", 2, 2, run_fit},
    {"export", "FILE",
     "Write the cast as CSV, text as PO, traits as DOT, or emotions as EmotionML.",
     "mien export game.xml --format emotionml --character tom -o tom.xml", 1, 1, run_export},
    {"import", "FILE", "Turn EmotionML vocabularies into models.",
     "mien import words.emotionml --vocabulary big6 -o big6.xml", 1, 1, run_import},
    {"schema", "", "Print the XML Schema of the source format.", "mien schema -o mien.xsd", 0, 0,
     run_schema},
};

static void print_help(FILE *stream)
{
    fputs("Usage: mien COMMAND [OPTION...]\n\n"
          "Mien gives game characters a personality and emotions.\n\nCommands:\n",
          stream);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        fprintf(stream, "  %-10s %s\n", commands[i].name, commands[i].summary);
    }
    fputs("\nOptions:\n"
          "  --help     Show this help; after a command, that command's\n"
          "  --version  Show the version\n"
          "  --json     Print the result as JSON\n"
          "  --generate man|bash|zsh|fish\n"
          "             Print the manual page, or a shell's completion\n\n"
          "Exit status: 0 fine; 1 bad content, a failed expectation or a difference; 2 bad\n"
          "usage, or a file named on the command line cannot be read or written.\n",
          stream);
}

static void print_version(bool as_json)
{
    if (!as_json) {
        puts("mien " PROJECT_VERSION);
        return;
    }
    Json json = {0};
    json_open(&json, NULL, '{');
    json_text(&json, "version", PROJECT_VERSION);
    json_number(&json, "format", MIEN_FORMAT_VERSION);
    json_close(&json, '}');
}

static const Command *find_command(const char *name)
{
    Suggestion suggestion = {.wanted = name};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(commands[i].name, name) == 0) {
            return &commands[i];
        }
        suggestion_offer(&suggestion, commands[i].name);
    }
    g_autofree char *advice = suggestion_text(&suggestion, "see 'mien --help'");
    complain("there is no command '%s'; %s", name, advice);
    return NULL;
}

static ExitCode run_command(const char *program, char **arguments, bool json)
{
    const Command *command = find_command(arguments[0]);
    if (!command) {
        return EXIT_USAGE;
    }
    Invocation invocation = {command, g_strdupv(arguments), library_find(program), .json = json,
                             .compilations =
                                 g_ptr_array_new_with_free_func((GDestroyNotify)compilation_free)};
    ExitCode code = command->run(&invocation);
    g_ptr_array_unref(invocation.compilations);
    g_free(invocation.library);
    g_strfreev(invocation.without);
    g_free(invocation.translation);
    g_strfreev(invocation.arguments);
    return code;
}

static ExitCode dispatch(char **argv)
{
    bool json = g_strv_contains((const char *const *)argv, "--json");
    char **arguments = argv + 1 + (g_strcmp0(argv[1], "--json") == 0);
    const char *first = arguments[0];
    if (!first) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    if (strcmp(first, "help") == 0 && arguments[1]) {
        char help[] = "--help";
        return run_command(argv[0], (char *[]){arguments[1], help, NULL}, false);
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_help(stdout);
        return EXIT_FINE;
    }
    if (strcmp(first, "--version") == 0) {
        print_version(json);
        return EXIT_FINE;
    }
    if (strcmp(first, "--generate") == 0) {
        return print_reference(arguments[1], commands, G_N_ELEMENTS(commands));
    }
    return run_command(argv[0], arguments, arguments > argv + 1);
}

int main(int argc, char **argv)
{
    /* A limit on the size of files then fails a write as a full disk does, and can be undone. */
    (void)signal(SIGXFSZ, SIG_IGN);
    ExitCode code = argc > 0 ? dispatch(argv) : EXIT_USAGE;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        code = complain("cannot write the output: %s", g_strerror(errno));
    }
    return (int)code;
}
