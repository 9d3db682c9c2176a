/* Draws each relationship graph as a ring of names with arrows between them, beside a table. */
#include "analysis/report/html.h"

#include <math.h>

enum { MOST_GRAPHS = 4, MOST_NODES = 20, MOST_ARROWS = 128, MOST_ROWS = 12, LONGEST_NAME = 18 };
enum { LONGEST_ROLES = 28 };

/* The units are about half a pixel. */
enum { HALF_WIDTH = 540, LEAST_RADIUS = 195, RADIUS_PER_NODE = 5, MARGIN = 64 };
enum { NODE_RADIUS = 10, LABEL_GAP = 24 };
enum { BOW = 34, CLEARANCE = 20, LEAST_HEAD = 12, THINNEST = 2, THICKEST = 9, TEXT_DROP = 8 };

/* The part of a graph that is drawn, which is as much as stays legible. */
typedef struct Ring {
    GPtrArray *nodes; /* of ReportEntity */
    GPtrArray *edges;
} Ring;

/* Takes the strongest edges for whose ends there is still room. */
static void fill_ring(const Ring *ring, const RelationshipGraph *graph)
{
    FOR_EACH (Edge, edge, graph->edges) {
        bool lacks_from = !g_ptr_array_find(ring->nodes, edge->from, NULL);
        bool lacks_to = !g_ptr_array_find(ring->nodes, edge->to, NULL);
        if (ring->edges->len == MOST_ARROWS ||
            ring->nodes->len + lacks_from + lacks_to > MOST_NODES) {
            continue;
        }
        if (lacks_from) {
            g_ptr_array_add(ring->nodes, (void *)edge->from);
        }
        if (lacks_to) {
            g_ptr_array_add(ring->nodes, (void *)edge->to);
        }
        g_ptr_array_add(ring->edges, edge);
    }
    g_ptr_array_sort(ring->nodes, compare_entities);
}

static int radius_of(const Ring *ring)
{
    return LEAST_RADIUS + RADIUS_PER_NODE * (int)ring->nodes->len;
}

/* The nodes are turned by half a step, so that with an even number no name is on the centre
 * line. */
static Point place_of(const Ring *ring, const ReportEntity *entity, double outside)
{
    double radius = radius_of(ring) + outside;
    guint index = 0;
    g_ptr_array_find(ring->nodes, entity, &index);
    double angle = 2 * G_PI * (index + 0.5) / ring->nodes->len;
    return (Point){radius * sin(angle), -radius * cos(angle)};
}

/* Returns the point that is `ahead` from `start` toward `end`, and `aside` from that line. */
static Point stepped(Point start, Point end, double ahead, double aside)
{
    double length = hypot(end.x - start.x, end.y - start.y);
    Point way = {(end.x - start.x) / length, (end.y - start.y) / length};
    return (Point){start.x + way.x * ahead - way.y * aside,
                   start.y + way.y * ahead + way.x * aside};
}

static void write_point(GString *page, const char *command, Point point)
{
    html(page, "%s%ld %ld", command, lround(point.x), lround(point.y));
}

static NumberText value_text(const RelationshipGraph *graph, double value)
{
    return graph->id ? figure_text(value) : count_text((uint64_t)value);
}

/* An arrow curves to one side, so that the arrow coming back does not hide it. */
static void write_arrow(GString *page, const Ring *ring, const RelationshipGraph *graph,
                        const Edge *edge)
{
    Point from = place_of(ring, edge->from, 0);
    Point to = place_of(ring, edge->to, 0);
    Point bend = stepped(from, to, hypot(to.x - from.x, to.y - from.y) / 2, BOW);
    Point tip = stepped(to, bend, CLEARANCE, 0);
    const Edge *strongest = graph->edges->pdata[0];
    double strength = edge->value == 0 ? 0 : fabs(edge->value / strongest->value);
    double head = LEAST_HEAD * (1 + strength);
    const char *sign = edge->value < 0 ? "minus" : "plus";
    html(page, "<g class='%s'><path class='shaft' stroke-width='%ld' d='",
         edge->value == 0 || !graph->id ? "plain" : sign,
         lround(THINNEST + (THICKEST - THINNEST) * strength));
    write_point(page, "M", stepped(from, bend, CLEARANCE, 0));
    write_point(page, "Q", bend);
    write_point(page, " ", stepped(tip, bend, head, 0));
    html(page, "'/><path class='head' d='");
    write_point(page, "M", tip);
    write_point(page, " ", stepped(tip, bend, head, head / 2));
    write_point(page, " ", stepped(tip, bend, head, -head / 2));
    html(page, "z'/></g>\n");
}

static void write_node(GString *page, const Ring *ring, const ReportEntity *entity)
{
    Point at = place_of(ring, entity, 0);
    Point label = place_of(ring, entity, LABEL_GAP);
    g_autofree char *name = shortened(entity->name, LONGEST_NAME);
    const char *side = label.x > 0 ? "start" : "end";
    bool is_central = fabs(label.x) < 1;
    html(page,
         "<rect x='%ld' y='%ld' width='%d' height='%d' rx='%d'/>"
         "<text x='%ld' y='%ld' class='%s'>%s</text>\n",
         lround(at.x) - NODE_RADIUS, lround(at.y) - NODE_RADIUS, 2 * NODE_RADIUS, 2 * NODE_RADIUS,
         entity->is_thing ? 0 : NODE_RADIUS, lround(label.x),
         lround(label.y) + (is_central ? 3L : 1L) * TEXT_DROP, is_central ? "middle" : side, name);
}

static void write_ring(GString *page, const RelationshipGraph *graph)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    Ring ring = {nodes, edges};
    fill_ring(&ring, graph);
    int half_height = MARGIN + (nodes->len == 2 ? 0 : radius_of(&ring));
    html(page, "<figure><svg viewBox='%d %d %d %d' role='img' aria-label='%s, as arrows'>\n",
         -HALF_WIDTH, -half_height, 2 * HALF_WIDTH, 2 * half_height, graph->name);
    for (guint i = edges->len; i-- > 0;) {
        write_arrow(page, &ring, graph, edges->pdata[i]);
    }
    FOR_EACH (const ReportEntity, entity, nodes) {
        write_node(page, &ring, entity);
    }
    html(page, "</svg>");
    if (edges->len < graph->edges->len) {
        html(page, "<figcaption class='note'>%u of %s are drawn, from the strongest.</figcaption>",
             edges->len, count_text(graph->edges->len).text);
    }
    html(page, "</figure>\n");
}

static void write_table(GString *page, const RelationshipGraph *graph)
{
    html(page, "<div class='wide'><table>");
    if (graph->edges->len > MOST_ROWS) {
        html(page, "<caption class='note'>The strongest %d</caption>", MOST_ROWS);
    }
    html(page, "<thead><tr><th>From</th><th class='words'>Toward</th>");
    html(page, graph->id ? "<th>First seen</th><th>At the end</th>" : "<th>Times</th>");
    html(page, "</tr></thead><tbody>\n");
    for (guint i = 0; i < MIN(graph->edges->len, MOST_ROWS); i++) {
        const Edge *edge = graph->edges->pdata[i];
        html(page, "<tr><th scope='row'>");
        html_name(page, edge->from->name, LONGEST_NAME);
        if (edge->roles) {
            html(page, " <small>");
            html_name(page, edge->roles, LONGEST_ROLES);
            html(page, "</small>");
        }
        html(page, "</th><td class='words'>");
        html_name(page, edge->to->name, LONGEST_NAME);
        if (graph->id) {
            html(page, "</td><td>%s", figure_text(edge->first).text);
        }
        html(page, "</td><td>%s</td></tr>\n", value_text(graph, edge->value).text);
    }
    html(page, "</tbody></table></div>\n");
}

void write_relationships(GString *page, const Report *report)
{
    html(page, "<h2 id='webs'>Relationships</h2>\n");
    if (report->relationships->len == 0) {
        html(page, "<p>Nobody has a tie with any strength, and nobody dealt with another.</p>\n");
        return;
    }
    html(page,
         "<p class='note'>An arrow runs from whoever holds a tie, as it stood at the end. A "
         "thicker one is stronger, and a dashed one is below zero. Squares are things.</p>\n");
    guint drawn = 0;
    FOR_EACH (const RelationshipGraph, graph, report->relationships) {
        if (graph->id && drawn++ >= MOST_GRAPHS) {
            continue;
        }
        html(page, "<section><h3>%s <small>%s</small></h3>\n<div class='web'>", graph->name,
             graph->id && strcmp(graph->id, graph->name) != 0 ? graph->id : "");
        write_ring(page, graph);
        write_table(page, graph);
        html(page, "</div></section>\n");
    }
    if (drawn > MOST_GRAPHS) {
        html(page, "<p class='note'>Traits of ties left out: %u.</p>\n", drawn - MOST_GRAPHS);
    }
}
