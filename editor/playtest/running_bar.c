/* A bar for the other pages, which says that a play is running and can pause it. */
#include "editor/model/scenario_labels.h"
#include "editor/playtest/page.h"
#include "editor/playtest/panels.h"
#include "playtest/sim/text.h"

#include <glib/gi18n.h>

typedef struct RunningBar {
    MienPlaytest *playtest;
    GtkWidget *text;
} RunningBar;

/* The time is in whole seconds, since each new text lays the window out again. */
static void show(GtkWidget *widget)
{
    const RunningBar *bar = panel_of(widget);
    const PlayView *view = playtest_view(bar->playtest);
    bool shows = view->state.is_running && view->metadata && !playtest_is_shown(bar->playtest);
    gtk_widget_set_visible(widget, shows);
    if (shows) {
        NumberText clock = clock_text(view->state.time);
        clock.text[strcspn(clock.text, ".")] = '\0';
        g_autofree char *title = scenario_title(session_project(playtest_session(bar->playtest)),
                                                view->metadata->scenario);
        g_autofree char *text = g_strdup_printf(
            view->state.mode == RUN_GAME ? _("The game's \u201c%s\u201d is being followed, at %s")
            : view->state.mode == RUN_TRACE
                ? _("A trace of \u201c%s\u201d is playing, at %s")
                : _("\u201c%s\u201d is playing, at %s. Your edits reach it at once."),
            title, clock.text);
        ui_set_text(bar->text, text);
    }
}

static void pause_play(MienPlaytest *playtest)
{
    playtest_run(playtest, false);
}

GtkWidget *running_bar_new(MienSession *session, const char *watch_action)
{
    RunningBar *bar = g_new(RunningBar, 1);
    *bar = (RunningBar){playtest_of(session), ui_grow(ui_label(NULL, "numeric"))};
    GtkWidget *pause = ui_describe(ui_text_button(_("Pause"), NULL), _("Pause the play"));
    GtkWidget *watch = ui_describe(ui_text_button(_("Watch"), NULL), _("Watch the play"));
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(watch), watch_action);
    gtk_widget_add_css_class(pause, "slim");
    gtk_widget_add_css_class(watch, "slim");
    GtkWidget *widget = ui_row(8, gtk_image_new_from_icon_name("media-playback-start-symbolic"),
                               bar->text, pause, watch, NULL);
    gtk_widget_add_css_class(widget, "running");
    gtk_widget_hide(panel_attach(widget, bar, g_free));
    ui_listen(pause, "clicked", G_CALLBACK(pause_play), bar->playtest);
    ui_listen(bar->playtest, "state", G_CALLBACK(show), widget);
    return widget;
}
