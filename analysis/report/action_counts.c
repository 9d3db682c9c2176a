/* Counts who did what, and what else happened. */
#include "analysis/report/reading.h"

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

static ActionCount *deed_new(Report *report, sqlite3_stmt *row, const ReportEntity *thing)
{
    ActionCount *deed = POOL_NEW(report->pool, ActionCount, 1);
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

static ActionCount *find_deed(Report *report, GPtrArray *action_counts, GHashTable *by_key,
                              sqlite3_stmt *row)
{
    const ReportEntity *target = report_entity(report, row, 4);
    const ReportEntity *thing = target && target->is_thing ? target : NULL;
    const char *id = (const char *)sqlite3_column_text(row, 1);
    g_autofree char *key = g_strconcat(id ? id : "", " ", thing ? thing->definition : "", NULL);
    ActionCount *deed = g_hash_table_lookup(by_key, key);
    if (!deed) {
        deed = deed_new(report, row, thing);
        deed->kind = action_counts->len;
        g_ptr_array_add(action_counts, deed);
        g_hash_table_insert(by_key, g_steal_pointer(&key), deed);
    }
    return deed;
}

static GPtrArray *count_deeds(Report *report, Database *trace, const char *sql)
{
    GPtrArray *action_counts = report_list(report);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    sqlite3_stmt *row = database_query(trace, sql, "");
    while (database_next(trace, row)) {
        ActionCount *deed = find_deed(report, action_counts, by_key, row);
        double part = (double)column_time(row, 0) / (double)MAX(report->reached, 1);
        deed->rhythm[(int)MIN(part * RHYTHM_SLICES, RHYTHM_SLICES - 1)]++;
        deed->count++;
        ReportEntity *doer = report_entity(report, row, 3);
        if (doer && !doer->is_thing) {
            g_array_append_val(doer->conduct.acts, deed->kind);
        }
    }
    return action_counts;
}

static int by_count(const void *a, const void *b)
{
    return descending((*(ActionCount *const *)a)->count, (*(ActionCount *const *)b)->count);
}

void read_deeds(Report *report, Database *trace)
{
    report->action_counts = count_deeds(report, trace, acts_sql);
    report->events = count_deeds(report, trace, events_sql);
    g_autoptr(GPtrArray) conducts = g_ptr_array_new();
    FOR_EACH (ReportEntity, character, report->characters) {
        const GArray *acts = character->conduct.acts;
        character->counts = POOL_NEW(report->pool, uint32_t, report->action_counts->len + 1);
        for (guint i = 0; i < acts->len; i++) {
            ActionCount *deed = report->action_counts->pdata[g_array_index(acts, uint32_t, i)];
            deed->doers += character->counts[deed->kind]++ == 0;
        }
        report->acts += acts->len;
        if (!character->is_controlled) {
            g_ptr_array_add(conducts, &character->conduct);
        }
    }
    report->variety = variety_measure((Conduct *const *)conducts->pdata, conducts->len,
                                      report->action_counts->len);
    g_ptr_array_sort(report->action_counts, by_count);
    g_ptr_array_sort(report->events, by_count);
}
