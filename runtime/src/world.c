/* Sizing a world and laying it out in the caller's memory. */
#include "maths.h"
#include "state.h"

enum {
    DEFAULT_CAPACITY = 64,
    DEFAULT_TICK = 5000,
    DEFAULT_BEAT = 250000,
    DEFAULT_HELD_TARGETS = 4,
    MAX_HELD_TARGETS = 255
};

static mien_status complete_def(const mien_world_def *given, mien_world_def *def)
{
    memset(def, 0, sizeof *def);
    if (given && mien_read_sized(def, sizeof *def, given) != MIEN_OK) {
        return MIEN_BAD_ARGUMENT;
    }
    if (def->capacity == 0) {
        def->capacity = DEFAULT_CAPACITY;
    }
    if (def->beat == 0) {
        def->beat = def->tick > DEFAULT_BEAT ? def->tick : (mien_time)DEFAULT_BEAT;
    }
    if (def->tick == 0) {
        def->tick = def->beat < DEFAULT_TICK ? def->beat : (mien_time)DEFAULT_TICK;
    }
    if (def->held_targets == 0) {
        def->held_targets = DEFAULT_HELD_TARGETS;
    }
    int valid = def->capacity <= MIEN_MAX_ENTITIES && def->tick > 0 && def->beat >= def->tick &&
                def->beat < MIEN_MAX_TIME && def->held_targets <= MAX_HELD_TARGETS &&
                def->simd <= MIEN_SIMD_AVX2;
    return valid ? MIEN_OK : MIEN_BAD_ARGUMENT;
}

static void lay_out_columns(mien_columns *columns, uint32_t width, uint64_t blocks,
                            mien_arena *arena)
{
    columns->width = width;
    /* The extra row is the slack that a vector may read past the last character. */
    columns->rows = MIEN_TAKE(arena, mien_row, blocks * width + 1);
}

static void lay_out_group(mien_group *group, uint32_t trait_count, mien_arena *arena)
{
    group->memos = MIEN_TAKE(arena, mien_memo, trait_count);
    group->rows = MIEN_TAKE(arena, mien_row, trait_count);
}

static void lay_out_scratch(mien_scratch *scratch, const mien_view *view, mien_arena *arena)
{
    const mien_summary *summary = mien_summary_of(view);
    uint32_t trait_count = mien_count(view, MIEN_TRAITS);
    lay_out_group(&scratch->self, trait_count, arena);
    lay_out_group(&scratch->target, trait_count, arena);
    scratch->stack_rows = MIEN_TAKE(arena, mien_row, summary->stack_depth);
    scratch->stack = MIEN_TAKE(arena, const float *, summary->stack_depth);
    scratch->scores = MIEN_TAKE(arena, mien_row, summary->most_options);
    scratch->demands = MIEN_TAKE(arena, mien_demand, trait_count);
    scratch->authored = MIEN_TAKE(arena, uint8_t, summary->leaf_count);
    mien_solver_lay_out(&scratch->solver, view, arena);
}

/* Lays out everything that follows the world's own struct. */
static void lay_out(mien_world *world, const mien_blob *blob, const mien_world_def *def,
                    mien_arena *arena)
{
    mien_view_of(blob, &world->view);
    const mien_view *view = &world->view;
    const mien_summary *summary = mien_summary_of(view);
    uint64_t blocks = (def->capacity + MIEN_LANES - 1) / MIEN_LANES;
    uint64_t held_width =
        summary->held_count + (uint64_t)summary->held_targeted_count * def->held_targets;

    (void)MIEN_TAKE(arena, mien_world, 1);
    lay_out_scratch(&world->scratch, view, arena);
    world->handles = MIEN_TAKE(arena, mien_entity, def->capacity);
    world->slots = MIEN_TAKE(arena, mien_slot, def->capacity);
    world->anchors = MIEN_TAKE(arena, mien_time, def->capacity);
    world->held = MIEN_TAKE(arena, mien_held, def->capacity * held_width);
    world->held_width = (size_t)held_width;
    lay_out_columns(&world->values, summary->leaf_count, blocks, arena);
    lay_out_columns(&world->residues, summary->leaf_count, blocks, arena);
    lay_out_columns(&world->samples, mien_count(view, MIEN_SAMPLES), blocks, arena);
}

static uint64_t measure(const mien_blob *blob, const mien_world_def *def)
{
    mien_world world;
    mien_arena arena = {NULL, 0};
    lay_out(&world, blob, def, &arena);
    return arena.used + MIEN_CACHE_LINE;
}

mien_status mien_world_size(const mien_blob *blob, const mien_world_def *def, uint64_t *size)
{
    mien_world_def complete;
    if (!blob || !size || complete_def(def, &complete) != MIEN_OK) {
        return MIEN_BAD_ARGUMENT;
    }
    *size = measure(blob, &complete);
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
    default:
        return mien_kernels_avx2(kernels) || mien_kernels_sse2(kernels) ||
               mien_kernels_scalar(kernels);
    }
}

mien_status mien_world_create(const mien_blob *blob, const mien_world_def *def, void *memory,
                              uint64_t size, mien_world **world)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    *world = NULL;
    mien_world_def complete;
    if (!blob || !memory || complete_def(def, &complete) != MIEN_OK) {
        return MIEN_BAD_ARGUMENT;
    }
    uint64_t needed = measure(blob, &complete);
    if (size < needed || needed != (size_t)needed) {
        return MIEN_TOO_SMALL;
    }
    mien_kernels wide;
    if (!find_kernels(complete.simd, &wide)) {
        return MIEN_UNSUPPORTED;
    }

    memset(memory, 0, (size_t)needed);
    size_t padding = (0 - (uintptr_t)memory) % MIEN_CACHE_LINE;
    mien_arena arena = {(uint8_t *)memory + padding, 0};
    mien_world *made = (mien_world *)arena.memory;
    lay_out(made, blob, &complete, &arena);
    made->wide = wide;
    mien_kernels_scalar(&made->scalar);
    made->scalar.fill(made->scratch.ones.lanes, 1, MIEN_LANES);
    made->seed = complete.seed;
    made->tick = complete.tick;
    made->ticks_per_beat = complete.beat / complete.tick;
    made->capacity = complete.capacity;
    made->held_targets = complete.held_targets;
    *world = made;
    return MIEN_OK;
}
