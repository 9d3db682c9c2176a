/* A fixture that drives the editor with real clicks and keys on a private display. The window runs
 * in the test's process, so that the test can find widgets, and input comes from xdotool through X.
 * A missing Xvfb, openbox or xdotool fails the test. */
#ifndef TESTS_EDITOR_DISPLAY_H
#define TESTS_EDITOR_DISPLAY_H

#include "editor/window/window.h"
#include "tests/support/edit.h"

/* Gives the display another size, such as "1024x640", which the window then fills. Call it first.
 */
void display_set_screen(const char *size);

/* Starts Xvfb and a window manager, which end with the test. */
void display_start(void);

/* Starts the display and opens the editor on a project, or on the welcome screen if `path` is
 * null. */
MienWindow *display_open(const char *path);

/* Runs the window until `condition` holds. The test fails if it never does. */
#define WAIT_UNTIL(condition)                                                                      \
    for (gint64 since = g_get_monotonic_time(); !(condition);) {                                   \
        display_wait(since, #condition);                                                           \
    }
void display_wait(gint64 since, const char *what);

/* Waits until the window has finished its work and been laid out, as every click or key does. */
void display_settle(void);

GtkWindow *front_window(void);

/* Returns the widget with this accessible label that is showing in the front window, or null. */
GtkWidget *showing(const char *label);

/* Waits for that widget to be showing and laid out, and returns it. */
GtkWidget *widget(const char *label);

/* Returns whether the front window has a label that contains this text. */
bool says(const char *text);

void click(const char *label);
void click_text(const char *text); /* the first label that contains it, such as in a menu */
void click_at(GtkWidget *within, graphene_point_t point);
void point_at(GtkWidget *target); /* moves the pointer to its middle, in one jump */
void click_in_place(void);
void drag(GtkWidget *within, graphene_point_t from, graphene_point_t to);
void press(const char *keys); /* as xdotool names them, with spaces between */
void type(const char *text);

/* Clicks the page's tab. */
void show_page(const char *title);

/* Opens a chooser, searches it, and picks the best match. */
void search_and_choose(const char *label, const char *text);

/* Types into the search of a sentence's picker that is open or opening, and takes the best match.
 */
void choose_in_picker(const char *text);

/* Returns the main file's text in the editor, saved or not, with double quotes made single. */
const char *edited_text(void);

/* Saves with Ctrl+S, and returns the text of game.xml. */
const char *save_and_read(void);

/* Presses the keys, and waits for the window that they open. */
void press_for_dialog(const char *keys);

/* Waits for a dialog to have the keyboard, or for the main window to have it back. */
void await_dialog(void);
void await_main_window(void);

/* Clicks an entry, and replaces its text. */
void fill_in(const char *label, const char *text);

#endif
