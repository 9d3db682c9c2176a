/* Handles input on the curve editor. A drag or a held key reshapes a draft, which becomes one
 * change on release. */
#include "editor/widgets/curve_editor_private.h"

#include <glib/gi18n.h>
#include <math.h>

enum { HEIGHT = 150, GRAB_DISTANCE = 14, LONG_STEP = 10 };

G_DEFINE_FINAL_TYPE(MienCurveEditor, mien_curve_editor, GTK_TYPE_WIDGET)

static void reload(MienCurveEditor *self)
{
    const Project *project = session_project(self->session);
    const Node *node = address_node(project, self->address);
    if (node && !self->dragging && !self->moved && self->pending_changes == 0) {
        const Factor *factor = gtk_widget_get_mapped(GTK_WIDGET(self))
                                   ? scores_factor(session_scores(self->session), self->address)
                                   : NULL;
        g_clear_pointer(&self->draft, curve_draft_free);
        self->draft = curve_draft_new(project, node, factor ? factor->input : NAN);
        self->is_editable = self->draft && !source_is_library(project, node->source);
        self->handle =
            self->draft ? MIN(self->handle, curve_draft_handle_count(self->draft) - 1) : 0;
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void curve_editor_show(GtkWidget *widget, Address address)
{
    address_keep(&MIEN_CURVE_EDITOR(widget)->address, address);
    reload(MIEN_CURVE_EDITOR(widget));
}

static void send(MienCurveEditor *self, void (*to)(MienSession *, const Change *))
{
    GStringChunk *strings = g_string_chunk_new(64);
    Change change = curve_draft_change(self->draft, self->address, strings);
    to(self->session, &change);
    g_string_chunk_free(strings);
}

static void show_move(MienCurveEditor *self)
{
    self->moved = true;
    send(self, session_preview_change);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_change_compiled(G_GNUC_UNUSED MienSession *session, GObject *object)
{
    MienCurveEditor *self = MIEN_CURVE_EDITOR(object);
    self->pending_changes--;
    reload(self);
}

static void commit_move(MienCurveEditor *self)
{
    if (self->moved && !self->dragging) {
        self->moved = false;
        self->pending_changes++;
        send(self, session_change);
        curve_draft_mark_sent(self->draft);
        session_when_idle(self->session, on_change_compiled, G_OBJECT(self));
    }
}

/* Finds the nearest handle within reach. Returns false if there is none. */
static bool find_handle(MienCurveEditor *self, double x, double y, guint *handle)
{
    double nearest = GRAB_DISTANCE;
    for (guint i = 0; self->is_editable && i < curve_draft_handle_count(self->draft); i++) {
        CurvePoint position = curve_draft_handle(self->draft, i);
        graphene_point_t point = curve_editor_locate(self, position.x, position.y);
        if (hypot(point.x - x, point.y - y) < nearest) {
            nearest = hypot(point.x - x, point.y - y);
            *handle = i;
        }
    }
    return nearest < GRAB_DISTANCE;
}

static void on_drag_begin(MienCurveEditor *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->dragging = find_handle(self, x, y, &self->handle);
    if (self->dragging) {
        self->grabbed = curve_draft_handle(self->draft, self->handle);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_update(MienCurveEditor *self, double dx, double dy)
{
    if (self->dragging && (self->moved || dx != 0 || dy != 0)) {
        graphene_point_t start = curve_editor_locate(self, self->grabbed.x, self->grabbed.y);
        curve_draft_move(self->draft, self->handle,
                         curve_editor_point_at(self, start.x + dx, start.y + dy));
        show_move(self);
    }
}

static void on_drag_end(MienCurveEditor *self)
{
    self->dragging = false;
    commit_move(self);
}

static void remove_point(MienCurveEditor *self)
{
    if (curve_draft_remove_point(self->draft, self->handle)) {
        self->handle -= self->handle > 0;
        show_move(self);
    }
}

static void add_point(MienCurveEditor *self, CurvePoint at)
{
    if (curve_draft_add_point(self->draft, at, &self->handle)) {
        show_move(self);
    }
}

/* A double click adds a point, or removes the point under it. */
static void on_released(MienCurveEditor *self, int presses, double x, double y)
{
    if (presses == 2 && self->is_editable && !self->moved) {
        self->dragging = false;
        if (find_handle(self, x, y, &self->handle)) {
            remove_point(self);
        } else {
            add_point(self, curve_editor_point_at(self, x, y));
        }
        commit_move(self);
    }
}

static void add_point_by_key(MienCurveEditor *self)
{
    guint other = self->handle > 0 ? self->handle - 1 : 1;
    CurvePoint a = curve_draft_handle(self->draft, self->handle);
    CurvePoint b = curve_draft_handle(self->draft, other);
    add_point(self, (CurvePoint){(a.x + b.x) / 2, (a.y + b.y) / 2});
}

static gboolean on_key(MienCurveEditor *self, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType modifiers)
{
    if (!self->is_editable || self->dragging) {
        return false;
    }
    double stride = modifiers & GDK_SHIFT_MASK ? LONG_STEP : 1;
    CurvePoint steps = {stride * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                        stride * ((key == GDK_KEY_Up) - (key == GDK_KEY_Down))};
    if (steps.x != 0 || steps.y != 0) {
        curve_draft_nudge(self->draft, self->handle, steps);
        show_move(self);
    } else if (key == GDK_KEY_space) {
        self->handle = (self->handle + 1) % curve_draft_handle_count(self->draft);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    } else if (key == GDK_KEY_Insert || key == GDK_KEY_plus) {
        add_point_by_key(self);
    } else if (key == GDK_KEY_Delete) {
        remove_point(self);
    } else {
        return false;
    }
    return true;
}

static void on_motion(MienCurveEditor *self, double x, double y)
{
    guint handle = 0;
    bool is_over = self->dragging || find_handle(self, x, y, &handle);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), is_over ? "grab" : NULL);
}

static void finalize(GObject *object)
{
    MienCurveEditor *self = MIEN_CURVE_EDITOR(object);
    g_clear_pointer(&self->draft, curve_draft_free);
    address_clear(&self->address);
    G_OBJECT_CLASS(mien_curve_editor_parent_class)->finalize(object);
}

static void mien_curve_editor_class_init(MienCurveEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = curve_editor_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "curve");
}

static void mien_curve_editor_init(MienCurveEditor *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkGesture *click = gtk_gesture_click_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *motion = gtk_event_controller_motion_new();
    ui_listen(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    ui_listen(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    ui_listen(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    ui_listen(click, "released", G_CALLBACK(on_released), self);
    ui_listen(keys, "key-pressed", G_CALLBACK(on_key), self);
    ui_listen(keys, "key-released", G_CALLBACK(commit_move), self);
    ui_listen(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect(self, "map", G_CALLBACK(reload), NULL);
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(commit_move), NULL);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_controller(widget, keys);
    gtk_widget_add_controller(widget, motion);
    g_object_set(self, "focusable", true, "height-request", HEIGHT, "tooltip-text",
                 _("Drag a handle, or move it with the arrows; Space takes the next. On a curve of "
                   "points, a double click adds or removes one."),
                 NULL);
}

GtkWidget *curve_editor_new(MienSession *session)
{
    MienCurveEditor *self = g_object_new(mien_curve_editor_get_type(), NULL);
    self->session = session;
    ui_listen(session, "scored", G_CALLBACK(reload), self);
    return ui_describe(GTK_WIDGET(self), _("Curve editor"));
}
