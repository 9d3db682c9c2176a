/* Sharing a world's thinking among threads, as a game's job system would. */
#ifndef PLAYTEST_SIM_PARALLEL_THINK_H
#define PLAYTEST_SIM_PARALLEL_THINK_H

#include "mien.h"
#include "playtest/sim/thread_pool.h"

/* How many of `threads` a world of this many entities can keep busy: its `workers`. */
uint32_t useful_workers(uint32_t threads, uint32_t entities);

/* Returns when all the jobs are done. */
mien_status think_in_parallel(ThreadPool *thread_pool, mien_world *world, uint32_t workers,
                              uint32_t jobs);

#endif
