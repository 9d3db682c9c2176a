/* The tables that grow fastest, and so are packed in a large trace. */
#ifndef PLAYTEST_TRACE_PACK_TABLES_H
#define PLAYTEST_TRACE_PACK_TABLES_H

#include "playtest/trace/database.h"
#include "playtest/trace/pack/rows.h"

/* Each row of `packed_scores` holds the first three, and each of `packed_samples` the rest. */
typedef enum BulkTable {
    BULK_CANDIDATE,
    BULK_REASON,
    BULK_PART,
    BULK_SAMPLE,
    BULK_POSITION,
    BULK_COUNT
} BulkTable;

/* Some of their columns. That of a reason or a part also starts with its candidate's number. */
enum {
    CANDIDATE_NUMBER,
    CANDIDATE_DECISION,
    CANDIDATE_WHAT = 3,
    CANDIDATE_WEIGHT = 5,
    CANDIDATE_SCORE
};
enum { REASON_CRITERION = 3, REASON_INPUT = 6, REASON_OUTPUT };

const char *bulk_name(BulkTable table);
const char *bulk_types(BulkTable table);

/* Adds a row to the plain table, unless it has that row already. */
void bulk_insert(Database *database, BulkTable table, const RowCell *row);

/* Finds where a candidate's reasons or parts end, given where they begin. */
size_t bulk_end_of_candidate(const Rows *rows, size_t first, const RowCell *candidate);

#endif
