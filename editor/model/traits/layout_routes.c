/* Routes each edge around the lanes, and finds a place for its weight. */
#include "editor/model/traits/layout.h"

typedef struct End {
    const GraphRow *row;
    bool is_right;
} End;

static void find_ends(const Layout *layout, const GraphEdge *edge, End *from, End *to)
{
    uint32_t first = layout_lane(layout, edge->from->lane)->column;
    uint32_t last = layout_lane(layout, edge->to->lane)->column;
    *from = (End){edge->from, last > first};
    *to = (End){edge->to, last < first};
}

static size_t side_number(const Layout *layout, End end)
{
    return 2 * (size_t)(end.row - layout_row(layout, 0)) + end.is_right;
}

static bool wants_tag(const Layout *layout, const GraphEdge *edge)
{
    return edge->input->node && (layout->subject ? edge->is_lit : layout_is_small(layout));
}

static void add_point(Layout *layout, Point point)
{
    g_array_append_val(layout->points, point);
}

/* Puts the weight beside one end of its edge, and returns the point where the edge leaves it. */
static Point add_tag(Layout *layout, const GraphEdge *edge, End end, double width)
{
    Point port = row_port(end.row, end.is_right);
    double left = end.is_right ? port.x + TAG_GAP : port.x - TAG_GAP - width;
    WeightTag tag = {edge->to->branch->trait, edge->input,
                     .box = {left, port.y - TAG_HEIGHT / 2.0, width, TAG_HEIGHT}};
    g_array_append_val(layout->tags, tag);
    layout->bounds = box_union(layout->bounds, tag.box);
    return (Point){end.is_right ? left + width - TAG_GAP : left + TAG_GAP, port.y};
}

/* The edges in a corridor keep the order of the rows that they come from. */
static void pass_corridors(Layout *layout, const GraphEdge *edge, bool rightward)
{
    const Lane *source = layout_lane(layout, edge->from->lane);
    int last = (int)layout_lane(layout, edge->to->lane)->column;
    int step = rightward ? 1 : -1;
    double down = (row_port(edge->from, true).y - source->box.y) / source->box.height;
    for (int column = (int)source->column + step; (last - column) * step > 0; column += step) {
        Box box = layout_corridor(layout, edge->from->lane, (uint32_t)column)->box;
        double y = box.y + down * box.height;
        add_point(layout, (Point){box.x + (rightward ? 0 : box.width), y});
        add_point(layout, (Point){box.x + (rightward ? box.width : 0), y});
    }
}

/* In a fan of edges, a weight in the middle could belong to any of them. So it goes beside an end
 * that no other weighted edge shares. If there is none, it is left for the matrix to show. */
static void route(Layout *layout, GraphEdge *edge, const uint32_t *sharers,
                  const LayoutRequest *request)
{
    End from;
    End to;
    find_ends(layout, edge, &from, &to);
    bool has_tag = edge->is_exact && wants_tag(layout, edge);
    bool at_start = has_tag && sharers[side_number(layout, from)] == 1;
    edge->first_point = layout->points->len;
    add_point(layout, row_port(from.row, from.is_right));
    if (at_start) {
        add_point(layout, add_tag(layout, edge, from, tag_width(request, edge->input)));
    }
    pass_corridors(layout, edge, from.is_right);
    if (has_tag && !at_start && sharers[side_number(layout, to)] == 1) {
        add_point(layout, add_tag(layout, edge, to, tag_width(request, edge->input)));
    }
    add_point(layout, row_port(to.row, to.is_right));
    edge->point_count = layout->points->len - edge->first_point;
    if (edge->from->lane == edge->to->lane) {
        Box loop = {edge->to->box.x - OUTER_ROOM, edge->to->box.y, 1, 1};
        layout->bounds = box_union(layout->bounds, loop);
    }
}

static bool is_free(const Layout *layout, Box box)
{
    for (uint32_t i = 0; i < layout->tags->len; i++) {
        Box other = layout_tag(layout, i)->box;
        Box both = box_union(box, other);
        if (both.width < box.width + other.width + 2 && both.height < 2 * TAG_HEIGHT + 2) {
            return false;
        }
    }
    return true;
}

/* A small graph has few enough edges for a weight to be clear wherever it lies on its own. */
static void add_tag_midway(Layout *layout, const GraphEdge *edge, double width)
{
    static const double spots[] = {0.5, 0.38, 0.62};
    Point from = g_array_index(layout->points, Point, edge->first_point);
    Point to = g_array_index(layout->points, Point, edge->first_point + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(spots); i++) {
        /* This is the curve that is drawn, whose handles are level and meet halfway across. */
        double t = spots[i];
        double across = t * (1.5 + t * (t - 1.5));
        double down = t * t * (3 - 2 * t);
        WeightTag tag = {edge->to->branch->trait, edge->input,
                         .box = {from.x + (to.x - from.x) * across - width / 2,
                                 from.y + (to.y - from.y) * down - TAG_HEIGHT / 2.0, width,
                                 TAG_HEIGHT}};
        if (is_free(layout, tag.box)) {
            g_array_append_val(layout->tags, tag);
            return;
        }
    }
}

static void add_inside_tag(Layout *layout, const GraphRow *row, const LayoutRequest *request)
{
    double width = tag_width(request, row->branch->link);
    WeightTag tag = {row->branch->parent->trait, row->branch->link, true,
                     (Box){row->box.x + row->arrow_x - 3 - width,
                           row->box.y + (TRAIT_HEIGHT - TAG_HEIGHT) / 2.0, width, TAG_HEIGHT}};
    g_array_append_val(layout->tags, tag);
}

void layout_route(Layout *layout, const LayoutRequest *request)
{
    g_autofree uint32_t *sharers = g_new0(uint32_t, 2 * (size_t)layout->rows->len);
    layout->bounds.width += request->draft && layout->rows->len ? OUTER_ROOM : 0;
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        End from;
        End to;
        find_ends(layout, layout_edge(layout, i), &from, &to);
        sharers[side_number(layout, from)] += wants_tag(layout, layout_edge(layout, i));
        sharers[side_number(layout, to)] += wants_tag(layout, layout_edge(layout, i));
    }
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        route(layout, layout_edge(layout, i), sharers, request);
    }
    for (uint32_t i = 0; layout_is_small(layout) && i < layout->edges->len; i++) {
        const GraphEdge *edge = layout_edge(layout, i);
        if (edge->is_exact && wants_tag(layout, edge) && edge->point_count == 2 &&
            edge->from->lane != edge->to->lane) {
            add_tag_midway(layout, edge, tag_width(request, edge->input));
        }
    }
    for (uint32_t i = 0; i < layout->rows->len; i++) {
        if (layout_row(layout, i)->branch->link) {
            add_inside_tag(layout, layout_row(layout, i), request);
        }
    }
}
