/* Stands in for the game's callbacks, with the answers that they gave. */
#ifndef PLAYTEST_REPLAY_ANSWERS_H
#define PLAYTEST_REPLAY_ANSWERS_H

#include "mien.h"
#include "playtest/replay/recording.h"

typedef struct Answers Answers;

Answers *answers_new(void);
void answers_free(Answers *answers);

/* Sets those of a world's callbacks that the MIEN_HAS_ bits name, and takes the others away. */
void answers_attach(Answers *answers, mien_world *world, uint64_t callbacks);

/* Takes in the answers that follow one call, and gives the first record after them. */
const Record *answers_take(Answers *answers, const Record *first, const Record *end);

/* Whether one question has had two answers with no call between, since this was last asked. */
bool answers_have_wavered(Answers *answers);

#endif
