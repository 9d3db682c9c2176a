/* Finds the nearest name to a misspelt one, for "did you mean ...?" hints. */
#ifndef COMPILER_SOURCE_SUGGEST_H
#define COMPILER_SOURCE_SUGGEST_H

#include "compiler/source/diagnostics.h"

/* Start one as {.wanted = name}, offer it every candidate, and then ask for the hint. */
typedef struct Suggestion {
    const char *wanted;
    const char *nearest;
    uint32_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);

/* Offers each key of a table. A compilation has a budget for this, so that thousands of
 * misspellings among thousands of names do not take minutes. Once it is spent, nothing is
 * offered. */
void suggestion_offer_keys(Suggestion *suggestion, GHashTable *table, Diagnostics *diagnostics);

/* Whether the nearest is one letter, or one swap, away. */
bool suggestion_is_one_slip(const Suggestion *suggestion);

/* Gives "did you mean 'x'?" if a candidate is close. Otherwise it gives `advice`, followed by the
 * nearest candidate if there is one. */
char *suggestion_text(const Suggestion *suggestion, const char *advice);
void hint_suggestion(Diagnostic *diagnostic, const Suggestion *suggestion, const char *advice);

#endif
