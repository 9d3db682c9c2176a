/* Keeps a button for each cause that is shown, and draws the lines behind them. */
#include "editor/behaviour/cause_view.h"

#include "editor/model/behaviour/causes.h"
#include "editor/model/labels.h"
#include "editor/model/sentence/sentence.h"
#include "editor/widgets/paint.h"

#include <glib/gi18n.h>

enum { MOST_IN_COLUMN = 30, COLUMN_GAP = 44 };

struct _MienCauseView {
    GtkBox parent_instance;
    MienSession *session;
    Snapshot *snapshot; /* the compilation that `map` points into */
    CauseMap *map;
    Address focus;
    GtkWidget *columns[TIER_COUNT];
    GtkWidget *remarks[TIER_COUNT];
    GHashTable *buttons; /* by Cause */
};

G_DEFINE_FINAL_TYPE(MienCauseView, mien_cause_view, GTK_TYPE_BOX)

static void draw_line(MienCauseView *self, cairo_t *cr, const Cause *from, const Cause *to)
{
    GtkWidget *ends[] = {g_hash_table_lookup(self->buttons, from),
                         g_hash_table_lookup(self->buttons, to)};
    graphene_rect_t boxes[2];
    for (int i = 0; i < 2; i++) {
        if (!ends[i] || !gtk_widget_compute_bounds(ends[i], GTK_WIDGET(self), &boxes[i])) {
            return;
        }
    }
    double x1 = boxes[0].origin.x + boxes[0].size.width;
    double y1 = boxes[0].origin.y + boxes[0].size.height / 2;
    double x2 = boxes[1].origin.x;
    double y2 = boxes[1].origin.y + boxes[1].size.height / 2;
    bool is_lit = from->is_lit && to->is_lit;
    paint_with(cr,
               is_lit ? ink(INK_ACCENT) : faded(ink(INK_TEXT), self->map->has_focus ? 0.1 : 0.3));
    cairo_set_line_width(cr, is_lit ? 2 : 1.25);
    cairo_move_to(cr, x1, y1);
    cairo_curve_to(cr, (x1 + x2) / 2, y1, (x1 + x2) / 2, y2, x2, y2);
    cairo_stroke(cr);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *picture)
{
    MienCauseView *self = MIEN_CAUSE_VIEW(widget);
    graphene_rect_t all = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                             (float)gtk_widget_get_height(widget));
    cairo_t *cr = gtk_snapshot_append_cairo(picture, &all);
    for (Tier tier = 0; self->map && tier < TIER_COUNT; tier++) {
        FOR_EACH (const Cause, from, self->map->tiers[tier]) {
            FOR_EACH (const Cause, to, from->effects) {
                draw_line(self, cr, from, to);
            }
        }
    }
    cairo_destroy(cr);
    GTK_WIDGET_CLASS(mien_cause_view_parent_class)->snapshot(widget, picture);
}

static void show_map(MienCauseView *self);

static void on_clicked(GtkWidget *button, MienCauseView *self)
{
    const Cause *cause = g_object_get_data(G_OBJECT(button), "cause");
    Address address = address_of_node(self->snapshot->project, cause->named->node);
    if (same_address(address, self->focus)) {
        session_reveal(self->session, address, FIELD_END);
        return;
    }
    if (address.element != ELEMENT_TRAIT) {
        session_select_in(self->session, SLOT_BEHAVIOUR, address);
    }
    address_keep(&self->focus, address);
    show_map(self);
}

static GtkWidget *make_button(MienCauseView *self)
{
    GtkWidget *title = ui_label(NULL, NULL);
    GtkWidget *detail = ui_label(NULL, "small");
    gtk_label_set_max_width_chars(GTK_LABEL(title), 8);
    gtk_label_set_max_width_chars(GTK_LABEL(detail), 8);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", ui_column(0, title, detail, NULL), NULL);
    gtk_widget_add_css_class(button, "cause");
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), self, 0);
    return button;
}

static char *detail_of(const MienCauseView *self, const Cause *cause)
{
    const Node *node = cause->named->node;
    if (node->element == ELEMENT_TRAIT) {
        return g_strdup(named_title(&((const Trait *)cause->named)->model->named));
    }
    if (node->element != ELEMENT_RULE) {
        return g_strdup(element_noun(node->element));
    }
    g_autoptr(Sentence) sentence = sentence_new(self->snapshot->project, node);
    return sentence_text(sentence);
}

static void show_cause(MienCauseView *self, GtkWidget *button, const Cause *cause)
{
    const Named *named = cause->named;
    bool is_trait = named->node->element == ELEMENT_TRAIT;
    g_autofree char *name =
        is_trait ? g_strdup(trait_title((const Trait *)named)) : name_words(named, NULL);
    const char *title = named_has_own_id(named) || named->name ? name : _("A rule");
    g_autofree char *detail = detail_of(self, cause);
    g_autofree char *tip = g_strdup_printf("%s: %s", title, detail);
    GtkWidget *labels = gtk_button_get_child(GTK_BUTTON(button));
    ui_set_text(gtk_widget_get_first_child(labels), title);
    ui_set_text(gtk_widget_get_last_child(labels), detail);
    gtk_widget_set_tooltip_text(ui_describe(button, title), tip);
    ui_set_class(button, "lit", cause->is_lit);
    ui_set_class(button, "unlit", self->map->has_focus && !cause->is_lit);
    ui_set_class(button, "focus",
                 named->node == address_node(self->snapshot->project, self->focus));
    g_object_set_data(G_OBJECT(button), "cause", (void *)cause);
    g_hash_table_insert(self->buttons, (void *)cause, button);
}

/* A column that is too long keeps those that are lit, and as many of the rest as fit. */
static void show_tier(MienCauseView *self, Tier tier)
{
    const GPtrArray *causes = self->map->tiers[tier];
    GtkWidget *column = self->columns[tier];
    guint lit = 0;
    FOR_EACH (const Cause, cause, causes) {
        lit += cause->is_lit;
    }
    guint room_for_unlit = MOST_IN_COLUMN - MIN(lit, MOST_IN_COLUMN);
    guint shown = 0;
    GtkWidget *next = gtk_widget_get_first_child(column);
    FOR_EACH (const Cause, cause, causes) {
        if (shown == MOST_IN_COLUMN || (!cause->is_lit && room_for_unlit == 0)) {
            continue;
        }
        room_for_unlit -= !cause->is_lit;
        shown++;
        GtkWidget *button = next ? next : make_button(self);
        if (!next) {
            gtk_box_append(GTK_BOX(column), button);
        }
        show_cause(self, button, cause);
        next = gtk_widget_get_next_sibling(button);
    }
    while (next) {
        GtkWidget *spare = next;
        next = gtk_widget_get_next_sibling(spare);
        gtk_box_remove(GTK_BOX(column), ui_unfocus(spare));
    }
    guint rest = causes->len - shown;
    g_autofree char *more = g_strdup_printf(
        ngettext("and %u more, shown when selected", "and %u more, shown when selected", rest),
        rest);
    ui_set_text(self->remarks[tier], rest > 0 ? more : shown > 0 ? NULL : _("None yet"));
}

static void show_map(MienCauseView *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !session_latest(self->session)) {
        return;
    }
    g_hash_table_remove_all(self->buttons);
    if (self->snapshot != session_latest(self->session)) {
        g_clear_pointer(&self->map, cause_map_free);
        g_clear_pointer(&self->snapshot, snapshot_unref);
        self->snapshot = snapshot_ref(session_latest(self->session));
        self->map = cause_map_new(self->snapshot->project);
    }
    cause_map_focus(self->map, address_node(self->snapshot->project, self->focus));
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        show_tier(self, tier);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void follow_selection(MienCauseView *self)
{
    address_keep(&self->focus, session_selected(self->session, SLOT_BEHAVIOUR));
    show_map(self);
}

static void finalize(GObject *object)
{
    MienCauseView *self = MIEN_CAUSE_VIEW(object);
    g_hash_table_unref(self->buttons);
    address_clear(&self->focus);
    g_clear_pointer(&self->map, cause_map_free);
    g_clear_pointer(&self->snapshot, snapshot_unref);
    G_OBJECT_CLASS(mien_cause_view_parent_class)->finalize(object);
}

static void mien_cause_view_class_init(MienCauseViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
}

static void mien_cause_view_init(MienCauseView *self)
{
    static const char *const headings[] = {N_("When this happens"), N_("this rule runs"),
                                           N_("and changes"), N_("which sways")};
    self->buttons = g_hash_table_new(NULL, NULL);
    g_object_set(self, "homogeneous", true, "spacing", COLUMN_GAP, "valign", GTK_ALIGN_START, NULL);
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        self->columns[tier] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
        self->remarks[tier] = ui_paragraph(NULL, "dim-label");
        gtk_box_append(GTK_BOX(self), ui_column(8, ui_label(_(headings[tier]), "heading"),
                                                self->columns[tier], self->remarks[tier], NULL));
    }
}

GtkWidget *cause_view_new(MienSession *session)
{
    MienCauseView *self = g_object_new(mien_cause_view_get_type(), NULL);
    self->session = session;
    ui_listen(session, "compiled", G_CALLBACK(show_map), self);
    ui_listen(session, "selected", G_CALLBACK(follow_selection), self);
    g_signal_connect_after(self, "map", G_CALLBACK(follow_selection), NULL);
    return ui_describe(GTK_WIDGET(self), _("Map of cause and effect"));
}
