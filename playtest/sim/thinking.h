/* Sharing a world's thinking among threads, as a game's job system would. */
#ifndef PLAYTEST_SIM_THINKING_H
#define PLAYTEST_SIM_THINKING_H

#include "mien.h"
#include "playtest/sim/thread_pool.h"

/* How many of `threads` a world of this many entities can keep busy: its `workers`. */
uint32_t useful_workers(uint32_t threads, uint32_t entities);

/* Returns when all the jobs are done. */
mien_status think_together(ThreadPool *thread_pool, mien_world *world, uint32_t workers,
                           uint32_t jobs);

#endif
