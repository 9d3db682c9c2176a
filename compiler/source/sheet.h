/* Reads a CSV file as a spreadsheet saves it, with any usual delimiter, a title above the header,
 * and blank rows. */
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
    SheetRow header;
    const SheetRow *rows; /* the rows under the header that are not blank */
    uint32_t row_count;
    const SheetRow *titles; /* the rows above it that are not blank */
    uint32_t title_count;
    char decimal_mark; /* as stated, or as the numbers show; 0 if they show neither or both */
    bool is_mark_stated;
    const char *mark_advice; /* how a user can state it, for hints; the caller sets this */
} Sheet;

typedef bool (*HeadingTest)(const char *text, const void *data);

/* Tries each delimiter on each of the first rows, and takes as the header the one with the most
 * cells that pass `is_heading`. Null after an error. */
Sheet *sheet_read(Source *source, HeadingTest is_heading, const void *data, Pool *pool,
                  Diagnostics *diagnostics);

/* Finishes reading a sheet, once the caller knows which columns hold numbers. It settles the
 * decimal mark, unless `stated_mark` gives it, and reports rows of the table that are above its
 * header. */
void sheet_settle(Sheet *sheet, const bool *is_numeric, char stated_mark, Diagnostics *diagnostics);

/* Gives an empty cell for a column past the end of a short row. */
Cell sheet_cell(const SheetRow *row, uint32_t column);
Place sheet_place(const Sheet *sheet, Cell cell);

/* Whether the cell is empty, or says NA, N/A or #N/A. */
bool cell_is_missing(Cell cell);

/* Whether the cell says Total, Average or the like. */
bool cell_is_summary(Cell cell);

/* Whether the cell holds a failed formula's result, such as #REF! or #N/A. */
bool cell_is_error(Cell cell);
void sheet_report_error(const Sheet *sheet, Cell cell, Code code, Diagnostics *diagnostics);

/* Gives a cell's text without the apostrophe that sheet_write_text may have added. */
const char *cell_text(Cell cell);

/* Writes text as one cell, quoted if need be, in a form that no spreadsheet runs as a formula. */
void sheet_write_text(GString *out, const char *text, char delimiter);

#endif
