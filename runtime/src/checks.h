/* What the parts of the verifier share. */
#ifndef MIEN_CHECKS_H
#define MIEN_CHECKS_H

#include "maths.h"
#include "view.h"

static inline int mien_has(const mien_view *view, mien_tag tag, uint32_t index)
{
    return index < mien_count(view, tag);
}

static inline int mien_has_or_none(const mien_view *view, mien_tag tag, uint32_t index)
{
    return index == MIEN_NONE || mien_has(view, tag, index);
}

static inline int mien_has_span(const mien_view *view, mien_tag tag, mien_span span)
{
    return (uint64_t)span.first + span.count <= mien_count(view, tag);
}

/* Spans that are walked must follow one another, so that no record is walked twice. */
static inline int mien_claim_span(const mien_view *view, mien_tag tag, mien_span span,
                                  uint32_t *claimed)
{
    if (span.first != *claimed || !mien_has_span(view, tag, span)) {
        return 0;
    }
    *claimed += span.count;
    return 1;
}

static inline int mien_within(float value, float min, float max)
{
    return value >= min && value <= max;
}

static inline int mien_is_moderate(float value)
{
    return mien_within(value, -MIEN_MAX_MAGNITUDE, MIEN_MAX_MAGNITUDE);
}

static inline int mien_span_has(mien_span span, uint32_t index)
{
    return index - span.first < span.count;
}

static inline int mien_is_subject(const mien_view *view, uint32_t subject)
{
    return subject <= MIEN_NOBODY || mien_has(view, MIEN_WORDS, subject - MIEN_FIRST_NAMED);
}

/* With MIEN_STORES, any store will do. */
static inline int mien_is_settable(const mien_view *view, uint32_t trait, uint32_t store)
{
    return mien_has(view, MIEN_TRAITS, trait) && mien_trait_at(view, trait)->form != MIEN_FORMULA &&
           (store == MIEN_STORES || mien_store_for(mien_trait_at(view, trait)->scope) == store);
}

/* Each gives null, or a phrase that names the flaw. A part may rely on those before it. */
const char *mien_verify_traits(const mien_view *view);
const char *mien_verify_cast(const mien_view *view);
const char *mien_verify_minds(const mien_view *view);

#endif
