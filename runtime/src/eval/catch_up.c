/* Catches up in strides. Before each, the samples are tried at its far end, and the stride is
 * halved if they have moved too far or an expression has taken another branch. The old samples then
 * serve for the first half of the stride and the new for the second, which is the trapezoid rule.
 */
#include "catch_up.h"

#include "format/maths.h"
#include "history.h"
#include "social/ties.h"
#include "vm.h"

enum {
    STRIDES_IN_A_SWING = 32, /* a sample may move by this part of its swing in one stride */
    FINEST_PART = 1 << 18,   /* of the time to the nearer end, the shortest stride */
    COARSEST_PART = 64,      /* of the whole time, the longest stride */
    ALWAYS_ALLOWED = 256     /* beats in a stride, however short the whole time is */
};

/* Samples that never calm down, such as random ones, would cost more than stepping. So each stride
 * that has a jump in it adds to a count, from which every other takes one. For so
 * much of that count, the shortest stride is doubled. */
enum { CHATTER_OF_A_STRIDE = 8, CHATTER_TO_DOUBLE = 128, MOST_CHATTER = 8 * CHATTER_TO_DOUBLE };

typedef enum sample_change {
    SAMPLES_STAYED,
    SAMPLES_MOVED,
    SAMPLES_MOVED_FAR,
    SAMPLES_JUMPED
} sample_change;

/* The world, or up to MIEN_LANES entities with their ties, on their way from `from` to `until`. */
typedef struct drift_run {
    mien_world *world;
    mien_store *store;
    uint32_t inputs;
    mien_time from;
    mien_time until;
    mien_time time;    /* how far it has got */
    mien_time stride;  /* the next to try */
    uint64_t branches; /* those that were taken at `time` */
    uint32_t chatter;
    sample_change change; /* the most that the last trial found */
    uint32_t count;
    uint32_t slots[MIEN_LANES];
} drift_run;

typedef enum run_job { SETTLE_SLOTS, SAMPLE_SLOTS, TRY_SLOTS } run_job;

static mien_time earlier_of(mien_time a, mien_time b)
{
    return a < b ? a : b;
}

static mien_time later_of(mien_time a, mien_time b)
{
    return a > b ? a : b;
}

/* ---- Trying a stride ------------------------------------------------------------------------ */

void mien_forget_swings(mien_world *world)
{
    const mien_swing empty = {FLT_MAX, -FLT_MAX};
    for (uint32_t i = 0; i < mien_count(world->view, MIEN_SAMPLES); i++) {
        world->drift.swings[i] = empty;
    }
}

/* A sample that is near zero is held closer, since a small rate adds up over a long time. */
static sample_change change_of_sample(const mien_swing *swing, double kept, double fresh)
{
    const double rounding = 1e-5;
    double width = (double)swing->high - swing->low;
    double scale = mien_clamp(mien_abs(kept) + width / 8, 0, width);
    double distance = mien_abs(fresh - kept) - mien_abs(kept) * rounding;
    if (distance > width / 4) {
        return SAMPLES_JUMPED;
    }
    return distance > scale / STRIDES_IN_A_SWING ? SAMPLES_MOVED_FAR : SAMPLES_MOVED;
}

MIEN_OUT_OF_LINE static void try_samples(drift_run *run, mien_store *store, const uint32_t *slots,
                                         uint32_t count)
{
    mien_worker *worker = run->world->worker;
    mien_bind(worker, &worker->self, store, slots, count);
    mien_frame frame = mien_frame_of(worker, &worker->self);
    for (uint32_t i = 0; i < store->extent.samples.count; i++) {
        uint32_t index = store->extent.samples.first + i;
        const mien_sample *sample = mien_sample_at(worker->view, index);
        if (!(sample->flags & MIEN_SAMPLE_LIVE)) {
            continue;
        }
        const float *fresh = mien_run(worker, &frame, sample->program);
        const float *kept = mien_fetch(&worker->self, &store->samples, i, &worker->spare[0]);
        mien_swing *swing = &run->world->drift.swings[index];
        for (uint32_t lane = 0; lane < count; lane++) {
            swing->low = kept[lane] < swing->low ? kept[lane] : swing->low;
            swing->high = kept[lane] > swing->high ? kept[lane] : swing->high;
            if (fresh[lane] != kept[lane]) {
                sample_change change = change_of_sample(swing, kept[lane], fresh[lane]);
                run->change = change > run->change ? change : run->change;
            }
        }
    }
}

/* ---- Jobs ----------------------------------------------------------------------------------- */

static void do_batch(drift_run *run, run_job job, mien_store *store, const uint32_t *slots,
                     uint32_t count)
{
    if (job == SETTLE_SLOTS) {
        mien_settle(run->world, store, slots, count);
    } else if (store->is_live && job == SAMPLE_SLOTS) {
        mien_take_samples(run->world, store, slots, count, MIEN_SAMPLE_LIVE);
    } else if (store->is_live) {
        try_samples(run, store, slots, count);
    }
}

static void do_ties(drift_run *run, run_job job)
{
    mien_world *world = run->world;
    mien_store *store = &world->stores[MIEN_TIE_STORE];
    uint32_t ties[MIEN_LANES];
    uint32_t count = 0;
    for (uint32_t lane = 0; store->is_live && lane < run->count; lane++) {
        for (uint32_t tie = mien_first_tie_of(world, run->slots[lane]); tie != MIEN_NONE;
             tie = mien_next_tie(world, tie)) {
            ties[count] = tie;
            count += world->ties[tie].has_values;
            if (count == MIEN_LANES) {
                do_batch(run, job, store, ties, count);
                count = 0;
            }
        }
    }
    if (count > 0) {
        do_batch(run, job, store, ties, count);
    }
}

static int is_world_run(const drift_run *run)
{
    return run->store == &run->world->stores[MIEN_WORLD_STORE];
}

/* Does a job with the clock at `time`, and gives a hash of the branches that were taken. */
static uint64_t do_job(drift_run *run, run_job job, mien_time time)
{
    mien_worker *worker = run->world->worker;
    mien_branches branches = {0, (run->inputs & MIEN_INPUT_CYCLE) != 0};
    worker->branches = &branches;
    if (is_world_run(run)) {
        run->world->now = time;
    } else {
        mien_rewind(run->world, run->time, time);
        do_ties(run, job);
    }
    do_batch(run, job, run->store, run->slots, run->count);
    worker->branches = NULL;
    return branches.hash;
}

static void resample_run(drift_run *run)
{
    do_job(run, SETTLE_SLOTS, run->time);
    run->branches = do_job(run, SAMPLE_SLOTS, run->time);
}

/* ---- Strides -------------------------------------------------------------------------------- */

/* Gives the end of the longest stride that will do, and leaves its trial's results in the run. */
static mien_time find_stride(drift_run *run, mien_time end)
{
    mien_time beat = run->world->def.beat;
    mien_time nearer = earlier_of(run->time - run->from, run->until - run->time);
    mien_time shortest = later_of(beat, nearer / (FINEST_PART >> run->chatter / CHATTER_TO_DOUBLE));
    for (;;) {
        mien_time length = earlier_of(later_of(run->stride, shortest), end - run->time);
        run->change = SAMPLES_STAYED;
        uint64_t branches = do_job(run, TRY_SLOTS, run->time + length);
        int has_jumped = branches != run->branches || run->change == SAMPLES_JUMPED;
        if (length <= shortest || (!has_jumped && run->change != SAMPLES_MOVED_FAR)) {
            run->chatter += has_jumped ? CHATTER_OF_A_STRIDE + 1 : 0;
            run->chatter -= run->chatter > 0;
            run->chatter = run->chatter < MOST_CHATTER ? run->chatter : (uint32_t)MOST_CHATTER;
            run->branches = branches;
            return run->time + length;
        }
        run->stride = length / 2;
    }
}

static void take_stride(drift_run *run, mien_time end)
{
    mien_time tried = run->stride;
    mien_time next = find_stride(run, end);
    int has_moved = run->change != SAMPLES_STAYED;
    if (has_moved) {
        do_job(run, SETTLE_SLOTS, run->time + (next - run->time) / 2);
        /* The second time, a sample sees what the first has done to the leaves that it reads. */
        do_job(run, SAMPLE_SLOTS, next);
        run->branches = do_job(run, SAMPLE_SLOTS, next);
    }
    mien_time beat = earlier_of(run->world->def.beat, MIEN_MAX_TIME / ALWAYS_ALLOWED);
    mien_time longest = later_of((run->until - run->from) / COARSEST_PART, ALWAYS_ALLOWED * beat);
    mien_time length = next - run->time;
    if (run->stride == tried && next < end) {
        run->stride = earlier_of(length + (has_moved ? length / 8 + 1 : length), longest);
    }
    run->time = next;
}

MIEN_COMMON void start_run(drift_run *run, mien_time from, mien_time until)
{
    run->from = run->time = from;
    run->until = until;
    run->chatter = 0;
    run->stride = run->inputs & MIEN_INPUT_TIME ? run->world->def.beat : until - from;
    if (!run->world->progress.skip.is_under_way) {
        mien_forget_swings(run->world);
    }
}

/* ---- Entities ------------------------------------------------------------------------------- */

/* The run starts at the earliest anchor. The others stand still until it comes to theirs. */
static void run_entities(drift_run *run, mien_time until)
{
    mien_world *world = run->world;
    mien_time present = world->now;
    mien_time from = until;
    run->store = &world->stores[MIEN_ENTITY_STORE];
    run->inputs = mien_entity_inputs(world);
    for (uint32_t lane = 0; lane < run->count; lane++) {
        from = earlier_of(from, run->store->anchors[run->slots[lane]]);
    }
    start_run(run, from, until);
    resample_run(run);
    while (run->time < until) {
        mien_time end = earlier_of(until, mien_next_jump(world, run->time));
        while (run->time < end) {
            take_stride(run, end);
        }
        resample_run(run);
    }
    mien_return_to(world, present);
}

void mien_catch_up(mien_world *world, uint32_t first, uint32_t end)
{
    drift_run run;
    memset(&run, 0, sizeof run);
    run.world = world;
    for (uint32_t slot = first; slot < end; slot++) {
        run.slots[run.count] = slot;
        run.count += (uint32_t)mien_is_behind(world, slot);
        if (run.count == MIEN_LANES || (run.count > 0 && slot + 1 == end)) {
            run_entities(&run, world->now);
            run.count = 0;
        }
    }
}

void mien_catch_up_until(mien_world *world, uint32_t slot, mien_time until)
{
    MIEN_ASSERT(until <= world->now);
    drift_run run;
    memset(&run, 0, sizeof run);
    run.world = world;
    run.count = 1;
    run.slots[0] = slot;
    if (mien_can_fall_behind(world)) {
        run_entities(&run, until);
    }
}

/* ---- The world ------------------------------------------------------------------------------ */

static int has_room_in_history(const mien_world *world)
{
    for (uint32_t i = 0; i < world->drift.track_count; i++) {
        if (world->drift.tracks[i].added >= MIEN_EXACT_KNOTS - 2) {
            return 0;
        }
    }
    return 1;
}

int mien_skip_world(mien_world *world, mien_time until)
{
    drift_run run;
    memset(&run, 0, sizeof run);
    run.world = world;
    run.store = &world->stores[MIEN_WORLD_STORE];
    run.inputs = run.store->inputs;
    run.count = 1;
    if (!has_room_in_history(world)) {
        return 0;
    }
    if (!run.store->is_live) {
        world->now = until;
        return 1;
    }
    start_run(&run, world->now, until);
    resample_run(&run);
    mien_record_history(world, 0);
    while (run.time < until && has_room_in_history(world)) {
        take_stride(&run, until);
        mien_record_history(world, 0);
    }
    world->now = run.time;
    mien_resample_world(world);
    return run.time == until;
}
