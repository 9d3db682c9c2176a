/* The grid's commands: typing in a cell, the clipboard, and the rest of its menu. */
#include "editor/characters/grid/private.h"

#include "compiler/source/text.h"

#include <glib/gi18n.h>

/* ---- Typing --------------------------------------------------------------------------------- */

static bool is_typing(const MienGridView *self)
{
    return self->entry && gtk_widget_get_visible(self->entry);
}

static void close_entry(MienGridView *self)
{
    bool had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self)) == self->entry;
    gtk_widget_hide(self->entry);
    if (had_focus) {
        gtk_widget_grab_focus(GTK_WIDGET(self));
    }
}

static bool apply_typed(MienGridView *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
    const GridRow *row = grid_row(self->grid, self->grid->cursor.row);
    if (row && self->grid->cursor.column == 0) {
        Address who = {ELEMENT_CHARACTER, .id = row->character->named.id};
        session_change(self->session, &(Change){CHANGE_RENAME, who, .text = trim(text)});
        return true;
    }
    return grid_view_do(self, GRID_TYPE, text);
}

static bool has_new_text(const MienGridView *self)
{
    return g_strcmp0(gtk_editable_get_text(GTK_EDITABLE(self->entry)), self->offered) != 0;
}

/* Leaving the cell in any way but Escape takes what was typed. */
void grid_view_take_typed(MienGridView *self)
{
    if (is_typing(self)) {
        close_entry(self);
        if (has_new_text(self)) {
            apply_typed(self);
        }
    }
}

/* With several rows selected, Enter gives them all the cursor's value even if it is unchanged. */
static void finish_typing(MienGridView *self, int down, int across)
{
    bool are_several = grid_selected_count(self->grid) > 1;
    if ((has_new_text(self) || are_several) && !apply_typed(self)) {
        return;
    }
    close_entry(self);
    GridPlace at = self->grid->cursor;
    if (!are_several && at.column > 0) {
        grid_view_pick(
            self, (GridPlace){(guint)MAX((int)at.row + down, 0), (guint)((int)at.column + across)},
            PICK_ONLY);
    }
}

static void on_entered(MienGridView *self)
{
    finish_typing(self, 1, 0);
}

static gboolean on_entry_key(MienGridView *self, guint key)
{
    if (key == GDK_KEY_Escape) {
        close_entry(self);
    } else if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        finish_typing(self, key == GDK_KEY_Up ? -1 : 1, 0);
    } else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab) {
        finish_typing(self, 0, key == GDK_KEY_Tab ? 1 : -1);
    } else {
        return false;
    }
    return true;
}

/* The focus is on its way elsewhere, so the entry is hidden only once it has got there. */
static void take_typed_later(void *data)
{
    g_autoptr(MienGridView) self = data;
    if (is_typing(self) && gtk_widget_get_focus_child(GTK_WIDGET(self)) != self->entry) {
        grid_view_take_typed(self);
    }
}

static void on_entry_left(MienGridView *self)
{
    g_idle_add_once(take_typed_later, g_object_ref(self));
}

void grid_view_make_entry(MienGridView *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();
    self->entry = ui_describe(
        g_object_new(GTK_TYPE_ENTRY, "visible", false, "width-chars", 4, NULL), _("Cell"));
    gtk_widget_add_css_class(self->entry, "cell");
    gtk_widget_set_parent(self->entry, GTK_WIDGET(self));
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(self->entry, keys);
    gtk_widget_add_controller(self->entry, focus);
    ui_listen(keys, "key-pressed", G_CALLBACK(on_entry_key), self);
    ui_listen(focus, "leave", G_CALLBACK(on_entry_left), self);
    ui_listen(self->entry, "activate", G_CALLBACK(on_entered), self);
}

void grid_view_start_typing(MienGridView *self, const char *first)
{
    GridRow *row = grid_row(self->grid, self->grid->cursor.row);
    if (!row) {
        return;
    }
    grid_view_reveal(self, self->grid->cursor);
    g_free(self->offered);
    self->offered = first ? NULL : grid_text(self->grid, row, self->grid->cursor.column);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), first ? first : self->offered);
    gtk_widget_show(self->entry);
    gtk_widget_grab_focus(self->entry);
    if (first) {
        gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
    }
}

/* ---- Commands ------------------------------------------------------------------------------- */

static void copy(MienGridView *self)
{
    grid_view_do(self, GRID_COPY, "");
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(MienGridView) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !self->grid->snapshot) {
        return;
    }
    if (!text || !*skip_spaces(text)) {
        session_notice(self->session, "%s", _("The clipboard has no text to paste."));
        return;
    }
    grid_view_do(self, GRID_PASTE, text);
}

static void paste(MienGridView *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL,
                                  on_clipboard_read, g_object_ref(self));
}

static void erase(MienGridView *self)
{
    if (self->grid->cursor.column == 0 && self->grid->anchor.column == 0) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.delete", NULL);
    } else {
        grid_view_do(self, GRID_ERASE, "");
    }
}

static void select_all(MienGridView *self)
{
    grid_pick_all(self->grid);
}

static void sort(MienGridView *self)
{
    grid_sort(self->grid, self->grid->cursor.column);
}

static void remove_column(MienGridView *self)
{
    grid_remove_column(self->grid, self->grid->cursor.column);
}

static void compare(MienGridView *self)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    FOR_EACH (const GridRow, row, self->grid->rows) {
        if (row->is_selected) {
            g_ptr_array_add(ids, (void *)row->character->named.id);
        }
    }
    g_ptr_array_add(ids, NULL);
    g_signal_emit_by_name(self, "compare", ids->pdata);
}

static const struct {
    const char *action;
    const char *title;
    void (*run)(MienGridView *self);
    guint key;
    GdkModifierType modifiers;
} commands[] = {
    {"grid.copy", N_("_Copy"), copy, GDK_KEY_c, GDK_CONTROL_MASK},
    {"grid.paste", N_("_Paste"), paste, GDK_KEY_v, GDK_CONTROL_MASK},
    {"grid.erase", N_("_Delete"), erase, GDK_KEY_Delete, 0},
    {"grid.select-all", N_("Select _All"), select_all, GDK_KEY_a, GDK_CONTROL_MASK},
    {"grid.compare", N_("Compare the _Selected"), compare, 0, 0},
    {"grid.sort", N_("S_ort by This Column"), sort, 0, 0},
    {"grid.remove-column", N_("_Hide This Column"), remove_column, 0, 0},
};

static void run_command(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *nothing)
{
    MienGridView *self = MIEN_GRID_VIEW(widget);
    grid_view_take_typed(self);
    for (size_t i = 0; self->grid->snapshot && i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(commands[i].action, name) == 0) {
            commands[i].run(self);
        }
    }
    grid_view_refresh(self);
}

void grid_view_install_commands(GtkWidgetClass *klass)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        gtk_widget_class_install_action(klass, commands[i].action, NULL, run_command);
        if (commands[i].key) {
            gtk_widget_class_add_binding_action(klass, commands[i].key, commands[i].modifiers,
                                                commands[i].action, NULL);
        }
    }
}

void grid_view_open_menu(MienGridView *self, double x, double y)
{
    if (!self->menu) {
        g_autoptr(GMenu) menu = g_menu_new();
        for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
            g_menu_append(menu, _(commands[i].title), commands[i].action);
        }
        self->menu = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));
        g_object_set(self->menu, "has-arrow", false, "halign", GTK_ALIGN_START, NULL);
        gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    }
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}
