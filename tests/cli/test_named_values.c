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
