/* A game that makes every kind of call at random, on everything.xml, and records what it does.
 * Everything lasts until the test ends. */
#ifndef TESTS_RANDOM_GAME_H
#define TESTS_RANDOM_GAME_H

#include "tests/support/saving.h"

typedef struct RandomPlan {
    int seed;
    int rounds;
    uint32_t threads;  /* that share its jobs; zero means one */
    uint32_t capacity; /* of the recording's buffer, or zero for no recording */
} RandomPlan;

typedef struct RandomResult {
    Save save; /* of the world at the end */
    GByteArray *recording;
    uint32_t gaps;  /* drains that reported one */
    uint32_t stops; /* steps that a full outbox cut short */
} RandomResult;

RandomResult play_random_game(RandomPlan plan);

#endif
