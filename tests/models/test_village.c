/* The village's expectations hold, and fail when what they rest on is taken away. */
#include "tests/support/library.h"
#include "tests/support/program.h"

#define FOLDER EXAMPLES_FOLDER "/village"

#ifdef SANITIZED
enum { SEEDS = 2 };
#else
enum { SEEDS = 20 };
#endif

static const char *const scenarios[] = {"sixteen", "town",      "theft",   "unseen",
                                        "hushed",  "kindness",  "meeting", "pauses",
                                        "errands", "making_do", "tempers"};

static void assert_holds(const char *file, const char *scenario)
{
    Run run = shell("mien test '%s/%s' --scenario %s --seeds %d", FOLDER, file, scenario, SEEDS);
    ck_assert_msg(run.status == 0, "%.1500s%.500s", run.out, run.err);
    assert_contains(run.out, format("held in %d of %d seeds", SEEDS, SEEDS));
}

TEST_EACH(every_expectation_holds, G_N_ELEMENTS(scenarios))
{
    assert_holds("village.xml", scenarios[_i]);
}

TEST(the_control_lives_the_same_day_with_no_personality)
{
    assert_holds("control.xml", "sixteen");
    const char *run = "mien run '" FOLDER "/control.xml' --until 5min --json";
    const char *plain = shell_ok("%s | grep -v expectation", run);
    assert_contains(plain, "\"action\":\"talk\"");
    ck_assert(
        g_str_equal(plain, shell_ok("%s --set intj:mbti.ei=-0.6 | grep -v expectation", run)));
}

static const struct {
    const char *change;
    const char *scenario;
    const char *broken;
} changes[] = {
    {"<override trait='conversation.pause' formula='60'/>"
     "<override trait='conversation.gain' formula='0.15'/>"
     "<override trait='pace.social' formula='1'/>",
     "sixteen", "Extraverts take part in at least twice"},
    {"<override trait='pace.education' formula='0.5'/>", "sixteen", "The INTJ goes to the library"},
    {"<override trait='pace.span' formula='1min'/>", "sixteen", "No need is ever empty"},
    {"<override trait='needs.misery' formula='0'/>", "sixteen", "They are sad when"},
    {"<override trait='rapport.compatibility' formula='1'/>", "sixteen", "An S and an N leave"},
    {"<override trait='needs.fun' start='0.41'/>", "town", "No herd"},
    {"<override trait='gossip.credence' formula='0'/>", "theft", "At least 12 of the 15"},
    {"<rule when='now() above 5'><effect add='-0.2' to='tie(self, player).bond.liking'/></rule>",
     "unseen", "Nobody's opinion changes"},
};

TEST_EACH(an_expectation_fails_without_its_cause, G_N_ELEMENTS(changes))
{
    write_file("game.xml", format("<mien version='1'><include href='%s/village.xml'/>%s</mien>",
                                  FOLDER, changes[_i].change));
    Run run = shell("mien test game.xml --scenario %s --seeds 1", changes[_i].scenario);
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.out, changes[_i].broken);
}

TEST(a_favourite_follows_the_personality_and_not_the_name)
{
    const char *out = shell_ok("mien run '%s/village.xml' --scenario tempers --follow intj "
                               "--set intj:mbti.ei=-0.4",
                               FOLDER);
    assert_contains(out, "INTJ cools off at the school");
}

TEST(a_need_runs_down_at_a_pace_that_follows_the_scale_smoothly)
{
    Actor actor = actor_from(library_blob("needs"), NULL);
    for (int tenths = -4; tenths <= 4; tenths++) {
        respawn(&actor);
        set_value(actor, "mbti.ei", tenths / 10.0);
        set_value(actor, "needs.social", 1);
        double pace = 1 - 0.15 * tenths + 0.2 * value_of(actor, "mbti.tf");
        pass_seconds(actor, 60);
        assert_near(value_of(actor, "needs.social"), 1 - pace / 10, 1e-4);
    }
}
