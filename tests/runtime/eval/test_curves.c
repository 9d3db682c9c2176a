/* Each curve against its formula in docs/reference/curves.md, worked out with libm. */
#include "tests/support/content.h"

#include <math.h>

#define CLAIMED_ERROR 2e-6

static double ramp(double x, double from, double to)
{
    return fmin(fmax((x - from) / (to - from), 0), 1);
}

static double linear(double x, const double *p)
{
    return ramp(x, p[0], p[1]);
}

static double power(double x, const double *p)
{
    return pow(ramp(x, p[1], p[2]), p[0]);
}

static double step(double x, const double *p)
{
    return x >= (float)p[0];
}

static double logistic(double x, const double *p)
{
    return 1 / (1 + exp(-p[1] * (x - p[0])));
}

static double bell(double x, const double *p)
{
    return exp(-pow((x - p[0]) / p[1], 2) / 2);
}

static double peak(double x, const double *p)
{
    return x < 0.5 ? ramp(x, 0, 0.5) : 1 - (1 - p[0]) * ramp(x, 0.5, 1);
}

static double dip(double x, const double *p)
{
    return 0.9 + (0.25 - 0.9) * bell(x, p);
}

static const struct {
    const char *attributes;
    double (*formula)(double, const double *);
    double settings[3];
} curves[] = {
    {"", linear, {0, 1}},
    {"from='0.9' to='-0.7'", linear, {0.9, -0.7}},
    {"curve='power'", power, {2, 0, 1}},
    {"curve='power' exponent='0.5'", power, {0.5, 0, 1}},
    {"curve='power' exponent='0.1'", power, {0.1, 0, 1}},
    {"curve='power' exponent='3' from='1' to='-1'", power, {3, 1, -1}},
    {"curve='power' exponent='12'", power, {12, 0, 1}},
    {"curve='step'", step, {0.5}},
    {"curve='step' at='-0.3'", step, {-0.3}},
    {"curve='logistic'", logistic, {0.5, 10}},
    {"curve='logistic' middle='-0.2' steepness='-3'", logistic, {-0.2, -3}},
    {"curve='logistic' middle='0.6' steepness='100'", logistic, {0.6, 100}},
    {"curve='bell'", bell, {0.5, 0.2}},
    {"curve='bell' middle='-0.7' width='0.02'", bell, {-0.7, 0.02}},
    {"curve='bell' low='0.9' high='0.25'", dip, {0.5, 0.2}},
    {"points='0:0, 0.5:1, 1:20%'", peak, {0.2}},
};

static double score_at(Actor actor, float x)
{
    mien_decision decision = {0};
    set_value(actor, "m.x", x);
    mien_choose(actor.world, actor.entity, mien_id_of("c"), 0, &decision);
    return decision.score;
}

TEST_EACH(a_curve_is_within_the_documented_error_and_inside_0_to_1, G_N_ELEMENTS(curves))
{
    Actor actor = actor_from(
        compile_body(format("<model id='m'><trait id='x' min='-1e15' max='1e15'/></model>"
                            "<choice id='c'><option id='o'><consider input='m.x' %s/></option>"
                            "</choice>",
                            curves[_i].attributes)),
        NULL);
    for (int i = -20020; i <= 20020; i++) {
        float x = (float)(abs(i) <= 20000 ? i / 10000.0 : copysign(pow(5, abs(i) - 20000), i));
        double score = score_at(actor, x);
        expect_near(score, curves[_i].formula(x, curves[_i].settings), CLAIMED_ERROR,
                    curves[_i].attributes);
        expect_that(score >= 0 && score <= 1, "%.9g at %g", score, x);
    }
}
