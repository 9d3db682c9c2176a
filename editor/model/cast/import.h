/* A table from a file or the clipboard, on its way to becoming characters. The compiler's own
 * reader finds its header, cells and numbers, so it takes whatever a cast may be. */
#ifndef EDITOR_MODEL_CAST_IMPORT_H
#define EDITOR_MODEL_CAST_IMPORT_H

#include "compiler/edit/change.h"
#include "editor/model/cast/column.h"
#include "editor/model/cast/solo.h"

typedef struct Import {
    Snapshot *snapshot;
    Source *source;
    Pool *pool;
    Diagnostics *faults; /* those found in splitting it into cells */
    Sheet *sheet;        /* null if it cannot be read */
    Column *matched;     /* what a cast would take each of the sheet's columns for */
    Column *columns;     /* what each is to be; the caller may change these */
    char decimal_mark;   /* 0 unless the caller states it */
    GPtrArray *targets;  /* without ids, the character for each line under the header; or null */
} Import;

/* `encoding` is ignored if the bytes have a BOM. Null means UTF-8. */
Import *import_new(Snapshot *snapshot, GBytes *bytes, const char *encoding);

/* Reads text that has tabs between its cells, and no header. */
Import *import_new_block(Snapshot *snapshot, const char *text, const Column *columns, guint count);
void import_free(Import *import);

/* Returns the first column that holds the label, or MIEN_NONE. */
uint32_t import_find_label(const Import *import, uint32_t label);

/* Returns whether any column has cells, and is to be left out. */
bool import_skips_cells(const Import *import);

typedef struct ImportResult {
    GString *edits; /* for a CHANGE_CELLS */
    guint added;
    guint known;         /* the rows that are of characters that the project has */
    guint changed;       /* those of them that have edits */
    bool skips_total;    /* the last row looks like a total, and is left out */
    GPtrArray *problems; /* sentences; the edits are no good if there are any */
} ImportResult;

/* If `shown` is not null, a value that the character reads already is left alone. So a table that
 * was copied from the grid can be pasted back without setting all that it derives or inherits. */
ImportResult *import_result_new(Import *import, Solo *shown);
void import_result_free(ImportResult *result);

/* Returns a sentence on why the project cannot read the file at `path` as a cast, as it is and with
 * these columns, or null if it can. */
const char *import_link_fault(const Import *import, const ImportResult *result, const char *path);

/* Returns the change that adds that <cast>. Its texts last as long as the import. */
Change import_link_change(Import *import, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Import, import_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ImportResult, import_result_free)

#endif
