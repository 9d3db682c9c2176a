/* Lays out the tracks and the strides, by what the blob says that samples and conditions read. */
#include "layout.h"

/* A blob of version 0.1 does not say. Whatever reads anything is then taken to read everything. */
static uint32_t inputs_of_reader(mien_world *world, uint32_t reader)
{
    const uint32_t everything = 0xffff & ~(MIEN_INPUT_LUCK | MIEN_INPUT_UNRECORDED);
    if (reader < mien_count(world->view, MIEN_DEPENDENCIES)) {
        return *mien_dependency_at(world->view, reader);
    }
    if (reader < MIEN_STORES ? !world->stores[reader].is_live : world->trigger_width == 0) {
        return 0;
    }
    world->drift.assumed_readers |= (uint32_t)MIEN_TRAIT_FIRST_READER << reader;
    return everything;
}

/* The tracks follow one another in the arena. */
MIEN_OUT_OF_LINE static void take_track(mien_drift_state *state, mien_key key, uint32_t trait,
                                        mien_arena *arena)
{
    mien_track *track = MIEN_TAKE(arena, mien_track, 1);
    state->track_count++;
    if (track) {
        track->key = key;
        track->trait = trait;
    }
}

static void lay_out_tracks(mien_world *world, mien_arena *arena)
{
    const mien_view *view = world->view;
    mien_drift_state *state = &world->drift;
    mien_span leaves = world->stores[MIEN_WORLD_STORE].extent.leaves;
    state->tracks = MIEN_TAKE(arena, mien_track, 0);
    for (uint32_t i = 0; i < mien_count(view, MIEN_SOURCES); i++) {
        const mien_source *source = mien_source_at(view, i);
        if (source->trait != MIEN_NONE &&
            mien_trait_at(view, source->trait)->scope != MIEN_OF_TIES) {
            take_track(state, source->key, source->trait, arena);
        }
    }
    for (uint32_t i = leaves.first; state->assumed_readers && i < mien_span_end(leaves); i++) {
        world->stores[MIEN_WORLD_STORE].inputs |= MIEN_INPUT_TIME | MIEN_INPUT_WATCHED;
        take_track(state, 0, i, arena);
    }
}

void mien_lay_out_drift(mien_world *world, mien_arena *arena)
{
    mien_drift_state *state = &world->drift;
    uint32_t samples = mien_count(world->view, MIEN_SAMPLES);
    state->assumed_readers = state->track_count = 0;
    state->inputs = state->condition_inputs = inputs_of_reader(world, MIEN_CONDITIONS);
    for (uint32_t i = 0; i < MIEN_STORES; i++) {
        world->stores[i].inputs = inputs_of_reader(world, i);
        state->inputs |= i == MIEN_WORLD_STORE ? 0 : world->stores[i].inputs;
    }
    lay_out_tracks(world, arena);

    state->saved_size = samples * (uint32_t)sizeof(mien_swing) +
                        (2 + world->def.capacity / MIEN_LANES) * (uint32_t)sizeof(mien_stride);
    state->swings = (mien_swing *)mien_take(arena, state->saved_size);
    state->strides = state->swings ? (mien_stride *)(void *)(state->swings + samples) : NULL;
}
