/* The window's state, shared by the files in this folder. */
#ifndef EDITOR_WINDOW_PRIVATE_H
#define EDITOR_WINDOW_PRIVATE_H

#include "editor/window/window.h"

struct _MienWindow {
    AdwApplicationWindow parent_instance;
    char *library;
    MienSession *session;
    bool closing;    /* close once the save that is under way has worked */
    bool may_close;  /* every question about closing has been answered */
    char *blob_path; /* where the project was last compiled to */
    bool has_listed_errors;
    AdwToast *toast;
    GHashTable *edit_pages; /* maps the label of each edit to the page that it was made on */

    /* These are bound from window.ui. */
    AdwToastOverlay *toasts;
    AdwBin *welcome;
    AdwViewStack *pages;
    AdwBin *problems;
    AdwWindowTitle *title;
    GtkWidget *switcher;
    GtkWidget *project_buttons;
    GtkWidget *history_buttons;
    GtkWidget *undo;
    GtkWidget *redo;
    AdwButtonContent *problem_count;
    GtkStack *screens;
};

/* window.c */
void window_take_project(MienWindow *window, const char *path);
void window_toast(MienWindow *window, const char *text);

/* pages.c */
void window_add_pages(MienWindow *window);
void window_turn_to(MienWindow *window, int number);

/* Switches to the page that edits the slot's selection. */
void window_show_slot(MienWindow *window, Slot slot);

/* Returns the slot of the page that is showing, or SLOT_COUNT if it has none. */
Slot window_slot(const MienWindow *window);

/* actions.c */
void window_add_actions(MienWindow *window);
void window_update_actions(MienWindow *window);

/* Returns the selection of the page that is showing, which Rename, Duplicate and Delete act on. */
Address window_selection(const MienWindow *window);

/* files.c */
void window_new_project(MienWindow *window, const char *example);
void window_choose_project(MienWindow *window);
void window_save(MienWindow *window);
void window_save_as(MienWindow *window);
void window_compile(MienWindow *window);
void window_ask_to_close(MienWindow *window);
void window_ask_about_conflict(MienWindow *window, const char *path);
void window_offer_lost_work(MienSession *session, GObject *window);

#endif
