/* Starting, reloading and advancing what the runner has, and looking at it. */
#include "editor/model/play/runner_private.h"
#include "playtest/sim/reload.h"

#include <math.h>

/* How long, on the wall, a sound is shown and a step may look for the story's next line. */
enum { EARSHOT = 1000000, LONGEST_SEARCH = 1000000 };

static void close_show(Stage *stage)
{
    g_clear_pointer(&stage->play, play_free);
    g_clear_pointer(&stage->checker, expectation_checker_free);
    g_clear_pointer(&stage->trace, trace_writer_free);
    g_clear_pointer(&stage->file, database_free);
    g_clear_pointer(&stage->snapshot, snapshot_unref);
    g_clear_pointer(&stage->metadata, metadata_unref);
    outlook_clear(&stage->news);
    stage->news.is_fresh = true;
    stage->state = (RunState){.requests_done = stage->state.requests_done};
    stage->is_halted = false;
    stage->drag_start = NAN;
}

void stage_clear(Stage *stage)
{
    close_show(stage);
    g_free(stage->measure);
    g_free(stage->search);
}

/* Takes the error, which may be null. */
static void halt_on(Stage *stage, GError *error)
{
    if (error && !stage->is_halted) {
        replace_text(&stage->news.halt, g_utf8_make_valid(error->message, -1));
        stage->is_halted = true;
        stage->state.is_running = false;
    }
    g_clear_error(&error);
}

/* Takes it, unless it is null. */
static void take_metadata(Stage *stage, TraceMetadata *metadata)
{
    if (metadata) {
        g_clear_pointer(&stage->metadata, metadata_unref);
        g_clear_pointer(&stage->news.metadata, metadata_unref);
        stage->metadata = metadata;
        stage->news.metadata = metadata_ref(metadata);
    }
}

/* ---- A play --------------------------------------------------------------------------------- */

/* The judge is tied to one version of the scenario, so it is dropped at a reload. */
static void check_beat(void *data, Play *play)
{
    const Stage *stage = data;
    if (stage->checker) {
        expectation_checker_observer(stage->checker).on_beat(stage->checker, play);
    }
}

static void note_progress(Stage *stage)
{
    Play *play = stage->play;
    stage->state.span = (Span){trace_writer_start_time(stage->trace), play->now};
    stage->state.length = MAX(play->end, play->now);
    stage->state.revision = stage->snapshot->revision;
    if (play_is_over(play) && stage->checker) {
        trace_write_verdicts(stage->trace, play, stage->checker);
        g_clear_pointer(&stage->checker, expectation_checker_free);
    }
}

static const Scenario *scenario_in(const Snapshot *snapshot, const char *id)
{
    return g_hash_table_lookup(snapshot->project->scenarios.by_id, id);
}

static void start(Stage *stage, Snapshot *snapshot, const Scenario *scenario, uint64_t seed)
{
    GError *error = NULL;
    close_show(stage);
    stage->snapshot = snapshot_ref(snapshot);
    stage->checker = expectation_checker_new(scenario);
    stage->trace = trace_writer_new_scratch(MOST_TRACE_BYTES, &error);
    if (stage->trace) {
        Observer observers[] = {{stage, .on_beat = check_beat},
                                trace_writer_observer(stage->trace)};
        PlayOptions options = {seed, NULL, observers, .observer_count = G_N_ELEMENTS(observers),
                               .threads = g_get_num_processors()};
        stage->play = play_new(snapshot->compilation, scenario, &options, &error);
    }
    if (stage->play && play_advance(stage->play, 0, &error)) {
        stage->state.mode = RUN_PLAY;
        take_metadata(stage, metadata_read(stage_database(stage), &error));
        note_progress(stage);
    }
    halt_on(stage, error);
}

/* A play that has not moved yet begins afresh, so that it is what `mien run` would give. */
static void reload(Stage *stage, const Request *request)
{
    const Scenario *scenario = scenario_in(request->snapshot, request->text);
    if (!stage->play || stage->is_halted || stage->play->now == 0) {
        bool is_running = stage->state.is_running;
        start(stage, request->snapshot, scenario, request->seed);
        stage->state.is_running = is_running && !stage->is_halted;
        return;
    }
    GError *error = NULL;
    g_clear_pointer(&stage->checker, expectation_checker_free);
    if (play_reload(stage->play, request->snapshot->compilation, scenario, &error)) {
        trace_write_remark(stage->trace, stage->play, "You edit the project");
        take_metadata(stage, metadata_read(stage_database(stage), &error));
    }
    if (stage->play->compilation == request->snapshot->compilation) {
        snapshot_unref(stage->snapshot);
        stage->snapshot = snapshot_ref(request->snapshot);
    }
    note_progress(stage);
    halt_on(stage, error);
}

/* ---- A file --------------------------------------------------------------------------------- */

/* What was showing stays, unless the file is sound. */
static void open_file(Stage *stage, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Database) file = database_open(path, &error);
    TraceMetadata *metadata =
        file && database_verify(file, &error) ? metadata_read(file, &error) : NULL;
    if (!metadata) {
        replace_text(&stage->news.refusal, g_utf8_make_valid(error->message, -1));
        return;
    }
    close_show(stage);
    stage->file = g_steal_pointer(&file);
    stage->state.mode = RUN_TRACE;
    stage->state.span.to = stage->state.length = metadata->reached;
    take_metadata(stage, metadata);
}

/* ---- Time ----------------------------------------------------------------------------------- */

void stage_advance(Stage *stage, mien_time until, gint64 deadline)
{
    RunState *state = &stage->state;
    Play *play = stage->is_halted ? NULL : stage->play;
    GError *error = NULL;
    until = MIN(until, state->length);
    while (play && !error && !play_is_over(play) && play_next_stop(play) <= until) {
        play_advance(play, play_next_stop(play), &error);
        until = g_get_monotonic_time() < deadline ? until : play->now;
    }
    if (play) {
        note_progress(stage);
        /* A skip is over at once. */
        until =
            until >= play->now && play->now < play->skip_until ? play_next_stop(play) - 1 : until;
    }
    state->time = MAX(play ? until : MIN(until, state->span.to), state->span.from);
    state->is_running &= state->time < (play ? state->length : state->span.to);
    halt_on(stage, error);
}

static int64_t followed(const Stage *stage)
{
    return stage->follows_watched && stage->watched != WORLD_NUMBER ? stage->watched
                                                                    : NOBODY_NUMBER;
}

/* Zero if there is none yet. */
static mien_time next_line(const Stage *stage, mien_time after)
{
    return event_log_next(stage_database(stage), after, stage->search, followed(stage));
}

static void step(Stage *stage, bool to_next_line)
{
    RunState *state = &stage->state;
    mien_time beat = stage->play ? stage->play->beat : MIEN_SECOND;
    mien_time from = state->time;
    gint64 deadline = g_get_monotonic_time() + LONGEST_SEARCH;
    mien_time line = to_next_line ? next_line(stage, from) : 0;
    state->is_running = false;
    while (!line && state->time < state->length && !stage->is_halted) {
        stage_advance(stage, (state->time / beat + 1) * beat, deadline);
        line = to_next_line ? next_line(stage, from) : 0;
        if (!to_next_line || g_get_monotonic_time() >= deadline) {
            break;
        }
    }
    /* One that has just been played is shown at the end of its beat, so as to stay live. */
    state->time = MAX(state->time, line);
}

static void obey_transport(Stage *stage, const Request *request)
{
    RunState *state = &stage->state;
    if (request->kind == REQUEST_RUN) {
        state->is_running = request->flag && !stage->is_halted;
    } else if (request->kind == REQUEST_STEP) {
        step(stage, request->flag);
    } else if (request->kind == REQUEST_SEEK) {
        state->time = CLAMP(request->time, state->span.from, state->span.to);
    } else if (request->kind == REQUEST_SET) {
        stage_set(stage, request);
    } else if (request->kind == REQUEST_EMIT) {
        stage_emit(stage, request);
    } else if (request->kind == REQUEST_ASK) {
        stage_ask(stage, request);
    }
}

void stage_obey(Stage *stage, const Request *request)
{
    switch (request->kind) {
    case REQUEST_START:
        start(stage, request->snapshot, scenario_in(request->snapshot, request->text),
              request->seed);
        break;
    case REQUEST_RELOAD:
        if (!stage->file) {
            reload(stage, request);
        }
        break;
    case REQUEST_OPEN:
        open_file(stage, request->text);
        break;
    case REQUEST_SPEED:
        stage->speed = request->value;
        break;
    case REQUEST_SHOW:
        stage->is_shown = request->flag;
        break;
    case REQUEST_WATCH:
        stage->watched = request->entity;
        break;
    case REQUEST_COLOUR:
        replace_text(&stage->measure, g_strdup(request->text));
        break;
    case REQUEST_SOUNDS:
        stage->wants_sounds = request->flag;
        break;
    case REQUEST_SEARCH:
        replace_text(&stage->search, g_strdup(request->text));
        stage->follows_watched = request->flag;
        break;
    default:
        if (stage->metadata) {
            obey_transport(stage, request);
        }
    }
}

/* ---- Looking -------------------------------------------------------------------------------- */

static void look_in_full(Stage *stage)
{
    Database *trace = stage_database(stage);
    const RunState *state = &stage->state;
    const PlayEntity *entity = stage_entity(stage, stage->watched);
    if (stage_is_live(stage) && (entity || stage->watched == WORLD_NUMBER)) {
        trace_write_sample(stage->trace, stage->play, entity);
    }
    stage->news.entity_snapshot =
        entity_snapshot_read(trace, stage->metadata, stage->watched, state->time, state->span);
    stage->news.event_log = event_log_read(trace, state->time, stage->search, followed(stage));
}

void stage_look(Stage *stage, bool in_full)
{
    if (!stage->metadata || !stage->is_shown) {
        return;
    }
    Database *trace = stage_database(stage);
    double sound_duration = stage->wants_sounds ? EARSHOT * CLAMP(stage->speed, 1, 60) : 0;
    SnapshotOptions view = {stage->state.time, metadata_measure(stage->metadata, stage->measure),
                            stage->watched, (mien_time)sound_duration};
    stage->news.world_snapshot =
        stage_is_live(stage) ? world_snapshot_of_play(stage->play, trace, stage->metadata, &view)
                             : world_snapshot_read(trace, stage->metadata, &view);
    if (in_full) {
        look_in_full(stage);
    }
    GError *error = NULL;
    database_check(trace, &error);
    halt_on(stage, error);
}
