/* Shows a problem, and applies the fix that is clicked. */
#include "editor/widgets/problem_note.h"

#include "editor/model/advice/fixes.h"

static void ask_for_the_rest(MienSession *session, GObject *row)
{
    const Change *change = g_object_get_data(row, "applied");
    const Node *parent = address_node(session_project(session), change->at);
    if (parent && count_children(parent, change->child) > 0) {
        session_reveal(session, address_child(change->at, change->child, 0), FIELD_END);
    }
}

static void on_fix_clicked(GtkWidget *button, MienSession *session)
{
    g_autoptr(GObject) row = g_object_ref(G_OBJECT(gtk_widget_get_parent(button)));
    const GPtrArray *fixes = g_object_get_data(row, "fixes");
    Fix *fix = fixes->pdata[GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "index"))];
    g_autoptr(GPtrArray) held = g_ptr_array_ref((GPtrArray *)fixes);
    g_signal_emit_by_name(session, "flush");
    session_change(session, &fix->change);
    if (fix->change.kind == CHANGE_INSERT) {
        g_object_set_data_full(row, "held", g_steal_pointer(&held),
                               (GDestroyNotify)g_ptr_array_unref);
        g_object_set_data(row, "applied", &fix->change);
        session_after_jobs(session, ask_for_the_rest, row);
    }
}

static void keep_fixes(GtkWidget *row, GPtrArray *fixes)
{
    g_object_set_data_full(G_OBJECT(row), "fixes", fixes ? g_ptr_array_ref(fixes) : NULL,
                           (GDestroyNotify)g_ptr_array_unref);
}

GtkWidget *fix_buttons_new(MienSession *session, GPtrArray *fixes)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    keep_fixes(row, fixes);
    for (guint i = 0; fixes && i < fixes->len; i++) {
        GtkWidget *button = ui_text_button(((const Fix *)fixes->pdata[i])->label, NULL);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                                PANGO_ELLIPSIZE_MIDDLE);
        gtk_widget_add_css_class(button, "slim");
        g_object_set_data(G_OBJECT(button), "index", GUINT_TO_POINTER(i));
        g_signal_connect_object(button, "clicked", G_CALLBACK(on_fix_clicked), session, 0);
        gtk_box_append(GTK_BOX(row), button);
    }
    gtk_widget_set_visible(row, fixes && fixes->len > 0);
    return row;
}

bool fixes_look_same(const GPtrArray *a, const GPtrArray *b)
{
    guint count = a ? a->len : 0;
    bool are_same = count == (b ? b->len : 0);
    for (guint i = 0; are_same && i < count; i++) {
        are_same =
            strcmp(((const Fix *)a->pdata[i])->label, ((const Fix *)b->pdata[i])->label) == 0;
    }
    return are_same;
}

GtkWidget *problem_note_new(MienSession *session)
{
    GtkWidget *note =
        ui_column(4, ui_paragraph(NULL, "problem"), fix_buttons_new(session, NULL), NULL);
    g_object_set_data(G_OBJECT(note), "session", session);
    gtk_widget_hide(note);
    return note;
}

/* A click on a fix first commits what was typed, which shows the problem again. The buttons are
 * kept through that, so that the click is not lost. */
void problem_note_show(GtkWidget *note, const char *text, GPtrArray *fixes)
{
    GtkWidget *row = gtk_widget_get_last_child(note);
    ui_set_text(gtk_widget_get_first_child(note), text);
    gtk_widget_set_visible(note, text != NULL);
    if (fixes_look_same(g_object_get_data(G_OBJECT(row), "fixes"), fixes)) {
        keep_fixes(row, fixes);
        return;
    }
    gtk_box_remove(GTK_BOX(note), ui_unfocus(row));
    gtk_box_append(GTK_BOX(note),
                   fix_buttons_new(g_object_get_data(G_OBJECT(note), "session"), fixes));
}
