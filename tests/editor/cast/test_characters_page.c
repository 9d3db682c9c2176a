/* Tests the Characters page with real clicks and keys. */
#include "editor/characters/grid/grid_view.h"
#include "editor/characters/sliders.h"
#include "editor/widgets/drawn_list.h"
#include "tests/editor/display.h"

#include <math.h>

#define GRID "Grid of characters"
#define MODEL                                                                                      \
    "<model id='m'><trait id='hero' low='Base' high='Heroic'><link to='brave'/><link to='kind'/>"  \
    "</trait><trait id='brave'/><trait id='kind'/></model>\n"

static MienSession *open_page(const char *body)
{
    write_file("game.xml", wrapped(body));
    MienSession *session = window_session(display_open("game.xml"));
    press("alt+2");
    return session;
}

static graphene_point_t cell(const char *character, const char *column)
{
    graphene_point_t point;
    ck_assert_msg(grid_view_locate(MIEN_GRID_VIEW(widget(GRID)), character, column, &point),
                  "the grid has no such cell of %s", column);
    return point;
}

static float reads(MienSession *session, const char *character, const char *trait)
{
    return value_of(actor_from(session_latest(session)->blob, character), trait);
}

TEST(thirty_rows_are_pasted_and_ten_are_edited_together)
{
    MienSession *session = open_page(MODEL);
    GString *rows = scratch_string("Id\tName\tTags\tBrave\r\n");
    for (int i = 1; i <= 30; i++) {
        g_string_append_printf(rows, "p%d\tPerson %d\t%s\t%d%%\r\n", i, i, i % 2 ? "odd" : "", i);
    }
    GdkClipboard *clipboard = gdk_display_get_clipboard(gdk_display_get_default());
    gdk_clipboard_set_text(clipboard, rows->str);
    click("Show the grid");
    click("Paste");
    WAIT_UNTIL(session_project(session)->characters.list->len == 30);
    const char *pasted = edited_text();
    search_and_choose("Filter by a tag or a value", "odd");
    WAIT_UNTIL(says("15 of 30"));
    search_and_choose("Add a column", "kind");
    click_at(widget(GRID), cell(NULL, "m.brave"));
    click_at(widget(GRID), cell(NULL, "m.brave"));
    drag(widget(GRID), cell("p29", "m.kind"), cell("p11", "m.kind"));
    ck_assert(says("for all 10"));
    type("0.4");
    press("Return");
    for (int i = 1; i <= 30; i++) {
        ck_assert_float_eq(reads(session, format("p%d", i), "m.kind"), i % 2 && i > 10 ? 0.4f : 0);
        assert_near(reads(session, format("p%d", i), "m.brave"), i / 100.0, 1e-6);
    }
    click("Copy");
    click_at(widget(GRID), cell("p9", "m.kind"));
    press("ctrl+v");
    WAIT_UNTIL(says("Line 6: This row needs an id"));
    press("ctrl+z");
    ck_assert_str_eq(edited_text(), pasted);
    press("ctrl+z");
    ck_assert_str_eq(save_and_read(), wrapped(MODEL));
}

TEST(a_cell_is_kept_on_clicking_away_and_the_selected_are_compared)
{
    write_file("folk.csv", "id\nivy\n");
    open_page(MODEL "<character id='ann'/><cast href='folk.csv'/>");
    click("Show the grid");
    click_at(widget(GRID), cell("ivy", "m.hero"));
    type("0.25");
    click_at(widget(GRID), cell("ann", "m.hero"));
    type("1");
    press("Escape shift+Down");
    click("Compare the selected");
    graphene_point_t point;
    ck_assert(drawn_list_locate(MIEN_DRAWN_LIST(widget("Comparison")), "hero, ann 0.00, ivy 0.25",
                                &point));
    press("ctrl+s");
    ck_assert_str_eq(read_file("folk.csv", NULL), "id,m.hero\nivy,0.25\n");
}

TEST(a_cell_says_when_its_trait_reads_otherwise)
{
    open_page("<model id='m'><trait id='greed' offset='0.25'/></model>"
              "<character id='ann'><set trait='m.greed' value='-0.5'/></character>");
    click("Show the grid");
    click_at(widget(GRID), cell("ann", "m.greed"));
    ck_assert(says("greed is set to -0.50. With what sways it, the card shows -0.25."));
}

TEST(a_file_is_picked_previewed_matched_and_imported)
{
    write_file("folk.csv", "Who;Nerve;Kind\n\xce\xeb\xff;0,5;-0,25\n");
    MienSession *session = open_page(MODEL);
    click("Import a spreadsheet\u2026");
    await_dialog();
    type(scratch_keep(g_canonicalize_filename("folk.csv", NULL), g_free));
    press("Return");
    WAIT_UNTIL(says("The file is not in UTF-8"));
    await_dialog();
    ck_assert(!gtk_widget_get_sensitive(widget("Import")));
    search_and_choose("What \u201cWho\u201d holds", "Name");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(widget("Encoding")), 2);
    WAIT_UNTIL(says("\u041e\u043b\u044f") && says("1 column is left out"));
    search_and_choose("What \u201cNerve\u201d holds", "brave");
    click("Import");
    await_main_window();
    assert_near(reads(session, "\u043e\u043b\u044f", "m.hero"), 0.125, 1e-6);
}

TEST(the_sliders_are_one_tab_from_the_list_and_the_card_follows_them)
{
    write_file("folk.csv", "id,name\nann,Ann\n");
    MienSession *session =
        open_page(MODEL "<model id='job'><trait id='state' values='idle hired'/></model>"
                        "<cast href='folk.csv'/>");
    MienSliders *sliders = NULL;
    graphene_point_t point;
    click_at(widget("Cast"), GRAPHENE_POINT_INIT(40, 12));
    sliders = MIEN_SLIDERS(widget("Sliders of m"));
    ck_assert(says("Nothing marks Ann out") && !sliders_locate(sliders, "m.kind", NAN, &point));
    press("Tab Return");
    type("0.5");
    click("Face");
    ck_assert_float_eq(reads(session, "ann", "m.hero"), 0.5f);
    ck_assert(says("Ann is heroic."));
    ck_assert(sliders_locate(sliders, "m.hero", NAN, &point));
    click_at(GTK_WIDGET(sliders), point);
    press("Down Down Return");
    ck_assert(sliders_locate(sliders, "m.kind", NAN, &point));
    type("1");
    press("Escape");
    ck_assert_float_eq(reads(session, "ann", "m.kind"), 0.5f);
    press("Up Up Return");
    ck_assert(says("It reads 0.5"));
    press("Escape Down Down Down Down Return");
    click("hired");
    fill_in("Biography", "Born at sea, in a storm.");
    press("ctrl+s");
    WAIT_UNTIL(!says("\u2022 "));
    ck_assert_str_eq(
        read_file("folk.csv", NULL),
        "id,name,m.hero,job.state,biography\nann,Ann,0.5,hired,\"Born at sea, in a storm.\"\n");
}

TEST(a_long_column_is_added_to_in_one_step)
{
    GString *rows = scratch_string("id,m.kind\n");
    for (int i = 0; i < 1000; i++) {
        g_string_append_printf(rows, "p%d,%s\n", i, i % 2 ? "0.5" : "");
    }
    write_file("folk.csv", rows->str);
    MienSession *session = open_page(MODEL "<cast href='folk.csv'/>");
    click("Show the grid");
    click_at(widget(GRID), cell("p1", "m.kind"));
    press("ctrl+a minus equal period 2 5 Return");
    WAIT_UNTIL(reads(session, "p999", "m.kind") == 0.25f);
    ck_assert_float_eq(reads(session, "p998", "m.kind"), -0.25f);
    press("ctrl+z");
    ck_assert(!document_is_edited(session_document(session)));
}
