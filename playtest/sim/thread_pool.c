#include "playtest/sim/thread_pool.h"

#include <glib.h>
#include <stdbool.h>

struct ThreadPool {
    GPtrArray *threads;
    GMutex lock;
    GCond has_work;
    GCond is_done;
    ThreadPoolJob job;
    void *data;
    uint32_t count;
    uint32_t taken;
    uint32_t finished;
    bool is_dismissed;
};

/* The lock is held on the way in and out. */
static void take_jobs(ThreadPool *thread_pool)
{
    while (thread_pool->taken < thread_pool->count) {
        uint32_t index = thread_pool->taken++;
        g_mutex_unlock(&thread_pool->lock);
        thread_pool->job(thread_pool->data, index);
        g_mutex_lock(&thread_pool->lock);
        if (++thread_pool->finished == thread_pool->count) {
            g_cond_signal(&thread_pool->is_done);
        }
    }
}

static void *work(void *data)
{
    ThreadPool *thread_pool = data;
    g_mutex_lock(&thread_pool->lock);
    while (!thread_pool->is_dismissed) {
        if (thread_pool->taken < thread_pool->count) {
            take_jobs(thread_pool);
        } else {
            g_cond_wait(&thread_pool->has_work, &thread_pool->lock);
        }
    }
    g_mutex_unlock(&thread_pool->lock);
    return NULL;
}

ThreadPool *thread_pool_new(uint32_t threads)
{
    ThreadPool *thread_pool = g_new0(ThreadPool, 1);
    g_mutex_init(&thread_pool->lock);
    g_cond_init(&thread_pool->has_work);
    g_cond_init(&thread_pool->is_done);
    thread_pool->threads = g_ptr_array_new();
    for (uint32_t i = 1; i < threads; i++) {
        /* With fewer threads the result is the same. */
        GThread *thread = g_thread_try_new("team", work, thread_pool, NULL);
        if (thread) {
            g_ptr_array_add(thread_pool->threads, thread);
        }
    }
    return thread_pool;
}

void thread_pool_free(ThreadPool *thread_pool)
{
    g_mutex_lock(&thread_pool->lock);
    thread_pool->is_dismissed = true;
    g_cond_broadcast(&thread_pool->has_work);
    g_mutex_unlock(&thread_pool->lock);
    for (guint i = 0; i < thread_pool->threads->len; i++) {
        g_thread_join(thread_pool->threads->pdata[i]);
    }
    g_ptr_array_unref(thread_pool->threads);
    g_cond_clear(&thread_pool->is_done);
    g_cond_clear(&thread_pool->has_work);
    g_mutex_clear(&thread_pool->lock);
    g_free(thread_pool);
}

void thread_pool_run(ThreadPool *thread_pool, ThreadPoolJob job, void *data, uint32_t count)
{
    g_mutex_lock(&thread_pool->lock);
    thread_pool->job = job;
    thread_pool->data = data;
    thread_pool->count = count;
    thread_pool->taken = 0;
    thread_pool->finished = 0;
    g_cond_broadcast(&thread_pool->has_work);
    take_jobs(thread_pool);
    while (thread_pool->finished < thread_pool->count) {
        g_cond_wait(&thread_pool->is_done, &thread_pool->lock);
    }
    g_mutex_unlock(&thread_pool->lock);
}
