/* Sends requests to the runner, and turns its updates into signals. */
#include "editor/model/play/playtest.h"

#include "compiler/source/text.h"

#include <glib/gi18n.h>

struct _MienPlaytest {
    GObject parent_instance;
    MienSession *session; /* the owner, so no reference is held */
    Runner *runner;       /* null until the first request */
    uint64_t requests_sent;
    PlayView view;

    bool is_shown;
    bool was_shown;
    Snapshot *snapshot; /* the last one sent to the runner */
    char *scenario;
    char *game_blob; /* the path that each edit is compiled to while a game is followed; or null */
    uint64_t seed;
    int64_t watched;
};

G_DEFINE_FINAL_TYPE(MienPlaytest, mien_playtest, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    MienPlaytest *playtest = MIEN_PLAYTEST(object);
    g_clear_pointer(&playtest->runner, runner_free);
    g_clear_pointer(&playtest->snapshot, snapshot_unref);
    play_view_clear(&playtest->view);
    g_free(playtest->scenario);
    g_free(playtest->game_blob);
    G_OBJECT_CLASS(mien_playtest_parent_class)->finalize(object);
}

static void mien_playtest_class_init(MienPlaytestClass *klass)
{
    static const char *const plain[] = {"state",           "metadata",  "world-snapshot",
                                        "entity-snapshot", "event-log", "answer",
                                        "watched",         "plot"};
    G_OBJECT_CLASS(klass)->finalize = finalize;
    for (size_t i = 0; i < G_N_ELEMENTS(plain); i++) {
        g_signal_new(plain[i], G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    }
    g_signal_new("refused", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void mien_playtest_init(MienPlaytest *playtest)
{
    playtest->seed = 1;
}

/* ---- From the runner ------------------------------------------------------------------------ */

/* Entities are numbered afresh in each play, so the watched one is found again by its id. */
static void watch_again(MienPlaytest *playtest, const TraceMetadata *former)
{
    const TraceMetadata *metadata = playtest->view.metadata;
    const TraceEntity *watched = former ? metadata_entity(former, playtest->watched) : NULL;
    const TraceEntity *found =
        watched && metadata ? metadata_entity_called(metadata, watched->id) : NULL;
    playtest_watch(playtest, found ? found->number : WORLD_NUMBER);
}

/* The old part is swapped into the update, which is freed only after every widget has been told. */
#define SWAP_IF_NEW(part, is_new)                                                                  \
    if (is_new) {                                                                                  \
        void *former = kept->part;                                                                 \
        kept->part = update->part;                                                                 \
        update->part = former;                                                                     \
    }

static void receive(void *data, PlayView *update)
{
    MienPlaytest *playtest = data;
    PlayView *kept = &playtest->view;
    bool is_fresh = update->is_fresh;
    const struct {
        const char *signal;
        bool is_new;
    } parts[] = {{"metadata", is_fresh || update->metadata},
                 {"world-snapshot", is_fresh || update->world_snapshot},
                 {"entity-snapshot", is_fresh || update->entity_snapshot},
                 {"event-log", is_fresh || update->event_log},
                 {"answer", is_fresh || update->answer || update->unanswered},
                 {"plot", is_fresh || update->plot},
                 {"state", true}};
    kept->state = update->state;
    SWAP_IF_NEW(metadata, parts[0].is_new)
    SWAP_IF_NEW(world_snapshot, parts[1].is_new)
    SWAP_IF_NEW(overlay, parts[1].is_new)
    SWAP_IF_NEW(plot, parts[5].is_new)
    SWAP_IF_NEW(entity_snapshot, parts[2].is_new)
    SWAP_IF_NEW(event_log, parts[3].is_new)
    SWAP_IF_NEW(answer, parts[4].is_new)
    SWAP_IF_NEW(unanswered, parts[4].is_new)
    if (is_fresh && g_strcmp0(kept->game_path, update->game_path) != 0) {
        g_clear_pointer(&playtest->game_blob, g_free);
    }
    SWAP_IF_NEW(game_path, is_fresh)
    SWAP_IF_NEW(halt, is_fresh || update->halt)
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i].is_new) {
            g_signal_emit_by_name(playtest, parts[i].signal);
        }
    }
    if (is_fresh) {
        watch_again(playtest, update->metadata);
    }
    if (update->refusal) {
        g_signal_emit_by_name(playtest, "refused", update->refusal);
    }
}

/* ---- To the runner -------------------------------------------------------------------------- */

void playtest_send(MienPlaytest *playtest, const Request *request)
{
    playtest->runner = playtest->runner
                           ? playtest->runner
                           : runner_new(session_library(playtest->session), receive, playtest);
    playtest->requests_sent++;
    runner_send(playtest->runner, request);
}

GPtrArray *playable_scenarios(const Snapshot *snapshot)
{
    GPtrArray *ids = g_ptr_array_new();
    for (guint i = 0; snapshot && i < snapshot->project->scenarios.list->len; i++) {
        const Scenario *scenario = snapshot->project->scenarios.list->pdata[i];
        if (scenario_is_playable(scenario)) {
            g_ptr_array_add(ids, (void *)scenario->named.id);
        }
    }
    return ids;
}

/* Returns the snapshot's own copy of the id, or null if that scenario cannot be played. */
static const char *find_playable(const Snapshot *snapshot, const char *id)
{
    const Scenario *scenario =
        id ? g_hash_table_lookup(snapshot->project->scenarios.by_id, id) : NULL;
    return scenario && scenario_is_playable(scenario) ? scenario->named.id : NULL;
}

static void send_snapshot(MienPlaytest *playtest, RequestKind kind, const char *scenario)
{
    char *id = g_strdup(scenario);
    g_free(playtest->scenario);
    playtest->scenario = id;
    g_clear_pointer(&playtest->snapshot, snapshot_unref);
    playtest->snapshot = snapshot_ref(session_good(playtest->session));
    playtest_send(playtest, &(Request){kind, id, playtest->snapshot, .seed = playtest->seed});
}

void playtest_start(MienPlaytest *playtest, const char *scenario, uint64_t seed)
{
    const Snapshot *good = session_good(playtest->session);
    g_autoptr(GPtrArray) playable = playable_scenarios(good);
    playtest->seed = seed;
    if (playable->len > 0) {
        const char *id = find_playable(good, scenario ? scenario : playtest->scenario);
        send_snapshot(playtest, REQUEST_START, id ? id : playable->pdata[0]);
    }
    g_signal_emit_by_name(playtest, "state");
}

static void send_texts(MienPlaytest *playtest, RequestKind kind, const char *path)
{
    const Document *document = session_document(playtest->session);
    g_autoptr(GHashTable) texts = document_snapshot(document);
    playtest_send(playtest,
                  &(Request){kind, path, .root = document_root(document), .texts = texts});
}

void playtest_open(MienPlaytest *playtest, const char *path)
{
    send_texts(playtest, REQUEST_OPEN, path);
}

void playtest_set_game_blob(MienPlaytest *playtest, const char *path)
{
    g_free(playtest->game_blob);
    playtest->game_blob = g_strdup(path);
    if (path) {
        send_texts(playtest, REQUEST_REBUILD, path);
    }
    g_signal_emit_by_name(playtest, "state");
}

static void follow_session(MienPlaytest *playtest)
{
    const Snapshot *good = session_good(playtest->session);
    bool is_new = good && good != playtest->snapshot;
    if (is_new && playtest->view.game_path) {
        g_clear_pointer(&playtest->snapshot, snapshot_unref);
        playtest->snapshot = snapshot_ref(session_good(playtest->session));
        send_texts(playtest, REQUEST_REBUILD, playtest->game_blob);
    } else if (playtest->was_shown && is_new && playtest->view.state.mode != RUN_TRACE) {
        const char *id = find_playable(good, playtest->scenario);
        if (id) {
            send_snapshot(playtest, REQUEST_RELOAD, id);
        } else {
            playtest_start(playtest, NULL, playtest->seed);
        }
    }
    g_signal_emit_by_name(playtest, "state");
}

void playtest_show(MienPlaytest *playtest, bool is_shown)
{
    playtest->is_shown = is_shown;
    playtest->was_shown |= is_shown;
    playtest_send(playtest, &(Request){REQUEST_SHOW, .flag = is_shown});
    follow_session(playtest);
}

void playtest_run(MienPlaytest *playtest, bool is_running)
{
    const RunState *state = &playtest->view.state;
    bool is_over = state->time >= state->length && !playtest_is_busy(playtest);
    if (is_running && state->mode == RUN_PLAY && (is_over || playtest->view.halt)) {
        playtest_start(playtest, NULL, playtest->seed);
    } else if (is_running && is_over && !playtest->view.game_path) {
        playtest_send(playtest, &(Request){REQUEST_SEEK, .time = 0});
    }
    playtest_send(playtest, &(Request){REQUEST_RUN, .flag = is_running});
}

void playtest_watch(MienPlaytest *playtest, int64_t entity)
{
    if (entity != playtest->watched) {
        playtest->watched = entity;
        playtest_send(playtest, &(Request){REQUEST_WATCH, .entity = entity});
        g_signal_emit_by_name(playtest, "watched");
    }
}

/* ---- Reading -------------------------------------------------------------------------------- */

MienPlaytest *playtest_of(MienSession *session)
{
    MienPlaytest *playtest = g_object_get_data(G_OBJECT(session), "playtest");
    if (!playtest) {
        playtest = g_object_new(mien_playtest_get_type(), NULL);
        playtest->session = session;
        g_object_set_data_full(G_OBJECT(session), "playtest", playtest, g_object_unref);
        g_signal_connect_object(session, "compiled", G_CALLBACK(follow_session), playtest,
                                G_CONNECT_SWAPPED);
    }
    return playtest;
}

MienSession *playtest_session(const MienPlaytest *playtest)
{
    return playtest->session;
}

bool playtest_is_busy(const MienPlaytest *playtest)
{
    return playtest->view.state.requests_done < playtest->requests_sent;
}

bool playtest_is_shown(const MienPlaytest *playtest)
{
    return playtest->is_shown;
}

const PlayView *playtest_view(const MienPlaytest *playtest)
{
    return &playtest->view;
}

const char *playtest_scenario(const MienPlaytest *playtest)
{
    return playtest->scenario;
}

const char *playtest_game_blob(const MienPlaytest *playtest)
{
    return playtest->game_blob;
}

uint64_t playtest_seed(const MienPlaytest *playtest)
{
    return playtest->seed;
}

int64_t playtest_watched(const MienPlaytest *playtest)
{
    return playtest->watched;
}

char *playtest_warning(const MienPlaytest *playtest)
{
    const PlayView *view = &playtest->view;
    const Snapshot *latest = session_latest(playtest->session);
    if (view->halt) {
        return g_strdup_printf(_("This can go no further: %s."), view->halt);
    }
    if (view->state.mode == RUN_TRACE) {
        const TraceMetadata *metadata = view->metadata;
        return g_strdup_printf(_("This is a trace of %s, seed %s%s. Edits do not reach it; "
                                 "Restart goes back to the project."),
                               metadata->scenario, metadata->seed,
                               metadata->is_finished ? "" : _(", whose run did not finish"));
    }
    if (view->game_path) {
        bool is_held_back = latest && !latest->blob && playtest->game_blob;
        return g_strdup(is_held_back
                            ? _("The project has errors, so the game keeps the last good blob.")
                            : NULL);
    }
    if (latest && !latest->blob) {
        return g_strdup(view->state.mode == RUN_PLAY
                            ? _("The project has errors, so the last good version is playing.")
                            : _("The project has errors. It can be played once they are mended."));
    }
    if (latest && !find_playable(latest, playtest->scenario)) {
        return g_strdup(_("The project has no scenario to play. Add one on the Scenarios page."));
    }
    return NULL;
}
