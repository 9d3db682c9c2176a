/* Hot reload. The runtime carries the minds over; this carries the bodies and the timeline. */
#include "playtest/sim/reload.h"

#include "compiler/source/text.h"
#include "playtest/sim/counts.h"
#include "playtest/sim/play_private.h"

/* ---- The cast ------------------------------------------------------------------------------- */

static bool is_same_source(const Spawn *a, const Spawn *b)
{
    if (a->who && b->who) {
        return same_id(a->who->named.id, b->who->named.id) && a->who->is_thing == b->who->is_thing;
    }
    return a->population && b->population &&
           same_id(a->population->named.id, b->population->named.id);
}

PlayEntity *play_entity_counterpart(const Play *play, const PlayEntity *entity)
{
    PlayEntity *twin = play_entity_called(play, entity->id);
    return twin && is_same_source(twin->spawn, entity->spawn) ? twin : NULL;
}

/* In the old world, so that observers hear of it while they still know who it was. */
static void dismiss_the_dropped(Play *old, const Play *fresh)
{
    for (uint32_t slot = 0; slot < old->entity_count; slot++) {
        PlayEntity *entity = &old->entities[slot];
        if (entity->handle && !play_entity_counterpart(fresh, entity)) {
            timeline_dismiss(old, entity);
        }
    }
}

/* A restore into another blob cancels every action, and posts nothing. */
static void tell_of_cancellations(Play *old)
{
    for (uint32_t slot = 0; slot < old->entity_count; slot++) {
        const PlayEntity *entity = &old->entities[slot];
        if (entity->handle && entity->stage) {
            mien_notice notice = {.time = old->now,
                                  .what = entity->action,
                                  .kind = MIEN_INTERRUPTED,
                                  .entity = entity->handle,
                                  .target = entity->target ? entity->target->handle : 0};
            mien_activity doing = {0};
            mien_doing(old->world, entity->handle, &doing);
            notice.cause = doing.cause;
            g_array_append_val(old->inbox, notice);
        }
    }
    play_deliver(old);
}

/* ---- Bodies --------------------------------------------------------------------------------- */

static const void *keep_copy(Play *play, const void *data, size_t size)
{
    g_ptr_array_add(play->keepsakes, g_memdup2(data, size));
    return play->keepsakes->pdata[play->keepsakes->len - 1];
}

/* The place of the same id, or else a bare position where it was. */
static const Area *carry_area(Play *fresh, const Area *area)
{
    const char *id = area ? area->named.id : NULL;
    const Area *twin = id ? g_hash_table_lookup(fresh->scenario->areas.by_id, id) : NULL;
    if (twin || !area) {
        return twin;
    }
    return keep_copy(fresh, &(Area){.x = area->x, .y = area->y, .radius = area->radius},
                     sizeof *area);
}

static void carry_entity(Play *fresh, PlayEntity *twin, const PlayEntity *old)
{
    PlayEntity own = *twin;
    *twin = *old;
    twin->slot = own.slot;
    twin->id = own.id;
    twin->spawn = own.spawn;
    twin->home = carry_area(fresh, old->home);
    twin->target = old->target ? play_entity_counterpart(fresh, old->target) : NULL;
    twin->gait = gait_for(fresh->scenario, old->action);
    if (old->final_facing) {
        twin->final_facing = keep_copy(fresh, old->final_facing, sizeof *old->final_facing);
    }
}

static void carry_entities(Play *fresh, const Play *old)
{
    fresh->last_number = old->last_number;
    for (uint32_t slot = 0; slot < fresh->entity_count; slot++) {
        PlayEntity *twin = &fresh->entities[slot];
        const PlayEntity *entity = play_entity_counterpart(old, twin);
        const PlayEntity *namesake = play_entity_called(old, twin->id);
        if (entity) {
            carry_entity(fresh, twin, entity);
        } else {
            twin->number = namesake ? namesake->number : ++fresh->last_number;
        }
    }
    GHashTableIter each;
    void *handle = NULL;
    void *entity = NULL;
    g_hash_table_iter_init(&each, old->by_handle);
    while (g_hash_table_iter_next(&each, &handle, &entity)) {
        PlayEntity *twin = play_entity_counterpart(fresh, entity);
        if (twin) {
            g_hash_table_insert(fresh->by_handle, handle, twin);
        }
    }
    FOR_EACH (const PlayEntity, walker, old->walkers) {
        PlayEntity *twin = play_entity_counterpart(fresh, walker);
        if (twin) {
            g_ptr_array_add(fresh->walkers, twin);
        }
    }
}

/* ---- The world ------------------------------------------------------------------------------ */

static mien_status restore(Play *fresh, const void *save, uint64_t size)
{
    mien_save_info info = {.size = sizeof info};
    mien_world_def saved = {.size = sizeof saved};
    mien_status status = mien_save_describe(save, size, &info, &saved);
    status = status == MIEN_OK ? play_make_world(fresh, &saved) : status;
    return status == MIEN_OK ? mien_restore(fresh->world, save, size, NULL) : status;
}

static mien_status carry_world(Play *fresh, const Play *old)
{
    uint64_t size = 0;
    mien_status status = mien_save(old->world, MIEN_WORLD, NULL, 0, &size);
    g_autofree void *save = g_malloc(size);
    status = status == MIEN_OK ? mien_save(old->world, MIEN_WORLD, save, size, &size) : status;
    return status == MIEN_OK ? restore(fresh, save, size) : status;
}

/* The roster's Spawns know nothing of areas or sets. */
static void take_spawns(Play *fresh, const Spawn *spawn)
{
    for (uint32_t i = 0; spawn && i < spawn->slots.count; i++) {
        fresh->entities[spawn->slots.first + i].spawn = spawn;
    }
}

static void welcome_the_new(Play *fresh)
{
    FOR_EACH (const Moment, moment, fresh->scenario->timeline) {
        FOR_EACH (const Cue, cue, moment->cues) {
            take_spawns(fresh, cue->spawn);
        }
    }
    FOR_EACH (const Spawn, spawn, fresh->scenario->spawns) {
        take_spawns(fresh, spawn);
        for (uint32_t i = 0; i < spawn->slots.count; i++) {
            PlayEntity *entity = &fresh->entities[spawn->slots.first + i];
            if (!entity->has_arrived) {
                timeline_spawn(fresh, spawn, entity);
            }
        }
    }
}

static void announce(Play *play)
{
    for (guint i = 0; i < play->observers->len; i++) {
        const Observer *observer = &g_array_index(play->observers, Observer, i);
        if (observer->on_reload) {
            observer->on_reload(observer->data, play);
        }
    }
}

bool play_reload(Play *play, const Compilation *compilation, const Scenario *scenario,
                 GError **error)
{
    g_return_val_if_fail(play->has_begun, false);
    PlayOptions options = {.seed = play->seed,
                           .observers = (const Observer *)play->observers->data,
                           .observer_count = play->observers->len,
                           .threads = play->threads};
    g_autoptr(Play) other = play_prepare(compilation, scenario, &options);
    dismiss_the_dropped(play, other);
    if (!g_bytes_equal(compilation->bytes, play->compilation->bytes)) {
        tell_of_cancellations(play);
    }
    mien_status status = carry_world(other, play);
    if (status != MIEN_OK) {
        play_check(play, status);
        return play_is_sound(play, error);
    }
    other->has_begun = true;
    other->now = play->now;
    other->skip_until = play->skip_until;
    carry_entities(other, play);
    counts_carry(other, play);
    timeline_resume(other);

    Play old = *play;
    *play = *other;
    *other = old;
    announce(play);
    welcome_the_new(play);
    reload_starts(play, other);
    obstacles_review_walls(play);
    play_deliver(play);
    return play_is_sound(play, error);
}

/* ---- By hand -------------------------------------------------------------------------------- */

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
    play_deliver(play);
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
