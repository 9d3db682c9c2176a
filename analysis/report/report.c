/* Reads a report's run and cast, and picks the characters to show. */
#include "analysis/report/report_private.h"
#include "compiler/source/number.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"
#include "playtest/trace/pack/unpack.h"

#include <float.h>
#include <math.h>

/* How many characters get a line when the cast is too large for everyone to have one. */
enum { FOLLOWED_IN_A_CROWD = 2 };

GPtrArray *report_list(Report *report)
{
    GPtrArray *list = g_ptr_array_new();
    g_ptr_array_add(report->lists, list);
    return list;
}

const char *report_text(Report *report, sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    if (!text) {
        return NULL;
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) clean = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool is_text = !g_unichar_iscntrl(character) && character != 0xfffe && character != 0xffff;
        g_string_append_unichar(clean, is_text ? character : ' ');
    }
    return pool_text(report->pool, clean->str, clean->len);
}

const char *report_word(Report *report, sqlite3_stmt *row, int column)
{
    const char *text = report_text(report, row, column);
    return text ? text : "";
}

ReportEntity *report_entity(const Report *report, sqlite3_stmt *row, int column)
{
    int64_t number = sqlite3_column_int64(row, column);
    return number > 0 ? g_hash_table_lookup(report->entities, &number) : NULL;
}

double column_value(sqlite3_stmt *row, int column)
{
    return fmin(fmax(sqlite3_column_double(row, column), -FLT_MAX), FLT_MAX);
}

int descending(double a, double b)
{
    return (a < b) - (a > b);
}

/* ---- The run --------------------------------------------------------------------------------- */

static void read_run(Report *report, Database *trace)
{
    sqlite3_stmt *row =
        database_query(trace, "SELECT scenario, file, seed, reached, finished FROM run", "");
    if (database_next(trace, row)) {
        g_autofree char *file = g_path_get_basename(report_word(report, row, 1));
        report->scenario = report_word(report, row, 0);
        report->file = pool_text(report->pool, file, strlen(file));
        report->seed = report_word(report, row, 2);
        report->reached = column_time(row, 3);
        report->is_finished = sqlite3_column_int(row, 4) != 0;
    }
    report->overrides = report_list(report);
    row = database_query(trace,
                         "SELECT coalesce(id || ':', '') || trait, value FROM override"
                         " LEFT JOIN entity ON number = entity",
                         "");
    while (database_next(trace, row)) {
        g_ptr_array_add(report->overrides,
                        pool_printf(report->pool, "%s=%s", report_word(report, row, 0),
                                    number_rounded(column_value(row, 1), 6).text));
    }
    report->verdicts = report_list(report);
    row = database_query(
        trace, "SELECT name, failure FROM expectation ORDER BY failure IS NULL, rowid", "");
    while (database_next(trace, row)) {
        Verdict verdict = {report_word(report, row, 0), report_text(report, row, 1)};
        g_ptr_array_add(report->verdicts, pool_copy(report->pool, &verdict, sizeof verdict));
    }
}

static void read_cast(Report *report, Database *trace)
{
    report->characters = report_list(report);
    sqlite3_stmt *row = database_query(
        trace,
        "SELECT number, id, iif(count(*) OVER (PARTITION BY name) > 1, name || ' (' || id || ')',"
        " name), definition, is_thing, is_controlled FROM entity ORDER BY number",
        "");
    while (database_next(trace, row)) {
        ReportEntity *entity = POOL_NEW(report->pool, ReportEntity, 1);
        *entity = (ReportEntity){
            .number = sqlite3_column_int64(row, 0),
            .id = report_word(report, row, 1),
            .name = report_word(report, row, 2),
            .definition = report_word(report, row, 3),
            .is_thing = sqlite3_column_int(row, 4) != 0,
            .is_controlled = sqlite3_column_int(row, 5) != 0,
            .history.variety = {NAN, NAN, NAN},
            .gone = report->reached,
        };
        g_hash_table_insert(report->entities, &entity->number, entity);
        if (!entity->is_thing) {
            entity->history.acts = g_array_new(false, false, sizeof(uint32_t));
            g_ptr_array_add(report->characters, entity);
        }
    }
    row = database_query(trace,
                         "SELECT entity, max(time) FROM position GROUP BY entity"
                         " HAVING max(time) > max(iif(x IS NULL, NULL, time))",
                         "");
    while (database_next(trace, row)) {
        ReportEntity *entity = report_entity(report, row, 0);
        if (entity) {
            entity->gone = MIN(column_time(row, 1), report->reached);
        }
    }
}

/* ---- Whom to show ---------------------------------------------------------------------------- */

/* Looks for an id among the rows of `sql`, and leaves the statement on that row. */
static sqlite3_stmt *find_row(Report *report, Database *trace, const char *sql, const char *noun,
                              const char *id, GError **error)
{
    Suggestion suggestion = {.wanted = id};
    sqlite3_stmt *row = database_query(trace, sql, "");
    while (database_next(trace, row)) {
        const char *known = report_word(report, row, 0);
        if (same_id(known, id)) {
            return row;
        }
        suggestion_offer(&suggestion, known);
    }
    if (database_check(trace, error)) {
        g_autofree char *advice = suggestion_text(&suggestion, "check the spelling");
        g_set_error(error, TRACE_ERROR, TRACE_NO_SUCH_ID, "the trace has no %s '%s'; %s", noun, id,
                    advice);
    }
    return NULL;
}

static bool read_options(Report *report, Database *trace, const ReportOptions *options,
                         GError **error)
{
    report->followed = report_list(report);
    for (char **id = options->characters; id && *id && report->followed->len < MOST_FOLLOWED;
         id++) {
        const char *sql = "SELECT id, number FROM entity WHERE NOT is_thing";
        sqlite3_stmt *row = find_row(report, trace, sql, "character", *id, error);
        if (!row) {
            return false;
        }
        ReportEntity *character = report_entity(report, row, 1);
        if (character && !g_ptr_array_find(report->followed, character, NULL)) {
            g_ptr_array_add(report->followed, character);
        }
    }
    for (char **aspect = options->aspects; aspect && *aspect; aspect++) {
        const char *sql = "SELECT DISTINCT aspect FROM trait WHERE scope IN ('character', 'world')";
        if (!find_row(report, trace, sql, "aspect", *aspect, error)) {
            return false;
        }
        report->has_chosen_aspects = true;
    }
    return true;
}

static int by_distance(const void *a, const void *b)
{
    return descending(fmax((*(ReportEntity *const *)a)->history.variety.distance, -1),
                      fmax((*(ReportEntity *const *)b)->history.variety.distance, -1));
}

int compare_entities(const void *a, const void *b)
{
    int64_t left = (*(ReportEntity *const *)a)->number;
    int64_t right = (*(ReportEntity *const *)b)->number;
    return (left > right) - (left < right);
}

/* A large cast is represented by a few characters at even steps from the most distinct to the
 * least. */
static void pick_characters(Report *report)
{
    g_autoptr(GPtrArray) ranked = g_ptr_array_copy(report->characters, NULL, NULL);
    bool is_small = ranked->len <= MOST_FOLLOWED;
    g_ptr_array_sort(ranked, is_small ? compare_entities : by_distance);
    if (report->followed->len == 0) {
        for (guint i = 0; i < (is_small ? ranked->len : FOLLOWED_IN_A_CROWD); i++) {
            g_ptr_array_add(report->followed, ranked->pdata[i]);
        }
    }
    FOR_EACH (ReportEntity, character, report->followed) {
        g_ptr_array_remove(ranked, character);
    }
    report->listed = report_list(report);
    g_ptr_array_extend(report->listed, report->followed, NULL, NULL);
    size_t room = MIN(ranked->len, MOST_LISTED - report->followed->len);
    for (size_t i = 1; i <= room; i++) {
        g_ptr_array_add(report->listed, ranked->pdata[i * ranked->len / room - 1]);
    }
    bool is_whole = room == ranked->len;
    g_ptr_array_sort(report->listed, is_whole ? compare_entities : by_distance);
}

/* ---- The report ------------------------------------------------------------------------------ */

static bool read_all(Report *report, Database *trace, const ReportOptions *options, GError **error)
{
    unpack_samples(trace);
    read_run(report, trace);
    read_cast(report, trace);
    if (!read_options(report, trace, options, error)) {
        return false;
    }
    read_action_counts(report, trace);
    pick_characters(report);
    read_all_series(report, trace, options->aspects);
    read_relationships(report, trace);
    return database_check(trace, error);
}

Report *report_read(Database *trace, const ReportOptions *options, GError **error)
{
    g_autoptr(Report) report = g_new0(Report, 1);
    report->pool = pool_new();
    report->lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    report->entities = g_hash_table_new(g_int64_hash, g_int64_equal);
    /* Everything is read in one transaction, so that a trace that is still growing is seen at a
     * single moment. */
    database_script(trace, "BEGIN");
    bool is_read = read_all(report, trace, options, error);
    database_reset_statements(trace);
    database_script(trace, "ROLLBACK");
    return is_read ? g_steal_pointer(&report) : NULL;
}

void report_free(Report *report)
{
    FOR_EACH (ReportEntity, character, report->characters) {
        g_array_unref(character->history.acts);
    }
    g_hash_table_unref(report->entities);
    g_ptr_array_unref(report->lists);
    pool_free(report->pool);
    g_free(report);
}
