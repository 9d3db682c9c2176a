/* Tests the window on projects that have things, ties and behaviour. A warning from GTK fails any
 * of these. */
#include "editor/model/examples.h"
#include "tests/editor/display.h"

#include <math.h>

static MienSession *open_scopes(void)
{
    write_file("game.xml",
               wrapped("<model id='me'><trait id='warm' start='0.5'/><trait id='bold'/>"
                       "<trait id='luck' start='random()'/></model>"
                       "<model id='seat' scope='thing'><trait id='soft' start='0.25'/></model>"
                       "<model id='bond' scope='tie'><trait id='warmth'/></model>"
                       "<model id='sky' scope='world'><trait id='warming'/></model>"
                       "<character id='sophie'/><character id='tom'/><thing id='sofa'/>"
                       "<thing id='stool'/><population id='town'/>"));
    return window_session(display_open("game.xml"));
}

static void pick(const char *id)
{
    press("alt+2");
    fill_in("Filter characters", id);
    press("Return");
}

TEST(a_character_and_a_thing_each_have_only_their_own_traits)
{
    MienSession *session = open_scopes();
    pick("tom");
    widget("Sliders of me");
    ck_assert(!showing("Sliders of seat") && !showing("Sliders of bond") &&
              !showing("Sliders of sky"));
    ck_assert_int_eq(draft_origin(session_draft(session), "me.luck"), ORIGIN_DEFAULT);
    const char *others[] = {"seat.soft", "bond.warmth", "sky.warming"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        ck_assert(isnan(draft_value(session_draft(session), others[i])));
        ck_assert(isnan(session_drag(session, others[i], 1)));
    }
    pick("sofa");
    widget("Sliders of seat");
    ck_assert(!showing("Sliders of me"));
    click("Show the comparison");
    ck_assert(!gtk_widget_get_sensitive(widget("Pin to compare")));
    ck_assert_double_eq(draft_value(session_draft(session), "seat.soft"), 0.25);
    session_drag(session, "seat.soft", 0.75);
    session_drop(session);
    click("Inherit");
    await_dialog();
    type("couch");
    press("Return");
    await_main_window();
    assert_contains(save_and_read(), "<set trait=\"seat.soft\" value=\"0.75\"/>");
    assert_contains(read_file("game.xml", NULL), "<thing id=\"couch\" like=\"sofa\"/>");
}

TEST(only_what_suits_a_field_is_suggested_for_it)
{
    open_scopes();
    pick("tom");
    fill_in("Like", "so");
    WAIT_UNTIL(says("sophie"));
    ck_assert(!says("sofa"));
    press("Tab");
    pick("stool");
    fill_in("Like", "so");
    WAIT_UNTIL(says("sofa"));
    ck_assert(!says("sophie"));
    press("Tab");
    pick("town");
    fill_in("Vary a trait", "warm");
    WAIT_UNTIL(says("me.warm"));
    ck_assert(!says("bond.warmth") && !says("sky.warming"));
}

TEST(a_scope_tags_and_each_kind_of_start_can_be_typed)
{
    MienSession *session = open_scopes();
    pick("tom");
    fill_in("Tags", "tall kind");
    assert_contains(save_and_read(), "<character id='tom' tags='tall kind'/>");

    press("alt+1");
    click("me.bold");
    ck_assert_str_eq(gtk_entry_get_placeholder_text(GTK_ENTRY(widget("Start"))), "0");
    fill_in("Rest", "0.125");
    fill_in("Rate", "0.1");
    const char *starts[] = {"0,75", "rest", "warm / 2"};
    const double values[] = {0.75, 0.125, 0.25};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        fill_in("Start", starts[i]);
        press("Return");
        ck_assert(!gtk_widget_has_css_class(widget("Start"), "error"));
        ck_assert_double_eq(draft_value(session_draft(session), "me.bold"), values[i]);
    }

    click("sky");
    GtkDropDown *scope = GTK_DROP_DOWN(widget("Scope"));
    ck_assert_uint_eq(gtk_drop_down_get_selected(scope), MIEN_OF_WORLD);
    gtk_drop_down_set_selected(scope, MIEN_OF_TIES);
    assert_contains(save_and_read(), "<model id='sky' scope='tie'>");
}

TEST(the_library_offers_rules_as_well_as_traits)
{
    open_scopes();
    press_for_dialog("ctrl+l");
    click("Details of gossip");
    click("share_news");
    click("Add to the project");
    await_main_window();
    assert_contains(save_and_read(), "<include href=\"library:gossip\" only=\"share_news\"/>");
}

static void select_last(MienSession *session, const Registry *registry, Element element)
{
    const Named *last = list_item(registry->list, registry->list->len - 1);
    session_select(session, (Address){element, .id = last ? last->id : NULL});
}

/* Visits the pages with something selected. Each key press waits for the window to be drawn. */
static void look_around(MienSession *session)
{
    const Project *project = session_project(session);
    select_last(session, &project->characters, ELEMENT_CHARACTER);
    select_last(session, &project->traits, ELEMENT_TRAIT);
    press("alt+1");
    press("alt+2");
    select_last(session, &project->populations, ELEMENT_POPULATION);
    press("alt+2");
}

TEST(every_example_opens_with_no_problem)
{
    MienWindow *window = display_open(NULL);
    g_autoptr(GPtrArray) roots = list_examples(LIBRARY_FOLDER);
    ck_assert_uint_ge(roots->len, 5);
    FOR_EACH (const char, root, roots) {
        g_autofree char *name = g_path_get_basename(root);
        gtk_widget_activate_action(GTK_WIDGET(window), "win.open-example", "^ay", root);
        /* Every example but the first opens in a new window, which is first in the list. */
        GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
        MienWindow *newest = gtk_application_get_windows(application)->data;
        MienSession *session = window_session(newest);
        WAIT_UNTIL(session_latest(session) && gtk_window_is_active(GTK_WINDOW(newest)));
        assert_contains(document_root(session_document(session)), name);
        blob_of(session_latest(session)->compilation);
        look_around(session);
        ck_assert_msg(!document_is_edited(session_document(session)), "looking edited %s", name);
    }
}
