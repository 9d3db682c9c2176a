/* A recording is a run of chunks. Each is a header, then records, then zeros up to a multiple of 8
 * bytes. A record is one byte for its kind and then its fields, with no padding.
 * docs/reference/recordings.md gives them as bytes. */
#ifndef MIEN_RECORDING_RECORDS_H
#define MIEN_RECORDING_RECORDS_H

#include "maths.h"

#define MIEN_RECORDING_MAGIC "\x89MREC\r\n\x1a"

enum { MIEN_RECORDING_FORMAT = 1 };

typedef struct mien_chunk_header {
    uint8_t magic[MIEN_MAGIC_SIZE];
    uint64_t checksum; /* of every byte of the chunk after it */
    uint32_t version;
    uint32_t size;   /* with this header */
    uint32_t number; /* one more than that of the chunk before */
    uint32_t is_gap; /* it has no records, and stands for those that found no room */
} mien_chunk_header;

enum { MIEN_RECORD_FIELDS = 4 };

/* RECORD(number, name, the bytes in each field). An array that belongs to a call follows it as a
 * record of the kind BYTES, whose one field says how many bytes come next. */
/* clang-format off */
#define MIEN_RECORDED_KINDS(RECORD)                                                                \
    RECORD(1,  BYTES,          4, 0, 0, 0)                                                         \
    RECORD(2,  KEYFRAME,       4, 1, 1, 0) /* MIEN_VERSION, it follows on, MIEN_HAS_ bits */       \
    RECORD(3,  CHECK,          8, 8, 1, 0) /* time, hash, no step is unfinished */                 \
    RECORD(4,  ADVANCE,        8, 0, 0, 0) /* until */                                             \
    RECORD(5,  SKIP,           8, 0, 0, 0) /* until */                                             \
    RECORD(6,  THINK,          4, 0, 0, 0) /* job */                                               \
    RECORD(7,  POLL,           4, 0, 0, 0) /* count */                                             \
    RECORD(8,  SPAWN,          8, 8, 8, 8) /* character, population, seed, key */                  \
    RECORD(9,  DESPAWN,        4, 0, 0, 0) /* entity */                                            \
    RECORD(10, RETIRE,         8, 0, 0, 0) /* key */                                               \
    RECORD(11, PACE,           4, 4, 0, 0) /* entity, beats */                                     \
    RECORD(12, CONTROL,        4, 4, 0, 0) /* entity, flags */                                     \
    RECORD(13, PERCEIVE,       4, 0, 0, 0) /* entity */                                            \
    RECORD(14, SET,            4, 8, 1, 0) /* entity, far end of a tie, mien_verb */               \
    RECORD(15, ROLE,           8, 8, 8, 1) /* from, to, role, held */                              \
    RECORD(16, END_TIE,        8, 8, 0, 0) /* from, to */                                          \
    RECORD(17, APPLY_STATUS,   0, 0, 0, 0)                                                         \
    RECORD(18, REMOVE_STATUS,  4, 8, 8, 0) /* entity, far end of a tie, status */                  \
    RECORD(19, CHOOSE,         8, 4, 0, 0) /* choice, target */                                    \
    RECORD(20, SAY,            4, 8, 4, 4) /* speaker, choice, target, about */                    \
    RECORD(21, EMIT,           0, 0, 0, 0)                                                         \
    RECORD(22, REPORT,         4, 8, 1, 0) /* entity, action, outcome */                           \
    RECORD(23, FORCE,          4, 8, 4, 0) /* entity, action, target */                            \
    RECORD(24, RESTORE,        1, 0, 0, 0) /* it is of a whole world */                            \
    RECORD(25, CALLBACKS,      1, 0, 0, 0) /* MIEN_HAS_ bits */                                    \
    RECORD(26, SIGHT,          8, 0, 1, 0) /* a hash of the two points, nothing, the answer */     \
    RECORD(27, FACT,           8, 8, 4, 0) /* fact, who and whom, the answer */                    \
    RECORD(28, CANDIDATE,      8, 8, 4, 0) /* behaviour, who and the index, the answer */
/* clang-format on */

#define MIEN_KIND_OF_RECORD(number, name, ...) MIEN_RECORDED_##name = (number),
typedef enum mien_recorded_kind {
    MIEN_RECORDED_KINDS(MIEN_KIND_OF_RECORD) MIEN_RECORDED_END,
    /* Most of a recording is moves, so they hold only what has changed. The low bits of the kind
     * say which of the words of a body follow the entity's handle. */
    MIEN_RECORDED_MOVE = 64
} mien_recorded_kind;
#undef MIEN_KIND_OF_RECORD

/* A bit for each kind of notice that a check's hash covers: the stages of actions, and events. */
enum { MIEN_HASHED_NOTICES = 0x2fe };

/* The callbacks that the game has set. */
enum { MIEN_HAS_SIGHT_TEST = 1, MIEN_HAS_FACT_SOURCE = 2, MIEN_HAS_CANDIDATE_SOURCE = 4 };

/* A position, a facing as the world has normalised it, and whether the entity has them at all. */
enum { MIEN_BODY_WORDS = 6 };

static inline const uint8_t *mien_field_sizes(uint32_t kind)
{
#define MIEN_SIZES_OF_RECORD(number, name, a, b, c, d) {a, b, c, d},
    static const uint8_t sizes[][MIEN_RECORD_FIELDS] = {MIEN_RECORDED_KINDS(MIEN_SIZES_OF_RECORD)};
#undef MIEN_SIZES_OF_RECORD
    return sizes[kind - 1];
}

/* What stands for the question of a sight test. */
static inline uint64_t mien_hash_points(const float *from, const float *to)
{
    uint8_t points[2][3 * sizeof(float)];
    memcpy(points[0], from, sizeof *points);
    memcpy(points[1], to, sizeof *points);
    return mien_checksum((const uint8_t *)points, sizeof points);
}

/* Two 32-bit numbers as one field. */
static inline uint64_t mien_pair_of(uint32_t first, uint32_t second)
{
    return (uint64_t)second << 32 | first;
}

#endif
