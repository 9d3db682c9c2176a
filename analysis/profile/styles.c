/* Checks that traces belong together, and counts what each character did in them. */
#include "analysis/profile/reading.h"
#include "compiler/source/source.h"

#include <float.h>
#include <math.h>

/* Each row is an entity, a measure's kind and id, and the figure. */
static const char figures_sql[] =
    "SELECT entity, 'total', 'seconds', (iif(max(iif(kind IN ('start', 'join'), number, 0)) >"
    "  max(iif(kind IN ('done', 'failed', 'interrupted'), number, 0)),"
    "  (SELECT reached FROM run), max(time)) - min(time)) / 1e6 FROM notice"
    " WHERE kind IN ('start', 'join', 'done', 'failed', 'interrupted') GROUP BY entity"
    " UNION ALL SELECT entity, 'total', 'failures', count(*) FROM notice"
    " WHERE kind IN ('failed', 'refused') GROUP BY entity"
    " UNION ALL SELECT entity, 'action', what, count(*) FROM notice"
    " WHERE kind IN ('start', 'join') GROUP BY entity, what"
    " UNION ALL SELECT entity, 'thing', definition, count(*) FROM notice"
    " JOIN entity ON entity.number = target WHERE kind = 'done' AND is_thing"
    " GROUP BY entity, definition"
    " UNION ALL SELECT entity, 'event', what, count(*) FROM notice"
    " JOIN definition ON id = what AND definition.kind = 'event'"
    " WHERE notice.kind = 'event' AND detail IS NOT 1 GROUP BY entity, what";

static const char strides_sql[] =
    "SELECT entity, x - lag(x) OVER track, y - lag(y) OVER track FROM position"
    " WINDOW track AS (PARTITION BY entity ORDER BY time, rowid)";

Gallery *gallery_new(void)
{
    Gallery *gallery = g_new0(Gallery, 1);
    gallery->pool = pool_new();
    gallery->styles = g_ptr_array_new();
    gallery->measures = g_ptr_array_new();
    gallery->measures_by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return gallery;
}

void gallery_free(Gallery *gallery)
{
    FOR_EACH (Style, style, gallery->styles) {
        g_array_unref(style->figures);
    }
    g_ptr_array_unref(gallery->styles);
    g_ptr_array_unref(gallery->measures);
    g_hash_table_unref(gallery->measures_by_key);
    g_clear_pointer(&gallery->vocabulary, g_hash_table_unref);
    pool_free(gallery->pool);
    g_free(gallery);
}

const char *word_at(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

bool refuse_trace(const Reading *reading, GError **error, int code, const char *format, ...)
{
    if (database_check(reading->trace, error)) {
        va_list arguments;
        va_start(arguments, format);
        g_propagate_error(error, g_error_new_valist(TRACE_ERROR, code, format, arguments));
        va_end(arguments);
    }
    return false;
}

/* ---- Whether a trace will do ---------------------------------------------------------------- */

static bool check_finished(const Reading *reading, GError **error)
{
    sqlite3_stmt *row = database_query(reading->trace, "SELECT finished FROM run", "");
    if (database_next(reading->trace, row) && sqlite3_column_int(row, 0) != 0) {
        return true;
    }
    return refuse_trace(reading, error, TRACE_UNFIT,
                        "the play in '%s' has not finished, so its counts would fall short; "
                        "let it finish, or leave it out",
                        reading->path);
}

/* The first in order of the alphabet, or null. */
static const char *first_missing(GHashTable *words, GHashTable *from)
{
    const char *first = NULL;
    void *word = NULL;
    GHashTableIter each;
    g_hash_table_iter_init(&each, words);
    while (g_hash_table_iter_next(&each, &word, NULL)) {
        if (!g_hash_table_contains(from, word) && (!first || strcmp(word, first) < 0)) {
            first = word;
        }
    }
    return first;
}

static bool check_vocabulary(const Reading *reading, GError **error)
{
    Gallery *gallery = reading->gallery;
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    sqlite3_stmt *row = database_query(
        reading->trace, "SELECT kind, id FROM definition WHERE kind IN ('action', 'event')", "");
    while (database_next(reading->trace, row)) {
        g_hash_table_add(words, g_strdup_printf("%s '%s'", word_at(row, 0), word_at(row, 1)));
    }
    if (!gallery->vocabulary) {
        gallery->vocabulary = g_steal_pointer(&words);
        gallery->first_path = reading->path;
        return true;
    }
    const char *extra = first_missing(words, gallery->vocabulary);
    const char *lacking = first_missing(gallery->vocabulary, words);
    if (!extra && !lacking) {
        return true;
    }
    return refuse_trace(reading, error, TRACE_UNFIT,
                        "'%s' and '%s' are traces of different content: only the %s has the %s",
                        gallery->first_path, reading->path, extra ? "second" : "first",
                        extra ? extra : lacking);
}

/* ---- Figures -------------------------------------------------------------------------------- */

static const Measure *find_measure(Gallery *gallery, const char *kind, const char *id)
{
    g_autofree char *key = g_strconcat(kind, " ", id, NULL);
    Measure *measure = g_hash_table_lookup(gallery->measures_by_key, key);
    if (!measure) {
        measure = POOL_NEW(gallery->pool, Measure, 1);
        *measure = (Measure){pool_printf(gallery->pool, "%s", kind),
                             pool_printf(gallery->pool, "%s", id), gallery->measures->len};
        g_ptr_array_add(gallery->measures, measure);
        g_hash_table_insert(gallery->measures_by_key, g_steal_pointer(&key), measure);
    }
    return measure;
}

/* Adds to a figure of whoever is in the row's first column. No play gives one out of bounds. */
static void add_figure(const Reading *reading, sqlite3_stmt *row, const char *kind, const char *id,
                       double amount)
{
    Style *style =
        g_hash_table_lookup(reading->by_entity, &(int64_t){sqlite3_column_int64(row, 0)});
    if (style && amount > 0) {
        const Measure *measure = find_measure(reading->gallery, kind, id);
        g_array_set_size(style->figures, MAX(style->figures->len, measure->index + 1));
        g_array_index(style->figures, double, measure->index) += fmin(amount, FLT_MAX);
    }
}

static void read_figures(const Reading *reading)
{
    sqlite3_stmt *row = database_query(reading->trace, figures_sql, "");
    while (database_next(reading->trace, row)) {
        add_figure(reading, row, word_at(row, 1), word_at(row, 2), column_number(row, 3));
    }
    row = database_query(reading->trace, strides_sql, "");
    while (database_next(reading->trace, row)) {
        double stride = hypot(column_number(row, 1), column_number(row, 2));
        add_figure(reading, row, "total", "distance", stride);
    }
}

/* ---- Files ---------------------------------------------------------------------------------- */

static bool read_trace(Gallery *gallery, const char *path, const ProfileSubjects *subjects,
                       GError **error)
{
    g_autoptr(Database) trace = database_open(path, error);
    g_autoptr(GHashTable) by_entity = g_hash_table_new(g_int64_hash, g_int64_equal);
    Reading reading = {gallery, trace, pool_printf(gallery->pool, "%s", path), by_entity};
    if (!trace || !check_finished(&reading, error) || !check_vocabulary(&reading, error) ||
        !read_subjects(&reading, subjects, error)) {
        return false;
    }
    read_figures(&reading);
    return database_check(trace, error);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool list_folder(const char *path, GPtrArray *files, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(GDir) folder = g_dir_open(path, 0, &fault);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = folder ? g_dir_read_name(folder) : NULL; name;
         name = g_dir_read_name(folder)) {
        if (name[0] != '.' && g_str_has_suffix(name, ".db")) {
            g_ptr_array_add(found, g_build_filename(path, name, NULL));
        }
    }
    if (found->len == 0) {
        g_set_error(error, TRACE_ERROR, TRACE_UNREACHABLE, "cannot read traces from '%s': %s", path,
                    fault ? fault->message : "the folder has no file that ends in .db");
        return false;
    }
    g_ptr_array_sort(found, by_name);
    g_ptr_array_extend_and_steal(files, g_steal_pointer(&found));
    return true;
}

bool gallery_read(Gallery *gallery, char **paths, const ProfileSubjects *subjects,
                  GPtrArray *styles, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (char **path = paths; path && *path; path++) {
        if (!g_file_test(*path, G_FILE_TEST_IS_DIR)) {
            g_ptr_array_add(files, g_strdup(*path));
        } else if (!list_folder(*path, files, error)) {
            return false;
        }
    }
    guint first = gallery->styles->len;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const char, file, files) {
        if (g_hash_table_add(seen, real_path(file)) &&
            !read_trace(gallery, file, subjects, error)) {
            return false;
        }
    }
    for (guint i = first; i < gallery->styles->len; i++) {
        g_ptr_array_add(styles, gallery->styles->pdata[i]);
    }
    return true;
}
