/* Desires: a set point, a level that sinks, and the urge between them. */
#include "tests/support/library.h"

TEST_EACH(an_urge_grows_until_the_desire_is_met, DESIRE_COUNT)
{
    const char *set_point = format("reiss.%s", DESIRES[_i]);
    const char *level = format("%s_level", set_point);
    const char *urge = format("%s_urge", set_point);
    Actor actor = actor_from(library_blob("reiss"), NULL);
    set_value(actor, format("%s_own", set_point), 1);
    assert_near(value_of(actor, set_point), 0.4, 1e-6);
    assert_near(value_of(actor, urge), 0.2, 1e-6);
    ck_assert_str_eq(choice_of(actor, "reiss.dominant"), DESIRES[_i]);

    pass_seconds(actor, 8 * 3600);
    ck_assert_double_gt(value_of(actor, urge), 0.25);
    assert_near(value_of(actor, set_point), 0.4, 1e-6);

    set_value(actor, level, 1);
    ck_assert_double_eq(value_of(actor, urge), 0);
}

TEST_EACH(every_set_point_follows_personality, DESIRE_COUNT)
{
    Actor actor = actor_from(library_blob("reiss"), NULL);
    double highest = 0;
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        set_extremes(actor, corner);
        highest = MAX(highest, value_of(actor, format("reiss.%s", DESIRES[_i])));
    }
    assert_near(highest, 0.6, 1e-4);
}

/* Olson and Weber 2004. */
static const char *const rises_with[][2] = {{"reiss.acceptance", "ffm.neuroticism"},
                                            {"reiss.curiosity", "ffm.openness"},
                                            {"reiss.honor", "ffm.conscientiousness"}};

TEST_EACH(the_published_signs_hold, G_N_ELEMENTS(rises_with))
{
    Actor actor = actor_from(library_blob("reiss"), NULL);
    set_value(actor, rises_with[_i][1], 0.5);
    ck_assert_double_gt(value_of(actor, rises_with[_i][0]), 0.1);
}

TEST(after_a_long_day_people_want_many_different_things)
{
    enum { PEOPLE = 100 };
    Actor actor = actor_from(library_blob("reiss mbti"), NULL);
    int counts[DESIRE_COUNT] = {0};
    for (uint32_t number = 0; number < PEOPLE; number++) {
        redraw(&actor, "general", 1, number);
        assert_ok(mien_skip_to(actor.world, (mien_time)(number + 1) * 8 * 3600 * MIEN_SECOND));
        const char *wanted = choice_of(actor, "reiss.dominant");
        for (int i = 0; i < DESIRE_COUNT; i++) {
            counts[i] += strcmp(wanted, DESIRES[i]) == 0;
        }
    }
    int kinds = 0;
    for (int i = 0; i < DESIRE_COUNT; i++) {
        ck_assert_int_le(counts[i], PEOPLE / 5);
        kinds += counts[i] > 0;
    }
    ck_assert_int_ge(kinds, 14);
}
