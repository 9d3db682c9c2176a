/* The file that tells Make or Ninja what a blob was made from. */
#ifndef ANALYSIS_EXPORT_DEPFILE_H
#define ANALYSIS_EXPORT_DEPFILE_H

#include <glib.h>
#include <stdbool.h>

/* Gives the rule, to be saved at `path`, that `target` depends on each of the dependencies. Some
 * characters have no spelling that both tools read, so a dependency with one of those is named by a
 * symbolic link in a folder beside `path`. With `for_gnu_make`, a folder counts only when it gains
 * a source, which no other tool can be told. */
char *depfile_text(const char *path, const char *target, const GPtrArray *dependencies,
                   bool for_gnu_make);

/* Makes the links that the rule names, and removes those of earlier rules. */
bool depfile_make_links(const char *path, const GPtrArray *dependencies, GError **error);

#endif
