/* Picks the characters in a trace to profile, and names the personality of each. */
#include "analysis/profile/styles_private.h"
#include "compiler/source/number.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

#include <math.h>

/* A trait that is nearer the middle of its range than this leans to neither pole. */
#define LEAST_LEAN 0.001

/* Names a personality by the character's definition, followed by any traits that --set changed. */
static const char *personality_as_cast(const StyleReader *reader, int64_t entity,
                                       const char *definition)
{
    g_autoptr(GString) text = g_string_new(definition);
    sqlite3_stmt *row = database_query(
        reader->trace,
        "SELECT trait, value, max(rowid) FROM override WHERE entity = ? GROUP BY trait", "i",
        entity);
    while (database_next(reader->trace, row)) {
        g_string_append_printf(text, " %s=%s", text_at(row, 0),
                               number_rounded(sqlite3_column_double(row, 1), 4).text);
    }
    return pool_text(reader->style_set->pool, text->str, text->len);
}

static bool check_trait(const StyleReader *reader, const char *id, GError **error)
{
    g_autoptr(Pool) words = pool_new();
    Suggestion suggestion = {.wanted = id};
    sqlite3_stmt *row =
        database_query(reader->trace, "SELECT id FROM trait WHERE scope = 'character'", "");
    while (database_next(reader->trace, row)) {
        if (same_id(text_at(row, 0), id)) {
            return true;
        }
        suggestion_offer(&suggestion, pool_printf(words, "%s", text_at(row, 0)));
    }
    g_autofree char *advice = suggestion_text(&suggestion, "check the spelling");
    return refuse_trace(reader, error, TRACE_NO_SUCH_ID,
                        "the characters of '%s' have no trait '%s'; %s", reader->path, id, advice);
}

/* Names each personality by the trait that leans furthest in its first sample. A lean runs from -1
 * at the trait's minimum to 1 at its maximum. */
static void read_poles(const StyleReader *reader, char **traits)
{
    g_autoptr(GHashTable) leans = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (char **trait = traits; *trait; trait++) {
        sqlite3_stmt *row = database_query(
            reader->trace,
            "SELECT entity, id, (2 * value - min - max) / (max - min), min(time) FROM sample"
            " JOIN trait ON id = trait WHERE id = ? COLLATE NOCASE GROUP BY entity",
            "t", *trait);
        while (database_next(reader->trace, row)) {
            Style *style =
                g_hash_table_lookup(reader->by_entity, &(int64_t){sqlite3_column_int64(row, 0)});
            double lean = sqlite3_column_double(row, 2);
            const double *greatest = g_hash_table_lookup(leans, style);
            if (style && fabs(lean) > (greatest ? fabs(*greatest) : LEAST_LEAN)) {
                g_hash_table_insert(leans, style, g_memdup2(&lean, sizeof lean));
                style->personality = pool_printf(reader->style_set->pool, "%s %s", text_at(row, 1),
                                                 lean > 0 ? "high" : "low");
            }
        }
    }
}

static bool is_named(char **ids, sqlite3_stmt *row)
{
    for (char **id = ids; *id; id++) {
        if (same_id(*id, text_at(row, 1)) || same_id(*id, text_at(row, 2))) {
            return true;
        }
    }
    return false;
}

static void add_style(StyleReader *reader, sqlite3_stmt *row, bool is_by_traits)
{
    Pool *pool = reader->style_set->pool;
    int64_t entity = sqlite3_column_int64(row, 0);
    Style *style = POOL_NEW(pool, Style, 1);
    style->path = reader->path;
    style->character = pool_printf(pool, "%s", text_at(row, 1));
    style->personality =
        is_by_traits ? "middling" : personality_as_cast(reader, entity, text_at(row, 2));
    style->figures = g_array_new(false, true, sizeof(double));
    g_ptr_array_add(reader->style_set->styles, style);
    g_hash_table_insert(reader->by_entity, pool_copy(pool, &entity, sizeof entity), style);
}

static bool refuse_for_nobody(const StyleReader *reader, char **ids, GError **error)
{
    if (!ids) {
        return refuse_trace(reader, error, TRACE_NO_ANSWER,
                            "'%s' has no character who decides anything; to take a controlled one, "
                            "name it",
                            reader->path);
    }
    g_autoptr(Pool) words = pool_new();
    Suggestion suggestion = {.wanted = ids[0]};
    sqlite3_stmt *row =
        database_query(reader->trace, "SELECT id FROM entity WHERE NOT is_thing", "");
    while (database_next(reader->trace, row)) {
        suggestion_offer(&suggestion, pool_printf(words, "%s", text_at(row, 0)));
    }
    g_autofree char *names = g_strjoinv("' or '", ids);
    g_autofree char *advice = suggestion_text(&suggestion, "check the spelling");
    return refuse_trace(reader, error, TRACE_NO_SUCH_ID, "'%s' has no character '%s'; %s",
                        reader->path, names, advice);
}

bool read_subjects(StyleReader *reader, const ProfileSubjects *subjects, GError **error)
{
    for (char **trait = subjects->traits; trait && *trait; trait++) {
        if (!check_trait(reader, *trait, error)) {
            return false;
        }
    }
    sqlite3_stmt *row = database_query(
        reader->trace,
        "SELECT number, id, definition, is_controlled, max(is_controlled) OVER () FROM entity"
        " WHERE NOT is_thing ORDER BY number",
        "");
    while (database_next(reader->trace, row)) {
        bool is_controlled = sqlite3_column_int(row, 3) != 0;
        bool is_taken = subjects->ids ? is_named(subjects->ids, row) : !is_controlled;
        if (subjects->prefers_controlled && sqlite3_column_int(row, 4) != 0) {
            is_taken = is_controlled;
        }
        if (is_taken) {
            add_style(reader, row, subjects->traits != NULL);
        }
    }
    if (subjects->traits) {
        read_poles(reader, subjects->traits);
    }
    return g_hash_table_size(reader->by_entity) > 0 ||
           refuse_for_nobody(reader, subjects->ids, error);
}
