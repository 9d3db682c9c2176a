/* Tests the offer to name a cast's encoding. */
#include "tests/editor/display.h"

TEST(the_preview_follows_the_choice_and_accepting_it_adds_the_attribute)
{
    const char *csv = "id,name\nbob,Bob\nolya,\xce\xeb\xff\n";
    write_file("game.xml", wrapped("<cast href='folk.csv'/>"));
    write_file("folk.csv", csv);
    MienWindow *window = display_open("game.xml");
    MienSession *session = window_session(window);
    WAIT_UNTIL(!session_is_busy(session));
    gtk_widget_activate_action(GTK_WIDGET(window), "win.show-problem", "u", 0);
    await_dialog();
    WAIT_UNTIL(says("olya,\u00ce\u00eb\u00ff"));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(widget("Encoding")), 2);
    WAIT_UNTIL(says("olya,\u041e\u043b\u044f"));
    press("alt+u");
    await_main_window();
    assert_contains(save_and_read(), "windows-1251");
    WAIT_UNTIL(!session_is_busy(session));
    ck_assert_str_eq(address_text(session_project(session), AT(CHARACTER, "olya"), FIELD_NAME),
                     "\u041e\u043b\u044f");
    ck_assert_str_eq(read_file("folk.csv", NULL), csv);
}
