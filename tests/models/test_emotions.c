/* Four models of emotion over one set of feelings. */
#include "tests/support/library.h"

static const struct {
    const char *id;
    guint count;
} models[] = {{"ekman", 6}, {"occ", 22}, {"parrott", 135}, {"plutchik", 8}};

static Actor calm_actor(void)
{
    return actor_from(library_blob("ekman occ parrott plutchik"), NULL);
}

static const char *bare(const char *trait)
{
    return strchr(trait, '.') + 1;
}

static const char *const occ_to_ekman[][2] = {{"occ.fear", "ekman.fear"},
                                              {"occ.anger", "ekman.anger"},
                                              {"occ.joy", "ekman.joy"},
                                              {"occ.distress", "ekman.sadness"}};

TEST_EACH(an_occ_emotion_makes_its_ekman_emotion_the_strongest, G_N_ELEMENTS(occ_to_ekman))
{
    const char *match = occ_to_ekman[_i][1];
    Actor actor = calm_actor();
    set_value(actor, occ_to_ekman[_i][0], 0.8);
    ck_assert_double_ge(value_of(actor, match), 0.5);
    FOR_EACH (const char, other, traits_of(actor.blob, "ekman")) {
        ck_assert(strcmp(other, match) == 0 || value_of(actor, other) < value_of(actor, match));
    }
    ck_assert_str_eq(choice_of(actor, "ekman.dominant"), bare(match));
    pass_seconds(actor, 600);
    ck_assert_double_lt(value_of(actor, match), 0.01);
    ck_assert_str_eq(choice_of(actor, "ekman.dominant"), "neutral");
}

TEST(every_occ_emotion_shows_in_each_other_model)
{
    Actor actor = calm_actor();
    FOR_EACH (const char, emotion, traits_of(actor.blob, "occ")) {
        respawn(&actor);
        set_value(actor, emotion, 0.8);
        for (size_t i = 0; i < G_N_ELEMENTS(models); i++) {
            const char *answer = choice_of(actor, format("%s.dominant", models[i].id));
            ck_assert_msg(strcmp(answer, "neutral") != 0, "%s misses %s", models[i].id, emotion);
        }
    }
}

TEST(each_ekman_emotion_shows_in_parrott_and_plutchik)
{
    Actor actor = calm_actor();
    FOR_EACH (const char, emotion, traits_of(actor.blob, "ekman")) {
        const char *id = bare(emotion);
        respawn(&actor);
        set_value(actor, emotion, 0.8);
        assert_near(value_of(actor, format("parrott.%s", id)), 0.8, 1e-6);
        assert_near(value_of(actor, format("plutchik.%s", id)), 0.8, 1e-6);
        ck_assert_str_eq(choice_of(actor, "plutchik.dominant"), id);
        /* Parrott files disgust under anger. */
        ck_assert_str_eq(choice_of(actor, "parrott.dominant"),
                         strcmp(id, "disgust") == 0 ? "anger" : id);
    }
}

TEST_EACH(every_emotion_reads_back_as_set_whatever_else_is_felt, G_N_ELEMENTS(models))
{
    GRand *random = scratch_random(_i);
    Actor actor = calm_actor();
    GPtrArray *emotions = traits_of(actor.blob, models[_i].id);
    GPtrArray *feelings = traits_of(actor.blob, "feeling");
    ck_assert_uint_eq(emotions->len, models[_i].count);
    FOR_EACH (const char, emotion, emotions) {
        for (int tenths = 0; tenths <= 10; tenths++) {
            FOR_EACH (const char, feeling, feelings) {
                set_value(actor, feeling, g_rand_double(random) * (tenths % 2));
            }
            set_value(actor, emotion, tenths / 10.0);
            assert_near(value_of(actor, emotion), tenths / 10.0, 1e-6);
        }
    }
}

TEST_EACH(setting_an_emotion_makes_it_dominant_and_raises_no_rival, G_N_ELEMENTS(models))
{
    Actor actor = calm_actor();
    const char *choice = format("%s.dominant", models[_i].id);
    g_autoptr(GArray) options = catalog_options(actor.blob, mien_id_of(choice));
    bool is_tree = strcmp(models[_i].id, "parrott") == 0;
    ck_assert_uint_eq(options->len, 1 + (is_tree ? 6 : models[_i].count));
    GPtrArray *rivals = scratch_keep(g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < options->len; i++) {
        if (strcmp(catalog_at(options, i)->text, "neutral") != 0) {
            g_ptr_array_add(rivals, format("%s.%s", models[_i].id, catalog_at(options, i)->text));
        }
    }
    FOR_EACH (const char, emotion, rivals) {
        respawn(&actor);
        set_value(actor, emotion, 0.8);
        ck_assert_str_eq(choice_of(actor, choice), bare(emotion));
        FOR_EACH (const char, rival, rivals) {
            ck_assert_msg(rival == emotion || value_of(actor, rival) == 0, "%s raises %s", emotion,
                          rival);
        }
    }
}

static void assert_all_between(Actor actor, double least, double most)
{
    for (size_t i = 0; i < G_N_ELEMENTS(models); i++) {
        FOR_EACH (const char, emotion, traits_of(actor.blob, models[i].id)) {
            double value = value_of(actor, emotion);
            if (value < least || value >= most) {
                ck_abort_msg("%s is %g, outside %g..%g", emotion, value, least, most);
            }
        }
    }
}

TEST(every_emotion_fades_gradually_at_every_extreme_of_personality)
{
    Actor actor =
        actor_from(compile_body(format("%s<override trait='feeling_base.height' formula='0'/>",
                                       library_includes("ekman occ parrott plutchik"))),
                   NULL);
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        respawn(&actor);
        set_extremes(actor, corner);
        FOR_EACH (const char, emotion, traits_of(actor.blob, "parrott")) {
            set_value(actor, emotion, 1);
        }
        FOR_EACH (const char, feeling, traits_of(actor.blob, "feeling")) {
            set_value(actor, feeling, 1);
        }
        pass_seconds(actor, 1);
        assert_all_between(actor, 0.7, 1);
        pass_seconds(actor, 599);
        assert_all_between(actor, 0, 0.02);
    }
}

static const struct {
    const char *emotion;
    const char *factor;
    double half_lives[2]; /* with the factor at -1 and at 1 */
    double rest;          /* with it at 1 */
} paces[] = {
    {"ekman.joy", "ffm.extraversion", {15, 45}, 0.2},
    {"ekman.anger", "ffm.neuroticism", {20, 60}, 0.2},
    {"ekman.anger", "ffm.agreeableness", {50, 30}, 0},
    {"ekman.disgust", "ffm.neuroticism", {20, 60}, 0},
    {"ekman.fear", "ffm.neuroticism", {10, 50}, 0},
    {"ekman.sadness", "ffm.neuroticism", {20, 100}, 0.2},
    {"ekman.surprise", "ffm.neuroticism", {2, 6}, 0},
};

TEST_EACH(personality_sets_the_pace_of_fading, G_N_ELEMENTS(paces))
{
    for (int end = 0; end < 2; end++) {
        Actor actor = calm_actor();
        set_value(actor, paces[_i].factor, end ? 1 : -1);
        set_value(actor, paces[_i].emotion, 0.8);
        pass_seconds(actor, paces[_i].half_lives[end]);
        assert_near(value_of(actor, paces[_i].emotion), (0.8 + end * paces[_i].rest) / 2, 1e-4);
    }
}

TEST(a_dyad_is_the_weaker_of_its_two_emotions)
{
    Actor actor = calm_actor();
    ck_assert_uint_eq(traits_of(actor.blob, "dyad")->len, 24);
    set_value(actor, "plutchik.anger", 0.8);
    assert_near(value_of(actor, "dyad.envy"), 0, 1e-6);
    set_value(actor, "plutchik.sadness", 0.5);
    FOR_EACH (const char, dyad, traits_of(actor.blob, "dyad")) {
        assert_near(value_of(actor, dyad), strcmp(dyad, "dyad.envy") == 0 ? 0.5 : 0, 1e-6);
    }
}

static const struct {
    const char *facet;
    const char *emotion;
    double rest;
} proneness[] = {{"ffm.cheerfulness", "ekman.joy", 0.2},
                 {"ffm.anger", "ekman.anger", 0.2},
                 {"ffm.anxiety", "ekman.fear", 0.12},
                 {"ffm.depression", "ekman.sadness", 0.2}};

TEST_EACH(a_facet_sets_where_its_emotion_starts_and_comes_back_to, G_N_ELEMENTS(proneness))
{
    const mien_blob *blob =
        compile_body(format("<include href='library:ekman'/>"
                            "<character id='prone'><set trait='%s' value='1'/></character>",
                            proneness[_i].facet));
    Actor prone = actor_from(blob, "prone");
    FOR_EACH (const char, emotion, traits_of(blob, "ekman")) {
        bool is_its_own = strcmp(emotion, proneness[_i].emotion) == 0;
        assert_near(value_of(prone, emotion), is_its_own ? proneness[_i].rest : 0, 1e-4);
    }
    for (int felt = 0; felt <= 1; felt++) {
        set_value(prone, proneness[_i].emotion, felt);
        pass_seconds(prone, 1200);
        assert_near(value_of(prone, proneness[_i].emotion), proneness[_i].rest, 1e-3);
    }
}

static const char *const branches[][4] = {
    {"parrott.homesickness", "parrott.neglect", "parrott.sadness", "plutchik.sadness"},
    {"parrott.spite", "parrott.rage", "parrott.anger", "ekman.anger"},
    {"parrott.dread", "parrott.nervousness", "parrott.fear", "ekman.fear"},
    {"parrott.rapture", "parrott.enthrallment", "parrott.joy", "occ.admiration"},
};

TEST_EACH(a_tertiary_emotion_shows_up_its_branch_and_in_other_models, G_N_ELEMENTS(branches))
{
    Actor actor = calm_actor();
    set_value(actor, branches[_i][0], 0.8);
    assert_near(value_of(actor, branches[_i][1]), 0.8, 1e-6);
    assert_near(value_of(actor, branches[_i][2]), 0.8, 1e-6);
    ck_assert_double_gt(value_of(actor, branches[_i][3]), 0.4);
    set_value(actor, branches[_i][2], 0);
    ck_assert_double_eq(value_of(actor, branches[_i][0]), 0);
}

TEST(a_tertiary_emotion_can_be_given_a_value_of_its_own)
{
    Actor actor =
        actor_from(compile_body("<include href='library:parrott'/>"
                                "<override trait='parrott.homesickness' min='0' half-life='1d'>"
                                "<unlink to='feeling.loneliness'/></override>"),
                   NULL);
    set_value(actor, "parrott.homesickness", 0.8);
    assert_near(value_of(actor, "parrott.sadness"), 0.8, 1e-6);
    ck_assert_double_eq(value_of(actor, "parrott.humiliation"), 0);
}
