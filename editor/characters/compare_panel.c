/* Keeps the characters that are pinned, and draws the table and the chart that compare them. */
#include "editor/characters/compare_panel.h"

#include "compiler/source/text.h"
#include "editor/model/cast/comparison.h"
#include "editor/model/cast/values.h"
#include "editor/widgets/charts.h"
#include "editor/widgets/drawn_list.h"
#include "editor/widgets/face/face.h"
#include "editor/widgets/row_list.h"

#include <glib/gi18n.h>
#include <math.h>

enum { NAME_WIDTH = 190, GAP_WIDTH = 56, SCROLLBAR_WIDTH = 16, FACE_SIZE = 56 };
enum { NUMBER_WIDTH = 42, MOST_BAR_WIDTH = 140 };

struct _MienComparePanel {
    AdwBin parent_instance;
    MienSession *session;
    GPtrArray *pinned; /* their ids */
    Comparison *shown; /* or null */
    GtkWidget *pin;
    GtkWidget *differences;
    GtkWidget *every_trait;
    GtkWidget *heads;
    GtkWidget *advice;
    MienDrawnList *table;
    AdwLeaflet *leaflet;
    GtkWidget *swap;
    guint swap_updater;
    GtkWidget *picker;
    GtkWidget *radar;
    GPtrArray *charted; /* the picker's models, which belong to `shown` */
};

G_DEFINE_FINAL_TYPE(MienComparePanel, mien_compare_panel, ADW_TYPE_BIN)

/* ---- The table ------------------------------------------------------------------------------ */

static const char *row_title(const ComparedRow *row)
{
    return row->trait ? trait_title(row->trait)
                      : named_title(row->model ? &row->model->named : &row->choice->named);
}

static char *text_of_cell(const Comparison *shown, const ComparedRow *row, guint column)
{
    if (row->choice) {
        return answer_text(shown->drafts[column], row->choice->named.id);
    }
    double value = draft_value(shown->drafts[column], row->trait->named.id);
    const char *name = value_name(row->trait, value);
    return g_strdup(name ? name : trait_value_text(row->trait, value).text);
}

static void draw_bar(cairo_t *cr, const Trait *trait, double value, double left, double width,
                     GdkRGBA colour)
{
    double zero = left + width * trait_fraction(trait, 0);
    double end = left + width * trait_fraction(trait, value);
    paint_with(cr, ink(INK_FAINT));
    cairo_rectangle(cr, round(left), -1, round(width), 2);
    cairo_fill(cr);
    paint_with(cr, colour);
    cairo_rectangle(cr, round(fmin(zero, end)), -5, round(fabs(end - zero)), 10);
    cairo_fill(cr);
}

static void draw_row(void *owner, GtkWidget *canvas, cairo_t *cr, guint index)
{
    const Comparison *shown = ((MienComparePanel *)owner)->shown;
    const ComparedRow *row = &g_array_index(shown->rows, ComparedRow, index);
    int width = gtk_widget_get_width(canvas);
    int each = MAX((width - NAME_WIDTH - GAP_WIDTH) / (int)MAX(shown->count, 1), 16);
    if (row->model) {
        paint_with(cr, faded(model_colour(row->model), 0.12));
        cairo_rectangle(cr, 0, -ROW_HEIGHT / 2.0 + 1, width, ROW_HEIGHT - 2);
        cairo_fill(cr);
    }
    int left_edge = row->is_minor ? 26 : 12;
    paint_text(canvas, cr, row_title(row), left_edge, 0,
               (TextStyle){13, row->model, 0, row->model ? width : NAME_WIDTH - 4 - left_edge,
                           ink(INK_TEXT)});
    for (guint i = 0; !row->model && i < shown->count; i++) {
        g_autofree char *text = text_of_cell(shown, row, i);
        double middle = NAME_WIDTH + (i + 0.5) * each;
        double bar = MIN(each - NUMBER_WIDTH - 16, MOST_BAR_WIDTH);
        if (row->trait && bar >= 20 && trait_is_bounded(row->trait) && !row->trait->values) {
            double left = middle - (bar + NUMBER_WIDTH) / 2;
            draw_bar(cr, row->trait, draft_value(shown->drafts[i], row->trait->named.id), left, bar,
                     series_colour(i));
            paint_text(canvas, cr, text, left + bar + NUMBER_WIDTH, 0,
                       (TextStyle){13, false, 1, 0, ink(INK_TEXT)});
        } else {
            paint_text(canvas, cr, text, middle, 0,
                       (TextStyle){13, row->choice, 0.5, each - 4, ink(INK_TEXT)});
        }
    }
    if (row->trait && shown->count > 1 && !row->trait->values) {
        double gap = comparison_gap(shown, row->trait);
        bool is_wide = gap >= (row->trait->max - row->trait->min) / 4;
        paint_text(canvas, cr, value_text(gap).text, width - 10, 0,
                   (TextStyle){13, is_wide, 1, 0, ink(is_wide ? INK_TEXT : INK_DIM)});
    }
}

static char *describe_row(void *owner, guint index)
{
    const Comparison *shown = ((MienComparePanel *)owner)->shown;
    const ComparedRow *row = &g_array_index(shown->rows, ComparedRow, index);
    GString *text = g_string_new(row_title(row));
    for (guint i = 0; !row->model && i < shown->count; i++) {
        g_autofree char *cell = text_of_cell(shown, row, i);
        g_string_append_printf(text, ", %s %s", named_title(&shown->characters[i]->named), cell);
    }
    return g_string_free(text, false);
}

/* The chart turns to the model of the row that is pressed. */
static void press_row(void *owner, guint index, G_GNUC_UNUSED double x)
{
    MienComparePanel *self = owner;
    const ComparedRow *row = &g_array_index(self->shown->rows, ComparedRow, index);
    const Model *model = row->trait ? row->trait->model : row->model;
    guint position = 0;
    if (model && g_ptr_array_find(self->charted, model, &position)) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->picker), position);
    }
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                       G_GNUC_UNUSED int height, void *data)
{
    const MienComparePanel *self = data;
    const Model *model =
        list_item(self->charted, gtk_drop_down_get_selected(GTK_DROP_DOWN(self->picker)));
    g_autoptr(GPtrArray) spokes = model ? radar_spokes(model) : g_ptr_array_new();
    draw_radar(GTK_WIDGET(area), cr, spokes,
               model ? (const Draft *const *)self->shown->drafts : NULL,
               model ? self->shown->count : 0);
}

/* ---- Who is compared ------------------------------------------------------------------------ */

static void refresh(MienComparePanel *self);

static bool find_pinned(const MienComparePanel *self, const char *id, guint *index)
{
    return id && g_ptr_array_find_with_equal_func(self->pinned, id, g_str_equal, index);
}

static void pin(MienComparePanel *self, const char *id)
{
    if (self->pinned->len == MOST_COMPARED) {
        session_notice(self->session, _("Only %d can be compared here. The grid shows any number."),
                       MOST_COMPARED);
    } else if (id && !find_pinned(self, id, NULL)) {
        g_ptr_array_add(self->pinned, g_strdup(id));
    }
}

static void on_pin(MienComparePanel *self)
{
    pin(self, session_selected(self->session, SLOT_CHARACTER).id);
    refresh(self);
}

static void on_unpin(MienComparePanel *self, GtkWidget *button)
{
    guint index = 0;
    if (find_pinned(self, g_object_get_data(G_OBJECT(button), "id"), &index)) {
        g_ptr_array_remove_index(self->pinned, index);
    }
    refresh(self);
}

void compare_panel_pin(MienComparePanel *self, const char *const *ids)
{
    g_ptr_array_set_size(self->pinned, 0);
    for (guint i = 0; i <= MOST_COMPARED && ids[i]; i++) {
        pin(self, ids[i]);
    }
    refresh(self);
}

static void list_characters(void *panel, GtkWidget *list)
{
    const Project *project = session_project(((MienComparePanel *)panel)->session);
    FOR_EACH (const Character, character, project->characters.list) {
        if (character->named.taken && !character->is_thing) {
            row_list_add(list,
                         (ListRow){{ELEMENT_CHARACTER, .id = character->named.id},
                                   named_title(&character->named),
                                   .detail = character->named.name ? character->named.id : NULL});
        }
    }
}

static void on_chosen(void *self, const RowKey *key)
{
    pin(self, key->id);
    refresh(self);
}

static void draw_head(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const MienComparePanel *self = data;
    guint index = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(area), "index"));
    FacePose pose = face_pose_of_draft(session_library(self->session), self->shown->drafts[index]);
    path_circle(cr, width / 2.0, height / 2.0, height / 2.0 - 1.5);
    paint_with(cr, series_colour(index));
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
    paint_portrait(cr, self->shown->characters[index], &pose, width / 2.0, height / 2.0,
                   height / 2.0 - 4);
}

static GtkWidget *make_head(MienComparePanel *self, guint index)
{
    const Named *named = &self->shown->characters[index]->named;
    GtkWidget *face = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", FACE_SIZE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *name = ui_label(named_title(named), "heading");
    g_object_set_data(G_OBJECT(face), "index", GUINT_TO_POINTER(index));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(face), draw_head, self, NULL);
    GtkWidget *caption = ui_row(2, name, NULL);
    gtk_widget_set_halign(caption, GTK_ALIGN_CENTER);
    if (find_pinned(self, named->id, NULL)) {
        g_autofree char *label = g_strdup_printf(_("Stop comparing %s"), named_title(named));
        GtkWidget *unpin = ui_icon_button("window-close-symbolic", label, NULL);
        gtk_widget_add_css_class(unpin, "tiny");
        g_object_set_data_full(G_OBJECT(unpin), "id", g_strdup(named->id), g_free);
        ui_listen(unpin, "clicked", G_CALLBACK(on_unpin), self);
        gtk_box_append(GTK_BOX(caption), unpin);
    }
    return ui_column(2, face, caption, NULL);
}

static void list_charts(MienComparePanel *self, const Project *project)
{
    g_autoptr(GPtrArray) models = telling_models(project, MIEN_OF_CHARACTERS);
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    g_ptr_array_set_size(self->charted, 0);
    FOR_EACH (Model, model, models) {
        g_autoptr(GPtrArray) spokes = radar_spokes(model);
        if (spokes->len >= 3) {
            g_ptr_array_add(self->charted, model);
            g_ptr_array_add(titles, (void *)named_title(&model->named));
        }
    }
    g_autofree char *picked = g_strdup(ui_picked(self->picker));
    ui_update_picker(self->picker, titles, picked);
    gtk_widget_set_visible(self->picker, titles->len > 0);
}

static bool is_on(GtkWidget *check)
{
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
}

static void refresh(MienComparePanel *self)
{
    Snapshot *good = session_good(self->session);
    const char *picked = session_selected(self->session, SLOT_CHARACTER).id;
    if (!good || !gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    for (guint i = self->pinned->len; i-- > 0;) {
        if (!g_hash_table_contains(good->project->characters.by_id, self->pinned->pdata[i])) {
            g_ptr_array_remove_index(self->pinned, i);
        }
    }
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_ptr_array_extend(ids, self->pinned, NULL, NULL);
    if (picked) {
        g_ptr_array_add(ids, (void *)picked);
    }
    ui_clear(self->heads);
    g_clear_pointer(&self->shown, comparison_free);
    self->shown = comparison_new(good, ids,
                                 (is_on(self->differences) ? COMPARE_DIFFERENCES : 0) |
                                     (is_on(self->every_trait) ? COMPARE_EVERY_TRAIT : 0));
    for (guint i = 0; i < self->shown->count; i++) {
        gtk_box_append(GTK_BOX(self->heads), make_head(self, i));
    }
    gtk_widget_set_visible(self->advice, self->shown->count < 2);
    gtk_widget_set_sensitive(self->pin, picked && !find_pinned(self, picked, NULL) &&
                                            session_picked_scope(self->session) != MIEN_OF_THINGS);
    drawn_list_refresh(self->table, self->shown->rows->len, 0);
    list_charts(self, good->project);
    gtk_widget_queue_draw(self->radar);
}

/* ---- Construction --------------------------------------------------------------------------- */

static GtkWidget *make_table(MienComparePanel *self)
{
    static const RowHandlers handlers = {draw_row, describe_row, .press = press_row};
    GtkWidget *gap = ui_label(_("Gap"), "dim-label");
    self->table = drawn_list_new(_("Comparison"), &handlers, self);
    self->heads = g_object_new(GTK_TYPE_BOX, "homogeneous", true, "hexpand", true, NULL);
    self->advice = ui_paragraph(_("Pin someone, then pick another from the list."), "dim-label");
    GtkWidget *corner = ui_column(0, ui_pad(self->advice, 12), NULL);
    gtk_widget_set_size_request(corner, NAME_WIDTH, FACE_SIZE + 24);
    g_object_set(self->advice, "max-width-chars", 12, NULL);
    g_object_set(gap, "width-request", GAP_WIDTH - 10, "margin-end", SCROLLBAR_WIDTH + 10, "xalign",
                 1.0, "valign", GTK_ALIGN_END, "tooltip-text",
                 _("How far the highest is above the lowest"), NULL);
    GtkWidget *top = ui_row(0, corner, self->heads, gap, NULL);
    g_object_set(top, "margin-top", 10, "margin-bottom", 6, NULL);
    GtkWidget *table = ui_column(0, top, drawn_list_with_bar(self->table), NULL);
    g_object_set(table, "width-request", 600, "hexpand", true, NULL);
    return table;
}

static GtkWidget *make_chart(MienComparePanel *self)
{
    self->picker = ui_picker_new(_("Model on the radar"));
    self->radar =
        ui_describe(g_object_new(GTK_TYPE_DRAWING_AREA, "vexpand", true, NULL), _("Radar chart"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->radar), draw_chart, self, NULL);
    gtk_widget_set_halign(self->picker, GTK_ALIGN_CENTER);
    ui_listen(self->picker, "notify::selected", G_CALLBACK(gtk_widget_queue_draw), self->radar);
    GtkWidget *chart = ui_column(0, ui_pad(self->picker, 10), self->radar, NULL);
    g_object_set(chart, "width-request", 460, "hexpand", false, NULL);
    return chart;
}

static GtkWidget *make_check(MienComparePanel *self, const char *label)
{
    GtkWidget *check = ui_describe(gtk_check_button_new_with_label(label), label);
    ui_listen(check, "toggled", G_CALLBACK(refresh), self);
    return check;
}

static void on_chart_toggled(AdwLeaflet *leaflet, GtkToggleButton *button)
{
    adw_leaflet_navigate(leaflet, gtk_toggle_button_get_active(button)
                                      ? ADW_NAVIGATION_DIRECTION_FORWARD
                                      : ADW_NAVIGATION_DIRECTION_BACK);
}

static void update_swap(void *data)
{
    MienComparePanel *self = data;
    self->swap_updater = 0;
    gtk_widget_set_visible(self->swap, adw_leaflet_get_folded(self->leaflet));
}

/* It folds during layout, when no widget may be shown or hidden. */
static void on_folded(MienComparePanel *self)
{
    g_clear_handle_id(&self->swap_updater, g_source_remove);
    self->swap_updater = g_idle_add_once(update_swap, self);
}

static void finalize(GObject *object)
{
    MienComparePanel *self = MIEN_COMPARE_PANEL(object);
    g_clear_pointer(&self->shown, comparison_free);
    g_clear_handle_id(&self->swap_updater, g_source_remove);
    g_ptr_array_unref(self->pinned);
    g_ptr_array_unref(self->charted);
    G_OBJECT_CLASS(mien_compare_panel_parent_class)->finalize(object);
}

static void mien_compare_panel_class_init(MienComparePanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

/* The chart is beside the table if there is room, and otherwise a button swaps them. */
static void mien_compare_panel_init(MienComparePanel *self)
{
    AdwLeaflet *leaflet = g_object_new(ADW_TYPE_LEAFLET, "vexpand", true, NULL);
    GtkWidget *swap =
        ui_describe(gtk_toggle_button_new_with_label(_("Chart")), _("Show the chart"));
    self->pinned = g_ptr_array_new_with_free_func(g_free);
    self->charted = g_ptr_array_new();
    self->pin = ui_text_button(_("Pin to compare"), NULL);
    self->differences = make_check(self, _("Only differences"));
    self->every_trait = make_check(self, _("Every trait"));
    adw_leaflet_append(leaflet, make_table(self));
    adw_leaflet_append(leaflet, make_chart(self));
    gtk_widget_add_css_class(GTK_WIDGET(leaflet), "view");
    self->leaflet = leaflet;
    self->swap = swap;
    gtk_widget_hide(swap);
    ui_listen(leaflet, "notify::folded", G_CALLBACK(on_folded), self);
    ui_listen(swap, "toggled", G_CALLBACK(on_chart_toggled), leaflet);
    ui_listen(self->pin, "clicked", G_CALLBACK(on_pin), self);
    GtkWidget *add =
        chooser_new(_("Compare with"), _("Compare with another"), list_characters, on_chosen, self);
    GtkWidget *bar = ui_row(6, self->pin, add, ui_grow(gtk_label_new(NULL)), self->differences,
                            self->every_trait, swap, NULL);
    adw_bin_set_child(
        ADW_BIN(self),
        ui_column(0, ui_pad(bar, 6), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), leaflet, NULL));
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *compare_panel_new(MienSession *session)
{
    MienComparePanel *self = g_object_new(mien_compare_panel_get_type(), NULL);
    self->session = session;
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
