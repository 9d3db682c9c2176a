/* Draws a picker's list, which may have thousands of rows, and follows its search box. */
#include "editor/widgets/sentence/picker.h"

#include "editor/widgets/drawn_list.h"

#include <glib/gi18n.h>

enum { LIST_WIDTH = 360, MOST_ROWS = 11, FEWEST_ROWS = 3, MARGIN = 8 };

/* A pick, or the heading over it. */
typedef struct Row {
    const Pick *pick;
    bool is_heading;
} Row;

struct _MienPicker {
    GtkPopover parent_instance;
    Snapshot *snapshot;
    Sentence *sentence;
    const Piece *piece;
    GPtrArray *picks;
    GArray *rows;
    guint cursor;
    guint room; /* how many rows show at once */
    GtkWidget *search;
    GtkWidget *nothing;
    MienDrawnList *list;
};

G_DEFINE_FINAL_TYPE(MienPicker, mien_picker, GTK_TYPE_POPOVER)

static const Row *row_at(const MienPicker *self, guint index)
{
    return &g_array_index(self->rows, Row, index);
}

static void draw_row(void *owner, GtkWidget *canvas, cairo_t *cr, guint index)
{
    const Row *row = row_at(owner, index);
    const Pick *pick = row->pick;
    int room = gtk_widget_get_width(canvas) - 2 * MARGIN;
    if (row->is_heading) {
        paint_text(canvas, cr, pick->group, MARGIN, 3,
                   (TextStyle){11, true, 0, room, ink(INK_DIM)});
        return;
    }
    TextStyle style = {14, pick->is_current, 0, room,
                       ink(pick->is_current ? INK_ACCENT : INK_TEXT)};
    int left = room - (int)paint_text(canvas, cr, pick->text, MARGIN, 0, style) - 2 * MARGIN;
    if (pick->detail && left > 4 * MARGIN && strcmp(pick->detail, pick->text) != 0) {
        paint_text(canvas, cr, pick->detail, MARGIN + room, 0,
                   (TextStyle){11, false, 1, left, ink(INK_DIM)});
    }
}

static char *describe_row(void *owner, guint index)
{
    const Row *row = row_at(owner, index);
    return g_strdup(row->is_heading ? row->pick->group : row->pick->text);
}

static void take_row(void *owner, guint index, G_GNUC_UNUSED double x)
{
    g_autoptr(MienPicker) self = g_object_ref(owner);
    if (index < self->rows->len && !row_at(self, index)->is_heading) {
        gtk_popover_popdown(GTK_POPOVER(self));
        g_signal_emit_by_name(self, "picked", row_at(self, index)->pick);
    }
}

static void put_cursor(MienPicker *self, guint index)
{
    self->cursor = index;
    drawn_list_set_cursor(self->list, index);
    if (index != NO_ROW) {
        drawn_list_reveal(self->list, index);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->search),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       row_at(self, index)->pick->text, -1);
    }
}

static void move_cursor(MienPicker *self, guint step)
{
    guint index = self->cursor + step;
    while (index < self->rows->len && row_at(self, index)->is_heading) {
        index += step;
    }
    if (index < self->rows->len) {
        put_cursor(self, index);
    }
}

static void fill(MienPicker *self)
{
    const char *search = gtk_editable_get_text(GTK_EDITABLE(self->search));
    g_clear_pointer(&self->picks, g_ptr_array_unref);
    self->picks = find_picks(self->sentence, self->piece, search);
    g_array_set_size(self->rows, 0);
    const char *group = NULL;
    FOR_EACH (const Pick, pick, self->picks) {
        if (pick->group && g_strcmp0(pick->group, group) != 0) {
            g_array_append_vals(self->rows, &(Row){pick, true}, 1);
        }
        g_array_append_vals(self->rows, &(Row){pick, false}, 1);
        group = pick->group;
    }
    drawn_list_refresh(self->list, self->rows->len, G_MININT / 2);
    gtk_widget_set_visible(self->nothing, self->rows->len == 0);
    gtk_widget_set_opacity(gtk_widget_get_next_sibling(GTK_WIDGET(self->list)),
                           self->rows->len > self->room);
    /* With no search, Enter must not take whatever happens to be first. */
    drawn_list_set_cursor(self->list, self->cursor = *search && self->rows->len ? 0 : NO_ROW);
}

static void on_enter(MienPicker *self)
{
    take_row(self, self->cursor, -1);
}

static gboolean on_key(MienPicker *self, guint key)
{
    if (key == GDK_KEY_Down || key == GDK_KEY_Up) {
        move_cursor(self, key == GDK_KEY_Down ? 1 : (guint)-1);
    }
    return key == GDK_KEY_Down || key == GDK_KEY_Up;
}

static void finalize(GObject *object)
{
    MienPicker *self = MIEN_PICKER(object);
    g_array_unref(self->rows);
    g_ptr_array_unref(self->picks);
    sentence_free(self->sentence);
    snapshot_unref(self->snapshot);
    G_OBJECT_CLASS(mien_picker_parent_class)->finalize(object);
}

static void mien_picker_class_init(MienPickerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("picked", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void mien_picker_init(MienPicker *self)
{
    static const RowHandlers handlers = {draw_row, describe_row, .press = take_row};
    gtk_popover_set_has_arrow(GTK_POPOVER(self), false);
    self->rows = g_array_new(false, false, sizeof(Row));
    self->search = ui_search_new(_("Search, or type a number or a new name"));
    self->list = drawn_list_new(_("Choices"), &handlers, self);
    self->nothing = ui_paragraph(_("Nothing fits. Traits are made on the Traits page, and anything "
                                   "else by typing its name."),
                                 "dim-label");
    g_object_set(self->nothing, "valign", GTK_ALIGN_START, "margin-start", MARGIN, NULL);
    GtkWidget *overlay =
        g_object_new(GTK_TYPE_OVERLAY, "child", drawn_list_with_bar(self->list), NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->nothing);
    gtk_popover_set_child(GTK_POPOVER(self), ui_column(6, self->search, overlay, NULL));
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    ui_listen(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(self->search, keys);
    ui_listen(self->search, "changed", G_CALLBACK(fill), self);
    ui_listen(self->search, "activate", G_CALLBACK(on_enter), self);
    ui_listen(self->search, "stop-search", G_CALLBACK(gtk_popover_popdown), self);
}

GtkWidget *picker_new(Snapshot *snapshot, const Node *node, guint piece)
{
    MienPicker *self = g_object_new(mien_picker_get_type(), NULL);
    self->snapshot = snapshot_ref(snapshot);
    self->sentence = sentence_new(snapshot->project, node);
    self->piece = sentence_piece(self->sentence, piece);
    self->room = MOST_ROWS;
    fill(self);
    self->room = CLAMP(self->rows->len, FEWEST_ROWS, MOST_ROWS);
    gtk_widget_set_size_request(GTK_WIDGET(self->list), LIST_WIDTH, ROW_HEIGHT * (int)self->room);
    return GTK_WIDGET(self);
}
