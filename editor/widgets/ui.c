/* Shorthands for building and updating GTK widgets. */
#include "editor/widgets/ui.h"

#include "editor/model/advice/plain_words.h"

static GtkWidget *plain_label(const char *text, const char *style)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    if (style) {
        gtk_widget_add_css_class(label, style);
    }
    return label;
}

GtkWidget *ui_label(const char *text, const char *style)
{
    GtkWidget *label = plain_label(text, style);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    return label;
}

GtkWidget *ui_paragraph(const char *text, const char *style)
{
    GtkWidget *label = plain_label(text, style);
    g_object_set(label, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 24,
                 NULL);
    return label;
}

/* For a visible widget, even one that is in no window yet, GTK asks the display where the pointer
 * is, and waits for the answer. */
void ui_set_tooltip(GtkWidget *widget, const char *text)
{
    bool hides = gtk_widget_get_visible(widget) && !gtk_widget_get_mapped(widget);
    if (hides) {
        gtk_widget_hide(widget);
    }
    gtk_widget_set_tooltip_text(widget, text);
    if (hides) {
        gtk_widget_show(widget);
    }
}

GtkWidget *ui_describe(GtkWidget *widget, const char *label)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    gtk_widget_set_name(widget, label);
    return widget;
}

GtkWidget *ui_icon_button(const char *icon, const char *label, const char *action)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    ui_set_tooltip(button, label);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return ui_describe(button, label);
}

GtkWidget *ui_text_button(const char *label, const char *action)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return ui_describe(button, label);
}

GtkWidget *ui_box(GtkOrientation orientation, int spacing, void *const *children)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    for (; *children; children++) {
        gtk_box_append(GTK_BOX(box), *children);
    }
    return box;
}

void ui_clear(GtkWidget *box)
{
    while (gtk_widget_get_first_child(box)) {
        gtk_box_remove(GTK_BOX(box), gtk_widget_get_first_child(box));
    }
}

GtkWidget *ui_pad(GtkWidget *widget, int margin)
{
    g_object_set(widget, "margin-start", margin, "margin-end", margin, "margin-top", margin,
                 "margin-bottom", margin, NULL);
    return widget;
}

GtkWidget *ui_grow(GtkWidget *widget)
{
    gtk_widget_set_hexpand(widget, true);
    return widget;
}

GtkWidget *ui_scroll(GtkWidget *child)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "vexpand", true, "child", child, NULL);
    if (!GTK_IS_SCROLLABLE(child)) {
        gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(child)), true);
    }
    return scroller;
}

GtkWidget *ui_split(GtkOrientation orientation, GtkWidget *start, GtkWidget *end, bool start_grows)
{
    return g_object_new(GTK_TYPE_PANED, "orientation", orientation, "start-child", start,
                        "end-child", end, "resize-start-child", start_grows, "resize-end-child",
                        !start_grows, "shrink-start-child", false, "shrink-end-child", false, NULL);
}

static void fade_if_idle(GtkWidget *bar, GtkAdjustment *range)
{
    double extent = gtk_adjustment_get_upper(range) - gtk_adjustment_get_lower(range);
    gtk_widget_set_opacity(bar, extent > gtk_adjustment_get_page_size(range));
}

GtkWidget *ui_scrollbar_new(GtkOrientation orientation, GtkAdjustment *adjustment)
{
    GtkWidget *bar = gtk_scrollbar_new(orientation, adjustment);
    fade_if_idle(bar, adjustment);
    ui_listen(adjustment, "changed", G_CALLBACK(fade_if_idle), bar);
    return bar;
}

void ui_set_text(GtkWidget *label, const char *text)
{
    if (g_strcmp0(gtk_label_get_text(GTK_LABEL(label)), text ? text : "") != 0) {
        gtk_label_set_text(GTK_LABEL(label), text ? text : "");
    }
    gtk_widget_set_visible(label, text && *text);
}

void ui_set_class(GtkWidget *widget, const char *style, bool wanted)
{
    (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, style);
}

void ui_show_severity(GtkWidget *image, const Diagnostic *problem)
{
    bool is_error = problem && problem->severity == SEVERITY_ERROR;
    gtk_widget_set_visible(image, problem != NULL);
    if (problem) {
        gtk_image_set_from_icon_name(GTK_IMAGE(image), is_error ? "dialog-error-symbolic"
                                                                : "dialog-warning-symbolic");
        g_autofree char *text = plain_words(NULL, ELEMENT_COUNT, problem->message);
        gtk_widget_set_tooltip_text(image, text);
        ui_set_class(image, "error", is_error);
        ui_set_class(image, "warning", !is_error);
    }
}

static gboolean scroll_when_placed(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                                   void *frames_left)
{
    const double margin = 48;
    if (--*(int *)frames_left > 0) {
        return G_SOURCE_CONTINUE;
    }
    GtkWidget *port = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;
    if (port && gtk_widget_compute_bounds(widget, gtk_widget_get_first_child(port), &box)) {
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(port)),
                                  box.origin.y - margin, box.origin.y + box.size.height + margin);
    }
    return G_SOURCE_REMOVE;
}

void ui_focus(GtkWidget *widget)
{
    int frames = 2; /* a tick comes before its frame's layout, so wait for the second */
    gtk_widget_grab_focus(widget);
    gtk_widget_add_tick_callback(widget, scroll_when_placed, g_memdup2(&frames, sizeof frames),
                                 g_free);
}

GtkWidget *ui_unfocus(GtkWidget *widget)
{
    GtkRoot *root = widget ? gtk_widget_get_root(widget) : NULL;
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (focus && (focus == widget || gtk_widget_is_ancestor(focus, widget))) {
        gtk_root_set_focus(root, NULL);
    }
    return widget;
}

void ui_listen(void *source, const char *signal, GCallback callback, void *owner)
{
    g_signal_connect_object(source, signal, callback, owner, G_CONNECT_SWAPPED);
}

void *ui_add_controller(void *widget, void *controller, const char *signal, GCallback callback)
{
    ui_listen(controller, signal, callback, widget);
    gtk_widget_add_controller(widget, controller);
    return controller;
}

void ui_add_shortcut(GtkWidget *widget, const char *keys, const char *action)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action)));
    gtk_widget_add_controller(widget, controller);
}

GtkSingleSelection *ui_selection_new(GListModel *list)
{
    GtkSingleSelection *selection =
        g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", false, "can-unselect", true, NULL);
    gtk_single_selection_set_model(selection, list);
    g_object_unref(list);
    return selection;
}

GtkWidget *ui_search_new(const char *label)
{
    return ui_describe(g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", label, NULL), label);
}

static void add_shortcut(GtkWidget *widget, GtkShortcut *shortcut)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    gtk_widget_add_controller(widget, controller);
}

static gboolean enter_list(G_GNUC_UNUSED GtkWidget *search, G_GNUC_UNUSED GVariant *nothing,
                           void *view)
{
    return gtk_widget_child_focus(view, GTK_DIR_TAB_FORWARD);
}

GtkWidget *ui_searched_list(GtkWidget *search, GtkWidget *view)
{
    GtkWidget *scroller = ui_scroll(view);
    if (search) {
        add_shortcut(search, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Down, 0),
                                              gtk_callback_action_new(enter_list, view, NULL)));
    }
    add_shortcut(scroller, gtk_shortcut_new_with_arguments(gtk_keyval_trigger_new(GDK_KEY_Tab, 0),
                                                           gtk_signal_action_new("move-focus-out"),
                                                           "(i)", GTK_DIR_TAB_FORWARD));
    add_shortcut(scroller,
                 gtk_shortcut_new_with_arguments(
                     gtk_keyval_trigger_new(GDK_KEY_Tab, GDK_SHIFT_MASK),
                     gtk_signal_action_new("move-focus-out"), "(i)", GTK_DIR_TAB_BACKWARD));
    return scroller;
}

GtkWidget *ui_find_type(GtkWidget *widget, GType type)
{
    GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child)) {
        found = gtk_widget_get_mapped(child) ? ui_find_type(child, type) : NULL;
    }
    return found;
}

void ui_reveal_row(GtkWidget *view, GtkSingleSelection *selection, guint position)
{
    if (gtk_single_selection_get_selected(selection) == position) {
        return;
    }
    gtk_single_selection_set_selected(selection, position);
    if (position != GTK_INVALID_LIST_POSITION) {
        gtk_widget_activate_action(view, "list.scroll-to-item", "u", position);
    }
}

bool update_string(char **kept, const char *signature)
{
    bool differs = g_strcmp0(*kept, signature) != 0;
    if (differs) {
        g_free(*kept);
        *kept = g_strdup(signature);
    }
    return differs;
}
