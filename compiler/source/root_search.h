/* Finds the project that a file is part of, since a file does not say who includes it. */
#ifndef COMPILER_SOURCE_ROOT_SEARCH_H
#define COMPILER_SOURCE_ROOT_SEARCH_H

#include <glib.h>

/* Remembers what each file includes, so that many searches read it only once. */
typedef struct RootSearch RootSearch;

RootSearch *root_search_new(void);
void root_search_free(RootSearch *search);

/* Gives the source that leads to `path` by <include> or <cast>, or null. Of several, it gives the
 * one that leads to most files. It tries `others`, which ends in null, and the sources in the
 * file's folder and those above it, up to the top of a git checkout. */
char *root_search_find(RootSearch *search, const char *path, char *const *others);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RootSearch, root_search_free)

#endif
