/* Threads that share out a world's thinking, as a game's job system would. */
#ifndef PLAYTEST_CREW_H
#define PLAYTEST_CREW_H

#include "mien.h"

#include <glib.h>

typedef struct Crew Crew;

/* How many of `threads` a world of this many entities can keep busy: its `workers`. */
uint32_t crew_size(uint32_t threads, uint32_t entities);

/* The calling thread is one of the workers. */
Crew *crew_hire(mien_world *world, uint32_t workers);
void crew_dismiss(Crew *crew);

/* Returns when all the jobs are done. */
mien_status crew_think(Crew *crew, uint32_t jobs);

#endif
