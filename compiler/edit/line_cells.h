/* Edits the cells of a sheet of lines. */
#ifndef COMPILER_EDIT_LINE_CELLS_H
#define COMPILER_EDIT_LINE_CELLS_H

#include "compiler/edit/plan.h"
#include "compiler/model/project.h"

/* Gives the row's cell for this field some text, or empties it. It refuses a number, and a field
 * for which the sheet has no column. */
void line_cell_set(Plan *plan, const Project *project, const Node *row, Field field,
                   const char *text);

#endif
