/* What each function of whole minds does with bad arguments. */
#include "tests/support/minds.h"

#include <math.h>

#define assert_bad(call) assert_status(call, BAD_ARGUMENT)

static const char *const SMALL =
    "<model id='bond' scope='tie'><trait id='liking'/></model><role id='boss'/>"
    "<event id='yell' memory='1h'/><action id='wave' target='character'/>";

static Scene fed_scene(void)
{
    return scene_with(SMALL, (mien_world_def){.senses = MIEN_SENSES_FED});
}

static void assert_pair_gives(mien_status status, mien_world *world, mien_entity a, mien_entity b)
{
    mien_id liking = mien_id_of("bond.liking");
    mien_event_def event = {sizeof event, 0, mien_id_of("yell"), a, .target = b};
    ck_assert_int_eq(mien_tie_get(world, a, b, liking, &(float){0}), status);
    ck_assert_int_eq(mien_tie_set(world, a, b, liking, 0), status);
    ck_assert_int_eq(mien_tie_add(world, a, b, liking, 0), status);
    ck_assert_int_eq(mien_role_get(world, a, b, mien_id_of("boss"), &(uint32_t){0}), status);
    ck_assert_int_eq(mien_role_set(world, a, b, mien_id_of("boss"), 1), status);
    ck_assert_int_eq(mien_perceive(world, a, &b, 1), status);
    ck_assert_int_eq(mien_emit(world, &event), status);
    ck_assert_int_eq(mien_force(world, a, mien_id_of("wave"), b), status);
}

static void assert_one_gives(mien_status status, mien_world *world, mien_entity entity)
{
    uint32_t count = 0;
    mien_activity activity;
    ck_assert_int_eq(mien_key_of(world, entity, &(mien_key){0}), status);
    ck_assert_int_eq(mien_ties(world, entity, NULL, 0, &count), status);
    ck_assert_int_eq(mien_place(world, entity, NULL), status);
    ck_assert_int_eq(mien_set_pace(world, entity, 1), status);
    ck_assert_int_eq(mien_set_control(world, entity, 0), status);
    ck_assert_int_eq(mien_memories(world, entity, NULL, 0, &count), status);
    ck_assert_int_eq(mien_report(world, entity, mien_id_of("wave"), MIEN_DONE), status);
    ck_assert_int_eq(mien_doing(world, entity, &activity), status);
    ck_assert_int_eq(mien_explain_mind(world, entity, &activity, NULL, 0, &count), status);
}

TEST(a_null_world_and_a_stale_handle_each_have_their_status)
{
    Scene scene = fed_scene();
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_entity gone = enter_unplaced(scene, "gone");
    assert_pair_gives(MIEN_OK, scene.world, tom, gone);
    assert_one_gives(MIEN_OK, scene.world, tom);
    assert_pair_gives(MIEN_BAD_ARGUMENT, NULL, tom, gone);
    assert_one_gives(MIEN_BAD_ARGUMENT, NULL, tom);
    assert_ok(mien_despawn(scene.world, gone));
    const mien_entity stale[] = {gone, gone + 1, tom + (1 << 20), MIEN_WORLD};
    for (size_t i = 0; i < G_N_ELEMENTS(stale); i++) {
        assert_pair_gives(MIEN_NO_ENTITY, scene.world, tom, stale[i]);
        assert_pair_gives(MIEN_NO_ENTITY, scene.world, stale[i], tom);
        assert_one_gives(MIEN_NO_ENTITY, scene.world, stale[i]);
    }
    assert_one_gives(MIEN_NO_ENTITY, scene.world, 0);
    assert_status(mien_entity_of(scene.world, 0, &gone), NO_ENTITY);
}

TEST(null_pointers_are_refused)
{
    Scene scene = fed_scene();
    mien_world *world = scene.world;
    mien_entity tom = enter_unplaced(scene, "tom");
    uint32_t count = 0;
    assert_bad(mien_set_sight_test(NULL, NULL, NULL));
    assert_bad(mien_key_of(world, tom, NULL));
    assert_bad(mien_entity_of(NULL, 1, &count));
    assert_bad(mien_entity_of(world, 1, NULL));
    assert_bad(mien_advance(NULL, 0, &count));
    assert_bad(mien_advance(world, 0, NULL));
    assert_bad(mien_think(NULL, 0, 0, 0));
    assert_bad(mien_think(world, 0, 0, 1));
    assert_bad(mien_tie_get(world, tom, tom, mien_id_of("bond.liking"), NULL));
    assert_bad(mien_role_get(world, tom, tom, mien_id_of("boss"), NULL));
    assert_bad(mien_ties(world, tom, NULL, 0, NULL));
    assert_bad(mien_perceive(world, tom, NULL, 1));
    assert_bad(mien_emit(world, NULL));
    assert_bad(mien_memories(world, tom, NULL, 0, NULL));
    assert_bad(mien_poll(NULL, NULL, 0, &count));
    assert_bad(mien_poll(world, NULL, 1, &count));
    assert_bad(mien_poll(world, NULL, 0, NULL));
    assert_bad(mien_doing(world, tom, NULL));
    assert_bad(mien_explain_mind(world, tom, NULL, NULL, 0, &count));
    assert_bad(mien_explain_mind(world, tom, &(mien_activity){0}, NULL, 0, NULL));
    assert_bad(mien_deciders(NULL, NULL, 0, &count));
    assert_bad(mien_deciders(world, NULL, 0, NULL));
}

TEST_EACH(an_id_that_the_blob_lacks_is_not_found_even_if_it_has_no_minds, 2)
{
    Scene scene = scene_of(_i ? SMALL : "");
    mien_world *world = scene.world;
    mien_entity tom = enter(scene, "tom", 0, 0);
    assert_status(mien_tie_get(world, tom, tom, 1, &(float){0}), NOT_FOUND);
    assert_status(mien_tie_add(world, tom, tom, 1, 0), NOT_FOUND);
    assert_status(mien_role_set(world, tom, tom, 1, 1), NOT_FOUND);
    assert_status(mien_emit(world, &(mien_event_def){.size = sizeof(mien_event_def)}), NOT_FOUND);
    assert_status(mien_force(world, tom, mien_id_of("yell"), 0), NOT_FOUND);
    assert_status(mien_report(world, tom, 1, MIEN_DONE), NOT_FOUND);
    assert_status(mien_perceive(world, tom, NULL, 0), UNSUPPORTED);
    assert_ok(mien_set_control(world, tom, MIEN_ANIMATED));
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_ACTION), _i ? "wave" : "");
    ck_assert(activity_of(scene, tom).action == 0 && beliefs_of(scene, tom)->len == 0);
    assert_ok(mien_despawn(world, tom));
}

static const struct {
    mien_event_def def;
    mien_status status;
} bad_events[] = {
    {{.size = 4}, MIEN_BAD_ARGUMENT},          {{.given = 8}, MIEN_BAD_ARGUMENT},
    {{.confidence = 1.5f}, MIEN_BAD_ARGUMENT}, {{.confidence = -1}, MIEN_BAD_ARGUMENT},
    {{.loudness = -1}, MIEN_BAD_ARGUMENT},     {{.position = {0, 2e9f}}, MIEN_BAD_ARGUMENT},
    {{.source = 1 << 20}, MIEN_BAD_ARGUMENT},  {{.recipient = 77}, MIEN_NO_ENTITY},
    {{.confidence = NAN}, MIEN_NOT_FINITE},    {{.amount = INFINITY}, MIEN_NOT_FINITE},
    {{.loudness = NAN}, MIEN_NOT_FINITE},      {{.position = {0, 0, NAN}}, MIEN_NOT_FINITE},
};

TEST_EACH(a_bad_event_is_refused_and_never_happens, G_N_ELEMENTS(bad_events))
{
    Scene scene = fed_scene();
    mien_event_def def = bad_events[_i].def;
    def.size = def.size ? def.size : sizeof def;
    def.event = mien_id_of("yell");
    def.actor = enter_unplaced(scene, "tom");
    ck_assert_int_eq(mien_emit(scene.world, &def), bad_events[_i].status);
    run_for(scene, 1);
    assert_told(scene, MIEN_POST_ALL, "");
}

TEST(numbers_out_of_range_are_refused)
{
    Scene scene = fed_scene();
    mien_world *world = scene.world;
    mien_entity tom = enter_unplaced(scene, "tom");
    uint32_t count = 1;
    assert_status(mien_place(world, tom, &(mien_body){.position = {NAN}}), NOT_FINITE);
    assert_status(mien_place(world, tom, &(mien_body){.facing = {0, INFINITY}}), NOT_FINITE);
    assert_bad(mien_place(world, tom, &(mien_body){.position = {-2e9f}}));
    assert_ok(mien_place(world, tom, &(mien_body){{1e9f, -1e9f, 1e-44f}, {3e38f, 3e38f}}));
    assert_status(mien_tie_set(world, tom, tom, mien_id_of("bond.liking"), NAN), NOT_FINITE);
    assert_status(mien_tie_add(world, tom, tom, mien_id_of("bond.liking"), INFINITY), NOT_FINITE);
    assert_ok(mien_ties(world, tom, NULL, 0, &count));
    ck_assert_uint_eq(count, 0);
    assert_bad(mien_set_pace(world, tom, 65536));
    assert_bad(mien_set_control(world, tom, 4));
    assert_bad(mien_report(world, tom, mien_id_of("wave"), MIEN_JOIN));
    assert_bad(mien_report(world, tom, mien_id_of("wave"), MIEN_REFUSED));
    assert_status(mien_advance(world, -1, &count), BAD_TIME);
}

TEST(a_short_list_is_filled_no_further_and_the_count_is_given)
{
    Scene scene = scene_of(SMALL);
    mien_entity tom = enter(scene, "tom", 0, 0);
    for (int i = 0; i < 2; i++) {
        set_tie(scene, tom, enter(scene, format("other%d", i), 1, 0), "bond.liking", 1);
    }
    uint32_t counts[5] = {0};
    assert_ok(mien_advance(scene.world, MIEN_SECOND, counts));
    assert_ok(mien_think(scene.world, 0, 0, counts[0]));
    mien_entity deciders[2] = {0};
    assert_status(mien_deciders(scene.world, deciders, 1, &counts[0]), TOO_SMALL);
    happen(scene, "yell", tom, 0);
    happen(scene, "yell", tom, 0);

    mien_key keys[2] = {0};
    mien_belief beliefs[2] = {{0}};
    mien_reason reasons[2] = {{0}};
    mien_activity choice;
    assert_status(mien_ties(scene.world, tom, keys, 1, &counts[1]), TOO_SMALL);
    assert_status(mien_memories(scene.world, tom, beliefs, 1, &counts[2]), TOO_SMALL);
    assert_status(mien_explain_mind(scene.world, tom, &choice, reasons, 1, &counts[3]), TOO_SMALL);
    ck_assert(counts[0] == 3 && counts[1] == 2 && counts[2] == 2 && counts[3] == 4);
    ck_assert(deciders[0] && keys[0] && beliefs[0].event && reasons[0].option);
    ck_assert(!deciders[1] && !keys[1] && !beliefs[1].event && !reasons[1].option);
}

TEST(with_a_full_outbox_whatever_would_post_waits_for_a_poll)
{
    Scene scene = scene_with(SMALL, (mien_world_def){.outbox = 1});
    mien_world *world = scene.world;
    mien_id wave = mien_id_of("wave");
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_entity ann = enter_unplaced(scene, "ann");
    force(scene, tom, "wave", ann);
    mien_event_def yell = {sizeof yell, .event = mien_id_of("yell")};
    assert_status(mien_force(world, ann, wave, tom), OUTBOX_FULL);
    assert_status(mien_report(world, tom, wave, MIEN_DONE), OUTBOX_FULL);
    assert_status(mien_emit(world, &yell), OUTBOX_FULL);
    assert_status(mien_set_pace(world, tom, 0), OUTBOX_FULL);
    assert_status(mien_despawn(world, tom), OUTBOX_FULL);
    assert_status(mien_step_to(world, 9 * MIEN_SECOND), OUTBOX_FULL);
    run_to(scene, 9 * MIEN_SECOND);
    assert_told(scene, MIEN_POST_ALL,
                "tom start wave ann; tom perform wave ann; tom done wave ann");
}
