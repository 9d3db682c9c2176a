#include "playtest/replay/programme.h"

#include "compiler/text.h"
#include "playtest/words.h"

const char *column_label(Pool *pool, sqlite3_stmt *row, int column)
{
    const char *text = column_copy(pool, row, column);
    return text ? text : "";
}

int64_t column_entity(sqlite3_stmt *row, int column)
{
    bool is_null = sqlite3_column_type(row, column) == SQLITE_NULL;
    return is_null ? NOBODY_NUMBER : sqlite3_column_int64(row, column);
}

static bool read_run(Programme *programme, Database *trace)
{
    const char *sql = "SELECT scenario, seed, reached, finished, sight, field_of_view FROM run";
    sqlite3_stmt *row = database_query(trace, sql, "");
    if (!database_next(trace, row)) {
        return false;
    }
    programme->scenario = column_label(programme->pool, row, 0);
    programme->seed = column_label(programme->pool, row, 1);
    programme->reached = column_time(row, 2);
    programme->is_finished = sqlite3_column_int(row, 3);
    programme->sight = sqlite3_column_double(row, 4);
    programme->field_of_view = sqlite3_column_double(row, 5);
    return true;
}

static void read_stage(Programme *programme, Database *trace)
{
    Pool *pool = programme->pool;
    sqlite3_stmt *row = database_query(trace,
                                       "SELECT number, id, name, is_thing, is_controlled"
                                       " FROM entity WHERE number > 0 ORDER BY number",
                                       "");
    while (database_next(trace, row)) {
        Player player = {sqlite3_column_int64(row, 0), column_label(pool, row, 1),
                         column_label(pool, row, 2), sqlite3_column_int(row, 3),
                         sqlite3_column_int(row, 4)};
        g_ptr_array_add(programme->players, pool_copy(pool, &player, sizeof player));
    }
    row = database_query(trace, "SELECT coalesce(name, id), x, y, radius FROM place", "");
    while (database_next(trace, row)) {
        Ground place = {column_label(pool, row, 0),
                        {sqlite3_column_double(row, 1), sqlite3_column_double(row, 2)},
                        sqlite3_column_double(row, 3)};
        g_ptr_array_add(programme->places, pool_copy(pool, &place, sizeof place));
    }
}

/* clang-format off */
static const char MEASURES[] =
    "SELECT d.id, d.kind = 'choice',"
    "  (SELECT max(is_targeted) FROM option WHERE choice = d.id),"
    "  iif(max - min < 1e30, min, 1), iif(max - min < 1e30, max, 0), low, high"
    " FROM definition d LEFT JOIN trait t ON t.id = d.id AND d.kind = 'trait'"
    " WHERE d.kind = 'choice' OR t.scope = 'character' ORDER BY d.kind, d.rowid";
/* clang-format on */

static void read_content(Programme *programme, Database *trace)
{
    Pool *pool = programme->pool;
    sqlite3_stmt *row = database_query(trace, MEASURES, "");
    while (database_next(trace, row)) {
        Measure measure = {column_label(pool, row, 0),    sqlite3_column_int(row, 1),
                           sqlite3_column_int(row, 2),    sqlite3_column_double(row, 3),
                           sqlite3_column_double(row, 4), column_label(pool, row, 5),
                           column_label(pool, row, 6)};
        g_ptr_array_add(programme->measures, pool_copy(pool, &measure, sizeof measure));
    }
    row = database_query(trace,
                         "SELECT id, phrase FROM definition WHERE kind IN ('event', 'action')"
                         " ORDER BY kind DESC, id",
                         "");
    while (database_next(trace, row)) {
        const char *id = column_label(pool, row, 0);
        g_ptr_array_add(programme->events, (void *)id);
        g_hash_table_insert(programme->phrases, (void *)id, (void *)column_copy(pool, row, 1));
    }
}

Programme *programme_read(Database *trace, GError **error)
{
    g_autoptr(Programme) programme = g_atomic_rc_box_new0(Programme);
    programme->pool = pool_new();
    programme->players = g_ptr_array_new();
    programme->measures = g_ptr_array_new();
    programme->places = g_ptr_array_new();
    programme->events = g_ptr_array_new();
    programme->phrases = id_table_new();
    bool has_run = read_run(programme, trace);
    read_stage(programme, trace);
    read_content(programme, trace);
    database_rest(trace);
    if (!database_check(trace, error)) {
        return NULL;
    }
    if (!has_run) {
        g_set_error(error, TRACE_ERROR, TRACE_UNFIT,
                    "the trace is empty: its run stopped before anything was played");
        return NULL;
    }
    return g_steal_pointer(&programme);
}

Programme *programme_ref(Programme *programme)
{
    return g_atomic_rc_box_acquire(programme);
}

static void programme_clear(void *data)
{
    Programme *programme = data;
    g_ptr_array_unref(programme->players);
    g_ptr_array_unref(programme->measures);
    g_ptr_array_unref(programme->places);
    g_ptr_array_unref(programme->events);
    g_hash_table_unref(programme->phrases);
    pool_free(programme->pool);
}

void programme_unref(Programme *programme)
{
    g_atomic_rc_box_release_full(programme, programme_clear);
}

/* Numbers run from 1 with no gaps. */
const Player *programme_player(const Programme *programme, int64_t number)
{
    bool is_listed = number > 0 && number <= programme->players->len;
    const Player *player = is_listed ? programme->players->pdata[number - 1] : NULL;
    return player && player->number == number ? player : NULL;
}

const char *programme_name(const Programme *programme, int64_t number)
{
    const Player *player = programme_player(programme, number);
    return player ? player->name : NULL;
}

const Measure *programme_measure(const Programme *programme, const char *id)
{
    FOR_EACH (const Measure, measure, programme->measures) {
        if (id && same_id(measure->id, id)) {
            return measure;
        }
    }
    return NULL;
}

const char *programme_caption(const Programme *programme, Pool *pool, const char *action,
                              int64_t target, uint32_t stage)
{
    if (!action || stage == 0 || stage > MIEN_PERFORM) {
        return NULL;
    }
    const char *phrase = g_hash_table_lookup(programme->phrases, action);
    g_autofree char *filled =
        fill_names(phrase ? phrase : action, NULL, programme_name(programme, target));
    const char *lead = stage == MIEN_START ? "off to " : "waiting to ";
    return pool_printf(pool, "%s%s", stage == MIEN_PERFORM ? "" : lead, filled);
}
