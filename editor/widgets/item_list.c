/* A list model over a plain array. GListStore keeps a tree, which is slower to fill and to compare
 * with when there are 10,000 rows. */
#include "editor/widgets/item_list.h"

struct _MienItemList {
    GObject parent_instance;
    GType item_type;
    GEqualFunc looks_same;
    GPtrArray *items;
};

static GType get_item_type(GListModel *model)
{
    return MIEN_ITEM_LIST(model)->item_type;
}

static guint get_n_items(GListModel *model)
{
    return item_list_count(MIEN_ITEM_LIST(model));
}

static void *get_item(GListModel *model, guint position)
{
    void *item = item_list_get(MIEN_ITEM_LIST(model), position);
    return item ? g_object_ref(item) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(MienItemList, mien_item_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void finalize(GObject *object)
{
    g_ptr_array_unref(MIEN_ITEM_LIST(object)->items);
    G_OBJECT_CLASS(mien_item_list_parent_class)->finalize(object);
}

static void mien_item_list_class_init(MienItemListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_item_list_init(MienItemList *list)
{
    list->items = item_array_new();
}

MienItemList *item_list_new(GType item_type, GEqualFunc looks_same)
{
    MienItemList *list = g_object_new(mien_item_list_get_type(), NULL);
    list->item_type = item_type;
    list->looks_same = looks_same;
    return list;
}

guint item_list_count(const MienItemList *list)
{
    return list->items->len;
}

void *item_list_get(const MienItemList *list, guint position)
{
    return position < list->items->len ? list->items->pdata[position] : NULL;
}

GPtrArray *item_array_new(void)
{
    return g_ptr_array_new_with_free_func(g_object_unref);
}

static void append_range(GPtrArray *to, const GPtrArray *from, guint start, guint count)
{
    for (guint i = start; i < start + count; i++) {
        g_ptr_array_add(to, g_object_ref(from->pdata[i]));
    }
}

void item_list_update(MienItemList *list, const GPtrArray *items)
{
    GPtrArray *old = list->items;
    guint most = MIN(old->len, items->len);
    guint head = 0;
    guint tail = 0;
    while (head < most && list->looks_same(old->pdata[head], items->pdata[head])) {
        head++;
    }
    while (head + tail < most &&
           list->looks_same(old->pdata[old->len - 1 - tail], items->pdata[items->len - 1 - tail])) {
        tail++;
    }
    guint removed = old->len - head - tail;
    guint added = items->len - head - tail;
    if (removed > 0 || added > 0) {
        list->items = item_array_new();
        append_range(list->items, old, 0, head);
        append_range(list->items, items, head, added);
        append_range(list->items, old, head + removed, tail);
        g_list_model_items_changed(G_LIST_MODEL(list), head, removed, added);
        g_ptr_array_unref(old);
    }
}
