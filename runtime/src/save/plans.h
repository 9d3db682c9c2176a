/* Restores what characters keep about their goals, and the long searches. */
#ifndef MIEN_SAVE_PLANS_H
#define MIEN_SAVE_PLANS_H

#include "restore.h"

static inline int mien_is_planning_record(uint32_t tag)
{
    return tag >= MIEN_SAVED_PURSUIT && tag <= MIEN_SAVED_NODE;
}

/* Restores the record that the reader is on. With another blob it does nothing, and characters plan
 * afresh. */
void mien_restore_planning(mien_restorer *in);

#endif
