/* Restores the tracks, and the strides of those who have no beats. */
#include "eval/history.h"
#include "eval/stride.h"
#include "format/maths.h"
#include "restore.h"

/* Keeps the knots for as long as their times make sense. */
static void restore_track(const mien_world *world, const mien_reader *reader)
{
    const mien_saved_track *saved = &reader->record.track;
    mien_track *track =
        mien_find_track(world, mien_find(world->view, MIEN_TRAITS, saved->trait), saved->key);
    if (!track) {
        return;
    }
    track->rough_until = saved->rough_until;
    track->count = 0;
    mien_time last = -1;
    for (size_t at = sizeof *saved;
         at + sizeof(mien_knot) <= reader->frame.length && track->count < MIEN_KNOTS;
         at += sizeof(mien_knot)) {
        mien_knot *knot = &track->knots[track->count];
        memcpy(knot, reader->bytes + at, sizeof *knot);
        if (knot->time <= last || knot->time > world->now || !mien_is_finite(knot->from) ||
            !mien_is_finite(knot->to)) {
            return;
        }
        last = knot->time;
        track->count++;
    }
}

void mien_restore_history(const mien_restorer *in)
{
    mien_world *world = in->world;
    mien_drift_state *state = &world->drift;
    for (uint32_t i = 0; i < state->track_count; i++) {
        state->tracks[i].count = 0;
        state->tracks[i].rough_until = 0;
    }
    memset(state->swings, 0, state->saved_size);
    mien_forget_swings(world, state->swings);

    /* With another blob, samples were taken before all that they read was back. Version 0.1, whose
     * saves have no strides, left some changes for the next beat to find. Zeros mend both. */
    for (mien_reader reader = in->reader; mien_read_record(&reader);) {
        uint32_t length = reader.frame.length;
        if (reader.frame.tag == MIEN_SAVED_TRACK) {
            restore_track(world, &reader);
        } else if (reader.frame.tag == MIEN_SAVED_STRIDES && in->is_same_blob) {
            memcpy(state->swings, reader.bytes,
                   length < state->saved_size ? length : state->saved_size);
        }
    }
}
