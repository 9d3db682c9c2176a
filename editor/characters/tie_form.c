/* Edits one tie, with a toggle button for each role. */
#include "editor/characters/tie_form.h"

#include "compiler/source/text.h"
#include "editor/widgets/element_editor.h"

typedef struct TieForm {
    MienSession *session;
    const TieEdge *edge;
    GtkWidget *title;
    GtkWidget *remove;
    GtkWidget *advice;
    GtkWidget *write;
    GtkWidget *roles;
    GtkWidget *editor;
    char *role_ids; /* the roles that have buttons, to notice a change */
    bool syncing;
} TieForm;

static void form_free(void *self)
{
    g_free(((TieForm *)self)->role_ids);
    g_free(self);
}

static Address own_address(const TieForm *self)
{
    return address_of_node(session_project(self->session), self->edge ? self->edge->own : NULL);
}

void tie_write(MienSession *session, const Character *from, const Character *to)
{
    if (to->is_archetype) {
        session_notice(session,
                       "A tie cannot lead to an archetype, which is nobody in particular.");
    } else if (!from->named.node) {
        session_notice(session,
                       "%s is a row of a CSV file, so its ties are written in that file's "
                       "\u201cties\u201d column. Or tie the other way, with a role that has an "
                       "inverse.",
                       named_title(&from->named));
    } else if (!written_tie(from, to)) {
        Address owner = address_of_node(session_project(session), from->named.node);
        session_change(session, &(Change){CHANGE_INSERT, owner, .child = ELEMENT_TIE,
                                          .settings = {{FIELD_TIE_TO, to->named.id}}});
    }
}

static void on_write(TieForm *self)
{
    tie_write(self->session, self->edge->from->character, self->edge->to->character);
}

static void on_remove(TieForm *self)
{
    if (self->edge && self->edge->own) {
        session_change(self->session, &(Change){CHANGE_DELETE, .at = own_address(self)});
    } else if (self->edge) {
        session_notice(self->session, "%s", gtk_label_get_text(GTK_LABEL(self->advice)));
    }
}

void tie_form_remove(GtkWidget *form)
{
    on_remove(g_object_get_data(G_OBJECT(form), "form"));
}

/* ---- Roles ---------------------------------------------------------------------------------- */

static GtkToggleButton *role_button(const TieForm *self, int index)
{
    GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(self->roles), index);
    return child ? GTK_TOGGLE_BUTTON(gtk_flow_box_child_get_child(child)) : NULL;
}

static void on_role_toggled(TieForm *self)
{
    if (self->syncing) {
        return;
    }
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; role_button(self, i); i++) {
        if (gtk_toggle_button_get_active(role_button(self, i))) {
            g_string_append_printf(list, "%s%s", list->len ? " " : "",
                                   gtk_button_get_label(GTK_BUTTON(role_button(self, i))));
        }
    }
    session_change(self->session,
                   &(Change){CHANGE_FIELD, own_address(self), FIELD_TIE_AS, .text = list->str});
}

static void make_role_buttons(TieForm *self, const Project *project)
{
    while (role_button(self, 0)) {
        gtk_flow_box_remove(GTK_FLOW_BOX(self->roles), GTK_WIDGET(role_button(self, 0)));
    }
    FOR_EACH (const Named, role, project->roles.list) {
        g_autofree char *label = g_strconcat("The role ", role->id, NULL);
        GtkWidget *button = ui_describe(gtk_toggle_button_new_with_label(role->id), label);
        gtk_widget_add_css_class(button, "role");
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_role_toggled), self);
        gtk_flow_box_append(GTK_FLOW_BOX(self->roles), button);
        gtk_widget_set_focusable(gtk_widget_get_parent(button), false);
    }
}

static void show_roles(TieForm *self, const Node *tie)
{
    const Project *project = session_project(self->session);
    g_autoptr(GString) ids = g_string_new(NULL);
    FOR_EACH (const Named, role, project->roles.list) {
        g_string_append_printf(ids, "%s ", role->id);
    }
    if (update_string(&self->role_ids, ids->str)) {
        make_role_buttons(self, project);
    }
    g_auto(GStrv) held = split_words(node_text(tie, FIELD_TIE_AS, ""), ",");
    self->syncing = true;
    for (int i = 0; role_button(self, i); i++) {
        bool is_held = false;
        for (char **id = held; *id; id++) {
            is_held |= same_id(*id, gtk_button_get_label(GTK_BUTTON(role_button(self, i))));
        }
        gtk_toggle_button_set_active(role_button(self, i), is_held);
    }
    self->syncing = false;
    gtk_widget_set_visible(self->roles, tie && role_button(self, 0));
}

/* ---- The form ------------------------------------------------------------------------------- */

static char *advice_for(const Project *project, const TieEdge *edge)
{
    if (!edge) {
        return g_strdup("Drag from one to another to tie them, or click an arrow to edit it. A tie "
                        "runs one way. One that is dashed is inherited, or a role's inverse.");
    }
    const char *from = named_title(&edge->from->character->named);
    const char *to = named_title(&edge->to->character->named);
    if (edge->own) {
        return project->roles.list->len > 0
                   ? g_strdup_printf("What %s is to %s:", from, to)
                   : g_strdup("The project has no roles yet. Add them on the Behaviour page.");
    }
    const Node *owner = edge->origin ? edge->origin->parent : NULL;
    return owner == edge->to->character->named.node
               ? g_strdup_printf("This is the inverse of a role that %s has. Change it on the "
                                 "arrow that runs the other way.",
                                 to)
               : g_strdup_printf("%s inherits this tie from %s. Change it there.", from,
                                 node_text(owner, FIELD_CHARACTER_ID, "another"));
}

void tie_form_show(GtkWidget *form, const TieEdge *edge)
{
    TieForm *self = g_object_get_data(G_OBJECT(form), "form");
    g_autofree char *advice = advice_for(session_project(self->session), edge);
    g_autofree char *title =
        edge ? g_strdup_printf("%s \u2192 %s", named_title(&edge->from->character->named),
                               named_title(&edge->to->character->named))
             : NULL;
    self->edge = edge;
    ui_set_text(self->title, title);
    ui_set_text(self->advice, advice);
    gtk_widget_set_visible(self->remove, edge && edge->own);
    gtk_widget_set_visible(self->write, edge && !edge->own);
    show_roles(self, edge ? edge->own : NULL);
    element_editor_show(self->editor, own_address(self));
}

GtkWidget *tie_form_new(MienSession *session)
{
    TieForm *self = g_new0(TieForm, 1);
    self->session = session;
    self->title = ui_grow(ui_label(NULL, "title-4"));
    self->remove = ui_icon_button("user-trash-symbolic", "Remove this tie", NULL);
    self->advice = ui_paragraph(NULL, "dim-label");
    self->write = ui_text_button("Add roles or values of its own", NULL);
    self->roles = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                               "max-children-per-line", 4, NULL);
    self->editor = element_editor_new(session, 1);
    g_signal_connect_swapped(self->remove, "clicked", G_CALLBACK(on_remove), self);
    g_signal_connect_swapped(self->write, "clicked", G_CALLBACK(on_write), self);
    GtkWidget *column = ui_column(8, ui_row(4, self->title, self->remove, NULL), self->advice,
                                  self->write, self->roles, self->editor, NULL);
    GtkWidget *form = ui_scroll(ui_pad(column, 10));
    g_object_set(form, "width-request", 300, "hexpand", false, NULL);
    g_object_set_data_full(G_OBJECT(form), "form", self, form_free);
    return form;
}
