/* Chooses the graph's nodes and edges. */
#include "editor/model/layout.h"

typedef struct Input {
    const Trait *trait;
    const Link *link;
    bool is_drift;
} Input;

typedef struct Builder {
    Layout *layout;
    const GPtrArray *traits;
    GHashTable *inputs;  /* maps a Trait to a GArray of the Inputs that it reads */
    GHashTable *readers; /* maps a Trait to a GArray of the Inputs that read it */
    GHashTable *places;  /* maps a Trait or Model to its node's index plus one */
} Builder;

static GArray *list_for(GHashTable *table, const Trait *trait)
{
    GArray *list = g_hash_table_lookup(table, trait);
    if (!list) {
        list = g_array_new(false, false, sizeof(Input));
        g_hash_table_insert(table, (void *)trait, list);
    }
    return list;
}

static void join(Builder *builder, const Trait *trait, Input input)
{
    Input reader = {trait, input.link, input.is_drift};
    g_array_append_val(list_for(builder->inputs, trait), input);
    g_array_append_val(list_for(builder->readers, input.trait), reader);
}

static void connect_reads(Builder *builder, const Trait *trait, const Expression *expression,
                          bool is_drift, GHashTable *seen)
{
    for (uint32_t i = 0; expression && i < expression->count; i++) {
        Trait *read = expression->steps[i].trait;
        if (read && read != trait && g_hash_table_add(seen, read)) {
            join(builder, trait, (Input){read, NULL, is_drift});
        }
    }
}

static void connect_all(Builder *builder)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Trait, trait, builder->traits) {
        for (uint32_t i = 0; i < trait->link_count; i++) {
            join(builder, trait, (Input){trait->links[i].to, &trait->links[i], false});
        }
        g_hash_table_remove_all(seen);
        connect_reads(builder, trait, trait->expression, false, seen);
        for (uint32_t i = 0; i < trait->influence_count; i++) {
            Trait *from = trait->influences[i].from;
            if (from != trait && g_hash_table_add(seen, from)) {
                join(builder, trait, (Input){from, NULL, false});
            }
        }
        if (trait->drift) {
            connect_reads(builder, trait, trait->drift->rest, true, seen);
            connect_reads(builder, trait, trait->drift->pace, true, seen);
        }
    }
}

/* Adds the traits that are within `steps` edges of the seeds. An input to a drift is added only for
 * a seed, and is not followed further, since otherwise nearly every trait would reach every
 * other. */
static void spread(GHashTable *ways, const GPtrArray *seeds, uint32_t steps, bool takes_drift,
                   GHashTable *related)
{
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) frontier = g_ptr_array_copy((GPtrArray *)seeds, NULL, NULL);
    for (uint32_t step = 0; step < steps && frontier->len > 0; step++) {
        GPtrArray *next = g_ptr_array_new();
        FOR_EACH (const Trait, trait, frontier) {
            const GArray *list = list_for(ways, trait);
            for (guint i = 0; i < list->len; i++) {
                Input input = g_array_index(list, Input, i);
                if (!input.is_drift || (takes_drift && step == 0)) {
                    g_hash_table_add(related, (void *)input.trait);
                }
                if (!input.is_drift && g_hash_table_add(visited, (void *)input.trait)) {
                    g_ptr_array_add(next, (void *)input.trait);
                }
            }
        }
        g_ptr_array_unref(frontier);
        frontier = next;
    }
}

/* A trait is related to everything that feeds it or that it feeds. A model is related only to its
 * own traits and their direct inputs. */
static void find_related(const Builder *builder, const Named *subject, bool is_model,
                         GHashTable *related)
{
    g_autoptr(GPtrArray) seeds =
        is_model ? model_traits((const Model *)subject) : g_ptr_array_new();
    if (!is_model) {
        g_ptr_array_add(seeds, (void *)subject);
    }
    FOR_EACH (Trait, seed, seeds) {
        g_hash_table_add(related, seed);
    }
    spread(builder->inputs, seeds, is_model ? 1 : UINT32_MAX, !is_model, related);
    spread(builder->readers, seeds, is_model ? 0 : UINT32_MAX, false, related);
}

static void add_node(Builder *builder, const void *key, GraphNode node)
{
    node.neighbours = g_array_new(false, false, sizeof(uint32_t));
    g_array_append_val(builder->layout->nodes, node);
    g_hash_table_insert(builder->places, (void *)key,
                        GUINT_TO_POINTER(builder->layout->nodes->len));
}

static uint32_t place_of(const Builder *builder, const void *key)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(builder->places, key)) - 1;
}

static void show_traits(Builder *builder, const Named *subject, GHashTable *related,
                        bool only_related)
{
    FOR_EACH (const Trait, trait, builder->traits) {
        GraphNode node = {trait->model, trait,
                          .related = !subject || g_hash_table_contains(related, trait)};
        const GArray *readers = list_for(builder->readers, trait);
        for (guint i = 0; i < readers->len; i++) {
            node.parents += g_array_index(readers, Input, i).link != NULL;
        }
        if (node.related || !only_related) {
            add_node(builder, trait, node);
        }
    }
    for (uint32_t to = 0; to < builder->layout->nodes->len; to++) {
        const Trait *trait = layout_node(builder->layout, to)->trait;
        const GArray *inputs = list_for(builder->inputs, trait);
        bool shows_drift = builder->traits->len <= FEW_TRAITS || &trait->named == subject ||
                           &trait->model->named == subject;
        for (guint i = 0; i < inputs->len; i++) {
            Input input = g_array_index(inputs, Input, i);
            GraphEdge edge = {place_of(builder, input.trait), to, input.link,
                              input.link ? link_share(trait, input.link) : 0};
            if (edge.from != UINT32_MAX && (shows_drift || !input.is_drift)) {
                g_array_append_val(builder->layout->edges, edge);
            }
        }
    }
}

static void show_models(Builder *builder, const GPtrArray *models)
{
    Layout *layout = builder->layout;
    FOR_EACH (const Model, model, models) {
        add_node(builder, model, (GraphNode){model, .related = true});
    }
    g_autoptr(GHashTable) edges = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Trait, trait, builder->traits) {
        uint32_t to = place_of(builder, trait->model);
        const GArray *inputs = list_for(builder->inputs, trait);
        layout_node(layout, to)->parents++;
        for (guint i = 0; i < inputs->len; i++) {
            GraphEdge edge = {place_of(builder, g_array_index(inputs, Input, i).trait->model), to,
                              NULL, 0};
            void *key = GSIZE_TO_POINTER((gsize)edge.from * models->len + to);
            if (edge.from == to || edge.from == UINT32_MAX) {
                continue;
            }
            if (!g_hash_table_contains(edges, key)) {
                g_hash_table_insert(edges, key, GUINT_TO_POINTER(layout->edges->len));
                g_array_append_val(layout->edges, edge);
            }
            layout_edge(layout, GPOINTER_TO_UINT(g_hash_table_lookup(edges, key)))->share++;
        }
    }
}

const Named *graph_node_named(const GraphNode *node)
{
    return node->trait ? &node->trait->named : &node->model->named;
}

static char *signature_of(const Layout *layout)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    for (uint32_t i = 0; i < layout->nodes->len; i++) {
        const GraphNode *node = layout_node(layout, i);
        g_checksum_update(sum, (const guchar *)graph_node_named(node)->id, -1);
        g_checksum_update(sum, (const guchar *)&node->layer, sizeof node->layer);
    }
    return g_strdup(g_checksum_get_string(sum));
}

Layout *layout_new(const Project *project, Address subject, bool focus)
{
    g_autoptr(GPtrArray) models = project_models(project);
    g_autoptr(GPtrArray) traits = g_ptr_array_new();
    FOR_EACH (const Model, model, models) {
        g_ptr_array_extend_and_steal(traits, model_traits(model));
    }
    Layout *layout = g_new0(Layout, 1);
    layout->nodes = g_array_new(false, false, sizeof(GraphNode));
    layout->edges = g_array_new(false, false, sizeof(GraphEdge));
    layout->trait_count = traits->len;
    g_autoptr(GHashTable) inputs =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) readers =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) related = g_hash_table_new(NULL, NULL);
    Builder builder = {layout, traits, inputs, readers, places};
    connect_all(&builder);

    const Named *named = address_named(project, subject);
    bool narrows = focus && traits->len > FEW_TRAITS;
    layout->of_models = narrows && !named;
    if (named) {
        find_related(&builder, named, subject.element == ELEMENT_MODEL, related);
    }
    if (layout->of_models) {
        show_models(&builder, models);
    } else {
        show_traits(&builder, named, related, narrows);
    }
    layout_place(layout);
    layout->signature = signature_of(layout);
    return layout;
}

void layout_free(Layout *layout)
{
    for (uint32_t i = 0; i < layout->nodes->len; i++) {
        g_array_unref(layout_node(layout, i)->neighbours);
    }
    g_array_unref(layout->nodes);
    g_array_unref(layout->edges);
    g_free(layout->signature);
    g_free(layout);
}
