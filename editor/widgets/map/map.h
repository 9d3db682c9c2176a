/* A map of marks: it pans, zooms, follows, picks and drags, and knows nothing of what they stand
 * for. Its owner builds a Scene whenever anything changes, and hands it over.
 *
 * Signals, which only the user causes:
 *   picked(key)       another mark is selected, or with 0 none
 *   activated(key)    a double click, or Enter
 *   moved(Mark *)     a drag or a nudge has ended: this is the mark as it now is
 *   drawn(Mark *)     the pencil has made this, and is put away; null if the user put it away
 *   linked(from, to)  one body was dragged to another, by their keys
 * Its property "following" says whether the view stays on the selection. Panning turns it off. */
#ifndef EDITOR_WIDGETS_MAP_MAP_H
#define EDITOR_WIDGETS_MAP_MAP_H

#include "editor/widgets/ui.h"

/* Drawn in this order. The last two are bodies, which keep their size at any zoom. */
typedef enum MarkKind {
    MARK_PLACE,
    MARK_CROWD, /* a place that stands for those in it */
    MARK_RING,  /* a sound, say */
    MARK_WALL,
    MARK_ARROW,
    MARK_THING,
    MARK_CHARACTER,
    MARK_KIND_COUNT
} MarkKind;

/* x runs east and y north. Any field may be left zero. */
typedef struct Mark {
    MarkKind kind;
    uint32_t key; /* the owner's name for it, the same from scene to scene; 0 cannot be picked */
    double x, y;
    double x2, y2; /* the far end of a wall or an arrow */
    double radius; /* of a place, a crowd or a ring; or how far a character's sight is shown */
    bool has_facing;
    double facing;        /* in degrees from east toward north */
    double field_of_view; /* in degrees; 0 is all round */
    GdkRGBA colour;       /* the kind's own if its alpha is 0 */
    const char *name;
    const char *caption; /* a few words under the name */
    bool hollow;         /* drawn in outline */
    bool locked;         /* cannot be dragged */
    bool aside;          /* the view does not widen to hold it */
} Mark;

typedef struct Scene Scene;

Scene *scene_new(void);
void scene_free(Scene *scene);

/* Both copy their text. A mark that is nowhere finite is left out. */
void scene_add(Scene *scene, const Mark *mark);
void scene_add_legend(Scene *scene, const char *text, GdkRGBA colour); /* alpha 0: no swatch */

/* What dragging a mark does. Dragging the ground always pans. */
typedef enum MapDrag { MAP_DRAG_PANS, MAP_DRAG_MOVES, MAP_DRAG_LINKS } MapDrag;

G_DECLARE_FINAL_TYPE(MienMap, mien_map, MIEN, MAP, GtkWidget)

/* `label` is what a screen reader calls it. One that links is a diagram, with no grid or scale. */
GtkWidget *map_new(const char *label, MapDrag drag);

/* The map under its buttons for zooming and fitting. */
GtkWidget *map_with_buttons(MienMap *map);

/* Takes the scene. The view stays, but widens to hold it until the user pans or zooms. */
void map_show(MienMap *map, Scene *scene);

/* The mark with this key in the scene shown, or null. */
const Mark *map_find(const MienMap *map, uint32_t key);

void map_select(MienMap *map, uint32_t key);
uint32_t map_selected(const MienMap *map);

void map_follow(MienMap *map, bool following);
void map_fit(MienMap *map);
void map_zoom(MienMap *map, double factor);

/* The next click, drag or Enter draws a mark of this kind. MARK_KIND_COUNT puts the pencil away. */
void map_set_tool(MienMap *map, MarkKind kind);

/* Where a point of the ground is in the widget. */
graphene_point_t map_locate(MienMap *map, double x, double y);

#endif
