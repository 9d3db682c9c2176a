/* Reads the parts of a trace that do not depend on time. */
#include "playtest/trace/read/metadata.h"

#include "compiler/source/text.h"
#include "playtest/sim/text.h"

#include <math.h>

static bool read_run(TraceMetadata *metadata, Database *trace)
{
    const char *sql = "SELECT scenario, seed, reached, finished, sight, field_of_view FROM run";
    sqlite3_stmt *row = database_query(trace, sql, "");
    if (!database_next(trace, row)) {
        return false;
    }
    metadata->scenario = column_label(metadata->pool, row, 0);
    metadata->seed = column_label(metadata->pool, row, 1);
    metadata->reached = column_time(row, 2);
    metadata->is_finished = sqlite3_column_int(row, 3);
    metadata->sight = sqlite3_column_double(row, 4);
    metadata->field_of_view = sqlite3_column_double(row, 5);
    return true;
}

static void read_entities_and_places(TraceMetadata *metadata, Database *trace)
{
    Pool *pool = metadata->pool;
    sqlite3_stmt *row =
        database_query(trace,
                       "SELECT number, id, name, is_thing, is_controlled, definition"
                       " FROM entity WHERE number > 0 ORDER BY number",
                       "");
    while (database_next(trace, row)) {
        TraceEntity entity = {sqlite3_column_int64(row, 0), column_label(pool, row, 1),
                              column_label(pool, row, 2),   column_label(pool, row, 5),
                              sqlite3_column_int(row, 3),   sqlite3_column_int(row, 4)};
        g_ptr_array_add(metadata->entities, pool_copy(pool, &entity, sizeof entity));
    }
    row = database_query(trace, "SELECT coalesce(name, id), x, y, radius FROM place", "");
    while (database_next(trace, row)) {
        TracePlace place = {column_label(pool, row, 0),
                            {sqlite3_column_double(row, 1), sqlite3_column_double(row, 2)},
                            sqlite3_column_double(row, 3)};
        g_ptr_array_add(metadata->places, pool_copy(pool, &place, sizeof place));
    }
}

static void read_titles(TraceMetadata *metadata, Database *trace)
{
    Pool *pool = metadata->pool;
    sqlite3_stmt *row = database_query(trace, "SELECT id, name FROM definition", "");
    while (database_next(trace, row)) {
        const char *id = column_label(pool, row, 0);
        const char *name = column_label(pool, row, 1);
        const char *own = strrchr(id, '.') ? strrchr(id, '.') + 1 : id;
        const char *title =
            *name ? name : g_strdelimit(pool_text(pool, own, strlen(own)), "_", ' ');
        g_hash_table_insert(metadata->titles, (void *)id, (void *)title);
    }
    /* Older traces lack this table. */
    const char *sql = "SELECT count(*) FROM sqlite_master WHERE name = 'named_value'";
    if (database_number(trace, database_query(trace, sql, "")) == 0) {
        return;
    }
    row = database_query(trace, "SELECT trait, name FROM named_value ORDER BY trait, number", "");
    while (database_next(trace, row)) {
        const char *trait = column_label(pool, row, 0);
        if (!g_hash_table_contains(metadata->values, trait)) {
            g_hash_table_insert(metadata->values, (void *)trait, pool_list(pool));
        }
        g_ptr_array_add(
            g_hash_table_lookup(metadata->values, trait),
            g_strdelimit((char *)pool_printf(pool, "%s", column_label(pool, row, 1)), "_", ' '));
    }
}

/* clang-format off */
static const char MEASURES[] =
    "SELECT d.id, d.kind = 'choice',"
    "  (SELECT max(is_targeted) FROM option WHERE choice = d.id),"
    "  iif(max - min < 1e30, min, 1), iif(max - min < 1e30, max, 0), low, high, t.scope"
    " FROM definition d LEFT JOIN trait t ON t.id = d.id AND d.kind = 'trait'"
    " WHERE d.kind = 'choice' OR t.scope != 'world' ORDER BY d.kind, d.rowid";
/* clang-format on */

static void read_content(TraceMetadata *metadata, Database *trace)
{
    Pool *pool = metadata->pool;
    sqlite3_stmt *row = database_query(trace, MEASURES, "");
    while (database_next(trace, row)) {
        Measure measure = {column_label(pool, row, 0),    sqlite3_column_int(row, 1),
                           sqlite3_column_int(row, 2),    sqlite3_column_double(row, 3),
                           sqlite3_column_double(row, 4), column_label(pool, row, 5),
                           column_label(pool, row, 6),    .title = NULL};
        const char *scope = column_label(pool, row, 7);
        measure.title = metadata_title(metadata, measure.id);
        measure.is_of_ties = strcmp(scope, "tie") == 0;
        Measure *kept = pool_copy(pool, &measure, sizeof measure);
        if (measure.is_choice || strcmp(scope, "character") == 0) {
            g_ptr_array_add(metadata->measures, kept);
        }
        if (!measure.is_choice) {
            g_ptr_array_add(metadata->traits, kept);
        }
    }
    row = database_query(trace,
                         "SELECT id, phrase FROM definition WHERE kind IN ('event', 'action')"
                         " ORDER BY kind DESC, id",
                         "");
    while (database_next(trace, row)) {
        const char *id = column_label(pool, row, 0);
        g_ptr_array_add(metadata->events, (void *)id);
        g_hash_table_insert(metadata->phrases, (void *)id, (void *)column_copy(pool, row, 1));
    }
}

TraceMetadata *metadata_read(Database *trace, GError **error)
{
    g_autoptr(TraceMetadata) metadata = g_atomic_rc_box_new0(TraceMetadata);
    metadata->pool = pool_new();
    metadata->entities = g_ptr_array_new();
    metadata->measures = g_ptr_array_new();
    metadata->places = g_ptr_array_new();
    metadata->events = g_ptr_array_new();
    metadata->phrases = id_table_new();
    metadata->traits = g_ptr_array_new();
    metadata->titles = id_table_new();
    metadata->values = id_table_new();
    bool has_run = read_run(metadata, trace);
    read_entities_and_places(metadata, trace);
    read_titles(metadata, trace);
    read_content(metadata, trace);
    database_reset_statements(trace);
    if (!database_check(trace, error)) {
        return NULL;
    }
    if (!has_run) {
        g_set_error(error, TRACE_ERROR, TRACE_UNFIT,
                    "the trace is empty: its run stopped before anything was played");
        return NULL;
    }
    return g_steal_pointer(&metadata);
}

TraceMetadata *metadata_ref(TraceMetadata *metadata)
{
    return g_atomic_rc_box_acquire(metadata);
}

static void metadata_clear(void *data)
{
    TraceMetadata *metadata = data;
    g_ptr_array_unref(metadata->entities);
    g_ptr_array_unref(metadata->measures);
    g_ptr_array_unref(metadata->places);
    g_ptr_array_unref(metadata->events);
    g_hash_table_unref(metadata->phrases);
    g_ptr_array_unref(metadata->traits);
    g_hash_table_unref(metadata->titles);
    g_hash_table_unref(metadata->values);
    pool_free(metadata->pool);
}

void metadata_unref(TraceMetadata *metadata)
{
    g_atomic_rc_box_release_full(metadata, metadata_clear);
}

/* Numbers run from 1 with no gaps, unless the trace is damaged. */
const TraceEntity *metadata_entity(const TraceMetadata *metadata, int64_t number)
{
    bool is_listed = number > 0 && number <= metadata->entities->len;
    const TraceEntity *entity = is_listed ? metadata->entities->pdata[number - 1] : NULL;
    return entity && entity->number == number ? entity : NULL;
}

const char *metadata_name(const TraceMetadata *metadata, int64_t number)
{
    const TraceEntity *entity = metadata_entity(metadata, number);
    return entity ? entity->name : NULL;
}

const TraceEntity *metadata_entity_called(const TraceMetadata *metadata, const char *id)
{
    FOR_EACH (const TraceEntity, entity, metadata->entities) {
        if (id && same_id(entity->id, id)) {
            return entity;
        }
    }
    return NULL;
}

static const Measure *find_measure(const GPtrArray *measures, const char *id)
{
    FOR_EACH (const Measure, measure, measures) {
        if (id && same_id(measure->id, id)) {
            return measure;
        }
    }
    return NULL;
}

const Measure *metadata_measure(const TraceMetadata *metadata, const char *id)
{
    return find_measure(metadata->measures, id);
}

const Measure *metadata_trait(const TraceMetadata *metadata, const char *id)
{
    return find_measure(metadata->traits, id);
}

const char *metadata_value_name(const TraceMetadata *metadata, const char *trait, double value)
{
    const GPtrArray *names = g_hash_table_lookup(metadata->values, trait);
    return names && value >= 0 && value < names->len ? list_item(names, (guint)lround(value))
                                                     : NULL;
}

const char *metadata_title(const TraceMetadata *metadata, const char *id)
{
    const char *title = g_hash_table_lookup(metadata->titles, id);
    return title ? title : id;
}

const char *metadata_caption(const TraceMetadata *metadata, Pool *pool, const char *action,
                             int64_t target, uint32_t stage)
{
    if (!action || stage == 0 || stage > MIEN_PERFORM) {
        return NULL;
    }
    const char *phrase = g_hash_table_lookup(metadata->phrases, action);
    g_autofree char *filled =
        fill_names(phrase ? phrase : action, NULL, metadata_name(metadata, target));
    const char *lead = stage == MIEN_START ? "off to " : "waiting to ";
    return pool_printf(pool, "%s%s", stage == MIEN_PERFORM ? "" : lead, filled);
}
