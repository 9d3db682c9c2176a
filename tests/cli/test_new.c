/* Tests mien new, and the starter project that it writes. */
#include "tests/support/content.h"
#include "tests/support/program.h"

TEST(a_new_project_has_no_problems_and_shows_every_answer)
{
    assert_contains(shell_ok("mien new 'games/my village'"), "games/my village/game.xml");
    shell_ok("mien check --strict 'games/my village/game.xml'");
    const char *out = shell_ok("mien show 'games/my village/game.xml' --json");
    assert_contains(out, "\"threat\":\"fight\"");
    assert_contains(out, "\"threat\":\"talk\"");
    assert_contains(out, "\"threat\":\"flee\"");
}

TEST(a_new_project_can_be_played_and_tested_at_once)
{
    assert_contains(shell_ok("mien new town"), "mien run 'town/game.xml'");
    assert_contains(shell_ok("mien run town/game.xml"), "Pip hides in the hay\n");
    assert_contains(shell_ok("mien test town/game.xml"), "held in 20 of 20 seeds");
    ck_assert_int_eq(shell("mien test town/game.xml --without take_fright").status, 1);
}

TEST(nothing_is_overwritten_and_nothing_is_left_behind)
{
    write_file("game.xml", "mine");
    Run run = shell("mien new .");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "game.xml' is there already");
    ck_assert_str_eq(read_file("game.xml", NULL), "mine");
    ck_assert_str_eq(shell_ok("ls"), "game.xml\n");
    assert_contains(shell("mien new game.xml").err, "cannot write 'game.xml'");
}

TEST(the_starter_is_data_beside_the_library)
{
    write_file("share/library/none.xml", "");
    write_file("share/examples/starter/game.xml", "ours");
    assert_contains(shell_ok("MIEN_LIBRARY=share/library mien new a --json"),
                    "\"files\":[\"a/game.xml\"]");
    ck_assert_str_eq(read_file("a/game.xml", NULL), "ours");
}

TEST(a_library_with_no_starter_falls_back_on_the_installed_one)
{
    shell_ok("mkdir -p own/library && MIEN_LIBRARY=own/library mien new a");
    ck_assert_str_eq(read_file("a/game.xml", NULL),
                     read_file(EXAMPLES_FOLDER "/starter/game.xml", NULL));
}

static const char *const tools[] = {"new", "correlate", "fit", "export", "import"};

TEST_EACH(each_tool_has_help_with_an_example, G_N_ELEMENTS(tools))
{
    assert_contains(shell_ok("mien %s --help", tools[_i]),
                    format("Example:\n  mien %s ", tools[_i]));
    ck_assert_int_eq(shell("mien %s", tools[_i]).status, 2);
}
