/* Draws sight cones, which stop at walls. */
#include "editor/widgets/map/private.h"

/* More cones than this would only tint the whole map, and would be slow to draw. */
#define MOST_CONES 40
#define DEGREES_A_RAY 3
#define MOST_PIXELS 1e5

static double distance_to_wall(const Scene *scene, const Mark *eye, Vec2 way, double most)
{
    for (guint i = 0; i < scene->marks[MARK_WALL]->len; i++) {
        const Mark *wall = scene_mark(scene, MARK_WALL, i);
        Vec2 along = {wall->x2 - wall->x, wall->y2 - wall->y};
        Vec2 start = {wall->x - eye->x, wall->y - eye->y};
        double cross = way.x * along.y - way.y * along.x;
        if (cross != 0) {
            double out = (start.x * along.y - start.y * along.x) / cross;
            double part = (start.x * way.y - start.y * way.x) / cross;
            most = out >= 0 && part >= 0 && part <= 1 ? fmin(most, out) : most;
        }
    }
    return most;
}

static void paint_cone(const MienMap *map, cairo_t *cr, const Mark *eye, GdkRGBA colour)
{
    double field = eye->field_of_view > 0 ? fmin(eye->field_of_view, 360) : 360;
    double range = fmin(eye->radius, MOST_PIXELS / map->scale);
    int rays = (int)ceil(field / DEGREES_A_RAY);
    Vec2 at = map_to_widget(map, eye->x, eye->y);
    cairo_move_to(cr, at.x, at.y);
    for (int i = 0; i <= rays; i++) {
        double angle = (eye->facing + field * ((double)i / rays - 0.5)) * G_PI / 180;
        Vec2 way = {cos(angle), sin(angle)};
        double out = distance_to_wall(map->scene, eye, way, range) * map->scale;
        cairo_line_to(cr, at.x + way.x * out, at.y - way.y * out);
    }
    paint_with(cr, colour);
    cairo_fill(cr);
}

void map_paint_sight(const MienMap *map, cairo_t *cr)
{
    const Mark *eyes[MOST_CONES];
    guint count = 0;
    for (guint i = 0; i < map->scene->marks[MARK_CHARACTER]->len; i++) {
        const Mark *eye = scene_mark(map->scene, MARK_CHARACTER, i);
        if (eye->radius > 0 && eye->key && eye->key == map->selected) {
            paint_cone(map, cr, eye, faded(ink(INK_ACCENT), 0.16));
        } else if (eye->radius > 0 && map_is_in_view(map, map_to_widget(map, eye->x, eye->y), 0)) {
            eyes[count++ % MOST_CONES] = eye;
        }
    }
    for (guint i = 0; count <= MOST_CONES && i < count; i++) {
        paint_cone(map, cr, eyes[i], faded(ink(INK_ACCENT), fmin(0.07, 0.2 / count)));
    }
}
