/* Opens the editor on a private display, follows some steps, and saves a picture of the front
 * window. Usage: mien-picture OUT.png WIDTHxHEIGHT PROJECT [STEP...]. take_all.sh lists the steps.
 */
#include "editor/model/play/playtest.h"
#include "tests/editor/display.h"

#include <gdk/x11/gdkx.h>
#include <stdio.h>

static char **arguments;
static MienWindow *window;

/* Splits off the first word, and returns the rest. */
static char *after_word(char *text)
{
    char *space = strchr(text, ' ');
    if (!space) {
        return "";
    }
    *space = '\0';
    return space + 1;
}

static void select_element(const char *text)
{
    char *kind = format("%s", text);
    const char *id = after_word(kind);
    Address address = {element_named(kind), .id = id};
    ck_assert_msg(address_exists(session_project(window_session(window)), address), "no %s", text);
    session_select(window_session(window), address);
}

static void drag_value(const char *text)
{
    char *trait = format("%s", text);
    double value = g_ascii_strtod(after_word(trait), NULL);
    session_drag(window_session(window), trait, value);
}

static void click_point(const char *text)
{
    char *end = NULL;
    float x = (float)g_ascii_strtod(text, &end);
    float y = (float)g_ascii_strtod(end, NULL);
    click_at(GTK_WIDGET(window), GRAPHENE_POINT_INIT(x, y));
}

static void open_in_playtest(const char *path)
{
    playtest_open(playtest_of(window_session(window)), path);
}

static void await_text(const char *text)
{
    WAIT_UNTIL(says(text));
}

static void let_run(const char *seconds)
{
    gint64 end = g_get_monotonic_time() + (gint64)(g_ascii_strtod(seconds, NULL) * G_USEC_PER_SEC);
    WAIT_UNTIL(g_get_monotonic_time() > end);
}

static void use_theme(const char *name)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       strcmp(name, "dark") == 0 ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                 : ADW_COLOR_SCHEME_FORCE_LIGHT);
}

static void follow_step(char *step)
{
    static const struct {
        const char *verb;
        void (*follow)(const char *rest);
    } verbs[] = {{"page", show_page},   {"select", select_element},
                 {"click", click},      {"at", click_point},
                 {"keys", press},       {"type", type},
                 {"drag", drag_value},  {"dialog", press_for_dialog},
                 {"until", await_text}, {"wait", let_run},
                 {"theme", use_theme},  {"open", open_in_playtest}};
    const char *rest = after_word(step);
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++) {
        if (strcmp(verbs[i].verb, step) == 0) {
            verbs[i].follow(rest);
            display_settle();
            return;
        }
    }
    ck_abort_msg("there is no step \"%s\"", step);
}

/* The project opens as a copy, so that its folder is not in the picture and no step can change it.
 */
START_TEST(take)
{
    display_set_screen(arguments[2]);
    window = display_open(NULL);
    g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", "gtk-cursor-blink",
                 false, NULL);
    if (strcmp(arguments[3], "-") != 0) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.open-example", "^ay", arguments[3]);
        WAIT_UNTIL(window_session(window) && session_latest(window_session(window)));
    }
    display_settle();
    for (char **step = arguments + 4; *step; step++) {
        follow_step(*step);
    }
    let_run("0.3");
    Window id = gdk_x11_surface_get_xid(gtk_native_get_surface(GTK_NATIVE(front_window())));
    char *import[] = {"import", "-screen", "-window", format("%lu", id), arguments[1], NULL};
    int status = 1;
    g_spawn_sync(NULL, import, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL);
    ck_assert_msg(status == 0, "ImageMagick's import failed");
}
END_TEST

int main(int argc, char **argv)
{
    if (argc < 4 || !g_path_is_absolute(argv[1])) {
        fputs("usage: mien-picture /PATH/OUT.png WIDTHxHEIGHT /PATH/PROJECT|- [STEP...]\n", stderr);
        return EXIT_FAILURE;
    }
    arguments = argv;
    Suite *suite = suite_create(argv[1]);
    TCase *picture = tcase_create(argv[1]);
    tcase_set_timeout(picture, 300);
    tcase_add_checked_fixture(picture, scratch_enter, scratch_leave);
    tcase_add_test(picture, take);
    suite_add_tcase(suite, picture);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    int failed = srunner_ntests_failed(runner);
    if (failed) {
        srunner_print(runner, CK_NORMAL);
    }
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
