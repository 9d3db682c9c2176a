/* Tests what a trace records, and what mien why reads from it. */
#include "tests/support/playing.h"
#include "tests/support/program.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>

/* Returns the first column of the first row, or "". */
static const char *ask_trace(const char *sql)
{
    sqlite3 *database = NULL;
    sqlite3_stmt *row = NULL;
    sqlite3_open_v2("t.db", &database, SQLITE_OPEN_READWRITE, NULL);
    sqlite3_prepare_v2(database, sql, -1, &row, NULL);
    bool found = sqlite3_step(row) == SQLITE_ROW && sqlite3_column_text(row, 0);
    const char *text = format("%s", found ? (const char *)sqlite3_column_text(row, 0) : "");
    sqlite3_finalize(row);
    sqlite3_close(database);
    return text;
}

/* The source is deleted afterwards, since a trace must be readable without it. */
static void trace(const char *scenario, const char *body)
{
    blob_of(try_tavern(body));
    shell_ok("mien run game.xml --scenario %s --trace t.db && rm game.xml tavern.xml", scenario);
}

TEST(an_action_is_followed_back_to_the_event)
{
    trace("quarrel", "");
    const char *out = shell_ok("mien why t.db --character Bob --action shout");
    assert_contains(out, "chose to shout at ann.");
    assert_contains(out, "action shout (ann): 0.8, from a weight of 1  [tavern.xml:34]");
    assert_contains(out, "2 * feel.upset is 0.8, which gives 0.8\n"
                         "      at 0:02.0 feel.anger of bob went from 0 to 0.8, by the rule "
                         "take_offence  [tavern.xml:28]\n"
                         "        on the event insult by ann to bob at 0:02.0\n");
    assert_contains(out, "bond.liking of bob toward ann went from 0 to -0.5");
    assert_lacks(out, "from 0.8 to 0");
}

TEST(a_value_is_followed_back_to_its_statuses)
{
    write_file(
        "game.xml",
        wrapped("<model id='me'><trait id='cheer' min='0' max='100' start='50'/>"
                "<trait id='gloom' formula='1 - cheer / 100'/></model><event id='snub'/>"
                "<status id='snubbed' name='Was snubbed' lasts='1min'>"
                "<modify trait='me.cheer' by='-30'/></status>"
                "<rule on='snub' as='target'><apply status='snubbed'/></rule>"
                "<action id='sulk' duration='9'><require that='me.gloom above 0.6'/>"
                "<require that='has(self, snubbed)'/></action>"
                "<character id='ida'/><character id='jon'/><scenario id='s' length='5'>"
                "<spawn who='ida'/><spawn who='jon'/>"
                "<at time='1'><emit event='snub' actor='jon' target='ida'/></at></scenario>"));
    shell_ok("mien run game.xml --trace t.db");
    const char *command = "mien why t.db --character ida --action sulk";
    assert_contains(
        shell_ok("%s", command),
        "      me.gloom was made of: +1 Base; -0.2 me.cheer\n"
        "      me.cheer was made of: 50 stored; -30 Was snubbed, by jon, 1:00.0 left\n");
    assert_contains(shell_ok("%s", command),
                    "snubbed held, with the strength: +1 Was snubbed, by jon, 1:00.0 left\n");
    assert_contains(shell_ok("%s --json", command), "Was snubbed");
    ck_assert_str_eq(ask_trace("SELECT what FROM notice WHERE kind = 'applied'"), "snubbed");
}

TEST(another_s_changes_are_not_blamed)
{
    trace("test", in_room("<spawn who='guest' x='10' y='1'/>"
                          "<at time='1'><emit event='insult' actor='ann' target='guest'/></at>"
                          "<at time='2'><emit event='insult' actor='ann' target='bob'/></at>"));
    const char *out = shell_ok("mien why t.db --character bob --at 2");
    assert_contains(out, "feel.fear of bob went from 0 to 0.1, by the rule flinch");
    assert_lacks(out, "of guest");
}

TEST(why_not_names_the_requirement_or_the_weakest_consideration)
{
    trace("quarrel", "");
    assert_contains(shell_ok("mien why t.db --character ann --not shout"),
                    "ruled out: needs tie(self, target).bond.liking below 0: no.");
    assert_contains(shell_ok("mien why t.db --character bob --at 2 --not chat"),
                    "It scored 0 against 0.8, and its weakest point was that feel.chatty is 0");
    assert_contains(shell_ok("mien why t.db --character bob --not drink"), "no target");
}

TEST(what_found_no_target_is_listed_after_what_failed_a_requirement)
{
    trace("quarrel", "<action id='sing'><require that='false'/></action>");
    const char *out = shell_ok("mien why t.db --character bob --at 2");
    assert_contains(out, "no target");
    assert_contains(out, "needs false");
    assert_lacks(strstr(out, "no target"), "needs false");
}

TEST(why_not_names_commitment)
{
    trace("test", format("<action id='doze' weight='0.7' duration='1h'/>"
                         "<action id='fret'><consider input='feel.fear'/></action>%s",
                         in_room("<at time='2'><effect assign='0.75' to='ann.feel.fear'/></at>")));
    assert_contains(shell_ok("mien why t.db --character ann --not fret"),
                    "Why not fret? It scored 0.75. It was held back by commitment, needing over "
                    "0.755: it does not beat the running action by that action's commitment.");
    assert_contains(shell_ok("mien why t.db --character ann --not fret --json"),
                    "\"kind\":\"commitment\"");
}

static const char *const STOOLS = "<thing id='stool' capacity='1'><offer action='perch'/></thing>"
                                  "<action id='perch' target='thing' duration='1h'/>";

TEST_EACH(a_lost_contest_is_named_with_its_winner, 2)
{
    trace("test", format("%s%s", STOOLS,
                         in_room(format("<spawn who='stool' x='5' y='0'/>%s",
                                        _i ? "<spawn who='stool' id='spare' x='5' y='9'/>" : ""))));
    const char *winner = ask_trace("SELECT id FROM notice n JOIN entity e ON e.number = n.entity"
                                   " WHERE kind = 'start' AND what = 'perch' ORDER BY n.number");
    const char *loser = strcmp(winner, "ann") == 0 ? "bob" : "ann";
    const char *ask = format("mien why t.db --character %s %s", loser, _i ? "" : "--not perch");
    assert_contains(shell_ok("%s", ask), format("That contest was lost to %s,", winner));
    assert_contains(shell_ok("%s", ask),
                    _i ? "had chosen perch with the target stool" : "never started");
    assert_contains(shell_ok("%s --json", ask), format("\"winner\":\"%s\"", winner));
    assert_lacks(shell_ok("mien why t.db --character %s", winner), "contest");
}

TEST(candidates_that_were_not_looked_at_are_counted)
{
    trace("test",
          format("%s%s", STOOLS, in_room("<crowd id='s' who='stool' count='400' at='hall'/>")));
    assert_contains(shell_ok("mien why t.db --character ann --at 0"),
                    "more candidates were not looked at, besides the");
}

TEST(a_goal_shows_its_plan_and_what_prompted_it)
{
    trace("evening", "");
    const char *out = shell_ok("mien why t.db --character bob --action quench");
    assert_contains(out, "chose to drink at barrel, for the sake of quench");
    assert_contains(out, "wants feel.thirst below 0.5\n"
                         "      at 0:10.0 feel.thirst of bob went from 0 to 1, by the timeline");
    assert_contains(out, "step: drink (barrel), cost 1");
}

TEST(a_plan_too_long_to_keep_is_not_called_impossible)
{
    trace("blaze", "<model id='crew'><defaults min='0'/><trait id='pail'/>"
                   "<trait id='flames' max='15' start='15'/></model>"
                   "<goal id='put_out' wants='crew.flames at most 0'/>"
                   "<action id='fill' weight='0'><effect assign='1' to='crew.pail'/></action>"
                   "<action id='douse' weight='0'><require that='crew.pail above 0'/>"
                   "<effect assign='0' to='crew.pail'/><effect add='-1' to='crew.flames'/></action>"
                   "<scenario id='blaze' length='3'><spawn who='ann'/></scenario>");
    const char *out = shell_ok("mien why t.db --character ann --action put_out");
    assert_contains(out, "step: douse, cost 1\n    further steps reach it\n");
    assert_lacks(out, "stop short");
    assert_lacks(out, "no plan gets as far");
}

TEST(steps_that_only_near_a_goal_are_said_to_stop_short)
{
    trace("blaze", "<model id='tank' scope='world'><trait id='pails' min='0' start='1'/></model>"
                   "<model id='crew'><trait id='flames' min='0' max='15' start='15'/></model>"
                   "<goal id='put_out' wants='crew.flames at most 0'/>"
                   "<action id='douse' weight='0'><require that='tank.pails above 0'/>"
                   "<effect add='-1' to='tank.pails'/><effect add='-1' to='crew.flames'/></action>"
                   "<scenario id='blaze' length='3'><spawn who='ann'/></scenario>");
    assert_contains(shell_ok("mien why t.db --character ann --action put_out"),
                    "these steps stop short of crew.flames at most 0");
}

TEST(why_not_a_step_is_answered_for_a_target_that_would_do)
{
    trace("camp", "<thing id='cot'><offer action='doze'/></thing>"
                  "<thing id='soft' like='cot'/><action id='doze' weight='0' target='thing'>"
                  "<require that='target is soft'/></action>"
                  "<scenario id='camp' length='3'><spawn who='ann' x='0' y='0'/>"
                  "<crowd id='c' who='cot' count='10' x='1' y='0'/>"
                  "<spawn who='soft' x='9' y='0'/></scenario>");
    assert_contains(shell_ok("mien why t.db --character ann --not doze"), "action doze (soft)");
}

TEST(a_step_is_no_alternative_to_itself_and_a_weight_of_0_is_a_reason)
{
    trace("evening", "");
    const char *out = shell_ok("mien why t.db --character bob --action quench");
    assert_contains(out, "  0  pace: its weight is 0, so only a goal or a routine starts it\n");
    assert_lacks(strstr(out, "0  pace"), "  -  ");
    assert_contains(out, "  -  shout");
    assert_lacks(out, "0  drink");
    assert_contains(shell_ok("mien why t.db --character bob --action quench --not drink"),
                    "So that is what was chosen then.");
    assert_contains(shell_ok("mien why t.db --character bob --action quench --not pace"),
                    "It scored 0 against 0.9: its weight is 0");
}

#define SULK                                                                                       \
    "<action id='sulk'><require that='feel.anger above 0.5'/><consider input='feel.anger'/>"       \
    "<consider input='1 - feel.chatty'/><consider input='1 + 0 * now()'/></action>"

TEST(a_change_is_told_once_and_so_is_the_lack_of_one)
{
    trace("quarrel", SULK);
    const char *out = shell_ok("mien why t.db --character bob --at 2 --not sulk");
    const char *change = "feel.anger of bob went from 0 to 0.8";
    assert_contains(out, change);
    assert_lacks(strstr(out, change) + 1, change);
    assert_contains(out, "    feel.anger is 0.8, which gives 0.8\n"
                         "      changed as above\n"
                         "    1 - feel.chatty is 1, which gives 1\n"
                         "      no change on record: it began so, or drifted\n");
    ck_assert(g_str_has_suffix(out, "now() is 1, which gives 1\n"));
}

TEST(a_memory_is_followed_to_who_told_it)
{
    trace("test", format("<action id='shun' target='character'>"
                         "<require that='any(memories, it is rude and it.actor is target)'/>"
                         "</action>%s",
                         in_room("<spawn who='guest' x='500' y='0'/>"
                                 "<at time='1'><emit event='insult' actor='ann' target='bob'/>"
                                 "  <emit event='insult' actor='bob' target='bob'/></at>"
                                 "<at time='2' each='self is ann'><tell to='guest'/></at>"
                                 "<at time='2.5'><move who='guest' x='11' y='0'/></at>")));
    const char *out = shell_ok("mien why t.db --character guest --action shun --at 3");
    assert_contains(out,
                    "      knew of the event insult by ann to bob, as told by ann at 0:02.0\n");
    out = shell_ok("mien why t.db --character bob --action shun --at 1");
    assert_contains(out, "chose to shun ann");
    assert_contains(out, "knew of the event insult by ann to bob at 0:01.0\n");
    assert_lacks(out, "by bob to bob");
    assert_contains(shell_ok("mien why t.db --character bob --action shun --at 1 --json"),
                    "\"perceived\":[{\"t\":1.005,\"id\":\"insult\",\"actor\":\"ann\"");
}

TEST(the_library_is_cited_by_name)
{
    write_file("shelf/moods.xml", "<mien version='1'>\n<action id='hum' weight='0.9'/></mien>");
    write_file("game.xml", "<mien version='1'><include href='library:moods'/><character id='a'/>"
                           "<scenario id='s' length='2'><spawn who='a'/></scenario></mien>");
    shell_ok("MIEN_LIBRARY=$PWD/shelf mien run game.xml --trace t.db");
    assert_contains(shell_ok("mien why t.db --character a"), "  [library:moods:2]\n");
}

TEST(what_was_forced_or_agreed_to_is_said_to_be)
{
    trace("test", in_room("<at time='1'><force who='ann' action='chat' target='bob'/></at>"));
    assert_contains(shell_ok("mien why t.db --character ann"),
                    "made by the timeline to chat with bob");
    assert_contains(shell_ok("mien why t.db --character bob"), "agreed to chat");
}

TEST(a_rule_with_no_id_is_called_by_what_it_answers)
{
    const char *rule = "<rule on='insult' as='target'><effect add='0.1' to='feel.anger'/></rule>"
                       "<rule on='crash'><effect add='0.1' to='feel.fear'/></rule>";
    try_tavern(rule);
    assert_contains(shell_ok("mien test game.xml --seeds 1"), "never fired: rule on crash, at");
    trace("quarrel", rule);
    assert_contains(shell_ok("mien why t.db --character bob"), "by the rule 'on insult as target'");
}

TEST(a_time_finds_what_was_under_way)
{
    trace("evening", "");
    assert_contains(shell_ok("mien why t.db --character ann --action pace --at 0:44"), "At 0:25.0");
    assert_contains(shell_ok("mien why t.db --character ann --action pace --at 0"), "At 0:05.0");
    assert_contains(shell_ok("mien why t.db --character regular2 --at 0:07.3"), "chose to shout");
}

TEST(json_has_the_same_chain)
{
    trace("quarrel", "");
    const char *out = shell_ok("mien why t.db --character bob --not chat --action shout --json");
    JsonObject *chosen = json_object_get_object_member(parse_json(out), "chosen");
    assert_near(json_object_get_double_member(chosen, "score"), 0.8, 1e-6);
    assert_contains(out, "\"event\":{\"t\":2,\"id\":\"insult\",\"actor\":\"ann\"");
    assert_contains(out, "\"not\":{\"kind\":\"action\",\"id\":\"chat\"");
}

TEST(a_question_with_no_answer_says_what_to_ask)
{
    trace("quarrel", "");
    assert_contains(shell("mien why t.db --character bib").err, "did you mean 'bob'");
    assert_contains(shell("mien why t.db --character bob --not shuot").err, "did you mean 'shout'");
    assert_contains(shell("mien why t.db --character ann --action shout").err, "--not shout");
    ck_assert_int_eq(shell("mien why t.db").status, 2);
    trace("evening", "");
    assert_contains(shell("mien why t.db --character barrel").err, "'barrel' is a thing");
}

TEST(a_trace_has_every_start_and_only_the_samples_that_changed)
{
    trace("evening", "");
    ck_assert_str_eq(ask_trace("SELECT reached || ' ' || finished FROM run"), "60000000 1");
    ck_assert_str_eq(
        ask_trace("SELECT group_concat(DISTINCT what) FROM notice n WHERE kind = 'start'"
                  " AND NOT EXISTS (SELECT 1 FROM decision d WHERE d.time = n.time"
                  "   AND d.entity = n.entity AND d.score = n.value)"),
        "pace");
    ck_assert_str_eq(
        ask_trace("SELECT group_concat(value) FROM sample JOIN entity ON entity = number"
                  " WHERE id = 'bob' AND trait = 'feel.thirst'"),
        "0.0,1.0,0.0");
    ck_assert_str_eq(ask_trace("SELECT count(*) FROM position JOIN entity ON entity = number"
                               " WHERE id = 'barrel'"),
                     "1");
    ck_assert_str_eq(ask_trace("SELECT min(value) FROM sample WHERE other IS NOT NULL"), "-0.5");
    ck_assert_str_eq(shell_ok("ls"), "t.db\n");
}

TEST(names_stay_text)
{
    trace("test", in_room("<spawn id=\"x'); DROP TABLE run; --\" who='guest' x='1' y='1'/>"));
    assert_contains(shell_ok("mien why t.db --character \"x'); DROP TABLE run; --\""),
                    "started nothing");
}

TEST(only_a_trace_is_overwritten)
{
    shell_ok("mien run " TAVERN " --trace t.db && mien run " TAVERN " --seed 9 --trace t.db");
    ck_assert_str_eq(ask_trace("SELECT group_concat(seed) FROM run"), "9");
    ask_trace("PRAGMA application_id = 7");
    write_file("notes.txt", "mine");
    const char *before = shell_ok("cksum *");
    for (int i = 0; i < 2; i++) {
        Run run = shell("mien run " TAVERN " --trace %s", i ? "t.db" : "notes.txt");
        ck_assert_int_eq(run.status, 2);
        assert_contains(run.err, "is not a trace");
    }
    ck_assert_str_eq(shell_ok("cksum *"), before);
}

TEST(a_foreign_or_damaged_file_is_called_so)
{
    trace("quarrel", "");
    size_t size = 0;
    const char *whole = read_file("t.db", &size);
    write_bytes("cut.db", whole, size / 2);
    write_file("text.db", "no database");
    ask_trace("PRAGMA user_version = 3");
    const char *cases[][2] = {{"cut.db", "is damaged"},
                              {"text.db", "is not a trace"},
                              {"t.db", "version 3"},
                              {"absent.db", "cannot read"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Run run = shell("mien why %s --character bob", cases[i][0]);
        ck_assert_int_eq(run.status, i < 3 ? 1 : 2);
        assert_contains(run.err, cases[i][1]);
    }
}

TEST(a_killed_run_leaves_a_trace_that_can_be_read)
{
    char *argv[] = {MIEN_PROGRAM, "run", TAVERN, "--until", "1000d", "--trace", "t.db", NULL};
    GPid child = 0;
    ck_assert(g_spawn_async(NULL, argv, NULL,
                            G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                            &child, NULL));
    while (!*ask_trace("SELECT 1 FROM run WHERE reached > 3000000")) {
        ck_assert_int_eq(waitpid(child, NULL, WNOHANG), 0);
        g_usleep(20000);
    }
    ck_assert_int_eq(kill(child, SIGKILL), 0);
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    const char *out = shell_ok("mien why t.db --character bob --action shout");
    assert_contains(out, "The run did not finish");
    assert_contains(out, "on the event insult");
    ck_assert_str_eq(ask_trace("PRAGMA integrity_check"), "ok");
}
