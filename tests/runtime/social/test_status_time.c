/* Statuses come to the same however time passes, and through saves and patches. */
#include "runtime/src/tools.h"
#include "tests/support/saving.h"

/* Work builds up at a rate that statuses modify, and so does trust. */
static const char *const MILL =
    "<model id='me'><trait id='zeal' min='0' max='99' start='1'/>"
    "<trait id='work' min='0' max='1e6' rate='zeal'/></model>"
    "<model id='bond' scope='tie'><trait id='warmth' min='0' max='9'/>"
    "<trait id='trust' min='0' max='1e6' rate='warmth'/></model>"
    "<status id='paid' lasts='300.1'><modify trait='me.zeal' by='2'/></status>"
    "<status id='praised' lasts='500' fades='true'><modify trait='me.zeal' by='4'/></status>"
    "<status id='helped' scope='tie' lasts='200'><modify trait='bond.warmth' by='3'/></status>"
    "<status id='rested' lasts='100'><modify trait='me.zeal' by='5'/></status>"
    "<action id='nap' weight='0' duration='400'><apply status='rested'/></action>";

typedef enum Way { STEPPED, SKIPPED, SLOWED, DORMANT, STREAMED, RESTORED, WAY_COUNT } Way;

static void apply(Scene scene, mien_entity entity, const char *status, const char *other)
{
    mien_status_def def = {sizeof def, entity, mien_id_of(status), .other = mien_id_of(other)};
    assert_ok(mien_apply_status(scene.world, &def));
}

static Scene pass_time(Scene scene, mien_entity *entity, Way way, mien_time until)
{
    Save save = save_of(scene.world, way == STREAMED ? *entity : MIEN_WORLD);
    if (way == SLOWED || way == DORMANT) {
        assert_ok(mien_set_pace(scene.world, *entity, way == SLOWED ? 50 : 0));
    } else if (way == STREAMED) {
        assert_ok(mien_despawn(scene.world, *entity));
    } else if (way == RESTORED) {
        scene = scene_restored(scene.blob, save, NULL);
    }
    if (way == SKIPPED) {
        assert_ok(mien_skip_to(scene.world, until));
    }
    run_to(scene, until);
    if (way == STREAMED) {
        assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, entity, NULL));
    }
    assert_ok(mien_set_pace(scene.world, *entity, 1));
    ck_assert_pstr_eq(mien_check_integrity(scene.world, 0), NULL);
    return scene;
}

TEST_EACH(drift_that_reads_a_modified_trait_is_the_same_however_time_passes, WAY_COUNT)
{
    Scene scene = scene_of(MILL);
    mien_entity jon = enter_unplaced(scene, "jon");
    mien_entity ida = enter_unplaced(scene, "ida");
    run_for(scene, 10);
    apply(scene, ida, "paid", NULL);
    apply(scene, ida, "helped", "jon");
    scene = pass_time(scene, &ida, (Way)_i, 1000 * MIEN_SECOND);
    ck_assert_float_eq_tol(trait_of(scene, ida, "me.work"), 1000 + 2 * 300.1f, 0.01f);
    ck_assert_float_eq_tol(tie_of(scene, ida, jon, "bond.trust"), 3 * 200, 0.01f);
    ck_assert_float_eq(trait_of(scene, ida, "me.zeal"), 1);
}

TEST_EACH(so_is_drift_that_reads_a_fading_status, WAY_COUNT)
{
    Scene scene = scene_of(MILL);
    mien_entity ida = enter_unplaced(scene, "ida");
    apply(scene, ida, "praised", NULL);
    scene = pass_time(scene, &ida, (Way)_i, 250 * MIEN_SECOND);
    ck_assert_float_eq(trait_of(scene, ida, "me.zeal"), 3);
    scene = pass_time(scene, &ida, (Way)_i, 1000 * MIEN_SECOND);
    ck_assert_float_eq_tol(trait_of(scene, ida, "me.work"), 1000 + 4 * 500 / 2.0f, 2);
}

TEST_EACH(a_status_may_start_and_end_within_the_time_that_passes, WAY_COUNT)
{
    Scene scene = scene_of(MILL);
    mien_entity ida = enter_unplaced(scene, "ida");
    force(scene, ida, "nap", 0);
    apply(scene, ida, "paid", NULL);
    scene = pass_time(scene, &ida, (Way)_i, 1000 * MIEN_SECOND);
    /* Dormancy interrupts the nap. */
    float rested = _i == DORMANT ? 0 : 5 * 100;
    ck_assert_float_eq_tol(trait_of(scene, ida, "me.work"), 1000 + 2 * 300.1f + rested, 0.01f);
}

TEST(a_restored_world_goes_on_bit_for_bit)
{
    Scene scene = scene_of(MILL);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    apply(scene, ida, "praised", NULL);
    apply(scene, ida, "helped", "jon");
    apply(scene, jon, "paid", NULL);
    assert_ok(mien_despawn(scene.world, jon));
    run_for(scene, 33);
    Save save = save_of(scene.world, MIEN_WORLD);
    Scene copy = scene_restored(scene.blob, save, NULL);
    assert_same_save(save_of(copy.world, MIEN_WORLD), save);
    run_for(scene, 400);
    run_for(copy, 400);
    assert_same_save(save_of(copy.world, MIEN_WORLD), save_of(scene.world, MIEN_WORLD));
}

TEST(a_tie_that_ended_meanwhile_does_not_bring_its_status_back)
{
    Scene scene = scene_of(MILL);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    apply(scene, ida, "helped", "jon");
    Save save = save_of(scene.world, ida);
    assert_ok(mien_despawn(scene.world, ida));
    assert_ok(mien_tie_end(scene.world, mien_id_of("ida"), mien_id_of("jon")));
    assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, &ida, NULL));
    ck_assert_float_eq(tie_of(scene, ida, jon, "bond.warmth"), 0);
}

TEST(a_patch_retunes_renames_and_drops_statuses)
{
    Scene scene = scene_of("<model id='me'><trait id='cheer' min='-99' max='99'/></model>"
                           "<status id='wet' lasts='9' stacks='3'><modify trait='me.cheer' "
                           "by='-1'/></status><status id='cold'/>");
    mien_entity ida = enter_unplaced(scene, "ida");
    for (int i = 0; i < 3; i++) {
        apply(scene, ida, "wet", NULL);
    }
    apply(scene, ida, "cold", NULL);
    mien_restore_report report = new_report();
    Scene patched =
        scene_restored(compile_body("<model id='me'><trait id='cheer' min='-99' max='99'/></model>"
                                    "<status id='soaked' was='wet' lasts='99' stacks='2'>"
                                    "<modify trait='me.cheer' by='-10'/></status>"),
                       save_of(scene.world, MIEN_WORLD), &report);
    ck_assert_str_eq(differences_in(&report), "dropped cold; renamed wet");
    ck_assert_float_eq(trait_of(patched, ida, "me.cheer"), -20);
    run_for(patched, 9);
    ck_assert_float_eq(trait_of(patched, ida, "me.cheer"), 0);
}

/* ---- Plans ---------------------------------------------------------------------------------- */

static const char *const FEAST =
    "<model id='me'><trait id='cheer' min='0' max='100' start='50'/><trait id='sung'/></model>"
    "<model id='bond' scope='tie'><trait id='liking'/></model>"
    "<status id='merry' lasts='1h' stacks='3'><modify trait='me.cheer' by='10'/></status>"
    "<status id='muddy'/><status id='robed'/>"
    "<status id='flattered' scope='tie' lasts='1h'><modify trait='bond.liking' by='0.5'/></status>"
    "<action id='wash' weight='0'><remove status='muddy'/></action>"
    "<action id='dress' weight='0'><require that='not has(self, muddy)'/><apply status='robed'/>"
    "</action><action id='toast' weight='0'><require that='has(self, robed)'/>"
    "<apply status='merry'/></action>"
    "<action id='flatter' target='character' weight='0'>"
    "<apply status='flattered' to='tie(target, self)'/></action>";

static const struct {
    const char *goal;
    const char *plan;
} plans[] = {
    {"wants='has(self, robed)'", "wash dress"},
    {"wants='me.cheer at least 70'", "wash dress toast toast"},
    {"wants='stacks(self, merry) == 3'", "wash dress toast toast toast"},
    {"target='character' wants='tie(target, self).bond.liking above 0.4'", "flatter"},
};

TEST_EACH(plans_see_statuses_and_what_they_modify, G_N_ELEMENTS(plans))
{
    Scene scene = scene_of(format("%s<goal id='revel' %s/>", FEAST, plans[_i].goal));
    mien_entity ida = enter(scene, "ida", 0, 0);
    assert_ok(mien_set_control(scene.world, enter(scene, "jon", 1, 0), MIEN_CONTROLLED));
    apply(scene, ida, "muddy", NULL);
    run_for(scene, 20);
    ck_assert_str_eq(started(scene), plans[_i].plan);
}
