/* Tests each limit just past it, under a cap on memory, and at it where that is quick to reach. */
#include "compiler/lower/size_estimate.h"
#include "compiler/source/source.h"
#include "runtime/src/format/view.h"
#include "runtime/src/tools.h"
#include "tests/support/content.h"

#include <sys/resource.h>
#include <unistd.h>

/* The cap lasts until the test ends. ASan reserves terabytes of addresses, so it runs with no
 * cap. */
static void cap_memory(G_GNUC_UNUSED rlim_t mebibytes)
{
#ifndef SANITIZED
    struct rlimit cap = {mebibytes << 20, mebibytes << 20};
    ck_assert_int_eq(setrlimit(RLIMIT_DATA, &cap), 0);
#endif
}

static Compilation *try_model(const GString *traits, const char *rest)
{
    return try_body(
        format("<model id='m'><trait id='t0' start='0.5'/>%s</model>%s", traits->str, rest));
}

static Compilation *chain_of_links(int count)
{
    GString *xml = scratch_string("");
    for (int i = count; i > 0; i--) {
        g_string_append_printf(xml, "<trait id='t%d'><link to='t%d'/></trait>", i, i - 1);
    }
    return try_model(xml, "");
}

static Compilation *chain_of_formulas(int count)
{
    GString *xml = scratch_string("");
    for (int i = count; i > 0; i--) {
        g_string_append_printf(xml, "<trait id='t%d' formula='max(t%d, t%d)'/>", i, i - 1, i - 1);
    }
    return try_model(xml, "");
}

static Compilation *chain_of_likes(int count)
{
    GString *xml = scratch_string("<archetype id='c0'><set trait='m.t0' value='1'/></archetype>");
    for (int i = count; i > 0; i--) {
        g_string_append_printf(xml, "<character id='c%d' like='c%d'/>", i, i - 1);
    }
    return try_model(scratch_string(""), xml->str);
}

static Compilation *chain_of_populations(int count)
{
    GString *xml = scratch_string("<population id='p0'/>");
    for (int i = count; i > 0; i--) {
        g_string_append_printf(xml, "<population id='p%d' like='p%d'/>", i, i - 1);
    }
    return try_body(xml->str);
}

static Compilation *chain_of_includes(int count)
{
    for (int i = 1; i <= count; i++) {
        write_file(format("%d.xml", i),
                   wrapped(i < count ? format("<include href='%d.xml'/>", i + 1) : ""));
    }
    return try_body("<include href='1.xml'/>");
}

static Compilation *nest_of_brackets(int count)
{
    GString *xml = scratch_string("<trait id='f' formula='");
    for (int i = 0; i < count; i++) {
        g_string_append(xml, "1 + 1 * (");
    }
    g_autofree char *closing = g_strnfill((gsize)count, ')');
    g_string_append_printf(xml, "t0%s'/>", closing);
    return try_model(xml, "");
}

static Compilation *nest_of_aggregates(int count)
{
    const char *value = "1";
    for (int i = 0; i < count; i++) {
        value = format("sum(%s, %s)", i % 2 ? "memories" : "perceived", value);
    }
    return try_body(format("<action id='a'><consider input='%s'/></action>", value));
}

static Compilation *aggregates_through_formulas(int count)
{
    GString *xml = scratch_string("");
    for (int i = 1; i <= count; i++) {
        g_string_append_printf(xml, "<trait id='t%d' formula='max(perceived, it.m.t%d)'/>", i,
                               i - 1);
    }
    return try_model(xml, "");
}

/* Each formula reads the one before ten times, of somebody else. */
static Compilation *fan_of_other_subjects(int count)
{
    GString *xml = scratch_string("");
    for (int i = 1; i <= count; i++) {
        g_string_append_printf(xml, "<trait id='t%d' formula='0", i);
        for (int read = 0; read < 10; read++) {
            g_string_append_printf(xml, " + ann.m.t%d", i - 1);
        }
        g_string_append(xml, "'/>");
    }
    return try_model(xml, "<character id='ann'/>");
}

TEST(an_expression_that_multiplies_its_work_too_often_is_refused)
{
    blob_of(nest_of_aggregates(3));
    only_problem(nest_of_aggregates(4), "limit", "10,000 items");
    only_problem(nest_of_aggregates(8), "limit", "10,000 items");
    blob_of(aggregates_through_formulas(3));
    only_problem(aggregates_through_formulas(4), "limit", "10,000 items");
    blob_of(fan_of_other_subjects(5));
    only_problem(fan_of_other_subjects(6), "limit", "10,000 items");
}

static Compilation *many_linked_sets(int count)
{
    GString *traits = scratch_string("");
    GString *sets = scratch_string("<character id='c'>");
    for (int i = 1; i <= count; i++) {
        g_string_append_printf(
            traits, "<trait id='t%d'/><trait id='s%d'><link to='t%d'/><link to='t%d'/></trait>", i,
            i, i, i - 1);
        g_string_append_printf(sets, "<set trait='m.s%d' value='0.3'/>", i);
    }
    return try_model(traits, g_string_append(sets, "</character>")->str);
}

static Compilation *many_traits(int count)
{
    GString *xml = scratch_string("");
    for (int i = 1; i < count; i++) {
        g_string_append_printf(xml, "<trait id='t%d'/>", i);
    }
    return try_model(xml, "");
}

static Compilation *many_options(int count)
{
    GString *xml = scratch_string("<choice id='c'>");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(xml, "<option id='o%d'/>", i);
    }
    return try_body(g_string_append(xml, "</choice>")->str);
}

static const struct {
    Compilation *(*make)(int count);
    int limit;
    const char *words;
} limits[] = {
    {chain_of_links, 64, "chain of links under m.t65 is past the limit of 64"},
    {chain_of_formulas, 64, "chain of formulas under m.t65 is past the limit of 64"},
    {chain_of_likes, 64, "'like' is past the limit of 64"},
    {chain_of_populations, 64, "'like' is past the limit of 64"},
    {chain_of_includes, 64, "includes is past the limit of 64"},
    {nest_of_brackets, 64, "64 levels of nesting"},
    {many_linked_sets, 64, "64 sets on linked traits"},
    {many_traits, 65000, "65,000 traits"},
    {many_options, 65000, "65,000 options"},
};

TEST_EACH(a_limit_can_be_reached_and_one_more_is_named, G_N_ELEMENTS(limits))
{
    cap_memory(256);
    blob_of(limits[_i].make(limits[_i].limit));
    only_problem(limits[_i].make(limits[_i].limit + 1), "limit", limits[_i].words);
}

TEST_EACH(a_chain_far_past_its_limit_is_one_error_and_no_overflow, 7)
{
    cap_memory(256);
    int count = limits[_i].make == chain_of_includes ? 200 : 20000;
    only_problem(limits[_i].make(count), "limit", "limit of 64");
}

TEST(the_runtime_works_at_each_depth)
{
    Actor actor = actor_from(blob_of(chain_of_links(64)), NULL);
    set_value(actor, "m.t64", -0.25);
    ck_assert_float_eq(value_of(actor, "m.t0"), -0.25f);
    ck_assert_float_eq(value_of(actor_from(blob_of(chain_of_formulas(64)), NULL), "m.t64"), 0.5f);
    ck_assert_float_eq(value_of(actor_from(blob_of(chain_of_likes(64)), "c64"), "m.t0"), 1);
    ck_assert_float_eq(value_of(actor_from(blob_of(nest_of_brackets(64)), NULL), "m.f"), 64.5f);
    ck_assert_float_eq(value_of(actor_from(blob_of(many_linked_sets(64)), "c"), "m.s64"), 0.3f);
}

TEST(a_trait_over_all_the_other_64999_keeps_its_four_decimals)
{
    GString *xml = scratch_string("<trait id='all'><link to='t0'/>");
    GString *leaves = scratch_string("</trait>");
    for (int i = 1; i < 64999; i++) {
        g_string_append_printf(xml, "<link to='t%d'/>", i);
        g_string_append_printf(leaves, "<trait id='t%d'/>", i);
    }
    const char *character = "<character id='c'><set trait='m.all' value='0.1234'/></character>";
    Actor actor = actor_from(blob_of(try_model(g_string_append(xml, leaves->str), character)), "c");
    ck_assert_float_eq(value_of(actor, "m.all"), 0.1234f);
    set_value(actor, "m.all", -0.8);
    ck_assert_float_eq(value_of(actor, "m.all"), -0.8f);
    assert_near(value_of(actor, "m.t9999"), -0.8, 1e-4);
}

TEST(a_file_past_256_mib_is_refused)
{
    cap_memory(64);
    write_file("big.xml", "");
    ck_assert_int_eq(truncate("big.xml", ((off_t)MAX_SOURCE_MIB << 20) + 1), 0);
    only_problem(try_file("big.xml"), "limit", "256 MiB");
    only_problem(try_body("<include href='big.xml'/>"), "limit", "256 MiB");
    only_problem(try_body("<cast href='big.xml'/>"), "limit", "256 MiB");
}

TEST(a_blob_file_past_2_gib_is_refused_unread)
{
    cap_memory(64);
    write_file("big.mien", "");
    ck_assert_int_eq(truncate("big.mien", (off_t)MIEN_MAX_BLOB_SIZE + 1), 0);
    only_problem(try_file("big.mien"), "limit", "2,048 MiB");
}

/* Adds `all`, a trait over t0 and this many leaves in all. */
static GString *broad_trait(int leaves)
{
    GString *xml = scratch_string("");
    GString *links = scratch_string("<trait id='all'><link to='t0'/>");
    for (int i = 1; i < leaves; i++) {
        g_string_append_printf(xml, "<trait id='t%d'/>", i);
        g_string_append_printf(links, "<link to='t%d'/>", i);
    }
    return g_string_append(xml, g_string_append(links, "</trait>")->str);
}

static void write_cast(const char *header, const char *cells, int rows)
{
    GString *csv = scratch_string(header);
    for (int i = 0; i < rows; i++) {
        g_string_append_printf(csv, "\nc%d%s", i, cells);
    }
    write_file("cast.csv", csv->str);
}

/* Each takes 128 KiB of floats, by a set of its own or by one that it inherits. */
TEST_EACH(characters_that_would_pass_2_gib_are_refused_unsolved, 2)
{
    const int leaves = 1 << 15;
    cap_memory(128);
    write_cast(_i ? "id,like,m.t0" : "id,m.all", _i ? ",a,0.1" : ",0.3",
               (int)(MIEN_MAX_BLOB_SIZE / sizeof(float)) / leaves);
    const char *cast = "<archetype id='a'><set trait='m.all' value='0.3' keep='true'/></archetype>"
                       "<cast href='cast.csv'/>";
    only_problem(try_model(broad_trait(leaves), cast), "limit", "2 GiB");
}

static uint64_t estimate_of(const Compilation *compilation)
{
    mien_view view;
    mien_view_of(blob_of(compilation), &view);
    mien_trait_arrays arrays = {mien_trait_at(&view, 0), mien_term_at(&view, 0),
                                mien_summary_of(&view)->leaf_count, NULL};
    void *memory = scratch_keep(g_malloc(mien_solver_size(&arrays)), g_free);
    g_autoptr(Pool) pool = pool_new();
    Heirs heirs = list_heirs(compilation->project, pool);
    return estimate_characters(compilation->project, heirs, mien_solver_create(&arrays, memory),
                               UINT64_MAX);
}

/* An estimate that was too high would refuse a project that fits. */
TEST_EACH(the_estimate_is_just_under_what_the_characters_take, 3)
{
    const int leaves[] = {MOST_NARROW_SOLVED, MOST_NARROW_SOLVED + 1, 5000};
    write_file("cast.csv", "id,like,m.all,m.t1\nown,,0.3,\npinned,a,,0.3\nidle,a,,\nfree,a,0.3,\n"
                           "freed,free,,0.1\n");
    const Compilation *compilation =
        try_model(broad_trait(leaves[_i]),
                  "<archetype id='a'><set trait='m.all' value='0.3' keep='true'/>"
                  "<set trait='m.t0' value='0.3'/></archetype><cast href='cast.csv'/>");
    mien_view view;
    mien_view_of(blob_of(compilation), &view);
    uint64_t taken = view.counts[MIEN_CHARACTERS] * sizeof(mien_character) +
                     view.counts[MIEN_VALUES] * sizeof(uint16_t);
    ck_assert_uint_le(estimate_of(compilation), taken);
    ck_assert_uint_ge(estimate_of(compilation), taken - (_i == 0 ? taken / 2 : 32));
}

/* Only the first leaf walks the expression, but the last has its depth all the same. */
TEST(a_chain_of_formulas_counts_through_every_leaf_that_shares_an_offset)
{
    for (int depth = MAX_DEPTH; depth <= MAX_DEPTH + 1; depth++) {
        g_autoptr(GString) xml = g_string_new(NULL);
        g_string_printf(xml,
                        "<model id='n' aspect='a'><defaults offset='m.f%d'/><trait id='first'/>"
                        "<trait id='last'/><trait id='top' formula='last'/></model>"
                        "<model id='m' aspect='a'><trait id='f0' start='0.25'/>",
                        depth - 2);
        for (int i = 1; i <= depth - 2; i++) {
            g_string_append_printf(xml, "<trait id='f%d' formula='f%d'/>", i, i - 1);
        }
        Compilation *compilation = try_body(g_string_append(xml, "</model>")->str);
        if (depth > MAX_DEPTH) {
            only_problem(compilation, "limit", "formulas under n.top");
        } else {
            ck_assert_float_eq(value_of(actor_from(blob_of(compilation), NULL), "n.top"), 0.25f);
        }
    }
}

/* These two are slow under the sanitizers, which would find nothing that a smaller input hides. */
#ifndef SANITIZED

TEST(one_term_past_16_million_is_refused)
{
    const int leaves = 16000;
    cap_memory(512);
    GString *xml = broad_trait(leaves);
    for (int i = 1; i < MAX_TERMS / leaves; i++) {
        g_string_append_printf(xml, "<trait id='copy%d'><link to='all'/></trait>", i);
    }
    g_string_append(xml, "<trait id='straw'><link to='t0'/></trait>");
    only_problem(try_model(xml, ""), "limit", "16,000,000 terms");
}

TEST(one_character_past_a_million_is_refused)
{
    cap_memory(768);
    write_cast("id", "", MAX_CHARACTERS + 1);
    only_problem(try_body("<cast href='cast.csv'/>"), "limit", "1,000,000");
}

#endif

TEST(a_world_holds_a_million_entities)
{
    mien_world_def def = {sizeof def, .capacity = MIEN_MAX_ENTITIES};
    const mien_blob *blob = blob_of(many_traits(1));
    Actor actor = {blob, world_with(blob, &def), 0};
    for (int i = 0; i < MIEN_MAX_ENTITIES; i++) {
        expect_that(mien_spawn(actor.world, 0, &actor.entity) == MIEN_OK, "full at %d", i);
    }
    ck_assert_float_eq(value_of(actor, "m.t0"), 0.5f);
    ck_assert_int_eq(mien_spawn(actor.world, 0, &actor.entity), MIEN_WORLD_FULL);
    uint64_t size = 0;
    def.capacity++;
    ck_assert_int_eq(mien_world_size(blob, &def, &size), MIEN_BAD_ARGUMENT);
}
