/* What the two halves of the verifier share. */
#ifndef MIEN_CHECKS_H
#define MIEN_CHECKS_H

#include "maths.h"
#include "view.h"

static inline int mien_within(float value, float min, float max)
{
    return value >= min && value <= max;
}

/* Gives the tag of a section with a field that is out of range, or zero. */
uint32_t mien_verify_fields(const mien_view *view);

#endif
