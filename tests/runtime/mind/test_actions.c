/* Choosing an action, and each moment of its life. */
#include "tests/support/minds.h"

#include <inttypes.h>

#define MOMENTS                                                                                    \
    "<effect add='1' to='n.start' at='start'/><effect add='1' to='n.perform' at='perform'/>"       \
    "<effect add='1' to='n.done'/><effect add='1' to='n.failed' at='failed'/>"                     \
    "<effect add='1' to='n.cut' at='interrupted'/>"                                                \
    "<effect add='elapsed()' to='n.seconds' at='done interrupted failed'/>"

#define COUNTS                                                                                     \
    "<model id='n'><defaults min='0' max='1000'/><trait id='start'/><trait id='perform'/>"         \
    "<trait id='done'/><trait id='failed'/><trait id='cut'/><trait id='seconds'/>"                 \
    "<trait id='keen' start='1'/><trait id='calm' start='1'/><trait id='alarm'/></model>"

static const char *const SITTING = COUNTS
    "<model id='state' scope='thing'><trait id='whole' start='1'/></model>"
    "<thing id='seat' capacity='1'><offer action='sit'/></thing><thing id='stool' like='seat'/>"
    "<action id='sit' target='thing' reach='1' duration='3' cooldown='20' patience='5' "
    "weight='0.5'><require that='n.keen above 0 and target.state.whole above 0'/>"
    "<require that='n.calm above 0' throughout='true'/>" MOMENTS "</action>"
    "<action id='flee' duration='100'><consider input='n.alarm'/></action>";

static const char *moments_of(Scene scene, mien_entity entity)
{
    return format("%g %g %g %g %g", trait_of(scene, entity, "n.start"),
                  trait_of(scene, entity, "n.perform"), trait_of(scene, entity, "n.done"),
                  trait_of(scene, entity, "n.failed"), trait_of(scene, entity, "n.cut"));
}

TEST(an_action_is_approached_performed_done_and_then_cools_down)
{
    Scene scene = scene_of(SITTING);
    mien_entity tom = enter(scene, "tom", 10, 0);
    mien_entity seat = enter(scene, "seat", 0, 0);
    run_for(scene, 1);
    mien_notice start = first_notice(scene, MIEN_START);
    ck_assert(start.value == 0.5f && start.detail == 1 && start.cause == 0);
    mien_activity doing = activity_of(scene, tom);
    ck_assert(doing.action == mien_id_of("sit") && doing.target == seat);
    ck_assert(doing.stage == MIEN_START && doing.since == start.time && doing.score == 0.5f);
    assert_told(scene, MIEN_POST_ACTIONS, "tom start sit seat");

    move_to(scene, tom, 1, 0);
    run_for(scene, 10);
    mien_notice perform = first_notice(scene, MIEN_PERFORM);
    mien_time done = first_notice(scene, MIEN_DONE).time;
    ck_assert(perform.detail == 3 && done == perform.time + 3 * MIEN_SECOND);
    assert_told(scene, MIEN_POST_ACTIONS, "tom perform sit seat; tom done sit seat");
    ck_assert_str_eq(moments_of(scene, tom), "1 1 1 0 0");
    ck_assert_float_eq(trait_of(scene, tom, "n.seconds"), 3);
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), "it is cooling down");

    run_for(scene, 20);
    ck_assert_int_eq(first_notice(scene, MIEN_START).time, done + 20 * MIEN_SECOND);
}

TEST(an_approach_fails_when_patience_runs_out_and_the_next_target_is_tried)
{
    Scene scene = scene_of(SITTING);
    mien_entity tom = enter(scene, "tom", 10, 0);
    enter(scene, "seat", 0, 0);
    enter(scene, "stool", -5, 0);
    run_for(scene, 15);
    ck_assert_int_eq(first_notice(scene, MIEN_FAILED).time,
                     first_notice(scene, MIEN_START).time + 5 * MIEN_SECOND);
    assert_told(scene, MIEN_POST_ACTIONS,
                "tom start sit seat; tom failed sit seat; tom start sit stool; "
                "tom failed sit stool");
    ck_assert_str_eq(moments_of(scene, tom), "2 0 0 2 0");
    run_for(scene, 5);
    assert_told(scene, MIEN_POST_ACTIONS, "");
    run_for(scene, 0.5);
    assert_told(scene, MIEN_POST_ACTIONS, "tom start sit seat");
}

TEST(on_arrival_only_what_is_required_of_the_target_is_checked_again)
{
    for (int is_broken = 0; is_broken <= 1; is_broken++) {
        Scene scene = scene_of(SITTING);
        mien_entity tom = enter(scene, "tom", 10, 0);
        mien_entity seat = enter(scene, "seat", 0, 0);
        run_for(scene, 1);
        set_trait(scene, is_broken ? seat : tom, is_broken ? "state.whole" : "n.keen", 0);
        move_to(scene, tom, 0, 0);
        run_for(scene, 1);
        ck_assert_str_eq(moments_of(scene, tom), is_broken ? "1 0 0 1 0" : "1 1 0 0 0");
    }
}

TEST(a_requirement_throughout_interrupts_and_the_seconds_performed_are_known)
{
    Scene scene = scene_of(SITTING);
    mien_entity tom = enter(scene, "tom", 0, 0);
    enter(scene, "seat", 0, 0);
    run_for(scene, 2);
    set_trait(scene, tom, "n.calm", 0);
    run_for(scene, 1);
    ck_assert_str_eq(moments_of(scene, tom), "1 1 0 0 1");
    ck_assert_float_eq(trait_of(scene, tom, "n.seconds"), 2);
}

TEST(an_interruption_must_beat_the_score_and_the_commitment)
{
    Scene scene = scene_of(SITTING);
    mien_entity tom = enter(scene, "tom", 0, 0);
    enter(scene, "seat", 0, 0);
    run_for(scene, 0.5);
    set_trait(scene, tom, "n.alarm", 0.58);
    run_for(scene, 0.5);
    ck_assert_str_eq(started(scene), "sit");
    set_trait(scene, tom, "n.alarm", 0.6);
    run_for(scene, 0.5);
    assert_told(scene, MIEN_POST_ACTIONS,
                "tom interrupted sit seat; tom start flee; tom perform flee");
}

TEST(two_never_both_take_the_last_seat_and_each_wins_sometimes)
{
    const mien_blob *blob = compile_body(SITTING);
    int wins[2] = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        Scene scene = scene_from(blob, (mien_world_def){.capacity = 3, .seed = seed});
        mien_entity both[] = {enter(scene, "tom", 5, 0), enter(scene, "ann", -5, 0)};
        enter(scene, "seat", 0, 0);
        run_for(scene, 2);
        ck_assert_uint_eq(count_notices(scene, MIEN_START), 1);
        int winner = first_notice(scene, MIEN_START).entity == both[1];
        ck_assert_str_eq(reasons_of(scene, both[!winner], MIEN_REASON_OBSTACLE),
                         "the target is full");
        wins[winner]++;
    }
    ck_assert(wins[0] >= 10 && wins[1] >= 10);
}

TEST(the_loser_of_a_seat_takes_another_on_the_next_tick)
{
    Scene scene = scene_of(SITTING);
    enter(scene, "tom", 5, 0);
    enter(scene, "ann", -5, 0);
    enter(scene, "seat", 0, 0);
    enter(scene, "stool", 0, 9);
    run_for(scene, 0.25);
    assert_contains(told(scene, KIND(START)), "start sit seat");
    run_for(scene, 0.005);
    assert_contains(told(scene, KIND(START)), "start sit stool");
}

enum { BY_FAILING, BY_CANCELLING, BY_DESPAWNING, BY_DORMANCY, WAYS_TO_STOP };

TEST_EACH(however_an_action_ends_its_place_is_given_up, 2 * WAYS_TO_STOP)
{
    Scene scene = scene_of(SITTING);
    mien_entity tom = enter(scene, "tom", _i < WAYS_TO_STOP ? 5 : 0, 0);
    enter(scene, "seat", 0, 0);
    run_for(scene, 1);
    enter(scene, "ann", 5, 0);
    run_for(scene, 1);
    assert_told(scene, KIND(START), "tom start sit seat");
    int way = _i % WAYS_TO_STOP;
    if (way == BY_DESPAWNING) {
        assert_ok(mien_despawn(scene.world, tom));
    } else if (way == BY_DORMANCY) {
        assert_ok(mien_set_pace(scene.world, tom, 0));
    } else {
        report_that(scene, tom, "sit", way == BY_FAILING ? MIEN_FAILED : MIEN_INTERRUPTED);
        set_trait(scene, tom, "n.keen", 0);
    }
    run_for(scene, 0.25);
    assert_told(scene, MIEN_POST_ACTIONS,
                format("tom %s sit seat; ann start sit seat",
                       way == BY_FAILING ? "failed" : "interrupted"));
}

TEST_EACH(an_action_whose_target_goes_fails_within_a_beat, 2)
{
    Scene scene = scene_with(SITTING, (mien_world_def){.capacity = 2});
    enter(scene, "tom", 5 * _i, 0);
    mien_entity seat = enter(scene, "seat", 0, 0);
    run_for(scene, 1);
    started(scene);
    assert_ok(mien_despawn(scene.world, seat));
    enter(scene, "stool", 9, 9);
    run_for(scene, 0.25);
    assert_told(scene, MIEN_POST_ACTIONS, "tom failed sit seat");
    run_for(scene, 20.25);
    assert_contains(told(scene, KIND(START)), "tom start sit stool");
}

/* ---- Scores and targets --------------------------------------------------------------------- */

TEST(a_score_is_the_weight_times_each_curve)
{
    Scene scene = scene_of("<model id='m'><trait id='x' start='0.3'/></model>"
                           "<action id='never'><consider input='0'/></action>"
                           "<action id='barred'><require that='m.x above 1'/></action>"
                           "<action id='wave' weight='0.9' target='character'>"
                           "<consider input='target.m.x'/><consider input='m.x' from='1' to='0'/>"
                           "</action>");
    mien_entity tom = enter(scene, "tom", 0, 0);
    run_for(scene, 1);
    ck_assert_str_eq(started(scene), "");
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), "there is no target for it");
    mien_entity ann = enter(scene, "ann", 1, 0);
    set_trait(scene, enter(scene, "bob", 0.5, 0), "m.x", 0.2);
    run_for(scene, 0.25);
    ck_assert_uint_eq(activity_of(scene, tom).target, ann);
    assert_near(activity_of(scene, tom).score, 0.9 * 0.7 * 0.3, 1e-7);
}

static const struct {
    const char *aim;
    const char *target;
} aims[] = {
    {"target='character'", "seen"},
    {"target='character' among='nearby' range='30'", "unseen"},
    {"target='character' among='nearby'", "distant"},
    {"target='character' among='ties'", "friend"},
    {"role='boss'", "clerk"},
};

TEST_EACH(candidates_come_from_where_the_action_says, G_N_ELEMENTS(aims))
{
    Scene scene = scene_of(
        format("<role id='boss'/><character id='clerk'/><character id='friend'/>"
               "<character id='tom'><tie to='clerk' as='boss'/><tie to='friend'/></character>"
               "<action id='call' %s><require that='self is tom'/>"
               "<consider input='distance(self, target)' to='1000'/></action>",
               aims[_i].aim));
    enter(scene, "tom", 0, 0);
    enter(scene, "seen", 19, 0);
    enter(scene, "unseen", 0, 29);
    enter(scene, "distant", -99, 0);
    enter(scene, "clerk", 0, -500);
    enter(scene, "friend", 900, 0);
    run_for(scene, 0.25);
    assert_told(scene, KIND(START), format("tom start call %s", aims[_i].target));
}

TEST(a_thing_inherits_what_it_offers_and_one_with_no_position_is_within_reach)
{
    Scene scene = scene_of("<action id='pray' target='thing' reach='1' duration='9'/>"
                           "<thing id='rock'/><thing id='god' capacity='2' tags='holy'>"
                           "<offer action='pray'/></thing><thing id='sun' like='god'/>"
                           "<model id='q'><trait id='users' formula='users(sun)'/>"
                           "<trait id='holy' formula='sun is holy and sun is god'/></model>");
    mien_entity rock = enter(scene, "rock", 0, 0);
    enter_unplaced(scene, "sun");
    for (int i = 0; i < 3; i++) {
        enter(scene, format("monk%d", i), 1000 * i, 0);
    }
    run_for(scene, 1);
    ck_assert_uint_eq(count_notices(scene, MIEN_PERFORM), 2);
    ck_assert_float_eq(trait_of(scene, rock, "q.users"), 2);
    ck_assert_float_eq(trait_of(scene, rock, "q.holy"), 1);
}

static const char *const announcements[][2] = {
    {"", ""},
    {"memory='1h'", "2250000"},
    {"announce='start'", "250000"},
    {"announce='perform'", "1250000"},
    {"announce='never' memory='1h'", ""},
};

TEST_EACH(an_action_becomes_an_event_at_its_moment, G_N_ELEMENTS(announcements))
{
    Scene scene = scene_of(format("<action id='poke' target='thing' reach='1' cooldown='9' %s/>"
                                  "<thing id='fire'><offer action='poke'/></thing>",
                                  announcements[_i][0]));
    mien_entity tom = enter(scene, "tom", 5, 0);
    enter(scene, "fire", 0, 0);
    run_for(scene, 1);
    move_to(scene, tom, 0, 0);
    run_for(scene, 2);
    ck_assert_str_eq(count_notices(scene, MIEN_EVENT)
                         ? format("%" PRId64, first_notice(scene, MIEN_EVENT).time)
                         : "",
                     announcements[_i][1]);
}

TEST(drift_can_follow_what_a_character_is_doing)
{
    Scene scene = scene_of("<model id='m'><trait id='rested' min='0' "
                           "rate='if(doing(self, sleep), 0.01, 0)'/></model>"
                           "<action id='sleep' duration='20 + 30' cooldown='1d'/>");
    mien_entity tom = enter(scene, "tom", 0, 0);
    run_for(scene, 100);
    assert_near(trait_of(scene, tom, "m.rested"), 0.5, 0.003);
}

TEST_EACH(equal_scores_go_to_the_nearest_target_wherever_candidates_come_from, 3)
{
    static const char *const sources[] = {"perceived", "nearby", "ties"};
    Scene scene = scene_of(format("<character id='a'/><character id='b'/><character id='c'/>"
                                  "<character id='tom'><tie to='a'/><tie to='b'/><tie to='c'/>"
                                  "</character><action id='call' target='character' among='%s'>"
                                  "<require that='self is tom'/></action>",
                                  sources[_i]));
    enter(scene, "tom", 0, 0);
    enter(scene, "a", 3, 0);
    enter(scene, "b", 1, 0);
    enter(scene, "c", 2, 0);
    run_for(scene, 0.25);
    assert_told(scene, KIND(START), "tom start call b");
}
