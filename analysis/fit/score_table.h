/* Reads a table of scores, and matches its rows to the cast. */
#ifndef ANALYSIS_FIT_SCORE_TABLE_H
#define ANALYSIS_FIT_SCORE_TABLE_H

#include "analysis/fit/fit.h"

typedef struct ScoreTable {
    uint32_t row_count;
    uint32_t width;
    double *cells;                /* row by row; NaN where there is none */
    const Character **characters; /* each row's character, or null to use a blank one */
    bool *is_given;               /* for each column: whether it is a predictor's values */
    GPtrArray *candidates;        /* the Traits that may be linked to */
} ScoreTable;

/* Reads the table, and fills in the fit's `traits`. Null after an error. */
ScoreTable *score_table_read(Fit *fit);
void score_table_free(ScoreTable *scores);

/* Evaluates each of `traits` for each row's character, and gives the values row by row. Null after
 * an error. */
double *score_table_run(const Fit *fit, const ScoreTable *scores, const mien_blob *blob,
                        const GPtrArray *traits);

/* Gives NaN if the cell is empty. */
double score_table_at(const ScoreTable *scores, uint32_t row, uint32_t column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScoreTable, score_table_free)

#endif
