/* Some of the cast, laid out in rings, with their starting ties. A small cast is shown whole. Of a
 * large one, those who have ties are shown, and if they are many, the nearest to one character. */
#ifndef EDITOR_MODEL_CAST_NEIGHBOURHOOD_H
#define EDITOR_MODEL_CAST_NEIGHBOURHOOD_H

#include "compiler/model/behaviour.h"
#include "editor/model/cast/face_pose.h"
#include "playtest/sim/catalog.h"

typedef struct Neighbour {
    const Character *character;
    double x;
    double y;
    mien_entity entity; /* zero if the last good compilation lacks it */
    FacePose pose;
} Neighbour;

/* Everything that the project says about the tie from one character to another. */
typedef struct TieEdge {
    const Neighbour *from;
    const Neighbour *to;
    const Character *writer; /* `from`, one that it is like, or `to` for a role's inverse */
    GPtrArray *roles;        /* of Role */
    char *values;            /* those that are set, in words */
} TieEdge;

typedef struct Neighbourhood {
    Snapshot *snapshot;
    Snapshot *good; /* or null */
    OwnedWorld owned;
    GArray *members; /* of Neighbour */
    GArray *edges;
    bool hides_untied;
    uint32_t left_out; /* how many who have ties did not fit */
} Neighbourhood;

/* The values come from `good`. That and either character may be null. Both characters are included
 * even if others are left out. */
Neighbourhood *neighbourhood_new(Snapshot *latest, Snapshot *good, const Character *centre,
                                 const Character *also_shown);
void neighbourhood_free(Neighbourhood *neighbourhood);

/* Returns what the runtime reads for a trait of the tie, or NAN. */
double tie_value(const Neighbourhood *neighbourhood, const TieEdge *edge, const Trait *trait);

/* Returns the traits of ties that can be set. The first is the best to colour them by. */
GPtrArray *tie_traits(const Project *project);

/* Returns the character's own tie to the other, which may be only a role's inverse, or null. */
const Tie *own_tie(const Character *from, const Character *to);

/* Lists the character's own ties, then those of each ancestor in turn. */
void list_ties(const Character *character, GPtrArray *ties);

/* Returns the roles' names, with commas between. */
char *roles_text(const GPtrArray *roles);

#endif
