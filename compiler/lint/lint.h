/* Warnings about content that compiles, but cannot work as it is written. These passes change
 * nothing. They need a project that is free of errors, with its traits flattened. */
#ifndef COMPILER_LINT_LINT_H
#define COMPILER_LINT_LINT_H

#include "compiler/model/builder.h"

/* reserved_ids.c: ids and tags that an expression reads as something else. */
void lint_reserved_ids(Builder *builder);

/* sorts.c: a thing's trait used on a character, or a character's on a thing. */
void lint_sorts(Builder *builder);

/* ruled_out.c: conditions that never hold, and considerations that always give 0. */
void lint_ruled_out(Builder *builder);

/* times.c: half-lives, durations and their kin that may divide by zero. */
void lint_times(Builder *builder);

/* top_scores.c: long actions that nothing can outscore. */
void lint_top_scores(Builder *builder);

/* The author cannot change what is in the library, and does not care about what was left out. */
static inline bool is_linted(const Named *named)
{
    return named->taken && !named->place.source->library_name;
}

/* A new array of the actions, goals and routines that go into the blob. */
static inline GPtrArray *taken_behaviours(const Project *project)
{
    const Registry *registries[] = {&project->actions, &project->goals, &project->routines};
    GPtrArray *behaviours = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(registries); i++) {
        FOR_EACH (Named, named, registries[i]->list) {
            if (named->taken) {
                g_ptr_array_add(behaviours, named);
            }
        }
    }
    return behaviours;
}

#endif
