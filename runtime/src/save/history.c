/* Restores the tracks, and the strides of those who have no beats. */
#include "eval/history.h"
#include "eval/stride.h"
#include "format/maths.h"
#include "restore.h"

/* Keeps the knots for as long as their times make sense. */
void mien_restore_track(const mien_restorer *in)
{
    const mien_world *world = in->world;
    const mien_reader *reader = &in->reader;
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

void mien_forget_history(mien_world *world)
{
    mien_drift_state *state = &world->drift;
    for (uint32_t i = 0; i < state->track_count; i++) {
        state->tracks[i].count = 0;
        state->tracks[i].rough_until = 0;
    }
    memset(state->swings, 0, state->saved_size);
    mien_forget_swings(world, state->swings);
}

/* Strides that are left at zero have everyone's samples looked at afresh. Another blob needs that,
 * since its samples were taken before all that they read was back. So does a save of version 0.1,
 * which has no strides, and left some changes for the next beat to find. */
void mien_restore_strides(const mien_restorer *in)
{
    const mien_drift_state *state = &in->world->drift;
    uint32_t length = in->reader.frame.length;
    if (in->is_same_blob) {
        memcpy(state->swings, in->reader.bytes,
               length < state->saved_size ? length : state->saved_size);
    }
}
