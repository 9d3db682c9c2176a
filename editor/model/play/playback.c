/* Starts, reloads and advances a play or an opened trace, and captures what the window shows of
 * it. */
#include "editor/model/play/playback.h"
#include "compiler/source/file_kind.h"
#include "playtest/replay/replay.h"
#include "playtest/sim/reload.h"

#include <math.h>

/* In microseconds of real time: how long a sound stays on the map, and how long a step may search
 * for the story's next line. */
enum { SOUND_SHOWN_FOR = 1000000, LONGEST_SEARCH = 1000000 };

void playback_close(Playback *playback)
{
    playback->play = playback->game ? NULL : playback->play;
    g_clear_pointer(&playback->game, game_link_free);
    g_clear_pointer(&playback->play, play_free);
    g_clear_pointer(&playback->checker, expectation_checker_free);
    g_clear_pointer(&playback->trace, trace_writer_free);
    g_clear_pointer(&playback->file, database_free);
    g_clear_pointer(&playback->snapshot, snapshot_unref);
    g_clear_pointer(&playback->metadata, metadata_unref);
    play_view_clear(&playback->update);
    playback->update.is_fresh = true;
    playback->state = (RunState){.requests_done = playback->state.requests_done};
    playback->is_halted = false;
    playback->drag_start = NAN;
}

void playback_clear(Playback *playback)
{
    playback_close(playback);
    g_free(playback->measure);
    g_free(playback->search);
    g_free(playback->plotted);
    g_strfreev(playback->plot_names);
}

void playback_halt_on(Playback *playback, GError *error)
{
    if (error && !playback->is_halted) {
        replace_text(&playback->update.halt, g_utf8_make_valid(error->message, -1));
        playback->is_halted = true;
        playback->state.is_running = false;
    }
    g_clear_error(&error);
}

void playback_take_metadata(Playback *playback, TraceMetadata *metadata)
{
    if (metadata) {
        g_clear_pointer(&playback->metadata, metadata_unref);
        g_clear_pointer(&playback->update.metadata, metadata_unref);
        playback->metadata = metadata;
        playback->update.metadata = metadata_ref(metadata);
    }
}

/* ---- A play --------------------------------------------------------------------------------- */

/* The checker belongs to one version of the scenario, so there is none after a reload. */
static void check_beat(void *data, Play *play)
{
    const Playback *playback = data;
    if (playback->checker) {
        expectation_checker_observer(playback->checker).on_beat(playback->checker, play);
    }
}

static void note_progress(Playback *playback)
{
    Play *play = playback->play;
    playback->state.span = (Span){trace_writer_start_time(playback->trace), play->now};
    playback->state.length = MAX(play->end, play->now);
    playback->state.revision = playback->snapshot->revision;
    if (play_is_over(play) && playback->checker) {
        trace_write_verdicts(playback->trace, play, playback->checker);
        g_clear_pointer(&playback->checker, expectation_checker_free);
    }
}

static const Scenario *scenario_in(const Snapshot *snapshot, const char *id)
{
    return g_hash_table_lookup(snapshot->project->scenarios.by_id, id);
}

static void start(Playback *playback, Snapshot *snapshot, const Scenario *scenario, uint64_t seed)
{
    GError *error = NULL;
    playback_close(playback);
    playback->snapshot = snapshot_ref(snapshot);
    playback->checker = expectation_checker_new(scenario);
    playback->trace = trace_writer_new_scratch(MOST_TRACE_BYTES, &error);
    if (playback->trace) {
        Observer observers[] = {{playback, .on_beat = check_beat},
                                trace_writer_observer(playback->trace)};
        PlayOptions options = {seed, NULL, observers, .observer_count = G_N_ELEMENTS(observers),
                               .threads = g_get_num_processors()};
        playback->play = play_new(snapshot->compilation, scenario, &options, &error);
    }
    if (playback->play && play_advance(playback->play, 0, &error)) {
        playback->state.mode = RUN_PLAY;
        playback_take_metadata(playback, metadata_read(playback_database(playback), &error));
        note_progress(playback);
    }
    playback_halt_on(playback, error);
}

/* A play that has not advanced yet is restarted, so that it matches what `mien run` would give. */
static void reload(Playback *playback, const Request *request)
{
    const Scenario *scenario = scenario_in(request->snapshot, request->text);
    if (!playback->play || playback->is_halted || playback->play->now == 0) {
        bool is_running = playback->state.is_running;
        start(playback, request->snapshot, scenario, request->seed);
        playback->state.is_running = is_running && !playback->is_halted;
        return;
    }
    GError *error = NULL;
    g_clear_pointer(&playback->checker, expectation_checker_free);
    if (play_reload(playback->play, request->snapshot->compilation, scenario, &error)) {
        trace_write_remark(playback->trace, playback->play, "You edit the project");
        playback_take_metadata(playback, metadata_read(playback_database(playback), &error));
    }
    if (playback->play->compilation == request->snapshot->compilation) {
        snapshot_unref(playback->snapshot);
        playback->snapshot = snapshot_ref(request->snapshot);
    }
    note_progress(playback);
    playback_halt_on(playback, error);
}

/* ---- An opened trace ------------------------------------------------------------------------- */

/* What was showing stays unless the file is a valid trace. */
static void open_file(Playback *playback, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Database) file = database_open(path, &error);
    TraceMetadata *metadata =
        file && database_verify(file, &error) ? metadata_read(file, &error) : NULL;
    if (!metadata) {
        replace_text(&playback->update.refusal, g_utf8_make_valid(error->message, -1));
        return;
    }
    playback_close(playback);
    playback->file = g_steal_pointer(&file);
    playback->state.mode = RUN_TRACE;
    playback->state.span.to = playback->state.length = metadata->reached;
    playback_take_metadata(playback, metadata);
}

/* A recording is empty until its game has started. A save may lie inside a file of any kind. */
static void open_any(Playback *playback, const Request *request)
{
    const char *path = request->text;
    bool is_regular = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    if (is_regular && (file_is(path, FILE_RECORDING) || g_str_has_suffix(path, ".mrec"))) {
        playback_open_game(playback, request, false);
    } else if (is_regular && !file_is(path, FILE_TRACE) && file_holds_save(path)) {
        playback_open_game(playback, request, true);
    } else {
        open_file(playback, path);
    }
}

/* ---- Time ----------------------------------------------------------------------------------- */

void playback_advance(Playback *playback, mien_time until, gint64 deadline)
{
    if (playback->game) {
        playback_follow(playback, until, deadline);
        return;
    }
    RunState *state = &playback->state;
    Play *play = playback->is_halted ? NULL : playback->play;
    GError *error = NULL;
    until = MIN(until, state->length);
    while (play && !error && !play_is_over(play) && play_next_stop(play) <= until) {
        play_advance(play, play_next_stop(play), &error);
        until = g_get_monotonic_time() < deadline ? until : play->now;
    }
    if (play) {
        note_progress(playback);
        /* A scenario's skip takes no real time, so jump to its end. */
        until =
            until >= play->now && play->now < play->skip_until ? play_next_stop(play) - 1 : until;
    }
    state->time = MAX(play ? until : MIN(until, state->span.to), state->span.from);
    state->is_running &= state->time < (play ? state->length : state->span.to);
    playback_halt_on(playback, error);
}

static int64_t followed(const Playback *playback)
{
    return playback->follows_watched && playback->watched != WORLD_NUMBER ? playback->watched
                                                                          : NOBODY_NUMBER;
}

/* Returns the time of the story's next line, or zero if there is none yet. */
static mien_time next_line(const Playback *playback, mien_time after)
{
    return event_log_next(playback_database(playback), after, playback->search, followed(playback));
}

static void step(Playback *playback, bool to_next_line)
{
    RunState *state = &playback->state;
    mien_time beat = playback->play ? playback->play->beat : MIEN_SECOND;
    mien_time from = state->time;
    gint64 deadline = g_get_monotonic_time() + LONGEST_SEARCH;
    mien_time line = to_next_line ? next_line(playback, from) : 0;
    state->is_running = false;
    if (playback->game) {
        playback_follow(playback, from, deadline);
    }
    while (playback->metadata && !line && state->time < state->length && !playback->is_halted) {
        playback_advance(playback, (state->time / beat + 1) * beat, deadline);
        line = to_next_line ? next_line(playback, from) : 0;
        if (!to_next_line || g_get_monotonic_time() >= deadline) {
            break;
        }
    }
    /* A line that has just been played is shown at the end of its beat, so that the play stays
     * live. */
    state->time = MAX(state->time, line);
}

/* The past is read from samples, so the latest changes must be among them before it is shown. */
static void sample_small_cast(Playback *playback)
{
    Play *play = playback_is_live(playback) ? playback->play : NULL;
    for (uint32_t slot = 0; play && play->entity_count <= MOST_FACES && slot < play->entity_count;
         slot++) {
        if (play->entities[slot].handle) {
            trace_write_sample(playback->trace, play, &play->entities[slot]);
        }
    }
}

static void handle_playing_request(Playback *playback, const Request *request)
{
    RunState *state = &playback->state;
    if (request->kind == REQUEST_RUN) {
        state->is_running = request->flag && !playback->is_halted;
    } else if (request->kind == REQUEST_STEP) {
        step(playback, request->flag);
    } else if (request->kind == REQUEST_SEEK) {
        sample_small_cast(playback);
        state->time = CLAMP(request->time, state->span.from, state->span.to);
    } else if (request->kind == REQUEST_SET) {
        playback_set_trait(playback, request);
    } else if (request->kind == REQUEST_EMIT) {
        playback_emit(playback, request);
    } else if (request->kind == REQUEST_ASK) {
        playback_ask(playback, request);
    }
}

void playback_handle(Playback *playback, const Request *request)
{
    switch (request->kind) {
    case REQUEST_START:
        start(playback, request->snapshot, scenario_in(request->snapshot, request->text),
              request->seed);
        break;
    case REQUEST_RELOAD:
        if (!playback->file && !playback->game) {
            reload(playback, request);
        }
        break;
    case REQUEST_OPEN:
        open_any(playback, request);
        break;
    case REQUEST_REBUILD:
        playback_rebuild(playback, request);
        break;
    case REQUEST_SPEED:
        playback->speed = request->value;
        break;
    case REQUEST_SHOW:
        playback->is_shown = request->flag;
        break;
    case REQUEST_WATCH:
        playback->watched = request->entity;
        break;
    case REQUEST_COLOUR:
        replace_text(&playback->measure, g_strdup(request->text));
        break;
    case REQUEST_SOUNDS:
        playback->wants_sounds = request->flag;
        break;
    case REQUEST_SEARCH:
        replace_text(&playback->search, g_strdup(request->text));
        playback->follows_watched = request->flag;
        break;
    case REQUEST_PLOT:
        replace_text(&playback->plotted, g_strdup(request->text));
        g_strfreev(playback->plot_names);
        playback->plot_names = g_strdupv(request->names);
        break;
    default:
        if (playback->metadata) {
            handle_playing_request(playback, request);
        }
    }
}

/* ---- Capturing ------------------------------------------------------------------------------- */

/* In a crowd, each is sampled only now and then, so those who are plotted are sampled afresh. */
static void capture_plot(Playback *playback)
{
    for (char **id = playback->plot_names + 1; playback_is_live(playback) && *id; id++) {
        const PlayEntity *entity = play_entity_called(playback->play, *id);
        if (entity) {
            trace_write_sample(playback->trace, playback->play, entity);
        }
    }
    playback->update.plot =
        plot_read(playback_database(playback), playback->metadata, playback->plotted,
                  playback->plot_names, playback->state.time, playback->state.span);
}

static void capture_details(Playback *playback)
{
    Database *trace = playback_database(playback);
    const RunState *state = &playback->state;
    const PlayEntity *entity = playback_entity(playback, playback->watched);
    if (playback_is_live(playback) && (entity || playback->watched == WORLD_NUMBER)) {
        trace_write_sample(playback->trace, playback->play, entity);
    }
    playback->update.entity_snapshot = entity_snapshot_read(
        trace, playback->metadata, playback->watched, state->time, state->span);
    playback->update.event_log =
        event_log_read(trace, state->time, playback->search, followed(playback));
}

void playback_capture(Playback *playback, bool with_details)
{
    if (!playback->metadata || !playback->is_shown) {
        return;
    }
    Database *trace = playback_database(playback);
    double sound_duration =
        playback->wants_sounds ? SOUND_SHOWN_FOR * CLAMP(playback->speed, 1, 60) : 0;
    SnapshotOptions view = {playback->state.time,
                            metadata_measure(playback->metadata, playback->measure),
                            playback->watched, (mien_time)sound_duration};
    playback->update.world_snapshot =
        playback_is_live(playback)
            ? world_snapshot_of_play(playback->play, trace, playback->metadata, &view)
            : world_snapshot_read(trace, playback->metadata, &view);
    playback->update.overlay =
        overlay_new(&(OverlaySource){trace, playback->metadata, playback->update.world_snapshot,
                                     playback->play, playback_is_live(playback), playback->library,
                                     view.time, playback->watched, playback->speed});
    if (with_details) {
        capture_details(playback);
    }
    if (with_details && playback->plotted) {
        capture_plot(playback);
    }
    GError *error = NULL;
    database_check(trace, &error);
    playback_halt_on(playback, error);
}
