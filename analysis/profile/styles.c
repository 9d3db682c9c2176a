/* Checks that traces belong together, and counts what each character did in them. */
#include "analysis/profile/styles_private.h"
#include "compiler/source/source.h"
#include "playtest/trace/pack/unpack.h"

#include <float.h>
#include <math.h>

/* Each row has an entity, a measure's kind and id, and the figure. */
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

StyleSet *style_set_new(void)
{
    StyleSet *style_set = g_new0(StyleSet, 1);
    style_set->pool = pool_new();
    style_set->styles = g_ptr_array_new();
    style_set->measures = g_ptr_array_new();
    style_set->measures_by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return style_set;
}

void style_set_free(StyleSet *style_set)
{
    FOR_EACH (Style, style, style_set->styles) {
        g_array_unref(style->figures);
    }
    g_ptr_array_unref(style_set->styles);
    g_ptr_array_unref(style_set->measures);
    g_hash_table_unref(style_set->measures_by_key);
    g_clear_pointer(&style_set->vocabulary, g_hash_table_unref);
    pool_free(style_set->pool);
    g_free(style_set);
}

const char *text_at(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

bool refuse_trace(const StyleReader *reader, GError **error, int code, const char *format, ...)
{
    if (database_check(reader->trace, error)) {
        va_list arguments;
        va_start(arguments, format);
        g_propagate_error(error, g_error_new_valist(TRACE_ERROR, code, format, arguments));
        va_end(arguments);
    }
    return false;
}

/* ---- Checking a trace ------------------------------------------------------------------------ */

static bool check_finished(const StyleReader *reader, GError **error)
{
    sqlite3_stmt *row = database_query(reader->trace, "SELECT finished FROM run", "");
    if (database_next(reader->trace, row) && sqlite3_column_int(row, 0) != 0) {
        return true;
    }
    return refuse_trace(reader, error, TRACE_UNFIT,
                        "the play in '%s' has not finished, so its counts would fall short; "
                        "let it finish, or leave it out",
                        reader->path);
}

/* Returns the alphabetically first of `words` that is not in `from`, or null. */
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

static bool check_vocabulary(const StyleReader *reader, GError **error)
{
    StyleSet *style_set = reader->style_set;
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    sqlite3_stmt *row = database_query(
        reader->trace, "SELECT kind, id FROM definition WHERE kind IN ('action', 'event')", "");
    while (database_next(reader->trace, row)) {
        g_hash_table_add(words, g_strdup_printf("%s '%s'", text_at(row, 0), text_at(row, 1)));
    }
    if (!style_set->vocabulary) {
        style_set->vocabulary = g_steal_pointer(&words);
        style_set->first_path = reader->path;
        return true;
    }
    const char *extra = first_missing(words, style_set->vocabulary);
    const char *lacking = first_missing(style_set->vocabulary, words);
    if (!extra && !lacking) {
        return true;
    }
    return refuse_trace(reader, error, TRACE_UNFIT,
                        "'%s' and '%s' are traces of different content: only the %s has the %s",
                        style_set->first_path, reader->path, extra ? "second" : "first",
                        extra ? extra : lacking);
}

/* ---- Figures --------------------------------------------------------------------------------- */

static const StyleMeasure *find_measure(StyleSet *style_set, const char *kind, const char *id)
{
    g_autofree char *key = g_strconcat(kind, " ", id, NULL);
    StyleMeasure *measure = g_hash_table_lookup(style_set->measures_by_key, key);
    if (!measure) {
        measure = POOL_NEW(style_set->pool, StyleMeasure, 1);
        *measure = (StyleMeasure){pool_printf(style_set->pool, "%s", kind),
                                  pool_printf(style_set->pool, "%s", id), style_set->measures->len};
        g_ptr_array_add(style_set->measures, measure);
        g_hash_table_insert(style_set->measures_by_key, g_steal_pointer(&key), measure);
    }
    return measure;
}

/* Adds to a figure of the entity in the row's first column. Only a damaged trace has an amount that
 * is negative or huge. */
static void add_figure(const StyleReader *reader, sqlite3_stmt *row, const char *kind,
                       const char *id, double amount)
{
    Style *style = g_hash_table_lookup(reader->by_entity, &(int64_t){sqlite3_column_int64(row, 0)});
    if (style && amount > 0) {
        const StyleMeasure *measure = find_measure(reader->style_set, kind, id);
        g_array_set_size(style->figures, MAX(style->figures->len, measure->index + 1));
        g_array_index(style->figures, double, measure->index) += fmin(amount, FLT_MAX);
    }
}

static void read_figures(const StyleReader *reader)
{
    sqlite3_stmt *row = database_query(reader->trace, figures_sql, "");
    while (database_next(reader->trace, row)) {
        add_figure(reader, row, text_at(row, 1), text_at(row, 2), column_number(row, 3));
    }
    row = database_query(reader->trace, strides_sql, "");
    while (database_next(reader->trace, row)) {
        double stride = hypot(column_number(row, 1), column_number(row, 2));
        add_figure(reader, row, "total", "distance", stride);
    }
}

/* ---- Files ----------------------------------------------------------------------------------- */

static bool read_trace(StyleSet *style_set, const char *path, const ProfileSubjects *subjects,
                       GError **error)
{
    g_autoptr(Database) trace = database_open(path, error);
    g_autoptr(GHashTable) by_entity = g_hash_table_new(g_int64_hash, g_int64_equal);
    StyleReader reader = {style_set, trace, pool_printf(style_set->pool, "%s", path), by_entity};
    if (trace) {
        unpack_samples(trace);
    }
    if (!trace || !check_finished(&reader, error) || !check_vocabulary(&reader, error) ||
        !read_subjects(&reader, subjects, error)) {
        return false;
    }
    read_figures(&reader);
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

bool style_set_read(StyleSet *style_set, char **paths, const ProfileSubjects *subjects,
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
    guint first = style_set->styles->len;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const char, file, files) {
        if (g_hash_table_add(seen, real_path(file)) &&
            !read_trace(style_set, file, subjects, error)) {
            return false;
        }
    }
    for (guint i = first; i < style_set->styles->len; i++) {
        g_ptr_array_add(styles, style_set->styles->pdata[i]);
    }
    return true;
}
