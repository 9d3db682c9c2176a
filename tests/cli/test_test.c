/* Tests mien test: shares of seeds, failures, what never fired, and the JUnit report. */
#include "tests/support/playing.h"
#include "tests/support/program.h"

/* Whether this holds depends on the seed. */
#define LUCKY "that='guest.feel.chatty above 0.5'"

static void write_gamble(const char *attributes, const char *expectations)
{
    blob_of(try_tavern(format("<scenario id='gamble' length='0' %s>"
                              "<spawn id='guest' population='regulars'/>%s</scenario>",
                              attributes, expectations)));
}

static gint64 seeds_held(void)
{
    JsonObject *result = parse_json(shell("mien test game.xml --scenario gamble --json").out);
    JsonArray *scenarios = json_object_get_array_member(result, "scenarios");
    return json_object_get_int_member(json_array_get_object_element(scenarios, 0), "held");
}

static int gamble_status(void)
{
    return shell("mien test game.xml --scenario gamble").status;
}

TEST(every_playable_scenario_is_played)
{
    const char *out = shell_ok("mien test " TAVERN " --seeds 3");
    assert_contains(out, "ok    quarrel: 2 expectations, held in 3 of 3 seeds\n");
    assert_contains(out, "2 passed, 0 failed\n");
    assert_lacks(out, "never fired");
}

TEST(a_failure_gives_its_figure_and_a_command_that_replays_it)
{
    write_gamble("", "<expect " LUCKY "/>");
    shell_ok("mv game.xml \"it's.xml\"");
    Run run = shell("mien test \"it's.xml\" --scenario gamble --set guest:feel.fear=0.5");
    ck_assert_int_eq(run.status, 1);
    const char *figure = strstr(run.out, "' read ");
    const char *replay = strstr(run.out, "mien run");
    ck_assert(figure && replay);
    assert_contains(replay, "--set guest:feel.fear=0.5");
    assert_contains(shell_ok("%.*s", (int)strcspn(replay, "\n"), replay),
                    format("%.*s", (int)strcspn(figure, "\n"), figure));
}

TEST(a_share_is_met_exactly)
{
    write_gamble("", "<expect " LUCKY "/>");
    int held = (int)seeds_held();
    ck_assert(held > 0 && held < 20);
    for (int more = 0; more <= 1; more++) {
        const char *share = format("share='%d%%'", 5 * held + more);
        write_gamble(share, "<expect " LUCKY "/>");
        ck_assert_int_eq(gamble_status(), more);
        write_gamble("", format("<expect " LUCKY " %s/>", share));
        ck_assert_int_eq(gamble_status(), more);
    }
}

TEST(a_scenario_s_expectations_must_hold_together)
{
    const char *unlucky = "that='guest.feel.chatty at most 0.5'";
    write_gamble("share='10%'", format("<expect " LUCKY "/><expect %s/>", unlucky));
    ck_assert_int_eq(seeds_held(), 0);
    ck_assert_int_eq(gamble_status(), 1);
    write_gamble("share='10%'", format("<expect " LUCKY "/><expect %s share='10%%'/>", unlucky));
    ck_assert_int_eq(gamble_status(), 0);
}

TEST(threads_make_no_difference)
{
    write_gamble("", "<expect " LUCKY "/>");
    const char *alone = shell("mien test game.xml --seeds 6 --jobs 1").out;
    assert_contains(alone, "2 passed, 1 failed");
    ck_assert_str_eq(shell("mien test game.xml --seeds 6 --jobs 5").out, alone);
}

TEST(what_never_fired_is_listed_with_the_library_apart)
{
    write_file("shelf/moods.xml", wrapped("<event id='gong'/><rule id='jump' on='gong'>"
                                          "<emit event='gong'/></rule>"));
    try_tavern("<include href='library:moods'/>");
    const char *out = shell_ok("MIEN_LIBRARY=shelf mien test game.xml --scenario quarrel");
    assert_contains(out, "never fired: action chat, at tavern.xml:");
    assert_contains(out, "never fired: rule flinch");
    assert_contains(out, "never fired: goal quench");
    assert_contains(out, "never fired in the library: jump\n");
    assert_lacks(out, "shout");
    assert_lacks(out, "take_offence");
}

TEST(junit_is_well_formed_whatever_the_names)
{
    write_gamble("", "<expect name='&lt;b&gt; &amp; \"c\"' " LUCKY "/>");
    ck_assert_int_eq(shell("mien test game.xml --seeds 8 --junit out.xml").status, 1);
    assert_contains(shell_ok("xmllint --xpath 'string(//testcase[failure]/@name)' out.xml"),
                    "<b> & \"c\"");
    assert_contains(shell_ok("xmllint --xpath 'string(//failure)' out.xml"), "mien run game.xml");
    assert_contains(shell("mien test game.xml --seeds 1 --junit tavern.xml").err,
                    "one of the inputs");
}

TEST(a_bad_file_fails_the_run_and_the_others_are_still_played)
{
    write_file("bad.xml", wrapped("<scenario/>"));
    Run run = shell("mien test bad.xml " TAVERN " --seeds 1");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.out, "2 passed");
}

TEST(having_nothing_to_play_is_not_a_pass)
{
    write_file("empty.xml", wrapped(""));
    ck_assert_int_eq(shell("mien test empty.xml").status, 2);
    ck_assert_int_eq(shell("mien test " TAVERN " --scenario nothing").status, 2);
    ck_assert_int_eq(shell("mien test " TAVERN " --seeds 0").status, 2);
}

static const char *ask_report(const char *xpath)
{
    return g_strchomp(format("%s", shell_ok("xmllint --xpath '%s' out.xml", xpath)));
}

TEST(no_two_junit_cases_share_a_class_and_a_name)
{
    const char *scene = "<scenario id='s' length='0'><expect name='A' that='true'/>"
                        "<expect name='A' that='false'/><expect name='A (2)' that='true'/>"
                        "<expect name='plays to its end' that='true'/></scenario>";
    write_file("a.xml", wrapped(format("%s<scenario id='alone' length='0'/>", scene)));
    write_file("b.xml", wrapped(scene));
    ck_assert_int_eq(shell("mien test a.xml b.xml b.xml --seeds 1 --junit out.xml").status, 1);
    ck_assert_str_eq(ask_report("count(//testcase)"), "16");
    ck_assert_str_eq(shell_ok("grep -o 'classname=.* file=' out.xml | sort | uniq -d"), "");
    ck_assert_str_eq(ask_report("count(//testcase[@classname=\"alone\"])"), "1");
}

static const char *const spoilers[][2] = {
    {"bad.xml", "unknown element <oops>"},
    {"bad.xml " TAVERN, "unknown element <oops>"},
    {"absent.xml", "cannot read"},
    {TAVERN " --scenario none", "no scenario 'none'"},
    {TAVERN " --set bob:no.such=1", "no trait"},
    {TAVERN " -j0", "--jobs takes"},
};

TEST_EACH(a_run_that_cannot_play_leaves_a_failing_report, G_N_ELEMENTS(spoilers))
{
    write_file("bad.xml", wrapped("<oops/>"));
    shell_ok("mien test " TAVERN " --seeds 1 --junit out.xml");
    ck_assert_int_ne(shell("mien test %s --seeds 1 --junit out.xml", spoilers[_i][0]).status, 0);
    ck_assert_str_eq(ask_report("sum(//testsuite/@errors)"), "1");
    assert_contains(ask_report("string(//error/@message)"), spoilers[_i][1]);
}

TEST(json_gives_the_totals_and_each_tally)
{
    write_file(
        "game.xml",
        wrapped("<event id='bell'/><event id='gong'/><scenario id='s' length='9'>"
                "<at time='2'><emit event='bell'/></at><at time='5'><emit event='bell'/></at>"
                "<tally id='bells' happens='bell'/><tally id='gongs' happens='gong'/>"
                "<expect id='late' that='true' from='6'/><expect that='true'/></scenario>"
                "<scenario id='t' length='0'><expect that='false'/></scenario>"));
    const char *out = shell("mien test game.xml --seeds 3 --json").out;
    assert_contains(out, "\"passed\":1,\"failed\":1,\"unplayed\":0,");
    assert_contains(out, "{\"id\":\"bells\",\"happened\":3,\"count\":{\"least\":2,\"mean\":2,"
                         "\"most\":2},\"first\":{\"least\":2,");
    assert_contains(out, "{\"id\":\"gongs\",\"happened\":0,\"count\":{\"least\":0,\"mean\":0,"
                         "\"most\":0},\"first\":null,\"last\":null,");
    assert_contains(strstr(out, "\"late\","), "\"seconds\":{\"least\":3,\"mean\":3,\"most\":3}");
}

TEST(a_tally_that_depends_on_the_seed_is_given_as_a_range)
{
    write_gamble("", "<expect id='lucky' " LUCKY "/>");
    const char *out = shell("mien test game.xml --scenario gamble --json").out;
    int held = (int)seeds_held();
    assert_contains(out, format("\"happened\":%d,\"count\":{\"least\":0,\"mean\":%g,\"most\":1}",
                                held, held / 20.0));
}
