/* Tests mien run: the story, the JSON lines, and the options. */
#include "tests/support/playing.h"
#include "tests/support/program.h"

TEST(the_first_playable_scenario_is_told_in_sentences)
{
    ck_assert_str_eq(shell_ok("mien run " TAVERN), "quarrel, seed 1\n\n"
                                                   "    0:02.0  Ann insults Bob\n"
                                                   "    0:08.5  Bob shouts at Ann\n"
                                                   "    0:30.0  The end\n\n"
                                                   "Expectations:\n"
                                                   "  ok    Bob shouts at Ann\n"
                                                   "  ok    never chat\n"
                                                   "2 of 2 held.\n");
}

TEST(the_manual_s_transcript_is_real)
{
    const char *page = read_file(SOURCE_ROOT "/docs/guide/playtest.md", NULL);
    const char *xml = strstr(page, "```xml\n") + strlen("```xml\n");
    write_file("game.xml", wrapped(format("%.*s", (int)(strstr(xml, "```") - xml), xml)));
    const char *commands[] = {"mien run game.xml --trace quarrel.db",
                              "mien why quarrel.db --character bob"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        assert_contains(page, format("$ %s\n%s", commands[i], shell_ok("%s", commands[i])));
    }
}

TEST(what_has_no_story_is_told_from_its_name)
{
    try_tavern(in_room("<spawn who='barrel' x='10' y='0'/>"
                       "<at story='Night falls'><emit event='crash' actor='ann'/>"
                       "  <force who='bob' action='drink' target='barrel'/>"
                       "  <move who='ann' to='yard' walk='true'/></at>"
                       "<at time='9'><despawn who='bob'/>"
                       "  <force who='ann' action='shout' target='bob'/></at>"));
    const char *out = shell_ok("mien run game.xml --scenario test");
    const char *lines[] = {"Night falls\n",
                           "Crash, by Ann\n",
                           "Bob drinks at the barrel\n",
                           "Ann sets off for the yard\n",
                           "Bob is gone\n",
                           "Ann cannot be forced to shout: the target is absent\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        assert_contains(out, lines[i]);
    }
}

TEST(a_forced_action_that_is_refused_is_told_as_a_refusal)
{
    try_tavern(
        format("<action id='hug' weight='0' target='character'><accept weight='0'/></action>%s",
               in_room("<at time='1'><force who='ann' action='hug' target='bob'/></at>"
                       "<expect happens='hug' stage='refused'/>")));
    const char *out = shell_ok("mien run game.xml --scenario test");
    assert_contains(out, "1 of 1 held");
    assert_lacks(out, "cannot be forced");
}

/* An action's attributes, and how its failure is told. */
static const char *const failures[][2] = {
    {"id='throw_out'", "throw out Bob"},
    {"id='glare' story='{actor} glares hard at {target}, who flinches'", "glare hard at Bob"},
    {"id='supervise' story='{actor} looks over the shoulder of {target}'", "supervise Bob"},
    {"id='a1' name='Pat'", "pat Bob"},
};

TEST_EACH(a_failure_is_told_in_the_action_s_own_words, G_N_ELEMENTS(failures))
{
    try_tavern(format("<action %s target='character' reach='1' patience='1'/>%s", failures[_i][0],
                      in_room("")));
    assert_contains(shell_ok("mien run game.xml --scenario test"),
                    format("  Ann fails to %s\n", failures[_i][1]));
}

TEST(repeats_are_thinned_and_counted)
{
    try_tavern(in_room("<at every='0.1'><emit event='crash'/></at>"));
    ck_assert_str_eq(shell_ok("mien run game.xml --scenario test | grep -c '0:.*  Crash'"), "8\n");
    assert_contains(shell_ok("mien run game.xml --scenario test"),
                    "Crash: 301 times, from 0:00.0 to 0:30.0");
    ck_assert_str_eq(shell_ok("mien run game.xml --scenario test --all | grep -c Crash"), "301\n");
}

TEST(json_has_one_object_a_line)
{
    const char *out = shell_ok("mien run " TAVERN " --scenario evening --json --all");
    assert_contains(out, "{\"t\":7.335,\"kind\":\"start\",\"actor\":\"regular2\","
                         "\"action\":\"shout\",\"target\":\"regular1\"");
    assert_contains(out, "\"kind\":\"join\"");
    assert_contains(out, "\"trait\":\"feel.anger\"");
    g_auto(GStrv) lines = g_strsplit(out, "\n", -1);
    double latest = 0;
    for (char **line = lines; **line; line++) {
        double time = json_object_get_double_member(parse_json(*line), "t");
        expect_that(time >= latest, "out of order: %s", *line);
        latest = time;
    }
    ck_assert_double_eq(latest, 60);
}

TEST(a_set_comes_after_the_starting_state_and_does_not_fail_the_run)
{
    try_tavern(
        "<character id='npc:7=x'/>"
        "<scenario id='test' length='1'><spawn who='npc:7=x'/>"
        "<at each='self is character'><effect assign='1' to='feel.fear'/></at>"
        "<expect that='feel.fear + sky.rain above 0.9' each='self is character'/></scenario>");
    assert_contains(shell_ok("mien run game.xml --scenario test"), "1 of 1 held");
    assert_contains(shell_ok("mien run game.xml --scenario test --set npc:7=x:feel.fear=0.25 "
                             "--set sky.rain=0.5"),
                    "read 0.75 against 0.9");
}

TEST(until_and_follow_narrow_the_story)
{
    const char *out = shell_ok("mien run " TAVERN " --until 0:05");
    assert_contains(out, "0:05.0  The end");
    assert_lacks(out, "  0:08.5");
    out = shell_ok("mien run " TAVERN " --scenario evening --follow ann");
    assert_contains(out, "Ann paces");
    assert_lacks(out, "insults");
}

static const char *const mistakes[][2] = {
    {"--scenario quarel", "did you mean 'quarrel'"},
    {"--scenario room", "abstract"},
    {"--seed x", "whole number"},
    {"--until soon", "takes a time"},
    {"--until -3", "takes a time"},
    {"--sample 1", "goes with --trace"},
    {"--follow bib", "did you mean 'bob'"},
    {"--set bob", "CHARACTER:TRAIT=VALUE"},
    {"--set bib:feel.fear=1", "did you mean 'bob'"},
    {"--set bob:feel.faer=1", "did you mean 'feel.fear'"},
    {"--set bob:feel.fear=nan", "finite"},
    {"--set feel.fear=1", "whose"},
    {"--set bob:feel.calm=1", "read-only"},
    {"--set bob:bond.liking=1", "ties"},
    {"--set bob:stock.ale=1", "things"},
    {"--trace no/such/folder.db", "cannot write 'no/such/folder.db'"},
    {"--trace .", "Is a directory"},
};

TEST_EACH(bad_usage_is_explained, G_N_ELEMENTS(mistakes))
{
    Run run = shell("mien run " TAVERN " %s", mistakes[_i][0]);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, mistakes[_i][1]);
    ck_assert_str_eq(run.out, "");
}

TEST(a_blob_or_a_source_without_scenarios_cannot_be_played)
{
    assert_contains(shell("mien compile " TAVERN " -o t.mien && mien run t.mien").err,
                    "its source");
    write_file("empty.xml", wrapped(""));
    assert_contains(shell("mien run empty.xml").err, "has no <scenario>");
    try_tavern(in_room("<expect never='shuot'/>"));
    ck_assert_int_eq(shell("mien run game.xml").status, 1);
}
