/* Tests the Behaviour page with real clicks and keys. */
#include "editor/widgets/curve_editor.h"
#include "editor/widgets/drawn_list.h"
#include "editor/widgets/field_input.h"
#include "tests/editor/display.h"

#define CAST                                                                                       \
    "<model id='feel'><trait id='anger' min='0'/></model>"                                         \
    "<character id='tom'><set trait='feel.anger' value='0.6'/></character>"

static MienSession *open_behaviour(const char *body)
{
    write_file("game.xml", wrapped(body));
    MienSession *session = window_session(display_open("game.xml"));
    press("alt+3");
    return session;
}

static void drag_handle(double from_x, double from_y, double to_x, double to_y)
{
    MienCurveEditor *curve = MIEN_CURVE_EDITOR(widget("Curve editor"));
    drag(GTK_WIDGET(curve), curve_editor_locate(curve, from_x, from_y),
         curve_editor_locate(curve, to_x, to_y));
}

static Field focused_field(void)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget("Behaviour outline")));
    return field_input_field(gtk_widget_get_ancestor(focus, mien_field_input_get_type()));
}

TEST(a_new_action_with_a_curve_and_an_effect_is_chosen_in_play)
{
    MienSession *session =
        open_behaviour(CAST "<action id='idle' weight='0.7'/>"
                            "<scenario id='day' length='5'><spawn who='tom'/></scenario>");
    click("Add an action");
    await_dialog();
    type("sulk");
    press("Return");
    await_main_window();
    click("Add consideration");
    choose_in_picker("ang");
    WAIT_UNTIL(says("0.60") && showing("Score of idle"));
    click("Open or shut this consideration");

    drag_handle(1, 1, 0.5, 1);
    ck_assert(((const ScoreRow *)session_scores(session)->rows->pdata[0])->is_chosen);
    press("Right");
    assert_contains(save_and_read(), "<consider input=\"feel.anger\" to=\"0.51\"/>");
    press("ctrl+z ctrl+z");
    assert_contains(save_and_read(), "<consider input=\"feel.anger\"/>");
    press("ctrl+shift+z");

    click("Open or shut this consideration");
    click("Add effect");
    choose_in_picker("ang");
    search_and_choose("0.1", "-0.3");
    assert_contains(save_and_read(), "<effect add=\"-0.3\" to=\"feel.anger\"/>");

    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget("Behaviour outline")));
    adw_view_stack_set_visible_child_name(ADW_VIEW_STACK(ui_find_type(window, ADW_TYPE_VIEW_STACK)),
                                          "Playtest");
    graphene_point_t line;
    click("Next line");
    WAIT_UNTIL(drawn_list_locate(MIEN_DRAWN_LIST(widget("Story")), "tom sulks", &line));
}

TEST(errors_show_as_they_are_typed_and_a_problem_leads_to_its_field)
{
    MienSession *session = open_behaviour(
        CAST "<action id='sulk'><require that='true'/></action>"
             "<rule on='sulk'><effect add='1' to='feel.anger'/><effect add='1' to='feel.anger' "
             "if='feel.angr above 0'/></rule>");
    click("sulk");
    click("Open or shut this requirement");
    fill_in("Condition", "target.feel.anger above 0");
    WAIT_UNTIL(says("there is no target here"));
    ck_assert(!document_is_edited(session_document(session)));
    press("ctrl+a");
    type("true");

    click_at(widget("Problem list"), GRAPHENE_POINT_INIT(200, 12));
    ck_assert_int_eq(focused_field(), FIELD_IF);
    type("feel.anger above 0");
    press("Return");
    WAIT_UNTIL(says("No problems"));
    click("Raise this effect");
    assert_contains(save_and_read(),
                    "<rule on='sulk'><effect add='1' to='feel.anger' if='feel.anger above 0'/>");
}

static bool has_outcome(const char *text)
{
    graphene_point_t point;
    return drawn_list_locate(MIEN_DRAWN_LIST(widget("Outcomes")), text, &point);
}

TEST(a_rule_is_picked_and_typed_by_turns_and_tried_on_the_cast)
{
    open_behaviour(CAST "<character id='ann'/>");
    click("Add a rule");
    await_dialog();
    type("fume");
    press("Return");
    await_main_window();
    choose_in_picker("insult");
    click("Add effect");
    choose_in_picker("their anger");
    search_and_choose("Add a term", "anger");
    ck_assert(has_outcome("tom +0.13") && has_outcome("ann +0.10"));

    click("Open or shut this effect");
    GtkWidget *entry = widget("Change by");
    ck_assert_str_eq(gtk_editable_get_text(GTK_EDITABLE(entry)), "0.1 * (1 + 0.5 * feel.anger)");
    ck_assert_ptr_nonnull(gtk_entry_get_attributes(GTK_ENTRY(entry)));
    click("Change by");
    press("End");
    type("*2");
    WAIT_UNTIL(has_outcome("tom +0.26"));
    search_and_choose("more", "much less");
    assert_contains(edited_text(), "add='0.1 * (1 - 1 * feel.anger)*2'");

    click("Cause and effect");
    ck_assert(gtk_widget_has_css_class(widget("anger"), "lit"));
    click("anger");
    click("anger");
    WAIT_UNTIL(!showing("Behaviour outline"));
}

TEST(a_problem_moves_no_field_and_offers_its_fix)
{
    open_behaviour(CAST "<action id='obey' weight='0.5' role='boss'/><role id='boss'/>");
    click("obey");
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget("Cooldown")));
    graphene_rect_t before;
    graphene_rect_t after;
    ck_assert(gtk_widget_compute_bounds(widget("Cooldown"), window, &before));
    fill_in("Role", "liege");
    press("Return");
    WAIT_UNTIL(says("Role: there is no role \u201cliege\u201d"));
    ck_assert(gtk_widget_compute_bounds(widget("Cooldown"), window, &after));
    ck_assert(graphene_rect_equal(&before, &after) && says("seconds"));
    assert_contains(gtk_inscription_get_text(GTK_INSCRIPTION(widget("Help"))), "has this role");
    click("Create this role");
    WAIT_UNTIL(says("No problems") && showing("Cooldown"));
    assert_contains(edited_text(), "<role id='liege'/>");
    press("ctrl+z");
    assert_lacks(edited_text(), "<role id='liege'/>");
}

TEST(statuses_and_lines_are_added_in_their_tables_and_undone)
{
    MienSession *session = open_behaviour(CAST);
    click("Statuses");
    fill_in("Name a new status", "Slept badly");
    press("Return");
    type("8h");
    click("Add a trait that it changes");
    choose_in_picker("anger");
    assert_contains(edited_text(), "<status id='slept_badly' name='Slept badly' lasts='8h'>");
    assert_contains(edited_text(), "<modify by='0.1' trait='feel.anger'/>");

    click("Lines");
    fill_in("Name a new set of lines", "Greet");
    press("Return");
    type("Hi <b> & you");
    search_and_choose("Add a condition", "anger low");
    click("Add a line to this set");
    type("Hm.");
    press("Return");
    assert_contains(edited_text(), "text='Hi &lt;b> &amp; you' if='feel.anger below 0.5'/>");
    assert_contains(edited_text(), "<option id='option_2' text='Hm.'/>");
    press("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
    ck_assert(!document_is_edited(session_document(session)));
}

TEST(a_rule_can_lose_an_unused_id_and_stays_selected)
{
    MienSession *session = open_behaviour(
        "<event id='bang'/><rule on='bang'/>"
        "<rule id='jump' on='bang' if='true'/>"
        "<rule id='duck' on='bang'/><scenario id='day'><expect never='duck'/></scenario>");
    click("duck");
    click("Id");
    press("ctrl+a BackSpace Return");
    WAIT_UNTIL(says("must keep an id"));
    assert_contains(edited_text(), "<rule id='duck'");
    click("jump");
    click("Id");
    press("ctrl+a BackSpace Return");
    assert_contains(edited_text(), "<rule on='bang'/><rule on='bang' if='true'/>");
    Address selected = session_selected(session, SLOT_BEHAVIOUR);
    ck_assert_pstr_eq(address_text(session_project(session), selected, FIELD_IF), "true");
}

TEST(a_long_picker_is_searched_from_the_keyboard)
{
    const char *cast = "<action id='idle'/>";
    for (int i = 10; i < 30; i++) {
        cast = format("%s<character id='guest_%d'/>", cast, i);
    }
    open_behaviour(cast);
    click("idle");
    click("Whose scores");
    type("27");
    press("Return");
    ck_assert_str_eq(ui_picked(widget("Whose scores")), "guest_27");
    click("Whose scores");
    type("13");
    press("Escape");
    ck_assert(!ui_find_type(widget("Whose scores"), GTK_TYPE_POPOVER));
    ck_assert_str_eq(ui_picked(widget("Whose scores")), "guest_27");
}

TEST(completion_copes_with_a_field_that_is_scrolled_away)
{
    const char *filler = "";
    for (int i = 0; i < 50; i++) {
        filler = format("%s<require that='true'/>", filler);
    }
    open_behaviour(format(CAST "<goal id='calm' wants='true'>%s</goal>", filler));
    click("calm");
    click("More fields of this goal");
    fill_in("Wants", "an");
    GtkWidget *entry = widget("Wants");
    GtkWidget *viewport = gtk_widget_get_ancestor(entry, GTK_TYPE_VIEWPORT);
    WAIT_UNTIL(ui_find_type(viewport, GTK_TYPE_POPOVER));
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), 900);
    press("shift");
    type("g");
    ck_assert(!ui_find_type(viewport, GTK_TYPE_POPOVER));
    press("Tab");
    ck_assert_str_eq(gtk_editable_get_text(GTK_EDITABLE(entry)), "feel.anger");
}

TEST(library_behaviour_is_read_only_until_it_is_duplicated)
{
    MienSession *session = open_behaviour("<include href='library:gossip'/>");
    const Named *action = session_project(session)->actions.list->pdata[0];
    const char *id = format("%s", action->id);
    const char *copy = format("%s_2", id);
    session_reveal(session, AT(ACTION, action->id), FIELD_END);
    WAIT_UNTIL(says("from the library, and read-only"));
    ck_assert(!gtk_editable_get_editable(GTK_EDITABLE(widget("Id"))) && !showing("Add effect"));
    click("Override");
    fill_in("Weight", "0.25");
    press("Return");
    assert_contains(edited_text(), format("<override action='%s' weight='0.25'/>", id));
    session_reveal(session, AT(ACTION, id), FIELD_END);
    press("ctrl+d");
    assert_contains(edited_text(), format("<action id='%s'", copy));
    ck_assert_str_eq(gtk_editable_get_text(GTK_EDITABLE(widget("Id"))), copy);
    ck_assert(showing("Add effect") && !says("read-only"));
}
