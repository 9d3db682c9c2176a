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
    type("ang");
    press("Tab Return");
    WAIT_UNTIL(says("0.60") && showing("Score of idle"));

    drag_handle(1, 1, 0.5, 1);
    ck_assert(((const ScoreRow *)session_scores(session)->rows->pdata[0])->is_chosen);
    press("Right");
    assert_contains(save_and_read(), "<consider input=\"feel.anger\" to=\"0.51\"/>");
    press("ctrl+z ctrl+z");
    assert_contains(save_and_read(), "<consider input=\"feel.anger\"/>");
    press("ctrl+shift+z");

    click("Add effect");
    type("ang");
    press("Tab Return");
    fill_in("Add", "-0.3");
    press("Return");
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
    click("Lower this effect");
    assert_contains(save_and_read(),
                    "<rule on='sulk'><effect add='1' to='feel.anger' if='feel.anger above 0'/>");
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
    const char *copy = format("%s_2", action->id);
    session_reveal(session, AT(ACTION, action->id), FIELD_END);
    WAIT_UNTIL(says("from the library, and read-only"));
    ck_assert(!gtk_editable_get_editable(GTK_EDITABLE(widget("Id"))) && !showing("Add effect"));
    press("ctrl+d");
    ck_assert_str_eq(gtk_editable_get_text(GTK_EDITABLE(widget("Id"))), copy);
    ck_assert(showing("Add effect") && !says("read-only"));
}
