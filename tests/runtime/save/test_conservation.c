/* Goods that an action holds are neither lost nor doubled by streaming or by a patch. */
#include "runtime/src/format/save_records.h"
#include "runtime/src/tools.h"
#include "tests/support/saving.h"

#define FORGE                                                                                      \
    "<model id='store' scope='world'><trait id='ore' min='0' max='99' start='5'/>"                 \
    "<trait id='nails' min='0' max='99'/></model>"                                                 \
    "<model id='m'><trait id='coal' min='0' max='99' start='5'/><trait id='pride' "                \
    "half-life='1h'/>"                                                                             \
    "</model>"

static const char *smelting(const char *store, int amount)
{
    return format("<action id='smelt' duration='60' cooldown='1d'>"
                  "<effect add='-%d' to='%s' at='start'/><effect add='-1' to='m.coal' at='start'/>"
                  "<effect add='%d' to='%s' at='interrupted'/>"
                  "<effect add='1' to='m.coal' at='interrupted'/>"
                  "<effect add='%d' to='store.nails'/><effect assign='1' to='m.pride'/></action>",
                  amount, store, amount, store, amount);
}

static Scene smith_at_work(const char *action, mien_entity *smith)
{
    Scene scene = scene_of(format(FORGE "%s", action));
    *smith = enter_unplaced(scene, "smith");
    force(scene, *smith, "smelt", 0);
    run_for(scene, 10);
    told(scene, 0);
    return scene;
}

static mien_entity bring_back(Scene scene, Save save, uint32_t cancelled)
{
    mien_entity entity = 0;
    mien_restore_report report = new_report();
    assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, &entity, &report));
    ck_assert_uint_eq(report.actions_cancelled, cancelled);
    return entity;
}

static mien_entity after_absence(Scene scene, mien_entity entity, double seconds,
                                 uint32_t cancelled)
{
    Save save = save_of(scene.world, entity);
    assert_ok(mien_despawn(scene.world, entity));
    run_for(scene, seconds);
    return bring_back(scene, save, cancelled);
}

static void assert_goods(Scene scene, mien_entity smith, float ore, float coal, float nails)
{
    ck_assert_float_eq(trait_of(scene, MIEN_WORLD, "store.ore"), ore);
    ck_assert_float_eq(trait_of(scene, smith, "m.coal"), coal);
    ck_assert_float_eq(trait_of(scene, MIEN_WORLD, "store.nails"), nails);
}

/* ---- Streaming ------------------------------------------------------------------------------ */

TEST_EACH(an_action_that_gave_goods_back_stays_interrupted_on_both_sides, 2)
{
    mien_entity smith = 0;
    Scene scene = smith_at_work(smelting("store.ore", 2), &smith);
    smith = after_absence(scene, smith, _i * 100, 1);
    run_for(scene, 100);
    assert_goods(scene, smith, 5, 5, 0);
    assert_contains(reasons_of(scene, smith, MIEN_REASON_OBSTACLE), "cooling down");
}

TEST(an_action_that_holds_only_its_own_goods_goes_on)
{
    mien_entity smith = 0;
    Scene scene = smith_at_work(smelting("m.coal", 2), &smith);
    smith = after_absence(scene, smith, 20, 0);
    assert_goods(scene, smith, 5, 2, 0);
    run_for(scene, 31);
    assert_goods(scene, smith, 5, 2, 2);
}

TEST(one_that_ran_out_while_away_was_done_on_time)
{
    mien_entity smith = 0;
    Scene scene = smith_at_work(smelting("m.coal", 2), &smith);
    smith = after_absence(scene, smith, 50 + 3600, 0);
    assert_goods(scene, smith, 5, 2, 2);
    assert_near(trait_of(scene, smith, "m.pride"), 0.5, 1e-5);
    poll_all(scene);
    ck_assert_int_eq(first_notice(scene, MIEN_DONE).time, time_in(scene));
    ck_assert_uint_eq(count_notices(scene, MIEN_DONE), 1);
}

TEST_EACH(two_partners_each_get_their_stake_back_once, 2)
{
    Scene scene = scene_of(FORGE "<action id='bet' weight='0' target='character' duration='60'>"
                                 "<accept/><effect add='-2' to='m.coal' at='start' both='true'/>"
                                 "<effect add='2' to='m.coal' at='interrupted' both='true'/>"
                                 "</action>");
    mien_entity players[] = {enter_unplaced(scene, "tom"), enter_unplaced(scene, "ann")};
    force(scene, players[0], "bet", players[1]);
    run_for(scene, 5);
    Save saves[] = {save_of(scene.world, players[0]), save_of(scene.world, players[1])};
    assert_ok(mien_despawn(scene.world, players[0]));
    assert_ok(mien_despawn(scene.world, players[1]));
    ck_assert_float_eq(trait_of(scene, bring_back(scene, saves[_i], 1), "m.coal"), 5);
    ck_assert_float_eq(trait_of(scene, bring_back(scene, saves[!_i], 1), "m.coal"), 5);
}

/* A small letter saves the smith or the bin, its capital despawns it, and a dot passes time. */
static const char *const departures[] = {"sSbB", "bBsS", "sbSB", "sbBS", "bB.sS", "bB", "sS"};

TEST_EACH(a_store_and_its_user_can_leave_in_any_order, G_N_ELEMENTS(departures))
{
    Scene scene =
        scene_of("<model id='t' scope='thing'><trait id='ore' min='0' max='9' start='5'/></model>"
                 "<thing id='bin'><offer action='smelt'/></thing>"
                 "<action id='smelt' weight='0' target='thing' duration='60'>"
                 "<effect add='-2' to='target.t.ore' at='start'/>"
                 "<effect add='2' to='target.t.ore' at='failed interrupted'/></action>");
    mien_entity cast[] = {enter_unplaced(scene, "smith"), enter_unplaced(scene, "bin")};
    force(scene, cast[0], "smelt", cast[1]);
    Save saves[2] = {0};
    for (const char *step = departures[_i]; *step; step++) {
        int who = g_ascii_tolower(*step) == 'b';
        if (*step == '.') {
            run_for(scene, 1);
        } else if (g_ascii_islower(*step)) {
            saves[who] = save_of(scene.world, cast[who]);
        } else {
            assert_ok(mien_despawn(scene.world, cast[who]));
        }
    }
    for (int who = 1; who >= 0; who--) {
        if (saves[who].bytes) {
            assert_ok(mien_restore_entity(scene.world, saves[who].bytes, saves[who].size,
                                          &cast[who], NULL));
        }
    }
    run_for(scene, 100);
    ck_assert_uint_eq(count_notices(scene, MIEN_DONE), 0);
    ck_assert_float_eq(trait_of(scene, cast[1], "t.ore"), 5);
}

/* ---- Patches -------------------------------------------------------------------------------- */

static Scene patched(Scene scene, const char *body, uint32_t cancelled)
{
    mien_restore_report report = new_report();
    Scene fresh = scene_restored(compile_body(body), save_of(scene.world, MIEN_WORLD), &report);
    ck_assert_uint_eq(report.actions_cancelled, cancelled);
    poll_all(fresh);
    return fresh;
}

TEST(a_patch_that_renumbers_everything_keeps_an_action_that_it_does_not_touch)
{
    mien_entity smith = 0;
    Scene old = smith_at_work(smelting("store.ore", 2), &smith);
    Scene scene =
        patched(old,
                format("<model id='a'><trait id='a'/></model>" FORGE
                       "<action id='a' weight='0'><effect add='a.a' to='a.a'/></action>%s",
                       smelting("store.ore", 2)),
                0);
    run_for(scene, 50.1);
    assert_goods(scene, smith, 3, 4, 2);
    ck_assert_uint_eq(count_notices(scene, MIEN_INTERRUPTED), 0);
}

TEST_EACH(an_action_that_is_changed_or_removed_gives_back_what_it_took, 2)
{
    mien_entity smith = 0;
    Scene old = smith_at_work(smelting("store.ore", 2), &smith);
    Scene scene = patched(old, format(FORGE "%s", _i ? smelting("store.ore", 3) : ""), 1);
    assert_goods(scene, smith, 5, 5, 0);
    mien_notice notice = first_notice(scene, MIEN_INTERRUPTED);
    ck_assert(notice.what == mien_id_of("smelt") && notice.entity == smith);
}

TEST(a_patch_has_room_to_tell_of_every_action_in_a_crowd)
{
    enum { CROWD = 600 };
    Scene old =
        scene_with(format(FORGE "%s", smelting("m.coal", 2)), (mien_world_def){.capacity = CROWD});
    for (int i = 0; i < CROWD; i++) {
        force(old, enter_unplaced(old, format("s%d", i)), "smelt", 0);
        poll_all(old);
    }
    Scene scene = patched(old, format(FORGE "%s", smelting("m.coal", 1)), CROWD);
    ck_assert_uint_eq(count_notices(scene, MIEN_INTERRUPTED), CROWD);
    ck_assert_float_eq(trait_of(scene, entity_named(scene, "s599"), "m.coal"), 5);
}

TEST(an_action_of_version_1_that_no_longer_fits_ends_by_the_new_effects)
{
    const char *body = "<model id='me'><trait id='net' min='0' max='9'/></model>"
                       "<action id='trawl' weight='0' target='character'>"
                       "<effect add='1' to='me.net' at='interrupted'/></action>"
                       "<goal id='be_fed' wants='me.net above 5'/>";
    Scene scene = scene_restored(try_body(body)->blob, save_from(FIXTURES "/1/harbour.save"), NULL);
    ck_assert_float_eq(trait_of(scene, entity_named(scene, "ada"), "me.net"), 2);
}

/* ---- Events --------------------------------------------------------------------------------- */

TEST_EACH(everyone_can_answer_an_event_with_several_at_once, 2)
{
    enum { CROWD = 500 };
    const char *body =
        "<model id='m'><trait id='n' max='9'/></model><event id='bell' loudness='9'/>"
        "<event id='gasp' visible='false'/><event id='pray' visible='false'/>"
        "<rule on='bell' as='actor witness'><emit event='gasp'/><emit event='pray'/>"
        "</rule><rule on='bell' as='actor witness'><emit event='gasp'/></rule>"
        "<rule on='gasp pray' as='actor'><effect add='1' to='m.n'/></rule>";
    /* The second time, the world comes from a save that has the old default for its queue. */
    Scene scene =
        scene_with(body, (mien_world_def){.capacity = CROWD, .queue = _i ? 256 + CROWD / 8 : 0});
    scene = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    mien_entity last = 0;
    for (int i = 0; i < CROWD; i++) {
        last = enter(scene, format("p%d", i), i % 5, 0);
    }
    happen(scene, "bell", last, 0);
    ck_assert_uint_eq(count_notices(scene, MIEN_LOST), 0);
    ck_assert(count_notices(scene, MIEN_CHANGE) == 3 * CROWD);
}

TEST(bursts_that_come_together_take_turns)
{
    enum { CROWD = 400, BELLS = 6 };
    Scene scene = scene_with("<event id='bell' loudness='9'/><event id='gasp' visible='false'/>"
                             "<rule on='bell' as='actor witness'><emit event='gasp'/></rule>",
                             (mien_world_def){.capacity = CROWD});
    mien_event_def bell = {sizeof bell, .event = mien_id_of("bell")};
    for (int i = 0; i < CROWD; i++) {
        bell.actor = enter(scene, format("p%d", i), i % 5, 0);
    }
    for (int i = 0; i < BELLS; i++) {
        assert_ok(mien_emit(scene.world, &bell));
    }
    run_for(scene, 0.1);
    ck_assert_uint_eq(count_notices(scene, MIEN_LOST), 0);
    ck_assert(count_notices(scene, MIEN_EVENT) == BELLS + BELLS * CROWD);
}

/* ---- Forgeries ------------------------------------------------------------------------------ */

/* The checksum is mended after each change, so the restore must cope with what the records say. */
TEST_EACH(forged_writes_and_history_leave_a_sound_world, 2)
{
    const char *body =
        FORGE "<model id='h'><trait id='heat' max='99' rate='store.ore / 1h'/></model>"
              "<role id='r'/><event id='e' memory='1h'/>"
              "<action id='smelt' weight='0' target='character' duration='%d'>"
              "<effect add='1' to='store.ore' at='start interrupted'/>"
              "<emit event='e' at='interrupted'/><forget about='e' at='interrupted'/>"
              "<grant role='r' at='interrupted'/></action>";
    Scene old = scene_of(format(body, 60));
    mien_entity smith = enter_unplaced(old, "smith");
    run_for(old, 1);
    force(old, smith, "smelt", enter_unplaced(old, "ann"));
    run_for(old, 1);
    Save save = save_of(old.world, _i ? smith : MIEN_WORLD);
    Scene scene = scene_of(format(body, 61));
    run_for(scene, 100);
    Save empty = save_of(scene.world, MIEN_WORLD);
    GRand *random = scratch_random(_i);
    Save forged = {scratch_keep(g_malloc(save.size), g_free), save.size};
    int accepted = 0;
    for (size_t at = sizeof(mien_save_header); at < save.size; at++) {
        memcpy(forged.bytes, save.bytes, save.size);
        forged.bytes[at] = (char)g_rand_int(random);
        repair_checksum(forged);
        expect_that(mien_restore(scene.world, empty.bytes, empty.size, NULL) == MIEN_OK, "empty");
        mien_status status =
            _i ? mien_restore_entity(scene.world, forged.bytes, forged.size, &smith, NULL)
               : mien_restore(scene.world, forged.bytes, forged.size, NULL);
        accepted += status == MIEN_OK;
        mien_skip_to(scene.world, MIN(time_in(scene) + 100 * MIEN_SECOND, MIEN_MAX_TIME));
        const char *fault = mien_check_integrity(scene.world, 0);
        expect_that(!fault, "byte %zu: %s", at, fault);
    }
    ck_assert_int_gt(accepted, (int)save.size / 2);
}
