/* Acting on what was thought, one character at a time. */
#ifndef MIEN_COMMIT_H
#define MIEN_COMMIT_H

#include "world/state.h"

/* Resamples every thinker whose samples were found to be out of date. */
void mien_commit_samples(mien_world *world);

/* Puts those who have an intent in order. */
void mien_list_turns(mien_world *world);

/* Goes on from the tick's cursor. False if it stopped for want of room to post. */
int mien_commit_intents(mien_world *world);

#endif
