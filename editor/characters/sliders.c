/* Handles the pointer and keys on a model's sliders. */
#include "editor/characters/sliders_private.h"

#include "compiler/source/text.h"

#include <glib/gi18n.h>
#include <math.h>

G_DEFINE_FINAL_TYPE(MienSliders, mien_sliders, GTK_TYPE_WIDGET)

static const Trait *trait_at(const MienSliders *self, guint row)
{
    return row_of(self, row) ? row_of(self, row)->trait : NULL;
}

static guint row_at(const MienSliders *self, double y)
{
    guint row = 0;
    for (int top = 0; row_of(self, row) && y >= top + row_height(row_of(self, row)); row++) {
        top += row_height(row_of(self, row));
    }
    return y < 0 ? G_MAXUINT : row;
}

static bool is_authored(const MienSliders *self, const Trait *trait)
{
    const Draft *draft = session_draft(self->session);
    return trait && draft && draft_origin(draft, trait->named.id) == ORIGIN_AUTHORED;
}

static void tell_screen_reader(MienSliders *self)
{
    const SliderRow *row = row_of(self, self->current);
    const Draft *draft = session_draft(self->session);
    if (!row || !draft || !gtk_widget_has_focus(GTK_WIDGET(self))) {
        return;
    }
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_EXPANDED,
                                row->fold ? row->is_open : GTK_ACCESSIBLE_VALUE_UNDEFINED, -1);
    const Trait *trait = row->trait;
    double value = trait ? draft_value(draft, trait->named.id) : NAN;
    if (!trait || isnan(value)) {
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       row->kind == ROW_FORMULAS ? _("Formulas") : self->model,
                                       GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, "", -1);
        return;
    }
    g_autofree char *written = trait_value_written(trait, value);
    g_autofree char *text =
        g_strjoin(", ", written, origin_words(draft_origin(draft, trait->named.id)), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   trait_title(trait), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN,
                                   trait->min, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, trait->max,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, value,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
}

static void redraw(MienSliders *self)
{
    tell_screen_reader(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void list_rows(MienSliders *self)
{
    const Model *model = sliders_model(self);
    g_array_unref(self->rows);
    self->rows = model ? slider_rows_new(model, self->open, self->filter)
                       : g_array_new(false, false, sizeof(SliderRow));
    self->current = row_of(self, self->current) ? self->current : 0;
    gtk_widget_set_size_request(GTK_WIDGET(self), SLIDERS_WIDTH,
                                row_top(self, self->rows->len) + (self->rows->len > 1 ? 6 : 2));
    redraw(self);
}

void sliders_filter(MienSliders *self, const char *text)
{
    update_string(&self->filter, text);
    list_rows(self);
}

static void reveal_row(MienSliders *self, guint row)
{
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
    graphene_rect_t own;
    if (row_of(self, row) && gtk_widget_compute_bounds(
                                 GTK_WIDGET(self), gtk_widget_get_parent(GTK_WIDGET(self)), &own)) {
        double top = (double)own.origin.y + row_top(self, row);
        gtk_adjustment_clamp_page(scroll, top, top + row_height(row_of(self, row)) + 4);
    }
}

bool sliders_locate(MienSliders *self, const char *id, double value, graphene_point_t *point)
{
    for (guint index = 0; index < self->rows->len; index++) {
        const SliderRow *row = row_of(self, index);
        if (same_id(row->trait ? row->trait->named.id : self->model, id)) {
            double x = isnan(value) ? track_left(row) + 8 : track_x(self, row, value);
            int y = row_top(self, index) + (isnan(value) ? TITLE_Y : TRACK_Y);
            *point = GRAPHENE_POINT_INIT((float)x, (float)y);
            reveal_row(self, index);
            return true;
        }
    }
    return false;
}

/* ---- Changes -------------------------------------------------------------------------------- */

static void toggle_fold(MienSliders *self)
{
    const SliderRow *row = row_of(self, self->current);
    if (row && row->fold && !g_hash_table_remove(self->open, row->fold)) {
        g_hash_table_add(self->open, g_strdup(row->fold));
    }
    list_rows(self);
}

static void change_current(MienSliders *self, ChangeKind kind, const char *text)
{
    const Trait *trait = trait_at(self, self->current);
    Address character = session_selected(self->session, SLOT_CHARACTER);
    if (is_authored(self, trait)) {
        session_drop(self->session);
        session_change(self->session,
                       &(Change){kind, character, .other = trait->named.id, .text = text});
    }
}

static void toggle_keep(MienSliders *self)
{
    const Trait *trait = trait_at(self, self->current);
    bool kept =
        is_authored(self, trait) && draft_keeps(session_draft(self->session), trait->named.id);
    change_current(self, CHANGE_KEEP, kept ? NULL : "true");
}

static const Trait *movable_trait(const MienSliders *self)
{
    const Trait *trait = trait_at(self, self->current);
    return trait && trait->form != MIEN_FORMULA && session_draft(self->session) ? trait : NULL;
}

static void drag_to(MienSliders *self, const Trait *trait, double value)
{
    session_drag(self->session, trait->named.id, round_for_range(value, trait));
}

/* ---- Pointer -------------------------------------------------------------------------------- */

typedef enum Part { PART_NAME, PART_KEEP, PART_RELEASE, PART_VALUE, PART_TRACK } Part;

static Part part_at(const MienSliders *self, double x, double y)
{
    guint row = row_at(self, y);
    const Trait *trait = trait_at(self, row);
    if (!trait) {
        return PART_NAME;
    }
    double left_of_value = track_right(self) - value_room(trait) - x;
    if (y - row_top(self, row) > TITLE_Y + 8) {
        return PART_TRACK;
    }
    if (left_of_value < 0) {
        return PART_VALUE;
    }
    if (!is_authored(self, trait) || left_of_value > RELEASE_ROOM + KEEP_ROOM) {
        return PART_NAME;
    }
    return left_of_value < RELEASE_ROOM ? PART_RELEASE : PART_KEEP;
}

static void slide_to(MienSliders *self, double x)
{
    const Trait *trait = movable_trait(self);
    if (trait && self->sliding) {
        double left = track_left(row_of(self, self->current));
        double fraction = (x - left) / (track_right(self) - left);
        drag_to(self, trait, trait->min + fraction * (trait->max - trait->min));
    }
}

static void on_press(MienSliders *self, double x, double y)
{
    self->sliding = false;
    if (row_of(self, row_at(self, y))) {
        self->current = row_at(self, y);
        self->sliding = part_at(self, x, y) == PART_TRACK;
        gtk_widget_grab_focus(GTK_WIDGET(self));
        slide_to(self, x);
        redraw(self);
    }
}

static void on_drag(MienSliders *self, double dx, G_GNUC_UNUSED double dy, GtkGestureDrag *drag)
{
    double x = 0;
    gtk_gesture_drag_get_start_point(drag, &x, NULL);
    slide_to(self, x + dx);
}

static void on_release(MienSliders *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    Part part = self->sliding || row_at(self, y + dy) != self->current
                    ? PART_TRACK
                    : part_at(self, x + dx, y + dy);
    self->sliding = false;
    session_drop(self->session);
    if (part == PART_NAME) {
        toggle_fold(self);
    } else if (part == PART_RELEASE) {
        change_current(self, CHANGE_VALUE, NULL);
    } else if (part == PART_KEEP) {
        toggle_keep(self);
    } else if (part == PART_VALUE && session_draft(self->session)) {
        sliders_ask_value(self);
    }
}

static gboolean on_tooltip(MienSliders *self, int x, int y, gboolean by_keyboard,
                           GtkTooltip *tooltip)
{
    const Trait *trait = trait_at(self, by_keyboard ? self->current : row_at(self, y));
    const Draft *draft = session_draft(self->session);
    Part part = by_keyboard ? PART_NAME : part_at(self, x, y);
    if (!trait || part == PART_TRACK) {
        return false;
    }
    g_autofree char *note = node_note(trait->named.node);
    g_autofree char *about = g_strconcat(trait->named.id, *note ? "\n" : "", note, NULL);
    g_autofree char *parts = draft ? draft_parts_text(draft, trait->named.id) : NULL;
    const char *typing = trait->form == MIEN_FORMULA ? about : _("Type an exact value (Enter)");
    const char *tips[] = {
        [PART_NAME] = about,
        [PART_KEEP] = _("Keep this value in those who are like this one (K)"),
        [PART_RELEASE] = _("Release: stop setting this value (Delete)"),
        [PART_VALUE] = parts ? parts : typing,
    };
    gtk_tooltip_set_text(tooltip, tips[part]);
    return true;
}

/* ---- Keys ----------------------------------------------------------------------------------- */

static void move_by_row(MienSliders *self, bool down)
{
    GtkWidget *beyond =
        (down ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling)(GTK_WIDGET(self));
    guint row = down ? self->current + 1 : self->current - 1;
    if (!row_of(self, row) && beyond) {
        self = MIEN_SLIDERS(beyond);
        row = down ? 0 : self->rows->len - 1;
        gtk_widget_grab_focus(beyond);
    }
    self->current = row_of(self, row) ? row : self->current;
    reveal_row(self, self->current);
    redraw(self);
}

static void nudge(MienSliders *self, const Trait *trait, int direction, bool is_fine)
{
    double step = trait->values ? 1 : (trait->max - trait->min) / (is_fine ? 100 : 20);
    drag_to(self, trait,
            draft_value(session_draft(self->session), trait->named.id) + direction * step);
}

static gboolean on_key(MienSliders *self, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType modifiers)
{
    bool is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (!gtk_widget_has_focus(GTK_WIDGET(self))) {
        return false;
    }
    if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        move_by_row(self, key == GDK_KEY_Down);
    } else if (movable_trait(self) && (key == GDK_KEY_Left || key == GDK_KEY_Right)) {
        nudge(self, movable_trait(self), key == GDK_KEY_Left ? -1 : 1, modifiers & GDK_SHIFT_MASK);
    } else if (is_enter && trait_at(self, self->current) && session_draft(self->session)) {
        sliders_ask_value(self);
    } else if (is_enter || key == GDK_KEY_space) {
        toggle_fold(self);
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
        change_current(self, CHANGE_VALUE, NULL);
    } else if (key == GDK_KEY_k) {
        toggle_keep(self);
    } else {
        return false;
    }
    return true;
}

static void on_keys_done(MienSliders *self)
{
    if (!self->sliding) {
        session_drop(self->session);
    }
}

/* Tab arrives at a slider, if one is showing, and not at the heading. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    MienSliders *self = MIEN_SLIDERS(widget);
    bool was_outside = !(gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN);
    if (was_outside) {
        self->current = self->current == 0 && self->rows->len > 1 ? 1 : self->current;
        reveal_row(self, self->current);
    }
    return GTK_WIDGET_CLASS(mien_sliders_parent_class)->focus(widget, direction);
}

static void dispose(GObject *object)
{
    MienSliders *self = MIEN_SLIDERS(object);
    g_clear_pointer(&self->typing_for, g_free);
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    G_OBJECT_CLASS(mien_sliders_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    MienSliders *self = MIEN_SLIDERS(object);
    g_array_unref(self->rows);
    g_hash_table_unref(self->open);
    g_free(self->model);
    g_free(self->filter);
    g_free(self->offered);
    G_OBJECT_CLASS(mien_sliders_parent_class)->finalize(object);
}

static void mien_sliders_class_init(MienSlidersClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->snapshot = sliders_snapshot;
    widget_class->focus = focus;
    gtk_widget_class_set_css_name(widget_class, "sliders");
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void mien_sliders_init(MienSliders *self)
{
    self->rows = g_array_new(false, false, sizeof(SliderRow));
    g_object_set(self, "focusable", true, "has-tooltip", true, NULL);
    void *drag =
        ui_add_controller(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_press));
    void *keys =
        ui_add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    ui_listen(drag, "drag-update", G_CALLBACK(on_drag), self);
    ui_listen(drag, "drag-end", G_CALLBACK(on_release), self);
    ui_listen(keys, "key-released", G_CALLBACK(on_keys_done), self);
    ui_listen(self, "query-tooltip", G_CALLBACK(on_tooltip), self);
    ui_listen(self, "notify::has-focus", G_CALLBACK(redraw), self);
}

GtkWidget *sliders_new(MienSession *session, const char *model, GHashTable *open,
                       GtkScrolledWindow *scroller)
{
    MienSliders *self = g_object_new(mien_sliders_get_type(), NULL);
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(scroller);
    g_autofree char *label = g_strdup_printf(_("Sliders of %s"), model);
    self->session = session;
    self->model = g_strdup(model);
    self->open = g_hash_table_ref(open);
    self->scroller = scroller;
    ui_listen(scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self);
    ui_listen(scroll, "changed", G_CALLBACK(gtk_widget_queue_draw), self);
    ui_listen(session, "values", G_CALLBACK(redraw), self);
    ui_listen(session, "selected", G_CALLBACK(redraw), self);
    ui_listen(session, "flush", G_CALLBACK(sliders_take_typed), self);
    return ui_describe(GTK_WIDGET(self), label);
}
