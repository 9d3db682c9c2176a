/* The list model behind the editor's views reports only the rows that differ. */
#include "editor/widgets/item_list.h"
#include "tests/support/test.h"

G_DECLARE_FINAL_TYPE(MienWord, mien_word, MIEN, WORD, GObject)

struct _MienWord {
    GObject parent_instance;
    char *text;
};

static int words_alive;

static void word_clear(MienWord *word)
{
    g_free(word->text);
    words_alive--;
}

DEFINE_ITEM_TYPE(MienWord, mien_word, word_clear)

static gboolean same_word(const void *left, const void *right)
{
    return g_str_equal(((const MienWord *)left)->text, ((const MienWord *)right)->text);
}

static void on_items_changed(const char **report, guint position, guint removed, guint added)
{
    *report = format("at %u: -%u +%u", position, removed, added);
}

/* Shows the words of a sentence, checks that the list then holds them, and returns its report. */
static const char *show(MienItemList *list, const char *sentence)
{
    const char *report = "nothing";
    g_auto(GStrv) texts = g_strsplit(sentence, " ", -1);
    g_autoptr(GPtrArray) items = item_array_new();
    for (char **text = texts; *text; text++) {
        MienWord *word = g_object_new(mien_word_get_type(), NULL);
        word->text = g_strdup(*text);
        words_alive++;
        g_ptr_array_add(items, word);
    }
    g_signal_connect_swapped(list, "items-changed", G_CALLBACK(on_items_changed), &report);
    item_list_update(list, items);
    g_signal_handlers_disconnect_by_data(list, &report);
    ck_assert_uint_eq(g_list_model_get_n_items(G_LIST_MODEL(list)), items->len);
    for (guint i = 0; i < items->len; i++) {
        g_autoptr(MienWord) word = g_list_model_get_item(G_LIST_MODEL(list), i);
        ck_assert_str_eq(word->text, texts[i]);
    }
    ck_assert_ptr_null(g_list_model_get_item(G_LIST_MODEL(list), items->len));
    return report;
}

TEST(an_update_keeps_the_items_that_look_the_same_at_either_end)
{
    MienItemList *list = item_list_new(mien_word_get_type(), same_word);
    ck_assert_str_eq(show(list, "a b c"), "at 0: -0 +3");
    const MienWord *first = item_list_get(list, 0);
    const MienWord *last = item_list_get(list, 2);
    ck_assert_str_eq(show(list, "a b c"), "nothing");
    ck_assert_str_eq(show(list, "a x y c"), "at 1: -1 +2");
    ck_assert_ptr_eq(item_list_get(list, 0), first);
    ck_assert_ptr_eq(item_list_get(list, 3), last);
    ck_assert_str_eq(show(list, "a c"), "at 1: -2 +0");
    ck_assert_str_eq(show(list, "a c c"), "at 2: -0 +1");
    ck_assert_int_eq(words_alive, 3);
    ck_assert_str_eq(show(list, ""), "at 0: -3 +0");
    ck_assert_str_eq(show(list, "z"), "at 0: -0 +1");
    g_object_unref(list);
    ck_assert_int_eq(words_alive, 0);
}
