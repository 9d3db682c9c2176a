/* Keeps a label or a button for each piece of a sentence, and flows them into lines. */
#include "editor/widgets/sentence/view.h"

#include "editor/widgets/sentence/picker.h"

#include <glib/gi18n.h>

enum { WORD_GAP = 4, LINE_GAP = 3, LEAST_WIDTH = 90, USUAL_WIDTH = 220 };

struct _MienSentenceView {
    GtkWidget parent_instance;
    MienSession *session;
    Snapshot *snapshot; /* the compilation that `sentence` points into */
    Sentence *sentence;
    GPtrArray *children; /* one for each piece */
    GtkWidget *picker;   /* the one that is open, or null */
    guint wanted;        /* the piece whose picker is open, or is about to be */
};

G_DEFINE_FINAL_TYPE(MienSentenceView, mien_sentence_view, GTK_TYPE_WIDGET)

/* ---- Layout --------------------------------------------------------------------------------- */

static int width_of(GtkWidget *child, int room)
{
    int least = 0;
    int natural = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
    return MAX(least, MIN(natural, room));
}

/* Returns the height that the sentence takes at this width. */
static int flow(MienSentenceView *self, int room, bool places)
{
    GPtrArray *children = self->children;
    int line = 0;
    FOR_EACH (GtkWidget, child, children) {
        int height = 0;
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
        line = MAX(line, height);
    }
    GtkAllocation box = {.height = line};
    for (guint i = 0; i < children->len; i++) {
        if (!gtk_widget_get_visible(children->pdata[i])) {
            continue;
        }
        /* A comma stays on the line of the word before it. */
        bool is_attached = piece_is_attached(self->sentence, i);
        bool has_tail = i + 1 < children->len && piece_is_attached(self->sentence, i + 1);
        int tail = has_tail ? width_of(children->pdata[i + 1], room / 2) : 0;
        box.x += box.width + (is_attached ? 0 : WORD_GAP);
        box.width = width_of(children->pdata[i], room - tail);
        if (i > 0 && box.x + box.width + tail > room) {
            box.x = 0;
            box.y += line + LINE_GAP;
        }
        if (places) {
            gtk_widget_size_allocate(children->pdata[i], &box, -1);
        }
    }
    return box.y + line;
}

static GtkSizeRequestMode request_mode(G_GNUC_UNUSED GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline, int *natural_baseline)
{
    *least_baseline = *natural_baseline = -1;
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *least = LEAST_WIDTH;
        *natural = USUAL_WIDTH;
    } else {
        *least = *natural =
            flow(MIEN_SENTENCE_VIEW(widget), for_size < 0 ? G_MAXINT / 2 : for_size, false);
    }
}

static void allocate(GtkWidget *widget, int width, G_GNUC_UNUSED int height,
                     G_GNUC_UNUSED int baseline)
{
    flow(MIEN_SENTENCE_VIEW(widget), width, true);
}

/* ---- Picking -------------------------------------------------------------------------------- */

static void ask_for_more(G_GNUC_UNUSED MienSession *session, GObject *object)
{
    const Sentence *sentence = MIEN_SENTENCE_VIEW(object)->sentence;
    if (sentence && sentence_piece(sentence, sentence_first_missing(sentence))) {
        sentence_view_ask(GTK_WIDGET(object));
    }
}

static void on_picked(MienSentenceView *self, const Pick *pick)
{
    const Piece *piece = sentence_piece(self->sentence, self->wanted);
    bool was_question = piece && piece->is_missing;
    session_change(self->session, &pick->change);
    if (was_question) {
        session_after_jobs(self->session, ask_for_more, G_OBJECT(self));
    }
}

static void on_picker_closed(MienSentenceView *self)
{
    GtkWidget *button = list_item(self->children, self->wanted);
    if (button) {
        gtk_widget_grab_focus(button);
    }
}

/* GTK finds no monitor for a popover that points at something scrolled off the screen. This goes by
 * the scroll bar, so it is right even before the next layout. */
static bool is_scrolled_away(GtkWidget *widget)
{
    GtkWidget *port = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;
    if (!port || !gtk_widget_compute_bounds(widget, gtk_widget_get_first_child(port), &box)) {
        return false;
    }
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(port));
    double top = box.origin.y - gtk_adjustment_get_value(scroll);
    return top < -2 * box.size.height || top > gtk_adjustment_get_page_size(scroll);
}

static void close_if_scrolled_away(GtkPopover *picker)
{
    GtkWidget *view = gtk_widget_get_parent(GTK_WIDGET(picker));
    MienSentenceView *self = view ? MIEN_SENTENCE_VIEW(view) : NULL;
    GtkWidget *button = self ? list_item(self->children, self->wanted) : NULL;
    if (button && is_scrolled_away(button)) {
        /* The focus stays with whatever the page has scrolled to. */
        g_signal_handlers_disconnect_by_func(picker, on_picker_closed, self);
        gtk_popover_popdown(picker);
    }
}

/* A popover cannot point at a widget until that has been laid out, which a tick comes before. */
static gboolean open_when_placed(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                                 void *frames_left)
{
    MienSentenceView *self = MIEN_SENTENCE_VIEW(widget);
    if ((*(int *)frames_left)-- > 0) {
        return G_SOURCE_CONTINUE;
    }
    GtkWidget *button = list_item(self->children, self->wanted);
    /* The page may still be scrolling to it. */
    const int most_extra_frames = 30;
    if (button && is_scrolled_away(button)) {
        return *(int *)frames_left > -most_extra_frames;
    }
    GtkWidget *port = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;
    if (GTK_IS_BUTTON(button) && gtk_widget_get_mapped(button) &&
        gtk_widget_compute_bounds(button, widget, &box)) {
        g_clear_pointer(&self->picker, gtk_widget_unparent);
        self->picker = picker_new(self->snapshot, self->sentence->voice.node, self->wanted);
        gtk_widget_set_parent(self->picker, widget);
        gtk_popover_set_pointing_to(GTK_POPOVER(self->picker),
                                    &(GdkRectangle){(int)box.origin.x, (int)box.origin.y,
                                                    (int)box.size.width, (int)box.size.height});
        ui_listen(self->picker, "picked", G_CALLBACK(on_picked), self);
        ui_listen(self->picker, "closed", G_CALLBACK(on_picker_closed), self);
        if (port) {
            ui_listen(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(port)), "value-changed",
                      G_CALLBACK(close_if_scrolled_away), self->picker);
        }
        gtk_popover_popup(GTK_POPOVER(self->picker));
    }
    return G_SOURCE_REMOVE;
}

static void open_after(MienSentenceView *self, int frames)
{
    gtk_widget_add_tick_callback(GTK_WIDGET(self), open_when_placed,
                                 g_memdup2(&frames, sizeof frames), g_free);
}

static void open_picker(G_GNUC_UNUSED MienSession *session, GObject *object)
{
    open_after(MIEN_SENTENCE_VIEW(object), 0);
}

/* A pick is made from the text as it stands, so any earlier change is compiled first. */
static void on_clicked(GtkWidget *button, MienSentenceView *self)
{
    g_ptr_array_find(self->children, button, &self->wanted);
    session_when_idle(self->session, open_picker, G_OBJECT(self));
}

void sentence_view_ask(GtkWidget *view)
{
    /* Long enough for ui_focus to scroll the button into view. */
    const int frames = 3;
    MienSentenceView *self = MIEN_SENTENCE_VIEW(view);
    guint index = sentence_first_missing(self->sentence);
    if (index < self->children->len) {
        self->wanted = index;
        ui_focus(self->children->pdata[index]);
        open_after(self, frames);
        return;
    }
    FOR_EACH (GtkWidget, child, self->children) {
        if (GTK_IS_BUTTON(child)) {
            ui_focus(child);
            return;
        }
    }
}

/* ---- Showing -------------------------------------------------------------------------------- */

static GtkWidget *take_child(MienSentenceView *self, guint index, bool is_button)
{
    GtkWidget *old = list_item(self->children, index);
    if (old && GTK_IS_BUTTON(old) == is_button) {
        return old;
    }
    GtkWidget *child = ui_label(NULL, NULL);
    if (is_button) {
        child = g_object_new(GTK_TYPE_BUTTON, "child", child, NULL);
        g_signal_connect_object(child, "clicked", G_CALLBACK(on_clicked), self, 0);
    }
    gtk_widget_insert_after(child, GTK_WIDGET(self),
                            index ? self->children->pdata[index - 1] : NULL);
    if (old) {
        gtk_widget_unparent(ui_unfocus(old));
        self->children->pdata[index] = child;
    } else {
        g_ptr_array_add(self->children, child);
    }
    return child;
}

static void show_picker(GtkWidget *button, const Piece *piece, bool can_edit)
{
    bool adds = piece->kind >= PIECE_ADD_TERM;
    const char *name = piece->kind == PIECE_ADD_TERM ? _("Add a term") : _("Add a condition");
    bool is_link = piece->kind == PIECE_OPERATOR || piece->kind == PIECE_IS ||
                   piece->kind == PIECE_NOT || piece->kind == PIECE_VERB;
    g_autofree char *help = piece_help(piece);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), piece->text);
    ui_describe(button, adds ? name : piece->text);
    ui_set_tooltip(button, help);
    g_object_set(button, "can-target", can_edit, "focusable", can_edit, "visible",
                 can_edit || !adds, NULL);
    ui_set_class(button, "adds", adds);
    ui_set_class(button, "joins", is_link);
    ui_set_class(button, "missing", piece->is_missing);
    ui_set_class(button, "number", piece->kind == PIECE_NUMBER);
    ui_set_class(button, "monospace", piece->kind == PIECE_CODE);
}

static bool same_pieces(const Sentence *a, const Sentence *b)
{
    g_autofree char *first = a ? sentence_text(a) : NULL;
    g_autofree char *second = sentence_text(b);
    return g_strcmp0(first, second) == 0;
}

void sentence_view_show(GtkWidget *view, Address address)
{
    MienSentenceView *self = MIEN_SENTENCE_VIEW(view);
    const Project *project = session_project(self->session);
    const Node *node = address_node(project, address);
    if (self->snapshot == session_latest(self->session) && self->sentence->voice.node == node) {
        return;
    }
    G_GNUC_UNUSED g_autoptr(Snapshot) old_snapshot = self->snapshot;
    g_autoptr(Sentence) old = self->sentence;
    self->snapshot = snapshot_ref(session_latest(self->session));
    self->sentence = sentence_new(project, node);
    if (self->picker && !same_pieces(old, self->sentence)) {
        gtk_popover_popdown(GTK_POPOVER(self->picker));
    }
    guint count = self->sentence->pieces->len;
    for (guint i = 0; i < count; i++) {
        const Piece *piece = sentence_piece(self->sentence, i);
        GtkWidget *child = take_child(self, i, piece->kind != PIECE_WORDS);
        if (piece->kind == PIECE_WORDS) {
            gtk_label_set_text(GTK_LABEL(child), piece->text);
        } else {
            show_picker(child, piece, !source_is_library(project, node->source));
        }
    }
    while (self->children->len > count) {
        gtk_widget_unparent(
            ui_unfocus(g_ptr_array_steal_index(self->children, self->children->len - 1)));
    }
    gtk_widget_queue_resize(view);
}

const Sentence *sentence_view_sentence(GtkWidget *view)
{
    return MIEN_SENTENCE_VIEW(view)->sentence;
}

static void dispose(GObject *object)
{
    MienSentenceView *self = MIEN_SENTENCE_VIEW(object);
    g_ptr_array_set_size(self->children, 0);
    self->picker = NULL;
    while (gtk_widget_get_first_child(GTK_WIDGET(self))) {
        gtk_widget_unparent(gtk_widget_get_first_child(GTK_WIDGET(self)));
    }
    g_clear_pointer(&self->sentence, sentence_free);
    g_clear_pointer(&self->snapshot, snapshot_unref);
    G_OBJECT_CLASS(mien_sentence_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(MIEN_SENTENCE_VIEW(object)->children);
    G_OBJECT_CLASS(mien_sentence_view_parent_class)->finalize(object);
}

static void mien_sentence_view_class_init(MienSentenceViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "sentence");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void mien_sentence_view_init(MienSentenceView *self)
{
    self->children = g_ptr_array_new();
    gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                  gtk_custom_layout_new(request_mode, measure, allocate));
}

GtkWidget *sentence_view_new(MienSession *session)
{
    MienSentenceView *self = g_object_new(mien_sentence_view_get_type(), "hexpand", true, NULL);
    self->session = session;
    return GTK_WIDGET(self);
}
