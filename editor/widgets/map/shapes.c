/* Works out where marks are in the widget, for both drawing and picking. */
#include "editor/widgets/map/private.h"

#define REACH 6 /* how near the pointer must come, in pixels */
#define ARROW_GAP 5
#define FACING_LENGTH 16

/* Returns the shortest distance of 1, 2 or 5 times a power of ten that covers this many pixels. */
double map_round_step(const MienMap *map, double pixels)
{
    double least = pixels / map->scale;
    double power = pow(10, floor(log10(least)));
    double times = least / power;
    return power * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10);
}

double map_body_size(const MienMap *map)
{
    if (map->drag == MAP_DRAG_LINKS) {
        return CLAMP(map->scale * (map->scene->marks[MARK_CHARACTER]->len > 12 ? 0.9 : 1.3), 9, 30);
    }
    guint count = map->scene->marks[MARK_CHARACTER]->len;
    if (map->scene->has_faces && count <= 100) {
        return CLAMP(map->scale * 0.6, count > 16 ? 10 : 14, 27);
    }
    bool is_crowded = count > 100;
    return CLAMP(map->scale * 0.4, is_crowded ? 3 : 6, 11);
}

bool map_is_in_view(const MienMap *map, Vec2 at, double reach)
{
    Vec2 size = map_size(map);
    return at.x > -reach && at.y > -reach && at.x < size.x + reach && at.y < size.y + reach;
}

/* An arrow stops short of the bodies at its ends, and is shifted right to leave room for one in the
 * other direction. */
void map_line_ends(const MienMap *map, const Mark *mark, Vec2 *from, Vec2 *to)
{
    *from = map_to_widget(map, mark->x, mark->y);
    *to = map_to_widget(map, mark->x2, mark->y2);
    double length = vec2_distance(*from, *to);
    if (mark->kind == MARK_ARROW && length > 0) {
        Vec2 along = {(to->x - from->x) / length, (to->y - from->y) / length};
        Vec2 aside = {-along.y * ARROW_GAP, along.x * ARROW_GAP};
        double inset = fmin(map_body_size(map) + 3, length / 3);
        *from = (Vec2){from->x + along.x * inset + aside.x, from->y + along.y * inset + aside.y};
        *to = (Vec2){to->x - along.x * inset + aside.x, to->y - along.y * inset + aside.y};
    }
}

Vec2 map_middle(const MienMap *map, const Mark *mark)
{
    Vec2 from;
    Vec2 to;
    map_line_ends(map, mark, &from, &to);
    return mark_is_line(mark) ? (Vec2){(from.x + to.x) / 2, (from.y + to.y) / 2} : from;
}

bool map_handle(const MienMap *map, const Mark *mark, Handle handle, Vec2 *at)
{
    if (map->drag != MAP_DRAG_MOVES || mark->locked) {
        return false;
    }
    double reach = map_body_size(map) + FACING_LENGTH;
    *at = map_to_widget(map, mark->x, mark->y);
    switch (handle) {
    case HANDLE_START:
        return mark->kind == MARK_WALL;
    case HANDLE_END:
        *at = map_to_widget(map, mark->x2, mark->y2);
        return mark->kind == MARK_WALL;
    case HANDLE_RIM:
        at->x += fmax(mark->radius * map->scale, 2 * REACH);
        return mark->kind == MARK_PLACE;
    case HANDLE_FACING:
        at->x += reach * cos(mark->facing * G_PI / 180);
        at->y -= reach * sin(mark->facing * G_PI / 180);
        return mark->kind == MARK_CHARACTER;
    default:
        return false;
    }
}

static double distance_to_line(Vec2 at, Vec2 from, Vec2 to)
{
    Vec2 along = {to.x - from.x, to.y - from.y};
    double part = ((at.x - from.x) * along.x + (at.y - from.y) * along.y) /
                  fmax(along.x * along.x + along.y * along.y, 1e-9);
    part = CLAMP(part, 0, 1);
    return vec2_distance(at, (Vec2){from.x + along.x * part, from.y + along.y * part});
}

static bool is_on_label(const MienMap *map, const Mark *mark, Vec2 at)
{
    const Box *box = g_hash_table_lookup(map->labelled, GUINT_TO_POINTER(mark->key));
    return box && at.x >= box->x && at.x <= box->x + box->width && at.y >= box->y &&
           at.y <= box->y + box->height;
}

/* Ranks a mark for a click. The lowest wins: a body, then a line, then the smallest area. A miss is
 * infinite. */
static double pick_rank(const MienMap *map, const Mark *mark, Vec2 at)
{
    const double after_bodies = 100;
    Vec2 from;
    Vec2 to;
    map_line_ends(map, mark, &from, &to);
    if (mark_is_line(mark)) {
        double distance = is_on_label(map, mark, at) ? 0 : distance_to_line(at, from, to);
        return distance <= REACH ? after_bodies + distance : INFINITY;
    }
    double distance = vec2_distance(at, from);
    if (mark_is_body(mark)) {
        return distance <= map_body_size(map) + REACH / 2.0 ? distance : INFINITY;
    }
    double radius = fmax(mark->radius * map->scale, 2 * REACH);
    return distance <= radius + 2 ? 2 * after_bodies + radius : INFINITY;
}

const Mark *map_mark_at(const MienMap *map, Vec2 at, Handle *handle)
{
    const Mark *best = map_find(map, map->selected);
    for (*handle = HANDLE_START; best && *handle < HANDLE_COUNT; ++*handle) {
        Vec2 position;
        if (map_handle(map, best, *handle, &position) && vec2_distance(at, position) <= REACH) {
            return best;
        }
    }
    *handle = HANDLE_WHOLE;
    double least = best ? pick_rank(map, best, at) : INFINITY;
    for (MarkKind kind = MARK_KIND_COUNT; kind-- > 0;) {
        for (guint i = 0; i < map->scene->marks[kind]->len; i++) {
            const Mark *mark = scene_mark(map->scene, kind, i);
            double rank = mark->key ? pick_rank(map, mark, at) : INFINITY;
            if (rank < least) {
                least = rank;
                best = mark;
            }
        }
    }
    return isfinite(least) ? best : NULL;
}
