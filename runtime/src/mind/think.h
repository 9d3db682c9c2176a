/* Thinking only reads the world, and writes what it finds to intents. So its jobs can run in any
 * order, on any thread. */
#ifndef MIEN_THINK_H
#define MIEN_THINK_H

#include "eval/worker.h"

void mien_think_job(mien_worker *worker, uint32_t job);

/* The intent that the thinker at this place has yet to commit, or null. The place may be
 * MIEN_NONE. */
static inline const mien_intent *mien_pending_intent(const mien_world *world, uint32_t place)
{
    const mien_progress *progress = &world->progress;
    int is_pending =
        place != MIEN_NONE && progress->jobs[place / MIEN_LANES].pending >> place % MIEN_LANES & 1;
    return is_pending ? &progress->intents[place] : NULL;
}

/* The scores that go with that intent. See mien_decide. */
static inline uint8_t *mien_intent_baselines(const mien_world *world, uint32_t place)
{
    return world->progress.baselines + (size_t)place * world->behaviour_count;
}

#endif
