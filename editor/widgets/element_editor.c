/* Keeps an element editor's root card in step with the project, on a page or in a window. */
#include "editor/widgets/element_editor.h"

#include "editor/widgets/card.h"

struct _MienElementEditor {
    AdwBin parent_instance;
    CardStyle style;
    Address address;
};

G_DEFINE_FINAL_TYPE(MienElementEditor, mien_element_editor, ADW_TYPE_BIN)

static void replace_card(MienElementEditor *self, GtkWidget *card)
{
    ui_unfocus(adw_bin_get_child(ADW_BIN(self)));
    adw_bin_set_child(ADW_BIN(self), card);
}

/* After a rename the old address is missing. The card is kept until the owner passes in the new
 * one. */
static void refresh(MienElementEditor *self)
{
    GtkWidget *card = adw_bin_get_child(ADW_BIN(self));
    const Node *node = address_node(session_project(self->style.session), self->address);
    if (card && node && card_suits(card, node)) {
        card_show(card, self->address);
    } else if (node) {
        replace_card(self, card_new(&self->style, self->address, CARD_ROOT));
    } else if (!session_just_renamed(self->style.session, self->address.id)) {
        replace_card(self, NULL);
    }
}

void element_editor_show(GtkWidget *editor, Address address)
{
    MienElementEditor *self = MIEN_ELEMENT_EDITOR(editor);
    MienSession *session = self->style.session;
    if (same_address(self->address, address)) {
        return;
    }
    const Node *node = address_node(session_project(session), address);
    bool is_same = node && (session_just_renamed(session, self->address.id) ||
                            node == address_node(session_project(session), self->address));
    address_keep(&self->address, address);
    if (!is_same) {
        replace_card(self, NULL);
    }
    refresh(self);
}

void element_editor_leave_out(GtkWidget *editor, Element child)
{
    MIEN_ELEMENT_EDITOR(editor)->style.left_out[child] = true;
}

bool element_editor_reveal(GtkWidget *widget, Address address, Field field)
{
    if (MIEN_IS_ELEMENT_EDITOR(widget)) {
        GtkWidget *card = adw_bin_get_child(ADW_BIN(widget));
        return card && card_reveal(card, address, field);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_visible(child) && gtk_widget_get_child_visible(child) &&
            element_editor_reveal(child, address, field)) {
            return true;
        }
    }
    return false;
}

static void finalize(GObject *object)
{
    address_clear(&MIEN_ELEMENT_EDITOR(object)->address);
    G_OBJECT_CLASS(mien_element_editor_parent_class)->finalize(object);
}

static void mien_element_editor_class_init(MienElementEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_element_editor_init(MienElementEditor *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "compact");
}

GtkWidget *element_editor_new(MienSession *session, int across)
{
    MienElementEditor *self = g_object_new(mien_element_editor_get_type(), NULL);
    self->style = (CardStyle){session, .across = across};
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}

/* ---- In a window ---------------------------------------------------------------------------- */

static void follow_rename(MienElementEditor *self)
{
    MienSession *session = self->style.session;
    if (session_just_renamed(session, self->address.id)) {
        Address renamed = self->address;
        renamed.id = session_selected(session, slot_of(renamed.element)).id;
        element_editor_show(GTK_WIDGET(self), renamed);
    }
}

static gboolean on_close(MienElementEditor *self)
{
    g_signal_emit_by_name(self->style.session, "flush");
    return false;
}

GtkWidget *element_window_present(GtkWidget *parent, MienSession *session, Address address)
{
    GtkWindow *main_window = GTK_WINDOW(gtk_widget_get_root(parent));
    GtkWidget *editor = element_editor_new(session, 2);
    g_autofree char *title = address_title(session_project(session), address);
    GtkWidget *content = ui_column(0, adw_header_bar_new(), ui_scroll(ui_pad(editor, 12)), NULL);
    GtkWidget *window = g_object_new(ADW_TYPE_WINDOW, "title", title, "content", content,
                                     "transient-for", main_window, "destroy-with-parent", true,
                                     "default-width", 560, "default-height", 640, NULL);
    g_object_set_data_full(G_OBJECT(window), "session", g_object_ref(session), g_object_unref);
    gtk_widget_insert_action_group(window, "win", G_ACTION_GROUP(main_window));
    ui_add_shortcut(window, "Escape", "window.close");
    ui_add_shortcut(window, "<Control>s", "win.save");
    ui_add_shortcut(window, "<Control>z", "win.undo");
    ui_add_shortcut(window, "<Control><Shift>z", "win.redo");
    ui_listen(session, "compiled", G_CALLBACK(follow_rename), editor);
    ui_listen(window, "close-request", G_CALLBACK(on_close), editor);
    element_editor_show(editor, address);
    gtk_window_present(GTK_WINDOW(window));
    return window;
}
