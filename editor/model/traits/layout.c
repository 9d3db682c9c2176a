/* Chooses the graph's lanes, rows and edges. */
#include "editor/model/traits/layout.h"

#include <glib/gi18n.h>
#include <math.h>

/* If the lanes would have more rows than this between them, the tallest start folded. */
enum { MOST_OPEN_ROWS = 72 };

typedef struct Builder {
    Layout *layout;
    const TraitTree *tree;
    const LayoutRequest *request;
    bool *shown;    /* for each model, whether it has a lane */
    bool *revealed; /* for each branch, whether it has a row even if its parent is folded */
    bool is_small;
    uint32_t tallest_open; /* the most rows that a lane may have and start open */
} Builder;

static bool is_within(const Branch *branch, const Branch *subject)
{
    return subject && (branch == subject || (!subject->trait && branch->model == subject->model));
}

static const Branch *model_of(const TraitTree *tree, const Branch *branch)
{
    return trait_tree_find(tree, branch->model->named.id);
}

static void reveal(Builder *builder, const Branch *branch)
{
    for (; branch; branch = branch->parent) {
        builder->revealed[branch->index] = true;
    }
}

/* Gives a lane to whatever is joined to `centre`, and a row too if that is a trait. Returns whether
 * it is joined to another model. */
static bool take_neighbours(Builder *builder, const Branch *centre)
{
    const TraitTree *tree = builder->tree;
    bool is_joined = false;
    builder->shown[model_of(tree, centre)->index] = true;
    reveal(builder, centre);
    for (uint32_t i = tree->model_count; i < tree->count; i++) {
        const Branch *to = &tree->branches[i];
        for (guint j = 0; j < to->inputs->len; j++) {
            const Input *input = &g_array_index(to->inputs, Input, j);
            const Branch *from = trait_tree_find(tree, input->from_id);
            const Branch *other = from && is_within(from, centre) ? to : NULL;
            other = is_within(to, centre) ? from : other;
            if (other && (centre->trait || input->kind != INPUT_PACE)) {
                is_joined |= other->model != centre->model;
                builder->shown[model_of(tree, other)->index] = true;
                reveal(builder, centre->trait ? other : NULL);
            }
        }
    }
    return is_joined;
}

static void choose_lanes(Builder *builder)
{
    const TraitTree *tree = builder->tree;
    const Branch *focus = trait_tree_find(tree, builder->request->focus);
    bool narrows = focus && !builder->is_small && take_neighbours(builder, focus);
    if (builder->layout->subject) {
        take_neighbours(builder, builder->layout->subject);
    }
    for (uint32_t i = 0; i < tree->model_count; i++) {
        builder->shown[i] |= !narrows;
        builder->layout->is_narrowed |= !builder->shown[i];
    }
}

/* A library file is named after its main model, and any other in it only serves that one. */
static bool is_auxiliary(const Project *project, const Model *model)
{
    g_autofree char *ending = g_strconcat("/", model->named.id, ".xml", NULL);
    return source_is_library(project, model->named.place.source) &&
           !g_str_has_suffix(model->named.place.source->path, ending);
}

static uint32_t count_children_of(const Branch *branch)
{
    uint32_t count = 0;
    for (const Branch *child = branch->first_child; child; child = child->next) {
        count++;
    }
    return count;
}

static uint32_t find_tallest_open(const Builder *builder)
{
    uint32_t lanes_of_height[MOST_OPEN_ROWS + 1] = {0};
    for (uint32_t i = 0; i < builder->tree->model_count; i++) {
        const Branch *model = &builder->tree->branches[i];
        uint32_t height = count_children_of(model);
        lanes_of_height[MIN(height, MOST_OPEN_ROWS)] +=
            builder->shown[i] && !is_auxiliary(builder->request->project, model->model);
    }
    uint32_t rows = 0;
    for (uint32_t height = 1; height <= MOST_OPEN_ROWS; height++) {
        rows += height * lanes_of_height[height];
        if (rows > MOST_OPEN_ROWS) {
            return height - 1;
        }
    }
    return UINT32_MAX;
}

static bool is_open(const Builder *builder, const Branch *branch, bool *by_user)
{
    const LayoutRequest *request = builder->request;
    const Branch *subject = builder->layout->subject;
    void *chosen = NULL;
    *by_user = g_hash_table_lookup_extended(request->folds, branch->named->id, NULL, &chosen);
    if (*by_user || branch->trait) {
        return *by_user ? chosen != NULL : builder->is_small;
    }
    return builder->is_small || (subject && subject->model == branch->model) ||
           g_strcmp0(request->focus, branch->named->id) == 0 ||
           (count_children_of(branch) <= builder->tallest_open &&
            !is_auxiliary(request->project, branch->model));
}

static void hide_in(Layout *layout, const Branch *branch, uint32_t row)
{
    layout->row_of[branch->index] = row;
    layout_row(layout, row)->hidden++;
    for (const Branch *child = branch->first_child; child; child = child->next) {
        hide_in(layout, child, row);
    }
}

static char *note_of(const GraphRow *row)
{
    static const char *const owners[] = {NULL, N_("of things"), N_("of ties"), N_("of the world")};
    const Branch *branch = row->branch;
    if (branch->trait) {
        const char *mark = branch->trait->is_fact ? _("fact") : "\u0192";
        return row->hidden ? g_strdup_printf("%u", row->hidden)
                           : g_strdup(branch->trait->form == MIEN_FORMULA ? mark : "");
    }
    const char *owner = owners[branch->model->scope];
    const char *kind = owner ? _(owner) : model_aspect(branch->model);
    g_autofree char *count =
        g_strdup_printf(ngettext("%u trait", "%u traits", branch->size), branch->size);
    return g_strconcat(kind, *kind ? " \u00b7 " : "", count, NULL);
}

static void add_rows(Builder *builder, const Branch *branch, uint32_t depth)
{
    Layout *layout = builder->layout;
    uint32_t index = layout->row_of[branch->index] = layout->rows->len;
    GraphRow row = {branch, layout->lanes->len, depth,
                    .is_lit =
                        !layout->subject || is_within(branch, layout->subject) || !branch->trait,
                    .has_value = draft_has(builder->request->draft, branch->trait)};
    g_array_append_val(layout->rows, row);
    bool by_user = false;
    bool open = is_open(builder, branch, &by_user);
    bool reveals = !by_user || branch != layout->subject;
    for (const Branch *child = branch->first_child; child; child = child->next) {
        if (open || (reveals && builder->revealed[child->index])) {
            add_rows(builder, child, depth + 1);
        } else {
            hide_in(layout, child, index);
        }
    }
    layout_row(layout, index)->note = note_of(layout_row(layout, index));
}

static bool outweighs(const GraphEdge *a, const GraphEdge *b)
{
    if (a->is_lit != b->is_lit || a->input->kind != b->input->kind) {
        return a->is_lit != b->is_lit ? a->is_lit : a->input->kind < b->input->kind;
    }
    return a->is_exact != b->is_exact ? a->is_exact : fabs(a->input->share) > fabs(b->input->share);
}

static void add_edge(Layout *layout, const Branch *to, const Input *input, GHashTable *places)
{
    const Branch *from = trait_tree_find(layout->tree, input->from_id);
    GraphEdge edge = {layout_row_for(layout, input->from_id), layout_row_for(layout, to->named->id),
                      .input = input};
    if (!edge.from || !edge.to || edge.from == edge.to) {
        return;
    }
    edge.is_exact = edge.from->branch == from && edge.to->branch == to;
    edge.is_lit = is_within(from, layout->subject) || is_within(to, layout->subject);
    edge.from->is_lit |= edge.is_lit;
    edge.to->is_lit |= edge.is_lit;
    if (from->link == input) {
        return; /* the part's place under its whole says as much */
    }
    void *key = GSIZE_TO_POINTER((gsize)layout->row_of[from->index] * layout->rows->len +
                                 layout->row_of[to->index]);
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, key));
    if (!place) {
        g_array_append_val(layout->edges, edge);
        g_hash_table_insert(places, key, GUINT_TO_POINTER(layout->edges->len));
    } else if (outweighs(&edge, layout_edge(layout, place - 1))) {
        *layout_edge(layout, place - 1) = edge;
    }
}

static void add_edges(Layout *layout)
{
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    for (uint32_t i = layout->tree->model_count; i < layout->tree->count; i++) {
        const Branch *to = &layout->tree->branches[i];
        for (guint j = 0; j < to->inputs->len; j++) {
            add_edge(layout, to, &g_array_index(to->inputs, Input, j), places);
        }
    }
}

Layout *layout_new(const LayoutRequest *request)
{
    TraitTree *tree = trait_tree_new(request->project);
    Layout *layout = g_new(Layout, 1);
    *layout = (Layout){tree,
                       trait_tree_find(tree, request->subject),
                       .lanes = g_array_new(false, false, sizeof(Lane)),
                       .rows = g_array_new(false, false, sizeof(GraphRow)),
                       .row_of = g_new(uint32_t, tree->count + 1),
                       .edges = g_array_new(false, false, sizeof(GraphEdge)),
                       .tags = g_array_new(false, false, sizeof(WeightTag)),
                       .corridors = g_array_new(false, false, sizeof(Corridor)),
                       .points = g_array_new(false, false, sizeof(Point))};
    memset(layout->row_of, 0xff, tree->count * sizeof(uint32_t));
    g_autofree bool *shown = g_new0(bool, tree->model_count);
    g_autofree bool *revealed = g_new0(bool, tree->count);
    Builder builder = {layout, tree, request, shown, revealed, .is_small = layout_is_small(layout)};
    choose_lanes(&builder);
    builder.tallest_open = find_tallest_open(&builder);
    for (uint32_t i = 0; i < tree->model_count; i++) {
        Lane lane = {.first_row = layout->rows->len};
        if (shown[i]) {
            add_rows(&builder, &tree->branches[i], 0);
            lane.row_count = layout->rows->len - lane.first_row;
            g_array_append_val(layout->lanes, lane);
        }
    }
    add_edges(layout);
    layout_place(layout, request);
    layout_route(layout, request);
    return layout;
}

void layout_free(Layout *layout)
{
    for (uint32_t i = 0; i < layout->rows->len; i++) {
        g_free(layout_row(layout, i)->note);
    }
    GArray *arrays[] = {layout->lanes, layout->rows,      layout->edges,
                        layout->tags,  layout->corridors, layout->points};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) {
        g_array_unref(arrays[i]);
    }
    g_free(layout->row_of);
    trait_tree_free(layout->tree);
    g_free(layout);
}

GraphRow *layout_row_for(const Layout *layout, const char *id)
{
    const Branch *branch = trait_tree_find(layout->tree, id);
    uint32_t index = branch ? layout->row_of[branch->index] : UINT32_MAX;
    return index == UINT32_MAX ? NULL : layout_row(layout, index);
}

GraphRow *layout_find(const Layout *layout, const char *id)
{
    GraphRow *row = layout_row_for(layout, id);
    return row && row->branch == trait_tree_find(layout->tree, id) ? row : NULL;
}

Box box_union(Box a, Box b)
{
    double x = fmin(a.x, b.x);
    double y = fmin(a.y, b.y);
    return (Box){x, y, fmax(a.x + a.width, b.x + b.width) - x,
                 fmax(a.y + a.height, b.y + b.height) - y};
}
