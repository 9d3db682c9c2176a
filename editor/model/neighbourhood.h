/* Some of the cast, laid out in a ring, with their starting ties. A small cast is shown whole. Of a
 * large one, only those tied to one character are shown, with that character in the middle. */
#ifndef EDITOR_MODEL_NEIGHBOURHOOD_H
#define EDITOR_MODEL_NEIGHBOURHOOD_H

#include "compiler/model/origin.h"

typedef struct Neighbour {
    const Character *character;
    double x;
    double y;
} Neighbour;

/* Everything that the project says about the tie from one character to another. */
typedef struct TieEdge {
    const Neighbour *from;
    const Neighbour *to;
    const Node *own;    /* the <tie> on `from` itself, or null */
    const Node *origin; /* `own`, an inherited <tie>, or the one that this is the inverse of */
    char *roles;        /* comma-separated, as `values` is */
    char *values;
} TieEdge;

/* It points into the project, which must outlive it. */
typedef struct Neighbourhood {
    GArray *members; /* of Neighbour */
    GArray *edges;
    bool is_whole;
    uint32_t left_out; /* how many tied characters did not fit in the ring */
} Neighbourhood;

/* Either character may be null. `also_shown` is included even if others are left out. */
Neighbourhood *neighbourhood_new(const Project *project, const Character *centre,
                                 const Character *also_shown);
void neighbourhood_free(Neighbourhood *neighbourhood);

/* Returns the <tie> written on `from` that leads to `to`, or null. */
const Node *written_tie(const Character *from, const Character *to);

#endif
