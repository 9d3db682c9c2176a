/* The bar that chooses the scenario and seed, and plays, pauses and steps. */
#include "editor/model/scenario_labels.h"
#include "editor/playtest/panels.h"
#include "editor/widgets/dialogs.h"

#include <glib/gi18n.h>

static const struct {
    const char *label;
    double speed;
} speeds[] = {{"\u00bc\u00d7", 0.25}, {"1\u00d7", 1},     {"4\u00d7", 4},      {"15\u00d7", 15},
              {"60\u00d7", 60},       {"600\u00d7", 600}, {N_("Fastest"), 1e7}};

typedef struct Bar {
    MienPlaytest *playtest;
    GtkWidget *scenario;
    GtkWidget *seed;
    GtkWidget *play;
    GtkWidget *moves; /* the controls that need a play or a trace */
    GtkWidget *speed;
    bool shows_running;
    bool is_filling;
} Bar;

static void list_scenarios(const Bar *bar, const Snapshot *good, const GPtrArray *ids)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    const char *playing = NULL;
    FOR_EACH (const char, id, ids) {
        char *title = scenario_title(good->project, id);
        if (g_ptr_array_find_with_equal_func(titles, title, g_str_equal, NULL)) {
            g_autofree char *shared = title;
            title = g_strdup_printf("%s (%s)", shared, id);
        }
        g_ptr_array_add(titles, title);
        playing = g_strcmp0(id, playtest_scenario(bar->playtest)) == 0 ? title : playing;
    }
    ui_update_picker(bar->scenario, titles, playing);
}

static void show_state(GtkWidget *widget)
{
    Bar *bar = panel_of(widget);
    const PlayView *view = playtest_view(bar->playtest);
    const Snapshot *good = session_good(playtest_session(bar->playtest));
    g_autoptr(GPtrArray) ids = playable_scenarios(good);
    double seed = (double)playtest_seed(bar->playtest);
    bar->is_filling = true;
    list_scenarios(bar, good, ids);
    if (gtk_spin_button_get_value(GTK_SPIN_BUTTON(bar->seed)) != seed) {
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(bar->seed), seed);
    }
    bar->is_filling = false;
    gtk_widget_set_sensitive(bar->scenario, ids->len > 0);
    gtk_widget_set_sensitive(bar->moves, view->metadata != NULL);
    if (bar->shows_running != view->state.is_running) {
        bar->shows_running = view->state.is_running;
        g_object_set(gtk_button_get_child(GTK_BUTTON(bar->play)), "label",
                     bar->shows_running ? _("Pause") : _("Play"), "icon-name",
                     bar->shows_running ? "media-playback-pause-symbolic"
                                        : "media-playback-start-symbolic",
                     NULL);
        ui_describe(bar->play, bar->shows_running ? _("Pause") : _("Play"));
    }
}

/* If the play was running, it keeps running after the restart. */
static void restart(GtkWidget *widget)
{
    const Bar *bar = panel_of(widget);
    if (!bar->is_filling) {
        g_autoptr(GPtrArray) ids =
            playable_scenarios(session_good(playtest_session(bar->playtest)));
        playtest_start(bar->playtest,
                       list_item(ids, gtk_drop_down_get_selected(GTK_DROP_DOWN(bar->scenario))),
                       (uint64_t)gtk_spin_button_get_value(GTK_SPIN_BUTTON(bar->seed)));
        playtest_run(bar->playtest, bar->shows_running);
    }
}

static void play_or_pause(GtkWidget *widget)
{
    const Bar *bar = panel_of(widget);
    gtk_spin_button_update(GTK_SPIN_BUTTON(bar->seed));
    playtest_run(bar->playtest, !bar->shows_running);
}

static void step(GtkWidget *widget)
{
    playtest_send(((Bar *)panel_of(widget))->playtest, &(Request){.kind = REQUEST_STEP});
}

static void step_to_line(GtkWidget *widget)
{
    playtest_send(((Bar *)panel_of(widget))->playtest, &(Request){REQUEST_STEP, .flag = true});
}

static void set_speed(GtkWidget *widget)
{
    const Bar *bar = panel_of(widget);
    double speed = speeds[gtk_drop_down_get_selected(GTK_DROP_DOWN(bar->speed))].speed;
    playtest_send(bar->playtest, &(Request){REQUEST_SPEED, .value = speed});
}

static void on_trace_chosen(GtkWidget *widget, const char *path)
{
    if (path) {
        playtest_open(((Bar *)panel_of(widget))->playtest, path);
    }
}

static void choose_trace(GtkWidget *widget)
{
    const MienSession *session = playtest_session(((Bar *)panel_of(widget))->playtest);
    g_autofree char *folder = g_path_get_dirname(document_root(session_document(session)));
    dialog_choose_file(widget, (FileQuestion){_("Open a trace, a recording or a save"), NULL,
                                              folder, "*", on_trace_chosen});
}

/* Gives a button its handler, its tooltip, and a shortcut that works wherever the focus is while
 * the page is showing. */
static GtkWidget *wire(GtkWidget *bar, GtkWidget *button, const char *keys, const char *tip,
                       void (*run)(GtkWidget *bar))
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string(keys);
    g_autofree char *said = gtk_shortcut_trigger_to_label(trigger, gtk_widget_get_display(bar));
    g_autofree char *tooltip = g_strdup_printf("%s (%s)", tip, said);
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(controller),
                                      GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(trigger, gtk_signal_action_new("clicked")));
    gtk_widget_add_controller(button, controller);
    ui_set_tooltip(button, tooltip);
    ui_listen(button, "clicked", G_CALLBACK(run), bar);
    return button;
}

static GtkWidget *make_moves(GtkWidget *widget, Bar *bar)
{
    const char *labels[G_N_ELEMENTS(speeds) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
        labels[i] = _(speeds[i].label);
    }
    bar->speed = ui_describe(gtk_drop_down_new_from_strings(labels), _("Speed"));
    g_object_set(bar->speed, "selected", 1, "tooltip-text", _("Speed"), NULL);
    ui_listen(bar->speed, "notify::selected", G_CALLBACK(set_speed), widget);
    GtkWidget *content =
        g_object_new(ADW_TYPE_BUTTON_CONTENT, "label", _("Play"), "icon-name",
                     "media-playback-start-symbolic", "halign", GTK_ALIGN_CENTER, NULL);
    bar->play = g_object_new(GTK_TYPE_BUTTON, "child", content, "width-request", 100, NULL);
    gtk_widget_add_css_class(ui_describe(bar->play, _("Play")), "suggested-action");
    return ui_row(6,
                  wire(widget, ui_icon_button("media-skip-backward-symbolic", _("Restart"), NULL),
                       "<Shift>F5", _("Restart"), restart),
                  wire(widget, bar->play, "F5", _("Play or pause"), play_or_pause),
                  wire(widget, ui_text_button(_("Step"), NULL), "F7", _("Play one beat"), step),
                  wire(widget, ui_text_button(_("Next line"), NULL), "<Shift>F7",
                       _("Play up to the story's next line"), step_to_line),
                  bar->speed, NULL);
}

GtkWidget *transport_bar_new(MienPlaytest *playtest)
{
    Bar *bar = g_new0(Bar, 1);
    GtkWidget *widget = panel_attach(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), bar, g_free);
    bar->playtest = playtest;
    bar->scenario = ui_picker_new(_("Scenario to play"));
    bar->seed = ui_describe(gtk_spin_button_new_with_range(0, 999999999, 1), _("Seed"));
    g_object_set(bar->seed, "value", 1.0, "width-chars", 4, "max-width-chars", 4, NULL);
    bar->moves = make_moves(widget, bar);
    gtk_widget_set_margin_start(bar->moves, 12);
    GtkWidget *open = wire(widget, ui_text_button(_("Open\u2026"), NULL), "<Control><Shift>o",
                           _("Show a trace or a save, or follow a game's recording"), choose_trace);
    GtkWidget *parts[] = {bar->scenario, gtk_label_new(_("Seed")),     bar->seed,
                          bar->moves,    ui_grow(gtk_label_new(NULL)), event_button_new(playtest),
                          open};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        gtk_box_append(GTK_BOX(widget), parts[i]);
    }
    ui_listen(bar->scenario, "notify::selected", G_CALLBACK(restart), widget);
    ui_listen(bar->seed, "value-changed", G_CALLBACK(restart), widget);
    ui_listen(playtest, "state", G_CALLBACK(show_state), widget);
    return ui_pad(widget, 6);
}
