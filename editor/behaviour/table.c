/* Shows one page of a table at a time. A row is a form without labels, and then its sentences. */
#include "editor/behaviour/table.h"

#include "editor/model/behaviour/table_rows.h"
#include "editor/model/labels.h"
#include "editor/model/node_problems.h"
#include "editor/widgets/form.h"
#include "editor/widgets/link_button.h"
#include "editor/widgets/sentence/view.h"

#include <glib/gi18n.h>

enum { PAGE_ROWS = 12, MOST_TITLE_CHARS = 20, SENTENCES_WIDTH = 190, COLUMN_GAP = 8 };

/* The size groups that keep the columns straight: one for each field, and then these. */
enum {
    MOST_FIELDS = 6,
    COLUMN_TITLE = MOST_FIELDS,
    COLUMN_FORM,
    COLUMN_SENTENCES,
    COLUMN_TOOLS,
    COLUMN_COUNT
};

typedef struct TableKind {
    Element definitions;
    Field fields[MOST_FIELDS]; /* the first takes any spare room */
    int widths[MOST_FIELDS];   /* the least, in pixels */
    int title_chars;
    const char *first_heading;
    const char *last_heading;
    const char *naming;  /* what the entry for a new definition asks for */
    const char *adding;  /* what a row's button adds */
    const char *nothing; /* shown when there are no rows */
} TableKind;

static const TableKind statuses = {
    ELEMENT_STATUS,
    {FIELD_STATUS_SCOPE, FIELD_LASTS, FIELD_STACKS, FIELD_FADES},
    {0, 110},
    18,
    N_("Status"),
    N_("What it does"),
    N_("Name a new status"),
    N_("Add a trait that it changes"),
    N_("A status is a named state, such as \u201cWell fed\u201d or \u201cRobbed me\u201d, that "
       "adds to traits while it lasts."),
};

static const TableKind lines = {
    ELEMENT_CHOICE,
    {FIELD_TEXT, FIELD_SPEAKER, FIELD_ONCE},
    {240, 90},
    9,
    N_("Set"),
    N_("When it can be said"),
    N_("Name a new set of lines"),
    N_("Add a line to this set"),
    N_("Lines come in sets, such as greetings. A rule or an action says a set, and one of its "
       "lines is picked."),
};

typedef struct Row {
    MienBehaviourTable *table;
    Address address;
    GtkWidget *box;
    GtkWidget *title;
    GtkWidget *badge;
    GtkWidget *form;
    GtkWidget *sheet; /* marks a line from a sheet, in place of the tools */
    GtkWidget *sentences;
    GtkWidget *tools;
} Row;

struct _MienBehaviourTable {
    AdwBin parent_instance;
    MienSession *session;
    const TableKind *kind;
    GtkSizeGroup *columns[COLUMN_COUNT];
    Row rows[PAGE_ROWS]; /* each is made when it is first needed */
    GtkWidget *body;
    GtkWidget *search;
    GtkWidget *naming;
    GtkWidget *nothing;
    GtkWidget *position;
    guint first;     /* the row at the top of the page */
    Address awaited; /* something new, to put the cursor in once it has been compiled */
};

G_DEFINE_FINAL_TYPE(MienBehaviourTable, mien_behaviour_table, ADW_TYPE_BIN)

static GtkWidget *in_column(MienBehaviourTable *self, int column, GtkWidget *cell)
{
    gtk_size_group_add_widget(self->columns[column], cell);
    gtk_widget_set_valign(cell, GTK_ALIGN_START);
    return cell;
}

static void go_to_awaited(MienSession *session, GObject *object);

static void add_and_await(MienBehaviourTable *self, const Change *change, Address result)
{
    address_keep(&self->awaited, result);
    g_signal_emit_by_name(self->session, "flush");
    session_change(self->session, change);
    session_after_jobs(self->session, go_to_awaited, G_OBJECT(self));
}

static void on_add(Row *row)
{
    bool is_line = row->table->kind == &lines;
    Change change = {CHANGE_INSERT, is_line ? address_parent(row->address) : row->address,
                     .child = is_line ? ELEMENT_OPTION : ELEMENT_MODIFY,
                     .settings = {{is_line ? FIELD_TEXT : FIELD_END, BLANK_LINE}}};
    const Node *parent = address_node(session_project(row->table->session), change.at);
    add_and_await(row->table, &change,
                  address_child(change.at, change.child, count_children(parent, change.child)));
}

static void on_remove(Row *row)
{
    g_signal_emit_by_name(row->table->session, "flush");
    session_change(row->table->session, &(Change){CHANGE_DELETE, .at = row->address});
}

static GtkWidget *make_tool(Row *row, const char *icon, const char *label, void (*act)(Row *))
{
    GtkWidget *button = ui_icon_button(icon, label, NULL);
    gtk_widget_add_css_class(button, "tiny");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(act), row);
    return button;
}

/* Lines share spare room between their text and their sentences. Statuses have no text. */
static GtkWidget *make_line(MienBehaviourTable *self, GtkWidget *title, GtkWidget *fields,
                            GtkWidget *sentences, GtkWidget *tools)
{
    gtk_widget_set_size_request(sentences, SENTENCES_WIDTH, -1);
    gtk_widget_set_hexpand(title, false);
    gtk_widget_set_hexpand(fields, self->kind == &lines);
    return ui_row(COLUMN_GAP, in_column(self, COLUMN_TITLE, title),
                  in_column(self, COLUMN_FORM, fields),
                  ui_grow(in_column(self, COLUMN_SENTENCES, sentences)),
                  in_column(self, COLUMN_TOOLS, tools), NULL);
}

static void make_row(MienBehaviourTable *self, Row *row)
{
    GtkWidget *name = ui_label(NULL, "accent");
    g_object_set(name, "width-chars", self->kind->title_chars, "max-width-chars", MOST_TITLE_CHARS,
                 NULL);
    row->table = self;
    row->title = link_button_new(self->session, name);
    row->badge = gtk_image_new();
    row->form = form_new_row(self->session, self->kind->fields, self->columns);
    row->sheet = gtk_image_new_from_icon_name("x-office-spreadsheet-symbolic");
    gtk_widget_add_css_class(ui_pad(row->sheet, 5), "dim-label");
    row->sentences = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    row->tools =
        ui_row(0, make_tool(row, "list-add-symbolic", _(self->kind->adding), on_add),
               make_tool(row, "window-close-symbolic", _("Remove this row"), on_remove), NULL);
    gtk_widget_set_margin_top(row->title, 3);
    gtk_widget_set_margin_top(row->sentences, 2);
    row->box = make_line(self, row->title, row->form, row->sentences,
                         ui_row(0, row->tools, row->sheet, row->badge, NULL));
    gtk_widget_add_css_class(row->box, "table-row");
    gtk_box_append(GTK_BOX(self->body), row->box);
}

static GtkWidget *show_sentence(Row *row, GtkWidget *next, Address address)
{
    if (!next) {
        next = sentence_view_new(row->table->session);
        gtk_box_append(GTK_BOX(row->sentences), next);
    }
    sentence_view_show(next, address);
    return gtk_widget_get_next_sibling(next);
}

static void show_sentences(Row *row, const Node *node)
{
    GtkWidget *next = gtk_widget_get_first_child(row->sentences);
    if (node->element == ELEMENT_OPTION || node_written(node, FIELD_WHILE)) {
        next = show_sentence(row, next, row->address);
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        if (has_sentence(child->element)) {
            next = show_sentence(row, next,
                                 address_of_node(session_project(row->table->session), child));
        }
    }
    while (next) {
        GtkWidget *spare = next;
        next = gtk_widget_get_next_sibling(spare);
        gtk_box_remove(GTK_BOX(row->sentences), ui_unfocus(spare));
    }
}

static void show_row(Row *row, const Node *node)
{
    const Project *project = session_project(row->table->session);
    const Node *definition = node->element == ELEMENT_OPTION ? node->parent : node;
    bool is_in_sheet = node->source->is_csv;
    g_autofree char *file = g_path_get_basename(node->source->path);
    g_autofree char *home = g_strdup_printf(_("This is a row of %s."), file);
    const char *title = node_text(definition, FIELD_NAME, node_text(definition, FIELD_ID, ""));
    address_keep(&row->address, address_of_row(project, node));
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(row->title))), title);
    g_autofree char *tip = g_strdup_printf(_("Open \u201c%s\u201d, with all its fields."), title);
    gtk_widget_set_tooltip_text(ui_describe(row->title, title), tip);
    link_button_point(row->title, project, is_in_sheet ? definition : node, FIELD_END);
    form_show(row->form, row->address);
    g_object_set(row->sheet, "visible", is_in_sheet, "tooltip-text", home, NULL);
    show_sentences(row, node);
    ui_show_severity(row->badge, is_in_sheet ? NULL : worst_problem(project, node));
    gtk_widget_set_visible(row->tools, !is_in_sheet && !source_is_library(project, node->source));
}

static GPtrArray *list_rows(const MienBehaviourTable *self)
{
    return table_rows(session_project(self->session), self->kind->definitions,
                      gtk_editable_get_text(GTK_EDITABLE(self->search)));
}

static void refresh(MienBehaviourTable *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    g_autoptr(GPtrArray) nodes = list_rows(self);
    self->first = MIN(self->first, (MAX(nodes->len, 1) - 1) / PAGE_ROWS * PAGE_ROWS);
    for (guint i = 0; i < PAGE_ROWS; i++) {
        const Node *node = list_item(nodes, self->first + i);
        Row *row = &self->rows[i];
        if (node && !row->box) {
            make_row(self, row);
        }
        if (node) {
            show_row(row, node);
        } else if (row->box) {
            form_show(row->form, (Address){.id = NULL});
        }
        if (row->box) {
            gtk_widget_set_visible(row->box, node != NULL);
        }
    }
    g_autofree char *position = g_strdup_printf(
        _("%u to %u of %u"), self->first + 1, MIN(self->first + PAGE_ROWS, nodes->len), nodes->len);
    ui_set_text(self->position, position);
    gtk_widget_set_visible(gtk_widget_get_parent(self->position), nodes->len > PAGE_ROWS);
    gtk_widget_set_visible(self->body, nodes->len > 0);
    gtk_widget_set_visible(self->nothing, nodes->len == 0);
}

static void go_to_awaited(MienSession *session, GObject *object)
{
    MienBehaviourTable *self = MIEN_BEHAVIOUR_TABLE(object);
    const Node *node = address_node(session_project(session), self->awaited);
    bool is_modifier = node && node->element == ELEMENT_MODIFY;
    guint index = 0;
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    g_autoptr(GPtrArray) nodes = list_rows(self);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        !g_ptr_array_find(nodes, is_modifier ? node->parent : node, &index)) {
        return;
    }
    self->first = index / PAGE_ROWS * PAGE_ROWS;
    refresh(self);
    Row *row = &self->rows[index % PAGE_ROWS];
    if (is_modifier) {
        sentence_view_ask(gtk_widget_get_last_child(row->sentences));
    } else {
        form_focus_field(row->form, row->address, self->kind == &lines ? FIELD_TEXT : FIELD_LASTS);
    }
}

static void on_named(MienBehaviourTable *self)
{
    const Project *project = session_project(self->session);
    const File *file = list_item(project->files, 0);
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->naming))));
    if (!*name || !file) {
        gtk_widget_grab_focus(self->naming);
        return;
    }
    Element element = self->kind->definitions;
    g_autofree char *id = unused_id_for(project, element, "", name);
    Address added = {element, .id = id};
    gtk_editable_set_text(GTK_EDITABLE(self->naming), "");
    add_and_await(
        self,
        &(Change){CHANGE_INSERT, address_of_node(project, file->root), .child = element,
                  .settings = {{FIELD_ID, id}, {FIELD_NAME, name}, {FIELD_TEXT, BLANK_LINE}}},
        self->kind == &lines ? address_child(added, ELEMENT_OPTION, 0) : added);
}

static void on_earlier(MienBehaviourTable *self)
{
    self->first -= MIN(self->first, PAGE_ROWS);
    refresh(self);
}

static void on_later(MienBehaviourTable *self)
{
    self->first += PAGE_ROWS;
    refresh(self);
}

static GtkWidget *make_headings(MienBehaviourTable *self)
{
    GtkWidget *fields = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, COLUMN_GAP);
    for (int i = 0; self->kind->fields[i]; i++) {
        g_autofree char *text = field_label(self->kind->fields[i]);
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", i == 0, NULL);
        gtk_widget_set_size_request(label, self->kind->widths[i], -1);
        gtk_box_append(GTK_BOX(fields), in_column(self, i, label));
    }
    GtkWidget *last = ui_label(_(self->kind->last_heading), NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(last), 1);
    GtkWidget *line = make_line(self, ui_label(_(self->kind->first_heading), NULL), fields, last,
                                gtk_label_new(NULL));
    gtk_widget_add_css_class(line, "heading");
    gtk_widget_set_margin_bottom(line, 4);
    return line;
}

static GtkWidget *make_bar(MienBehaviourTable *self)
{
    GtkWidget *add = ui_describe(gtk_button_new_with_label(_("Add")), _("Add to the table"));
    GtkWidget *earlier = ui_icon_button("go-previous-symbolic", _("Earlier rows"), NULL);
    GtkWidget *later = ui_icon_button("go-next-symbolic", _("Later rows"), NULL);
    GtkWidget *naming = ui_row(0, self->naming, add, NULL);
    gtk_widget_add_css_class(naming, "linked");
    ui_listen(add, "clicked", G_CALLBACK(on_named), self);
    ui_listen(self->naming, "activate", G_CALLBACK(on_named), self);
    ui_listen(earlier, "clicked", G_CALLBACK(on_earlier), self);
    ui_listen(later, "clicked", G_CALLBACK(on_later), self);
    ui_listen(self->search, "search-changed", G_CALLBACK(refresh), self);
    return ui_row(8, naming, ui_grow(gtk_label_new(NULL)),
                  ui_row(0, earlier, self->position, later, NULL), self->search, NULL);
}

static void finalize(GObject *object)
{
    MienBehaviourTable *self = MIEN_BEHAVIOUR_TABLE(object);
    for (size_t i = 0; i < G_N_ELEMENTS(self->columns); i++) {
        g_object_unref(self->columns[i]);
    }
    for (guint i = 0; i < PAGE_ROWS; i++) {
        address_clear(&self->rows[i].address);
    }
    address_clear(&self->awaited);
    G_OBJECT_CLASS(mien_behaviour_table_parent_class)->finalize(object);
}

static void mien_behaviour_table_class_init(MienBehaviourTableClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_behaviour_table_init(MienBehaviourTable *self)
{
    for (size_t i = 0; i < G_N_ELEMENTS(self->columns); i++) {
        self->columns[i] = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    }
    gtk_widget_add_css_class(GTK_WIDGET(self), "compact");
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

static GtkWidget *table_new(MienSession *session, const TableKind *kind)
{
    MienBehaviourTable *self = g_object_new(mien_behaviour_table_get_type(), NULL);
    self->session = session;
    self->kind = kind;
    self->search = ui_search_new(_("Search the table"));
    self->naming = ui_describe(g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _(kind->naming),
                                            "max-width-chars", 24, NULL),
                               _(kind->naming));
    self->position = gtk_label_new(NULL);
    self->nothing = ui_paragraph(_(kind->nothing), "dim-label");
    self->body = ui_column(0, make_headings(self), NULL);
    adw_bin_set_child(
        ADW_BIN(self),
        ui_scroll(ui_pad(ui_column(14, make_bar(self), self->body, self->nothing, NULL), 14)));
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}

GtkWidget *status_table_new(MienSession *session)
{
    return table_new(session, &statuses);
}

GtkWidget *line_table_new(MienSession *session)
{
    return table_new(session, &lines);
}

Element table_definitions(GtkWidget *table)
{
    return MIEN_BEHAVIOUR_TABLE(table)->kind->definitions;
}
