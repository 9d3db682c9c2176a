/* One description of how each field of a world is saved, which serves to restore it too. */
#ifndef MIEN_SAVED_FIELDS_H
#define MIEN_SAVED_FIELDS_H

#include "restore.h"

/* What a world keeps, and the record that it is saved in. */
typedef enum mien_piece {
    MIEN_PIECE_EVENT_RECORD, /* in a memory, or at the start of an event */
    MIEN_PIECE_MIND,         /* in a mind */
    MIEN_PIECE_SLOT,         /* these three in an entity */
    MIEN_PIECE_DRAW,
    MIEN_PIECE_SITE,
    MIEN_PIECE_PENDING, /* in an event */
    MIEN_PIECE_NOTICE,
    MIEN_PIECE_WORLD,
    MIEN_PIECE_END
} mien_piece;

/* The id of a record, or zero for MIEN_NONE. */
mien_id mien_saved_id(const mien_view *view, uint32_t tag, uint32_t index);

/* The section that has what a mark's id names, or zero. */
uint32_t mien_marked_tag(uint32_t kind);

/* Fills in the piece's fields of a record. */
void mien_pack_piece(const mien_view *view, mien_piece piece, const void *kept,
                     mien_saved_record *saved);

/* Takes them from the reader's record, and brings each into range. False if an id names nothing. */
int mien_unpack_piece(const mien_restorer *in, mien_piece piece, void *kept);

#endif
