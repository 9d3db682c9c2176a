/* Acts on the intents that thinking left, one character at a time. */
#ifndef MIEN_COMMIT_H
#define MIEN_COMMIT_H

#include "world/state.h"

/* Resamples every thinker whose samples were found to be out of date. */
void mien_commit_samples(mien_world *world);

/* Lists the pending intents in the order that they will be committed. */
void mien_list_turns(mien_world *world);

/* Commits intents from the tick's cursor on. False if it stopped because the outbox was full. */
int mien_commit_intents(mien_world *world);

#endif
