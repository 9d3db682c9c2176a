/* Tests the Scenarios page with real clicks and keys. */
#include "editor/widgets/map/map.h"
#include "editor/widgets/time_strip.h"
#include "tests/editor/display.h"

#define MAP "Map of the scenario"
#define CAST                                                                                       \
    "<model id='feel'><trait id='anger' min='0'/></model><event id='insult'/>\n"                   \
    "<character id='ann' name='&lt;Ann&gt;'/><character id='bob'/><thing id='well'/>\n"

static MienSession *session;

static void open_page(const char *body)
{
    write_file("game.xml", wrapped(body));
    session = window_session(display_open("game.xml"));
    show_page("Scenarios");
}

static graphene_point_t ground(double x, double y)
{
    return map_locate(MIEN_MAP(widget(MAP)), x, y);
}

static void drag_ground(double x, double y, double to_x, double to_y)
{
    drag(widget(MAP), ground(x, y), ground(to_x, to_y));
}

TEST(a_scenario_can_be_built_from_nothing)
{
    open_page(CAST);
    click("Add a scenario");
    await_dialog();
    type("quarrel");
    press("Return");
    await_main_window();
    click("Draw a place");
    drag_ground(-4, 2, -1, 2);
    search_and_choose("Place a crowd", "bob");
    click_at(widget(MAP), ground(-5, 3));
    click("Place a character");
    click("<Ann>");
    click_at(widget(MAP), ground(5, 1.5));
    search_and_choose("Place a thing", "well");
    press("Return");
    click("Draw a wall");
    drag_ground(2, -3, 2, 4);
    drag_ground(2, 4, 3, 6);
    search_and_choose("Add an expectation", "insult");
    ck_assert(says("happens") && !showing("Happens") && !showing("Never"));
    assert_contains(edited_text(), "<place id='place' x='-4' y='2' radius='3'/>");
    assert_contains(edited_text(), "<crowd id='crowd' count='10' who='bob' at='place'/>");
    assert_contains(edited_text(), "<spawn who='ann' x='5' y='1.5'/>");
    assert_contains(edited_text(), "<spawn who='well' x='0' y='0'/>");
    assert_contains(edited_text(), "<wall x1='2' y1='-3' x2='3' y2='6'/>");
    assert_contains(edited_text(), "<expect happens='insult'/>");
    click("It must never happen");
    assert_contains(edited_text(), "<expect never='insult'/>");
    ck_assert(says("Insult never happens"));

    GtkWidget *strip = widget("Timeline");
    click("Timeline");
    press("Insert");
    drag(strip, time_strip_locate(MIEN_TIME_STRIP(strip), 0),
         time_strip_locate(MIEN_TIME_STRIP(strip), 20));
    assert_contains(edited_text(), "<at time='20'/>");
    press("Delete");
    assert_lacks(edited_text(), "<at ");
    ck_assert_uint_eq(session_project(session)->diagnostics->errors, 0);
}

TEST(a_search_of_a_chooser_matches_only_what_its_rows_say)
{
    open_page("<character id='ann'/><character id='terry'/><character id='ter'/>"
              "<population id='town'/><scenario id='day'/>");
    search_and_choose("Place a character", "ter");
    click_at(widget(MAP), ground(1, 1));
    search_and_choose("Place a character", "rr");
    click_at(widget(MAP), ground(3, 1));
    search_and_choose("Place a crowd", "town");
    click_at(widget(MAP), ground(-3, 1));
    search_and_choose("Add an expectation", "condition");
    assert_contains(edited_text(), "<spawn who='ter' x='1' y='1'/>");
    assert_contains(edited_text(), "<spawn who='terry' x='3' y='1'/>");
    assert_contains(edited_text(), "population='town'");
    assert_contains(edited_text(), "<expect that='true'/>");
}

TEST(expectations_and_moments_are_sentences)
{
    open_page(
        CAST
        "<event id='rob' story='{actor} robs {target}'/>"
        "<scenario id='day' name='Market day'><spawn who='ann' name='Annie'/><spawn who='bob'/>"
        "<at time='90' every='5'><emit event='rob' actor='ann' target='bob'/></at>"
        "</scenario>");
    ck_assert(says("Market day") && says("<Ann> robs bob") && says("\u21bb 1:30"));
    search_and_choose("Add an expectation", "condition");
    choose_in_picker("bob anger high");
    search_and_choose("At the end", "once");
    assert_contains(edited_text(), "<expect that='bob.feel.anger above 0.5' when='sometime'/>");
    ck_assert(says("At least once, bob\u2019s anger is above 0.5"));
    search_and_choose("Add an expectation", "rob");
    search_and_choose("anyone", "ann");
    assert_contains(edited_text(), "<expect happens='rob' by='ann'/>");
    search_and_choose("<Ann>", "anyone");
    assert_contains(edited_text(), "<expect happens='rob'/>");
    ck_assert_uint_eq(session_project(session)->diagnostics->errors, 0);
}

TEST(a_whole_sheet_is_placed_in_one_step)
{
    write_file("folk.csv", "id\nodo\nivy\npip\n");
    open_page("<character id='zed'/><archetype id='sort'/>"
              "<cast href='folk.csv'/><scenario id='day'>\n  <spawn who='ivy' x='-9' y='9'/>\n"
              "  <place id='yard' x='9' y='-9' radius='3'/>\n</scenario>");
    const char *before = edited_text();
    search_and_choose("Place a character", "folk");
    click_at(widget(MAP), ground(9, -9));
    assert_contains(edited_text(),
                    "y='9'/>\n  <spawn who='odo' at='yard'/>\n  <spawn who='pip' at='yard'/>\n");
    press("ctrl+z");
    ck_assert_str_eq(edited_text(), before);
    search_and_choose("Place a character", "folk");
    click_at(widget(MAP), ground(0, 0));
    assert_contains(edited_text(),
                    "<spawn who='odo' x='-1' y='1'/>\n  <spawn who='pip' x='1' y='1'/>");
    search_and_choose("Place a character", "project");
    click_at(widget(MAP), ground(9, -9));
    assert_contains(edited_text(),
                    "<spawn who='pip' x='1' y='1'/>\n  <spawn who='zed' at='yard'/>\n  <place");
}

TEST(dragging_what_is_inherited_changes_only_the_heir_in_one_step)
{
    open_page(CAST "<scenario id='base' abstract='true'>\n"
                   "  <place id='yard' x='-10' y='0' radius='3'/>\n"
                   "  <wall x1='10' y1='-5' x2='10' y2='5'/>\n"
                   "  <spawn who='ann' at='yard'><set trait='feel.anger' value='1'/></spawn>\n"
                   "</scenario>\n"
                   "<scenario id='heir' like='base'>\n  <spawn who='bob' y='3'/>\n</scenario>");
    const char *before = edited_text();
    click_at(widget(MAP), ground(10, 2));
    ck_assert(says("Inherited from base."));
    ck_assert(!showing("Change it here"));
    press("shift+Left Delete");
    ck_assert(says("This wall is inherited. Open base"));
    ck_assert_str_eq(edited_text(), before);

    drag_ground(-10, 0, 4, -2);
    assert_contains(edited_text(), "<spawn who='ann' at='yard'><set");
    assert_contains(edited_text(), "<spawn who='bob' y='3'/>\n"
                                   "  <spawn who='ann' x='4' y='-2'><set trait='feel.anger'");
    ck_assert(!says("Inherited from"));
    press("shift+Up");
    assert_contains(edited_text(), "<spawn who='ann' x='4' y='-1.8'>");
    press("ctrl+z ctrl+z");
    ck_assert_str_eq(edited_text(), before);
}

TEST(a_problem_in_a_scenario_leads_to_its_field)
{
    open_page(CAST
              "<scenario id='one'/>\n<scenario id='two'><spawn who='ann'/>\n"
              "<at time='5'><move who='ann' x='1'/><move who='nobody' x='2'/></at></scenario>");
    gtk_widget_activate_action(widget(MAP), "win.show-problem", "u", 0);
    ck_assert_str_eq(session_selected(session, SLOT_SCENARIO).id, "two");
    press("ctrl+a");
    type("ann");
    press("Return");
    ck_assert_uint_eq(session_project(session)->diagnostics->errors, 0);
    drag_ground(2, 0, 3, 1);
    assert_contains(edited_text(), "<move who='ann' x='3' y='1'/>");
}
