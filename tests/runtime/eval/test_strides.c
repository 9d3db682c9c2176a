/* When samples are taken, and how those who have no beats keep up. */
#include "tests/support/saving.h"

#include <math.h>

#define HOUR (3600 * MIEN_SECOND)
#define DAY (24 * HOUR)

/* So long that a sample which waited for a beat would show. */
#define SLOW_BEAT ((mien_world_def){.beat = 60 * MIEN_SECOND})

static const char *counting(const char *rate, const char *rest)
{
    return format("<model id='sky' scope='world'><trait id='rain' min='0' max='24'/>"
                  "<trait id='hour' formula='mod(now() / 1h, 24)'/></model>"
                  "<model id='m'><trait id='mood'/><trait id='n' min='0' max='1e9' rate='%s'/>"
                  "</model>%s",
                  rate, rest);
}

static void skip_to(Scene scene, mien_time until)
{
    assert_ok(mien_skip_to(scene.world, until));
}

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
    return entity;
}

/* ---- Samples between beats ------------------------------------------------------------------ */

TEST(an_action_counts_from_its_start_to_its_end_for_both_its_user_and_its_thing)
{
    Scene scene = scene_with(
        counting(
            "if(doing(self, grind), 1, 0)",
            "<model id='t' scope='thing'><trait id='wear' max='99' rate='users(self)'/></model>"
            "<thing id='mill'><offer action='grind'/></thing>"
            "<action id='grind' weight='0' target='thing' duration='7'/>"),
        SLOW_BEAT);
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_entity mill = enter_unplaced(scene, "mill");
    run_for(scene, 3);
    force(scene, tom, "grind", mill);
    run_for(scene, 200);
    assert_near(trait_of(scene, tom, "m.n"), 7, 1e-4);
    assert_near(trait_of(scene, mill, "t.wear"), 7, 1e-4);
}

TEST(a_trait_of_the_world_or_of_someone_named_counts_from_when_it_is_set)
{
    Scene scene =
        scene_with(counting("sky.rain + king.m.mood", "<character id='king'/>"), SLOW_BEAT);
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_entity king = enter_unplaced(scene, "king");
    run_for(scene, 3);
    set_trait(scene, MIEN_WORLD, "sky.rain", 2);
    /* A save in between must not lose the change. */
    scene = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    run_for(scene, 5);
    set_trait(scene, MIEN_WORLD, "sky.rain", 0);
    run_for(scene, 5);
    set_trait(scene, king, "m.mood", 1);
    run_for(scene, 3);
    assert_near(trait_of(scene, tom, "m.n"), 13, 1e-4);
}

TEST(a_tie_and_its_owner_each_see_the_others_changes_at_once)
{
    Scene scene = scene_with(
        counting("sum(ties, tie(self, it).b.trust)",
                 "<model id='b' scope='tie'><trait id='trust'/>"
                 "<trait id='n' max='99' rate='m.mood + if(doing(self, talk, target), 1, 0)'/>"
                 "</model><action id='talk' weight='0' target='character' duration='4'/>"),
        SLOW_BEAT);
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_entity ann = enter_unplaced(scene, "ann");
    set_tie(scene, tom, ann, "b.trust", 0.5);
    run_for(scene, 2);
    set_trait(scene, tom, "m.mood", 0.25);
    force(scene, tom, "talk", ann);
    run_for(scene, 8);
    assert_near(trait_of(scene, tom, "m.n"), 5, 1e-4);
    assert_near(tie_of(scene, tom, ann, "b.n"), 6, 1e-4);
}

TEST_EACH(a_tie_that_reads_only_its_owner_needs_no_beat, 2)
{
    Scene scene = scene_of("<model id='m'><trait id='mood'/></model><model id='b' scope='tie'>"
                           "<trait id='n' max='99' rate='m.mood'/></model>");
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_entity ann = enter_unplaced(scene, "ann");
    set_tie(scene, tom, ann, "b.n", 1);
    assert_ok(mien_set_pace(scene.world, tom, (uint32_t)_i));
    run_for(scene, 2.1);
    set_trait(scene, tom, "m.mood", 0.5);
    run_for(scene, 4);
    skip_to(scene, time_in(scene) + 4 * MIEN_SECOND);
    assert_near(tie_of(scene, tom, ann, "b.n"), 5, 1e-5);
}

TEST(a_role_counts_from_when_the_game_grants_it_until_the_tie_ends)
{
    Scene scene = scene_with(
        counting("if(any(ties, tie(self, it) is guest), 1, 0)", "<role id='guest'/>"), SLOW_BEAT);
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_entity ann = enter_unplaced(scene, "ann");
    run_for(scene, 2);
    assert_ok(mien_role_set(scene.world, tom, ann, mien_id_of("guest"), 1));
    run_for(scene, 5);
    assert_ok(mien_tie_end(scene.world, mien_id_of("tom"), mien_id_of("ann")));
    run_for(scene, 5);
    assert_near(trait_of(scene, tom, "m.n"), 5, 1e-4);
}

/* ---- Skips ---------------------------------------------------------------------------------- */

static const struct {
    const char *rate;
    double each_day;
} clocks[] = {
    {"if(sky.hour at least 3 and sky.hour below 3.1, 1, 0)", 360},
    {"if(floor(sky.hour) == 17, 1, 0)", 3600},
    {"max(0, 1 - 4 * abs(sky.hour - 9))", 900},
    {"if(pow(sky.hour - 5, 2) below 0.25, 1, 0)", 3600},
    {"sky.hour / 24", 43200},
};

TEST_EACH(a_skip_of_months_finds_a_brief_part_of_each_day, G_N_ELEMENTS(clocks))
{
    Scene scene = scene_of(counting(clocks[_i].rate, ""));
    mien_entity tom = enter_unplaced(scene, "tom");
    skip_to(scene, 100 * DAY);
    assert_near(trait_of(scene, tom, "m.n") / 100 / clocks[_i].each_day, 1, 0.01);
}

TEST(what_happens_in_a_skip_has_faded_by_its_end)
{
    Scene scene = scene_of(
        "<model id='m'><trait id='glad' half-life='1h'/><trait id='sore' half-life='1h'/></model>"
        "<action id='dine' weight='0' duration='1h'><effect assign='1' to='m.glad'/></action>"
        "<event id='slap'/><rule on='slap' as='target'><effect assign='1' to='m.sore'/></rule>");
    mien_entity tom = enter_unplaced(scene, "tom");
    force(scene, tom, "dine", 0);
    mien_event_def slap = {sizeof slap, .event = mien_id_of("slap"), .target = tom};
    assert_ok(mien_emit(scene.world, &slap));
    skip_to(scene, 3 * HOUR);
    assert_near(trait_of(scene, tom, "m.glad"), 0.25, 1e-4);
    assert_near(trait_of(scene, tom, "m.sore"), 0.125, 1e-4);
    poll_all(scene);
    ck_assert_int_eq(first_notice(scene, MIEN_DONE).time, HOUR);
}

enum { CROWD = 400 };

static Scene crowd_at_work(uint32_t notices, uint32_t outbox)
{
    Scene scene =
        scene_with(counting("if(doing(self, work), 1, 0)",
                            "<action id='work' weight='0' duration='100 + 100 * m.mood'>"
                            "<effect add='0.001' to='sky.rain'/>"
                            "<effect add='0.1' to='m.mood'/></action>"),
                   (mien_world_def){.capacity = CROWD, .outbox = outbox, .notices = notices});
    for (int i = 0; i < CROWD; i++) {
        mien_entity worker = enter_unplaced(scene, format("w%d", i));
        set_trait(scene, worker, "m.mood", i / 500.0);
        force(scene, worker, "work", 0);
        poll_all(scene);
    }
    return scene;
}

TEST(a_skip_has_room_to_end_every_action_and_can_stop_for_more_notices)
{
    Scene quiet = crowd_at_work(MIEN_POST_ACTIONS, 0);
    skip_to(quiet, HOUR);
    poll_all(quiet);
    ck_assert_uint_eq(count_notices(quiet, MIEN_DONE), CROWD);

    Scene verbose = crowd_at_work(MIEN_POST_ALL, 1);
    assert_status(mien_skip_to(verbose.world, HOUR), OUTBOX_FULL);
    do {
        poll_all(verbose);
    } while (mien_skip_to(verbose.world, HOUR) == MIEN_OUTBOX_FULL);

    Scene stepped_on = crowd_at_work(MIEN_POST_ALL, 1);
    assert_status(mien_skip_to(stepped_on.world, HOUR), OUTBOX_FULL);
    run_to(stepped_on, 200 * MIEN_SECOND);
    for (int i = 0; i < CROWD; i++) {
        mien_entity worker = entity_named(quiet, format("w%d", i));
        float worked = trait_of(quiet, worker, "m.n");
        expect_near(worked, 100 + i / 5.0, 0.01, "the work");
        expect_that(trait_of(verbose, worker, "m.n") == worked, "notices changed a result");
        expect_near(trait_of(stepped_on, worker, "m.n"), worked, 0.01, "the work");
    }
}

TEST(in_a_crowd_one_follows_the_drift_of_another_through_a_skip)
{
    Scene scene =
        scene_with(counting("king.k.rage", "<model id='k'><trait id='rage' half-life='1h'/>"
                                           "</model><character id='king'/>"),
                   (mien_world_def){.capacity = 131});
    mien_entity before = enter_unplaced(scene, "before");
    for (int i = 0; i < 128; i++) {
        enter_unplaced(scene, i == 70 ? "king" : format("p%d", i));
    }
    mien_entity after = enter_unplaced(scene, "after");
    set_trait(scene, entity_named(scene, "king"), "k.rage", 1);
    skip_to(scene, 3 * HOUR);
    double wanted = 3600 / G_LN2 * (1 - 0.125);
    assert_near(trait_of(scene, before, "m.n") / wanted, 1, 0.01);
    assert_near(trait_of(scene, after, "m.n") / wanted, 1, 0.01);
}

/* ---- Dormancy and streaming ----------------------------------------------------------------- */

TEST(one_among_many_dormant_is_right_when_written_to_or_woken)
{
    enum { SLEEPERS = 2000 };
    Scene scene = scene_with(counting("sky.rain * (1 + m.mood)", ""),
                             (mien_world_def){.capacity = SLEEPERS, .beat = 10 * MIEN_SECOND});
    mien_entity sleepers[SLEEPERS];
    for (int i = 0; i < SLEEPERS; i++) {
        expect_that(mien_spawn(scene.world, 0, &sleepers[i]) == MIEN_OK &&
                        mien_set_pace(scene.world, sleepers[i], 0) == MIEN_OK,
                    "cannot spawn");
    }
    for (int shower = 0; shower < 10; shower++) {
        run_for(scene, 47);
        for (int i = 0; shower == 5 && i < SLEEPERS; i += 2) {
            set_trait(scene, sleepers[i], "m.mood", 1);
        }
        set_trait(scene, MIEN_WORLD, "sky.rain", 1);
        run_for(scene, 3);
        set_trait(scene, MIEN_WORLD, "sky.rain", 0);
    }
    for (int i = 0; i < SLEEPERS; i++) {
        expect_that(mien_set_pace(scene.world, sleepers[i], (uint32_t)i % 3) == MIEN_OK,
                    "cannot wake");
        expect_near(trait_of(scene, sleepers[i], "m.n"), i % 2 ? 30 : 45, 1e-3, "the soaking");
    }
}

TEST(a_clock_that_the_game_sets_is_remembered_for_weeks_and_across_a_save)
{
    Scene scene = scene_with(counting("if(sky.rain at least 20, 1 / 1h, 0)", ""), SLOW_BEAT);
    Save away = stream_out(scene, enter_unplaced(scene, "tom"));
    for (int minute = 0; minute < 14 * 24 * 60; minute++) {
        set_trait(scene, MIEN_WORLD, "sky.rain", minute % (24 * 60) / 60.0);
        run_for(scene, 60);
    }
    Save whole = save_of(scene.world, MIEN_WORLD);
    Scene restored = scene_restored(scene.blob, whole, NULL);
    assert_same_save(save_of(restored.world, MIEN_WORLD), whole);
    assert_near(trait_of(restored, stream_in(restored, away), "m.n") / (14 * 4), 1, 0.01);
}

TEST(a_long_skip_loses_nothing_of_a_world_that_keeps_changing_course)
{
    Scene scene = scene_of(
        counting("w.heat", "<model id='w' scope='world'><trait id='heat' min='0' half-life='1h' "
                           "rest='max(0, 1 - abs(sky.hour - 12) / 6)'/></model>"));
    mien_entity tom = enter_unplaced(scene, "tom");
    skip_to(scene, 30 * DAY);
    /* What follows its rest has the same area under it, once it has come back down. */
    assert_near(trait_of(scene, tom, "m.n") / (30 * 6 * 3600), 1, 0.01);
}
