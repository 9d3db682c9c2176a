/* Builds a small party from an empty project, with real clicks and no typed expression. */
#include "editor/characters/sliders.h"
#include "editor/widgets/drawn_list.h"
#include "editor/widgets/map/map.h"
#include "tests/editor/display.h"

static void add(const char *button, const char *id)
{
    click(button);
    await_dialog();
    type(id);
    press("Return");
    await_main_window();
}

static void add_models(void)
{
    press_for_dialog("ctrl+l");
    click("ffm");
    click("bond");
    click("Add to the project");
    await_main_window();
}

static void add_companion(const char *id, double agreeableness)
{
    add("Add character", id);
    GtkWidget *sliders = widget("Sliders of ffm");
    graphene_point_t from;
    graphene_point_t to;
    ck_assert(sliders_locate(MIEN_SLIDERS(sliders), "ffm.agreeableness", 0, &from));
    ck_assert(sliders_locate(MIEN_SLIDERS(sliders), "ffm.agreeableness", agreeableness, &to));
    drag(sliders, from, to);
}

static void add_effect(const char *kind)
{
    click("Other kinds of effect");
    click_text(kind);
}

static void add_rule_and_line(void)
{
    show_page("Behaviour");
    add("Add a rule", "Judge a theft");
    ck_assert(!showing("Problem list"));
    choose_in_picker("theft");
    search_and_choose("the actor, the target and witnesses", "witnesses");
    click("Add effect");
    choose_in_picker("liking of the actor");
    search_and_choose("0.1", "-0.4");
    search_and_choose("Add a term", "agreeable");
    search_and_choose("more", "much more");

    click("Lines");
    fill_in("Name a new set of lines", "Protest");
    press("Return");
    type("Put that back!");
    search_and_choose("Add a condition", "they are agreeable");
    click("Add a line to this set");
    type("I saw nothing.");
    press("Return");

    click("judge_a_theft");
    add_effect("Say a line");
    choose_in_picker("Protest");
}

static void place(const char *id, double x)
{
    search_and_choose("Place a character", id);
    GtkWidget *map = widget("Map of the scenario");
    click_at(map, map_locate(MIEN_MAP(map), x, 0));
}

static void add_scenario(void)
{
    show_page("Scenarios");
    add("Add a scenario", "market");
    place("astrid", -3);
    place("finn", 3);
    place("rogue", 0);
    click("Timeline");
    press("Insert");
    add_effect("Make an event happen");
    choose_in_picker("theft");
    search_and_choose("nobody", "rogue");
}

static float liking_of_rogue(Actor rogue, Actor companion)
{
    float liking = 0;
    assert_ok(mien_tie_get(rogue.world, companion.entity, rogue.entity, mien_id_of("bond.liking"),
                           &liking));
    return liking;
}

TEST(a_party_is_built_from_nothing_with_no_expression_typed)
{
    MienWindow *window = display_open(NULL);
    click("New project");
    add_models();
    show_page("Characters");
    add("Add character", "rogue");
    add_companion("astrid", 0.8);
    add_companion("finn", -0.8);
    add_rule_and_line();
    add_scenario();
    ck_assert_str_eq(problems_of(session_latest(window_session(window))->compilation), "");
    assert_contains(edited_text(), "text='Put that back!' if='ffm.agreeableness above 0'");
    assert_contains(edited_text(), "id='judge_a_theft'");
    assert_contains(edited_text(), "name='Judge a theft'");
    assert_contains(edited_text(), "<say choice='protest'/>");
    assert_contains(edited_text(), "<emit event='theft' actor='rogue'/>");

    Actor rogue = actor_from(session_latest(window_session(window))->blob, "rogue");
    Actor companions[] = {actor_beside(rogue, "astrid"), actor_beside(rogue, "finn")};
    for (int i = 0; i < 2; i++) {
        mien_event_def theft = {sizeof theft, .event = mien_id_of("theft"), .actor = rogue.entity,
                                .recipient = companions[i].entity};
        assert_ok(mien_emit(rogue.world, &theft));
    }
    assert_ok(mien_step_to(rogue.world, MIEN_SECOND));
    assert_near(liking_of_rogue(rogue, companions[0]), -0.72, 0.02);
    assert_near(liking_of_rogue(rogue, companions[1]), -0.08, 0.02);

    show_page("Playtest");
    click("Next line");
    graphene_point_t line;
    WAIT_UNTIL(drawn_list_locate(MIEN_DRAWN_LIST(widget("Story")), "Theft, by rogue", &line));
}
