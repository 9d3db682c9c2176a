/* The colony's mod meets its expectations, and a player can add it to a saved game or remove it. */
#include "tests/support/content.h"
#include "tests/support/program.h"
#include "tests/support/saving.h"

#define COLONY EXAMPLES_FOLDER "/colony/colony.xml"
#define MOD EXAMPLES_FOLDER "/colony/mods/ale.xml"

TEST(three_weeks_with_ale_go_as_expected)
{
    Run run = shell("mien test " MOD " --seeds 1");
    ck_assert_msg(run.status == 0, "%.1500s%s", run.out, run.err);
    ck_assert_str_eq(run.err, "");
    assert_contains(run.out, "1 passed, 0 failed");
    assert_lacks(run.out, "never fired: ");
}

static bool has_stack(Scene scene, mien_entity entity, const char *status)
{
    mien_part stacks[16];
    uint32_t count = 0;
    assert_ok(mien_statuses(scene.world, entity, 0, stacks, G_N_ELEMENTS(stacks), &count));
    while (count > 0 && stacks[count - 1].id != mien_id_of(status)) {
        count--;
    }
    return count > 0;
}

static void run_until_started(Scene scene, const char *action)
{
    for (int second = 0; second < 240; second++) {
        run_for(scene, 1);
        if (strstr(started(scene), action)) {
            return;
        }
    }
    ck_abort_msg("nobody starts to %s", action);
}

/* Osric has seen his wife murdered. Far away, a stranger has had a meal. */
static Scene colony_in_mourning(const mien_blob *blob)
{
    Scene scene = scene_from(blob, (mien_world_def){0});
    enter(scene, "hearth", 0, 0);
    enter(scene, "osric", 1, 0);
    mien_entity edda = enter(scene, "edda", 2, 0);
    happen(scene, "murder", enter(scene, "corvin", 3, 0), edda);
    happen(scene, "eat", enter(scene, "stranger", 500, 0), 0);
    assert_ok(mien_despawn(scene.world, edda));
    return scene;
}

TEST(a_save_of_the_game_opens_with_the_mod)
{
    Scene plain = colony_in_mourning(blob_of(try_file(COLONY)));
    run_until_started(plain, "brood");
    mien_entity osric = entity_named(plain, "osric");
    mien_restore_report report = new_report();
    Scene modded =
        scene_restored(blob_of(try_file(MOD)), save_of(plain.world, MIEN_WORLD), &report);

    assert_contains(differences_in(&report), "added ale.taste");
    assert_lacks(differences_in(&report), "dropped");
    ck_assert_float_eq(trait_of(modded, entity_named(modded, "corvin"), "ale.taste"), 1);
    ck_assert_float_eq(trait_of(modded, osric, "body.hunger"),
                       trait_of(plain, osric, "body.hunger"));
    ck_assert(has_stack(modded, osric, "widowed"));
    /* The meal is still there, but is worth 2 where it was worth 5. */
    mien_entity fed = entity_named(plain, "stranger");
    assert_near(trait_of(modded, fed, "spirits.mood"), trait_of(plain, fed, "spirits.mood") - 3,
                0.1);

    run_for(modded, 1);
    ck_assert(activity_of(modded, osric).action == mien_id_of("drink"));
    run_for(modded, 120);
    assert_lacks(started(modded), "brood");
}

TEST(a_save_of_the_mod_opens_without_it)
{
    Scene modded = colony_in_mourning(blob_of(try_file(MOD)));
    mien_entity osric = entity_named(modded, "osric");
    run_for(modded, 8);
    ck_assert(has_stack(modded, osric, "tipsy"));
    force(modded, osric, "drink", entity_named(modded, "hearth"));
    run_for(modded, 1);
    ck_assert(activity_of(modded, osric).action == mien_id_of("drink"));
    mien_restore_report report = new_report();
    Scene plain =
        scene_restored(blob_of(try_file(COLONY)), save_of(modded.world, MIEN_WORLD), &report);

    assert_contains(differences_in(&report), "dropped ale.mugs");
    assert_contains(differences_in(&report), "dropped tipsy");
    ck_assert(!has_stack(plain, osric, "tipsy") && has_stack(plain, osric, "widowed"));
    ck_assert_float_eq(tie_of(plain, osric, entity_named(plain, "corvin"), "bond.liking"), -1);
    run_until_started(plain, "brood");
}
