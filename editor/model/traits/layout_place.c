/* Sizes the lanes to their text, puts each in a column after those that feed it, and orders each
 * column by the heights of its neighbours. */
#include "editor/model/traits/layout.h"

#include <math.h>

enum {
    LEAST_LANE_WIDTH = 132,
    MOST_TITLE_WIDTH = 420,
    LEAST_GUTTER = 100,
    MOST_GUTTER = 230,
    LANE_GAP = 16,
    CORRIDOR_HEIGHT = 10,
    INDENT = 14,
    MOST_INDENTS = 5,
    LEAST_TAG_WIDTH = 34,
    /* Lanes that are joined to nothing spread over this many columns before any is stacked. */
    LEAST_COLUMNS = 3,
    USUAL_HEIGHT = 640,
    SWEEPS = 6
};

/* A lane or a corridor. */
typedef struct Block {
    Box *box;
    uint32_t column;
    GPtrArray *neighbours; /* of Block */
    double wanted;         /* the height of its middle */
} Block;

double tag_width(const LayoutRequest *request, const Input *input)
{
    double text = request->measure(request->data, input_weight_text(input).text, LETTERING_SMALL);
    return fmax(LEAST_TAG_WIDTH, text + 10);
}

/* Places the row's parts, and returns the width that it needs. */
static double measure_row(GraphRow *row, const LayoutRequest *request)
{
    const Branch *branch = row->branch;
    row->arrow_x = LANE_PADDING;
    if (row->depth > 1) {
        row->arrow_x += INDENT * MIN(row->depth - 1, MOST_INDENTS) + 3 +
                        (branch->link ? tag_width(request, branch->link) : LEAST_TAG_WIDTH);
    }
    row->title_x = row->arrow_x + (row->depth <= 1 || branch->size ? ARROW_WIDTH : 2);
    double title = request->measure(request->data, branch_title(branch),
                                    branch->trait ? LETTERING_TITLE : LETTERING_HEADING);
    double note = *row->note ? request->measure(request->data, row->note, LETTERING_SMALL) : 0;
    row->note_x = row->title_x + fmin(title, MOST_TITLE_WIDTH) + 7;
    if (!branch->trait) {
        return fmax(row->note_x, row->title_x + note + 7) + LANE_PADDING;
    }
    return row->note_x + (note > 0 ? note + 7 : 0) + (row->has_value ? VALUE_WIDTH : 0) + 9;
}

static void measure_lane(Layout *layout, Lane *lane, const LayoutRequest *request)
{
    lane->box = (Box){.width = LEAST_LANE_WIDTH};
    for (uint32_t i = 0; i < lane->row_count; i++) {
        GraphRow *row = layout_row(layout, lane->first_row + i);
        lane->box.width = ceil(fmax(lane->box.width, measure_row(row, request)));
        row->box.y = lane->box.height + (i == 1 ? LANE_PADDING / 2.0 : 0);
        row->box.height = i == 0 ? HEADING_HEIGHT : TRAIT_HEIGHT;
        lane->box.height = row->box.y + row->box.height;
    }
    lane->box.height += lane->row_count > 1 ? LANE_PADDING : 0;
}

/* ---- Columns -------------------------------------------------------------------------------- */

/* Which lanes must stand to the left of which, as a square matrix that is kept transitive. */
typedef struct Order {
    bool *precedes;
    size_t count;
} Order;

static void put_before(Order *order, size_t first, size_t second)
{
    size_t count = order->count;
    if (first == second || order->precedes[first * count + second] ||
        order->precedes[second * count + first]) {
        return;
    }
    for (size_t a = 0; a < count; a++) {
        if (a == first || order->precedes[a * count + first]) {
            for (size_t b = 0; b < count; b++) {
                order->precedes[a * count + b] |=
                    b == second || order->precedes[second * count + b];
            }
        }
    }
}

static uint32_t column_of(Layout *layout, const Order *order, uint32_t index)
{
    Lane *lane = layout_lane(layout, index);
    if (lane->column == UINT32_MAX) {
        lane->column = 0;
        for (uint32_t i = 0; i < order->count; i++) {
            uint32_t after =
                order->precedes[i * order->count + index] ? column_of(layout, order, i) + 1 : 0;
            lane->column = MAX(lane->column, after);
        }
    }
    return lane->column;
}

/* Puts a lane that is joined to no other in the shortest column, or else in a new one. */
static void place_loose(Lane *lane, double *heights, uint32_t *columns)
{
    double tallest = USUAL_HEIGHT;
    lane->column = 0;
    for (uint32_t i = 0; i < *columns; i++) {
        tallest = fmax(tallest, heights[i]);
        lane->column = heights[i] < heights[lane->column] ? i : lane->column;
    }
    if (*columns < LEAST_COLUMNS || heights[lane->column] + lane->box.height > tallest) {
        lane->column = (*columns)++;
    }
    heights[lane->column] += lane->box.height + LANE_GAP;
}

/* Models may feed each other in a ring. Links are heeded first, so that it is the lesser inputs
 * that run backward. Returns the number of columns. */
static uint32_t assign_columns(Layout *layout)
{
    size_t count = layout->lanes->len;
    g_autofree bool *precedes = g_new0(bool, count *count);
    g_autofree bool *is_joined = g_new0(bool, count);
    g_autofree double *heights = g_new0(double, count + 1);
    Order order = {precedes, count};
    for (InputKind kind = INPUT_LINK; kind <= INPUT_PACE; kind++) {
        for (uint32_t i = 0; i < layout->edges->len; i++) {
            const GraphEdge *edge = layout_edge(layout, i);
            if (edge->input->kind == kind && edge->from->lane != edge->to->lane) {
                put_before(&order, edge->from->lane, edge->to->lane);
                is_joined[edge->from->lane] = is_joined[edge->to->lane] = true;
            }
        }
    }
    uint32_t columns = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (is_joined[i]) {
            uint32_t column = column_of(layout, &order, i);
            heights[column] += layout_lane(layout, i)->box.height + LANE_GAP;
            columns = MAX(columns, column + 1);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!is_joined[i]) {
            place_loose(layout_lane(layout, i), heights, &columns);
        }
    }
    return columns;
}

const Corridor *layout_corridor(const Layout *layout, uint32_t source, uint32_t column)
{
    for (guint i = 0; i < layout->corridors->len; i++) {
        const Corridor *corridor = &g_array_index(layout->corridors, Corridor, i);
        if (corridor->source == source && corridor->column == column) {
            return corridor;
        }
    }
    return NULL;
}

static void add_corridors(Layout *layout)
{
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        const GraphEdge *edge = layout_edge(layout, i);
        uint32_t from = layout_lane(layout, edge->from->lane)->column;
        uint32_t to = layout_lane(layout, edge->to->lane)->column;
        for (uint32_t column = MIN(from, to) + 1; column < MAX(from, to); column++) {
            Corridor corridor = {edge->from->lane, column, {.height = CORRIDOR_HEIGHT}};
            if (!layout_corridor(layout, corridor.source, column)) {
                g_array_append_val(layout->corridors, corridor);
            }
        }
    }
}

/* ---- Heights -------------------------------------------------------------------------------- */

static void join(Block *a, Block *b)
{
    if (a != b && !g_ptr_array_find(a->neighbours, b, NULL)) {
        g_ptr_array_add(a->neighbours, b);
        g_ptr_array_add(b->neighbours, a);
    }
}

/* `blocks` has the lanes, and then the corridors. */
static void join_blocks(const Layout *layout, Block *blocks)
{
    const Corridor *corridors = (const Corridor *)(void *)layout->corridors->data;
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        const GraphEdge *edge = layout_edge(layout, i);
        Block *at = &blocks[edge->from->lane];
        Block *end = &blocks[edge->to->lane];
        while (abs((int)at->column - (int)end->column) > 1) {
            uint32_t column = at->column < end->column ? at->column + 1 : at->column - 1;
            const Corridor *corridor = layout_corridor(layout, edge->from->lane, column);
            Block *next = &blocks[layout->lanes->len + (corridor - corridors)];
            join(at, next);
            at = next;
        }
        join(at, end);
    }
}

static int compare_wanted(const void *left, const void *right)
{
    double a = (*(Block *const *)left)->wanted;
    double b = (*(Block *const *)right)->wanted;
    return (a > b) - (a < b);
}

/* Stacks the blocks, with the middle of the stack at zero. */
static void stack(GPtrArray *column)
{
    double y = LANE_GAP / 2.0;
    FOR_EACH (const Block, block, column) {
        y -= (block->box->height + LANE_GAP) / 2;
    }
    FOR_EACH (Block, block, column) {
        block->box->y = round(y);
        y += block->box->height + LANE_GAP;
    }
}

/* Moves a corridor to the gap between lanes that is nearest to where it is wanted. */
static void move_to_gap(GPtrArray *column, Block *corridor)
{
    g_ptr_array_remove(column, corridor);
    guint best = 0;
    double least = column->len ? fabs(((Block *)column->pdata[0])->box->y - corridor->wanted) : 0;
    FOR_EACH (const Block, block, column) {
        double distance = fabs(block->box->y + block->box->height - corridor->wanted);
        best = distance < least ? block_at + 1 : best;
        least = fmin(least, distance);
    }
    g_ptr_array_insert(column, (int)best, corridor);
}

static void reorder(GPtrArray *column)
{
    FOR_EACH (Block, block, column) {
        double sum = 0;
        FOR_EACH (const Block, other, block->neighbours) {
            sum += other->box->y + other->box->height / 2;
        }
        block->wanted = block->neighbours->len ? sum / block->neighbours->len : INFINITY;
    }
    g_ptr_array_sort(column, compare_wanted);
    stack(column);
    g_autoptr(GPtrArray) sorted = g_ptr_array_copy(column, NULL, NULL);
    FOR_EACH (Block, block, sorted) {
        if (block->box->height == CORRIDOR_HEIGHT) {
            move_to_gap(column, block);
            stack(column);
        }
    }
}

/* A gutter has room for a weight on each side. */
static double gutter_width(const Layout *layout, const LayoutRequest *request)
{
    double widest = 0;
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        const GraphEdge *edge = layout_edge(layout, i);
        if (edge->is_exact && edge->input->node) {
            widest = fmax(widest, tag_width(request, edge->input));
        }
    }
    return ceil(fmax(LEAST_GUTTER, 2 * (widest + TAG_GAP) + 4));
}

/* The gutters take up any width that the view would have to spare. */
static void spread_columns(GPtrArray *columns, double least_gutter, Point room)
{
    double widths = 0;
    double height = room.y / MOST_FITTED_ZOOM;
    FOR_EACH (GPtrArray, column, columns) {
        double width = 0;
        FOR_EACH (const Block, block, column) {
            width = fmax(width, block->box->width);
            height = fmax(height, -2 * block->box->y);
        }
        FOR_EACH (Block, block, column) {
            block->box->x = widths;
            block->box->width = width;
        }
        widths += width;
    }
    double spare = room.x * height / fmax(room.y, 1) - widths - 2 * OUTER_ROOM;
    double gutter = fmax(least_gutter, fmin(floor(spare / MAX(columns->len - 1, 1)), MOST_GUTTER));
    FOR_EACH (GPtrArray, column, columns) {
        FOR_EACH (Block, block, column) {
            block->box->x += column_at * gutter;
        }
    }
}

static void arrange(Layout *layout, uint32_t column_count, const LayoutRequest *request)
{
    uint32_t lanes = layout->lanes->len;
    uint32_t count = lanes + layout->corridors->len;
    g_autofree Block *blocks = g_new0(Block, count);
    g_autoptr(GPtrArray) columns =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (uint32_t i = 0; i < column_count; i++) {
        g_ptr_array_add(columns, g_ptr_array_new());
    }
    for (uint32_t i = 0; i < count; i++) {
        Lane *lane = i < lanes ? layout_lane(layout, i) : NULL;
        Corridor *corridor = lane ? NULL : &g_array_index(layout->corridors, Corridor, i - lanes);
        blocks[i] = (Block){lane ? &lane->box : &corridor->box,
                            lane ? lane->column : corridor->column, g_ptr_array_new(), 0};
        g_ptr_array_add(columns->pdata[blocks[i].column], &blocks[i]);
    }
    join_blocks(layout, blocks);
    FOR_EACH (GPtrArray, column, columns) {
        stack(column);
    }
    for (uint32_t step = 0; step < SWEEPS * column_count; step++) {
        reorder(columns->pdata[column_count - 1 - step % column_count]);
    }
    spread_columns(columns, gutter_width(layout, request), request->room);
    for (uint32_t i = 0; i < count; i++) {
        layout->bounds = i ? box_union(layout->bounds, *blocks[i].box) : *blocks[i].box;
        g_ptr_array_unref(blocks[i].neighbours);
    }
}

void layout_place(Layout *layout, const LayoutRequest *request)
{
    for (uint32_t i = 0; i < layout->lanes->len; i++) {
        measure_lane(layout, layout_lane(layout, i), request);
        layout_lane(layout, i)->column = UINT32_MAX;
    }
    uint32_t columns = assign_columns(layout);
    add_corridors(layout);
    arrange(layout, columns, request);
    for (uint32_t i = 0; i < layout->rows->len; i++) {
        GraphRow *row = layout_row(layout, i);
        Box lane = layout_lane(layout, row->lane)->box;
        row->box = (Box){lane.x, lane.y + row->box.y, lane.width, row->box.height};
    }
}
