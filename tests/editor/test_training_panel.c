/* Tests training from the Behaviour page, with real clicks and keys. */
#include "compiler/model/policy.h"
#include "tests/editor/display.h"

#define WEIGHTS "hand_weights.xml"

static MienSession *session;

static void open_policy(const char *reward)
{
    write_file("game.xml",
               wrapped(format("<model id='me'><trait id='keen'/></model><character id='ann'/>\n"
                              "<action id='left' duration='1'/><action id='right' duration='1'/>\n"
                              "<policy id='hand' actions='left right' steps='2000' units='4'>\n"
                              "<input value='me.keen'/>%s<train scenario='room'/></policy>\n"
                              "<scenario id='room' length='10'><spawn who='ann'/></scenario>",
                              reward)));
    session = window_session(display_open("game.xml"));
    show_page("Behaviour");
    click("hand");
}

static bool is_trained(void)
{
    return ((const Policy *)session_project(session)->policies.list->pdata[0])->weights != NULL;
}

static const char *weights_command(void)
{
    const Policy *policy = session_project(session)->policies.list->pdata[0];
    return node_text(policy->weights_node, FIELD_COMMAND, "");
}

TEST(training_includes_its_weights_and_each_training_can_be_undone)
{
    open_policy("<reward on='right' amount='1'/>");
    write_file("hand_weights_2.xml", "not ours");
    click("Start training");
    WAIT_UNTIL(is_trained());
    ck_assert(says("Its weights are in " WEIGHTS));
    widget("Learning curve");
    assert_contains(edited_text(), "<include href='" WEIGHTS "'/>");
    ck_assert(!g_file_test(WEIGHTS ".checkpoint", G_FILE_TEST_EXISTS));
    const char *first = read_file(WEIGHTS, NULL);

    fill_in("Seed of the training", "7");
    press("Return");
    click("Start training");
    WAIT_UNTIL(strstr(weights_command(), "--steps 2000 --seed 7"));
    ck_assert_str_eq(read_file(WEIGHTS, NULL), first);
    click("Undo");
    assert_contains(weights_command(), "--seed 1");
    click("Undo");
    ck_assert(!is_trained());

    click("Start training");
    WAIT_UNTIL(is_trained());
    assert_contains(edited_text(), "hand_weights_3.xml");
    ck_assert_str_eq(read_file("hand_weights_2.xml", NULL), "not ours");
}

TEST(training_can_be_stopped_and_resumed_and_closing_asks_about_it)
{
    open_policy("<reward on='right' amount='1'/>");
    fill_in("Steps to train for", "1000000000");
    press("Return");
    click("Start training");
    WAIT_UNTIL(says("Untrained, and lately"));
    click("Stop training");
    WAIT_UNTIL(says("Stopped."));
    ck_assert(!g_file_test(WEIGHTS, G_FILE_TEST_EXISTS));
    click("Start training");
    WAIT_UNTIL(says("Resumed after"));

    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget("Stop training")));
    press_for_dialog("ctrl+w");
    ck_assert(says("Close while a policy is training?"));
    press("Return");
    await_main_window();
    ck_assert(gtk_widget_get_sensitive(widget("Stop training")));
    press_for_dialog("ctrl+w");
    press("alt+c");
    WAIT_UNTIL(!gtk_widget_get_visible(window));
}

TEST(a_training_that_fails_says_why_and_changes_nothing)
{
    open_policy("<reward when='end' amount='0'/>");
    click("Start training");
    WAIT_UNTIL(says("Training hand failed"));
    ck_assert(says("reward"));
    ck_assert(!document_is_edited(session_document(session)));
    ck_assert(!g_file_test(WEIGHTS, G_FILE_TEST_EXISTS));
    ck_assert(!g_file_test(WEIGHTS ".checkpoint", G_FILE_TEST_EXISTS));
}
