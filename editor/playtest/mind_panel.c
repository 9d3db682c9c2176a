/* The Mind tab shows which entity is being watched, and what it is doing. */
#include "editor/playtest/panels.h"

#include <glib/gi18n.h>

typedef struct Mind {
    MienPlaytest *playtest;
    GtkWidget *who;
    GtkWidget *doing;
    GtkWidget *why;
    GtkWidget *scores;
    GtkWidget *plan;
    GtkWidget *routine;
    GtkWidget *statuses;
    bool is_filling;
} Mind;

static void list_cast(GtkWidget *widget)
{
    Mind *mind = panel_of(widget);
    int64_t watched = playtest_watched(mind->playtest);
    mind->is_filling = true;
    list_entities(mind->who, playtest_view(mind->playtest)->metadata, _("The world"), watched);
    mind->is_filling = false;
}

static void on_who(GtkWidget *widget)
{
    const Mind *mind = panel_of(widget);
    guint position = gtk_drop_down_get_selected(GTK_DROP_DOWN(mind->who));
    if (!mind->is_filling && position != GTK_INVALID_LIST_POSITION) {
        playtest_watch(mind->playtest, position);
    }
}

static char *doing_text(const PlayView *view, const TraceEntity *entity)
{
    if (!entity) {
        return g_strdup(_("Click someone on the map to see into their mind, or a line of the story "
                          "to learn why it happened."));
    }
    if (view->world_snapshot && !world_snapshot_find(view->world_snapshot, entity->number)) {
        return g_strdup(_("Not there at this time."));
    }
    if (view->entity_snapshot->doing) {
        return g_strdup_printf(_("Now: %s"), view->entity_snapshot->doing);
    }
    if (entity->is_controlled) {
        return g_strdup(_("The game controls them, so they do only what the timeline says."));
    }
    return g_strdup(entity->is_thing ? NULL : _("Now: nothing"));
}

static void show_entity_snapshot(GtkWidget *widget)
{
    const Mind *mind = panel_of(widget);
    const PlayView *view = playtest_view(mind->playtest);
    const EntitySnapshot *snapshot = view->entity_snapshot;
    const TraceEntity *entity = snapshot ? metadata_entity(view->metadata, snapshot->entity) : NULL;
    g_autofree char *doing = doing_text(view, entity);
    ui_set_text(mind->doing, doing);
    ui_set_text(mind->statuses, entity && view->overlay ? view->overlay->statuses : NULL);
    ui_set_text(mind->plan, entity ? snapshot->plan : NULL);
    ui_set_text(mind->routine, entity ? snapshot->routine : NULL);
    gtk_widget_set_sensitive(mind->why, entity && snapshot->doing);
    gtk_widget_set_sensitive(mind->scores, entity && !entity->is_thing && !entity->is_controlled);
}

static void ask(const Mind *mind, bool is_about_scores)
{
    const EntitySnapshot *snapshot = playtest_view(mind->playtest)->entity_snapshot;
    playtest_send(mind->playtest,
                  &(Request){REQUEST_ASK, is_about_scores ? NULL : snapshot->activity.action,
                             .time = snapshot->time, .entity = snapshot->entity,
                             .flag = is_about_scores});
}

static void ask_why(GtkWidget *widget)
{
    ask(panel_of(widget), false);
}

static void ask_scores(GtkWidget *widget)
{
    ask(panel_of(widget), true);
}

GtkWidget *mind_panel_new(MienPlaytest *playtest)
{
    Mind *mind = g_new(Mind, 1);
    *mind = (Mind){playtest,
                   ui_picker_new(_("Who is selected")),
                   ui_paragraph(NULL, NULL),
                   ui_text_button(_("Why?"), NULL),
                   ui_text_button(_("Options"), NULL),
                   ui_paragraph(NULL, "small"),
                   ui_paragraph(NULL, "small"),
                   .statuses = ui_paragraph(NULL, "small")};
    ui_set_tooltip(mind->why, _("Why they started what they are doing"));
    ui_set_tooltip(mind->scores, _("How all that they could do scores at this time"));
    /* The height is fixed, so that the list below does not jump under the pointer as plans come and
     * go. */
    GtkWidget *about =
        ui_scroll(ui_column(2, mind->doing, mind->statuses, mind->plan, mind->routine, NULL));
    g_object_set(about, "vexpand", false, "min-content-height", 64, NULL);
    GtkWidget *head =
        ui_column(6, ui_row(6, ui_grow(mind->who), mind->why, mind->scores, NULL), about, NULL);
    GtkWidget *widget =
        panel_attach(ui_column(0, ui_pad(head, 8), mind_list_new(playtest), NULL), mind, g_free);
    ui_listen(playtest, "metadata", G_CALLBACK(list_cast), widget);
    ui_listen(playtest, "watched", G_CALLBACK(list_cast), widget);
    ui_listen(playtest, "entity-snapshot", G_CALLBACK(show_entity_snapshot), widget);
    ui_listen(mind->who, "notify::selected", G_CALLBACK(on_who), widget);
    ui_listen(mind->why, "clicked", G_CALLBACK(ask_why), widget);
    ui_listen(mind->scores, "clicked", G_CALLBACK(ask_scores), widget);
    show_entity_snapshot(widget);
    return widget;
}
