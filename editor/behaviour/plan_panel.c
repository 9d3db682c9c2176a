/* Shows a goal's plan tree as rows of links, joined by drawn lines. */
#include "editor/behaviour/plan_panel.h"

#include "editor/model/plan_tree.h"
#include "editor/widgets/link_button.h"
#include "editor/widgets/paint.h"

#include <glib/gi18n.h>

enum { INDENT = 12, MOST_BRANCHES = 200 };

struct _MienPlanPanel {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *rows;
};

/* What is needed to draw the tree's lines to the left of one row. */
typedef struct TreeLines {
    Branch branch;
    guint64 passing; /* a bit for each depth that has a sibling still to come */
    bool has_children;
    bool is_taken;
} TreeLines;

G_DEFINE_FINAL_TYPE(MienPlanPanel, mien_plan_panel, ADW_TYPE_BIN)

static double column_of(guint depth)
{
    return depth * INDENT + 6.5;
}

/* A condition is drawn as a square, and an action as a disc. */
static void draw_tree_lines(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr,
                            G_GNUC_UNUSED int width, int height, void *data)
{
    const TreeLines *tree_lines = data;
    guint depth = tree_lines->branch.depth;
    double middle = MIN(height / 2, 11) + 0.5;
    for (guint level = 1; level <= depth; level++) {
        bool passes = tree_lines->passing >> level & 1;
        cairo_move_to(cr, column_of(level - 1), 0);
        cairo_line_to(cr, column_of(level - 1), passes ? height : (level == depth) * middle);
    }
    cairo_move_to(cr, column_of(depth - (depth > 0)), middle);
    cairo_line_to(cr, column_of(depth), middle);
    cairo_line_to(cr, column_of(depth), tree_lines->has_children ? height : middle);
    paint_with(cr, ink(INK_DIM));
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    if (tree_lines->branch.action) {
        path_circle(cr, column_of(depth), middle, 4.5);
    } else {
        cairo_rectangle(cr, column_of(depth) - 3, middle - 3, 6, 6);
    }
    paint_with(cr, ink(tree_lines->is_taken ? INK_ACCENT : INK_PAPER));
    cairo_fill_preserve(cr);
    Ink edge = tree_lines->branch.is_stuck ? INK_NEGATIVE : INK_DIM;
    paint_with(cr, ink(tree_lines->branch.action ? INK_ACCENT : edge));
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

static GtkWidget *make_row(MienPlanPanel *self, const Scores *scores, TreeLines tree_lines)
{
    const Branch *branch = &tree_lines.branch;
    guint step = 0;
    tree_lines.is_taken = branch->action && g_ptr_array_find(scores->plan, branch->action, &step);
    g_autofree char *order = g_strdup_printf(_("step %u"), step + 1);
    const char *remark = branch->is_stuck ? _("no action does this") : NULL;
    remark = branch->is_repeat ? _("as above") : remark;
    remark = tree_lines.is_taken && !remark ? order : remark;
    GtkWidget *text = ui_paragraph(branch->text, branch->action ? "heading" : NULL);
    GtkWidget *label = ui_box(
        branch->action ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL,
        branch->action ? 8 : 0, (void *[]){text, remark ? ui_label(remark, "small") : NULL, NULL});
    GtkWidget *button = ui_grow(link_button_new(self->session, label));
    GtkWidget *lines =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", (int)(branch->depth + 1) * INDENT + 2,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(lines), draw_tree_lines,
                                   g_memdup2(&tree_lines, sizeof tree_lines), g_free);
    g_autofree char *name = g_strdup_printf(_("In the plan: %s"), branch->text);
    link_button_point(ui_describe(button, name), scores->snapshot->project, branch->node,
                      FIELD_END);
    return ui_row(0, lines, button, NULL);
}

static void refresh(MienPlanPanel *self)
{
    const Scores *scores =
        gtk_widget_get_mapped(GTK_WIDGET(self)) ? session_scores(self->session) : NULL;
    bool is_goal = scores && scores->subject->node->element == ELEMENT_GOAL;
    gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(self)), is_goal);
    ui_clear(self->rows);
    if (!is_goal) {
        return;
    }
    if (scores->outlook->len > 0) {
        GtkWidget *outlook = ui_paragraph(scores->outlook->str, NULL);
        gtk_widget_set_margin_bottom(outlook, 8);
        gtk_box_append(GTK_BOX(self->rows), outlook);
    }
    g_autoptr(GArray) tree =
        plan_tree(scores->snapshot->project, (const Behaviour *)scores->subject);
    guint64 passing = 0;
    for (guint i = 0; i < MIN(tree->len, MOST_BRANCHES); i++) {
        const Branch *branch = &g_array_index(tree, Branch, i);
        guint64 bit = (guint64)1 << branch->depth;
        passing = branch->is_last ? passing & ~bit : passing | bit;
        bool has_children = i + 1 < tree->len && branch[1].depth > branch->depth;
        gtk_box_append(GTK_BOX(self->rows),
                       make_row(self, scores, (TreeLines){*branch, passing, has_children, false}));
    }
    if (tree->len > MOST_BRANCHES) {
        g_autofree char *rest = g_strdup_printf(_("and %u more"), tree->len - MOST_BRANCHES);
        gtk_box_append(GTK_BOX(self->rows), ui_label(rest, "dim-label"));
    }
}

static void mien_plan_panel_class_init(G_GNUC_UNUSED MienPlanPanelClass *klass)
{
}

static void mien_plan_panel_init(MienPlanPanel *self)
{
    self->rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *all = ui_column(
        4, ui_label(_("Ways to reach it"), "heading"),
        ui_paragraph(_("Under a condition are the actions that bring it about. Under an action is "
                       "what it requires."),
                     "small"),
        self->rows, NULL);
    gtk_widget_set_margin_bottom(all, 18);
    adw_bin_set_child(ADW_BIN(self), all);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *plan_panel_new(MienSession *session)
{
    MienPlanPanel *self = g_object_new(mien_plan_panel_get_type(), NULL);
    self->session = session;
    ui_listen(session, "scored", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
