/* Reads and writes the numbers in a sheet, whose decimal mark depends on where it was saved. */
#ifndef COMPILER_SOURCE_SHEET_NUMBERS_H
#define COMPILER_SOURCE_SHEET_NUMBERS_H

#include "compiler/source/sheet.h"

/* Gives '.' for "point", ',' for "comma", and otherwise 0. `name` may be null. */
char decimal_mark_named(const char *name);

/* Gives the mark that the numeric columns' cells show, or 0 if they show neither or both. */
char find_decimal_mark(const Sheet *sheet, const bool *is_numeric);

/* Whether the cell is a number, TRUE or FALSE under either mark. */
bool cell_is_numeric(Cell cell);

/* Reads a cell as a number, or reports why it cannot. `largest` is the greatest magnitude that
 * would make sense, which can rule out that a mark groups thousands. */
bool sheet_number(const Sheet *sheet, Cell cell, double largest, double *value,
                  Diagnostics *diagnostics);

/* Writes a number as one cell, in the sheet's own style and in that of `model`, which is another
 * cell of its column or is empty. */
void sheet_write_number(GString *out, const Sheet *sheet, Cell model, double value);

#endif
