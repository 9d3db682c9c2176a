/* Follows a game through the file that it records to, opens its saves, and rebuilds its blob. */
#include "compiler/edit/document.h"
#include "compiler/source/output.h"
#include "editor/model/play/playback.h"
#include "playtest/replay/replay.h"

#include <glib/gi18n.h>

/* A game takes a moment to load a blob, so it may turn up with one from a few edits ago. */
enum { BUILDS_KEPT = 8 };

/* How much game time to replay between looks at the real clock. */
#define SLICE (MIEN_SECOND / 4)

struct GameLink {
    char *path;
    bool is_save;
    GPtrArray *builds; /* of Compilation: the project as a game would have it, the latest last */
    Replay *replay;
    bool has_begun;        /* the trace has its content */
    bool has_new_metadata; /* that the window has not been sent */
};

void game_link_free(GameLink *game)
{
    g_clear_pointer(&game->replay, replay_free);
    g_ptr_array_unref(game->builds);
    g_free(game->path);
    g_free(game);
}

/* ---- Builds ---------------------------------------------------------------------------------- */

static const Compilation *find_build(void *data, uint64_t checksum)
{
    const GameLink *game = data;
    for (guint i = game->builds->len; i-- > 0;) {
        if (blob_checksum(game->builds->pdata[i]) == checksum) {
            return game->builds->pdata[i];
        }
    }
    return NULL;
}

/* The session's own blob will not do, since it has the scenarios in it. Null if there are errors.
 */
static const Compilation *add_build(const Playback *playback, GameLink *game,
                                    const Request *request)
{
    g_autoptr(Compilation) build =
        document_compile(request->root, request->texts, playback->library, false);
    if (!build->blob) {
        return NULL;
    }
    const Play *play = game->replay ? replay_play(game->replay) : NULL;
    if (game->builds->len >= BUILDS_KEPT) {
        g_ptr_array_remove_index(game->builds, play && play->compilation == game->builds->pdata[0]);
    }
    g_ptr_array_add(game->builds, build);
    return g_steal_pointer(&build);
}

/* ---- Replaying ------------------------------------------------------------------------------- */

/* The map is fitted to the first that it shows, so that waits for a game to spawn someone. */
static void on_beat(void *data, Play *play)
{
    GameLink *game = data;
    game->has_new_metadata |= !game->has_begun;
    game->has_begun |= game->is_save || play->entity_count > 0;
}

static void on_reload(void *data, G_GNUC_UNUSED Play *play)
{
    ((GameLink *)data)->has_new_metadata = true;
}

static void on_introduction(void *data, Play *play, G_GNUC_UNUSED const PlayEntity *entity)
{
    on_reload(data, play);
}

static void note_progress(Playback *playback, GError *error)
{
    GameLink *game = playback->game;
    RunState *state = &playback->state;
    if (game->has_begun) {
        playback->play = replay_play(game->replay);
        state->span = (Span){trace_writer_start_time(playback->trace), playback->play->now};
        state->length = playback->play->now;
        state->is_own_content = !playback->play->compilation->from_blob;
    }
    if (game->has_begun && game->has_new_metadata) {
        playback_take_metadata(playback,
                               metadata_read(playback_database(playback), error ? NULL : &error));
        game->has_new_metadata = false;
    }
    playback_halt_on(playback, error);
}

static Replay *open_replay(GameLink *game, TraceWriter *trace, GError **error)
{
    Observer observers[] = {
        trace_writer_observer(trace),
        {game, .on_beat = on_beat, .on_reload = on_reload, .on_introduction = on_introduction}};
    ReplayOptions options = {observers, G_N_ELEMENTS(observers), NULL, find_build, game};
    if (!game->is_save) {
        g_autoptr(Recording) recording = recording_open(game->path, error);
        g_autoptr(GError) fault = NULL;
        if (recording && !recording_next(recording, &fault) && fault) {
            g_propagate_error(error, g_steal_pointer(&fault));
            return NULL;
        }
        if (recording) {
            recording_rewind(recording);
        }
        return recording ? replay_new(g_steal_pointer(&recording), &options) : NULL;
    }
    options.replacement = list_item(game->builds, game->builds->len - 1);
    if (!options.replacement) {
        g_set_error_literal(error, RECORDING_ERROR, RECORDING_UNREADABLE,
                            _("a save needs the project, which has errors"));
        return NULL;
    }
    return replay_open_save(game->path, &options, error);
}

/* What was showing stays unless the file opens. If it does, the playback takes the link. */
static bool start(Playback *playback, GameLink *game)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TraceWriter) trace = trace_writer_new_scratch(MOST_TRACE_BYTES, &error);
    Replay *replay = trace ? open_replay(game, trace, &error) : NULL;
    if (!replay) {
        replace_text(&playback->update.refusal, g_utf8_make_valid(error->message, -1));
        return false;
    }
    if (playback->game == game) {
        playback->game = NULL;
        playback->play = NULL;
    }
    playback_close(playback);
    g_clear_pointer(&game->replay, replay_free);
    game->replay = replay;
    game->has_begun = false;
    playback->game = game;
    playback->trace = g_steal_pointer(&trace);
    playback->state.mode = game->is_save ? RUN_SAVE : RUN_GAME;
    playback->state.is_running = !game->is_save;
    playback->update.game_path = g_strdup(game->path);
    if (game->is_save) {
        replay_finish(replay);
        note_progress(playback, NULL);
        playback->state.time = playback->state.length;
    }
    return true;
}

void playback_open_game(Playback *playback, const Request *request, bool is_save)
{
    GameLink *game = g_new(GameLink, 1);
    *game = (GameLink){g_strdup(request->text), is_save,
                       .builds = g_ptr_array_new_with_free_func((GDestroyNotify)compilation_free)};
    add_build(playback, game, request);
    if (!start(playback, game)) {
        game_link_free(game);
    }
}

void playback_rebuild(Playback *playback, const Request *request)
{
    GameLink *game = playback->game;
    const Compilation *build = game ? add_build(playback, game, request) : NULL;
    if (build && game->is_save) {
        start(playback, game);
    }
    g_autoptr(GError) error = NULL;
    if (build && request->text &&
        !write_outputs(&(Output){request->text, FILE_BLOB, .data = build->blob,
                                 .size = g_bytes_get_size(build->bytes)},
                       1, &error)) {
        replace_text(&playback->update.refusal, g_utf8_make_valid(error->message, -1));
    }
}

/* The moment shown keeps up with the game, unless the user has gone back from it. */
void playback_follow(Playback *playback, mien_time until, gint64 deadline)
{
    GameLink *game = playback->game;
    RunState *state = &playback->state;
    if (game->is_save) {
        state->is_running = false;
        return;
    }
    if (recording_is_stale(replay_recording(game->replay)) && !start(playback, game)) {
        state->is_running = false;
        return;
    }
    bool keeps_up = state->is_running && state->time >= state->length;
    GError *error = NULL;
    for (bool has_more = !playback->is_halted; has_more;) {
        const Play *play = replay_play(game->replay);
        has_more = replay_advance(game->replay, play ? play->now + SLICE : 0, &error) &&
                   !replay_progress(game->replay)->is_at_end && g_get_monotonic_time() < deadline;
    }
    if (error && recording_is_stale(replay_recording(game->replay))) {
        g_clear_error(&error);
    }
    note_progress(playback, error);
    state->time = CLAMP(keeps_up ? state->length : until, state->span.from, state->length);
}
