/* Finds the topics (see runtime/src/format/topics.h) whose rise or fall may help to meet a
 * requirement, through any formulas, links, influences and statuses. */
#ifndef COMPILER_LOWER_DIRECTIONS_H
#define COMPILER_LOWER_DIRECTIONS_H

#include "compiler/model/project.h"
#include "compiler/model/traits.h"

/* Two sets of topics. */
typedef struct Directions {
    uint64_t rising;
    uint64_t falling;
} Directions;

/* Holds what has been worked out for each trait. The project must be numbered, and free of
 * errors. */
typedef struct DirectionFinder DirectionFinder;

DirectionFinder *direction_finder_new(const Project *project);
void direction_finder_free(DirectionFinder *finder);

/* The topics that may raise an expression by rising, and those that may by falling. */
Directions expression_directions(DirectionFinder *finder, const Expression *expression);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DirectionFinder, direction_finder_free)

#endif
