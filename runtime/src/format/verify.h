/* The verifier, which checks every index, span and number that the runtime will later trust. It
 * promises safety, not sense: a forged blob may pass, and give meaningless values. */
#ifndef MIEN_VERIFY_H
#define MIEN_VERIFY_H

#include "view.h"

/* What is wrong with a blob. The phrase is static, so the record's index is kept beside it. */
typedef struct mien_flaw {
    /* Such as "the blob's actions.reach is out of range". Null if all is well. */
    const char *phrase;
    uint32_t index; /* MIEN_NONE if no one record is at fault */
} mien_flaw;

/* Every phrase starts with this, and then the name of a section. */
#define MIEN_FLAW_LEAD "the blob's "

/* For a function that returns a phrase, or null if all of its checks pass. */
#define MIEN_REQUIRE(condition, complaint)                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            return MIEN_FLAW_LEAD complaint;                                                       \
        }                                                                                          \
    } while (0)

#define MIEN_IN_RANGE(field, condition) MIEN_REQUIRE(condition, field " is out of range")

static inline mien_flaw mien_flaw_at(const char *phrase, uint32_t index)
{
    mien_flaw flaw = {phrase, index};
    return flaw;
}

/* Gives the first flaw, in time linear in the blob's size. */
mien_flaw mien_verify(const mien_view *view);

/* The first half of that: the checks that each field must pass on its own. */
mien_flaw mien_verify_fields(const mien_view *view);

#endif
