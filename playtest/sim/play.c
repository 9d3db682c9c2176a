/* Makes a play and runs its clock. A play stops only at times of its own (steps, beats, moments and
 * the end), and looks at the world only then and around thinking. So neither the way that time is
 * sliced nor the observers can change the result. */
#include "playtest/sim/counts.h"
#include "playtest/sim/parallel_think.h"
#include "playtest/sim/play_private.h"
#include "runtime/src/tools.h"

enum { POLL_BATCH = 64, TICKS_IN_A_BEAT = 50 };

/* ---- Making ---------------------------------------------------------------------------------- */

static mien_world_def world_def(const Play *play)
{
    const Scenario *scenario = play->scenario;
    const ScenarioSettings *settings = &scenario->settings;
    mien_world_def def = {
        .size = sizeof def,
        .capacity = MAX(play->entity_count, 1),
        .seed = play->seed,
        .tick = settings->tick ? settings->tick : play->beat / TICKS_IN_A_BEAT,
        .beat = play->beat,
        .ties = settings->ties,
        .memories = settings->memories,
        .statuses = settings->statuses,
        .candidates = settings->candidates,
        .plan_nodes = settings->plan_nodes,
        .notices = MIEN_POST_ACTIONS | MIEN_POST_GOALS | MIEN_POST_LINES | counts_notices(scenario),
        .workers = useful_workers(play->threads, play->entity_count),
        .sight = (float)settings->sight,
        .field_of_view = (float)settings->field_of_view,
        .nearness = (float)settings->nearness,
    };
    FOR_EACH_OBSERVER (observer, play) {
        def.notices |= observer->notices;
    }
    return def;
}

static void make_entities(Play *play)
{
    const GPtrArray *ids = play->scenario->cast_ids;
    play->entity_count = play->entity_room = ids->len;
    play->last_number = ids->len;
    play->entities = g_new0(PlayEntity, ids->len);
    FOR_EACH (const Spawn, spawn, play->scenario->roster) {
        for (uint32_t i = 0; i < spawn->slots.count; i++) {
            uint32_t slot = spawn->slots.first + i;
            play->entities[slot] = (PlayEntity){.slot = slot,
                                                .number = slot + 1,
                                                .id = ids->pdata[slot],
                                                .key = mien_id_of(ids->pdata[slot]),
                                                .spawn = spawn};
        }
    }
    play->by_handle = g_hash_table_new(NULL, NULL);
    play->walkers = g_ptr_array_new();
}

Play *play_prepare(const Compilation *compilation, const Scenario *scenario,
                   const PlayOptions *options)
{
    Play *play = g_new0(Play, 1);
    play->compilation = compilation;
    play->scenario = scenario;
    play->seed = options->seed;
    play->overrides = options->overrides;
    play->threads = options->threads;
    play->observers = g_array_sized_new(false, false, sizeof(Observer), 1);
    g_array_append_vals(play->observers, options->observers, options->observer_count);
    play->end = options->has_end ? options->end : scenario->settings.length;
    play->beat = scenario->settings.beat;
    play->stride = scenario->settings.stride;
    play->speed = scenario->settings.speed;
    play->due = g_new0(mien_time, scenario->timeline->len);
    play->walls = g_array_new(false, false, sizeof(Point));
    play->inbox = g_array_new(false, false, sizeof(mien_notice));
    play->deciders = g_array_new(false, false, sizeof(mien_entity));
    play->counts = counts_new(scenario);
    play->retained = g_ptr_array_new_with_free_func(g_free);
    make_entities(play);
    return play;
}

void play_notify_saying(void *data, mien_entity speaker, mien_id choice, mien_entity target,
                        mien_id cause)
{
    Play *play = data;
    FOR_EACH_OBSERVER (observer, play) {
        mien_info info = {.size = sizeof info};
        if (observer->on_saying && mien_blob_describe(play->compilation->blob, MIEN_KIND_CHOICE,
                                                      choice, &info) == MIEN_OK) {
            Saying saying = {
                0, g_hash_table_lookup(play->compilation->project->choices.by_id, info.text),
                speaker, target, cause};
            mien_now(play->world, &saying.time);
            saying.time += play->clock_offset;
            observer->on_saying(observer->data, play, &saying);
        }
    }
}

mien_status play_make_world(Play *play, const mien_world_def *saved)
{
    mien_world_def def = world_def(play);
    if (saved) {
        def.capacity = MAX(def.capacity, saved->capacity);
        def.ties = MAX(def.ties, saved->ties);
        def.memories = MAX(def.memories, saved->memories);
        def.statuses = MAX(def.statuses, saved->statuses);
        def.queue = MAX(def.queue, saved->queue);
    }
    mien_status status = owned_world_init(&play->owned, play->compilation->blob, &def);
    if (status == MIEN_OK) {
        play->world = play->owned.world;
        mien_watch_lines(play->world, play_notify_saying, play);
        play->workers = def.workers;
        play->thread_pool = thread_pool_new(def.workers);
        play->obstacles = obstacles_new(play);
    }
    return status;
}

Play *play_new(const Compilation *compilation, const Scenario *scenario, const PlayOptions *options,
               GError **error)
{
    g_return_val_if_fail(compilation->for_playtest && scenario_is_playable(scenario), NULL);
    g_autoptr(Play) play = play_prepare(compilation, scenario, options);
    mien_status status = play_make_world(play, NULL);
    if (status != MIEN_OK) {
        g_set_error(error, PLAY_ERROR, status, "cannot make a world for '%s': %s",
                    scenario->named.id, mien_status_text(status));
        return NULL;
    }
    return g_steal_pointer(&play);
}

void play_free(Play *play)
{
    g_clear_pointer(&play->thread_pool, thread_pool_free);
    owned_world_clear(&play->owned);
    counts_free(play->counts);
    g_clear_pointer(&play->obstacles, obstacles_free);
    g_array_unref(play->observers);
    g_array_unref(play->walls);
    g_array_unref(play->inbox);
    g_array_unref(play->deciders);
    g_ptr_array_unref(play->walkers);
    g_ptr_array_unref(play->retained);
    g_hash_table_unref(play->by_handle);
    g_free(play->entities);
    g_free(play->due);
    g_free(play);
}

bool play_is_over(const Play *play)
{
    return play->has_begun && play->now >= play->end;
}

/* ---- Notices --------------------------------------------------------------------------------- */

void play_note_status(Play *play, mien_status status)
{
    if (play->fault == MIEN_OK) {
        play->fault = status;
    }
}

bool play_check_fault(const Play *play, GError **error)
{
    if (play->fault != MIEN_OK) {
        g_set_error(error, PLAY_ERROR, play->fault, "the runtime could not go on with '%s': %s",
                    play->scenario->named.id, mien_status_text(play->fault));
    }
    return play->fault == MIEN_OK;
}

/* Moves the runtime's notices to the inbox, and returns whether there were any. */
static bool drain_outbox(Play *play)
{
    guint before = play->inbox->len;
    mien_notice notices[POLL_BATCH];
    uint32_t count = POLL_BATCH;
    while (count == POLL_BATCH && mien_poll(play->world, notices, POLL_BATCH, &count) == MIEN_OK) {
        g_array_append_vals(play->inbox, notices, count);
    }
    return play->inbox->len > before;
}

/* The notices wait in the inbox and are not dispatched here. How soon the outbox fills depends on
 * the observers, so acting on them now would let an observer change the play. */
bool play_must_retry(Play *play, mien_status status)
{
    return status == MIEN_OUTBOX_FULL && drain_outbox(play);
}

/* Any handle that an absent entity had, since play_entity still knows it. */
static mien_entity past_handle(const Play *play, mien_key key)
{
    GHashTableIter each;
    void *handle = NULL;
    void *entity = NULL;
    g_hash_table_iter_init(&each, play->by_handle);
    while (g_hash_table_iter_next(&each, &handle, &entity)) {
        if (mien_id_of(((const PlayEntity *)entity)->id) == key) {
            return GPOINTER_TO_UINT(handle);
        }
    }
    return 0;
}

void play_dispatch_notices(Play *play)
{
    drain_outbox(play);
    for (guint i = 0; i < play->inbox->len; i++) {
        const mien_notice *notice = &g_array_index(play->inbox, mien_notice, i);
        if (notice->kind == MIEN_ABOUT_ABSENT) {
            g_array_index(play->inbox, mien_notice, i + 1).about = past_handle(play, notice->what);
            continue;
        }
        bodies_notice(play, notice);
        counts_notice(play, notice);
        FOR_EACH_OBSERVER (observer, play) {
            if (observer->notices & NOTICE_BIT(notice->kind)) {
                observer->on_notice(observer->data, play, notice);
            }
        }
    }
    play->inbox->len = 0;
}

void play_remark(Play *play, const PlayEntity *entity, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    FOR_EACH_OBSERVER (observer, play) {
        if (observer->on_remark) {
            observer->on_remark(observer->data, play, entity, text);
        }
    }
}

/* ---- Time ------------------------------------------------------------------------------------ */

static void notify_decisions(Play *play, const Observer *observer)
{
    uint32_t count = 0;
    play_note_status(play, mien_deciders(play->world, NULL, 0, &count));
    if (count == 0) {
        return;
    }
    mien_entity *handles = (mien_entity *)g_array_set_size(play->deciders, count)->data;
    play_note_status(play, mien_deciders(play->world, handles, count, &count));
    for (uint32_t i = 0; i < count; i++) {
        observer->on_decision(observer->data, play, play_entity(play, handles[i]));
    }
}

void play_notify_decisions(Play *play)
{
    FOR_EACH_OBSERVER (observer, play) {
        if (observer->on_decision) {
            notify_decisions(play, observer);
        }
    }
}

/* Returns the number of thinking jobs that the world stopped for, or zero if it reached `until`. */
static uint32_t advance_world(Play *play, mien_time until)
{
    uint32_t jobs = 0;
    mien_status status = MIEN_OK;
    do {
        status = mien_advance(play->world, until, &jobs);
    } while (play_must_retry(play, status));
    play_note_status(play, status);
    play_note_status(play, mien_now(play->world, &play->now));
    play_dispatch_notices(play);
    return play->fault == MIEN_OK ? jobs : 0;
}

static void think_until(Play *play, mien_time stop)
{
    uint32_t jobs = advance_world(play, stop);
    while (jobs > 0) {
        play_note_status(play,
                         think_in_parallel(play->thread_pool, play->world, play->workers, jobs));
        play_notify_decisions(play);
        /* Commit without passing time, so that a tally's `if` sees the world as it is when the
         * action starts. */
        jobs = advance_world(play, play->now);
        if (jobs == 0 && play->now < stop) {
            jobs = advance_world(play, stop);
        }
    }
}

static void skip_until(Play *play, mien_time stop)
{
    mien_status status = MIEN_OK;
    do {
        status = mien_skip_to(play->world, stop);
    } while (play_must_retry(play, status));
    play_note_status(play, status);
    play->now = stop;
    play_dispatch_notices(play);
}

static void mark_beat(Play *play)
{
    counts_sample(play);
    FOR_EACH_OBSERVER (observer, play) {
        if (observer->on_beat) {
            observer->on_beat(observer->data, play);
        }
    }
}

static mien_time next_multiple(mien_time now, mien_time interval)
{
    return (now / interval + 1) * interval;
}

mien_time play_next_stop(const Play *play)
{
    mien_time stop = MIN(play->end, play->next_due);
    if (play->now < play->skip_until) {
        return MIN(stop, play->skip_until);
    }
    stop = MIN(stop, next_multiple(play->now, play->beat));
    return MIN(stop, next_multiple(play->now, play->stride));
}

static void play_to_stop(Play *play, mien_time stop)
{
    bool is_skipping = play->now < play->skip_until;
    if (is_skipping) {
        skip_until(play, stop);
    } else {
        think_until(play, stop);
    }
    obstacles_update_walls(play);
    if (!is_skipping && stop % play->stride == 0 && play->walkers->len > 0) {
        bodies_step(play);
        play_dispatch_notices(play);
    }
    if (stop == play->next_due) {
        timeline_fire(play);
    }
    if (is_skipping || stop % play->beat == 0 || stop == play->end) {
        mark_beat(play);
    }
}

bool play_advance(Play *play, mien_time until, GError **error)
{
    if (!play->has_begun) {
        timeline_begin(play);
        play->has_begun = true;
        mark_beat(play);
    }
    while (play->fault == MIEN_OK && !play_is_over(play) && play_next_stop(play) <= until) {
        play_to_stop(play, play_next_stop(play));
    }
    return play_check_fault(play, error);
}
