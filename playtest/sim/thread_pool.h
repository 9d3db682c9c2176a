/* Threads that share out numbered jobs, many thousands of times over. */
#ifndef PLAYTEST_SIM_THREAD_POOL_H
#define PLAYTEST_SIM_THREAD_POOL_H

#include <stdint.h>

typedef struct ThreadPool ThreadPool;
typedef void (*ThreadPoolJob)(void *data, uint32_t index);

/* The caller counts as one of the threads. */
ThreadPool *thread_pool_new(uint32_t threads);
void thread_pool_free(ThreadPool *thread_pool);

/* Runs the job for each index below `count`, in any order, and returns when all are done. */
void thread_pool_run(ThreadPool *thread_pool, ThreadPoolJob job, void *data, uint32_t count);

#endif
