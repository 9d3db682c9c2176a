/* Rules, reads and beats for those who are slowed, skipped, dormant or streamed out. */
#include "runtime/src/format/view.h"
#include "tests/support/saving.h"

#include <math.h>

#define HOUR (3600 * MIEN_SECOND)

typedef enum Way { STEPPED, SLOWED, SKIPPED, DORMANT, STREAMED, WAYS } Way;

static Save stream_out(Scene scene, mien_entity entity)
{
    Save save = save_of(scene.world, entity);
    assert_ok(mien_despawn(scene.world, entity));
    return save;
}

static mien_entity stream_in(Scene scene, Save save)
{
    mien_entity entity = 0;
    assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, &entity, NULL));
    poll_all(scene);
    return entity;
}

static void skip_to(Scene scene, mien_time until)
{
    while (mien_skip_to(scene.world, until) == MIEN_OUTBOX_FULL) {
        poll_all(scene);
    }
    poll_all(scene);
    ck_assert_int_eq(time_in(scene), until);
}

/* Gives the entity's handle afterwards. */
static mien_entity pass_time(Scene scene, mien_entity entity, Way way, mien_time until)
{
    Save save = way == STREAMED ? stream_out(scene, entity) : (Save){0};
    if (way == SLOWED || way == DORMANT) {
        assert_ok(mien_set_pace(scene.world, entity, way == SLOWED ? 5000 : 0));
    }
    (way == SKIPPED ? skip_to : run_to)(scene, until);
    return way == STREAMED ? stream_in(scene, save) : entity;
}

/* ---- Rules ---------------------------------------------------------------------------------- */

static const char *const loaves =
    "<model id='town' scope='world'><trait id='loaves' min='0' max='99' start='7'/></model>"
    "<model id='m'><trait id='hunger' min='0' rate='1 / 100.1'/><trait id='meals' min='0' "
    "max='99'/>"
    "</model><rule when='m.hunger above 0.9 and town.loaves at least 1'>"
    "<effect assign='0' to='m.hunger'/><effect add='1' to='m.meals'/>"
    "<effect add='-1' to='town.loaves'/></rule>";

TEST_EACH(a_rule_runs_each_time_and_only_while_there_is_stock, WAYS)
{
    Scene scene = scene_of(loaves);
    mien_entity tom = pass_time(scene, enter_unplaced(scene, "tom"), (Way)_i, 500 * MIEN_SECOND);
    ck_assert_float_eq(trait_of(scene, tom, "m.meals"), 5);
    /* Each meal waits for a beat, so they are 90.25 s apart. */
    assert_near(trait_of(scene, tom, "m.hunger"), (500 - 5 * 90.25) / 100.1, 1e-4);
    tom = pass_time(scene, tom, (Way)_i, 2000 * MIEN_SECOND);
    ck_assert_float_eq(trait_of(scene, tom, "m.meals"), 7);
    ck_assert_float_eq(trait_of(scene, MIEN_WORLD, "town.loaves"), 0);
}

TEST_EACH(a_characters_own_events_reach_it_on_time_and_once, 3 * WAYS)
{
    static const char *const addresses[] = {"to='self'", "", "actor='ann' target='self'"};
    Scene scene = scene_of(format(
        "<model id='m'><trait id='hunger' min='0' rate='1 / 100.1'/>"
        "<trait id='pangs' min='0' max='99'/><trait id='pain' min='0' half-life='60'/></model>"
        "<character id='ann'/><character id='tom'/><event id='pang' memory='9d'/><event "
        "id='wince'/>"
        "<rule when='m.hunger above 0.9 and self is tom'><effect assign='0' to='m.hunger'/>"
        "<emit event='pang' %s/></rule>"
        "<rule on='pang'><effect add='1' to='m.pangs'/><emit event='wince' to='self'/></rule>"
        "<rule on='wince'><effect assign='1' to='m.pain'/></rule>",
        addresses[_i / WAYS]));
    mien_entity ann = enter_unplaced(scene, "ann");
    mien_entity tom =
        pass_time(scene, enter_unplaced(scene, "tom"), (Way)(_i % WAYS), 500 * MIEN_SECOND);
    run_for(scene, 1);
    ck_assert_float_eq(trait_of(scene, tom, "m.pangs"), 5);
    assert_near(trait_of(scene, tom, "m.pain"), pow(0.5, (501 - 5 * 90.25) / 60), 5e-3);
    ck_assert_uint_eq(beliefs_of(scene, tom)->len, 5);
    ck_assert_float_eq(trait_of(scene, ann, "m.pangs"), _i / WAYS == 2 ? 5 : 0);
}

TEST_EACH(the_end_of_an_action_is_reacted_to_on_time, 3)
{
    Scene scene =
        scene_of("<model id='m'><trait id='joy' min='0' half-life='60'/></model>"
                 "<action id='rest' weight='0' duration='40'><emit event='glow'/></action>"
                 "<event id='glow'/><rule on='glow'><effect add='1' to='m.joy'/></rule>");
    mien_entity tom = enter_unplaced(scene, "tom");
    force(scene, tom, "rest", 0);
    tom = pass_time(scene, tom, (Way[]){STEPPED, SKIPPED, STREAMED}[_i], 100 * MIEN_SECOND);
    run_for(scene, 60);
    assert_near(trait_of(scene, tom, "m.joy"), 0.25, 5e-3);
}

TEST_EACH(a_condition_that_holds_only_for_a_while_is_not_slept_through, WAYS)
{
    Scene scene = scene_of(
        "<model id='m'><trait id='poison' start='1' half-life='60'/>"
        "<trait id='cure' start='1' half-life='20'/><trait id='ill' min='0' half-life='10min'/>"
        "<trait id='scarred'/></model>"
        "<rule id='a' when='m.poison - m.cure above 0.35'><effect assign='1' to='m.ill'/></rule>"
        "<rule id='b' when='m.ill above 0.99'><effect assign='1' to='m.scarred'/></rule>");
    mien_entity tom = pass_time(scene, enter_unplaced(scene, "tom"), (Way)_i, HOUR / 6);
    /* 2^(-t/60) - 2^(-t/20) reaches 0.35 just before 29.25 s. */
    assert_near(trait_of(scene, tom, "m.ill"), pow(0.5, (600 - 29.25) / 600), 1e-3);
    ck_assert_float_eq(trait_of(scene, tom, "m.scarred"), 1);
}

TEST_EACH(a_condition_on_luck_has_a_draw_on_every_beat, WAYS)
{
    const char *source = "<model id='m'><trait id='n' min='0' max='999'/></model>"
                         "<rule when='random() below 0.01'><effect add='1' to='m.n'/></rule>";
    Scene stepped = scene_of(source);
    Scene scene = scene_of(source);
    mien_entity twin = pass_time(stepped, enter_unplaced(stepped, "tom"), STEPPED, HOUR / 6);
    mien_entity tom = pass_time(scene, enter_unplaced(scene, "tom"), (Way)_i, HOUR / 6);
    ck_assert_float_gt(trait_of(stepped, twin, "m.n"), 10);
    assert_near(trait_of(scene, tom, "m.n"), trait_of(stepped, twin, "m.n"), 1);
}

TEST_EACH(a_crowd_cries_out_on_time_however_small_the_outbox, 2)
{
    enum { CROWD = 300 };
    Scene scene =
        scene_with("<model id='m'><trait id='pain' rate='1 / 1h'/></model><event id='cry'/>"
                   "<rule when='m.pain above 0.5'><emit event='cry'/></rule>",
                   (mien_world_def){.capacity = CROWD, .outbox = 1});
    for (int i = 0; i < CROWD; i++) {
        assert_ok(
            mien_set_pace(scene.world, enter_unplaced(scene, format("p%d", i)), (uint32_t)_i));
    }
    (_i ? skip_to : run_to)(scene, HOUR);
    ck_assert_uint_eq(count_notices(scene, MIEN_EVENT), CROWD);
    assert_near((double)first_notice(scene, MIEN_EVENT).time / MIEN_SECOND, 1800.125, 0.13);
}

/* ---- The dormant ---------------------------------------------------------------------------- */

static Scene sleepers_in_the_sun(mien_entity *sleepers, uint32_t count)
{
    Scene scene =
        scene_with("<model id='sky' scope='world'><trait id='shade' min='0'/></model><model id='m'>"
                   "<trait id='warm' min='0' half-life='5' rest='abs(1 - mod(now() / 5min, 2)) * "
                   "(1 - sky.shade)'/>"
                   "<trait id='tan' min='0' max='1e6' rate='warm'/></model>",
                   (mien_world_def){.capacity = count});
    for (uint32_t i = 0; i < count; i++) {
        expect_that(mien_spawn(scene.world, 0, &sleepers[i]) == MIEN_OK &&
                        mien_set_pace(scene.world, sleepers[i], i == 0) == MIEN_OK,
                    "cannot spawn");
    }
    return scene;
}

TEST(the_last_of_many_dormant_reads_like_one_who_is_awake_at_any_moment)
{
    enum { SLEEPERS = 2000 };
    mien_entity sleepers[SLEEPERS];
    Scene scene = sleepers_in_the_sun(sleepers, SLEEPERS);
    for (int look = 0; look < 90; look++) {
        run_for(scene, 7.3);
        set_trait(scene, MIEN_WORLD, "sky.shade", look / 20 % 2 * 0.5);
        mien_entity last = sleepers[SLEEPERS - 1];
        expect_near(trait_of(scene, last, "m.warm"), trait_of(scene, sleepers[0], "m.warm"), 0.01,
                    "the warmth");
        expect_near(trait_of(scene, last, "m.tan") / trait_of(scene, sleepers[0], "m.tan"), 1, 0.01,
                    "the tan");
    }
}

TEST(a_save_in_the_middle_of_a_stride_changes_no_bit)
{
    mien_entity sleepers[130];
    Scene scene = sleepers_in_the_sun(sleepers, G_N_ELEMENTS(sleepers));
    run_for(scene, 100.1);
    Scene restored = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    run_for(scene, 100);
    for (int slice = 0; slice < 8; slice++) {
        run_for(restored, 12.5);
        trait_of(restored, sleepers[99], "m.tan");
    }
    assert_same_save(save_of(restored.world, MIEN_WORLD), save_of(scene.world, MIEN_WORLD));
}

/* What each of a crowd has drawn on its beats, while some others sleep, wake and leave. */
static const char *luck_beside(bool others_come_and_go)
{
    enum { CROWD = 300 };
    Scene scene =
        scene_with("<model id='m'><trait id='n' min='0' max='99' rate='random()'/></model>",
                   (mien_world_def){.capacity = CROWD});
    mien_entity crowd[CROWD];
    for (int i = 0; i < CROWD; i++) {
        crowd[i] = enter_unplaced(scene, format("p%d", i));
    }
    GRand *random = scratch_random(7);
    for (int round = 0; round < 200; round++) {
        mien_entity other = crowd[(size_t)g_rand_int_range(random, 0, CROWD / 3) * 3];
        if (others_come_and_go && round % 10 == 9) {
            mien_despawn(scene.world, other);
        } else if (others_come_and_go) {
            mien_set_pace(scene.world, other, (uint32_t)round % 3);
        }
        /* This one takes the same naps either way. */
        assert_ok(mien_set_pace(scene.world, crowd[CROWD - 1], round % 20 != 0));
        run_for(scene, 0.03);
        if (round == 100) {
            scene = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
        }
    }
    GString *luck = scratch_string("");
    for (int i = 1; i < CROWD - 1; i += i % 3) {
        g_string_append_printf(luck, "%a ", trait_of(scene, crowd[i], "m.n"));
    }
    return luck->str;
}

TEST(nobodys_beat_moves_when_others_sleep_wake_or_leave)
{
    ck_assert(g_str_equal(luck_beside(true), luck_beside(false)));
}

/* ---- The past ------------------------------------------------------------------------------- */

TEST_EACH(one_who_was_away_has_followed_someone_named_as_they_were, 2)
{
    Scene scene = scene_of(
        "<model id='k'><trait id='rage' min='0' half-life='1min'/><trait id='pride' min='0'/>"
        "<trait id='temper' formula='rage + pride'/></model><character id='king'/>"
        "<model id='m'><trait id='dread' min='0' max='1e6' rate='king.k.temper'/></model>");
    mien_entity king = enter_unplaced(scene, "king");
    mien_entity stayer = enter_unplaced(scene, "ann");
    Save away = stream_out(scene, enter_unplaced(scene, "tom"));
    for (int fit = 1; fit <= 6; fit++) {
        set_trait(scene, king, "k.rage", 1);
        set_trait(scene, king, "k.pride", fit % 2 * 0.3);
        (_i ? skip_to : run_to)(scene, 240 * MIEN_SECOND * fit);
    }
    double wanted = 6 * 60 / G_LN2 * (1 - 1 / 16.0) + 3 * 240 * 0.3;
    assert_near(trait_of(scene, stayer, "m.dread") / wanted, 1, 0.01);
    assert_near(trait_of(scene, stream_in(scene, away), "m.dread") / wanted, 1, 0.01);
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_HISTORY), 0);
}

/* As version 0.1 would have compiled it, with no word of what samples and conditions read. */
static const mien_blob *blob_without_sources(const char *body)
{
    mien_header *header = (mien_header *)compile_body(body);
    mien_section *sections = (mien_section *)(header + 1);
    for (mien_section *at = sections; at < sections + header->section_count; at++) {
        at->count = at->tag == MIEN_DEPENDENCIES || at->tag == MIEN_SOURCES ? 0 : at->count;
        mien_trait *traits = (mien_trait *)(void *)((char *)header + at->offset);
        for (uint32_t i = 0; at->tag == MIEN_TRAITS && i < at->count; i++) {
            traits[i].flags %= MIEN_TRAIT_FIRST_READER;
        }
    }
    return (const mien_blob *)header;
}

TEST_EACH(an_old_blob_is_taken_to_read_everything, WAYS)
{
    const mien_blob *blob =
        blob_without_sources("<model id='sky' scope='world'><trait id='rain' min='0' start='1' "
                             "half-life='1min'/></model>"
                             "<model id='m'><trait id='wet' min='0' max='1e6' "
                             "rate='sky.rain'/><trait id='cold'/></model>"
                             "<rule when='m.wet above 50'><effect add='0.5' to='m.cold'/></rule>");
    Scene scene = scene_from(blob, (mien_world_def){0});
    mien_entity tom = pass_time(scene, enter_unplaced(scene, "tom"), (Way)_i, HOUR / 6);
    assert_near(trait_of(scene, tom, "m.wet") / (60 / G_LN2), 1, 0.01);
    ck_assert_float_eq(trait_of(scene, tom, "m.cold"), 0.5);
}

TEST(rules_go_on_for_one_who_was_away_when_their_notices_do_not_fit)
{
    Scene scene = scene_with("<model id='m'><trait id='t' min='0' rate='1 / 1.9'/>"
                             "<trait id='n' min='0' max='999'/></model><rule when='m.t at least 1'>"
                             "<effect assign='0' to='m.t'/><effect add='1' to='m.n'/></rule>",
                             (mien_world_def){.outbox = 8});
    mien_entity tom = pass_time(scene, enter_unplaced(scene, "tom"), STREAMED, 1001 * MIEN_SECOND);
    ck_assert_float_eq(trait_of(scene, tom, "m.n"), 500);
    ck_assert_uint_lt(count_notices(scene, MIEN_RULE), 500);
    ck_assert_uint_gt(count_losses(scene, MIEN_LOST_HISTORY), 0);
}

TEST(the_game_is_told_of_a_past_that_the_world_cannot_know)
{
    Scene scene = scene_of("<model id='m'><trait id='glad'/>"
                           "<trait id='n' max='99' rate='sum(ties, it.m.glad)'/></model>");
    mien_entity tom = stream_in(scene, stream_out(scene, enter_unplaced(scene, "tom")));
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_HISTORY), 0);
    tom = pass_time(scene, tom, STREAMED, 10 * MIEN_SECOND);
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_HISTORY), 1);
    ck_assert_uint_eq(first_notice(scene, MIEN_LOST).entity, tom);
}

TEST(any_number_of_showers_wet_the_dormant_and_the_game_is_told_if_one_away_missed_some)
{
    Scene scene =
        scene_of("<model id='sky' scope='world'><trait id='rain' min='0'/></model>"
                 "<model id='m'><trait id='wet' min='0' max='1e6' rate='sky.rain'/></model>");
    mien_entity sleeper = enter_unplaced(scene, "ann");
    mien_entity late = enter_unplaced(scene, "bob");
    assert_ok(mien_set_pace(scene.world, sleeper, 0));
    Save long_away = stream_out(scene, enter_unplaced(scene, "tom"));
    Save lately_away = {0};
    for (int shower = 0; shower < 1000; shower++) {
        lately_away = shower == 940 ? stream_out(scene, late) : lately_away;
        set_trait(scene, MIEN_WORLD, "sky.rain", 1);
        run_for(scene, 1);
        set_trait(scene, MIEN_WORLD, "sky.rain", 0);
        run_for(scene, 2);
    }
    assert_near(trait_of(scene, sleeper, "m.wet"), 1000, 1e-3);
    assert_near(trait_of(scene, stream_in(scene, lately_away), "m.wet"), 1000, 1e-3);
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_HISTORY), 0);
    assert_near(trait_of(scene, stream_in(scene, long_away), "m.wet") / 1000, 1, 0.01);
    ck_assert_uint_eq(first_notice(scene, MIEN_LOST).what, mien_id_of("sky.rain"));
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_HISTORY), 1);
}
