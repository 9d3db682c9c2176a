/* What interrupts a running action, and what does not. */
#include "tests/support/saving.h"

/* Each action scores the trait of its name. */
static const char *const URGES =
    "<model id='m'><defaults min='0'/><trait id='doze'/><trait id='bolt'/><trait id='sew'/>"
    "<trait id='shop'/><trait id='menace'/><trait id='hunt'/></model>"
    "<action id='doze' duration='1h'><consider input='m.doze'/></action>"
    "<action id='bolt' duration='1h'><consider input='m.bolt'/></action>"
    "<action id='sew' duration='1h' cooldown='5'><consider input='m.sew'/></action>"
    "<action id='shop' target='thing' reach='1'><consider input='m.shop'/></action>"
    "<action id='hunt' target='character' duration='1h'><consider input='m.hunt'/>"
    "<consider input='target.m.menace'/></action><thing id='stall'><offer action='shop'/></thing>";

static const struct {
    double chosen; /* what the running action scores at first */
    double now;
    double rival_then;
    double rival_now;
    const char *why_not;
} contests[] = {
    {0.95, 0.05, 0, 0.4, ""},
    {0.95, 0.95, 0, 0.97, ""},
    {0.99, 0.99, 0.6, 1, ""},
    {1, 1, 0, 1, ""},
    {1, 1, 0, 0.99, "it does not beat the running action by that action's commitment"},
    {1, 1, 0.9, 1, "it has not risen enough since the running action was chosen"},
    {0.5, 0.5, 0.45, 0.61, ""},
    {0.5, 0.5, 0, 0.6, ""},
    {0.2, 0.2, 0, 0.31, ""},
    {0.2, 0.2, 0, 0.29, "it does not beat the running action by that action's commitment"},
    {0.5, 0.5, 0, 0.58, "it does not beat the running action by that action's commitment"},
    {0.2, 0.9, 0, 0.8, "it does not beat the running action by that action's commitment"},
    {0.9, 0.1, 0.7, 0.7, "it has not risen enough since the running action was chosen"},
    {0.95, 0.8, 0.8, 1, "it has not risen enough since the running action was chosen"},
};

/* The game is saved and loaded in between, which must change nothing. */
TEST_EACH(a_rival_must_be_better_and_new, G_N_ELEMENTS(contests))
{
    Scene scene = scene_of(URGES);
    mien_entity eve = enter(scene, "eve", 0, 0);
    set_trait(scene, eve, "m.doze", contests[_i].chosen);
    set_trait(scene, eve, "m.bolt", contests[_i].rival_then);
    run_for(scene, 0.25);
    ck_assert_str_eq(started(scene), "doze");
    scene = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    set_trait(scene, eve, "m.doze", contests[_i].now);
    set_trait(scene, eve, "m.bolt", contests[_i].rival_now);
    ck_assert_str_eq(reasons_of(scene, eve, MIEN_REASON_COMMITMENT), contests[_i].why_not);
    run_for(scene, *contests[_i].why_not ? 30 : 0.25);
    ck_assert_str_eq(started(scene), *contests[_i].why_not ? "" : "bolt");
}

TEST(a_danger_that_has_passed_can_be_new_again)
{
    Scene scene = scene_of(URGES);
    mien_entity eve = enter(scene, "eve", 0, 0);
    set_trait(scene, eve, "m.doze", 0.95);
    set_trait(scene, eve, "m.bolt", 0.9);
    run_for(scene, 1);
    set_trait(scene, eve, "m.doze", 0.3);
    set_trait(scene, eve, "m.bolt", 0);
    run_for(scene, 9);
    set_trait(scene, eve, "m.bolt", 0.9);
    run_for(scene, 0.25);
    ck_assert_str_eq(started(scene), "doze bolt");
}

TEST(the_end_of_a_cooldown_is_nothing_new)
{
    Scene scene = scene_of(URGES);
    mien_entity eve = enter(scene, "eve", 0, 0);
    set_trait(scene, eve, "m.sew", 0.6);
    run_for(scene, 1);
    set_trait(scene, eve, "m.doze", 0.9);
    run_for(scene, 1);
    set_trait(scene, eve, "m.doze", 0.1);
    run_for(scene, 30);
    ck_assert_str_eq(started(scene), "sew doze");
}

TEST(two_that_swing_widely_do_not_take_turns)
{
    Scene scene = scene_of(URGES);
    mien_entity eve = enter(scene, "eve", 0, 0);
    for (int beat = 0; beat < 30; beat++) {
        set_trait(scene, eve, "m.doze", beat % 2 ? 0.2 : 0.8);
        set_trait(scene, eve, "m.bolt", beat % 2 ? 0.8 : 0.2);
        run_for(scene, 0.25);
    }
    ck_assert_str_eq(started(scene), "doze bolt");
}

TEST(a_dash_of_randomness_interrupts_no_more_than_it_would_a_steady_score)
{
    const char *whim = "duration='9'><consider input='random()' low='0.9'/></action>";
    Scene scene = scene_of(format("<action id='hum' %s<action id='pace' %s", whim, whim));
    enter(scene, "eve", 0, 0);
    run_for(scene, 300);
    ck_assert_uint_eq(count_notices(scene, MIEN_INTERRUPTED), 0);
}

TEST(a_much_better_target_takes_over_but_an_old_one_does_not)
{
    Scene scene = scene_of(URGES);
    set_trait(scene, enter(scene, "eve", 0, 0), "m.hunt", 1);
    mien_entity stoat = enter(scene, "stoat", 1, 0);
    set_trait(scene, stoat, "m.menace", 0.5);
    set_trait(scene, enter(scene, "fox", 2, 0), "m.menace", 0.45);
    run_for(scene, 1);
    set_trait(scene, stoat, "m.menace", 0.05);
    run_for(scene, 20);
    assert_told(scene, KIND(START), "eve start hunt stoat");
    set_trait(scene, enter(scene, "bear", 9, 0), "m.menace", 0.9);
    run_for(scene, 0.25);
    assert_told(scene, KIND(START) | KIND(INTERRUPTED),
                "eve interrupted hunt stoat; eve start hunt bear");
}

static const char *const BEASTS = "<model id='m'><trait id='menace' min='0'/></model>"
                                  "<character id='eve'/><event id='roar'/>";

static const char *chase(const char *attributes, const char *effects)
{
    return format("<action id='chase' target='character' duration='1h' %s>"
                  "<require that='self is eve'/><consider input='target.m.menace'/>%s</action>",
                  attributes, effects);
}

static const char *patrol(void)
{
    return format("%s%s<routine id='patrol' weight='0.3'><step action='chase'/></routine>", BEASTS,
                  chase("weight='0'", ""));
}

static mien_entity enter_beast(Scene scene, const char *name, double menace)
{
    mien_entity beast = enter(scene, name, 5, 0);
    set_trait(scene, beast, "m.menace", menace);
    return beast;
}

TEST_EACH(a_step_and_an_action_with_a_cooldown_turn_to_a_much_better_target, 2)
{
    Scene scene = scene_of(_i ? patrol() : format("%s%s", BEASTS, chase("cooldown='1h'", "")));
    mien_entity eve = enter(scene, "eve", 0, 0);
    mien_entity stoat = enter_beast(scene, "stoat", 0.2);
    enter_beast(scene, "weasel", 0.18);
    run_for(scene, 1);
    set_trait(scene, stoat, "m.menace", 0.01);
    run_for(scene, 20);
    assert_told(scene, KIND(START), "eve start chase stoat");
    mien_entity boar = enter_beast(scene, "boar", 0.5);
    mien_activity choice;
    assert_ok(mien_explain_mind(scene.world, eve, &choice, NULL, 0, &(uint32_t){0}));
    ck_assert_uint_eq(choice.target, boar);
    run_for(scene, 0.25);
    scene = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    ck_assert_uint_eq(activity_of(scene, eve).target, boar);
    mien_entity bear = enter_beast(scene, "bear", 0.9);
    run_for(scene, 0.25);
    ck_assert_uint_eq(activity_of(scene, eve).target, bear);
}

TEST(a_step_does_not_turn_back_and_forth)
{
    Scene scene = scene_of(patrol());
    enter(scene, "eve", 0, 0);
    mien_entity beasts[] = {enter_beast(scene, "boar", 0), enter_beast(scene, "bear", 0)};
    for (int beat = 0; beat < 30; beat++) {
        set_trait(scene, beasts[beat % 2], "m.menace", 0.8);
        set_trait(scene, beasts[!(beat % 2)], "m.menace", 0.2);
        run_for(scene, 0.25);
    }
    assert_told(scene, KIND(START), "eve start chase boar; eve start chase bear");
}

TEST(turning_does_not_get_round_the_cooldown_of_what_has_had_its_effect)
{
    Scene scene = scene_of(
        format("%s%s", BEASTS, chase("cooldown='1h'", "<emit event='roar' at='perform'/>")));
    enter(scene, "eve", 0, 0);
    enter_beast(scene, "stoat", 0.2);
    run_for(scene, 1);
    enter_beast(scene, "bear", 0.9);
    run_for(scene, 9);
    assert_told(scene, KIND(START), "eve start chase stoat");
}

static const char *const chores[] = {
    "<action id='scrub' duration='1h'/>",
    "<action id='scrub' duration='1h' commitment='0'/>",
    "<action id='scrub' weight='0' duration='1h'/><routine id='r'><step action='scrub'/></routine>",
};

TEST_EACH(what_always_scores_one_gives_way_to_a_new_one, 2 * G_N_ELEMENTS(chores))
{
    Scene scene = scene_of(
        format("<model id='m'><trait id='fear' min='0'/></model>%s<action id='sprint' "
               "duration='1h'>%s</action>",
               chores[_i / 2],
               _i % 2 ? "<consider input='m.fear'/>" : "<require that='m.fear above 0.5'/>"));
    mien_entity eve = enter(scene, "eve", 0, 0);
    run_for(scene, 1);
    set_trait(scene, eve, "m.fear", 1);
    run_for(scene, 0.25);
    ck_assert_str_eq(started(scene), "scrub sprint");
    run_for(scene, 30);
    ck_assert_str_eq(started(scene), "");
}

TEST(a_new_target_that_is_only_as_good_does_not_take_over)
{
    Scene scene = scene_of(format("%s%s", BEASTS, chase("", "")));
    enter(scene, "eve", 0, 0);
    enter_beast(scene, "bear", 1);
    run_for(scene, 1);
    enter_beast(scene, "lion", 1);
    run_for(scene, 9);
    assert_told(scene, KIND(START), "eve start chase bear");
}

TEST(a_goal_turns_to_a_much_better_target_too)
{
    Scene scene = scene_of("<model id='m'><trait id='hurt' min='0'/></model><character id='eve'/>"
                           "<goal id='cure' target='character' wants='target.m.hurt at most 0'>"
                           "<require that='self is eve'/><consider input='target.m.hurt'/></goal>"
                           "<action id='tend' weight='0' target='character' duration='1h'>"
                           "<effect assign='0' to='target.m.hurt'/></action>");
    enter(scene, "eve", 0, 0);
    set_trait(scene, enter(scene, "grazed", 1, 0), "m.hurt", 0.2);
    run_for(scene, 9);
    set_trait(scene, enter(scene, "dying", 5, 0), "m.hurt", 1);
    run_for(scene, 9);
    assert_told(scene, KIND(START), "eve start tend grazed; eve start tend dying");
}

TEST(an_approach_is_given_up_when_its_reason_goes)
{
    Scene scene = scene_of(URGES);
    mien_entity eve = enter(scene, "eve", 0, 0);
    enter(scene, "stall", 50, 0);
    set_trait(scene, eve, "m.shop", 0.6);
    set_trait(scene, eve, "m.sew", 0.4);
    run_for(scene, 1);
    set_trait(scene, eve, "m.shop", 0);
    run_for(scene, 0.3);
    assert_told(scene, KIND(START) | KIND(INTERRUPTED),
                "eve start shop stall; eve interrupted shop stall; eve start sew");
}

TEST(an_approach_that_eases_its_own_reason_goes_on)
{
    Scene scene = scene_of("<thing id='hut'><offer action='return'/></thing>"
                           "<model id='m'><trait id='lost' formula='distance(self, hut)'/></model>"
                           "<action id='return' target='thing' reach='1'>"
                           "<consider input='m.lost' from='10' to='50'/></action>"
                           "<action id='sew' weight='0.4' duration='1h'/>");
    mien_entity eve = enter(scene, "eve", 50, 0);
    enter(scene, "hut", 0, 0);
    for (int x = 50; x >= 0; x -= 5) {
        move_to(scene, eve, x, 0);
        run_for(scene, 0.5);
    }
    assert_told(scene, KIND(PERFORM) | KIND(INTERRUPTED), "eve perform return hut");
}

TEST(a_partner_too_leaves_for_an_emergency_and_not_for_old_business)
{
    Scene scene = scene_of(format("%s<character id='ivy'/><action id='duet' target='character' "
                                  "duration='1h'><require that='self is ivy'/><accept>"
                                  "<consider input='m.menace'/></accept></action>",
                                  URGES));
    mien_entity eve = enter(scene, "eve", 0, 0);
    enter(scene, "ivy", 1, 0);
    set_trait(scene, eve, "m.menace", 0.97);
    set_trait(scene, eve, "m.doze", 0.6);
    run_for(scene, 0.25);
    assert_told(scene, KIND(JOIN), "eve join duet ivy");
    set_trait(scene, eve, "m.menace", 0.3);
    run_for(scene, 2);
    set_trait(scene, eve, "m.bolt", 0.7);
    run_for(scene, 0.25);
    ck_assert_str_eq(started(scene), "bolt");
}

TEST_EACH(commitment_short_of_one_never_shuts_out_an_emergency, 2)
{
    Scene scene = scene_of(format("<model id='m'><trait id='fear' min='0'/></model>"
                                  "<action id='pray' weight='0.8' commitment='%s' duration='1h'/>"
                                  "<action id='bolt' duration='1h'><consider input='m.fear'/>"
                                  "</action>",
                                  _i ? "1" : "0.9"));
    mien_entity eve = enter(scene, "eve", 0, 0);
    run_for(scene, 1);
    set_trait(scene, eve, "m.fear", 1);
    run_for(scene, 1);
    ck_assert_str_eq(started(scene), _i ? "pray" : "pray bolt");
}
