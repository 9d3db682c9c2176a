/* How one character scores a choice's options, or an action, goal or routine and its rivals. The
 * character and its target are spawned side by side at time zero, in a world of their own. */
#ifndef EDITOR_MODEL_SCORES_H
#define EDITOR_MODEL_SCORES_H

#include "compiler/edit/address.h"
#include "editor/model/snapshot.h"

typedef struct ScoreRequest {
    Address subject;
    const char *character; /* if this or `target` is null or unsuitable, another is chosen */
    const char *target;
    GHashTable *supposed; /* maps a ScoreInput's key to a double; may be null */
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

/* A trait that the subject reads, and for which the user can try another value. */
typedef struct ScoreInput {
    char *key; /* spelt as in an expression */
    const Trait *trait;
    double value;
} ScoreInput;

/* The definitions and nodes that it points to belong to its snapshot. */
typedef struct Scores {
    Snapshot *snapshot;
    const Named *subject;
    const Named *character; /* null for a blank character */
    const Named *target;
    GPtrArray *targets; /* the possible targets, or null if the subject takes none */
    /* A choice's options as written, or the subject and then its rivals by score. */
    GPtrArray *rows;
    GPtrArray *inputs;
    GPtrArray *plan;  /* for a goal, the actions that the character would take, as Named */
    GString *outlook; /* for a goal, its plan or why it has none, in a sentence or two */
    bool supposes;    /* some input has a supposed value */
} Scores;

/* Returns null unless the subject is a choice, action, goal or routine in the snapshot's blob. */
Scores *scores_new(Snapshot *snapshot, const ScoreRequest *request);
void scores_free(Scores *scores);

/* Returns the input and output of the consideration at an address, or null. `scores` may be
 * null. */
const Factor *scores_factor(const Scores *scores, Address address);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scores, scores_free)

#endif
