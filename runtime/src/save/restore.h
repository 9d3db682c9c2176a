/* Restoring a save. Once it has been opened and found to fit, nothing can fail: whatever a record
 * says is brought into range or left out. So a refusal always leaves the world as it was, and a
 * forged save is as safe as any other. */
#ifndef MIEN_RESTORE_H
#define MIEN_RESTORE_H

#include "reader.h"

typedef struct mien_restorer {
    mien_world *world;
    mien_store *store; /* with `holder`, where the next leaves go; or null */
    uint32_t holder;
    uint32_t slot; /* of the latest entity, or nobody */
    int is_whole;
    mien_reader reader;
    mien_restore_report report;
    mien_time saved_at; /* in this world's time */
    mien_time shift;    /* added to every time, for an entity from a world that was further on */
    uint32_t roles[MIEN_MAX_ROLES]; /* what each saved bit is now, or MIEN_NONE */
} mien_restorer;

/* restore_leaves.c */

/* Matches the save's names with the blob's, and reports how they differ. Moves the reader. */
void mien_match_names(mien_restorer *in);
void mien_restore_leaves(mien_restorer *in);

/* restore_entity.c */

/* A saved time, as this world counts it. `latest` is now for one that is past, or else MIEN_NEVER.
 */
mien_time mien_restored_time(const mien_restorer *in, mien_time time, mien_time latest);
mien_key mien_restored_key(const mien_restorer *in, mien_key key);

/* Takes up any record from MIEN_SAVED_ENTITY to MIEN_SAVED_MARK. */
void mien_restore_belonging(mien_restorer *in);

#endif
