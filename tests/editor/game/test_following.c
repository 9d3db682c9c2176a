/* The editor beside a running game: the SDL village, which is told what to do through a pipe. */
#include "editor/model/play/playtest.h"
#include "editor/widgets/drawn_list.h"
#include "tests/editor/display.h"
#include "tests/support/program.h"

#define SAMPLE "runtime/examples/village"

static MienSession *session;
static MienPlaytest *playtest;
static FILE *script;

static const PlayView *view(void)
{
    WAIT_UNTIL(!session_is_busy(session) && !playtest_is_busy(playtest));
    return playtest_view(playtest);
}

/* SDL does not free all that it takes. */
static void start_game(void)
{
    /* NOLINTNEXTLINE(cert-env33-c) */
    script = popen("SDL_VIDEODRIVER=dummy ASAN_OPTIONS=detect_leaks=0 '" BUILD_ROOT "/" SAMPLE
                   "/village' --record game.mrec village.mien game.save /dev/stdin > log",
                   "we");
    ck_assert_ptr_nonnull(script);
}

static void tell_game(const char *lines)
{
    ck_assert(fputs(lines, script) >= 0 && fflush(script) == 0);
}

static void wait_for_second(int second)
{
    WAIT_UNTIL(view()->state.time / MIEN_SECOND == second);
}

static void choose_file(const char *name)
{
    await_dialog();
    type(scratch_keep(g_canonicalize_filename(name, NULL), g_free));
    press("Return");
    await_main_window();
}

static void click_in_story(const char *text)
{
    graphene_point_t point;
    fill_in("Search the story", text);
    WAIT_UNTIL(view() && drawn_list_locate(MIEN_DRAWN_LIST(widget("Story")), text, &point));
    click_at(widget("Story"), GRAPHENE_POINT_INIT(200, point.y));
}

static void follow_a_theft(void)
{
    start_game();
    tell_game("wait 1\n");
    WAIT_UNTIL(g_file_test("game.mrec", G_FILE_TEST_EXISTS));
    click("Open\u2026");
    choose_file("game.mrec");
    WAIT_UNTIL(says("Following game.mrec. Edits do not reach the game yet."));
    wait_for_second(1);
    ck_assert_uint_eq(view()->world_snapshot->states->len, 24);
    tell_game("press T\nwait 12\npress F5\n");
    wait_for_second(13);
    click_in_story("glares at the player");
    WAIT_UNTIL(says("chose to glare at") && says("teal"));
}

static void make_thieves_of_the_villagers(void)
{
    click("Send edits to the game\u2026");
    choose_file("village.mien");
    WAIT_UNTIL(says("Each edit is compiled to village.mien"));
    session_reveal(session, AT(ACTION, "steal"), FIELD_END);
    fill_in("Weight", "1");
    press("Return");
    WAIT_UNTIL(view() && shell("cmp -s village.mien first.mien").status == 1);
    show_page("Playtest");
    tell_game("wait 15\n");
    click("Catch up");
    wait_for_second(28);
    ck_assert(view()->state.is_own_content);
    ck_assert_int_eq(pclose(script), 0);
    assert_contains(read_file("log", NULL), "Reloaded the blob.");
    const char *story = shell_ok("mien replay game.mrec");
    const char *reload = strstr(story, "The game loads new content");
    ck_assert(reload && g_regex_match_simple("  [EI][SN][TF][JP] steals", reload, 0, 0));
    ck_assert(
        !g_regex_match_simple("[JP] steals", format("%.*s", (int)(reload - story), story), 0, 0));
}

TEST(the_editor_follows_the_running_sample_and_an_edit_changes_what_it_does)
{
    shell_ok("tar -C '%s' -c " SAMPLE "/village.xml " SAMPLE "/speech.xml models/examples/village"
             " | tar -x && mien compile " SAMPLE "/village.xml -o village.mien &&"
             " cp village.mien first.mien",
             SOURCE_ROOT);
    session = window_session(display_open(SAMPLE "/village.xml"));
    playtest = playtest_of(session);
    show_page("Playtest");
    follow_a_theft();
    make_thieves_of_the_villagers();

    /* A new run of the game takes the file's place, and edits still go to it. */
    start_game();
    tell_game("wait 2\n");
    ck_assert_int_eq(pclose(script), 0);
    WAIT_UNTIL(view()->state.length / MIEN_SECOND == 2);
    click("Stop sending edits");
    ck_assert_ptr_null(playtest_game_blob(playtest));

    playtest_open(playtest, "game.save");
    WAIT_UNTIL(says("This is the save game.save") && view()->world_snapshot);
    ck_assert_int_eq(view()->state.time / MIEN_SECOND, 13);
    ck_assert_uint_eq(view()->world_snapshot->states->len, 24);

    shell_ok("printf oops | dd of=game.mrec bs=1 seek=100 conv=notrunc");
    playtest_open(playtest, "game.mrec");
    WAIT_UNTIL(says("'game.mrec' is damaged at byte 0"));
    ck_assert_int_eq(view()->state.mode, RUN_SAVE);
    click("Restart");
    WAIT_UNTIL(view()->state.mode == RUN_PLAY && !says("This is the save"));
}
