/* Feeds jobs to a pool of threads, and hands them back to the caller's. */
#include "playtest/sim/jobs.h"

/* Only this many jobs are queued for each thread, so that results cannot pile up uncollected. */
enum { BACKLOG = 4 };

enum { LONGEST_WAIT_MICROSECONDS = 100000 };

typedef struct Shared {
    const Jobs *jobs;
    GAsyncQueue *finished;
    int cancelled;
} Shared;

/* A ticket is a job's number plus one, since GLib's queues cannot hold null. */
static void work(void *ticket, void *data)
{
    Shared *shared = data;
    if (!g_atomic_int_get(&shared->cancelled)) {
        shared->jobs->work(shared->jobs->data, GPOINTER_TO_SIZE(ticket) - 1, &shared->cancelled);
    }
    g_async_queue_push(shared->finished, ticket);
}

bool jobs_run(const Jobs *jobs)
{
    Shared shared = {jobs, g_async_queue_new(), false};
    GThreadPool *pool = g_thread_pool_new(work, &shared, (int)jobs->threads, true, NULL);
    size_t begun = 0;
    for (size_t done = 0; done < jobs->count && !g_atomic_int_get(&shared.cancelled);) {
        while (begun < MIN(jobs->count, done + 1 + (size_t)jobs->threads * BACKLOG)) {
            g_thread_pool_push(pool, GSIZE_TO_POINTER(++begun), NULL);
        }
        void *ticket = g_async_queue_timeout_pop(shared.finished, LONGEST_WAIT_MICROSECONDS);
        if (ticket && jobs->collect) {
            jobs->collect(jobs->data, GPOINTER_TO_SIZE(ticket) - 1);
        }
        done += ticket != NULL;
        g_atomic_int_set(&shared.cancelled, jobs->go_on && !jobs->go_on(jobs->data));
    }
    g_thread_pool_free(pool, false, true);
    g_async_queue_unref(shared.finished);
    return !shared.cancelled;
}

bool play_as_job(Play *play, const int *cancelled, GError **error)
{
    for (mien_time until = 0; !play_is_over(play); until += MIEN_SECOND) {
        if (g_atomic_int_get(cancelled) || !play_advance(play, until, error)) {
            return false;
        }
    }
    return true;
}
