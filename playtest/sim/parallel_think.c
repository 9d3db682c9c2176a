#include "playtest/sim/parallel_think.h"

#include <glib.h>

/* Waking a thread takes as long as a few jobs do. */
enum { JOBS_WORTH_A_WORKER = 8, ENTITIES_A_JOB = 64, JOBS_AT_A_TIME = 2, MOST_WORKERS = 64 };

typedef struct Thinking {
    mien_world *world;
    uint32_t jobs;
    gint next_job;
    gint fault;
} Thinking;

uint32_t useful_workers(uint32_t threads, uint32_t entities)
{
    uint32_t useful = MIN(entities / (JOBS_WORTH_A_WORKER * ENTITIES_A_JOB), MOST_WORKERS);
    return MAX(MIN(threads, useful), 1);
}

static void take_jobs(void *data, uint32_t worker)
{
    Thinking *thinking = data;
    uint32_t first = (uint32_t)g_atomic_int_add(&thinking->next_job, JOBS_AT_A_TIME);
    while (first < thinking->jobs) {
        uint32_t count = MIN(JOBS_AT_A_TIME, thinking->jobs - first);
        mien_status status = mien_think(thinking->world, worker, first, count);
        if (status != MIEN_OK) {
            g_atomic_int_set(&thinking->fault, (gint)status);
        }
        first = (uint32_t)g_atomic_int_add(&thinking->next_job, JOBS_AT_A_TIME);
    }
}

mien_status think_in_parallel(ThreadPool *thread_pool, mien_world *world, uint32_t workers,
                              uint32_t jobs)
{
    uint32_t busy = MIN(workers, jobs / JOBS_WORTH_A_WORKER);
    if (busy <= 1) {
        return mien_think(world, 0, 0, jobs);
    }
    Thinking thinking = {world, jobs, 0, MIEN_OK};
    thread_pool_run(thread_pool, take_jobs, &thinking, busy);
    return (mien_status)thinking.fault;
}
