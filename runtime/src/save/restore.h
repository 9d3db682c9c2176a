/* What the files that restore a save share.
 *
 * Once a save has been opened and found to fit, nothing can fail: whatever a record says is brought
 * into range or left out. So a refusal always leaves the world as it was, and a forged save is as
 * safe as any other. */
#ifndef MIEN_RESTORE_H
#define MIEN_RESTORE_H

#include "mind/arrival.h"
#include "reader.h"

typedef struct mien_restorer {
    mien_world *world;
    int is_whole; /* the save is of a whole world, and not of one entity */
    int is_same_blob;

    /* Records belong to the latest entity, and leaves to the latest world, entity or tie. If that
     * was left out, `slot` is nobody or `store` is null. */
    mien_store *store;
    uint32_t slot;
    uint32_t holder; /* the slot in `store` */

    mien_reader reader;

    /* If one entity comes from a world whose clock was ahead of this one's, all its times are moved
     * back by the difference. Otherwise `shift` is zero. */
    mien_time shift;
    mien_time saved_at; /* after that shift */

    mien_restore_report report;
    mien_arrival arrival; /* if the save is of one entity */
    mien_census census;
    uint32_t roles[MIEN_MAX_ROLES]; /* for each saved bit, this blob's role or MIEN_NONE */

} mien_restorer;

/* Reads on past the save's names, matches them with the blob's, and reports how they differ. */
void mien_match_names(mien_restorer *in);

/* Turns the number that a named value had in the save into the one that it has now. False if it is
 * gone. The number is left as it is if the leaf has none of the save's names. */
int mien_renumber(const mien_world *world, uint32_t leaf, float *value);

/* Each of these restores the record that the reader is on. */
void mien_restore_leaves(mien_restorer *in);
void mien_restore_slot(mien_restorer *in);
void mien_restore_absentee(mien_restorer *in);
void mien_restore_mind(mien_restorer *in);
void mien_restore_mark(mien_restorer *in);
void mien_restore_track(const mien_restorer *in);
void mien_restore_strides(const mien_restorer *in);

/* Empties the tracks and the strides, before those two. */
void mien_forget_history(mien_world *world);

/* Each of the rest makes a pass of its own over the save. */

/* Every entity and absentee must have been restored. */
void mien_restore_ties_and_memories(mien_restorer *in);

/* Gives each action of a whole world that was cancelled its notice and its effects. */
void mien_end_cancelled_actions(mien_restorer *in);

/* Despawning an entity interrupted its action. If that changed anything but the entity itself, such
 * as by giving goods back, to go on would count them twice. So this cancels the action. */
void mien_cancel_undone_action(mien_restorer *in);

/* Brings a restored entity from the time of its save up to now. */
void mien_live_through_absence(mien_restorer *in);

/* Gives it what the actions that were aimed at it would have given back. */
void mien_make_owed_writes(mien_restorer *in);

/* Marks an action as one that cannot go on. Its notice and its effects are left for later. */
static inline void mien_cancel_action(mien_mind *mind)
{
    mind->stage = 0;
    mind->is_partner = 0;
    mind->until = MIEN_NEVER;
}

#endif
