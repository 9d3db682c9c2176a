/* Rebuilds a project from a blob, for explaining a game whose sources are not at hand. */
#ifndef COMPILER_DECOMPILE_H
#define COMPILER_DECOMPILE_H

#include "compiler/driver.h"

/* The project has what a story and a trace need: every name, what each trait is made of, and the
 * criteria of behaviours and options. It has no effects, characters, stories or scenarios, and its
 * definitions are in a file whose path is empty. `path` is that of its root.
 *
 * The bytes must be aligned as g_malloc aligns. If they are not a sound blob this gives null, and
 * `*reason` receives a static phrase. */
Compilation *decompile(const char *path, GBytes *bytes, const char **reason);

#endif
