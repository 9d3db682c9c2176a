/* Mood: where it rests, what pulls it, and what it is called. */
#include "tests/support/library.h"

static const char *const axes[] = {"pad.pleasure", "pad.arousal", "pad.dominance"};

/* Mehrabian 1996, in the order of FACTORS, with neuroticism in place of stability. */
static const double temperament[FACTOR_COUNT][3] = {
    {0, 0.15, 0.25}, {0, 0, 0.17}, {0.21, 0, 0.60}, {0.59, 0.30, -0.32}, {-0.19, 0.57, 0}};

TEST_EACH(mood_starts_and_stays_where_personality_puts_it, FACTOR_COUNT)
{
    const char *body = format("<include href='library:pad'/>"
                              "<character id='a'><set trait='%s' value='0.5'/></character>",
                              FACTORS[_i]);
    Actor actor = actor_from(compile_body(body), "a");
    for (int round = 0; round < 2; round++) {
        for (int axis = 0; axis < 3; axis++) {
            assert_near(value_of(actor, axes[axis]), 0.5 * temperament[_i][axis], 1e-4);
        }
        pass_seconds(actor, 300);
    }
}

TEST(a_drawn_character_starts_at_its_own_rest)
{
    Actor actor = actor_from(library_blob("mbti pad"), NULL);
    for (uint32_t number = 0; number < 20; number++) {
        redraw(&actor, "mbti_census", 1, number);
        ck_assert(value_of(actor, "pad.pleasure") != 0);
        assert_near(value_of(actor, "pad.pleasure"), value_of(actor, "pad.pleasure_base"), 1e-6);
    }
}

TEST(nobody_is_in_a_mood_before_anything_has_happened)
{
    Actor actor = actor_from(library_blob("mbti pad"), NULL);
    for (uint32_t number = 0; number < 500; number++) {
        redraw(&actor, number % 2 ? "general" : "mbti_even", 1, number);
        expect_that(strcmp(choice_of(actor, "pad.mood"), "neutral") == 0, "draw %u", number);
    }
}

TEST_EACH(a_change_of_personality_is_not_a_mood, 2 * FACTOR_COUNT)
{
    Actor actor = actor_from(library_blob("pad"), NULL);
    set_value(actor, FACTORS[_i / 2], _i % 2 ? 0.7 : -0.7);
    for (int round = 0; round < 10; round++) {
        ck_assert_str_eq(choice_of(actor, "pad.mood"), "neutral");
        pass_seconds(actor, 20);
    }
}

static const char *const plain_moods[][2] = {{"ekman.sadness", "sad"},
                                             {"ekman.anger", "hostile"},
                                             {"ekman.fear", "anxious"},
                                             {"ekman.joy", "exuberant"}};

TEST_EACH(a_strong_emotion_gives_every_type_the_same_mood, G_N_ELEMENTS(plain_moods))
{
    const mien_blob *blob = library_blob("mbti pad ekman");
    for (int type = 0; type < TYPE_COUNT; type++) {
        Actor actor = actor_from(blob, TYPES[type]);
        set_value(actor, plain_moods[_i][0], 1);
        pass_seconds(actor, 45);
        ck_assert_str_eq(choice_of(actor, "pad.mood"), plain_moods[_i][1]);
    }
}

static const char *const pulls[][2] = {
    {"occ.anger", "hostile"},   {"occ.fear", "anxious"},        {"occ.joy", "exuberant"},
    {"occ.distress", "sad"},    {"occ.gratitude", "dependent"}, {"occ.relief", "relaxed"},
    {"occ.gloating", "docile"}, {"occ.reproach", "disdainful"}, {"ekman.disgust", "hostile"},
    {"occ.shame", "sad"},       {"occ.disappointment", "sad"},  {"occ.resentment", "bored"},
};

TEST_EACH(an_emotion_pulls_mood_into_its_octant_for_a_while, G_N_ELEMENTS(pulls))
{
    Actor actor = actor_from(library_blob("pad occ ekman"), NULL);
    set_value(actor, pulls[_i][0], 0.8);
    ck_assert_str_eq(choice_of(actor, "pad.mood"), "neutral");
    pass_seconds(actor, 60);
    ck_assert_str_eq(choice_of(actor, "pad.mood"), pulls[_i][1]);
    g_info("%s: pleasure is %.2f after a minute", pulls[_i][0], value_of(actor, "pad.pleasure"));
    pass_seconds(actor, 540);
    ck_assert_str_eq(choice_of(actor, "pad.mood"), "neutral");
}

TEST(every_feeling_pulls_on_every_axis)
{
    Actor actor = actor_from(library_blob("pad"), NULL);
    FOR_EACH (const char, feeling, traits_of(actor.blob, "feeling")) {
        respawn(&actor);
        set_value(actor, feeling, 1);
        pass_seconds(actor, 5);
        for (int axis = 0; axis < 3; axis++) {
            ck_assert_msg(value_of(actor, axes[axis]) != 0, "%s leaves %s", feeling, axes[axis]);
        }
    }
}

TEST(an_axis_at_zero_counts_as_positive)
{
    Actor actor = actor_from(library_blob("pad"), NULL);
    set_value(actor, "pad.pleasure", -0.5);
    ck_assert_str_eq(choice_of(actor, "pad.mood"), "hostile");
}
