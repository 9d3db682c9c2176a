/* A parameter is one number in the sources, which a name such as `fish.weight` leads to. */
#ifndef ANALYSIS_TUNE_PARAMETER_H
#define ANALYSIS_TUNE_PARAMETER_H

#include "compiler/driver.h"
#include "compiler/edit/address.h"

/* The codes of TUNE_ERROR: the request makes no sense; the content does not allow it. */
enum { TUNE_BAD_REQUEST, TUNE_BAD_CONTENT };
#define TUNE_ERROR g_quark_from_static_string("mien-tune")

/* One level of an override, such as <override action="fish"> or <set trait="me.nerve">. */
typedef struct Selector {
    Element tag;
    const char *attribute;
    const char *text;
} Selector;

typedef struct Parameter {
    const char *name;
    Selector path[MOST_PARTS + 1];
    uint32_t depth;
    const Node *node; /* where it is written; null for a trait, or a character's set */
    Field field;
    const char *formula; /* the expression that the number is part of, or null */
    uint32_t offset;     /* of the number in that, in bytes */
    uint32_t length;

    double start; /* its value in the sources */
    double least;
    double most;
    double step; /* the values that are tried are multiples of this, or an end, or `start` */
} Parameter;

/* Reads NAME or NAME=LEAST..MOST. The result points into the pool and the compilation. */
bool parameter_read(Pool *pool, const Compilation *compilation, const char *text,
                    Parameter *parameter, GError **error);

/* Reads a list of those, which ends in null, into an array that the pool owns. */
GArray *parameters_read(Pool *pool, const Compilation *compilation, char *const *texts,
                        GError **error);

static inline const Parameter *parameter_at(const GArray *parameters, guint index)
{
    return &g_array_index(parameters, Parameter, index);
}

/* Returns the value that the parameter's name leads to in another compilation, or NaN. */
double parameter_value_in(const Parameter *parameter, const Compilation *compilation);

bool parameters_share_attribute(const Parameter *a, const Parameter *b);

/* Returns the nearest value that may be tried. */
double parameter_snap(const Parameter *parameter, double value);

/* names.c: a Parameter with no range for each name of each number in a definition. */
typedef struct NamedNumber {
    Parameter parameter;
    bool is_usual; /* it is written in the source, and this is its plainest name */
} NamedNumber;

void list_numbers(Pool *pool, const Compilation *compilation, const Named *definition,
                  Element element, const char *title, GArray *numbers);

#endif
