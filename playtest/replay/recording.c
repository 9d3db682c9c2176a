/* Finds the chunks in a file, checks them, and splits them into records. */
#include "playtest/replay/recording.h"

#include "mien.h"

#include <errno.h>
#include <glib/gstdio.h>

struct Recording {
    FILE *file;
    char *name;
    uint64_t offset; /* of the next chunk */
    uint64_t leftover;
    Chunk chunk; /* the latest that was whole */
    GByteArray *bytes;
    GArray *records;
};

Recording *recording_new(FILE *file, const char *name)
{
    Recording *recording = g_new0(Recording, 1);
    recording->file = file;
    recording->name = g_strdup(name);
    recording->bytes = g_byte_array_new();
    recording->records = g_array_new(false, false, sizeof(Record));
    return recording;
}

static bool fail_to_read(const char *name, const char *cause, GError **error)
{
    g_set_error(error, RECORDING_ERROR, RECORDING_UNREADABLE, "cannot read '%s': %s", name, cause);
    return false;
}

Recording *recording_open(const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fail_to_read(path, "it is not a regular file", error);
        return NULL;
    }
    FILE *file = g_fopen(path, "rb");
    if (!file) {
        fail_to_read(path, g_strerror(errno), error);
        return NULL;
    }
    return recording_new(file, path);
}

void recording_free(Recording *recording)
{
    (void)fclose(recording->file);
    g_free(recording->name);
    g_byte_array_unref(recording->bytes);
    g_array_unref(recording->records);
    g_free(recording);
}

const char *recording_name(const Recording *recording)
{
    return recording->name;
}

uint64_t recording_leftover(const Recording *recording)
{
    return recording->leftover;
}

void recording_rewind(Recording *recording)
{
    recording->offset = recording->leftover = 0;
    recording->chunk = (Chunk){0};
}

/* ---- Records --------------------------------------------------------------------------------- */

typedef struct Cursor {
    const uint8_t *next;
    const uint8_t *end;
} Cursor;

static bool take_array(Cursor *cursor, uint32_t size, RecordArray *array)
{
    if (size > cursor->end - cursor->next) {
        return false;
    }
    *array = (RecordArray){cursor->next, size};
    cursor->next += size;
    return true;
}

static bool take_field(Cursor *cursor, uint32_t size, uint64_t *field)
{
    RecordArray bytes;
    *field = 0;
    return take_array(cursor, size, &bytes) && memcpy(field, bytes.bytes, size);
}

/* The size of one item of each array that follows a kind of record. */
static const uint8_t item_sizes[MIEN_RECORDED_END][MOST_RECORD_ARRAYS] = {
    [MIEN_RECORDED_KEYFRAME] = {4, MIEN_ALIGNMENT, MIEN_ALIGNMENT},
    [MIEN_RECORDED_SPAWN] = {sizeof(uint32_t), sizeof(mien_id), sizeof(float)},
    [MIEN_RECORDED_PERCEIVE] = {sizeof(mien_entity)},
    [MIEN_RECORDED_SET] = {sizeof(mien_id), sizeof(float)},
    [MIEN_RECORDED_APPLY_STATUS] = {4},
    [MIEN_RECORDED_CHOOSE] = {sizeof(mien_entity), sizeof(mien_entity)},
    [MIEN_RECORDED_EMIT] = {4},
    [MIEN_RECORDED_RESTORE] = {MIEN_ALIGNMENT},
};

static bool take_arrays(Cursor *cursor, Record *record)
{
    const uint8_t *items = item_sizes[record->kind];
    for (int i = 0; i < MOST_RECORD_ARRAYS && items[i]; i++) {
        uint64_t kind = 0;
        uint64_t size = 0;
        if (!take_field(cursor, 1, &kind) || kind != MIEN_RECORDED_BYTES ||
            !take_field(cursor, sizeof(uint32_t), &size) || size % items[i] != 0 ||
            !take_array(cursor, (uint32_t)size, &record->arrays[i])) {
            return false;
        }
    }
    return true;
}

static bool are_sets(const RecordArray *traits, const RecordArray *values)
{
    uint32_t count = traits->size / sizeof(mien_id);
    return count <= MIEN_MAX_SETS && count == values->size / sizeof(float);
}

/* The runtime checks the rest when the call is made again. */
static bool is_consistent(const Record *record)
{
    const RecordArray *arrays = record->arrays;
    switch (record->kind) {
    case MIEN_RECORDED_SPAWN:
        return arrays[0].size == sizeof(uint32_t) && are_sets(&arrays[1], &arrays[2]);
    case MIEN_RECORDED_SET:
        return are_sets(&arrays[0], &arrays[1]);
    case MIEN_RECORDED_CHOOSE:
        return arrays[1].size == 0 || arrays[1].size == arrays[0].size;
    case MIEN_RECORDED_KEYFRAME:
        return arrays[KEYFRAME_BLOB].size >= sizeof(mien_header);
    case MIEN_RECORDED_CHECK:
    case MIEN_RECORDED_ADVANCE:
    case MIEN_RECORDED_SKIP:
        return record->fields[0] <= MIEN_MAX_TIME;
    default:
        return true;
    }
}

static bool take_record(Cursor *cursor, Record *record)
{
    uint32_t kind = *cursor->next++;
    uint32_t mask = kind ^ MIEN_RECORDED_MOVE;
    if (mask < 1U << MIEN_BODY_WORDS) {
        *record = (Record){MIEN_RECORDED_MOVE, .fields[1] = mask};
        uint32_t size = (uint32_t)__builtin_popcount(mask) * sizeof(uint32_t);
        return take_field(cursor, sizeof(mien_entity), &record->fields[0]) &&
               take_array(cursor, size, &record->arrays[0]);
    }
    if (kind <= MIEN_RECORDED_BYTES || kind >= MIEN_RECORDED_END) {
        return false;
    }
    *record = (Record){.kind = kind};
    for (int i = 0; i < MIEN_RECORD_FIELDS; i++) {
        if (!take_field(cursor, mien_field_sizes(kind)[i], &record->fields[i])) {
            return false;
        }
    }
    return take_arrays(cursor, record) && is_consistent(record);
}

static bool split_records(Recording *recording)
{
    const GByteArray *bytes = recording->bytes;
    Cursor cursor = {bytes->data + sizeof(mien_chunk_header), bytes->data + bytes->len};
    g_array_set_size(recording->records, 0);
    while (cursor.next < cursor.end && *cursor.next) {
        Record record;
        if (!take_record(&cursor, &record) ||
            (record.kind == MIEN_RECORDED_KEYFRAME && recording->records->len > 0)) {
            return false;
        }
        g_array_append_val(recording->records, record);
    }
    return cursor.end - cursor.next < MIEN_ALIGNMENT;
}

/* ---- Chunks ---------------------------------------------------------------------------------- */

static size_t read_at(FILE *file, uint64_t offset, void *bytes, size_t size)
{
    return fseeko(file, (off_t)offset, SEEK_SET) == 0 ? fread(bytes, 1, size, file) : 0;
}

static uint64_t size_after(FILE *file, uint64_t offset)
{
    off_t end = fseeko(file, 0, SEEK_END) == 0 ? ftello(file) : 0;
    return end > 0 && (uint64_t)end > offset ? (uint64_t)end - offset : 0;
}

static const Chunk *refuse_damage(const Recording *recording, const char *fault, GError **error)
{
    g_set_error(error, RECORDING_ERROR, RECORDING_DAMAGED,
                "'%s' is damaged at byte %" G_GUINT64_FORMAT ": %s", recording->name,
                recording->offset, fault);
    return NULL;
}

/* A crash leaves a part of one chunk, or on some file systems zeros. If there is more than that,
 * the file is damaged and not merely cut short. */
static bool is_cut_short(Recording *recording, bool has_header)
{
    uint8_t block[BUFSIZ];
    uint64_t offset = recording->offset + has_header;
    for (;;) {
        size_t size = read_at(recording->file, offset, block, sizeof block);
        for (size_t at = 0; at < size; at++) {
            bool starts_chunk = size - at >= MIEN_MAGIC_SIZE &&
                                memcmp(block + at, MIEN_RECORDING_MAGIC, MIEN_MAGIC_SIZE) == 0;
            if (has_header ? starts_chunk : block[at] != 0) {
                return false;
            }
        }
        if (size < sizeof block) {
            return true;
        }
        offset += size - MIEN_MAGIC_SIZE;
    }
}

static const Chunk *read_body(Recording *recording, const mien_chunk_header *header, GError **error)
{
    GByteArray *bytes = g_byte_array_set_size(recording->bytes, header->size);
    if (read_at(recording->file, recording->offset, bytes->data, bytes->len) != bytes->len) {
        fail_to_read(recording->name, "it has shrunk, or the disk has a fault", error);
        return NULL;
    }
    if (header->checksum !=
        mien_checksum(bytes->data + MIEN_CHECKED_FROM, bytes->len - MIEN_CHECKED_FROM)) {
        return refuse_damage(recording, "a checksum does not match", error);
    }
    if (header->version != MIEN_RECORDING_FORMAT) {
        g_set_error(error, RECORDING_ERROR, RECORDING_FOREIGN,
                    "'%s' is a recording of format %u, which needs a later version of Mien",
                    recording->name, header->version);
        return NULL;
    }
    if (!split_records(recording)) {
        return refuse_damage(recording, "a record is malformed", error);
    }
    const Record *records = (const Record *)recording->records->data;
    bool is_keyframe = recording->records->len > 0 && records->kind == MIEN_RECORDED_KEYFRAME;
    if (!is_keyframe && recording->offset == 0 && !header->is_gap) {
        return refuse_damage(recording, "its start is missing", error);
    }
    if (!is_keyframe && recording->offset > 0 && !header->is_gap &&
        (recording->chunk.header.is_gap || header->number != recording->chunk.header.number + 1)) {
        return refuse_damage(recording, "a part is missing, or was written twice", error);
    }
    recording->chunk = (Chunk){*header, recording->offset, records, recording->records->len};
    recording->offset += header->size;
    recording->leftover = 0;
    return &recording->chunk;
}

const Chunk *recording_next(Recording *recording, GError **error)
{
    mien_chunk_header header = {0};
    size_t size = read_at(recording->file, recording->offset, &header, sizeof header);
    if (ferror(recording->file)) {
        fail_to_read(recording->name, g_strerror(errno), error);
        return NULL;
    }
    recording->leftover = size;
    if (memcmp(header.magic, MIEN_RECORDING_MAGIC, MIN(size, MIEN_MAGIC_SIZE)) != 0) {
        recording->leftover = size_after(recording->file, recording->offset);
        if (recording->offset > 0) {
            return is_cut_short(recording, false)
                       ? NULL
                       : refuse_damage(recording, "no chunk starts where one should", error);
        }
        bool was_converted = memcmp(header.magic, MIEN_RECORDING_MAGIC, strlen("\x89MREC")) == 0;
        g_set_error(error, RECORDING_ERROR, RECORDING_FOREIGN,
                    was_converted ? "'%s' is damaged: it was written or copied as text, not binary"
                                  : "'%s' is not a Mien recording",
                    recording->name);
        return NULL;
    }
    if (size < sizeof header) {
        return NULL;
    }
    if (header.size < sizeof header || header.size % MIEN_ALIGNMENT != 0) {
        return refuse_damage(recording, "a chunk has an impossible size", error);
    }
    recording->leftover = size_after(recording->file, recording->offset);
    if (header.size <= recording->leftover) {
        return read_body(recording, &header, error);
    }
    /* A game that is still running may have finished the chunk meanwhile. */
    return is_cut_short(recording, true) ||
                   header.size <= size_after(recording->file, recording->offset)
               ? NULL
               : refuse_damage(recording, "a chunk runs into the next", error);
}

bool recording_is_stale(const Recording *recording)
{
    FILE *file = recording->offset > 0 ? g_fopen(recording->name, "rb") : NULL;
    if (!file) {
        return false;
    }
    mien_chunk_header header = {0};
    read_at(file, recording->chunk.offset, &header, sizeof header);
    (void)fclose(file);
    return memcmp(&header, &recording->chunk.header, sizeof header) != 0;
}

bool recording_has_blob(Recording *recording, uint64_t checksum)
{
    bool has = false;
    for (const Chunk *chunk; !has && (chunk = recording_next(recording, NULL));) {
        if (chunk->count > 0 && chunk->records->kind == MIEN_RECORDED_KEYFRAME) {
            mien_header header;
            memcpy(&header, chunk->records->arrays[KEYFRAME_BLOB].bytes, sizeof header);
            has = header.checksum == checksum;
        }
    }
    recording_rewind(recording);
    return has;
}
