/* Lists the project's behaviour under collapsible headings, and filters it by a search. */
#include "editor/behaviour/outline.h"

#include "editor/model/labels.h"
#include "editor/model/node_problems.h"
#include "editor/widgets/item_list.h"

#include <glib/gi18n.h>

/* A definition, or the heading over those of one kind. An item is kept from one compilation to the
 * next if it looks the same, so it holds no pointer into the project. */
G_DECLARE_FINAL_TYPE(MienBehaviourItem, mien_behaviour_item, MIEN, BEHAVIOUR_ITEM, GObject)

struct _MienBehaviourItem {
    GObject parent_instance;
    Element kind;
    char *title;
    char *name; /* shown in place of the title; or null */
    bool is_heading;
    bool is_open;
    bool is_library;
    const char *severity; /* the static name of its worst problem's severity, or null */
};

static void item_clear(MienBehaviourItem *row)
{
    g_free(row->title);
    g_free(row->name);
}

DEFINE_ITEM_TYPE(MienBehaviourItem, mien_behaviour_item, item_clear)

static gboolean item_looks_same(const void *left, const void *right)
{
    const MienBehaviourItem *a = left;
    const MienBehaviourItem *b = right;
    return a->kind == b->kind && a->is_heading == b->is_heading && a->is_open == b->is_open &&
           a->is_library == b->is_library && g_strcmp0(a->severity, b->severity) == 0 &&
           strcmp(a->title, b->title) == 0 && g_strcmp0(a->name, b->name) == 0;
}

struct _MienBehaviourOutline {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *search;
    GtkWidget *with_library;
    GtkWidget *view;
    MienItemList *rows;
    GtkSingleSelection *selection;
    Snapshot *snapshot; /* the compilation that `nodes` point into */
    GPtrArray *nodes;   /* the node of each row, or null for a heading */
    bool is_collapsed[ELEMENT_COUNT];
    bool syncing;
};

G_DEFINE_FINAL_TYPE(MienBehaviourOutline, mien_behaviour_outline, ADW_TYPE_BIN)

GArray *behaviour_kinds(void)
{
    static const Element first[] = {ELEMENT_ACTION,  ELEMENT_CHOICE, ELEMENT_RULE, ELEMENT_GOAL,
                                    ELEMENT_ROUTINE, ELEMENT_EVENT,  ELEMENT_THING};
    GArray *kinds = g_array_new(false, false, sizeof(Element));
    g_array_append_vals(kinds, first, G_N_ELEMENTS(first));
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        bool is_wanted = element_allows(ELEMENT_MIEN, element) &&
                         is_definition(ELEMENT_MIEN, element) && slot_of(element) == SLOT_BEHAVIOUR;
        for (size_t i = 0; i < G_N_ELEMENTS(first); i++) {
            is_wanted &= first[i] != element;
        }
        if (is_wanted) {
            g_array_append_val(kinds, element);
        }
    }
    return kinds;
}

/* Searches the text and attributes of a definition, so that typing a trait's id finds everything
 * that reads it. */
static bool mentions(const Node *node, const char *wanted)
{
    bool found = text_matches(node->text, wanted);
    for (uint32_t i = 0; i < node->attribute_count && !found; i++) {
        found = text_matches(node->attributes[i].text, wanted);
    }
    for (const Node *child = node->first_child; child && !found; child = child->next) {
        found = !is_definition(node->element, child->element) && mentions(child, wanted);
    }
    return found;
}

static void gather(GPtrArray *nodes, const Node *parent, Element kind)
{
    for (const Node *node = parent->first_child; node; node = node->next) {
        if (node->element == kind) {
            g_ptr_array_add(nodes, (void *)node);
        } else if (node->element == ELEMENT_MODEL && element_allows(ELEMENT_MODEL, kind)) {
            gather(nodes, node, kind);
        }
    }
}

/* Sorts the project's definitions before the library's, then by model, then by name or id. Those
 * with neither come last, in the order written. */
static int compare_nodes(const void *left, const void *right, void *project)
{
    const Node *a = *(const Node *const *)left;
    const Node *b = *(const Node *const *)right;
    int by_home = source_is_library(project, a->source) - source_is_library(project, b->source);
    Field id = field_named(a->element, "id");
    int by_model = a->parent ? g_ascii_strcasecmp(node_text(a->parent, FIELD_ID, ""),
                                                  node_text(b->parent, FIELD_ID, ""))
                             : 0;
    if (by_home || by_model) {
        return by_home ? by_home : by_model;
    }
    return g_ascii_strcasecmp(node_text(a, FIELD_NAME, node_text(a, id, "~")),
                              node_text(b, FIELD_NAME, node_text(b, id, "~")));
}

static GPtrArray *list_nodes(const Project *project, Element kind)
{
    GPtrArray *nodes = g_ptr_array_new();
    FOR_EACH (const File, file, project->files) {
        if (kind == ELEMENT_MIEN) {
            g_ptr_array_add(nodes, (void *)file->root);
        } else {
            gather(nodes, file->root, kind);
        }
    }
    g_ptr_array_sort_with_data(nodes, compare_nodes, (void *)project);
    return nodes;
}

static MienBehaviourItem *add_row(MienBehaviourOutline *self, GPtrArray *rows, Element kind,
                                  const Node *node, const char *title)
{
    MienBehaviourItem *row = g_object_new(mien_behaviour_item_get_type(), NULL);
    row->kind = kind;
    row->is_heading = node == NULL;
    row->title = g_strdup(title);
    g_ptr_array_add(rows, row);
    g_ptr_array_add(self->nodes, (void *)node);
    return row;
}

static void add_kind(MienBehaviourOutline *self, GPtrArray *rows, Element kind,
                     const Node *selected)
{
    const Project *project = session_project(self->session);
    const char *wanted = gtk_editable_get_text(GTK_EDITABLE(self->search));
    bool with_library = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->with_library));
    bool is_open = *wanted || !self->is_collapsed[kind];
    g_autofree char *plural = element_plural(kind);
    g_autoptr(GPtrArray) nodes = list_nodes(project, kind);
    guint heading = rows->len;
    FOR_EACH (Node, node, nodes) {
        bool is_library = source_is_library(project, node->source);
        g_autofree char *title = definition_title(project, node);
        bool is_found = !*wanted || text_matches(title, wanted) || mentions(node, wanted);
        if (!is_found || (is_library && !with_library && !*wanted && node != selected)) {
            continue;
        }
        if (rows->len == heading) {
            add_row(self, rows, kind, NULL, plural)->is_open = is_open;
        }
        const Diagnostic *problem = node->parent ? worst_problem(project, node) : NULL;
        if (is_open || node == selected) {
            MienBehaviourItem *row = add_row(self, rows, kind, node, title);
            row->name = g_strdup(node_text(node, FIELD_NAME, NULL));
            row->is_library = is_library;
            row->severity = problem ? severity_text(problem->severity) : NULL;
        }
    }
}

static void refresh(MienBehaviourOutline *self)
{
    Snapshot *latest = session_latest(self->session);
    if (!latest || !gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    const Node *selected =
        address_node(latest->project, session_selected(self->session, SLOT_BEHAVIOUR));
    g_autoptr(GArray) kinds = behaviour_kinds();
    g_autoptr(GPtrArray) rows = item_array_new();
    g_clear_pointer(&self->snapshot, snapshot_unref);
    self->snapshot = snapshot_ref(latest);
    g_ptr_array_set_size(self->nodes, 0);
    for (guint i = 0; i < kinds->len; i++) {
        add_kind(self, rows, g_array_index(kinds, Element, i), selected);
    }
    add_kind(self, rows, ELEMENT_MIEN, selected);
    guint position = 0;
    bool is_listed = selected && g_ptr_array_find(self->nodes, selected, &position);
    self->syncing = true;
    item_list_update(self->rows, rows);
    ui_reveal_row(self->view, self->selection, is_listed ? position : GTK_INVALID_LIST_POSITION);
    self->syncing = false;
}

/* Selects the row's definition. Returns false for a heading. */
static bool select_row(MienBehaviourOutline *self, guint position)
{
    const Node *node = list_item(self->nodes, position);
    if (node) {
        session_select_in(self->session, SLOT_BEHAVIOUR,
                          address_of_node(self->snapshot->project, node));
    }
    return node != NULL;
}

static void on_selection(MienBehaviourOutline *self)
{
    if (!self->syncing) {
        select_row(self, gtk_single_selection_get_selected(self->selection));
    }
}

static void toggle_row(MienBehaviourOutline *self, guint position)
{
    const MienBehaviourItem *row = item_list_get(self->rows, position);
    if (row && row->is_heading) {
        self->is_collapsed[row->kind] ^= true;
        refresh(self);
    }
}

static void on_heading_clicked(GtkWidget *button, GtkListItem *item)
{
    GtkWidget *outline = gtk_widget_get_ancestor(button, mien_behaviour_outline_get_type());
    toggle_row(MIEN_BEHAVIOUR_OUTLINE(outline), gtk_list_item_get_position(item));
}

/* Enter selects the row whose title is exactly what was typed, or else the first match. */
static void on_search_entered(MienBehaviourOutline *self)
{
    guint best = 1;
    refresh(self);
    for (guint i = self->nodes->len; i-- > 0;) {
        const MienBehaviourItem *row = item_list_get(self->rows, i);
        bool is_it = strcmp(row->title, gtk_editable_get_text(GTK_EDITABLE(self->search))) == 0;
        best = is_it && !row->is_heading ? i : best;
    }
    select_row(self, best);
}

static GtkWidget *make_heading(GtkListItem *item, const MienBehaviourItem *row)
{
    GtkWidget *arrow =
        gtk_image_new_from_icon_name(row->is_open ? "pan-down-symbolic" : "pan-end-symbolic");
    GtkWidget *label = ui_label(row->title, "family");
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", ui_row(4, arrow, label, NULL), "focusable", false,
                     "css-classes", (const char *[]){"flat", "line", NULL}, NULL);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_heading_clicked), item, 0);
    return button;
}

static GtkWidget *make_icon(const char *name, const char *style, const char *label)
{
    GtkWidget *icon = gtk_image_new_from_icon_name(name);
    gtk_widget_add_css_class(icon, style);
    return ui_describe(icon, label);
}

static GtkWidget *make_entry(const MienBehaviourItem *row)
{
    GtkWidget *title =
        g_object_new(GTK_TYPE_INSCRIPTION, "text", row->name ? row->name : row->title,
                     "margin-start", 24, "valign", GTK_ALIGN_CENTER, "hexpand", true,
                     "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    GtkWidget *icon = NULL;
    if (row->severity) {
        g_autofree char *name = g_strconcat("dialog-", row->severity, "-symbolic", NULL);
        icon = make_icon(name, row->severity, row->severity);
    } else if (row->is_library) {
        icon = make_icon("changes-prevent-symbolic", "dim-label", _("From the library"));
    }
    return ui_row(4, title, icon, NULL);
}

static void on_bind(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    const MienBehaviourItem *row = gtk_list_item_get_item(item);
    GtkWidget *child = row->is_heading ? make_heading(item, row) : make_entry(row);
    gtk_list_item_set_selectable(item, !row->is_heading);
    gtk_list_item_set_child(item, ui_describe(child, row->title));
}

static void finalize(GObject *object)
{
    MienBehaviourOutline *self = MIEN_BEHAVIOUR_OUTLINE(object);
    g_ptr_array_unref(self->nodes);
    g_clear_pointer(&self->snapshot, snapshot_unref);
    G_OBJECT_CLASS(mien_behaviour_outline_parent_class)->finalize(object);
}

static void mien_behaviour_outline_class_init(MienBehaviourOutlineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_behaviour_outline_init(MienBehaviourOutline *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    self->nodes = g_ptr_array_new();
    self->search = ui_search_new(_("Search behaviour"));
    self->with_library = ui_describe(gtk_check_button_new_with_label(_("Show the library\u2019s")),
                                     _("Show the library"));
    self->rows = item_list_new(mien_behaviour_item_get_type(), item_looks_same);
    self->selection = ui_selection_new(G_LIST_MODEL(self->rows));
    self->view = ui_describe(gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory),
                             _("Behaviour outline"));
    gtk_widget_add_css_class(self->view, "outline");
    ui_add_shortcut(self->view, "Delete", "win.delete");
    ui_listen(self->search, "search-changed", G_CALLBACK(refresh), self);
    ui_listen(self->search, "activate", G_CALLBACK(on_search_entered), self);
    ui_listen(self->with_library, "toggled", G_CALLBACK(refresh), self);
    ui_listen(self->selection, "selection-changed", G_CALLBACK(on_selection), self);
    ui_listen(self->view, "activate", G_CALLBACK(toggle_row), self);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
    adw_bin_set_child(ADW_BIN(self), ui_column(0, ui_pad(self->search, 6),
                                               ui_searched_list(self->search, self->view),
                                               ui_pad(self->with_library, 4), NULL));
}

GtkWidget *behaviour_outline_new(MienSession *session)
{
    MienBehaviourOutline *self = g_object_new(mien_behaviour_outline_get_type(), NULL);
    self->session = session;
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
