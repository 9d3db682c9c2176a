/* The town as a game would run it: at 60 frames a second, with a job system of its own. */
#ifndef BENCH_GAME_H
#define BENCH_GAME_H

#include "tests/bench/bench.h"
#include "town.h"

#include <stdatomic.h>

enum { FRAMES_A_SECOND = 60, BEATS_A_SECOND = 4 };

typedef struct Game {
    Town town;
    uint32_t villagers;
    uint64_t frame;
    uint64_t deeds;
    double stepping_ms; /* of the last second: all but the moving of bodies */

    char apart[128]; /* the other thread spins on what follows, so it has cache lines of its own */
    uint32_t jobs;
    atomic_uint jobs_left; /* that nobody has taken */
    atomic_uint jobs_unfinished;
    atomic_bool is_over;
} Game;

typedef struct GamePlan {
    uint32_t villagers;
    uint32_t dormant;  /* more of them, who sleep throughout */
    bool is_scattered; /* the two are spawned in turn, and not one lot after the other */
    int32_t metres;    /* the side of the town; zero gives everyone the usual room */
} GamePlan;

Game *game_new(const mien_blob *blob, GamePlan plan);
void game_free(Game *game);

/* Plays until needs, talk and news are in full swing. */
void game_warm_up(Game *game);

void game_play_frame(Game *game);

/* Plays a second, and writes each frame's milliseconds unless `frames` is null. Gives their sum. */
double game_play_second(Game *game, double *frames);
double game_play_second_on_two_threads(Game *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

#endif
