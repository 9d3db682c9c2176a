/* Lists the watched entity's choices, traits, ties and memories, above a plot of the picked trait.
 * A collapsed section shows only the traits that have changed. */
#include "editor/playtest/panels.h"
#include "editor/widgets/drawn_list.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MARGIN = 12, GRIP = 8, PLOT_HEIGHT = 120, NUDGES_ACROSS = 20, MOST_UNFOLDED = 6 };

typedef struct Item {
    const char *heading; /* exactly one of these three is set */
    const Gauge *gauge;
    const Fact *fact;
    guint hidden; /* for a heading, how many of its traits are not listed */
} Item;

/* Identifies a gauge from one snapshot to the next. */
typedef struct Handle {
    char *trait;
    int64_t other;
} Handle;

typedef struct List {
    MienPlaytest *playtest;
    MienDrawnList *rows;
    GtkWidget *search;
    GtkWidget *plot;
    GArray *items;
    GHashTable *open; /* the set of aspects that are expanded */
    Handle picked;
    double dragged; /* the value under the pointer, or NaN */
} List;

static void list_free(void *data)
{
    List *list = data;
    g_array_unref(list->items);
    g_hash_table_unref(list->open);
    g_free(list->picked.trait);
    g_free(list);
}

static const EntitySnapshot *snapshot_of(const List *list)
{
    return playtest_view(list->playtest)->entity_snapshot;
}

static bool is_picked(const List *list, const Gauge *gauge)
{
    return gauge && gauge->other == list->picked.other &&
           g_strcmp0(gauge->trait, list->picked.trait) == 0;
}

/* Returns the picked gauge, or else the one that has moved most. */
static const Gauge *plotted(const List *list)
{
    const EntitySnapshot *snapshot = snapshot_of(list);
    if (!snapshot) {
        return NULL;
    }
    FOR_EACH (const Gauge, gauge, snapshot->gauges) {
        if (is_picked(list, gauge)) {
            return gauge;
        }
    }
    return liveliest_gauge(snapshot->gauges, playtest_view(list->playtest)->metadata);
}

static const char *value_name_of(const List *list, const Gauge *gauge, double value)
{
    return metadata_value_name(playtest_view(list->playtest)->metadata, gauge->trait, value);
}

static bool can_move(const List *list, const Gauge *gauge)
{
    return !gauge->is_formula && playtest_view(list->playtest)->state.mode == RUN_PLAY;
}

/* ---- What is listed ------------------------------------------------------------------------- */

static void add(List *list, Item item)
{
    g_array_append_val(list->items, item);
}

static const char *wanted_text(const List *list)
{
    return gtk_editable_get_text(GTK_EDITABLE(list->search));
}

static bool is_sought(const List *list, const Gauge *gauge)
{
    const char *text = wanted_text(list);
    return text_matches(gauge->trait, text) || text_matches(gauge->title, text) ||
           text_matches(gauge->aspect, text);
}

static bool is_in_aspect(const Gauge *gauge, const char *aspect)
{
    return gauge->other == NOBODY_NUMBER && strcmp(gauge->aspect, aspect) == 0;
}

static void add_aspect(List *list, const char *aspect)
{
    guint size = 0;
    FOR_EACH (const Gauge, gauge, snapshot_of(list)->gauges) {
        size += is_in_aspect(gauge, aspect) && is_sought(list, gauge);
    }
    bool is_open =
        *wanted_text(list) || size <= MOST_UNFOLDED || g_hash_table_contains(list->open, aspect);
    guint heading = list->items->len;
    if (size == 0) {
        return;
    }
    add(list, (Item){.heading = aspect});
    FOR_EACH (const Gauge, gauge, snapshot_of(list)->gauges) {
        if (is_in_aspect(gauge, aspect) && is_sought(list, gauge) &&
            (is_open || gauge->has_moved || is_picked(list, gauge))) {
            add(list, (Item){.gauge = gauge});
        }
    }
    g_array_index(list->items, Item, heading).hidden = size - (list->items->len - heading - 1);
}

static void add_facts(List *list, const char *heading, const GPtrArray *facts)
{
    const char *text = wanted_text(list);
    bool takes_all = text_matches(heading, text);
    guint first = list->items->len;
    add(list, (Item){.heading = heading});
    FOR_EACH (const Fact, fact, facts) {
        bool matches =
            takes_all || text_matches(fact->text, text) || text_matches(fact->detail, text);
        guint own = list->items->len;
        add(list, (Item){.fact = fact});
        FOR_EACH (const Gauge, gauge, snapshot_of(list)->gauges) {
            if (fact->other != NOBODY_NUMBER && gauge->other == fact->other &&
                (matches || is_sought(list, gauge))) {
                add(list, (Item){.gauge = gauge});
            }
        }
        list->items->len -= !matches && list->items->len == own + 1;
    }
    list->items->len -= list->items->len == first + 1;
}

static void refill(GtkWidget *widget)
{
    List *list = panel_of(widget);
    const EntitySnapshot *snapshot = snapshot_of(list);
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    g_array_set_size(list->items, 0);
    if (snapshot) {
        add_facts(list, _("choices"), snapshot->choices);
        FOR_EACH (const Gauge, gauge, snapshot->gauges) {
            if (gauge->other == NOBODY_NUMBER && g_hash_table_add(listed, (void *)gauge->aspect)) {
                add_aspect(list, gauge->aspect);
            }
        }
        add_facts(list, _("ties"), snapshot->ties);
        add_facts(list, _("memories"), snapshot->memories);
    }
    drawn_list_refresh(list->rows, list->items->len, 0);
    gtk_widget_set_visible(list->plot, snapshot && snapshot->gauges->len > 0);
    gtk_widget_queue_draw(list->plot);
}

/* ---- Drawing -------------------------------------------------------------------------------- */

static char *describe(void *owner, guint row)
{
    const Item *item = &g_array_index(((List *)owner)->items, Item, row);
    if (item->gauge) {
        return g_strjoin(" ", item->gauge->trait, value_text(item->gauge->value).text, NULL);
    }
    return item->fact ? g_strjoin(": ", item->fact->text, item->fact->detail, NULL)
                      : g_strdup(item->heading);
}

/* Two models may have traits of the same name. */
static bool has_namesake(const List *list, const Gauge *gauge)
{
    for (guint i = 0; i < list->items->len; i++) {
        const Gauge *other = g_array_index(list->items, Item, i).gauge;
        if (other && other != gauge && other->other == gauge->other &&
            strcmp(other->title, gauge->title) == 0) {
            return true;
        }
    }
    return false;
}

static void draw_item(void *owner, GtkWidget *canvas, cairo_t *cr, guint row)
{
    const List *list = owner;
    const Item *item = &g_array_index(list->items, Item, row);
    int width = gtk_widget_get_width(canvas);
    if (item->gauge) {
        bool is_held = !isnan(list->dragged) && is_picked(list, item->gauge);
        double value = is_held ? list->dragged : item->gauge->value;
        draw_gauge(canvas, cr, item->gauge, value, value_name_of(list, item->gauge, value),
                   can_move(list, item->gauge), has_namesake(list, item->gauge));
    } else if (item->fact) {
        double taken = paint_text(canvas, cr, item->fact->detail, width - 6, 0,
                                  (TextStyle){12, false, 1, width / 2, ink(INK_DIM)});
        paint_text(canvas, cr, item->fact->text, MARGIN, 0,
                   (TextStyle){13, item->fact->other != NOBODY_NUMBER, 0,
                               MAX((width - (int)taken) / 8 * 8 - 2 * MARGIN, 1), ink(INK_TEXT)});
    } else {
        g_autofree char *title = g_utf8_strup(*item->heading ? item->heading : _("traits"), -1);
        g_autofree char *more = g_strdup_printf(_("Show %u more"), item->hidden);
        bool is_open = g_hash_table_contains(list->open, item->heading);
        paint_text(canvas, cr, title, MARGIN, 2, (TextStyle){11, true, 0, width / 2, ink(INK_DIM)});
        if (item->hidden > 0 || is_open) {
            paint_text(canvas, cr, is_open ? _("Show fewer") : more, width - 6, 2,
                       (TextStyle){11, .anchor = 1, .colour = ink(INK_ACCENT)});
        }
    }
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const Gauge *gauge = plotted(data);
    if (gauge) {
        draw_history(GTK_WIDGET(area), cr, playtest_view(((List *)data)->playtest), gauge);
    } else {
        paint_text(GTK_WIDGET(area), cr, _("Click a trait to plot it over time."), width / 2.0,
                   height / 2.0, (TextStyle){12, .anchor = 0.5, .colour = ink(INK_DIM)});
    }
}

/* ---- Input ---------------------------------------------------------------------------------- */

/* Rounds the value to suit the range, sends it to the play, and returns it. */
static double send_value(const List *list, const Gauge *gauge, double value, bool is_final)
{
    value = round_for_range(value, &(Trait){.min = gauge->min, .max = gauge->max});
    value = CLAMP(value_name_of(list, gauge, 0) ? round(value) : value, gauge->min, gauge->max);
    playtest_send(list->playtest,
                  &(Request){REQUEST_SET, gauge->trait, .entity = snapshot_of(list)->entity,
                             .other = gauge->other, .value = value, .flag = is_final});
    return value;
}

static void drag(void *owner, double x, bool is_over)
{
    List *list = owner;
    const Gauge *gauge = plotted(list);
    if (!isnan(list->dragged) && is_picked(list, gauge)) {
        GaugeColumns at = gauge_columns(GTK_WIDGET(list->rows));
        double part = (x - at.track) / (at.track_end - at.track);
        list->dragged =
            send_value(list, gauge, gauge->min + part * (gauge->max - gauge->min), is_over);
    }
    list->dragged = is_over ? NAN : list->dragged;
}

static void pick(List *list, const Gauge *gauge)
{
    update_string(&list->picked.trait, gauge->trait);
    list->picked.other = gauge->other;
    gtk_widget_queue_draw(list->plot);
}

static void press(void *owner, guint row, double x)
{
    List *list = owner;
    Item item = g_array_index(list->items, Item, row);
    GaugeColumns at = gauge_columns(GTK_WIDGET(list->rows));
    if (item.gauge) {
        pick(list, item.gauge);
        if (can_move(list, item.gauge) && x >= at.track - GRIP && x <= at.track_end + GRIP) {
            list->dragged = item.gauge->value;
            drag(list, x, false);
        }
    } else if (item.heading) {
        if (!g_hash_table_remove(list->open, item.heading) && item.hidden > 0) {
            g_hash_table_add(list->open, g_strdup(item.heading));
        }
        refill(gtk_widget_get_parent(list->plot));
    } else if (item.fact->other != NOBODY_NUMBER) {
        playtest_watch(list->playtest, item.fact->other);
    }
}

static void nudge(void *owner, guint row, int direction)
{
    List *list = owner;
    const Gauge *gauge = g_array_index(list->items, Item, row).gauge;
    if (gauge && can_move(list, gauge)) {
        pick(list, gauge);
        double step = value_name_of(list, gauge, 0) ? 1 : (gauge->max - gauge->min) / NUDGES_ACROSS;
        send_value(list, gauge, gauge->value + direction * step, true);
    }
}

GtkWidget *mind_list_new(MienPlaytest *playtest)
{
    static const RowHandlers handlers = {draw_item, describe, press, drag, nudge};
    List *list = g_new(List, 1);
    *list = (List){
        playtest,
        drawn_list_new(_("Mind"), &handlers, list),
        ui_search_new(_("Find a trait, tie or memory")),
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PLOT_HEIGHT, "visible", false, NULL),
        g_array_new(false, false, sizeof(Item)),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .dragged = NAN};
    g_object_set(list->search, "margin-start", 8, "margin-end", 8, "margin-bottom", 6, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(list->plot), draw_plot, list, NULL);
    GtkWidget *widget = ui_column(0, list->search, drawn_list_with_bar(list->rows),
                                  ui_describe(list->plot, _("Plot over time")), NULL);
    panel_attach(widget, list, list_free);
    ui_listen(playtest, "entity-snapshot", G_CALLBACK(refill), widget);
    ui_listen(list->search, "changed", G_CALLBACK(refill), widget);
    return widget;
}
