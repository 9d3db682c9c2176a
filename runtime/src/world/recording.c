/* Writes a recording into the game's buffer. Chunks that are whole lie at its start, and records
 * are added to one open chunk after them. */
#include "recording.h"

#include "arguments.h"
#include "format/maths.h"

/* A field is stored as eight bytes, of which the next may overwrite some. */
enum { LONGEST_RECORD = 1 + MIEN_RECORD_FIELDS * sizeof(uint64_t) };

/* ---- Records -------------------------------------------------------------------------------- */

/* Gives where to write, or null if the tape has overflowed, now or earlier. */
MIEN_COMMON uint8_t *room_on(mien_tape *tape, uint64_t size)
{
    if (tape->next && (tape->next > tape->end || size > (uint64_t)(tape->end - tape->next))) {
        tape->next = NULL;
    }
    return tape->next;
}

MIEN_COMMON void put_fields(mien_tape *tape, uint32_t kind, uint64_t a, uint64_t b, uint64_t c,
                            uint64_t d)
{
    const uint64_t fields[MIEN_RECORD_FIELDS] = {a, b, c, d};
    uint8_t *next = room_on(tape, LONGEST_RECORD);
    if (next) {
        *next++ = (uint8_t)kind;
        for (int i = 0; i < MIEN_RECORD_FIELDS; i++) {
            memcpy(next, &fields[i], sizeof *fields);
            next += mien_field_sizes(kind)[i];
        }
        tape->next = next;
    }
}

/* The free space is divided evenly among a tick's jobs, so that they need no lock. */
MIEN_COMMON size_t share_of_job(const mien_world *world)
{
    mien_tape *tape = &world->recording->tape;
    return tape->next && tape->next < tape->end
               ? (size_t)(tape->end - tape->next) / mien_job_count(world)
               : 0;
}

uint8_t *mien_lend_tape(const mien_world *world, uint32_t job, mien_tape *tape)
{
    size_t share = share_of_job(world);
    uint8_t *start = share ? world->recording->tape.next + job * share : NULL;
    tape->next = start;
    tape->end = start ? start + share : NULL;
    put_fields(tape, MIEN_RECORDED_THINK, job, 0, 0, 0);
    return start;
}

/* Closes up what the jobs have written, in their order, whichever threads did them and when. */
static void gather_jobs(const mien_world *world)
{
    mien_tape *tape = &world->recording->tape;
    size_t share = share_of_job(world);
    const uint8_t *start = tape->next;
    for (uint32_t job = 0, count = mien_job_count(world); job < count; job++) {
        uint32_t *recorded = &world->progress.jobs[count - 1 - job].recorded;
        if (*recorded && room_on(tape, *recorded)) {
            memmove(tape->next, start + job * share, *recorded);
            tape->next += *recorded;
        }
        *recorded = 0;
    }
}

MIEN_COMMON mien_tape *main_tape(const mien_world *world)
{
    if (world->progress.phase == MIEN_THINKING && !world->recording->is_advancing) {
        gather_jobs(world);
    }
    return &world->recording->tape;
}

void mien_write_call(const mien_world *world, uint32_t kind, uint64_t a, uint64_t b, uint64_t c,
                     uint64_t d)
{
    mien_recording *recording = world->recording;
    if (recording) {
        put_fields(main_tape(world), kind, a, b, c, d);
        recording->is_advancing = kind == MIEN_RECORDED_ADVANCE;
    }
}

void mien_write_array(const mien_world *world, const void *bytes, size_t size)
{
    mien_record_call(world, MIEN_RECORDED_BYTES, size, 0);
    mien_recording *recording = world->recording;
    uint8_t *room = recording && size > 0 ? room_on(&recording->tape, size) : NULL;
    if (room) {
        recording->tape.next += size;
        memcpy(room, bytes, size);
    }
}

void mien_write_answer(const mien_world *world, mien_tape *tape, uint32_t kind, uint64_t about,
                       uint64_t whom, uint32_t answer)
{
    if (world->recording) {
        put_fields(tape ? tape : main_tape(world), kind, about, whom, answer, 0);
    }
}

void mien_record_move(const mien_world *world, mien_entity entity, const uint32_t *before,
                      const mien_placement *to)
{
    uint8_t *record = room_on(main_tape(world), LONGEST_RECORD);
    if (!record) {
        return;
    }
    uint8_t *next = record + 1 + sizeof entity;
    uint32_t changes = 0;
    for (uint32_t i = 0; i < MIEN_BODY_WORDS; i++) {
        uint32_t word;
        memcpy(&word, (const char *)to + i * sizeof word, sizeof word);
        uint32_t has_changed = word != before[i];
        memcpy(next, &word, sizeof word);
        next += has_changed * sizeof word;
        changes |= has_changed << i;
    }
    *record = (uint8_t)(MIEN_RECORDED_MOVE | changes);
    memcpy(record + 1, &entity, sizeof entity);
    world->recording->tape.next = changes ? next : record;
}

/* ---- Chunks --------------------------------------------------------------------------------- */

uint64_t mien_check_hash(const mien_world *world, uint32_t chunk_number)
{
    const mien_columns *leaves = &world->stores[MIEN_ENTITY_STORE].values;
    uint64_t hash = 0;
    for (uint32_t i = 0; world->entity_count > 0 && i < leaves->width; i++) {
        hash = mien_mix(hash,
                        mien_float_bits(*mien_cell(leaves, i, chunk_number % world->entity_count)));
    }
    return mien_pair_of((uint32_t)hash, (uint32_t)world->decisions_hash);
}

/* The tape ends a header short of the buffer, so there is always room to say that it overflowed. */
static void open_chunk(mien_recording *recording, uint8_t *chunk)
{
    recording->chunk = chunk;
    recording->tape.next = recording->is_broken ? NULL : chunk + sizeof(mien_chunk_header);
}

/* If the chunk has overflowed, a gap takes its place, and nothing follows until a keyframe. */
static void close_chunk(mien_recording *recording)
{
    uint8_t *chunk = recording->chunk;
    if (recording->is_broken) {
        return;
    }
    mien_chunk_header header;
    memcpy(header.magic, MIEN_RECORDING_MAGIC, MIEN_MAGIC_SIZE);
    header.checksum = 0;
    header.version = MIEN_RECORDING_FORMAT;
    header.size = sizeof header;
    header.number = recording->chunk_number++;
    header.is_gap = !room_on(&recording->tape, MIEN_ALIGNMENT);
    if (header.is_gap) {
        recording->is_broken = recording->has_gap = 1;
    } else {
        memset(recording->tape.next, 0, MIEN_ALIGNMENT);
        header.size = (uint32_t)(recording->tape.next - chunk + MIEN_ALIGNMENT - 1) /
                      MIEN_ALIGNMENT * MIEN_ALIGNMENT;
    }
    memcpy(chunk, &header, sizeof header);
    header.checksum = mien_checksum(chunk + MIEN_CHECKED_FROM, header.size - MIEN_CHECKED_FROM);
    memcpy(chunk + offsetof(mien_chunk_header, checksum), &header.checksum, sizeof header.checksum);
    open_chunk(recording, chunk + header.size);
}

MIEN_COMMON void put_check(const mien_world *world)
{
    mien_write_call(world, MIEN_RECORDED_CHECK, (uint64_t)world->now,
                    mien_check_hash(world, world->recording->chunk_number),
                    (uint64_t)!world->recording->is_mid_step, 0);
}

/* A keyframe is a chunk that has all that a replay needs to start from. A rolling recording must
 * have room for two, and for what comes after each. */
static void put_keyframe(mien_world *world, int follows_on)
{
    mien_recording *recording = world->recording;
    mien_tape *tape = &recording->tape;
    recording->is_broken = 0;
    open_chunk(recording, recording->chunk);
    recording->keyframe = recording->chunk;
    world->decisions_hash = 0;
    mien_write_call(world, MIEN_RECORDED_KEYFRAME, MIEN_VERSION, (uint64_t)follows_on,
                    mien_callbacks_of(world), 0);
    mien_write_array(world, &world->def, sizeof world->def);
    mien_write_array(world, world->header, world->header->size);
    mien_write_array(world, world, 0);
    uint8_t *save = tape->next;
    if (save) {
        /* Saving may ask the game for facts, and their answers would land in the save. */
        uint64_t size = 0;
        world->recording = NULL;
        mien_save(world, MIEN_WORLD, save, (uint64_t)(tape->end - save), &size);
        world->recording = recording;
        memcpy(save - sizeof(uint32_t), &size, sizeof(uint32_t));
        int is_too_large = recording->is_rolling &&
                           (uint64_t)(save - recording->chunk) + size > recording->capacity / 4;
        tape->next = !is_too_large && room_on(tape, size) ? save + size : NULL;
    }
    close_chunk(recording);
    recording->lacks_room = recording->is_broken;
}

void mien_record_stop(mien_world *world, int is_finished)
{
    mien_recording *recording = world->recording;
    if (!recording) {
        return;
    }
    recording->is_mid_step = !is_finished;
    put_check(world);
    if (!is_finished) {
        return;
    }
    close_chunk(recording);
    size_t latest = (size_t)(recording->chunk - recording->keyframe);
    int is_due = recording->is_broken;
    if (recording->is_rolling && !recording->lacks_room &&
        (is_due || latest > (size_t)recording->capacity / 16 * 7)) {
        /* All before the latest keyframe goes. So does the rest, if a new one might not fit. */
        latest = latest > (size_t)recording->capacity / 16 * 11 ? 0 : latest;
        memmove(recording->buffer, recording->keyframe, latest);
        recording->chunk = recording->buffer + latest;
        put_keyframe(world, !is_due);
    } else if (is_due && !recording->has_gap) {
        put_keyframe(world, 0);
    }
}

/* ---- The game's calls ----------------------------------------------------------------------- */

mien_status mien_start_recording(mien_world *world, void *buffer, uint32_t capacity,
                                 mien_recording_mode mode)
{
    mien_status status =
        buffer && mode <= MIEN_RECORD_LATEST ? mien_check_world(world) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    if (world->progress.phase != MIEN_BETWEEN_TICKS || world->progress.skip.is_under_way) {
        return MIEN_MID_TICK;
    }
    mien_recording *recording = &world->recorder;
    memset(recording, 0, sizeof *recording);
    world->recording = NULL;
    if (capacity < sizeof(mien_chunk_header)) {
        return MIEN_TOO_SMALL;
    }
    recording->buffer = recording->chunk = (uint8_t *)buffer;
    recording->tape.end = recording->buffer + capacity - sizeof(mien_chunk_header);
    recording->capacity = capacity;
    recording->is_rolling = mode == MIEN_RECORD_LATEST;
    world->recording = recording;
    put_keyframe(world, 0);
    if (recording->is_broken) {
        world->recording = NULL;
        return MIEN_TOO_SMALL;
    }
    return MIEN_OK;
}

mien_status mien_stop_recording(mien_world *world)
{
    if (!world) {
        return MIEN_BAD_ARGUMENT;
    }
    world->recording = NULL;
    return MIEN_OK;
}

mien_status mien_drain_recording(mien_world *world, uint32_t *size)
{
    if (!world || !size) {
        return MIEN_BAD_ARGUMENT;
    }
    *size = 0;
    mien_recording *recording = world->recording;
    if (!recording) {
        return MIEN_OK;
    }
    if (!main_tape(world)->next ||
        recording->tape.next > recording->chunk + sizeof(mien_chunk_header)) {
        put_check(world);
        close_chunk(recording);
    }
    *size = (uint32_t)(recording->chunk - recording->buffer);
    if (!recording->is_rolling) {
        recording->keyframe = recording->buffer;
        open_chunk(recording, recording->buffer);
    }
    int has_gap = recording->has_gap | recording->is_broken;
    recording->has_gap = recording->lacks_room = 0;
    return has_gap ? MIEN_RECORDING_GAP : MIEN_OK;
}
