/* Tests what surrounds the pages: the welcome screen, files, help, and what is remembered. */
#include "editor/model/examples.h"
#include "tests/editor/display.h"
#include "tests/support/playing.h"
#include "tests/support/program.h"

#define TWO_TRAITS(a, b)                                                                           \
    wrapped("<model id='m'>\n<trait id='a'" a "/>\n<trait id='b'" b "/>\n</model>")

TEST(a_change_on_disk_is_merged_and_undo_says_what_it_undid)
{
    write_file("game.xml", TWO_TRAITS("", ""));
    display_open("game.xml");
    click("m.a");
    fill_in("Name", "Mine");
    press("Return alt+3 ctrl+z");
    ck_assert(says("Undone: Change m.a"));
    press("ctrl+y");
    write_file("game.xml", TWO_TRAITS("", " name='Theirs'"));
    WAIT_UNTIL(says("merged with yours"));
    ck_assert_str_eq(save_and_read(), TWO_TRAITS(" name='Mine'", " name='Theirs'"));
}

static void rename_to(const char *id, bool keeps)
{
    press_for_dialog("F2");
    type(id);
    if (keeps) {
        click("Keep the former id");
        click("New id");
    }
    press("Return");
    await_main_window();
}

TEST(a_rename_can_keep_the_former_id_until_that_is_used_again)
{
    write_file("game.xml", TWO_TRAITS("", ""));
    display_open("game.xml");
    click("m.a");
    rename_to("c", true);
    assert_contains(edited_text(), "<trait id='c' was='a'/>");
    rename_to("a", false);
    ck_assert_str_eq(edited_text(), TWO_TRAITS("", ""));
}

TEST_EACH(compiling_writes_the_header_but_never_over_the_games_own, 2)
{
    write_file("game.xml", TWO_TRAITS("", ""));
    if (_i == 1) {
        write_file("game.h", "int score;\n");
    }
    display_open("game.xml");
    press_for_dialog("ctrl+b");
    press("Return");
    WAIT_UNTIL(says(_i == 1 ? "but wrote no header" : "and game.h."));
    blob_of(try_file("game.mien"));
    assert_contains(read_file("game.h", NULL), _i == 1 ? "int score;" : "M_A");
}

TEST(the_theme_the_size_and_the_page_come_back)
{
    write_file("game.xml", TWO_TRAITS("", ""));
    write_file("home/mien/preferences.ini", "[editor]\nstyle=dark\nsize=1100x700\n");
    GtkWindow *first = GTK_WINDOW(display_open("game.xml"));
    AdwApplication *application = ADW_APPLICATION(gtk_window_get_application(first));
    ck_assert(adw_style_manager_get_dark(adw_style_manager_get_default()));
    ck_assert_int_le(gtk_widget_get_width(GTK_WIDGET(first)), 1100);
    g_action_group_activate_action(G_ACTION_GROUP(application), "style",
                                   g_variant_new_string("light"));
    assert_contains(read_file("home/mien/preferences.ini", NULL), "style=light");
    gtk_window_set_default_size(first, 1050, 660);
    press("alt+3");
    gtk_window_close(first);
    WAIT_UNTIL(!gtk_widget_get_visible(GTK_WIDGET(first)));
    MienWindow *second = window_new(application, LIBRARY_FOLDER);
    int width = 0;
    g_object_get(second, "default-width", &width, NULL);
    ck_assert_int_eq(width, 1050);
    window_open(second, "game.xml");
    widget("Search behaviour");
}

TEST(help_opens_the_manual_with_the_desktops_program)
{
    write_file("home/applications/reader.desktop",
               format("[Desktop Entry]\nType=Application\nName=Reader\nExec=cp %%f %s\n",
                      (char *)scratch_keep(g_canonicalize_filename("read.md", NULL), g_free)));
    write_file("home/mimeapps.list", "[Default Applications]\ntext/markdown=reader.desktop\n"
                                     "text/plain=reader.desktop\n");
    write_file("game.xml", wrapped(""));
    display_open("game.xml");
    press("F1");
    WAIT_UNTIL(g_file_test("read.md", G_FILE_TEST_EXISTS) &&
               g_str_has_prefix(read_file("read.md", NULL), "# The editor\n"));
    show_page("Behaviour");
    press("F1");
    WAIT_UNTIL(g_str_has_prefix(read_file("read.md", NULL), "# The Behaviour page\n"));
}

TEST(every_template_compiles_cleanly_and_opens_from_its_card)
{
    g_autoptr(GPtrArray) roots = list_templates(LIBRARY_FOLDER);
    ck_assert_uint_ge(roots->len, 3);
    FOR_EACH (const char, root, roots) {
        ck_assert_uint_eq(try_file(root)->project->diagnostics->list->len, 0);
    }
    MienWindow *window = display_open(NULL);
    WAIT_UNTIL(says("which all move each other"));
    click("Personality");
    WAIT_UNTIL(window_session(window) && session_good(window_session(window)));
    assert_contains(edited_text(), "library:reiss");
}

TEST(no_page_widens_a_small_window_and_escape_closes_the_event_form)
{
    try_tavern("");
    write_file("home/mien/preferences.ini", "[editor]\nsize=1024x640\n");
    GtkWidget *window = GTK_WIDGET(display_open("game.xml"));
    int width = gtk_widget_get_width(window);
    for (int page = 1; page <= 5; page++) {
        press(format("alt+%d", page));
        ck_assert_msg(gtk_widget_get_width(window) == width, "page %d widens the window to %d",
                      page, gtk_widget_get_width(window));
    }
    click("Fire an event");
    widget("Fire");
    press("Escape");
    ck_assert(!showing("Fire"));
}

TEST(a_model_moves_to_a_new_file_with_its_comments_and_back)
{
    const char *model =
        "  <!-- above -->\n  <model id='m'>\n    <trait id='a'/>\n  </model> <!-- by -->\n";
    const char *original = format("<mien version='1'>\n  <event id='e'/>\n%s</mien>\n", model);
    write_file("game.xml", original);
    write_file("taken.xml", "mine");
    GtkWidget *window = GTK_WIDGET(display_open("game.xml"));
    click("m.a");
    static const char *const names[] = {"taken", "../out", "minds"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        ck_assert_str_eq(edited_text(), original);
        gtk_widget_activate_action(window, "win.move", NULL);
        await_dialog();
        type(names[i]);
        press("Return");
        await_main_window();
    }
    ck_assert_str_eq(read_file("taken.xml", NULL), "mine");
    ck_assert_str_eq(save_and_read(), "<mien version='1'>\n  <include href=\"minds.xml\"/>\n"
                                      "  <event id='e'/>\n</mien>\n");
    assert_contains(read_file("minds.xml", NULL), model);
    press("ctrl+z ctrl+z");
    ck_assert_str_eq(save_and_read(), original);
    assert_lacks(read_file("minds.xml", NULL), "model");
}

TEST(an_installed_translation_reaches_the_code_and_the_templates)
{
    write_file("de.po",
               "msgid \"Characters\"\nmsgstr \"Figuren\"\nmsgid \"Save\"\nmsgstr \"Sichern\"\n");
    shell_ok("mkdir -p share/locale/de/LC_MESSAGES && "
             "msgfmt de.po -o share/locale/de/LC_MESSAGES/mien.mo");
    use_german_locale();
    g_setenv("LC_ALL", "de_DE.UTF-8", true);
    g_unsetenv("LANGUAGE");
    application_find_translations(
        scratch_keep(g_canonicalize_filename("share/mien/library", NULL), g_free));
    write_file("game.xml", wrapped(""));
    display_open("game.xml");
    ck_assert(says("Figuren") && says("Sichern"));
}
