/* Puts a comparison into words, for a terminal or as Markdown. */
#ifndef ANALYSIS_DIFF_DIFF_TEXT_H
#define ANALYSIS_DIFF_DIFF_TEXT_H

#include "analysis/diff/diff.h"

enum { CELL_WHO, CELL_WHAT, CELL_OLD, CELL_NEW, CELL_EVIDENCE, CELL_COUNT };

/* One section, as a reader is to see it. */
typedef struct SectionText {
    const char *title;
    const char *verdict;
    GPtrArray *rows;  /* each is CELL_COUNT texts */
    const char *rest; /* what is not listed; or null */
} SectionText;

/* The diff owns all that these three give. Unless `all` is set, only the largest changes of each
 * family are listed. */
SectionText section_text(const Diff *diff, const Section *section, bool all);
const char *diff_verdict(const Diff *diff);
/* A sentence on what only one side has, or null. */
const char *diff_unmatched(const Diff *diff, int side);

char *diff_markdown(const Diff *diff, const char *const *paths, bool all);

#endif
