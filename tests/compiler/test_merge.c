/* Tests the merging of changes on disk with unsaved edits. */
#include "compiler/edit/merge.h"
#include "tests/support/edit.h"

static const char *merged(const char *base, const char *ours, const char *theirs)
{
    g_autoptr(GBytes) a = g_bytes_new(base, strlen(base));
    g_autoptr(GBytes) b = g_bytes_new(ours, strlen(ours));
    g_autoptr(GBytes) c = g_bytes_new(theirs, strlen(theirs));
    g_autoptr(GBytes) both = merge_texts(a, b, c);
    return both ? format("%.*s", (int)g_bytes_get_size(both),
                         (const char *)g_bytes_get_data(both, NULL))
                : "clash";
}

static const char *const merges[][4] = {
    {"a\nb\n", "A\nb\n", "a\nB\n", "A\nB\n"},
    {"a\nb\n", "a\nx\nb\n", "a\ny\nb\n", "a\ny\nx\nb\n"},
    {"a\nb\n", "a\nX\n", "a\nX\n", "a\nX\n"},
    {"a\nb\n", "a\nX\n", "a\nY\n", "clash"},
    {"a\nb\nc\n", "a\nB\nc\n", "a\nc\n", "clash"},
    {"a\nb\nc\nd\n", "a\nb\nx\nc\nd\n", "a\nd\n", "clash"},
    {"a\nb", "a\nB", "a\nb\nc", "clash"},
    {"", "x", "y", "clash"},
    {"", "x\n", "", "x\n"},
};

TEST_EACH(lines_merge_unless_both_sides_change_one, G_N_ELEMENTS(merges))
{
    ck_assert_str_eq(merged(merges[_i][0], merges[_i][1], merges[_i][2]), merges[_i][3]);
}

TEST(random_changes_to_different_lines_all_survive)
{
    GRand *random = scratch_random(1);
    for (int round = 0; round < 300; round++) {
        GString *texts[] = {scratch_string(""), scratch_string(""), scratch_string(""),
                            scratch_string("")};
        for (int line = 0; line < 12; line++) {
            int side = g_rand_int_range(random, 1, 5);
            const char *old = format("line %d\n", line);
            const char *changes[] = {"", format("new %d\n", line), format("x%d\n%s", line, old)};
            const char *changed = side <= 2 ? changes[g_rand_int_range(random, 0, 3)] : old;
            for (int i = 0; i < 4; i++) {
                g_string_append_printf(texts[i], "%send %d\n", i == side || i == 3 ? changed : old,
                                       line);
            }
        }
        const char *result = merged(texts[0]->str, texts[1]->str, texts[2]->str);
        expect_that(strcmp(result, texts[3]->str) == 0, "round %d gave:\n%s", round, result);
    }
}

TEST(a_sheet_merges_only_while_its_columns_stay_the_same)
{
    write_file("folk.csv", "id,name\nann,A\nbob,B\n");
    write_file("game.xml", wrapped("<cast href='folk.csv'/>"));
    Editing *editing = editing_open("game.xml");
    DocumentFile *sheet = document_files(editing->document)->pdata[1];
    editing_do(editing, (Change){CHANGE_FIELD, AT(CHARACTER, "ann"), FIELD_NAME, .text = "Ann"});
    write_file("folk.csv", "id,tags\nann,A\nbob,B\n");
    ck_assert(!document_merge(editing->document, sheet));
    write_file("folk.csv", "id,name\nann,A\nbob,Bob\n");
    ck_assert(document_merge(editing->document, sheet));
    ck_assert_str_eq(editing_saved(editing, "folk.csv"), "id,name\nann,Ann\nbob,Bob\n");
}
