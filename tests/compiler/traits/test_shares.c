/* Tests that a set is shared by the link weights at every level, however finely a trait is divided.
 */
#include "runtime/src/format/maths.h"
#include "tests/support/graph.h"

#include <math.h>

enum { SEEDS = 10, TREES = 10 };

static int add_trait(Graph *graph, int index)
{
    GraphTrait *trait = &graph->traits[index];
    *trait = (GraphTrait){.min = -1, .max = 1};
    g_snprintf(trait->id, sizeof trait->id, "m%d.t%d", index % 3, index);
    return index;
}

/* Joins a few roots under a new one, again and again, until the last trait is the only root. */
static void draw_tree(Graph *graph, GRand *random)
{
    int roots[GRAPH_MOST_TRAITS];
    *graph = (Graph){.leaves = g_rand_int_range(random, 2, 40)};
    for (int i = 0; i < graph->leaves; i++) {
        roots[i] = add_trait(graph, i);
    }
    for (int count = graph->leaves; count > 1; graph->linked++) {
        int index = add_trait(graph, graph_size(graph));
        GraphTrait *trait = &graph->traits[index];
        shuffle(random, roots, count);
        trait->link_count = g_rand_int_range(random, 2, MIN(count, GRAPH_MOST_LINKS) + 1);
        for (int i = 0; i < trait->link_count; i++) {
            trait->to[i] = roots[--count];
            trait->weights[i] = g_rand_int_range(random, 1, 9) * (g_rand_boolean(random) ? 1 : -1);
        }
        roots[count++] = index;
    }
}

/* Everything starts at 0, so what a trait reads is how far it moved. */
static void expect_tree_rule(const Graph *graph, Actor actor, int index, double moved)
{
    const GraphTrait *trait = &graph->traits[index];
    expect_near(value_of(actor, trait->id), moved, 1e-6, trait->id);
    double total = 0;
    double squares = 0;
    for (int i = 0; i < trait->link_count; i++) {
        total += fabs(trait->weights[i]);
        squares += trait->weights[i] * trait->weights[i];
    }
    for (int i = 0; i < trait->link_count; i++) {
        expect_tree_rule(graph, actor, trait->to[i], moved * trait->weights[i] * total / squares);
    }
}

TEST_EACH(in_a_tree_each_sub_trait_moves_by_its_weight_at_every_level, SEEDS)
{
    GRand *random = scratch_random(_i);
    for (int round = 0; round < TREES; round++) {
        Graph graph;
        draw_tree(&graph, random);
        int root = graph_size(&graph) - 1;
        const char *id = graph.traits[root].id;
        const char *rest =
            format("<character id='c'><set trait='%s' value='0.05'/></character>"
                   "<population id='p'><pick trait='%s' values='0.05'/></population>",
                   id, id);
        Actor actor = actor_from(graph_compile(&graph, rest)->blob, "c");
        expect_tree_rule(&graph, actor, root, 0.05);

        mien_spawn_def def = {sizeof def, 1, .population = mien_id_of("p")};
        assert_ok(mien_spawn_with(actor.world, &def, &actor.entity));
        expect_tree_rule(&graph, actor, root, 0.05);

        actor = actor_beside(actor, NULL);
        int any = g_rand_int_range(random, graph.leaves, root + 1);
        add_value(actor, graph.traits[any].id, -0.04);
        expect_tree_rule(&graph, actor, any, -0.04);
    }
}

static const char *division_of(const GraphTrait *leaf, int parts)
{
    GString *traits = scratch_string("<model id='parts'>");
    GString *links = scratch_string("");
    for (int i = 0; i < parts; i++) {
        g_string_append_printf(traits, "<trait id='p%d' min='%g' max='%g' start='%g'/>", i,
                               leaf->min, leaf->max, leaf->start);
        g_string_append_printf(links, "<link to='parts.p%d'/>", i);
    }
    return format("%s</model><override trait='%s'>%s</override>", traits->str, leaf->id,
                  links->str);
}

/* This holds in any graph, for sets that go together, and when leaves meet their ranges. */
TEST_EACH(dividing_a_leaf_into_equal_parts_changes_nothing_above_it, SEEDS)
{
    GRand *random = scratch_random(100 + _i);
    for (int round = 0; round < TREES; round++) {
        Graph graph = {.leaves = g_rand_int_range(random, 2, 12), .linked = 8};
        graph_draw(&graph, random);
        const GraphTrait *leaf = &graph.traits[g_rand_int_range(random, 0, graph.leaves)];
        Actor whole = actor_from(graph_compile(&graph, "")->blob, NULL);
        Actor divided = actor_from(graph_compile(&graph, division_of(leaf, 2 + round))->blob, NULL);
        for (uint32_t count = 1; count <= 3; count++) {
            double witness[GRAPH_MOST_TRAITS];
            graph_draw_leaves(&graph, random, 0, witness);
            mien_id ids[3];
            float values[3];
            for (uint32_t i = 0; i < count; i++) {
                int trait = graph_size(&graph) - 1 - (int)i;
                ids[i] = mien_id_of(graph.traits[trait].id);
                values[i] = (float)graph_read(&graph, trait, witness);
            }
            assert_ok(mien_set_together(whole.world, whole.entity, ids, values, count, NULL));
            assert_ok(mien_set_together(divided.world, divided.entity, ids, values, count, NULL));
            for (int i = 0; i < graph_size(&graph); i++) {
                const char *id = graph.traits[i].id;
                expect_near(value_of(divided, id), value_of(whole, id), 1e-4, id);
            }
        }
    }
}

TEST(a_deep_chain_shares_to_its_end_and_its_sets_hold_together)
{
    enum { DEPTH = 40 };
    GString *xml = scratch_string("<model id='m'><trait id='t0'/>");
    for (int i = 1; i <= DEPTH; i++) {
        g_string_append_printf(xml,
                               "<trait id='x%d'/><trait id='t%d'><link to='x%d'/><link to='t%d'/>"
                               "</trait>",
                               i, i, i, i - 1);
    }
    Actor actor = actor_from(
        compile_body(format("%s</model><character id='c'><set trait='m.t40' value='0.5'/>"
                            "<set trait='m.t20' value='-0.5'/><set trait='m.t2' value='0.3'/>"
                            "<set trait='m.t1' value='-0.2'/></character>",
                            xml->str)),
        "c");
    assert_near(value_of(actor, "m.t40"), 0.5, 1e-5);
    assert_near(value_of(actor, "m.t20"), -0.5, 1e-5);
    assert_near(value_of(actor, "m.t2"), 0.3, 1e-5);
    assert_near(value_of(actor, "m.t1"), -0.2, 1e-5);
    actor = actor_beside(actor, NULL);
    set_value(actor, "m.t40", 0.3);
    assert_near(value_of(actor, "m.t0"), 0.3, 1e-6);
}

TEST(a_blob_without_compliances_moves_all_leaves_alike)
{
    Compilation *compilation =
        try_body("<model id='m'><trait id='a'/><trait id='b'/><trait id='c'/>"
                 "<trait id='pair'><link to='a'/><link to='b'/></trait>"
                 "<trait id='top'><link to='pair'/><link to='c'/></trait></model>");
    size_t size = g_bytes_get_size(compilation->bytes);
    uint8_t *bytes = scratch_keep(g_memdup2(blob_of(compilation), size), g_free);
    mien_header *header = (mien_header *)(void *)bytes;
    /* Release 1 had none of the sections from that one on. */
    const mien_section *sections = (const mien_section *)(header + 1);
    do {
        header->section_count--;
    } while (sections[header->section_count].tag > MIEN_COMPLIANCES);
    ck_assert_int_eq(sections[header->section_count].tag, MIEN_COMPLIANCES);
    header->checksum = mien_checksum(bytes + MIEN_CHECKED_FROM, size - MIEN_CHECKED_FROM);
    const mien_blob *old = NULL;
    assert_ok(mien_blob_open(bytes, size, &old, NULL));
    Actor actor = actor_from(old, NULL);
    set_value(actor, "m.top", 0.3);
    ck_assert_float_eq(value_of(actor, "m.pair"), 0.2f);
    assert_near(value_of(actor, "m.c"), 0.4, 1e-6);
}
