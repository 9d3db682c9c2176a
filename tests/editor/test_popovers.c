/* A click in a popover works when the pointer jumps there in one step, as it does from a tablet or
 * a remote desktop. See editor/widgets/stray_motion.h. */
#include "editor/widgets/drawn_list.h"
#include "tests/editor/display.h"
#include "tests/support/playing.h"

TEST(fire_takes_a_click_when_the_pointer_jumps_to_it)
{
    graphene_point_t line;
    try_tavern("");
    display_open("game.xml");
    show_page("Playtest");
    click("Fire an event");
    point_at(widget("Fire"));
    click_in_place();
    ck_assert(!showing("Fire"));
    ck_assert(drawn_list_locate(MIEN_DRAWN_LIST(widget("Story")), "Crash", &line));
}

TEST(a_completion_takes_a_click_when_the_pointer_jumps_to_it)
{
    write_file("game.xml", wrapped(format("%s<model id='m'><trait id='t'/></model>", TWO_MODELS)));
    GtkWidget *window = GTK_WIDGET(display_open("game.xml"));
    click("m.t");
    fill_in("Formula", "2 * extra");
    GtkWidget *popover = ui_find_type(window, GTK_TYPE_POPOVER);
    ck_assert_ptr_nonnull(popover);
    point_at(ui_find_type(popover, GTK_TYPE_LIST_BOX_ROW));
    click_in_place();
    ck_assert_str_eq(gtk_editable_get_text(GTK_EDITABLE(widget("Formula"))),
                     "2 * big5.extraversion");
}

TEST(enter_takes_the_only_match_unless_the_text_is_already_right)
{
    write_file("game.xml", wrapped("<model id='m'><trait id='interest'/><trait id='t'/></model>"));
    display_open("game.xml");
    click("m.t");
    fill_in("Start", "rest");
    press("Return");
    assert_contains(edited_text(), "start='rest'");
    fill_in("Add an influence", "inter");
    press("Return");
    assert_contains(edited_text(), "<influence from='interest'");
}
