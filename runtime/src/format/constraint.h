/* What a world and the tools both give to the solver, which is in traits/. */
#ifndef MIEN_CONSTRAINT_H
#define MIEN_CONSTRAINT_H

#include <stdint.h>

/* Asks that the trait with this index read this value. */
typedef struct mien_constraint {
    uint32_t trait;
    double value;
} mien_constraint;

typedef struct mien_solver mien_solver;

#endif
