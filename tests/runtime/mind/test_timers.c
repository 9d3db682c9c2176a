/* An action ends on the tick that it is due, however far off that was and whatever moved its mind's
 * beats in between. */
#include "tests/support/saving.h"

enum { CROWD = 200, TICK = MIEN_SECOND / 50, BEAT = 13 * TICK + 7 };

static const char *const RESTING =
    "<model id='n'><defaults min='0' max='100'/><trait id='seconds'/></model>"
    "<action id='rest' duration='n.seconds' cooldown='1000' commitment='1'/>";

typedef enum Upset { NOTHING, SLOWED, HASTENED, SKIPPED, RESTORED, NEIGHBOURS_SLEEP, UPSETS } Upset;

static void set_paces(Scene scene, const mien_entity *entities, int count, uint32_t beats)
{
    for (int i = 0; i < count; i++) {
        assert_ok(mien_set_pace(scene.world, entities[i], beats));
    }
}

/* Gives how many it has put to sleep, who are the first. */
static int upset_crowd(Scene scene, const mien_entity *entities, Upset upset)
{
    if (upset == SLOWED || upset == HASTENED) {
        set_paces(scene, entities, CROWD, upset == SLOWED ? 9 : 1);
    } else if (upset == SKIPPED) {
        assert_ok(mien_skip_to(scene.world, time_in(scene) + (mien_time)2 * BEAT));
    } else if (upset == RESTORED) {
        Save save = save_of(scene.world, MIEN_WORLD);
        assert_ok(mien_restore(scene.world, save.bytes, save.size, NULL));
    } else if (upset == NEIGHBOURS_SLEEP) {
        run_for(scene, 0.8);
        set_paces(scene, entities, CROWD / 2, 0);
        return CROWD / 2;
    }
    return 0;
}

TEST_EACH(an_action_ends_on_the_first_tick_that_it_can, UPSETS)
{
    GRand *random = scratch_random(1);
    Scene scene =
        scene_with(RESTING, (mien_world_def){.capacity = CROWD, .tick = TICK, .beat = BEAT});
    mien_entity entities[CROWD];
    for (int i = 0; i < CROWD; i++) {
        entities[i] = enter_unplaced(scene, format("sleeper%d", i));
        set_trait(scene, entities[i], "n.seconds", g_rand_int_range(random, 256, 320) / 64.0);
    }
    set_paces(scene, entities, CROWD, _i == HASTENED ? 5 : 1);
    run_for(scene, 3.45);
    mien_time due[CROWD];
    for (int i = 0; i < CROWD; i++) {
        double seconds = trait_of(scene, entities[i], "n.seconds");
        due[i] = activity_of(scene, entities[i]).since + (mien_time)(seconds * MIEN_SECOND);
    }
    int asleep = upset_crowd(scene, entities, (Upset)_i);
    while (time_in(scene) < 7 * MIEN_SECOND) {
        run_to(scene, (time_in(scene) / TICK + 1) * TICK);
        for (int i = asleep; i < CROWD; i++) {
            bool is_resting = activity_of(scene, entities[i]).action != 0;
            expect_that(is_resting == (time_in(scene) < due[i]), "an action ended off its time");
        }
    }
    ck_assert_uint_ge(count_notices(scene, MIEN_DONE), (uint32_t)(CROWD - asleep));
}

static mien_time first_stop(Scene scene)
{
    assert_status(mien_step_to(scene.world, 6 * MIEN_SECOND), OUTBOX_FULL);
    return time_in(scene);
}

/* On the beat before Ada's work ends, Odo fills the outbox. The seed decides who commits first. */
TEST_EACH(a_restored_world_stops_for_a_full_outbox_when_the_first_one_does, 4)
{
    Scene scene = scene_with("<action id='work' weight='0.5' duration='5'/>",
                             (mien_world_def){.seed = (uint64_t)_i + 1, .outbox = 1});
    mien_entity ada = enter_unplaced(scene, "ada");
    run_for(scene, 0.01);
    force(scene, ada, "work", 0);
    run_for(scene, 4.89);
    enter_unplaced(scene, "odo");
    Scene restored = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    ck_assert_int_eq(first_stop(restored), first_stop(scene));
}
