/* Draws speech bubbles over bodies, and the changes that float up beside them. */
#include "editor/widgets/map/private.h"

enum { BUBBLE_WIDTH = 210, BUBBLE_LINES = 5, PADDING = 6, TAIL = 10, NOTE_HEIGHT = 17, RISE = 10 };

static double opacity_at(double age)
{
    return CLAMP((1 - age) * 4, 0, 1);
}

static double shared_area(Box a, Box b)
{
    return fmax(fmin(a.x + a.width, b.x + b.width) - fmax(a.x, b.x), 0) *
           fmax(fmin(a.y + a.height, b.y + b.height) - fmax(a.y, b.y), 0);
}

/* Returns how much the box would hide: of earlier notes, of faces, and of itself off the edge. */
static double area_hidden(const MienMap *map, const GArray *drawn, Box box)
{
    double size = map_body_size(map);
    double area =
        box.width * box.height - shared_area(box, (Box){0, 0, map_size(map).x, map_size(map).y});
    for (guint i = 0; i < drawn->len; i++) {
        area += shared_area(box, g_array_index(drawn, Box, i));
    }
    for (guint i = 0; i < map->scene->marks[MARK_CHARACTER]->len; i++) {
        Vec2 at = map_middle(map, scene_mark(map->scene, MARK_CHARACTER, i));
        area += shared_area(box, (Box){at.x - size, at.y - size, 2 * size, 2 * size});
    }
    return area;
}

static double labels_hidden(const MienMap *map, Box box)
{
    GHashTableIter each;
    void *label = NULL;
    double area = 0;
    g_hash_table_iter_init(&each, map->labelled);
    while (g_hash_table_iter_next(&each, NULL, &label)) {
        area += shared_area(box, *(const Box *)label);
    }
    return area;
}

/* Of the places around the speaker, takes the first that hides least. */
static Box place_bubble(const MienMap *map, const GArray *drawn, Vec2 speaker, Vec2 size)
{
    static const Vec2 sides[] = {{0, -1}, {-0.7, -1}, {0.7, -1}, {1, 0}, {-1, 0},
                                 {1, -1}, {-1, -1},   {1, 1},    {-1, 1}};
    double reach = map_body_size(map) + TAIL;
    Box best = {0};
    double least = INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        Box box = {round(speaker.x + trunc(sides[i].x) * reach + (sides[i].x - 1) * size.x / 2),
                   round(speaker.y + sides[i].y * reach + (sides[i].y - 1) * size.y / 2), size.x,
                   size.y};
        double hidden = 2 * area_hidden(map, drawn, box) + labels_hidden(map, box);
        if (hidden < least - 1) {
            least = hidden;
            best = box;
        }
    }
    return best;
}

/* The tail starts inside the bubble, and ends at the speaker's rim. */
static void path_tail(cairo_t *cr, Box box, Vec2 speaker, double radius)
{
    const double inset = 11;
    const double half_width = 7;
    Vec2 root = {CLAMP(speaker.x, box.x + inset, box.x + box.width - inset),
                 CLAMP(speaker.y, box.y + inset, box.y + box.height - inset)};
    double length = fmax(vec2_distance(root, speaker), 1);
    Vec2 way = {(speaker.x - root.x) / length, (speaker.y - root.y) / length};
    cairo_move_to(cr, root.x + way.y * half_width, root.y - way.x * half_width);
    cairo_line_to(cr, speaker.x - way.x * radius, speaker.y - way.y * radius);
    cairo_line_to(cr, root.x - way.y * half_width, root.y + way.x * half_width);
    cairo_close_path(cr);
}

static void paint_bubble(MienMap *map, cairo_t *cr, const Note *note, GArray *drawn)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(map), note->text);
    g_autoptr(PangoAttrList) look = pango_attr_list_new();
    pango_attr_list_insert(look, pango_attr_size_new_absolute(13 * PANGO_SCALE));
    pango_layout_set_attributes(layout, look);
    pango_layout_set_width(layout, BUBBLE_WIDTH * PANGO_SCALE);
    pango_layout_set_height(layout, -BUBBLE_LINES);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    PangoRectangle text;
    pango_layout_get_pixel_extents(layout, NULL, &text);
    Vec2 speaker = map_to_widget(map, note->x, note->y);
    Box box = place_bubble(map, drawn, speaker,
                           (Vec2){text.width + 3 * PADDING, text.height + 2 * PADDING});
    g_array_append_val(drawn, box);
    /* It fades as one piece, or the tail would show through. */
    cairo_save(cr);
    cairo_rectangle(cr, box.x - 3 * TAIL, box.y - 3 * TAIL, box.width + 6 * TAIL,
                    box.height + 6 * TAIL);
    cairo_clip(cr);
    cairo_push_group(cr);
    path_tail(cr, box, speaker, map_body_size(map) + 2);
    path_rounded_rect(cr, box.x, box.y, box.width, box.height, 9);
    paint_with(cr, ink(INK_DIM));
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_width(cr, 2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cr);
    paint_with(cr, ink(INK_PAPER));
    cairo_fill(cr);
    paint_with(cr, ink(INK_TEXT));
    cairo_move_to(cr, box.x + 1.5 * PADDING - text.x, box.y + PADDING);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, opacity_at(note->age));
    cairo_restore(cr);
}

static TextStyle style_of(const Note *note)
{
    return (TextStyle){11, true, 0, BUBBLE_WIDTH, faded(note->colour, opacity_at(note->age))};
}

/* One body's changes stay together and touch it, so that it is plain whose they are. They take a
 * side where they cover nobody, and are cut to the first if no side has room for all. */
static void paint_changes(MienMap *map, cairo_t *cr, const Note *notes, guint count, GArray *drawn)
{
    static const Vec2 sides[] = {{1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
    Vec2 at = map_to_widget(map, notes->x, notes->y);
    Box box = {.height = count * NOTE_HEIGHT};
    for (guint i = 0; i < count; i++) {
        box.width =
            fmax(box.width, measure_text(GTK_WIDGET(map), notes[i].text, style_of(&notes[i])) + 10);
    }
    const Vec2 *side = NULL;
    for (size_t i = 0; !side && i < G_N_ELEMENTS(sides); i++) {
        box.x = at.x + sides[i].x * (map_body_size(map) + 3 + box.width / 2) - box.width / 2;
        box.y = at.y + (sides[i].y - 1) * box.height / 2 - RISE * notes->age;
        side = area_hidden(map, drawn, box) < 1 ? &sides[i] : NULL;
    }
    if (!side) {
        if (count > 1) {
            paint_changes(map, cr, notes, 1, drawn);
        }
        return;
    }
    g_array_append_val(drawn, box);
    for (guint i = 0; i < count; i++) {
        TextStyle style = style_of(&notes[i]);
        double width = measure_text(GTK_WIDGET(map), notes[i].text, style) + 10;
        double x = side->x > 0 ? box.x : box.x + box.width - width;
        double y = box.y + i * NOTE_HEIGHT;
        path_rounded_rect(cr, x, y, width, NOTE_HEIGHT - 1, 7);
        paint_with(cr,
                   faded(blend(ink(INK_PAPER), notes[i].colour, 0.14), opacity_at(notes[i].age)));
        cairo_fill(cr);
        paint_text(GTK_WIDGET(map), cr, notes[i].text, x + 5, y + NOTE_HEIGHT / 2.0, style);
    }
}

/* Speech comes first, so that it is the changes that give way. */
void map_paint_notes(MienMap *map, cairo_t *cr)
{
    const guint most = 30;
    const GArray *notes = map->scene->notes;
    g_autoptr(GArray) drawn = g_array_new(false, false, sizeof(Box));
    for (int speech = 1; speech >= 0; speech--) {
        for (guint i = 0, count = 1; i < notes->len && drawn->len < most; i += count) {
            const Note *note = &g_array_index(notes, Note, i);
            Vec2 at = map_to_widget(map, note->x, note->y);
            count = 1;
            while (!note->is_speech && i + count < notes->len && !note[count].is_speech &&
                   note[count].x == note->x && note[count].y == note->y) {
                count++;
            }
            if (note->is_speech != speech || !map_is_in_view(map, at, 0)) {
                continue;
            }
            if (speech) {
                paint_bubble(map, cr, note, drawn);
            } else {
                paint_changes(map, cr, note, count, drawn);
            }
        }
    }
}
