/* What a column of a table of characters holds: a trait, a label such as the name, or nothing. */
#ifndef EDITOR_MODEL_CAST_COLUMN_H
#define EDITOR_MODEL_CAST_COLUMN_H

#include "editor/model/snapshot.h"

typedef struct Column {
    const Trait *trait;
    uint32_t label; /* LABEL_COLUMNS for a trait, or for nothing */
} Column;

#define NO_COLUMN ((Column){NULL, LABEL_COLUMNS})

static inline bool column_is_used(Column column)
{
    return column.trait || column.label < LABEL_COLUMNS;
}

/* The id is a trait's, or a label's heading in a cast. An unknown id gives NO_COLUMN. */
Column column_called(const Project *project, const char *id);
const char *column_id(Column column);
const char *column_title(Column column);

/* Returns the character's text for a label, which for ties is always empty. */
char *label_text(const Project *project, const Character *character, uint32_t label);

#endif
