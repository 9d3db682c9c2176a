/* Lays out the Behaviour page, and shows the selected definition's heading and uses. */
#include "editor/behaviour/page.h"

#include "compiler/edit/references.h"
#include "editor/behaviour/cause_view.h"
#include "editor/behaviour/outcomes_panel.h"
#include "editor/behaviour/outline.h"
#include "editor/behaviour/plan_panel.h"
#include "editor/behaviour/scores_panel.h"
#include "editor/behaviour/table.h"
#include "editor/behaviour/training_panel.h"
#include "editor/model/behaviour/templates.h"
#include "editor/model/labels.h"
#include "editor/model/sentence/sentence.h"
#include "editor/widgets/element_editor.h"
#include "editor/widgets/link_button.h"

#include <glib/gi18n.h>

enum { MOST_USES = 40, SIDEBAR_WIDTH = 210, ASIDE_WIDTH = 300, READABLE_WIDTH = 860 };

struct _MienBehaviourPage {
    AdwBin parent_instance;
    MienSession *session;
    GPtrArray *templates;
    GtkStack *views;
    GtkStack *stack; /* in the first view: the definition, or what to start with */
    GtkWidget *help;
    GtkWidget *title;
    GtkWidget *caption;
    GtkWidget *banner;
    GtkWidget *editor;
    GtkWidget *scroller;
    GtkWidget *uses;
    Address shown;
};

G_DEFINE_FINAL_TYPE(MienBehaviourPage, mien_behaviour_page, ADW_TYPE_BIN)

static void add_use(MienBehaviourPage *self, const Reference *reference, const char *line)
{
    GtkWidget *label = ui_label(line, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 10);
    gtk_widget_set_tooltip_text(label, line);
    if (reference->attribute) {
        label = ui_describe(link_button_new(self->session, label), line);
        link_button_point(label, session_project(self->session), reference->attribute->node,
                          reference->attribute->field);
    }
    gtk_box_append(GTK_BOX(self->uses), label);
}

static void show_uses(MienBehaviourPage *self, Address address)
{
    const Project *project = session_project(self->session);
    g_autoptr(GArray) references = find_references(project, address);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ui_clear(self->uses);
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        if (reference->attribute && reference->attribute->field == FIELD_SHEET_CHOICE &&
            reference->source->is_csv) {
            continue;
        }
        char *line = describe_use(project, reference);
        if (g_hash_table_add(seen, line) && g_hash_table_size(seen) <= MOST_USES) {
            add_use(self, reference, line);
        }
    }
    guint count = g_hash_table_size(seen);
    g_autofree char *rest = g_strdup_printf(_("and %u more"), count - MOST_USES);
    if (count == 0 || count > MOST_USES) {
        gtk_box_append(GTK_BOX(self->uses),
                       ui_label(count ? rest : _("Nothing names it."), "dim-label"));
    }
}

static void show_heading(MienBehaviourPage *self, const Node *node)
{
    const Project *project = session_project(self->session);
    g_autofree char *title = definition_title(project, node);
    g_autofree char *file = g_path_get_basename(node->source->path);
    g_autofree char *meaning = element_help(node->element);
    g_autofree char *noun = capitalised(element_noun(node->element));
    g_autofree char *caption = g_strdup_printf(_("%s in %s. %s"), noun, file, meaning);
    ui_set_text(self->title, node_text(node, FIELD_NAME, title));
    ui_set_text(self->caption, node->parent ? caption : _("What the file includes and overrides."));
    bool can_copy = node->parent && !node->parent->parent;
    ui_set_text(self->banner, !source_is_library(project, node->source) ? NULL
                              : can_copy
                                  ? _("This is from the library, and read-only. Override it, "
                                      "or duplicate it for one of your own.")
                                  : _("This is from the library, and read-only."));
    gtk_widget_set_visible(gtk_widget_get_parent(self->banner),
                           gtk_widget_get_visible(self->banner));
    gtk_widget_set_visible(gtk_widget_get_next_sibling(self->banner),
                           address_depth(address_of_node(project, node)) == 0 &&
                               can_override(ELEMENT_MIEN, node->element));
}

static void show_override(MienSession *session, G_GNUC_UNUSED GObject *page)
{
    const Project *project = session_project(session);
    const Node *root = ((const File *)project->files->pdata[0])->root;
    session_reveal(session,
                   address_child(address_of_node(project, root), ELEMENT_OVERRIDE,
                                 count_children(root, ELEMENT_OVERRIDE) - 1),
                   FIELD_END);
}

static void add_override(MienBehaviourPage *self)
{
    const Project *project = session_project(self->session);
    Address selected = session_selected(self->session, SLOT_BEHAVIOUR);
    session_change(
        self->session,
        &(Change){CHANGE_INSERT,
                  address_of_node(project, ((const File *)project->files->pdata[0])->root),
                  .child = ELEMENT_OVERRIDE,
                  .settings = {{selector_field(selected.element), selected.id}}});
    session_after_jobs(self->session, show_override, G_OBJECT(self));
}

static void refresh(MienBehaviourPage *self)
{
    Address address = session_selected(self->session, SLOT_BEHAVIOUR);
    const Node *node = address_node(session_project(self->session), address);
    element_editor_show(self->editor, address);
    gtk_stack_set_visible_child_name(self->stack, node ? "definition" : "nothing");
    if (node && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        show_heading(self, node);
        gtk_widget_set_visible(gtk_widget_get_parent(self->uses), node->parent != NULL);
        show_uses(self, address);
    }
}

static void show_definition(MienBehaviourPage *self)
{
    gtk_stack_set_visible_child_name(self->views, "definition");
}

/* Shows the selection, and returns whether it is another definition than before. */
static bool follow_selection(MienBehaviourPage *self)
{
    Address address = session_selected(self->session, SLOT_BEHAVIOUR);
    bool is_another = address.id && !same_address(address, self->shown) &&
                      !session_just_renamed(self->session, self->shown.id);
    if (address.id) {
        address_keep(&self->shown, address);
    }
    refresh(self);
    if (is_another) {
        gtk_adjustment_set_value(
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
    }
    return is_another;
}

/* The map follows the selection too, so it stays. */
static void on_selected(MienBehaviourPage *self)
{
    if (follow_selection(self) &&
        strcmp(gtk_stack_get_visible_child_name(self->views), "map") != 0) {
        show_definition(self);
    }
}

/* A compilation changes the selection only to something new, which then asks for what it lacks. */
static void on_compiled(MienBehaviourPage *self)
{
    const Project *project = session_project(self->session);
    GtkWidget *view = gtk_stack_get_visible_child(self->views);
    if (!follow_selection(self) || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        (MIEN_IS_BEHAVIOUR_TABLE(view) && table_definitions(view) == self->shown.element)) {
        return;
    }
    show_definition(self);
    const Node *node = address_node(project, self->shown);
    g_autoptr(Sentence) sentence = has_sentence(node->element) ? sentence_new(project, node) : NULL;
    if (sentence && sentence_piece(sentence, sentence_first_missing(sentence))) {
        element_editor_reveal(self->editor, self->shown, FIELD_END);
    }
}

/* The bar has a fixed height, so that nothing moves when the focus does. */
static void show_help(MienBehaviourPage *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *at = root ? gtk_root_get_focus(root) : NULL;
    if (at && gtk_widget_get_ancestor(at, GTK_TYPE_POPOVER)) {
        return;
    }
    at = at && gtk_widget_is_ancestor(at, GTK_WIDGET(self->views)) ? at : NULL;
    while (at && !gtk_widget_get_tooltip_text(at)) {
        at = gtk_widget_get_parent(at);
    }
    gtk_inscription_set_text(
        GTK_INSCRIPTION(self->help),
        at ? gtk_widget_get_tooltip_text(at)
           : _("Click any coloured word or field, and this line says what it means."));
}

static void on_rooted(MienBehaviourPage *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    if (root) {
        ui_listen(root, "notify::focus-widget", G_CALLBACK(show_help), self);
        show_help(self);
    }
}

static void add_template(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *number)
{
    MienBehaviourPage *self = MIEN_BEHAVIOUR_PAGE(widget);
    const Template *template = list_item(self->templates, g_variant_get_uint32(number));
    g_signal_emit_by_name(self->session, "flush");
    session_change(self->session,
                   &(Change){CHANGE_PASTE, .other = template->title, .text = template->text});
}

static GMenuModel *make_add_menu(const MienBehaviourPage *self)
{
    g_autoptr(GArray) kinds = behaviour_kinds();
    g_autoptr(GMenu) templates = g_menu_new();
    GMenu *menu = g_menu_new();
    for (guint i = 0; i < self->templates->len; i++) {
        g_autofree char *action = g_strdup_printf("behaviour.template(uint32 %u)", i);
        g_menu_append(templates, ((const Template *)self->templates->pdata[i])->title, action);
    }
    g_menu_append_submenu(menu, _("From a te_mplate"), G_MENU_MODEL(templates));
    for (guint i = 0; i < kinds->len; i++) {
        Element kind = g_array_index(kinds, Element, i);
        g_autofree char *label = g_strdup_printf(_("Add _%s\u2026"), element_noun(kind));
        g_autofree char *action = g_strconcat("win.add::", element_spec(kind)->name, NULL);
        g_menu_append(menu, label, action);
    }
    return G_MENU_MODEL(menu);
}

static GtkWidget *make_sidebar(MienBehaviourPage *self)
{
    g_autoptr(GMenuModel) menu = make_add_menu(self);
    GtkWidget *add = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Add"), "menu-model", menu,
                                  "direction", GTK_ARROW_UP, NULL);
    GtkWidget *buttons =
        ui_row(0, ui_describe(add, _("Add behaviour")), ui_grow(gtk_label_new(NULL)),
               ui_icon_button("edit-copy-symbolic", _("Duplicate"), "win.duplicate"),
               ui_icon_button("user-trash-symbolic", _("Delete"), "win.delete"), NULL);
    GtkWidget *outline = behaviour_outline_new(self->session);
    gtk_widget_set_vexpand(outline, true);
    GtkWidget *sidebar = ui_column(0, outline, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                                   ui_pad(buttons, 4), NULL);
    gtk_widget_set_size_request(sidebar, SIDEBAR_WIDTH, -1);
    return sidebar;
}

static void add_starter(GtkWidget *list, const char *title, const char *summary, const char *action)
{
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", false, "activatable", true, NULL);
    g_object_set(row, "title", title, "subtitle", summary, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              gtk_image_new_from_icon_name("list-add-symbolic"));
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(row), action);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(list), ui_describe(row, title));
}

static GtkWidget *make_nothing(const MienBehaviourPage *self)
{
    GtkWidget *blank =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Start from nothing"), NULL);
    GtkWidget *ready =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Or from a template"), NULL);
    add_starter(blank, _("Add a rule"), _("How characters react when something happens."),
                "win.add::rule");
    add_starter(blank, _("Add an action"),
                _("Something that characters decide to do by themselves."), "win.add::action");
    add_starter(blank, _("Add a choice"), _("A question that your game asks them."),
                "win.add::choice");
    for (guint i = 0; i < self->templates->len; i++) {
        const Template *template = self->templates->pdata[i];
        g_autofree char *action = g_strdup_printf("behaviour.template(uint32 %u)", i);
        add_starter(ready, template->title, template->summary, action);
    }
    return ui_scroll(g_object_new(ADW_TYPE_CLAMP, "maximum-size", 680, "tightening-threshold", 680,
                                  "child", ui_pad(ui_column(18, blank, ready, NULL), 14), NULL));
}

static GtkWidget *make_definition(MienBehaviourPage *self)
{
    self->title = ui_label(NULL, "title-3");
    self->caption = ui_paragraph(NULL, "dim-label");
    self->banner = ui_grow(ui_paragraph(NULL, NULL));
    GtkWidget *override = ui_text_button(_("Override"), NULL);
    GtkWidget *note = ui_row(8, self->banner, override, NULL);
    gtk_widget_add_css_class(note, "library-note");
    gtk_widget_set_valign(override, GTK_ALIGN_CENTER);
    ui_listen(override, "clicked", G_CALLBACK(add_override), self);
    self->editor = element_editor_new(self->session, 2);
    self->uses = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_label_set_max_width_chars(GTK_LABEL(self->title), 10);
    GtkWidget *all =
        ui_column(10, ui_column(2, self->title, self->caption, NULL), note, self->editor, NULL);
    self->scroller = ui_scroll(g_object_new(ADW_TYPE_CLAMP, "maximum-size", READABLE_WIDTH,
                                            "tightening-threshold", READABLE_WIDTH, "child",
                                            ui_pad(all, 14), NULL));
    GtkWidget *aside = ui_scroll(
        ui_pad(ui_column(0, outcomes_panel_new(self->session), training_panel_new(self->session),
                         scores_panel_new(self->session), plan_panel_new(self->session),
                         ui_column(4, ui_label(_("Used by"), "heading"), self->uses, NULL), NULL),
               12));
    gtk_widget_set_size_request(aside, ASIDE_WIDTH, -1);
    return ui_split(GTK_ORIENTATION_HORIZONTAL, self->scroller, aside, true);
}

static void on_tab_toggled(GtkToggleButton *tab, GtkStack *views)
{
    if (gtk_toggle_button_get_active(tab)) {
        gtk_stack_set_visible_child(views, g_object_get_data(G_OBJECT(tab), "view"));
    }
}

static void follow_views(GtkToggleButton *tab, G_GNUC_UNUSED GParamSpec *property, GtkStack *views)
{
    if (gtk_stack_get_visible_child(views) == g_object_get_data(G_OBJECT(tab), "view")) {
        gtk_toggle_button_set_active(tab, true);
    }
}

static void add_view(MienBehaviourPage *self, GtkWidget *tabs, const char *name, const char *title,
                     GtkWidget *view)
{
    GtkWidget *tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", title, "has-frame", false,
                                  "group", gtk_widget_get_first_child(tabs), NULL);
    g_object_set_data(G_OBJECT(tab), "view", view);
    ui_listen(self->views, "notify::visible-child", G_CALLBACK(follow_views), tab);
    g_signal_connect_object(tab, "toggled", G_CALLBACK(on_tab_toggled), self->views, 0);
    gtk_box_append(GTK_BOX(tabs), ui_describe(tab, title));
    gtk_stack_add_named(self->views, view, name);
}

static GtkWidget *make_views(MienBehaviourPage *self)
{
    GtkWidget *tabs = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_widget_add_css_class(tabs, "slim-tabs");
    gtk_stack_add_named(self->stack, make_nothing(self), "nothing");
    gtk_stack_add_named(self->stack, make_definition(self), "definition");
    add_view(self, tabs, "definition", _("Definition"), GTK_WIDGET(self->stack));
    add_view(self, tabs, "map", _("Cause and effect"),
             ui_scroll(ui_pad(cause_view_new(self->session), 14)));
    add_view(self, tabs, "statuses", _("Statuses"), status_table_new(self->session));
    add_view(self, tabs, "lines", _("Lines"), line_table_new(self->session));
    self->help =
        g_object_new(GTK_TYPE_INSCRIPTION, "min-lines", 2, "nat-lines", 2, "wrap-mode",
                     PANGO_WRAP_WORD, "css-classes", (const char *[]){"help-bar", NULL}, NULL);
    return ui_column(0, ui_pad(tabs, 5), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), self->views,
                     ui_describe(self->help, _("Help")), NULL);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(MIEN_BEHAVIOUR_PAGE(object)->templates);
    address_clear(&MIEN_BEHAVIOUR_PAGE(object)->shown);
    G_OBJECT_CLASS(mien_behaviour_page_parent_class)->finalize(object);
}

static void mien_behaviour_page_class_init(MienBehaviourPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "behaviour.template", "u",
                                    add_template);
}

static void mien_behaviour_page_init(MienBehaviourPage *self)
{
    self->templates = templates_list();
    self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, "vhomogeneous", false, NULL);
    self->views = g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, "vhomogeneous", false,
                               "vexpand", true, NULL);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
    g_signal_connect(self, "notify::root", G_CALLBACK(on_rooted), NULL);
}

GtkWidget *behaviour_page_new(MienSession *session)
{
    MienBehaviourPage *self = g_object_new(mien_behaviour_page_get_type(), NULL);
    self->session = session;
    /* This is connected before the element editor is made, so that the editor gets a renamed
     * definition's new id before it looks for the old one. */
    ui_listen(session, "compiled", G_CALLBACK(on_compiled), self);
    ui_listen(session, "selected", G_CALLBACK(on_selected), self);
    ui_listen(session, "reveal", G_CALLBACK(show_definition), self);
    adw_bin_set_child(ADW_BIN(self), ui_split(GTK_ORIENTATION_HORIZONTAL, make_sidebar(self),
                                              make_views(self), false));
    return GTK_WIDGET(self);
}
