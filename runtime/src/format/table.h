/* An array of records of one type, for code that needs only that and not a whole blob. */
#ifndef MIEN_TABLE_H
#define MIEN_TABLE_H

#include "view.h"

/* A blob from a later compiler may have longer records than ours, so a table has a stride. */
typedef struct mien_table {
    const void *records; /* null if there are none */
    uint32_t stride;
} mien_table;

static inline mien_table mien_table_of(const mien_view *view, mien_tag tag)
{
    mien_table table = {view->counts[tag] ? view->records[tag] : NULL, view->strides[tag]};
    return table;
}

static inline const void *mien_table_at(mien_table table, uint32_t index)
{
    return (const uint8_t *)table.records + (size_t)index * table.stride;
}

#endif
