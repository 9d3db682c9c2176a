/* What a world keeps so that drift and rules stay right for those who have no beats. eval/drift.h
 * explains. */
#ifndef MIEN_DRIFT_STATE_H
#define MIEN_DRIFT_STATE_H

#include "format/records.h"
#include "mien.h"

/* The inputs that change with no write to say so. */
enum { MIEN_INPUTS_FOR_BEATS = MIEN_INPUT_TIME | MIEN_INPUT_OTHERS };

/* From `time` until the next knot, the value went in a straight line from `from` to `to`. */
typedef struct mien_knot {
    mien_time time;
    float from;
    float to;
} mien_knot;

/* The latest knots are never merged. The total makes a track a whole number of cache lines. */
enum { MIEN_KNOTS = 262, MIEN_EXACT_KNOTS = 130 };

/* The history of a leaf of the world, or of a trait of a named entity. It is saved from `key` on.
 */
typedef struct mien_track {
    uint32_t trait;
    uint32_t count;
    uint64_t padding;
    mien_key key;          /* zero for the world */
    mien_time rough_until; /* before this, lines stand for changes that there was no room for */
    mien_knot knots[MIEN_KNOTS];
} mien_track;

/* The least and the greatest that a sample has been. */
typedef struct mien_swing {
    float low;
    float high;
} mien_swing;

/* How long the samples of the world, or of a block of entities, can be left as they are. Zeros ask
 * for a fresh start. This and the swings are saved as they lie. */
typedef struct mien_stride {
    mien_time due;
    mien_time length; /* the next to try */
    uint32_t chatter; /* rises while the samples keep jumping */
    /* Only the world's stride uses this. Zero has the awake check their samples before time passes.
     */
    uint32_t is_reviewed;
} mien_stride;

typedef struct mien_drift_state {
    /* These are fixed when the world is made. */
    uint32_t inputs; /* of the samples of entities and ties, and of watched conditions */
    uint32_t condition_inputs;
    uint32_t assumed_readers; /* as in the flags of a trait, for a blob that does not say */

    uint32_t track_count;
    mien_track *tracks;

    /* One for each sample, and then the strides, are one array of `saved_size` bytes. */
    mien_swing *swings;
    mien_stride *strides; /* the world's, and then one for each block of slots */
    uint32_t saved_size;
    mien_time next_due; /* no stride ends sooner */
    uint32_t cursor;    /* the slot that a full outbox stopped the running of rules at */

    /* While an entity lives through its time away, the clock is set back from `present`. */
    mien_entity returning;
    mien_time present;
    int is_rewound; /* traits are read from their tracks */

    /* Working memory. */
    mien_swing *own_swings; /* those of someone who is returning */
    uint32_t change;        /* the most that the trial of a stride has found */
} mien_drift_state;

#endif
