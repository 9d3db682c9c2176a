/* Edits a cast's CSV file by splices, keeping its delimiter, decimal mark and line ends. */
#ifndef COMPILER_EDIT_CELLS_H
#define COMPILER_EDIT_CELLS_H

#include "compiler/edit/plan.h"
#include "compiler/model/project.h"

/* Replaces an existing cell, keeping its quotes. */
void cells_replace(Plan *plan, const Sheet *sheet, Cell cell, const char *text);

/* The new text of a character's trait or, if that is null, of one of its labels. */
typedef struct CellEdit {
    const Trait *trait;
    uint32_t label;
    const char *text;
} CellEdit;

/* Edits rows of one cast, each at most once, and adds any columns that are missing. Finishing
 * writes their headings, and frees the edit. */
typedef struct SheetEdit SheetEdit;
SheetEdit *sheet_edit_new(Plan *plan, const CastFile *cast);
void sheet_edit_row(SheetEdit *edit, const SheetRow *row, const CellEdit *cells, guint count);
void sheet_edit_finish(SheetEdit *edit);

/* Each edits one cell. Null text empties it. */
void cells_set_label(Plan *plan, const Character *character, uint32_t label, const char *text);
void cells_set_value(Plan *plan, const Character *character, const Trait *trait,
                     const char *number);

void cells_copy_row(Plan *plan, const Character *character, const char *new_id);
void cells_remove_row(Plan *plan, const Character *character);

/* The label whose column holds a field of a row, or LABEL_COLUMNS if none does. */
uint32_t label_of_field(Field field);

#endif
