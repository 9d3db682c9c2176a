/* The four scales, the types and the archetypes. */
#include "tests/support/library.h"

/* Bit `scale` of a type's place in TYPES is set for the second letter. */
static double sign_of(int type, int scale)
{
    return type >> scale & 1 ? 1 : -1;
}

static const char *temperament_of(const char *type)
{
    if (type[1] == 's') {
        return type[3] == 'j' ? "guardian" : "artisan";
    }
    return type[2] == 'f' ? "idealist" : "rational";
}

TEST_EACH(each_archetype_reads_as_its_own_type, TYPE_COUNT)
{
    Actor actor = actor_from(library_blob("mbti"), TYPES[_i]);
    ck_assert_str_eq(choice_of(actor, "mbti.type"), TYPES[_i]);
    ck_assert_str_eq(choice_of(actor, "mbti.temperament"), temperament_of(TYPES[_i]));
    for (int scale = 0; scale < SCALE_COUNT; scale++) {
        assert_near(value_of(actor, SCALES[scale]), 0.4 * sign_of(_i, scale), 1e-4);
    }
}

/* Each `least` is signed for the scale's second letter. */
static const struct {
    int scale;
    const char *trait;
    double least;
} signs[] = {
    {0, "ffm.extraversion", -0.3},      {1, "ffm.openness", 0.25},
    {2, "ffm.agreeableness", 0.15},     {3, "ffm.conscientiousness", -0.25},
    {0, "reiss.social_contact", -0.15}, {1, "reiss.curiosity", 0.15},
};

TEST_EACH(each_letter_shows_plainly_in_the_factors_and_the_desires, TYPE_COUNT)
{
    Actor archetype = actor_from(library_blob("mbti reiss"), TYPES[_i]);
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        double value = value_of(archetype, signs[i].trait);
        ck_assert_msg(sign_of(_i, signs[i].scale) * value / signs[i].least >= 1, "%s has %s at %g",
                      TYPES[_i], signs[i].trait, value);
    }
}

TEST(the_types_want_different_things_most)
{
    const mien_blob *blob = library_blob("mbti reiss");
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (int type = 0; type < TYPE_COUNT; type++) {
        const char *desire = choice_of(actor_from(blob, TYPES[type]), "reiss.dominant");
        ck_assert_str_ne(desire, "neutral");
        g_hash_table_add(wanted, (void *)desire);
    }
    ck_assert_uint_ge(g_hash_table_size(wanted), 6);
}

/* An error inside the read-only library is hard for a designer to mend. The weights are
 * correlations; far larger ones make two scales nearly one, and then no leaves can give all sixteen
 * types. */
TEST_EACH(the_archetypes_survive_an_override_of_any_weight, SCALE_COUNT *FACTOR_COUNT)
{
    static const char *const weights[] = {"-0.8", "0", "0.3", "0.8"};
    for (size_t i = 0; i < G_N_ELEMENTS(weights); i++) {
        const mien_blob *blob =
            compile_body(format("<include href='library:mbti'/><override trait='%s'><link to='%s' "
                                "weight='%s'/></override>",
                                SCALES[_i / FACTOR_COUNT], FACTORS[_i % FACTOR_COUNT], weights[i]));
        ck_assert_str_eq(choice_of(actor_from(blob, "intj"), "mbti.type"), "intj");
    }
}

TEST_EACH(the_type_follows_the_signs_however_small, TYPE_COUNT)
{
    /* The runtime reads a linked trait within 5e-7 of zero as zero, which is the first letter. */
    static const double sizes[] = {0.3, 0.01, 1e-4, 1e-6, 1e-12};
    Actor actor = actor_from(library_blob("mbti"), NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        mien_id ids[SCALE_COUNT];
        float values[SCALE_COUNT];
        for (int scale = 0; scale < SCALE_COUNT; scale++) {
            ids[scale] = mien_id_of(SCALES[scale]);
            values[scale] = (float)(sizes[i] * sign_of(_i, scale));
        }
        respawn(&actor);
        assert_ok(mien_set_together(actor.world, actor.entity, ids, values, SCALE_COUNT, NULL));
        int read = 0;
        for (int scale = 0; scale < SCALE_COUNT; scale++) {
            read |= (value_of(actor, SCALES[scale]) > 0) << scale;
        }
        ck_assert_int_eq(read, sizes[i] > 5e-7 ? _i : 0);
        ck_assert_str_eq(choice_of(actor, "mbti.type"), TYPES[read]);
        ck_assert_str_eq(choice_of(actor, "mbti.temperament"), temperament_of(TYPES[read]));
    }
}

TEST(an_agreeable_intj_is_still_an_intj)
{
    const mien_blob *blob = compile_body("<include href='library:mbti'/>"
                                         "<character id='ada' like='intj'>"
                                         "<set trait='ffm.agreeableness' value='0.5'/>"
                                         "</character>");
    Actor ada = actor_from(blob, "ada");
    ck_assert_str_eq(choice_of(ada, "mbti.type"), "intj");
    assert_near(value_of(ada, "ffm.agreeableness"), 0.5, 1e-4);
    assert_near(value_of(ada, "mbti.tf"), -0.4, 1e-4);
}

TEST_EACH(extraversion_and_the_ei_scale_move_each_other, 2)
{
    const char *moved = _i ? "mbti.ei" : "ffm.extraversion";
    const char *follower = _i ? "ffm.extraversion" : "mbti.ei";
    Actor actor = actor_from(library_blob("mbti"), NULL);
    set_value(actor, moved, 0.6);
    ck_assert_double_lt(value_of(actor, follower), -0.2);
    set_value(actor, moved, -0.6);
    ck_assert_double_gt(value_of(actor, follower), 0.2);
}
