/* Walks the records of a save, which may have any alignment. */
#ifndef MIEN_READER_H
#define MIEN_READER_H

#include "format/save_records.h"
#include "world/state.h"

typedef union mien_saved_record {
    mien_saved_world world;
    mien_saved_name name;
    mien_saved_leaves leaves;
    mien_saved_entity entity;
    mien_saved_absentee absentee;
    mien_saved_tie tie;
    mien_saved_stack stack;
    mien_saved_pools pools;
    mien_saved_mind mind;
    mien_saved_write write;
    mien_saved_track track;
    mien_saved_mark mark;
    mien_entity handle;
    mien_saved_event event;
    mien_notice notice;
    mien_search_state search;
    mien_operator_name op;
    mien_node node;
} mien_saved_record;

typedef struct mien_reader {
    const uint8_t *start; /* of the second record */
    const uint8_t *next;
    mien_saved_frame frame;
    mien_saved_record record; /* an aligned copy of its start, padded with zeros */
    const uint8_t *bytes;     /* the whole of the present record */
    const uint8_t *end;

} mien_reader;

/* What checking a save finds in it. */
typedef struct mien_census {
    uint32_t counts[MIEN_SAVED_END]; /* of the records with each tag */
    uint32_t ties_with_roles;
    mien_key last_key; /* of an entity */
} mien_census;

/* Checks the checksum and the shape of every record, and leaves the reader on the first. */
mien_status mien_open_save(mien_reader *reader, mien_census *census, const void *bytes,
                           uint64_t size);

/* Moves to the next record. False at the end. */
int mien_read_record(mien_reader *reader);

/* Starts a pass over the records that follow the first. */
static inline void mien_rewind(mien_reader *reader)
{
    reader->next = reader->start;
}

#endif
