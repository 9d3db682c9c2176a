/* Acts on the intents that thinking left, one character at a time. */
#ifndef MIEN_COMMIT_H
#define MIEN_COMMIT_H

#include "world/state.h"

/* Refreshes the samples of the thinkers, and lists their pending intents in the order that they
 * will be committed. */
void mien_begin_commit(mien_world *world);

/* Commits intents from the tick's cursor on. False if it stopped because the outbox was full. */
int mien_commit_intents(mien_world *world);

#endif
