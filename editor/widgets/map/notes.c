/* Draws speech bubbles over bodies, and the changes that float up beside them. */
#include "editor/widgets/map/private.h"

enum { BUBBLE_WIDTH = 190, BUBBLE_LINES = 4, PADDING = 6, TAIL = 7, NOTE_HEIGHT = 17, RISE = 10 };

static double opacity_at(double age)
{
    return CLAMP((1 - age) * 4, 0, 1);
}

static bool overlap(Box a, Box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Lifts the box clear of those that were drawn before it, and then counts it among them. */
static Box lift_clear(GArray *drawn, Box box)
{
    for (guint i = 0; i < drawn->len; i++) {
        Box other = g_array_index(drawn, Box, i);
        if (overlap(box, other)) {
            box.y = other.y - box.height - 2;
            i = G_MAXUINT;
        }
    }
    g_array_append_val(drawn, box);
    return box;
}

static void paint_bubble(MienMap *map, cairo_t *cr, const Note *note, Vec2 tip, GArray *drawn)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(map), note->text);
    g_autoptr(PangoAttrList) look = pango_attr_list_new();
    pango_attr_list_insert(look, pango_attr_size_new_absolute(12 * PANGO_SCALE));
    pango_layout_set_attributes(layout, look);
    pango_layout_set_width(layout, BUBBLE_WIDTH * PANGO_SCALE);
    pango_layout_set_height(layout, -BUBBLE_LINES);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    PangoRectangle text;
    pango_layout_get_pixel_extents(layout, NULL, &text);
    Box box = {0, tip.y - TAIL - text.height - 2 * PADDING, text.width + 3 * PADDING,
               text.height + 2 * PADDING};
    box.x = round(fmax(fmin(tip.x - box.width / 2, map_size(map).x - box.width - 2), 2));
    box = lift_clear(drawn, box);
    box.y = round(fmax(box.y, 2));
    double opacity = opacity_at(note->age);
    double root = CLAMP(tip.x, box.x + 12, box.x + box.width - 12);
    cairo_move_to(cr, root - 5, box.y + box.height);
    cairo_line_to(cr, tip.x, fmax(tip.y, box.y + box.height));
    cairo_line_to(cr, root + 5, box.y + box.height);
    path_rounded_rect(cr, box.x, box.y, box.width, box.height, 9);
    paint_with(cr, faded(ink(INK_DIM), opacity));
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_width(cr, 2);
    cairo_stroke_preserve(cr);
    paint_with(cr, faded(ink(INK_PAPER), opacity));
    cairo_fill(cr);
    paint_with(cr, faded(ink(INK_TEXT), opacity));
    cairo_move_to(cr, box.x + 1.5 * PADDING - text.x, box.y + PADDING);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static TextStyle style_of(const Note *note)
{
    return (TextStyle){11, true, 0, BUBBLE_WIDTH, faded(note->colour, opacity_at(note->age))};
}

static bool is_clear(const MienMap *map, const GArray *drawn, Box box)
{
    double size = map_body_size(map);
    bool is_free = box.x >= 0 && box.y >= 0 && box.x + box.width <= map_size(map).x;
    for (guint i = 0; is_free && i < drawn->len; i++) {
        is_free = !overlap(box, g_array_index(drawn, Box, i));
    }
    for (guint i = 0; is_free && i < map->scene->marks[MARK_CHARACTER]->len; i++) {
        Vec2 at = map_middle(map, scene_mark(map->scene, MARK_CHARACTER, i));
        is_free = !overlap(box, (Box){at.x - size, at.y - size, 2 * size, 2 * size});
    }
    return is_free;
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
        side = is_clear(map, drawn, box) ? &sides[i] : NULL;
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
                paint_bubble(map, cr, note, (Vec2){at.x, at.y - map_body_size(map) - 3}, drawn);
            } else {
                paint_changes(map, cr, note, count, drawn);
            }
        }
    }
}
