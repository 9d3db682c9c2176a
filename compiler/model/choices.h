/* Choices and their options. */
#ifndef COMPILER_MODEL_CHOICES_H
#define COMPILER_MODEL_CHOICES_H

#include "compiler/model/traits.h"

typedef struct Choice {
    Named named;
    Model *model;       /* or null */
    GPtrArray *options; /* in order of id */
    mien_sort target;   /* MIEN_SORT_NOBODY if it has none */
    bool is_random;     /* it picks at random, weighted by score */
    double within;
    double margin;
} Choice;

typedef struct Option {
    Named named;        /* its id starts with the choice's */
    const char *own_id; /* without that */
    double weight;
    GArray *criteria; /* of Criterion, requirements first */
} Option;

#endif
