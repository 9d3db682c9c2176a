/* Makes a WorldSnapshot from a trace or from a running play. */
#include "playtest/trace/read/world_snapshot.h"

#include "playtest/sim/text.h"
#include "playtest/trace/pack/unpack.h"

#include <math.h>

#define LATEST " AND time <= ?2 ORDER BY time DESC, rowid DESC LIMIT 1"

static WorldSnapshot *world_snapshot_new(void)
{
    WorldSnapshot *snapshot = g_new(WorldSnapshot, 1);
    *snapshot = (WorldSnapshot){g_array_new(false, false, sizeof(EntityState)),
                                g_array_new(false, false, sizeof(Sound)),
                                g_array_new(false, false, sizeof(Point)), pool_new()};
    return snapshot;
}

void world_snapshot_free(WorldSnapshot *snapshot)
{
    g_array_unref(snapshot->states);
    g_array_unref(snapshot->sounds);
    g_array_unref(snapshot->walls);
    pool_free(snapshot->pool);
    g_free(snapshot);
}

const EntityState *world_snapshot_find(const WorldSnapshot *snapshot, int64_t number)
{
    for (guint i = 0; i < snapshot->states->len; i++) {
        if (g_array_index(snapshot->states, EntityState, i).number == number) {
            return &g_array_index(snapshot->states, EntityState, i);
        }
    }
    return NULL;
}

/* An event is heard from where its actor is, or else its target. */
static void read_sounds(WorldSnapshot *snapshot, Database *trace, const SnapshotOptions *options)
{
    /* clang-format off */
    sqlite3_stmt *row = database_query(trace,
        "SELECT coalesce(entity, target), loudness, what, time FROM notice"
        " JOIN definition d ON d.id = what AND loudness > 0"
        " WHERE notice.kind = 'event' AND time > ?1 - ?2 AND time <= ?1 AND detail = 0"
        " ORDER BY time DESC LIMIT 200", "ii", options->time, options->sound_duration);
    /* clang-format on */
    while (database_next(trace, row)) {
        const EntityState *source = world_snapshot_find(snapshot, column_entity(row, 0));
        if (source && source->is_placed) {
            Sound sound = {source->position, sqlite3_column_double(row, 1),
                           column_label(snapshot->pool, row, 2),
                           (double)(options->time - column_time(row, 3)) /
                               (double)options->sound_duration};
            g_array_append_val(snapshot->sounds, sound);
        }
    }
}

/* ---- From a trace ---------------------------------------------------------------------------- */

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

/* Returns whether the entity was present. One that has never had a position counts as present from
 * its first sample. */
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

static void read_measure(WorldSnapshot *snapshot, Database *trace, EntityState *state,
                         const SnapshotOptions *options)
{
    const char *sql = "SELECT value, (SELECT name FROM option WHERE number = value) FROM sample"
                      " WHERE entity = ?1 AND other IS NULL AND trait = ?3" LATEST;
    sqlite3_stmt *row =
        database_query(trace, sql, "iit", state->number, options->time, options->measure->id);
    if (database_next(trace, row)) {
        state->value = options->measure->is_choice ? NAN : column_number(row, 0);
        state->group = options->measure->is_choice ? column_copy(snapshot->pool, row, 1) : NULL;
    }
}

static void read_walls(WorldSnapshot *snapshot, Database *trace, mien_time time)
{
    const char *sql = "SELECT x1, y1, x2, y2 FROM wall"
                      " WHERE since <= ?1 AND (until IS NULL OR until > ?1)";
    sqlite3_stmt *row = database_query(trace, sql, "i", time);
    while (database_next(trace, row)) {
        Point ends[] = {{sqlite3_column_double(row, 0), sqlite3_column_double(row, 1)},
                        {sqlite3_column_double(row, 2), sqlite3_column_double(row, 3)}};
        g_array_append_vals(snapshot->walls, ends, 2);
    }
}

WorldSnapshot *world_snapshot_read(Database *trace, const TraceMetadata *metadata,
                                   const SnapshotOptions *options)
{
    WorldSnapshot *snapshot = world_snapshot_new();
    unpack_samples(trace);
    FOR_EACH (const TraceEntity, entity, metadata->entities) {
        EntityState state = {entity->number, .value = NAN};
        if (!read_body(trace, &state, options->time)) {
            continue;
        }
        if (!entity->is_thing) {
            Activity doing = activity_read(trace, snapshot->pool, entity->number, options->time);
            state.caption =
                metadata_caption(metadata, snapshot->pool, doing.action, doing.target, doing.stage);
            state.group = options->measure ? NULL : doing.action;
        }
        if (!entity->is_thing && options->measure) {
            read_measure(snapshot, trace, &state, options);
        }
        g_array_append_val(snapshot->states, state);
    }
    read_walls(snapshot, trace, options->time);
    read_sounds(snapshot, trace, options);
    database_reset_statements(trace);
    return snapshot;
}

/* ---- From a play ----------------------------------------------------------------------------- */

static const PlayEntity *find_target(const Play *play, const TraceMetadata *metadata, int64_t about)
{
    const TraceEntity *entity = metadata_entity(metadata, about);
    const PlayEntity *target = play_player(play);
    return target || !entity ? target : play_entity_called(play, entity->id);
}

static void take_measure(WorldSnapshot *snapshot, Play *play, const Measure *measure,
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
        state->group = pool_text(snapshot->pool, option.name, strlen(option.name));
    }
}

WorldSnapshot *world_snapshot_of_play(Play *play, Database *trace, const TraceMetadata *metadata,
                                      const SnapshotOptions *options)
{
    WorldSnapshot *snapshot = world_snapshot_new();
    const PlayEntity *target = find_target(play, metadata, options->about);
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
        state.caption = metadata_caption(metadata, snapshot->pool, action, aim, entity->stage);
        if (options->measure && !spawn_is_thing(entity->spawn)) {
            take_measure(snapshot, play, options->measure, (const PlayEntity *[]){entity, target},
                         &state);
        } else if (action) {
            state.group = pool_text(snapshot->pool, action, strlen(action));
        }
        g_array_append_val(snapshot->states, state);
    }
    g_array_append_vals(snapshot->walls, play->walls->data, play->walls->len);
    read_sounds(snapshot, trace, options);
    database_reset_statements(trace);
    return snapshot;
}
