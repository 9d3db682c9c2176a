#ifndef COMPILER_CHECK_CYCLE_H
#define COMPILER_CHECK_CYCLE_H

#include "compiler/model/builder.h"

/* Reports the cycle that runs from `path[start]` to the end of `path`, which holds Named things,
 * and back. `subject` leads the sentence: "links go". */
void report_cycle(Builder *builder, Place place, const char *subject, const GPtrArray *path,
                  guint start);

/* Adds `heir` to a chain of `like` that is being climbed. False, with an error, if going on to its
 * `parent` would close a cycle or go too deep. A chain that is too long is met many times over, so
 * `*too_deep` keeps that to one error. */
bool climb_like(Builder *builder, GPtrArray *path, Named *heir, const Named *parent,
                bool *too_deep);

#endif
