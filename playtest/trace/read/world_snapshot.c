#include "playtest/trace/read/world_snapshot.h"

#include "playtest/sim/text.h"

#include <math.h>

#define LATEST " AND time <= ?2 ORDER BY time DESC, rowid DESC LIMIT 1"

static WorldSnapshot *world_snapshot_new(void)
{
    WorldSnapshot *world_snapshot = g_new(WorldSnapshot, 1);
    *world_snapshot = (WorldSnapshot){g_array_new(false, false, sizeof(EntityState)),
                                      g_array_new(false, false, sizeof(Sound)),
                                      g_array_new(false, false, sizeof(Point)), pool_new()};
    return world_snapshot;
}

void world_snapshot_free(WorldSnapshot *world_snapshot)
{
    g_array_unref(world_snapshot->states);
    g_array_unref(world_snapshot->sounds);
    g_array_unref(world_snapshot->walls);
    pool_free(world_snapshot->pool);
    g_free(world_snapshot);
}

const EntityState *world_snapshot_find(const WorldSnapshot *world_snapshot, int64_t number)
{
    for (guint i = 0; i < world_snapshot->states->len; i++) {
        if (g_array_index(world_snapshot->states, EntityState, i).number == number) {
            return &g_array_index(world_snapshot->states, EntityState, i);
        }
    }
    return NULL;
}

/* An event is heard from where its actor is, or else its target. */
static void read_sounds(WorldSnapshot *world_snapshot, Database *trace, const SnapshotOptions *view)
{
    /* clang-format off */
    sqlite3_stmt *row = database_query(trace,
        "SELECT coalesce(entity, target), loudness, what, time FROM notice"
        " JOIN definition d ON d.id = what AND loudness > 0"
        " WHERE notice.kind = 'event' AND time > ?1 - ?2 AND time <= ?1 AND detail = 0"
        " ORDER BY time DESC LIMIT 200", "ii", view->time, view->sound_duration);
    /* clang-format on */
    while (database_next(trace, row)) {
        const EntityState *source = world_snapshot_find(world_snapshot, column_entity(row, 0));
        if (source && source->is_placed) {
            Sound sound = {source->position, sqlite3_column_double(row, 1),
                           column_label(world_snapshot->pool, row, 2),
                           (double)(view->time - column_time(row, 3)) /
                               (double)view->sound_duration};
            g_array_append_val(world_snapshot->sounds, sound);
        }
    }
}

/* ---- From a trace --------------------------------------------------------------------------- */

Activity activity_read(Database *trace, Pool *pool, int64_t entity, mien_time time)
{
    /* clang-format off */
    sqlite3_stmt *row = database_query(trace,
        "SELECT what, cause, target, kind FROM notice WHERE number = ("
        "  SELECT max((SELECT number FROM notice WHERE entity = ?1 AND kind = column1"
        "              AND time <= ?2 ORDER BY time DESC, number DESC LIMIT 1))"
        "  FROM (VALUES ('start'), ('join'), ('perform'), ('done'), ('failed'), ('interrupted')))",
        "ii", entity, time);
    /* clang-format on */
    const char *kind = database_next(trace, row) ? column_label(pool, row, 3) : "";
    for (uint32_t stage = MIEN_START; stage <= MIEN_PERFORM; stage++) {
        if (strcmp(kind, notice_word(stage)) == 0) {
            return (Activity){column_copy(pool, row, 0), column_copy(pool, row, 1),
                              column_entity(row, 2), stage};
        }
    }
    return (Activity){.target = NOBODY_NUMBER};
}

/* False if it was not there. One that has never had a position is there once it is sampled. */
static bool read_body(Database *trace, EntityState *state, mien_time time)
{
    const char *sql = "SELECT x, y, facing FROM position WHERE entity = ?1" LATEST;
    sqlite3_stmt *row = database_query(trace, sql, "ii", state->number, time);
    if (!database_next(trace, row)) {
        sql = "SELECT 1 FROM sample WHERE entity = ? AND time <= ? LIMIT 1";
        return database_number(trace, database_query(trace, sql, "ii", state->number, time));
    }
    state->position = (Point){column_number(row, 0), column_number(row, 1)};
    state->facing = sqlite3_column_double(row, 2);
    state->is_placed = isfinite(state->position.x) && isfinite(state->position.y);
    return state->is_placed;
}

static void read_measure(WorldSnapshot *world_snapshot, Database *trace, EntityState *state,
                         const SnapshotOptions *view)
{
    const char *sql = "SELECT value, (SELECT name FROM option WHERE number = value) FROM sample"
                      " WHERE entity = ?1 AND other IS NULL AND trait = ?3" LATEST;
    sqlite3_stmt *row =
        database_query(trace, sql, "iit", state->number, view->time, view->measure->id);
    if (database_next(trace, row)) {
        state->value = view->measure->is_choice ? NAN : column_number(row, 0);
        state->group = view->measure->is_choice ? column_copy(world_snapshot->pool, row, 1) : NULL;
    }
}

static void read_walls(WorldSnapshot *world_snapshot, Database *trace, mien_time time)
{
    const char *sql = "SELECT x1, y1, x2, y2 FROM wall"
                      " WHERE since <= ?1 AND (until IS NULL OR until > ?1)";
    sqlite3_stmt *row = database_query(trace, sql, "i", time);
    while (database_next(trace, row)) {
        Point ends[] = {{sqlite3_column_double(row, 0), sqlite3_column_double(row, 1)},
                        {sqlite3_column_double(row, 2), sqlite3_column_double(row, 3)}};
        g_array_append_vals(world_snapshot->walls, ends, 2);
    }
}

WorldSnapshot *world_snapshot_read(Database *trace, const TraceMetadata *metadata,
                                   const SnapshotOptions *view)
{
    WorldSnapshot *world_snapshot = world_snapshot_new();
    FOR_EACH (const TraceEntity, entity, metadata->entities) {
        EntityState state = {entity->number, .value = NAN};
        if (!read_body(trace, &state, view->time)) {
            continue;
        }
        if (!entity->is_thing) {
            Activity doing = activity_read(trace, world_snapshot->pool, entity->number, view->time);
            state.caption = metadata_caption(metadata, world_snapshot->pool, doing.action,
                                             doing.target, doing.stage);
            state.group = view->measure ? NULL : doing.action;
        }
        if (!entity->is_thing && view->measure) {
            read_measure(world_snapshot, trace, &state, view);
        }
        g_array_append_val(world_snapshot->states, state);
    }
    read_walls(world_snapshot, trace, view->time);
    read_sounds(world_snapshot, trace, view);
    database_rest(trace);
    return world_snapshot;
}

/* ---- From a play ---------------------------------------------------------------------------- */

static const PlayEntity *find_target(const Play *play, const TraceMetadata *metadata, int64_t about)
{
    const TraceEntity *entity = metadata_entity(metadata, about);
    const PlayEntity *target = play_player(play);
    return target || !entity ? target : play_entity_called(play, entity->id);
}

static void take_measure(WorldSnapshot *world_snapshot, Play *play, const Measure *measure,
                         const PlayEntity *pair[2], EntityState *state)
{
    mien_id id = mien_id_of(measure->id);
    mien_decision decision = {0};
    mien_info option = {.size = sizeof option};
    float value = 0;
    if (!measure->is_choice && mien_get(play->world, pair[0]->handle, id, &value) == MIEN_OK) {
        state->value = value;
    } else if (measure->is_choice && !(measure->is_targeted && pair[0] == pair[1]) &&
               play_would_choose(play, pair[0], id, pair[1], &decision) &&
               mien_blob_describe(play->compilation->blob, MIEN_KIND_OPTION, decision.option,
                                  &option) == MIEN_OK) {
        state->group = pool_text(world_snapshot->pool, option.name, strlen(option.name));
    }
}

WorldSnapshot *world_snapshot_of_play(Play *play, Database *trace, const TraceMetadata *metadata,
                                      const SnapshotOptions *view)
{
    WorldSnapshot *world_snapshot = world_snapshot_new();
    const PlayEntity *target = find_target(play, metadata, view->about);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        const PlayEntity *entity = &play->entities[slot];
        if (!entity->handle) {
            continue;
        }
        EntityState state = {entity->number, entity->is_placed, entity->position,
                             play_entity_heading(entity), .value = NAN};
        mien_notice doing = {.kind = MIEN_START, .what = entity->stage ? entity->action : 0};
        const char *action = notice_what(play, &doing);
        int64_t aim = entity->target ? (int64_t)entity->target->number : NOBODY_NUMBER;
        state.caption =
            metadata_caption(metadata, world_snapshot->pool, action, aim, entity->stage);
        if (view->measure && !spawn_is_thing(entity->spawn)) {
            take_measure(world_snapshot, play, view->measure,
                         (const PlayEntity *[]){entity, target}, &state);
        } else if (action) {
            state.group = pool_text(world_snapshot->pool, action, strlen(action));
        }
        g_array_append_val(world_snapshot->states, state);
    }
    g_array_append_vals(world_snapshot->walls, play->walls->data, play->walls->len);
    read_sounds(world_snapshot, trace, view);
    database_rest(trace);
    return world_snapshot;
}
