/* Exports a project in other programs' formats. Each function appends to `out`, and `traits` is an
 * array of mien_info. Anything that could not be written faithfully adds a string to `remarks`,
 * which the caller frees. */
#ifndef ANALYSIS_EXPORT_EXPORT_H
#define ANALYSIS_EXPORT_EXPORT_H

#include "compiler/driver.h"
#include "playtest/sim/preview.h"

/* Writes the preview's characters as a cast. With null `traits` it has every leaf, and so compiles
 * back to the same characters. */
mien_status export_cast(GString *out, const Compilation *compilation, const Preview *preview,
                        const GArray *traits, GPtrArray *remarks);

/* Writes the traits, and all that they read, in Graphviz's DOT. The project must come from a
 * source. */
void export_graph(GString *out, const Project *project, const GArray *traits);

/* Writes the preview's characters as W3C EmotionML, with a vocabulary for each model. Gives
 * MIEN_NOT_FOUND if none of the traits can be written. */
mien_status export_emotions(GString *out, const Preview *preview, const GArray *traits,
                            GPtrArray *remarks);

/* Gives the traits whose model has one of the aspects. Null stands for the aspects that EmotionML
 * describes. */
GArray *traits_of_aspects(const GArray *traits, const char *const *aspects);

#endif
