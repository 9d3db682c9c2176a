/* A list of any length whose rows have a title and a dim detail. Only the user causes its signal
 * "picked(RowKey *)". */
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

/* `search` may be null. Otherwise it is an entry, placed by the owner, that filters the rows. Enter
 * there picks the best match, and a single click picks a row. */
GtkWidget *row_list_new(const char *label, GtkWidget *search);

/* Add rows one by one, then show them in place of the old ones. `selected` may be NO_ROW_KEY. */
void row_list_add(GtkWidget *list, ListRow row);
void row_list_show(GtkWidget *list, RowKey selected);

/* A chooser is a button that opens a searchable list. `fill` adds the rows each time it opens, and
 * `chosen` gets the picked key. Both get `owner`, which must outlive the button. */
typedef void (*ChooserFill)(void *owner, GtkWidget *list);
typedef void (*ChooserChosen)(void *owner, const RowKey *key);
GtkWidget *chooser_new(const char *text, const char *label, ChooserFill fill, ChooserChosen chosen,
                       void *owner);

#endif
