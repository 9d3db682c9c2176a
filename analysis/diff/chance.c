/* A permutation test. If two versions differ only in how chance falls, then in any seed the old
 * play could as well have been the new one, and that turns the sign of all its differences
 * together. So signs are flipped at random, and each figure is held against the clearest difference
 * that each flip gives among those no clearer than itself: Westfall and Young's step-down method.
 * It assumes no distribution, and figures that move together count as one comparison. */
#include "analysis/diff/chance.h"

#include <glib.h>
#include <math.h>

enum { FLIPS = 9999, SEEDS_IN_A_BYTE = 8, BYTE_VALUES = 256 };

/* A flip that gives the same sum in another order must count as a tie. */
#define ROUNDING 1e-9

typedef struct Ranked {
    size_t figure;
    double scale;     /* one over the root of the sum of squares, which no flip changes */
    double clearness; /* the size of the sum, so scaled. It orders figures as Student's t does. */
} Ranked;

static Ranked rank_of(const double *row, uint32_t seeds, size_t figure)
{
    double sum = 0;
    double squares = 0;
    for (uint32_t seed = 0; seed < seeds; seed++) {
        sum += row[seed];
        squares += row[seed] * row[seed];
    }
    double scale = squares > 0 ? 1 / sqrt(squares) : 0;
    return (Ranked){figure, scale, fabs(sum) * scale};
}

static int by_clearness(const void *left, const void *right)
{
    const Ranked *a = left;
    const Ranked *b = right;
    return (a->clearness > b->clearness) - (a->clearness < b->clearness);
}

/* Adds up to eight seeds to every flip's sum, by a table of their sum for each pattern of signs. */
static void add_seeds(const double *values, uint32_t count, const uint8_t *signs, double *sums)
{
    double table[BYTE_VALUES] = {0};
    for (uint32_t bit = 0; bit < SEEDS_IN_A_BYTE; bit++) {
        double value = bit < count ? values[bit] : 0;
        for (uint32_t pattern = 0; pattern < 1U << bit; pattern++) {
            table[pattern | 1U << bit] = table[pattern] - value;
            table[pattern] += value;
        }
    }
    for (size_t flip = 0; flip < FLIPS; flip++) {
        sums[flip] += table[signs[flip]];
    }
}

static uint8_t *draw_signs(uint32_t seeds)
{
    size_t size = ((size_t)seeds / SEEDS_IN_A_BYTE + 1) * FLIPS;
    uint8_t *signs = g_malloc(size);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < size; i++) {
        signs[i] = (uint8_t)g_rand_int(random);
    }
    return signs;
}

void chance_of_differences(const double *differences, size_t count, uint32_t seeds, double *p)
{
    if (count == 0) {
        return;
    }
    g_autofree Ranked *ranks = g_new(Ranked, count);
    for (size_t i = 0; i < count; i++) {
        ranks[i] = rank_of(differences + i * seeds, seeds, i);
    }
    qsort(ranks, count, sizeof *ranks, by_clearness);
    g_autofree uint8_t *signs = draw_signs(seeds);
    g_autofree double *clearest = g_new0(double, FLIPS);
    for (size_t i = 0; i < count; i++) {
        g_autofree double *sums = g_new0(double, FLIPS);
        for (uint32_t seed = 0; seed < seeds; seed += SEEDS_IN_A_BYTE) {
            add_seeds(differences + ranks[i].figure * seeds + seed, seeds - seed,
                      signs + (size_t)seed / SEEDS_IN_A_BYTE * FLIPS, sums);
        }
        size_t as_clear = 0;
        for (size_t flip = 0; flip < FLIPS; flip++) {
            double clearness = fabs(sums[flip]) * ranks[i].scale;
            clearest[flip] = MAX(clearest[flip], clearness);
            as_clear += clearest[flip] >= ranks[i].clearness - ROUNDING;
        }
        p[ranks[i].figure] = (double)(as_clear + 1) / (FLIPS + 1);
    }
    /* No figure is surer than a clearer one. */
    for (size_t i = count - 1; i-- > 0;) {
        p[ranks[i].figure] = MAX(p[ranks[i].figure], p[ranks[i + 1].figure]);
    }
}
