/* The random side of a population. Each result depends only on its arguments, where `key` stands
 * for one draw of one population. */
#ifndef MIEN_VARIATIONS_H
#define MIEN_VARIATIONS_H

#include "format/view.h"

/* The value that a variation gives its trait, which now has the value `present`. */
double mien_draw_value(const mien_view *view, uint32_t variation, double present, uint64_t key);

/* The candidates of a MIEN_SOME variation that a character has. They include those in `held`, which
 * it has already. */
mien_candidate_set mien_draw_candidates(const mien_view *view, const mien_variation *variation,
                                        const mien_candidate_set *held, uint64_t key);

#endif
