/* Asks what the compiler would say about an edit, before the edit is made. */
#ifndef COMPILER_EDIT_PROBE_H
#define COMPILER_EDIT_PROBE_H

#include "compiler/edit/address.h"

/* Gives a sentence on why `trait` cannot link to `to`, or null if it can. */
char *probe_link(const Trait *trait, const Trait *to);

/* Tries `text` as that field of a trait or of a model's defaults. Gives the first error with its
 * hint, or null. `*offset` receives the byte of `text` that the error is at. */
char *probe_expression(const Project *project, Address address, Field field, const char *text,
                       uint32_t *offset);

/* Describes the cycle that there would be if `trait` read `input`, or gives null. */
char *probe_cycle(const Trait *trait, const Trait *input);

#endif
