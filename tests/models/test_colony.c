/* The colony's three weeks meet their expectations on default options, and lose nothing. */
#include "tests/support/program.h"

#define COLONY SOURCE_ROOT "/models/examples/colony/"

#if defined(SANITIZED) || !defined(__OPTIMIZE__)
enum { SEEDS = 1 };
#else
enum { SEEDS = 3 };
#endif

TEST(three_weeks_go_as_expected_with_no_incident)
{
    Run run = shell("mien test " COLONY "colony.xml --seeds %d", SEEDS);
    ck_assert_msg(run.status == 0, "%.1500s%s", run.out, run.err);
    ck_assert_str_eq(run.err, "");
    assert_contains(run.out, "1 passed, 0 failed");
    assert_lacks(run.out, "hint: ");
    assert_lacks(run.out, "never fired: ");
}

TEST(no_option_of_the_world_is_changed)
{
    assert_contains(read_file(COLONY "scenarios.xml", NULL),
                    "<scenario id=\"three_weeks\" length=\"42min\">");
}

/* With one effect gone, a loaf is made out of nothing on the first morning. */
TEST(the_ledger_notices_goods_that_are_not_conserved)
{
    shell_ok("cp " COLONY "*.xml . && sed -i '/add=\"-1\" to=\"barn.stock.grain\"/d' work.xml");
    assert_contains(shell_ok("mien run " COLONY "colony.xml --until 60"),
                    "ok    Goods are conserved");
    assert_contains(shell_ok("mien run colony.xml --until 60"), "FAIL  Goods are conserved");
}
