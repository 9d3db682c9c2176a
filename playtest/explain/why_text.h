/* Puts an Answer into words, for both the command line and the editor. Free each `char *` with
 * g_free. */
#ifndef PLAYTEST_EXPLAIN_WHY_TEXT_H
#define PLAYTEST_EXPLAIN_WHY_TEXT_H

#include "compiler/source/number.h"
#include "playtest/explain/why.h"

/* Formats a score to three decimals, or as a dash for NaN. */
NumberText score_text(double value);

/* A sentence on who started what, and when. */
char *headline_text(const Answer *answer);

/* Sentences on what decided the matter besides the scores: a lost contest, and targets that were
 * not looked at. The caller frees the array. */
GPtrArray *answer_notes(const Answer *answer);

/* Each of these is a clause, with no capital and no full stop. */
char *reason_text(const Reason *reason);
char *change_text(const TraitChange *change);
char *perceived_event_text(const PerceivedEvent *perceived);

/* A clause for each trait whose parts the reason has. The caller frees the array. */
GPtrArray *parts_texts(const Reason *reason);

/* Whether it would have scored 0 whatever its considerations gave, and a clause that says so. */
bool is_weightless(const Candidate *candidate);
const char *weightless_text(const Candidate *candidate);

/* Returns the Candidates that were not started, each with only its best target. Those with a weight
 * of zero come last. The caller frees the array. */
GPtrArray *answer_others(const Answer *answer);

#endif
