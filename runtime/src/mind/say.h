/* Says lines aloud, for effects and for the game. */
#ifndef MIEN_SAY_H
#define MIEN_SAY_H

#include "world/state.h"

/* Carries out a MIEN_SPEAK. `origin` is the event that led to it, or null. */
void mien_write_line(mien_world *world, const mien_write *write, const mien_queued_event *origin);

#endif
