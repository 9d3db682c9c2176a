/* A thread that does not round to nearest would get other results, so it is refused. */
#include "tests/support/saving.h"

#include <fenv.h>

static const int modes[] = {FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};

#define assert_refused(call) assert_status(call, ROUNDING_MODE)

static void assert_traits_refused(mien_world *world, mien_entity ada, mien_entity bo)
{
    mien_id anger = mien_id_of("me.anger");
    mien_id liking = mien_id_of("bond.liking");
    float value = 0;
    assert_refused(mien_get(world, ada, anger, &value));
    assert_refused(mien_get(world, MIEN_WORLD, mien_id_of("sea.tide"), &value));
    assert_refused(mien_get_by_key(world, mien_id_of("ada"), anger, &value));
    assert_refused(mien_set(world, MIEN_WORLD, mien_id_of("sea.tide"), 1));
    assert_refused(mien_add(world, ada, anger, 1));
    assert_refused(mien_tie_get(world, ada, bo, liking, &value));
    assert_refused(mien_tie_get_by_key(world, mien_id_of("ada"), mien_id_of("bo"), liking, &value));
    assert_refused(mien_tie_set(world, ada, bo, liking, 1));
    assert_refused(mien_role_set(world, ada, bo, mien_id_of("hand"), 1));
}

static void assert_minds_refused(mien_world *world, mien_entity ada, mien_entity bo)
{
    mien_decision decision;
    mien_activity activity;
    mien_entity entity = 0;
    uint32_t count = 0;
    mien_event_def theft = {sizeof theft, .event = mien_id_of("theft")};
    assert_refused(mien_choose(world, ada, mien_id_of("greeting"), bo, &decision));
    assert_refused(mien_explain_mind(world, ada, &activity, NULL, 0, &count));
    assert_refused(mien_memories(world, ada, NULL, 0, &count));
    assert_refused(mien_spawn(world, 0, &entity));
    assert_refused(mien_despawn(world, bo));
    assert_refused(mien_place(world, bo, &(mien_body){{0}, {1, 2}}));
    assert_refused(mien_emit(world, &theft));
    assert_refused(mien_force(world, ada, mien_id_of("mend"), 0));
    assert_refused(mien_step_to(world, 60 * MIEN_SECOND));
    assert_refused(mien_skip_to(world, 60 * MIEN_SECOND));
}

TEST_EACH(every_call_that_does_arithmetic_is_refused_and_changes_nothing, G_N_ELEMENTS(modes))
{
    Save save = save_from(FIXTURES "/1/harbour.save");
    Scene scene = scene_restored(blob_of(try_file(FIXTURES "/1/harbour.mien")), save, NULL);
    mien_entity ada = entity_named(scene, "ada");
    mien_entity bo = entity_named(scene, "bo");
    Save before = save_of(scene.world, MIEN_WORLD);
    uint64_t size = 0;
    assert_ok(mien_world_size(scene.blob, NULL, &size));
    void *memory = scratch_keep(g_malloc(size), g_free);
    mien_world *other = NULL;

    fesetround(modes[_i]);
    assert_traits_refused(scene.world, ada, bo);
    assert_minds_refused(scene.world, ada, bo);
    assert_refused(mien_world_create(scene.blob, NULL, memory, size, &other));
    assert_refused(mien_save(scene.world, MIEN_WORLD, NULL, 0, &size));
    assert_refused(mien_restore(scene.world, save.bytes, save.size, NULL));
    fesetround(FE_TONEAREST);
    assert_same_save(save_of(scene.world, MIEN_WORLD), before);
}

TEST(a_job_that_a_thread_was_refused_is_done_by_the_next_advance)
{
    Scene scene = scene_of("<action id='idle'/>");
    mien_entity tom = enter_unplaced(scene, "tom");
    uint32_t jobs = 0;
    assert_ok(mien_advance(scene.world, MIEN_SECOND, &jobs));
    fesetround(FE_UPWARD);
    assert_refused(mien_think(scene.world, 0, 0, jobs));
    fesetround(FE_TONEAREST);
    run_for(scene, 0);
    ck_assert_uint_eq(activity_of(scene, tom).action, mien_id_of("idle"));
}
