/* Draws names, captions, the legend and the scale. A label that would cover another label or a body
 * is left out. The last frame's labels are placed first, so that they do not flicker as bodies
 * move. */
#include "editor/widgets/map/private.h"

enum { CELL = 4, LINE = 14, MOST_WIDTH = 150, LEAST_WIDTH = 20, MOST_LABELS = 120, EDGE = 10 };
enum { BUTTONS_WIDTH = 110, BUTTONS_HEIGHT = 40 };

/* A coarse grid over the widget, which records the cells that are already covered. */
typedef struct Labelling {
    MienMap *map;
    cairo_t *cr;
    int columns, rows;
    guint8 *taken;
    GHashTable *labelled;
    int count;
} Labelling;

static int cell_of(double pixels, int count)
{
    return (int)CLAMP(pixels / CELL, 0, count - 1);
}

static bool is_free(const Labelling *labels, Box box)
{
    int left = cell_of(box.x, labels->columns);
    int across = cell_of(box.x + box.width, labels->columns) - left + 1;
    int bottom = cell_of(box.y + box.height, labels->rows);
    for (int row = cell_of(box.y, labels->rows); row <= bottom; row++) {
        if (memchr(&labels->taken[row * labels->columns + left], 1, (size_t)across)) {
            return false;
        }
    }
    Vec2 size = map_size(labels->map);
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= size.x && box.y + box.height <= size.y;
}

static void take(Labelling *labels, Box box)
{
    int left = cell_of(box.x, labels->columns);
    int across = cell_of(box.x + box.width, labels->columns) - left + 1;
    int bottom = cell_of(box.y + box.height, labels->rows);
    for (int row = cell_of(box.y, labels->rows); row <= bottom; row++) {
        memset(&labels->taken[row * labels->columns + left], 1, (size_t)across);
    }
}

static void paint_backing(Labelling *labels, Box box)
{
    paint_with(labels->cr, faded(ink(INK_PAPER), 0.85));
    path_rounded_rect(labels->cr, box.x - 3, box.y - 1, box.width + 6, box.height + 2, 4);
    cairo_fill(labels->cr);
}

enum { SIDE_COUNT = 4 };

/* A wall's label goes to its right. */
static Vec2 beside_line(const MienMap *map, const Mark *mark, int side, Vec2 size)
{
    static const double parts[SIDE_COUNT] = {0.38, 0.55, 0.72, 0.22};
    Vec2 from;
    Vec2 to;
    map_line_ends(map, mark, &from, &to);
    double length = fmax(vec2_distance(from, to), 1);
    Vec2 right = {(from.y - to.y) / length, (to.x - from.x) / length};
    double out = 3 + (fabs(right.x) * size.x + fabs(right.y) * size.y) / 2;
    return (Vec2){from.x + (to.x - from.x) * parts[side] + right.x * out,
                  from.y + (to.y - from.y) * parts[side] + right.y * out};
}

/* The sides are tried in the order below, above, right, left. Places, and the upper half of a
 * diagram, swap each pair. */
static Vec2 beside_point(const MienMap *map, const Mark *mark, int side, Vec2 size)
{
    static const Vec2 ways[SIDE_COUNT] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    bool is_above = mark->kind == MARK_PLACE || (map->drag == MAP_DRAG_LINKS && mark->y > 0);
    Vec2 way = ways[is_above ? side ^ 1 : side];
    Vec2 at = map_middle(map, mark);
    double gap = CELL + 2 + (mark_is_body(mark) ? map_body_size(map) : mark->radius * map->scale);
    return (Vec2){at.x + way.x * (gap + size.x / 2), at.y + way.y * (gap + size.y / 2)};
}

static Box box_beside(const MienMap *map, const Mark *mark, int side, Vec2 size)
{
    Vec2 at = (mark_is_line(mark) ? beside_line : beside_point)(map, mark, side, size);
    return (Box){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
}

static int free_side(const Labelling *labels, const Mark *mark, Vec2 size)
{
    int side = 0;
    while (side < SIDE_COUNT && !is_free(labels, box_beside(labels->map, mark, side, size))) {
        side++;
    }
    return side;
}

/* A label that is turned to lie along an arrow. */
typedef struct Strip {
    Vec2 middle;
    Vec2 along; /* a unit vector */
    double length;
} Strip;

/* Gives one of the small squares that together cover the strip. */
static Box strip_part(Strip strip, int index)
{
    const double side = LINE - 6;
    double out = index * (double)CELL * 2 - strip.length / 2 + CELL;
    return (Box){strip.middle.x + strip.along.x * out - side / 2,
                 strip.middle.y + strip.along.y * out - side / 2, side, side};
}

static bool strip_is_free(const Labelling *labels, Strip strip)
{
    bool fits = true;
    for (int i = 0; fits && i * CELL * 2 < strip.length; i++) {
        fits = is_free(labels, strip_part(strip, i));
    }
    return fits;
}

/* The label lies along the arrow, on the side away from any that runs the other way, and has its
 * colour. So it cannot be taken for another's. */
static void label_arrow(Labelling *labels, const Mark *mark, bool insist)
{
    static const double parts[] = {0.5, 0.35, 0.65, 0.25, 0.75, 0.5};
    GtkWidget *widget = GTK_WIDGET(labels->map);
    Vec2 from;
    Vec2 to;
    map_line_ends(labels->map, mark, &from, &to);
    double length = vec2_distance(from, to);
    g_autofree char *text = g_strjoin(" \u00b7 ", mark->name ? mark->name : mark->caption,
                                      mark->name ? mark->caption : NULL, NULL);
    TextStyle style = {
        12, insist, 0.5, (int)fmin(length / 8, 32) * 8 - 16,
        blend(mark->colour.alpha > 0 ? mark->colour : ink(INK_DIM), ink(INK_TEXT), 0.3)};
    if (!*text || style.room < LEAST_WIDTH) {
        return;
    }
    /* On a short arrow the colour can stand for the value. */
    if (mark->name && measure_text(widget, text, (TextStyle){12, .bold = insist}) > style.room) {
        text[strlen(mark->name)] = '\0';
    }
    Strip strip = {.along = {(to.x - from.x) / length, (to.y - from.y) / length},
                   measure_text(widget, text, style)};
    bool fits = false;
    for (size_t i = 0; !fits && i < G_N_ELEMENTS(parts); i++) {
        double out = CLAMP(length * parts[i], strip.length / 2, length - 12 - strip.length / 2);
        strip.middle = (Vec2){from.x + strip.along.x * out - strip.along.y * (LINE - 3),
                              from.y + strip.along.y * out + strip.along.x * (LINE - 3)};
        fits = strip_is_free(labels, strip);
    }
    if (!fits && !insist) {
        return;
    }
    for (int i = 0; i * CELL * 2 < strip.length; i++) {
        take(labels, strip_part(strip, i));
    }
    cairo_save(labels->cr);
    cairo_translate(labels->cr, strip.middle.x, strip.middle.y);
    cairo_rotate(labels->cr, atan(strip.along.y / strip.along.x));
    paint_backing(labels, (Box){-strip.length / 2, 1 - LINE / 2.0, strip.length, LINE - 2});
    paint_text(widget, labels->cr, text, 0, 0, style);
    cairo_restore(labels->cr);
    Box box = {strip.middle.x - LINE, strip.middle.y - LINE / 2.0, 2 * LINE, LINE};
    g_hash_table_insert(labels->labelled, GUINT_TO_POINTER(mark->key), g_memdup2(&box, sizeof box));
    labels->count++;
}

static void label(Labelling *labels, const Mark *mark, bool insist)
{
    GtkWidget *widget = GTK_WIDGET(labels->map);
    const char *name = mark->name ? mark->name : mark->caption;
    const char *caption = mark->name ? mark->caption : NULL;
    if (mark->kind == MARK_ARROW) {
        label_arrow(labels, mark, insist);
        return;
    }
    /* Measuring text is slow, so first check that even the smallest label would fit. */
    if (!name || (!insist && free_side(labels, mark, (Vec2){LEAST_WIDTH, LINE}) == SIDE_COUNT)) {
        return;
    }
    TextStyle first = {12, insist, 0.5, MOST_WIDTH, ink(mark_is_body(mark) ? INK_TEXT : INK_DIM)};
    TextStyle second = {11, false, 0.5, MOST_WIDTH, ink(INK_DIM)};
    Vec2 size = {measure_text(widget, name, first), LINE};
    Vec2 both = {fmax(size.x, caption ? measure_text(widget, caption, second) : 0), 2 * LINE};
    caption = caption && (insist || free_side(labels, mark, both) < SIDE_COUNT) ? caption : NULL;
    size = caption ? both : size;
    int side = free_side(labels, mark, size);
    if (side == SIDE_COUNT && !insist) {
        return;
    }
    Box box = box_beside(labels->map, mark, side % SIDE_COUNT, size);
    if (insist || mark_is_line(mark) || labels->map->drag == MAP_DRAG_LINKS) {
        paint_backing(labels, box);
    }
    paint_text(widget, labels->cr, name, box.x + size.x / 2, box.y + LINE * 0.5, first);
    if (caption) {
        paint_text(widget, labels->cr, caption, box.x + size.x / 2, box.y + LINE * 1.5, second);
    }
    take(labels, (Box){box.x - 2, box.y, box.width + 4, box.height});
    g_hash_table_insert(labels->labelled, GUINT_TO_POINTER(mark->key), g_memdup2(&box, sizeof box));
    labels->count++;
}

static void label_kind(Labelling *labels, MarkKind kind, bool old_ones)
{
    const MienMap *map = labels->map;
    for (guint i = 0; i < map->scene->marks[kind]->len && labels->count < MOST_LABELS; i++) {
        const Mark *mark = scene_mark(map->scene, kind, i);
        if (g_hash_table_contains(map->labelled, GUINT_TO_POINTER(mark->key)) == old_ones &&
            (!mark->key || mark->key != map->selected)) {
            label(labels, mark, false);
        }
    }
}

/* Marks the cells under bodies as covered. Returns the number of characters in view. */
static int take_bodies(Labelling *labels)
{
    int count = 0;
    double size = map_body_size(labels->map);
    for (MarkKind kind = MARK_THING; kind < MARK_KIND_COUNT; kind++) {
        for (guint i = 0; i < labels->map->scene->marks[kind]->len; i++) {
            const Mark *mark = scene_mark(labels->map->scene, kind, i);
            Vec2 at = map_to_widget(labels->map, mark->x, mark->y);
            if (map_is_in_view(labels->map, at, size)) {
                take(labels, (Box){at.x - size, at.y - size, 2 * size, 2 * size});
                count += kind == MARK_CHARACTER;
            }
        }
    }
    return count;
}

static void paint_legend(Labelling *labels)
{
    const double pitch = LINE + 3;
    GtkWidget *widget = GTK_WIDGET(labels->map);
    const GArray *legend = labels->map->scene->legend;
    guint count = MIN(legend->len, (guint)fmax(map_size(labels->map).y / pitch - 3, 0));
    TextStyle style = {11, false, 0, 2 * MOST_WIDTH, ink(INK_DIM)};
    Box box = {EDGE, EDGE, 0, count * pitch};
    for (guint i = 0; i < count; i++) {
        const char *text = g_array_index(legend, LegendEntry, i).text;
        box.width = fmax(box.width, LINE + measure_text(widget, text, style));
    }
    if (count > 0) {
        paint_backing(labels, box);
        take(labels, box);
    }
    for (guint i = 0; i < count; i++) {
        const LegendEntry *entry = &g_array_index(legend, LegendEntry, i);
        double y = EDGE + (i + 0.5) * pitch;
        paint_with(labels->cr, entry->colour);
        path_circle(labels->cr, EDGE + 5, y, 4.5);
        cairo_fill(labels->cr);
        paint_text(widget, labels->cr, entry->text, EDGE + (entry->colour.alpha > 0 ? LINE : 0), y,
                   style);
    }
}

static void paint_scale(Labelling *labels)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    double step = map_round_step(labels->map, 40);
    double length = round(step * labels->map->scale);
    double y = map_size(labels->map).y - EDGE - 4;
    paint_with(labels->cr, ink(INK_DIM));
    cairo_rectangle(labels->cr, EDGE, y, length, 2);
    cairo_fill(labels->cr);
    double width = paint_text(GTK_WIDGET(labels->map), labels->cr,
                              g_ascii_formatd(text, sizeof text, "%g", step), EDGE + length + 5, y,
                              (TextStyle){11, .colour = ink(INK_DIM)});
    take(labels, (Box){EDGE, y - LINE / 2.0, length + 5 + width, LINE});
}

void map_paint_labels(MienMap *map, cairo_t *cr)
{
    static const MarkKind order[] = {MARK_CHARACTER, MARK_THING, MARK_CROWD, MARK_PLACE,
                                     MARK_ARROW,     MARK_WALL,  MARK_RING};
    Labelling labels = {map, cr, (int)map_size(map).x / CELL + 1, (int)map_size(map).y / CELL + 1,
                        .labelled = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    labels.taken = g_malloc0_n((gsize)labels.columns, (gsize)labels.rows);
    take(&labels, (Box){map_size(map).x - BUTTONS_WIDTH, map_size(map).y - BUTTONS_HEIGHT,
                        BUTTONS_WIDTH, BUTTONS_HEIGHT});
    paint_legend(&labels);
    if (map->drag != MAP_DRAG_LINKS) {
        paint_scale(&labels);
    }
    /* In a dense crowd nobody could tell whose name is whose, so characters get no labels. */
    bool is_crowded = take_bodies(&labels) > MOST_LABELS;
    const Mark *selected = map_find(map, map->selected);
    if (selected && map_is_in_view(map, map_middle(map, selected), 0)) {
        label(&labels, selected, true);
    }
    for (size_t i = is_crowded; i < G_N_ELEMENTS(order); i++) {
        label_kind(&labels, order[i], true);
        label_kind(&labels, order[i], false);
    }
    g_hash_table_unref(map->labelled);
    map->labelled = labels.labelled;
    g_free(labels.taken);
}
