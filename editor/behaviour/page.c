/* Lays out the Behaviour page, and shows the selected definition's heading and uses. */
#include "editor/behaviour/page.h"

#include "compiler/edit/references.h"
#include "editor/behaviour/outline.h"
#include "editor/behaviour/plan_panel.h"
#include "editor/behaviour/scores_panel.h"
#include "editor/behaviour/training_panel.h"
#include "editor/model/labels.h"
#include "editor/widgets/element_editor.h"
#include "editor/widgets/link_button.h"

enum { MOST_USES = 40 };

struct _MienBehaviourPage {
    AdwBin parent_instance;
    MienSession *session;
    GtkStack *stack;
    GtkWidget *title;
    GtkWidget *caption;
    GtkWidget *banner;
    GtkWidget *editor;
    GtkWidget *scroller;
    GtkWidget *uses;
    const Node *shown; /* only compared, since it may have been freed */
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
        char *line = describe_use(project, reference);
        if (g_hash_table_add(seen, line) && g_hash_table_size(seen) <= MOST_USES) {
            add_use(self, reference, line);
        }
    }
    guint count = g_hash_table_size(seen);
    g_autofree char *rest = g_strdup_printf("and %u more", count - MOST_USES);
    if (count == 0 || count > MOST_USES) {
        gtk_box_append(GTK_BOX(self->uses),
                       ui_label(count ? rest : "Nothing names it.", "dim-label"));
    }
}

static void show_heading(MienBehaviourPage *self, const Node *node)
{
    const Project *project = session_project(self->session);
    g_autofree char *title = definition_title(project, node);
    g_autofree char *file = g_path_get_basename(node->source->path);
    g_autofree char *caption = g_strdup_printf("%s in %s. %s", element_noun(node->element), file,
                                               element_spec(node->element)->meaning);
    caption[0] = g_ascii_toupper(caption[0]);
    ui_set_text(self->title, title);
    ui_set_text(self->caption, node->parent ? caption : "What the file includes and overrides.");
    bool can_copy = node->parent && !node->parent->parent;
    ui_set_text(self->banner,
                !source_is_library(project, node->source) ? NULL
                : can_copy
                    ? "This is from the library, and read-only. Duplicate it for one of your own."
                    : "This is from the library, and read-only.");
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
    self->shown = node;
}

static void on_selected(MienBehaviourPage *self)
{
    const Node *before = self->shown;
    refresh(self);
    if (self->shown != before) {
        gtk_adjustment_set_value(
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
    }
}

static GtkWidget *make_sidebar(MienSession *session)
{
    g_autoptr(GArray) kinds = behaviour_kinds();
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < kinds->len; i++) {
        const char *name = element_spec(g_array_index(kinds, Element, i))->name;
        g_autofree char *label = g_strconcat("Add _", name, "\u2026", NULL);
        g_autofree char *action = g_strconcat("win.add::", name, NULL);
        g_menu_append(menu, label, action);
    }
    GtkWidget *add = g_object_new(ADW_TYPE_SPLIT_BUTTON, "label", "Add action", "menu-model", menu,
                                  "dropdown-tooltip", "Add something else", NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(add), "win.add::action");
    GtkWidget *buttons =
        ui_row(0, ui_describe(add, "Add action"), ui_grow(gtk_label_new(NULL)),
               ui_icon_button("edit-copy-symbolic", "Duplicate", "win.duplicate"),
               ui_icon_button("user-trash-symbolic", "Delete", "win.delete"), NULL);
    GtkWidget *outline = behaviour_outline_new(session);
    gtk_widget_set_vexpand(outline, true);
    GtkWidget *sidebar = ui_column(0, outline, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                                   ui_pad(buttons, 4), NULL);
    gtk_widget_set_size_request(sidebar, 236, -1);
    return sidebar;
}

static GtkWidget *make_nothing(void)
{
    GtkWidget *action = ui_text_button("Add an action", NULL);
    GtkWidget *choice = ui_text_button("Add a choice", NULL);
    GtkWidget *buttons = ui_row(8, action, choice, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(action), "win.add::action");
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(choice), "win.add::choice");
    gtk_widget_add_css_class(action, "suggested-action");
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    return g_object_new(ADW_TYPE_STATUS_PAGE, "title", "Nothing is selected", "description",
                        "An action is something that characters do by themselves. A choice is a "
                        "question that your game asks them.",
                        "child", buttons, NULL);
}

static GtkWidget *make_definition(MienBehaviourPage *self)
{
    self->title = ui_label(NULL, "title-3");
    self->caption = ui_paragraph(NULL, "dim-label");
    self->banner = ui_paragraph(NULL, "library-note");
    self->editor = element_editor_new(self->session, 2);
    self->uses = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_label_set_max_width_chars(GTK_LABEL(self->title), 10);
    GtkWidget *all = ui_column(10, ui_column(2, self->title, self->caption, NULL), self->banner,
                               self->editor, NULL);
    self->scroller = ui_scroll(ui_pad(all, 14));
    GtkWidget *aside = ui_scroll(
        ui_pad(ui_column(0, training_panel_new(self->session), scores_panel_new(self->session),
                         plan_panel_new(self->session),
                         ui_column(4, ui_label("Used by", "heading"), self->uses, NULL), NULL),
               12));
    gtk_widget_set_size_request(aside, 360, -1);
    return ui_split(GTK_ORIENTATION_HORIZONTAL, self->scroller, aside, true);
}

static void mien_behaviour_page_class_init(G_GNUC_UNUSED MienBehaviourPageClass *klass)
{
}

static void mien_behaviour_page_init(MienBehaviourPage *self)
{
    self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, "vhomogeneous", false, NULL);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *behaviour_page_new(MienSession *session)
{
    MienBehaviourPage *self = g_object_new(mien_behaviour_page_get_type(), NULL);
    self->session = session;
    /* This is connected before the element editor is made, so that the editor gets a renamed
     * definition's new id before it looks for the old one. */
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(on_selected), self);
    gtk_stack_add_named(self->stack, make_nothing(), "nothing");
    gtk_stack_add_named(self->stack, make_definition(self), "definition");
    adw_bin_set_child(ADW_BIN(self), ui_split(GTK_ORIENTATION_HORIZONTAL, make_sidebar(session),
                                              GTK_WIDGET(self->stack), false));
    return GTK_WIDGET(self);
}
