#include "playtest/crew.h"

#include <stdbool.h>

/* Waking a thread takes as long as a few jobs do. */
enum { JOBS_WORTH_A_WORKER = 8, ENTITIES_A_JOB = 64, JOBS_AT_A_TIME = 2, MOST_WORKERS = 64 };

struct Crew {
    mien_world *world;
    uint32_t workers;
    GThreadPool *pool;    /* given the number of a worker to be */
    GAsyncQueue *reports; /* an item from each that has finished */
    uint32_t jobs;
    gint next_job;
    gint fault;
};

uint32_t crew_size(uint32_t threads, uint32_t entities)
{
    uint32_t useful = MIN(entities / (JOBS_WORTH_A_WORKER * ENTITIES_A_JOB), MOST_WORKERS);
    return MAX(MIN(threads, useful), 1);
}

static void take_jobs(Crew *crew, uint32_t worker)
{
    uint32_t first = (uint32_t)g_atomic_int_add(&crew->next_job, JOBS_AT_A_TIME);
    while (first < crew->jobs) {
        uint32_t count = MIN(JOBS_AT_A_TIME, crew->jobs - first);
        mien_status status = mien_think(crew->world, worker, first, count);
        if (status != MIEN_OK) {
            g_atomic_int_set(&crew->fault, (gint)status);
        }
        first = (uint32_t)g_atomic_int_add(&crew->next_job, JOBS_AT_A_TIME);
    }
}

static void help(gpointer worker, gpointer data)
{
    Crew *crew = data;
    take_jobs(crew, GPOINTER_TO_UINT(worker));
    g_async_queue_push(crew->reports, worker);
}

Crew *crew_hire(mien_world *world, uint32_t workers)
{
    Crew *crew = g_new0(Crew, 1);
    crew->world = world;
    crew->workers = workers;
    if (workers > 1) {
        crew->pool = g_thread_pool_new(help, crew, (gint)workers - 1, false, NULL);
        crew->reports = g_async_queue_new();
    }
    return crew;
}

void crew_dismiss(Crew *crew)
{
    if (crew->pool) {
        g_thread_pool_free(crew->pool, false, true);
        g_async_queue_unref(crew->reports);
    }
    g_free(crew);
}

mien_status crew_think(Crew *crew, uint32_t jobs)
{
    uint32_t workers = MIN(crew->workers, jobs / JOBS_WORTH_A_WORKER);
    if (workers <= 1) {
        return mien_think(crew->world, 0, 0, jobs);
    }
    crew->jobs = jobs;
    g_atomic_int_set(&crew->next_job, 0);
    for (uint32_t worker = 1; worker < workers; worker++) {
        g_thread_pool_push(crew->pool, GUINT_TO_POINTER(worker), NULL);
    }
    take_jobs(crew, 0);
    for (uint32_t worker = 1; worker < workers; worker++) {
        g_async_queue_pop(crew->reports);
    }
    return (mien_status)g_atomic_int_get(&crew->fault);
}
