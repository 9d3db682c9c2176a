/* A list of any length whose rows have a title and a few dim words. Its signal "picked(RowKey *)"
 * comes only from the user. */
#ifndef EDITOR_WIDGETS_ROW_LIST_H
#define EDITOR_WIDGETS_ROW_LIST_H

#include "editor/widgets/ui.h"

/* What a row stands for: a definition, by its id, or something that has none, by its index. */
typedef struct RowKey {
    Element element;
    const char *id;
    guint index;
} RowKey;

#define NO_ROW_KEY ((RowKey){.id = NULL})

typedef struct ListRow {
    RowKey key; /* left zero for a heading */
    const char *title;
    const char *detail; /* may be null */
    int indent;
    bool is_dim;
    const Diagnostic *problem; /* may be null */
} ListRow;

G_DECLARE_FINAL_TYPE(MienRowList, mien_row_list, MIEN, ROW_LIST, AdwBin)

/* With a `search`, which the owner places, only the rows that match it show, Enter there picks the
 * first, and one click picks. */
GtkWidget *row_list_new(const char *label, GtkWidget *search);

/* Rows are added one by one, and then shown in place of the old. `selected` may be NO_ROW_KEY. */
void row_list_add(GtkWidget *list, ListRow row);
void row_list_show(GtkWidget *list, RowKey selected);

/* A button that opens a searchable list. `fill` adds its rows each time, and `chosen` is given a
 * key. Both are given `owner`, which must outlive the button. */
typedef void (*ChooserFill)(void *owner, GtkWidget *list);
typedef void (*ChooserChosen)(void *owner, const RowKey *key);
GtkWidget *chooser_new(const char *text, const char *label, ChooserFill fill, ChooserChosen chosen,
                       void *owner);

#endif
