/* Tests mien train: its outputs, its checkpoints, and its failures. */
#include "tests/support/content.h"
#include "tests/support/program.h"

#define TRAIN "mien train game.xml --policy p --steps 2000"
#define GOOD "<reward name='a &lt;b&gt;' on='hop' amount='me.x'/>"

static void write_game(const char *attributes, const char *children)
{
    write_file(
        "game.xml",
        wrapped(format(
            "<include href='p.xml'/><model id='me'><trait id='x'/></model>"
            "<population id='all'><uniform trait='me.x'/></population><action id='sit'/><action "
            "id='hop'/>"
            "<policy id='p' actions='sit hop' units='8' %s><input name='pep' value='me.x'/>%s"
            "<train scenario='yard'/></policy>"
            "<scenario id='yard' length='8' beat='1' step='1'><spawn id='ann' population='all'/>"
            "<expect happens='hop' least='7' share='80%%'/></scenario>",
            attributes, children)));
}

static bool exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

TEST(a_project_whose_weights_are_not_there_yet_is_trained_played_and_explained)
{
    write_game("learning-rate='0.02'", GOOD);
    Run run = shell(TRAIN " -o p.xml --report p.html");
    ck_assert_msg(run.status == 0, "%s", run.err);
    assert_contains(run.err, "steps, reward");
    assert_contains(run.out, "Wrote p.xml");
    ck_assert(!exists("p.xml.checkpoint"));
    assert_contains(read_file("p.xml", NULL), "command=\"" TRAIN " --seed 1\"");
    assert_contains(read_file("p.html", NULL), "<path class='line who1'");
    assert_contains(read_file("p.html", NULL), "a &lt;b&gt;");

    shell_ok("mien check --strict game.xml && mien test game.xml --set ann:me.x=1");
    ck_assert_int_eq(shell("mien test game.xml --set ann:me.x=1 --without p").status, 1);
    const char *why = shell_ok("mien run game.xml --set ann:me.x=0.75 --trace t.db >/dev/null && "
                               "mien why t.db --character ann");
    assert_contains(why, "policy p is ");
    assert_contains(why, "\n      pep is 0.75\n");
}

TEST(the_recorded_command_makes_the_same_file_and_mends_stale_weights)
{
    write_game("", GOOD);
    JsonObject *result = parse_json(shell_ok(TRAIN " -o p.xml --json -j 3"));
    ck_assert_uint_ge(json_array_get_length(json_object_get_array_member(result, "curve")), 4);
    const char *command = json_object_get_string_member(result, "command");
    shell_ok("cp p.xml first.xml && %s && cmp p.xml first.xml", command);
    write_game("", GOOD "<input value='now()'/>");
    assert_contains(shell("mien check game.xml").err, "[stale-weights]");
    shell_ok("%s && mien check --strict game.xml", command);
}

#define ENDLESS "mien train game.xml --policy p --steps 1000000000 -o p.xml"

TEST(a_signal_leaves_a_checkpoint_and_no_weights)
{
    write_game("", GOOD);
    const char *said =
        shell_ok(ENDLESS " 2>log & until [ -e p.xml.checkpoint ]; do sleep 0.01; done; "
                         "kill $!; wait $!; echo $?; cat log");
    assert_contains(said, "130\n");
    assert_contains(said, "the same command goes on from there");
    ck_assert(exists("p.xml.checkpoint"));
    ck_assert(!exists("p.xml"));
}

TEST(an_interrupted_run_goes_on_to_the_same_result)
{
    const char *train = "mien train game.xml --policy p --steps 40000";
    write_game("", GOOD);
    shell_ok("%s -o p.xml 2>log & until grep -qs steps log; do sleep 0.01; done; kill $!; wait",
             train);
    /* On a busy machine it may have finished before the signal came. */
    bool was_interrupted = exists("p.xml.checkpoint");
    Run run = shell("%s -o p.xml", train);
    ck_assert(was_interrupted == (strstr(run.err, "Resuming after") != NULL));
    assert_lacks(run.err, "after 0 steps");
    shell_ok("%s -o whole.xml && cmp p.xml whole.xml", train);
}

static const char *const failures[][3] = {
    {"", "<reward amount='0'/>", "is constant: every step earned 0"},
    {"", "<reward amount='2'/>", "is constant: every step earned 2"},
    {"", "<reward when='end' amount='3'/>", "is constant: every episode earned 3"},
    {"learning-rate='1000'", GOOD, "diverged"},
    {"", "<reward on='hop' amount='3e38'/>", "diverged"},
    {"", "", "add <reward"},
    {"", GOOD "<train scenario='yard' who='nobody_here'/>", "[unknown-name]"},
};

TEST_EACH(a_training_that_fails_says_why_and_overwrites_nothing, G_N_ELEMENTS(failures))
{
    write_game(failures[_i][0], failures[_i][1]);
    write_file("p.xml", "<mien version='1'/>");
    write_file("p.html", "old");
    Run run = shell(TRAIN " -o p.xml --report p.html --force");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, failures[_i][2]);
    ck_assert_str_eq(shell_ok("cat p.xml p.html; ls"),
                     "<mien version='1'/>oldgame.xml\np.html\np.xml\n");
}

TEST(a_policy_that_nobody_can_use_is_reported)
{
    write_game("", GOOD);
    shell_ok("sed -i \"s/id='ann'/& controlled='true'/\" game.xml");
    assert_contains(shell(TRAIN " -o p.xml").err, "learners took 0 steps");
}

static const char *const misuses[][2] = {
    {"mien train game.xml", "--policy ID"},
    {"mien train game.xml --policy pp", "did you mean 'p'"},
    {TRAIN, "with -o OUT"},
    {TRAIN " -o game.xml", "something other than the weights"},
    {TRAIN " -o missing/p.xml", "missing/p.xml"},
    {TRAIN " -o p.xml --report p.xml", "two outputs"},
    {TRAIN " -o p.xml --steps 0", "whole number"},
    {"echo notes >p.xml.checkpoint; " TRAIN " -o p.xml", "in the way"},
};

TEST_EACH(bad_usage_is_refused_before_any_training, G_N_ELEMENTS(misuses))
{
    write_game("", GOOD);
    write_file("p.xml", "<mien version='1'/>");
    Run run = shell("%s", misuses[_i][0]);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, misuses[_i][1]);
    assert_lacks(run.err, "steps, reward");
}
