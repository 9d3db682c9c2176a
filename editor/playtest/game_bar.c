/* The bar that says which game is being followed, and sends the user's edits to its blob. */
#include "editor/playtest/panels.h"
#include "editor/widgets/dialogs.h"

#include <glib/gi18n.h>

typedef struct GameBar {
    MienPlaytest *playtest;
    GtkWidget *text;
    GtkWidget *catch_up;
    GtkWidget *send;
    GtkWidget *stop;
} GameBar;

static char *describe(const PlayView *view, const char *blob_path)
{
    g_autofree char *name = g_filename_display_basename(view->game_path);
    if (view->state.mode == RUN_SAVE) {
        return g_strdup_printf(_("This is the save %s, with the project's content. Restart goes "
                                 "back to the scenario."),
                               name);
    }
    if (!view->metadata) {
        return g_strdup_printf(_("Waiting for the game to write to %s."), name);
    }
    if (blob_path) {
        g_autofree char *blob = g_filename_display_basename(blob_path);
        return g_strdup_printf(
            _("Following %s. Each edit is compiled to %s, for the game to reload."), name, blob);
    }
    return g_strdup_printf(view->state.is_own_content
                               ? _("Following %s. Edits do not reach the game yet.")
                               : _("Following %s, whose blob is not that of the project as it is."),
                           name);
}

static void show(GtkWidget *widget)
{
    const GameBar *bar = panel_of(widget);
    const PlayView *view = playtest_view(bar->playtest);
    const char *blob_path = playtest_game_blob(bar->playtest);
    gtk_widget_set_visible(widget, view->game_path != NULL);
    if (view->game_path) {
        g_autofree char *text = describe(view, blob_path);
        ui_set_text(bar->text, text);
        bool is_behind = !view->state.is_running || view->state.time < view->state.length;
        gtk_widget_set_visible(bar->catch_up,
                               view->state.mode == RUN_GAME && is_behind && !view->halt);
        gtk_widget_set_visible(bar->send, view->state.mode == RUN_GAME && !blob_path);
        gtk_widget_set_visible(bar->stop, view->state.mode == RUN_GAME && blob_path);
    }
}

static void on_blob_chosen(GtkWidget *widget, const char *path)
{
    if (path) {
        playtest_set_game_blob(((GameBar *)panel_of(widget))->playtest, path);
    }
}

static void choose_blob(GtkWidget *widget)
{
    const GameBar *bar = panel_of(widget);
    g_autofree char *folder = g_path_get_dirname(playtest_view(bar->playtest)->game_path);
    dialog_choose_file(widget, (FileQuestion){_("Choose the blob that the game reloads"), NULL,
                                              folder, "*", on_blob_chosen});
}

static void catch_up(MienPlaytest *playtest)
{
    playtest_send(playtest, &(Request){REQUEST_SEEK, .time = MIEN_MAX_TIME});
    playtest_run(playtest, true);
}

static void stop_sending(MienPlaytest *playtest)
{
    playtest_set_game_blob(playtest, NULL);
}

GtkWidget *game_bar_new(MienPlaytest *playtest)
{
    GameBar *bar = g_new(GameBar, 1);
    *bar = (GameBar){playtest, ui_grow(ui_label(NULL, NULL)), ui_text_button(_("Catch up"), NULL),
                     ui_text_button(_("Send edits to the game\u2026"), NULL),
                     ui_text_button(_("Stop sending edits"), NULL)};
    gtk_widget_add_css_class(bar->catch_up, "slim");
    gtk_widget_add_css_class(bar->send, "slim");
    gtk_widget_add_css_class(bar->stop, "slim");
    GtkWidget *widget = ui_row(8, bar->text, bar->catch_up, bar->send, bar->stop, NULL);
    gtk_widget_add_css_class(widget, "running");
    gtk_widget_hide(panel_attach(widget, bar, g_free));
    ui_listen(bar->catch_up, "clicked", G_CALLBACK(catch_up), playtest);
    ui_listen(bar->send, "clicked", G_CALLBACK(choose_blob), widget);
    ui_listen(bar->stop, "clicked", G_CALLBACK(stop_sending), playtest);
    ui_listen(playtest, "state", G_CALLBACK(show), widget);
    return widget;
}
