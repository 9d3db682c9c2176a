/* The GListModel behind the editor's list views. Its owner builds all the items afresh whenever the
 * project changes, and the list tells its view about only those that differ. */
#ifndef EDITOR_WIDGETS_ITEM_LIST_H
#define EDITOR_WIDGETS_ITEM_LIST_H

#include <gio/gio.h>

G_DECLARE_FINAL_TYPE(MienItemList, mien_item_list, MIEN, ITEM_LIST, GObject)

/* `looks_same` says whether a row that shows one item could be left to stand for the other. */
MienItemList *item_list_new(GType item_type, GEqualFunc looks_same);

guint item_list_count(const MienItemList *list);

/* Returns the item without adding a reference, or null if the position is past the end. */
void *item_list_get(const MienItemList *list, guint position);

/* Returns an array that owns its items, to fill for item_list_update. */
GPtrArray *item_array_new(void);

/* Makes the list show `items`. The old items at either end that look the same are kept, so the view
 * keeps its place and its focus, and has few rows to rebuild. */
void item_list_update(MienItemList *list, const GPtrArray *items);

/* Defines a type of item that G_DECLARE_FINAL_TYPE has declared. `clear` frees its fields. */
#define DEFINE_ITEM_TYPE(TypeName, type_name, clear)                                               \
    G_DEFINE_FINAL_TYPE(TypeName, type_name, G_TYPE_OBJECT)                                        \
    static void type_name##_finalize(GObject *object)                                              \
    {                                                                                              \
        clear((TypeName *)object);                                                                 \
        G_OBJECT_CLASS(type_name##_parent_class)->finalize(object);                                \
    }                                                                                              \
    static void type_name##_class_init(TypeName##Class *klass)                                     \
    {                                                                                              \
        G_OBJECT_CLASS(klass)->finalize = type_name##_finalize;                                    \
    }                                                                                              \
    static void type_name##_init(G_GNUC_UNUSED struct _##TypeName *item)                           \
    {                                                                                              \
    }

#endif
