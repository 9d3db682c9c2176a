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

/* A column's text, kept with the answer. The second never gives null, whatever a file holds. */
const char *column_text(const Inquiry *inquiry, sqlite3_stmt *row, int column);
const char *column_word(const Inquiry *inquiry, sqlite3_stmt *row, int column);

GPtrArray *answer_list(Answer *answer);

void read_candidates(const Inquiry *inquiry);
void read_changes(const Inquiry *inquiry, const Candidate *candidate);

#endif
