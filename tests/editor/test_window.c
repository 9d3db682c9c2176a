/* Tests the editor as a designer uses it. A warning from GTK fails any of these. */
#include "editor/characters/sliders.h"
#include "tests/editor/traits/page.h"
#include "tests/support/program.h"

static void slide(const char *model, const char *trait, double from, double to)
{
    GtkWidget *sliders = widget(format("Sliders of %s", model));
    graphene_point_t start;
    graphene_point_t end;
    ck_assert(sliders_locate(MIEN_SLIDERS(sliders), trait, from, &start));
    ck_assert(sliders_locate(MIEN_SLIDERS(sliders), trait, to, &end));
    drag(sliders, start, end);
}

static void answer(const char *text)
{
    await_dialog();
    type(text);
    press("Return");
    await_main_window();
}

static void add(const char *button, const char *id)
{
    click(button);
    answer(id);
}

static void save_as(const char *name)
{
    press_for_dialog("ctrl+s");
    press("ctrl+a");
    answer(scratch_keep(g_canonicalize_filename(name, NULL), g_free));
    WAIT_UNTIL(g_file_test(name, G_FILE_TEST_EXISTS));
}

static MienSession *open_body(const char *body)
{
    write_file("game.xml", wrapped(body));
    return window_session(display_open("game.xml"));
}

static void pick_first_row(void)
{
    press("alt+2");
    click_at(widget("Cast"), GRAPHENE_POINT_INIT(40, 12));
}

TEST_EACH(charlie_can_be_built_from_nothing_in_the_window, 2)
{
    if (_i == 1) {
        use_german_locale();
        g_setenv("LC_ALL", "de_DE.UTF-8", true);
    }
    display_open(NULL);
    click("New project");
    add("Add a model", "facets");
    add("Add trait", "outgoing");
    add("Add trait", "independent");
    add("Add model", "big5");
    add("Add trait", "extraversion");
    drag_link("facets.outgoing", "big5.extraversion");
    click("Is made of");
    drag_link("facets.independent", "big5.extraversion");
    click("Is made of");
    click_weight("big5.extraversion", "facets.outgoing");
    widget("Weight of this link");
    type(_i == 1 ? "0,7" : "0.7");
    press("Return");
    fill_in("Weight of facets.independent", "0.3");

    press("alt+2");
    add("Add character", "charlie");
    fill_in("Name", "Tom & \"Jerry\" <3");
    slide("facets", "facets.outgoing", 0, 0.8);
    press("Down Return");
    widget("Exact value");
    type("0.9");
    press("Return");
    save_as("charlie.xml");

    JsonObject *charlie = shown_character(shell_ok("mien show charlie.xml --json"), 0);
    assert_near(shown_trait(charlie, "big5.extraversion"), 0.83, 1e-9);
    ck_assert_str_eq(json_object_get_string_member(charlie, "name"), "Tom & \"Jerry\" <3");
    assert_contains(read_file("charlie.xml", NULL), "value=\"0.8\"");
}

TEST(a_link_that_closes_a_cycle_is_refused_with_its_path)
{
    MienSession *session = open_body(TWO_MODELS);
    drag_link("big5.extraversion", "facets.outgoing");
    WAIT_UNTIL(says("cycle: facets.outgoing \u2192 big5.extraversion \u2192 facets.outgoing"));
    ck_assert(!document_is_edited(session_document(session)));
}

TEST(a_formula_completes_and_shows_errors_as_it_is_typed)
{
    open_body(format("%s<model id='m'><trait id='t'/></model>", TWO_MODELS));
    click("m.t");
    fill_in("Formula", "2 * extra");
    WAIT_UNTIL(says("there is no trait \u201cextra\u201d") && says("big5.extraversion"));
    press("Tab");
    WAIT_UNTIL(!says("there is no trait"));
    assert_contains(save_and_read(), "<trait id='t' formula='2 * big5.extraversion'/>");
}

TEST(rename_delete_and_undo_work_from_the_keyboard)
{
    open_body(TWO_MODELS);
    press("ctrl+f");
    type("outgoing");
    press("Return");
    press("F2");
    answer("warm");
    assert_contains(save_and_read(), "<link to='facets.warm' weight='-0.6'/>");
    click_on_graph("facets.warm", GRAPH_TITLE);
    press_for_dialog("Delete");
    ck_assert(says("jung.ei links to facets.warm"));
    press("Return");
    await_main_window();
    assert_lacks(save_and_read(), "warm");
    press("ctrl+z ctrl+z");
    ck_assert_str_eq(save_and_read(), wrapped(TWO_MODELS));
}

TEST(a_library_link_is_overridden_and_reverted)
{
    open_body("");
    press_for_dialog("ctrl+l");
    click("Details of ffm");
    click("ffm.openness");
    click("Add to the project");
    await_main_window();
    const char *included = save_and_read();
    assert_contains(included, "<include href=\"library:ffm\" only=\"ffm.openness\"/>");
    click_on_graph("ffm.openness", GRAPH_TITLE);
    fill_in("Weight of ffm.intellect", "5");
    assert_contains(save_and_read(), "<link to=\"intellect\" weight=\"5\"/>");
    click("Revert the link to ffm.intellect");
    ck_assert_str_eq(save_and_read(), included);
}

TEST(dragging_a_factor_moves_its_facets_and_the_other_model)
{
    MienSession *session = open_body("<include href='library:mbti'/><character id='c'/>");
    pick_first_row();
    fill_in("Filter sliders", "ffm.extra");
    WAIT_UNTIL(!showing("Sliders of mbti"));
    slide("ffm", "ffm.extraversion", 0, 0.6);
    assert_near(draft_value(session_draft(session), "ffm.friendliness"), 0.6, 0.011);
    ck_assert_double_lt(draft_value(session_draft(session), "mbti.ei"), -0.25);
    press("k");
    assert_contains(save_and_read(), "keep=\"true\"");
    press("Delete");
    ck_assert_double_eq(draft_value(session_draft(session), "mbti.ei"), 0);
}

TEST(a_value_is_dragged_on_the_graph_and_says_what_holds_it)
{
    MienSession *session = open_body(format(
        "%s<character id='c'><set trait='facets.outgoing' value='0'/></character>", TWO_MODELS));
    pick_first_row();
    slide("big5", "big5.extraversion", 0, 1);
    assert_near(draft_value(session_draft(session), "big5.extraversion"), 0.3, 1e-6);
    ck_assert(says("Held by facets.outgoing = 0"));
    press("alt+1");
    graphene_point_t value = on_graph("facets.open", GRAPH_VALUE);
    drag(widget("Trait graph"), value, GRAPHENE_POINT_INIT(value.x - 50, value.y));
    assert_near(draft_value(session_draft(session), "jung.ei"), 0.2, 0.005);
}

TEST(a_population_is_edited_beside_its_histograms)
{
    open_body("<model id='m'><trait id='a' name='Brave'/></model><archetype id='guard'><set "
              "trait='m.a' value='0.5'/></archetype>"
              "<population id='town'/>");
    press("alt+2");
    click_at(widget("Cast"), GRAPHENE_POINT_INIT(40, 40));
    fill_in("Add a member", "guard");
    press("Return");
    widget("Brave: mean 0.50, spread 0.00");
    fill_in("Vary a trait", "m.a");
    press("Return");
    fill_in("Spread", "0.1");
    press("Return");
    widget("Brave: mean 0.50, spread 0.10");
    assert_contains(save_and_read(), "<normal trait=\"m.a\" sd=\"0.1\"/>");
}

TEST(a_click_on_a_problem_goes_to_its_field)
{
    MienSession *session =
        open_body("<model id='m'><trait id='a'/><trait id='b' formula='2 * aa'/></model>");
    click_at(widget("Problem list"), GRAPHENE_POINT_INIT(100, 12));
    ck_assert_str_eq(session_selected(session, SLOT_SUBJECT).id, "m.b");
    type("a");
    press("Return");
    WAIT_UNTIL(says("No problems"));
    press_for_dialog("ctrl+b");
    press("Return");
    WAIT_UNTIL(g_file_test("game.mien", G_FILE_TEST_EXISTS));
    ck_assert_float_eq(value_of(actor_from(blob_of(try_file("game.mien")), NULL), "m.b"), 0);
}

TEST(closing_asks_even_about_text_that_is_still_being_typed)
{
    write_file("game.xml", wrapped(TWO_MODELS));
    GtkWidget *window = GTK_WIDGET(display_open("game.xml"));
    click("jung.ei");
    fill_in("Low pole", "Extravert");
    press_for_dialog("ctrl+w");
    press("Escape");
    await_main_window();
    ck_assert_str_eq(read_file("game.xml", NULL), wrapped(TWO_MODELS));
    press_for_dialog("ctrl+w");
    press("Return");
    WAIT_UNTIL(!gtk_widget_get_visible(window));
    assert_contains(read_file("game.xml", NULL), "<trait id='ei' low='Extravert'>");
    ck_assert_str_eq(shell_ok("ls home/mien/journals"), "");
}

TEST(an_example_opens_as_a_copy)
{
    const char *example = read_file(EXAMPLES_FOLDER "/reactions/townsfolk.csv", NULL);
    display_open(NULL);
    click("Reactions");
    press("alt+2");
    fill_in("Filter characters", "silas");
    WAIT_UNTIL(gtk_widget_get_first_child(widget("Cast")) ==
               gtk_widget_get_last_child(widget("Cast")));
    click_at(widget("Cast"), GRAPHENE_POINT_INIT(40, 12));
    fill_in("Name", "Silas");
    save_as("town.xml");
    assert_contains(read_file("townsfolk.csv", NULL), "silas,Silas,,0.2");
    ck_assert_str_eq(read_file(EXAMPLES_FOLDER "/reactions/townsfolk.csv", NULL), example);
    blob_of(try_file("town.xml"));
}

TEST(a_stray_key_in_the_conflict_dialog_decides_nothing)
{
    MienSession *session = open_body(TWO_MODELS);
    click("jung.ei");
    fill_in("Name", "Mine");
    press("Return");
    write_file("game.xml", wrapped(""));
    await_dialog();
    press("space");
    await_main_window();
    ck_assert_str_eq(address_text(session_project(session), AT(TRAIT, "jung.ei"), FIELD_NAME),
                     "Mine");
    press_for_dialog("ctrl+s");
    ck_assert(says("game.xml has changed on disk"));
    ck_assert_str_eq(read_file("game.xml", NULL), wrapped(""));
}

TEST(text_typed_for_a_trait_that_vanishes_goes_to_no_other)
{
    open_body("<model id='m'><trait id='a'/><trait id='b' name='Bee'/></model>");
    click("m.a");
    fill_in("Name", "For a");
    write_file("game.xml", wrapped("<model id='m'><trait id='b' name='Bee'/></model>"));
    WAIT_UNTIL(!showing("m.a"));
    click("m.b");
    assert_lacks(save_and_read(), "For a");
}

TEST(the_cursor_stays_in_its_row_across_a_rename)
{
    open_body(TWO_MODELS);
    click("jung.ei");
    fill_in("Id", "attitude");
    fill_in("Weight of facets.open", "5");
    press("Return");
    assert_contains(
        save_and_read(),
        "'attitude'><link to='facets.outgoing' weight='-0.6'/><link to='facets.open' weight='5'/>");
}

TEST(the_table_and_the_shortcuts_window_work_from_the_keyboard)
{
    MienSession *session =
        open_body("<character id='ann'/><character id='bob'/><character id='bobby'/>");
    press("alt+2 ctrl+f");
    type("bob");
    press("Return");
    ck_assert_str_eq(session_selected(session, SLOT_CHARACTER).id, "bob");
    press("Down Down");
    ck_assert_str_eq(session_selected(session, SLOT_CHARACTER).id, "bobby");
    press("Up Tab");
    ck_assert(!(gtk_widget_get_state_flags(widget("Cast")) & GTK_STATE_FLAG_FOCUS_WITHIN));
    press_for_dialog("ctrl+question");
    ck_assert(says("Compile to a blob"));
    GtkWidget *keys = NULL;
    for (GList *at = scratch_keep(gtk_window_list_toplevels(), (GDestroyNotify)g_list_free); at;
         at = at->next) {
        keys = GTK_IS_SHORTCUTS_WINDOW(at->data) ? at->data : keys;
    }
    ck_assert_int_lt(gtk_widget_get_height(keys), 700);
    g_object_set(keys, "section-name", "traits", NULL);
    WAIT_UNTIL(says("Keep for heirs"));
    g_object_set(keys, "section-name", "behaviour", NULL);
    WAIT_UNTIL(says("Play one beat"));
}

TEST(all_fields_edits_the_parts_that_a_page_has_no_place_for)
{
    open_body(format("%s<character id='tom'/>", TWO_MODELS));
    pick_first_row();
    press_for_dialog("ctrl+e");
    click("Add tie");
    type("tom");
    press("Return");
    click("Duplicate this tie");
    press("Escape");
    await_main_window();
    assert_contains(save_and_read(), "<tie to=\"tom\"/>\n  <tie to=\"tom\"/>");
}

TEST(undo_in_a_search_leaves_the_project_alone)
{
    MienSession *session = open_body(TWO_MODELS);
    click("facets.outgoing");
    press("ctrl+d");
    fill_in("Search traits", "out");
    press("ctrl+z");
    ck_assert_str_eq(gtk_editable_get_text(GTK_EDITABLE(widget("Search traits"))), "");
    ck_assert(document_is_edited(session_document(session)));
}
