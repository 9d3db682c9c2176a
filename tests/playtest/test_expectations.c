/* Tests each form of expectation, both holding and failing, against one story. Ann insults Bob at 2
 * and at 20 seconds. Each time he walks over and shouts for 2 seconds, which ends his anger. */
#include "tests/support/playing.h"

#define STORY                                                                                      \
    "<at time='2' every='18'><emit event='insult' actor='ann' target='bob'/></at>"                 \
    "<tally id='insults' happens='insult'/><tally id='shouts' happens='shout'/>"                   \
    "<tally id='crashes' happens='crash'/><tally id='rage' that='bob.feel.anger above 0.5'/>"

static const struct {
    const char *attributes;
    const char *failure; /* part of the message, or null if the expectation holds */
} cases[] = {
    {"happens='shout'", NULL},
    {"happens='chat'", "it never happened"},
    {"never='chat crash'", NULL},
    {"never='shout'", "it happened twice, first at 0:02.0"},
    {"happens='rude' least='4' most='4'", NULL},
    {"happens='shout' least='3'", "twice"},
    {"happens='shout' most='1'", "twice"},
    {"happens='chat' most='1'", NULL},
    {"happens='shout' stage='start done' least='4' most='4'", NULL},
    {"happens='shout' stage='failed'", "never happened"},
    {"happens='insult' stage='perceived' least='4' most='4'", NULL},
    {"happens='take_offence' by='bob' least='2'", NULL},
    {"happens='flinch'", "never happened"},
    {"happens='shout' by='guest' to='ann'", NULL},
    {"happens='shout' by='patron'", NULL},
    {"happens='shout' by='ann'", "never happened"},
    {"happens='shout' to='bob'", "never happened"},
    {"happens='shout' if='distance(self, target) above 5' least='1' most='1'", NULL},
    {"never='shout' from='3' until='19'", NULL},
    {"never='shout' from='3'", "once, at 0:20.0"},

    {"happens='shout' after='insults'", NULL},
    {"happens='shout' before='insults'", "'insults' first at 0:02.0"},
    {"happens='shout' after='crashes'", "'crashes' never did"},
    {"happens='shout' before='crashes'", "'crashes' never did"},
    {"happens='shout' stage='done' after='rage'", NULL},
    {"never='shout' before='insults'", NULL},
    {"never='insult' after='shouts'", "it happened at 0:20.0"},

    {"that='shouts.count at least insults.count'", NULL},
    {"that='sky.rain below 1 and shouts.count at least 2 * insults.count'", "read 2 against 4"},
    {"that='abs(insults.first - 2) + abs(insults.last - 20) below 0.001'", NULL},
    {"that='crashes.first above 1d and crashes.last below 0'", NULL},
    {"that='abs(shouts.seconds - 4) below 0.02'", NULL},
    {"that='shouts.seconds above 0.4 and shouts.seconds below 0.6' until='9'", NULL},
    {"that='rage.count at least 2 and abs(rage.seconds - 10.5) below 0.6'", NULL},
    {"that='tie(bob, ann).bond.liking above 0'", "read -1 against 0"},
    {"that='busy(bob)'", "'busy(bob)' was false"},
    {"that='busy(bob)' until='5'", NULL},

    {"that='bob.feel.anger above 0.5' when='sometime'", NULL},
    {"that='bob.feel.anger above 0.5' when='sometime' from='12' until='19'", "it never held"},
    {"that='ann.feel.anger below 0.5' when='always'", NULL},
    {"that='bob.feel.anger below 0.5' when='always'", "read 0.8 against 0.5"},
    {"that='bob.feel.anger below 0.5' when='always' grace='9'", NULL},
    {"that='bob.feel.anger below 0.5' when='always' grace='5'", "false from 0:02.2 on"},

    {"happens='shout' each='self is patron'", NULL},
    {"happens='shout' each='self is character'", "for ann, it never happened"},
    {"happens='shout' each='self is thing'", "picked nobody"},
    {"that='shouts.count + insults.count at most 2' each='self is character'", NULL},
    {"that='feel.anger below 0.5' when='always' each='self is character'", "for bob, "},
    {"that='feel.anger above 0.5' when='sometime' each='self is character'", "for ann, "},
    {"that='feel.anger below 9' when='always' each='self is thing'", "picked nobody"},
};

TEST_EACH(an_expectation_holds_or_says_what_was_measured, G_N_ELEMENTS(cases))
{
    const char *failure = failure_in_room(format(STORY "<expect %s/>", cases[_i].attributes));
    if (cases[_i].failure) {
        assert_contains(failure, cases[_i].failure);
    } else {
        ck_assert_str_eq(failure, "");
    }
}

TEST(a_goal_matches_the_actions_started_for_it)
{
    const char *thirsty = "<spawn who='barrel' x='1' y='1'/>"
                          "<at time='1'><effect assign='1' to='ann.feel.thirst'/></at>";
    ck_assert_str_eq(failure_in_room(format("%s<expect happens='quench' to='barrel'/>", thirsty)),
                     "");
    assert_contains(failure_in_room(format("%s<expect happens='quench' by='bob'/>", thirsty)),
                    "never");
}

TEST(a_partner_counts_only_where_joining_does)
{
    ck_assert_str_eq(
        failure_in_room("<spawn who='bob' x='1' y='0'/>"
                        "<at><force who='ann' action='chat' target='bob'/></at>"
                        "<tally id='asked' happens='chat'/>"
                        "<tally id='both' happens='chat' stage='start join'/>"
                        "<expect that='abs(asked.count - 1) + abs(both.count - 2) + "
                        "  abs(asked.seconds - 3) + abs(both.seconds - 6) below 0.02'/>"),
        "");
}

TEST(a_rumour_is_not_the_event_happening)
{
    ck_assert_str_eq(
        failure_in_room("<at each='self is ann'><emit event='insult' actor='bob' to='bob'/></at>"
                        "<tally id='done' happens='insult'/>"
                        "<tally id='heard' happens='insult' stage='perceived' by='bob' to='ann'/>"
                        "<expect that='done.count below 1 and heard.count above 0'/>"),
        "");
}

TEST(the_timeline_can_wait_for_a_tally)
{
    assert_contains(failure_in_room(STORY "<at every='1' if='shouts.count above 1 and "
                                          "crashes.count below 1'><emit event='crash'/></at>"
                                          "<expect never='crash'/>"),
                    "once, at 0:21.0");
}
