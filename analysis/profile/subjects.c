/* Who in a trace is to be profiled, and which personality each has. */
#include "analysis/profile/reading.h"
#include "compiler/source/number.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

#include <math.h>

/* Nearer the middle of its range than this, a trait leans to neither pole. */
#define LEAST_LEAN 0.001

/* The definition, and whatever --set made of it. */
static const char *personality_as_cast(const Reading *reading, int64_t entity,
                                       const char *definition)
{
    g_autoptr(GString) text = g_string_new(definition);
    sqlite3_stmt *row = database_query(
        reading->trace,
        "SELECT trait, value, max(rowid) FROM override WHERE entity = ? GROUP BY trait", "i",
        entity);
    while (database_next(reading->trace, row)) {
        g_string_append_printf(text, " %s=%s", word_at(row, 0),
                               number_rounded(sqlite3_column_double(row, 1), 4).text);
    }
    return pool_text(reading->gallery->pool, text->str, text->len);
}

static bool check_trait(const Reading *reading, const char *id, GError **error)
{
    g_autoptr(Pool) words = pool_new();
    Suggestion suggestion = {.wanted = id};
    sqlite3_stmt *row =
        database_query(reading->trace, "SELECT id FROM trait WHERE scope = 'character'", "");
    while (database_next(reading->trace, row)) {
        if (same_id(word_at(row, 0), id)) {
            return true;
        }
        suggestion_offer(&suggestion, pool_printf(words, "%s", word_at(row, 0)));
    }
    g_autofree char *advice = suggestion_text(&suggestion, "check the spelling");
    return refuse_trace(reading, error, TRACE_NO_SUCH_ID,
                        "the characters of '%s' have no trait '%s'; %s", reading->path, id, advice);
}

/* A trait's lean goes from -1 at its least to 1 at its most, and is taken from its first sample. */
static void read_poles(const Reading *reading, char **traits)
{
    g_autoptr(GHashTable) leans = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (char **trait = traits; *trait; trait++) {
        sqlite3_stmt *row = database_query(
            reading->trace,
            "SELECT entity, id, (2 * value - min - max) / (max - min), min(time) FROM sample"
            " JOIN trait ON id = trait WHERE id = ? COLLATE NOCASE GROUP BY entity",
            "t", *trait);
        while (database_next(reading->trace, row)) {
            Style *style =
                g_hash_table_lookup(reading->by_entity, &(int64_t){sqlite3_column_int64(row, 0)});
            double lean = sqlite3_column_double(row, 2);
            const double *greatest = g_hash_table_lookup(leans, style);
            if (style && fabs(lean) > (greatest ? fabs(*greatest) : LEAST_LEAN)) {
                g_hash_table_insert(leans, style, g_memdup2(&lean, sizeof lean));
                style->personality = pool_printf(reading->gallery->pool, "%s %s", word_at(row, 1),
                                                 lean > 0 ? "high" : "low");
            }
        }
    }
}

static bool is_named(char **ids, sqlite3_stmt *row)
{
    for (char **id = ids; *id; id++) {
        if (same_id(*id, word_at(row, 1)) || same_id(*id, word_at(row, 2))) {
            return true;
        }
    }
    return false;
}

static void add_style(Reading *reading, sqlite3_stmt *row, bool is_by_traits)
{
    Pool *pool = reading->gallery->pool;
    int64_t entity = sqlite3_column_int64(row, 0);
    Style *style = POOL_NEW(pool, Style, 1);
    style->path = reading->path;
    style->character = pool_printf(pool, "%s", word_at(row, 1));
    style->personality =
        is_by_traits ? "middling" : personality_as_cast(reading, entity, word_at(row, 2));
    style->figures = g_array_new(false, true, sizeof(double));
    g_ptr_array_add(reading->gallery->styles, style);
    g_hash_table_insert(reading->by_entity, pool_copy(pool, &entity, sizeof entity), style);
}

static bool refuse_for_nobody(const Reading *reading, char **ids, GError **error)
{
    if (!ids) {
        return refuse_trace(reading, error, TRACE_NO_ANSWER,
                            "'%s' has no character who decides anything; to take a controlled one, "
                            "name it",
                            reading->path);
    }
    g_autoptr(Pool) words = pool_new();
    Suggestion suggestion = {.wanted = ids[0]};
    sqlite3_stmt *row =
        database_query(reading->trace, "SELECT id FROM entity WHERE NOT is_thing", "");
    while (database_next(reading->trace, row)) {
        suggestion_offer(&suggestion, pool_printf(words, "%s", word_at(row, 0)));
    }
    g_autofree char *names = g_strjoinv("' or '", ids);
    g_autofree char *advice = suggestion_text(&suggestion, "check the spelling");
    return refuse_trace(reading, error, TRACE_NO_SUCH_ID, "'%s' has no character '%s'; %s",
                        reading->path, names, advice);
}

bool read_subjects(Reading *reading, const ProfileSubjects *subjects, GError **error)
{
    for (char **trait = subjects->traits; trait && *trait; trait++) {
        if (!check_trait(reading, *trait, error)) {
            return false;
        }
    }
    sqlite3_stmt *row = database_query(
        reading->trace,
        "SELECT number, id, definition, is_controlled, max(is_controlled) OVER () FROM entity"
        " WHERE NOT is_thing ORDER BY number",
        "");
    while (database_next(reading->trace, row)) {
        bool is_controlled = sqlite3_column_int(row, 3) != 0;
        bool is_taken = subjects->ids ? is_named(subjects->ids, row) : !is_controlled;
        if (subjects->prefers_controlled && sqlite3_column_int(row, 4) != 0) {
            is_taken = is_controlled;
        }
        if (is_taken) {
            add_style(reading, row, subjects->traits != NULL);
        }
    }
    if (subjects->traits) {
        read_poles(reading, subjects->traits);
    }
    return g_hash_table_size(reading->by_entity) > 0 ||
           refuse_for_nobody(reading, subjects->ids, error);
}
