/* A game finds a leaf's values by name, and a save keeps the name whatever its number becomes. */
#include "tests/support/saving.h"

/* The same list serves a character, a tie and the world. Quitting the watch sends a guard home. */
static const mien_blob *guards_with(const char *values)
{
    return compile_body(
        format("<model id='duty' aspect='work'><trait id='post' values='%s' start='home'/></model>"
               "<model id='order' scope='tie'><trait id='post' values='%s'/></model>"
               "<model id='alarm' scope='world'><trait id='post' values='%s'/></model>"
               "<character id='ulf'/><character id='vi'/>"
               "<action id='watch' weight='0' duration='9'>"
               "<effect assign='home' to='duty.post' at='interrupted'/></action>",
               values, values, values));
}

static const char *name_of(Scene scene, const char *trait, float number)
{
    mien_info info = {.size = sizeof info};
    assert_ok(mien_blob_value(scene.blob, mien_id_of(trait), (uint32_t)number, &info));
    return info.name;
}

static const char *post_of(Scene scene, const char *who)
{
    return name_of(scene, "duty.post", trait_of(scene, entity_named(scene, who), "duty.post"));
}

/* Ulf is at the gate and Vi in the tower. Ulf orders Vi to the gate, where the alarm is. */
static Scene manned(void)
{
    Scene scene = scene_from(guards_with("home gate tower"), (mien_world_def){0});
    mien_entity ulf = enter_unplaced(scene, "ulf");
    mien_entity vi = enter_unplaced(scene, "vi");
    set_trait(scene, ulf, "duty.post", 1);
    set_trait(scene, vi, "duty.post", 2);
    set_tie(scene, ulf, vi, "order.post", 1);
    set_trait(scene, MIEN_WORLD, "alarm.post", 1);
    return scene;
}

TEST(a_blob_turns_names_into_numbers_and_back)
{
    Scene scene = manned();
    mien_info info = {.size = sizeof info};
    assert_ok(
        mien_blob_describe(scene.blob, MIEN_KIND_VALUE, mien_id_of("order.post.Tower"), &info));
    ck_assert_str_eq(info.text, "order.post.tower");
    ck_assert(info.min == 2 && info.max == 2);
    ck_assert_str_eq(name_of(scene, "order.post", 2), "tower");
    const uint32_t strays[] = {3, UINT32_MAX};
    for (size_t i = 0; i < G_N_ELEMENTS(strays); i++) {
        assert_status(mien_blob_value(scene.blob, mien_id_of("duty.post"), strays[i], &info),
                      NOT_FOUND);
    }
    assert_status(mien_blob_value(scene.blob, mien_id_of("duty.none"), 0, &info), NOT_FOUND);
    assert_status(mien_blob_value(NULL, mien_id_of("duty.post"), 0, &info), BAD_ARGUMENT);
    assert_status(mien_blob_value(scene.blob, mien_id_of("duty.post"), 0, NULL), BAD_ARGUMENT);
}

TEST(a_write_between_two_values_goes_to_the_nearer)
{
    Scene scene = manned();
    mien_entity ulf = entity_named(scene, "ulf");
    set_trait(scene, ulf, "duty.post", 1.6);
    ck_assert_str_eq(post_of(scene, "ulf"), "tower");
    assert_ok(mien_add(scene.world, ulf, mien_id_of("duty.post"), -0.7f));
    ck_assert_str_eq(post_of(scene, "ulf"), "gate");
}

TEST(a_described_mind_has_the_name_as_its_label)
{
    Scene scene = manned();
    mien_highlight rows[4];
    uint32_t count = 0;
    assert_ok(mien_describe_mind(scene.world, entity_named(scene, "vi"), 1, rows, 4, &count));
    ck_assert_uint_eq(count, 1);
    ck_assert_str_eq(rows[0].label, "tower");
}

static const char *const orders[] = {"home tower gate", "gate tower home", "tower gate home",
                                     "cell home wall gate tower"};

TEST_EACH(a_save_keeps_its_names_in_any_order, G_N_ELEMENTS(orders))
{
    mien_restore_report report = new_report();
    Scene scene =
        scene_restored(guards_with(orders[_i]), save_of(manned().world, MIEN_WORLD), &report);
    ck_assert_str_eq(post_of(scene, "ulf"), "gate");
    ck_assert_str_eq(post_of(scene, "vi"), "tower");
    float order =
        tie_of(scene, entity_named(scene, "ulf"), entity_named(scene, "vi"), "order.post");
    ck_assert_str_eq(name_of(scene, "order.post", order), "gate");
    ck_assert_str_eq(name_of(scene, "alarm.post", trait_of(scene, MIEN_WORLD, "alarm.post")),
                     "gate");
    ck_assert_uint_eq(report.count + report.values_clamped, 0);
}

TEST_EACH(so_does_a_save_of_one_entity, G_N_ELEMENTS(orders))
{
    Scene before = manned();
    Save save = save_of(before.world, entity_named(before, "vi"));
    Scene scene = scene_from(guards_with(orders[_i]), (mien_world_def){0});
    mien_entity vi = 0;
    assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, &vi, NULL));
    ck_assert_str_eq(post_of(scene, "vi"), "tower");
}

TEST_EACH(so_do_the_effects_of_an_action_that_the_patch_interrupts, G_N_ELEMENTS(orders))
{
    Scene before = manned();
    force(before, entity_named(before, "vi"), "watch", 0);
    run_for(before, 1);
    mien_restore_report report = new_report();
    Scene scene =
        scene_restored(guards_with(orders[_i]), save_of(before.world, MIEN_WORLD), &report);
    ck_assert_uint_eq(report.actions_cancelled, _i > 0);
    ck_assert_str_eq(post_of(scene, "vi"), _i > 0 ? "home" : "tower");
}

TEST(one_whose_value_is_gone_starts_afresh_and_the_game_is_told)
{
    mien_restore_report report = new_report();
    Scene scene =
        scene_restored(guards_with("tower home"), save_of(manned().world, MIEN_WORLD), &report);
    ck_assert_str_eq(post_of(scene, "ulf"), "home");
    ck_assert_str_eq(post_of(scene, "vi"), "tower");
    assert_contains(differences_in(&report), "dropped duty.post.gate");
    ck_assert_uint_eq(report.values_clamped, 3);
}

static const char *const patches[] = {
    "<model id='job'><trait id='at' was='duty.post' values='gate tower home'/></model>",
    "<model id='job'><trait id='at' was='duty.post' values='inn wall keep'/></model>",
    "<model id='job'><trait id='at' was='duty.post' min='0' max='9'/></model>",
};

TEST_EACH(a_renamed_leaf_keeps_its_name_and_one_with_none_of_the_names_its_number, 3)
{
    Scene scene =
        scene_restored(compile_body(patches[_i]), save_of(manned().world, MIEN_WORLD), NULL);
    ck_assert_float_eq(trait_of(scene, entity_named(scene, "vi"), "job.at"), _i == 0 ? 1 : 2);
}
