/* Checks a save before anything is restored from it, and reads its records. */
#include "reader.h"

#include "format/maths.h"
#include "world/arguments.h"

int mien_read_record(mien_reader *reader)
{
    uint64_t left = (uint64_t)(reader->end - reader->next);
    if (left < sizeof reader->frame) {
        return 0;
    }
    memcpy(&reader->frame, reader->next, sizeof reader->frame);
    uint64_t length = reader->frame.length;
    uint64_t stride = sizeof reader->frame + length + (0 - length) % MIEN_ALIGNMENT;
    if (stride > left) {
        return 0;
    }
    reader->bytes = reader->next + sizeof reader->frame;
    reader->next += stride;
    memset(&reader->record, 0, sizeof reader->record);
    memcpy(&reader->record, reader->bytes,
           length < sizeof reader->record ? (size_t)length : sizeof reader->record);
    return 1;
}

static int is_record_well_formed(const mien_reader *reader)
{
    const mien_saved_leaves *leaves = &reader->record.leaves;
    uint32_t length = reader->frame.length;
    if (reader->frame.tag == MIEN_SAVED_NAME) {
        return length > sizeof(mien_saved_name) && reader->bytes[length - 1] == 0;
    }
    if (reader->frame.tag == MIEN_SAVED_LEAVES) {
        return length >= sizeof *leaves + (uint64_t)leaves->value_count * sizeof(mien_saved_value) +
                             (uint64_t)leaves->sample_count * sizeof(float);
    }
    return reader->frame.tag != MIEN_SAVED_WORLD;
}

/* The reader must be on the first record. */
static mien_status check_saved_records(mien_reader reader)
{
    const mien_saved_world *world = &reader.record.world;
    uint32_t is_whole = world->is_whole;
    uint32_t entities = 0;
    if (reader.frame.tag != MIEN_SAVED_WORLD || world->now < 0 || world->now > MIEN_MAX_TIME) {
        return MIEN_SAVE_DAMAGED;
    }
    while (mien_read_record(&reader)) {
        if (reader.frame.tag >= MIEN_SAVED_END && reader.frame.flags & MIEN_SECTION_REQUIRED) {
            return MIEN_SAVE_VERSION;
        }
        if (!is_record_well_formed(&reader)) {
            return MIEN_SAVE_DAMAGED;
        }
        entities += reader.frame.tag == MIEN_SAVED_ENTITY;
    }
    if (reader.next != reader.end || (!is_whole && entities != 1)) {
        return MIEN_SAVE_DAMAGED;
    }
    return MIEN_OK;
}

mien_status mien_open_save(mien_reader *reader, const void *bytes, uint64_t size)
{
    mien_save_header header;
    if (!bytes) {
        return MIEN_BAD_ARGUMENT;
    }
    if (size < MIEN_MAGIC_SIZE || memcmp(bytes, MIEN_SAVE_MAGIC, MIEN_MAGIC_SIZE) != 0) {
        return MIEN_NOT_A_SAVE;
    }
    if (size < sizeof header) {
        return MIEN_SAVE_DAMAGED;
    }
    const uint8_t *start = (const uint8_t *)bytes;
    memcpy(&header, start, sizeof header);
    if (header.size != size || size % MIEN_ALIGNMENT != 0 ||
        header.checksum != mien_checksum(start + MIEN_CHECKED_FROM, size - MIEN_CHECKED_FROM)) {
        return MIEN_SAVE_DAMAGED;
    }
    if (header.version != MIEN_SAVE_FORMAT) {
        return MIEN_SAVE_VERSION;
    }
    reader->next = start + sizeof header;
    reader->end = start + size;
    return mien_read_record(reader) ? check_saved_records(*reader) : MIEN_SAVE_DAMAGED;
}

/* If a blob has no use for ties, memories, events or absentees, its world has no room for them at
 * all. They are then left out, and do not count. */
static int fits_or_is_unused(uint64_t count, uint32_t room)
{
    return room == 0 || count <= room;
}

int mien_has_room_for(const mien_world *world, mien_reader reader)
{
    const mien_saved_record *record = &reader.record;
    int is_whole = record->world.is_whole != 0;
    if (is_whole && record->world.entries_used > world->def.capacity) {
        return 0;
    }
    uint64_t counts[MIEN_SAVED_END] = {0};
    uint64_t pinned = is_whole ? 0 : world->pinned_ties;
    while (mien_read_record(&reader)) {
        counts[reader.frame.tag < MIEN_SAVED_END ? reader.frame.tag : 0]++;
        pinned += reader.frame.tag == MIEN_SAVED_TIE && record->tie.roles;
    }
    uint64_t slots = counts[MIEN_SAVED_ENTITY] + counts[MIEN_SAVED_ABSENTEE];
    return fits_or_is_unused(counts[MIEN_SAVED_TIE], world->tie_pool.capacity) &&
           fits_or_is_unused(pinned, world->tie_pool.capacity) &&
           fits_or_is_unused(counts[MIEN_SAVED_MEMORY], world->memory_pool.capacity) &&
           fits_or_is_unused(counts[MIEN_SAVED_STACK], world->stack_pool.capacity) &&
           fits_or_is_unused(counts[MIEN_SAVED_EVENT], world->queue.capacity) &&
           fits_or_is_unused(counts[MIEN_SAVED_NOTICE], world->outbox.capacity) &&
           fits_or_is_unused(slots, mien_keeps_absentees(world) ? world->nobody : 0);
}

mien_status mien_save_describe(const void *bytes, uint64_t size, mien_save_info *info,
                               mien_world_def *def)
{
    mien_reader reader;
    int is_sized =
        info && info->size >= sizeof *info && (!def || def->size >= mien_def_size(def->size));
    mien_status status = is_sized ? mien_open_save(&reader, bytes, size) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    info->is_whole = reader.record.world.is_whole != 0;
    info->time = reader.record.world.now;
    if (def) {
        reader.record.world.def.size = def->size;
        memcpy(def, &reader.record.world.def, mien_def_size(def->size));
        /* This was the default of version 0.1, and is too small for a burst. */
        def->queue = def->queue == 256 + def->capacity / 8 ? 0 : def->queue;
    }
    return MIEN_OK;
}
