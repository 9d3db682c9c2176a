/* "Did you mean ...?" */
#ifndef COMPILER_SOURCE_SUGGEST_H
#define COMPILER_SOURCE_SUGGEST_H

#include "compiler/source/diagnostics.h"

/* Offer it every candidate, then ask for the hint. Start it as {.wanted = name}. */
typedef struct Suggestion {
    const char *wanted;
    const char *nearest;
    uint32_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);

/* Offers each key of a table. One run has a budget for this, so that thousands of misspellings
 * among thousands of names end in good time; past it, nothing is offered. */
void suggestion_offer_keys(Suggestion *suggestion, GHashTable *table, Diagnostics *diagnostics);

/* Whether the nearest is one letter, or one swap, away. */
bool suggestion_is_one_slip(const Suggestion *suggestion);

/* "did you mean 'x'?" if one is close; otherwise `advice`, with the nearest if there is any. */
char *suggestion_text(const Suggestion *suggestion, const char *advice);
void hint_suggestion(Diagnostic *diagnostic, const Suggestion *suggestion, const char *advice);

#endif
