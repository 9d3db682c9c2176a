/* The commands read and print a leaf's values by their names. */
#include "tests/support/content.h"
#include "tests/support/program.h"

static void write_game(const char *expected)
{
    write_file("game.xml",
               wrapped(format(
                   "<model id='post'><trait id='rank' values='recruit private sergeant'/></model>"
                   "<character id='ivy'><set trait='post.rank' value='private'/></character>"
                   "<character id='tam'/>"
                   "<action id='earn_stripes' weight='0.5'><require that='post.rank is private'/>"
                   "<effect assign='sergeant' to='post.rank'/></action>"
                   "<action id='drill'><require that='post.rank is sergeant'/></action>"
                   "<scenario id='camp' length='3'><spawn who='ivy'/><spawn who='tam'/>"
                   "<expect that='tam.post.rank is %s'/></scenario>",
                   expected)));
}

TEST(why_gives_the_value_and_its_changes_by_name)
{
    write_game("recruit");
    shell_ok("mien run game.xml --trace t.db");
    const char *said = shell_ok("mien why t.db --character ivy --action drill");
    assert_contains(said, "post.rank was sergeant");
    assert_contains(said, "went from private to sergeant");
    assert_contains(shell_ok("mien why t.db --character tam --not drill"), "post.rank was recruit");
}

TEST(a_failed_expectation_gives_both_names)
{
    write_game("private");
    assert_contains(shell("mien test game.xml --seeds 1").out, "read recruit against private");
}

TEST(show_prints_names_and_set_takes_them_from_a_source_or_a_blob)
{
    write_game("sergeant");
    shell_ok("mien compile game.xml -o game.mien");
    assert_contains(shell_ok("mien show game.mien --character ivy"), "post.rank    private\n");
    JsonObject *tam = shown_character(
        shell_ok("mien show game.xml --character tam --set post.rank=Sergeant --json"), 0);
    ck_assert_double_eq(shown_trait(tam, "post.rank"), 2);
    ck_assert_str_eq(
        json_object_get_string_member(json_object_get_object_member(tam, "values"), "post.rank"),
        "sergeant");
    shell_ok("mien test game.xml --seeds 1 --set tam:post.rank=private");
    Run run = shell("mien show game.xml --set post.rank=sargeant");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "did you mean 'sergeant'?");
}

TEST(an_exported_cast_has_names)
{
    write_game("recruit");
    ck_assert_str_eq(shell_ok("mien export game.xml --format csv"),
                     "id,name,post.rank\nivy,,private\ntam,,recruit\n");
}

TEST(generated_code_has_the_number_of_each_value)
{
    write_game("recruit");
    shell_ok("mien compile game.xml -o game.mien --header game.h --csharp Game.cs");
    assert_contains(read_file("game.h", NULL), "\n#define GAME_VALUE_POST_RANK_SERGEANT 2\n");
    assert_contains(read_file("Game.cs", NULL), " public const int ValuePostRankRecruit = 0;\n");
}
