/* Tests the Playtest page as a designer uses it. A warning from GTK fails any of these. */
#include "editor/characters/sliders.h"
#include "editor/model/examples.h"
#include "editor/model/play/playtest.h"
#include "editor/widgets/drawn_list.h"
#include "editor/widgets/map/map.h"
#include "tests/editor/display.h"
#include "tests/support/library.h"
#include "tests/support/playing.h"
#include "tests/support/program.h"

static MienWindow *window;
static MienPlaytest *playtest;

static const PlayView *view(void)
{
    WAIT_UNTIL(!session_is_busy(window_session(window)) && !playtest_is_busy(playtest));
    return playtest_view(playtest);
}

/* The Playtest page is the last one. */
static int page_number(void)
{
    GtkWidget *stack = ui_find_type(GTK_WIDGET(window), ADW_TYPE_VIEW_STACK);
    g_autoptr(GtkSelectionModel) pages = adw_view_stack_get_pages(ADW_VIEW_STACK(stack));
    return (int)g_list_model_get_n_items(G_LIST_MODEL(pages)) - 1;
}

static void open_playtest(const char *path)
{
    window = display_open(path);
    playtest = playtest_of(window_session(window));
    widget("Problems");
    press(format("alt+%d", page_number() + 1));
    WAIT_UNTIL(view()->world_snapshot);
}

static void open_tavern(void)
{
    try_tavern("");
    open_playtest("game.xml");
    ck_assert_str_eq(playtest_scenario(playtest), "quarrel");
}

static GtkWidget *find_label(GtkWidget *at, const char *text)
{
    bool is_it = GTK_IS_LABEL(at) && strcmp(gtk_label_get_text(GTK_LABEL(at)), text) == 0;
    GtkWidget *found = is_it && gtk_widget_get_mapped(at) && gtk_widget_get_width(at) ? at : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(at); child && !found;
         child = gtk_widget_get_next_sibling(child)) {
        found = find_label(child, text);
    }
    return found;
}

static void pick(const char *picker, const char *text)
{
    click(picker);
    WAIT_UNTIL(find_label(widget(picker), text));
    click_at(find_label(widget(picker), text), GRAPHENE_POINT_INIT(8, 8));
}

static void play_to_the_end(void)
{
    click("Play");
    WAIT_UNTIL(view()->state.time == view()->state.length && showing("Play"));
}

/* `across` is a fraction of the list's width. */
static graphene_point_t on_row(const char *list, const char *text, float across)
{
    graphene_point_t point;
    WAIT_UNTIL(drawn_list_locate(MIEN_DRAWN_LIST(widget(list)), text, &point));
    point.x = across * (float)gtk_widget_get_width(widget(list));
    return point;
}

static bool lists(const char *list, const char *text)
{
    view();
    return drawn_list_locate(MIEN_DRAWN_LIST(widget(list)), text, &(graphene_point_t){0});
}

static void click_body(int64_t number)
{
    MienMap *map = MIEN_MAP(widget("Map of the play"));
    const Mark *mark = map_find(map, (uint32_t)number);
    click_at(GTK_WIDGET(map), map_locate(map, mark->x, mark->y));
}

static void make_kate_an_introvert(void)
{
    graphene_point_t from;
    graphene_point_t to;
    press("alt+2");
    fill_in("Filter characters", "kate");
    WAIT_UNTIL(g_list_model_get_n_items(
                   G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(widget("Cast"))))) == 1);
    click_at(widget("Cast"), GRAPHENE_POINT_INIT(40, 12));
    fill_in("Filter sliders", "ffm.extraversion");
    WAIT_UNTIL(!showing("Sliders of mbti"));
    MienSliders *sliders = MIEN_SLIDERS(widget("Sliders of ffm"));
    ck_assert(sliders_locate(sliders, "ffm.extraversion", 0.7, &from));
    ck_assert(sliders_locate(sliders, "ffm.extraversion", -0.7, &to));
    drag(GTK_WIDGET(sliders), from, to);
    press(format("alt+%d", page_number() + 1));
}

TEST(kate_flatters_tom_until_she_is_made_an_introvert)
{
    shell_ok("cp -r '" EXAMPLES_FOLDER "/brothers' .");
    open_playtest("brothers/brothers.xml");
    ck_assert_str_eq(playtest_scenario(playtest), "work");
    pick("Colour by", "Temperament (mbti)");
    WAIT_UNTIL(g_array_index(view()->world_snapshot->states, EntityState, 1).group);
    pick("Speed", "Fastest");
    play_to_the_end();
    click_at(widget("Story"), on_row("Story", "Kate flatters Tom", 0.3f));
    WAIT_UNTIL(says("Kate chose to flatter Tom, for the sake of calm the boss"));
    ck_assert(says("Saw a scolding") && says("Outgoing") && !says("\u2717 Outgoing"));

    make_kate_an_introvert();
    click("Restart");
    play_to_the_end();
    ck_assert(lists("Story", "Tom scolds Kate"));
    ck_assert(!lists("Story", "flatters"));
    click("Show the mind");
    click("Options");
    WAIT_UNTIL(says("\u2717 Outgoing"));
    click("Show the expectations");
    ck_assert(says("Kate then flatters him"));
}

enum { ANN = 1, BOB = 2 };

TEST(a_play_can_be_meddled_with_scrubbed_and_questioned)
{
    open_tavern();
    press("shift+F7");
    ck_assert(lists("Story", "0:02.0 Ann insults Bob"));
    press("F7");
    ck_assert_int_eq(view()->state.time, 9 * MIEN_SECOND / 4);
    click_body(BOB);
    WAIT_UNTIL(says("Now: off to shout at Ann"));
    ck_assert(lists("Mind", "feel.anger 0.80") && lists("Mind", "bond.liking -0.50"));
    ck_assert(lists("Mind", "insult by Ann to Bob"));
    drag(widget("Mind"), on_row("Mind", "feel.fear", 0.62f), on_row("Mind", "feel.fear", 0.98f));
    ck_assert(lists("Mind", "feel.upset 0.90"));
    ck_assert(lists("Story", "You set feel.fear of Bob to 1"));

    click("Fire an event");
    click("Its actor");
    press("Escape");
    press("Escape");
    ck_assert(!showing("Fire"));
    click("Fire an event");
    click("Fire");
    WAIT_UNTIL(lists("Story", "Crash, to Bob"));

    click_at(widget("Timeline"), GRAPHENE_POINT_INIT(1, 12));
    press("Home");
    ck_assert_int_eq(view()->state.time, 0);
    ck_assert(lists("Mind", "feel.anger 0.00") && !lists("Mind", "insult"));
    press("End");
    ck_assert_int_eq(view()->state.time, 9 * MIEN_SECOND / 4);
    click("Why?");
    widget("Curve of 2 * feel.upset");
    ck_assert(says("by the rule take offence") && says("There is no target for it"));
    click("Go to shout");
    ck_assert_pstr_eq(session_selected(window_session(window), SLOT_BEHAVIOUR).id, "shout");
}

TEST(the_why_tab_names_a_lost_contest_unseen_targets_and_commitment)
{
    shell_ok("echo \"%s\" > game.xml",
             "<mien version='1'><model id='m'><trait id='fear' min='0'/></model>"
             "<character id='ann'/><character id='bob'/>"
             "<thing id='stool' capacity='1'><offer action='perch'/></thing>"
             "<action id='perch' weight='0.7' target='thing' duration='1h'/>"
             "<action id='fret'><consider input='m.fear'/></action>"
             "<scenario id='s' length='3' candidates='2'><place id='hall' x='9' y='0' radius='1'/>"
             "<spawn who='ann' x='0' y='0'/><spawn who='bob' x='0' y='0'/>"
             "<crowd id='seat' who='stool' count='100' at='hall'/>"
             "<at time='1'><effect assign='0.72' to='ann.m.fear'/></at></scenario></mien>");
    open_playtest("game.xml");
    play_to_the_end();
    bool has_lost = false;
    for (int i = 0; i < 2; i++) {
        click_at(widget("Story"), on_row("Story", i ? "ann" : "bob", 0.3f));
        WAIT_UNTIL(says(i ? "ann chose to" : "bob chose to"));
        ck_assert(says("candidates were not looked at"));
        has_lost |= says(i ? "contest was lost to bob" : "contest was lost to ann");
    }
    ck_assert(has_lost);
    click_at(widget("Timeline"), GRAPHENE_POINT_INIT(1, 12));
    press("End");
    click("Show the mind");
    click("Options");
    WAIT_UNTIL(says("Held back by commitment"));
}

static void set_formula(const char *formula)
{
    session_change(window_session(window),
                   &(Change){CHANGE_FIELD, AT(TRAIT, "feel.calm"), FIELD_FORMULA, .text = formula});
}

TEST(an_edit_reaches_the_play_and_one_with_errors_does_not)
{
    open_tavern();
    press("shift+F7 F7");
    click_body(BOB);
    set_formula("anger / 2");
    ck_assert(lists("Mind", "feel.calm 0.40"));
    ck_assert_int_eq(view()->state.time, 9 * MIEN_SECOND / 4);
    set_formula("angre");
    WAIT_UNTIL(says("the last good version is playing"));
    press("shift+F7");
    ck_assert(lists("Story", "Bob shouts at Ann") && lists("Mind", "feel.calm 0.40"));
    press("ctrl+z");
    WAIT_UNTIL(!showing("Playtest warning"));

    /* The scenarios that are being played must not get into the game's blob. */
    press("ctrl+s");
    press_for_dialog("ctrl+b");
    press("Return");
    WAIT_UNTIL(g_file_test("game.mien", G_FILE_TEST_EXISTS));
    shell_ok("mien compile game.xml -o plain.mien && cmp game.mien plain.mien");
}

TEST(a_failure_among_many_seeds_is_replayed_by_a_click)
{
    write_file("game.xml",
               wrapped("<model id='me'><trait id='luck' min='0' start='random()'/></model>"
                       "<character id='ann'/><scenario id='toss' length='1'><spawn who='ann'/>"
                       "<expect name='Lucky' that='ann.me.luck above 0.1'/></scenario>"
                       "<scenario id='age' length='1000d'><spawn who='ann'/></scenario>"));
    open_playtest("game.xml");
    click("Show the expectations");
    fill_in("How many seeds", "60");
    click("Run");
    WAIT_UNTIL(says("toss fails"));
    click("Replay: Lucky");
    WAIT_UNTIL(says("In the play that is showing"));
    ck_assert(((Verdict *)view()->event_log->verdicts->pdata[0])->failure);
    ck_assert(playtest_seed(playtest) > 1);
    assert_contains(shell("mien test game.xml --scenario toss --seeds 60").out,
                    format("--seed %d", (int)playtest_seed(playtest)));

    pick("Scenarios to run", "All scenarios");
    click("Run");
    WAIT_UNTIL(says("60 of 120 plays"));
    click("Cancel");
    ck_assert(says("Cancelled") && showing("Run"));
}

TEST(an_incident_is_listed_and_replayed_by_a_click)
{
    write_file("game.xml",
               wrapped("<action id='fidget' duration='9'>"
                       "<require that='mod(now(), 1) below 0.5' throughout='true'/></action>"
                       "<character id='ann'/>"
                       "<scenario id='wait' length='9'><spawn who='ann'/></scenario>"));
    open_playtest("game.xml");
    click("Show the expectations");
    click("Run");
    WAIT_UNTIL(says("wait passes"));
    ck_assert(says("in 20 of 20 seeds"));
    click("Replay: Dithering over 'fidget'");
}

static void open_trace(const char *path)
{
    playtest_open(playtest, path);
    view();
}

TEST(a_trace_from_the_command_line_opens_and_a_bad_one_is_refused)
{
    open_tavern();
    shell_ok("mien run game.xml --scenario evening --trace t.db && head -c 200000 t.db > cut.db"
             " && cp t.db holed.db && dd if=game.xml of=holed.db bs=4096 seek=45 conv=notrunc");
    sqlite3 *foreign = NULL;
    sqlite3_open("foreign.db", &foreign);
    sqlite3_exec(foreign, "CREATE TABLE run (miles)", NULL, NULL, NULL);
    sqlite3_close(foreign);
    const char *const refusals[][2] = {{"game.xml", "'game.xml' is not a trace"},
                                       {"foreign.db", "'foreign.db' is not a trace"},
                                       {"cut.db", "'cut.db' is damaged"},
                                       {"holed.db", "'holed.db' is damaged"},
                                       {"none.db", "Cannot read 'none.db'"}};
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        open_trace(refusals[i][0]);
        WAIT_UNTIL(says(refusals[i][1]));
        ck_assert_int_eq(view()->state.mode, RUN_PLAY);
    }
    press_for_dialog("ctrl+shift+o");
    type(scratch_keep(g_canonicalize_filename("t.db", NULL), g_free));
    press("Return");
    await_main_window();
    WAIT_UNTIL(says("a trace of evening, seed 1"));
    click_at(widget("Story"), on_row("Story", "regular2 shouts at regular1", 0.3f));
    WAIT_UNTIL(says("regular2 chose to shout at regular1"));
    click("Restart");
    ck_assert_int_eq(view()->state.mode, RUN_PLAY);
}

/* Plays an example for a few seconds, with every overlay turned on. */
static void play_example(const char *path)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    MienWindow *first = window;
    window_open(first, path);
    window = gtk_application_get_windows(application)->data;
    playtest = playtest_of(window_session(window));
    WAIT_UNTIL(session_good(window_session(window)));
    gtk_widget_activate_action(GTK_WIDGET(window), "win.page", "i", page_number());
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(widget("Sight")), true);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(widget("Sounds")), true);
    ck_assert_msg(view()->metadata, "%s has nothing to play", path);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(widget("Colour by")), 1);
    playtest_watch(playtest, view()->metadata->entities->len);
    playtest_send(playtest, &(Request){REQUEST_SPEED, .value = 60});
    playtest_run(playtest, true);
    WAIT_UNTIL(view()->halt || view()->state.time >= MIN(view()->state.length, 12 * MIEN_SECOND));
    ck_assert_msg(!showing("Playtest warning"), "%s: %s", path, playtest_warning(playtest));
    ck_assert_uint_gt(view()->world_snapshot->states->len, 0);
    gtk_window_destroy(GTK_WINDOW(window));
    window = first;
}

TEST(every_shipped_example_opens_and_plays)
{
    open_tavern();
    g_autoptr(GPtrArray) roots = list_examples(LIBRARY_FOLDER);
    ck_assert_str_eq(format("%u\n", roots->len),
                     shell_ok("ls -d '" EXAMPLES_FOLDER "'/*/ | wc -l"));
    FOR_EACH (const char, root, roots) {
        play_example(root);
    }
}
