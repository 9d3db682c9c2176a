#ifndef EDITOR_WIDGETS_MAP_PRIVATE_H
#define EDITOR_WIDGETS_MAP_PRIVATE_H

#include "editor/widgets/map/map.h"
#include "editor/widgets/paint.h"

#include <math.h>

typedef struct Spot {
    double x;
    double y;
} Spot;

typedef struct Box {
    double x, y, width, height;
} Box;

typedef struct LegendEntry {
    const char *text;
    GdkRGBA colour;
} LegendEntry;

struct Scene {
    GArray *marks[MARK_KIND_COUNT];
    GArray *legend;
    GStringChunk *texts;
};

/* The part of a mark that is held. */
typedef enum Grip { GRIP_WHOLE, GRIP_START, GRIP_END, GRIP_RIM, GRIP_NOSE, GRIP_COUNT } Grip;

typedef enum Stroke { STROKE_NONE, STROKE_PAN, STROKE_MOVE, STROKE_DRAW, STROKE_LINK } Stroke;

struct _MienMap {
    GtkWidget parent_instance;
    MapDrag drag;
    Scene *scene;
    uint32_t selected;
    GHashTable *labelled; /* from a key to the Box of its label in the last frame */

    Spot centre;  /* on the ground */
    double scale; /* pixels to a unit */
    bool following;
    bool fitting;
    Spot least, most; /* the corners of the ground that is fitted */

    MarkKind pencil;
    Stroke stroke;
    Grip grip;
    bool moved;
    bool nudging; /* the stroke is by keys */
    Mark held;    /* as it was when the stroke began, without its text */
    Mark sketch;  /* as the stroke has made it */
    Spot grabbed; /* the ground where the stroke began */
    Spot pointer; /* in the widget */
};

static inline bool mark_is_body(const Mark *mark)
{
    return mark->kind >= MARK_THING;
}

static inline bool mark_is_line(const Mark *mark)
{
    return mark->kind == MARK_WALL || mark->kind == MARK_ARROW;
}

static inline double spot_distance(Spot a, Spot b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static inline Mark *scene_mark(const Scene *scene, MarkKind kind, guint index)
{
    return &g_array_index(scene->marks[kind], Mark, index);
}

/* map_scene.c */
Mark *scene_find(const Scene *scene, uint32_t key);
void scene_widen(const Scene *scene, Spot *least, Spot *most);
void mark_take_shape(Mark *mark, const Mark *from);

/* map.c */
Spot map_size(const MienMap *map);
Spot map_to_widget(const MienMap *map, double x, double y);
Spot map_to_ground(const MienMap *map, Spot in_widget);
void map_zoom_about(MienMap *map, double factor, Spot in_widget);
void map_pan_to(MienMap *map, Spot centre);

/* map_shapes.c: all in the widget's coordinates, but for the step */
double map_round_step(const MienMap *map, double pixels);
double map_body_size(const MienMap *map);
bool map_sees(const MienMap *map, Spot at, double reach);
void map_line_ends(const MienMap *map, const Mark *mark, Spot *from, Spot *to);
Spot map_middle(const MienMap *map, const Mark *mark);
bool map_handle(const MienMap *map, const Mark *mark, Grip grip, Spot *at);
const Mark *map_mark_at(const MienMap *map, Spot at, Grip *grip);

/* map_draw.c, map_sight.c, map_labels.c */
void map_paint(MienMap *map, cairo_t *cr);
void map_paint_sight(const MienMap *map, cairo_t *cr);
void map_paint_labels(MienMap *map, cairo_t *cr);

/* map_input.c */
void map_add_input(MienMap *map);

#endif
