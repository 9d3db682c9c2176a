/* What was stored with a release must open, whole, in every later one. */
#include "tests/support/saving.h"

static const char *const contents[] = {FIXTURES "/1/harbour.mien", FIXTURES "/1/harbour.xml"};

static void assert_ada_as_saved(Scene scene, mien_entity ada)
{
    assert_near(trait_of(scene, ada, "me.charm"), 0.5, 1e-6);
    assert_near(trait_of(scene, ada, "me.hunger"), 0.52, 1e-5);
    assert_near(trait_of(scene, ada, "me.anger"), 0.598, 1e-3);
    assert_near(trait_of(scene, ada, "me.net"), 1, 1e-6);
    const GArray *beliefs = beliefs_of(scene, ada);
    ck_assert_uint_eq(beliefs->len, 1);
    ck_assert_uint_eq(g_array_index(beliefs, mien_belief, 0).event, mien_id_of("theft"));
    ck_assert_uint_eq(g_array_index(beliefs, mien_belief, 0).actor, mien_id_of("bo"));
}

TEST_EACH(a_world_of_version_1_opens_with_its_blob_and_its_source, G_N_ELEMENTS(contents))
{
    mien_restore_report report = new_report();
    Scene scene = scene_restored(blob_of(try_file(contents[_i])),
                                 save_from(FIXTURES "/1/harbour.save"), &report);
    ck_assert_str_eq(differences_in(&report), "");
    ck_assert_int_eq(time_in(scene), 10 * MIEN_SECOND);
    mien_entity ada = entity_named(scene, "ada");
    mien_entity bo = entity_named(scene, "bo");
    assert_ada_as_saved(scene, ada);
    assert_near(tie_of(scene, ada, bo, "bond.liking"), 0.1, 1e-4);
    assert_near(trait_of(scene, MIEN_WORLD, "sea.tide"), 0.1, 1e-5);
    ck_assert(has_role(scene, ada, bo, "skipper") && has_role(scene, bo, ada, "hand"));

    /* A second theft was on its way, and she was in the middle of a plan. */
    run_for(scene, 25);
    ck_assert_uint_eq(beliefs_of(scene, ada)->len, 2);
    ck_assert_double_lt(trait_of(scene, ada, "me.hunger"), 0.05);
}

TEST(its_own_blob_takes_up_the_actions_where_they_were)
{
    mien_restore_report report = new_report();
    Scene scene = scene_restored(blob_of(try_file(contents[0])),
                                 save_from(FIXTURES "/1/harbour.save"), &report);
    ck_assert_uint_eq(report.is_same_blob, 1);
    ck_assert_uint_eq(report.actions_cancelled, 0);
    mien_activity activity = activity_of(scene, entity_named(scene, "ada"));
    ck_assert_uint_eq(activity.action, mien_id_of("trawl"));
    ck_assert_uint_eq(activity.cause, mien_id_of("be_fed"));
    ck_assert_int_eq(activity.since, 4005000);
}

TEST_EACH(an_entity_of_version_1_opens_too, G_N_ELEMENTS(contents))
{
    Scene scene = scene_from(blob_of(try_file(contents[_i])), (mien_world_def){0});
    Save save = save_from(FIXTURES "/1/ada.save");
    mien_entity ada = 0;
    assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, &ada, NULL));
    ck_assert_uint_eq(ada, entity_named(scene, "ada"));
    assert_ada_as_saved(scene, ada);
}
