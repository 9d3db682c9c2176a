/* The random side of a population. Each result depends only on its arguments, where `key` stands
 * for one draw of one population. */
#ifndef MIEN_VARIATIONS_H
#define MIEN_VARIATIONS_H

#include "format/view.h"

/* The value that a variation gives its trait, which now has the value `present`. */
double mien_draw_value(const mien_view *view, uint32_t variation, double present, uint64_t key);

/* The candidates of a MIEN_SOME variation that a character has so far. It starts as zeros. */
typedef struct mien_candidate_draw {
    uint32_t count;
    mien_candidate_set taken;
    mien_candidate_set ruled_out; /* those that are taken, and all that they exclude */
} mien_candidate_draw;

void mien_take_candidate(const mien_view *view, mien_span candidates, uint32_t place,
                         mien_candidate_draw *draw);

/* Takes more at random, until `best` has as many as the variation asks for. */
void mien_draw_candidates(const mien_view *view, const mien_variation *variation, uint64_t key,
                          mien_candidate_draw *best);

#endif
