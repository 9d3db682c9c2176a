/* Small things that every part of the window needs. Users' text is never given to GTK as markup. */
#ifndef EDITOR_WIDGETS_UI_H
#define EDITOR_WIDGETS_UI_H

#include "editor/model/session.h"

#include <adwaita.h>

#define APPLICATION_ID "org.mien.Editor"

/* Left-aligned. `style` is a CSS class, or null. One is cut short and the other wraps. */
GtkWidget *ui_label(const char *text, const char *style);
GtkWidget *ui_paragraph(const char *text, const char *style);

/* `action` may be null. */
GtkWidget *ui_icon_button(const char *icon, const char *label, const char *action);
GtkWidget *ui_text_button(const char *label, const char *action);

/* What a screen reader calls the widget. Tests find it by this too. */
GtkWidget *ui_describe(GtkWidget *widget, const char *label);

/* Holding the children given, which end in null. */
GtkWidget *ui_box(GtkOrientation orientation, int spacing, void *const *children);
#define ui_row(spacing, ...) ui_box(GTK_ORIENTATION_HORIZONTAL, spacing, (void *[]){__VA_ARGS__})
#define ui_column(spacing, ...) ui_box(GTK_ORIENTATION_VERTICAL, spacing, (void *[]){__VA_ARGS__})
void ui_clear(GtkWidget *box);

GtkWidget *ui_pad(GtkWidget *widget, int margin);
GtkWidget *ui_grow(GtkWidget *widget);
GtkWidget *ui_scroll(GtkWidget *child); /* up and down only */
GtkWidget *ui_split(GtkOrientation orientation, GtkWidget *start, GtkWidget *end, bool start_grows);

/* Sets a label's text, and hides it if there is none. */
void ui_set_text(GtkWidget *label, const char *text);

void ui_set_class(GtkWidget *widget, const char *style, bool wanted);

/* Makes an image the sign of an error or a warning, or for null hides it. */
void ui_show_severity(GtkWidget *image, const Diagnostic *problem);

/* Gives it the focus, and scrolls to it even if it has not been laid out yet. */
void ui_focus(GtkWidget *widget);

/* Calls `callback(owner)` on a signal for as long as `owner` lives. */
void ui_listen(void *source, const char *signal, GCallback callback, void *owner);

/* Adds an event controller whose signal calls `callback(widget)`, and gives it. */
void *ui_add_controller(void *widget, void *controller, const char *signal, GCallback callback);

void ui_add_shortcut(GtkWidget *widget, const char *keys, const char *action);

/* One that starts with nothing selected. It takes `list`. */
GtkSingleSelection *ui_selection_new(GListModel *list);

GtkWidget *ui_search_new(const char *label);

/* Scrolls a list under its search, if it has one. Down in the search goes into the list, and Tab
 * leaves the list in one step. */
GtkWidget *ui_searched_list(GtkWidget *search, GtkWidget *view);

/* The first widget of a type that is showing in or under `widget`, or null. */
GtkWidget *ui_find_type(GtkWidget *widget, GType type);

/* A drop-down of strings that may be long or many. */
GtkWidget *ui_picker_new(const char *label);
const char *ui_picked(GtkWidget *picker);

/* Gives it these strings, and picks `wanted`, or failing that the first. */
void ui_update_picker(GtkWidget *picker, const GPtrArray *strings, const char *wanted);

/* Selects a row, or with GTK_INVALID_LIST_POSITION none, and scrolls it into view. */
void ui_reveal_row(GtkWidget *view, GtkSingleSelection *selection, guint position);

/* Whether `*kept` differed from `signature`, which it then becomes. */
bool update_string(char **kept, const char *signature);

#endif
