/* Builds a form for each member and variation of a population. */
#include "editor/characters/population_panel.h"

#include "compiler/source/text.h"
#include "editor/characters/sample_panel.h"
#include "editor/model/labels.h"
#include "editor/widgets/completion.h"
#include "editor/widgets/element_editor.h"
#include "editor/widgets/form.h"

#include <glib/gi18n.h>

static const struct {
    const char *title;
    Element element;
    int across;
    Field fields[4];
} kinds[] = {
    {NULL, ELEMENT_MEMBER, 2, {FIELD_MEMBER_LIKE, FIELD_MEMBER_WEIGHT}},
    {N_("On a bell curve"), ELEMENT_NORMAL, 1, {FIELD_TRAITS, FIELD_SD, FIELD_MEAN}},
    {N_("Evenly over a range"), ELEMENT_UNIFORM, 1, {FIELD_TRAITS, FIELD_LEAST, FIELD_MOST}},
    {N_("From a list"), ELEMENT_PICK, 1, {FIELD_TRAITS, FIELD_VALUES}},
};

struct _MienPopulationPanel {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *form;
    GtkWidget *caption;
    GtkWidget *members;
    GtkWidget *variations;
    GtkWidget *together;
    GtkWidget *new_member;
    GtkWidget *new_variation;
    GtkWidget *new_kind;
    char *signature;
};

G_DEFINE_FINAL_TYPE(MienPopulationPanel, mien_population_panel, ADW_TYPE_BIN)

static void on_remove(GtkWidget *button, MienPopulationPanel *self)
{
    Address part = *(Address *)g_object_get_data(G_OBJECT(button), "part");
    part.id = session_selected(self->session, SLOT_POPULATION).id;
    session_change(self->session, &(Change){CHANGE_DELETE, .at = part});
}

static void add_part(MienPopulationPanel *self, Element element, GtkWidget *input)
{
    g_autofree char *other = g_strdup(completion_text(input));
    Address part = session_selected(self->session, SLOT_POPULATION);
    part = address_child(part, element, 0);
    if (*trim(other)) {
        completion_set_text(input, "");
        session_change(self->session, &(Change){CHANGE_ADD, part, .other = trim(other)});
    }
}

static void on_new_member(MienPopulationPanel *self)
{
    add_part(self, ELEMENT_MEMBER, self->new_member);
}

static void on_new_variation(MienPopulationPanel *self)
{
    add_part(self, kinds[1 + gtk_drop_down_get_selected(GTK_DROP_DOWN(self->new_kind))].element,
             self->new_variation);
}

static GtkWidget *make_part(MienPopulationPanel *self, size_t kind, Address part, bool editable)
{
    GtkWidget *form = ui_grow(form_new(self->session, kinds[kind].across, kinds[kind].fields));
    GtkWidget *remove = ui_icon_button(
        "window-close-symbolic",
        kinds[kind].title ? _("Remove this variation") : _("Remove this member"), NULL);
    gtk_widget_add_css_class(remove, "tiny");
    gtk_widget_set_visible(remove, editable);
    g_object_set_data_full(G_OBJECT(remove), "part", g_memdup2(&part, sizeof part), g_free);
    g_signal_connect_object(remove, "clicked", G_CALLBACK(on_remove), self, 0);
    g_object_set_data(G_OBJECT(form), "part", g_object_get_data(G_OBJECT(remove), "part"));
    GtkWidget *row =
        kinds[kind].title
            ? ui_column(4, ui_row(4, ui_grow(ui_label(_(kinds[kind].title), NULL)), remove, NULL),
                        form, NULL)
            : ui_row(4, form, remove, NULL);
    g_object_set_data(G_OBJECT(row), "form", form);
    return row;
}

static void rebuild_parts(MienPopulationPanel *self, Address address, bool editable)
{
    ui_clear(self->members);
    ui_clear(self->variations);
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        Address part = address_child(address, kinds[kind].element, 0);
        for (; address_node(session_project(self->session), part); part.parts[0].index++) {
            gtk_box_append(GTK_BOX(kind == 0 ? self->members : self->variations),
                           make_part(self, kind, part, editable));
        }
    }
}

/* Points the existing forms at the population's current id. They are not rebuilt on a rename, so
 * that the cursor stays where it is. */
static void point_parts(GtkWidget *box, const char *id)
{
    for (GtkWidget *row = gtk_widget_get_first_child(box); row;
         row = gtk_widget_get_next_sibling(row)) {
        GObject *form = g_object_get_data(G_OBJECT(row), "form");
        Address part = *(Address *)g_object_get_data(form, "part");
        part.id = id;
        form_show(GTK_WIDGET(form), part);
    }
}

static void on_edit_together(MienPopulationPanel *self)
{
    element_window_present(GTK_WIDGET(self), self->session,
                           session_selected(self->session, SLOT_POPULATION));
}

/* Factors and candidates nest, so they are only listed here, and are edited among all the fields.
 */
static void list_together(MienPopulationPanel *self, const Node *population)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (const Node *node = population ? population->first_child : NULL; node; node = node->next) {
        if (node->element == ELEMENT_FACTOR || node->element == ELEMENT_SOME) {
            g_autofree char *summary = node_summary(node);
            g_string_append_printf(lines, "%s%s %s", lines->len ? "\n" : "",
                                   node->element == ELEMENT_FACTOR ? _("Factor") : _("Some of"),
                                   summary);
        }
    }
    ui_set_text(self->together, lines->len ? lines->str : NULL);
}

static void refresh(MienPopulationPanel *self)
{
    const Project *project = session_project(self->session);
    Address address = session_selected(self->session, SLOT_POPULATION);
    const Node *node = address_node(project, address);
    bool editable = node && !source_is_library(project, node->source);
    g_autoptr(GString) signature = g_string_new(editable ? "own" : "library");
    for (const Node *child = node ? node->first_child : NULL; child; child = child->next) {
        g_string_append_printf(signature, " %d", child->element);
    }
    form_show(self->form, address);
    if (update_string(&self->signature, signature->str)) {
        rebuild_parts(self, address, editable);
    }
    point_parts(self->members, address.id);
    point_parts(self->variations, address.id);
    list_together(self, node);
    ui_set_text(self->caption,
                editable
                    ? NULL
                    : _("From the library. Inherit from it, or duplicate it, to make changes."));
    gtk_widget_set_visible(self->new_member, editable);
    gtk_widget_set_visible(gtk_widget_get_parent(self->new_variation), editable);
}

static GtkWidget *make_adder(MienPopulationPanel *self, ValueType type, const char *label,
                             GCallback on_enter)
{
    GtkWidget *adder = completion_new(self->session, type, label);
    completion_limit_to(adder, MIEN_OF_CHARACTERS);
    g_autofree char *placeholder = g_strconcat(label, "\u2026", NULL);
    gtk_entry_set_placeholder_text(GTK_ENTRY(completion_entry(adder)), placeholder);
    ui_listen(completion_entry(adder), "activate", on_enter, self);
    return adder;
}

static void finalize(GObject *object)
{
    g_free(MIEN_POPULATION_PANEL(object)->signature);
    G_OBJECT_CLASS(mien_population_panel_parent_class)->finalize(object);
}

static void mien_population_panel_class_init(MienPopulationPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_population_panel_init(MienPopulationPanel *self)
{
    self->caption = ui_paragraph(NULL, "dim-label");
    self->together = ui_paragraph(NULL, NULL);
    self->members = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->variations = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    self->new_kind = ui_describe(gtk_drop_down_new_from_strings((const char *[]){
                                     _("bell curve"), _("evenly"), _("from a list"), NULL}),
                                 _("How it varies"));
}

GtkWidget *population_panel_new(MienSession *session)
{
    MienPopulationPanel *self = g_object_new(mien_population_panel_get_type(), NULL);
    self->session = session;
    self->form = form_new(
        session, 1,
        (const Field[]){FIELD_ID, FIELD_NAME, FIELD_POPULATION_LIKE, FIELD_NOTE, FIELD_END});
    self->new_member =
        make_adder(self, VALUE_CHARACTER, _("Add a member"), G_CALLBACK(on_new_member));
    self->new_variation =
        make_adder(self, VALUE_TRAIT, _("Vary a trait"), G_CALLBACK(on_new_variation));
    GtkWidget *edit = ui_text_button(_("Factors and candidates\u2026"), NULL);
    ui_listen(edit, "clicked", G_CALLBACK(on_edit_together), self);
    GtkWidget *definition =
        ui_column(8, self->caption, self->form, ui_label(_("Members"), "heading"), self->members,
                  self->new_member, ui_label(_("Variation"), "heading"), self->variations,
                  ui_row(6, self->new_kind, self->new_variation, NULL),
                  ui_label(_("Together"), "heading"), self->together, edit, NULL);
    gtk_widget_add_css_class(definition, "compact");
    GtkWidget *scroller = ui_scroll(ui_pad(definition, 12));
    gtk_widget_set_size_request(scroller, 380, -1);
    adw_bin_set_child(ADW_BIN(self), ui_split(GTK_ORIENTATION_HORIZONTAL, scroller,
                                              sample_panel_new(session), false));
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
