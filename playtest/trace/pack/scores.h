/* A packed decision keeps its inputs. What follows from them is left out, and worked out again when
 * the decision is asked about. */
#ifndef PLAYTEST_TRACE_PACK_SCORES_H
#define PLAYTEST_TRACE_PACK_SCORES_H

#include "playtest/trace/curves.h"
#include "playtest/trace/pack/tables.h"

/* A candidate's row, and the range of its rows among `reasons`. */
typedef struct ScoredRows {
    RowCell *candidate;
    const Rows *reasons;
    size_t first;
    size_t end;
} ScoredRows;

/* Blanks each output and score that scores_work_out would give to the last bit. */
void scores_leave_out(TraceCurves *curves, ScoredRows rows);
void scores_work_out(TraceCurves *curves, ScoredRows rows);

#endif
