/* Makes a replay's world from a keyframe or a save, and follows the game when it loads another. */
#include "compiler/decompile.h"
#include "compiler/source/source.h"
#include "playtest/replay/replay_private.h"
#include "playtest/sim/text.h"
#include "runtime/src/format/save_records.h"
#include "runtime/src/tools.h"

/* Observers need a clock that never goes back, and events whose numbers never repeat. */
static void set_clock(Replay *replay, bool is_first, bool is_load)
{
    Play *play = &replay->play;
    mien_time now = 0;
    mien_now(play->world, &now);
    is_load |= now + play->clock_offset < play->now;
    play->clock_offset = MIN(MAX(play->clock_offset, play->now - now), MIEN_MAX_TIME / 2);
    play->now = now + play->clock_offset;
    replay->next_beat = play->now;
    replay->progress.start = is_first ? now : replay->progress.start;
    if (!is_load) {
        return;
    }
    replay->event_offset = replay->last_event;
    play_remark(play, NULL, "The game loads a save from %s", clock_text(now).text);
    FOR_EACH_OBSERVER (observer, play) {
        if (observer->on_load) {
            observer->on_load(observer->data, play);
        }
    }
}

bool worlds_load(Replay *replay, RecordArray save, GError **error)
{
    mien_status status = mien_restore(replay->play.world, save.bytes, save.size, NULL);
    if (status != MIEN_OK) {
        return refuse_record(replay, mien_status_text(status), error);
    }
    set_clock(replay, false, true);
    cast_renew(replay);
    return true;
}

static mien_status restore_into(mien_world *world, RecordArray save)
{
    mien_entity entity = 0;
    mien_status status = mien_restore(world, save.bytes, save.size, NULL);
    return status == MIEN_WRONG_SAVE
               ? mien_restore_entity(world, save.bytes, save.size, &entity, NULL)
               : status;
}

/* If it fails, the replay keeps the world that it had. */
static mien_status start_world(Replay *replay, const Compilation *content, mien_world_def def,
                               RecordArray save)
{
    Play *play = &replay->play;
    def.simd = MIEN_SIMD_BEST;
    def.workers = 1;
    g_auto(OwnedWorld) owned = {0};
    mien_status status = owned_world_init(&owned, content->blob, &def);
    status = status == MIEN_OK ? restore_into(owned.world, save) : status;
    if (status != MIEN_OK) {
        return status;
    }
    const Compilation *before = play->compilation;
    OwnedWorld old = play->owned;
    play->owned = owned;
    owned = old;
    play->world = play->owned.world;
    play->compilation = content;
    play->seed = def.seed;
    play->beat = MAX(def.beat, 1);
    replay->def = def;
    replay->scenario.settings =
        (ScenarioSettings){.sight = def.sight, .field_of_view = def.field_of_view};
    notices_watch(replay);
    set_clock(replay, !before, false);
    if (before && before != content) {
        play_notify_reload(play);
        play_remark(play, NULL, "The game loads new content");
    }
    cast_renew(replay);
    return MIEN_OK;
}

/* ---- Keyframes ------------------------------------------------------------------------------- */

static const Compilation *known_content(const Replay *replay, RecordArray blob)
{
    const ReplayOptions *options = &replay->options;
    const Compilation *present = replay->play.compilation;
    mien_header header;
    memcpy(&header, blob.bytes, sizeof header);
    if (options->replacement) {
        return options->replacement;
    }
    if (present && blob_checksum(present) == header.checksum) {
        return present;
    }
    return options->find_source ? options->find_source(options->data, header.checksum) : NULL;
}

/* Other content goes on through the game's reloads, from its own state and not the game's. */
static bool is_redundant(const Replay *replay, const Record *keyframe)
{
    const Play *play = &replay->play;
    const RecordArray *save = &keyframe->arrays[KEYFRAME_SAVE];
    mien_save_info info = {.size = sizeof info};
    if (!play->world || replay->is_after_gap) {
        return false;
    }
    if (!replay->options.replacement) {
        return keyframe->fields[1] && replay->follows_on && !replay->is_adrift;
    }
    return mien_save_describe(save->bytes, save->size, &info, NULL) == MIEN_OK && info.time > 0 &&
           info.time == play->now - play->clock_offset;
}

static bool start_at_keyframe(Replay *replay, const RecordArray *arrays, GError **error)
{
    g_autoptr(Compilation) decompiled = NULL;
    const Compilation *content = known_content(replay, arrays[KEYFRAME_BLOB]);
    if (!content) {
        g_autoptr(GBytes) bytes =
            g_bytes_new(arrays[KEYFRAME_BLOB].bytes, arrays[KEYFRAME_BLOB].size);
        const char *reason = NULL;
        content = decompiled = decompile(recording_name(replay->recording), bytes, &reason);
        if (!content) {
            return refuse_record(replay, reason, error);
        }
    }
    mien_world_def def = {0};
    memcpy(&def, arrays[KEYFRAME_OPTIONS].bytes, MIN(arrays[KEYFRAME_OPTIONS].size, sizeof def));
    def.size = sizeof def;
    mien_status status = start_world(replay, content, def, arrays[KEYFRAME_SAVE]);
    if (status != MIEN_OK) {
        return refuse_record(replay, mien_status_text(status), error);
    }
    if (content != replay->decompiled) {
        g_clear_pointer(&replay->decompiled, compilation_free);
        replay->decompiled = g_steal_pointer(&decompiled);
    }
    return true;
}

bool worlds_take_keyframe(Replay *replay, const Record *keyframe, GError **error)
{
    if (!is_redundant(replay, keyframe) && !start_at_keyframe(replay, keyframe->arrays, error)) {
        return false;
    }
    replay->version = (uint32_t)keyframe->fields[0];
    replay->is_after_gap = false;
    replay->is_adrift = replay->options.replacement;
    answers_attach(replay->answers, replay->play.world, keyframe->fields[2]);
    mien_reset_replay_hash(replay->play.world);
    g_array_set_size(replay->decisions, 0);
    return true;
}

/* ---- Saves ----------------------------------------------------------------------------------- */

/* A game usually keeps Mien's save among its own data. With none there, this gives the whole file.
 */
static RecordArray find_save(GBytes *file)
{
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(file, &size);
    for (size_t at = 0; at + sizeof(mien_save_header) <= size; at++) {
        if (memcmp(bytes + at, MIEN_SAVE_MAGIC, MIEN_MAGIC_SIZE) == 0) {
            mien_save_header header;
            memcpy(&header, bytes + at, sizeof header);
            return (RecordArray){bytes + at, (uint32_t)MIN(header.size, size - at)};
        }
    }
    return (RecordArray){bytes ? bytes : (const uint8_t *)"", (uint32_t)size};
}

bool file_holds_save(const char *path)
{
    g_autoptr(GBytes) file = file_read(path, MIEN_MAX_BLOB_SIZE, NULL);
    RecordArray save = file ? find_save(file) : (RecordArray){0};
    return save.size >= MIEN_MAGIC_SIZE &&
           memcmp(save.bytes, MIEN_SAVE_MAGIC, MIEN_MAGIC_SIZE) == 0;
}

Replay *replay_open_save(const char *path, const ReplayOptions *options, GError **error)
{
    g_autoptr(GBytes) file = file_read(path, MIEN_MAX_BLOB_SIZE, error);
    if (!file) {
        g_prefix_error(error, "cannot read '%s': ", path);
        return NULL;
    }
    RecordArray save = find_save(file);
    mien_save_info info = {.size = sizeof info};
    mien_world_def def = {.size = sizeof def};
    g_autoptr(Replay) replay = replay_new(NULL, options);
    mien_status status = mien_save_describe(save.bytes, save.size, &info, &def);
    status = status == MIEN_OK ? start_world(replay, options->replacement, def, save) : status;
    if (status != MIEN_OK) {
        g_set_error(error, RECORDING_ERROR,
                    status == MIEN_NOT_A_SAVE ? RECORDING_FOREIGN : RECORDING_DAMAGED,
                    "cannot open '%s': %s", path, mien_status_text(status));
        return NULL;
    }
    /* Whoever opens a save may go on to use the world as any other. */
    mien_watch_notices(replay->play.world, NULL, NULL);
    replay->progress.is_at_end = true;
    return g_steal_pointer(&replay);
}
