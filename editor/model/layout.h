/* Lays out the trait graph in layers from left to right, each feeding the next. */
#ifndef EDITOR_MODEL_LAYOUT_H
#define EDITOR_MODEL_LAYOUT_H

#include "compiler/edit/address.h"
#include "editor/model/snapshot.h"

/* Up to this many traits can be read all at once, so a selection only dims the others. */
enum { FEW_TRAITS = 24 };

typedef struct GraphNode {
    const Model *model;
    const Trait *trait; /* null if the node stands for the whole model */
    double x;           /* of the top left corner */
    double y;
    uint32_t layer;
    uint32_t parents;   /* how many traits link to it; for a model, how many traits it has */
    bool related;       /* related to the selection, or nothing is selected */
    GArray *neighbours; /* indices of nodes */
} GraphNode;

typedef struct GraphEdge {
    uint32_t from;
    uint32_t to;
    const Link *link; /* null for an expression's input, and between models */
    double share;     /* the link's share; between models, the number of edges */
} GraphEdge;

typedef struct Layout {
    GArray *nodes;
    GArray *edges;
    double node_width;
    double node_height;
    double width;
    double height;
    bool of_models;
    bool crowded;         /* nodes are one line high, so that a tall graph can still be read */
    uint32_t trait_count; /* in the project, shown or not */
    char *signature;      /* the same for two layouts of the same nodes */
} Layout;

/* With `focus`, a project of many traits shows only what feeds the subject and what it feeds. If
 * there is no subject, it shows one node for each model. */
Layout *layout_new(const Project *project, Address subject, bool focus);
void layout_free(Layout *layout);

/* Gives the nodes their layers and positions. It is in layout_place.c. */
void layout_place(Layout *layout);

static inline GraphNode *layout_node(const Layout *layout, uint32_t index)
{
    return &g_array_index(layout->nodes, GraphNode, index);
}

static inline GraphEdge *layout_edge(const Layout *layout, uint32_t index)
{
    return &g_array_index(layout->edges, GraphEdge, index);
}

const Named *graph_node_named(const GraphNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Layout, layout_free)

#endif
