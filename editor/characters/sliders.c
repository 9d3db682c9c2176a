/* Handles the pointer and keys on a column of sliders. */
#include "editor/characters/sliders_private.h"

#include "compiler/source/text.h"

#include <math.h>

G_DEFINE_FINAL_TYPE(MienSliders, mien_sliders, GTK_TYPE_WIDGET)

static const Trait *trait_at(const MienSliders *self, guint row)
{
    return list_item(self->traits, row);
}

static guint row_at(double y)
{
    return y < 0 ? G_MAXUINT : (guint)(y / ROW_HEIGHT);
}

static bool is_authored(const MienSliders *self, const Trait *trait)
{
    const Draft *draft = session_draft(self->session);
    return trait && draft && draft_origin(draft, trait->named.id) == ORIGIN_AUTHORED;
}

static void tell_screen_reader(MienSliders *self)
{
    static const char *const origins[] = {"default", "inherited", "derived", "kept", "set here"};
    const Trait *trait = trait_at(self, self->current);
    const Draft *draft = session_draft(self->session);
    double value = trait && draft ? draft_value(draft, trait->named.id) : NAN;
    if (!trait || isnan(value) || !gtk_widget_has_focus(GTK_WIDGET(self))) {
        return;
    }
    g_autofree char *text = g_strdup_printf("%s, %s", value_text(value).text,
                                            origins[draft_origin(draft, trait->named.id)]);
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

guint sliders_filter(MienSliders *self, const char *text)
{
    const Model *model = (const Model *)address_named(session_project(self->session),
                                                      (Address){ELEMENT_MODEL, .id = self->model});
    g_autoptr(GPtrArray) all = model ? model_traits(model) : g_ptr_array_new();
    guint before = self->traits->len;
    g_ptr_array_set_size(self->traits, 0);
    FOR_EACH (Trait, trait, all) {
        if (trait_matches(trait, text)) {
            g_ptr_array_add(self->traits, trait);
        }
    }
    self->current = self->current < self->traits->len ? self->current : 0;
    if (self->traits->len != before) {
        gtk_widget_set_size_request(GTK_WIDGET(self), SLIDERS_WIDTH,
                                    (int)self->traits->len * ROW_HEIGHT + 4);
    }
    redraw(self);
    return self->traits->len;
}

bool sliders_locate(MienSliders *self, const char *id, double value, graphene_point_t *point)
{
    for (guint row = 0; row < self->traits->len; row++) {
        if (same_id(trait_at(self, row)->named.id, id)) {
            *point = GRAPHENE_POINT_INIT((float)track_x(self, trait_at(self, row), value),
                                         (float)(row * ROW_HEIGHT + TRACK_Y));
            return true;
        }
    }
    return false;
}

/* ---- Changes -------------------------------------------------------------------------------- */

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

static void on_value_entered(MienSliders *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    const Trait *trait = trait_at(self, self->current);
    double value = 0;
    if (number_parse(text, NUMBER_PLAIN, &value) != NUMBER_OK) {
        session_notice(self->session, "\u201c%s\u201d is not a number. Try 0.7, 70%% or -1.", text);
        return;
    }
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (trait) {
        session_drag(self->session, trait->named.id, value);
        session_drop(self->session);
    }
}

static void ask_value(MienSliders *self, const Trait *trait)
{
    if (!self->popover) {
        self->entry =
            ui_describe(g_object_new(GTK_TYPE_ENTRY, "width-chars", 8, NULL), "Exact value");
        self->popover = g_object_new(GTK_TYPE_POPOVER, "child", self->entry, NULL);
        gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
        ui_listen(self->entry, "activate", G_CALLBACK(on_value_entered), self);
    }
    GdkRectangle at = {(int)track_right(self) - VALUE_ROOM, (int)self->current * ROW_HEIGHT + 2,
                       VALUE_ROOM, 18};
    gtk_editable_set_text(
        GTK_EDITABLE(self->entry),
        number_rounded(draft_value(session_draft(self->session), trait->named.id), 4).text);
    gtk_popover_set_pointing_to(GTK_POPOVER(self->popover), &at);
    gtk_popover_popup(GTK_POPOVER(self->popover));
    gtk_widget_grab_focus(self->entry);
}

static const Trait *movable_trait(const MienSliders *self)
{
    const Trait *trait = trait_at(self, self->current);
    return trait && trait->form != MIEN_FORMULA && session_draft(self->session) ? trait : NULL;
}

/* ---- Pointer -------------------------------------------------------------------------------- */

typedef enum Part { PART_NAME, PART_KEEP, PART_RELEASE, PART_VALUE, PART_TRACK } Part;

static Part part_at(const MienSliders *self, double x, double y)
{
    double from_right = track_right(self) - x;
    if (fmod(y, ROW_HEIGHT) > TITLE_Y + 8) {
        return PART_TRACK;
    }
    if (from_right < VALUE_ROOM) {
        return PART_VALUE;
    }
    if (!is_authored(self, trait_at(self, row_at(y))) ||
        from_right > VALUE_ROOM + RELEASE_ROOM + KEEP_ROOM) {
        return PART_NAME;
    }
    return from_right < VALUE_ROOM + RELEASE_ROOM ? PART_RELEASE : PART_KEEP;
}

static void slide_to(MienSliders *self, double x)
{
    const Trait *trait = movable_trait(self);
    if (trait && self->sliding) {
        double fraction = (x - TRACK_LEFT) / (track_right(self) - TRACK_LEFT);
        session_drag(self->session, trait->named.id,
                     round_for_range(trait->min + fraction * (trait->max - trait->min), trait));
    }
}

static void on_press(MienSliders *self, double x, double y)
{
    self->sliding = false;
    if (row_at(y) < self->traits->len) {
        self->current = row_at(y);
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
    Part part = self->sliding || row_at(y + dy) != self->current ? PART_TRACK
                                                                 : part_at(self, x + dx, y + dy);
    self->sliding = false;
    session_drop(self->session);
    if (part == PART_RELEASE) {
        change_current(self, CHANGE_VALUE, NULL);
    } else if (part == PART_KEEP) {
        toggle_keep(self);
    } else if (part == PART_VALUE && movable_trait(self)) {
        ask_value(self, movable_trait(self));
    }
}

static gboolean on_tooltip(MienSliders *self, int x, int y, gboolean by_keyboard,
                           GtkTooltip *tooltip)
{
    static const char *const tips[] = {NULL, "Keep this value in those who are like this one (K)",
                                       "Release: stop setting this value (Delete)",
                                       "Type an exact value (Enter)", NULL};
    const Trait *trait = trait_at(self, by_keyboard ? self->current : row_at(y));
    Part part = by_keyboard ? PART_NAME : part_at(self, x, y);
    if (!trait || part == PART_TRACK) {
        return false;
    }
    g_autofree char *note = node_note(trait->named.node);
    g_autofree char *about = g_strconcat(trait->named.id, *note ? "\n" : "", note, NULL);
    gtk_tooltip_set_text(tooltip, tips[part] && trait->form != MIEN_FORMULA ? tips[part] : about);
    return true;
}

/* ---- Keys ----------------------------------------------------------------------------------- */

static void move_to_row(MienSliders *self, guint row)
{
    self->current = row < self->traits->len ? row : self->current;
    GtkAdjustment *scroll =
        gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self))));
    gtk_adjustment_clamp_page(scroll, self->current * ROW_HEIGHT,
                              (self->current + 1) * ROW_HEIGHT + 4);
    redraw(self);
}

static gboolean on_key(MienSliders *self, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType modifiers)
{
    const Trait *trait = movable_trait(self);
    if (!gtk_widget_has_focus(GTK_WIDGET(self))) {
        return false;
    }
    if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        move_to_row(self, key == GDK_KEY_Up ? self->current - 1 : self->current + 1);
    } else if (trait && (key == GDK_KEY_Left || key == GDK_KEY_Right)) {
        double step = (trait->max - trait->min) / (modifiers & GDK_SHIFT_MASK ? 100 : 20);
        double value = draft_value(session_draft(self->session), trait->named.id);
        session_drag(self->session, trait->named.id,
                     round_for_range(value + (key == GDK_KEY_Left ? -step : step), trait));
    } else if (trait && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)) {
        ask_value(self, trait);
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

static void dispose(GObject *object)
{
    MienSliders *self = MIEN_SLIDERS(object);
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    g_clear_pointer(&self->traits, g_ptr_array_unref);
    g_clear_pointer(&self->model, g_free);
    G_OBJECT_CLASS(mien_sliders_parent_class)->dispose(object);
}

static void mien_sliders_class_init(MienSlidersClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->snapshot = sliders_snapshot;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void mien_sliders_init(MienSliders *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    self->traits = g_ptr_array_new();
    g_object_set(self, "focusable", true, "has-tooltip", true, NULL);
    ui_listen(drag, "drag-begin", G_CALLBACK(on_press), self);
    ui_listen(drag, "drag-update", G_CALLBACK(on_drag), self);
    ui_listen(drag, "drag-end", G_CALLBACK(on_release), self);
    ui_listen(keys, "key-pressed", G_CALLBACK(on_key), self);
    ui_listen(keys, "key-released", G_CALLBACK(on_keys_done), self);
    ui_listen(self, "query-tooltip", G_CALLBACK(on_tooltip), self);
    ui_listen(self, "notify::has-focus", G_CALLBACK(redraw), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

GtkWidget *sliders_new(MienSession *session, const char *model, GtkWidget *viewport)
{
    MienSliders *self = g_object_new(mien_sliders_get_type(), NULL);
    g_autofree char *label = g_strconcat("Sliders of ", model, NULL);
    self->session = session;
    self->model = g_strdup(model);
    self->viewport = viewport;
    ui_listen(session, "values", G_CALLBACK(redraw), self);
    ui_listen(session, "selected", G_CALLBACK(redraw), self);
    return ui_describe(GTK_WIDGET(self), label);
}
