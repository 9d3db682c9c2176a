/* How varied behaviour is, within each character and between them. docs/studies/variety.md has the
 * definitions. */
#ifndef ANALYSIS_REPORT_VARIETY_H
#define ANALYSIS_REPORT_VARIETY_H

#include <glib.h>
#include <stdint.h>

/* A figure that there is too little to go on for is NaN. */
typedef struct Variety {
    double entropy;      /* of the kinds of act, in bits */
    double next_entropy; /* of the next act, given the last */
    double distance;     /* the mean Jensen-Shannon distance from each of the others */
} Variety;

/* What one character did. */
typedef struct Conduct {
    GArray *acts; /* of uint32_t: the kind of each, in order */
    Variety variety;
} Conduct;

typedef struct CastVariety {
    Variety mean;
    double chance_distance; /* the mean distance if the same acts are dealt out at random */
} CastVariety;

/* Fills in each conduct's variety. Every act is below `kinds`. Those who did nothing are left out
 * of all the figures. */
CastVariety variety_measure(Conduct *const *conducts, size_t count, uint32_t kinds);

#endif
