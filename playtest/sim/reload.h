/* Changing a play from outside, as a designer does while watching it. */
#ifndef PLAYTEST_SIM_RELOAD_H
#define PLAYTEST_SIM_RELOAD_H

#include "playtest/sim/play.h"

/* Carries a play that has begun over to new content, in place: its world is saved, and restored
 * into the new blob. Whatever the edit changed of how the cast starts is changed in those who are
 * there. Pointers to its Figures do not outlast this. The old compilation must outlast the call.
 * On an error the play cannot go on. */
bool play_reload(Play *play, const Compilation *compilation, const Scenario *scenario,
                 GError **error);

/* Posts an event as a game would. Either figure may be null. */
mien_status play_emit(Play *play, const char *event, const PlayEntity *actor,
                      const PlayEntity *target);

/* Whose trait: the world's if `entity` is null, or with `other` that of the tie to it. */
typedef struct TraitOwner {
    const PlayEntity *entity;
    const PlayEntity *other;
} TraitOwner;

mien_status play_get(Play *play, TraitOwner owner, const char *trait, float *value);
mien_status play_set(Play *play, TraitOwner owner, const char *trait, float value);

#endif
