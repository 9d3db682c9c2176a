/* Watches a play, or draws from the populations, and gives every figure. A crowd is measured as a
 * whole, since its members are other people in each seed. */
#include "analysis/diff/sums.h"
#include "playtest/sim/counts.h"
#include "playtest/sim/expectations.h"
#include "playtest/sim/jobs.h"
#include "playtest/sim/preview.h"
#include "playtest/sim/text.h"

/* A larger cast is sampled less often, so that measuring costs less than playing. */
enum { ENTITY_SAMPLES = 2000, FEWEST_SAMPLES = 8, MOST_SAMPLES = 200 };

enum { DRAWS = 100 };

typedef struct Watched {
    const Spawn *group;
    const char *performing; /* an action's id, or null */
    mien_time since;
} Watched;

typedef struct Watcher {
    Sums *sums;
    Watched *entities; /* by slot */
    mien_time interval;
    mien_time next_sample;
} Watcher;

static const char *group_id(const Watcher *watcher, const PlayEntity *entity)
{
    return entity ? watcher->entities[entity->slot].group->id : NULL;
}

static void add_for_each_member(Watcher *watcher, const PlayEntity *entity, FigureName name,
                                double amount)
{
    name.who = group_id(watcher, entity);
    double members = entity ? watcher->entities[entity->slot].group->slots.count : 1;
    sums_add(watcher->sums, name, amount / members);
}

static double seconds_of(mien_time time)
{
    return (double)time / MIEN_SECOND;
}

/* ---- Notices --------------------------------------------------------------------------------- */

static void stop_performing(Watcher *watcher, const PlayEntity *entity, mien_time time)
{
    Watched *watched = &watcher->entities[entity->slot];
    if (watched->performing) {
        FigureName name = {FIGURE_ACTION_SECONDS, .what = g_steal_pointer(&watched->performing)};
        add_for_each_member(watcher, entity, name, seconds_of(time - watched->since));
    }
}

static void note_start(Watcher *watcher, const PlayEntity *entity, const PlayEntity *target,
                       const char *action, mien_time time)
{
    add_for_each_member(watcher, entity, (FigureName){FIGURE_ACTION, .what = action}, 1);
    if (target) {
        FigureName aimed = {FIGURE_ACTION, NULL, group_id(watcher, target), action};
        add_for_each_member(watcher, entity, aimed, 1);
    }
    FigureName first = {FIGURE_ACTION_FIRST, group_id(watcher, entity), NULL, action};
    if (!sums_has(watcher->sums, first)) {
        sums_add(watcher->sums, first, seconds_of(time));
    }
}

/* Actions and lines are events too, and are counted as themselves. */
static bool is_plain_event(const Play *play, const mien_notice *notice, const char *id)
{
    const Event *event = g_hash_table_lookup(play->compilation->project->events.by_id, id);
    return event && !event->is_action && !event->is_speech && !is_retelling(notice);
}

static void on_notice(void *data, Play *play, const mien_notice *notice)
{
    Watcher *watcher = data;
    const PlayEntity *entity = play_entity(play, notice->entity);
    const char *what = notice_what(play, notice);
    if (!what) {
        return;
    }
    if (notice->kind == MIEN_SAY || notice->kind == MIEN_APPLIED) {
        FigureKind kind = notice->kind == MIEN_SAY ? FIGURE_LINE : FIGURE_STATUS;
        add_for_each_member(watcher, entity, (FigureName){kind, .what = what}, 1);
    } else if (notice->kind == MIEN_EVENT) {
        if (is_plain_event(play, notice, what)) {
            add_for_each_member(watcher, entity, (FigureName){FIGURE_EVENT, .what = what}, 1);
        }
    } else if (notice->kind == MIEN_START || notice->kind == MIEN_JOIN) {
        note_start(watcher, entity, play_entity(play, notice->target), what, notice->time);
    } else {
        stop_performing(watcher, entity, notice->time);
        watcher->entities[entity->slot].performing = notice->kind == MIEN_PERFORM ? what : NULL;
        watcher->entities[entity->slot].since = notice->time;
    }
}

/* ---- Samples --------------------------------------------------------------------------------- */

/* Choices with a target are asked about the player, or else about the first other character. */
static const PlayEntity *find_target(const Play *play, const PlayEntity *asker)
{
    const PlayEntity *target = play_player(play);
    for (uint32_t slot = 0; !target && slot < play->entity_count; slot++) {
        const PlayEntity *other = &play->entities[slot];
        target = other != asker && other->handle && !spawn_is_thing(other->spawn) ? other : NULL;
    }
    return target == asker ? NULL : target;
}

static Sampled sampled_of(const Watcher *watcher, Play *play, const PlayEntity *entity,
                          const PlayEntity *other)
{
    return (Sampled){play->world,
                     entity->handle,
                     other ? other->handle : 0,
                     {.who = group_id(watcher, entity), .other = group_id(watcher, other)},
                     watcher->entities[entity->slot].group->slots.count > 1};
}

static void sample_ties(Watcher *watcher, Play *play, const PlayEntity *entity)
{
    g_autoptr(GArray) keys = catalog_ties(play->world, entity->handle);
    for (guint i = 0; i < keys->len; i++) {
        mien_entity handle = 0;
        if (mien_entity_of(play->world, g_array_index(keys, mien_key, i), &handle) != MIEN_OK) {
            continue;
        }
        Sampled tie = sampled_of(watcher, play, entity, play_entity(play, handle));
        sums_add_traits(watcher->sums, &tie, MIEN_OF_TIES);
        if (play_is_over(play)) {
            FigureName name = {FIGURE_TIES, NULL, tie.name.other, "ties at the end"};
            add_for_each_member(watcher, entity, name, 1);
        }
    }
}

static void sample_entity(Watcher *watcher, Play *play, const PlayEntity *entity)
{
    Sampled alone = sampled_of(watcher, play, entity, NULL);
    bool is_thing = spawn_is_thing(entity->spawn);
    sums_add_traits(watcher->sums, &alone, is_thing ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS);
    sample_ties(watcher, play, entity);
    if (is_thing) {
        return;
    }
    sums_add_choices(watcher->sums, &alone);
    Sampled aimed = sampled_of(watcher, play, entity, find_target(play, entity));
    if (aimed.other) {
        sums_add_choices(watcher->sums, &aimed);
    }
}

static void on_beat(void *data, Play *play)
{
    Watcher *watcher = data;
    if (play->now < watcher->next_sample && !play_is_over(play)) {
        return;
    }
    watcher->next_sample = (play->now / watcher->interval + 1) * watcher->interval;
    sums_add_traits(watcher->sums, &(Sampled){play->world, .entity = MIEN_WORLD}, MIEN_OF_WORLD);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        if (play->entities[slot].handle) {
            sample_entity(watcher, play, &play->entities[slot]);
        }
    }
}

/* ---- A play ---------------------------------------------------------------------------------- */

static void add_outcomes(Sums *sums, Play *play, const ExpectationChecker *checker)
{
    FOR_EACH (const Expectation, expectation, play->scenario->expectations) {
        g_autofree char *failure = expectation_failure(checker, play, expectation_at);
        sums_add(sums, (FigureName){FIGURE_EXPECTATION, .what = expectation->title}, !failure);
    }
    FOR_EACH (const Tally, tally, play->scenario->tallies) {
        const Count *count = count_of(play, tally, NULL);
        if (tally->named.id) {
            sums_add(sums, (FigureName){FIGURE_TALLY, .what = tally->named.id},
                     (double)count->times);
            sums_add(sums, (FigureName){FIGURE_TALLY_SECONDS, .what = tally->named.id},
                     seconds_of(count_duration(play, tally, count)));
        }
    }
}

GArray *measure_scenario(const Compilation *compilation, const Scenario *scenario, uint64_t seed,
                         const int *cancelled, GError **error)
{
    uint32_t count = MAX(scenario->cast_ids->len, 1);
    g_autoptr(Sums) sums = sums_new(compilation->project);
    g_autofree Watched *entities = g_new0(Watched, count);
    FOR_EACH (const Spawn, spawn, scenario->roster) {
        for (uint32_t i = 0; i < spawn->slots.count; i++) {
            entities[spawn->slots.first + i].group = spawn;
        }
    }
    mien_time samples = CLAMP(ENTITY_SAMPLES / count, FEWEST_SAMPLES, MOST_SAMPLES);
    Watcher watcher = {sums, entities, MAX(scenario->settings.length / samples, 1), 0};
    uint32_t notices = NOTICE_BIT(MIEN_EVENT) | NOTICE_BIT(MIEN_APPLIED) | NOTICE_BIT(MIEN_SAY);
    for (uint32_t kind = MIEN_START; kind <= MIEN_INTERRUPTED; kind++) {
        notices |= NOTICE_BIT(kind);
    }
    g_autoptr(ExpectationChecker) checker = expectation_checker_new(scenario);
    Observer observers[] = {{&watcher, notices, on_notice, .on_beat = on_beat},
                            expectation_checker_observer(checker)};
    PlayOptions options = {seed, NULL, observers, .observer_count = G_N_ELEMENTS(observers)};
    g_autoptr(Play) play = play_new(compilation, scenario, &options, error);
    if (!play || !play_as_job(play, cancelled, error)) {
        return NULL;
    }
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        stop_performing(&watcher, &play->entities[slot], play->now);
    }
    add_outcomes(sums, play, checker);
    return sums_read(sums);
}

/* ---- Populations ----------------------------------------------------------------------------- */

typedef struct Drawing {
    Sums *sums;
    const char *id;
} Drawing;

static void sample_draw(const Subject *subject, void *data)
{
    const Drawing *drawing = data;
    Sampled sampled = {subject->world, subject->entity, 0, {.who = drawing->id}, true};
    sums_add_traits(drawing->sums, &sampled, MIEN_OF_CHARACTERS);
    sums_add_choices(drawing->sums, &sampled);
}

GArray *measure_populations(const Compilation *compilation, uint64_t seed, GError **error)
{
    g_autoptr(Sums) sums = sums_new(compilation->project);
    FOR_EACH (const Named, population, compilation->project->populations.list) {
        Preview preview = {compilation->blob, 0, mien_id_of(population->id), DRAWS, .seed = seed};
        Drawing drawing = {sums, population->id};
        mien_status status =
            population->taken ? preview_each(&preview, sample_draw, &drawing) : MIEN_OK;
        if (status != MIEN_OK) {
            g_set_error(error, PLAY_ERROR, status, "cannot draw from '%s': %s", population->id,
                        mien_status_text(status));
            return NULL;
        }
    }
    return sums_read(sums);
}
