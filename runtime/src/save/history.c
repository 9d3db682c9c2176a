/* Restores the history of the world's leaves. */
#include "eval/history.h"
#include "format/maths.h"
#include "restore.h"

static mien_track *track_of_leaf(const mien_world *world, mien_id id)
{
    uint32_t leaf = mien_find(world->view, MIEN_TRAITS, id);
    for (uint32_t i = 0; i < world->drift.track_count; i++) {
        if (world->drift.tracks[i].leaf == leaf) {
            return &world->drift.tracks[i];
        }
    }
    return NULL;
}

/* If a patch has changed how a leaf moves, its old knots mean nothing. */
static void restore_knot(const mien_world *world, const mien_saved_knot *saved)
{
    mien_track *track = track_of_leaf(world, saved->leaf);
    if (!track || saved->motion != mien_track_motion(world, track)) {
        return;
    }
    const mien_trait *leaf = mien_trait_at(world->view, track->leaf);
    mien_time earliest = track->count > 0 ? track->knots[track->count - 1].time : 0;
    mien_knot knot = {saved->time, mien_clamp_float(saved->value, leaf->min, leaf->max),
                      mien_finite_or_zero(saved->rest), mien_finite_or_zero(saved->pace), 0};
    if (knot.time >= earliest && knot.time <= world->stores[MIEN_WORLD_STORE].anchors[0]) {
        mien_add_knot(world, track, knot);
    }
}

void mien_restore_history(const mien_restorer *in)
{
    mien_world *world = in->world;
    mien_time *anchor = world->stores[MIEN_WORLD_STORE].anchors;
    *anchor = *anchor > 0 ? *anchor : 0;
    for (uint32_t i = 0; i < world->drift.track_count; i++) {
        world->drift.tracks[i].count = 0;
    }
    /* With another blob, samples were taken before all that they read was back. Version 0.1, whose
     * saves have no record of pools, left some changes for the next beat to find. */
    world->drift.is_outdated = !in->is_same_blob || in->census.counts[MIEN_SAVED_OUTDATED] ||
                               !in->census.counts[MIEN_SAVED_POOLS];
    for (mien_reader reader = in->reader; mien_read_record(&reader);) {
        if (reader.frame.tag == MIEN_SAVED_KNOT) {
            restore_knot(world, &reader.record.knot);
        }
    }
    mien_record_history(world, !in->is_same_blob);
}
