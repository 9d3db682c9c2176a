#include "tests/support/graph.h"

#include <math.h>

enum { MODELS = 3 };

void shuffle(GRand *random, int *items, int count)
{
    for (int i = count - 1; i > 0; i--) {
        int other = g_rand_int_range(random, 0, i + 1);
        int item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

int graph_size(const Graph *graph)
{
    return graph->leaves + graph->linked + graph->strongest;
}

static bool is_strongest(const Graph *graph, int trait)
{
    return trait >= graph->leaves + graph->linked;
}

static void draw_leaf(GraphTrait *leaf, GRand *random)
{
    static const double ranges[][2] = {{-1, 1}, {-1, 1},    {-1, 1},      {0, 1},
                                       {-1, 0}, {0.2, 0.7}, {-0.9, -0.3}, {-0.25, 0.6}};
    const double *range = ranges[g_rand_int_range(random, 0, G_N_ELEMENTS(ranges))];
    leaf->min = range[0];
    leaf->max = range[1];
    double start = g_rand_int_range(random, -6, 7) / 10.0;
    leaf->start = CLAMP(start, leaf->min, leaf->max);
}

static void draw_links(Graph *graph, int index, GRand *random)
{
    int candidates[GRAPH_MOST_TRAITS] = {0};
    int count = 0;
    bool strongest = is_strongest(graph, index);
    for (int i = 0; i < index; i++) {
        bool is_linked = i >= graph->leaves && !is_strongest(graph, i);
        if (!(is_linked && strongest && graph->strongest_skips_linked)) {
            candidates[count++] = i;
        }
    }
    shuffle(random, candidates, count);
    GraphTrait *trait = &graph->traits[index];
    trait->link_count = g_rand_int_range(random, 1, MIN(count, GRAPH_MOST_LINKS) + 1);
    for (int i = 0; i < trait->link_count; i++) {
        bool negative = !strongest && g_rand_int_range(random, 0, 3) == 0;
        trait->to[i] = candidates[i];
        trait->weights[i] = g_rand_int_range(random, 1, 13) / (negative ? -4.0 : 4.0);
    }
}

void graph_draw(Graph *graph, GRand *random)
{
    for (int i = 0; i < graph_size(graph); i++) {
        GraphTrait *trait = &graph->traits[i];
        *trait = (GraphTrait){.link_count = 0};
        g_snprintf(trait->id, sizeof trait->id, "m%d.t%d", i % MODELS, i);
        if (i < graph->leaves) {
            draw_leaf(trait, random);
        } else {
            draw_links(graph, i, random);
        }
    }
}

static void write_trait(GString *xml, const Graph *graph, int index)
{
    const GraphTrait *trait = &graph->traits[index];
    g_string_append_printf(xml, "<trait id='t%d'", index);
    if (index < graph->leaves) {
        g_string_append_printf(xml, " min='%g' max='%g' start='%g'", trait->min, trait->max,
                               trait->start);
    }
    g_string_append(xml, is_strongest(graph, index) ? " combine='strongest'>" : ">");
    for (int i = 0; i < trait->link_count; i++) {
        g_string_append_printf(xml, "<link to='%s' weight='%.17g'/>",
                               graph->traits[trait->to[i]].id, trait->weights[i]);
    }
    g_string_append(xml, "</trait>\n");
}

Compilation *graph_compile(const Graph *graph, const char *rest)
{
    GString *xml = scratch_string("");
    for (int model = 0; model < MODELS; model++) {
        g_string_append_printf(xml, "<model id='m%d'>\n", model);
        for (int i = model; i < graph_size(graph); i += MODELS) {
            write_trait(xml, graph, i);
        }
        g_string_append(xml, "</model>\n");
    }
    Compilation *compilation = try_body(g_string_append(xml, rest)->str);
    FOR_EACH (const Diagnostic, diagnostic, compilation->project->diagnostics->list) {
        expect_that(diagnostic->code == CODE_NO_TERMS, "%.1500s", problems_of(compilation));
    }
    return compilation;
}

double graph_read(const Graph *graph, int trait, const double *leaves)
{
    if (trait < graph->leaves) {
        return leaves[trait];
    }
    const GraphTrait *record = &graph->traits[trait];
    double sum = 0;
    double total = 0;
    double largest = -INFINITY;
    double heaviest = 0;
    for (int i = 0; i < record->link_count; i++) {
        double part = record->weights[i] * graph_read(graph, record->to[i], leaves);
        sum += part;
        total += fabs(record->weights[i]);
        largest = fmax(largest, part);
        heaviest = fmax(heaviest, record->weights[i]);
    }
    return is_strongest(graph, trait) ? largest / heaviest : sum / total;
}

void graph_row(const Graph *graph, int trait, double *row)
{
    double unit[GRAPH_MOST_TRAITS] = {0};
    for (int leaf = 0; leaf < graph->leaves; leaf++) {
        unit[leaf] = 1;
        double weight = graph_read(graph, trait, unit);
        row[leaf] = fabs(weight) < 1e-14 ? 0 : weight;
        unit[leaf] = 0;
    }
}

void graph_compliances(const Graph *graph, int trait, double *compliances)
{
    const GraphTrait *record = &graph->traits[trait];
    double sums[GRAPH_MOST_TRAITS] = {0};
    double sizes[GRAPH_MOST_TRAITS] = {0};
    double row[GRAPH_MOST_TRAITS];
    for (int i = 0; i < record->link_count; i++) {
        graph_row(graph, record->to[i], row);
        graph_compliances(graph, record->to[i], compliances);
        double whole = 0;
        for (int leaf = 0; leaf < graph->leaves; leaf++) {
            whole += row[leaf] * row[leaf] * compliances[leaf];
        }
        for (int leaf = 0; whole > 0 && leaf < graph->leaves; leaf++) {
            double size = fabs(record->weights[i] * row[leaf]);
            sums[leaf] += size * compliances[leaf] / whole;
            sizes[leaf] += size;
        }
    }
    graph_row(graph, trait, row);
    for (int leaf = 0; leaf < graph->leaves; leaf++) {
        compliances[leaf] = row[leaf] == 0 ? 0 : leaf == trait ? 1 : sums[leaf] / sizes[leaf];
    }
}

void graph_draw_leaves(const Graph *graph, GRand *random, double saturated, double *leaves)
{
    for (int i = 0; i < graph->leaves; i++) {
        const GraphTrait *leaf = &graph->traits[i];
        double end = g_rand_boolean(random) ? leaf->min : leaf->max;
        bool at_end = g_rand_double(random) < saturated;
        leaves[i] = at_end ? end : g_rand_double_range(random, leaf->min, leaf->max);
    }
}

void graph_get_leaves(const Graph *graph, Actor actor, double *leaves)
{
    for (int i = 0; i < graph->leaves; i++) {
        leaves[i] = value_of(actor, graph->traits[i].id);
    }
}

void graph_set_leaves(const Graph *graph, Actor actor, const double *leaves)
{
    for (int i = 0; i < graph->leaves; i++) {
        set_value(actor, graph->traits[i].id, leaves[i]);
    }
}
