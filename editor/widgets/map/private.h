/* The map's state and geometry, shared by the files in this folder. */
#ifndef EDITOR_WIDGETS_MAP_PRIVATE_H
#define EDITOR_WIDGETS_MAP_PRIVATE_H

#include "editor/widgets/map/map.h"
#include "editor/widgets/paint.h"

#include <math.h>

typedef struct Vec2 {
    double x;
    double y;
} Vec2;

typedef struct Box {
    double x, y, width, height;
} Box;

typedef struct LegendEntry {
    const char *text;
    GdkRGBA colour;
} LegendEntry;

struct Scene {
    GArray *marks[MARK_KIND_COUNT];
    GArray *notes;
    GArray *legend;
    bool has_faces;
    GStringChunk *texts;
};

/* The part of a mark that is being dragged. */
typedef enum Handle {
    HANDLE_WHOLE,
    HANDLE_START,
    HANDLE_END,
    HANDLE_RIM,
    HANDLE_FACING,
    HANDLE_COUNT
} Handle;

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_PAN,
    GESTURE_MOVE,
    GESTURE_DRAW,
    GESTURE_LINK
} Gesture;

struct _MienMap {
    GtkWidget parent_instance;
    MapDrag drag;
    Scene *scene;
    uint32_t selected;
    GHashTable *labelled; /* maps a key to the Box of its label in the last frame */

    Vec2 centre;  /* in world coordinates */
    double scale; /* pixels per world unit */
    bool following;
    bool fitting;
    Vec2 least, most; /* the corners of the area that is fitted */

    MarkKind tool;
    Gesture gesture;
    Handle handle;
    bool moved;
    bool nudging;  /* the gesture is being made with keys */
    Mark original; /* the mark when the gesture began, without its text */
    Mark dragged;  /* the mark as the gesture has changed it */
    Vec2 grabbed;  /* where the gesture began, in world coordinates */
    Vec2 pointer;  /* in widget coordinates */
};

static inline bool mark_is_body(const Mark *mark)
{
    return mark->kind >= MARK_THING;
}

static inline bool mark_is_line(const Mark *mark)
{
    return mark->kind == MARK_WALL || mark->kind == MARK_ARROW;
}

static inline double vec2_distance(Vec2 a, Vec2 b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static inline Mark *scene_mark(const Scene *scene, MarkKind kind, guint index)
{
    return &g_array_index(scene->marks[kind], Mark, index);
}

/* scene.c */
Mark *scene_find(const Scene *scene, uint32_t key);
void scene_widen(const Scene *scene, Vec2 *least, Vec2 *most);
void mark_take_shape(Mark *mark, const Mark *from);

/* map.c */
Vec2 map_size(const MienMap *map);
Vec2 map_to_widget(const MienMap *map, double x, double y);
Vec2 map_to_world(const MienMap *map, Vec2 in_widget);
void map_zoom_about(MienMap *map, double factor, Vec2 in_widget);
void map_pan_to(MienMap *map, Vec2 centre);

/* shapes.c: all in widget coordinates, except the result of map_round_step */
double map_round_step(const MienMap *map, double pixels);
double map_body_size(const MienMap *map);
bool map_is_in_view(const MienMap *map, Vec2 at, double reach);
void map_line_ends(const MienMap *map, const Mark *mark, Vec2 *from, Vec2 *to);
Vec2 map_middle(const MienMap *map, const Mark *mark);
bool map_handle(const MienMap *map, const Mark *mark, Handle handle, Vec2 *at);
const Mark *map_mark_at(const MienMap *map, Vec2 at, Handle *handle);

/* draw.c, sight.c, labels.c, notes.c */
void map_paint(MienMap *map, cairo_t *cr);
void map_paint_sight(const MienMap *map, cairo_t *cr);
void map_paint_labels(MienMap *map, cairo_t *cr);
void map_paint_notes(MienMap *map, cairo_t *cr);

/* input.c */
void map_add_input(MienMap *map);

#endif
