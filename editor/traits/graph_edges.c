/* Works out the shape of each edge, and the position of its label. */
#include "editor/traits/graph_private.h"

#include <math.h>

/* Placing labels takes quadratic time, and more than this many could not be read anyway. */
enum { MOST_SHARES = 200 };

Point output_of(const Layout *layout, uint32_t index)
{
    const GraphNode *node = layout_node(layout, index);
    return (Point){node->x + layout->node_width, node->y + layout->node_height / 2};
}

Point input_of(const Layout *layout, uint32_t index)
{
    const GraphNode *node = layout_node(layout, index);
    return (Point){node->x, node->y + layout->node_height / 2};
}

static double reach_of(Point from, Point to)
{
    return to.x > from.x ? (to.x - from.x) * 0.45 : fmax((from.x - to.x) * 0.45, 30);
}

void path_curve(cairo_t *cr, Point from, Point to)
{
    double reach = reach_of(from, to);
    cairo_move_to(cr, from.x, from.y);
    cairo_curve_to(cr, from.x + reach, from.y, to.x - reach, to.y, to.x, to.y);
}

static Point along_curve(Point from, Point to, double t)
{
    double u = 1 - t;
    double rise = 3 * u * t * t + t * t * t;
    double bulge = 3 * u * t * (u - t) * reach_of(from, to);
    return (Point){from.x + (to.x - from.x) * rise + bulge, from.y + (to.y - from.y) * rise};
}

static bool is_free(const MienGraph *graph, uint32_t edges_placed, Point spot)
{
    const Layout *layout = graph->layout;
    for (uint32_t i = 0; i < edges_placed; i++) {
        if (fabs(graph->shares[i].x - spot.x) < SHARE_WIDTH &&
            fabs(graph->shares[i].y - spot.y) < SHARE_HEIGHT) {
            return false;
        }
    }
    for (uint32_t i = 0; i < layout->nodes->len; i++) {
        const GraphNode *node = layout_node(layout, i);
        if (fabs(node->x + layout->node_width / 2 - spot.x) <
                (layout->node_width + SHARE_WIDTH) / 2 + 3 &&
            fabs(node->y + layout->node_height / 2 - spot.y) <
                (layout->node_height + SHARE_HEIGHT) / 2) {
            return false;
        }
    }
    return true;
}

bool edge_is_related(const Layout *layout, const GraphEdge *edge)
{
    return layout_node(layout, edge->from)->related && layout_node(layout, edge->to)->related;
}

/* In a fan of edges, a label in the middle could belong to any of them. So it goes beside an end
 * that the edge does not share, or else wherever there is room along the edge. */
static Point place_share(const MienGraph *graph, uint32_t index, bool alone_at_start,
                         bool alone_at_end)
{
    static const double spots[] = {0.5, 0.4, 0.6, 0.3, 0.7, 0.45, 0.55, 0.22, 0.78, 0.12, 0.88};
    const GraphEdge *edge = layout_edge(graph->layout, index);
    Point from = output_of(graph->layout, edge->from);
    Point to = input_of(graph->layout, edge->to);
    Point beside = alone_at_end ? (Point){to.x - SHARE_WIDTH / 2.0 - 4, to.y}
                                : (Point){from.x + SHARE_WIDTH / 2.0 + 8, from.y};
    if (alone_at_start != alone_at_end && is_free(graph, index, beside)) {
        return beside;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(spots); i++) {
        if (is_free(graph, index, along_curve(from, to, spots[i]))) {
            return along_curve(from, to, spots[i]);
        }
    }
    return (Point){NAN, NAN};
}

void graph_place_shares(MienGraph *graph)
{
    const Layout *layout = graph->layout;
    g_autofree uint32_t *leaving = g_new0(uint32_t, layout->nodes->len);
    g_autofree uint32_t *arriving = g_new0(uint32_t, layout->nodes->len);
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        leaving[layout_edge(layout, i)->from]++;
        arriving[layout_edge(layout, i)->to]++;
    }
    uint32_t tried = 0;
    graph->shares = g_renew(Point, graph->shares, layout->edges->len);
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        const GraphEdge *edge = layout_edge(layout, i);
        bool wanted = edge->link && edge_is_related(layout, edge) && ++tried <= MOST_SHARES;
        graph->shares[i] =
            wanted ? place_share(graph, i, leaving[edge->from] == 1, arriving[edge->to] == 1)
                   : (Point){NAN, NAN};
    }
}
