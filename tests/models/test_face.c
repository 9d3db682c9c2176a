/* Each emotion moves its own action units and blendshapes, and no others. */
#include "tests/support/library.h"

/* The EMFACS prototypes. A shape stands for both its left and its right. */
static const char *const faces[][2] = {
    {"ekman.joy", "au6|au12|cheek_squint|mouth_smile"},
    {"ekman.sadness", "au1|au4|au15|brow_inner_up|brow_down|mouth_frown"},
    {"ekman.surprise", "au1|au2|au5|au26|brow_inner_up|brow_outer_up|eye_wide|jaw_open"},
    {"ekman.fear", "au1|au2|au4|au5|au7|au20|au26|brow_inner_up|brow_outer_up|brow_down|eye_wide|"
                   "eye_squint|mouth_stretch|jaw_open"},
    {"ekman.anger", "au4|au5|au7|au23|brow_down|eye_wide|eye_squint|mouth_press"},
    {"ekman.disgust", "au9|au15|au17|nose_sneer|mouth_frown|mouth_shrug_lower|mouth_shrug_upper"},
};

TEST_EACH(an_emotion_makes_its_own_face, G_N_ELEMENTS(faces))
{
    const char *pattern = format("^face\\.(%s)(_left|_right)?$", faces[_i][1]);
    Actor actor = actor_from(library_blob("face"), NULL);
    GPtrArray *traits = traits_of(actor.blob, "face");
    ck_assert_uint_eq(traits->len, 13 + 24);
    set_value(actor, faces[_i][0], 0.8);
    FOR_EACH (const char, trait, traits) {
        float value = value_of(actor, trait);
        bool moves = g_regex_match_simple(pattern, trait, 0, 0);
        ck_assert_msg(moves ? value > 0.3F && value <= 0.8F : value == 0, "%s makes %s %g",
                      faces[_i][0], trait, value);
    }
}

TEST(a_blendshape_has_its_arkit_name_and_range)
{
    mien_info info = {.size = sizeof info};
    assert_ok(mien_blob_describe(library_blob("face"), MIEN_KIND_TRAIT,
                                 mien_id_of("face.mouth_smile_left"), &info));
    ck_assert_str_eq(info.name, "mouthSmileLeft");
    ck_assert(info.min == 0 && info.max == 1);
}

TEST(joy_with_grief_is_a_faint_smile_under_sad_brows)
{
    Actor actor = actor_from(library_blob("face"), NULL);
    set_value(actor, "ekman.joy", 1);
    set_value(actor, "ekman.sadness", 1);
    assert_near(value_of(actor, "face.mouth_smile_left"), 0.3, 1e-4);
    assert_near(value_of(actor, "face.mouth_frown_left"), 0, 1e-4);
    assert_near(value_of(actor, "face.brow_inner_up"), 1, 1e-4);
}

TEST(no_mix_of_emotions_pulls_the_mouth_hard_both_ways)
{
    GRand *random = scratch_random(1);
    Actor actor = actor_from(library_blob("face"), NULL);
    GPtrArray *emotions = traits_of(actor.blob, "ekman");
    for (int round = 0; round < 300; round++) {
        FOR_EACH (const char, emotion, emotions) {
            set_value(actor, emotion, g_rand_boolean(random) ? g_rand_double(random) : 0);
        }
        expect_that(MIN(value_of(actor, "face.au12"), value_of(actor, "face.au15")) < 0.2,
                    "a smile and a frown");
        expect_that(value_of(actor, "face.au23") + value_of(actor, "face.au26") < 1.001,
                    "tight lips and a dropped jaw");
    }
}
