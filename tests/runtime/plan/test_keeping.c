/* Plans over time: long searches, saves, changes in the world, and goals that are given up. */
#include "runtime/src/format/save_records.h"
#include "tests/support/saving.h"

static const mien_blob *errand(void)
{
    return blob_of(try_file(SOURCE_ROOT "/tests/runtime/plan/puzzles/errand.xml"));
}

/* The errand is too long to plan within a tick, and each shopper starts it differently. */
static Scene shoppers(int count, mien_world_def def)
{
    Scene scene = scene_from(errand(), def);
    for (int i = 0; i < count; i++) {
        set_trait(scene, enter_unplaced(scene, format("s%d", i)), "me.money", 5 * i);
    }
    return scene;
}

TEST(a_long_search_takes_several_ticks_and_nothing_lesser_is_started_meanwhile)
{
    Scene scene = scene_of(format("<include href='%s/tests/runtime/plan/puzzles/errand.xml'/>"
                                  "<action id='doze' weight='0.1' duration='99' commitment='1'/>",
                                  SOURCE_ROOT));
    mien_entity tom = enter_unplaced(scene, "tom");
    assert_contains(reasons_of(scene, tom, MIEN_REASON_STEP), "drive_to_office; work; ");
    run_to(scene, MIEN_SECOND / 4 + 10000);
    ck_assert_str_eq(started(scene), "");
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE),
                     "its plan is still being worked out");
    run_for(scene, 1);
    ck_assert_str_eq(started(scene), "drive_to_office");
}

TEST(a_world_that_is_saved_in_mid_search_goes_on_the_same)
{
    Scene steady = shoppers(3, (mien_world_def){.capacity = 4});
    Scene moved = shoppers(3, (mien_world_def){.capacity = 4});
    size_t largest = 0;
    for (mien_time now = 240000; now < 4 * MIEN_SECOND;
         now += now < MIEN_SECOND / 2 ? 15000 : 700000) {
        run_to(steady, now);
        run_to(moved, now);
        Save save = save_of(moved.world, MIEN_WORLD);
        assert_same_save(save, save_of(steady.world, MIEN_WORLD));
        moved = scene_restored(moved.blob, save, NULL);
        largest = MAX(largest, save.size);
    }
    ck_assert_uint_gt(largest, 200 * sizeof(mien_node));
    ck_assert_uint_ge(count_notices(steady, MIEN_DONE), 6);
}

TEST(a_forged_search_is_harmless)
{
    Scene scene = shoppers(2, (mien_world_def){.capacity = 2, .plan_nodes = 8});
    run_to(scene, 270000);
    Save save = save_of(scene.world, MIEN_WORLD);
    GRand *random = scratch_random(1);
    int restored = 0;
    for (int round = 0; round < 150; round++) {
        Save forged = {scratch_keep(g_memdup2(save.bytes, save.size), g_free), save.size};
        for (int i = 0; i < 3; i++) {
            forged.bytes[g_rand_int_range(random, (int)save.size / 4, (int)save.size)] =
                (char)g_rand_int(random);
        }
        repair_checksum(forged);
        if (mien_restore(scene.world, forged.bytes, forged.size, NULL) == MIEN_OK) {
            run_for(scene, 0.03);
            restored++;
        }
    }
    ck_assert_int_gt(restored, 30);
}

TEST(the_number_of_workers_alters_no_plan)
{
    const int count = 70;
    Save saves[2];
    for (uint32_t workers = 1; workers <= 2; workers++) {
        Scene scene = scene_from(
            errand(),
            (mien_world_def){.capacity = 80, .workers = workers, .tick = 250000, .plan_nodes = 16});
        for (int i = 0; i < count; i++) {
            mien_entity shopper = enter_unplaced(scene, format("s%d", i));
            set_trait(scene, shopper, "me.money", 10 * (i % 7));
            set_trait(scene, shopper, "me.supper", i % 30 > 0);
        }
        for (uint32_t jobs = 1; jobs > 0; poll_all(scene)) {
            assert_ok(mien_advance(scene.world, 2 * MIEN_SECOND, &jobs));
            for (uint32_t job = 0; job < jobs; job++) {
                assert_ok(mien_think(scene.world, job % workers, job, 1));
            }
        }
        ck_assert_uint_gt(count_notices(scene, MIEN_DONE), 20);
        saves[workers - 1] = save_of(scene.world, MIEN_WORLD);
    }
    assert_same_save(saves[0], saves[1]);
}

TEST(a_kept_plan_needs_no_more_searching_and_is_streamed_with_its_owner)
{
    Scene scene = shoppers(1, (mien_world_def){0});
    mien_entity shopper = entity_named(scene, "s0");
    run_for(scene, 3);
    Save save = save_of(scene.world, shopper);
    assert_ok(mien_despawn(scene.world, shopper));
    assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, &shopper, NULL));
    told(scene, 0);
    run_for(scene, 20);
    ck_assert_uint_ge(count_notices(scene, MIEN_DONE), 14);
    mien_time ended = 0;
    for (guint i = 0; i < scene.notices->len; i++) {
        const mien_notice *notice = &g_array_index(scene.notices, mien_notice, i);
        ck_assert(notice->kind != MIEN_START || !ended || notice->time == ended);
        ended = notice->kind == MIEN_DONE ? notice->time : ended;
    }
    ck_assert_float_eq(trait_of(scene, shopper, "me.supper"), 1);
}

static const struct {
    const char *trait;
    double value;
    int steps;
} surprises[] = {{"me.money", 100, 12}, {"me.money", 0, 17}, {"me.nails", 1, 12}};

/* Each comes during the second shift, which is the third of 16 steps. */
TEST_EACH(a_plan_is_mended_when_the_world_changes, G_N_ELEMENTS(surprises))
{
    Scene scene = shoppers(1, (mien_world_def){0});
    mien_entity shopper = entity_named(scene, "s0");
    while (count_notices(scene, MIEN_START) < 3) {
        run_for(scene, 0.25);
    }
    set_trait(scene, shopper, surprises[_i].trait, surprises[_i].value);
    run_for(scene, 30);
    ck_assert_str_eq(reasons_of(scene, shopper, MIEN_REASON_OBSTACLE), "it is met");
    ck_assert_int_eq(count_notices(scene, MIEN_START), surprises[_i].steps);
}

/* Each switch flips two neighbouring lamps, so one lamp alone can never be lit. */
static const char *lamps(int count)
{
    GString *xml = scratch_string("<model id='m'>");
    GString *wants = scratch_string("m.t0 == 1");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(xml, "<trait id='t%d' min='0'/>", i);
        g_string_append(wants, i ? format(" and m.t%d == 0", i) : "");
    }
    g_string_append_printf(xml, "</model><goal id='light' wants='%s'/>", wants->str);
    for (int i = 0; i + 1 < count; i++) {
        g_string_append_printf(xml,
                               "<action id='a%d' weight='0'><effect assign='1 - m.t%d' to='m.t%d'/>"
                               "<effect assign='1 - m.t%d' to='m.t%d'/></action>",
                               i, i, i, i + 1, i + 1);
    }
    return format("%s<action id='idle' weight='0.1' duration='99'/>", xml->str);
}

TEST_EACH(running_out_of_budget_is_told_apart_from_having_no_plan, 2)
{
    Scene scene = scene_with(lamps(_i ? 12 : 6), (mien_world_def){.plan_nodes = 1});
    mien_entity tom = enter_unplaced(scene, "tom");
    const char *obstacle = _i ? "the planner's budget ran out" : "no plan reaches it";
    assert_contains(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), obstacle);
    run_for(scene, 4);
    assert_contains(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), obstacle);
    assert_told(scene, KIND(OUT_OF_BUDGET) | KIND(START),
                _i ? "tom ran out on light; tom start idle" : "tom start idle");
}

TEST(a_search_that_keeps_running_out_is_made_less_and_less_often)
{
    Scene scene = scene_with(lamps(12), (mien_world_def){.plan_nodes = 1});
    enter_unplaced(scene, "tom");
    run_for(scene, 30 + 60 + 120 + 100);
    ck_assert_uint_eq(count_notices(scene, MIEN_OUT_OF_BUDGET), 4);
}

static const char *const contradictions[] = {"me.gold at least 5 and me.gold below 3",
                                             "me.gold at least me.debt and me.gold below 3"};

/* Earning meets one want and spending the other, so there is always a step that looks useful. */
TEST_EACH(a_goal_that_contradicts_itself_does_not_take_over, G_N_ELEMENTS(contradictions))
{
    const char *body = format("<model id='me'><defaults min='0' max='9999'/><trait "
                              "id='gold'/><trait id='debt' start='5'/>"
                              "</model><goal id='both' wants='%s'/><action id='rest' weight='0.1'/>"
                              "<action id='earn' weight='0'><effect add='1' to='me.gold'/></action>"
                              "<action id='spend' weight='0'><require that='me.gold at least 10'/>"
                              "<effect add='-10' to='me.gold'/></action>",
                              contradictions[_i]);
    Scene scene = scene_from(try_body(body)->blob, (mien_world_def){.plan_nodes = 4});
    enter_unplaced(scene, "tom");
    run_for(scene, 300);
    g_auto(GStrv) rests = g_strsplit(started(scene), "rest", -1);
    ck_assert_uint_gt(g_strv_length(rests), _i ? 170 : 295);
}

#define BAILING                                                                                    \
    "<model id='me'><trait id='bucket' min='0'/><trait id='dry' min='0'/></model>"                 \
    "<goal id='float' wants='me.dry above 0'/>"                                                    \
    "<action id='scoop' weight='0'><effect assign='1' to='me.bucket'/></action>"                   \
    "<action id='tip' weight='0'><require that='me.bucket above 0'/>"                              \
    "<effect assign='1' to='me.dry'/></action><action id='swim' weight='0.1' duration='5'/>"

/* The game either empties the bucket behind the character's back, or fails each step. */
TEST_EACH(a_goal_that_makes_no_progress_is_given_up_for_a_while, 2)
{
    Scene scene = scene_of(BAILING);
    mien_entity tom = enter_unplaced(scene, "tom");
    while (count_notices(scene, MIEN_GAVE_UP) == 0 && time_in(scene) < 200 * MIEN_SECOND) {
        run_for(scene, 0.3);
        if (activity_of(scene, tom).action == mien_id_of("scoop")) {
            report_that(scene, tom, "scoop", _i ? MIEN_FAILED : MIEN_DONE);
            set_trait(scene, tom, "me.bucket", 0);
        }
    }
    mien_notice notice = first_notice(scene, MIEN_GAVE_UP);
    ck_assert(notice.what == mien_id_of("float") && notice.detail >= 30);
    assert_contains(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), "given up");
    told(scene, 0);
    scene = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    run_for(scene, notice.detail - 1);
    assert_lacks(started(scene), "scoop");
    run_for(scene, 5);
    assert_contains(started(scene), "scoop tip");
}

TEST(a_goal_that_is_met_over_and_over_is_never_given_up)
{
    Scene scene = scene_of(BAILING "<rule id='leak' on='swim' as='actor'>"
                                   "<effect assign='0' to='me.dry'/></rule>");
    enter_unplaced(scene, "tom");
    run_for(scene, 100);
    ck_assert_uint_gt(count_notices(scene, MIEN_START), 30);
    ck_assert_uint_eq(count_notices(scene, MIEN_GAVE_UP), 0);
}
