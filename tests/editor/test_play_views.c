/* Tests what the Playtest page shows on its map and plot, and tuning beside it. */
#include "editor/characters/sliders.h"
#include "editor/model/play/playtest.h"
#include "editor/widgets/drawn_list.h"
#include "editor/widgets/map/map.h"
#include "tests/editor/display.h"
#include "tests/support/program.h"

#include <math.h>

#define MAP "Map of the play"

/* The door is shut for half a second, between two of the samples that a trace takes. */
#define THEFT                                                                                      \
    "<include href='library:ekman'/><include href='library:bond'/>\n"                              \
    "<model id='me'><trait id='strict' min='0' start='0.25'/></model>\n"                           \
    "<model id='house' scope='world'><trait id='shut' min='0'/></model>\n"                         \
    "<character id='ann' name='Ann'><set trait='me.strict' value='0.75'/></character>\n"           \
    "<character id='bob' name='Bob'/><character id='cy' name='Cy'/>\n"                             \
    "<event id='steal' loudness='50'/>\n"                                                          \
    "<rule id='judge' on='steal' as='witness'><effect add='me.strict' to='feeling.anger'/>\n"      \
    "  <effect add='-me.strict' to='tie(self, actor).bond.liking'/></rule>\n"                      \
    "<scenario id='day' length='10min'>\n"                                                         \
    "  <spawn who='ann' x='-6' y='0'/><spawn who='bob' x='6' y='0'/><spawn who='cy' x='0' y='4'/>" \
    "  <wall x1='0' y1='-5' x2='0' y2='-2' if='house.shut above 0'/>\n"                            \
    "  <at time='1'><emit event='steal' actor='cy'/></at>\n"                                       \
    "  <at time='2.25'><effect assign='1' to='house.shut'/></at>\n"                                \
    "  <at time='2.75'><effect assign='0' to='house.shut'/></at>\n"                                \
    "</scenario>"

enum { ANN = 1, BOB, CY };

static MienSession *session;
static MienPlaytest *playtest;

static const PlayView *view(void)
{
    WAIT_UNTIL(!session_is_busy(session) && !playtest_is_busy(playtest));
    return playtest_view(playtest);
}

static void open_play(const char *body)
{
    write_file("game.xml", wrapped(body));
    session = window_session(display_open("game.xml"));
    playtest = playtest_of(session);
    show_page("Playtest");
    WAIT_UNTIL(view()->world_snapshot);
}

static void step_to(double seconds)
{
    while (view()->state.time < (mien_time)(seconds * MIEN_SECOND)) {
        playtest_send(playtest, &(Request){.kind = REQUEST_STEP});
    }
}

static const PlayView *seek(double seconds)
{
    playtest_send(playtest, &(Request){REQUEST_SEEK, .time = (mien_time)(seconds * MIEN_SECOND)});
    return view();
}

static const char *notes_on_map(void)
{
    GString *text = scratch_string("");
    for (guint i = 0; map_note(MIEN_MAP(widget(MAP)), i); i++) {
        const Note *note = map_note(MIEN_MAP(widget(MAP)), i);
        g_string_append_printf(text, note->is_speech ? "(%s) " : "[%s] ", note->text);
    }
    return text->str;
}

static float scowl_of(uint32_t entity)
{
    return map_find(MIEN_MAP(widget(MAP)), entity)->pose.units[FACE_BROW_LOWERER];
}

TEST(faces_changes_and_plots_follow_the_moment_that_is_shown)
{
    open_play(THEFT);
    step_to(1.5);
    ck_assert_float_gt(scowl_of(ANN), scowl_of(BOB) + 0.4f);
    assert_contains(notes_on_map(), "[+0.75 Anger] [\u22120.75 Liking \u2192 Cy]");
    click("Changes");
    ck_assert_str_eq(notes_on_map(), "");
    click("Changes");
    step_to(4);
    ck_assert_str_eq(notes_on_map(), "");
    seek(0.5);
    ck_assert_float_lt(scowl_of(ANN), 0.1f);
    seek(1.1);
    ck_assert_float_gt(scowl_of(ANN), 0.6f);

    seek(2);
    click("Show the plot");
    ck_assert(view()->plot && view()->plot->count > 0);
    search_and_choose("Trait to plot", "bond.liking");
    search_and_choose("Whom the ties lead to", "Cy");
    ck_assert_uint_eq(view()->plot->count, 2);
    assert_near(view()->plot->lines[0].gauge.value, -0.75, 1e-3);
    assert_near(view()->plot->lines[1].gauge.value, -0.25, 1e-3);
    search_and_choose("Add or remove someone", "Ann");
    ck_assert(view()->plot->count == 1 && view()->plot->lines[0].entity == BOB);
}

TEST(a_character_is_tuned_beside_the_play_and_other_pages_say_that_it_runs)
{
    open_play(THEFT);
    click("Show the tuning");
    click_at(widget(MAP), map_locate(MIEN_MAP(widget(MAP)), 6, 0));
    fill_in("Find a trait to tune", "strict");
    WAIT_UNTIL(!showing("Sliders of ekman"));
    graphene_point_t point;
    ck_assert(sliders_locate(MIEN_SLIDERS(widget("Sliders of me")), "me.strict", 1, &point));
    click_at(widget("Sliders of me"), point);
    assert_contains(edited_text(), "<character id='bob' name='Bob'>\n");
    step_to(1.5);
    assert_contains(notes_on_map(), "[+1 Anger]");
    click("Play");
    ck_assert(!showing("Pause the play"));
    show_page("Characters");
    WAIT_UNTIL(says("\u201cday\u201d is playing"));
    click("Pause the play");
    ck_assert(!view()->state.is_running && !showing("Pause the play"));
}

TEST(a_line_shows_in_a_bubble_for_a_while)
{
    open_play(
        "<character id='ann' name='Ann'/><character id='bob' name='Bob'/><event id='meet'/>"
        "<choice id='hello' target='character'><option id='hail' text='Hail: \"{target}\" &lt;3'/>"
        "</choice><rule on='meet' as='target'><say choice='hello' target='actor'/></rule>"
        "<scenario id='s'><spawn who='ann' x='-2'/><spawn who='bob' x='2'/>"
        "<at time='1'><emit event='meet' actor='bob' target='ann'/></at></scenario>");
    step_to(2);
    ck_assert_str_eq(notes_on_map(), "(Hail: \"Bob\" <3) ");
    ck_assert_double_eq(map_note(MIEN_MAP(widget(MAP)), 0)->x, -2);
    step_to(6);
    ck_assert_str_eq(notes_on_map(), "");
}

static int times_said(GtkWidget *at, const char *text)
{
    int count = GTK_IS_LABEL(at) && strstr(gtk_label_get_text(GTK_LABEL(at)), text);
    for (GtkWidget *child = gtk_widget_get_first_child(at); child;
         child = gtk_widget_get_next_sibling(child)) {
        count += times_said(child, text);
    }
    return count;
}

TEST(why_speaks_in_names_and_tells_each_history_once)
{
    write_file("lines.csv",
               "choice,id,speaker,if,text\n"
               "retort,hot,ann,me.ire above 0.5 and me.ire below 2,\"Out, {target}!\"\n"
               "retort,cool,ann,me.ire below 0.1,No matter.\n"
               "retort,gruff,bob,,Hmph.\n");
    open_play("<model id='me'><trait id='ire' name='Anger' min='0'/></model><event id='shove'/>"
              "<character id='ann' name='Ann Lee'/><character id='bob' name='Bob'/>"
              "<choice id='retort' target='character'/><lines href='lines.csv'/>"
              "<rule id='a_flare' name='Flare up' on='shove' as='target'>"
              "<effect add='0.8' to='me.ire'/></rule>"
              "<rule id='speak_up' on='shove' as='target'><say choice='retort'/></rule>"
              "<scenario id='s'><spawn who='ann'/><spawn who='bob'/>"
              "<at time='1'><emit event='shove' actor='bob' target='ann'/></at></scenario>");
    step_to(2);
    graphene_point_t point;
    ck_assert(drawn_list_locate(MIEN_DRAWN_LIST(widget("Story")), "Out, Bob!", &point));
    click_at(widget("Story"), GRAPHENE_POINT_INIT(100, point.y));
    WAIT_UNTIL(says("Ann Lee picked this line, prompted by \u201cspeak up\u201d."));
    ck_assert(says("\u201cOut, Bob!\u201d") && says("The speaker is Ann Lee"));
    ck_assert(says("Their anger is above 0.5") && says("\u2717 Their anger is below 0.1"));
    ck_assert(says("1 line belongs to other speakers.") && !says("Hmph") && !says("me.ire"));
    ck_assert_int_eq(times_said(GTK_WIDGET(front_window()),
                                "Anger of Ann Lee went from 0 to 0.8, by the rule Flare up"),
                     1);
    click("Show the mind");
    ck_assert(drawn_list_locate(MIEN_DRAWN_LIST(widget("Mind")), "me.ire 0.80", &point));
    click("Show why");
    click("Why not retort.cool");
    ck_assert_int_eq(times_said(GTK_WIDGET(front_window()), "The speaker is Ann Lee"), 2);
    click("Go to retort.hot");
    ck_assert_pstr_eq(session_selected(session, SLOT_BEHAVIOUR).id, "retort");
}

TEST(someone_drawn_from_a_population_is_not_tuned_as_another)
{
    open_play(
        "<model id='me'><trait id='bold'/></model><character id='ann'/><population id='folk'/>"
        "<scenario id='s'><spawn who='ann' x='-3'/><spawn id='odo' population='folk' x='3'/>"
        "</scenario>");
    click("Show the tuning");
    click_at(widget(MAP), map_locate(MIEN_MAP(widget(MAP)), -3, 0));
    ck_assert(showing("Sliders of me"));
    click_at(widget(MAP), map_locate(MIEN_MAP(widget(MAP)), 3, 0));
    ck_assert(!showing("Sliders of me") && says("drawn from a population"));
}

TEST(the_mind_lists_a_status_while_it_is_held)
{
    open_play("<character id='ann'/><status id='wet' name='Soaked' lasts='2' stacks='3'/>"
              "<scenario id='s'><spawn who='ann' x='0'/>"
              "<at time='1'><apply status='wet' to='ann'/><apply status='wet' "
              "to='ann'/></at></scenario>");
    playtest_watch(playtest, ANN);
    step_to(2);
    ck_assert(says("Statuses: Soaked \u00d72"));
    step_to(4);
    ck_assert(!says("Statuses"));
    seek(1.5);
    ck_assert(says("Statuses: Soaked"));
}

TEST(a_trace_has_a_door_that_was_shut_only_briefly)
{
    open_play(THEFT);
    shell_ok("mien run game.xml --trace day.db");
    playtest_open(playtest, "day.db");
    ck_assert_int_eq(view()->state.mode, RUN_TRACE);
    for (int tenths = 20; tenths <= 30; tenths += 5) {
        guint shut = tenths == 25 ? 2 : 0;
        ck_assert_uint_eq(seek(tenths / 10.0)->world_snapshot->walls->len, shut);
        ck_assert_uint_eq(view()->overlay->open_doors->len, 2 - shut);
    }
}
