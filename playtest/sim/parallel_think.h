/* Shares a world's thinking among threads, as a game's job system would. */
#ifndef PLAYTEST_SIM_PARALLEL_THINK_H
#define PLAYTEST_SIM_PARALLEL_THINK_H

#include "mien.h"
#include "playtest/sim/thread_pool.h"

/* Returns how many of `threads` a world of this many entities can keep busy. Use it as the world's
 * `workers`. */
uint32_t useful_workers(uint32_t threads, uint32_t entities);

/* Runs the world's thinking jobs, and returns when all are done. */
mien_status think_in_parallel(ThreadPool *pool, mien_world *world, uint32_t workers, uint32_t jobs);

#endif
