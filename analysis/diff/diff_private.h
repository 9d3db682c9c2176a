/* What the files that make a Diff share. */
#ifndef ANALYSIS_DIFF_DIFF_PRIVATE_H
#define ANALYSIS_DIFF_DIFF_PRIVATE_H

#include "analysis/diff/readings.h"

/* A trait or a share that moves by less than this has not changed. */
#define SMALLEST_CHANGE 0.001

typedef struct Comparer {
    const DiffRequest *request;
    Diff *diff;
    GHashTable *renamed[SIDES]; /* from each former id to the present one */
} Comparer;

/* The id by which both sides know something. `id` may be null. */
const char *common_id(const Comparer *comparer, const char *id);

Section *add_section(Diff *diff, SectionKind kind, const char *id);

/* cast.c: compares how the characters start. */
bool compare_cast(const Comparer *comparer, GError **error);

/* seeds.c: a section that is played with many seeds. */
typedef struct Paired Paired;

/* `scenarios` has one for each side, and is null for the populations. The diff owns the result. */
Paired *paired_new(const Comparer *comparer, const Scenario *const *scenarios);

/* Plays a list of them, and fills in their sections. */
bool compare_over_seeds(const Comparer *comparer, const GPtrArray *pairs, GError **error);

#endif
