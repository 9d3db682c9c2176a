/* Tests the test that `mien diff` tells changes from chance by. */
#include "analysis/diff/chance.h"
#include "tests/support/test.h"

#include <math.h>

enum { SEEDS = 20 };

/* Of the 2^n ways to turn n equal differences, two are as clear. */
TEST(one_figure_gets_the_exact_probability)
{
    for (int n = 0; n <= 6; n++) {
        double differences[SEEDS] = {0};
        for (int i = 0; i < n; i++) {
            differences[3 * i + 1] = -0.1;
        }
        double p = 0;
        chance_of_differences(differences, 1, SEEDS, &p);
        assert_near(p, fmin(2 / pow(2, n), 1), 0.012);
    }
}

TEST(copies_of_a_figure_cost_nothing_and_other_figures_do)
{
    enum { FIGURES = 30, MOVED = 7 };
    double copies[FIGURES][SEEDS] = {{0}};
    double others[FIGURES][SEEDS] = {{0}};
    GRand *random = scratch_random(1);
    for (int figure = 0; figure < FIGURES; figure++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            copies[figure][seed] = seed < MOVED ? figure + 1 : 0;
            others[figure][seed] = figure ? g_rand_double(random) - 0.5 : copies[0][seed];
        }
    }
    double p[FIGURES];
    chance_of_differences(copies[0], FIGURES, SEEDS, p);
    assert_near(p[FIGURES - 1], 2.0 / (1 << MOVED), 0.004);
    chance_of_differences(others[0], FIGURES, SEEDS, p);
    ck_assert_double_gt(p[0], 0.08);
}

/* The noise has heavy tails, and is partly shared. One figure in each trial really moves. */
TEST(false_alarms_come_at_the_stated_rate_and_a_real_change_is_found)
{
    enum { TRIALS = 100, FIGURES = 12 };
    GRand *random = scratch_random(2);
    int alarms = 0;
    int found = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        double differences[FIGURES][SEEDS];
        for (int seed = 0; seed < SEEDS; seed++) {
            double shared = g_rand_double(random) - 0.5;
            for (int figure = 0; figure < FIGURES; figure++) {
                double own = log(g_rand_double(random) / g_rand_double(random));
                differences[figure][seed] = own + figure * shared + (figure == 0 ? 2 : 0);
            }
        }
        double p[FIGURES];
        chance_of_differences(differences[0], FIGURES, SEEDS, p);
        double least = 1;
        for (int figure = 1; figure < FIGURES; figure++) {
            least = fmin(least, p[figure]);
        }
        alarms += least <= 0.1;
        found += p[0] <= 0.1;
    }
    ck_assert_msg(alarms >= 3 && alarms <= 18, "%d false alarms, where 10 are expected", alarms);
    ck_assert_int_ge(found, 90);
}
