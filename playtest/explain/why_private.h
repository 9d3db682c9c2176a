/* What the two halves of `why` share: why.c finds the decision, and why_reasons.c reads it. */
#ifndef PLAYTEST_EXPLAIN_WHY_PRIVATE_H
#define PLAYTEST_EXPLAIN_WHY_PRIVATE_H

#include "playtest/explain/why.h"

/* SQL for the id of the entity whose number is in a column. */
#define ID_OF(column) "(SELECT id FROM entity AS named WHERE named.number = " column ")"

typedef struct Inquiry {
    Database *trace;
    Answer *answer;
    int64_t entity;
    int64_t decision; /* zero for none */
} Inquiry;

/* These copy a column's text into the answer. For NULL, the first returns null and the second
 * "". */
const char *column_text(const Inquiry *inquiry, sqlite3_stmt *row, int column);
const char *column_word(const Inquiry *inquiry, sqlite3_stmt *row, int column);

/* Returns an empty list that the answer owns. */
GPtrArray *answer_list(Answer *answer);

/* Reads every candidate of the decision, with its reasons. */
void read_candidates(const Inquiry *inquiry);
/* Adds the history behind each of a candidate's reasons. `candidate` may be null. */
void read_changes(const Inquiry *inquiry, const Candidate *candidate);

#endif
