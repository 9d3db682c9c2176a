/* One character or thing, live in the runtime, whose sets can be tried without compiling. */
#ifndef EDITOR_MODEL_DRAFT_H
#define EDITOR_MODEL_DRAFT_H

#include "editor/model/snapshot.h"

typedef struct Draft Draft;

typedef enum Origin {
    ORIGIN_DEFAULT,   /* as it would be for anyone */
    ORIGIN_INHERITED, /* as it is for the one that the character is like */
    ORIGIN_DERIVED,   /* moved by the character's other sets */
    ORIGIN_KEPT,      /* set, and kept, by one that the character is like */
    ORIGIN_AUTHORED
} Origin;

/* Null if the snapshot, which must have a blob, has no such character. A null id is a blank one. */
Draft *draft_new(Snapshot *snapshot, const char *character_id);
void draft_free(Draft *draft);

/* Whether the trait is one of a character's, or for a thing one of a thing's. Either may be null.
 */
bool draft_has(const Draft *draft, const Trait *trait);

/* NAN if the snapshot has no such trait, or it has another scope. */
double draft_value(const Draft *draft, const char *trait);
Origin draft_origin(const Draft *draft, const char *trait);
bool draft_keeps(const Draft *draft, const char *trait);

/* The readable name of the option chosen; null if there is none, or the choice needs a target. */
const char *draft_choice(const Draft *draft, const char *choice);

/* Sets the trait as near to `wanted` as its range and the other sets allow. Gives that value, to
 * four decimals; or NAN, with nothing changed, if it cannot be set. */
double draft_move(Draft *draft, const char *trait, double wanted);

/* A sentence on which sets stopped the last move, or null if none did. */
const char *draft_holders(const Draft *draft);

enum { SERIES_POINTS = 80 };

/* How a leaf drifts when it starts far from where it ends. */
typedef struct DriftSeries {
    double seconds;
    double values[SERIES_POINTS];
    double min;
    double max;
} DriftSeries;

/* False if the trait does not drift, or is not one that the character has. */
bool drift_series_compute(Snapshot *snapshot, const char *character_id, const char *trait,
                          DriftSeries *series);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

#endif
