/* Hands out a world's thinking jobs, a few at a time, to the threads of a pool. */
#include "playtest/sim/parallel_think.h"

#include <glib.h>

/* Waking a thread takes as long as a few jobs do, so each must have several to be worth it. */
enum { JOBS_WORTH_A_WORKER = 8, ENTITIES_A_JOB = 64, JOBS_AT_A_TIME = 2, MOST_WORKERS = 64 };

typedef struct ThinkJobs {
    mien_world *world;
    uint32_t jobs;
    gint next_job;
    gint fault;
} ThinkJobs;

uint32_t useful_workers(uint32_t threads, uint32_t entities)
{
    uint32_t useful = MIN(entities / (JOBS_WORTH_A_WORKER * ENTITIES_A_JOB), MOST_WORKERS);
    return MAX(MIN(threads, useful), 1);
}

static void take_jobs(void *data, uint32_t worker)
{
    ThinkJobs *shared = data;
    uint32_t first = (uint32_t)g_atomic_int_add(&shared->next_job, JOBS_AT_A_TIME);
    while (first < shared->jobs) {
        uint32_t count = MIN(JOBS_AT_A_TIME, shared->jobs - first);
        mien_status status = mien_think(shared->world, worker, first, count);
        if (status != MIEN_OK) {
            g_atomic_int_set(&shared->fault, (gint)status);
        }
        first = (uint32_t)g_atomic_int_add(&shared->next_job, JOBS_AT_A_TIME);
    }
}

mien_status think_in_parallel(ThreadPool *pool, mien_world *world, uint32_t workers, uint32_t jobs)
{
    uint32_t busy = MIN(workers, jobs / JOBS_WORTH_A_WORKER);
    if (busy <= 1) {
        return mien_think(world, 0, 0, jobs);
    }
    ThinkJobs shared = {world, jobs, 0, MIEN_OK};
    thread_pool_run(pool, take_jobs, &shared, busy);
    return (mien_status)shared.fault;
}
