/* A preview of the characters in a save, in place of fresh ones. */
#ifndef PLAYTEST_REPLAY_SAVED_PREVIEW_H
#define PLAYTEST_REPLAY_SAVED_PREVIEW_H

#include "playtest/sim/play.h"
#include "playtest/sim/preview.h"

/* Like preview_each, on the play of a save, which it changes. The preview's characters are the ids
 * of the play's entities, and it has no population. */
mien_status saved_preview_each(const Preview *preview, Play *play, SubjectVisitor visit,
                               void *data);

#endif
