/* Tells differences between paired plays from chance, for many figures at once. */
#ifndef ANALYSIS_DIFF_CHANCE_H
#define ANALYSIS_DIFF_CHANCE_H

#include <stddef.h>
#include <stdint.h>

/* `differences` has a row for each of `count` figures, of new minus old in each seed. For each it
 * gives the probability that chance alone makes any of them differ so clearly. */
void chance_of_differences(const double *differences, size_t count, uint32_t seeds, double *p);

#endif
