/* Who is being watched, and what they are about. */
#include "editor/pages/playtest/panels.h"

typedef struct Mind {
    MienPlaytest *playtest;
    GtkWidget *who;
    GtkWidget *doing;
    GtkWidget *why;
    GtkWidget *scores;
    GtkWidget *plan;
    GtkWidget *routine;
    bool is_filling;
} Mind;

static void list_cast(GtkWidget *widget)
{
    Mind *mind = panel_of(widget);
    int64_t watched = playtest_watched(mind->playtest);
    mind->is_filling = true;
    list_players(mind->who, playtest_outlook(mind->playtest)->programme, "The world", watched);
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

static char *doing_text(const Outlook *outlook, const Player *player)
{
    if (!player) {
        return g_strdup("Click someone on the map to see into their mind, or a line of the story "
                        "to learn why it happened.");
    }
    if (outlook->tableau && !tableau_stance(outlook->tableau, player->number)) {
        return g_strdup("Not there at this time.");
    }
    if (outlook->portrait->doing) {
        return g_strconcat("Now: ", outlook->portrait->doing, NULL);
    }
    return g_strdup(player->is_thing ? NULL : "Now: nothing");
}

static void show_portrait(GtkWidget *widget)
{
    const Mind *mind = panel_of(widget);
    const Outlook *outlook = playtest_outlook(mind->playtest);
    const Portrait *portrait = outlook->portrait;
    const Player *player = portrait ? programme_player(outlook->programme, portrait->entity) : NULL;
    g_autofree char *doing = doing_text(outlook, player);
    ui_say(mind->doing, doing);
    ui_say(mind->plan, player ? portrait->plan : NULL);
    ui_say(mind->routine, player ? portrait->routine : NULL);
    gtk_widget_set_sensitive(mind->why, player && portrait->doing);
    gtk_widget_set_sensitive(mind->scores, player && !player->is_thing && !player->is_controlled);
}

static void ask(const Mind *mind, bool is_about_scores)
{
    const Portrait *portrait = playtest_outlook(mind->playtest)->portrait;
    playtest_send(mind->playtest,
                  &(Request){REQUEST_ASK, is_about_scores ? NULL : portrait->activity.action,
                             .time = portrait->time, .entity = portrait->entity,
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
                   ui_picker_new("Who is selected"),
                   ui_paragraph(NULL, NULL),
                   ui_text_button("Why?", NULL),
                   ui_text_button("Options", NULL),
                   ui_paragraph(NULL, "small"),
                   .routine = ui_paragraph(NULL, "small")};
    gtk_widget_set_tooltip_text(mind->why, "Why they started what they are doing");
    gtk_widget_set_tooltip_text(mind->scores, "How all that they could do scores at this time");
    /* Of a fixed height, so that the list does not jump under the pointer as plans come and go. */
    GtkWidget *about = ui_scroll(ui_column(2, mind->doing, mind->plan, mind->routine, NULL));
    g_object_set(about, "vexpand", false, "min-content-height", 64, NULL);
    GtkWidget *head =
        ui_column(6, ui_row(6, ui_grow(mind->who), mind->why, mind->scores, NULL), about, NULL);
    GtkWidget *widget =
        panel_attach(ui_column(0, ui_pad(head, 8), mind_list_new(playtest), NULL), mind, g_free);
    ui_listen(playtest, "programme", G_CALLBACK(list_cast), widget);
    ui_listen(playtest, "watched", G_CALLBACK(list_cast), widget);
    ui_listen(playtest, "portrait", G_CALLBACK(show_portrait), widget);
    ui_listen(mind->who, "notify::selected", G_CALLBACK(on_who), widget);
    ui_listen(mind->why, "clicked", G_CALLBACK(ask_why), widget);
    ui_listen(mind->scores, "clicked", G_CALLBACK(ask_scores), widget);
    show_portrait(widget);
    return widget;
}
