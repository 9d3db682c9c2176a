/* Reports definitions that depend on themselves. */
#ifndef COMPILER_CHECK_CYCLE_H
#define COMPILER_CHECK_CYCLE_H

#include "compiler/model/builder.h"

/* Reports the cycle that runs from `path[start]` to the end of `path` and back. The path is of
 * Named. `subject` starts the message, as "'like' goes" does. */
Diagnostic *report_cycle(Builder *builder, Place place, const char *subject, const GPtrArray *path,
                         guint start);

/* Adds `heir` to the chain of `like` in `path`. False, with an error, if going on to `parent` would
 * close a cycle or make the chain too long. Every member of a long chain would report it, so
 * `*too_deep` keeps that to one error. */
bool follow_like(Builder *builder, GPtrArray *path, Named *heir, const Named *parent,
                 bool *too_deep);

#endif
