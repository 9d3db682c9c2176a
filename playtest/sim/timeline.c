/* Spawns the cast, and does what the scenario's <at> elements say. */
#include "playtest/sim/play_private.h"
#include "playtest/sim/text.h"
#include "runtime/src/tools.h"

/* ---- Spawning ------------------------------------------------------------------------------- */

static void apply_sets(Play *play, const PlayEntity *entity)
{
    const GArray *sets = entity->spawn->sets;
    if (sets->len == 0) {
        return;
    }
    mien_id traits[MIEN_MAX_SETS];
    float values[MIEN_MAX_SETS];
    for (guint i = 0; i < sets->len; i++) {
        traits[i] = mien_id_of(g_array_index(sets, Set, i).trait->named.id);
        values[i] = (float)g_array_index(sets, Set, i).value;
    }
    float miss = 0;
    play_check(play,
               mien_set_together(play->world, entity->handle, traits, values, sets->len, &miss));
    if (miss > SET_TOLERANCE) {
        g_autofree char *name = play_entity_name(entity);
        play_remark(play, entity, "The sets on %s cannot all hold: one is missed by %s", name,
                    number_rounded(miss, 4).text);
    }
}

/* With no figure, those of the world. */
static void apply_overrides(Play *play, const PlayEntity *entity)
{
    for (guint i = 0; play->overrides && i < play->overrides->len; i++) {
        const Override *set = &g_array_index(play->overrides, Override, i);
        if (entity ? entity->slot - set->slots.first < set->slots.count : set->slots.count == 0) {
            mien_entity handle = entity ? entity->handle : MIEN_WORLD;
            play_check(play, mien_set(play->world, handle, set->trait, set->value));
        }
    }
}

void timeline_spawn(Play *play, const Spawn *spawn, PlayEntity *entity)
{
    mien_spawn_def def = {
        .size = sizeof def,
        .number = entity->slot - spawn->slots.first,
        .character = spawn->who ? mien_id_of(spawn->who->named.id) : 0,
        .population = spawn->population ? mien_id_of(spawn->population->named.id) : 0,
        .seed = play->seed ^ mien_id_of(spawn->id),
        .key = mien_id_of(entity->id),
    };
    play_check(play, mien_spawn_with(play->world, &def, &entity->handle));
    if (!entity->handle) {
        return;
    }
    g_hash_table_insert(play->by_handle, GUINT_TO_POINTER(entity->handle), entity);
    entity->spawn = spawn;
    entity->has_arrived = true;
    apply_sets(play, entity);
    if (spawn->is_controlled) {
        play_check(play, mien_set_control(play->world, entity->handle, MIEN_CONTROLLED));
    }
    if (spawn->area) {
        body_put(play, entity, spawn->area, spawn->facing);
    }
    if (play->has_begun) {
        g_autofree char *name = play_entity_name(entity);
        apply_overrides(play, entity);
        play_remark(play, entity, "%s appears", name);
    }
}

/* Whoever is there already stays as they are. */
static void spawn_absent(Play *play, const Spawn *spawn)
{
    for (uint32_t i = 0; i < spawn->slots.count; i++) {
        PlayEntity *entity = &play->entities[spawn->slots.first + i];
        if (!entity->handle) {
            timeline_spawn(play, spawn, entity);
        }
    }
}

void timeline_spawn_all(Play *play)
{
    FOR_EACH (const Spawn, spawn, play->scenario->spawns) {
        spawn_absent(play, spawn);
    }
    FOR_EACH (const Moment, moment, play->scenario->timeline) {
        FOR_EACH (const Cue, cue, moment->cues) {
            if (cue->spawn) {
                spawn_absent(play, cue->spawn);
            }
        }
    }
}

void timeline_dismiss(Play *play, PlayEntity *entity)
{
    mien_status status = MIEN_OK;
    do {
        status = mien_despawn(play->world, entity->handle);
    } while (play_must_retry(play, status));
    play_deliver(play);
    play_check(play, status);
    g_autofree char *name = play_entity_name(entity);
    entity->handle = 0;
    entity->is_placed = false;
    play_remark(play, entity, "%s is gone", name);
}

/* ---- Cues ----------------------------------------------------------------------------------- */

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

/* What the runtime says to a cue that is about one figure. */
static mien_status ask_world(Play *play, const Cue *cue, const PlayEntity *entity)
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

static mien_status insist(Play *play, const Cue *cue, const PlayEntity *entity)
{
    mien_status status = MIEN_OK;
    do {
        status = ask_world(play, cue, entity);
    } while (play_must_retry(play, status));
    play_deliver(play);
    return status;
}

static void direct(Play *play, const Cue *cue, PlayEntity *entity)
{
    if (!entity->handle) {
        return;
    }
    if (cue->kind == CUE_DESPAWN) {
        timeline_dismiss(play, entity);
        return;
    }
    g_autofree char *name = play_entity_name(entity);
    if (cue->kind == CUE_MOVE) {
        move(play, cue, entity, name);
        return;
    }
    mien_status status = insist(play, cue, entity);
    if (cue->action && (status == MIEN_UNAVAILABLE || status == MIEN_NEEDS_TARGET)) {
        play_remark(play, entity, "%s cannot be forced to %s: %s", name, cue->action->named.id,
                    status == MIEN_UNAVAILABLE ? mien_status_text(status) : "the target is absent");
        return;
    }
    play_check(play, status);
}

static void direct_group(Play *play, const Cue *cue)
{
    const Group *group = cue->who;
    /* Only a definition or a tag needs the whole cast to be searched. */
    uint32_t first = group->kinds->len ? 0 : play->entity_count;
    uint32_t end = group->kinds->len ? play->entity_count : 0;
    for (guint i = 0; i < group->slots->len; i++) {
        Slots slots = g_array_index(group->slots, Slots, i);
        first = MIN(first, slots.first);
        end = MAX(end, slots.first + slots.count);
    }
    for (uint32_t slot = first; slot < end; slot++) {
        if (play_in_group(play, group, &play->entities[slot])) {
            direct(play, cue, &play->entities[slot]);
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
            play_check(play, insist(play, cue, self));
        } else if (cue->spawn) {
            spawn_absent(play, cue->spawn);
        } else if (cue->kind == CUE_SKIP) {
            skip(play, cue);
        } else if (cue->who) {
            direct_group(play, cue);
        } else if (self) {
            direct(play, cue, self);
        }
    }
}

/* All are picked before any is changed, so that their order does not matter. */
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
    obstacles_review_walls(play);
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
        spawn_absent(play, spawn);
    }
    for (guint i = 0; i < scenario->timeline->len; i++) {
        const Moment *moment = scenario->timeline->pdata[i];
        play->due[i] = moment->time;
    }
    timeline_fire(play);
    apply_overrides(play, NULL);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        if (play->entities[slot].handle) {
            apply_overrides(play, &play->entities[slot]);
        }
    }
    obstacles_review_walls(play);
}
