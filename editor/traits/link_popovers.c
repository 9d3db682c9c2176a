/* Asks what kind of link is wanted, and edits the weight of one. */
#include "editor/traits/link_popovers.h"

#include "compiler/source/text.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(MienLinkPopover, mien_link_popover, MIEN, LINK_POPOVER, GtkPopover)

struct _MienLinkPopover {
    GtkPopover parent_instance;
    MienSession *session;
    InputKind kind; /* of the input whose weight is edited */
    char *trait;
    char *from;
    char *weight; /* for a new input, or null */
};

G_DEFINE_FINAL_TYPE(MienLinkPopover, mien_link_popover, GTK_TYPE_POPOVER)

static void finalize(GObject *object)
{
    MienLinkPopover *self = MIEN_LINK_POPOVER(object);
    g_free(self->trait);
    g_free(self->from);
    g_free(self->weight);
    G_OBJECT_CLASS(mien_link_popover_parent_class)->finalize(object);
}

static gboolean detach(void *popover)
{
    gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

/* The event that closed it may still be on its way through it. */
static void closed(GtkPopover *popover)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, detach, g_object_ref(popover), g_object_unref);
}

static void mien_link_popover_class_init(MienLinkPopoverClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_POPOVER_CLASS(klass)->closed = closed;
}

static void mien_link_popover_init(G_GNUC_UNUSED MienLinkPopover *self)
{
}

static MienLinkPopover *popover_new(MienSession *session, const char *trait, const char *from)
{
    MienLinkPopover *self = g_object_new(mien_link_popover_get_type(), NULL);
    self->session = session;
    self->trait = g_strdup(trait);
    self->from = g_strdup(from);
    return self;
}

static void present(MienLinkPopover *self, GtkWidget *parent, GdkRectangle at, GtkWidget *child)
{
    g_object_set(self, "child", child, "pointing-to", &at, "has-arrow", false, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self), parent);
    ui_listen(parent, "destroy", G_CALLBACK(gtk_widget_unparent), self);
    gtk_popover_popup(GTK_POPOVER(self));
}

static void finish(MienLinkPopover *self, Change change)
{
    session_change(self->session, &change);
    gtk_popover_popdown(GTK_POPOVER(self));
    GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
    if (gtk_widget_get_focusable(parent)) {
        gtk_widget_grab_focus(parent);
    }
}

static GtkWidget *caption(const char *text, const char *style)
{
    GtkWidget *label = ui_paragraph(text, style);
    g_object_set(label, "max-width-chars", 40, "width-chars", 32, "visible", text != NULL, NULL);
    return label;
}

/* ---- The kind of a new link ----------------------------------------------------------------- */

static void on_made_of(MienLinkPopover *self)
{
    finish(self, input_weighing(INPUT_LINK, self->trait, self->from, self->weight));
}

static void on_swayed_by(MienLinkPopover *self)
{
    finish(self, input_weighing(INPUT_INFLUENCE, self->trait, self->from, self->weight));
}

static char *refusal_of(MienSession *session, Change change)
{
    g_autoptr(Plan) plan = change_plan(session_project(session), &change);
    return g_strdup(plan->refusal);
}

static bool is_swayed_by(const Trait *trait, const Trait *from)
{
    for (uint32_t i = 0; i < trait->influence_count; i++) {
        if (trait->influences[i].from == from) {
            return true;
        }
    }
    return false;
}

static GtkWidget *make_option(const char *label, const char *title, const char *meaning,
                              const char *refusal, const char *cost)
{
    GtkWidget *text =
        ui_column(2, caption(title, "heading"), caption(refusal ? refusal : meaning, "small"),
                  caption(refusal ? NULL : cost, "warning"), NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", text, "sensitive", !refusal, NULL);
    gtk_widget_add_css_class(button, "option");
    return ui_describe(button, label);
}

void link_ask(GtkWidget *parent, GdkRectangle at, MienSession *session, const char *trait_id,
              const char *from_id, const char *weight)
{
    const Trait *trait = find_trait(session_project(session), NULL, trait_id);
    const Trait *from = trait ? find_trait(session_project(session), trait->model, from_id) : NULL;
    g_autofree char *no_link =
        refusal_of(session, input_weighing(INPUT_LINK, trait_id, from_id, weight));
    g_autofree char *no_sway =
        from && is_swayed_by(trait, from)
            ? g_strdup(_("It is already."))
            : refusal_of(session, input_weighing(INPUT_INFLUENCE, trait_id, from_id, weight));
    if (!from || (no_link && no_sway)) {
        session_notice(session, "%s", no_link);
        return;
    }
    const char *whole = trait_title(trait);
    const char *part = trait_title(from);
    g_autofree char *cost = leaf_losses(trait, FIELD_MIN);
    g_autofree char *made = g_strdup_printf(_("%s is made of %s"), whole, part);
    g_autofree char *swayed = g_strdup_printf(_("%s is swayed by %s"), whole, part);
    GtkWidget *link =
        make_option(_("Is made of"), made,
                    _("It is a blend of its parts, and setting it moves them."), no_link, cost);
    GtkWidget *sway = make_option(_("Is swayed by"), swayed,
                                  _("It keeps its own value, and a little of the other is added."),
                                  no_sway, NULL);
    MienLinkPopover *self = popover_new(session, trait_id, from_id);
    self->weight = g_strdup(weight);
    ui_listen(link, "clicked", G_CALLBACK(on_made_of), self);
    ui_listen(sway, "clicked", G_CALLBACK(on_swayed_by), self);
    present(self, parent, at, ui_column(6, link, sway, NULL));
    gtk_widget_grab_focus(no_link || (cost && !no_sway) ? sway : link);
}

void link_change(GtkWidget *parent, GdkRectangle at, MienSession *session, const Change *change)
{
    const Trait *trait = find_trait(session_project(session), NULL, change->at.id);
    g_autofree char *cost = trait ? leaf_losses(trait, FIELD_MIN) : NULL;
    if (change->kind == CHANGE_LINK && cost) {
        link_ask(parent, at, session, change->at.id, change->other, change->text);
    } else {
        session_change(session, change);
    }
}

/* ---- A weight ------------------------------------------------------------------------------- */

static void on_weight_entered(MienLinkPopover *self, GtkEditable *entry)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(entry));
    finish(self, input_weighing(self->kind, self->trait, self->from, trim(text)));
}

static void on_remove(MienLinkPopover *self)
{
    finish(self, input_removal(self->kind, self->trait, self->from));
}

void weight_edit(GtkWidget *parent, GdkRectangle at, MienSession *session, const Trait *trait,
                 const Input *input)
{
    MienLinkPopover *self = popover_new(session, trait->named.id, input->from_id);
    self->kind = input->kind;
    GtkWidget *remove = ui_icon_button("user-trash-symbolic", _("Remove this link"), NULL);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 7, "hexpand", true, "text",
                                    input_weight_text(input).text, NULL);
    g_autofree char *meaning = input_meaning(trait, input);
    ui_listen(entry, "activate", G_CALLBACK(on_weight_entered), self);
    ui_listen(remove, "clicked", G_CALLBACK(on_remove), self);
    GtkWidget *row = ui_row(8, gtk_label_new(_("Weight")),
                            ui_describe(entry, _("Weight of this link")), remove, NULL);
    present(self, parent, at, ui_pad(ui_column(6, row, caption(meaning, "small"), NULL), 4));
    gtk_widget_grab_focus(entry);
}
