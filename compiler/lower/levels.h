/* Measures how deeply traits and expressions depend on others. The runtime sizes its scratch memory
 * by these figures, and its verifier uses them to prove that evaluation ends. */
#ifndef COMPILER_LOWER_LEVELS_H
#define COMPILER_LOWER_LEVELS_H

#include "compiler/model/builder.h"
#include "compiler/model/traits.h"

/* The store for the body of an aggregate, to which every trait belongs to someone else. */
enum { NO_STORE = MIEN_STORES };

/* Nested aggregates multiply. Past this, one expression would take a good part of a frame. */
enum { MAX_VISITS = 10000 };

typedef struct Measure {
    uint32_t level;   /* one more than the highest level of the traits that it reads */
    uint32_t nesting; /* how many other subjects and aggregates it goes through, one in another */
    uint32_t visits;  /* how many items it may go through in all; it stops at MAX_VISITS + 1 */
    bool is_live;     /* it can change with no write to its owner */
} Measure;

typedef struct Levels Levels;

/* Measures every trait. Call it once the traits are flattened and every expression is compiled. The
 * result lasts as long as the builder. */
Levels *measure_traits(Builder *builder);

Measure trait_measure(const Levels *levels, const Trait *trait);

/* Measures an expression that is evaluated for an owner in `store`. It may be null. */
Measure expression_measure(Levels *levels, const Expression *expression, uint32_t store);

#endif
