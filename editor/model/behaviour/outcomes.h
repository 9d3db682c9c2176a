/* What a rule would do to each of the cast. Each one is spawned in a small world of their own, with
 * the event's actor and target, and the runtime's notices say what the rule did. */
#ifndef EDITOR_MODEL_BEHAVIOUR_OUTCOMES_H
#define EDITOR_MODEL_BEHAVIOUR_OUTCOMES_H

#include "compiler/edit/address.h"
#include "editor/model/snapshot.h"

enum { MOST_TRIED = 40 };

typedef struct OutcomeRequest {
    Address rule;
    const char *event; /* null, or one that the rule is not on, means its first */
    uint32_t part;     /* one MIEN_AS_ bit; one that the rule lacks means its likeliest */
    /* For either, an unknown id means a stranger. So does null, unless the rule runs for nobody
     * with a stranger as its actor, and for someone with one of the first of the cast. */
    const char *actor;
    const char *target;
    const char *item;   /* null or an unknown id means the first thing */
    const char *search; /* tries only those whose name or id holds this; may be null */
} OutcomeRequest;

typedef struct Outcome {
    const Named *who;
    double change; /* of a trait; zero for anything else */
} Outcome;

/* All those to whom the rule does one thing, such as changing "their liking of the thief". */
typedef struct OutcomeGroup {
    char *heading;
    const Trait *trait; /* or null */
    GArray *outcomes;
    double largest; /* the size of its largest change */
} OutcomeGroup;

/* The definitions that it points to belong to its snapshot. */
typedef struct Outcomes {
    Snapshot *snapshot;
    GPtrArray *events;  /* those that run the rule, as Named; none if it waits for a condition */
    const Named *event; /* the one that was tried, or null */
    const Named *actor; /* null for a stranger */
    const Named *item; /* what the event was about; null if the rule reads none, or there is none */
    uint32_t parts;    /* that the rule runs for */
    uint32_t part;
    GPtrArray *groups; /* those whom it leaves alone come last */
    bool has_run;      /* for any of them */
    guint untried;     /* how many of the cast were past MOST_TRIED */
} Outcomes;

/* Returns null unless the address is of a rule in the snapshot's blob. A rule that waits for a
 * condition is tried as if that had just turned true. */
Outcomes *outcomes_new(Snapshot *snapshot, const OutcomeRequest *request);
void outcomes_free(Outcomes *outcomes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outcomes, outcomes_free)

#endif
