/* Tests mien profile: its figures, its matches, and the traces that it refuses. */
#include "tests/cli/trace_helpers.h"
#include "tests/support/content.h"
#include "tests/support/program.h"

#include <math.h>

/* Ann hops as often as her zest says, a second each, and then walks 8.9 to knock at the door. The
 * player is made to hop four times. */
static const char GAME[] =
    "<model id='me'><trait id='zest' min='0' max='10' start='5'/><trait id='wit'/>"
    "<trait id='hops' min='0' max='99'/></model>"
    "<character id='ann'/><archetype id='human'/><event id='thud'/>"
    "<thing id='door'><offer action='knock'/></thing>"
    "<action id='hop'><require that='me.hops below me.zest'/><effect add='1' "
    "to='me.hops'/></action>"
    "<action id='knock' weight='0.5' target='thing' reach='1' cooldown='1h'><emit event='thud'/>"
    "</action>"
    "<scenario id='hall' length='30' speed='1' beat='1' step='1' tick='1'>"
    "<spawn who='ann' x='0' y='0'/><spawn who='door' x='9.8' y='0'/></scenario>"
    "<scenario id='played' like='hall'><spawn id='you' who='human' controlled='true'/>"
    "<at every='2' until='7'><force who='you' action='hop'/></at></scenario>";

static void play(const char *path, const char *options)
{
    shell_ok("mien run game.xml --trace %s %s", path, options);
}

/* Two plays each of two personalities, in a folder. */
static void play_four(void)
{
    write_file("game.xml", wrapped(GAME));
    write_file("plays/notes.txt", "");
    play("plays/a.db", "--set ann:me.zest=1");
    play("plays/b.db", "--set ann:me.zest=3");
    play("plays/c.db", "--set ann:me.zest=7");
    play("plays/d.db", "--set ann:me.zest=9 --set ann:me.wit=0.1");
}

TEST(the_table_has_the_mean_of_each_measure_for_each_personality)
{
    play_four();
    ck_assert_str_eq(shell_ok("mien profile plays plays/a.db --by ME.zest"),
                     "  1  me.zest high, from 2 plays\n"
                     "  2  me.zest low, from 2 plays\n"
                     "\n"
                     "                  1      2\n"
                     "distance        8.9    8.9\n"
                     "seconds        17.0   11.0\n"
                     "action hop      8.0    2.0\n"
                     "action knock    1.0    1.0\n"
                     "thing door      1.0    1.0\n"
                     "event thud      1.0    1.0\n");
}

TEST(a_personality_is_a_definition_and_its_sets_or_else_the_most_marked_pole)
{
    play_four();
    play("plain.db", "");
    play("witty.db", "--set ann:me.zest=9 --set ann:me.wit=-0.9");
    const char *as_cast = shell_ok("mien profile plain.db plays");
    assert_contains(as_cast, "  1  ann, from 1 play\n  2  ann me.wit=0.1 me.zest=9, from 1 play\n");
    const char *by = shell_ok("mien profile plain.db witty.db plays/d.db --by me.zest --by me.wit");
    assert_contains(by, "  1  me.wit low, from 1 play\n"
                        "  2  me.zest high, from 1 play\n"
                        "  3  middling, from 1 play\n");
}

/* The hops are 1 and 3 for one personality, and 7 and 9 for the other. That is a sum of squares of
 * 4 within personalities, and a variance of 10 overall. The only other measure that varies is the
 * seconds, which follow the hops. */
TEST(a_distance_is_in_spreads_within_a_personality)
{
    play_four();
    play("new.db", "--set ann:me.zest=4");
    JsonObject *all = parse_json(shell_ok("mien profile plays --by me.zest --match new.db --json"));
    double spread = sqrt((4 + 10) / 3.0);
    assert_near(json_object_get_double_member(item(all, "measures", 2), "spread"), spread, 1e-5);
    assert_near(number_at(item(all, "profiles", 0), "deviations", 2), sqrt(2), 1e-5);
    JsonObject *match = item(all, "matches", 0);
    ck_assert_double_eq(number_at(match, "figures", 2), 4);
    const char *order[] = {"me.zest low", "me.zest high"};
    for (guint i = 0; i < G_N_ELEMENTS(order); i++) {
        JsonObject *near = item(match, "nearest", i);
        ck_assert_str_eq(json_object_get_string_member(near, "personality"), order[i]);
        assert_near(json_object_get_double_member(near, "distance"), (2 + 2 * i) / spread, 1e-5);
    }
}

TEST(a_match_is_for_the_controlled_character_unless_another_is_named)
{
    play_four();
    play("new.db", "--scenario played --set ann:me.zest=7");
    const char *out = shell_ok("mien profile plays --character ann --match new.db");
    assert_contains(out, "you in new.db is nearest to ann me.zest=1, at ");
    assert_contains(out, "action hop      9.0    1.0    3.0    7.0    4.0\n");
    assert_contains(shell_ok("mien profile plays --match new.db --player ann"),
                    "ann in new.db is nearest to ann me.zest=7, at 0.00\n");
    assert_lacks(shell_ok("mien profile new.db"), "human");
    assert_contains(shell_ok("mien profile new.db --character human"), "  1  human, from 1 play\n");
}

TEST(matches_of_known_personality_make_a_confusion_table)
{
    play_four();
    play("tired.db", "--set ann:me.zest=9 --set ann:me.hops=8");
    const char *command = "mien profile plays --by me.zest --match plays --match tired.db";
    const char *out = shell_ok("%s", command);
    assert_contains(out, "4 of 5 are nearest to their own personality; chance would give 1 in 2.");
    assert_contains(out, "  1      2      1\n  2      0      2\n");
    assert_contains(shell_ok("%s --json", command), "\"confusion\":[[2,1],[0,2]]");
}

TEST(an_action_still_under_way_lasts_to_the_end_and_failures_count)
{
    write_file("game.xml", wrapped(format("%s<scenario id='shut' like='hall'>"
                                          "<wall x1='5' y1='-1' x2='5' y2='1' solid='true'/>"
                                          "</scenario>",
                                          GAME)));
    play("cut.db", "--until 10");
    assert_contains(shell_ok("mien profile cut.db"), "seconds         9.0\n");
    play("shut.db", "--scenario shut --until 15");
    assert_contains(shell_ok("mien profile shut.db"), "failures        1.0\n");
}

static void assert_refused(const char *arguments, int status, const char *message)
{
    Run run = shell("mien profile %s", arguments);
    assert_contains(run.err, message);
    ck_assert_int_eq(run.status, status);
    ck_assert_str_eq(run.out, "");
}

TEST(what_cannot_be_profiled_is_named_with_the_cause)
{
    play_four();
    assert_refused("plays gone.db", 2, "cannot read 'gone.db'");
    assert_refused("plays game.xml", 1, "'game.xml' is not a trace");
    assert_refused(".", 2, "the folder has no file that ends in .db");
    assert_refused("plays --character anne", 2, "no character 'anne'; did you mean 'ann'?");
    assert_refused("plays --by me.zst", 2, "no trait 'me.zst'; did you mean 'me.zest'?");
    assert_refused("plays --player ann", 2, "--player goes with --match");
    assert_refused("plays/a.db --match plays/b.db", 1, "the traces have one personality");
    play("twin.db", "--set ann:me.zest=1 --set ann:me.wit=1");
    assert_refused("plays/a.db twin.db --match plays/b.db", 1, "played alike");

    write_file("game.xml", wrapped(format("%s<action id='nap' weight='0'/>", GAME)));
    play("other.db", "");
    assert_refused("plays --match other.db", 1,
                   "'plays/a.db' and 'other.db' are traces of different content: "
                   "only the second has the action 'nap'");
    assert_refused("other.db plays", 1, "only the first has the action 'nap'");
    assert_contains(shell("mien profile other.db plays --json").out, "\"ok\":false");
}

TEST(a_damaged_or_unfinished_trace_is_refused)
{
    play_four();
    const char *const harms[][2] = {
        {"UPDATE run SET finished = 0", "the play in 'bad.db' has not finished"},
        {"DELETE FROM run", "the play in 'bad.db' has not finished"},
        {"DROP TABLE position", "the trace 'bad.db' is damaged"},
        {"DROP TABLE definition", "the trace 'bad.db' is damaged"},
        {"DROP TABLE entity", "the trace 'bad.db' is damaged"},
        {"UPDATE entity SET is_controlled = 1", "'bad.db' has no character who decides"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(harms); i++) {
        shell_ok("cp plays/a.db bad.db");
        tamper("bad.db", harms[i][0]);
        assert_refused("plays bad.db", 1, harms[i][1]);
    }
    shell_ok("head -c 9000 plays/a.db > bad.db");
    assert_refused("plays --match bad.db", 1, "the trace 'bad.db' is damaged");
}

TEST(odd_values_in_a_trace_stay_text_and_numbers)
{
    play_four();
    tamper("plays/a.db", "UPDATE position SET x = 9e999 WHERE time = 3000000;"
                         "UPDATE notice SET what = NULL WHERE what = 'knock';"
                         "UPDATE entity SET definition = 'a\"' || char(27) || x'ff'");
    assert_lacks(shell_ok("mien profile plays --match plays"), "\033");
    JsonObject *all = parse_json(shell_ok("mien profile plays --match plays/a.db --json"));
    ck_assert_double_eq(
        json_object_get_double_member(item(item(all, "matches", 0), "nearest", 0), "distance"), 0);
}
