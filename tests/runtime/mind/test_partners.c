/* Actions that take two. */
#include "tests/support/minds.h"

static const char *const TALKING =
    "<model id='m'><defaults min='0'/><trait id='asks'/><trait id='agrees' start='0.5'/>"
    "<trait id='urge'/><trait id='glad'/><trait id='hurt'/><trait id='shy' max='100' start='10'/>"
    "</model><action id='talk' target='character' reach='1' duration='4' cooldown='m.shy'>"
    "<consider input='m.asks'/><accept><consider input='m.agrees'/></accept>"
    "<effect add='0.25 + target.m.glad' to='m.glad' both='true'/>"
    "<effect add='0.25' to='m.hurt' at='refused'/></action>"
    "<action id='work' duration='50'><consider input='m.urge'/></action>";

typedef struct Pair {
    Scene scene;
    mien_entity tom;
    mien_entity ann;
} Pair;

/* Tom wants to talk. */
static Pair pair_apart(double distance)
{
    Pair pair = {.scene = scene_of(TALKING)};
    pair.tom = enter(pair.scene, "tom", 0, 0);
    pair.ann = enter(pair.scene, "ann", distance, 0);
    set_trait(pair.scene, pair.tom, "m.asks", 0.8);
    return pair;
}

TEST(a_partner_waits_and_both_perform)
{
    Pair pair = pair_apart(5);
    Scene scene = pair.scene;
    set_trait(scene, pair.ann, "m.glad", 0.5);
    run_for(scene, 1);
    ck_assert_float_eq(first_notice(scene, MIEN_JOIN).value, 0.5f);
    ck_assert_uint_eq(activity_of(scene, pair.ann).stage, MIEN_JOIN);
    assert_told(scene, MIEN_POST_ACTIONS, "tom start talk ann; ann join talk tom");
    move_to(scene, pair.tom, 4.5, 0);
    run_for(scene, 5);
    assert_told(scene, MIEN_POST_ACTIONS,
                "tom perform talk ann; ann perform talk tom; tom done talk ann; ann done talk tom");
    ck_assert_float_eq(trait_of(scene, pair.tom, "m.glad"), 0.75f);
    ck_assert_float_eq(trait_of(scene, pair.ann, "m.glad"), 0.75f);
}

TEST(each_has_a_cooldown_of_its_own)
{
    Pair pair = pair_apart(0);
    set_trait(pair.scene, pair.ann, "m.shy", 30);
    run_for(pair.scene, 34);
    ck_assert_str_eq(started(pair.scene), "talk");
    ck_assert_str_eq(reasons_of(pair.scene, pair.tom, MIEN_REASON_OBSTACLE),
                     "it is cooling down for the partner");
    run_for(pair.scene, 0.5);
    ck_assert_str_eq(started(pair.scene), "talk");
}

TEST(one_who_is_better_employed_refuses_and_is_left_alone_for_a_while)
{
    Pair pair = pair_apart(0);
    set_trait(pair.scene, pair.tom, "m.asks", 0);
    set_trait(pair.scene, pair.ann, "m.urge", 0.45);
    run_for(pair.scene, 1);
    started(pair.scene);
    set_trait(pair.scene, pair.tom, "m.asks", 1);
    run_for(pair.scene, 10);
    assert_told(pair.scene, MIEN_POST_ACTIONS, "tom refused talk ann");
    ck_assert_float_eq(trait_of(pair.scene, pair.tom, "m.hurt"), 0.25f);
    set_trait(pair.scene, pair.ann, "m.agrees", 0.6);
    run_for(pair.scene, 0.25);
    assert_told(pair.scene, KIND(INTERRUPTED) | KIND(JOIN),
                "ann interrupted work; ann join talk tom");
}

TEST_EACH(a_partner_who_despawns_leaves_nobody_stuck, 4)
{
    Pair pair = pair_apart(_i & 1 ? 5 : 0);
    mien_entity stays = _i & 2 ? pair.tom : pair.ann;
    set_trait(pair.scene, stays, "m.urge", 0.1);
    run_for(pair.scene, 1);
    started(pair.scene);
    assert_ok(mien_despawn(pair.scene.world, _i & 2 ? pair.ann : pair.tom));
    assert_told(pair.scene, MIEN_POST_ACTIONS,
                "tom interrupted talk ann; ann interrupted talk tom");
    run_for(pair.scene, 0.005);
    ck_assert_uint_eq(activity_of(pair.scene, stays).action, mien_id_of("work"));
}

TEST_EACH(a_report_from_either_ends_it_for_both, 2)
{
    Pair pair = pair_apart(5);
    run_for(pair.scene, 1);
    started(pair.scene);
    report_that(pair.scene, _i ? pair.tom : pair.ann, "talk", MIEN_FAILED);
    run_for(pair.scene, 1);
    assert_told(pair.scene, MIEN_POST_ACTIONS, "tom failed talk ann; ann failed talk tom");
}

TEST(a_partner_with_something_much_better_to_do_walks_away)
{
    Pair pair = pair_apart(5);
    run_for(pair.scene, 1);
    started(pair.scene);
    set_trait(pair.scene, pair.ann, "m.urge", 0.7);
    run_for(pair.scene, 0.25);
    assert_told(pair.scene, KIND(INTERRUPTED) | KIND(START),
                "tom interrupted talk ann; ann interrupted talk tom; ann start work");
}

TEST_EACH(those_who_all_ask_at_once_pair_off, 5)
{
    Scene scene = scene_with(TALKING, (mien_world_def){.seed = (uint64_t)_i});
    int count = 2 + _i;
    for (int i = 0; i < count; i++) {
        set_trait(scene, enter(scene, format("guest%d", i), 0.1 * i, 0), "m.asks", 0.9);
    }
    run_for(scene, 1);
    ck_assert_uint_eq(count_notices(scene, MIEN_JOIN), (uint32_t)count / 2);
    ck_assert_uint_eq(count_notices(scene, MIEN_INTERRUPTED), 0);
}

static const char *const reasons_to_set_out[] = {"random() below 0.05", "users(target) == 0",
                                                 "not busy(target)", "doing(target, idle)"};

TEST_EACH(setting_out_does_not_itself_spoil_an_arrival, G_N_ELEMENTS(reasons_to_set_out))
{
    Scene scene =
        scene_of(format("<character id='tom'/><action id='idle' weight='%s' duration='1h'/>"
                        "<action id='hug' target='character' reach='1' patience='1h'>"
                        "<require that='self is tom and %s'/><accept/></action>",
                        _i == 3 ? "0.1" : "0", reasons_to_set_out[_i]));
    mien_entity tom = enter(scene, "tom", 0, 0);
    enter(scene, "ann", 5, 0);
    run_for(scene, 60);
    assert_told(scene, KIND(JOIN), "ann join hug tom");
    move_to(scene, tom, 5, 0);
    run_for(scene, 0.25);
    assert_told(scene, MIEN_POST_ACTIONS, "tom perform hug ann; ann perform hug tom");
}
