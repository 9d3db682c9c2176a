#include "playtest/trace/world_snapshot.h"

#include "playtest/sim/words.h"

#include <math.h>

#define LATEST " AND time <= ?2 ORDER BY time DESC, rowid DESC LIMIT 1"

static WorldSnapshot *world_snapshot_new(void)
{
    WorldSnapshot *world_snapshot = g_new(WorldSnapshot, 1);
    *world_snapshot = (WorldSnapshot){g_array_new(false, false, sizeof(Stance)),
                                      g_array_new(false, false, sizeof(Sound)),
                                      g_array_new(false, false, sizeof(Point)), pool_new()};
    return world_snapshot;
}

void world_snapshot_free(WorldSnapshot *world_snapshot)
{
    g_array_unref(world_snapshot->stances);
    g_array_unref(world_snapshot->sounds);
    g_array_unref(world_snapshot->walls);
    pool_free(world_snapshot->pool);
    g_free(world_snapshot);
}

const Stance *world_snapshot_stance(const WorldSnapshot *world_snapshot, int64_t number)
{
    for (guint i = 0; i < world_snapshot->stances->len; i++) {
        if (g_array_index(world_snapshot->stances, Stance, i).number == number) {
            return &g_array_index(world_snapshot->stances, Stance, i);
        }
    }
    return NULL;
}

/* An event is heard from where its actor is, or else its target. */
static void read_sounds(WorldSnapshot *world_snapshot, Database *trace, const Viewpoint *view)
{
    /* clang-format off */
    sqlite3_stmt *row = database_query(trace,
        "SELECT coalesce(entity, target), loudness, what, time FROM notice"
        " JOIN definition d ON d.id = what AND loudness > 0"
        " WHERE notice.kind = 'event' AND time > ?1 - ?2 AND time <= ?1 AND detail = 0"
        " ORDER BY time DESC LIMIT 200", "ii", view->time, view->earshot);
    /* clang-format on */
    while (database_next(trace, row)) {
        const Stance *source = world_snapshot_stance(world_snapshot, column_entity(row, 0));
        if (source && source->is_placed) {
            Sound sound = {source->position, sqlite3_column_double(row, 1),
                           column_label(world_snapshot->pool, row, 2),
                           (double)(view->time - column_time(row, 3)) / (double)view->earshot};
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
static bool read_body(Database *trace, Stance *stance, mien_time time)
{
    const char *sql = "SELECT x, y, facing FROM position WHERE entity = ?1" LATEST;
    sqlite3_stmt *row = database_query(trace, sql, "ii", stance->number, time);
    if (!database_next(trace, row)) {
        sql = "SELECT 1 FROM sample WHERE entity = ? AND time <= ? LIMIT 1";
        return database_number(trace, database_query(trace, sql, "ii", stance->number, time));
    }
    stance->position = (Point){column_number(row, 0), column_number(row, 1)};
    stance->facing = sqlite3_column_double(row, 2);
    stance->is_placed = isfinite(stance->position.x) && isfinite(stance->position.y);
    return stance->is_placed;
}

static void read_measure(WorldSnapshot *world_snapshot, Database *trace, Stance *stance,
                         const Viewpoint *view)
{
    const char *sql = "SELECT value, (SELECT name FROM option WHERE number = value) FROM sample"
                      " WHERE entity = ?1 AND other IS NULL AND trait = ?3" LATEST;
    sqlite3_stmt *row =
        database_query(trace, sql, "iit", stance->number, view->time, view->measure->id);
    if (database_next(trace, row)) {
        stance->value = view->measure->is_choice ? NAN : column_number(row, 0);
        stance->group = view->measure->is_choice ? column_copy(world_snapshot->pool, row, 1) : NULL;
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
                                   const Viewpoint *view)
{
    WorldSnapshot *world_snapshot = world_snapshot_new();
    FOR_EACH (const TraceEntity, player, metadata->players) {
        Stance stance = {player->number, .value = NAN};
        if (!read_body(trace, &stance, view->time)) {
            continue;
        }
        if (!player->is_thing) {
            Activity doing = activity_read(trace, world_snapshot->pool, player->number, view->time);
            stance.caption = metadata_caption(metadata, world_snapshot->pool, doing.action,
                                              doing.target, doing.stage);
            stance.group = view->measure ? NULL : doing.action;
        }
        if (!player->is_thing && view->measure) {
            read_measure(world_snapshot, trace, &stance, view);
        }
        g_array_append_val(world_snapshot->stances, stance);
    }
    read_walls(world_snapshot, trace, view->time);
    read_sounds(world_snapshot, trace, view);
    database_rest(trace);
    return world_snapshot;
}

/* ---- From a play ---------------------------------------------------------------------------- */

static const Figure *find_target(const Play *play, const TraceMetadata *metadata, int64_t about)
{
    const TraceEntity *player = metadata_entity(metadata, about);
    const Figure *target = play_player(play);
    return target || !player ? target : play_entity_called(play, player->id);
}

static void take_measure(WorldSnapshot *world_snapshot, Play *play, const Measure *measure,
                         const Figure *pair[2], Stance *stance)
{
    mien_id id = mien_id_of(measure->id);
    mien_decision decision = {0};
    mien_info option = {.size = sizeof option};
    float value = 0;
    if (!measure->is_choice && mien_get(play->world, pair[0]->entity, id, &value) == MIEN_OK) {
        stance->value = value;
    } else if (measure->is_choice && !(measure->is_targeted && pair[0] == pair[1]) &&
               play_would_choose(play, pair[0], id, pair[1], &decision) &&
               mien_blob_describe(play->compilation->blob, MIEN_KIND_OPTION, decision.option,
                                  &option) == MIEN_OK) {
        stance->group = pool_text(world_snapshot->pool, option.name, strlen(option.name));
    }
}

WorldSnapshot *world_snapshot_of_play(Play *play, Database *trace, const TraceMetadata *metadata,
                                      const Viewpoint *view)
{
    WorldSnapshot *world_snapshot = world_snapshot_new();
    const Figure *target = find_target(play, metadata, view->about);
    for (uint32_t slot = 0; slot < play->figure_count; slot++) {
        const Figure *figure = &play->figures[slot];
        if (!figure->entity) {
            continue;
        }
        Stance stance = {figure->number, figure->is_placed, figure->position,
                         figure_heading(figure), .value = NAN};
        mien_notice doing = {.kind = MIEN_START, .what = figure->stage ? figure->action : 0};
        const char *action = notice_what(play, &doing);
        int64_t aim = figure->target ? (int64_t)figure->target->number : NOBODY_NUMBER;
        stance.caption =
            metadata_caption(metadata, world_snapshot->pool, action, aim, figure->stage);
        if (view->measure && !spawn_is_thing(figure->spawn)) {
            take_measure(world_snapshot, play, view->measure, (const Figure *[]){figure, target},
                         &stance);
        } else if (action) {
            stance.group = pool_text(world_snapshot->pool, action, strlen(action));
        }
        g_array_append_val(world_snapshot->stances, stance);
    }
    g_array_append_vals(world_snapshot->walls, play->walls->data, play->walls->len);
    read_sounds(world_snapshot, trace, view);
    database_rest(trace);
    return world_snapshot;
}
