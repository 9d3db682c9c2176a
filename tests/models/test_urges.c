/* library:urges turns desires into behaviour, from what actions and things say that they feed. */
#include "tests/support/library.h"
#include "tests/support/minds.h"

static Scene scene_wanting(const char *desire, const char *more)
{
    return scene_of(format("<include href='library:urges'/><character id='ann'>"
                           "<set trait='reiss.%s_own' value='1'/></character>%s",
                           desire, more));
}

TEST_EACH(a_tag_is_enough_to_have_an_action_chosen_and_the_desire_met, DESIRE_COUNT)
{
    const char *desire = DESIRES[_i];
    Scene scene = scene_wanting(
        desire, format("<action id='wanted' tags='feeds_%s' weight='0' amount='0.25'/>"
                       "<action id='other' tags='feeds_%s' weight='0'/>",
                       desire, DESIRES[(_i + 1) % DESIRE_COUNT]));
    mien_entity ann = enter(scene, "ann", 0, 0);
    run_for(scene, 10);
    ck_assert_str_eq(started(scene), "wanted wanted");
    assert_near(trait_of(scene, ann, format("reiss.%s_level", desire)), 0.5, 0.001);
}

TEST_EACH(a_thing_draws_those_who_want_what_it_feeds, DESIRE_COUNT)
{
    const char *desire = DESIRES[_i];
    Scene scene = scene_wanting(
        desire, format("<thing id='spot'><offer action='indulge'/>"
                       "<set trait='feeds.time' value='2'/></thing>"
                       "<thing id='wanted' like='spot'><set trait='feeds.%s' value='0.5'/></thing>"
                       "<thing id='other' like='spot'><set trait='feeds.%s' value='1'/></thing>",
                       desire, DESIRES[(_i + 1) % DESIRE_COUNT]));
    enter(scene, "other", 0, 1);
    enter(scene, "wanted", 0, 2);
    mien_entity ann = enter(scene, "ann", 0, 0.5);
    run_for(scene, 10);
    assert_told(scene, KIND(DONE), "ann done indulge wanted");
    assert_near(trait_of(scene, ann, format("reiss.%s_level", desire)), 0.5, 0.001);
}

TEST_EACH(the_stronger_urge_wins_between_an_action_and_a_thing, 2)
{
    Scene scene = scene_wanting("order", "<action id='tidy' tags='feeds_order' weight='0'/>"
                                         "<thing id='book'><offer action='indulge'/>"
                                         "<set trait='feeds.curiosity' value='0.5'/></thing>");
    enter(scene, "book", 0, 1);
    mien_entity ann = enter(scene, "ann", 0, 0);
    set_trait(scene, ann, "reiss.curiosity", _i ? 0.5 : 0.3);
    run_for(scene, 0.5);
    ck_assert_str_eq(started(scene), _i ? "indulge" : "tidy");
}

TEST(an_action_is_chosen_even_if_it_can_never_wholly_meet_the_desire)
{
    Scene scene = scene_wanting("order", "<override trait='reiss.span' formula='10'/>"
                                         "<action id='dust' tags='feeds_order' weight='0' "
                                         "amount='0.01' duration='5'/>");
    enter(scene, "ann", 0, 0);
    run_for(scene, 120);
    ck_assert_uint_ge(count_notices(scene, MIEN_DONE), 18);
}

TEST(nothing_weaker_cuts_in_between_helpings_of_a_strong_one)
{
    Scene scene =
        scene_wanting("order", "<action id='dust' tags='feeds_order' weight='0' amount='0.001'/>"
                               "<action id='paint' tags='feeds_romance' weight='0'/>"
                               "<action id='loaf' weight='0.05'/>");
    set_trait(scene, enter(scene, "ann", 0, 0), "reiss.romance", 0.2);
    run_for(scene, 30);
    ck_assert_uint_ge(count_notices(scene, MIEN_DONE), 20);
    const char *actions = started(scene);
    assert_lacks(actions, "paint");
    assert_lacks(actions, "loaf");
}
