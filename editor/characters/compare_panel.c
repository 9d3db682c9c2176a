/* Keeps the characters that are pinned for comparison, and chooses the radar's spokes. */
#include "editor/characters/compare_panel.h"

#include "editor/widgets/charts.h"

enum { MOST_COMPARED = 4, MOST_SPOKES = 16 };

/* In each array, index 0 is the picked character and the rest are pinned ones. */
struct _MienComparePanel {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *picker;
    GtkWidget *pin;
    GtkWidget *radar;
    GtkWidget *chips[MOST_COMPARED];
    char *ids[MOST_COMPARED];
    Draft *pinned[MOST_COMPARED];
};

G_DEFINE_FINAL_TYPE(MienComparePanel, mien_compare_panel, ADW_TYPE_BIN)

/* Returns the traits to plot: the model's linked traits if it has three or more, or else all its
 * traits with a bounded range. */
static GPtrArray *spokes_of(const Model *model)
{
    g_autoptr(GPtrArray) all = model ? model_traits(model) : g_ptr_array_new();
    GPtrArray *linked = g_ptr_array_new();
    g_autoptr(GPtrArray) bounded = g_ptr_array_new();
    FOR_EACH (Trait, trait, all) {
        if (trait->link_count > 0 && linked->len < MOST_SPOKES) {
            g_ptr_array_add(linked, trait);
        }
        if (trait->max - trait->min <= 2 * MIEN_MAX_MAGNITUDE && bounded->len < MOST_SPOKES) {
            g_ptr_array_add(bounded, trait);
        }
    }
    if (linked->len < 3) {
        g_ptr_array_set_size(linked, 0);
        g_ptr_array_extend(linked, bounded, NULL, NULL);
    }
    return linked;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                 G_GNUC_UNUSED int height, void *data)
{
    const MienComparePanel *self = data;
    const Draft *drafts[MOST_COMPARED] = {self->ids[0] ? session_draft(self->session) : NULL};
    for (int i = 1; i < MOST_COMPARED; i++) {
        drafts[i] = g_strcmp0(self->ids[i], self->ids[0]) == 0 ? NULL : self->pinned[i];
    }
    Address model = {ELEMENT_MODEL, .id = ui_picked(self->picker)};
    g_autoptr(GPtrArray) spokes =
        spokes_of((const Model *)address_named(session_project(self->session), model));
    draw_radar(GTK_WIDGET(area), cr, spokes, drafts, MOST_COMPARED);
}

/* Returns the first free index, or 0 if there is none or the picked character is already pinned. */
static int place_to_pin(const MienComparePanel *self)
{
    int place = 0;
    for (int i = MOST_COMPARED - 1; i > 0 && self->ids[0]; i--) {
        if (g_strcmp0(self->ids[i], self->ids[0]) == 0) {
            return 0;
        }
        place = self->ids[i] ? place : i;
    }
    return place;
}

static void show_chips(MienComparePanel *self)
{
    bool is_thing = session_picked_scope(self->session) == MIEN_OF_THINGS;
    update_string(&self->ids[0],
                  is_thing ? NULL : session_selected(self->session, SLOT_CHARACTER).id);
    for (int i = 0; i < MOST_COMPARED; i++) {
        GtkWidget *label = gtk_widget_get_next_sibling(gtk_widget_get_first_child(self->chips[i]));
        ui_set_text(label, self->ids[i]);
        gtk_widget_set_visible(self->chips[i], self->ids[i] != NULL);
    }
    gtk_widget_set_sensitive(self->pin, place_to_pin(self) != 0);
    gtk_widget_queue_draw(self->radar);
}

static void renew_pinned(MienComparePanel *self)
{
    Snapshot *good = session_good(self->session);
    for (int i = 1; i < MOST_COMPARED; i++) {
        g_clear_pointer(&self->pinned[i], draft_free);
        self->pinned[i] = good && self->ids[i] ? draft_new(good, self->ids[i]) : NULL;
        if (!self->pinned[i]) {
            g_clear_pointer(&self->ids[i], g_free);
        }
    }
    show_chips(self);
}

static void refresh(MienComparePanel *self)
{
    g_autoptr(GPtrArray) models =
        models_of_scope(session_project(self->session), MIEN_OF_CHARACTERS);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    FOR_EACH (const Model, model, models) {
        g_autoptr(GPtrArray) spokes = spokes_of(model);
        if (spokes->len >= 3) {
            g_ptr_array_add(ids, (void *)model->named.id);
        }
    }
    g_autofree char *picked = g_strdup(ui_picked(self->picker));
    ui_update_picker(self->picker, ids, picked);
    gtk_widget_set_sensitive(self->picker, ids->len > 0);
    renew_pinned(self);
}

static void on_pin(MienComparePanel *self)
{
    update_string(&self->ids[place_to_pin(self)], self->ids[0]);
    renew_pinned(self);
}

static void on_unpin(GtkWidget *button, MienComparePanel *self)
{
    for (int i = 1; i < MOST_COMPARED; i++) {
        if (gtk_widget_get_parent(button) == self->chips[i]) {
            g_clear_pointer(&self->ids[i], g_free);
        }
    }
    renew_pinned(self);
}

static GtkWidget *make_chips(MienComparePanel *self)
{
    GtkWidget *chips = g_object_new(GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_CENTER,
                                    "height-request", 24, NULL);
    for (int i = 0; i < MOST_COMPARED; i++) {
        GtkWidget *swatch = swatch_new();
        swatch_set(swatch, (guint)i);
        self->chips[i] = ui_row(3, swatch, ui_label(NULL, NULL), NULL);
        if (i > 0) {
            GtkWidget *unpin = ui_icon_button("window-close-symbolic", "Stop comparing", NULL);
            gtk_widget_add_css_class(unpin, "tiny");
            g_signal_connect_object(unpin, "clicked", G_CALLBACK(on_unpin), self, 0);
            gtk_box_append(GTK_BOX(self->chips[i]), unpin);
        }
        gtk_box_append(GTK_BOX(chips), self->chips[i]);
    }
    return chips;
}

static void finalize(GObject *object)
{
    MienComparePanel *self = MIEN_COMPARE_PANEL(object);
    for (int i = 0; i < MOST_COMPARED; i++) {
        g_clear_pointer(&self->pinned[i], draft_free);
        g_free(self->ids[i]);
    }
    G_OBJECT_CLASS(mien_compare_panel_parent_class)->finalize(object);
}

static void mien_compare_panel_class_init(MienComparePanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_compare_panel_init(MienComparePanel *self)
{
    self->picker = ui_picker_new("Model on the radar");
    self->pin = ui_text_button("Pin to compare", NULL);
    self->radar = ui_describe(
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 200, "vexpand", true, NULL),
        "Radar chart");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->radar), draw, self, NULL);
    ui_listen(self->pin, "clicked", G_CALLBACK(on_pin), self);
    ui_listen(self->picker, "notify::selected", G_CALLBACK(gtk_widget_queue_draw), self->radar);
    GtkWidget *bar = ui_row(6, ui_grow(self->picker), self->pin, NULL);
    adw_bin_set_child(ADW_BIN(self),
                      ui_pad(ui_column(2, bar, self->radar, make_chips(self), NULL), 6));
}

GtkWidget *compare_panel_new(MienSession *session)
{
    MienComparePanel *self = g_object_new(mien_compare_panel_get_type(), NULL);
    self->session = session;
    show_chips(self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(show_chips), self);
    ui_listen(session, "values", G_CALLBACK(gtk_widget_queue_draw), self->radar);
    return GTK_WIDGET(self);
}
