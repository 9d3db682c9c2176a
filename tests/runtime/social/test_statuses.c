/* Statuses: applying, stacking, fading, conditions, notices and room. */
#include "runtime/src/tools.h"
#include "tests/support/saving.h"

#include <math.h>

#define STATUS_NOTICES (KIND(APPLIED) | KIND(REMOVED))

static const char *const INN =
    "<model id='me'><trait id='cheer' min='0' max='100' start='50'/><trait id='touchy' min='0'/>"
    "<trait id='food' min='0' start='1'/><trait id='wit'/><trait id='looks'/>"
    "<trait id='charm'><link to='wit'/><link to='looks'/></trait>"
    "<trait id='fame'><link to='charm'/><link to='touchy'/></trait>"
    "<trait id='sores' formula='stacks(self, bruised)'/>"
    "<trait id='foes' formula='count(ties, has(tie(self, it), cheated))'/>"
    "<trait id='beggars' formula='count(ties, has(it, starving))'/></model>"
    "<model id='keg' scope='thing'><trait id='taste'/></model>"
    "<model id='bond' scope='tie'><trait id='liking'/></model>"
    "<status id='bruised' lasts='100' stacks='3'>"
    "<modify trait='me.cheer' by='-4 * (1 + me.touchy)'/></status>"
    "<status id='tipsy' lasts='40 + 40 * me.touchy' fades='true'><modify trait='me.cheer' by='20'/>"
    "<modify trait='me.charm' by='0.5'/><modify trait='bond.liking' by='0.25'/></status>"
    "<status id='exiled'/>"
    "<status id='starving' while='me.food below 0.25'><modify trait='me.cheer' by='-30'/></status>"
    "<status id='sour' scope='thing' lasts='10'><modify trait='keg.taste' by='-1'/></status>"
    "<status id='cheated' scope='tie' lasts='60' stacks='2'>"
    "<modify trait='bond.liking' by='-0.25'/></status>"
    "<status id='rival' scope='tie' while='target.me.wit above me.wit'>"
    "<modify trait='bond.liking' by='-0.125'/></status>"
    "<thing id='barrel'/><event id='cheat' visible='false'/><event id='repay' visible='false'/>"
    "<rule id='resent' on='cheat' as='target'>"
    "<apply status='cheated' to='tie(self, actor)' strength='event.amount'/></rule>"
    "<rule id='pardon' on='repay' as='target'><remove status='cheated' from='tie(self, actor)'/>"
    "</rule>"
    "<action id='punch' target='character' weight='0'><apply status='bruised' to='target' "
    "lasts='7'/></action>";

static mien_status apply_with(Scene scene, const char *status, mien_status_def def)
{
    def.size = sizeof def;
    def.status = mien_id_of(status);
    return mien_apply_status(scene.world, &def);
}

static void apply(Scene scene, mien_entity entity, const char *status)
{
    assert_ok(apply_with(scene, status, (mien_status_def){.entity = entity}));
}

static GArray *statuses_of(Scene scene, mien_entity entity, const char *other)
{
    GArray *parts =
        scratch_keep(g_array_new(false, false, sizeof(mien_part)), (GDestroyNotify)g_array_unref);
    uint32_t count = 0;
    assert_ok(mien_statuses(scene.world, entity, mien_id_of(other), NULL, 0, &count));
    g_array_set_size(parts, count);
    assert_ok(
        mien_statuses(scene.world, entity, mien_id_of(other), (void *)parts->data, count, &count));
    ck_assert_pstr_eq(mien_check_integrity(scene.world, 0), NULL);
    return parts;
}

TEST(a_status_ends_at_its_own_microsecond)
{
    Scene scene = scene_of(INN);
    mien_entity ida = enter_unplaced(scene, "ida");
    run_to(scene, 1234);
    apply(scene, ida, "bruised");
    run_to(scene, 100 * MIEN_SECOND + 1233);
    ck_assert_float_eq(trait_of(scene, ida, "me.cheer"), 46);
    assert_told(scene, STATUS_NOTICES, "ida gains bruised");
    run_to(scene, 100 * MIEN_SECOND + 1234);
    ck_assert_float_eq(trait_of(scene, ida, "me.cheer"), 50);
    ck_assert_int_eq(first_notice(scene, MIEN_REMOVED).time, 100 * MIEN_SECOND + 1234);
}

TEST(a_status_ends_in_a_world_that_has_no_beats)
{
    Scene scene = scene_of("<status id='wet' lasts='5'/>");
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    apply(scene, ida, "wet");
    apply(scene, jon, "wet");
    assert_ok(mien_despawn(scene.world, ida));
    run_for(scene, 6);
    assert_told(scene, KIND(REMOVED), "jon loses wet");
}

TEST(an_amount_follows_its_holder_and_a_write_goes_beneath_it)
{
    Scene scene = scene_of(INN);
    mien_entity ida = enter_unplaced(scene, "ida");
    apply(scene, ida, "bruised");
    set_trait(scene, ida, "me.touchy", 0.5);
    ck_assert_float_eq(trait_of(scene, ida, "me.cheer"), 44);
    set_trait(scene, ida, "me.cheer", 2);
    ck_assert_float_eq(trait_of(scene, ida, "me.cheer"), 0);
    run_for(scene, 100);
    ck_assert_float_eq(trait_of(scene, ida, "me.cheer"), 2);
}

TEST(a_stack_too_many_replaces_the_oldest_but_never_a_greater_one)
{
    Scene scene = scene_of(INN);
    mien_entity ida = enter_unplaced(scene, "ida");
    for (int i = 0; i < 4; i++) {
        apply(scene, ida, "bruised");
        run_for(scene, 10);
    }
    ck_assert_float_eq(trait_of(scene, ida, "me.sores"), 3);
    ck_assert_int_eq(g_array_index(statuses_of(scene, ida, NULL), mien_part, 0).left,
                     70 * MIEN_SECOND);
    told(scene, 0);
    assert_ok(apply_with(scene, "bruised", (mien_status_def){.entity = ida, .strength = 0.1f}));
    ck_assert_float_eq(trait_of(scene, ida, "me.cheer"), 38);
    assert_told(scene, STATUS_NOTICES, "");
    run_for(scene, 70);
    ck_assert_float_eq(first_notice(scene, MIEN_REMOVED).value, 2);
    assert_ok(mien_remove_status(scene.world, ida, 0, mien_id_of("bruised")));
    ck_assert_float_eq(trait_of(scene, ida, "me.cheer"), 50);
}

TEST(a_status_fades_and_reaches_linked_traits_and_all_of_its_holders_ties)
{
    Scene scene = scene_of(INN);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    set_trait(scene, ida, "me.touchy", 1);
    apply(scene, ida, "tipsy");
    run_for(scene, 40);
    ck_assert_float_eq(trait_of(scene, ida, "me.cheer"), 60);
    ck_assert_float_eq(trait_of(scene, ida, "me.charm"), 0.25f);
    ck_assert_float_eq(trait_of(scene, ida, "me.fame"), 0.625f);
    ck_assert_float_eq(trait_of(scene, ida, "me.wit"), 0);
    ck_assert_float_eq(tie_of(scene, ida, jon, "bond.liking"), 0.125f);
    ck_assert_float_eq(tie_of(scene, jon, ida, "bond.liking"), 0);
}

TEST(a_status_with_no_length_lasts_and_a_thing_can_have_one)
{
    Scene scene = scene_of(INN);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity barrel = enter_unplaced(scene, "barrel");
    apply(scene, ida, "exiled");
    apply(scene, barrel, "sour");
    ck_assert_float_eq(trait_of(scene, barrel, "keg.taste"), -1);
    assert_ok(mien_skip_to(scene.world, MIEN_MAX_TIME));
    ck_assert_float_eq(trait_of(scene, barrel, "keg.taste"), 0);
    ck_assert_uint_eq(statuses_of(scene, ida, NULL)->len, 1);
}

TEST(a_condition_holds_at_once_and_is_announced_on_a_beat)
{
    Scene scene = scene_of(INN);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    set_tie(scene, jon, ida, "bond.liking", 0.5);
    set_trait(scene, ida, "me.food", 0.1);
    set_trait(scene, ida, "me.wit", 0.5);
    ck_assert_float_eq(trait_of(scene, ida, "me.cheer"), 20);
    ck_assert_float_eq(trait_of(scene, jon, "me.beggars"), 1);
    ck_assert_float_eq(tie_of(scene, jon, ida, "bond.liking"), 0.375f);
    ck_assert_uint_eq(statuses_of(scene, jon, "ida")->len, 1);
    run_for(scene, 1);
    assert_told(scene, STATUS_NOTICES, "ida gains starving");
    Scene copy = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    run_for(copy, 1);
    ck_assert_uint_eq(count_notices(copy, MIEN_APPLIED), 0);
    set_trait(scene, ida, "me.food", 1);
    run_for(scene, 1);
    assert_told(scene, STATUS_NOTICES, "ida loses starving");
}

TEST(effects_apply_and_remove_and_say_who_caused_it)
{
    Scene scene = scene_of(INN);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    happen_with(
        scene, "cheat",
        (mien_event_def){.actor = jon, .target = ida, .given = MIEN_GIVES_AMOUNT, .amount = 2});
    ck_assert_float_eq(tie_of(scene, ida, jon, "bond.liking"), -0.5f);
    ck_assert_float_eq(trait_of(scene, ida, "me.foes"), 1);
    mien_part grudge = g_array_index(statuses_of(scene, ida, "jon"), mien_part, 0);
    ck_assert(grudge.by == mien_id_of("jon") && grudge.cause == mien_id_of("resent"));
    force(scene, ida, "punch", jon);
    run_for(scene, 1);
    mien_part bruise = g_array_index(statuses_of(scene, jon, NULL), mien_part, 0);
    ck_assert(bruise.by == mien_id_of("ida") && bruise.left == 7 * MIEN_SECOND);
    happen(scene, "repay", jon, ida);
    ck_assert_float_eq(tie_of(scene, ida, jon, "bond.liking"), 0);
    assert_told(scene, STATUS_NOTICES,
                "ida gains cheated jon; jon gains bruised; ida loses cheated jon");
}

TEST(a_status_ends_with_its_tie)
{
    Scene scene = scene_of(INN);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    happen(scene, "cheat", jon, ida);
    assert_ok(mien_despawn(scene.world, jon));
    ck_assert_uint_eq(statuses_of(scene, ida, "jon")->len, 1);
    assert_ok(mien_retire(scene.world, mien_id_of("jon")));
    ck_assert_uint_eq(statuses_of(scene, ida, "jon")->len, 0);
}

TEST(calls_that_make_no_sense_are_refused)
{
    Scene scene = scene_of(INN);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_key own = mien_id_of("ida");
    assert_status(apply_with(scene, "bruised", (mien_status_def){0}), NO_ENTITY);
    assert_status(apply_with(scene, "blessed", (mien_status_def){.entity = ida}), NOT_FOUND);
    assert_status(apply_with(scene, "starving", (mien_status_def){.entity = ida}), READ_ONLY);
    assert_status(apply_with(scene, "cheated", (mien_status_def){.entity = ida}), WRONG_SCOPE);
    assert_status(apply_with(scene, "bruised", (mien_status_def){.entity = ida, .other = own}),
                  WRONG_SCOPE);
    assert_status(apply_with(scene, "cheated", (mien_status_def){.entity = ida, .other = ida}),
                  NO_ENTITY);
    assert_status(apply_with(scene, "bruised", (mien_status_def){.entity = ida, .seconds = -1}),
                  BAD_ARGUMENT);
    assert_status(apply_with(scene, "bruised", (mien_status_def){.entity = ida, .strength = NAN}),
                  NOT_FINITE);
    assert_status(mien_apply_status(scene.world, NULL), BAD_ARGUMENT);
    ck_assert_uint_eq(statuses_of(scene, ida, NULL)->len, 0);
}

/* ---- Room ----------------------------------------------------------------------------------- */

TEST(a_flood_of_slight_statuses_evicts_only_slight_ones)
{
    Scene scene = scene_with("<model id='me'><trait id='cheer'/></model>"
                             "<status id='grief' lasts='1d'><modify trait='me.cheer' by='-0.5'/>"
                             "</status><status id='itch' lasts='2d' stacks='99'>"
                             "<modify trait='me.cheer' by='-0.001'/></status>",
                             (mien_world_def){.capacity = 2, .statuses = 2});
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    apply(scene, ida, "grief");
    for (int i = 0; i < 20; i++) {
        apply(scene, jon, "itch");
    }
    apply(scene, jon, "grief");
    ck_assert_float_eq(trait_of(scene, ida, "me.cheer"), -0.5f);
    ck_assert_float_eq_tol(trait_of(scene, jon, "me.cheer"), -0.502f, 1e-6f);
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_STATUS), 18);
}

TEST(a_tie_that_holds_a_status_outlasts_stronger_ties_that_do_not)
{
    Scene scene = scene_with(INN, (mien_world_def){.capacity = 6, .ties = 1});
    const char *const names[] = {"ida", "jon", "kay", "lew", "max", "ned"};
    mien_entity all[6];
    for (int i = 0; i < 6; i++) {
        all[i] = enter_unplaced(scene, names[i]);
    }
    happen(scene, "cheat", all[1], all[0]);
    for (int i = 0; i < 36; i++) {
        set_tie(scene, all[2 + i % 4], all[i / 6], "bond.liking", 1);
    }
    ck_assert_uint_gt(count_losses(scene, MIEN_LOST_TIE), 0);
    ck_assert_float_eq(tie_of(scene, all[0], all[1], "bond.liking"), -0.25f);
    run_for(scene, 61);
    set_tie(scene, all[1], all[0], "bond.liking", 1);
    ck_assert_uint_eq(tie_count(scene, all[0]), 0);
}

TEST_EACH(every_end_is_announced_through_a_small_outbox, 2)
{
    Scene scene =
        scene_with("<status id='wet' lasts='5'/>", (mien_world_def){.capacity = 100, .outbox = 4});
    for (int i = 0; i < 100; i++) {
        mien_entity entity = 0;
        assert_ok(mien_spawn(scene.world, 0, &entity));
        apply(scene, entity, "wet");
        poll_all(scene);
    }
    while ((_i ? mien_skip_to : mien_step_to)(scene.world, 9 * MIEN_SECOND) == MIEN_OUTBOX_FULL) {
        poll_all(scene);
    }
    ck_assert_uint_eq(count_notices(scene, MIEN_REMOVED), 100);
}

TEST(content_with_no_status_takes_no_memory_for_them)
{
    const mien_blob *blob = compile_body("<model id='me'><trait id='cheer'/></model>");
    uint64_t sizes[2];
    for (uint32_t i = 0; i < 2; i++) {
        mien_world_def def = {.size = sizeof def, .capacity = 1000, .statuses = 1 + 500 * i};
        assert_ok(mien_world_size(blob, &def, &sizes[i]));
    }
    ck_assert_uint_eq(sizes[0], sizes[1]);
}

TEST(world_options_from_an_earlier_header_are_accepted)
{
    const mien_blob *blob = compile_body("<status id='wet'/>");
    mien_world_def def = {.size = offsetof(mien_world_def, statuses), .statuses = UINT32_MAX};
    Save save = save_of(world_with(blob, &def), MIEN_WORLD);
    mien_save_info info = {.size = sizeof info};
    assert_ok(mien_save_describe(save.bytes, save.size, &info, &def));
    ck_assert(def.capacity == 64 && def.statuses == UINT32_MAX);
}
