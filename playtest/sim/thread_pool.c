/* The threads sleep on a condition variable, and take the next index under one lock. */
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
    bool is_stopping;
};

/* The caller must hold the lock, which is released while each job runs. */
static void take_jobs(ThreadPool *pool)
{
    while (pool->taken < pool->count) {
        uint32_t index = pool->taken++;
        g_mutex_unlock(&pool->lock);
        pool->job(pool->data, index);
        g_mutex_lock(&pool->lock);
        if (++pool->finished == pool->count) {
            g_cond_signal(&pool->is_done);
        }
    }
}

static void *work(void *data)
{
    ThreadPool *pool = data;
    g_mutex_lock(&pool->lock);
    while (!pool->is_stopping) {
        if (pool->taken < pool->count) {
            take_jobs(pool);
        } else {
            g_cond_wait(&pool->has_work, &pool->lock);
        }
    }
    g_mutex_unlock(&pool->lock);
    return NULL;
}

ThreadPool *thread_pool_new(uint32_t threads)
{
    ThreadPool *pool = g_new0(ThreadPool, 1);
    g_mutex_init(&pool->lock);
    g_cond_init(&pool->has_work);
    g_cond_init(&pool->is_done);
    pool->threads = g_ptr_array_new();
    for (uint32_t i = 1; i < threads; i++) {
        /* A thread that cannot be made is no error, since fewer threads give the same result. */
        GThread *thread = g_thread_try_new("worker", work, pool, NULL);
        if (thread) {
            g_ptr_array_add(pool->threads, thread);
        }
    }
    return pool;
}

void thread_pool_free(ThreadPool *pool)
{
    g_mutex_lock(&pool->lock);
    pool->is_stopping = true;
    g_cond_broadcast(&pool->has_work);
    g_mutex_unlock(&pool->lock);
    for (guint i = 0; i < pool->threads->len; i++) {
        g_thread_join(pool->threads->pdata[i]);
    }
    g_ptr_array_unref(pool->threads);
    g_cond_clear(&pool->is_done);
    g_cond_clear(&pool->has_work);
    g_mutex_clear(&pool->lock);
    g_free(pool);
}

void thread_pool_run(ThreadPool *pool, ThreadPoolJob job, void *data, uint32_t count)
{
    g_mutex_lock(&pool->lock);
    pool->job = job;
    pool->data = data;
    pool->count = count;
    pool->taken = 0;
    pool->finished = 0;
    g_cond_broadcast(&pool->has_work);
    take_jobs(pool);
    while (pool->finished < pool->count) {
        g_cond_wait(&pool->is_done, &pool->lock);
    }
    g_mutex_unlock(&pool->lock);
}
