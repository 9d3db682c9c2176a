/* Tests the grid of characters, importing, and the edits that they make, with no display. */
#include "editor/model/cast/grid.h"
#include "tests/support/edit.h"

#include <math.h>

#define PEOPLE                                                                                     \
    "<model id='m'><trait id='brave' name='Bravery'/><trait id='kind'/>\n"                         \
    "  <trait id='hero'><link to='brave'/><link to='kind'/></trait>\n"                             \
    "  <trait id='age' min='0' max='2000'/><trait id='half' formula='brave / 2'/></model>\n"       \
    "<model id='bond' scope='tie'><trait id='liking'/></model><role id='boss'/>\n"                 \
    "<archetype id='guard' tags='armed'><set trait='m.brave' value='0.5'/></archetype>\n"          \
    "<character id='npc10' name='Ann' like='guard'/>\n"                                            \
    "<character id='npc9' tags='rich'>\n"                                                          \
    "  <set trait='m.kind' value='-30%' keep='true'/> <!-- a miser -->\n"                          \
    "</character>\n<cast href='folk.csv'/>\n"
#define FOLK "id;name;kind\r\nodo;Odo;0,25\r\nivy\r\n"

static Editing *editing;
static Grid *grid;

static void follow(void)
{
    g_autoptr(GHashTable) texts = document_snapshot(editing->document);
    g_autoptr(Snapshot) snapshot = snapshot_new(
        document_compile(document_root(editing->document), texts, LIBRARY_FOLDER, false), 0);
    grid_update(grid, snapshot, snapshot->blob ? snapshot : NULL);
}

static void open_body(const char *body)
{
    write_file("game.xml", wrapped(body));
    write_file("folk.csv", FOLK);
    editing = editing_open("game.xml");
    blob_of(editing->compilation);
    grid = scratch_keep(grid_new(), (GDestroyNotify)grid_free);
    follow();
}

static guint column(const char *id)
{
    return grid_add_column(grid, column_called(grid->snapshot->project, id));
}

static void pick(guint first_row, guint last_row, const char *column_name)
{
    grid_pick(grid, (GridPlace){first_row, column(column_name)}, PICK_ONLY);
    grid_pick(grid, (GridPlace){last_row, column(column_name)}, PICK_EXTEND);
}

/* Gives the cells of a column, from top to bottom. Arranging is made to take many steps. */
static const char *down(const char *column_name)
{
    GString *text = scratch_string("");
    while (!grid_arrange(grid, 0)) {
    }
    FOR_EACH (GridRow, row, grid->rows) {
        g_autofree char *cell = grid_text(grid, row, column(column_name));
        g_string_append_printf(text, "%s%s", row_at ? "|" : "", cell);
    }
    return text->str;
}

/* Gives the fault, or "" once the edit is made. */
static const char *apply(GridEdit given)
{
    g_auto(GridEdit) edit = given;
    if (!edit.fault) {
        editing_do(editing, (Change){CHANGE_CELLS, .other = "some", .text = edit.edits->str});
        follow();
    }
    return format("%s", edit.fault ? edit.fault : "");
}

static const char *paste(const char *text)
{
    bool needs_matching = false;
    const char *fault = apply(grid_paste(grid, text, &needs_matching));
    return needs_matching ? "match" : fault;
}

static const char *filtered(const char *filter)
{
    g_autofree char *fault = grid_filter(grid, filter);
    return fault ? format("%s", fault) : down("id");
}

static const char *saved(const char *path)
{
    return g_strdelimit(format("%s", editing_saved(editing, path)), "\"", '\'');
}

TEST(rows_are_sorted_and_filtered_by_what_they_inherit_too)
{
    open_body(PEOPLE);
    ck_assert_str_eq(down("m.brave"), "0.5|0.5|0|0|0");
    grid_sort(grid, column("id"));
    ck_assert_str_eq(down("id"), "guard|ivy|npc9|npc10|odo");
    grid_sort(grid, column("m.hero"));
    grid_sort(grid, column("m.hero"));
    ck_assert_str_eq(down("m.hero"), "0.25|0.25|0.125|0|-0.15");
    ck_assert_str_eq(filtered("#armed"), "guard|npc10");
    ck_assert_str_eq(filtered("bravery >= 0,5, ann"), "npc10");
    ck_assert_str_eq(filtered("m.half != 0.25, kind<0.2"), "ivy|npc9");
    assert_contains(filtered("wit > 1"), "No one trait is called \u201cwit\u201d");
    assert_contains(filtered("kind > lots"), "is not a number");
}

TEST(one_edit_reaches_elements_and_rows_and_moves_none)
{
    open_body(PEOPLE);
    grid_sort(grid, column("m.kind"));
    ck_assert_str_eq(down("id"), "npc9|guard|npc10|ivy|odo");
    pick(0, 4, "m.kind");
    ck_assert_str_eq(apply(grid_type(grid, "+= 0.9")), "");
    ck_assert_str_eq(down("m.kind"), "0.6|0.9|0.9|0.9|1");
    ck_assert_str_eq(saved("folk.csv"), "id;name;kind\r\nodo;Odo;1\r\nivy;;0,9\r\n");
    assert_contains(saved("game.xml"),
                    "<set trait='m.kind' value='0.6' keep='true'/> <!-- a miser");
    pick(0, 4, "tags");
    apply(grid_type(grid, "+old -rich"));
    ck_assert_str_eq(down("tags"), "old|armed old|old|old|old");
    document_undo(editing->document);
    document_undo(editing->document);
    ck_assert_str_eq(editing_saved(editing, "game.xml"), wrapped(PEOPLE));
    ck_assert_str_eq(saved("folk.csv"), FOLK);
}

TEST(bad_input_names_its_cause_and_changes_nothing)
{
    open_body(PEOPLE);
    pick(1, 2, "m.brave");
    assert_contains(apply(grid_type(grid, "7")), "Bravery runs from -1 to 1, so it cannot be 7");
    assert_contains(paste("0.1\nlots\n"), "Line 2: 'lots' is not a finite number");
    assert_contains(paste("1\t1\t1\t1\t1\t1\t1\t1\t1"), "more columns than the grid has");
    assert_contains(paste("id\tage\nzed\t1,200\n"), "ambiguous");
    assert_contains(paste("id\tage\nzed\t1\nZED\t2\n"), "Line 3: An earlier row is");
    assert_contains(paste("0\n0\n0\n0\n0\n"), "Line 5: This row needs an id or a name");
    ck_assert_str_eq(paste("id\twit\nzed\t1\n"), "match");
    pick(1, 1, "m.half");
    assert_contains(apply(grid_type(grid, "0")), "is a formula");
    pick(1, 1, "like");
    assert_contains(apply(grid_type(grid, "king")), "Nobody has the id");
    ck_assert(!document_is_edited(editing->document));
}

TEST(rows_that_are_copied_and_pasted_back_change_only_what_was_changed)
{
    open_body(PEOPLE "<character id='sum' name='=1+1 \"two\"'/>");
    column("m.half");
    pick(0, 5, "id");
    g_autofree char *copied = grid_copy(grid);
    assert_contains(copied, "id\tname\tlike\ttags\tm.brave\t");
    assert_contains(copied, "sum\t\"'=1+1 \"\"two\"\"\"\t");
    ck_assert_str_eq(paste(copied), "");
    ck_assert(!document_is_edited(editing->document));
    GString *changed = scratch_string(copied);
    g_string_replace(changed, "odo\tOdo\t\t\t0\t", "odo\tOdo\t\t\t0.75\t", 1);
    ck_assert_str_eq(paste(changed->str), "");
    ck_assert_str_eq(saved("folk.csv"), "id;name;kind;m.brave\r\nodo;Odo;0,25;0,75\r\nivy\r\n");
    ck_assert_str_eq(editing_saved(editing, "game.xml"),
                     wrapped(PEOPLE "<character id='sum' name='=1+1 \"two\"'/>"));
}

TEST(a_block_goes_in_at_the_cursor_and_a_blank_line_keeps_its_place)
{
    open_body(PEOPLE);
    pick(1, 1, "m.brave");
    ck_assert_str_eq(paste("-0,5\r\n\r\n70%\r\n"), "");
    ck_assert_str_eq(down("m.brave"), "0.5|-0.5|0|0.7|0");
    ck_assert_str_eq(down("m.kind"), "0|0|-0.3|0.25|0");
    pick(2, 4, "name");
    ck_assert_str_eq(paste("Kind\n"), "");
    pick(4, 4, "name");
    ck_assert_str_eq(paste("Ivy\nTom & <Jerry>\n"), "");
    ck_assert_str_eq(down("name"), "|Ann|Kind|Tom & <Jerry>|Kind|Ivy");
    pick(2, 4, "m.kind");
    apply(grid_erase(grid));
    ck_assert_str_eq(down("m.kind"), "0|0|0|0|0|0");
}

TEST(several_cells_of_one_character_change_at_once)
{
    open_body(PEOPLE);
    ck_assert_str_eq(paste("id\tname\tkind\tbrave\tage\tbiography\tties\n"
                           "npc9\tNine\t\t0.2\t40\tPoor <now>\todo as boss with bond.liking=-0.5\n"
                           "ivy\t\t\t0.1\t12\tYoung; quick\tnpc9\n"),
                     "");
    blob_of(editing->compilation);
    ck_assert_str_eq(down("m.age"), "0|0|40|0|12");
    ck_assert_str_eq(down("biography"), "||Poor <now>||Young; quick");
    assert_lacks(saved("game.xml"), "-30%");
    assert_contains(saved("game.xml"), "  <tie to='odo' as='boss'>\n");
    ck_assert_str_eq(saved("folk.csv"), "id;name;kind;m.brave;m.age;biography;ties\r\n"
                                        "odo;Odo;0,25\r\nivy;;;0,1;12;'Young; quick';npc9\r\n");
}

TEST(a_factor_of_six_facets_takes_the_end_of_its_range)
{
    open_body("<include href='library:ffm'/>");
    ck_assert_str_eq(paste("id\tOpenness\nzed\t1\n"), "");
    ck_assert_str_eq(down("ffm.intellect"), "1");
}

TEST(named_values_are_shown_typed_filtered_and_pasted_by_name)
{
    open_body(PEOPLE "<model id='job'><trait id='state' values='idle on_watch hired'/></model>");
    pick(2, 3, "job.state");
    ck_assert_str_eq(apply(grid_type(grid, "On watch")), "");
    ck_assert_str_eq(paste("id\tstate\nivy\thired\n"), "");
    ck_assert_str_eq(down("job.state"), "idle|idle|on_watch|on_watch|hired");
    assert_contains(saved("folk.csv"), "0,25;on_watch\r\n");
    assert_contains(apply(grid_type(grid, "fired")), "Its values are: idle, on_watch, hired");
    ck_assert_str_eq(filtered("state = on_watch"), "npc9|odo");
}

TEST(an_edit_goes_to_the_override_that_has_the_last_word)
{
    open_body(PEOPLE
              "<override character='odo' name='Otto'><set trait='m.kind' value='1'/></override>");
    ck_assert_str_eq(paste("id\tname\tkind\nodo\tOddo\t-1\n"), "");
    ck_assert_str_eq(down("m.kind"), "0|0|-0.3|-1|0");
    ck_assert_str_eq(down("name"), "|Ann||Oddo|");
    ck_assert_str_eq(saved("folk.csv"), FOLK);
}

static Import *read_file_as(const char *path, const char *encoding)
{
    g_autoptr(GBytes) bytes = g_bytes_new(read_file(path, NULL), strlen(read_file(path, NULL)));
    return scratch_keep(import_new(grid->snapshot, bytes, encoding), (GDestroyNotify)import_free);
}

static ImportResult *result_of(Import *import)
{
    return scratch_keep(import_result_new(import, NULL), (GDestroyNotify)import_result_free);
}

TEST(a_file_is_imported_once_its_encoding_and_columns_are_given)
{
    open_body(PEOPLE);
    write_file("more.csv", "The miller's folk\n\nWho;Bravery;Years\nRen\xe9"
                           "e Roux;0,5;1.200\nAnn;-1;\n");
    assert_contains((char *)result_of(read_file_as("more.csv", NULL))->problems->pdata[0],
                    "encoding");
    Import *import = read_file_as("more.csv", "windows-1252");
    assert_contains((char *)result_of(import)->problems->pdata[0], "id or name");
    import->columns[0] = column_called(grid->snapshot->project, "name");
    import->columns[2] = column_called(grid->snapshot->project, "m.age");
    assert_contains((char *)result_of(import)->problems->pdata[0], "Line 4: '1.200' is ambiguous");
    import->decimal_mark = ',';
    ImportResult *result = result_of(import);
    ck_assert(result->problems->len == 0 && result->added == 1 && result->changed == 1);
    ck_assert_ptr_nonnull(import_link_fault(import, result, "more.csv"));
    apply((GridEdit){.edits = g_string_new(result->edits->str)});
    ck_assert_str_eq(filtered("age = 1200, bravery = 0.5"), "ren\u00e9e_roux");
    ck_assert_str_eq(filtered("bravery = -1"), "npc10");
}

TEST(a_row_of_totals_is_left_out_and_a_control_character_is_placed)
{
    open_body(PEOPLE);
    write_file("more.csv", "name,kind\nZed,0.25\nYan,0.5\nTotal,0.75\n");
    ImportResult *result = result_of(read_file_as("more.csv", NULL));
    ck_assert(result->skips_total && result->added == 2);
    assert_contains(paste("id\tname\nzed\t\033[1mZed\n"), "Line 2: This has a control character");
}

TEST(an_accent_that_was_saved_apart_from_its_letter_matches)
{
    open_body("<character id='z' name='Zo\u00eb'/>");
    ck_assert_str_eq(paste("name\ttags\nZoe\u0308\tfe\u0301e\nLe\u00a0Roi\t\n"), "");
    ck_assert_str_eq(down("id"), "z|le_roi");
    ck_assert_str_eq(filtered("#f\u00e9e"), "z");
}

TEST(a_file_that_needs_no_matching_can_stay_a_cast)
{
    open_body(PEOPLE);
    write_file("sheets/more.csv", "id,voice,kind\nj\xf6rg,Sam,0.5\n");
    Import *import = read_file_as("sheets/more.csv", "windows-1252");
    ck_assert_ptr_null(import_link_fault(import, result_of(import), "sheets/more.csv"));
    ck_assert_ptr_nonnull(import_link_fault(import, result_of(import), "../more.csv"));
    editing_do(editing, import_link_change(import, "sheets/more.csv"));
    assert_contains(saved("game.xml"),
                    "<cast href='sheets/more.csv' encoding='windows-1252' ignore='voice'/>");
    ck_assert_float_eq(value_of(actor_from(blob_of(editing->compilation), "j\u00f6rg"), "m.kind"),
                       0.5f);
}

static Change tie_change(const char *from, const char *to, Field field, const char *text)
{
    return (Change){CHANGE_TIE, AT(CHARACTER, from),
                    field,      to,
                    text,       .settings = {{FIELD_TRAIT, "bond.liking"}}};
}

TEST(a_rows_ties_are_edited_one_at_a_time)
{
    open_body(PEOPLE);
    editing_do(editing, tie_change("odo", "ivy", FIELD_VALUE, "0.5"));
    editing_do(editing, tie_change("odo", "npc9", FIELD_END, NULL));
    editing_do(editing, tie_change("odo", "ivy", FIELD_TIE_AS, "boss"));
    assert_contains(saved("folk.csv"), ";'ivy as boss with bond.liking=0,5; npc9'\r\n");
    blob_of(editing->compilation);
    editing_do(editing, (Change){CHANGE_UNTIE, AT(CHARACTER, "odo"), .other = "ivy"});
    assert_contains(saved("folk.csv"), "0,25;'npc9'\r\n");
    assert_contains(editing_try(editing, tie_change("odo", "guard", FIELD_END, NULL)), "archetype");
}

static void edit_at_random(GRand *random, int step)
{
    static const char *const columns[] = {"name",    "tags",   "biography",
                                          "m.brave", "m.kind", "m.age"};
    static const char *const texts[] = {
        "0.5", "1", "+= 0.125", "", "+a -b", "x;\"y\", <z> & \u674e", "=1"};
    const char *text = texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))];
    guint rows[2] = {g_rand_int(random) % grid->rows->len, g_rand_int(random) % grid->rows->len};
    const char *from = format("%s", grid_row(grid, rows[0])->character->named.id);
    const char *to = format("%s", grid_row(grid, rows[1])->character->named.id);
    pick(rows[0], rows[1], columns[g_rand_int(random) % G_N_ELEMENTS(columns)]);
    switch (g_rand_int_range(random, 0, 6)) {
    case 0:
        grid->anchor.column = 1 + g_rand_int(random) % (grid->columns->len - 1);
        apply(grid_erase(grid));
        return;
    case 1:
        paste(
            format("id\tkind\tage\tbiography\n%s\t\t%d\tOld\nnew%d\t0.1\t\t\n", from, step, step));
        return;
    case 2:
        editing_try(editing, g_rand_boolean(random) ? tie_change(from, to, FIELD_VALUE, "-0.25")
                                                    : tie_change(from, to, FIELD_TIE_AS, "boss"));
        follow();
        return;
    case 3:
        editing_try(editing, (Change){CHANGE_UNTIE, AT(CHARACTER, from), .other = to});
        follow();
        return;
    default:
        apply(grid_type(grid, grid_column(grid, grid->cursor.column).label == COLUMN_TAGS ? "+a -b"
                                                                                          : text));
    }
}

TEST_EACH(random_edits_compile_and_undo_to_the_same_bytes, 4)
{
    GRand *random = scratch_random(_i);
    open_body(PEOPLE);
    for (int step = 0; step < 60; step++) {
        edit_at_random(random, step);
        blob_of(editing->compilation);
    }
    ck_assert_str_ne(saved("folk.csv"), FOLK);
    while (document_undo_label(editing->document)) {
        document_undo(editing->document);
    }
    ck_assert_str_eq(editing_saved(editing, "game.xml"), wrapped(PEOPLE));
    ck_assert_str_eq(saved("folk.csv"), FOLK);
}
