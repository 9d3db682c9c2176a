/* Plans among other people and places: walking, queueing, and crowds. */
#include "tests/support/saving.h"

static mien_entity put_thing(Scene scene, const char *thing, double x, double y)
{
    mien_entity entity = 0;
    assert_ok(mien_spawn(scene.world, mien_id_of(thing), &entity));
    move_to(scene, entity, x, y);
    return entity;
}

/* ---- Walking -------------------------------------------------------------------------------- */

#define PICKING(id, attributes)                                                                    \
    "<thing id='" id "_bush'><offer action='" id "'/></thing>"                                     \
    "<action id='" id "' weight='0' target='thing' range='500' reach='1' " attributes ">"          \
    "<require that='target.bush.left above 0'/><effect add='-1' to='target.bush.left'/>"           \
    "<effect add='1' to='me." id "'/></action>"

#define GARDEN(attributes)                                                                         \
    "<model id='me'><defaults min='0' max='99'/><trait id='fig'/><trait id='nut'/></model>"        \
    "<model id='bush' scope='thing'><trait id='left' min='0' start='1'/></model>" PICKING(         \
        "fig", attributes) PICKING("nut", attributes)

/* The bushes stand in a row, and the two kinds take turns. Gives how far Tom walks. */
static double metres_to_pick(Scene scene, const double *places, int count)
{
    mien_entity bushes[16];
    mien_entity tom = enter(scene, "tom", 0, 0);
    for (int i = 0; i < count; i++) {
        bushes[i] = put_thing(scene, i % 2 ? "nut_bush" : "fig_bush", places[i], 0);
    }
    double at = 0;
    double walked = 0;
    for (int turn = 0; turn < 100; turn++) {
        run_for(scene, 0.5);
        mien_activity doing = activity_of(scene, tom);
        for (int i = 0; i < count && doing.stage == MIEN_START; i++) {
            walked += doing.target == bushes[i] ? ABS(places[i] - at) : 0;
            at = doing.target == bushes[i] ? places[i] : at;
        }
        move_to(scene, tom, at, 0);
    }
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), "it is met");
    ck_assert_uint_eq(count_notices(scene, MIEN_OUT_OF_BUDGET), 0);
    return walked;
}

static const struct {
    const char *content;
    int count;
    double places[16];
    double metres;
} rounds[] = {
    {GARDEN(""), 4, {-10, -12, 30, 32}, 56},
    {GARDEN(""), 4, {30, -10, -12, 32}, 56},
    {GARDEN("cost='1 + 0.01 * distance(self, target)'"), 4, {-10, -12, 30, 32}, 56},
    {GARDEN(""), 12, {-5, -6, -7, -8, -9, -10, 20, 21, 22, 23, 24, 25}, 45},
};

TEST_EACH(what_lies_together_is_done_together, G_N_ELEMENTS(rounds))
{
    int each = rounds[_i].count / 2;
    Scene scene =
        scene_of(format("%s<goal id='stock' wants='me.fig at least %d and me.nut at least %d'/>",
                        rounds[_i].content, each, each));
    ck_assert_double_le(metres_to_pick(scene, rounds[_i].places, rounds[_i].count),
                        rounds[_i].metres);
}

TEST_EACH(a_long_walk_outweighs_a_dearer_step_but_a_short_one_does_not, 2)
{
    Scene scene = scene_of(
        GARDEN("") "<goal id='snack' wants='me.fig above 0'/>"
                   "<action id='beg' weight='0' cost='3'><effect add='1' to='me.fig'/></action>");
    mien_entity tom = enter(scene, "tom", 0, 0);
    put_thing(scene, "fig_bush", _i ? 150 : 50, 0);
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_STEP), _i ? "beg" : "fig");
}

/* ---- Queueing ------------------------------------------------------------------------------- */

/* A blade takes several turns at the anvil, with so many chores before each. */
static const char *smithy(int chores)
{
    GString *traits = scratch_string("");
    GString *actions = scratch_string("");
    GString *strike = scratch_string("");
    for (int i = 0; i < chores; i++) {
        g_string_append_printf(traits, "<trait id='c%d'/>", i);
        g_string_append_printf(
            actions, "<action id='chore%d' weight='0'><effect assign='1' to='me.c%d'/></action>", i,
            i);
        g_string_append_printf(
            strike, "<require that='me.c%d above 0'/><effect assign='0' to='me.c%d'/>", i, i);
    }
    return format(
        "<model id='me'><defaults min='0'/><trait id='blade' max='9'/>%s</model>%s"
        "<goal id='arm' wants='me.blade at least 3'/><action id='idle' weight='0.1' duration='4'/>"
        "<thing id='anvil' capacity='1'><offer action='strike'/></thing>"
        "<action id='strike' weight='0' target='thing' duration='3'>%s"
        "<effect add='1' to='me.blade'/></action>",
        traits->str, actions->str, strike->str);
}

static const int queues[][2] = {{0, 1}, {0, 3}, {1, 2}, {5, 1}, {5, 2}};

/* With five chores, the plan takes a long search. */
TEST_EACH(everyone_gets_a_turn_at_a_full_target_and_nobody_gives_up, G_N_ELEMENTS(queues))
{
    enum { SMITHS = 8 };
    Scene scene = scene_of(smithy(queues[_i][0]));
    for (int i = 0; i < queues[_i][1]; i++) {
        put_thing(scene, "anvil", i, 1);
    }
    for (int i = 0; i < SMITHS; i++) {
        enter(scene, format("s%d", i), i, 0);
    }
    run_for(scene, 30 + SMITHS * 3 * 3.5 / queues[_i][1]);
    for (int i = 0; i < SMITHS; i++) {
        ck_assert_float_eq(trait_of(scene, entity_named(scene, format("s%d", i)), "me.blade"), 3);
    }
    ck_assert_uint_eq(count_notices(scene, MIEN_GAVE_UP), 0);
    ck_assert_uint_eq(count_notices(scene, MIEN_OUT_OF_BUDGET), 0);
}

TEST(a_long_plan_is_begun_though_its_only_target_is_full)
{
    Scene scene =
        scene_of(format("%s<thing id='old_anvil' like='anvil'><offer action='nap'/></thing>"
                        "<action id='nap' weight='0' target='thing' duration='30'/>",
                        smithy(7)));
    mien_entity ann = enter(scene, "ann", 0, 0);
    assert_ok(mien_set_control(scene.world, ann, MIEN_CONTROLLED));
    force(scene, ann, "nap", enter(scene, "old_anvil", 1, 0));
    mien_entity tom = enter(scene, "tom", 0, 0);
    run_for(scene, 25);
    ck_assert_float_eq(trait_of(scene, tom, "me.c0") + trait_of(scene, tom, "me.c6"), 2);
    assert_contains(reasons_of(scene, tom, MIEN_REASON_OBSTACLE),
                    "a step must wait for a cooldown or a free target");
    run_for(scene, 40);
    ck_assert_float_eq(trait_of(scene, tom, "me.blade"), 3);
}

/* ---- Crowds --------------------------------------------------------------------------------- */

/* A joke may cheer its teller a little, and changes how everyone gets on. */
#define PARTY                                                                                      \
    "<model id='me'><defaults min='0'/><trait id='cheer' rate='-0.0001'/><trait id='coin' "        \
    "max='99'/>"                                                                                   \
    "<trait id='hat'/></model><model id='bond' scope='tie'><trait id='liking'/></model>"           \
    "<goal id='revel' wants='me.cheer - 0.1 * me.hat above 0.5'/>"                                 \
    "<action id='joke' weight='0' target='character'><require that='tie(target, "                  \
    "self).bond.liking above -0.9'/></action>"                                                     \
    "<rule on='joke' as='target'><effect add='0.1 * (1 - tie(self, actor).bond.liking)' "          \
    "to='tie(self, actor).bond.liking'/>"                                                          \
    "<effect add='0.01 * tie(self, actor).bond.liking + 0.8 * actor.me.hat' "                      \
    "to='actor.me.cheer'/></rule>"

static Scene party_with(const char *content)
{
    Scene scene = scene_of(format(PARTY "%s", content));
    enter(scene, "tom", 0, 0);
    for (int i = 0; i < 20; i++) {
        assert_ok(mien_set_control(scene.world, enter(scene, format("g%d", i), 1 + 0.2 * i, 0),
                                   MIEN_CONTROLLED));
    }
    run_for(scene, 12);
    ck_assert_uint_eq(count_notices(scene, MIEN_OUT_OF_BUDGET), 0);
    return scene;
}

#define DRESS "<action id='dress' weight='0'><effect assign='1' to='me.hat'/></action>"
#define DRINK                                                                                      \
    "<action id='drink' weight='0'><require that='me.coin at least 5'/><effect add='0.8' "         \
    "to='me.cheer'/></action>"

static const char *const parties[][2] = {
    {DRINK "<action id='busk' weight='0'><effect add='1' to='me.coin'/></action>",
     "busk busk busk busk busk drink"},
    {DRESS, "dress joke"},
    {DRESS DRINK, "dress joke"},
};

TEST_EACH(a_crowd_hides_neither_a_direct_plan_nor_one_that_works_through_rules,
          G_N_ELEMENTS(parties))
{
    ck_assert_str_eq(started(party_with(parties[_i][0])), parties[_i][1]);
}

TEST(a_crowd_does_not_hide_a_cheap_way_through_the_goal_s_own_target)
{
    Scene scene = scene_of(
        "<model id='bond' scope='tie'><trait id='liking'/></model><character id='g7'/>"
        "<goal id='woo' target='character' wants='tie(target, self).bond.liking above 0.5'>"
        "<require that='target is g7'/></goal><action id='sing' weight='0' target='character'/>"
        "<rule on='sing' as='target'><effect add='0.3' to='tie(self, actor).bond.liking'/></rule>"
        "<action id='bribe' weight='0' target='character' cost='20'>"
        "<effect add='0.6' to='tie(target, self).bond.liking'/></action>");
    enter(scene, "tom", 0, 0);
    for (int i = 0; i < 20; i++) {
        assert_ok(mien_set_control(scene.world, enter(scene, format("g%d", i), 1 + 0.2 * i, 0),
                                   MIEN_CONTROLLED));
    }
    run_for(scene, 5);
    ck_assert_str_eq(started(scene), "sing sing");
}

#define STALLS(step)                                                                               \
    "<model id='me'><defaults min='0' max='20'/><trait id='coin'/><trait id='figs'/></model>"      \
    "<model id='stall' scope='thing'><defaults min='0' max='99'/><trait id='price' start='99'/>"   \
    "<trait id='figs'/></model><role id='owner'/><thing id='poor'><offer action='get'/></thing>"   \
    "<thing id='good' like='poor'><set trait='stall.price' value='2'/>"                            \
    "<set trait='stall.figs' value='1'/></thing>"                                                  \
    "<action id='work' weight='0'><effect add='2' to='me.coin'/></action>"                         \
    "<action id='get' weight='0' target='thing' range='900'>" step "</action>"

#define FIG_GOAL "<goal id='dine' wants='me.figs above 0'/>"
#define FOR_MONEY                                                                                  \
    "<require that='me.coin at least target.stall.price'/><effect add='1' to='me.figs'/>"

/* No requirement on the target alone tells the good stall from the rest, except in the last. */
static const char *const markets[][2] = {
    {STALLS(FOR_MONEY) FIG_GOAL, "work get"},
    {STALLS("<effect add='target.stall.figs' to='me.figs'/>") FIG_GOAL, "get"},
    {STALLS("<require that='target.stall.figs above 0'/><effect add='-1' to='target.stall.figs'/>"
            "<grant role='owner'/>") "<goal id='own' wants='any(ties, tie(self, it) is owner)'/>",
     "get"},
};

static Scene market_with(const char *content, int poor_stalls)
{
    Scene scene = scene_with(content, (mien_world_def){.capacity = 300});
    enter(scene, "tom", 0, 0);
    for (int i = 0; i < poor_stalls; i++) {
        put_thing(scene, "poor", 0.05 * i, 1);
    }
    enter(scene, "good", 100, 0);
    run_for(scene, 5);
    return scene;
}

TEST_EACH(many_useless_targets_do_not_hide_one_that_is_out_of_sight, G_N_ELEMENTS(markets))
{
    Scene scene = market_with(markets[_i][0], 40);
    ck_assert_uint_eq(count_notices(scene, MIEN_OUT_OF_BUDGET), 0);
    ck_assert_str_eq(started(scene), markets[_i][1]);
}

TEST(more_targets_than_can_be_tried_do_not_look_like_no_plan)
{
    Scene scene = market_with(markets[1][0], 280);
    ck_assert_uint_eq(count_notices(scene, MIEN_OUT_OF_BUDGET), 1);
    ck_assert_str_eq(reasons_of(scene, entity_named(scene, "tom"), MIEN_REASON_OBSTACLE),
                     "the planner's budget ran out");
}

/* The one who is willing, if there is one, stands furthest away. */
TEST_EACH(a_goal_is_given_up_only_after_everyone_has_refused_again_and_again, 2)
{
    Scene scene = scene_of("<model id='me'><defaults min='0'/><trait id='kind'/><trait id='loan'/>"
                           "</model><goal id='borrow' wants='me.loan above 0'/>"
                           "<action id='ask' weight='0' target='character'>"
                           "<accept><consider input='me.kind'/></accept>"
                           "<effect assign='1' to='me.loan'/></action>");
    mien_entity tom = enter(scene, "tom", 0, 0);
    for (int i = 0; i <= 15; i++) {
        mien_entity other = enter(scene, format("g%d", i), 1 + i, 0);
        set_trait(scene, other, "me.loan", 1);
        set_trait(scene, other, "me.kind", _i && i == 15);
    }
    run_for(scene, 20);
    ck_assert_float_eq(trait_of(scene, tom, "me.loan"), (float)_i);
    ck_assert_uint_eq(count_notices(scene, MIEN_GAVE_UP), 0);
    run_for(scene, 120);
    ck_assert_uint_eq(count_notices(scene, MIEN_GAVE_UP), !_i);
}
