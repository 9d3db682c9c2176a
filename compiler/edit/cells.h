/* Edits a cast's CSV file by splices, keeping its delimiter, decimal mark and line ends. */
#ifndef COMPILER_EDIT_CELLS_H
#define COMPILER_EDIT_CELLS_H

#include "compiler/edit/plan.h"
#include "compiler/model/project.h"

/* Replaces an existing cell, keeping its quotes. */
void cells_replace(Plan *plan, const Sheet *sheet, Cell cell, const char *text);

/* In both, null text empties the cell, and a missing column is added. `label` is COLUMN_ID,
 * COLUMN_NAME or COLUMN_LIKE. */
void cells_set_label(Plan *plan, const Character *character, uint32_t label, const char *text);
void cells_set_value(Plan *plan, const Character *character, const Trait *trait,
                     const char *number);

void cells_copy_row(Plan *plan, const Character *character, const char *new_id);
void cells_remove_row(Plan *plan, const Character *character);

/* The label whose column holds a field of a row, or LABEL_COLUMNS if none does. */
uint32_t label_of_field(Field field);

#endif
