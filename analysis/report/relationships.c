/* Reads how ties stood at the end of the play, and who acted on whom. */
#include "analysis/report/report_private.h"

#include <math.h>

/* The first and last samples of each leaf trait of each tie, with the roles that the tie ended
 * with. This relies on SQLite taking a bare column from the row that a lone min() or max()
 * picks. */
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

static const char interactions_sql[] =
    "SELECT entity, target, NULL, count(*), NULL FROM notice JOIN entity ON entity.number = target"
    " WHERE kind = 'perform' AND NOT is_thing GROUP BY 1, 2";

static RelationshipGraph *graph_new(Report *report, const char *id, const char *name)
{
    RelationshipGraph *graph = POOL_NEW(report->pool, RelationshipGraph, 1);
    *graph = (RelationshipGraph){id, name, report_list(report)};
    return graph;
}

/* A graph is added to the report when it gets its first edge, so that none is empty. */
static void add_edge(Report *report, RelationshipGraph *graph, sqlite3_stmt *row)
{
    Edge edge = {report_entity(report, row, 0), report_entity(report, row, 1), column_value(row, 2),
                 column_value(row, 3), report_text(report, row, 4)};
    if (!edge.from || !edge.to || edge.from == edge.to) {
        return;
    }
    if (graph->edges->len == 0) {
        g_ptr_array_add(report->relationships, graph);
    }
    g_ptr_array_add(graph->edges, pool_copy(report->pool, &edge, sizeof edge));
}

static int by_strength(const void *a, const void *b)
{
    return descending(fabs((*(Edge *const *)a)->value), fabs((*(Edge *const *)b)->value));
}

static int by_size(const void *a, const void *b)
{
    return descending((*(RelationshipGraph *const *)a)->edges->len,
                      (*(RelationshipGraph *const *)b)->edges->len);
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
        add_edge(report, graph, row);
    }
    g_ptr_array_sort(report->relationships, by_size);

    graph = graph_new(report, NULL, "Acts done to or with another");
    row = database_query(trace, interactions_sql, "");
    while (database_next(trace, row)) {
        add_edge(report, graph, row);
    }
    FOR_EACH (RelationshipGraph, each, report->relationships) {
        g_ptr_array_sort(each->edges, by_strength);
    }
}
