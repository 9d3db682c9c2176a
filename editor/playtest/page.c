/* Lays out the Playtest page, and switches its tabs as the user asks questions. */
#include "editor/playtest/page.h"

#include "editor/playtest/panels.h"

#include <glib/gi18n.h>

enum { SIDE_WIDTH = 400, STORY_HEIGHT = 184 };

typedef struct Page {
    MienPlaytest *playtest;
    GtkWidget *warning;
    GtkStack *side;
    char *selected; /* the session's selected scenario when the page was last shown */
} Page;

static void page_free(void *data)
{
    g_free(((Page *)data)->selected);
    g_free(data);
}

static void show_warning(GtkWidget *widget)
{
    const Page *page = panel_of(widget);
    g_autofree char *warning = playtest_warning(page->playtest);
    ui_set_text(page->warning, warning);
}

static void on_refused(GtkWidget *widget, const char *reason)
{
    const Page *page = panel_of(widget);
    session_notice(playtest_session(page->playtest), "%c%s.", g_ascii_toupper(*reason), reason + 1);
}

static void turn_to_answer(GtkWidget *widget)
{
    const Page *page = panel_of(widget);
    const PlayView *view = playtest_view(page->playtest);
    if (view->answer || view->unanswered) {
        gtk_stack_set_visible_child_name(page->side, "why");
    }
}

static void turn_to_watched(GtkWidget *widget)
{
    const Page *page = panel_of(widget);
    const char *tab = gtk_stack_get_visible_child_name(page->side);
    bool follows_watched = g_strcmp0(tab, "tune") == 0 || g_strcmp0(tab, "plot") == 0;
    if (playtest_watched(page->playtest) > WORLD_NUMBER && !follows_watched) {
        gtk_stack_set_visible_child_name(page->side, "mind");
    }
}

/* If another scenario was selected on the Scenarios page meanwhile, play that one. */
static void on_map(GtkWidget *widget)
{
    Page *page = panel_of(widget);
    MienSession *session = playtest_session(page->playtest);
    const char *id = session_selected(session, SLOT_SCENARIO).id;
    g_autoptr(GPtrArray) playable = playable_scenarios(session_good(session));
    if (update_string(&page->selected, id) && id &&
        g_ptr_array_find_with_equal_func(playable, id, g_str_equal, NULL) &&
        g_strcmp0(id, playtest_scenario(page->playtest)) != 0 &&
        !playtest_view(page->playtest)->state.is_running) {
        playtest_start(page->playtest, id, playtest_seed(page->playtest));
    }
    playtest_show(page->playtest, true);
}

static void on_unmap(GtkWidget *widget)
{
    playtest_show(((Page *)panel_of(widget))->playtest, false);
}

static GtkWidget *make_side(Page *page)
{
    page->side = g_object_new(GTK_TYPE_STACK, "vexpand", true, "hhomogeneous", false, NULL);
    gtk_stack_add_titled(page->side, mind_panel_new(page->playtest), "mind", _("Mind"));
    gtk_stack_add_titled(page->side, why_panel_new(page->playtest), "why", _("Why"));
    gtk_stack_add_titled(page->side, plot_panel_new(page->playtest), "plot", _("Plot"));
    gtk_stack_add_titled(page->side, tune_panel_new(page->playtest), "tune", _("Tune"));
    gtk_stack_add_titled(page->side, trials_panel_new(page->playtest), "trials", _("Expectations"));
    GtkWidget *tabs = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", page->side, "css-classes",
                                   (const char *[]){"linked", "narrow-tabs", NULL}, "margin-top", 6,
                                   "margin-start", 8, "margin-end", 8, NULL);
    g_object_set(gtk_widget_get_layout_manager(tabs), "homogeneous", false, NULL);
    const char *labels[] = {_("Show the mind"), _("Show why"), _("Show the plot"),
                            _("Show the tuning"), _("Show the expectations")};
    GtkWidget *tab = gtk_widget_get_first_child(tabs);
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++, tab = gtk_widget_get_next_sibling(tab)) {
        ui_describe(ui_grow(tab), labels[i]);
    }
    GtkWidget *side = ui_column(0, ui_describe(tabs, _("Side tabs")), page->side, NULL);
    gtk_widget_set_size_request(side, SIDE_WIDTH, -1);
    gtk_widget_set_hexpand(side, false);
    return side;
}

GtkWidget *playtest_page_new(MienSession *session)
{
    Page *page = g_new0(Page, 1);
    MienPlaytest *playtest = page->playtest = playtest_of(session);
    page->warning = ui_describe(ui_paragraph(NULL, "banner"), _("Playtest warning"));
    gtk_widget_hide(page->warning);
    GtkWidget *story = story_panel_new(playtest);
    gtk_widget_set_size_request(story, -1, STORY_HEIGHT);
    GtkWidget *map_and_story =
        ui_split(GTK_ORIENTATION_VERTICAL, world_panel_new(playtest), story, true);
    GtkWidget *widget =
        ui_column(0, transport_bar_new(playtest), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                  game_bar_new(playtest), page->warning,
                  ui_split(GTK_ORIENTATION_HORIZONTAL, map_and_story, make_side(page), true), NULL);
    panel_attach(widget, page, page_free);
    ui_listen(playtest, "state", G_CALLBACK(show_warning), widget);
    ui_listen(playtest, "refused", G_CALLBACK(on_refused), widget);
    ui_listen(playtest, "answer", G_CALLBACK(turn_to_answer), widget);
    ui_listen(playtest, "watched", G_CALLBACK(turn_to_watched), widget);
    g_signal_connect(widget, "map", G_CALLBACK(on_map), NULL);
    g_signal_connect(widget, "unmap", G_CALLBACK(on_unmap), NULL);
    return widget;
}
