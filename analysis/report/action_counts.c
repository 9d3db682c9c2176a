/* Counts who did what, and what else happened. */
#include "analysis/report/report_private.h"

/* Both queries give a time, an id, its name, who did it, and to whom. An action that is announced
 * is also an event, but is counted only as an action. */
static const char acts_sql[] =
    "SELECT time, what, name, entity, target FROM notice"
    " LEFT JOIN definition ON definition.id = what AND definition.kind = 'action'"
    " WHERE notice.kind = 'perform' ORDER BY number";
static const char events_sql[] =
    "SELECT time, what, name, NULL, NULL FROM notice"
    " JOIN definition ON definition.id = what AND definition.kind = 'event'"
    " WHERE notice.kind = 'event' AND detail IS NOT 1 ORDER BY number";

static ActionCount *action_count_new(Report *report, sqlite3_stmt *row, const ReportEntity *thing)
{
    ActionCount *action = POOL_NEW(report->pool, ActionCount, 1);
    const char *name = report_word(report, row, 2);
    action->id = report_word(report, row, 1);
    action->label = *name ? name : action->id;
    if (thing) {
        /* A thing that is one of many is labelled by the definition that they share. */
        bool has_same_name = g_ascii_strcasecmp(thing->id, thing->definition) == 0;
        action->thing = thing->definition;
        action->label = pool_printf(report->pool, "%s: %s", action->label,
                                    has_same_name ? thing->name : thing->definition);
    }
    return action;
}

static ActionCount *find_action_count(Report *report, GPtrArray *action_counts, GHashTable *by_key,
                                      sqlite3_stmt *row)
{
    const ReportEntity *target = report_entity(report, row, 4);
    const ReportEntity *thing = target && target->is_thing ? target : NULL;
    const char *id = (const char *)sqlite3_column_text(row, 1);
    g_autofree char *key = g_strconcat(id ? id : "", " ", thing ? thing->definition : "", NULL);
    ActionCount *action = g_hash_table_lookup(by_key, key);
    if (!action) {
        action = action_count_new(report, row, thing);
        action->kind = action_counts->len;
        g_ptr_array_add(action_counts, action);
        g_hash_table_insert(by_key, g_steal_pointer(&key), action);
    }
    return action;
}

static GPtrArray *count_notices(Report *report, Database *trace, const char *sql)
{
    GPtrArray *action_counts = report_list(report);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    sqlite3_stmt *row = database_query(trace, sql, "");
    while (database_next(trace, row)) {
        ActionCount *action = find_action_count(report, action_counts, by_key, row);
        double part = (double)column_time(row, 0) / (double)MAX(report->reached, 1);
        action->histogram[(int)MIN(part * HISTOGRAM_BINS, HISTOGRAM_BINS - 1)]++;
        action->count++;
        ReportEntity *actor = report_entity(report, row, 3);
        if (actor && !actor->is_thing) {
            g_array_append_val(actor->history.acts, action->kind);
        }
    }
    return action_counts;
}

static int by_count(const void *a, const void *b)
{
    return descending((*(ActionCount *const *)a)->count, (*(ActionCount *const *)b)->count);
}

void read_action_counts(Report *report, Database *trace)
{
    report->action_counts = count_notices(report, trace, acts_sql);
    report->events = count_notices(report, trace, events_sql);
    g_autoptr(GPtrArray) histories = g_ptr_array_new();
    FOR_EACH (ReportEntity, character, report->characters) {
        const GArray *acts = character->history.acts;
        character->counts = POOL_NEW(report->pool, uint32_t, report->action_counts->len + 1);
        for (guint i = 0; i < acts->len; i++) {
            ActionCount *action = report->action_counts->pdata[g_array_index(acts, uint32_t, i)];
            action->actors += character->counts[action->kind]++ == 0;
        }
        report->acts += acts->len;
        if (!character->is_controlled) {
            g_ptr_array_add(histories, &character->history);
        }
    }
    report->variety = variety_measure((ActHistory *const *)histories->pdata, histories->len,
                                      report->action_counts->len);
    g_ptr_array_sort(report->action_counts, by_count);
    g_ptr_array_sort(report->events, by_count);
}
