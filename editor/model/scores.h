/* How one character scores a choice's options, or an action, goal or routine and its rivals. The
 * character and its target stand side by side at time zero, in a world of their own. */
#ifndef EDITOR_MODEL_SCORES_H
#define EDITOR_MODEL_SCORES_H

#include "compiler/edit/address.h"
#include "editor/model/snapshot.h"

typedef struct ScoreRequest {
    Address subject;
    const char *character; /* either may be null or unsuitable, and someone is then found */
    const char *target;
    GHashTable *supposed; /* a ScoreInput's key, to a double; may be null */
} ScoreRequest;

/* A requirement or a consideration. */
typedef struct Factor {
    const Node *node;
    const char *text;
    double input;
    double output;
} Factor;

typedef struct ScoreRow {
    const Named *named;
    double score;         /* negative if it is ruled out */
    const char *obstacle; /* what rules it out, or null */
    bool is_chosen;
    GArray *factors;
} ScoreRow;

/* A trait that the subject reads, and that can be supposed to have another value. */
typedef struct ScoreInput {
    char *key; /* as an expression would read it */
    const Trait *trait;
    double value;
} ScoreInput;

/* All of its pointers are into the snapshot. */
typedef struct Scores {
    Snapshot *snapshot;
    const Named *subject;
    const Named *character; /* null for one with every trait at its start */
    const Named *target;
    GPtrArray *targets; /* all who could be it; null if the subject has none */
    GPtrArray *rows;    /* options as written; otherwise the subject, then the rest by score */
    GPtrArray *inputs;
    GPtrArray *plan; /* for a goal, the actions that the character would take, as Named */
    bool supposes;   /* some value is not the character's own */
} Scores;

/* Null unless the subject is a choice, action, goal or routine in the snapshot's blob. */
Scores *scores_new(Snapshot *snapshot, const ScoreRequest *request);
void scores_free(Scores *scores);

/* What became of the consideration at an address, or null. `scores` may be null. */
const Factor *scores_factor(const Scores *scores, Address address);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scores, scores_free)

#endif
