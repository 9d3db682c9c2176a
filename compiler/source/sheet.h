/* A CSV file as a spreadsheet saves it: any usual delimiter, a title above the header, blank rows.
 */
#ifndef COMPILER_SOURCE_SHEET_H
#define COMPILER_SOURCE_SHEET_H

#include "compiler/source/diagnostics.h"
#include "compiler/source/pool.h"

typedef struct Cell {
    const char *text; /* unquoted and trimmed */
    uint32_t start;   /* of its raw text, quotes and spaces included */
    uint32_t end;
} Cell;

typedef struct SheetRow {
    const Cell *cells;
    uint32_t count;
} SheetRow;

typedef struct Sheet {
    Source *source;
    char delimiter;
    bool has_decimal_commas;
    SheetRow header;
    const SheetRow *rows; /* those under the header that have anything in them */
    uint32_t row_count;
    bool has_decimal_points;
} Sheet;

typedef bool (*HeadingTest)(const char *text, const void *data);

/* The header is the early row, and the delimiter the one, that gives the most cells which pass
 * `is_heading`. Null after an error. */
Sheet *sheet_read(Source *source, HeadingTest is_heading, const void *data, Pool *pool,
                  Diagnostics *diagnostics);

/* Past the end of a short row there are empty cells. */
Cell sheet_cell(const SheetRow *row, uint32_t column);
Place sheet_place(const Sheet *sheet, Cell cell);

/* Empty, or NA. */
bool cell_is_missing(Cell cell);

/* Reports a cell that is no number. `largest` is the greatest size that would make sense, and
 * settles whether a point could be grouping thousands. */
bool sheet_number(const Sheet *sheet, Cell cell, double largest, double *value,
                  Diagnostics *diagnostics);

/* A cell's text, less the apostrophe that sheet_write_text adds. */
const char *cell_text(Cell cell);

/* Writes text as one cell, quoted if need be, in a form that no spreadsheet runs as a formula. */
void sheet_write_text(GString *out, const char *text, char delimiter);

#endif
