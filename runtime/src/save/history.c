/* Restores the tracks, and the strides of those who have no beats. */
#include "eval/history.h"
#include "eval/stride.h"
#include "format/maths.h"
#include "restore.h"

static void restore_knot(const mien_world *world, const mien_saved_knot *saved)
{
    mien_track *track =
        mien_find_track(world, mien_find(world->view, MIEN_TRAITS, saved->trait), saved->key);
    mien_knot knot = saved->knot;
    if (!track || track->count == MIEN_KNOTS || knot.time > world->now ||
        knot.time <= (track->count > 0 ? track->knots[track->count - 1].time : -1)) {
        return;
    }
    knot.from = mien_finite_or_zero(knot.from);
    knot.to = mien_finite_or_zero(knot.to);
    track->knots[track->count++] = knot;
}

void mien_restore_history(const mien_restorer *in)
{
    mien_world *world = in->world;
    mien_drift_state *state = &world->drift;
    for (uint32_t i = 0; i < state->track_count; i++) {
        state->tracks[i].count = 0;
    }
    memset(state->swings, 0, state->saved_size);
    mien_forget_swings(world, state->swings);
    state->next_due = state->cursor = 0;
    /* With another blob, samples were taken before all that they read was back. Version 0.1, whose
     * saves have no strides, left some changes for the next beat to find. */
    state->is_outdated = !in->is_same_blob || in->census.counts[MIEN_SAVED_OUTDATED] ||
                         !in->census.counts[MIEN_SAVED_STRIDES];
    for (mien_reader reader = in->reader; mien_read_record(&reader);) {
        uint32_t length = reader.frame.length;
        if (reader.frame.tag == MIEN_SAVED_KNOT) {
            restore_knot(world, &reader.record.knot);
        } else if (reader.frame.tag == MIEN_SAVED_STRIDES && in->is_same_blob) {
            memcpy(state->swings, reader.bytes,
                   length < state->saved_size ? length : state->saved_size);
        }
    }
}
