/* Writes down what the game does to a world, so that the tools can do it again.
 *
 * A call is recorded once its arguments have been checked, and before it changes anything. The
 * answers that the game's callbacks give during it come next. Each has its question with it, so a
 * replay need not ask in the same order. */
#ifndef MIEN_RECORDING_H
#define MIEN_RECORDING_H

#include "format/recording_records.h"
#include "state.h"

/* Use the functions further down, which cost only a test while there is no recording. */
void mien_write_call(const mien_world *world, uint32_t kind, uint64_t a, uint64_t b, uint64_t c,
                     uint64_t d);
void mien_write_array(const mien_world *world, const void *bytes, size_t size);
void mien_write_answer(const mien_world *world, mien_tape *tape, uint32_t kind, uint64_t about,
                       uint64_t whom, uint32_t answer);

/* At -Os the test is left to the functions above, since each copy of it takes room. */
static inline int mien_may_record(const mien_world *world)
{
    return !MIEN_SHORTCUTS || world->recording;
}

static inline void mien_record_long_call(const mien_world *world, uint32_t kind, uint64_t a,
                                         uint64_t b, uint64_t c, uint64_t d)
{
    if (mien_may_record(world)) {
        mien_write_call(world, kind, a, b, c, d);
    }
}

/* The same for a call that has no more than two fields. */
MIEN_COMMON void mien_record_call(const mien_world *world, uint32_t kind, uint64_t a, uint64_t b)
{
    mien_record_long_call(world, kind, a, b, 0, 0);
}

static inline void mien_record_array(const mien_world *world, const void *bytes, size_t size)
{
    if (mien_may_record(world)) {
        mien_write_array(world, bytes, size);
    }
}

MIEN_COMMON void mien_record_sets(const mien_world *world, const mien_id *traits,
                                  const float *values, uint32_t count)
{
    mien_record_array(world, traits, count * sizeof *traits);
    mien_record_array(world, values, count * sizeof *values);
}

/* `tape` is that of the worker that asked. It is null outside mien_think. */
static inline void mien_record_answer(const mien_world *world, mien_tape *tape, uint32_t kind,
                                      uint64_t about, uint64_t whom, uint32_t answer)
{
    if (mien_may_record(world)) {
        mien_write_answer(world, tape, kind, about, whom, answer);
    }
}

MIEN_COMMON uint32_t mien_callbacks_of(const mien_world *world)
{
    return (world->sight_test ? (uint32_t)MIEN_HAS_SIGHT_TEST : 0) |
           (world->fact_source ? (uint32_t)MIEN_HAS_FACT_SOURCE : 0) |
           (world->candidate_source ? (uint32_t)MIEN_HAS_CANDIDATE_SOURCE : 0);
}

/* The world must be recording. A placement starts with MIEN_BODY_WORDS words, and `before` is what
 * those were. */
void mien_record_move(const mien_world *world, mien_entity entity, const uint32_t *before,
                      const mien_placement *to);

/* Gives a job of mien_think a part of the buffer to itself, and returns where that starts. Jobs are
 * numbered as the game sees them. The world must be recording. The job's `recorded` is then to say
 * how much was written, or be MIEN_NONE if that overflowed. */
uint8_t *mien_lend_tape(const mien_world *world, uint32_t job, mien_tape *tape);

/* Adds to the hash by which a replay knows that characters do what they did in the game. It covers
 * MIEN_HASHED_NOTICES and the answers to choices. */
MIEN_COMMON void mien_hash_decision(mien_world *world, uint64_t decision)
{
    if (mien_may_record(world) || world->notice_watcher) {
        world->decisions_hash = mien_mix(world->decisions_hash, decision);
    }
}

/* Follows each call that passes time. */
void mien_record_stop(mien_world *world, int is_finished);

/* The upper half is a hash of all that has been decided since the keyframe, and the lower of the
 * leaves of one entity. The chunks take the entities in turn. */
uint64_t mien_check_hash(const mien_world *world, uint32_t chunk_number);

#endif
