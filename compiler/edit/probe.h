/* Asking what the compiler would say, before an edit is made. */
#ifndef COMPILER_EDIT_PROBE_H
#define COMPILER_EDIT_PROBE_H

#include "compiler/edit/address.h"

/* Why `trait` cannot link to `to`, as a sentence; or null if it can. */
char *probe_link(const Trait *trait, const Trait *to);

/* The first problem with `text` as that field of a trait or of a model's defaults, with its hint;
 * or null. `*offset` receives the byte of `text` that it is at. */
char *probe_expression(const Project *project, Address address, Field field, const char *text,
                       uint32_t *offset);

#endif
