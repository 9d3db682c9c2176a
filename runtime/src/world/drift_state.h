/* What a world keeps so that drift stays right for those who miss beats. eval/drift.h explains. */
#ifndef MIEN_DRIFT_STATE_H
#define MIEN_DRIFT_STATE_H

#include "mien.h"

/* What the samples of a store read, directly or through formulas. These are bits. */
enum {
    MIEN_INPUT_TIME = 1,          /* the clock, a random draw, or a leaf that drifts */
    MIEN_INPUT_CYCLE = 2,         /* `mod` or `floor`, which can make a sample repeat itself */
    MIEN_INPUT_ACTIONS = 4,       /* what someone is doing, or how many are using it */
    MIEN_INPUT_OTHERS = 8,        /* other entities, positions, ties or memories */
    MIEN_INPUT_OTHERS_DRIFT = 16, /* a trait of another entity that may change as time passes */
    MIEN_INPUT_STATUSES = 32
};

/* The inputs whose changes only a beat can find. */
enum { MIEN_INPUTS_FOR_BEATS = MIEN_INPUT_TIME | MIEN_INPUT_OTHERS };

/* From `time` until the next knot, a leaf of the world drifted from `value` by these parameters. A
 * leaf with no drift of its own is taken to have a rate. */
typedef struct mien_knot {
    mien_time time;
    float value;
    float rest;
    float pace;
    float loss; /* of merging it into the knot before: the area between the two curves */
} mien_knot;

enum { MIEN_KNOTS = 256, MIEN_EXACT_KNOTS = 128 };

/* The history of one leaf of the world. The latest MIEN_EXACT_KNOTS knots are never merged. */
typedef struct mien_track {
    uint32_t leaf;
    uint32_t count;
    uint32_t added; /* since a skip last brought everyone up to date */
    float present;  /* what the store held, while the world is rewound */
    mien_knot knots[MIEN_KNOTS];
} mien_track;

/* The least and the greatest that a sample has been while catching up. */
typedef struct mien_swing {
    float low;
    float high;
} mien_swing;

typedef struct mien_drift_state {
    /* These are fixed when the world is made. */
    uint8_t *readers; /* for each trait, then each program: a bit for each store that samples it */
    mien_key *named;  /* the entities that samples name */
    uint32_t named_count;

    mien_track *tracks; /* one for each leaf of the world that entities or ties sample */
    uint32_t track_count;
    int is_outdated; /* something that anyone may sample has changed at this instant */

    /* Working memory. */
    uint32_t *unread; /* a stack of traits and programs, for filling in `readers` */
    mien_swing *swings;
    int is_rewound;
    mien_entity returning; /* whoever is living through its time away, with the clock set back */
} mien_drift_state;

#endif
