/* Assigns nodes to layers by longest path, then orders and positions each layer by the positions of
 * its neighbours. */
#include "editor/model/layout.h"

#include <math.h>

enum { SWEEPS = 8 };

/* A column with more nodes than this is too tall for nodes of two lines. */
enum { MOST_ROOMY_ROWS = 17 };

#define COLUMN_GAP 92

typedef struct ColumnEntry {
    GraphNode *node;
    double wanted;
} ColumnEntry;

static int compare_edges(const void *left, const void *right)
{
    const GraphEdge *a = left;
    const GraphEdge *b = right;
    return a->to != b->to ? (int)a->to - (int)b->to : (int)a->from - (int)b->from;
}

/* Sorts the nodes topologically, inputs first. An edge that would close a cycle is ignored. */
static GArray *order_nodes(const Layout *layout, const uint32_t *first_edge)
{
    uint32_t count = layout->nodes->len;
    GArray *order = g_array_sized_new(false, false, sizeof(uint32_t), count);
    g_autofree bool *seen = g_new0(bool, count);
    g_autofree uint32_t *next_edge = g_memdup2(first_edge, (count + 1) * sizeof *first_edge);
    g_autofree uint32_t *path = g_new(uint32_t, count + 1);
    for (uint32_t root = 0; root < count; root++) {
        uint32_t depth = !seen[root];
        path[0] = root;
        seen[root] = true;
        while (depth > 0) {
            uint32_t node = path[depth - 1];
            if (next_edge[node] == first_edge[node + 1]) {
                g_array_append_val(order, node);
                depth--;
                continue;
            }
            uint32_t input = layout_edge(layout, next_edge[node]++)->from;
            path[depth] = input;
            depth += !seen[input];
            seen[input] = true;
        }
    }
    return order;
}

static uint32_t assign_layers(Layout *layout)
{
    uint32_t count = layout->nodes->len;
    g_autofree uint32_t *first_edge = g_new0(uint32_t, count + 1);
    g_array_sort(layout->edges, compare_edges);
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        first_edge[layout_edge(layout, i)->to + 1]++;
    }
    for (uint32_t i = 0; i < count; i++) {
        first_edge[i + 1] += first_edge[i];
    }
    g_autoptr(GArray) order = order_nodes(layout, first_edge);
    uint32_t layers = 1;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = g_array_index(order, uint32_t, i);
        GraphNode *node = layout_node(layout, index);
        for (uint32_t e = first_edge[index]; e < first_edge[index + 1]; e++) {
            node->layer =
                MAX(node->layer, layout_node(layout, layout_edge(layout, e)->from)->layer + 1);
        }
        layers = MAX(layers, node->layer + 1);
    }
    /* Move each node to the layer just before the first node that it feeds, to keep the edges
     * short. */
    g_autofree uint32_t *nearest = g_new0(uint32_t, count);
    for (uint32_t i = count; i-- > 0;) {
        uint32_t index = g_array_index(order, uint32_t, i);
        GraphNode *node = layout_node(layout, index);
        node->layer = MAX(node->layer + 1, nearest[index]) - 1;
        for (uint32_t e = first_edge[index]; e < first_edge[index + 1]; e++) {
            uint32_t *limit = &nearest[layout_edge(layout, e)->from];
            *limit = *limit ? MIN(*limit, node->layer) : node->layer;
        }
    }
    return layers;
}

static int compare_wanted(const void *left, const void *right)
{
    double a = ((const ColumnEntry *)left)->wanted;
    double b = ((const ColumnEntry *)right)->wanted;
    return (a > b) - (a < b);
}

/* Returns the mean y of the node's neighbours on one side, or its own y if it has none there. */
static double wanted_height(const Layout *layout, const GraphNode *node, bool to_the_left)
{
    double sum = 0;
    double count = 0;
    for (guint i = 0; i < node->neighbours->len; i++) {
        const GraphNode *other = layout_node(layout, g_array_index(node->neighbours, uint32_t, i));
        if ((other->layer < node->layer) == to_the_left) {
            sum += other->y;
            count++;
        }
    }
    return count > 0 ? sum / count : node->y;
}

/* Nodes that would overlap are merged into a stack, which is centred on their wanted positions. */
static void stack_column(GArray *column, double pitch)
{
    g_autofree double *tops = g_new(double, column->len);
    g_autofree guint *sizes = g_new(guint, column->len);
    guint stacks = 0;
    for (guint i = 0; i < column->len; i++) {
        tops[stacks] = g_array_index(column, ColumnEntry, i).wanted;
        sizes[stacks++] = 1;
        while (stacks > 1 && tops[stacks - 2] + sizes[stacks - 2] * pitch > tops[stacks - 1]) {
            guint upper = sizes[stacks - 2];
            guint lower = sizes[--stacks];
            tops[stacks - 1] = (tops[stacks - 1] * upper + (tops[stacks] - upper * pitch) * lower) /
                               (upper + lower);
            sizes[stacks - 1] += lower;
        }
    }
    for (guint stack = 0, at = 0; stack < stacks; stack++) {
        for (guint i = 0; i < sizes[stack]; i++) {
            g_array_index(column, ColumnEntry, at++).node->y = tops[stack] + i * pitch;
        }
    }
}

static void arrange(const Layout *layout, GPtrArray *columns, double pitch)
{
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        bool rightward = sweep % 2 == 1;
        for (guint step = 0; step < columns->len; step++) {
            GArray *column = columns->pdata[rightward ? step : columns->len - 1 - step];
            for (guint i = 0; i < column->len; i++) {
                ColumnEntry *entry = &g_array_index(column, ColumnEntry, i);
                entry->wanted = wanted_height(layout, entry->node, rightward);
            }
            g_array_sort(column, compare_wanted);
            stack_column(column, pitch);
        }
    }
}

/* Nodes with no edges go in a block underneath, so that they do not make any column taller. */
static void place_loose(Layout *layout, const GPtrArray *loose, guint linked_columns, double pitch)
{
    guint tallest = (guint)fmax(8, ceil(sqrt(loose->len * 6.0)));
    guint columns = MAX((loose->len + tallest - 1) / tallest, MIN(linked_columns, loose->len));
    guint rows = columns ? (loose->len + columns - 1) / columns : 1;
    double top = layout->height > 0 ? layout->height + pitch * 0.75 : 0;
    for (guint i = 0; i < loose->len; i++) {
        GraphNode *node = loose->pdata[i];
        guint column = i / rows;
        node->x = column * (layout->node_width + (linked_columns ? COLUMN_GAP : 24));
        node->y = top + i % rows * pitch;
    }
}

static void measure(Layout *layout, bool loose_too)
{
    double top = INFINITY;
    for (uint32_t i = 0; i < layout->nodes->len; i++) {
        const GraphNode *node = layout_node(layout, i);
        top = loose_too || node->neighbours->len ? fmin(top, node->y) : top;
    }
    for (uint32_t i = 0; i < layout->nodes->len; i++) {
        GraphNode *node = layout_node(layout, i);
        if (loose_too || node->neighbours->len) {
            node->y = round(node->y - top);
            layout->width = fmax(layout->width, node->x + layout->node_width);
            layout->height = fmax(layout->height, node->y + layout->node_height);
        }
    }
}

static uint32_t tallest_layer(const Layout *layout, uint32_t layers)
{
    g_autofree uint32_t *sizes = g_new0(uint32_t, layers);
    uint32_t tallest = 0;
    for (uint32_t i = 0; i < layout->nodes->len; i++) {
        uint32_t size = ++sizes[layout_node(layout, i)->layer];
        tallest = MAX(tallest, size);
    }
    return tallest;
}

void layout_place(Layout *layout)
{
    uint32_t layers = assign_layers(layout);
    layout->crowded = !layout->of_models && tallest_layer(layout, layers) > MOST_ROOMY_ROWS;
    layout->node_width = layout->crowded ? 250 : 176;
    layout->node_height = layout->crowded ? 29 : 46;
    double pitch = layout->node_height + (layout->crowded ? 5 : 12);
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        const GraphEdge *edge = layout_edge(layout, i);
        g_array_append_val(layout_node(layout, edge->from)->neighbours, edge->to);
        g_array_append_val(layout_node(layout, edge->to)->neighbours, edge->from);
    }
    g_autoptr(GPtrArray) columns = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GPtrArray) loose = g_ptr_array_new();
    for (uint32_t layer = 0; layer < layers; layer++) {
        g_ptr_array_add(columns, g_array_new(false, false, sizeof(ColumnEntry)));
    }
    for (uint32_t i = 0; i < layout->nodes->len; i++) {
        ColumnEntry entry = {layout_node(layout, i), 0};
        GArray *column = columns->pdata[entry.node->layer];
        entry.node->x = entry.node->layer * (layout->node_width + COLUMN_GAP);
        entry.node->y = column->len * pitch;
        if (entry.node->neighbours->len > 0) {
            g_array_append_val(column, entry);
        } else {
            g_ptr_array_add(loose, entry.node);
        }
    }
    arrange(layout, columns, pitch);
    measure(layout, false);
    place_loose(layout, loose, layout->edges->len ? layers : 0, pitch);
    measure(layout, true);
}
