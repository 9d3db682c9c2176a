/* Some of the cast, laid out in a ring, and the ties that they start with. A small cast is shown
 * whole; of a large one, only those tied to one character, who stands in the middle. */
#ifndef EDITOR_MODEL_NEIGHBOURHOOD_H
#define EDITOR_MODEL_NEIGHBOURHOOD_H

#include "compiler/model/origin.h"

typedef struct Neighbour {
    const Character *character;
    double x;
    double y;
} Neighbour;

/* All that the project says of one ordered pair. */
typedef struct TieEdge {
    const Neighbour *from;
    const Neighbour *to;
    const Node *own;    /* the <tie> on `from` itself, or null */
    const Node *origin; /* that, or one that it inherits, or one whose roles it returns */
    char *roles;        /* with commas between */
    char *values;
} TieEdge;

/* It points into the project. */
typedef struct Neighbourhood {
    GArray *members; /* of Neighbour */
    GArray *edges;
    bool is_whole;
    uint32_t left_out; /* of those who are tied to the one in the middle */
} Neighbourhood;

/* Each of the characters may be null. `also_shown` is shown whoever else is left out. */
Neighbourhood *neighbourhood_new(const Project *project, const Character *centre,
                                 const Character *also_shown);
void neighbourhood_free(Neighbourhood *neighbourhood);

/* The <tie> written on one that leads to the other, or null. */
const Node *written_tie(const Character *from, const Character *to);

#endif
