/* Any bytes as a recording: by themselves, and then after a sound keyframe with the checksum of
 * each chunk repaired. They are replayed as they were, or with other content. */
#include "tests/fuzz/fuzz.h"

#include "playtest/replay/replay.h"
#include "playtest/sim/story.h"
#include "playtest/trace/write/writer.h"

#define LONGEST_PLAY (30 * MIEN_SECOND)

enum { BUFFER_SIZE = 1 << 18, TRACED_ONE_IN = 16 };

static const mien_world_def def = {sizeof def, MOST_ENTITIES, .seed = 1};

static Compilation *compile_fixture(const char *path)
{
    /* Not compile_file: a fuzzer's build reads no file that way. */
    char *text = NULL;
    size_t size = 0;
    require(g_file_get_contents(path, &text, &size, NULL));
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, size);
    return compile_bytes(path, bytes, &(CompileOptions){0});
}

static GBytes *make_keyframe(const Compilation *content)
{
    g_auto(OwnedWorld) owned = {0};
    void *buffer = g_malloc(BUFFER_SIZE);
    uint32_t size = 0;
    require(owned_world_init(&owned, content->blob, &def) == MIEN_OK);
    require(mien_start_recording(owned.world, buffer, BUFFER_SIZE, MIEN_RECORD_ALL) == MIEN_OK);
    require(mien_drain_recording(owned.world, &size) == MIEN_OK);
    return g_bytes_new_take(buffer, size);
}

static void repair_checksums(uint8_t *bytes, size_t size)
{
    mien_chunk_header header;
    for (size_t at = 0; at + sizeof header <= size; at += header.size) {
        memcpy(&header, bytes + at, sizeof header);
        if (header.size < sizeof header || header.size > size - at ||
            header.size % MIEN_ALIGNMENT != 0) {
            return;
        }
        header.checksum =
            mien_checksum(bytes + at + MIEN_CHECKED_FROM, header.size - MIEN_CHECKED_FROM);
        memcpy(bytes + at, &header, sizeof header);
    }
}

/* A sound recording may ask for a vast world, or for years of play. */
static bool is_affordable(Recording *recording)
{
    for (const Chunk *chunk; (chunk = recording_next(recording, NULL));) {
        for (const Record *record = chunk->records; record < chunk->records + chunk->count;
             record++) {
            bool has_time =
                record->kind >= MIEN_RECORDED_CHECK && record->kind <= MIEN_RECORDED_SKIP;
            if ((has_time && record->fields[0] > LONGEST_PLAY) ||
                (record->kind == MIEN_RECORDED_KEYFRAME && chunk->offset > 0)) {
                return false;
            }
        }
    }
    recording_rewind(recording);
    return true;
}

static void take_sentence(G_GNUC_UNUSED void *data, mien_time time, const char *sentence)
{
    require(time >= 0 && sentence);
}

static void play(GByteArray *bytes, const Compilation *replacement, bool is_traced)
{
    g_autoptr(Recording) recording = recording_new(fmemopen(bytes->data, bytes->len, "r"), "input");
    if (!is_affordable(recording)) {
        return;
    }
    g_autoptr(Story) story = story_new(&(StoryOptions){.tell = take_sentence});
    g_autoptr(TraceWriter) trace = is_traced ? trace_writer_new_scratch(INT32_MAX, NULL) : NULL;
    Observer observers[] = {story_observer(story),
                            trace ? trace_writer_observer(trace) : (Observer){0}};
    g_autoptr(Replay) replay =
        replay_new(g_steal_pointer(&recording), &(ReplayOptions){observers, G_N_ELEMENTS(observers),
                                                                 .replacement = replacement});
    g_autoptr(GError) error = NULL;
    require(replay_advance(replay, MIEN_MAX_TIME, &error) == !error);
    if (replay_play(replay)) {
        replay_finish(replay);
    }
    require(!trace || trace_writer_check(trace, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Compilation *contents[2];
    static GBytes *keyframe;
    if (!keyframe) {
        contents[0] = compile_fixture(FIXTURES "/patched.xml");
        contents[1] = compile_fixture(FIXTURES "/1/harbour.xml");
        keyframe = make_keyframe(contents[0]);
    }
    if (size == 0) {
        return 0;
    }
    g_autoptr(GByteArray) bytes = g_byte_array_append(g_byte_array_new(), data, (guint)size);
    play(bytes, NULL, false);
    uint64_t luck = mien_checksum(data, size - size % MIEN_ALIGNMENT);
    repair_checksums(bytes->data, size);
    g_byte_array_prepend(bytes, g_bytes_get_data(keyframe, NULL),
                         (guint)g_bytes_get_size(keyframe));
    play(bytes, luck % 3 == 0 ? contents[1] : NULL, luck % TRACED_ONE_IN == 0);
    return 0;
}
