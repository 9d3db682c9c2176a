#ifndef MIEN_VERIFY_H
#define MIEN_VERIFY_H

#include "view.h"

/* Checks every index, span and number that the runtime will later trust, in time linear in the
 * blob's size. Gives null if all hold, or a phrase that names the first that does not.
 * It promises safety, not sense: a forged blob may pass and give meaningless values. */
const char *mien_verify(const mien_view *view);

#endif
