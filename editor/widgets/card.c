/* Builds and refreshes a card's title and fields. */
#include "editor/model/advice/fixes.h"
#include "editor/model/advice/plain_words.h"
#include "editor/model/form_fields.h"
#include "editor/model/labels.h"
#include "editor/model/node_problems.h"
#include "editor/widgets/card_private.h"
#include "editor/widgets/curve_editor.h"
#include "editor/widgets/form.h"
#include "editor/widgets/problem_note.h"
#include "editor/widgets/sentence/view.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MienCard, mien_card, GTK_TYPE_BOX)

const Node *card_node(const MienCard *card)
{
    return address_node(session_project(card->style->session), card->address);
}

bool card_suits(GtkWidget *card, const Node *node)
{
    return address_element(MIEN_CARD(card)->address) == node->element &&
           MIEN_CARD(card)->kind == node->kind;
}

static void refresh(MienCard *self)
{
    if (card_node(self)) {
        card_show(GTK_WIDGET(self), self->address);
    }
}

/* A rule's effects finish its sentence, so they come before its fields. */
static void make_contents(MienCard *self)
{
    Element element = address_element(self->address);
    self->form = form_new(self->style->session, self->style->across, (const Field[]){FIELD_END});
    self->contents = ui_column(6, self->form, NULL);
    gtk_widget_add_css_class(self->contents, "contents");
    if (element == ELEMENT_CONSIDER) {
        self->curve = curve_editor_new(self->style->session);
        gtk_box_append(GTK_BOX(self->contents), self->curve);
    }
    if (self->state == CARD_ROOT) {
        gtk_box_append(GTK_BOX(self->contents), self->more);
    }
    GtkWidget *parts = card_make_parts(self);
    gtk_box_insert_child_after(GTK_BOX(self->contents), parts,
                               element == ELEMENT_RULE ? NULL
                                                       : gtk_widget_get_last_child(self->contents));
    gtk_box_append(GTK_BOX(self), self->contents);
}

static void show_contents(MienCard *self, const Node *node)
{
    if (!self->contents) {
        make_contents(self);
    }
    bool wants_all = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->more));
    /* An inner card is opened in order to type, but a root card is always open. */
    bool hides_told = self->sentence && self->state == CARD_ROOT && !wants_all;
    update_fields(self->fields, node, wants_all,
                  hides_told ? sentence_view_sentence(self->sentence)->tells : NULL);
    form_show(self->form, self->address);
    form_set_fields(self->form, (const Field *)(void *)self->fields->data);
    if (self->curve) {
        curve_editor_show(self->curve, self->address);
    }
    card_show_parts(self, node);
}

/* Tells a problem with the element itself, or with a field that its form is not showing. A sentence
 * asks for what is missing in its own way. */
static void show_problem(MienCard *self, const Node *node)
{
    const Project *project = session_project(self->style->session);
    const Sentence *sentence = self->sentence ? sentence_view_sentence(self->sentence) : NULL;
    bool asks = sentence && sentence_piece(sentence, sentence_first_missing(sentence));
    const Diagnostic *problem = find_problem(project, node, FIELD_END);
    problem = problem && asks && problem->code == CODE_MISSING ? NULL : problem;
    for (uint32_t i = 0; sentence && !problem && i < node->attribute_count; i++) {
        Field field = node->attributes[i].field;
        bool is_in_form = self->state != CARD_COLLAPSED && has_field(self->fields, field);
        problem = is_in_form ? NULL : find_problem(project, node, field);
    }
    problem = sentence || self->state != CARD_COLLAPSED ? problem : NULL;
    g_autofree char *text = problem_text(project, problem);
    g_autofree char *told = text ? capitalised(text) : NULL;
    g_autoptr(GPtrArray) fixes = find_fixes(project, problem);
    problem_note_show(self->problem, told, fixes);
}

static void show_title(MienCard *self, const Node *node)
{
    const Project *project = session_project(self->style->session);
    bool is_open = self->state == CARD_OPEN;
    bool is_own = !source_is_library(project, node->source);
    if (self->summary) {
        g_autofree char *summary = node_summary(node);
        gtk_label_set_text(GTK_LABEL(self->summary), summary);
        gtk_widget_set_tooltip_text(self->summary, is_open ? NULL : summary);
        ui_set_class(self->summary, "dim-label", is_open || node->element == ELEMENT_NOTE);
        ui_show_severity(self->badge, worst_problem(project, node));
    }
    gtk_image_set_from_icon_name(GTK_IMAGE(self->arrow),
                                 is_open ? "pan-down-symbolic" : "pan-end-symbolic");
    gtk_widget_set_visible(self->more, is_open);
    gtk_widget_set_visible(self->tools, is_own && (is_open || self->summary));
    gtk_widget_set_visible(self->remove, is_own);
    gtk_widget_set_sensitive(self->raise, node_neighbour(node, false) != NULL);
    gtk_widget_set_sensitive(self->lower, node_neighbour(node, true) != NULL);
}

void card_show(GtkWidget *card, Address address)
{
    MienCard *self = MIEN_CARD(card);
    address_keep(&self->address, address);
    const Node *node = card_node(self);
    if (self->sentence) {
        sentence_view_show(self->sentence, self->address);
    }
    if (self->state != CARD_ROOT) {
        show_title(self, node);
    }
    if (self->state != CARD_COLLAPSED || self->contents) {
        show_contents(self, node);
        gtk_widget_set_visible(self->contents, self->state != CARD_COLLAPSED);
    }
    show_problem(self, node);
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

/* Returns the card of a node at or under this one, or null. Every card around it is expanded. */
static MienCard *expand_path_to(MienCard *self, const Node *node)
{
    if (node == card_node(self)) {
        return self;
    }
    MienCard *outer = node && node->parent ? expand_path_to(self, node->parent) : NULL;
    if (outer) {
        expand(outer);
    }
    return outer ? card_of_child(outer, node) : NULL;
}

bool card_reveal(GtkWidget *card, Address address, Field field)
{
    const Node *node = address_node(session_project(MIEN_CARD(card)->style->session), address);
    MienCard *found = node ? expand_path_to(MIEN_CARD(card), node) : NULL;
    if (!found) {
        return false;
    }
    if (found->sentence && !field) {
        sentence_view_ask(found->sentence);
        return true;
    }
    expand(found);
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

static GtkWidget *add_tool(MienCard *self, const char *icon, const char *pattern, ChangeKind kind)
{
    g_autofree char *label = g_strdup_printf(pattern, element_noun(address_element(self->address)));
    GtkWidget *button = ui_icon_button(icon, label, NULL);
    gtk_widget_add_css_class(button, "tiny");
    g_object_set_data(G_OBJECT(button), "change", GINT_TO_POINTER(kind));
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_tool_clicked), self, 0);
    if (kind != CHANGE_DELETE) {
        gtk_box_append(GTK_BOX(self->tools), button);
    }
    return button;
}

/* Returns the button that opens the card. Without a sentence, it also holds the card's title. */
static GtkWidget *make_opener(MienCard *self)
{
    Element element = address_element(self->address);
    g_autofree char *label = g_strdup_printf(_("Open or shut this %s"), element_noun(element));
    g_autofree char *meaning = element_help(element);
    GtkWidget *child = self->arrow = gtk_image_new();
    if (!self->sentence) {
        GtkWidget *kind = ui_label(element_noun(element), "accent");
        gtk_label_set_ellipsize(GTK_LABEL(kind), PANGO_ELLIPSIZE_NONE);
        self->summary = ui_grow(ui_label(NULL, NULL));
        self->badge = gtk_image_new();
        gtk_label_set_max_width_chars(GTK_LABEL(self->summary), 8);
        child = ui_row(6, self->arrow, kind, self->summary, self->badge, NULL);
    }
    GtkWidget *opener = g_object_new(
        GTK_TYPE_BUTTON, "child", child, "valign", GTK_ALIGN_START, "tooltip-text",
        self->sentence ? _("Show this line as fields, where expressions can be typed.") : meaning,
        "css-classes", (const char *[]){"flat", "part-title", NULL}, NULL);
    ui_listen(opener, "clicked", G_CALLBACK(on_title_clicked), self);
    return ui_describe(opener, label);
}

static GtkWidget *make_title(MienCard *self)
{
    GtkWidget *opener = make_opener(self);
    self->tools = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    self->raise = add_tool(self, "go-up-symbolic", _("Raise this %s"), CHANGE_RAISE);
    self->lower = add_tool(self, "go-down-symbolic", _("Lower this %s"), CHANGE_LOWER);
    add_tool(self, "edit-copy-symbolic", _("Duplicate this %s"), CHANGE_DUPLICATE);
    self->remove = add_tool(self, "window-close-symbolic", _("Remove this %s"), CHANGE_DELETE);
    GtkWidget *buttons = ui_row(0, self->more, self->tools, self->remove, NULL);
    gtk_widget_add_css_class(buttons, "part-tools");
    gtk_widget_set_valign(buttons, GTK_ALIGN_START);
    return self->sentence ? ui_row(2, opener, self->sentence, buttons, NULL)
                          : ui_row(0, opener, buttons, NULL);
}

static void on_more_toggled(MienCard *self)
{
    g_array_set_size(self->fields, 0);
    refresh(self);
}

static GtkWidget *make_more(MienCard *self)
{
    bool is_root = self->state == CARD_ROOT;
    g_autofree char *label =
        g_strdup_printf(_("More fields of this %s"), element_noun(address_element(self->address)));
    const char *text = self->sentence ? _("Expressions and more fields") : _("More fields");
    GtkWidget *more =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, is_root ? "label" : "icon-name",
                     is_root ? text : "view-more-horizontal-symbolic", "tooltip-text", label,
                     "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(more, "flat");
    gtk_widget_add_css_class(more, is_root ? "slim" : "tiny");
    ui_listen(more, "toggled", G_CALLBACK(on_more_toggled), self);
    return ui_describe(more, label);
}

static void finalize(GObject *object)
{
    g_array_unref(MIEN_CARD(object)->fields);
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
    self->fields = g_array_new(true, false, sizeof(Field));
}

GtkWidget *card_new(const CardStyle *style, Address address, CardState state)
{
    MienCard *self = g_object_new(mien_card_get_type(), NULL);
    self->style = style;
    self->state = state;
    address_keep(&self->address, address);
    self->kind = card_node(self)->kind;
    self->sentence =
        has_sentence(address_element(address)) ? sentence_view_new(style->session) : NULL;
    self->problem = problem_note_new(style->session);
    self->more = make_more(self);
    gtk_box_set_spacing(GTK_BOX(self), state == CARD_ROOT ? 8 : 2);
    if (state != CARD_ROOT) {
        gtk_widget_add_css_class(GTK_WIDGET(self), "part");
        gtk_box_append(GTK_BOX(self), make_title(self));
        gtk_widget_set_margin_start(self->problem, 8);
    } else if (self->sentence) {
        gtk_widget_add_css_class(self->sentence, "leading");
        gtk_box_append(GTK_BOX(self), self->sentence);
    }
    gtk_box_append(GTK_BOX(self), self->problem);
    card_show(GTK_WIDGET(self), address);
    return GTK_WIDGET(self);
}
