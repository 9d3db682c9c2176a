/* Tests adding, weighing and removing an influence in the trait inspector. */
#include "tests/editor/display.h"

TEST(an_influence_is_added_weighed_and_removed)
{
    write_file("game.xml", wrapped("<model id='m'><trait id='rum'/>"
                                   "<trait id='nerve' formula='0.5'/></model>"));
    MienSession *session = window_session(display_open("game.xml"));
    session_reveal(session, AT(TRAIT, "m.nerve"), FIELD_END);
    fill_in("Add an influence", "m.rum");
    press("Return");
    WAIT_UNTIL(strstr(edited_text(), "<influence from='rum' weight='0.2'/>"));
    fill_in("Influence of m.rum", "-0.4");
    press("Return");
    WAIT_UNTIL(strstr(edited_text(), "<influence from='rum' weight='-0.4'/>"));
    click("Remove the influence of m.rum");
    WAIT_UNTIL(!strstr(edited_text(), "<influence"));
}
