/* Using the model library. Everything lasts until the test ends. */
#ifndef TESTS_LIBRARY_H
#define TESTS_LIBRARY_H

#include "tests/support/content.h"

enum { FACTOR_COUNT = 5, SCALE_COUNT = 4, TYPE_COUNT = 16, DESIRE_COUNT = 16 };

extern const char *const FACTORS[FACTOR_COUNT]; /* in the order O, C, E, A, N */
extern const char *const SCALES[SCALE_COUNT];   /* mbti.ei, .sn, .tf, .jp */
extern const char *const TYPES[TYPE_COUNT];     /* bit n of the index is scale n's second letter */
extern const char *const DESIRES[DESIRE_COUNT]; /* of reiss */

/* `names` has spaces between: "ffm ekman". */
char *library_includes(const char *names);
const mien_blob *library_blob(const char *names);

/* The name of every file in the library, in the same form. */
char *library_names(void);

/* The ids of a model's traits. */
GPtrArray *traits_of(const mien_blob *blob, const char *model);

/* Despawns the actor, and spawns a blank character or a draw in its place. */
void respawn(Actor *actor);
void redraw(Actor *actor, const char *population, uint64_t seed, uint32_t number);

/* Sets each of the five factors to -1 or 1, by the bits of `corner`. */
enum { CORNER_COUNT = 1 << FACTOR_COUNT };
void set_extremes(Actor actor, int corner);

#endif
