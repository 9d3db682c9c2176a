/* Does what the scenario's <at> elements say, when they fall due. */
#include "playtest/sim/play_private.h"
#include "playtest/sim/text.h"
#include "runtime/src/tools.h"

/* ---- Cues ------------------------------------------------------------------------------------ */

static void move(Play *play, const Cue *cue, PlayEntity *entity, const char *name)
{
    if (!cue->area) {
        body_turn(play, entity, cue->facing);
        return;
    }
    (cue->walks ? body_send : body_put)(play, entity, cue->area, cue->facing);
    g_autofree char *where = area_name(cue->area);
    play_remark(play, entity, "%s %s %s", name, cue->walks ? "sets off for" : "is now at", where);
}

/* Makes the runtime call for a cue of effects, a <pace> or a forced action. */
static mien_status apply_in_world(Play *play, const Cue *cue, const PlayEntity *entity)
{
    if (cue->effects) {
        return mien_apply_effects(play->world, cue->emitted, entity ? entity->handle : 0);
    }
    if (cue->kind == CUE_PACE) {
        return mien_set_pace(play->world, entity->handle, cue->beats);
    }
    mien_entity target = cue->target == MIEN_NONE ? 0 : play->entities[cue->target].handle;
    return mien_force(play->world, entity->handle, mien_id_of(cue->action->named.id), target);
}

static mien_status apply_with_retry(Play *play, const Cue *cue, const PlayEntity *entity)
{
    mien_status status = MIEN_OK;
    do {
        status = apply_in_world(play, cue, entity);
    } while (play_must_retry(play, status));
    play_dispatch_notices(play);
    return status;
}

static void apply_cue(Play *play, const Cue *cue, PlayEntity *entity)
{
    if (!entity->handle) {
        return;
    }
    if (cue->kind == CUE_DESPAWN) {
        mien_key key = 0;
        mien_key_of(play->world, entity->handle, &key);
        play_despawn(play, entity);
        if (cue->is_for_good) {
            play_note_status(play, mien_retire(play->world, key));
        }
        return;
    }
    g_autofree char *name = play_entity_name(entity);
    if (cue->kind == CUE_MOVE) {
        move(play, cue, entity, name);
        return;
    }
    play_dispatch_notices(play);
    entity->was_refused = false;
    mien_status status = apply_with_retry(play, cue, entity);
    if (status == MIEN_UNAVAILABLE && entity->was_refused) {
        return;
    }
    if (cue->action && (status == MIEN_UNAVAILABLE || status == MIEN_NEEDS_TARGET)) {
        play_remark(play, entity, "%s cannot be forced to %s: %s", name, cue->action->named.id,
                    status == MIEN_UNAVAILABLE ? mien_status_text(status) : "the target is absent");
        return;
    }
    play_note_status(play, status);
}

static void apply_cue_to_group(Play *play, const Cue *cue)
{
    const Group *group = cue->who;
    /* Only a group that names a definition or a tag needs the whole cast to be searched. */
    uint32_t first = group->kinds->len ? 0 : play->entity_count;
    uint32_t end = group->kinds->len ? play->entity_count : 0;
    for (guint i = 0; i < group->slots->len; i++) {
        Slots slots = g_array_index(group->slots, Slots, i);
        first = MIN(first, slots.first);
        end = MAX(end, slots.first + slots.count);
    }
    for (uint32_t slot = first; slot < end; slot++) {
        if (play_in_group(play, group, &play->entities[slot])) {
            apply_cue(play, cue, &play->entities[slot]);
        }
    }
}

static void skip(Play *play, const Cue *cue)
{
    mien_time until = play->now + cue->length;
    if (until > MAX(play->skip_until, play->now)) {
        play->skip_until = until;
        play_remark(play, NULL, "Time passes until %s", clock_text(until).text);
    }
}

/* ---- Moments --------------------------------------------------------------------------------- */

static void play_moment(Play *play, const Moment *moment, PlayEntity *self)
{
    if (moment->condition && play_probe_own(play, moment->condition, self) == 0) {
        return;
    }
    if (moment->story) {
        g_autofree char *text = fill_story(moment->story, self, NULL);
        play_remark(play, self, "%s", text);
    }
    FOR_EACH (const Cue, cue, moment->cues) {
        if (cue->effects) {
            play_note_status(play, apply_with_retry(play, cue, self));
        } else if (cue->spawn) {
            play_spawn_absent(play, cue->spawn);
        } else if (cue->kind == CUE_SKIP) {
            skip(play, cue);
        } else if (cue->who) {
            apply_cue_to_group(play, cue);
        } else if (self) {
            apply_cue(play, cue, self);
        }
    }
}

/* All the entities are picked before any is changed, so that their order does not matter. */
static void play_for_each(Play *play, const Moment *moment)
{
    g_autoptr(GPtrArray) picked = g_ptr_array_new();
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        if (play_picks(play, moment->each, &play->entities[slot])) {
            g_ptr_array_add(picked, &play->entities[slot]);
        }
    }
    FOR_EACH (PlayEntity, entity, picked) {
        play_moment(play, moment, entity);
    }
}

static mien_time next_repeat(const Moment *moment, mien_time now)
{
    mien_time next = now + moment->every;
    bool repeats = next > now && next <= moment->until;
    return repeats ? next : MIEN_MAX_TIME;
}

void timeline_fire(Play *play)
{
    const GPtrArray *timeline = play->scenario->timeline;
    play->next_due = MIEN_MAX_TIME;
    for (guint i = 0; i < timeline->len; i++) {
        const Moment *moment = timeline->pdata[i];
        if (play->due[i] == play->now) {
            if (moment->each) {
                play_for_each(play, moment);
            } else {
                play_moment(play, moment, NULL);
            }
            play->due[i] = next_repeat(moment, play->now);
        }
        play->next_due = MIN(play->next_due, play->due[i]);
    }
    obstacles_update_walls(play);
}

static mien_time first_due_after(const Moment *moment, mien_time now)
{
    mien_time first = moment->time;
    mien_time every = moment->every;
    if (first > now) {
        return first;
    }
    return every > 0 ? next_repeat(moment, now - (now - first) % every) : MIEN_MAX_TIME;
}

void timeline_resume(Play *play)
{
    play->next_due = MIEN_MAX_TIME;
    for (guint i = 0; i < play->scenario->timeline->len; i++) {
        play->due[i] = first_due_after(play->scenario->timeline->pdata[i], play->now);
        play->next_due = MIN(play->next_due, play->due[i]);
    }
}

void timeline_begin(Play *play)
{
    const Scenario *scenario = play->scenario;
    FOR_EACH (const Spawn, spawn, scenario->spawns) {
        play_spawn_absent(play, spawn);
    }
    for (guint i = 0; i < scenario->timeline->len; i++) {
        const Moment *moment = scenario->timeline->pdata[i];
        play->due[i] = moment->time;
    }
    timeline_fire(play);
    play_apply_overrides(play, NULL);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        if (play->entities[slot].handle) {
            play_apply_overrides(play, &play->entities[slot]);
        }
    }
    obstacles_update_walls(play);
}
