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

TEST(the_inspector_says_what_the_value_is_made_of)
{
    write_file("game.xml",
               wrapped("<model id='m'><trait id='rum'/><trait id='nerve' start='0.25'/></model>"
                       "<status id='bold' name='Dutch courage' while='m.rum above 0.5'>"
                       "<modify trait='m.nerve' by='0.5'/></status>"
                       "<character id='ida'><set trait='m.rum' value='1'/></character>"));
    MienSession *session = window_session(display_open("game.xml"));
    session_reveal(session, AT(CHARACTER, "ida"), FIELD_END);
    session_reveal(session, AT(TRAIT, "m.nerve"), FIELD_END);
    WAIT_UNTIL(says("It reads 0.75:\n0.25 stored\n+0.5 Dutch courage"));
}

TEST(a_leaf_is_given_named_values_and_then_shows_no_drift)
{
    write_file("game.xml", wrapped("<model id='m'><trait id='rank'/></model>"));
    MienSession *session = window_session(display_open("game.xml"));
    session_reveal(session, AT(TRAIT, "m.rank"), FIELD_END);
    WAIT_UNTIL(says("Half-life"));
    fill_in("Values", "private major");
    press("Return");
    WAIT_UNTIL(strstr(edited_text(), "<trait id='rank' values='private major'/>"));
    WAIT_UNTIL(!says("Half-life"));
}
