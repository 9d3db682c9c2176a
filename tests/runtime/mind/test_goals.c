/* The planner, and routines. */
#include "tests/support/minds.h"

#define LARDER                                                                                     \
    "<model id='me'><defaults min='0'/><trait id='hunger' start='1'/><trait id='food' max='9'/>"   \
    "<trait id='spear'/><trait id='price' max='9' start='9'/><trait id='appeal' start='1'/>"       \
    "</model><goal id='be_fed' wants='me.hunger below 0.3'><consider input='me.hunger'/></goal>"   \
    "<action id='eat' weight='0'><require that='me.food at least 1'/>"                             \
    "<effect add='-1' to='me.food'/><effect add='-0.5' to='me.hunger'/></action>"                  \
    "<action id='fish' weight='0' cost='3'><require that='me.spear above 0'/>"                     \
    "<effect add='1' to='me.food'/></action>"                                                      \
    "<action id='carve' weight='0'><effect assign='1' to='me.spear'/></action>"                    \
    "<action id='buy' weight='0' cost='me.price' cooldown='1h'><consider input='me.appeal'/>"      \
    "<effect add='1' to='me.food'/></action>"

static const struct {
    double price;
    double appeal;
    const char *deeds;
} markets[] = {
    {4.5, 1, "carve fish eat fish eat"},
    {2.5, 1, "carve buy eat fish eat"},
    {2.5, 0.5, "carve fish eat fish eat"},
    {1, 0, "carve fish eat fish eat"},
};

TEST_EACH(the_cheapest_chain_is_followed_until_the_goal_is_met, G_N_ELEMENTS(markets))
{
    Scene scene = scene_of(LARDER);
    mien_entity tom = enter_unplaced(scene, "tom");
    set_trait(scene, tom, "me.price", markets[_i].price);
    set_trait(scene, tom, "me.appeal", markets[_i].appeal);
    run_for(scene, 30);
    ck_assert_uint_eq(first_notice(scene, MIEN_START).cause, mien_id_of("be_fed"));
    ck_assert_str_eq(started(scene), markets[_i].deeds);
}

TEST(an_explanation_gives_the_whole_plan)
{
    Scene scene = scene_of(LARDER);
    ck_assert_str_eq(reasons_of(scene, enter_unplaced(scene, "tom"), MIEN_REASON_STEP),
                     "carve; fish; eat; fish; eat");
}

/* Each of `width` actions at each level needs the level below, and nothing gives the lowest. */
static const char *ladder(int levels, int width, const char *lowest)
{
    GString *xml = scratch_string("<model id='m'><defaults min='0'/>");
    for (int level = 0; level <= levels; level++) {
        g_string_append_printf(xml, "<trait id='t%d' start='%s'/>", level, level ? "0" : lowest);
    }
    g_string_append_printf(xml, "</model><goal id='top' wants='m.t%d above 0'/>", levels);
    for (int i = 0; i < levels * width; i++) {
        g_string_append_printf(xml,
                               "<action id='a%d' weight='0'><require that='m.t%d above 0'/>"
                               "<effect add='1' to='m.t%d'/></action>",
                               i, i / width, i / width + 1);
    }
    return format("%s<action id='idle' weight='0.1' duration='99'/>", xml->str);
}

static const struct {
    int levels;
    int width;
    const char *lowest;
    uint32_t nodes;
    const char *obstacle;
} ladders[] = {
    {15, 10, "0", 0, "no plan reaches it"},
    {3, 2, "0", 0, "no plan reaches it"},
    {16, 1, "1", 0, ""},
    {150, 1, "1", 0, ""},
    {5, 1, "1", 1, ""},
};

TEST_EACH(a_ladder_is_climbed_if_it_has_a_foot_and_otherwise_something_else_is_done,
          G_N_ELEMENTS(ladders))
{
    Scene scene = scene_with(ladder(ladders[_i].levels, ladders[_i].width, ladders[_i].lowest),
                             (mien_world_def){.plan_nodes = ladders[_i].nodes});
    mien_entity tom = enter_unplaced(scene, "tom");
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), ladders[_i].obstacle);
    run_for(scene, 0.9);
    ck_assert_str_eq(started(scene), *ladders[_i].obstacle ? "idle" : "a0");
}

TEST(actions_that_need_each_other_are_no_plan)
{
    Scene scene = scene_with("<model id='m'><trait id='hen'/><trait id='egg'/></model>"
                             "<goal id='farm' wants='m.hen above 0'/>"
                             "<action id='hatch' weight='0'><require that='m.egg above 0'/>"
                             "<effect add='1' to='m.hen'/></action>"
                             "<action id='lay' weight='0'><require that='m.hen above 0'/>"
                             "<effect add='1' to='m.egg'/></action>",
                             (mien_world_def){.plan_nodes = UINT32_MAX});
    ck_assert_str_eq(reasons_of(scene, enter_unplaced(scene, "tom"), MIEN_REASON_OBSTACLE),
                     "no plan reaches it");
}

TEST(a_goal_about_someone_is_pursued_on_that_one_and_through_rules)
{
    Scene scene =
        scene_of("<model id='m'><trait id='joy'/></model><role id='rival'/><character id='jack'/>"
                 "<character id='tom'><tie to='jack' as='rival'/></character>"
                 "<goal id='spite' role='rival' wants='target.m.joy below -0.4'/>"
                 "<action id='snub' weight='0' target='character'/>"
                 "<rule on='snub' as='target'><effect add='-0.25' to='m.joy'/></rule>");
    enter(scene, "tom", 0, 0);
    enter(scene, "ann", 1, 0);
    enter(scene, "jack", 9, 0);
    run_for(scene, 10);
    assert_told(scene, KIND(START), "tom start snub jack; tom start snub jack");
}

TEST(a_plan_goes_to_the_thing_that_a_goal_names_and_around_one_that_is_full)
{
    Scene scene = scene_of(
        "<model id='work' scope='thing'><trait id='done' min='0'/></model>"
        "<model id='me'><trait id='wood' min='0'/></model>"
        "<thing id='hut'><offer action='build'/></thing><thing id='raft' like='hut'/>"
        "<thing id='oak' capacity='1'><offer action='chop'/></thing><thing id='elm' like='oak'/>"
        "<goal id='leave' wants='raft.work.done above 0'/>"
        "<action id='build' weight='0' target='thing'><require that='me.wood above 0'/>"
        "<effect add='1' to='target.work.done'/></action>"
        "<action id='chop' weight='0' target='thing' duration='if(self is ann, 99, 1)'>"
        "<effect add='1' to='me.wood'/></action><character id='ann'/>");
    enter(scene, "tom", 0, 0);
    enter(scene, "hut", 1, 0);
    enter(scene, "raft", 9, 0);
    enter(scene, "elm", 5, 0);
    force(scene, enter(scene, "ann", 0, 0), "chop", enter(scene, "oak", 2, 0));
    run_for(scene, 10);
    assert_told(scene, KIND(START), "ann start chop oak; tom start chop elm; tom start build raft");
}

#define MUST_WAIT "a step must wait for a cooldown or a free target"

#define SMITHY(chop)                                                                               \
    "<model id='me'><defaults min='0'/><trait id='wood' max='9'/><trait id='axe'/>"                \
    "<trait id='leave'/></model><goal id='arm' wants='me.axe above 0'/>"                           \
    "<thing id='forge' capacity='1'><offer action='smith'/><offer action='warm'/></thing>"         \
    "<action id='warm' weight='0' target='thing' duration='20'/>"                                  \
    "<action id='chop' weight='0'>" chop "<effect add='1' to='me.wood'/></action>"                 \
    "<action id='smith' weight='0' target='thing'><require that='me.wood at least 2'/>"            \
    "<effect assign='1' to='me.axe'/></action>"

/* Ann takes the only place at the forge, for 20 seconds. Gives Tom. */
static mien_entity crowd_the_forge(Scene scene)
{
    mien_entity ann = enter(scene, "ann", 0, 0);
    assert_ok(mien_set_control(scene.world, ann, MIEN_CONTROLLED));
    force(scene, ann, "warm", enter(scene, "forge", 1, 0));
    return enter(scene, "tom", 0, 0);
}

TEST(the_steps_before_a_full_target_are_taken_while_it_is_full)
{
    Scene scene = scene_of(SMITHY(""));
    mien_entity tom = crowd_the_forge(scene);
    run_for(scene, 15);
    ck_assert_str_eq(started(scene), "warm chop chop");
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), MUST_WAIT);
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_UNMET), "");
    run_for(scene, 10);
    ck_assert_str_eq(started(scene), "smith");
}

TEST_EACH(a_crowd_of_full_targets_hides_neither_the_plan_nor_a_free_one, 2)
{
    Scene scene = scene_of(SMITHY(""));
    for (int i = 0; i < 15 + _i; i++) {
        mien_entity forge;
        assert_ok(mien_spawn(scene.world, mien_id_of("forge"), &forge));
        move_to(scene, forge, 0.5 * i, 0);
        if (i < 15) {
            mien_entity idler = enter(scene, format("idler%d", i), 0, 0);
            assert_ok(mien_set_control(scene.world, idler, MIEN_CONTROLLED));
            force(scene, idler, "warm", forge);
        }
    }
    run_for(scene, 1);
    started(scene);
    enter(scene, "tom", 0, 0);
    run_for(scene, 10);
    ck_assert_str_eq(started(scene), _i ? "chop chop smith" : "chop chop");
}

TEST(a_full_target_does_not_hide_the_requirement_that_nothing_can_meet)
{
    Scene scene = scene_of(SMITHY("<require that='me.leave above 0'/>"));
    mien_entity tom = crowd_the_forge(scene);
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), "no plan reaches it");
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_UNMET), "me.leave above 0");
}

TEST(a_step_is_prepared_for_while_it_cools_down)
{
    Scene scene =
        scene_of("<model id='me'><defaults min='0'/><trait id='bait'/><trait id='fish' max='9'/>"
                 "</model><goal id='dine' wants='me.fish at least 3'/>"
                 "<action id='dig' weight='0'><effect assign='1' to='me.bait'/></action>"
                 "<action id='cast' weight='0' cooldown='20'><require that='me.bait above 0'/>"
                 "<effect assign='0' to='me.bait'/><effect add='1' to='me.fish'/></action>");
    mien_entity tom = enter_unplaced(scene, "tom");
    run_for(scene, 10);
    set_trait(scene, tom, "me.bait", 0);
    run_for(scene, 5);
    ck_assert_str_eq(started(scene), "dig cast dig dig");
}

static const char *const stores[][2] = {{"thing", "shop.store.loaves"}, {"world", "store.loaves"}};

TEST_EACH(the_last_loaf_is_eaten_though_it_takes_two_to_be_fed, G_N_ELEMENTS(stores))
{
    const char *loaves = stores[_i][1];
    Scene scene = scene_of(
        format("<model id='me'><trait id='hunger' min='0' start='1'/></model><thing id='shop'/>"
               "<model id='store' scope='%s'><trait id='loaves' min='0' max='9' start='1'/></model>"
               "<goal id='be_fed' wants='me.hunger below 0.3'/>"
               "<action id='eat' weight='0'><require that='%s at least 1'/>"
               "<effect add='-1' to='%s'/><effect add='-0.5' to='me.hunger'/></action>",
               stores[_i][0], loaves, loaves));
    enter_unplaced(scene, "shop");
    enter_unplaced(scene, "tom");
    run_for(scene, 10);
    ck_assert_str_eq(started(scene), "eat");
}

TEST(a_plan_can_find_something_out_first)
{
    Scene scene = scene_of("<model id='me'><trait id='thirst' min='0' start='1'/></model>"
                           "<event id='water_seen' memory='1d'/>"
                           "<goal id='quench' wants='me.thirst below 0.5'/>"
                           "<action id='explore' weight='0'><emit event='water_seen' to='self' "
                           "at='start'/></action><action id='drink' weight='0'>"
                           "<require that='any(memories, it is water_seen)'/>"
                           "<effect assign='0' to='me.thirst'/></action>");
    mien_entity tom = enter_unplaced(scene, "tom");
    run_for(scene, 10);
    ck_assert_str_eq(started(scene), "explore drink");
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), "it is met");
}

TEST(equal_scores_go_to_actions_then_goals_then_routines_each_by_id)
{
    Scene scene = scene_of("<model id='m'><trait id='x'/></model>"
                           "<routine id='a'><step action='pace'/></routine>"
                           "<goal id='b' wants='m.x above 0'/><action id='pace' weight='0'/>"
                           "<action id='raise' weight='0'><effect add='1' to='m.x'/></action>"
                           "<action id='z' cooldown='1h'/><action id='y' cooldown='1h'/>");
    enter_unplaced(scene, "tom");
    run_for(scene, 5);
    ck_assert_str_eq(started(scene), "y z raise pace pace");
}

/* ---- Routines ------------------------------------------------------------------------------- */

static const char *const DAY =
    "<model id='m'><defaults min='0'/><trait id='alarm'/><trait id='pious'/><trait id='fit' "
    "start='1'/></model>"
    "<action id='wake' weight='0'/><action id='pray' weight='0'/>"
    "<action id='jog' weight='0'><require that='m.fit above 0'/></action>"
    "<action id='visit' weight='0' target='thing'>"
    "<consider input='distance(self, target)' to='100'/></action>"
    "<action id='flee'><consider input='m.alarm'/><effect assign='0' to='m.alarm'/></action>"
    "<thing id='inn'><offer action='visit'/></thing><thing id='well' like='inn' tags='wet'/>"
    "<thing id='pond' like='well'/>"
    "<routine id='day' weight='0.2'><step action='wake'/><step action='pray' if='m.pious above 0'/>"
    "<step action='jog'/><step action='visit' target='wet'/></routine>";

TEST(a_routine_repeats_and_passes_over_what_cannot_be_done)
{
    Scene scene = scene_of(DAY);
    mien_entity tom = enter(scene, "tom", 0, 0);
    run_for(scene, 4);
    ck_assert_uint_eq(first_notice(scene, MIEN_START).cause, mien_id_of("day"));
    ck_assert_uint_eq(activity_of(scene, tom).step, 2);
    ck_assert_str_eq(started(scene), "wake jog wake jog");
    enter(scene, "inn", 50, 0);
    enter(scene, "well", 5, 0);
    enter(scene, "pond", 9, 0);
    set_trait(scene, tom, "m.pious", 1);
    set_trait(scene, tom, "m.fit", 0);
    run_for(scene, 4);
    assert_told(scene, KIND(START),
                "tom start visit pond; tom start wake; tom start pray; tom start visit pond");
}

TEST(an_interrupted_step_is_taken_up_again_and_a_failed_one_is_not)
{
    Scene scene = scene_of(DAY);
    mien_entity tom = enter(scene, "tom", 0, 0);
    run_for(scene, 1.5);
    set_trait(scene, tom, "m.alarm", 1);
    run_for(scene, 1.5);
    report_that(scene, tom, "jog", MIEN_FAILED);
    run_for(scene, 0.5);
    ck_assert_str_eq(started(scene), "wake jog flee jog wake");
}

static const char *const ways_to_learn[][2] = {
    {"memory='1d'>", "inspect"},
    {"><emit event='seen' target='target' to='self' at='start'/>", "seen"},
};

TEST_EACH(a_memory_about_the_target_is_sought_from_that_target, G_N_ELEMENTS(ways_to_learn))
{
    Scene scene = scene_of(format("<event id='seen' memory='1d'/>"
                                  "<action id='inspect' weight='0' target='thing' %s</action>"
                                  "<goal id='know' target='thing' "
                                  "wants='any(memories, it is %s and it.target is target)'/>"
                                  "<thing id='well'><offer action='inspect'/></thing>"
                                  "<thing id='pond' like='well'/>",
                                  ways_to_learn[_i][0], ways_to_learn[_i][1]));
    enter(scene, "tom", 0, 0);
    enter(scene, "well", 1, 0);
    enter(scene, "pond", 2, 0);
    run_for(scene, 4);
    assert_told(scene, KIND(START), "tom start inspect well; tom start inspect pond");
}
