/* A 2D map of marks, which the user can pan, zoom, pick and drag. It does not know what the marks
 * stand for: its owner builds a new Scene whenever anything changes.
 *
 * Signals, which only the user causes:
 *   picked(key)       a mark was selected, or none if the key is 0
 *   activated(key)    a mark was double-clicked, or Enter was pressed
 *   moved(Mark *)     a drag or a nudge has ended, and left the mark like this
 *   drawn(Mark *)     the drawing tool made this mark, or was cancelled if it is null
 *   linked(from, to)  the body with one key was dragged to another
 *
 * The property "following" keeps the view on the selection. Panning turns it off. */
#ifndef EDITOR_WIDGETS_MAP_MAP_H
#define EDITOR_WIDGETS_MAP_MAP_H

#include "editor/model/cast/face_pose.h"
#include "editor/widgets/ui.h"

/* Marks are drawn in this order. The last two kinds are bodies, whose size on screen hardly changes
 * with the zoom. */
typedef enum MarkKind {
    MARK_PLACE,
    MARK_CROWD, /* a disc that stands for a crowd's members */
    MARK_RING,  /* the reach of a sound, for example */
    MARK_WALL,
    MARK_ARROW,
    MARK_THING,
    MARK_CHARACTER,
    MARK_KIND_COUNT
} MarkKind;

/* x runs east and y north. Any field may be left zero. */
typedef struct Mark {
    MarkKind kind;
    uint32_t key; /* the owner's id, the same in every scene; a mark with 0 cannot be picked */
    double x, y;
    double x2, y2; /* the far end of a wall or an arrow */
    /* Of a place, crowd or ring. For a character it is the range of its sight cone, and for an
     * arrow how heavy it is, from 0 to 1. */
    double radius;
    bool has_facing;
    double facing;        /* in degrees from east toward north */
    double field_of_view; /* in degrees; 0 is all round */
    GdkRGBA colour;       /* with alpha 0, the kind's default colour is used */
    const char *name;
    const char *caption; /* a few words under the name */
    guint32 looks;       /* from face_looks; with 0, a character has no face */
    FacePose pose;
    bool hollow; /* drawn in outline */
    bool locked; /* cannot be dragged */
    bool aside;  /* left out when the view is fitted */
} Mark;

/* A speech bubble over the body at a position, or a few words that float up beside it. */
typedef struct Note {
    double x, y;
    const char *text;
    bool is_speech;
    GdkRGBA colour; /* of floating words */
    double age;     /* from 0 when it appears to 1 when it has faded */
} Note;

typedef struct Scene Scene;

Scene *scene_new(void);
void scene_free(Scene *scene);

/* These copy their text. A mark with a coordinate that is not finite is left out. */
void scene_add(Scene *scene, const Mark *mark);
void scene_add_note(Scene *scene, const Note *note);
void scene_add_legend(Scene *scene, const char *text, GdkRGBA colour); /* alpha 0: no swatch */

/* What dragging a mark does. Dragging the background always pans. */
typedef enum MapDrag { MAP_DRAG_PANS, MAP_DRAG_MOVES, MAP_DRAG_LINKS } MapDrag;

G_DECLARE_FINAL_TYPE(MienMap, mien_map, MIEN, MAP, GtkWidget)

/* `label` is the accessible name. A map with MAP_DRAG_LINKS is a diagram, with no grid or scale. */
GtkWidget *map_new(const char *label, MapDrag drag);

/* Returns an overlay that holds the map and its buttons for zooming and fitting. */
GtkWidget *map_with_buttons(MienMap *map);

/* Takes ownership of the scene. Until the user pans or zooms, the view widens to hold it. */
void map_show(MienMap *map, Scene *scene);

/* Returns the mark with this key in the current scene, or null. */
const Mark *map_find(const MienMap *map, uint32_t key);

/* Returns a note of the current scene, or null past the last. */
const Note *map_note(const MienMap *map, guint index);

void map_select(MienMap *map, uint32_t key);
uint32_t map_selected(const MienMap *map);

void map_follow(MienMap *map, bool following);
void map_fit(MienMap *map);
void map_zoom(MienMap *map, double factor);

/* Makes the next click, drag or Enter draw a mark of this kind. MARK_KIND_COUNT cancels that. */
void map_set_tool(MienMap *map, MarkKind kind);

/* Converts world coordinates to a point in the widget. */
graphene_point_t map_locate(MienMap *map, double x, double y);

#endif
