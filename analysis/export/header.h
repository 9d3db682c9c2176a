/* The constants by which a game's code names what is in its blob. */
#ifndef ANALYSIS_EXPORT_HEADER_H
#define ANALYSIS_EXPORT_HEADER_H

#include "compiler/driver.h"

/* Gives a C header with a constant for every id. Their prefix comes from the file name in
 * `path`. */
char *header_text(const mien_blob *blob, const char *path);

/* The same for C#, in a class that is named after the file. */
char *csharp_text(const mien_blob *blob, const char *path);

/* These add a warning to the compilation for each two ids that would share a constant's name. */
void header_check(const Compilation *compilation, const char *path);
void csharp_check(const Compilation *compilation);

#endif
