/* A pool of threads that runs a parallel loop, and is cheap to use many thousands of times. */
#ifndef PLAYTEST_SIM_THREAD_POOL_H
#define PLAYTEST_SIM_THREAD_POOL_H

#include <stdint.h>

typedef struct ThreadPool ThreadPool;
typedef void (*ThreadPoolJob)(void *data, uint32_t index);

/* The caller counts as one of the threads. */
ThreadPool *thread_pool_new(uint32_t threads);
void thread_pool_free(ThreadPool *pool);

/* Runs the job for each index below `count`, in any order, and returns when all are done. */
void thread_pool_run(ThreadPool *pool, ThreadPoolJob job, void *data, uint32_t count);

#endif
