/* Saves that go back into the blob that they came from. */
#include "runtime/src/format/save_records.h"
#include "tests/support/saving.h"
#include "town.h"

#include <math.h>
#include <stdlib.h>

static const mien_blob *harbour(void)
{
    return blob_of(try_file(FIXTURES "/1/harbour.xml"));
}

static Scene busy_harbour(void)
{
    Scene scene = scene_from(harbour(), (mien_world_def){.capacity = 8, .seed = 3});
    mien_entity ada = enter(scene, "ada", 0, 0);
    mien_entity bo = enter(scene, "bo", 1, 0);
    enter(scene, "bench", 2, 0);
    happen(scene, "theft", bo, ada);
    run_to(scene, 6 * MIEN_SECOND);
    return scene;
}

static void assert_same_town(const Town *a, const Town *b)
{
    assert_same_save(save_of(a->world, MIEN_WORLD), save_of(b->world, MIEN_WORLD));
    ck_assert_uint_eq(a->notice_hash, b->notice_hash);
}

/* So that the order of free slots, and who is dormant, are part of the state. */
static void shake_up(Town *town, uint32_t second)
{
    uint32_t index =
        town->first_villager + town_draw(1, second, town->count - town->first_villager);
    if (!town->handles[index]) {
        town_spawn_villager(town, index, second);
    } else if (second % 3 == 0) {
        assert_ok(mien_despawn(town->world, town->handles[index]));
        town->handles[index] = 0;
    } else {
        assert_ok(mien_set_pace(town->world, town->handles[index], second % 5));
    }
}

TEST_EACH(a_town_goes_on_bit_for_bit_however_often_it_is_saved, 3)
{
    const mien_blob *blob = blob_of(try_file(EXAMPLES_FOLDER "/village/village.xml"));
    /* Few candidates, so that searches are cut short and the order on the grid matters. */
    mien_world_def def = {.seed = (uint64_t)_i, .candidates = _i ? 8 : 1, .notices = MIEN_POST_ALL};
    Town steady = town_plan(blob, def, 70);
    Town moved = town_plan(blob, def, 70);
    town_populate(&steady);
    town_populate(&moved);
    for (uint32_t second = 0; second < 200; second++) {
        shake_up(&steady, second);
        shake_up(&moved, second);
        if (second % 7 == 0) {
            Bytes state = town_state(&moved);
            Town next = town_plan(blob, def, 70);
            town_load(&next, state);
            next.notice_hash = moved.notice_hash;
            town_free(&moved);
            moved = next;
            free(state.data);
        }
        town_pass_second(&steady);
        town_pass_second(&moved);
    }
    ck_assert_uint_gt(steady.notice_counts[MIEN_JOIN], 0);
    assert_same_town(&steady, &moved);
    town_free(&steady);
    town_free(&moved);
}

TEST(a_world_in_use_can_be_wound_back)
{
    Scene scene = busy_harbour();
    mien_entity ada = entity_named(scene, "ada");
    mien_decision decision;
    assert_ok(mien_choose(scene.world, ada, mien_id_of("greeting"), ada, &decision));
    Save earlier = save_of(scene.world, MIEN_WORLD);
    run_to(scene, 90 * MIEN_SECOND);
    Save later = save_of(scene.world, MIEN_WORLD);

    assert_ok(mien_despawn(scene.world, ada));
    mien_entity stranger = enter(scene, "stranger", 5, 5);
    assert_ok(mien_restore(scene.world, earlier.bytes, earlier.size, NULL));
    assert_same_save(save_of(scene.world, MIEN_WORLD), earlier);
    ck_assert_uint_eq(entity_named(scene, "ada"), ada);
    assert_status(mien_despawn(scene.world, stranger), NO_ENTITY);
    run_to(scene, 90 * MIEN_SECOND);
    assert_same_save(save_of(scene.world, MIEN_WORLD), later);
}

TEST(what_the_game_fed_is_kept)
{
    Scene scene = scene_from(harbour(), (mien_world_def){.senses = MIEN_SENSES_FED});
    mien_entity bo = enter_unplaced(scene, "bo");
    mien_entity other = enter_unplaced(scene, "other");
    set_trait(scene, other, "me.hunger", 0);
    assert_ok(mien_perceive(scene.world, bo, &other, 1));
    Scene restored = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    run_for(restored, 1);
    ck_assert_uint_eq(activity_of(restored, bo).target, other);
}

TEST(a_save_needs_no_alignment_and_no_more_than_its_size)
{
    Scene scene = busy_harbour();
    Save save = save_of(scene.world, MIEN_WORLD);
    char *odd = (char *)scratch_keep(g_malloc(save.size + 1), g_free) + 1;
    uint64_t size = 0;
    assert_status(mien_save(scene.world, MIEN_WORLD, odd + 1, save.size - 1, &size), TOO_SMALL);
    ck_assert_uint_eq(size, save.size);
    assert_ok(mien_save(scene.world, MIEN_WORLD, odd, save.size, &size));
    assert_same_save(save_of(scene_restored(scene.blob, (Save){odd, size}, NULL).world, MIEN_WORLD),
                     save);
}

/* ---- Refusals ------------------------------------------------------------------------------- */

TEST(any_damage_is_refused_and_leaves_the_world_as_it_was)
{
    Scene scene = busy_harbour();
    Save save = save_of(scene.world, MIEN_WORLD);
    run_for(scene, 30);
    Save before = save_of(scene.world, MIEN_WORLD);
    for (size_t at = 0; at < save.size; at++) {
        mien_status wanted = at < MIEN_MAGIC_SIZE ? MIEN_NOT_A_SAVE : MIEN_SAVE_DAMAGED;
        expect_that(mien_restore(scene.world, save.bytes, at, NULL) == wanted, "cut at %zu", at);
        save.bytes[at] ^= 0x10;
        expect_that(mien_restore(scene.world, save.bytes, save.size, NULL) == wanted, "byte %zu",
                    at);
        save.bytes[at] ^= 0x10;
    }
    assert_same_save(save_of(scene.world, MIEN_WORLD), before);
}

static Save with_record_added(Save save, uint16_t flags)
{
    const mien_saved_frame frame = {999, flags, 8};
    Save longer = {scratch_keep(g_malloc0(save.size + 16), g_free), save.size + 16};
    memcpy(longer.bytes, save.bytes, save.size);
    memcpy(longer.bytes + save.size, &frame, sizeof frame);
    repair_checksum(longer);
    return longer;
}

TEST(a_later_version_is_refused_unless_what_it_adds_is_optional)
{
    Scene scene = busy_harbour();
    Save save = save_of(scene.world, MIEN_WORLD);
    assert_same_save(
        save_of(scene_restored(scene.blob, with_record_added(save, 0), NULL).world, MIEN_WORLD),
        save);
    Save required = with_record_added(save, MIEN_SECTION_REQUIRED);
    assert_status(mien_restore(scene.world, required.bytes, required.size, NULL), SAVE_VERSION);
    save.bytes[offsetof(mien_save_header, version)]++;
    repair_checksum(save);
    assert_status(mien_restore(scene.world, save.bytes, save.size, NULL), SAVE_VERSION);
}

TEST(a_forged_notice_reaches_the_game_in_range_or_not_at_all)
{
    Scene scene = busy_harbour();
    force(scene, entity_named(scene, "ada"), "mend", 0);
    assert_ok(mien_despawn(scene.world, entity_named(scene, "bo")));
    Save save = save_of(scene.world, MIEN_WORLD);
    char *last = save.bytes + save.size - sizeof(mien_notice);
    memcpy(last, &(mien_notice){MIEN_MAX_TIME, .kind = MIEN_LOST, .value = NAN, .detail = INFINITY},
           sizeof(mien_notice));
    repair_checksum(save);
    mien_notice notice = first_notice(scene_restored(scene.blob, save, NULL), MIEN_LOST);
    ck_assert_int_eq(notice.time, time_in(scene));
    ck_assert(notice.value == 0 && notice.detail == 0);

    memcpy(last, &(mien_notice){.kind = MIEN_ABOUT_ABSENT + 1}, sizeof(mien_notice));
    repair_checksum(save);
    Save kept = save_of(scene_restored(scene.blob, save, NULL).world, MIEN_WORLD);
    ck_assert_uint_eq(kept.size, save.size - sizeof(mien_saved_frame) - sizeof(mien_notice));
}

TEST(a_world_with_too_little_room_is_refused_whole)
{
    Scene scene = busy_harbour();
    mien_entity ada = entity_named(scene, "ada");
    mien_entity bench = entity_named(scene, "bench");
    happen(scene, "theft", bench, ada);
    for (int i = 0; i < 9; i++) {
        set_tie(scene,
                i % 3 == 0   ? ada
                : i % 3 == 1 ? bench
                             : entity_named(scene, "bo"),
                i / 3 == 0   ? ada
                : i / 3 == 1 ? bench
                             : entity_named(scene, "bo"),
                "bond.liking", 0.5);
    }
    mien_event_def event = {sizeof event, .event = mien_id_of("theft")};
    assert_ok(mien_emit(scene.world, &event));
    assert_ok(mien_emit(scene.world, &event));
    Save save = save_of(scene.world, MIEN_WORLD);
    const mien_world_def cramped[] = {
        {.capacity = 2}, {.capacity = 3, .ties = 1}, {.capacity = 3, .memories = 1}, {.queue = 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cramped); i++) {
        Scene small = scene_from(scene.blob, cramped[i]);
        Save before = save_of(small.world, MIEN_WORLD);
        assert_status(mien_restore(small.world, save.bytes, save.size, NULL), TOO_SMALL);
        assert_same_save(save_of(small.world, MIEN_WORLD), before);
    }
    Scene roomy =
        scene_from(scene.blob, (mien_world_def){.capacity = 500, .ties = 20, .memories = 40});
    assert_ok(mien_restore(roomy.world, save.bytes, save.size, NULL));
    ck_assert_uint_eq(beliefs_of(roomy, ada)->len, 2);
    ck_assert_float_eq(tie_of(roomy, ada, bench, "bond.liking"),
                       tie_of(scene, ada, bench, "bond.liking"));
}

TEST(misuse_gives_a_status)
{
    Scene scene = busy_harbour();
    mien_world *world = scene.world;
    mien_entity entity = entity_named(scene, "ada");
    Save whole = save_of(world, MIEN_WORLD);
    Save one = save_of(world, entity);
    uint64_t size = 0;
    mien_save_info info = {0};
    assert_status(mien_save(NULL, MIEN_WORLD, NULL, 0, &size), BAD_ARGUMENT);
    assert_status(mien_save(world, MIEN_WORLD, NULL, 0, NULL), BAD_ARGUMENT);
    assert_status(mien_save(world, entity + (1u << 20), NULL, 0, &size), NO_ENTITY);
    assert_status(mien_save_describe(whole.bytes, whole.size, &info, NULL), BAD_ARGUMENT);
    assert_status(mien_save_describe(whole.bytes, whole.size, NULL, NULL), BAD_ARGUMENT);
    assert_status(mien_restore(NULL, whole.bytes, whole.size, NULL), BAD_ARGUMENT);
    assert_status(mien_restore(world, NULL, whole.size, NULL), BAD_ARGUMENT);
    assert_status(mien_restore(world, whole.bytes, whole.size, &(mien_restore_report){0}),
                  BAD_ARGUMENT);
    assert_status(mien_restore(world, one.bytes, one.size, NULL), WRONG_SAVE);
    assert_status(mien_restore_entity(world, one.bytes, one.size, NULL, NULL), BAD_ARGUMENT);
    assert_status(mien_restore_entity(world, whole.bytes, whole.size, &entity, NULL), WRONG_SAVE);
    assert_status(mien_restore_entity(world, one.bytes, one.size, &entity, NULL), KEY_IN_USE);
    ck_assert_uint_eq(entity, 0);
    Scene full = scene_from(scene.blob, (mien_world_def){.capacity = 1});
    enter_unplaced(full, "bo");
    assert_status(mien_restore_entity(full.world, one.bytes, one.size, &entity, NULL), WORLD_FULL);

    uint32_t jobs = 0;
    assert_ok(mien_advance(world, time_in(scene) + MIEN_SECOND, &jobs));
    assert_status(mien_save(world, MIEN_WORLD, NULL, 0, &size), MID_TICK);
    assert_ok(mien_restore(world, whole.bytes, whole.size, NULL));
    assert_same_save(save_of(world, MIEN_WORLD), whole);
}

/* ---- One entity ----------------------------------------------------------------------------- */

static mien_entity bring_back(Scene scene, Save save, mien_restore_report *report)
{
    mien_entity entity = 0;
    assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, &entity, report));
    return entity;
}

TEST(one_streamed_out_and_straight_back_finishes_its_plan_on_time)
{
    Scene steady = busy_harbour();
    Scene scene = busy_harbour();
    mien_entity gone = entity_named(scene, "ada");
    Save save = save_of(scene.world, gone);
    assert_ok(mien_despawn(scene.world, gone));
    told(scene, 0);
    mien_entity ada = bring_back(scene, save, NULL);
    ck_assert_uint_ne(ada, gone);
    poll_all(scene);
    /* Her plan began in the second tick, since a rule with `when` ran in the first. */
    assert_near(first_notice(scene, MIEN_PERFORM).detail, 0.01 + 4 + 20 - 6, 1e-4);
    run_to(scene, 26 * MIEN_SECOND);
    run_to(steady, 26 * MIEN_SECOND);
    ck_assert_double_lt(trait_of(scene, ada, "me.hunger"), 0.01);
    ck_assert_float_eq(trait_of(scene, ada, "me.hunger"), trait_of(steady, gone, "me.hunger"));
    ck_assert_float_eq(trait_of(scene, ada, "me.anger"), trait_of(steady, gone, "me.anger"));
    ck_assert(has_role(scene, entity_named(scene, "bo"), ada, "hand"));
}

TEST(one_that_was_away_has_drifted_and_forgotten)
{
    Scene scene = busy_harbour();
    mien_entity ada = entity_named(scene, "ada");
    float anger = trait_of(scene, ada, "me.anger");
    double half_life = 40 + 20 * trait_of(scene, ada, "me.bold");
    Save save = save_of(scene.world, ada);
    assert_ok(mien_despawn(scene.world, ada));
    run_for(scene, half_life);
    ada = bring_back(scene, save, NULL);
    assert_near(trait_of(scene, ada, "me.anger"), anger / 2, 1e-5);
    assert_ok(mien_despawn(scene.world, ada));
    assert_ok(mien_skip_to(scene.world, MIEN_SECOND * 3600 * 5));
    ck_assert_uint_eq(beliefs_of(scene, bring_back(scene, save, NULL))->len, 0);
}

TEST(its_action_is_cancelled_if_its_seat_was_taken_or_it_had_a_partner)
{
    Scene scene = busy_harbour();
    mien_entity bo = entity_named(scene, "bo");
    mien_entity bench = entity_named(scene, "bench");
    ck_assert_uint_eq(activity_of(scene, bo).target, bench);
    Save seated = save_of(scene.world, bo);
    assert_ok(mien_despawn(scene.world, bo));
    mien_entity other = enter(scene, "other", 1, 1);
    force(scene, other, "rest", bench);
    mien_restore_report report = new_report();
    bo = bring_back(scene, seated, &report);
    ck_assert_uint_eq(report.actions_cancelled, 1);
    ck_assert_uint_eq(activity_of(scene, bo).action, 0);

    report_that(scene, other, "rest", MIEN_DONE);
    force(scene, bo, "chat", other);
    Save chatting = save_of(scene.world, bo);
    assert_ok(mien_despawn(scene.world, bo));
    bo = bring_back(scene, chatting, &report);
    ck_assert_uint_eq(report.actions_cancelled, 1);
    ck_assert_uint_eq(activity_of(scene, bo).action, 0);
}
