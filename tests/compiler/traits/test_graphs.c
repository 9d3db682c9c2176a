/* Reads and sets traits on random graphs, and compares the results with a naive evaluator. */
#include "tests/support/graph.h"

#include <math.h>

enum { SEEDS = 10, GRAPHS = 20 };

static Actor draw_actor(Graph *graph, GRand *random)
{
    graph->leaves = g_rand_int_range(random, 2, 16);
    graph->linked = g_rand_int_range(random, 1, 12);
    graph->strongest = g_rand_int_range(random, 1, 6);
    graph_draw(graph, random);
    return actor_from(graph_compile(graph, "")->blob, NULL);
}

static void expect_reads(const Graph *graph, Actor actor, const double *leaves, double tolerance)
{
    for (int i = 0; i < graph_size(graph); i++) {
        const char *id = graph->traits[i].id;
        expect_near(value_of(actor, id), graph_read(graph, i, leaves), tolerance, id);
    }
}

TEST_EACH(every_trait_reads_as_its_links_say, SEEDS)
{
    GRand *random = scratch_random(_i);
    for (int round = 0; round < GRAPHS; round++) {
        Graph graph = {0};
        Actor actor = draw_actor(&graph, random);
        double leaves[GRAPH_MOST_TRAITS] = {0};
        for (int i = 0; i < graph.leaves; i++) {
            leaves[i] = graph.traits[i].start;
        }
        for (int state = 0; state < 10; state++) {
            expect_reads(&graph, actor, leaves, 1e-6);
            graph_draw_leaves(&graph, random, 0.2, leaves);
            graph_set_leaves(&graph, actor, leaves);
        }
    }
}

/* x' = clamp(x + lambda * g * w), with lambda found by bisection. Gives the smallest weight. */
static double set_by_bisection(const Graph *graph, int trait, double value, double *leaves)
{
    double row[GRAPH_MOST_TRAITS];
    double moved[GRAPH_MOST_TRAITS] = {0};
    double compliances[GRAPH_MOST_TRAITS];
    graph_row(graph, trait, row);
    graph_compliances(graph, trait, compliances);
    double low = -1e9;
    double high = 1e9;
    for (int step = 0; step < 90; step++) {
        double lambda = (low + high) / 2;
        double reading = 0;
        for (int i = 0; i < graph->leaves; i++) {
            const GraphTrait *leaf = &graph->traits[i];
            moved[i] = CLAMP(leaves[i] + lambda * compliances[i] * row[i], leaf->min, leaf->max);
            reading += row[i] * moved[i];
        }
        *(reading < value ? &low : &high) = lambda;
    }
    double lightest = 1;
    for (int i = 0; i < graph->leaves; i++) {
        leaves[i] = moved[i];
        lightest = row[i] == 0 ? lightest : fmin(lightest, fabs(row[i]));
    }
    return lightest;
}

TEST_EACH(a_set_or_add_moves_each_leaf_by_its_weight_and_compliance_or_gets_as_near_as_it_can,
          SEEDS)
{
    GRand *random = scratch_random(100 + _i);
    for (int round = 0; round < GRAPHS; round++) {
        Graph graph = {0};
        Actor actor = draw_actor(&graph, random);
        for (int change = 0; change < 30; change++) {
            double leaves[GRAPH_MOST_TRAITS];
            graph_get_leaves(&graph, actor, leaves);
            int trait = g_rand_int_range(random, 0, graph.leaves + graph.linked);
            double value = (float)g_rand_double_range(random, -1, 1) * (change % 5 ? 0.5 : 4);
            if (g_rand_boolean(random)) {
                set_value(actor, graph.traits[trait].id, value);
            } else {
                add_value(actor, graph.traits[trait].id, value);
                value += graph_read(&graph, trait, leaves);
            }
            /* When only a light leaf is free, it must make up for the others' rounding. */
            double lightest = set_by_bisection(&graph, trait, value, leaves);
            expect_reads(&graph, actor, leaves, 1e-6 + 2e-7 / lightest);
            expect_near(value_of(actor, graph.traits[trait].id), graph_read(&graph, trait, leaves),
                        1e-6, "the trait that was set");
        }
    }
}

static void set_strongest(const Graph *graph, int index, double value, double *leaves)
{
    const GraphTrait *trait = &graph->traits[index];
    if (index < graph->leaves) {
        leaves[index] = CLAMP(value, trait->min, trait->max);
        return;
    }
    int heaviest = 0;
    for (int i = 1; i < trait->link_count; i++) {
        heaviest = trait->weights[i] > trait->weights[heaviest] ? i : heaviest;
    }
    for (int i = 0; i < trait->link_count; i++) {
        double factor = trait->weights[i] / trait->weights[heaviest];
        if (factor * graph_read(graph, trait->to[i], leaves) > value) {
            set_strongest(graph, trait->to[i], value / factor, leaves);
        }
    }
    if (graph_read(graph, index, leaves) < value - 1e-9) {
        set_strongest(graph, trait->to[heaviest], value, leaves);
    }
}

TEST_EACH(setting_a_strongest_trait_lowers_what_is_above_or_raises_the_heaviest, SEEDS)
{
    GRand *random = scratch_random(200 + _i);
    for (int round = 0; round < GRAPHS; round++) {
        Graph graph = {.strongest_skips_linked = true};
        Actor actor = draw_actor(&graph, random);
        for (int change = 0; change < 20; change++) {
            double leaves[GRAPH_MOST_TRAITS];
            graph_draw_leaves(&graph, random, 0.1, leaves);
            graph_set_leaves(&graph, actor, leaves);
            int trait = graph_size(&graph) - 1 - g_rand_int_range(random, 0, graph.strongest);
            double value = g_rand_double_range(random, 0, 1.1);
            set_value(actor, graph.traits[trait].id, value);
            set_strongest(&graph, trait, value, leaves);
            expect_reads(&graph, actor, leaves, 1e-6);
        }
    }
}

TEST_EACH(a_linked_trait_in_reach_reads_back_its_four_decimals_exactly, SEEDS)
{
    GRand *random = scratch_random(300 + _i);
    int in_reach = 0;
    for (int round = 0; round < GRAPHS; round++) {
        Graph graph = {0};
        Actor actor = draw_actor(&graph, random);
        for (int change = 0; change < 100; change++) {
            const char *id = graph.traits[graph.leaves + change % graph.linked].id;
            mien_info info = {.size = sizeof info};
            mien_blob_describe(actor.blob, MIEN_KIND_TRAIT, mien_id_of(id), &info);
            float value = (float)(g_rand_int_range(random, -10000, 10001) / 10000.0);
            set_value(actor, id, value);
            bool reaches = value >= info.min && value <= info.max;
            expect_near(value_of(actor, id), CLAMP(value, info.min, info.max), reaches ? 0 : 1e-6,
                        id);
            in_reach += reaches;
        }
    }
    ck_assert_int_gt(in_reach, 500);
}
