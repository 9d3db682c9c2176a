/* Spawns characters in a world of their own, changes their traits and lets time pass, so that a
 * tool can read the result through the runtime. */
#ifndef PLAYTEST_SIM_PREVIEW_H
#define PLAYTEST_SIM_PREVIEW_H

#include "playtest/sim/catalog.h"

#include <stdbool.h>

typedef struct PreviewChange {
    mien_id character; /* zero for everyone but the target */
    mien_id trait;
    float value;
    bool is_add;
} PreviewChange;

/* Shows the population if there is one, or else the character, or else the whole cast. */
typedef struct Preview {
    const mien_blob *blob;
    mien_id character;
    mien_id population;
    uint32_t count; /* how many to draw from the population */
    uint64_t seed;
    mien_id target;        /* a character to spawn beside the others, or zero */
    const GArray *changes; /* of PreviewChange, applied in order; may be null */
    mien_time after;
} Preview;

/* One character of a preview. It is valid only during its visit. */
typedef struct Subject {
    const char *id;
    const char *name;
    mien_world *world;
    mien_entity entity;
    mien_entity target;
} Subject;

typedef void (*SubjectVisitor)(const Subject *subject, void *data);

/* Visits each character. Its values do not depend on who else is in the preview. */
mien_status preview_each(const Preview *preview, SubjectVisitor visit, void *data);

/* Steps through the first ten minutes, in which characters act, and skips the rest. */
mien_status preview_pass_time(mien_world *world, mien_time after);

/* Returns the trait's value, widened to the decimal number that its float stands for. */
double subject_value(const Subject *subject, mien_id trait);

#endif
