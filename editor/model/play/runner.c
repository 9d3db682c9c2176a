/* The runner's thread: its pace, and the post in both directions. */
#include "editor/model/play/runner_private.h"

#include <math.h>

/* In microseconds on the wall: between maps, and between looks at the story and the watched one. */
enum { FRAME = 33000, FULL_FRAME = 200000 };

/* The most that one frame makes up for, if the play cannot keep up. */
enum { LONGEST_CATCH_UP = 250000 };

struct Runner {
    GThread *thread;
    GAsyncQueue *requests;
    void (*receive)(void *data, Outlook *outlook);
    void *data;

    GMutex lock; /* over these two */
    Outlook waiting;
    guint delivery;
};

void outlook_clear(Outlook *outlook)
{
    g_clear_pointer(&outlook->metadata, metadata_unref);
    g_clear_pointer(&outlook->world_snapshot, world_snapshot_free);
    g_clear_pointer(&outlook->entity_snapshot, entity_snapshot_free);
    g_clear_pointer(&outlook->event_log, event_log_free);
    g_clear_pointer(&outlook->answer, answer_free);
    g_clear_pointer(&outlook->unanswered, g_free);
    g_clear_pointer(&outlook->refusal, g_free);
    g_clear_pointer(&outlook->halt, g_free);
    outlook->is_fresh = false;
}

static void request_free(void *data)
{
    Request *request = data;
    g_clear_pointer(&request->snapshot, snapshot_unref);
    g_free((char *)request->text);
    g_free(request);
}

static gboolean deliver(void *data)
{
    Runner *runner = data;
    g_mutex_lock(&runner->lock);
    Outlook outlook = runner->waiting;
    runner->waiting = (Outlook){0};
    runner->delivery = 0;
    g_mutex_unlock(&runner->lock);
    runner->receive(runner->data, &outlook);
    outlook_clear(&outlook);
    return G_SOURCE_REMOVE;
}

#define KEEP_UNLESS_RENEWED(part)                                                                  \
    news->part = news->part ? news->part : g_steal_pointer(&older.part)

/* What the window has not yet taken is replaced, so a slow window never falls behind. */
static void post(Runner *runner, Stage *stage)
{
    Outlook *news = &stage->news;
    news->state = stage->state;
    g_mutex_lock(&runner->lock);
    Outlook older = runner->waiting;
    if (!news->is_fresh) {
        news->is_fresh = older.is_fresh;
        KEEP_UNLESS_RENEWED(metadata);
        KEEP_UNLESS_RENEWED(world_snapshot);
        KEEP_UNLESS_RENEWED(entity_snapshot);
        KEEP_UNLESS_RENEWED(event_log);
        KEEP_UNLESS_RENEWED(halt);
    }
    if (!news->is_fresh && !news->answer && !news->unanswered) {
        KEEP_UNLESS_RENEWED(answer);
        KEEP_UNLESS_RENEWED(unanswered);
    }
    KEEP_UNLESS_RENEWED(refusal);
    runner->waiting = *news;
    runner->delivery = runner->delivery ? runner->delivery : g_idle_add(deliver, runner);
    g_mutex_unlock(&runner->lock);
    *news = (Outlook){0};
    outlook_clear(&older);
}

/* Waits for one until `deadline`, or for ever while paused, and then obeys all that have come.
 * Gives how many there were, or -1 to quit. */
static int take_requests(Runner *runner, Stage *stage, gint64 deadline)
{
    guint64 patience = (guint64)MAX(deadline - g_get_monotonic_time(), 0);
    Request *request = stage->state.is_running
                           ? g_async_queue_timeout_pop(runner->requests, patience)
                           : g_async_queue_pop(runner->requests);
    int count = 0;
    for (; request; request = g_async_queue_try_pop(runner->requests)) {
        bool quits = request->kind == REQUEST_QUIT;
        stage_obey(stage, request);
        stage->state.requests_done++;
        request_free(request);
        count++;
        if (quits) {
            return -1;
        }
    }
    return count;
}

static void *run(void *data)
{
    Runner *runner = data;
    Stage stage = {.speed = 1, .drag_start = NAN};
    gint64 last_frame = 0;
    gint64 last_full = 0;
    for (;;) {
        bool was_running = stage.state.is_running;
        int obeyed = take_requests(runner, &stage, last_frame + FRAME);
        if (obeyed < 0) {
            break;
        }
        gint64 now = g_get_monotonic_time();
        if (was_running && stage.state.is_running) {
            double ahead = stage.speed * (double)MIN(now - last_frame, LONGEST_CATCH_UP);
            stage_advance(&stage, stage.state.time + (mien_time)ahead, now + FRAME);
        }
        last_frame = now;
        bool in_full = obeyed > 0 || !stage.state.is_running || now - last_full >= FULL_FRAME;
        last_full = in_full ? now : last_full;
        stage_look(&stage, in_full);
        post(runner, &stage);
    }
    stage_clear(&stage);
    return NULL;
}

Runner *runner_new(void (*receive)(void *data, Outlook *outlook), void *data)
{
    Runner *runner = g_new0(Runner, 1);
    runner->requests = g_async_queue_new_full(request_free);
    runner->receive = receive;
    runner->data = data;
    g_mutex_init(&runner->lock);
    runner->thread = g_thread_new("playtest", run, runner);
    return runner;
}

void runner_free(Runner *runner)
{
    g_async_queue_push_front(runner->requests,
                             g_memdup2(&(Request){.kind = REQUEST_QUIT}, sizeof(Request)));
    g_thread_join(runner->thread);
    g_clear_handle_id(&runner->delivery, g_source_remove);
    outlook_clear(&runner->waiting);
    g_async_queue_unref(runner->requests);
    g_mutex_clear(&runner->lock);
    g_free(runner);
}

void runner_send(Runner *runner, const Request *request)
{
    Request *copy = g_memdup2(request, sizeof *request);
    copy->text = g_strdup(request->text);
    copy->snapshot = request->snapshot ? snapshot_ref(request->snapshot) : NULL;
    g_async_queue_push(runner->requests, copy);
}
