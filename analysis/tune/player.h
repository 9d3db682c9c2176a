/* Plays tries, and keeps every result, so that nothing is played twice. */
#ifndef ANALYSIS_TUNE_PLAYER_H
#define ANALYSIS_TUNE_PLAYER_H

#include "analysis/tune/tuned_file.h"

/* This many are compiled at once. */
enum { TRIES_AT_ONCE = 8 };

/* One value for each parameter. */
typedef struct Try {
    const double *values;
    bool is_invalid; /* it does not compile */
    double loss;     /* as of the latest player_evaluate */
    GHashTable *results;
    Compilation *compilation; /* only while it is being played */
} Try;

/* What one play gave. */
typedef struct PlayResult {
    bool is_broken; /* it could not be played, or it lost an event */
    /* For each expectation: 0 if it held, or else from 0.5 to 1, the more the further it missed. */
    float *misses;
    float *counts; /* for each tally */
} PlayResult;

/* One scenario with one seed. */
typedef struct Case {
    uint32_t scenario; /* an index in the player's list */
    uint32_t seed;
} Case;

typedef struct Player {
    const TuneRequest *request;
    TunedFile *file;
    GPtrArray *scenarios;
    GHashTable *tries;    /* by their values */
    GHashTable *failures; /* for each case, how many tries have failed in it */
    TuneProgress progress;
    bool is_cancelled;
    Pool *pool;
} Player;

/* `is_wanted` picks the scenarios, among those that the request allows. */
Player *player_new(const TuneRequest *request, bool (*is_wanted)(const Scenario *, const char *aim),
                   GError **error);
void player_free(Player *player);

/* Snaps the values, and returns the one Try that has them. */
Try *player_try(Player *player, const double *values);

/* Returns null if it has not been played. */
const PlayResult *result_of(const Try *try, Case which);

/* Gives a try's loss from the results that it has so far. More results never lower it. */
typedef double (*LossFunction)(const Try *try, const void *data);

/* Plays up to TRIES_AT_ONCE tries in an array of Case, and sets their losses. It stops playing a
 * try once its loss reaches `bar`, so only losses below that are exact. */
void player_evaluate(Player *player, Try *const *tries, guint count, const GArray *cases,
                     double bar, LossFunction loss, const void *data);

/* Whether an expectation or a tally goes by this name or id. */
bool is_called(const Named *tally, const char *title, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Player, player_free)

#endif
