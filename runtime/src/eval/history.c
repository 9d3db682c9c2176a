/* Records, thins and replays the history of the world's leaves. */
#include "history.h"

#include "drift.h"
#include "format/maths.h"

static double seconds_between(mien_time from, mien_time to)
{
    return (double)(to - from) / MIEN_SECOND;
}

uint32_t mien_track_motion(const mien_world *world, const mien_track *track)
{
    uint32_t drift = mien_trait_at(world->view, track->leaf)->drift;
    return drift == MIEN_NONE ? (uint32_t)MIEN_RATE : mien_drift_at(world->view, drift)->motion;
}

/* Where a leaf would be at `time`, if it kept to the course of a knot. */
static float value_on_course(const mien_world *world, const mien_track *track,
                             const mien_knot *knot, mien_time time)
{
    const mien_trait *trait = mien_trait_at(world->view, track->leaf);
    mien_lone_leaf leaf = {knot->value, 0, knot->rest, knot->pace, trait->min, trait->max};
    mien_drift_lone_leaf(world, &leaf, mien_track_motion(world, track),
                         time > knot->time ? (float)seconds_between(knot->time, time) : 0);
    return leaf.value;
}

/* ---- Thinning ------------------------------------------------------------------------------- */

/* The area between the courses of two knots and a straight line from the first to `goal`, which it
 * reaches at the knot after both. */
static double loss_of_slope(const mien_knot *first, double arrival, double last, double goal)
{
    double before = seconds_between(first->time, first[1].time);
    double after = seconds_between(first[1].time, first[2].time);
    double middle = first->value + (goal - first->value) * before / (before + after);
    return (mien_abs(middle - arrival) * before +
            (mien_abs(middle - first[1].value) + mien_abs(goal - last)) * after) /
           2;
}

/* Gives the area that is lost if one knot, `merged`, stands for the knot at `index` and the one
 * before. Either the earlier goes on as it was, or the two become one slope. A slope that meets the
 * next knot is favoured, because it joins the steps of a clock that the game sets into one line. */
static double merge_knots(const mien_world *world, const mien_track *track, uint32_t index,
                          mien_knot *merged)
{
    const double favour = 3;
    const mien_knot *first = &track->knots[index - 1];
    const mien_knot *second = first + 1;
    const mien_knot *next = first + 2;
    double arrival = value_on_course(world, track, first, second->time);
    double last = value_on_course(world, track, second, next->time);
    double holding = seconds_between(second->time, next->time) / 2 *
                     (mien_abs(arrival - second->value) +
                      mien_abs(value_on_course(world, track, first, next->time) - last));
    *merged = *first;
    if (mien_track_motion(world, track) != MIEN_RATE) {
        return holding;
    }
    double sloping = loss_of_slope(first, arrival, last, last);
    double meeting = loss_of_slope(first, arrival, last, next->value);
    int meets = meeting <= favour * holding && meeting <= favour * sloping;
    if (!meets && holding <= sloping) {
        return holding;
    }
    double rise = (meets ? next->value : last) - first->value;
    merged->pace = mien_narrow(rise / seconds_between(first->time, next->time));
    return meets ? meeting : sloping;
}

static void update_loss(const mien_world *world, mien_track *track, uint32_t index)
{
    mien_knot merged;
    if (index > 0 && index < track->count - 1) {
        track->knots[index].loss = mien_narrow(merge_knots(world, track, index, &merged));
    }
}

/* Removes the old knot that matters least to someone who has been away since then. */
static void thin_track(const mien_world *world, mien_track *track, mien_time now)
{
    mien_knot *knots = track->knots;
    uint32_t least = 1;
    for (uint32_t i = 2; i < MIEN_KNOTS - MIEN_EXACT_KNOTS; i++) {
        if (knots[i].loss * (double)(now - knots[least].time) <
            knots[least].loss * (double)(now - knots[i].time)) {
            least = i;
        }
    }
    mien_knot merged;
    merge_knots(world, track, least, &merged);
    knots[least - 1] = merged;
    track->count--;
    memmove(&knots[least], &knots[least + 1], (track->count - least) * sizeof *knots);
    update_loss(world, track, least - 1);
    update_loss(world, track, least);
}

/* ---- Recording ------------------------------------------------------------------------------ */

void mien_add_knot(const mien_world *world, mien_track *track, mien_knot knot)
{
    MIEN_ASSERT(track->count == 0 || track->knots[track->count - 1].time <= knot.time);
    if (track->count > 0 && track->knots[track->count - 1].time == knot.time) {
        track->count--;
    } else if (track->count == MIEN_KNOTS) {
        thin_track(world, track, knot.time);
    }
    track->knots[track->count++] = knot;
    track->added++;
    update_loss(world, track, track->count - 2);
}

static float *cell_of_track(const mien_world *world, const mien_track *track)
{
    const mien_store *store = &world->stores[MIEN_WORLD_STORE];
    return mien_cell(&store->values, track->leaf - store->extent.leaves.first, 0);
}

MIEN_OUT_OF_LINE static float parameter_of_world(const mien_store *store, mien_parameter parameter)
{
    return parameter.sample == MIEN_NONE
               ? parameter.constant
               : *mien_cell(&store->samples, parameter.sample - store->extent.samples.first, 0);
}

static mien_knot present_course(const mien_world *world, const mien_track *track)
{
    const mien_store *store = &world->stores[MIEN_WORLD_STORE];
    uint32_t drift = mien_trait_at(world->view, track->leaf)->drift;
    mien_knot knot = {store->anchors[0], *cell_of_track(world, track), 0, 0, 0};
    if (drift != MIEN_NONE) {
        knot.rest = parameter_of_world(store, mien_drift_at(world->view, drift)->rest);
        knot.pace = parameter_of_world(store, mien_drift_at(world->view, drift)->pace);
    }
    return knot;
}

static int is_on_course(const mien_world *world, const mien_track *track, const mien_knot *knot,
                        int was_written)
{
    const mien_knot *last = &track->knots[track->count - 1];
    if (last->rest != knot->rest || last->pace != knot->pace) {
        return 0;
    }
    /* The store keeps a residue and a knot does not, so a drifting leaf strays by a rounding. */
    double rounding = knot->pace == 0 ? 0 : 2 * FLT_EPSILON * mien_abs(knot->value);
    return !was_written || mien_abs((double)value_on_course(world, track, last, knot->time) -
                                    knot->value) <= rounding;
}

int mien_record_history(mien_world *world, int was_written)
{
    MIEN_ASSERT(!world->drift.is_rewound);
    int has_added = 0;
    for (uint32_t i = 0; i < world->drift.track_count; i++) {
        mien_track *track = &world->drift.tracks[i];
        mien_knot knot = present_course(world, track);
        if (track->count == 0 || !is_on_course(world, track, &knot, was_written)) {
            mien_add_knot(world, track, knot);
            has_added = 1;
        }
    }
    return has_added;
}

/* ---- Replaying ------------------------------------------------------------------------------ */

MIEN_COMMON uint32_t knots_until(const mien_track *track, mien_time time)
{
    uint32_t low = 0;
    for (uint32_t high = track->count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (track->knots[middle].time <= time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

mien_time mien_next_jump(const mien_world *world, mien_time time)
{
    mien_time anchor = world->stores[MIEN_WORLD_STORE].anchors[0];
    mien_time next = time < anchor ? anchor : MIEN_NEVER;
    for (uint32_t i = 0; i < world->drift.track_count; i++) {
        const mien_track *track = &world->drift.tracks[i];
        uint32_t index = knots_until(track, time);
        if (index < track->count && track->knots[index].time < next) {
            next = track->knots[index].time;
        }
    }
    return next;
}

void mien_rewind(mien_world *world, mien_time since, mien_time time)
{
    mien_return_to(world, time);
    /* From its anchor on, the store itself has the answer. */
    world->drift.is_rewound = since < world->stores[MIEN_WORLD_STORE].anchors[0];
    for (uint32_t i = 0; world->drift.is_rewound && i < world->drift.track_count; i++) {
        mien_track *track = &world->drift.tracks[i];
        MIEN_ASSERT(track->count > 0);
        uint32_t begun = knots_until(track, since);
        track->present = *cell_of_track(world, track);
        *cell_of_track(world, track) =
            value_on_course(world, track, &track->knots[begun - (begun > 0)], time);
    }
}

void mien_return_to(mien_world *world, mien_time present)
{
    for (uint32_t i = 0; world->drift.is_rewound && i < world->drift.track_count; i++) {
        *cell_of_track(world, &world->drift.tracks[i]) = world->drift.tracks[i].present;
    }
    world->drift.is_rewound = 0;
    world->now = present;
}
