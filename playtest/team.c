#include "playtest/team.h"

#include <glib.h>
#include <stdbool.h>

struct Team {
    GPtrArray *threads;
    GMutex lock;
    GCond has_work;
    GCond is_done;
    TeamJob job;
    void *data;
    uint32_t count;
    uint32_t taken;
    uint32_t finished;
    bool is_dismissed;
};

/* The lock is held on the way in and out. */
static void take_jobs(Team *team)
{
    while (team->taken < team->count) {
        uint32_t index = team->taken++;
        g_mutex_unlock(&team->lock);
        team->job(team->data, index);
        g_mutex_lock(&team->lock);
        if (++team->finished == team->count) {
            g_cond_signal(&team->is_done);
        }
    }
}

static void *work(void *data)
{
    Team *team = data;
    g_mutex_lock(&team->lock);
    while (!team->is_dismissed) {
        if (team->taken < team->count) {
            take_jobs(team);
        } else {
            g_cond_wait(&team->has_work, &team->lock);
        }
    }
    g_mutex_unlock(&team->lock);
    return NULL;
}

Team *team_new(uint32_t threads)
{
    Team *team = g_new0(Team, 1);
    g_mutex_init(&team->lock);
    g_cond_init(&team->has_work);
    g_cond_init(&team->is_done);
    team->threads = g_ptr_array_new();
    for (uint32_t i = 1; i < threads; i++) {
        /* With fewer threads the result is the same. */
        GThread *thread = g_thread_try_new("team", work, team, NULL);
        if (thread) {
            g_ptr_array_add(team->threads, thread);
        }
    }
    return team;
}

void team_free(Team *team)
{
    g_mutex_lock(&team->lock);
    team->is_dismissed = true;
    g_cond_broadcast(&team->has_work);
    g_mutex_unlock(&team->lock);
    for (guint i = 0; i < team->threads->len; i++) {
        g_thread_join(team->threads->pdata[i]);
    }
    g_ptr_array_unref(team->threads);
    g_cond_clear(&team->is_done);
    g_cond_clear(&team->has_work);
    g_mutex_clear(&team->lock);
    g_free(team);
}

void team_run(Team *team, TeamJob job, void *data, uint32_t count)
{
    g_mutex_lock(&team->lock);
    team->job = job;
    team->data = data;
    team->count = count;
    team->taken = 0;
    team->finished = 0;
    g_cond_broadcast(&team->has_work);
    take_jobs(team);
    while (team->finished < team->count) {
        g_cond_wait(&team->is_done, &team->lock);
    }
    g_mutex_unlock(&team->lock);
}
