/* One character or thing, spawned in the runtime, whose sets can be changed without compiling. */
#ifndef EDITOR_MODEL_DRAFT_H
#define EDITOR_MODEL_DRAFT_H

#include "editor/model/snapshot.h"

typedef struct Draft Draft;

typedef enum Origin {
    ORIGIN_DEFAULT,   /* the same as a blank character's */
    ORIGIN_INHERITED, /* the same as its parent's */
    ORIGIN_DERIVED,   /* moved by the character's other sets */
    ORIGIN_KEPT,      /* set by an ancestor with keep="true" */
    ORIGIN_AUTHORED
} Origin;

/* The snapshot must have a blob. Returns null if it has no such character. A null id gives a blank
 * character. */
Draft *draft_new(Snapshot *snapshot, const char *character_id);
void draft_free(Draft *draft);

/* Returns whether the trait's scope is the draft's: characters or things. Either argument may be
 * null. */
bool draft_has(const Draft *draft, const Trait *trait);

/* Returns NAN if the snapshot has no such trait, or the trait has another scope. */
double draft_value(const Draft *draft, const char *trait);

/* The same without offsets and influences, which is what a set gives. NAN for a formula. */
double draft_stored_value(const Draft *draft, const char *trait);

Origin draft_origin(const Draft *draft, const char *trait);
bool draft_keeps(const Draft *draft, const char *trait);

/* Returns the trait's value and then a line for each of its parts, or null if it has only one. The
 * caller frees it. */
char *draft_parts_text(const Draft *draft, const char *trait);

/* Returns the readable name of the chosen option, or null if there is none or the choice needs a
 * target. */
const char *draft_choice(const Draft *draft, const char *choice);

/* Makes the trait read as near to `wanted` as its range and the other sets allow, and returns the
 * value that it is set to, to four decimals. If it cannot be set, returns NAN and changes nothing.
 */
double draft_move(Draft *draft, const char *trait, double wanted);

/* Returns a sentence naming the sets that limited the last move, or null if none did. */
const char *draft_holders(const Draft *draft);

enum { SERIES_POINTS = 80 };

/* A leaf's value over time, starting from the end of its range that is furthest from its rest. */
typedef struct DriftSeries {
    double seconds;
    double values[SERIES_POINTS];
    double min;
    double max;
} DriftSeries;

/* Returns false if the trait does not drift, or the character does not have it. */
bool drift_series_compute(Snapshot *snapshot, const char *character_id, const char *trait,
                          DriftSeries *series);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

#endif
