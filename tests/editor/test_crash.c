/* Kills the real program while it has unsaved edits, and starts it again. */
#include "tests/editor/display.h"
#include "tests/support/program.h"

#include <stdio.h>

#define EDITOR BUILD_ROOT "/editor/mien-editor"

static void await_shell(const char *condition)
{
    shell_ok("timeout 60 sh -c 'until %s; do sleep 0.05; done'", condition);
}

/* One search fails if a window closes while it looks, so `--sync` would not do. */
static void await_title(const char *pattern)
{
    await_shell(format("xdotool search --onlyvisible --name \"%s\"", pattern));
}

/* Only the main window has the file's name in its title. */
static void await_active_dialog(void)
{
    await_shell(
        "title=$(xdotool getactivewindow getwindowname) && [ \"${title%game.xml}\" = \"$title\" ]");
}

static void await_active_main_window(void)
{
    await_shell("xdotool getactivewindow getwindowname | grep -q game.xml");
}

static void open_dialog(const char *keys)
{
    await_active_main_window();
    shell_ok("xdotool key %s", keys);
    await_active_dialog();
}

/* Most keys do nothing until the project has been read. Compile waits for that, and then asks. */
static void await_project(void)
{
    open_dialog("ctrl+b");
    shell_ok("xdotool key Escape");
}

static GSubprocess *start_editor(void)
{
    g_setenv("G_DEBUG", "fatal-warnings", true);
    g_setenv("G_SLICE", "always-malloc", true);
    g_setenv("ASAN_OPTIONS", "detect_leaks=0", true);
    GSubprocess *editor = g_subprocess_new(0, NULL, EDITOR, "game.xml", NULL);
    await_title("game.xml");
    return scratch_keep(editor, g_object_unref);
}

/* In round 1 the file is lost too, and must come back in its own encoding. */
TEST_EACH(work_is_recovered_after_the_editor_is_killed, 2)
{
    const char *original = format("<?xml version='1.0' encoding='ISO-8859-1'?><!-- caf\xe9 -->%s",
                                  wrapped(TWO_MODELS));
    write_file("game.xml", original);
    display_start();
    GSubprocess *first = start_editor();
    await_project();
    open_dialog("ctrl+k");
    shell_ok("xdotool type survivor && xdotool key Return");
    await_shell("cat home/mien/journals/* | grep -aq survivor");
    await_title(" game.xml");
    open_dialog("ctrl+k");
    shell_ok("xdotool type half_typed");
    g_subprocess_force_exit(first);
    g_subprocess_wait(first, NULL, NULL);
    ck_assert_str_eq(read_file("game.xml", NULL), original);

    ck_assert(_i == 0 || remove("game.xml") == 0);
    GSubprocess *second = start_editor();
    await_active_dialog();
    shell_ok("xdotool key Return");
    await_title(" game.xml");
    open_dialog("ctrl+q");
    shell_ok("xdotool key Return");
    ck_assert(g_subprocess_wait_check(second, NULL, NULL));
    actor_from(blob_of(try_file("game.xml")), "survivor");
    assert_contains(read_file("game.xml", NULL), "caf\xe9 ");
    ck_assert_str_eq(shell_ok("ls home/mien/journals"), "");
}
