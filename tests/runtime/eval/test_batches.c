/* No result depends on batching or on the instruction set. */
#include "tests/support/graph.h"

enum { CROWD = 300, MOST_OPTIONS = 3 };

typedef struct Crowd {
    const mien_blob *blob;
    mien_world *world;
    mien_entity entities[CROWD];
    mien_entity targets[CROWD];
    uint32_t count;
    GByteArray *log;
} Crowd;

enum { IN_ORDER, UNALIGNED, ACROSS_A_BLOCK, SCATTERED, WITH_GAPS, REPEATED, LINE_UP_COUNT };

static void line_up(Crowd *crowd, const mien_entity *all, int way)
{
    static const uint32_t counts[] = {CROWD, 231, 7, CROWD, 280, 100};
    int scattered[CROWD];
    for (int i = 0; i < CROWD; i++) {
        scattered[i] = i;
    }
    shuffle(scratch_random(1), scattered, CROWD);
    crowd->count = counts[way];
    for (int i = 0; i < (int)crowd->count; i++) {
        const int places[] = {i, i + 69, i + 61, scattered[i], i + i / 19, i % 3};
        crowd->entities[i] = all[places[way]];
        crowd->targets[i] = all[way % 2 ? scattered[CROWD - 1 - i] : (i + 5) % CROWD];
    }
}

static void log_traits(Crowd *crowd, uint32_t stride)
{
    g_autoptr(GArray) traits = catalog_list(crowd->blob, MIEN_KIND_TRAIT);
    for (guint t = 0; t < traits->len; t++) {
        bool is_of_ties = catalog_at(traits, t)->flags & MIEN_IS_OF_TIES;
        for (uint32_t i = 0; !is_of_ties && i < crowd->count; i += stride) {
            g_autofree float *values = g_new(float, stride);
            mien_status status = mien_get_batch(crowd->world, crowd->entities + i, stride,
                                                catalog_at(traits, t)->id, values);
            expect_that(status == MIEN_OK, "%s", mien_status_text(status));
            g_byte_array_append(crowd->log, (const guint8 *)values, stride * sizeof *values);
        }
    }
}

static void log_choice(Crowd *crowd, uint32_t stride, const char *choice, bool one_target)
{
    mien_decision decisions[CROWD] = {{0}};
    float scores[CROWD * MOST_OPTIONS] = {0};
    uint32_t options = 0;
    assert_ok(mien_blob_options(crowd->blob, mien_id_of(choice), NULL, 0, &options));
    for (uint32_t i = 0; i < crowd->count; i += stride) {
        mien_batch batch = {sizeof batch,
                            stride,
                            mien_id_of(choice),
                            crowd->entities + i,
                            .targets = one_target ? NULL : crowd->targets + i,
                            .decisions = decisions + i,
                            .scores = scores + (size_t)i * options,
                            .score_capacity = (uint64_t)stride * options,
                            .target = crowd->targets[0]};
        expect_that(mien_choose_batch(crowd->world, &batch) == MIEN_OK, "no answers");
    }
    g_byte_array_append(crowd->log, (const guint8 *)decisions, sizeof decisions);
    g_byte_array_append(crowd->log, (const guint8 *)scores, sizeof scores);
}

static GBytes *play(const mien_blob *blob, uint32_t simd, int way, bool batched)
{
    mien_world_def def = {sizeof def, CROWD, .seed = 5, .simd = simd, .notices = 1 << MIEN_LOST};
    Crowd crowd = {blob, world_with(blob, &def), .log = g_byte_array_new()};
    mien_entity all[CROWD];
    for (uint32_t i = 0; i < CROWD; i++) {
        mien_spawn_def member = {sizeof member, i, .population = mien_id_of("crowd")};
        expect_that(mien_spawn_with(crowd.world, &member, &all[i]) == MIEN_OK, "no spawn");
    }
    line_up(&crowd, all, way);
    uint32_t stride = batched ? crowd.count : 1;
    for (int round = 0; round < 4; round++) {
        log_traits(&crowd, stride);
        log_choice(&crowd, stride, "feel.mood", true);
        log_choice(&crowd, stride, "greet", true);
        log_choice(&crowd, stride, "greet", false);
        for (int i = round; i < CROWD; i += 3) {
            add_value((Actor){blob, crowd.world, all[i]}, i % 2 ? "m.top" : "m.abc", 0.21);
        }
        pass_seconds((Actor){blob, crowd.world, 0}, 3.1);
    }
    return scratch_keep(g_byte_array_free_to_bytes(crowd.log), (GDestroyNotify)g_bytes_unref);
}

/* Asked of the compiler's own support, so that a fault in the runtime's test cannot skip one. */
static uint32_t widest_simd(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512vbmi2")) {
        return MIEN_SIMD_AVX512;
    }
    return __builtin_cpu_supports("avx2") ? MIEN_SIMD_AVX2 : MIEN_SIMD_SSE2;
#else
    return MIEN_SIMD_NONE;
#endif
}

TEST_EACH(a_batch_on_any_instruction_set_gives_the_bits_of_one_at_a_time, LINE_UP_COUNT)
{
    const mien_blob *blob = blob_of(try_file(EVERYTHING));
    GBytes *singly = play(blob, MIEN_SIMD_NONE, _i, false);
    for (uint32_t simd = MIEN_SIMD_BEST; simd <= widest_simd(); simd++) {
        ck_assert_msg(g_bytes_equal(singly, play(blob, simd, _i, true)), "simd %u differs", simd);
    }
}
