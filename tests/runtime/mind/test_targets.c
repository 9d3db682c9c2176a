/* What will not do never hides what will, and two who want one thing do not both get it. */
#include "tests/support/saving.h"

static void enter_heap(Scene scene, const char *name, int count, double x)
{
    for (int i = 0; i < count; i++) {
        enter(scene, name, x, 0.001 * i);
    }
}

/* ---- Crowds --------------------------------------------------------------------------------- */

static const char *const ORCHARD =
    "<model id='tree' scope='thing'><trait id='pears' min='0'/></model>"
    "<model id='m'><trait id='fed' min='0'/></model><character id='eve'/>"
    "<thing id='stump'><offer action='pluck'/></thing>"
    "<thing id='laden' like='stump'><set trait='tree.pears' value='1'/></thing>";

static const char *const ways_to_pluck[] = {
    "<action id='pluck' target='thing'><require that='target.tree.pears above 0'/></action>",
    "<action id='pluck' target='thing'><consider input='target.tree.pears'/></action>",
    "<action id='pluck' target='thing' among='perceived'><require that='target is laden'/>"
    "</action>",
    "<routine id='day'><step action='pluck'/></routine><action id='pluck' weight='0' "
    "target='thing'><require that='target.tree.pears above 0'/></action>",
    "<goal id='dine' wants='m.fed above 0'/><action id='pluck' weight='0' target='thing'>"
    "<require that='target.tree.pears above 0'/><effect assign='1' to='m.fed'/></action>",
    "<goal id='strip' target='thing' wants='target.tree.pears at most 0'/>"
    "<action id='pluck' weight='0' target='thing'><effect assign='0' to='target.tree.pears'/>"
    "</action>",
};

TEST_EACH(hundreds_that_will_not_do_hide_nothing, G_N_ELEMENTS(ways_to_pluck))
{
    Scene scene =
        scene_with(format("%s%s", ORCHARD, ways_to_pluck[_i]), (mien_world_def){.capacity = 800});
    enter(scene, "eve", 0, 0);
    enter_heap(scene, "stump", 350, 1);
    enter(scene, "laden", 15, 0);
    enter_heap(scene, "stump", 350, 2);
    run_for(scene, 0.25);
    assert_told(scene, KIND(START), "eve start pluck laden");
}

TEST(everyone_gets_a_place_while_there_is_one)
{
    enum { BUNKS = 200 };
    Scene scene =
        scene_with("<thing id='bunk' capacity='1'><offer action='lie'/></thing>"
                   "<archetype id='hand'/><action id='lie' target='thing' duration='1h'/>",
                   (mien_world_def){.capacity = 2 * BUNKS + 5});
    enter_heap(scene, "bunk", BUNKS, 30);
    enter_heap(scene, "hand", BUNKS + 5, 0);
    run_for(scene, 2);
    ck_assert_uint_eq(count_notices(scene, MIEN_START), BUNKS);
}

TEST(an_explanation_counts_the_targets_that_were_not_looked_at)
{
    Scene scene = scene_with(format("%s%s", ORCHARD, ways_to_pluck[0]),
                             (mien_world_def){.capacity = 200, .candidates = 3});
    mien_entity eve = enter(scene, "eve", 0, 0);
    enter_heap(scene, "laden", 3, 2);
    enter_heap(scene, "stump", 100, 1);
    ck_assert_str_eq(reasons_of(scene, eve, MIEN_REASON_UNSEEN), "");
    enter_heap(scene, "laden", 7, 3);
    mien_reason reasons[64];
    uint32_t count = 0;
    assert_ok(mien_explain_mind(scene.world, eve, &(mien_activity){0}, reasons, 64, &count));
    ck_assert(reasons[2].kind == MIEN_REASON_UNSEEN);
    ck_assert(reasons[2].input == 3 && reasons[2].output == 7);
}

static const char *const ways_to_pick_the_best[] = {
    "<action id='pluck' target='thing' duration='1h'>"
    "<consider input='target.tree.pears' low='0.1'/></action>",
    "<routine id='day'><step action='pluck'/></routine><action id='pluck' weight='0' "
    "target='thing' duration='1h'><consider input='target.tree.pears' low='0.1'/></action>",
};

TEST_EACH(the_best_of_a_crowd_wins_or_else_the_game_is_told, 4)
{
    bool is_too_many = _i / 2;
    Scene scene = scene_with(format("%s%s", ORCHARD, ways_to_pick_the_best[_i % 2]),
                             (mien_world_def){.capacity = 800});
    mien_entity eve = enter(scene, "eve", 0, 0);
    enter_heap(scene, "stump", is_too_many ? 700 : 250, 1);
    enter(scene, "laden", 45, 0);
    run_for(scene, 0.25);
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_TARGETS), is_too_many);
    if (is_too_many) {
        mien_notice notice = first_notice(scene, MIEN_LOST);
        ck_assert(notice.entity == eve && notice.what == mien_id_of(_i % 2 ? "day" : "pluck"));
    } else {
        assert_told(scene, KIND(START), "eve start pluck laden");
    }
}

TEST(a_crowd_in_which_none_could_be_better_is_no_loss)
{
    Scene scene = scene_with(format("%s%s", ORCHARD, ways_to_pick_the_best[0]),
                             (mien_world_def){.capacity = 800});
    enter(scene, "eve", 0, 0);
    enter_heap(scene, "laden", 700, 1);
    run_for(scene, 0.25);
    ck_assert(count_notices(scene, MIEN_START) == 1 && count_notices(scene, MIEN_LOST) == 0);
}

TEST(an_effect_reaches_all_who_are_perceived)
{
    Scene scene = scene_with("<model id='m'><trait id='wet' min='0'/></model><archetype id='dry'/>"
                             "<character id='eve'/><action id='hose' weight='0'><effect at='start' "
                             "each='perceived' if='it is dry' assign='1' to='it.m.wet'/></action>",
                             (mien_world_def){.capacity = 1200});
    enter_heap(scene, "eve", 600, 1);
    enter_heap(scene, "dry", 512, 2);
    force(scene, enter(scene, "eve", 0, 0), "hose", 0);
    ck_assert_uint_eq(count_notices(scene, MIEN_CHANGE), 512);
    ck_assert_uint_eq(count_notices(scene, MIEN_LOST), 0);
}

/* ---- Failures ------------------------------------------------------------------------------- */

static const char *const WELLS =
    "<thing id='sealed'><offer action='draw'/></thing><thing id='open' like='sealed'/>"
    "<character id='eve'/><action id='draw' target='thing' reach='1' patience='15' retry='4'>"
    "<consider input='distance(self, target)' from='100' to='0'/></action>";

/* Each takes longer to fail than the retry delay lasts. Half way, the game is saved and loaded. */
TEST_EACH(each_target_that_fails_is_tried_once_before_a_worse_one_that_works, 4)
{
    static const int counts[] = {2, 12, 13, 90};
    Scene scene = scene_with(WELLS, (mien_world_def){.capacity = 100, .beat = MIEN_SECOND});
    mien_entity eve = enter(scene, "eve", 0, 0);
    enter_heap(scene, "sealed", counts[_i], 5);
    mien_entity open = enter(scene, "open", -40, 0);
    run_for(scene, 7.5 * counts[_i]);
    scene = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    run_to(scene, 15 * MIEN_SECOND * counts[_i]);
    ck_assert_uint_ne(activity_of(scene, eve).target, open);
    run_for(scene, 3);
    ck_assert_uint_eq(activity_of(scene, eve).target, open);
    run_for(scene, 12);
    ck_assert_uint_eq(activity_of(scene, eve).target, open);
}

TEST_EACH(when_all_have_failed_the_action_waits_and_then_starts_over, 2)
{
    uint32_t count = _i ? 30 : 5;
    Scene scene = scene_of(WELLS);
    mien_entity eve = enter(scene, "eve", 0, 0);
    enter_heap(scene, "sealed", (int)count, 5);
    run_for(scene, 0.25);
    mien_entity first = activity_of(scene, eve).target;
    for (uint32_t i = 0; i < count; i++) {
        report_that(scene, eve, "draw", MIEN_FAILED);
        run_for(scene, 0.5);
    }
    run_for(scene, 3);
    ck_assert_uint_eq(count_notices(scene, MIEN_START), count);
    run_for(scene, 1);
    ck_assert_uint_eq(activity_of(scene, eve).target, first);
}

TEST(a_crowd_of_refusals_does_not_hide_one_who_agrees)
{
    Scene scene = scene_of("<archetype id='prig'/><character id='eve'/><character id='sport'/>"
                           "<action id='dance' target='character' duration='1h'>"
                           "<require that='self is eve'/><accept><require that='self is sport'/>"
                           "</accept></action>");
    enter(scene, "eve", 0, 0);
    enter_heap(scene, "prig", 20, 1);
    enter(scene, "sport", 9, 0);
    run_for(scene, 9);
    ck_assert_uint_eq(count_notices(scene, MIEN_REFUSED), 20);
    assert_told(scene, KIND(JOIN), "sport join dance eve");
}

TEST_EACH(a_target_that_goes_fails_the_action_at_once_at_any_pace, 2)
{
    Scene scene = scene_of(WELLS);
    mien_entity eve = enter(scene, "eve", 0, 0);
    mien_entity well = enter(scene, "open", 9, 0);
    run_for(scene, 0.25);
    assert_ok(mien_set_pace(scene.world, eve, 1000));
    assert_ok(_i ? mien_despawn(scene.world, well) : mien_set_pace(scene.world, well, 0));
    run_for(scene, 0.25);
    assert_told(scene, KIND(FAILED), "eve failed draw open");
}

static int32_t is_open(void *user, G_GNUC_UNUSED const float *from, G_GNUC_UNUSED const float *to)
{
    return *(const int32_t *)user;
}

TEST(nobody_arrives_through_a_wall)
{
    Scene scene = scene_of(WELLS);
    int32_t door = 0;
    assert_ok(mien_set_sight_test(scene.world, is_open, &door));
    enter(scene, "eve", 0, 0);
    enter(scene, "open", 0.5, 0);
    run_for(scene, 5);
    assert_told(scene, MIEN_POST_ACTIONS, "eve start draw open");
    door = 1;
    run_for(scene, 0.25);
    assert_told(scene, MIEN_POST_ACTIONS, "eve perform draw open");
}

/* ---- Supplies ------------------------------------------------------------------------------- */

static const char *pantry(const char *required, const char *effect)
{
    return format("<model id='m'><defaults min='0' max='9'/><trait id='fed'/>"
                  "<trait id='coins' start='1'/></model>"
                  "<model id='jar' scope='thing'><trait id='figs' min='0' max='9' start='2'/>"
                  "<trait id='any' formula='figs at least 1'/></model>"
                  "<model id='town' scope='world'><trait id='figs' min='0' max='9' start='2'/>"
                  "</model><thing id='shelf'><offer action='snack'/></thing>"
                  "<action id='snack' target='thing' reach='1' duration='3' cooldown='1h'>"
                  "<require that='%s'/>%s<effect add='1' to='m.fed'/></action>",
                  required, effect);
}

static const char *const supplies[][2] = {
    {"target.jar.figs at least 1", "<effect add='-1' to='target.jar.figs'/>"},
    {"target.jar.figs at least 1", "<effect add='-1' to='target.jar.figs' at='perform'/>"},
    {"target.jar.any above 0", "<effect assign='target.jar.figs - 1' to='target.jar.figs'/>"},
    {"shelf.jar.figs at least 1", "<effect add='-1' to='shelf.jar.figs'/>"},
    {"town.figs at least 1", "<effect add='-1' to='town.figs'/>"},
    {"town.figs at least 1", "<effect add='-1' to='town.figs' at='perform'/>"},
};

TEST_EACH(two_figs_feed_two_of_five, G_N_ELEMENTS(supplies))
{
    Scene scene = scene_of(pantry(supplies[_i][0], supplies[_i][1]));
    enter(scene, "shelf", 0, 0);
    mien_entity guests[5];
    for (int i = 0; i < 5; i++) {
        guests[i] = enter(scene, format("guest%d", i), 5, 0);
    }
    run_for(scene, 1);
    for (int i = 0; i < 5; i++) {
        move_to(scene, guests[i], 0, 0);
    }
    run_for(scene, 9);
    ck_assert_uint_eq(count_notices(scene, MIEN_DONE), 2);
    ck_assert_uint_eq(count_notices(scene, MIEN_FAILED), 3);
}

static const char *const claims[][2] = {
    {"target.cot.owners == 0", "<grant role='owner'/>"},
    {"not has(target, taken)", "<apply status='taken' to='target'/>"},
};

TEST_EACH(a_role_or_a_status_that_only_one_may_have_goes_to_one, G_N_ELEMENTS(claims))
{
    Scene scene = scene_of(format(
        "<role id='owner' inverse='owned'/><role id='owned'/><status id='taken' scope='thing'/>"
        "<model id='cot' scope='thing'>"
        "<trait id='owners' min='0' max='9' formula='count(ties, tie(self, it) is owned)'/></model>"
        "<thing id='bed'><offer action='claim'/></thing>"
        "<action id='claim' weight='0.5' target='thing' duration='3'><require "
        "that='%s'/>%s</action>",
        claims[_i][0], claims[_i][1]));
    enter(scene, "bed", 0, 0);
    for (int i = 0; i < 5; i++) {
        enter(scene, format("c%d", i), 1, 0);
    }
    run_for(scene, 10);
    ck_assert_uint_eq(count_notices(scene, MIEN_DONE), 1);
    ck_assert_uint_eq(count_notices(scene, MIEN_FAILED), 4);
}

TEST(a_supply_may_be_taken_by_a_rule)
{
    Scene scene = scene_of(format("%s<rule on='snack' as='actor'>"
                                  "<effect add='-2' to='target.jar.figs'/></rule>",
                                  pantry("target.jar.figs at least 2", "")));
    enter(scene, "shelf", 0, 0);
    enter(scene, "early", 0, 0);
    run_for(scene, 1);
    enter(scene, "late", 0, 0);
    run_for(scene, 9);
    assert_told(scene, KIND(DONE) | KIND(FAILED),
                "early done snack shelf; late failed snack shelf");
}

static const char *const takers[][2] = {
    {"", "as='actor'><effect add='-1' to='target.jar.figs'/>"},
    {"", "as='target' for='thing'><effect add='-1' to='jar.figs'/>"},
    {"announce='perform'", "as='actor'><effect add='-1' to='target.jar.figs'/>"},
    {"announce='start'", "as='actor'><effect add='-1' to='target.jar.figs'/>"},
};

TEST_EACH(two_figs_that_a_rule_takes_feed_two_of_five_who_finish_together, G_N_ELEMENTS(takers))
{
    GString *source = scratch_string(pantry("target.jar.figs at least 1", ""));
    g_string_replace(source, "cooldown=", format("%s cooldown=", takers[_i][0]), 1);
    Scene scene = scene_of(format("%s<rule on='snack' %s</rule>", source->str, takers[_i][1]));
    enter(scene, "shelf", 0, 0);
    for (int i = 0; i < 5; i++) {
        enter(scene, format("guest%d", i), 0, 0);
    }
    run_for(scene, 9);
    ck_assert_uint_eq(count_notices(scene, MIEN_DONE), 2);
    ck_assert_uint_eq(count_notices(scene, MIEN_RULE), 2);
}

TEST(a_coin_that_is_stolen_meanwhile_cannot_be_spent)
{
    Scene scene = scene_of(pantry("m.coins at least 1", "<effect add='-1' to='m.coins'/>"));
    enter(scene, "shelf", 0, 0);
    mien_entity guest = enter(scene, "guest", 0, 0);
    run_for(scene, 1);
    set_trait(scene, guest, "m.coins", 0);
    report_that(scene, guest, "snack", MIEN_DONE);
    assert_told(scene, KIND(DONE) | KIND(FAILED), "guest failed snack shelf");
}

TEST(a_feeling_that_fades_meanwhile_is_no_supply)
{
    Scene scene =
        scene_of("<model id='m'><trait id='rage' min='0' start='1' half-life='1'/></model>"
                 "<action id='rant' duration='5'><require that='m.rage above 0.5'/>"
                 "<effect add='-0.2' to='m.rage'/></action>");
    enter(scene, "eve", 0, 0);
    run_for(scene, 6);
    assert_told(scene, KIND(DONE) | KIND(FAILED), "eve done rant");
}

/* ---- Luck ----------------------------------------------------------------------------------- */

/* A recluse is spawned first, so that falling asleep moves another to its slot. */
static const char *feast_beside(const mien_blob *blob, uint64_t seed, uint32_t pace)
{
    Scene scene = scene_from(blob, (mien_world_def){.seed = seed});
    mien_entity recluse = enter(scene, "recluse", 9000, 0);
    enter(scene, "shelf", 0, 0);
    for (int i = 0; i < 6; i++) {
        enter(scene, format("guest%d", i), 0, 0);
    }
    assert_ok(mien_set_pace(scene.world, recluse, pace));
    run_for(scene, 5);
    return told(scene, MIEN_POST_ACTIONS);
}

TEST(the_pace_of_someone_far_away_changes_nobodys_luck)
{
    const mien_blob *blob = compile_body(pantry(supplies[0][0], supplies[0][1]));
    ck_assert_str_ne(feast_beside(blob, 0, 1), feast_beside(blob, 1, 1));
    for (uint64_t seed = 0; seed < 10; seed++) {
        ck_assert_str_eq(feast_beside(blob, seed, 1), feast_beside(blob, seed, 0));
        ck_assert_str_eq(feast_beside(blob, seed, 1), feast_beside(blob, seed, 7));
    }
}

TEST(one_random_choice_changes_no_other_even_across_a_save)
{
    const char *options = "pick='random'><option id='a'/><option id='b'/></choice>";
    Scene plain = scene_of(format("<choice id='quip' %s<choice id='swing' %s", options, options));
    mien_entity eve = enter(plain, "eve", 0, 0);
    mien_decision answers[2];
    assert_ok(mien_choose(plain.world, eve, mien_id_of("swing"), 0, answers));
    Scene chatty = scene_restored(plain.blob, save_of(plain.world, MIEN_WORLD), NULL);
    for (int i = 0; i < 40; i++) {
        assert_ok(mien_choose(chatty.world, eve, mien_id_of("quip"), 0, answers));
        assert_ok(mien_choose(chatty.world, eve, mien_id_of("swing"), 0, &answers[0]));
        assert_ok(mien_choose(plain.world, eve, mien_id_of("swing"), 0, &answers[1]));
        ck_assert_uint_eq(answers[0].option, answers[1].option);
    }
}
