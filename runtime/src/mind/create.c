/* Sizes and makes a world. It comes after the other folders since it starts up a part of each. */
#include "eval/drift.h"
#include "eval/start.h"
#include "eval/stride.h"
#include "eval/vm.h"
#include "format/maths.h"
#include "plan/planner.h"
#include "traits/leaves.h"
#include "traits/solve.h"
#include "world/arguments.h"
#include "world/layout.h"
#include "world/options.h"

/* Lays out everything that follows the world's own struct. */
static void lay_out_all(mien_world *world, mien_arena *arena)
{
    const mien_view *view = world->view;
    mien_lay_out_world(world, arena);
    mien_lay_out_drift(world, arena);
    mien_trait_graph graph = {mien_table_of(view, MIEN_TRAITS), mien_table_of(view, MIEN_TERMS),
                              mien_table_of(view, MIEN_COMPLIANCES)};
    world->solver = mien_lay_out_solver(&graph, mien_summary_of(view)->leaf_count, arena);
    for (uint32_t i = world->def.workers; i-- > 0;) {
        world->worker = mien_lay_out_worker(world, arena);
        mien_planner *planner = mien_lay_out_planner(world, world->worker, 0, &graph, arena);
        if (world->worker) {
            world->workers[i] = world->worker;
            world->worker->planner = planner;
        }
    }
    world->searches.planner = mien_lay_out_planner(world, world->worker, 1, &graph, arena);
}

/* Fills in a world that has no memory, and gives how much it would need. Zero for a bad def. */
static uint64_t measure_world(const mien_blob *blob, const mien_world_def *def, mien_world *world)
{
    memset(world, 0, sizeof *world);
    if (!blob ||
        (def && mien_read_grown(&world->def, sizeof *def, MIEN_FIRST_DEF_SIZE, def) != MIEN_OK)) {
        return 0;
    }
    mien_view_of(blob, &world->sections);
    world->view = &world->sections;
    world->header = (const mien_header *)blob;
    if (!mien_complete_def(world->view, &world->def)) {
        return 0;
    }
    mien_arena arena = {NULL, 0};
    (void)MIEN_TAKE(&arena, mien_world, 1);
    lay_out_all(world, &arena);
    /* The game's memory may have any alignment. */
    return arena.used + MIEN_CACHE_LINE;
}

mien_status mien_world_size(const mien_blob *blob, const mien_world_def *def, uint64_t *size)
{
    mien_world measured;
    uint64_t needed = size ? measure_world(blob, def, &measured) : 0;
    if (needed == 0) {
        return MIEN_BAD_ARGUMENT;
    }
    *size = needed;
    return MIEN_OK;
}

/* False if this build or this processor lacks the instruction set. */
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

/* An anchor that is never reached keeps the leaves of `nobody`, and of its tie, from drifting. */
static void start_nobody(mien_world *world)
{
    mien_store *entities = &world->stores[MIEN_ENTITY_STORE];
    world->slots[world->nobody].character = MIEN_NONE;
    world->placements[world->nobody].bucket = MIEN_NONE;
    mien_reset_leaves(world, entities, world->nobody);
    entities->anchors[world->nobody] = MIEN_NEVER;
    world->stores[MIEN_TIE_STORE].anchors[mien_no_tie(world)] = MIEN_NEVER;
}

static void start_world(mien_world *world)
{
    if (MIEN_SHORTCUTS && !find_kernels(MIEN_SIMD_NONE, &world->scalar)) {
        world->scalar = world->wide;
    }

    mien_find_lone_traits(world);
    mien_forget_swings(world, world->drift.swings);
    for (uint32_t i = 0; i < world->def.workers; i++) {
        world->wide.fill(world->workers[i]->ones->lanes, 1, MIEN_LANES);
    }
    world->ticks_per_beat = world->def.beat / world->def.tick;
    float angle = world->def.field_of_view;
    world->cone = angle < 360 ? mien_narrow(mien_cos_degrees(angle / 2)) : -1;
    start_nobody(world);
    mien_reset_leaves(world, &world->stores[MIEN_WORLD_STORE], 0);
    mien_start_leaves(world, &world->stores[MIEN_WORLD_STORE], 0);
}

mien_status mien_world_create(const mien_blob *blob, const mien_world_def *def, void *memory,
                              uint64_t size, mien_world **world)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    *world = NULL;
    mien_world measured;
    uint64_t needed = memory ? measure_world(blob, def, &measured) : 0;
    if (needed == 0) {
        return MIEN_BAD_ARGUMENT;
    }
    if (!mien_rounds_to_nearest()) {
        return MIEN_ROUNDING_MODE;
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
    made->view = &made->sections;
    lay_out_all(made, &arena);
    MIEN_ASSERT(padding + arena.used <= needed);
    start_world(made);
    *world = made;
    return MIEN_OK;
}
