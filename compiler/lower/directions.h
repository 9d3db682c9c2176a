/* Finds the topics (see runtime/src/format/topics.h) whose rise or fall may help to meet a
 * requirement, through any formulas, links, influences and statuses. */
#ifndef COMPILER_LOWER_DIRECTIONS_H
#define COMPILER_LOWER_DIRECTIONS_H

#include "compiler/model/project.h"
#include "compiler/model/traits.h"

typedef struct Directions {
    uint64_t rising; /* a set of topics, as is the next */
    uint64_t falling;
    bool can_change;    /* it reads something that a plan might change */
    bool asks_activity; /* it reads doing() or busy() */
} Directions;

/* Holds what has been worked out for each trait. The project must be numbered, and free of
 * errors. `traits` are its records, with MIEN_TRAIT_IS_FIXED filled in. */
typedef struct DirectionFinder DirectionFinder;

DirectionFinder *direction_finder_new(const Project *project, const mien_trait *traits);
void direction_finder_free(DirectionFinder *finder);

/* The topics that may raise an expression by rising, and those that may by falling. */
Directions expression_directions(DirectionFinder *finder, const Expression *expression);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DirectionFinder, direction_finder_free)

#endif
