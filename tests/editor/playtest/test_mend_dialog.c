/* Tests tuning from a failing expectation, with real clicks. */
#include "tests/editor/display.h"
#include "tests/support/content.h"
#include "tests/support/program.h"

/* Bob shouts only if an insult angers him past 0.6, since sitting scores that. */
static void open_mend_dialog(const char *length)
{
    write_file("game.xml",
               wrapped(format("<model id='feel'><trait id='anger' min='0'/></model>\n"
                              "<character id='bob'/><event id='insult'/>\n"
                              "<rule on='insult' as='target' name='Offence'>"
                              "<effect add='0.4' to='feel.anger'/></rule>\n"
                              "<action id='sit' weight='0.6'/>\n"
                              "<action id='shout'><consider input='feel.anger'/></action>\n"
                              "<scenario id='row' length='%s' beat='1' step='1'><spawn who='bob'/>"
                              "<at time='1'><emit event='insult' target='bob'/></at>"
                              "<expect name='Bob shouts' happens='shout'/></scenario>",
                              length)));
    display_open("game.xml");
    show_page("Playtest");
    click("Show the expectations");
    fill_in("How many seeds", "2");
    click("Run");
    click("Mend: Bob shouts");
    await_dialog();
}

static bool is_ticked(const char *label)
{
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(widget(label)));
}

TEST(a_failing_expectation_is_mended_by_clicks)
{
    open_mend_dialog("4");
    ck_assert(is_ticked("Vary shout.weight") && is_ticked("Vary Offence.feel.anger.add"));
    ck_assert(!is_ticked("Vary sit.weight"));

    fill_in("Range of Offence.feel.anger.add", "much");
    click("Search");
    ck_assert(says("'much' is not a range"));
    fill_in("Range of Offence.feel.anger.add", "0..0.5");
    click("Search");
    WAIT_UNTIL(says("No values were found"));

    fill_in("Range of Offence.feel.anger.add", "0.4..1.4");
    click("Search");
    WAIT_UNTIL(says("It holds on 2 seeds, and on 2 fresh ones"));
    ck_assert(says("Offence.feel.anger.add: 0.4 → 0.6") && !says("shout.weight:"));
    click_text("Apply");
    await_main_window();
    assert_contains(save_and_read(), "<effect add='0.6");
    shell_ok("mien test game.xml");
    press("ctrl+z");
    assert_contains(edited_text(), "<effect add='0.4'");
}

TEST(a_search_can_be_stopped_or_closed_and_changes_nothing)
{
    open_mend_dialog("3h");
    const char *before = edited_text();
    fill_in("Range of Offence.feel.anger.add", "0..0.5");
    click("Search");
    click("Stop");
    ck_assert(says("Stopped."));
    click("Search");
    WAIT_UNTIL(says("Searching."));
    press("Escape");
    await_main_window();
    ck_assert_str_eq(edited_text(), before);
}
