#include "playtest/train/crew.h"

#include <glib.h>
#include <stdbool.h>

struct Crew {
    GPtrArray *threads;
    GMutex lock;
    GCond has_work;
    GCond is_done;
    CrewJob job;
    void *data;
    uint32_t count;
    uint32_t taken;
    uint32_t finished;
    bool is_dismissed;
};

/* The lock is held on the way in and out. */
static void take_jobs(Crew *crew)
{
    while (crew->taken < crew->count) {
        uint32_t index = crew->taken++;
        g_mutex_unlock(&crew->lock);
        crew->job(crew->data, index);
        g_mutex_lock(&crew->lock);
        if (++crew->finished == crew->count) {
            g_cond_signal(&crew->is_done);
        }
    }
}

static void *work(void *data)
{
    Crew *crew = data;
    g_mutex_lock(&crew->lock);
    while (!crew->is_dismissed) {
        if (crew->taken < crew->count) {
            take_jobs(crew);
        } else {
            g_cond_wait(&crew->has_work, &crew->lock);
        }
    }
    g_mutex_unlock(&crew->lock);
    return NULL;
}

Crew *crew_new(uint32_t threads)
{
    Crew *crew = g_new0(Crew, 1);
    g_mutex_init(&crew->lock);
    g_cond_init(&crew->has_work);
    g_cond_init(&crew->is_done);
    crew->threads = g_ptr_array_new();
    for (uint32_t i = 1; i < threads; i++) {
        /* With fewer threads the result is the same. */
        GThread *thread = g_thread_try_new("train", work, crew, NULL);
        if (thread) {
            g_ptr_array_add(crew->threads, thread);
        }
    }
    return crew;
}

void crew_free(Crew *crew)
{
    g_mutex_lock(&crew->lock);
    crew->is_dismissed = true;
    g_cond_broadcast(&crew->has_work);
    g_mutex_unlock(&crew->lock);
    for (guint i = 0; i < crew->threads->len; i++) {
        g_thread_join(crew->threads->pdata[i]);
    }
    g_ptr_array_unref(crew->threads);
    g_cond_clear(&crew->is_done);
    g_cond_clear(&crew->has_work);
    g_mutex_clear(&crew->lock);
    g_free(crew);
}

void crew_run(Crew *crew, CrewJob job, void *data, uint32_t count)
{
    g_mutex_lock(&crew->lock);
    crew->job = job;
    crew->data = data;
    crew->count = count;
    crew->taken = 0;
    crew->finished = 0;
    g_cond_broadcast(&crew->has_work);
    take_jobs(crew);
    while (crew->finished < crew->count) {
        g_cond_wait(&crew->is_done, &crew->lock);
    }
    g_mutex_unlock(&crew->lock);
}
