/* How varied behaviour is, within each character and between them. docs/reference/report.md has the
 * definitions. */
#ifndef ANALYSIS_REPORT_VARIETY_H
#define ANALYSIS_REPORT_VARIETY_H

#include <glib.h>
#include <stdint.h>

/* A figure is NaN when there are too few acts or characters to work it out. */
typedef struct Variety {
    double entropy;      /* of the kinds of act, in bits */
    double next_entropy; /* of the next act, given the one before */
    double distance;     /* the mean Jensen-Shannon distance from each of the others */
} Variety;

/* What one character did. */
typedef struct ActHistory {
    GArray *acts; /* of uint32_t: the kind of each, in order */
    Variety variety;
} ActHistory;

typedef struct CastVariety {
    Variety mean;
    double chance_distance; /* the mean distance if the same acts are shuffled among everyone */
} CastVariety;

/* Fills in each history's variety. Every act must be less than `kinds`. Characters who did nothing
 * are left out of all the figures. */
CastVariety variety_measure(ActHistory *const *histories, size_t count, uint32_t kinds);

#endif
