/* The pop-up in which a slider's value is typed, and which says what the value is made of. */
#include "editor/characters/sliders_private.h"

#include <glib/gi18n.h>

/* Returns false, and tells the user, if the text is no value of the trait. */
static bool apply_typed(MienSliders *self, const char *id)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    const Trait *trait = find_trait(session_project(self->session), NULL, id);
    double value = 0;
    g_autofree char *fault = trait ? trait_value_parse(trait, text, &value) : NULL;
    if (fault) {
        session_notice(self->session, "%s", fault);
    } else if (trait) {
        session_drag(self->session, id, value);
        session_drop(self->session);
    }
    return !fault;
}

/* Leaving the entry in any way but Escape takes what was typed. */
void sliders_take_typed(MienSliders *self)
{
    g_autofree char *trait = g_steal_pointer(&self->typing_for);
    if (trait && strcmp(gtk_editable_get_text(GTK_EDITABLE(self->entry)), self->offered) != 0) {
        apply_typed(self, trait);
    }
    if (trait) {
        gtk_popover_popdown(GTK_POPOVER(self->popover));
    }
}

static void close_entry(MienSliders *self)
{
    g_clear_pointer(&self->typing_for, g_free);
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_entered(MienSliders *self)
{
    g_autofree char *trait = g_strdup(self->typing_for);
    if (trait && apply_typed(self, trait)) {
        close_entry(self);
    }
}

static void on_name_clicked(MienSliders *self, GtkButton *button)
{
    gtk_editable_set_text(GTK_EDITABLE(self->entry), gtk_button_get_label(button));
    on_entered(self);
}

static void offer_names(MienSliders *self, const Trait *trait)
{
    ui_clear(self->names);
    for (char **name = trait->values; name && *name; name++) {
        GtkWidget *button = ui_text_button(*name, NULL);
        gtk_widget_add_css_class(button, "flat");
        ui_listen(button, "clicked", G_CALLBACK(on_name_clicked), self);
        gtk_box_append(GTK_BOX(self->names), button);
    }
    gtk_widget_set_visible(gtk_widget_get_ancestor(self->names, GTK_TYPE_SCROLLED_WINDOW),
                           trait->values != NULL);
}

static gboolean on_key(MienSliders *self, guint key)
{
    if (key == GDK_KEY_Escape) {
        close_entry(self);
    }
    return key == GDK_KEY_Escape;
}

static void make_popover(MienSliders *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    self->entry =
        ui_describe(g_object_new(GTK_TYPE_ENTRY, "width-chars", 8, NULL), _("Exact value"));
    self->parts = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "max-width-chars", 48, "ellipsize",
                               PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(self->parts, "small");
    self->names = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *names = ui_scroll(self->names);
    g_object_set(names, "propagate-natural-height", true, "max-content-height", 240, NULL);
    self->popover = g_object_new(GTK_TYPE_POPOVER, "child",
                                 ui_column(6, self->entry, names, self->parts, NULL), NULL);
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(self->popover, keys);
    ui_listen(keys, "key-pressed", G_CALLBACK(on_key), self);
    ui_listen(self->entry, "activate", G_CALLBACK(on_entered), self);
    ui_listen(self->popover, "closed", G_CALLBACK(sliders_take_typed), self);
}

void sliders_ask_value(MienSliders *self)
{
    const Trait *trait = row_of(self, self->current)->trait;
    const Draft *draft = session_draft(self->session);
    bool is_formula = trait->form == MIEN_FORMULA;
    if (!self->popover) {
        make_popover(self);
    }
    g_autofree char *parts = draft_parts_text(draft, trait->named.id);
    g_autofree char *value = trait_value_written(trait, draft_value(draft, trait->named.id));
    update_string(&self->typing_for, is_formula ? NULL : trait->named.id);
    update_string(&self->offered, value);
    offer_names(self, trait);
    ui_set_text(self->parts, parts);
    g_object_set(self->entry, "text", value, "editable", !is_formula, NULL);
    GdkRectangle at = {(int)track_right(self) - NUMBER_ROOM, row_top(self, self->current) + 2,
                       NUMBER_ROOM, 18};
    gtk_popover_set_pointing_to(GTK_POPOVER(self->popover), &at);
    gtk_popover_popup(GTK_POPOVER(self->popover));
    gtk_widget_grab_focus(self->entry);
}
