/* Changes a play from outside, as a designer does while watching it. */
#ifndef PLAYTEST_SIM_INTERVENE_H
#define PLAYTEST_SIM_INTERVENE_H

#include "playtest/sim/play.h"

/* Posts an event as a game would. Either entity may be null. */
mien_status play_emit(Play *play, const char *event, const PlayEntity *actor,
                      const PlayEntity *target);

/* The owner of a trait: an entity, the world if `entity` is null, or with `other` the entity's tie
 * to that one. */
typedef struct TraitOwner {
    const PlayEntity *entity;
    const PlayEntity *other;
} TraitOwner;

mien_status play_get(Play *play, TraitOwner owner, const char *trait, float *value);
mien_status play_set(Play *play, TraitOwner owner, const char *trait, float value);

#endif
