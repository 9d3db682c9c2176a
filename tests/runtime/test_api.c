/* Handles, memory, and what each public function does with bad arguments. */
#include "tests/support/minds.h"

#include <math.h>

#define assert_bad(call) assert_status(call, BAD_ARGUMENT)

static const mien_blob *everything(void)
{
    return blob_of(try_file(EVERYTHING));
}

static mien_world *world_for(uint32_t capacity)
{
    return world_with(everything(),
                      &(mien_world_def){sizeof(mien_world_def), .capacity = capacity});
}

static mien_entity spawn_in(mien_world *world)
{
    mien_entity entity = 0;
    expect_that(mien_spawn(world, 0, &entity) == MIEN_OK && entity != 0, "no spawn");
    return entity;
}

TEST(a_full_world_says_so_and_reuses_slots_oldest_first)
{
    const mien_entity slot_bits = (1 << 20) - 1;
    mien_world *world = world_for(3);
    mien_entity old[3];
    for (int i = 0; i < 3; i++) {
        old[i] = spawn_in(world);
    }
    mien_entity extra = 1;
    assert_status(mien_spawn(world, 0, &extra), WORLD_FULL);
    ck_assert_uint_eq(extra, 0);
    const int order[] = {1, 2, 0};
    for (int i = 0; i < 3; i++) {
        assert_ok(mien_despawn(world, old[order[i]]));
    }
    for (int i = 0; i < 3; i++) {
        ck_assert_uint_eq(spawn_in(world) & slot_bits, old[order[i]] & slot_bits);
        assert_status(mien_despawn(world, old[order[i]]), NO_ENTITY);
    }
    assert_status(mien_spawn(world, 0, &extra), WORLD_FULL);
}

TEST(a_handle_stays_stale_until_its_slot_has_been_reused_4095_times)
{
    mien_world *world = world_for(1);
    mien_entity first = spawn_in(world);
    mien_entity latest = first;
    for (int reuse = 1; reuse <= 4095; reuse++) {
        mien_despawn(world, latest);
        latest = spawn_in(world);
        expect_that((latest == first) == (reuse == 4095), "at reuse %d", reuse);
    }
}

TEST(a_reused_slot_remembers_nothing)
{
    const mien_blob *blob =
        compile_body("<model id='m'><trait id='x' start='0.4'/></model><choice id='c' margin='0.5'>"
                     "<option id='flat' weight='0.45'/><option id='rise'><consider "
                     "input='m.x'/></option></choice>");
    mien_world_def def = {sizeof def, .capacity = 1};
    Actor actor = actor_beside((Actor){blob, world_with(blob, &def), 0}, NULL);
    set_value(actor, "m.x", 1);
    ck_assert_str_eq(choice_of(actor, "c"), "rise");
    assert_ok(mien_despawn(actor.world, actor.entity));
    actor = actor_beside(actor, NULL);
    ck_assert_float_eq(value_of(actor, "m.x"), 0.4f);
    ck_assert_str_eq(choice_of(actor, "c"), "flat");
}

TEST_EACH(a_world_fits_exactly_the_memory_asked_for_at_any_alignment, 4)
{
    const mien_blob *blob = everything();
    uint64_t size = 0;
    assert_ok(mien_world_size(blob, NULL, &size));
    size_t shift = (size_t)_i * 17;
    g_autofree char *memory = memset(g_malloc(size + shift), 0xff, size + shift);
    Actor actor = {blob, NULL, 0};
    assert_status(mien_world_create(blob, NULL, memory + shift, size - 1, &actor.world), TOO_SMALL);
    assert_ok(mien_world_create(blob, NULL, memory + shift, size, &actor.world));
    for (int i = 0; i < 64; i++) {
        actor = actor_beside(actor, "tom");
    }
    pass_seconds(actor, 0.25);
    ck_assert_float_eq(value_of(actor, "m.ab"), 0.4f);
}

static const mien_world_def bad_defs[] = {
    {.size = 0},
    {.size = sizeof(mien_world_def) - 4},
    {sizeof(mien_world_def), .capacity = MIEN_MAX_ENTITIES + 1},
    {sizeof(mien_world_def), .tick = -1},
    {sizeof(mien_world_def), .beat = -1},
    {sizeof(mien_world_def), .tick = 10, .beat = 9},
    {sizeof(mien_world_def), .beat = INT64_MAX},
    {sizeof(mien_world_def), .held_targets = 256},
    {sizeof(mien_world_def), .simd = MIEN_SIMD_AVX512 + 1},
    {sizeof(mien_world_def), .ties = 1 << 23},
    {sizeof(mien_world_def), .memories = 1 << 23},
    {sizeof(mien_world_def), .candidates = 256},
    {sizeof(mien_world_def), .workers = 256},
    {sizeof(mien_world_def), .queue = UINT32_MAX},
    {sizeof(mien_world_def), .outbox = UINT32_MAX},
    {sizeof(mien_world_def), .sight = -1},
    {sizeof(mien_world_def), .sight = NAN},
    {sizeof(mien_world_def), .nearness = INFINITY},
    {sizeof(mien_world_def), .field_of_view = 361},
    {sizeof(mien_world_def), .senses = 2},
};

TEST_EACH(a_world_def_out_of_range_is_refused, G_N_ELEMENTS(bad_defs))
{
    uint64_t size = 0;
    mien_world *world = (mien_world *)&size;
    assert_bad(mien_world_size(everything(), &bad_defs[_i], &size));
    assert_bad(mien_world_create(everything(), &bad_defs[_i], &size, sizeof size, &world));
    ck_assert_ptr_null(world);
}

TEST(a_world_def_from_the_first_header_is_read_no_further_than_it_goes)
{
    mien_world_def def = {.size = offsetof(mien_world_def, statuses), .statuses = UINT32_MAX};
    uint64_t size = 0;
    uint64_t usual = 0;
    assert_ok(mien_world_size(everything(), &def, &size));
    assert_ok(mien_world_size(everything(), NULL, &usual));
    ck_assert_uint_eq(size, usual);
}

TEST(a_struct_from_a_later_header_is_taken_only_if_its_new_fields_are_zero)
{
    struct {
        mien_world_def def;
        uint64_t later;
    } grown = {{.size = sizeof grown}, 0};
    uint64_t size = 0;
    assert_ok(mien_world_size(everything(), &grown.def, &size));
    grown.later = 1;
    assert_bad(mien_world_size(everything(), &grown.def, &size));
}

TEST(blob_and_world_functions_refuse_null)
{
    const mien_blob *blob = everything();
    mien_info info = {.size = sizeof info};
    mien_id id = mien_id_of("m.a");
    uint64_t size = 0;
    uint32_t count = 0;
    mien_world *world = NULL;
    const mien_blob *opened = blob;
    assert_bad(mien_blob_open(NULL, 8, &opened, NULL));
    ck_assert_ptr_null(opened);
    assert_bad(mien_blob_open(blob, 8, NULL, NULL));
    assert_bad(mien_blob_describe(NULL, MIEN_KIND_TRAIT, id, &info));
    assert_bad(mien_blob_describe(blob, 0, id, &info));
    assert_bad(mien_blob_describe(blob, MIEN_KIND_TRAIT, id, NULL));
    assert_bad(mien_blob_describe(blob, MIEN_KIND_TRAIT, id, &(mien_info){0}));
    assert_bad(mien_blob_list(NULL, MIEN_KIND_TRAIT, NULL, 0, &count));
    assert_bad(mien_blob_list(blob, MIEN_KIND_ROLE + 1, NULL, 0, &count));
    assert_bad(mien_blob_list(blob, MIEN_KIND_TRAIT, NULL, 0, NULL));
    assert_bad(mien_blob_options(NULL, id, NULL, 0, &count));
    assert_bad(mien_blob_options(blob, id, NULL, 0, NULL));
    assert_bad(mien_world_size(NULL, NULL, &size));
    assert_bad(mien_world_size(blob, NULL, NULL));
    assert_bad(mien_world_create(NULL, NULL, &size, sizeof size, &world));
    assert_bad(mien_world_create(blob, NULL, NULL, UINT64_MAX, &world));
    assert_bad(mien_world_create(blob, NULL, &size, sizeof size, NULL));
}

TEST(entity_functions_refuse_null_pointers)
{
    mien_world *world = world_for(4);
    mien_entity entity = spawn_in(world);
    mien_entity made = 0;
    mien_id id = mien_id_of("m.a");
    mien_id choice = mien_id_of("feel.mood");
    float value = 0;
    mien_decision decision;
    assert_bad(mien_spawn(world, 0, NULL));
    assert_bad(mien_spawn_with(world, NULL, &made));
    assert_bad(mien_spawn_with(world, &(mien_spawn_def){0}, &made));
    mien_spawn_def both = {sizeof both, 0, mien_id_of("tom"), .population = mien_id_of("crowd")};
    assert_bad(mien_spawn_with(world, &both, &made));
    assert_bad(mien_get(world, entity, id, NULL));
    assert_bad(mien_get_batch(world, NULL, 1, id, &value));
    assert_ok(mien_get_batch(world, NULL, 0, id, NULL));
    assert_bad(mien_set_together(world, entity, NULL, &value, 1, NULL));
    assert_bad(mien_set_together(world, entity, &id, NULL, 1, NULL));
    assert_bad(mien_set_together(world, entity, &id, &value, MIEN_MAX_SETS + 1, NULL));
    assert_ok(mien_set_together(world, entity, NULL, NULL, 0, NULL));
    assert_bad(mien_now(world, NULL));
    assert_bad(mien_choose(world, entity, choice, 0, NULL));
    assert_bad(mien_choose_batch(world, NULL));
    assert_bad(mien_choose_batch(world, &(mien_batch){0}));
    assert_bad(mien_choose_batch(world, &(mien_batch){sizeof(mien_batch), 1, .choice = choice}));
    assert_ok(mien_choose_batch(world, &(mien_batch){sizeof(mien_batch), .choice = choice}));
    assert_bad(mien_explain(world, entity, choice, 0, &decision, NULL, 0, NULL));
}

static void assert_all_give(mien_status status, mien_world *world, mien_entity entity,
                            const char *trait, const char *choice)
{
    mien_id id = mien_id_of(trait);
    float value = 0;
    uint32_t count = 0;
    mien_decision decision;
    mien_batch batch = {sizeof batch, 1, mien_id_of(choice), &entity, .decisions = &decision};
    ck_assert_int_eq(mien_get(world, entity, id, &value), status);
    ck_assert_int_eq(mien_get_batch(world, &entity, 1, id, &value), status);
    ck_assert_int_eq(mien_set(world, entity, id, 0), status);
    ck_assert_int_eq(mien_add(world, entity, id, 0), status);
    ck_assert_int_eq(mien_set_together(world, entity, &id, &value, 1, NULL), status);
    ck_assert_int_eq(mien_choose(world, entity, batch.choice, 0, &decision), status);
    ck_assert_int_eq(mien_choose_batch(world, &batch), status);
    ck_assert_int_eq(mien_explain(world, entity, batch.choice, 0, &decision, NULL, 0, &count),
                     status);
}

TEST(a_null_world_a_dead_handle_and_an_unknown_id_each_have_their_status)
{
    mien_world *world = world_for(4);
    mien_entity entity = spawn_in(world);
    mien_entity dead[] = {0, spawn_in(world), entity + 2, entity + (1 << 20), UINT32_MAX};
    assert_ok(mien_despawn(world, dead[1]));
    assert_all_give(MIEN_OK, world, entity, "m.a", "feel.mood");
    assert_all_give(MIEN_BAD_ARGUMENT, NULL, entity, "m.a", "feel.mood");
    assert_all_give(MIEN_NOT_FOUND, world, entity, "feel.mood", "m.a");
    assert_all_give(MIEN_NOT_FOUND, world, entity, NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(dead); i++) {
        mien_decision decision;
        assert_all_give(MIEN_NO_ENTITY, world, dead[i], "m.a", "feel.mood");
        assert_status(mien_despawn(world, dead[i]), NO_ENTITY);
        ck_assert_int_eq(mien_choose(world, entity, mien_id_of("greet"), dead[i], &decision),
                         dead[i] ? MIEN_NO_ENTITY : MIEN_NEEDS_TARGET);
    }
    assert_status(mien_spawn(world, mien_id_of("crowd"), &entity), NOT_FOUND);
    assert_bad(mien_spawn(NULL, 0, &entity));
    assert_bad(mien_despawn(NULL, 1));
    assert_bad(mien_now(NULL, &(mien_time){0}));
    assert_bad(mien_step_to(NULL, 0));
    assert_bad(mien_skip_to(NULL, 0));
}

TEST(a_refused_write_changes_nothing)
{
    Actor actor = actor_from(everything(), NULL);
    mien_id ids[] = {mien_id_of("m.a"), mien_id_of("m.b")};
    const float bad[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        const float values[] = {1, bad[i]};
        assert_status(mien_set(actor.world, actor.entity, ids[0], bad[i]), NOT_FINITE);
        assert_status(mien_add(actor.world, actor.entity, ids[0], bad[i]), NOT_FINITE);
        assert_status(mien_set_together(actor.world, actor.entity, ids, values, 2, NULL),
                      NOT_FINITE);
    }
    const float ones[] = {1, 1};
    ids[1] = mien_id_of("m.sum");
    assert_status(mien_set_together(actor.world, actor.entity, ids, ones, 2, NULL), READ_ONLY);
    assert_status(mien_add(actor.world, actor.entity, ids[1], 1), READ_ONLY);
    ids[1] = mien_id_of("old.a");
    assert_bad(mien_set_together(actor.world, actor.entity, ids, ones, 2, NULL));
    ck_assert_float_eq(value_of(actor, "m.a"), 0);
}

TEST(time_goes_only_forward_and_only_so_far)
{
    mien_world *world = world_for(1);
    mien_time now = 0;
    assert_ok(mien_step_to(world, 5));
    assert_status(mien_step_to(world, 4), BAD_TIME);
    assert_status(mien_skip_to(world, 4), BAD_TIME);
    assert_status(mien_step_to(world, MIEN_MAX_TIME + 1), BAD_TIME);
    assert_ok(mien_now(world, &now));
    ck_assert_int_eq(now, 5);
}

TEST(a_small_buffer_is_filled_no_further_and_the_count_is_given)
{
    Actor actor = actor_from(everything(), NULL);
    mien_id greet = mien_id_of("greet");
    mien_id ids[3] = {0};
    uint32_t count = 0;
    assert_status(mien_blob_list(actor.blob, MIEN_KIND_TRAIT, ids, 2, &count), TOO_SMALL);
    ck_assert_uint_eq(count, 22);
    assert_status(mien_blob_options(actor.blob, greet, ids, 2, &count), TOO_SMALL);
    ck_assert_uint_eq(count, 3);
    ck_assert(ids[1] == mien_id_of("greet.nod") && ids[2] == 0);

    mien_decision decision;
    mien_reason reasons[4] = {{0}};
    assert_status(
        mien_explain(actor.world, actor.entity, greet, actor.entity, &decision, reasons, 3, &count),
        TOO_SMALL);
    ck_assert_uint_eq(count, 6);
    ck_assert(reasons[2].option == ids[1] && reasons[3].option == 0);

    float scores[2];
    mien_batch batch = {sizeof batch,  1,         greet,  &actor.entity,
                        &actor.entity, &decision, scores, .score_capacity = 2};
    assert_status(mien_choose_batch(actor.world, &batch), TOO_SMALL);
}

static const char *described(mien_kind kind, const char *id)
{
    mien_info info = {.size = sizeof info};
    assert_ok(mien_blob_describe(everything(), kind, mien_id_of(id), &info));
    return format("%s|%s|%s|%s|%s|%g|%g|%u", info.text, info.name, info.aspect, info.low, info.high,
                  info.min, info.max, info.flags);
}

TEST(everything_named_can_be_described)
{
    ck_assert_str_eq(described(MIEN_KIND_TRAIT, "OLD.A"), "m.a|First|personality|Low|High|-1|1|0");
    ck_assert_str_eq(described(MIEN_KIND_TRAIT, "m.ab"), "m.ab|m.ab|personality|||-1|0.97|1");
    ck_assert_str_eq(described(MIEN_KIND_TRAIT, "feel.calm"),
                     "feel.calm|feel.calm|emotion|||0|1|8");
    ck_assert_str_eq(described(MIEN_KIND_CHARACTER, "host"), "host|host||||0|0|16");
    ck_assert_str_eq(described(MIEN_KIND_CHOICE, "greet"), "greet|greet||||0|0|32");
    ck_assert_str_eq(described(MIEN_KIND_OPTION, "greet.bow"), "bow|bow||||0|0|0");
    ck_assert_str_eq(described(MIEN_KIND_CHARACTER, "booth"), "booth|booth||||0|0|64");
    ck_assert_str_eq(described(MIEN_KIND_TRAIT, "stock.bread"),
                     "stock.bread|stock.bread||||0|99|64");
    ck_assert_str_eq(described(MIEN_KIND_TRAIT, "amity.liking"),
                     "amity.liking|amity.liking||||-1|1|128");
    ck_assert_str_eq(described(MIEN_KIND_TRAIT, "clock.unrest"),
                     "clock.unrest|clock.unrest||||0|1|264");
    ck_assert_str_eq(described(MIEN_KIND_ACTION, "chat"), "chat|chat||||0|0|544");
    ck_assert_str_eq(described(MIEN_KIND_EVENT, "chat"), "chat|chat||||0|0|0");
    ck_assert_str_eq(described(MIEN_KIND_GOAL, "be_fed"), "be_fed|be_fed||||0|0|0");
    ck_assert_str_eq(described(MIEN_KIND_ROUTINE, "day"), "day|day||||0|0|0");
    ck_assert_str_eq(described(MIEN_KIND_RULE, "blame"), "blame|blame||||0|0|0");
    ck_assert_str_eq(described(MIEN_KIND_ROLE, "chief"), "chief|chief||||0|0|0");
}

TEST(every_status_has_words_of_its_own)
{
    g_autoptr(GHashTable) texts = g_hash_table_new(g_str_hash, g_str_equal);
    for (mien_status status = -1; status < 100; status++) {
        g_hash_table_add(texts, (void *)mien_status_text(status));
    }
    /* Twenty-nine statuses, and one phrase for all the other numbers. */
    ck_assert_uint_eq(g_hash_table_size(texts), 32);
    ck_assert_uint_eq(mien_version(), MIEN_VERSION);
}
