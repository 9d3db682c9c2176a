/* Draws the graph's edges, their weights, and the strip that explains them. */
#include "editor/traits/graph_private.h"

#include <glib/gi18n.h>
#include <math.h>

/* With more curves in view than this, they are a blur and make every frame slow. */
enum { MOST_CURVES = 220 };

/* The room at the right of the strip, where the page puts its buttons. */
enum { BUTTONS_WIDTH = 150 };

typedef enum Emphasis { EMPHASIS_FAINT, EMPHASIS_USUAL, EMPHASIS_STRONG } Emphasis;

/* A curve leaves and arrives level. One that stays on a lane's side bulges to the left. */
static void curve_to(cairo_t *cr, Point from, Point to, bool loops)
{
    double reach = (to.x - from.x) * 0.5;
    double outermost = fmin(from.x, to.x) - 14 - fmin(fabs(to.y - from.y) / 5, 20);
    if (from.y == to.y) {
        cairo_line_to(cr, to.x, to.y);
    } else {
        cairo_curve_to(cr, loops ? outermost : from.x + reach, from.y,
                       loops ? outermost : to.x - reach, to.y, to.x, to.y);
    }
}

static void set_line(cairo_t *cr, InputKind kind, double width)
{
    static const double dashes[] = {7, 4};
    static const double dots[] = {1.5, 3};
    cairo_set_line_width(cr, width);
    cairo_set_dash(cr, kind == INPUT_INFLUENCE ? dashes : dots, kind == INPUT_LINK ? 0 : 2, 0);
}

static GdkRGBA input_colour(const Input *input)
{
    return input->weight < 0 ? ink(INK_NEGATIVE) : model_colour(input->from->model);
}

static const Point *route_of(const Layout *layout, const GraphEdge *edge)
{
    return &g_array_index(layout->points, Point, edge->first_point);
}

static void draw_edge(const Scene *scene, const GraphEdge *edge, Emphasis emphasis)
{
    const Point *route = route_of(scene->layout, edge);
    const Input *input = edge->input;
    const Trait *whole = edge->to->branch->trait;
    /* A strongest trait's shares are each near 1, and would outshout those of a sum. */
    double size = fabs(input->share) * (whole && whole->form == MIEN_STRONGEST ? 0.4 : 1);
    double opacities[] = {0.07, input->node ? 0.16 + 0.5 * sqrt(size) : 0.55, 0.9};
    cairo_t *cr = scene->cr;
    paint_with(cr, faded(input_colour(input), opacities[emphasis]));
    /* Dashes are slow to draw, and cannot be made out on a faint line. */
    set_line(cr, emphasis == EMPHASIS_FAINT ? INPUT_LINK : input->kind,
             input->node ? 0.9 + 2.8 * size : 1.3);
    cairo_move_to(cr, route[0].x, route[0].y);
    for (uint32_t i = 1; i < edge->point_count; i++) {
        curve_to(cr, route[i - 1], route[i], edge->from->lane == edge->to->lane);
    }
    cairo_stroke(cr);
    if (emphasis == EMPHASIS_STRONG) {
        Point tip = route[edge->point_count - 1];
        double back = tip.x > edge->to->box.x ? 7 : -7;
        cairo_move_to(cr, tip.x, tip.y);
        cairo_line_to(cr, tip.x + back, tip.y - 4);
        cairo_line_to(cr, tip.x + back, tip.y + 4);
        cairo_fill(cr);
    }
}

static bool has_moved(const Scene *scene, const GraphRow *row)
{
    return ripple_change(scene->graph->ripple, row->branch->named->id) != 0 ||
           scene->moved_inside[row - layout_row(scene->layout, 0)];
}

static Emphasis emphasis_of(const Scene *scene, const GraphEdge *edge)
{
    const GraphRow *hovered = scene->graph->hovered;
    const Branch *subject = scene->layout->subject;
    if (scene->ripples) {
        bool carries = edge->input->kind != INPUT_PACE && has_moved(scene, edge->to) &&
                       ripple_change(scene->graph->ripple, edge->input->from_id) != 0;
        return carries ? EMPHASIS_USUAL : EMPHASIS_FAINT;
    }
    if (edge->from == hovered || edge->to == hovered || (edge->is_lit && subject->trait)) {
        return EMPHASIS_STRONG;
    }
    bool is_minor = edge->input->kind == INPUT_PACE && !layout_is_small(scene->layout);
    return is_minor || (subject && !edge->is_lit) ? EMPHASIS_FAINT : EMPHASIS_USUAL;
}

void draw_edges(const Scene *scene)
{
    const Layout *layout = scene->layout;
    g_autoptr(GPtrArray) faint = g_ptr_array_new();
    g_autoptr(GPtrArray) usual = g_ptr_array_new();
    g_autoptr(GPtrArray) strong = g_ptr_array_new();
    GPtrArray *layers[] = {faint, usual, strong};
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        GraphEdge *edge = layout_edge(layout, i);
        Emphasis emphasis = emphasis_of(scene, edge);
        bool is_hidden = emphasis == EMPHASIS_FAINT && edge->input->kind == INPUT_PACE;
        if (!is_hidden && scene_shows(scene, box_union(edge->from->box, edge->to->box))) {
            g_ptr_array_add(layers[emphasis], edge);
        }
    }
    cairo_save(scene->cr);
    guint count = faint->len + usual->len + strong->len;
    for (Emphasis emphasis = EMPHASIS_FAINT; emphasis <= EMPHASIS_STRONG; emphasis++) {
        /* The faint edges are the first to be left out. Of the rest, an even sample is drawn. */
        guint step = layers[emphasis]->len / MOST_CURVES + 1;
        bool is_left_out = emphasis == EMPHASIS_FAINT && count > MOST_CURVES / 2;
        for (guint i = 0; !is_left_out && i < layers[emphasis]->len; i += step) {
            draw_edge(scene, layers[emphasis]->pdata[i], emphasis);
        }
    }
    cairo_restore(scene->cr);
}

void draw_weights(const Scene *scene)
{
    for (uint32_t i = 0; i < scene->layout->tags->len; i++) {
        const WeightTag *tag = layout_tag(scene->layout, i);
        const Input *input = tag->input;
        Box box = tag->box;
        if ((scene->ripples && !tag->is_inside) || !scene_shows(scene, box)) {
            continue;
        }
        GdkRGBA colour = input->is_override ? ink(INK_ACCENT) : input_colour(input);
        path_rounded_rect(scene->cr, box.x, box.y, box.width, box.height, TAG_HEIGHT / 2.0);
        paint_with(scene->cr, blend(ink(INK_PAPER), colour, input->is_override ? 1 : 0.08));
        cairo_fill_preserve(scene->cr);
        paint_with(scene->cr, blend(ink(INK_PAPER), colour, tag->is_inside ? 0.4 : 0.75));
        cairo_set_line_width(scene->cr, 1);
        cairo_stroke(scene->cr);
        Ink text = input->weight < 0 ? INK_NEGATIVE : INK_TEXT;
        TextStyle style =
            graph_lettering(LETTERING_SMALL, ink(input->is_override ? INK_PAPER : text));
        style.anchor = 0.5;
        scene_text(scene, input_weight_text(input).text, box, style);
    }
}

static const GraphRow *link_source(const Scene *scene)
{
    const MienGraph *graph = scene->graph;
    return graph->gesture == GESTURE_LINK ? layout_find(scene->layout, graph->grabbed) : NULL;
}

void draw_new_link(const Scene *scene)
{
    const GraphRow *from = link_source(scene);
    const GraphRow *over = scene->graph->hovered;
    if (!from) {
        return;
    }
    bool lands = over && over != from && over->branch->trait;
    Point start = row_port(from, true);
    Point end = lands ? row_port(over, over->box.x <= from->box.x)
                      : graph_to_canvas(scene->graph, scene->graph->pointer);
    paint_with(scene->cr, ink(INK_ACCENT));
    cairo_set_line_width(scene->cr, 2.5);
    cairo_move_to(scene->cr, start.x, start.y);
    double reach = fmax(fabs(end.x - start.x) / 2, 40);
    cairo_curve_to(scene->cr, start.x + reach, start.y, end.x + (end.x > start.x ? -reach : reach),
                   end.y, end.x, end.y);
    cairo_stroke(scene->cr);
    path_circle(scene->cr, end.x, end.y, 4);
    cairo_fill(scene->cr);
}

/* Returns what a gesture is doing or what stopped it, or null. */
static char *status_of(const Scene *scene)
{
    const Draft *draft = session_draft(scene->graph->session);
    guint moved = ripple_moved(scene->graph->ripple)->len;
    if (link_source(scene)) {
        return g_strdup_printf(_("Drop on the trait that %s should feed"),
                               trait_title(link_source(scene)->branch->trait));
    }
    if (draft && draft_holders(draft)) {
        return g_strdup(draft_holders(draft));
    }
    return moved ? g_strdup_printf(ngettext("%u trait moved", "%u traits moved", moved), moved)
                 : NULL;
}

static void draw_key(const Scene *scene, double y, double room)
{
    static const struct {
        const char *text;
        InputKind kind;
        Ink ink;
    } entries[] = {{N_("is part of"), INPUT_LINK, INK_DIM},
                   {N_("negative"), INPUT_LINK, INK_NEGATIVE},
                   {N_("sways"), INPUT_INFLUENCE, INK_DIM},
                   {N_("is read by"), INPUT_READ, INK_DIM}};
    GtkWidget *widget = GTK_WIDGET(scene->graph);
    TextStyle style = graph_lettering(LETTERING_SMALL, ink(INK_DIM));
    double x = 14;
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        if (x + 24 + measure_text(widget, _(entries[i].text), style) > room) {
            return;
        }
        paint_with(scene->cr, ink(entries[i].ink));
        set_line(scene->cr, entries[i].kind, 2);
        cairo_move_to(scene->cr, x, y);
        cairo_line_to(scene->cr, x + 18, y);
        cairo_stroke(scene->cr);
        x += 40 + paint_text(widget, scene->cr, _(entries[i].text), x + 24, y, style);
    }
    const char *hint = session_draft(scene->graph->session)
                           ? _("Drag a dot to link two traits, or a number to see what it moves")
                           : _("Drag a dot to link two traits");
    if (x + 12 + measure_text(widget, hint, style) <= room) {
        paint_text(widget, scene->cr, hint, x + 12, y, style);
    }
}

void draw_status(const Scene *scene)
{
    GtkWidget *widget = GTK_WIDGET(scene->graph);
    g_autofree char *status = status_of(scene);
    int room =
        MAX(gtk_widget_get_width(widget) - BUTTONS_WIDTH * (1 + scene->layout->is_narrowed), 1);
    double y = gtk_widget_get_height(widget) - STATUS_HEIGHT / 2.0;
    if (status) {
        paint_text(widget, scene->cr, status, 14, y,
                   (TextStyle){13, false, 0, room, ink(INK_TEXT)});
    } else if (scene->layout->rows->len > 0) {
        draw_key(scene, y, room);
    }
}
