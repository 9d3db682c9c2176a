/* Tests lines in a playtest: the story, JSON, expectations and `mien why`. */
#include "tests/support/content.h"
#include "tests/support/program.h"

static void write_game(const char *expectations)
{
    write_file(
        "game.xml",
        wrapped(format(
            "<model id='bond' scope='tie'><trait id='liking'/></model>\n"
            "<character id='ann' name='Ann'/><character id='bob' name='Bob'/>"
            "<thing id='purse' name='the purse'/><event id='steal'/>\n"
            "<choice id='scold' target='character'>\n"
            "<option id='mild' text='Drop {about}, {target}.' duration='2'/>\n"
            "<option id='harsh' text='Thief!' key='vo_2' tags='insult' duration='1' once='true' "
            "if='tie(self, target).bond.liking below -0.5'/></choice>\n"
            "<choice id='retort'><option id='grunt' key='vo_3' repeat='true'/></choice>\n"
            "<rule id='judge' on='steal' as='witness'>"
            "<effect add='-0.3' to='tie(self, actor).bond.liking'/>"
            "<say choice='scold' about='target'/></rule>\n"
            "<rule on='insult' as='target'><say choice='retort'/></rule>\n"
            "<scenario id='s' length='50'><spawn who='ann' x='0' y='0'/>"
            "<spawn who='bob' x='1' y='0'/><spawn who='purse' x='2' y='0'/>"
            "<at time='10' every='10' until='45'><emit event='steal' actor='bob' target='purse'/>"
            "</at>%s</scenario>",
            expectations)));
}

TEST(a_line_names_what_has_been_despawned)
{
    write_game("<at time='10'><despawn who='purse'/></at>");
    assert_contains(shell_ok("mien run game.xml"), "\"Drop the purse, Bob.\"");
}

TEST(the_story_and_json_have_each_line_with_its_names)
{
    write_game("");
    const char *story = shell_ok("mien run game.xml");
    assert_contains(story, "0:10.0  Ann, to Bob: \"Drop the purse, Bob.\"\n");
    assert_contains(story, "0:20.0  Ann, to Bob: \"Thief!\"\n    0:21.0  Bob: [vo_3]\n");
    ck_assert_ptr_null(strstr(story, "Scold"));
    JsonObject *said = parse_json(shell_ok("mien run game.xml --json | grep -m 1 '\"say\"'"));
    const char *fields[][2] = {{"actor", "ann"},
                               {"target", "bob"},
                               {"about", "purse"},
                               {"cause", "judge"},
                               {"line", "scold.mild"},
                               {"key", "scold.mild"},
                               {"text", "Drop the purse, Bob."}};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        ck_assert_str_eq(json_object_get_string_member(said, fields[i][0]), fields[i][1]);
    }
}

TEST(a_scenario_can_expect_a_line_a_tag_or_a_choice)
{
    write_game(
        "<expect happens='scold' by='ann' to='bob' least='3' most='3'/>"
        "<expect happens='scold.mild' least='2' most='2'/><expect happens='insult' most='1'/>"
        "<expect never='scold.harsh' until='15'/><expect happens='retort.grunt' by='bob'/>");
    shell_ok("mien test game.xml --seeds 2");
    write_game("<expect never='scold.mild'/>");
    ck_assert_int_eq(shell("mien test game.xml --seeds 1").status, 1);
    write_game("<expect never='scold.mlid'/>");
    assert_contains(shell("mien check game.xml").err, "did you mean 'scold.mild'?");
}

TEST(why_explains_a_line_a_line_that_lost_and_a_silence)
{
    write_game("");
    shell_ok("mien run game.xml --trace t.db");
    const char *answer = shell_ok("mien why t.db --character ann --line scold.harsh");
    assert_contains(answer, "At 0:20.0 ann picked the line scold.harsh, when prompted by judge. "
                            "Ann, to Bob: \"Thief!\"");
    assert_contains(answer, "at 0:20.0 bond.liking of ann toward bob went from -0.3 to -0.6");
    assert_contains(answer, "scold.mild (bob): it would follow itself");
    answer = shell_ok("mien why t.db --character ann --not scold.harsh --at 10");
    assert_contains(answer, "ruled out: needs tie(self, target).bond.liking below -0.5: no");
    answer = shell_ok("mien why t.db --character ann --line scold --at 40");
    assert_contains(answer, "At 0:40.0 ann had no line to say");
    assert_contains(answer, "it would follow itself");
    JsonObject *json = parse_json(shell_ok("mien why t.db --character bob --line retort --json"));
    ck_assert_str_eq(json_object_get_string_member(json, "how"), "said");
    ck_assert_str_eq(json_object_get_string_member(json, "action"), "retort.grunt");
    assert_contains(shell("mien why t.db --character bob --line scold.mild").err, "never said");
    assert_contains(shell_ok("mien why t.db --character ann --at 20"), "started nothing");
}
