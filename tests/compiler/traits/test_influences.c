/* Tests influences, and the warning about links that should have been influences. */
#include "analysis/export/export.h"
#include "compiler/edit/references.h"
#include "runtime/src/format/view.h"
#include "tests/support/edit.h"
#include "tests/support/graph.h"

#include <math.h>

static const char *const sailor =
    "<model id='m'><trait id='rum' name='Rum'/><trait id='wit'/><trait id='charm'/>"
    "<trait id='cheer' min='0' half-life='10'/>"
    "<trait id='grace'><link to='wit'/><link to='charm'/></trait>"
    "<trait id='luck'/><trait id='appeal'><link to='grace'/><link to='luck'/></trait>"
    "<trait id='best' combine='strongest'><link to='wit'/><link to='charm'/></trait>"
    "<trait id='top' combine='strongest'><link to='best'/><link to='luck'/></trait>"
    "<trait id='swagger' formula='2 * wit' max='0.9'/></model>\n";

static Compilation *try_sailor(const char *rest)
{
    return try_body(format("%s%s", sailor, rest));
}

static Actor sailor_with(const char *rest)
{
    return actor_from(blob_of(try_sailor(rest)), NULL);
}

static const char *rum_sways(const char *trait, double weight)
{
    return format("<override trait='%s'><influence from='m.rum' weight='%g'/></override>", trait,
                  weight);
}

/* Wit is 0.2 and rum 0.5. */
static const struct {
    const char *swayed;
    double weight;
    const char *read;
    float value;
} readings[] = {
    {"m.wit", 0.4, "m.wit", 0.4f},
    {"m.wit", 0.4, "m.appeal", 0.1f},
    {"m.wit", 0.4, "m.top", 0.4f},
    {"m.wit", 0.4, "m.swagger", 0.8f},
    {"m.wit", -9, "m.wit", -1},
    {"m.cheer", -1, "m.cheer", 0},
    {"m.grace", 0.4, "m.grace", 0.3f},
    {"m.grace", 0.4, "m.appeal", 0.15f},
    {"m.grace", 0.4, "m.wit", 0.2f},
    {"m.grace", 9, "m.appeal", 0.5f},
    {"m.best", 0.2, "m.best", 0.3f},
    {"m.best", 0.2, "m.top", 0.3f},
    {"m.swagger", -0.4, "m.swagger", 0.2f},
    {"m.swagger", 2, "m.swagger", 0.9f},
};

TEST_EACH(an_influence_is_added_within_range_and_reaches_what_reads_the_trait,
          G_N_ELEMENTS(readings))
{
    Actor actor = sailor_with(rum_sways(readings[_i].swayed, readings[_i].weight));
    set_value(actor, "m.wit", 0.2);
    set_value(actor, "m.rum", 0.5);
    ck_assert_float_eq(value_of(actor, readings[_i].read), readings[_i].value);
}

TEST(sets_and_drift_act_on_what_is_stored_and_nothing_runs_back)
{
    Actor actor = sailor_with(format("%s%s", rum_sways("m.cheer", 0.4), rum_sways("m.grace", 1)));
    set_value(actor, "m.rum", 0.5);
    add_value(actor, "m.cheer", 0.6);
    ck_assert_float_eq(value_of(actor, "m.cheer"), 0.8f);
    pass_seconds(actor, 10);
    assert_near(value_of(actor, "m.cheer"), 0.5, 1e-5);
    set_value(actor, "m.appeal", 0.2);
    assert_near(value_of(actor, "m.wit"), 0.2, 1e-6);
    ck_assert_float_eq(value_of(actor, "m.appeal"), 0.45f);
    ck_assert_float_eq(value_of(actor, "m.rum"), 0.5f);
    set_value(actor, "m.rum", 0);
    assert_near(value_of(actor, "m.cheer"), 0.3, 1e-5);
    ck_assert_float_eq(value_of(actor, "m.appeal"), 0.2f);
}

TEST(a_rest_and_a_start_follow_a_trait_through_its_influence)
{
    Actor actor = actor_from(
        blob_of(try_sailor(format("%s<override trait='m.cheer' rest='appeal' start='rest'/>"
                                  "<override trait='m.rum' start='0.8 + 0 * random()'/>",
                                  rum_sways("m.grace", 1)))),
        NULL);
    assert_near(value_of(actor, "m.cheer"), 0.4, 1e-6);
    set_value(actor, "m.rum", 0);
    pass_seconds(actor, 10);
    assert_near(value_of(actor, "m.cheer"), 0.2, 1e-5);
}

static double read_swayed(const Graph *graph, int index, const double *leaves, const double *sways)
{
    const GraphTrait *trait = &graph->traits[index];
    bool is_strongest = index >= graph->leaves + graph->linked;
    double value = index < graph->leaves ? leaves[index] : is_strongest ? -INFINITY : 0;
    double divisor = 0;
    for (int i = 0; i < trait->link_count; i++) {
        double part = trait->weights[i] * read_swayed(graph, trait->to[i], leaves, sways);
        value = is_strongest ? fmax(value, part) : value + part;
        divisor =
            is_strongest ? fmax(divisor, trait->weights[i]) : divisor + fabs(trait->weights[i]);
    }
    return (trait->link_count ? value / divisor : value) + sways[index];
}

TEST_EACH(influences_anywhere_in_a_graph_reach_every_trait_above, 10)
{
    GRand *random = scratch_random(_i);
    Graph graph = {.leaves = 12, .linked = 8, .strongest = 4};
    graph_draw(&graph, random);
    double leaves[GRAPH_MOST_TRAITS] = {0};
    double sways[GRAPH_MOST_TRAITS] = {0};
    GString *rest = scratch_string("<model id='w' scope='world'><trait id='x' start='1'/></model>");
    /* The values are small and the ranges wide, so that nothing is clamped. */
    for (int i = 0; i < graph_size(&graph); i++) {
        leaves[i] = graph.traits[i].start = g_rand_int_range(random, -9, 10) / 1000.0;
        graph.traits[i].min = -1;
        graph.traits[i].max = 1;
        sways[i] = g_rand_int_range(random, 0, 4) ? 0 : g_rand_int_range(random, 1, 9) / 1000.0;
        g_string_append_printf(rest, "<override trait='%s'><influence from='w.x' weight='%g'/>",
                               graph.traits[i].id, sways[i]);
        g_string_append(rest, "</override>");
    }
    Actor actor = actor_from(blob_of(graph_compile(&graph, rest->str)), NULL);
    for (int i = 0; i < graph_size(&graph); i++) {
        const char *id = graph.traits[i].id;
        expect_near(value_of(actor, id), read_swayed(&graph, i, leaves, sways), 1e-6, id);
    }
}

TEST(overrides_replace_a_traits_own_influence_and_add_to_each_other)
{
    const char *own = "<model id='n'><trait id='t' start='0.1' offset='0.1'>"
                      "<influence from='m.rum' weight='0.5'/></trait></model>"
                      "<override trait='m.rum' start='1'/>";
    write_file("mod.xml", wrapped(rum_sways("n.t", 0.2)));
    const char *others[] = {"", rum_sways("n.t", 0), "<include href='mod.xml'/>",
                            format("<include href='mod.xml'/>%s", rum_sways("n.t", 0.2))};
    const float expected[] = {0.7f, 0.2f, 0.4f, 0.6f};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        ck_assert_float_eq(value_of(sailor_with(format("%s%s", own, others[i])), "n.t"),
                           expected[i]);
    }
}

static const char *const bonds = "<model id='bond' scope='tie'><trait id='grudge'/>"
                                 "<trait id='liking'><influence from='grudge' weight='-1'/>"
                                 "<influence from='m.rum' weight='0.5'/></trait></model>";

TEST(a_tie_is_swayed_by_itself_and_by_its_owner)
{
    Actor ann = sailor_with(bonds);
    Actor bob = actor_beside(ann, NULL);
    set_value(ann, "m.rum", 0.8);
    assert_ok(mien_tie_set(ann.world, ann.entity, bob.entity, mien_id_of("bond.grudge"), 0.1f));
    float liking = 0;
    assert_ok(mien_tie_get(ann.world, ann.entity, bob.entity, mien_id_of("bond.liking"), &liking));
    ck_assert_float_eq(liking, 0.3f);
    assert_ok(mien_tie_get(ann.world, bob.entity, ann.entity, mien_id_of("bond.liking"), &liking));
    ck_assert_float_eq(liking, 0);
}

TEST(only_takes_the_source_of_an_influence)
{
    write_file("sailor.xml", wrapped(format("%s%s<override trait='m.rum' start='1'/>", sailor,
                                            rum_sways("m.grace", 0.5))));
    Actor actor = actor_from(compile_body("<include href='sailor.xml' only='m.appeal'/>"), NULL);
    ck_assert_float_eq(value_of(actor, "m.appeal"), 0.25f);
}

TEST(each_influence_is_listed_with_a_name)
{
    Actor actor = actor_from(
        blob_of(try_sailor("<override trait='m.wit'><influence from='rum' weight='-2'/>"
                           "<influence from='cheer' name='In good spirits'/></override>")),
        NULL);
    ck_assert_int_eq(mien_set(actor.world, actor.entity, mien_id_of("m.rum"), 0.25f), MIEN_OK);
    mien_part parts[4];
    uint32_t count = 0;
    mien_parts(actor.world, actor.entity, 0, mien_id_of("m.wit"), parts, 4, &count);
    ck_assert_uint_eq(count, 3);
    ck_assert_str_eq(parts[1].name, "In good spirits");
    ck_assert_str_eq(parts[2].name, "Rum");
    ck_assert(parts[2].kind == MIEN_PART_INFLUENCE && parts[2].id == mien_id_of("m.rum"));
    ck_assert_float_eq(parts[2].amount, -0.5f);
}

static const struct {
    const char *rest;
    const char *code;
    const char *part;
} faults[] = {
    {"<override trait='m.wit'><influence from='wit'/></override>", "cycle", "m.wit -> m.wit"},
    {"<override trait='m.wit'><influence from='appeal'/></override>", "cycle",
     "m.wit -> m.appeal -> m.grace -> m.wit"},
    {"<override trait='m.wit'><influence from='swagger'/></override>", "cycle",
     "an influence cannot come back round"},
    {"<override trait='m.wit'><influence from='run'/></override>", "unknown-name", "'run'"},
    {"<override trait='m.wit'><influence/></override>", "missing", "from"},
    {"<model id='w' scope='world'><trait id='t'><influence from='m.rum'/></trait></model>",
     "wrong-scope", "cannot influence w.t"},
    {"<override trait='m.cheer'><link to='rum' weight='0.3'/></override>", "mixed-drift",
     "<influence from=\"m.rum\" weight=\"0.3\"/>"},
    {"<override trait='m.grace'><link to='cheer'/></override>", "mixed-drift",
     "<influence from=\"m.cheer\""},
    {"<override trait='m.rum'><link to='cheer'/></override>", "mixed-drift", "no longer keeps"},
    {"<model id='n'><trait id='t'><link to='m.cheer'/><link to='m.grace'/></trait>"
     "<trait id='above'><link to='t'/></trait></model>",
     "mixed-drift", "<influence from=\"m.grace\""},
    {"<model id='n'><defaults half-life='5'/><trait id='t'><link to='m.wit'/></trait></model>",
     "mixed-drift", "moves m.wit for good"},
};

TEST_EACH(a_fault_is_reported_once_where_it_was_written, G_N_ELEMENTS(faults))
{
    const Diagnostic *problem =
        only_problem(try_sailor(faults[_i].rest), faults[_i].code, faults[_i].part);
    ck_assert_uint_eq(problem->position.line, 3);
}

TEST(dividing_a_drifting_leaf_into_drifting_parts_is_no_fault)
{
    Actor actor = sailor_with("<model id='n'><trait id='glee' min='0' half-life='10'/></model>"
                              "<override trait='m.cheer'><link to='n.glee'/></override>");
    set_value(actor, "m.cheer", 1);
    pass_seconds(actor, 10);
    assert_near(value_of(actor, "m.cheer"), 0.5, 1e-5);
}

static Change influence_change(const char *trait, const char *from, const char *weight)
{
    return (Change){CHANGE_INFLUENCE, AT(TRAIT, trait), .other = from, .text = weight};
}

TEST(edits_write_rename_and_delete_influences)
{
    const char *original = wrapped(format("<include href='library:ffm'/>%s", sailor));
    write_file("game.xml", original);
    Editing *editing = editing_open("game.xml");
    editing_do(editing, influence_change("ffm.trust", "m.rum", "0.3"));
    editing_do(editing, influence_change("ffm.trust", "m.rum", "0"));
    ck_assert_str_eq(editing_saved(editing, "game.xml"), original);

    editing_do(editing, influence_change("ffm.trust", "m.rum", "0.3"));
    editing_do(editing, influence_change("m.wit", "m.rum", "-1"));
    assert_contains(editing_try(editing, influence_change("m.rum", "m.grace", "1")), "cycle");
    editing_do(editing, (Change){CHANGE_RENAME, AT(TRAIT, "m.rum"), .text = "ale"});
    Actor actor = actor_from(blob_of(editing->compilation), NULL);
    set_value(actor, "m.ale", 1);
    ck_assert_float_eq(value_of(actor, "ffm.trust"), 0.3f);
    ck_assert_float_eq(value_of(actor, "m.wit"), -1);
    editing_do(editing, (Change){CHANGE_DELETE, .at = AT(TRAIT, "m.ale")});
    assert_lacks(editing_saved(editing, "game.xml"), "<influence");
}

TEST(uses_and_the_graph_show_an_influence)
{
    const Compilation *compilation =
        try_sailor("<override trait='m.wit'><influence from='rum' weight='-2'/></override>");
    g_autoptr(GPtrArray) uses =
        describe_uses(compilation->project, (Address){ELEMENT_TRAIT, .id = "m.rum"});
    ck_assert_uint_eq(uses->len, 1);
    ck_assert_str_eq(uses->pdata[0], "m.wit is influenced by m.rum");
    GString *dot = scratch_string("");
    g_autoptr(GArray) traits = catalog_list(compilation->blob, MIEN_KIND_TRAIT);
    export_graph(dot, compilation->project, traits);
    assert_contains(dot->str, "\"m.wit\" -> \"m.rum\" [label=\"influence -2\"");
}
