/* Reads how ties stood at the end, and who dealt with whom. */
#include "analysis/report/reading.h"

#include <math.h>

/* The first and last samples of each tie's leaves, by trait, with the roles that it ended with.
 * Beside a lone min() or max(), SQLite takes a bare column from that row. */
static const char ties_sql[] =
    "WITH tied AS MATERIALIZED (SELECT * FROM sample WHERE other IS NOT NULL),"
    " first AS (SELECT entity, other, trait, value, min(time) FROM tied GROUP BY 1, 2, 3),"
    " last AS (SELECT entity, other, trait, value, max(time) FROM tied GROUP BY 1, 2, 3),"
    " held AS (SELECT entity, other, group_concat(coalesce(name, id), ', ') AS roles FROM last"
    "  JOIN definition ON id = trait AND kind = 'role' WHERE value = 1 GROUP BY 1, 2)"
    " SELECT entity, other, first.value, last.value, roles,"
    "  trait.rowid, trait.id, coalesce(name, trait.id)"
    " FROM last JOIN first USING (entity, other, trait) LEFT JOIN held USING (entity, other)"
    " JOIN trait ON trait.id = last.trait"
    " JOIN leaf ON leaf.trait = trait.id AND leaf.leaf = trait.id"
    " LEFT JOIN definition ON definition.id = trait.id AND kind = 'trait'"
    " WHERE first.value != 0 OR last.value != 0 OR roles IS NOT NULL ORDER BY trait.id, 1, 2";

static const char dealings_sql[] =
    "SELECT entity, target, NULL, count(*), NULL FROM notice JOIN entity ON entity.number = target"
    " WHERE kind = 'perform' AND NOT is_thing GROUP BY 1, 2";

static RelationshipGraph *graph_new(Report *report, const char *id, const char *name)
{
    RelationshipGraph *graph = POOL_NEW(report->pool, RelationshipGraph, 1);
    *graph = (RelationshipGraph){id, name, report_list(report)};
    return graph;
}

/* A web joins the report with its first strand. */
static void add_strand(Report *report, RelationshipGraph *graph, sqlite3_stmt *row)
{
    Strand strand = {report_entity(report, row, 0), report_entity(report, row, 1),
                     column_value(row, 2), column_value(row, 3), report_text(report, row, 4)};
    if (!strand.from || !strand.to || strand.from == strand.to) {
        return;
    }
    if (graph->strands->len == 0) {
        g_ptr_array_add(report->relationships, graph);
    }
    g_ptr_array_add(graph->strands, pool_copy(report->pool, &strand, sizeof strand));
}

static int by_strength(const void *a, const void *b)
{
    return descending(fabs((*(Strand *const *)a)->value), fabs((*(Strand *const *)b)->value));
}

static int by_size(const void *a, const void *b)
{
    return descending((*(RelationshipGraph *const *)a)->strands->len,
                      (*(RelationshipGraph *const *)b)->strands->len);
}

void read_relationships(Report *report, Database *trace)
{
    report->relationships = report_list(report);
    RelationshipGraph *graph = NULL;
    int64_t trait = 0;
    sqlite3_stmt *row = database_query(trace, ties_sql, "");
    while (database_next(trace, row)) {
        if (!graph || sqlite3_column_int64(row, 5) != trait) {
            trait = sqlite3_column_int64(row, 5);
            graph = graph_new(report, report_word(report, row, 6), report_word(report, row, 7));
        }
        add_strand(report, graph, row);
    }
    g_ptr_array_sort(report->relationships, by_size);

    graph = graph_new(report, NULL, "Acts done to or with another");
    row = database_query(trace, dealings_sql, "");
    while (database_next(trace, row)) {
        add_strand(report, graph, row);
    }
    FOR_EACH (RelationshipGraph, each, report->relationships) {
        g_ptr_array_sort(each->strands, by_strength);
    }
}
