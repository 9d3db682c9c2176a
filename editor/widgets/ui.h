/* Helpers that every part of the window uses. The user's text is never given to GTK as markup. */
#ifndef EDITOR_WIDGETS_UI_H
#define EDITOR_WIDGETS_UI_H

#include "editor/model/session.h"

#include <adwaita.h>

#define APPLICATION_ID "org.mien.Editor"

/* Both are left-aligned. A label is ellipsized, and a paragraph wraps. `style` is a CSS class, or
 * null. */
GtkWidget *ui_label(const char *text, const char *style);
GtkWidget *ui_paragraph(const char *text, const char *style);

/* `action` may be null. */
GtkWidget *ui_icon_button(const char *icon, const char *label, const char *action);
GtkWidget *ui_text_button(const char *label, const char *action);

/* Sets the widget's accessible label, and returns the widget. Tests find widgets by this label
 * too. */
GtkWidget *ui_describe(GtkWidget *widget, const char *label);

/* Use this for widgets that are made in numbers. `text` may be null. */
void ui_set_tooltip(GtkWidget *widget, const char *text);

/* These make a box that holds the given children, which must end in null. */
GtkWidget *ui_box(GtkOrientation orientation, int spacing, void *const *children);
#define ui_row(spacing, ...) ui_box(GTK_ORIENTATION_HORIZONTAL, spacing, (void *[]){__VA_ARGS__})
#define ui_column(spacing, ...) ui_box(GTK_ORIENTATION_VERTICAL, spacing, (void *[]){__VA_ARGS__})
void ui_clear(GtkWidget *box);

GtkWidget *ui_pad(GtkWidget *widget, int margin);
GtkWidget *ui_grow(GtkWidget *widget);
GtkWidget *ui_scroll(GtkWidget *child); /* scrolls vertically only */
GtkWidget *ui_split(GtkOrientation orientation, GtkWidget *start, GtkWidget *end, bool start_grows);

/* Makes a scroll bar that keeps its room, but is unseen while there is nothing to scroll. */
GtkWidget *ui_scrollbar_new(GtkOrientation orientation, GtkAdjustment *adjustment);

/* Sets a label's text, and hides it if there is none. */
void ui_set_text(GtkWidget *label, const char *text);

void ui_set_class(GtkWidget *widget, const char *style, bool wanted);

/* Shows an error or warning icon for the problem, or hides the image if that is null. */
void ui_show_severity(GtkWidget *image, const Diagnostic *problem);

/* Focuses the widget and scrolls to it, even if it has not been laid out yet. */
void ui_focus(GtkWidget *widget);

/* Takes the focus from a widget that is about to be removed, and returns the widget. If the focus
 * went with it, keys would reach nothing until the next click. `widget` may be null. */
GtkWidget *ui_unfocus(GtkWidget *widget);

/* Calls `callback(owner)` on a signal for as long as `owner` lives. */
void ui_listen(void *source, const char *signal, GCallback callback, void *owner);

/* Adds an event controller whose signal calls `callback(widget)`, and returns the controller. */
void *ui_add_controller(void *widget, void *controller, const char *signal, GCallback callback);

void ui_add_shortcut(GtkWidget *widget, const char *keys, const char *action);

/* Makes a selection model that starts with nothing selected. It takes ownership of `list`. */
GtkSingleSelection *ui_selection_new(GListModel *list);

GtkWidget *ui_search_new(const char *label);

/* Puts a list in a scrolled window, where Tab leaves the list in one step. Down in `search`, which
 * may be null, moves into the list. */
GtkWidget *ui_searched_list(GtkWidget *search, GtkWidget *view);

/* Returns the first widget of a type that is showing at or under `widget`, or null. */
GtkWidget *ui_find_type(GtkWidget *widget, GType type);

/* A picker is a drop-down of strings that copes with long ones, and has a search if there are
 * many. */
GtkWidget *ui_picker_new(const char *label);
const char *ui_picked(GtkWidget *picker);

/* Replaces the picker's strings, and picks `wanted` or else the first. */
void ui_update_picker(GtkWidget *picker, const GPtrArray *strings, const char *wanted);

/* Selects a row and scrolls it into view. GTK_INVALID_LIST_POSITION clears the selection. */
void ui_reveal_row(GtkWidget *view, GtkSingleSelection *selection, guint position);

/* Makes `*kept` a copy of `text`, which may be null. Returns whether it changed. */
bool update_string(char **kept, const char *signature);

#endif
