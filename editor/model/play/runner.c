/* The runner's thread: its main loop, its frame rate, and its queues to and from the window. */
#include "editor/model/play/playback.h"

#include <math.h>

/* In microseconds of real time: the interval between updates of the map, and between updates that
 * include the story and the watched entity. */
enum { FRAME = 33000, FULL_FRAME = 200000 };

/* A play that falls behind makes up at most this much real time in one frame. */
enum { LONGEST_CATCH_UP = 250000 };

struct Runner {
    GThread *thread;
    GAsyncQueue *requests;
    char *library;
    void (*receive)(void *data, PlayView *view);
    void *data;

    GMutex lock; /* guards `waiting` and `delivery` */
    PlayView waiting;
    guint delivery;
};

void play_view_clear(PlayView *view)
{
    g_clear_pointer(&view->metadata, metadata_unref);
    g_clear_pointer(&view->world_snapshot, world_snapshot_free);
    g_clear_pointer(&view->overlay, overlay_free);
    g_clear_pointer(&view->plot, g_free);
    g_clear_pointer(&view->entity_snapshot, entity_snapshot_free);
    g_clear_pointer(&view->event_log, event_log_free);
    g_clear_pointer(&view->answer, answer_free);
    g_clear_pointer(&view->unanswered, g_free);
    g_clear_pointer(&view->refusal, g_free);
    g_clear_pointer(&view->game_path, g_free);
    g_clear_pointer(&view->halt, g_free);
    view->is_fresh = false;
}

static void request_free(void *data)
{
    Request *request = data;
    g_clear_pointer(&request->snapshot, snapshot_unref);
    g_free((char *)request->text);
    g_strfreev(request->names);
    g_free((char *)request->root);
    g_clear_pointer(&request->texts, g_hash_table_unref);
    g_free(request);
}

static gboolean deliver(void *data)
{
    Runner *runner = data;
    g_mutex_lock(&runner->lock);
    PlayView view = runner->waiting;
    runner->waiting = (PlayView){0};
    runner->delivery = 0;
    g_mutex_unlock(&runner->lock);
    runner->receive(runner->data, &view);
    play_view_clear(&view);
    return G_SOURCE_REMOVE;
}

#define KEEP_UNLESS_REPLACED(part)                                                                 \
    update->part = update->part ? update->part : g_steal_pointer(&older.part)

/* Merges the update into any that the window has not taken yet, so that a slow window never has a
 * backlog. */
static void post(Runner *runner, Playback *playback)
{
    PlayView *update = &playback->update;
    update->state = playback->state;
    g_mutex_lock(&runner->lock);
    PlayView older = runner->waiting;
    if (!update->is_fresh) {
        update->is_fresh = older.is_fresh;
        KEEP_UNLESS_REPLACED(metadata);
        KEEP_UNLESS_REPLACED(world_snapshot);
        KEEP_UNLESS_REPLACED(overlay);
        KEEP_UNLESS_REPLACED(plot);
        KEEP_UNLESS_REPLACED(entity_snapshot);
        KEEP_UNLESS_REPLACED(event_log);
        KEEP_UNLESS_REPLACED(game_path);
        KEEP_UNLESS_REPLACED(halt);
    }
    if (!update->is_fresh && !update->answer && !update->unanswered) {
        KEEP_UNLESS_REPLACED(answer);
        KEEP_UNLESS_REPLACED(unanswered);
    }
    KEEP_UNLESS_REPLACED(refusal);
    runner->waiting = *update;
    runner->delivery = runner->delivery ? runner->delivery : g_idle_add(deliver, runner);
    g_mutex_unlock(&runner->lock);
    *update = (PlayView){0};
    play_view_clear(&older);
}

/* Waits for a request until `deadline`, or indefinitely while paused, then handles all that are
 * queued. Returns how many there were, or -1 to quit. */
static int take_requests(Runner *runner, Playback *playback, gint64 deadline)
{
    guint64 timeout = (guint64)MAX(deadline - g_get_monotonic_time(), 0);
    Request *request = playback->state.is_running
                           ? g_async_queue_timeout_pop(runner->requests, timeout)
                           : g_async_queue_pop(runner->requests);
    int count = 0;
    for (; request; request = g_async_queue_try_pop(runner->requests)) {
        bool quits = request->kind == REQUEST_QUIT;
        playback_handle(playback, request);
        playback->state.requests_done++;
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
    Playback playback = {.speed = 1, .drag_start = NAN, .library = runner->library};
    gint64 last_frame = 0;
    gint64 last_full = 0;
    for (;;) {
        bool was_running = playback.state.is_running;
        int handled = take_requests(runner, &playback, last_frame + FRAME);
        if (handled < 0) {
            break;
        }
        gint64 now = g_get_monotonic_time();
        if (was_running && playback.state.is_running) {
            double ahead = playback.speed * (double)MIN(now - last_frame, LONGEST_CATCH_UP);
            playback_advance(&playback, playback.state.time + (mien_time)ahead, now + FRAME);
        }
        last_frame = now;
        bool with_details =
            handled > 0 || !playback.state.is_running || now - last_full >= FULL_FRAME;
        last_full = with_details ? now : last_full;
        playback_capture(&playback, with_details);
        post(runner, &playback);
    }
    playback_clear(&playback);
    return NULL;
}

Runner *runner_new(const char *library, void (*receive)(void *data, PlayView *view), void *data)
{
    Runner *runner = g_new0(Runner, 1);
    runner->requests = g_async_queue_new_full(request_free);
    runner->library = g_strdup(library);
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
    play_view_clear(&runner->waiting);
    g_async_queue_unref(runner->requests);
    g_mutex_clear(&runner->lock);
    g_free(runner->library);
    g_free(runner);
}

void runner_send(Runner *runner, const Request *request)
{
    Request *copy = g_memdup2(request, sizeof *request);
    copy->text = g_strdup(request->text);
    copy->root = g_strdup(request->root);
    copy->texts = request->texts ? g_hash_table_ref(request->texts) : NULL;
    copy->names = g_strdupv(request->names);
    copy->snapshot = request->snapshot ? snapshot_ref(request->snapshot) : NULL;
    g_async_queue_push(runner->requests, copy);
}
