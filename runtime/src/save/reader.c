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
static mien_status check_saved_records(mien_reader *reader, mien_census *census)
{
    const mien_saved_record *record = &reader->record;
    uint32_t is_whole = record->world.is_whole;
    if (reader->frame.tag != MIEN_SAVED_WORLD || (uint64_t)record->world.now > MIEN_MAX_TIME) {
        return MIEN_SAVE_DAMAGED;
    }
    memset(census, 0, sizeof *census);
    while (mien_read_record(reader)) {
        uint32_t tag = reader->frame.tag;
        if (tag >= MIEN_SAVED_END && reader->frame.flags & MIEN_SECTION_REQUIRED) {
            return MIEN_SAVE_VERSION;
        }
        if (!is_record_well_formed(reader)) {
            return MIEN_SAVE_DAMAGED;
        }
        census->counts[tag < MIEN_SAVED_END ? tag : 0]++;
        census->ties_with_roles += tag == MIEN_SAVED_TIE && record->tie.roles;
        census->last_key = tag == MIEN_SAVED_ENTITY ? record->entity.key : census->last_key;
    }
    int is_complete =
        reader->next == reader->end && (is_whole || census->counts[MIEN_SAVED_ENTITY] == 1);
    return is_complete ? MIEN_OK : MIEN_SAVE_DAMAGED;
}

mien_status mien_open_save(mien_reader *reader, mien_census *census, const void *bytes,
                           uint64_t size)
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
    mien_status status =
        mien_read_record(reader) ? check_saved_records(reader, census) : MIEN_SAVE_DAMAGED;
    reader->next = start + sizeof header;
    mien_read_record(reader);
    reader->start = reader->next;
    return status;
}

mien_status mien_save_describe(const void *bytes, uint64_t size, mien_save_info *info,
                               mien_world_def *def)
{
    mien_reader reader;
    mien_census census;
    int is_sized = info && info->size >= sizeof *info &&
                   (!def || def->size >= sizeof *def || def->size == MIEN_FIRST_DEF_SIZE);
    mien_status status =
        is_sized ? mien_open_save(&reader, &census, bytes, size) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    info->is_whole = reader.record.world.is_whole != 0;
    info->time = reader.record.world.now;
    if (def) {
        reader.record.world.def.size = def->size;
        memcpy(def, &reader.record.world.def, def->size < sizeof *def ? def->size : sizeof *def);
        /* This was the default of version 0.1, and is too small for a burst. */
        def->queue = def->queue == 256 + def->capacity / 8 ? 0 : def->queue;
    }
    return MIEN_OK;
}
