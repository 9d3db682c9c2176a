/* Lays out the trait graph. Each model is a lane, with a heading and a row for each trait that is
 * not folded away. Lanes stand in columns, so that each feeds those to its right. */
#ifndef EDITOR_MODEL_TRAITS_LAYOUT_H
#define EDITOR_MODEL_TRAITS_LAYOUT_H

#include "editor/model/draft.h"
#include "editor/model/traits/tree.h"

/* Up to this many traits can be read all at once, so none starts folded. */
enum { FEW_TRAITS = 24 };

enum {
    TRAIT_HEIGHT = 22,
    HEADING_HEIGHT = 42,
    ARROW_WIDTH = 16,
    VALUE_WIDTH = 46,
    TAG_HEIGHT = 17,
    TAG_GAP = 7,     /* between a lane and a weight or a change that is shown beside it */
    OUTER_ROOM = 56, /* beside the outer lanes, for an edge that loops or a change of value */
    LANE_PADDING = 6
};

#define MOST_FITTED_ZOOM 1.15

typedef struct Point {
    double x;
    double y;
} Point;

typedef struct Box {
    double x;
    double y;
    double width;
    double height;
} Box;

typedef enum Lettering { LETTERING_HEADING, LETTERING_TITLE, LETTERING_SMALL } Lettering;

typedef struct LayoutRequest {
    const Project *project;
    const char *subject; /* the selected trait or model, or null */
    const char *focus;   /* a model to show with only its neighbours, or null */
    GHashTable *folds;   /* maps the ids that the user has opened or closed to true or false */
    const Draft *draft;  /* whose values need room, or null */
    Point room;          /* the size of the view */
    double (*measure)(void *data, const char *text, Lettering lettering);
    void *data;
} LayoutRequest;

typedef struct Lane {
    uint32_t first_row; /* its heading */
    uint32_t row_count;
    uint32_t column;
    Box box;
} Lane;

typedef struct GraphRow {
    const Branch *branch;
    uint32_t lane;
    uint32_t depth;  /* 0 for a heading */
    uint32_t hidden; /* how many folded traits it stands for */
    bool is_lit;     /* it is, or is joined to, the subject; or there is no subject */
    bool has_value;
    char *note; /* under a heading, or after a title */
    Box box;
    double arrow_x; /* these three are from the left of the box */
    double title_x;
    double note_x;
} GraphRow;

/* All that passes from one row to another, which may be several inputs if either is folded. */
typedef struct GraphEdge {
    GraphRow *from;
    GraphRow *to;
    const Input *input; /* the weightiest */
    bool is_exact;      /* it joins the rows' own traits */
    bool is_lit;
    uint32_t first_point; /* its route, as a range of `points` */
    uint32_t point_count;
} GraphEdge;

/* A weight, shown beside a lane or, for a trait's link to its own part, inside the part's row. */
typedef struct WeightTag {
    const Trait *trait;
    const Input *input;
    bool is_inside;
    Box box;
} WeightTag;

/* A level stretch across a column, for the edges from one lane that must pass it. */
typedef struct Corridor {
    uint32_t source; /* a lane */
    uint32_t column;
    Box box;
} Corridor;

typedef struct Layout {
    TraitTree *tree;
    const Branch *subject; /* or null */
    bool is_narrowed;      /* some models are left out */
    GArray *lanes;
    GArray *rows;
    uint32_t *row_of; /* for each branch, the row that shows or hides it, or UINT32_MAX */
    GArray *edges;
    GArray *tags;
    GArray *corridors;
    GArray *points;
    Box bounds;
} Layout;

/* It points into the project, which must outlive it. */
Layout *layout_new(const LayoutRequest *request);
void layout_free(Layout *layout);

/* Returns the row of a trait or model, or the row that it is folded into. Null if neither shows. */
GraphRow *layout_row_for(const Layout *layout, const char *id);

/* The same, but null unless it has a row of its own. */
GraphRow *layout_find(const Layout *layout, const char *id);

/* The steps of layout_new, in layout_place.c and layout_routes.c. */
void layout_place(Layout *layout, const LayoutRequest *request);
void layout_route(Layout *layout, const LayoutRequest *request);
double tag_width(const LayoutRequest *request, const Input *input);
const Corridor *layout_corridor(const Layout *layout, uint32_t source, uint32_t column);

Box box_union(Box a, Box b);

static inline bool layout_is_small(const Layout *layout)
{
    return layout->tree->count - layout->tree->model_count <= FEW_TRAITS;
}

static inline Lane *layout_lane(const Layout *layout, uint32_t index)
{
    return &g_array_index(layout->lanes, Lane, index);
}

static inline GraphRow *layout_row(const Layout *layout, uint32_t index)
{
    return &g_array_index(layout->rows, GraphRow, index);
}

static inline GraphEdge *layout_edge(const Layout *layout, uint32_t index)
{
    return &g_array_index(layout->edges, GraphEdge, index);
}

static inline WeightTag *layout_tag(const Layout *layout, uint32_t index)
{
    return &g_array_index(layout->tags, WeightTag, index);
}

/* Where edges meet the row's left or right side. */
static inline Point row_port(const GraphRow *row, bool right)
{
    return (Point){row->box.x + (right ? row->box.width : 0), row->box.y + row->box.height / 2};
}

static inline Box row_value_box(const GraphRow *row)
{
    return (Box){row->box.x + row->box.width - VALUE_WIDTH - 9, row->box.y + 2.5, VALUE_WIDTH,
                 TRAIT_HEIGHT - 5};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Layout, layout_free)

#endif
