/* Reads and verifies a recording a chunk at a time, while a game may still be adding to it. */
#ifndef PLAYTEST_REPLAY_RECORDING_H
#define PLAYTEST_REPLAY_RECORDING_H

#include "runtime/src/format/recording_records.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

#define RECORDING_ERROR g_quark_from_static_string("mien-recording")

typedef enum RecordingError {
    RECORDING_UNREADABLE,
    RECORDING_FOREIGN, /* it is some other kind of file, or from a later version */
    RECORDING_DAMAGED
} RecordingError;

/* These lie in the chunk, at any alignment. */
typedef struct RecordArray {
    const uint8_t *bytes;
    uint32_t size;
} RecordArray;

enum { MOST_RECORD_ARRAYS = 3 };

/* The arrays of a keyframe. */
enum { KEYFRAME_OPTIONS, KEYFRAME_BLOB, KEYFRAME_SAVE };

/* A move has the entity and its mask as fields, and the words that changed as an array. */
typedef struct Record {
    mien_recorded_kind kind;
    uint64_t fields[MIEN_RECORD_FIELDS];
    RecordArray arrays[MOST_RECORD_ARRAYS];
} Record;

typedef struct Chunk {
    mien_chunk_header header;
    uint64_t offset; /* in the file */
    const Record *records;
    uint32_t count;
} Chunk;

typedef struct Recording Recording;

/* The second takes over a stream that can seek. `name` is for messages. */
Recording *recording_open(const char *path, GError **error);
Recording *recording_new(FILE *file, const char *name);
void recording_free(Recording *recording);

const char *recording_name(const Recording *recording);

/* Gives the next chunk, which lasts until the next call. Its checksum holds, and its records are
 * whole. Null with no error means that the file has no further whole chunk yet. */
const Chunk *recording_next(Recording *recording, GError **error);

/* After that null: how many bytes of an unfinished chunk the file ends in. */
uint64_t recording_leftover(const Recording *recording);

void recording_rewind(Recording *recording);

/* Whether the file at its path is no longer the one that was read, as when the game has started
 * again. */
bool recording_is_stale(const Recording *recording);

/* Whether a blob with this checksum was in use in any part that can be read. It rewinds. */
bool recording_has_blob(Recording *recording, uint64_t checksum);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recording, recording_free)

#endif
