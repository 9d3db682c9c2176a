/* Draws the map's grid and marks. */
#include "editor/widgets/map/private.h"

#include "editor/widgets/face/face.h"

#define MANY 200        /* with more marks of one kind, antialiasing is reduced */
#define SMALLEST_FACE 8 /* the least radius at which a face can be made out */
#define FAR 1e5         /* cairo's coordinates wrap around not far past this */

static GdkRGBA colour_of(const Mark *mark)
{
    static const Ink inks[MARK_KIND_COUNT] = {
        [MARK_PLACE] = INK_DIM,        [MARK_CROWD] = INK_ACCENT, [MARK_RING] = INK_ACCENT,
        [MARK_WALL] = INK_TEXT,        [MARK_ARROW] = INK_DIM,    [MARK_THING] = INK_DIM,
        [MARK_CHARACTER] = INK_ACCENT,
    };
    return mark->colour.alpha > 0 ? mark->colour : ink(inks[mark->kind]);
}

static void paint_grid(const MienMap *map, cairo_t *cr)
{
    Vec2 size = map_size(map);
    double step = map_round_step(map, 40);
    Vec2 corner = map_to_world(map, (Vec2){0, 0});
    Vec2 first = map_to_widget(map, ceil(corner.x / step) * step, floor(corner.y / step) * step);
    double gap = step * map->scale;
    paint_with(cr, blend(ink(INK_PAPER), ink(INK_FAINT), 0.4));
    for (int i = 0; i * gap < size.x; i++) {
        cairo_rectangle(cr, floor(first.x + i * gap), 0, 1, size.y);
        cairo_fill(cr);
    }
    for (int i = 0; i * gap < size.y; i++) {
        cairo_rectangle(cr, 0, floor(first.y + i * gap), size.x, 1);
        cairo_fill(cr);
    }
}

static void stroke(cairo_t *cr, GdkRGBA colour, double width, bool dashed)
{
    paint_with(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_set_dash(cr, (double[]){5, 4}, dashed ? 2 : 0, 0);
    cairo_stroke(cr);
}

static void paint_area(const MienMap *map, cairo_t *cr, const Mark *mark, bool selected)
{
    Vec2 at = map_to_widget(map, mark->x, mark->y);
    double radius = fmax(mark->radius * map->scale, 4);
    if (!map_is_in_view(map, at, radius) || radius > FAR) {
        return;
    }
    GdkRGBA colour = selected ? ink(INK_ACCENT) : colour_of(mark);
    path_circle(cr, at.x, at.y, radius);
    if (mark->kind != MARK_RING) {
        paint_with(cr, faded(colour, mark->hollow ? 0.04 : 0.09));
        cairo_fill_preserve(cr);
    }
    stroke(cr, faded(colour, selected ? 1 : 0.55), selected ? 2 : 1.2, mark->hollow);
    /* A few dots in a spiral stand for a crowd's members. */
    for (int i = 0; mark->kind == MARK_CROWD && i < CLAMP((int)radius / 3, 3, 24); i++) {
        double out = 0.85 * radius * sqrt((i + 0.5) / CLAMP((int)radius / 3, 3, 24));
        paint_with(cr, faded(colour, mark->hollow ? 0.3 : 0.6));
        path_circle(cr, at.x + out * cos(i * 2.4), at.y + out * sin(i * 2.4), 2.5);
        cairo_fill(cr);
    }
}

/* Moves an end that is far off the screen along its line, until it is within cairo's range. */
static Vec2 within_reach(Vec2 end, Vec2 other)
{
    double out = fmax(fabs(end.x), fabs(end.y));
    double keep = out > FAR ? fmin(2 * FAR / vec2_distance(end, other), 1) : 1;
    return (Vec2){other.x + (end.x - other.x) * keep, other.y + (end.y - other.y) * keep};
}

/* Its colour has a meaning, so the selection is shown by a halo. */
static void paint_arrow(cairo_t *cr, const Mark *mark, Vec2 from, Vec2 to, bool selected)
{
    double back = atan2(from.y - to.y, from.x - to.x);
    double head = 10 + 3 * mark->radius;
    if (selected) {
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
        stroke(cr, faded(ink(INK_TEXT), 0.16), 11, false);
    }
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x + (head - 1) * cos(back), to.y + (head - 1) * sin(back));
    stroke(cr, colour_of(mark), 1.4 + 2.4 * mark->radius, mark->hollow);
    cairo_move_to(cr, to.x, to.y);
    cairo_arc(cr, to.x, to.y, head, back - 0.4, back + 0.4);
    cairo_fill(cr);
}

static void paint_line(const MienMap *map, cairo_t *cr, const Mark *mark, bool selected)
{
    Vec2 from;
    Vec2 to;
    map_line_ends(map, mark, &from, &to);
    if (!map_is_in_view(map, map_middle(map, mark), vec2_distance(from, to) / 2 + 1)) {
        return;
    }
    from = within_reach(from, to);
    to = within_reach(to, from);
    if (mark->kind == MARK_ARROW) {
        paint_arrow(cr, mark, from, to, selected);
        return;
    }
    GdkRGBA colour = selected ? ink(INK_ACCENT) : colour_of(mark);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    stroke(cr, faded(colour, mark->hollow && !selected ? 0.6 : 1), 3 + selected, mark->hollow);
}

/* A thing is a square. A character is a disc, or a teardrop that points the way it faces. */
static void path_body(cairo_t *cr, const Mark *mark, Vec2 at, double size)
{
    const double tip = mark->looks ? 1.35 : 1.6;
    if (mark->kind == MARK_THING) {
        cairo_rectangle(cr, round(at.x - size * 0.8), round(at.y - size * 0.8), round(size * 1.6),
                        round(size * 1.6));
    } else if (mark->has_facing) {
        double angle = -mark->facing * G_PI / 180;
        double shoulder = acos(1 / tip);
        cairo_move_to(cr, at.x + size * tip * cos(angle), at.y + size * tip * sin(angle));
        cairo_arc(cr, at.x, at.y, size, angle + shoulder, angle + 2 * G_PI - shoulder);
        cairo_close_path(cr);
    } else {
        path_circle(cr, at.x, at.y, size);
    }
}

static void paint_body(const MienMap *map, cairo_t *cr, const Mark *mark, bool selected)
{
    Vec2 at = map_to_widget(map, mark->x, mark->y);
    double size = map_body_size(map);
    if (!map_is_in_view(map, at, 2 * size)) {
        return;
    }
    /* Things do not grow to match the faces. */
    size = mark->kind == MARK_THING ? fmin(size, CLAMP(map->scale * 0.4, 5, 12)) : size;
    if (selected) {
        path_circle(cr, at.x, at.y, size + 5);
        paint_with(cr, faded(ink(INK_PAPER), 0.8));
        cairo_fill_preserve(cr);
        stroke(cr, ink(INK_ACCENT), 2, false);
    }
    bool has_face = mark->looks && mark->kind == MARK_CHARACTER && size >= SMALLEST_FACE;
    if (has_face && map->drag == MAP_DRAG_LINKS) {
        paint_face(cr, mark->looks, &mark->pose, at.x, at.y, size);
        path_circle(cr, at.x, at.y, size);
        stroke(cr, ink(mark->hollow ? INK_DIM : INK_FAINT), 1.5, mark->hollow);
        return;
    }
    path_body(cr, mark, at, size);
    if (mark->hollow) {
        paint_with(cr, ink(INK_PAPER));
        cairo_fill_preserve(cr);
        stroke(cr, colour_of(mark), 1.5, false);
    } else {
        paint_with(cr, colour_of(mark));
        cairo_fill(cr);
    }
    /* The body shows as a rim, so that its colour and the way it faces can still be seen. */
    if (has_face) {
        paint_face(cr, mark->looks, &mark->pose, at.x, at.y, size * 0.86);
    }
}

static void paint_mark(const MienMap *map, cairo_t *cr, const Mark *mark, bool selected)
{
    if (mark_is_body(mark)) {
        paint_body(map, cr, mark, selected);
    } else if (mark_is_line(mark)) {
        paint_line(map, cr, mark, selected);
    } else {
        paint_area(map, cr, mark, selected);
    }
}

static void paint_handles(const MienMap *map, cairo_t *cr, const Mark *mark)
{
    for (Handle handle = HANDLE_START; handle < HANDLE_COUNT; handle++) {
        Vec2 at;
        if (map_handle(map, mark, handle, &at) && map_is_in_view(map, at, 5)) {
            path_circle(cr, at.x, at.y, 4);
            paint_with(cr, ink(INK_PAPER));
            cairo_fill_preserve(cr);
            stroke(cr, ink(INK_ACCENT), 2, false);
        }
    }
}

void map_paint(MienMap *map, cairo_t *cr)
{
    const Mark *selected = map_find(map, map->selected);
    paint_with(cr, ink(INK_PAPER));
    cairo_paint(cr);
    if (map->drag != MAP_DRAG_LINKS) {
        paint_grid(map, cr);
    }
    map_paint_sight(map, cr);
    for (MarkKind kind = 0; kind < MARK_KIND_COUNT; kind++) {
        bool are_many = map->scene->marks[kind]->len > MANY;
        cairo_set_antialias(cr, are_many ? CAIRO_ANTIALIAS_FAST : CAIRO_ANTIALIAS_DEFAULT);
        cairo_set_tolerance(cr, are_many ? 0.3 : 0.1);
        for (guint i = 0; i < map->scene->marks[kind]->len; i++) {
            const Mark *mark = scene_mark(map->scene, kind, i);
            if (mark != selected) {
                paint_mark(map, cr, mark, false);
            }
        }
        if (selected && selected->kind == kind) {
            paint_mark(map, cr, selected, true);
        }
    }
    if (map->moved && (map->gesture == GESTURE_DRAW || map->gesture == GESTURE_LINK)) {
        paint_mark(map, cr, &map->dragged, true);
    }
    map_paint_labels(map, cr);
    map_paint_notes(map, cr);
    if (selected) {
        paint_handles(map, cr, selected);
    }
}
