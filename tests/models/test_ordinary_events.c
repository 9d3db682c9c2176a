/* An insult, a gift, a threat and a murder, as they strike people of different character. */
#include "tests/support/library.h"
#include "tests/support/minds.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

static const char *const content =
    "<event id='insult' tags='harm blameworthy' amount='0.5'/>"
    "<event id='murder' tags='harm blameworthy'/>"
    "<event id='gift' tags='benefit praiseworthy' amount='0.5'/>"
    "<event id='ambush' tags='threat' amount='0.5'/>"
    "<event id='all_clear' tags='threat_averted'/>"
    "<event id='struck' tags='threat_fulfilled'/>"
    "<event id='offer' tags='promise' amount='0.5'/>"
    "<event id='paid' tags='promise_kept'/>"
    "<event id='cheated' tags='promise_broken'/>"
    "<character id='harsh'><set trait='ffm.neuroticism' value='0.7'/>"
    "<set trait='ffm.agreeableness' value='-0.7'/></character>"
    "<character id='mild'><set trait='ffm.neuroticism' value='-0.7'/>"
    "<set trait='ffm.agreeableness' value='0.7'/></character>";

/* All are strangers, in sight of each other. Ann and Bob are average. */
typedef struct Street {
    Scene scene;
    mien_entity harsh, mild, ann, bob;
} Street;

static Street street_with(const char *more)
{
    Scene scene = scene_of(
        format("%s%s%s", library_includes("appraisal ekman plutchik pad mbti"), content, more));
    Street street = {.scene = scene};
    street.harsh = enter(scene, "harsh", 0, 0);
    street.mild = enter(scene, "mild", 1, 0);
    street.ann = enter(scene, "ann", 2, 0);
    street.bob = enter(scene, "bob", 3, 0);
    return street;
}

static void skip(Scene scene, int seconds)
{
    assert_ok(mien_skip_to(scene.world, time_in(scene) + (mien_time)seconds * MIEN_SECOND));
}

static float liking(Street street, mien_entity from, mien_entity to)
{
    return tie_of(street.scene, from, to, "bond.liking");
}

/* How far an event raises a trait. */
static float rise(Street street, mien_entity who, const char *trait, const char *event,
                  mien_entity actor, mien_entity target)
{
    float before = trait_of(street.scene, who, trait);
    happen(street.scene, event, actor, target);
    return trait_of(street.scene, who, trait) - before;
}

/* ---- Personality and mood ------------------------------------------------------------------- */

static const struct {
    const char *trait; /* of appraisal */
    const char *event;
    const char *emotion;
    bool by_them; /* or else done to them */
    bool more_in_harsh;
} traits[] = {
    {"temper", "insult", "ekman.anger", false, true},
    {"temper", "murder", "ekman.anger", false, true},
    {"timidity", "ambush", "ekman.fear", false, true},
    {"conscience", "murder", "occ.shame", true, false},
    {"empathy", "murder", "occ.pity", true, false},
};

static float felt_by(bool harsh, int row, const char *more)
{
    Street street = street_with(more);
    mien_entity who = harsh ? street.harsh : street.mild;
    bool by_them = traits[row].by_them;
    happen(street.scene, traits[row].event, by_them ? who : street.bob, by_them ? street.bob : who);
    return trait_of(street.scene, who, traits[row].emotion);
}

TEST_EACH(the_harsh_and_the_mild_differ_by_half_as_much_again, G_N_ELEMENTS(traits))
{
    bool more = traits[_i].more_in_harsh;
    ck_assert_float_gt(felt_by(!more, _i, ""), 0.05f);
    ck_assert_float_ge(felt_by(more, _i, ""), 1.5f * felt_by(!more, _i, ""));
}

TEST_EACH(a_formula_of_zero_switches_a_trait_off, G_N_ELEMENTS(traits))
{
    const char *off = format("<override trait='appraisal.%s' formula='0'/>"
                             "<override trait='feeling_base.height' formula='0'/>",
                             traits[_i].trait);
    assert_near(felt_by(true, _i, off), felt_by(false, _i, off), 0.01);
}

TEST_EACH(mood_colours_what_happens_unless_switched_off, 2)
{
    float angers[2];
    float joys[2];
    for (int glad = 0; glad < 2; glad++) {
        Street street = street_with(_i ? "<override trait='appraisal.mood' formula='0'/>" : "");
        set_trait(street.scene, street.ann, "pad.pleasure", glad ? 0.6 : -0.6);
        angers[glad] = rise(street, street.ann, "occ.anger", "insult", street.bob, street.ann);
        joys[glad] = rise(street, street.ann, "occ.joy", "gift", street.mild, street.ann);
    }
    assert_near(angers[0] / angers[1], _i ? 1 : 1.3 / 0.7, 0.02);
    assert_near(joys[1] / joys[0], _i ? 1 : 1.3 / 0.7, 0.02);
}

/* ---- Wrongs --------------------------------------------------------------------------------- */

TEST(an_insult_angers_most_people_more_than_it_saddens_and_nobody_reads_as_envious)
{
    enum { PEOPLE = 200 };
    Street street = street_with("");
    Actor victim = {street.scene.blob, street.scene.world, street.ann};
    int angry = 0;
    for (uint32_t number = 0; number < PEOPLE; number++) {
        redraw(&victim, "general", 1, number);
        happen(street.scene, "insult", street.bob, victim.entity);
        angry += value_of(victim, "ekman.anger") > value_of(victim, "ekman.sadness");
        expect_that(value_of(victim, "dyad.envy") < 0.1 && value_of(victim, "dyad.remorse") < 0.1,
                    "draw %u is envious or remorseful", number);
    }
    g_info("%d of %d are more angry than sad", angry, PEOPLE);
    ck_assert_int_gt(angry, PEOPLE * 3 / 4);
    ck_assert_int_lt(angry, PEOPLE);
}

TEST(someone_who_begrudges_another_s_luck_does_read_as_envious)
{
    Street street = street_with("<event id='windfall' tags='benefit'/>");
    set_tie(street.scene, street.ann, street.bob, "bond.liking", -0.8);
    ck_assert_float_gt(rise(street, street.ann, "dyad.envy", "windfall", 0, street.bob), 0.4f);
}

/* In the second round, the game despawns the victim before the event arrives. */
TEST_EACH(witnesses_pity_a_murdered_stranger_take_fright_and_turn_on_the_killer, 2)
{
    Street street = street_with("");
    mien_event_def murder = {.size = sizeof murder,
                             .event = mien_id_of("murder"),
                             .actor = street.harsh,
                             .target = street.bob};
    assert_ok(mien_emit(street.scene.world, &murder));
    if (_i) {
        assert_ok(mien_despawn(street.scene.world, street.bob));
    }
    run_for(street.scene, 0.1);
    ck_assert_float_gt(trait_of(street.scene, street.mild, "occ.pity"), 0.5f);
    ck_assert_float_gt(trait_of(street.scene, street.ann, "occ.pity"), 0.3f);
    ck_assert_float_gt(trait_of(street.scene, street.mild, "occ.fear"), 0.15f);
    ck_assert_float_gt(trait_of(street.scene, street.ann, "occ.fear"), 0.4f);
    ck_assert_float_lt(liking(street, street.mild, street.harsh), -0.6f);
    ck_assert_float_lt(liking(street, street.ann, street.harsh), -0.6f);
}

TEST(a_murder_is_held_against_the_killer_for_ever)
{
    Street street = street_with("");
    happen(street.scene, "murder", street.ann, street.bob);
    skip(street.scene, 365 * DAY);
    ck_assert_float_lt(liking(street, street.mild, street.ann), -0.3f);
    ck_assert_float_lt(liking(street, street.harsh, street.ann), -0.3f);
}

static void give_daily(Street street, mien_entity from, mien_entity to, int days)
{
    for (int day = 0; day < days; day++) {
        happen(street.scene, "gift", from, to);
        skip(street.scene, DAY);
    }
}

TEST_EACH(a_killer_cannot_buy_back_one_who_loved_the_victim, 2)
{
    Street street = street_with("");
    mien_entity bereaved = _i ? street.ann : street.mild;
    set_tie(street.scene, bereaved, street.bob, "bond.liking", 0.9);
    happen(street.scene, "murder", street.harsh, street.bob);
    skip(street.scene, 365 * DAY);
    ck_assert_float_lt(liking(street, bereaved, street.harsh), -0.8f);
    give_daily(street, street.harsh, bereaved, 30);
    ck_assert_float_lt(liking(street, bereaved, street.harsh), -0.7f);
}

TEST_EACH(gifts_win_back_a_witness_to_an_insult_but_not_to_a_murder, 2)
{
    Street street = street_with("");
    happen(street.scene, _i ? "murder" : "insult", street.harsh, street.bob);
    give_daily(street, street.harsh, street.ann, 60);
    assert_near(liking(street, street.ann, street.harsh), _i ? 0.2 : 1, 0.02);
}

TEST(an_insult_is_forgiven_and_sooner_by_the_mild)
{
    Street street = street_with("");
    happen_with(
        street.scene, "insult",
        (mien_event_def){.actor = street.bob, .target = street.mild, .recipient = street.mild});
    happen_with(
        street.scene, "insult",
        (mien_event_def){.actor = street.bob, .target = street.harsh, .recipient = street.harsh});
    ck_assert_float_lt(liking(street, street.mild, street.bob), -0.15f);
    skip(street.scene, 3 * DAY);
    ck_assert_float_gt(liking(street, street.mild, street.bob), -0.08f);
    ck_assert_float_lt(liking(street, street.harsh, street.bob), -0.12f);
    skip(street.scene, 27 * DAY);
    ck_assert_float_gt(liking(street, street.harsh, street.bob), -0.06f);
}

TEST_EACH(an_override_can_stop_forgiveness_or_add_to_liking, 2)
{
    Street street = street_with(_i ? "<override trait='appraised.grudge' half-life='1000000d'/>"
                                   : "<override trait='bond.liking' offset='0.5'/>");
    happen(street.scene, "insult", street.bob, street.ann);
    assert_near(liking(street, street.ann, street.bob), _i ? -0.19 : 0.31, 0.01);
    skip(street.scene, 100 * DAY);
    assert_near(liking(street, street.ann, street.bob), _i ? -0.19 : 0.46, 0.01);
}

TEST(liking_that_was_written_into_a_character_does_not_fade)
{
    Street street = street_with("");
    set_tie(street.scene, street.mild, street.bob, "bond.liking", -0.7);
    set_tie(street.scene, street.mild, street.ann, "bond.liking", 0.7);
    skip(street.scene, 365 * DAY);
    assert_near(liking(street, street.mild, street.bob), -0.7, 1e-6);
    assert_near(liking(street, street.mild, street.ann), 0.7, 1e-6);
}

TEST(a_gift_makes_amends_even_to_one_who_could_not_have_liked_them_more)
{
    Street street = street_with("");
    set_tie(street.scene, street.ann, street.bob, "bond.liking", 1);
    happen(street.scene, "insult", street.bob, street.ann);
    float hurt = liking(street, street.ann, street.bob);
    happen(street.scene, "gift", street.bob, street.ann);
    ck_assert_float_gt(liking(street, street.ann, street.bob), hurt + 0.04f);
}

/* ---- Kindness ------------------------------------------------------------------------------- */

TEST_EACH(a_shower_of_gifts_of_any_size_buys_only_so_much_liking, 4)
{
    Street street = street_with("");
    mien_event_def gift = {.actor = street.bob,
                           .target = street.mild,
                           .given = MIEN_GIVES_AMOUNT,
                           .amount = 0.25f * (float)(_i + 1)};
    for (int count = 0; count < 20; count++) {
        happen_with(street.scene, "gift", gift);
    }
    ck_assert_float_gt(liking(street, street.mild, street.bob), 0.3f);
    ck_assert_float_lt(liking(street, street.mild, street.bob), 0.55f);
    ck_assert_float_lt(liking(street, street.ann, street.bob), 0.3f);
}

TEST(gifts_pall_but_please_again_from_another_hand_or_after_a_time)
{
    Street street = street_with("");
    float joys[24];
    for (size_t i = 0; i < G_N_ELEMENTS(joys); i++) {
        joys[i] = rise(street, street.ann, "occ.joy", "gift", street.bob, street.ann);
        skip(street.scene, 15 * MINUTE);
    }
    ck_assert_float_lt(joys[23], 0.4f * joys[0]);
    assert_near(rise(street, street.ann, "occ.joy", "gift", street.mild, street.ann), joys[0],
                0.02);
    skip(street.scene, 2 * DAY);
    assert_near(rise(street, street.ann, "occ.joy", "gift", street.bob, street.ann), joys[0], 0.02);
}

TEST(a_gift_a_day_makes_a_close_friend_in_time)
{
    Street street = street_with("");
    give_daily(street, street.bob, street.ann, 20);
    ck_assert_float_gt(liking(street, street.ann, street.bob), 0.9f);
}

/* ---- Prospects ------------------------------------------------------------------------------ */

static const char *const outcomes[][3] = {{"ambush", "all_clear", "occ.relief"},
                                          {"ambush", "struck", "occ.fears_confirmed"},
                                          {"offer", "paid", "occ.satisfaction"},
                                          {"offer", "cheated", "feeling.disappointment"}};

TEST_EACH(an_outcome_is_felt_once_and_only_as_far_as_it_was_looked_for, G_N_ELEMENTS(outcomes))
{
    const char *const *row = outcomes[_i];
    Street street = street_with("");
    assert_near(rise(street, street.ann, row[2], row[1], street.bob, street.ann), 0, 1e-6);
    happen(street.scene, row[0], street.bob, street.ann);
    skip(street.scene, HOUR);
    assert_near(rise(street, street.ann, row[2], row[1], street.bob, street.ann), 0.49, 0.01);
    skip(street.scene, HOUR);
    assert_near(rise(street, street.ann, row[2], row[1], street.bob, street.ann), 0, 1e-6);
}

TEST(fear_from_any_cause_can_be_relieved)
{
    Street street = street_with("");
    set_trait(street.scene, street.ann, "ekman.fear", 0.6);
    assert_near(rise(street, street.ann, "occ.relief", "all_clear", street.bob, 0), 0.6, 0.01);
}
