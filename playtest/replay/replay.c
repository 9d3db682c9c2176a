/* Goes through a recording's records, and hands each to the file that makes it happen. */
#include "playtest/replay/replay_private.h"

Replay *replay_new(Recording *recording, const ReplayOptions *options)
{
    Replay *replay = g_new0(Replay, 1);
    replay->options = *options;
    replay->pool = pool_new();
    replay->recording = recording;
    replay->answers = answers_new();
    replay->notices = g_ptr_array_new_with_free_func(g_free);
    replay->decisions = g_array_new(false, false, sizeof(Decision));
    replay->answered = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    cast_init(replay, recording ? "recording" : "save");
    g_array_append_vals(replay->play.observers, options->observers, options->observer_count);
    return replay;
}

void replay_free(Replay *replay)
{
    cast_clear(replay);
    owned_world_clear(&replay->play.owned);
    g_clear_pointer(&replay->decompiled, compilation_free);
    g_clear_pointer(&replay->recording, recording_free);
    g_clear_pointer(&replay->divergence.decisions, g_ptr_array_unref);
    answers_free(replay->answers);
    g_ptr_array_unref(replay->notices);
    g_array_unref(replay->decisions);
    g_hash_table_unref(replay->answered);
    pool_free(replay->pool);
    g_free(replay);
}

Play *replay_play(const Replay *replay)
{
    return replay->play.world ? (Play *)&replay->play : NULL;
}

const Recording *replay_recording(const Replay *replay)
{
    return replay->recording;
}

const ReplayProgress *replay_progress(const Replay *replay)
{
    return &replay->progress;
}

bool refuse_record(const Replay *replay, const char *cause, GError **error)
{
    g_set_error(error, RECORDING_ERROR, RECORDING_DAMAGED,
                "'%s' cannot be played from byte %" G_GUINT64_FORMAT ": %s",
                recording_name(replay->recording), replay->chunk->offset, cause);
    return false;
}

static void note_gap(Replay *replay)
{
    if (replay->play.world && !replay->is_after_gap) {
        play_remark(&replay->play, NULL, "The recording has a gap: the game's buffer overflowed");
    }
    replay->progress.gaps += !replay->is_after_gap;
    replay->is_after_gap = true;
}

/* False if there is no further record, with or without an error. */
static bool find_record(Replay *replay, GError **error)
{
    while (!replay->chunk || replay->next == replay->chunk->records + replay->chunk->count) {
        uint32_t expected = replay->chunk ? replay->chunk->header.number + 1 : 0;
        const Chunk *chunk = recording_next(replay->recording, error);
        replay->progress.is_at_end = !chunk;
        if (!chunk) {
            return false;
        }
        replay->chunk = chunk;
        replay->next = chunk->records;
        replay->follows_on = chunk->header.number == expected && !replay->is_after_gap;
        if (chunk->header.is_gap) {
            note_gap(replay);
        }
    }
    return true;
}

static bool play_record(Replay *replay, GError **error)
{
    const Record *record = replay->next;
    const Record *end = replay->chunk->records + replay->chunk->count;
    replay->next = answers_take(replay->answers, record + 1, end);
    if (record->kind == MIEN_RECORDED_KEYFRAME) {
        return worlds_take_keyframe(replay, record, error);
    }
    if (!replay->play.world) {
        return refuse_record(replay, "no keyframe comes before it", error);
    }
    if (record->kind == MIEN_RECORDED_CHECK) {
        steps_check(replay, record);
        return true;
    }
    replay->progress.calls +=
        record->kind < MIEN_RECORDED_SIGHT || record->kind == MIEN_RECORDED_MOVE;
    if (record->kind != MIEN_RECORDED_ADVANCE && record->kind != MIEN_RECORDED_SKIP) {
        return calls_make(replay, record, error);
    }
    if (replay->next == end || replay->next->kind != MIEN_RECORDED_CHECK) {
        return refuse_record(replay, "a step has no check after it", error);
    }
    steps_pass_time(replay, record, replay->next);
    return true;
}

static bool ends_step(const Record *record)
{
    return record->kind == MIEN_RECORDED_CHECK && record->fields[2];
}

bool replay_advance(Replay *replay, mien_time until, GError **error)
{
    g_autoptr(GError) fault = NULL;
    bool has_arrived = !replay->recording;
    while (!has_arrived && find_record(replay, &fault)) {
        const Record *record = replay->next;
        has_arrived =
            !play_record(replay, &fault) || (ends_step(record) && replay->play.now >= until);
    }
    if (fault) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return false;
    }
    return true;
}

void replay_finish(Replay *replay)
{
    replay->play.has_begun = true;
    replay->play.end = replay->play.now;
    steps_mark_beat(replay);
}

void replay_contrast(const Replay *replay, char **recorded, char **replayed)
{
    *recorded = *replayed = NULL;
    Recording *recording = recording_open(recording_name(replay->recording), NULL);
    if (!recording) {
        return;
    }
    g_autoptr(Replay) game = replay_new(recording, &(ReplayOptions){0});
    /* It stops just before the check that failed. */
    while (find_record(game, NULL) &&
           (game->progress.checks < replay->divergence.check ||
            game->next->kind != MIEN_RECORDED_CHECK) &&
           play_record(game, NULL)) {
    }
    g_autoptr(GPtrArray) theirs = steps_describe_decisions(game);
    const GPtrArray *ours = replay->divergence.decisions;
    guint at = 0;
    while (at < theirs->len && g_strcmp0(theirs->pdata[at], list_item(ours, at)) == 0) {
        at++;
    }
    *recorded = g_strdup(list_item(theirs, at));
    *replayed = g_strdup(list_item(ours, at));
}
