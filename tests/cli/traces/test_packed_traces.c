/* Tests the commands on a trace that is large enough to be packed. */
#include "tests/cli/trace_helpers.h"
#include "tests/support/content.h"

enum { ACTIONS = 500, TRAITS = 8 };

/* About 90 decisions, each among 500 actions with two considerations. */
static void write_game(void)
{
    GString *text = scratch_string("<model id='m'>");
    GRand *random = scratch_random(1);
    for (int i = 0; i < TRAITS; i++) {
        g_string_append_printf(text, "<trait id='t%d' min='0' rest='0.5' half-life='%d'/>", i,
                               5 + i);
    }
    g_string_append(text, "</model><population id='p'><uniform trait='m.*'/></population>");
    for (int i = 0; i < ACTIONS; i++) {
        g_string_append_printf(text, "\n<action id='a%d' weight='0.%d' duration='1'>", i,
                               g_rand_int_range(random, 100, 1000));
        for (int n = 0; n < 2; n++) {
            g_string_append_printf(text, "<consider input='m.t%d' curve='logistic' low='0.%d'/>",
                                   g_rand_int_range(random, 0, TRAITS), i + 100);
        }
        g_string_append(text, "</action>");
    }
    g_string_append(text, "<scenario id='s' length='9'><crowd id='c' population='p' count='10'/>"
                          "</scenario>");
    write_file("game.xml", wrapped(text->str));
}

static size_t size_of(const char *path)
{
    size_t size = 0;
    read_file(path, &size);
    return size;
}

TEST(many_actions_make_a_small_trace_that_gives_the_same_answers)
{
    write_game();
    shell_ok("mien run game.xml --trace t.db && mien run game.xml --trace plain.db --plain");
    ck_assert_uint_lt(size_of("t.db"), size_of("plain.db") / 10);
    tamper("plain.db", "SELECT * FROM reason, sample LIMIT 1");
    const char *const commands[] = {"why %s --character c3 --at 4",
                                    "why %s --character c3 --not a7", "report %s", "profile %s"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GString) command = g_string_new(commands[i]);
        g_string_replace(command, "%s", "$trace", 1);
        ck_assert_str_eq(
            shell_ok("trace=t.db; mien %s --json", command->str),
            shell_ok("trace=plain.db; mien %s --json | sed s/plain.db/t.db/g", command->str));
    }

    tamper("t.db", "UPDATE packed_scores SET reasons = substr(reasons, 1, length(reasons) - 9);"
                   "UPDATE packed_samples SET samples = 1");
    const char *const damaged[] = {"why t.db --character c3", "report t.db --json"};
    for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++) {
        Run run = shell("mien %s", damaged[i]);
        ck_assert_int_eq(run.status, 1);
        assert_contains(run.err, "is damaged (some of its rows cannot be unpacked)");
    }
}
