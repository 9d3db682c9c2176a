/* Reads one entity's traits, choices, ties, memories and plans from a trace. */
#include "playtest/trace/read/entity_snapshot.h"

#include "playtest/sim/text.h"
#include "playtest/trace/pack/unpack.h"

#include <math.h>

typedef struct Reader {
    Database *trace;
    const TraceMetadata *metadata;
    EntitySnapshot *snapshot;
    Pool *pool;
    mien_time sampled; /* the time at which to read the samples */
} Reader;

/* A change is traced at once, but reaches the samples a little later. Between the two, this gives
 * the time of that sample, so that the values agree with the story. */
static mien_time time_to_sample(Database *trace, int64_t entity, mien_time time)
{
    const char *sql = "SELECT min(s.time) FROM sample s, (SELECT max(time) AS changed FROM notice"
                      "  WHERE entity = ?1 AND kind IN ('change', 'applied')"
                      "  AND time > ?2 - ?3 AND time <= ?2)"
                      " WHERE s.entity = ?1 AND s.time >= changed AND s.time <= changed + ?3";
    mien_time next = database_number(
        trace, database_query(trace, sql, "iii", entity, time, (int64_t)MIEN_SECOND));
    return MAX(next, time);
}

/* Runs a query whose parameters are ?1 for the entity and ?2 for the time of the samples. */
static sqlite3_stmt *ask(const Reader *reader, const char *sql)
{
    return database_query(reader->trace, sql, "ii", reader->snapshot->entity, reader->sampled);
}

static void add_fact(const Reader *reader, GPtrArray *list, Fact fact)
{
    g_ptr_array_add(list, pool_copy(reader->pool, &fact, sizeof fact));
}

static const char *title_of(const Reader *reader, const char *id)
{
    return pool_printf(reader->pool, "%s", metadata_title(reader->metadata, id));
}

/* ---- Traits ---------------------------------------------------------------------------------- */

static void bound_by_history(Gauge *gauge)
{
    gauge->min = fmin(gauge->value, 0);
    gauge->max = fmax(gauge->value, 1);
    for (int i = 0; i < HISTORY_POINTS; i++) {
        gauge->min = fmin(gauge->min, gauge->history[i]);
        gauge->max = fmax(gauge->max, gauge->history[i]);
    }
}

/* clang-format off */
static const char GAUGES[] =
    "SELECT t.id, coalesce(d.name, t.id), aspect, low, high, other, min, max, is_formula"
    " FROM (SELECT DISTINCT other, trait FROM sample WHERE entity = ?1 AND time <= ?2) s"
    " JOIN trait t ON t.id = s.trait"
    " LEFT JOIN definition d ON d.id = t.id AND d.kind = 'trait' ORDER BY other, d.rowid";
/* clang-format on */

static void read_gauges(const Reader *reader)
{
    Pool *pool = reader->pool;
    sqlite3_stmt *row = ask(reader, GAUGES);
    while (database_next(reader->trace, row)) {
        Gauge *gauge = POOL_NEW(pool, Gauge, 1);
        *gauge = (Gauge){.trait = column_label(pool, row, 0),
                         .title = title_of(reader, column_label(pool, row, 0)),
                         .aspect = column_label(pool, row, 2),
                         .low = column_label(pool, row, 3),
                         .high = column_label(pool, row, 4),
                         .other = column_entity(row, 5),
                         .min = sqlite3_column_double(row, 6),
                         .max = sqlite3_column_double(row, 7),
                         .is_formula = sqlite3_column_int(row, 8)};
        const EntitySnapshot *snapshot = reader->snapshot;
        gauge_read_history(gauge, reader->trace, snapshot->entity, reader->sampled, snapshot->span);
        if (!(gauge->max > gauge->min && gauge->max - gauge->min < WIDEST_RANGE)) {
            bound_by_history(gauge);
        }
        g_ptr_array_add(reader->snapshot->gauges, gauge);
    }
}

/* ---- Choices, ties and memories -------------------------------------------------------------- */

/* clang-format off */
#define LATEST_VALUE(other, trait) \
    "(SELECT value FROM sample WHERE entity = ?1 AND other IS " other " AND trait = " trait \
    " AND time <= ?2 ORDER BY time DESC, rowid DESC LIMIT 1)"

static const char CHOICES[] =
    "SELECT o.name, d.id FROM definition d"
    " JOIN option o ON o.number = " LATEST_VALUE("NULL", "+d.id COLLATE BINARY")
    " WHERE d.kind = 'choice' ORDER BY d.rowid";

static const char TIES[] =
    "SELECT far, (SELECT group_concat(coalesce(d.name, d.id), ', ') FROM definition d"
    "             WHERE d.kind = 'role' AND " LATEST_VALUE("far", "+d.id COLLATE BINARY") " = 1)"
    " FROM (SELECT DISTINCT other AS far FROM sample"
    "       WHERE entity = ?1 AND other IS NOT NULL AND time <= ?2)";

static const char MEMORIES[] =
    "SELECT event, actor, target, teller, happened, confidence FROM memory"
    " WHERE entity = ?1 AND event IS NOT NULL AND (time, rowid) > ("
    "   SELECT time, rowid FROM memory WHERE entity = ?1 AND time <= ?2 AND event IS NULL"
    "   ORDER BY time DESC, rowid DESC LIMIT 1)"
    " AND time <= ?2 ORDER BY happened DESC";
/* clang-format on */

static void read_choices_and_ties(const Reader *reader)
{
    Pool *pool = reader->pool;
    sqlite3_stmt *row = ask(reader, CHOICES);
    while (database_next(reader->trace, row)) {
        const char *id = column_label(pool, row, 1);
        add_fact(reader, reader->snapshot->choices,
                 (Fact){title_of(reader, id), column_label(pool, row, 0), id, NOBODY_NUMBER});
    }
    row = ask(reader, TIES);
    while (database_next(reader->trace, row)) {
        int64_t other = column_entity(row, 0);
        const char *name = metadata_name(reader->metadata, other);
        add_fact(reader, reader->snapshot->ties,
                 (Fact){pool_printf(pool, "%s", name ? name : "someone"),
                        column_label(pool, row, 1), NULL, other});
    }
}

static const char *name_after(const Reader *reader, const char *separator, int64_t number)
{
    const char *name = metadata_name(reader->metadata, number);
    return name ? pool_printf(reader->pool, "%s%s", separator, name) : "";
}

static void read_memories(const Reader *reader)
{
    Pool *pool = reader->pool;
    sqlite3_stmt *row = ask(reader, MEMORIES);
    while (database_next(reader->trace, row)) {
        const char *event = column_label(pool, row, 0);
        const char *text = pool_printf(pool, "%s%s%s%s", title_of(reader, event),
                                       name_after(reader, " by ", column_entity(row, 1)),
                                       name_after(reader, " to ", column_entity(row, 2)),
                                       name_after(reader, ", says ", column_entity(row, 3)));
        const char *detail =
            pool_printf(pool, "%s, %s%% sure", clock_text(column_time(row, 4)).text,
                        number_rounded(CLAMP(sqlite3_column_double(row, 5), 0, 1) * 100, 0).text);
        add_fact(reader, reader->snapshot->memories, (Fact){text, detail, event, NOBODY_NUMBER});
    }
}

/* ---- Plan and routine ------------------------------------------------------------------------ */

/* clang-format off */
static const char PLANNING[] =
    "SELECT number FROM decision WHERE entity = ? AND time <= ? AND cause = ? AND step IS NOT NULL"
    " ORDER BY time DESC LIMIT 1";

static const char PLAN[] =
    "SELECT text, target FROM reason WHERE kind = 'step' AND candidate = ("
    "  SELECT number FROM candidate WHERE decision = ? AND kind = 'goal' AND what = ?"
    "  ORDER BY score DESC LIMIT 1)"
    " ORDER BY position";

static const char ROUTINE[] =
    "SELECT s.routine, s.action, s.position = d.step FROM step s JOIN ("
    "  SELECT cause, step FROM decision WHERE entity = ?1 AND time <= ?2 AND step IS NOT NULL"
    "  AND cause IN (SELECT routine FROM step) ORDER BY time DESC LIMIT 1) d ON s.routine = d.cause"
    " ORDER BY s.position";
/* clang-format on */

static const char *read_plan(const Reader *reader)
{
    const EntitySnapshot *snapshot = reader->snapshot;
    g_autoptr(GString) steps = g_string_new(NULL);
    const char *goal = snapshot->activity.cause;
    int64_t decision =
        database_number(reader->trace, database_query(reader->trace, PLANNING, "iit",
                                                      snapshot->entity, snapshot->time, goal));
    unpack_decision(reader->trace, decision);
    sqlite3_stmt *row = database_query(reader->trace, PLAN, "it", decision, goal);
    while (database_next(reader->trace, row)) {
        g_string_append(steps, steps->len ? ", then " : "");
        g_string_append(steps, metadata_caption(reader->metadata, reader->pool,
                                                column_label(reader->pool, row, 0),
                                                column_entity(row, 1), MIEN_PERFORM));
    }
    return steps->len ? pool_printf(reader->pool, "Plan for %s: %s",
                                    title_of(reader, snapshot->activity.cause), steps->str)
                      : NULL;
}

static const char *read_routine(const Reader *reader)
{
    g_autoptr(GString) steps = g_string_new(NULL);
    const char *routine = NULL;
    sqlite3_stmt *row = database_query(reader->trace, ROUTINE, "ii", reader->snapshot->entity,
                                       reader->snapshot->time);
    while (database_next(reader->trace, row)) {
        routine = column_label(reader->pool, row, 0);
        bool is_under_way = g_strcmp0(routine, reader->snapshot->activity.cause) == 0;
        const char *mark = is_under_way ? " (now)" : " (last begun)";
        g_string_append_printf(steps, "%s%s%s", steps->len ? ", " : "",
                               title_of(reader, column_label(reader->pool, row, 1)),
                               sqlite3_column_int(row, 2) ? mark : "");
    }
    return routine
               ? pool_printf(reader->pool, "Routine %s: %s", title_of(reader, routine), steps->str)
               : NULL;
}

EntitySnapshot *entity_snapshot_read(Database *trace, const TraceMetadata *metadata, int64_t entity,
                                     mien_time time, Span span)
{
    unpack_samples(trace);
    EntitySnapshot *snapshot = g_new(EntitySnapshot, 1);
    Pool *pool = pool_new();
    *snapshot = (EntitySnapshot){.entity = entity,
                                 .time = time,
                                 .span = span,
                                 .activity = activity_read(trace, pool, entity, time),
                                 .gauges = g_ptr_array_new(),
                                 .choices = g_ptr_array_new(),
                                 .ties = g_ptr_array_new(),
                                 .memories = g_ptr_array_new(),
                                 .pool = pool};
    Reader reader = {trace, metadata, snapshot, pool, time_to_sample(trace, entity, time)};
    const Activity *doing = &snapshot->activity;
    snapshot->doing = metadata_caption(metadata, pool, doing->action, doing->target, doing->stage);
    snapshot->plan = read_plan(&reader);
    snapshot->routine = read_routine(&reader);
    read_gauges(&reader);
    read_choices_and_ties(&reader);
    read_memories(&reader);
    database_reset_statements(trace);
    return snapshot;
}

void entity_snapshot_free(EntitySnapshot *snapshot)
{
    g_ptr_array_unref(snapshot->gauges);
    g_ptr_array_unref(snapshot->choices);
    g_ptr_array_unref(snapshot->ties);
    g_ptr_array_unref(snapshot->memories);
    pool_free(snapshot->pool);
    g_free(snapshot);
}
