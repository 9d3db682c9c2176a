/* Running totals and means of what is seen in a world. */
#ifndef ANALYSIS_DIFF_SUMS_H
#define ANALYSIS_DIFF_SUMS_H

#include "analysis/diff/readings.h"

/* Names are told apart by the addresses of their texts. */
typedef struct Sums Sums;

Sums *sums_new(const Project *project);
void sums_free(Sums *sums);

/* Adds to a total, or gives one more value to take the mean of, as suits the kind of figure. */
void sums_add(Sums *sums, FigureName name, double value);
bool sums_has(const Sums *sums, FigureName name);

/* An entity, or one of its ties. */
typedef struct Sampled {
    mien_world *world;
    mien_entity entity;
    mien_entity other;
    FigureName name; /* only `who` and `other` */
    bool is_one_of_many;
} Sampled;

/* Adds each trait of this scope. A tie's roles count as traits. */
void sums_add_traits(Sums *sums, const Sampled *sampled, mien_scope scope);

/* Adds each choice that has a target, if `other` is given, or else each that has none. */
void sums_add_choices(Sums *sums, const Sampled *sampled);

/* Returns a new array of Reading. */
GArray *sums_read(const Sums *sums);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sums, sums_free)

#endif
