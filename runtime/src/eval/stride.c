/* Sizes a stride by trying the samples and conditions at its far end. It is halved while a sample
 * has moved too far, or an expression has taken another branch. The samples of its middle then
 * serve for all of it, which is the midpoint rule. */
#include "stride.h"

#include "format/maths.h"
#include "vm.h"

enum {
    STRIDES_IN_A_SWING = 64, /* a sample may move by this part of its swing in one stride */
    FINEST_PART = 1 << 18,   /* the shortest stride is this part of the time to the nearer end */
    COARSEST_PART = 128,     /* the longest is this part of the whole time */
    BLIND_PART = 16          /* or of the time to the nearer end, if samples read other entities */
};

/* Samples that never calm down, such as random ones, would cost more than stepping. So `chatter`
 * rises with each stride that has a jump in it, and falls by one with each that has none. Each
 * CHATTER_TO_DOUBLE of it doubles the shortest stride. */
enum { CHATTER_OF_A_STRIDE = 8, CHATTER_TO_DOUBLE = 128, MOST_CHATTER = 8 * CHATTER_TO_DOUBLE };

/* What a trial can find, from the least to the most. */
enum { SAMPLES_STAYED, SAMPLES_MOVED, SAMPLES_MOVED_FAR, SAMPLES_JUMPED, CONDITION_CHANGED };

/* ---- Trying a stride ------------------------------------------------------------------------ */

void mien_forget_swings(const mien_world *world, mien_swing *swings)
{
    const mien_swing empty = {FLT_MAX, -FLT_MAX};
    for (uint32_t i = 0; i < mien_count(world->view, MIEN_SAMPLES); i++) {
        swings[i] = empty;
    }
}

/* A sample that is near zero is held closer, since a small rate adds up over a long time. */
static uint32_t change_of_sample(const mien_swing *swing, double kept, double fresh)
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

static void try_samples(mien_world *world, mien_store *store, const uint32_t *slots, uint32_t count)
{
    mien_worker *worker = world->worker;
    mien_drift_state *state = &world->drift;
    mien_swing *swing =
        (state->returning ? state->own_swings : state->swings) + store->extent.samples.first;
    mien_frame frame;
    mien_open_slots(&frame, world, store, slots, count);
    for (uint32_t i = 0; i < store->samples.width; i++, swing++) {
        const float *fresh = mien_run_sample(&frame, i, MIEN_SAMPLE_LIVE);
        if (!fresh) {
            continue;
        }
        const float *kept = mien_fetch(frame.own, &store->samples, i, &worker->spare[0]);
        for (uint32_t lane = 0; lane < count; lane++) {
            swing->low = kept[lane] < swing->low ? kept[lane] : swing->low;
            swing->high = kept[lane] > swing->high ? kept[lane] : swing->high;
            if (fresh[lane] != kept[lane]) {
                uint32_t change = change_of_sample(swing, kept[lane], fresh[lane]);
                state->change = change > state->change ? change : state->change;
            }
        }
    }
}

static void take_live_samples(mien_world *world, mien_store *store, const uint32_t *slots,
                              uint32_t count)
{
    mien_take_samples(world, store, slots, count, MIEN_SAMPLE_LIVE);
}

static int is_triggered(mien_world *world, const mien_party *party)
{
    return !party->is_world && mien_find_triggered(world, party->slots, party->count);
}

MIEN_OUT_OF_LINE static void visit_party(mien_world *world, const mien_party *party,
                                         mien_drift_job *job)
{
    mien_store *store = &world->stores[party->is_world ? MIEN_WORLD_STORE : MIEN_ENTITY_STORE];
    job(world, store, party->slots, party->count);
    mien_visit_ties(world, party->slots, party->is_world ? 0 : party->count, job);
}

/* Does a job and looks at the conditions. Gives a hash of the branches that were taken. */
MIEN_OUT_OF_LINE static uint64_t watch_party(mien_world *world, const mien_party *party,
                                             mien_drift_job *job)
{
    mien_branches branches = {0, (party->inputs & MIEN_INPUT_CYCLE) != 0};
    world->worker->branches = &branches;
    world->drift.change = SAMPLES_STAYED;
    visit_party(world, party, job);
    if (is_triggered(world, party)) {
        world->drift.change = CONDITION_CHANGED;
    }
    world->worker->branches = NULL;
    return branches.hash;
}

/* ---- Choosing its length -------------------------------------------------------------------- */

/* What others will do cannot be tried in advance. So whoever reads them looks often, and most often
 * near the two ends, where quick drift counts. A condition on luck has a new draw on each beat. */
static mien_time longest_stride(const mien_world *world, const mien_party *party, mien_time nearer)
{
    mien_time longest = (party->until - party->from) / COARSEST_PART;
    if (party->inputs & MIEN_INPUT_OTHERS) {
        longest = mien_earlier(longest, nearer / BLIND_PART);
    }
    return !party->is_world && world->drift.condition_inputs & MIEN_INPUT_LUCK ? 0 : longest;
}

MIEN_OUT_OF_LINE static mien_time end_of_stride(const mien_world *world, const mien_party *party,
                                                mien_time time, mien_time end)
{
    return mien_earlier(time - (time - party->offset) % world->def.beat, end);
}

/* Gives the longest stride that will do, and leaves the result of the last trial in `change`. One
 * of a single beat always does, since that is what a step would take. */
static mien_time try_strides(mien_world *world, const mien_party *party, mien_time length,
                             mien_time shortest, mien_time end)
{
    mien_time start = world->now;
    uint64_t branches = watch_party(world, party, mien_refresh);
    for (; length > world->def.beat; length /= 2) {
        world->now = end_of_stride(world, party, start + length, end) - 1;
        int has_turned = watch_party(world, party, try_samples) != branches;
        uint32_t *change = &world->drift.change;
        *change = has_turned && *change < SAMPLES_JUMPED ? (uint32_t)SAMPLES_JUMPED : *change;
        if (*change <= SAMPLES_MOVED || (length <= shortest && *change != CONDITION_CHANGED)) {
            break;
        }
    }
    world->now = start;
    return mien_later(length, world->def.beat);
}

/* A stride grows slowly while anything moves, so as not to pass over a peak. */
static void plan_next_stride(const mien_world *world, const mien_party *party, mien_stride *stride,
                             mien_time length)
{
    uint32_t change = world->drift.change;
    uint32_t chatter = stride->chatter + (change == SAMPLES_JUMPED ? CHATTER_OF_A_STRIDE + 1 : 0);
    stride->chatter = chatter - (chatter > 0);
    stride->length = 2 * length;
    if (change != SAMPLES_STAYED || party->inputs & MIEN_INPUT_WATCHED) {
        stride->length =
            mien_earlier(length + length / 8, (party->until - stride->due) / 8) + world->def.beat;
    }
}

void mien_start_stride(mien_world *world, const mien_party *party, mien_stride *stride,
                       mien_time end)
{
    mien_time start = world->now;
    mien_time beat = world->def.beat;
    mien_time nearer = mien_earlier(start - party->from, party->until - start);
    stride->chatter = stride->chatter < MOST_CHATTER ? stride->chatter : (uint32_t)MOST_CHATTER;
    mien_time shortest = nearer / (FINEST_PART >> stride->chatter / CHATTER_TO_DOUBLE);
    mien_time length =
        mien_earlier(mien_later(stride->length, shortest), longest_stride(world, party, nearer));
    if (length > beat) {
        length = try_strides(world, party, length, shortest, end);
    } else {
        length = beat;
        world->drift.change = SAMPLES_STAYED;
        visit_party(world, party, mien_refresh);
    }
    stride->due = end_of_stride(world, party, start + length, end);
    if (!(party->inputs & MIEN_INPUTS_FOR_BEATS)) {
        stride->due = is_triggered(world, party) ? stride->due : end;
        return;
    }
    /* Outside a skip the world has beats, and its strides only say when others must look. */
    if (length > beat && world->drift.change != SAMPLES_STAYED &&
        (!party->is_world || party->until != MIEN_NEVER)) {
        world->now += (stride->due - start) / 2;
        visit_party(world, party, take_live_samples);
        world->now = start;
    }
    plan_next_stride(world, party, stride, length);
}
