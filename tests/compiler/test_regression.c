#include "analysis/correlate/regression.h"
#include "tests/support/test.h"

#include <math.h>

TEST(a_small_spread_survives_a_large_mean)
{
    const double pairs[][2] = {{1, 2}, {2, 1}, {3, 4}, {4, 3}};
    g_autoptr(Moments) moments = moments_new(2, 2);
    for (int i = 0; i < 4000; i++) {
        double values[] = {1e9 + pairs[i % 4][0], -1e9 + pairs[i % 4][1]};
        moments_add(moments, values, values);
    }
    assert_near(moments_correlation(moments, 0, 1), 0.6, 1e-6);
    assert_near(moments_spread(moments, 0), sqrt(1.25), 1e-6);
}

TEST(rounding_alone_is_no_spread)
{
    g_autoptr(Moments) moments = moments_new(1, 1);
    for (int i = 0; i < 100; i++) {
        double steady = i % 2 ? 0.8F : nextafterf(0.8F, 1);
        moments_add(moments, &steady, &(double){i % 2});
    }
    ck_assert_double_nan(moments_correlation(moments, 0, 0));
}

/* Variable 3 is 2a - b, variable 4 is a + c, and b leans on a. */
static Moments *related_variables(void)
{
    GRand *random = scratch_random(1);
    Moments *moments = scratch_keep(moments_new(5, 5), (GDestroyNotify)moments_free);
    for (int i = 0; i < 200; i++) {
        double a = g_rand_double(random);
        double b = a + g_rand_double(random);
        double c = 5 * g_rand_double(random);
        double values[] = {a, b, c, 2 * a - b, a + c};
        moments_add(moments, values, values);
    }
    return moments;
}

TEST(weights_allow_for_correlated_predictors)
{
    const double expected[] = {2, -1, 0};
    Moments *moments = related_variables();
    g_autoptr(Regression) regression = regression_new(moments);
    for (uint32_t i = 0; i < 3; i++) {
        ck_assert(regression_add(regression, i));
    }
    for (uint32_t i = 0; i < 3; i++) {
        double unit = moments_spread(moments, 3) / moments_spread(moments, i);
        assert_near(regression_weight(regression, i, 3) * unit, expected[i], 1e-9);
    }
    ck_assert(!regression_add(regression, 4));
}

TEST(removing_a_predictor_costs_its_loss_and_undoes_adding_it)
{
    Moments *moments = related_variables();
    g_autoptr(Regression) regression = regression_new(moments);
    regression_add(regression, 1);
    regression_add(regression, 0);
    double loss = regression_loss(regression, 1, 3);
    regression_remove(regression, 1);
    double alone = moments_correlation(moments, 0, 3);
    assert_near(regression_weight(regression, 0, 3), alone, 1e-9);
    assert_near(regression_unexplained(regression, 3), 1 - alone * alone, 1e-9);
    assert_near(loss, 1 - alone * alone, 1e-9);
}
