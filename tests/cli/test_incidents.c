/* Tests what mien test says of lost events, evictions, dithering and goals that get nowhere. */
#include "tests/support/content.h"
#include "tests/support/program.h"

#define ALONE(children)                                                                            \
    "<character id='una'/><scenario id='s' length='30'><spawn who='una'/>" children "</scenario>"
#define BLINKS(test) "<require that='mod(now(), 2) " test " 1' throughout='true'/>"
#define ECHO                                                                                       \
    "<event id='echo'/><rule on='echo' as='actor'><emit event='echo'/></rule>" ALONE(              \
        "<at time='3'><emit event='echo' actor='una'/></at>")

static Run test_game(const char *body, const char *options)
{
    write_file("game.xml", wrapped(body));
    return shell("mien test game.xml --seeds 3 %s", options);
}

static JsonArray *incidents_in(Run run)
{
    JsonArray *scenarios = json_object_get_array_member(parse_json(run.out), "scenarios");
    return json_object_get_array_member(json_array_get_object_element(scenarios, 0), "incidents");
}

/* The play must pass, with incidents of one kind and subject. */
static JsonObject *only_incident(const char *body, const char *kind)
{
    Run run = test_game(body, "--json");
    ck_assert_msg(run.status == 0 && json_array_get_length(incidents_in(run)) == 1, "%.1500s%s",
                  run.out, run.err);
    JsonObject *incident = json_array_get_object_element(incidents_in(run), 0);
    ck_assert_str_eq(json_object_get_string_member(incident, "kind"), kind);
    return incident;
}

TEST(a_lost_event_fails_a_scenario_whose_expectations_hold)
{
    Run run = test_game(ECHO, "--junit out.xml");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.out, "seed 1: at 0:03.0 the event 'echo' was lost");
    assert_contains(run.out, "lost event 'echo': 3 times, in 3 of 3 seeds");
    assert_contains(read_file("out.xml", NULL), "was lost");
}

TEST(dithering_is_reported_but_fails_nothing)
{
    const char *body = "<action id='sit' duration='9'>" BLINKS(
        "below") "</action>"
                 "<action id='pace' duration='9'>" BLINKS("at least") "</action>" ALONE("");
    JsonObject *incident = only_incident(body, "dithering");
    ck_assert_int_eq(json_object_get_int_member(incident, "seeds"), 3);
    ck_assert_str_eq(json_object_get_string_member(incident, "entity"), "una");
    const char *out = test_game(body, "--jobs 1").out;
    assert_contains(out, "dithering over 'pace' and 'sit'");
    assert_contains(out, "mien run game.xml --scenario s --seed 1");
    ck_assert_str_eq(test_game(body, "--jobs 3").out, out);
}

TEST(interruptions_are_not_dithering_if_they_are_few_or_something_gets_done)
{
    static const char *const bodies[] = {
        "<action id='sit' duration='1.5'>" BLINKS("below") "</action>" ALONE(""),
        "<action id='sit' duration='9'>" BLINKS(
            "below") "</action>"
                     "<action id='sip' duration='0.5' weight='0.1'/>" ALONE(""),
        "<action id='a' duration='99' weight='0'/><action id='b' duration='99' weight='0'/>"
        "<action id='c' duration='99' weight='0'/>" ALONE(
            "<at time='1' every='3' until='7'><force who='una' action='a'/></at>"
            "<at time='2' every='3' until='7'><force who='una' action='b'/></at>"
            "<at time='3' every='3' until='7'><force who='una' action='c'/></at>"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
        ck_assert_uint_eq(json_array_get_length(incidents_in(test_game(bodies[i], "--json"))), 0);
    }
}

/* Each of ten guests sees all the others wave, in a world with room for little. */
static const char *party(const char *options, const char *wave, const char *effect)
{
    return format("<model id='bond' scope='tie'><trait id='liking'/></model><role id='fan'/>"
                  "<event id='wave' %s/><rule id='notice' on='wave' as='witness'>%s</rule>"
                  "<archetype id='guest'/><scenario id='s' length='3' %s>"
                  "<crowd id='g' who='guest' count='10' x='0' y='0'/>"
                  "<at time='1' each='self is guest'><emit event='wave'/></at></scenario>",
                  wave, effect, options);
}

#define WARM_TO "<effect add='0.1' to='tie(self, actor).bond.liking'/>"

TEST(every_eviction_is_counted)
{
    JsonObject *ties = only_incident(party("ties='2'", "", WARM_TO), "evicted-tie");
    ck_assert_int_eq(json_object_get_int_member(ties, "times"), 3L * (90 - 20));
    JsonObject *memories =
        only_incident(party("memories='2'", "memory='1h'", ""), "evicted-memory");
    ck_assert_int_eq(json_object_get_int_member(memories, "times"), 3L * (100 - 20));
}

TEST(an_effect_with_no_room_is_reported_with_its_rule)
{
    JsonObject *incident =
        only_incident(party("ties='2'", "", "<grant role='fan' of='actor'/>"), "lost-effect");
    assert_contains(json_object_get_string_member(incident, "name"), "'notice'");
}

TEST(with_default_room_a_party_has_no_incident)
{
    Run run = test_game(party("", "memory='1h'", WARM_TO), "--json");
    ck_assert_uint_eq(json_array_get_length(incidents_in(run)), 0);
}

TEST(targets_that_were_not_looked_at_are_reported_with_their_action)
{
    JsonObject *incident = only_incident(
        "<thing id='stone'><offer action='lift'/></thing><action id='lift' target='thing'>"
        "<consider input='distance(self, target)' to='99'/></action><character id='una'/>"
        "<scenario id='s' length='2'><spawn who='una' x='0' y='0'/>"
        "<place id='pit' x='9' y='0' radius='3'/>"
        "<crowd id='stones' who='stone' count='400' at='pit'/></scenario>",
        "unseen-targets");
    assert_contains(json_object_get_string_member(incident, "name"), "'lift'");
}

TEST(a_goal_that_makes_no_progress_is_reported)
{
    JsonObject *incident = only_incident(
        "<model id='me'><trait id='water' min='0'/></model>"
        "<goal id='fill' wants='me.water above 0.9'/>"
        "<action id='pour' weight='0'><effect add='0.2' to='me.water'/></action>" ALONE(
            "<at time='0' every='0.25'><effect assign='0' to='una.me.water'/></at>"),
        "stalled-goal");
    ck_assert_str_eq(json_object_get_string_member(incident, "name"),
                     "no progress toward the goal 'fill'");
}

/* The dials only ever turn by two, so no search can end before its room does. */
TEST(a_search_that_runs_out_of_budget_is_reported)
{
    JsonObject *incident = only_incident(
        "<model id='dial'><defaults min='0' max='9999'/><trait id='a'/><trait id='b'/></model>"
        "<goal id='open' wants='mod(dial.a, 2) == 1 and mod(dial.b, 2) == 1'/>"
        "<action id='left' weight='0'><effect add='2' to='dial.a'/></action>"
        "<action id='right' weight='0'><effect add='2' to='dial.b'/></action>"
        "<character id='una'/>"
        "<scenario id='s' length='10' plan-nodes='1'><spawn who='una'/></scenario>",
        "out-of-budget");
    assert_contains(json_object_get_string_member(incident, "name"), "'open'");
}
