/* Tests that a trace stored with a release can be read in full by every later one. */
#include "tests/support/program.h"
#include "tests/support/saving.h"

/* The tests read a copy, so that nothing can change the fixture itself. */
static void copy_trace(void)
{
    shell_ok("cp '%s' t.db", FIXTURES "/1/quay.db");
}

TEST(a_trace_of_version_1_says_why)
{
    copy_trace();
    const char *glare = shell_ok("mien why t.db --character ada --action glare");
    assert_contains(glare, "[quay.xml:4]");
    assert_contains(glare, "me.anger of ada went from 0.091 to 0.691, by the rule resent");
    assert_contains(glare, "on the event theft by bo to ada at 0:06.0");
    assert_contains(glare, "eat: needs me.fish at least 1: no");
    assert_contains(shell_ok("mien why t.db --character ada --action mend"), "step: trawl, cost 1");
}

TEST(a_trace_of_version_1_makes_a_report)
{
    copy_trace();
    JsonObject *figures = parse_json(shell_ok("mien report t.db --json"));
    ck_assert_str_eq(json_object_get_string_member(figures, "scenario"), "quay");
    ck_assert_int_eq(json_object_get_int_member(figures, "acts"), 5);
    const char *page = shell_ok("mien report t.db -o t.html && cat t.html");
    assert_contains(page, "Ada glares");
    assert_contains(page, "bond.liking");
}

TEST(a_scenario_of_version_1_still_plays)
{
    assert_contains(shell_ok("mien run '%s'", FIXTURES "/1/quay.xml"), "1 of 1 held.");
}
