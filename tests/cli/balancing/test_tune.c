/* Tests mien tune. */
#include "tests/cli/balancing/fishers.h"
#include "tests/cli/trace_helpers.h"

#define LAZY "/id=\"fish\"/s/weight=\"0.5\"/weight=\"0.02\"/"

/* Ann sits unless hopping scores more. */
static void write_steady(const char *more)
{
    write_file("game.xml",
               wrapped(format("<model id='m'><trait id='level' min='0' start='0.1'/></model>"
                              "<character id='ann'/><action id='sit' weight='0.6'/>"
                              "<action id='hop' weight='0.2'/><action id='hum' weight='0.1'/>"
                              "<scenario id='s' length='2' beat='1' step='1'><spawn who='ann'/>"
                              "<expect name='Hops' happens='hop'/>%s</scenario>",
                              more)));
}

static double tuned_value(const char *out, guint index)
{
    return json_object_get_double_member(item(parse_json(out), "numbers", index), "new");
}

TEST(it_goes_a_margin_past_the_edge_and_changes_nothing_else)
{
    write_steady("");
    const char *before = read_file("game.xml", NULL);
    const char *out =
        shell_ok("mien tune game.xml --vary hum.weight --vary hop.weight=0..1 -o t.xml --json");
    ck_assert(tuned_value(out, 0) == 0.1);
    assert_near(tuned_value(out, 1), 0.665, 0.021);
    assert_lacks(read_file("t.xml", NULL), "hum");
    ck_assert_str_eq(read_file("game.xml", NULL), before);
    assert_near(
        tuned_value(shell_ok("mien tune game.xml --vary hop.weight --margin 15%% --json"), 0),
        0.765, 0.021);
}

TEST(the_result_works_in_place_of_the_project_or_included_in_it)
{
    write_steady("");
    shell_ok(
        "mkdir out && mien tune game.xml --vary hop.weight -o out/t.xml && mien test out/t.xml");
    shell_ok("sed -i 's|</mien>|<include href=\"out/t.xml\"/>&|' game.xml && mien test game.xml");
    assert_contains(shell_ok("mien tune game.xml --vary hop.weight -o out/t.xml"), ", unchanged");
}

TEST(a_narrow_window_is_found_and_its_middle_is_taken)
{
    write_steady("<expect that='ann.m.level above 0.61 and ann.m.level below 0.65'/>");
    const char *out =
        shell_ok("mien tune game.xml --vary hop.weight --vary m.level.start --seeds 2 --json");
    assert_near(tuned_value(out, 1), 0.63, 0.011);
}

TEST(with_chance_it_holds_on_seeds_that_it_never_saw_whatever_the_threads)
{
    write_fishers("game.xml", LAZY);
    const char *out = shell_ok("mien tune game.xml --vary fish.weight=0..1 -o t.xml -j1");
    assert_contains(out, "and on 20 fresh ones");
    assert_contains(out, "day: Ada fishes: held in 0 of 3, now in ");
    shell_ok("mien test t.xml --seeds 100");
    ck_assert_str_eq(shell_ok("mien tune game.xml --vary fish.weight=0..1 -o t.xml -j5"), out);
}

/* The expectation holds in half of all seeds, and no tuning can change that. */
TEST(luck_on_the_tuning_seeds_is_found_out)
{
    write_file("game.xml", wrapped("<model id='m'><trait id='luck' start='random()'/></model>"
                                   "<character id='ann'/><action id='hum'/>"
                                   "<scenario id='s' length='1'><spawn who='ann'/>"
                                   "<expect that='ann.m.luck above 0.5' share='60%'/></scenario>"));
    for (int seeds = 1; seeds <= 6; seeds++) {
        Run run = shell("mien tune game.xml --vary hum.weight --seeds %d --json", seeds);
        JsonObject *row = item(parse_json(run.out), "expectations", 0);
        JsonObject *fresh = json_object_get_object_member(row, "fresh");
        ck_assert_int_eq(run.status == 0,
                         (double)json_object_get_int_member(fresh, "held") >= 0.6 * seeds - 1e-9);
    }
}

TEST(what_cannot_be_met_writes_nothing_unless_it_is_not_the_aim)
{
    write_steady(
        "<expect name='Flies' that='ann.m.level above 2'/><expect name='Quiet' never='hum'/>");
    Run run = shell("mien tune game.xml --vary hop.weight -o t.xml --seeds 2");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.out, "s: Flies: held in 0 of 2, now in 0 of 2 seeds");
    ck_assert(!g_file_test("t.xml", G_FILE_TEST_EXISTS));
    /* Lowering `sit` to nothing would do, but for what holds already. */
    run = shell("mien tune game.xml --vary hop.weight=0..0.05 --vary sit.weight --expect hops");
    ck_assert_int_eq(run.status, 1);
    shell_ok("mien tune game.xml --vary hop.weight --expect hops --seeds 2");
}

TEST(tuning_again_keeps_the_rest_of_the_file)
{
    write_steady("");
    shell_ok("mien tune game.xml --vary hop.weight -o t.xml && "
             "sed -i 's|</mien>|<!-- mine --><override action=\"sit\" weight=\"0.9\"/>&|' t.xml");
    shell_ok("mien tune t.xml --vary hop.weight -o t.xml && mien test t.xml");
    assert_contains(read_file("t.xml", NULL),
                    "<!-- mine --><override action=\"sit\" weight=\"0.9\"/>");
    assert_contains(
        shell("cp game.xml other.xml; mien tune other.xml --vary hop.weight -o t.xml").err,
        "a tuning of another project");
}

TEST(an_output_in_an_included_folder_joins_the_project)
{
    write_steady("");
    shell_ok("mkdir parts && mv game.xml parts");
    write_file("game.xml", wrapped("<include href='parts'/>"));
    assert_contains(shell_ok("mien tune game.xml --vary hop.weight -o parts/t.xml"),
                    "which the project includes");
    shell_ok("mien test game.xml");
    write_file("game.xml", wrapped("<include href='parts'/><override action='hop' weight='0'/>"));
    assert_contains(shell("mien tune game.xml --vary hop.weight -o parts/t.xml").err, "outranks");
}

/* Each is a name with a range that lacks the present value, and the override that results. */
static const char *const names[][2] = {
    {"fish.whim.low=0.1..0.2", "<override consider=\"whim\" low=\"0.1\"/>"},
    {"nap.consider[1].high=0.8..0.9", "<override consider=\"random()\" high=\"0.9\"/>"},
    {"'fish.keen enough.that=-0.3..0'", "require=\"keen enough\" that=\"me.zeal above -0.3\"/>"},
    {"fish.me.catch.add=2..3", "<override effect=\"me.catch\" add=\"2\"/>"},
    {"action:NAP.cooldown=500ms..1s", "<override action=\"nap\" cooldown=\"0.5\"/>"},
    {"me.drive.me.grit.weight=2..3", "<link to=\"me.grit\" weight=\"2\"/>"},
    {"bo.me.drive=0.25..1", "<set trait=\"me.drive\" value=\"0.25\"/>"},
    {"mood.idle.weight=0.3..1", "<override option=\"idle\" weight=\"0.3\"/>"},
    {"folk.me.grit.sd=0.3..1", "<override normal=\"me.grit\" sd=\"0.3\"/>"},
    {"day.hand.count=4..9", "<override crowd=\"hand\" count=\"4\"/>"},
    {"pip.me.zeal=0.4..1", "<set trait=\"me.zeal\" value=\"0.4\"/>"},
};

TEST_EACH(any_number_can_be_named, G_N_ELEMENTS(names))
{
    write_file("cast.csv", "id,me.zeal\npip,0.1\n");
    write_fishers("game.xml", "s|</mien>|<cast href=\"cast.csv\"/>&|");
    shell_ok("mien tune game.xml --vary %s --seeds 1 -o t.xml && mien check --strict t.xml",
             names[_i][0]);
    assert_contains(read_file("t.xml", NULL), names[_i][1]);
}

TEST(two_numbers_of_one_expression_vary_together)
{
    write_fishers("game.xml", "s/above -0.5/above -0.5 and me.catch below 2*20/");
    shell_ok("mien tune game.xml --vary 'fish.require[1].that[3]=30..40' --seeds 1 -o t.xml "
             "--vary 'fish.keen enough.that[1]=-1..-0.75'");
    assert_contains(read_file("t.xml", NULL), "\"me.zeal above -0.75 and me.catch below 2*30\"");
}

TEST(a_plot_shows_where_an_outcome_turns)
{
    write_steady("<tally id='sittings' happens='sit'/><expect name='&lt;b>' never='hum'/>");
    const char *out = shell_ok("mien tune game.xml --vary hop.weight=0.05..0.95 --plot --tries 4 "
                               "--seeds 2 -o plot.html | tr -s ' #'");
    assert_contains(out, "s: Hops (holds)\n 0.05 0%\n 0.35 0%\n 0.65 # 100%\n 0.95 # 100%\n");
    assert_contains(out, "s: sittings (times)\n 0.05 # 2\n");
    assert_contains(out, "Not plotted: 1 outcome");
    assert_contains(read_file("plot.html", NULL), "<title>100% at 0.65</title>");
    out =
        shell_ok("mien tune game.xml --vary hum.weight --plot --expect '<b>' -o plot.html --json");
    ck_assert(number_at(item(parse_json(out), "outcomes", 0), "figures", 10) == 0);
    assert_lacks(read_file("plot.html", NULL), "<b>");
}

TEST(bad_names_and_ranges_get_a_message)
{
    write_fishers("game.xml", "");
    const char *cases[][2] = {
        {"", "name a number to vary"},
        {"--vary fsih.weight", "did you mean 'fish'"},
        {"--vary fish.wieght", "did you mean 'fish.weight'"},
        {"--vary fish", "\n    fish.keen enough.that\n"},
        {"--vary 'day.Ada rests.least'", "there is no number"},
        {"--vary day.share", "there is no number"},
        {"--vary fish.weight=1..0", "'1..0' is not a range"},
        {"--vary fish.weight=2..3", "cannot be anywhere in 2..3"},
        {"--vary fish.cooldown", "give 'fish.cooldown' a range"},
        {"--vary fish.weight --vary FISH.weight", "varied twice"},
        {"--vary fish.weight --expect 'Ada rest'", "did you mean 'Ada rests'"},
        {"--vary fish.weight -o game.xml --force", "one of the inputs"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Run run = shell("mien tune game.xml %s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
        ck_assert_int_eq(run.status, 2);
    }
}

TEST(the_brothers_are_mended_at_work_after_two_weights_are_spoiled)
{
    write_file("spoiled.xml", wrapped("<include href='" EXAMPLES_FOLDER "/brothers/brothers.xml'/>"
                                      "<override action='scold' weight='0.05'/>"
                                      "<override action='praise' weight='0'/>"));
    const char *out = shell_ok("mien tune spoiled.xml --scenario work --seeds 1 -o t.xml --json "
                               "--vary scold.weight --vary praise.weight");
    ck_assert(tuned_value(out, 0) > 0.05 && tuned_value(out, 1) > 0);
    shell_ok("mien test t.xml --scenario work --seeds 3");
}

/* They are run from the last to the first, since that compares what a later one writes. */
TEST(the_guide_shows_what_the_commands_print)
{
    const char *page = read_file(SOURCE_ROOT "/docs/guide/balancing.md", NULL);
    g_auto(GStrv) parts = g_strsplit(page, "```", -1);
    write_file("game.xml", wrapped(parts[1] + strlen("xml\n")));
    int commands = 0;
    for (guint i = g_strv_length(parts); i-- > 0;) {
        if (g_str_has_prefix(parts[i], "console\n$ ")) {
            const char *command = parts[i] + strlen("console\n$ ");
            const char *output = strchr(command, '\n') + 1;
            ck_assert_str_eq(shell("%.*s", (int)(output - command), command).out, output);
            commands++;
        }
    }
    ck_assert_int_eq(commands, 3);
}
