/* Random graphs of traits, and what docs/reference/traits.md says they mean, worked out in the
 * plainest way. It shares no code with the compiler or the runtime. */
#ifndef TESTS_GRAPH_H
#define TESTS_GRAPH_H

#include "tests/support/content.h"

enum { GRAPH_MOST_TRAITS = 160, GRAPH_MOST_LINKS = 5 };

typedef struct GraphTrait {
    char id[24];
    double min;
    double max;
    double start;
    int link_count;
    int to[GRAPH_MOST_LINKS];
    double weights[GRAPH_MOST_LINKS];
} GraphTrait;

/* The leaves come first, then the linked traits, then the strongest ones. */
typedef struct Graph {
    int leaves;
    int linked;
    int strongest;
    bool strongest_skips_linked;
    GraphTrait traits[GRAPH_MOST_TRAITS];
} Graph;

/* Fills in the traits, given the counts. */
void graph_draw(Graph *graph, GRand *random);

int graph_size(const Graph *graph);

/* With `rest` after its models. The only problem allowed is links that cancel. */
Compilation *graph_compile(const Graph *graph, const char *rest);

double graph_read(const Graph *graph, int trait, const double *leaves);

/* How much a leaf or linked trait changes with each leaf. */
void graph_row(const Graph *graph, int trait, double *row);

/* How readily each leaf moves when a leaf or linked trait is set, or 0 if it is not in its row. */
void graph_compliances(const Graph *graph, int trait, double *compliances);

/* Values in range, of which about `saturated` are at an end of it. */
void graph_draw_leaves(const Graph *graph, GRand *random, double saturated, double *leaves);

void graph_get_leaves(const Graph *graph, Actor actor, double *leaves);
void graph_set_leaves(const Graph *graph, Actor actor, const double *leaves);

void shuffle(GRand *random, int *items, int count);

#endif
