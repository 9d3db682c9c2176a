#include "tests/support/test.h"

#include <math.h>

void check_near(double actual, double expected, double tolerance, const char *subject,
                const char *file, int line)
{
    expect_that(fabs(actual - expected) <= tolerance, "%s:%d: %.900s is %.9g, not %.9g within %g",
                file, line, subject, actual, expected, tolerance);
}
