/* Sizing and making a world. */
#include "eval/traits.h"
#include "eval/vm.h"
#include "format/maths.h"
#include "social/ties.h"
#include "world/layout.h"

enum { DEFAULT_TICK = 5000, DEFAULT_BEAT = 250000, MOST_MESSAGES = 1 << 26 };

/* The options that are counts. A crowded one's default grows with the capacity, which is first. */
static const struct count_option {
    uint8_t offset;
    uint8_t is_crowded;
    uint32_t fallback;
    uint32_t most;
} count_options[] = {
    {offsetof(mien_world_def, capacity), 0, 64, MIEN_MAX_ENTITIES},
    {offsetof(mien_world_def, held_targets), 0, 4, MIEN_MAX_PER_ENTITY},
    {offsetof(mien_world_def, simd), 0, MIEN_SIMD_BEST, MIEN_SIMD_AVX512},
    {offsetof(mien_world_def, ties), 0, 8, MIEN_MAX_PER_ENTITY},
    {offsetof(mien_world_def, memories), 0, 16, MIEN_MAX_PER_ENTITY},
    {offsetof(mien_world_def, candidates), 0, 8, MIEN_MAX_PER_ENTITY},
    {offsetof(mien_world_def, plan_nodes), 0, 64, UINT32_MAX},
    {offsetof(mien_world_def, queue), 1, 256, MOST_MESSAGES},
    {offsetof(mien_world_def, outbox), 1, 256, MOST_MESSAGES},
    {offsetof(mien_world_def, notices), 0, MIEN_POST_ACTIONS, UINT32_MAX},
    {offsetof(mien_world_def, workers), 0, 1, UINT8_MAX},
    {offsetof(mien_world_def, senses), 0, MIEN_SENSES_BUILT_IN, MIEN_SENSES_FED},
};

static const struct measure_option {
    uint8_t offset;
    float fallback;
    float most;
} measure_options[] = {
    {offsetof(mien_world_def, sight), 20, MIEN_MAX_DISTANCE},
    {offsetof(mien_world_def, field_of_view), 360, 360},
    {offsetof(mien_world_def, nearness), 2, MIEN_MAX_DISTANCE},
};

/* These three give each zero its default, and say whether all is then in range. */
static int complete_counts(mien_world_def *def)
{
    for (size_t i = 0; i < sizeof count_options / sizeof *count_options; i++) {
        const struct count_option *option = &count_options[i];
        uint32_t *field = (uint32_t *)((uint8_t *)def + option->offset);
        if (*field == 0) {
            *field = option->fallback + (option->is_crowded ? def->capacity / 8 : 0);
        }
        if (*field > option->most) {
            return 0;
        }
    }
    return 1;
}

static int complete_measures(mien_world_def *def)
{
    const float least = 1e-6f;
    for (size_t i = 0; i < sizeof measure_options / sizeof *measure_options; i++) {
        const struct measure_option *option = &measure_options[i];
        float *field = (float *)((uint8_t *)def + option->offset);
        if (*field == 0) {
            *field = option->fallback;
        }
        if (!(*field >= least && *field <= option->most)) {
            return 0;
        }
    }
    return 1;
}

static int complete_times(mien_world_def *def)
{
    if (def->beat == 0) {
        def->beat = def->tick > DEFAULT_BEAT ? def->tick : (mien_time)DEFAULT_BEAT;
    }
    if (def->tick == 0) {
        def->tick = def->beat < DEFAULT_TICK ? def->beat : (mien_time)DEFAULT_TICK;
    }
    return def->tick > 0 && def->beat >= def->tick && def->beat < MIEN_MAX_TIME / 2;
}

static int complete_def(mien_world_def *def)
{
    return complete_times(def) && complete_counts(def) && complete_measures(def);
}

/* Takes no room for ties or memories that nothing in the blob could fill. */
static void fit_def(const mien_view *view, mien_world_def *def)
{
    uint32_t authored = mien_summary_of(view)->most_ties;
    int has_ties = authored > 0 || mien_count(view, MIEN_ROLES) > 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_TRAITS); i++) {
        has_ties |= mien_trait_at(view, i)->scope == MIEN_OF_TIES;
    }
    int has_memories = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_EVENTS); i++) {
        has_memories |= mien_event_at(view, i)->half_life > 0;
    }
    def->ties = !has_ties ? 0 : def->ties > authored ? def->ties : authored;
    def->memories = has_memories ? def->memories : 0;
}

/* Fills in a world that has no memory, and gives how much it would need. Zero for a bad def. */
static uint64_t measure(const mien_blob *blob, const mien_world_def *def, mien_world *world)
{
    memset(world, 0, sizeof *world);
    if (!blob || (def && mien_read_sized(&world->def, sizeof *def, def) != MIEN_OK) ||
        !complete_def(&world->def)) {
        return 0;
    }
    mien_view_of(blob, &world->tables);
    world->view = &world->tables;
    world->blob_checksum = ((const mien_header *)blob)->checksum;
    fit_def(world->view, &world->def);
    mien_arena arena = {NULL, 0};
    (void)MIEN_TAKE(&arena, mien_world, 1);
    mien_lay_out(world, &arena);
    return arena.used + MIEN_CACHE_LINE;
}

mien_status mien_world_size(const mien_blob *blob, const mien_world_def *def, uint64_t *size)
{
    mien_world measured;
    uint64_t needed = size ? measure(blob, def, &measured) : 0;
    if (needed == 0) {
        return MIEN_BAD_ARGUMENT;
    }
    *size = needed;
    return MIEN_OK;
}

static int find_kernels(uint32_t simd, mien_kernels *kernels)
{
    switch (simd) {
    case MIEN_SIMD_NONE:
        return mien_kernels_scalar(kernels);
    case MIEN_SIMD_SSE2:
        return mien_kernels_sse2(kernels);
    case MIEN_SIMD_AVX2:
        return mien_kernels_avx2(kernels);
    case MIEN_SIMD_AVX512:
        return mien_kernels_avx512(kernels);
    default:
        return mien_kernels_avx512(kernels) || mien_kernels_avx2(kernels) ||
               mien_kernels_sse2(kernels) || mien_kernels_scalar(kernels);
    }
}

static void start_world(mien_world *world)
{
    if (!find_kernels(MIEN_SIMD_NONE, &world->scalar)) {
        world->scalar = world->wide;
    }
    world->worker = world->workers[0];
    mien_find_lone_traits(world);
    for (uint32_t i = 0; i < world->def.workers; i++) {
        world->scalar.fill(world->workers[i]->ones->lanes, 1, MIEN_LANES);
    }
    world->ticks_per_beat = world->def.beat / world->def.tick;
    float angle = world->def.field_of_view;
    world->cone = angle < 360 ? mien_narrow(mien_cos_degrees(angle / 2)) : -1;

    /* An anchor that is never reached keeps nobody's leaves from drifting. */
    mien_store *stores = world->stores;
    world->slots[world->nobody].character = MIEN_NONE;
    world->sites[world->nobody].bucket = MIEN_NONE;
    mien_reset_leaves(world, &stores[MIEN_ENTITY_STORE], world->nobody);
    stores[MIEN_ENTITY_STORE].anchors[world->nobody] = MIEN_NEVER;
    if (world->def.ties > 0) {
        stores[MIEN_TIE_STORE].anchors[mien_first_tie(world, world->nobody)] = MIEN_NEVER;
    }
    mien_reset_leaves(world, &stores[MIEN_WORLD_STORE], 0);
    mien_start_leaves(world, &stores[MIEN_WORLD_STORE], 0);
}

mien_status mien_world_create(const mien_blob *blob, const mien_world_def *def, void *memory,
                              uint64_t size, mien_world **world)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    *world = NULL;
    mien_world measured;
    uint64_t needed = memory ? measure(blob, def, &measured) : 0;
    if (needed == 0) {
        return MIEN_BAD_ARGUMENT;
    }
    if (size < needed || needed != (size_t)needed) {
        return MIEN_TOO_SMALL;
    }
    if (!find_kernels(measured.def.simd, &measured.wide)) {
        return MIEN_UNSUPPORTED;
    }

    memset(memory, 0, (size_t)needed);
    size_t padding = (0 - (uintptr_t)memory) % MIEN_CACHE_LINE;
    mien_arena arena = {(uint8_t *)memory + padding, 0};
    mien_world *made = MIEN_TAKE(&arena, mien_world, 1);
    *made = measured;
    made->view = &made->tables;
    mien_lay_out(made, &arena);
    start_world(made);
    *world = made;
    return MIEN_OK;
}
