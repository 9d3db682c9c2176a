/* Records, thins and replays tracks. */
#include "history.h"

#include "format/maths.h"
#include "vm.h"
#include "world/keys.h"
#include "world/outbox.h"

/* A line is rough if it misses those that it stands for by this part of the track's range. */
enum { ROUGH_PART = 64 };

mien_track *mien_find_track(const mien_world *world, uint32_t trait, mien_key key)
{
    for (uint32_t i = 0; i < world->drift.track_count; i++) {
        if (world->drift.tracks[i].trait == trait && world->drift.tracks[i].key == key) {
            return &world->drift.tracks[i];
        }
    }
    return NULL;
}

/* ---- Recording ------------------------------------------------------------------------------ */

/* Fits one line to those of a knot and the next, by least squares, which keeps the area under them.
 * Gives how far it misses their ends. */
static double merge_knots(const mien_knot *knot, double share, mien_knot *merged)
{
    const mien_knot *next = knot + 1;
    double rest = 1 - share;
    double first = ((double)knot->from + knot->to) / 2;
    double step = ((double)next->from + next->to) / 2 - first;
    double half_rise = (first - knot->from) * share * share +
                       (first + step - next->from) * rest * rest + 3 * share * rest * step;
    double from = first + rest * step - half_rise;
    double to = first + rest * step + half_rise;
    merged->from = mien_narrow_or_zero(from);
    merged->to = mien_narrow_or_zero(to);
    return mien_abs(from - knot->from) + mien_abs(to - next->to) +
           mien_abs((double)knot->to - next->from);
}

/* Merges the two old knots that lose the least by it for their age. So the steps of a clock that
 * the game sets become one line, long before anything else is lost. */
static void thin_track(mien_track *track, mien_time now)
{
    mien_knot *least = track->knots;
    mien_knot best = *least;
    double least_loss = DBL_MAX;
    double least_miss = 0;
    float low = least->from;
    float high = low;
    for (mien_knot *knot = least; knot < track->knots + MIEN_KNOTS - MIEN_EXACT_KNOTS; knot++) {
        mien_knot merged = *knot;
        double share = (double)(knot[1].time - knot->time) / (double)(knot[2].time - knot->time);
        double miss = merge_knots(knot, share, &merged);
        double loss =
            miss * share * (double)(knot[2].time - knot[1].time) / (double)(now - knot->time);
        if (loss < least_loss) {
            least = knot;
            best = merged;
            least_loss = loss;
            least_miss = miss;
        }
        low = knot->from < low ? knot->from : low;
        high = knot->from > high ? knot->from : high;
    }
    if (least_miss * ROUGH_PART > (double)high - low) {
        track->rough_until = mien_later(track->rough_until, least[2].time);
    }
    memmove(least, least + 1, (size_t)(track->knots + --track->count - least) * sizeof *least);
    *least = best;
}

/* The last knot is of the time of the last record. Gives whether the value has jumped. */
static int add_knot(mien_track *track, mien_time now, float value)
{
    mien_knot *end = track->knots + track->count;
    if (track->count > 0) {
        end[-1].to = value;
        if (end[-1].time == now) {
            int has_jumped = end[-1].from != value;
            end[-1].from = value;
            return has_jumped;
        }
    }
    if (track->count > 1 && end[-2].from == value && end[-2].to == value && end[-1].from == value) {
        track->count--;
    } else if (track->count == MIEN_KNOTS) {
        thin_track(track, now);
    }
    mien_knot knot = {now, value, value};
    track->knots[track->count++] = knot;
    return 0;
}

int mien_record_history(mien_world *world)
{
    mien_worker *worker = world->worker;
    int has_jumped = 0;
    for (uint32_t i = 0; world->now >= world->drift.present && i < world->drift.track_count; i++) {
        mien_track *track = &world->drift.tracks[i];
        mien_bind_owner(&worker->self, track->trait, mien_slot_by_key(world, track->key), 0);
        has_jumped |= add_knot(track, world->now, *mien_trait_row(&worker->self, track->trait));
    }
    return has_jumped;
}

/* ---- Replaying ------------------------------------------------------------------------------ */

/* A track that is being replayed ends at the present, so there is always one. */
MIEN_COMMON const mien_knot *knot_after(const mien_track *track, mien_time time)
{
    uint32_t low = 0;
    for (uint32_t high = track->count - 1; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (track->knots[middle].time <= time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    MIEN_ASSERT(track->knots[low].time > time);
    return &track->knots[low];
}

mien_time mien_next_knot(const mien_world *world)
{
    mien_time next = MIEN_NEVER;
    for (uint32_t i = 0; i < world->drift.track_count; i++) {
        next = mien_earlier(next, knot_after(&world->drift.tracks[i], world->now)->time);
    }
    return next;
}

const float *mien_past_row(const mien_world *world, mien_group *group, uint32_t trait)
{
    uint32_t slot = group->slots[0];
    int is_entity = group->store->number == MIEN_ENTITY_STORE;
    const mien_track *track = mien_find_track(world, trait, is_entity ? world->slots[slot].key : 0);
    /* One who is returning may have a track too, but that is of its record as an absentee. */
    if (!track || (is_entity && world->handles[slot] == world->drift.returning)) {
        return NULL;
    }
    for (uint32_t lane = 1; lane < group->count; lane++) {
        if (group->slots[lane] != slot) {
            return NULL;
        }
    }
    const mien_knot *after = knot_after(track, world->now);
    double value = after->from;
    if (after > track->knots) {
        const mien_knot *knot = after - 1;
        double share = (double)(world->now - knot->time) / (double)(after->time - knot->time);
        value = knot->from + ((double)knot->to - knot->from) * share;
    }
    const mien_trait *record = mien_world_trait(world, trait);
    value = mien_clamp(value, record->min, record->max);
    group->kernels->fill(group->rows[trait].lanes, mien_narrow(value), group->count);
    return group->rows[trait].lanes;
}

void mien_post_lost_history(mien_world *world, mien_entity entity)
{
    if (world->drift.inputs & MIEN_INPUT_UNRECORDED) {
        mien_post_loss(world, MIEN_LOST_HISTORY, 0, entity, 0);
    }
    for (uint32_t i = 0; i < world->drift.track_count; i++) {
        const mien_track *track = &world->drift.tracks[i];
        if (track->rough_until > world->now) {
            mien_post_loss(world, MIEN_LOST_HISTORY,
                           mien_id_at(world->view, MIEN_TRAITS, track->trait), entity, 0);
        }
    }
}
