/* Goals among drifting traits, where no two states are ever quite the same. */
#include "tests/support/saving.h"

/* Each kindness does less than the one before, and all of it wears off. A sulk only does harm. */
#define COURTING                                                                                   \
    "<model id='me'><defaults min='0'/><trait id='glow' half-life='40'/>"                          \
    "<trait id='jaded' half-life='90'/><trait id='hurt' half-life='60'/>"                          \
    "<trait id='joy' formula='glow - 0.5 * hurt'/></model>"                                        \
    "<rule on='kind' as='target'><effect add='event.amount * (1 - me.jaded) * (1 - me.hurt)' "     \
    "to='me.glow'/>"                                                                               \
    "<effect add='0.2 * (1 - me.jaded)' to='me.jaded'/></rule>"                                    \
    "<action id='sulk' weight='0' target='character'><effect add='0.1' "                           \
    "to='target.me.hurt'/></action>"

#define KINDNESS(id, amount, cooldown)                                                             \
    "<action id='" id "' tags='kind' weight='0' target='character' duration='2' amount='" #amount  \
    "' cooldown='" #cooldown "'/>"

static Scene courting(const char *kindnesses, double joy)
{
    Scene scene = scene_of(format(COURTING "%s<character id='ann'/>"
                                           "<goal id='please' wants='ann.me.joy above %g'/>",
                                  kindnesses, joy));
    enter(scene, "tom", 0, 0);
    assert_ok(mien_set_control(scene.world, enter(scene, "ann", 1, 0), MIEN_CONTROLLED));
    return scene;
}

static float most_joy_within(Scene scene, int seconds)
{
    float most = 0;
    for (int i = 0; i < 2 * seconds; i++) {
        run_for(scene, 0.5);
        float joy = trait_of(scene, entity_named(scene, "ann"), "me.joy");
        most = MAX(most, joy);
    }
    return most;
}

static const struct {
    const char *kindnesses;
    double wanted;
    double reached;
} suits[] = {
    {KINDNESS("sing", 0.1, 0) KINDNESS("bow", 0.09, 0) KINDNESS("wink", 0.08, 0), 0.34, 0.33},
    {KINDNESS("sing", 0.1, 0) KINDNESS("bow", 0.09, 0) KINDNESS("wink", 0.08, 0), 0.95, 0.33},
    {KINDNESS("sing", 0.1, 15) KINDNESS("bow", 0.09, 12), 0.2, 0.195},
    {KINDNESS("sing", 0.1, 25), 0.6, 0.14},
};

TEST_EACH(a_goal_is_met_or_neared_with_no_harm_done_and_no_budget_run_out, G_N_ELEMENTS(suits))
{
    Scene scene = courting(suits[_i].kindnesses, suits[_i].wanted);
    ck_assert_float_gt(most_joy_within(scene, 90), (float)suits[_i].reached);
    ck_assert_uint_eq(count_notices(scene, MIEN_OUT_OF_BUDGET), 0);
    assert_lacks(started(scene), "sulk");
}

TEST(a_step_that_cools_down_is_waited_for)
{
    Scene scene = courting(KINDNESS("sing", 0.1, 20), 0.15);
    run_for(scene, 10);
    ck_assert_str_eq(reasons_of(scene, entity_named(scene, "tom"), MIEN_REASON_OBSTACLE),
                     "a step must wait for a cooldown or a free target");
    run_for(scene, 16);
    ck_assert_uint_eq(count_notices(scene, MIEN_OUT_OF_BUDGET), 0);
    ck_assert_str_eq(started(scene), "sing sing");
}

TEST(passing_time_in_vain_is_no_plan_and_takes_no_budget)
{
    Scene scene = scene_of(
        "<model id='me'><defaults min='0'/><trait id='ice' max='3' start='1' rate='-0.0001'/>"
        "<trait id='cold'/><trait id='chill' formula='abs(ice + cold - 3) / 3'/></model>"
        "<goal id='keep' wants='me.chill below 0.1'/>"
        "<action id='fan' weight='0'><effect assign='1' to='me.cold'/></action>");
    mien_entity tom = enter_unplaced(scene, "tom");
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), "no plan reaches it");
    run_for(scene, 10);
    ck_assert_uint_eq(count_notices(scene, MIEN_OUT_OF_BUDGET), 0);
}
