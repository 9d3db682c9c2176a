/* Arithmetic on points in the plane, which also serve as vectors. */
#ifndef PLAYTEST_SIM_GEOMETRY_H
#define PLAYTEST_SIM_GEOMETRY_H

#include "playtest/sim/play.h"

#include <math.h>

static inline Point minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point along(Point from, Point direction, double times)
{
    return (Point){from.x + direction.x * times, from.y + direction.y * times};
}

static inline double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double distance(Point a, Point b)
{
    Point gap = minus(a, b);
    return sqrt(dot(gap, gap));
}

#endif
