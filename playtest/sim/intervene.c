/* Posts events, and reads and sets traits, from outside a play. */
#include "playtest/sim/intervene.h"

#include "playtest/sim/play_private.h"

mien_status play_emit(Play *play, const char *event, const PlayEntity *actor,
                      const PlayEntity *target)
{
    if ((actor && !actor->handle) || (target && !target->handle)) {
        return MIEN_NO_ENTITY;
    }
    mien_event_def def = {.size = sizeof def,
                          .event = mien_id_of(event),
                          .actor = actor ? actor->handle : 0,
                          .target = target ? target->handle : 0};
    mien_status status = mien_emit(play->world, &def);
    play_dispatch_notices(play);
    return status;
}

mien_status play_get(Play *play, TraitOwner owner, const char *trait, float *value)
{
    mien_entity handle = owner.entity ? owner.entity->handle : MIEN_WORLD;
    mien_id id = mien_id_of(trait);
    return owner.other ? mien_tie_get(play->world, handle, owner.other->handle, id, value)
                       : mien_get(play->world, handle, id, value);
}

mien_status play_set(Play *play, TraitOwner owner, const char *trait, float value)
{
    mien_entity handle = owner.entity ? owner.entity->handle : MIEN_WORLD;
    mien_id id = mien_id_of(trait);
    return owner.other ? mien_tie_set(play->world, handle, owner.other->handle, id, value)
                       : mien_set(play->world, handle, id, value);
}
