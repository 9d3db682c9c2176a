/* The Plot tab shows one trait, or one trait of the ties to someone, for several characters. */
#include "compiler/source/text.h"
#include "editor/playtest/panels.h"
#include "editor/widgets/row_list.h"
#include "playtest/sim/text.h"

#include <glib/gi18n.h>
#include <math.h>

enum { FIRST_PLOTTED = 5, AXIS_WIDTH = 44, MARGIN = 12, LEGEND_LINE = 22, PLOT_TOP = 22 };

typedef struct PlotPanel {
    MienPlaytest *playtest;
    GtkWidget *widget;
    GtkWidget *trait_button;
    GtkWidget *toward_button;
    GtkWidget *canvas;
    char *trait; /* these are ids, so that they outlast a restart */
    char *toward;
    GPtrArray *who;
} PlotPanel;

static void plot_panel_free(void *data)
{
    PlotPanel *panel = data;
    g_free(panel->trait);
    g_free(panel->toward);
    g_ptr_array_unref(panel->who);
    g_free(panel);
}

static const TraceMetadata *metadata_of(const PlotPanel *panel)
{
    return playtest_view(panel->playtest)->metadata;
}

static void set_button_text(GtkWidget *button, const char *text)
{
    GtkWidget *label = ui_label(text, NULL);
    g_object_set(button, "child", label, "always-show-arrow", true, "has-frame", true, NULL);
}

/* Nothing is read from the trace while the tab is hidden. */
static void ask(PlotPanel *panel)
{
    const TraceMetadata *metadata = metadata_of(panel);
    const Measure *measure = metadata ? metadata_trait(metadata, panel->trait) : NULL;
    const TraceEntity *toward = metadata ? metadata_entity_called(metadata, panel->toward) : NULL;
    g_autofree char *whom = g_strdup_printf(_("Toward %s"), toward ? toward->name : "\u2026");
    set_button_text(panel->trait_button, measure ? measure->title : _("Choose a trait"));
    set_button_text(panel->toward_button, whom);
    gtk_widget_set_visible(panel->toward_button, measure && measure->is_of_ties);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_ptr_array_add(names, panel->toward ? panel->toward : "");
    g_ptr_array_extend(names, panel->who, NULL, NULL);
    g_ptr_array_add(names, NULL);
    playtest_send(panel->playtest,
                  &(Request){REQUEST_PLOT,
                             gtk_widget_get_mapped(panel->widget) ? panel->trait : NULL,
                             .names = (char **)names->pdata});
}

static bool find_plotted(const PlotPanel *panel, const char *id, guint *index)
{
    return g_ptr_array_find_with_equal_func(panel->who, id, g_str_equal, index);
}

/* When the plot is full, the one that has been there longest makes room. */
static void add_plotted(PlotPanel *panel, const char *id)
{
    if (find_plotted(panel, id, NULL)) {
        return;
    }
    if (panel->who->len == MOST_PLOTTED) {
        g_ptr_array_remove_index(panel->who, 0);
    }
    g_ptr_array_add(panel->who, g_strdup(id));
}

/* It starts with the watched one, and the first few who think for themselves. */
static void choose_who(PlotPanel *panel, const TraceMetadata *metadata)
{
    for (guint i = panel->who->len; i-- > 0;) {
        if (!metadata_entity_called(metadata, panel->who->pdata[i])) {
            g_ptr_array_remove_index(panel->who, i);
        }
    }
    if (panel->who->len > 0) {
        return;
    }
    const TraceEntity *watched = metadata_entity(metadata, playtest_watched(panel->playtest));
    if (watched) {
        add_plotted(panel, watched->id);
    }
    FOR_EACH (const TraceEntity, entity, metadata->entities) {
        if (!entity->is_thing && !entity->is_controlled && panel->who->len < FIRST_PLOTTED) {
            add_plotted(panel, entity->id);
        }
    }
}

/* Until a trait is chosen, the plot takes the one that has moved most in the watched one. */
static void suggest_trait(GtkWidget *widget)
{
    PlotPanel *panel = panel_of(widget);
    const PlayView *view = playtest_view(panel->playtest);
    if (!gtk_widget_get_mapped(widget) || !view->entity_snapshot ||
        metadata_trait(view->metadata, panel->trait)) {
        return;
    }
    const Gauge *gauge = liveliest_gauge(view->entity_snapshot->gauges, view->metadata);
    if (gauge && metadata_trait(view->metadata, gauge->trait)) {
        const TraceEntity *other = metadata_entity(view->metadata, gauge->other);
        update_string(&panel->trait, gauge->trait);
        update_string(&panel->toward, other ? other->id : panel->toward);
        ask(panel);
    }
}

static void follow(GtkWidget *widget)
{
    PlotPanel *panel = panel_of(widget);
    const TraceMetadata *metadata = metadata_of(panel);
    if (!metadata) {
        return;
    }
    if (gtk_widget_get_mapped(widget)) {
        choose_who(panel, metadata);
    }
    /* Ties most often lead to the player. */
    FOR_EACH (const TraceEntity, entity, metadata->entities) {
        if (entity->is_controlled && !metadata_entity_called(metadata, panel->toward)) {
            update_string(&panel->toward, entity->id);
        }
    }
    if (!metadata_entity_called(metadata, panel->toward)) {
        update_string(&panel->toward, list_item(panel->who, 0));
    }
    ask(panel);
}

static void on_map(GtkWidget *widget)
{
    PlotPanel *panel = panel_of(widget);
    follow(widget);
    const TraceMetadata *metadata = metadata_of(panel);
    const TraceEntity *first =
        metadata ? metadata_entity_called(metadata, list_item(panel->who, 0)) : NULL;
    if (first && !panel->trait && playtest_watched(panel->playtest) == WORLD_NUMBER) {
        playtest_watch(panel->playtest, first->number);
    }
    suggest_trait(widget);
}

/* Whoever is clicked on the map joins the plot. */
static void on_watched(GtkWidget *widget)
{
    PlotPanel *panel = panel_of(widget);
    const TraceMetadata *metadata = gtk_widget_get_mapped(widget) ? metadata_of(panel) : NULL;
    const TraceEntity *watched =
        metadata ? metadata_entity(metadata, playtest_watched(panel->playtest)) : NULL;
    if (watched) {
        add_plotted(panel, watched->id);
        ask(panel);
    }
}

/* ---- Choosing ------------------------------------------------------------------------------- */

static void list_traits(void *panel, GtkWidget *list)
{
    const TraceMetadata *metadata = metadata_of(panel);
    for (guint i = 0; metadata && i < metadata->traits->len; i++) {
        const Measure *trait = metadata->traits->pdata[i];
        g_autofree char *model = g_strndup(trait->id, strcspn(trait->id, "."));
        g_autofree char *of_ties = g_strdup_printf(_("%s, of ties"), model);
        row_list_add(list, (ListRow){{ELEMENT_TRAIT, .id = trait->id},
                                     trait->title,
                                     .detail = trait->is_of_ties ? of_ties : model});
    }
}

static void list_everyone(void *panel, GtkWidget *list)
{
    const TraceMetadata *metadata = metadata_of(panel);
    for (guint i = 0; metadata && i < metadata->entities->len; i++) {
        const TraceEntity *entity = metadata->entities->pdata[i];
        row_list_add(
            list, (ListRow){{ELEMENT_CHARACTER, .id = entity->id},
                            entity->name,
                            .detail = find_plotted(panel, entity->id, NULL) ? _("plotted") : NULL});
    }
}

static void on_trait(void *data, const RowKey *key)
{
    update_string(&((PlotPanel *)data)->trait, key->id);
    ask(data);
}

static void on_toward(void *data, const RowKey *key)
{
    update_string(&((PlotPanel *)data)->toward, key->id);
    ask(data);
}

static void on_who(void *data, const RowKey *key)
{
    PlotPanel *panel = data;
    guint index = 0;
    if (find_plotted(panel, key->id, &index)) {
        g_ptr_array_remove_index(panel->who, index);
    } else {
        add_plotted(panel, key->id);
    }
    ask(panel);
}

/* ---- Drawing -------------------------------------------------------------------------------- */

static char *value_of_line(const TraceMetadata *metadata, const Measure *measure,
                           const PlotLine *line)
{
    const char *name = metadata_value_name(metadata, measure->id, line->gauge.value);
    if (isnan(line->gauge.value)) {
        return g_strdup(measure->is_of_ties ? _("no tie") : "\u2014");
    }
    return g_strdup(name ? name : value_text(line->gauge.value).text);
}

static void draw_legend(GtkWidget *canvas, cairo_t *cr, const PlotPanel *panel,
                        const Measure *measure, double top)
{
    const PlayView *view = playtest_view(panel->playtest);
    int half = gtk_widget_get_width(canvas) / 2;
    g_autoptr(GString) spoken = g_string_new(NULL);
    for (guint i = 0; i < view->plot->count; i++) {
        const PlotLine *line = &view->plot->lines[i];
        const char *name = metadata_name(view->metadata, line->entity);
        g_autofree char *value = value_of_line(view->metadata, measure, line);
        double x = MARGIN + (i % 2 ? half - 6 : 0);
        double y = top + (i >> 1) * LEGEND_LINE;
        paint_with(cr, series_colour(i));
        path_circle(cr, x + 5, y, 5);
        cairo_fill(cr);
        double taken = paint_text(canvas, cr, value, x + half - 2 * MARGIN, y,
                                  (TextStyle){12, true, 1, half / 2, ink(INK_TEXT)});
        paint_text(
            canvas, cr, name ? name : "", x + 16, y,
            (TextStyle){12, false, 0, MAX((half - 44 - (int)taken) / 8 * 8, 1), ink(INK_TEXT)});
        g_string_append_printf(spoken, "%s %s. ", name ? name : "", value);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   spoken->str, -1);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const PlotPanel *panel = data;
    GtkWidget *canvas = GTK_WIDGET(area);
    const PlayView *view = playtest_view(panel->playtest);
    const Plot *plot = view->plot;
    const Measure *measure = view->metadata ? metadata_trait(view->metadata, panel->trait) : NULL;
    if (!plot || !measure) {
        paint_text(canvas, cr, _("Choose a trait or a tie to plot."), width / 2.0, height / 2.0,
                   (TextStyle){13, false, 0.5, width, ink(INK_DIM)});
        return;
    }
    int legend = (int)(plot->count + 1) / 2 * LEGEND_LINE;
    cairo_rectangle_t box = {AXIS_WIDTH + 0.5, PLOT_TOP + 0.5, width - AXIS_WIDTH - MARGIN,
                             MAX(height - PLOT_TOP - legend - 34, 20)};
    Gauge scale = {measure->id, .low = measure->low, .high = measure->high, .min = plot->min,
                   .max = plot->max};
    draw_plot_frame(canvas, cr, view, &scale, box);
    for (guint i = plot->count; i-- > 0;) {
        memcpy(scale.history, plot->lines[i].gauge.history, sizeof scale.history);
        paint_with(cr, series_colour(i));
        cairo_set_line_width(cr, 2);
        /* Lines that coincide are moved a hair apart, or one would hide the rest. */
        cairo_rectangle_t own = box;
        own.y += i - (plot->count - 1) / 2.0;
        stroke_history(cr, &scale, own);
    }
    draw_legend(canvas, cr, panel, measure, box.y + box.height + 34);
}

GtkWidget *plot_panel_new(MienPlaytest *playtest)
{
    PlotPanel *panel = g_new(PlotPanel, 1);
    *panel = (PlotPanel){
        playtest, .trait_button = chooser_new("", _("Trait to plot"), list_traits, on_trait, panel),
        chooser_new("", _("Whom the ties lead to"), list_everyone, on_toward, panel),
        g_object_new(GTK_TYPE_DRAWING_AREA, "vexpand", true, NULL),
        .who = g_ptr_array_new_with_free_func(g_free)};
    GtkWidget *who =
        chooser_new(_("Who"), _("Add or remove someone"), list_everyone, on_who, panel);
    GtkWidget *bar = ui_row(6, ui_grow(panel->trait_button), panel->toward_button, who, NULL);
    gtk_widget_hide(panel->toward_button);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(panel->canvas), draw, panel, NULL);
    panel->widget =
        ui_column(0, ui_pad(bar, 8), ui_describe(panel->canvas, _("Plot of several")), NULL);
    panel_attach(panel->widget, panel, plot_panel_free);
    ui_listen(playtest, "metadata", G_CALLBACK(follow), panel->widget);
    ui_listen(playtest, "entity-snapshot", G_CALLBACK(suggest_trait), panel->widget);
    ui_listen(playtest, "watched", G_CALLBACK(on_watched), panel->widget);
    ui_listen(playtest, "plot", G_CALLBACK(gtk_widget_queue_draw), panel->canvas);
    g_signal_connect_after(panel->widget, "map", G_CALLBACK(on_map), NULL);
    g_signal_connect_after(panel->widget, "unmap", G_CALLBACK(follow), NULL);
    return panel->widget;
}
