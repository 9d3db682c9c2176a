/* Entities change slots as others sleep, wake and leave. Nothing of theirs may show it. */
#include "tests/support/saving.h"

enum { CROWD = 70, SLEEPERS_EACH = 9 };

static mien_entity spawn_at(Scene scene, uint32_t number, GRand *random)
{
    bool is_booth = number % 10 == 2;
    mien_spawn_def def = {sizeof def, number, is_booth ? mien_id_of("booth") : 0,
                          is_booth ? 0 : mien_id_of("crowd"), .key = number + 1};
    mien_entity entity = 0;
    expect_that(mien_spawn_with(scene.world, &def, &entity) == MIEN_OK, "spawn");
    move_to(scene, entity, g_rand_double_range(random, 0, 9), g_rand_double_range(random, 0, 9));
    return entity;
}

/* Gives everyone ties, memories, alarms and something to do. */
static Scene busy_crowd(mien_entity *entities, GRand *random)
{
    Scene scene = scene_from(blob_of(try_file(EVERYTHING)), (mien_world_def){.capacity = CROWD});
    for (uint32_t i = 0; i < CROWD; i++) {
        entities[i] = spawn_at(scene, i, random);
    }
    for (uint32_t i = 0; i < CROWD; i += 5) {
        happen(scene, "insult", entities[i], entities[i + 1]);
    }
    run_for(scene, 2);
    return scene;
}

static void interrupt(Scene scene, mien_entity entity)
{
    mien_report(scene.world, entity, activity_of(scene, entity).action, MIEN_INTERRUPTED);
    poll_all(scene);
}

TEST_EACH(nobody_is_changed_when_another_sleeps_wakes_or_leaves, 2)
{
    GRand *random = scratch_random(_i);
    mien_entity entities[CROWD];
    Scene scene = busy_crowd(entities, random);
    for (int round = 0, count = CROWD; round < 40; round++) {
        int chosen = g_rand_int_range(random, 0, count);
        mien_entity mover = entities[chosen];
        entities[chosen] = entities[--count];
        interrupt(scene, mover);
        Save before[CROWD];
        for (int i = 0; i < count; i++) {
            before[i] = save_of(scene.world, entities[i]);
        }
        bool leaves = round % 4 == 3;
        assert_ok(leaves ? mien_despawn(scene.world, mover)
                         : mien_set_pace(scene.world, mover, round % 3 == 2));
        for (int i = 0; i < count; i++) {
            if (!leaves || activity_of(scene, entities[i]).target != mover) {
                assert_same_save(save_of(scene.world, entities[i]), before[i]);
            }
            mien_key key = 0;
            mien_entity named = 0;
            mien_key_of(scene.world, entities[i], &key);
            mien_entity_of(scene.world, key, &named);
            expect_that(named == entities[i], "a key leads to someone else");
        }
        entities[count] = mover;
        count += !leaves;
        run_for(scene, 0.1);
    }
}

TEST(one_who_sleeps_and_wakes_in_another_slot_has_all_that_it_had)
{
    mien_entity entities[CROWD];
    Scene scene = busy_crowd(entities, scratch_random(1));
    for (int i = 0; i < CROWD; i++) {
        assert_ok(mien_set_pace(scene.world, entities[i], 0));
        poll_all(scene);
    }
    Save before[CROWD];
    for (int i = 0; i < CROWD; i++) {
        before[i] = save_of(scene.world, entities[i]);
    }
    for (uint32_t beats = 2; beats-- > 0;) {
        for (int i = 0; i < CROWD; i++) {
            assert_ok(mien_set_pace(scene.world, entities[i * 3 % CROWD], beats));
        }
    }
    for (int i = 0; i < CROWD; i++) {
        assert_same_save(save_of(scene.world, entities[i]), before[i]);
    }
}

static void assert_listed(const mien_world *world, const mien_entity *expected, uint32_t count)
{
    mien_entity listed[CROWD];
    uint32_t listed_count = 0;
    assert_ok(mien_entities(world, listed, CROWD, &listed_count));
    ck_assert_uint_eq(listed_count, count);
    ck_assert_mem_eq(listed, expected, count * sizeof *listed);
}

TEST(the_living_are_listed_in_the_order_of_spawning_whoever_sleeps_or_leaves)
{
    GRand *random = scratch_random(5);
    mien_entity entities[CROWD];
    Scene scene = busy_crowd(entities, random);
    for (uint32_t count = CROWD; count > 0; count--) {
        assert_listed(scene.world, entities, count);
        assert_ok(mien_set_pace(scene.world, entities[g_rand_int(random) % count], 0));
        poll_all(scene);
        Save save = save_of(scene.world, MIEN_WORLD);
        assert_ok(mien_restore(scene.world, save.bytes, save.size, NULL));
        assert_listed(scene.world, entities, count);
        uint32_t leaver = g_rand_int(random) % count;
        assert_ok(mien_despawn(scene.world, entities[leaver]));
        memmove(&entities[leaver], &entities[leaver + 1], (count - leaver - 1) * sizeof *entities);
    }
    assert_listed(scene.world, entities, 0);
}

TEST(a_list_of_the_living_that_is_too_short_gets_the_first)
{
    mien_entity entities[CROWD];
    Scene scene = busy_crowd(entities, scratch_random(1));
    mien_entity listed[3] = {0};
    uint32_t count = 0;
    assert_ok(mien_entities(scene.world, NULL, 0, &count));
    ck_assert_uint_eq(count, CROWD);
    ck_assert_int_eq(mien_entities(scene.world, listed, 2, &count), MIEN_TOO_SMALL);
    ck_assert_uint_eq(count, CROWD);
    ck_assert(listed[0] == entities[0] && listed[1] == entities[1] && listed[2] == 0);
    ck_assert_int_eq(mien_entities(NULL, listed, 3, &count), MIEN_BAD_ARGUMENT);
    ck_assert_int_eq(mien_entities(scene.world, listed, 3, NULL), MIEN_BAD_ARGUMENT);
}

/* The jobs of each tick and every start, by key, in two seconds of a crowd among sleepers. */
static const char *work_among(uint32_t sleepers_each)
{
    GRand *places = scratch_random(1);
    Scene scene =
        scene_from(blob_of(try_file(EVERYTHING)),
                   (mien_world_def){.capacity = CROWD * (1 + SLEEPERS_EACH), .outbox = 100000});
    for (uint32_t i = 0; i < CROWD * (1 + sleepers_each); i++) {
        if (i % (1 + sleepers_each) == 0) {
            spawn_at(scene, i / (1 + sleepers_each), places);
        } else {
            assert_ok(mien_set_pace(scene.world, spawn_at(scene, CROWD + i, scratch_random(2)), 0));
        }
    }
    GString *work = scratch_string("");
    for (uint32_t jobs = 1; jobs > 0; poll_all(scene)) {
        expect_that(mien_advance(scene.world, 2 * MIEN_SECOND, &jobs) == MIEN_OK, "advance");
        g_string_append_printf(work, "%u ", jobs);
    }
    ck_assert_uint_gt(count_notices(scene, MIEN_START), CROWD / 2);
    for (guint i = 0; i < scene.notices->len; i++) {
        const mien_notice *notice = &g_array_index(scene.notices, mien_notice, i);
        mien_key key = 0;
        mien_key_of(scene.world, notice->entity, &key);
        /* The sleepers' own statuses come and go too. */
        if (key <= CROWD) {
            g_string_append_printf(work, "%u:%x:%u ", notice->kind, (guint)notice->what,
                                   (guint)key);
        }
    }
    return work->str;
}

TEST(sleepers_spawned_in_between_add_no_job_and_change_no_story)
{
    ck_assert(g_str_equal(work_among(SLEEPERS_EACH), work_among(0)));
}

TEST_EACH(whoever_leaves_or_sleeps_in_the_middle_of_a_tick_starts_nothing, 2)
{
    bool has_thought = _i;
    GRand *random = scratch_random(3);
    Scene scene = scene_from(blob_of(try_file(EVERYTHING)),
                             (mien_world_def){.capacity = CROWD, .tick = MIEN_SECOND / 4});
    mien_entity entities[CROWD];
    for (uint32_t i = 0; i < CROWD; i++) {
        entities[i] = spawn_at(scene, i, random);
    }
    uint32_t jobs = 0;
    assert_ok(mien_advance(scene.world, MIEN_SECOND, &jobs));
    assert_ok(mien_think(scene.world, 0, 0, has_thought ? jobs : 0));
    g_autoptr(GHashTable) gone = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < CROWD; i += 2) {
        assert_ok(i % 4 ? mien_despawn(scene.world, entities[i])
                        : mien_set_pace(scene.world, entities[i], 0));
        g_hash_table_add(gone, GUINT_TO_POINTER(entities[i]));
    }
    run_for(scene, 0);
    ck_assert_uint_gt(count_notices(scene, MIEN_START), CROWD / 10);
    for (guint i = 0; i < scene.notices->len; i++) {
        const mien_notice *notice = &g_array_index(scene.notices, mien_notice, i);
        expect_that(notice->kind > MIEN_JOIN ||
                        (!g_hash_table_contains(gone, GUINT_TO_POINTER(notice->entity)) &&
                         !g_hash_table_contains(gone, GUINT_TO_POINTER(notice->target))),
                    "one who had gone took part");
    }
}
