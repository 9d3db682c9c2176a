/* Counts who did what, and what else happened. */
#include "playtest/report/reading.h"

/* Both give a time, an id, its name, who did it, and to whom. An action that is announced is an
 * event too, and is counted only as an action. */
static const char acts_sql[] =
    "SELECT time, what, name, entity, target FROM notice"
    " LEFT JOIN definition ON definition.id = what AND definition.kind = 'action'"
    " WHERE notice.kind = 'perform' ORDER BY number";
static const char events_sql[] =
    "SELECT time, what, name, NULL, NULL FROM notice"
    " JOIN definition ON definition.id = what AND definition.kind = 'event'"
    " WHERE notice.kind = 'event' AND detail IS NOT 1 ORDER BY number";

static Deed *deed_new(Report *report, sqlite3_stmt *row, const Being *thing)
{
    Deed *deed = POOL_NEW(report->pool, Deed, 1);
    const char *name = report_word(report, row, 2);
    deed->id = report_word(report, row, 1);
    deed->label = *name ? name : deed->id;
    if (thing) {
        /* One of many goes by what they all are. */
        bool is_namesake = g_ascii_strcasecmp(thing->id, thing->definition) == 0;
        deed->thing = thing->definition;
        deed->label = pool_printf(report->pool, "%s: %s", deed->label,
                                  is_namesake ? thing->name : thing->definition);
    }
    return deed;
}

static Deed *find_deed(Report *report, GPtrArray *deeds, GHashTable *by_key, sqlite3_stmt *row)
{
    const Being *target = report_being(report, row, 4);
    const Being *thing = target && target->is_thing ? target : NULL;
    const char *id = (const char *)sqlite3_column_text(row, 1);
    g_autofree char *key = g_strconcat(id ? id : "", " ", thing ? thing->definition : "", NULL);
    Deed *deed = g_hash_table_lookup(by_key, key);
    if (!deed) {
        deed = deed_new(report, row, thing);
        deed->kind = deeds->len;
        g_ptr_array_add(deeds, deed);
        g_hash_table_insert(by_key, g_steal_pointer(&key), deed);
    }
    return deed;
}

static GPtrArray *count_deeds(Report *report, Database *trace, const char *sql)
{
    GPtrArray *deeds = report_list(report);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    sqlite3_stmt *row = database_query(trace, sql, "");
    while (database_next(trace, row)) {
        Deed *deed = find_deed(report, deeds, by_key, row);
        double part = (double)column_time(row, 0) / (double)MAX(report->reached, 1);
        deed->rhythm[(int)MIN(part * RHYTHM_SLICES, RHYTHM_SLICES - 1)]++;
        deed->count++;
        Being *doer = report_being(report, row, 3);
        if (doer && !doer->is_thing) {
            g_array_append_val(doer->conduct.acts, deed->kind);
        }
    }
    return deeds;
}

static int by_count(const void *a, const void *b)
{
    return descending((*(Deed *const *)a)->count, (*(Deed *const *)b)->count);
}

void read_deeds(Report *report, Database *trace)
{
    report->deeds = count_deeds(report, trace, acts_sql);
    report->events = count_deeds(report, trace, events_sql);
    g_autoptr(GPtrArray) conducts = g_ptr_array_new();
    FOR_EACH (Being, character, report->characters) {
        const GArray *acts = character->conduct.acts;
        character->counts = POOL_NEW(report->pool, uint32_t, report->deeds->len + 1);
        for (guint i = 0; i < acts->len; i++) {
            Deed *deed = report->deeds->pdata[g_array_index(acts, uint32_t, i)];
            deed->doers += character->counts[deed->kind]++ == 0;
        }
        report->acts += acts->len;
        if (!character->is_controlled) {
            g_ptr_array_add(conducts, &character->conduct);
        }
    }
    report->variety =
        variety_measure((Conduct *const *)conducts->pdata, conducts->len, report->deeds->len);
    g_ptr_array_sort(report->deeds, by_count);
    g_ptr_array_sort(report->events, by_count);
}
