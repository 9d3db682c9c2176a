/* Watches the events of every surface, and hides stray motion from GTK. */
#include "editor/widgets/stray_motion.h"

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct SurfaceState {
    bool pointer_has_left;
    gulong muted; /* the handler that is blocked, or zero */
} SurfaceState;

static SurfaceState *state_of(GdkSurface *surface)
{
    SurfaceState *state = g_object_get_data(G_OBJECT(surface), "stray-motion");
    if (!state) {
        state = g_new0(SurfaceState, 1);
        g_object_set_data_full(G_OBJECT(surface), "stray-motion", state, g_free);
    }
    return state;
}

/* GTK's handler of "event" runs before any that we could connect, and a hook cannot stop an
 * emission. So this hook blocks that handler for a stray event, and unblocks it for the next. */
static gboolean before_event(GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                             const GValue *arguments, G_GNUC_UNUSED void *data)
{
    GdkSurface *surface = g_value_get_object(&arguments[0]);
    GdkEvent *event = g_value_peek_pointer(&arguments[1]);
    GdkEventType type = gdk_event_get_event_type(event);
    SurfaceState *state = state_of(surface);
    if (type == GDK_ENTER_NOTIFY || type == GDK_LEAVE_NOTIFY) {
        state->pointer_has_left = type == GDK_LEAVE_NOTIFY;
    }
    bool is_made_up = type == GDK_MOTION_NOTIFY && gdk_event_get_time(event) == GDK_CURRENT_TIME;
    bool is_stray = is_made_up && state->pointer_has_left;
    /* A surface outlives its window by an event or two, and GTK's handler has then gone. */
    if (state->muted && g_signal_handler_is_connected(surface, state->muted)) {
        g_signal_handler_unblock(surface, state->muted);
    }
    GtkNative *native = is_stray ? gtk_native_get_for_surface(surface) : NULL;
    state->muted = native ? g_signal_handler_find(surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                                  hint->signal_id, 0, NULL, NULL, native)
                          : 0;
    if (state->muted) {
        g_signal_handler_block(surface, state->muted);
    }
    return true;
}

void ignore_stray_motion(void)
{
    g_type_class_ref(GDK_TYPE_SURFACE); /* which registers the signal */
    g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, before_event, NULL,
                               NULL);
}
