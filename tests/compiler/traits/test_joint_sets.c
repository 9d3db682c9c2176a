/* Tests that a character's sets hold together, in any order, with the smallest change. */
#include "tests/support/graph.h"

#include <math.h>

enum { SEEDS = 10, FEW_LEAVES = 6 };

typedef struct Sets {
    int count;
    int traits[GRAPH_MOST_TRAITS];
    double values[GRAPH_MOST_TRAITS]; /* by trait */
} Sets;

/* The values are read off real leaves, so they can all hold. */
static Sets draw_sets(const Graph *graph, GRand *random, int count, double saturated)
{
    Sets sets = {MIN(count, graph_size(graph)), {0}, {0}};
    double witness[GRAPH_MOST_TRAITS];
    graph_draw_leaves(graph, random, saturated, witness);
    for (int i = 0; i < graph_size(graph); i++) {
        sets.traits[i] = i;
        double value = graph_read(graph, i, witness);
        sets.values[i] = CLAMP(value, -1, 1);
    }
    shuffle(random, sets.traits, graph_size(graph));
    return sets;
}

static Compilation *compile_sets(const Graph *graph, const Sets *sets)
{
    GString *xml = scratch_string("<character id='c'>\n");
    for (int i = 0; i < sets->count; i++) {
        int trait = sets->traits[i];
        g_string_append_printf(xml, "<set trait='%s' value='%.17g'/>\n", graph->traits[trait].id,
                               sets->values[trait]);
    }
    return graph_compile(graph, g_string_append(xml, "</character>")->str);
}

static void expect_sets_hold(const Graph *graph, const Sets *sets, Actor actor)
{
    double leaves[GRAPH_MOST_TRAITS];
    graph_get_leaves(graph, actor, leaves);
    for (int i = 0; i < sets->count; i++) {
        int trait = sets->traits[i];
        expect_near(graph_read(graph, trait, leaves), sets->values[trait],
                    trait < graph->leaves ? 1e-7 : 1e-5, graph->traits[trait].id);
    }
}

static Actor set_at_run_time(const Graph *graph, const Sets *sets, const mien_blob *blob)
{
    Actor actor = actor_from(blob, NULL);
    mien_id ids[MIEN_MAX_SETS];
    float values[MIEN_MAX_SETS];
    for (int i = 0; i < sets->count; i++) {
        ids[i] = mien_id_of(graph->traits[sets->traits[i]].id);
        values[i] = (float)sets->values[sets->traits[i]];
    }
    float miss = 1;
    mien_set_together(actor.world, actor.entity, ids, values, (uint32_t)sets->count, &miss);
    expect_near(miss, 0, 1e-5, "the miss");
    return actor;
}

static void expect_accepted_in_any_order(const Graph *graph, Sets sets, GRand *random)
{
    const Compilation *first = compile_sets(graph, &sets);
    expect_sets_hold(graph, &sets, actor_from(first->blob, "c"));
    Actor early = set_at_run_time(graph, &sets, first->blob);
    expect_sets_hold(graph, &sets, early);

    shuffle(random, sets.traits, sets.count);
    expect_that(g_bytes_equal(first->bytes, compile_sets(graph, &sets)->bytes), "order matters");
    Actor late = set_at_run_time(graph, &sets, first->blob);
    for (int i = 0; i < graph->leaves; i++) {
        const char *id = graph->traits[i].id;
        expect_near(value_of(late, id), value_of(early, id), 0, id);
    }
}

TEST_EACH(sets_that_can_hold_are_accepted_in_any_order, SEEDS)
{
    static const double saturations[] = {0, 0.3, 0.8, 1};
    GRand *random = scratch_random(_i);
    for (int round = 0; round < 24; round++) {
        Graph graph = {.leaves = g_rand_int_range(random, 2, 61)};
        graph.linked = g_rand_int_range(random, 1, 65);
        graph_draw(&graph, random);
        int count = g_rand_int_range(random, 1, MIEN_MAX_SETS + 1);
        Sets sets = draw_sets(&graph, random, count, saturations[round % 4]);
        expect_accepted_in_any_order(&graph, sets, random);
    }
}

TEST_EACH(nearly_parallel_rows_are_accepted, SEEDS)
{
    GRand *random = scratch_random(100 + _i);
    for (int round = 0; round < 32; round++) {
        Graph graph = {.leaves = 8, .linked = 6};
        graph_draw(&graph, random);
        GraphTrait model = graph.traits[graph.leaves];
        for (int i = graph.leaves; i < graph_size(&graph); i++) {
            GraphTrait *trait = &graph.traits[i];
            trait->link_count = GRAPH_MOST_LINKS;
            for (int link = 0; link < GRAPH_MOST_LINKS; link++) {
                double nudge = g_rand_double_range(random, -1, 1) * pow(10, -1 - round % 8);
                trait->to[link] = link;
                trait->weights[link] = model.weights[link] + nudge;
            }
        }
        Sets sets = draw_sets(&graph, random, 8, round < 16 ? 0 : 0.7);
        expect_accepted_in_any_order(&graph, sets, random);
    }
}

static double dot(const double *a, const double *b)
{
    double sum = 0;
    for (int i = 0; i < FEW_LEAVES; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

static void add_scaled(double *sum, const double *part, double factor)
{
    for (int i = 0; i < FEW_LEAVES; i++) {
        sum[i] += factor * part[i];
    }
}

/* Projects the leaves onto one set after another, by Gram-Schmidt. Each leaf's change is measured
 * in its own unit, which is 0 if it is not free. False if a set is missed. */
static bool project(const Graph *graph, const Sets *sets, const double *units, double *leaves)
{
    double basis[FEW_LEAVES][FEW_LEAVES];
    int rank = 0;
    for (int i = 0; i < sets->count; i++) {
        double row[FEW_LEAVES];
        graph_row(graph, sets->traits[i], row);
        double miss = sets->values[sets->traits[i]] - dot(row, leaves);
        for (int leaf = 0; leaf < FEW_LEAVES; leaf++) {
            row[leaf] *= units[leaf];
        }
        for (int k = 0; k < rank; k++) {
            add_scaled(row, basis[k], -dot(row, basis[k]) / dot(basis[k], basis[k]));
        }
        if (dot(row, row) > 1e-18) {
            for (int leaf = 0; leaf < FEW_LEAVES; leaf++) {
                leaves[leaf] += units[leaf] * row[leaf] * miss / dot(row, row);
            }
            memcpy(basis[rank++], row, sizeof row);
        } else if (fabs(miss) > 1e-10) {
            return false;
        }
    }
    return true;
}

/* The root of the largest compliance that any set gives the leaf, or 1 if none has it. */
static double unit_of(const Graph *graph, const Sets *sets, int leaf)
{
    double largest = 0;
    for (int i = 0; i < sets->count; i++) {
        double compliances[GRAPH_MOST_TRAITS];
        graph_compliances(graph, sets->traits[i], compliances);
        largest = fmax(largest, compliances[leaf]);
    }
    return largest > 0 ? sqrt(largest) : 1;
}

/* Tries every way for each leaf to be free, at its min or at its max. */
static void solve_by_trying_all(const Graph *graph, const Sets *sets, double *best)
{
    double least = INFINITY;
    double units[FEW_LEAVES];
    for (int i = 0; i < FEW_LEAVES; i++) {
        units[i] = unit_of(graph, sets, i);
    }
    for (int way = 0; way < (int)pow(3, FEW_LEAVES); way++) {
        double leaves[FEW_LEAVES];
        double free_units[FEW_LEAVES];
        for (int i = 0, digits = way; i < FEW_LEAVES; i++, digits /= 3) {
            const GraphTrait *leaf = &graph->traits[i];
            leaves[i] = (double[]){leaf->start, leaf->min, leaf->max}[digits % 3];
            free_units[i] = digits % 3 == 0 ? units[i] : 0;
        }
        bool feasible = project(graph, sets, free_units, leaves);
        double change = 0;
        for (int i = 0; i < FEW_LEAVES; i++) {
            const GraphTrait *leaf = &graph->traits[i];
            feasible &= leaves[i] >= leaf->min - 1e-10 && leaves[i] <= leaf->max + 1e-10;
            change += pow((leaves[i] - leaf->start) / units[i], 2);
        }
        if (feasible && change < least) {
            least = change;
            memcpy(best, leaves, sizeof leaves);
        }
    }
    expect_that(isfinite(least), "the reference found no answer");
}

TEST_EACH(the_change_is_the_smallest_there_is, SEEDS)
{
    GRand *random = scratch_random(200 + _i);
    for (int round = 0; round < 20; round++) {
        Graph graph = {.leaves = FEW_LEAVES, .linked = 8};
        graph_draw(&graph, random);
        Sets sets = draw_sets(&graph, random, 2 + round % 3, 0.5);
        Actor actor = actor_from(compile_sets(&graph, &sets)->blob, "c");
        double best[FEW_LEAVES] = {0};
        solve_by_trying_all(&graph, &sets, best);
        for (int i = 0; i < FEW_LEAVES; i++) {
            expect_near(value_of(actor, graph.traits[i].id), best[i], 1e-4, graph.traits[i].id);
        }
    }
}

static Compilation *try_characters(const char *characters)
{
    return try_body(format("%s%s", TWO_MODELS, characters));
}

TEST(a_conflict_names_its_sets_and_no_others)
{
    const Diagnostic *problem =
        only_problem(try_characters("<character id='c'><set trait='big5.extraversion' value='0.9'/>"
                                    "<set trait='facets.open' value='0.1'/>"
                                    "<set trait='facets.outgoing' value='-0.5'/></character>"),
                     "conflicting-sets", "big5.extraversion = 0.9, facets.outgoing = -0.5");
    assert_lacks(problem->message, "facets.open");
    assert_contains(problem->hint, "big5.extraversion at -0.05");
}

TEST(linked_sets_that_pull_a_shared_leaf_apart_conflict)
{
    only_problem(try_characters("<character id='c'><set trait='big5.extraversion' value='0.9'/>"
                                "<set trait='jung.ei' value='0.9'/></character>"),
                 "conflicting-sets", "big5.extraversion = 0.9, jung.ei = 0.9");
}

static Compilation *try_pinned(const char *extraversion)
{
    return try_characters(format("<character id='c'><set trait='facets.outgoing' value='0.8'/>"
                                 "<set trait='facets.independent' value='0.9'/>"
                                 "<set trait='big5.extraversion' value='%s'/></character>",
                                 extraversion));
}

TEST(a_set_may_be_missed_by_a_ten_thousandth_and_no_more)
{
    Actor actor = actor_from(blob_of(try_pinned("0.83009")), "c");
    ck_assert_float_eq(value_of(actor, "facets.outgoing"), 0.8f);
    only_problem(try_pinned("0.83011"), "conflicting-sets", "facets.independent = 0.9");
}

static const char *const family =
    "<archetype id='loose'><set trait='big5.extraversion' value='0.58'/></archetype>"
    "<archetype id='firm'><set trait='big5.extraversion' value='0.58' keep='true'/></archetype>"
    "<archetype id='middle' like='firm'/>"
    "<archetype id='rebel' like='firm'><set trait='big5.extraversion' value='0'/></archetype>";

TEST_EACH(an_heir_inherits_leaves_and_only_the_sets_that_are_kept, 4)
{
    static const struct {
        const char *like;
        double outgoing;
        double extraversion;
    } cases[] = {
        {"loose", 0.7, 0.73},
        {"firm", 0.34 / 0.7, 0.58},
        {"middle", 0.34 / 0.7, 0.58},
        {"rebel", 0, 0.24},
    };
    const char *heir = format("%s<character id='heir' like='%s'>"
                              "<set trait='facets.independent' value='0.8'/></character>",
                              family, cases[_i].like);
    Actor actor = actor_from(blob_of(try_characters(heir)), "heir");
    assert_near(value_of(actor, "facets.outgoing"), cases[_i].outgoing, 1e-6);
    assert_near(value_of(actor, "big5.extraversion"), cases[_i].extraversion, 1e-6);
    assert_near(value_of(actor_beside(actor, "firm"), "facets.independent"), 0.3, 1e-6);
}

TEST(a_kept_leaf_stays_fixed_for_heirs_and_for_nobody_else)
{
    const char *set = "<set trait='big5.extraversion' value='0.29'/>";
    const mien_blob *blob = blob_of(try_characters(format(
        "<archetype id='top'><set trait='facets.outgoing' value='0.2' keep='true'/></archetype>"
        "<archetype id='middle' like='top'/><character id='heir' like='middle'>%s</character>"
        "<archetype id='rebel' like='top'><set trait='facets.outgoing' value='0'/></archetype>"
        "<character id='freed' like='rebel'>%s</character>"
        "<character id='sibling' like='top'>%s</character><character id='other'>%s</character>",
        set, set, set, set)));
    const char *ids[] = {"heir", "sibling", "freed", "other"};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        expect_near(value_of(actor_from(blob, ids[i]), "facets.outgoing"), i < 2 ? 0.2 : 0.35, 1e-6,
                    ids[i]);
    }
}

TEST(an_heir_does_not_store_again_the_leaves_that_are_kept)
{
    GString *traits = scratch_string("");
    GString *sets = scratch_string("");
    for (int i = 0; i < 1000; i++) {
        g_string_append_printf(traits, "<trait id='t%d'/>", i);
        g_string_append_printf(sets, "<set trait='m.t%d' value='0.5' keep='true'/>", i);
    }
    const char *base =
        format("<model id='m'>%s</model><archetype id='a'>%s</archetype>", traits->str, sets->str);
    Compilation *with_heir = try_body(
        format("%s<character id='c' like='a'><set trait='m.t1' value='0'/></character>", base));
    ck_assert_float_eq(value_of(actor_from(blob_of(with_heir), "c"), "m.t2"), 0.5f);
    ck_assert_uint_lt(g_bytes_get_size(with_heir->bytes) - g_bytes_get_size(try_body(base)->bytes),
                      100);
}

TEST(a_conflict_with_a_kept_set_says_where_it_is_from_and_spares_the_heirs)
{
    only_problem(try_characters(format("\n%s\n<character id='c' like='middle'>"
                                       "<set trait='facets.outgoing' value='-1'/></character>"
                                       "<character id='d' like='c'>"
                                       "<set trait='facets.open' value='1'/></character>",
                                       family)),
                 "conflicting-sets", "big5.extraversion = 0.58 (kept from main.xml:3)");
}

static const char *const angers =
    "<model id='m'><defaults min='0'/><trait id='rage'/><trait id='spite'/><trait id='fear'/>"
    "<trait id='anger' combine='strongest'><link to='rage'/><link to='spite'/></trait>"
    "<trait id='upset' combine='strongest'><link to='anger'/><link to='fear'/></trait></model>";

TEST(strongest_sets_apply_lowest_first_and_before_the_leaves_are_fixed)
{
    Actor actor = actor_from(
        compile_body(format("%s<character id='c'><set trait='m.upset' value='0.9'/>"
                            "<set trait='m.spite' value='0.2'/></character>"
                            "<character id='d' like='c'><set trait='m.upset' value='0.5'/>"
                            "<set trait='m.anger' value='0.5'/></character>",
                            angers)),
        "c");
    ck_assert_float_eq(value_of(actor, "m.rage"), 0.9f);
    actor = actor_beside(actor, "d");
    ck_assert_float_eq(value_of(actor, "m.rage"), 0.5f);
    ck_assert_float_eq(value_of(actor, "m.spite"), 0.2f);
}

TEST(a_leaf_above_its_strongest_trait_conflicts)
{
    only_problem(try_body(format("%s<character id='c'><set trait='m.anger' value='0.3'/>"
                                 "<set trait='m.spite' value='0.8'/></character>",
                                 angers)),
                 "conflicting-sets", "m.anger = 0.3, m.spite = 0.8");
}
