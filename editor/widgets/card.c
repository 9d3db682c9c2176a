/* Builds and refreshes a card's title and fields. */
#include "editor/model/form_fields.h"
#include "editor/model/labels.h"
#include "editor/model/node_problems.h"
#include "editor/widgets/card_private.h"
#include "editor/widgets/curve_editor.h"
#include "editor/widgets/form.h"

G_DEFINE_FINAL_TYPE(MienCard, mien_card, GTK_TYPE_BOX)

const Node *card_node(const MienCard *card)
{
    return address_node(session_project(card->style->session), card->address);
}

Element card_element(GtkWidget *card)
{
    return address_element(MIEN_CARD(card)->address);
}

static void refresh(MienCard *self)
{
    if (card_node(self)) {
        card_show(GTK_WIDGET(self), self->address);
    }
}

static void make_contents(MienCard *self)
{
    self->form = form_new(self->style->session, self->style->across, (const Field[]){FIELD_END});
    self->problem = ui_paragraph(NULL, "problem");
    self->contents = ui_column(6, self->problem, self->form, NULL);
    gtk_widget_add_css_class(self->contents, "contents");
    if (address_element(self->address) == ELEMENT_CONSIDER) {
        self->curve = curve_editor_new(self->style->session);
        gtk_box_append(GTK_BOX(self->contents), self->curve);
    }
    if (self->state == CARD_ROOT) {
        gtk_box_append(GTK_BOX(self->contents), self->more);
    }
    gtk_box_append(GTK_BOX(self->contents), card_make_parts(self));
    gtk_box_append(GTK_BOX(self), self->contents);
}

static void show_contents(MienCard *self, const Node *node)
{
    const Project *project = session_project(self->style->session);
    if (!self->contents) {
        make_contents(self);
    }
    bool wants_all = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->more));
    g_autoptr(GArray) fields = fields_to_show(node, wants_all);
    g_autofree char *problem = problem_text(find_problem(project, node, FIELD_END));
    form_show(self->form, self->address);
    form_set_fields(self->form, (const Field *)(void *)fields->data);
    ui_set_text(self->problem, problem);
    if (self->curve) {
        curve_editor_show(self->curve, self->address);
    }
    card_show_parts(self, node);
}

static void show_title(MienCard *self, const Node *node)
{
    const Project *project = session_project(self->style->session);
    const Diagnostic *problem = worst_problem(project, node);
    bool is_open = self->state == CARD_OPEN;
    g_autofree char *summary = node_summary(node);
    gtk_label_set_text(GTK_LABEL(self->summary), summary);
    gtk_widget_set_tooltip_text(self->summary, is_open ? NULL : summary);
    ui_set_class(self->summary, "dim-label", is_open || node->element == ELEMENT_NOTE);
    gtk_image_set_from_icon_name(GTK_IMAGE(self->arrow),
                                 is_open ? "pan-down-symbolic" : "pan-end-symbolic");
    ui_show_severity(self->badge, problem);
    gtk_widget_set_visible(self->more, is_open);
    gtk_widget_set_visible(self->tools, !source_is_library(project, node->source));
    gtk_widget_set_sensitive(self->raise, node_neighbour(node, false) != NULL);
    gtk_widget_set_sensitive(self->lower, node_neighbour(node, true) != NULL);
}

void card_show(GtkWidget *card, Address address)
{
    MienCard *self = MIEN_CARD(card);
    address_keep(&self->address, address);
    const Node *node = card_node(self);
    if (self->state != CARD_ROOT) {
        show_title(self, node);
    }
    if (self->state != CARD_COLLAPSED || self->contents) {
        show_contents(self, node);
        gtk_widget_set_visible(self->contents, self->state != CARD_COLLAPSED);
    }
}

/* Returns the first required field that is not written, or else the first field. */
static Field first_to_fill(const Node *node)
{
    g_autoptr(GArray) fields = fields_to_show(node, false);
    for (guint i = 0; i < fields->len; i++) {
        Field field = g_array_index(fields, Field, i);
        if (field != FIELD_NOTE && field_spec(field)->required && !node_written(node, field)) {
            return field;
        }
    }
    return g_array_index(fields, Field, 0);
}

static void expand(MienCard *self)
{
    if (self->state == CARD_COLLAPSED) {
        self->state = CARD_OPEN;
        refresh(self);
    }
}

/* Returns the card of a node at or under this one, or null. Every card on the way is expanded. */
static MienCard *expand_path_to(MienCard *self, const Node *node)
{
    MienCard *found = self;
    if (node != card_node(self)) {
        MienCard *outer = node && node->parent ? expand_path_to(self, node->parent) : NULL;
        found = outer ? card_of_child(outer, node) : NULL;
    }
    if (found) {
        expand(found);
    }
    return found;
}

bool card_reveal(GtkWidget *card, Address address, Field field)
{
    const Node *node = address_node(session_project(MIEN_CARD(card)->style->session), address);
    MienCard *found = node ? expand_path_to(MIEN_CARD(card), node) : NULL;
    if (!found) {
        return false;
    }
    field = field ? field : first_to_fill(node);
    if (field && !form_find_input(found->form, found->address, field)) {
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(found->more), true);
    }
    form_focus_field(found->form, found->address, field);
    return true;
}

static void go_to_awaited(G_GNUC_UNUSED MienSession *session, GObject *object)
{
    MienCard *self = MIEN_CARD(object);
    if (gtk_widget_get_root(GTK_WIDGET(self))) {
        card_reveal(GTK_WIDGET(self), self->awaited, FIELD_END);
    }
}

void card_change(MienCard *card, const Change *change, Address result)
{
    MienSession *session = card->style->session;
    g_autoptr(MienCard) held = g_object_ref(card);
    address_keep(&held->awaited, result);
    g_signal_emit_by_name(session, "flush");
    session_change(session, change);
    if (result.id) {
        session_when_idle(session, go_to_awaited, G_OBJECT(held));
    }
}

/* ---- The title's buttons -------------------------------------------------------------------- */

static void on_title_clicked(MienCard *self)
{
    self->state = self->state == CARD_OPEN ? CARD_COLLAPSED : CARD_OPEN;
    refresh(self);
}

static void on_tool_clicked(GtkWidget *button, MienCard *self)
{
    ChangeKind kind = (ChangeKind)GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "change"));
    card_change(self, &(Change){kind, .at = self->address}, (Address){.id = NULL});
}

static GtkWidget *add_tool(MienCard *self, const char *icon, const char *verb, ChangeKind kind)
{
    g_autofree char *label =
        g_strjoin(" this ", verb, element_noun(address_element(self->address)), NULL);
    GtkWidget *button = ui_icon_button(icon, label, NULL);
    gtk_widget_add_css_class(button, "tiny");
    g_object_set_data(G_OBJECT(button), "change", GINT_TO_POINTER(kind));
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_tool_clicked), self, 0);
    gtk_box_append(GTK_BOX(self->tools), button);
    return button;
}

static GtkWidget *make_title(MienCard *self)
{
    const ElementSpec *spec = element_spec(address_element(self->address));
    g_autofree char *label = g_strconcat("Open or shut this ", spec->name, NULL);
    GtkWidget *kind =
        g_object_new(GTK_TYPE_LABEL, "label", spec->name, "tooltip-text", spec->meaning, NULL);
    gtk_widget_add_css_class(kind, "accent");
    self->arrow = gtk_image_new();
    self->summary = ui_grow(ui_label(NULL, NULL));
    self->badge = gtk_image_new();
    gtk_label_set_max_width_chars(GTK_LABEL(self->summary), 8);
    GtkWidget *opener = g_object_new(
        GTK_TYPE_BUTTON, "child", ui_row(6, self->arrow, kind, self->summary, self->badge, NULL),
        "css-classes", (const char *[]){"flat", "part-title", NULL}, NULL);
    ui_listen(opener, "clicked", G_CALLBACK(on_title_clicked), self);
    self->tools = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    self->raise = add_tool(self, "go-up-symbolic", "Raise", CHANGE_RAISE);
    self->lower = add_tool(self, "go-down-symbolic", "Lower", CHANGE_LOWER);
    add_tool(self, "edit-copy-symbolic", "Duplicate", CHANGE_DUPLICATE);
    add_tool(self, "window-close-symbolic", "Remove", CHANGE_DELETE);
    GtkWidget *buttons = ui_row(0, self->more, self->tools, NULL);
    gtk_widget_add_css_class(buttons, "part-tools");
    return ui_row(0, ui_describe(opener, label), buttons, NULL);
}

static GtkWidget *make_more(MienCard *self)
{
    bool is_root = self->state == CARD_ROOT;
    g_autofree char *label =
        g_strconcat("More fields of this ", element_noun(address_element(self->address)), NULL);
    GtkWidget *more =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, is_root ? "label" : "icon-name",
                     is_root ? "More fields" : "view-more-horizontal-symbolic", "tooltip-text",
                     label, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(more, "flat");
    gtk_widget_add_css_class(more, is_root ? "slim" : "tiny");
    ui_listen(more, "toggled", G_CALLBACK(refresh), self);
    return ui_describe(more, label);
}

static void finalize(GObject *object)
{
    address_clear(&MIEN_CARD(object)->address);
    address_clear(&MIEN_CARD(object)->awaited);
    G_OBJECT_CLASS(mien_card_parent_class)->finalize(object);
}

static void mien_card_class_init(MienCardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_card_init(MienCard *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

GtkWidget *card_new(const CardStyle *style, Address address, CardState state)
{
    MienCard *self = g_object_new(mien_card_get_type(), NULL);
    self->style = style;
    self->state = state;
    address_keep(&self->address, address);
    self->more = make_more(self);
    if (state != CARD_ROOT) {
        gtk_widget_add_css_class(GTK_WIDGET(self), "part");
        gtk_box_append(GTK_BOX(self), make_title(self));
    }
    card_show(GTK_WIDGET(self), address);
    return GTK_WIDGET(self);
}
