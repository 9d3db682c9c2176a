/* Finds the trait that a sheet's heading stands for. */
#ifndef COMPILER_MODEL_HEADINGS_H
#define COMPILER_MODEL_HEADINGS_H

#include "compiler/model/project.h"
#include "compiler/model/traits.h"

/* A label is a column that holds no trait, such as COLUMN_NAME. The second gives LABEL_COLUMNS for
 * any other heading. */
const char *label_heading(uint32_t label);
uint32_t heading_label(const char *heading);

typedef struct Headings Headings;

/* Lists the short headings of the traits that characters can set: each one's id without its model,
 * and its name. The result lasts as long as the pool. */
Headings *headings_new(const Project *project, Pool *pool);

/* The trait with this full id, or else the only one with this short heading; or null. */
Trait *heading_trait(const Headings *headings, const char *text);

/* Whether several traits have this short heading. */
bool heading_is_ambiguous(const Headings *headings, const char *text);
void report_ambiguous_heading(const Headings *headings, const char *text, Place place,
                              Diagnostics *diagnostics);

#endif
