/* The rows of a table in memory, and their packed form, which schemas/trace_packed.sql
 * describes. */
#ifndef PLAYTEST_TRACE_PACK_ROWS_H
#define PLAYTEST_TRACE_PACK_ROWS_H

#include <glib.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

typedef union RowCell {
    uint64_t bits;
    int64_t integer;
    double real;
    const char *text;
} RowCell;

typedef struct Rows {
    const char *types; /* a letter for each column, as database_query takes them */
    size_t width;
    size_t count;
    GArray *cells;
    GStringChunk *texts; /* has each text once, so that equal texts have equal bits */
} Rows;

Rows *rows_new(const char *types);
void rows_free(Rows *rows);
void rows_clear(Rows *rows);

/* Takes a value for each column. */
void rows_add(Rows *rows, va_list values);

static inline RowCell *rows_at(const Rows *rows, size_t row)
{
    return &g_array_index(rows->cells, RowCell, row * rows->width);
}

GBytes *rows_pack(const Rows *rows);

/* Returns null if the bytes are damaged. */
Rows *rows_unpack(const char *types, const void *data, size_t size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rows, rows_free)

#endif
