/* Builds the toggles and sliders of a tie, and turns their use into changes. */
#include "editor/characters/tie_form.h"

#include "compiler/source/text.h"
#include "editor/model/cast/values.h"
#include "editor/widgets/paint.h"

#include <glib/gi18n.h>
#include <math.h>

/* The rest of a tie's traits are under All Fields. */
enum { MOST_SLIDERS = 24 };

struct _MienTieForm {
    AdwBin parent_instance;
    MienSession *session;
    const TieEdge *edge;
    GtkWidget *title;
    GtkWidget *remove;
    GtkWidget *origin;
    GtkWidget *roles_title;
    GtkWidget *roles;
    GtkWidget *values;
    GtkWidget *library;
    GPtrArray *sliders;
    char *signature; /* of the roles and traits that have controls */
    bool syncing;
};

G_DEFINE_FINAL_TYPE(MienTieForm, mien_tie_form, ADW_TYPE_BIN)

typedef struct TieSlider {
    MienTieForm *form;
    char *trait;
    GtkWidget *scale;
    GtkWidget *number;
    GtkWidget *release;
    bool has_moved; /* since it was last shown or written */
} TieSlider;

static void change_tie(MienTieForm *self, ChangeKind kind, Field field, const char *trait,
                       const char *text)
{
    if (self->edge) {
        Address from = {ELEMENT_CHARACTER, .id = self->edge->from->character->named.id};
        session_change(self->session,
                       &(Change){kind, from, field, self->edge->to->character->named.id, text,
                                 .settings = {{FIELD_TRAIT, trait}}});
    }
}

static bool is_own(const TieEdge *edge)
{
    return edge->writer == edge->from->character;
}

void tie_form_remove(MienTieForm *self)
{
    if (self->edge && is_own(self->edge)) {
        change_tie(self, CHANGE_UNTIE, FIELD_END, NULL, NULL);
    } else if (self->edge) {
        session_notice(self->session, "%s", gtk_label_get_text(GTK_LABEL(self->origin)));
    }
}

/* ---- Roles ---------------------------------------------------------------------------------- */

static GtkToggleButton *role_button(const MienTieForm *self, guint index)
{
    GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(self->roles), (int)index);
    return child ? GTK_TOGGLE_BUTTON(gtk_flow_box_child_get_child(child)) : NULL;
}

static void on_role_toggled(MienTieForm *self)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; !self->syncing && role_button(self, i); i++) {
        GtkToggleButton *button = role_button(self, i);
        if (gtk_toggle_button_get_active(button) && gtk_widget_get_sensitive(GTK_WIDGET(button))) {
            g_string_append_printf(list, "%s%s", list->len ? " " : "",
                                   (char *)g_object_get_data(G_OBJECT(button), "role"));
        }
    }
    if (!self->syncing) {
        change_tie(self, CHANGE_TIE, FIELD_TIE_AS, NULL, list->str);
    }
}

static void make_role_buttons(MienTieForm *self, const Project *project)
{
    while (role_button(self, 0)) {
        gtk_flow_box_remove(GTK_FLOW_BOX(self->roles), GTK_WIDGET(role_button(self, 0)));
    }
    FOR_EACH (const Named, role, project->roles.list) {
        g_autofree char *label = g_strdup_printf(_("The role %s"), role->id);
        GtkWidget *button = ui_describe(gtk_toggle_button_new_with_label(named_title(role)), label);
        gtk_widget_add_css_class(button, "role");
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                                PANGO_ELLIPSIZE_END);
        g_object_set_data_full(G_OBJECT(button), "role", g_strdup(role->id), g_free);
        ui_listen(button, "toggled", G_CALLBACK(on_role_toggled), self);
        gtk_flow_box_append(GTK_FLOW_BOX(self->roles), button);
        gtk_widget_set_focusable(gtk_widget_get_parent(button), false);
    }
}

/* A role that is inherited, or is the inverse of the other's, is shown but cannot be taken away. */
static void show_roles(MienTieForm *self, const Project *project, const TieEdge *edge)
{
    g_autofree char *written =
        written_tie_roles(edge->from->character, edge->to->character->named.id);
    g_auto(GStrv) own = split_words(written ? written : "", ",");
    g_autofree char *title =
        g_strdup_printf(_("What %s is to %s"), named_title(&edge->from->character->named),
                        named_title(&edge->to->character->named));
    FOR_EACH (const Role, role, project->roles.list) {
        bool is_held = g_ptr_array_find(edge->roles, role, NULL);
        g_object_set(role_button(self, role_at), "active", is_held, "sensitive",
                     !is_held || has_word(own, role->named.id), NULL);
    }
    ui_set_text(self->roles_title, project->roles.list->len > 0 ? title : NULL);
}

/* ---- Values --------------------------------------------------------------------------------- */

static const Trait *trait_of(const TieSlider *slider)
{
    return find_trait(session_project(slider->form->session), NULL, slider->trait);
}

static double slider_value(const TieSlider *slider, const Trait *trait)
{
    double value = gtk_range_get_value(GTK_RANGE(slider->scale));
    value = trait->values ? round(value) : round_for_range(value, trait);
    return CLAMP(value, trait->min, trait->max);
}

static void show_number(const TieSlider *slider, const Trait *trait, double value)
{
    const char *name = value_name(trait, value);
    gtk_label_set_text(GTK_LABEL(slider->number), name ? name : value_text(value).text);
}

static void on_slid(TieSlider *slider)
{
    const Trait *trait = trait_of(slider);
    if (!slider->form->syncing && trait) {
        slider->has_moved = true;
        show_number(slider, trait, slider_value(slider, trait));
        g_signal_emit_by_name(slider->form, "slid", slider->trait, slider_value(slider, trait));
    }
}

static void write_moved(MienTieForm *self)
{
    FOR_EACH (TieSlider, slider, self->sliders) {
        const Trait *trait = trait_of(slider);
        if (slider->has_moved && trait) {
            g_autofree char *text = trait_value_written(trait, slider_value(slider, trait));
            slider->has_moved = false;
            change_tie(self, CHANGE_TIE, FIELD_VALUE, slider->trait, text);
        }
    }
}

/* A scale does not say when it is let go. Its wheel is left to the scroller. */
static gboolean on_scale_event(MienTieForm *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_RELEASE || type == GDK_KEY_RELEASE || type == GDK_TOUCH_END) {
        write_moved(self);
    }
    return type == GDK_SCROLL;
}

static void on_release(TieSlider *slider)
{
    change_tie(slider->form, CHANGE_TIE, FIELD_VALUE, slider->trait, NULL);
}

static void add_slider(MienTieForm *self, const Trait *trait)
{
    TieSlider *slider = g_new(TieSlider, 1);
    double step = trait->values ? 1 : (trait->max - trait->min) / 20;
    GtkAdjustment *range = gtk_adjustment_new(trait->min, trait->min, trait->max, step, step, 0);
    GtkEventController *events = gtk_event_controller_legacy_new();
    g_autofree char *release = g_strdup_printf(_("Stop setting %s"), trait_title(trait));
    *slider = (TieSlider){
        self, g_strdup(trait->named.id),
        ui_describe(gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, range), trait_title(trait)),
        gtk_label_new(NULL), .release = ui_icon_button("window-close-symbolic", release, NULL)};
    g_ptr_array_add(self->sliders, slider);
    gtk_scale_set_has_origin(GTK_SCALE(slider->scale), trait->min >= 0);
    gtk_widget_add_css_class(slider->release, "tiny");
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(slider->scale, events);
    ui_listen(events, "event", G_CALLBACK(on_scale_event), self);
    g_signal_connect_swapped(slider->scale, "value-changed", G_CALLBACK(on_slid), slider);
    g_signal_connect_swapped(slider->release, "clicked", G_CALLBACK(on_release), slider);
    GtkWidget *top = ui_row(4, ui_grow(ui_label(trait_title(trait), NULL)), slider->release,
                            slider->number, NULL);
    gtk_widget_set_size_request(top, -1, 22);
    GtkWidget *poles = ui_row(4, ui_grow(ui_label(trait->low_label, "small")),
                              ui_label(trait->high_label, "small"), NULL);
    gtk_box_append(GTK_BOX(self->values), ui_column(0, top, slider->scale, poles, NULL));
}

static void show_values(MienTieForm *self, const Neighbourhood *shown, const TieEdge *edge)
{
    const Tie *tie = own_tie(edge->from->character, edge->to->character);
    FOR_EACH (TieSlider, slider, self->sliders) {
        const Trait *trait = trait_of(slider);
        double value = tie_value(shown, edge, trait);
        bool is_set = false;
        for (guint i = 0; tie && i < tie->sets->len; i++) {
            const Set *set = &g_array_index(tie->sets, Set, i);
            is_set |= set->trait == trait;
            value = set->trait == trait ? set->value : value;
        }
        if (!slider->has_moved) {
            gtk_range_set_value(GTK_RANGE(slider->scale), isnan(value) ? trait->start : value);
            show_number(slider, trait, isnan(value) ? trait->start : value);
        }
        gtk_widget_set_visible(slider->release, is_set);
        ui_set_class(slider->number, "dim-label", !is_set);
    }
}

/* ---- The form ------------------------------------------------------------------------------- */

static void make_controls(MienTieForm *self, const Project *project)
{
    g_autoptr(GPtrArray) traits = tie_traits(project);
    g_autoptr(GString) signature = g_string_new(NULL);
    g_ptr_array_set_size(traits, (int)MIN(traits->len, MOST_SLIDERS));
    FOR_EACH (const Named, role, project->roles.list) {
        g_string_append_printf(signature, "%s %s\n", role->id, named_title(role));
    }
    FOR_EACH (const Trait, trait, traits) {
        g_string_append_printf(signature, "%s %s %g %g %s %s\n", trait->named.id,
                               trait_title(trait), trait->min, trait->max,
                               trait->low_label ? trait->low_label : "",
                               trait->high_label ? trait->high_label : "");
    }
    if (update_string(&self->signature, signature->str)) {
        make_role_buttons(self, project);
        ui_clear(self->values);
        g_ptr_array_set_size(self->sliders, 0);
        FOR_EACH (const Trait, trait, traits) {
            add_slider(self, trait);
        }
    }
    gtk_widget_set_visible(self->library, traits->len == 0);
}

static char *origin_of(const TieEdge *edge)
{
    const char *writer = named_title(&edge->writer->named);
    if (is_own(edge)) {
        return NULL;
    }
    return edge->writer == edge->to->character
               ? g_strdup_printf(_("This is the inverse of a role that %s has, and lasts as long "
                                   "as that does."),
                                 writer)
               : g_strdup_printf(_("This tie is inherited from %s. What you change here is added "
                                   "to it."),
                                 writer);
}

void tie_form_show(MienTieForm *self, const Neighbourhood *shown, const TieEdge *edge)
{
    self->edge = edge;
    if (!edge) {
        return;
    }
    g_autofree char *origin = origin_of(edge);
    g_autofree char *title =
        g_strdup_printf("%s \u2192 %s", named_title(&edge->from->character->named),
                        named_title(&edge->to->character->named));
    ui_set_text(self->title, title);
    ui_set_text(self->origin, origin);
    gtk_widget_set_visible(self->remove, is_own(edge));
    self->syncing = true;
    make_controls(self, shown->snapshot->project);
    show_roles(self, shown->snapshot->project, edge);
    show_values(self, shown, edge);
    self->syncing = false;
}

static void add_from_library(MienTieForm *self)
{
    session_change(self->session, &(Change){CHANGE_INCLUDE, .other = "bond"});
}

static void slider_free(void *slider)
{
    g_free(((TieSlider *)slider)->trait);
    g_free(slider);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(MIEN_TIE_FORM(object)->sliders);
    g_free(MIEN_TIE_FORM(object)->signature);
    G_OBJECT_CLASS(mien_tie_form_parent_class)->finalize(object);
}

static void mien_tie_form_class_init(MienTieFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("slid", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_DOUBLE);
}

static void mien_tie_form_init(MienTieForm *self)
{
    self->sliders = g_ptr_array_new_with_free_func(slider_free);
    self->title = ui_grow(ui_paragraph(NULL, "title-4"));
    self->remove = ui_icon_button("user-trash-symbolic", _("Remove this tie"), NULL);
    self->origin = ui_paragraph(NULL, "dim-label");
    self->roles_title = ui_paragraph(NULL, "heading");
    self->roles = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                               "max-children-per-line", 3, "min-children-per-line", 2, NULL);
    self->values = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    self->library = ui_text_button(_("Add liking and roles"), NULL);
    ui_set_tooltip(self->library, _("Adds the library's model of bonds"));
    gtk_widget_add_css_class(self->values, "tie-values");
    ui_listen(self->remove, "clicked", G_CALLBACK(tie_form_remove), self);
    ui_listen(self->library, "clicked", G_CALLBACK(add_from_library), self);
    GtkWidget *column =
        ui_column(10, ui_row(4, self->title, self->remove, NULL), self->origin, self->roles_title,
                  self->roles, self->values, self->library, NULL);
    adw_bin_set_child(ADW_BIN(self), ui_scroll(ui_pad(column, 12)));
}

MienTieForm *tie_form_new(MienSession *session)
{
    MienTieForm *self = g_object_new(mien_tie_form_get_type(), NULL);
    self->session = session;
    ui_listen(session, "flush", G_CALLBACK(write_moved), self);
    return self;
}
