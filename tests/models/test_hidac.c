/* Crowd behaviours, against values worked out from the corrected equations. */
#include "tests/support/library.h"

enum { PEOPLE = 4 };

/* In the order of FACTORS, from -1 to 1. The last two tell each factor from the others. */
static const double people[PEOPLE][FACTOR_COUNT] = {
    {0, 0, 0, 0, 0}, {1, 1, 1, 1, 1}, {0.6, -0.8, 0.4, -0.6, -0.2}, {-0.4, 0.2, -1, 0.8, 0.6}};

static const struct {
    const char *id;
    double values[PEOPLE];
} behaviours[] = {
    {"hidac.leadership", {0.5, 0.5, 0.65, 0.1}},
    {"hidac.trained", {1, 1, 1, 0}},
    {"hidac.communication", {1, 1, 1, 0}},
    {"hidac.panic", {0.5, 0.5, 0.65, 0.6}},
    {"hidac.impatience", {1.0 / 3, 1.0 / 3, 0.7, 0.5 / 3}},
    {"hidac.pushing", {0, 0, 1, 0}},
    {"hidac.right_preference", {0.5, 1, 0.5, 0.75}},
    {"hidac.personal_space", {0.7, 0.5, 0.5, 0.8}},
    {"hidac.wait_radius", {0.45, 0.65, 0.25, 0.65}},
    {"hidac.wait_timer", {5, 50, 1, 50}},
    {"hidac.exploring", {5, 10, 8, 3}},
    {"hidac.walking_speed", {1.5, 2, 1.7, 1}},
    {"hidac.gesturing", {5, 10, 7, 0}},
};

TEST_EACH(all_thirteen_follow_their_equations, PEOPLE)
{
    Actor actor = actor_from(library_blob("hidac"), NULL);
    ck_assert_uint_eq(traits_of(actor.blob, "hidac")->len, G_N_ELEMENTS(behaviours));
    for (int factor = 0; factor < FACTOR_COUNT; factor++) {
        set_value(actor, FACTORS[factor], people[_i][factor]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(behaviours); i++) {
        assert_near(value_of(actor, behaviours[i].id), behaviours[i].values[_i], 1e-5);
    }
}

TEST(training_follows_openness_and_communication_extraversion)
{
    Actor actor = actor_from(library_blob("hidac"), NULL);
    set_value(actor, "ffm.openness", -0.1);
    ck_assert_double_eq(value_of(actor, "hidac.trained"), 0);
    ck_assert_double_eq(value_of(actor, "hidac.communication"), 1);
}
