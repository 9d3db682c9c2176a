/* The runtime's save and restore carry the minds over to new content. This file carries the bodies,
 * the tallies and the timeline. */
#include "playtest/sim/reload.h"

#include "compiler/source/text.h"
#include "playtest/sim/counts.h"
#include "playtest/sim/play_private.h"

/* ---- The cast -------------------------------------------------------------------------------- */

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
    PlayEntity *counterpart = play_entity_called(play, entity->id);
    return counterpart && is_same_source(counterpart->spawn, entity->spawn) ? counterpart : NULL;
}

/* This is done in the old world, so that observers hear of it while they still know the entity. */
static void despawn_removed(Play *old, const Play *fresh)
{
    for (uint32_t slot = 0; slot < old->entity_count; slot++) {
        PlayEntity *entity = &old->entities[slot];
        if (entity->handle && !play_entity_counterpart(fresh, entity)) {
            play_despawn(old, entity);
        }
    }
}

/* ---- Bodies ---------------------------------------------------------------------------------- */

static const void *keep_copy(Play *play, const void *data, size_t size)
{
    g_ptr_array_add(play->retained, g_memdup2(data, size));
    return play->retained->pdata[play->retained->len - 1];
}

/* Returns the new content's place with the same id, or else an unnamed copy of the old one. */
static const Area *carry_area(Play *fresh, const Area *area)
{
    const char *id = area ? area->named.id : NULL;
    const Area *counterpart = id ? g_hash_table_lookup(fresh->scenario->areas.by_id, id) : NULL;
    if (counterpart || !area) {
        return counterpart;
    }
    return keep_copy(fresh, &(Area){.x = area->x, .y = area->y, .radius = area->radius},
                     sizeof *area);
}

static void carry_entity(Play *fresh, PlayEntity *counterpart, const PlayEntity *old)
{
    PlayEntity own = *counterpart;
    *counterpart = *old;
    counterpart->slot = own.slot;
    counterpart->id = own.id;
    counterpart->spawn = own.spawn;
    counterpart->home = carry_area(fresh, old->home);
    counterpart->target = old->target ? play_entity_counterpart(fresh, old->target) : NULL;
    counterpart->gait = gait_for(fresh->scenario, old->action);
    if (old->final_facing) {
        counterpart->final_facing = keep_copy(fresh, old->final_facing, sizeof *old->final_facing);
    }
}

static void carry_entities(Play *fresh, const Play *old)
{
    fresh->last_number = old->last_number;
    for (uint32_t slot = 0; slot < fresh->entity_count; slot++) {
        PlayEntity *counterpart = &fresh->entities[slot];
        const PlayEntity *entity = play_entity_counterpart(old, counterpart);
        const PlayEntity *namesake = play_entity_called(old, counterpart->id);
        if (entity) {
            carry_entity(fresh, counterpart, entity);
        } else {
            counterpart->number = namesake ? namesake->number : ++fresh->last_number;
        }
    }
    GHashTableIter each;
    void *handle = NULL;
    void *entity = NULL;
    g_hash_table_iter_init(&each, old->by_handle);
    while (g_hash_table_iter_next(&each, &handle, &entity)) {
        PlayEntity *counterpart = play_entity_counterpart(fresh, entity);
        if (counterpart) {
            g_hash_table_insert(fresh->by_handle, handle, counterpart);
        }
    }
    FOR_EACH (const PlayEntity, walker, old->walkers) {
        PlayEntity *counterpart = play_entity_counterpart(fresh, walker);
        if (counterpart) {
            g_ptr_array_add(fresh->walkers, counterpart);
        }
    }
}

/* ---- The world ------------------------------------------------------------------------------- */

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

/* The Spawns in the roster have no areas or sets, so each entity is given its full Spawn. */
static void take_spawns(Play *fresh, const Spawn *spawn)
{
    for (uint32_t i = 0; spawn && i < spawn->slots.count; i++) {
        fresh->entities[spawn->slots.first + i].spawn = spawn;
    }
}

static void spawn_added(Play *fresh)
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
                play_spawn(fresh, spawn, entity);
            }
        }
    }
}

void play_notify_reload(Play *play)
{
    FOR_EACH_OBSERVER (observer, play) {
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
    despawn_removed(play, other);
    mien_status status = carry_world(other, play);
    if (status != MIEN_OK) {
        play_note_status(play, status);
        return play_check_fault(play, error);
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
    play_notify_reload(play);
    spawn_added(play);
    reload_starts(play, other);
    obstacles_update_walls(play);
    play_dispatch_notices(play);
    return play_check_fault(play, error);
}
