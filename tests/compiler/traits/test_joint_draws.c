/* Tests populations whose traits vary together, by factors and by drawing some of a list. */
#include "tests/support/content.h"

#include <math.h>

enum { DRAWS = 4000, TRAITS = 5 };

static const char *const ids[TRAITS] = {"m.a", "m.b", "m.c", "m.d", "m.e"};

static const char *const folk =
    "<model id='m'><trait id='a'/><trait id='b'/><trait id='c'/><trait id='d'/><trait id='e'/>"
    "</model><archetype id='has_a'><set trait='m.a' value='1'/></archetype>"
    "<archetype id='keeps_a'><set trait='m.a' value='0.3' keep='true'/></archetype>"
    "<population id='base'><normal trait='m.a m.b m.c' sd='0.2'/>"
    "<factor id='f'><loading trait='m.a m.b' weight='0.8'/><loading trait='m.c' weight='-0.5'/>"
    "</factor><factor id='g'><loading trait='m.b m.c' weight='0.6'/></factor></population>";

static Compilation *try_population(const char *attributes, const char *body)
{
    return try_body(format("%s<population id='p' %s>%s</population>", folk, attributes, body));
}

typedef struct Sample {
    float values[DRAWS][TRAITS];
} Sample;

static const Sample *sample_of(const char *attributes, const char *body)
{
    Sample *sample = scratch_keep(g_new0(Sample, 1), g_free);
    Actor actor = actor_from(blob_of(try_population(attributes, body)), NULL);
    for (uint32_t number = 0; number < DRAWS; number++) {
        mien_spawn_def def = {sizeof def, number, .population = mien_id_of("p"), .seed = 7};
        expect_that(mien_spawn_with(actor.world, &def, &actor.entity) == MIEN_OK, "no spawn");
        for (int i = 0; i < TRAITS; i++) {
            mien_get(actor.world, actor.entity, mien_id_of(ids[i]), &sample->values[number][i]);
        }
        mien_despawn(actor.world, actor.entity);
    }
    return sample;
}

static double mean_of(const Sample *sample, int trait)
{
    double sum = 0;
    for (int i = 0; i < DRAWS; i++) {
        sum += sample->values[i][trait];
    }
    return sum / DRAWS;
}

static double covariance_of(const Sample *sample, int a, int b)
{
    double sum = 0;
    for (int i = 0; i < DRAWS; i++) {
        sum += sample->values[i][a] * sample->values[i][b];
    }
    return sum / DRAWS - mean_of(sample, a) * mean_of(sample, b);
}

static double correlation_of(const Sample *sample, int a, int b)
{
    return covariance_of(sample, a, b) /
           sqrt(covariance_of(sample, a, a) * covariance_of(sample, b, b));
}

/* ---- Factors -------------------------------------------------------------------------------- */

TEST(traits_correlate_by_the_products_of_their_loadings_and_keep_their_spread)
{
    const Sample *sample = sample_of("like='base'", "<normal trait='m.d' sd='0.2'/>");
    assert_near(correlation_of(sample, 0, 1), 0.64, 0.04);
    assert_near(correlation_of(sample, 0, 2), -0.4, 0.04);
    assert_near(correlation_of(sample, 1, 2), -0.04, 0.04);
    assert_near(correlation_of(sample, 0, 3), 0, 0.04);
    for (int i = 0; i < 4; i++) {
        assert_near(sqrt(covariance_of(sample, i, i)), 0.2, 0.01);
    }
}

TEST(an_heir_replaces_a_factor_by_id_and_keeps_loadings_when_it_changes_a_spread)
{
    const Sample *sample = sample_of(
        "like='base'", "<member like='keeps_a'/><factor id='G'/><normal trait='m.a' sd='0.1'/>");
    assert_near(correlation_of(sample, 1, 2), -0.4, 0.04);
    assert_near(correlation_of(sample, 0, 1), 0.64, 0.04);
    assert_near(mean_of(sample, 0), 0.3, 0.01);
    assert_near(sqrt(covariance_of(sample, 0, 0)), 0.1, 0.005);
}

TEST(a_uniform_and_a_pick_follow_a_factor_and_stay_even)
{
    const Sample *sample =
        sample_of("", "<uniform trait='m.a m.b'/><pick trait='m.c' values='0 0 0 1'/>"
                      "<factor id='f'><loading trait='m.a m.b m.c' weight='0.9'/></factor>");
    assert_near(correlation_of(sample, 0, 1), 0.8, 0.03);
    ck_assert_double_gt(correlation_of(sample, 0, 2), 0.55);
    assert_near(sqrt(covariance_of(sample, 0, 0)), 1 / sqrt(3), 0.015);
    assert_near(mean_of(sample, 2), 0.25, 0.02);
}

TEST(a_factor_leaves_the_draws_of_other_traits_alone)
{
    const Sample *alone = sample_of("", "<normal trait='m.d' sd='0.2'/>");
    const Sample *among = sample_of("like='base'", "<normal trait='m.d' sd='0.2'/>");
    for (int i = 0; i < DRAWS; i++) {
        expect_near(among->values[i][3], alone->values[i][3], 0, "m.d");
    }
}

/* ---- Some of these -------------------------------------------------------------------------- */

static int count_held(const float *values)
{
    int count = 0;
    for (int i = 0; i < TRAITS; i++) {
        count += values[i] != 0;
    }
    return count;
}

TEST(one_candidate_is_drawn_by_weight)
{
    const Sample *sample = sample_of("", "<some id='s'><candidate trait='m.a' weight='3'/>"
                                         "<candidate trait='m.b' value='-0.5'/>"
                                         "<candidate trait='m.c' weight='0'/></some>");
    assert_near(mean_of(sample, 0), 0.75, 0.02);
    assert_near(mean_of(sample, 1), -0.125, 0.01);
    ck_assert_double_eq(mean_of(sample, 2), 0);
}

TEST(each_count_is_as_likely_and_exclusions_run_both_ways)
{
    const Sample *sample =
        sample_of("", "<some id='s' least='1' most='3'><candidate trait='m.a' excludes='m.b'/>"
                      "<candidate trait='m.b'/><candidate trait='m.c'/><candidate trait='m.d'/>"
                      "<candidate trait='m.d' value='-1'/><candidate trait='m.e'/></some>");
    double counts[TRAITS + 1] = {0};
    for (int i = 0; i < DRAWS; i++) {
        expect_that(sample->values[i][0] == 0 || sample->values[i][1] == 0, "both in %d", i);
        counts[count_held(sample->values[i])] += 1.0 / DRAWS;
    }
    assert_near(counts[1] + counts[2] + counts[3], 1, 1e-9);
    assert_near(counts[1], 1 / 3.0, 0.03);
    assert_near(counts[3], 1 / 3.0, 0.03);
    assert_near(mean_of(sample, 0), mean_of(sample, 1), 0.04);
    assert_near(mean_of(sample, 3), 0, 0.04);
}

TEST(the_count_is_met_even_when_the_likeliest_candidate_excludes_the_rest)
{
    const Sample *sample = sample_of(
        "", "<some id='s' count='2'><candidate trait='m.a' weight='1e6' excludes='m.b m.c'/>"
            "<candidate trait='m.b'/><candidate trait='m.c'/></some>");
    ck_assert_double_eq(mean_of(sample, 0), 0);
    ck_assert_double_eq(mean_of(sample, 1) + mean_of(sample, 2), 2);
}

TEST(what_a_member_has_already_counts_and_excludes)
{
    const Sample *sample = sample_of(
        "", "<member like='has_a'/><some id='s' count='2'><candidate trait='m.a' weight='0'/>"
            "<candidate trait='m.b' excludes='m.a'/><candidate trait='m.c'/>"
            "<candidate trait='m.d'/></some>");
    for (int i = 0; i < DRAWS; i++) {
        expect_that(count_held(sample->values[i]) == 2 && sample->values[i][1] == 0, "in %d", i);
    }
}

TEST(the_order_of_candidates_and_factors_does_not_matter)
{
    const char *a = "<candidate trait='m.d' excludes='m.e'/>";
    const char *b = "<candidate trait='m.e'/>";
    const char *f = "<factor id='x'><loading trait='m.a' weight='0.1'/></factor>";
    const char *g = "<factor id='y'><loading trait='m.a' weight='0.2'/></factor>";
    assert_same_blob(
        try_population("like='base'", format("<some id='s'>%s%s</some>%s%s", a, b, f, g)),
        try_population("like='base'", format("<some id='s'>%s%s</some>%s%s", b, a, g, f)));
}

/* ---- Patterns and faults -------------------------------------------------------------------- */

TEST(a_pattern_varies_the_traits_that_are_not_named_in_full)
{
    const Sample *sample =
        sample_of("", "<pick trait='M.* absent.*' values='0.5'/><pick trait='m.b' values='1'/>");
    for (int i = 0; i < TRAITS; i++) {
        ck_assert_double_eq(mean_of(sample, i), i == 1 ? 1 : 0.5);
    }
}

TEST(a_pattern_takes_nothing_from_a_file_included_with_only)
{
    write_file("folk.xml", wrapped(folk));
    const mien_blob *blob = compile_body("<include href='folk.xml' only='m.d'/><population id='p'>"
                                         "<uniform trait='m.*'/></population>");
    uint32_t count = 0;
    mien_blob_list(blob, MIEN_KIND_TRAIT, NULL, 0, &count);
    ck_assert_uint_eq(count, 1);
}

static const struct {
    const char *body;
    const char *code;
    const char *part;
} faults[] = {
    {"<factor id='h'><loading trait='m.d' weight='0.5'/></factor>", "missing", "does not vary"},
    {"<factor id='h'><loading trait='m.b' weight='0.5'/></factor>", "out-of-range", "up to 1.25"},
    {"<factor id='h'><loading trait='m.a m.a' weight='0.1'/></factor>", "duplicate", "m.a"},
    {"<factor id='h'/><factor id='h'/>", "duplicate", "called 'h'"},
    {"<some id='s' count='2'><candidate trait='m.a' excludes='m.b'/><candidate "
     "trait='m.b'/></some>",
     "out-of-range", "draw 2 of the 2"},
    {"<some id='s'/>", "out-of-range", "draw 1 of the 0"},
    {"<some id='s' count='1.5'><candidate trait='m.a'/></some>", "bad-number", "whole"},
    {"<some id='s' least='1'><candidate trait='m.a'/></some>", "misplaced", "'most'"},
    {"<some id='s' count='1' most='1'><candidate trait='m.a'/></some>", "misplaced", "only one"},
    {"<some id='s' least='2' most='1'><candidate trait='m.a'/></some>", "out-of-range", "swap"},
    {"<some id='s'><candidate trait='m.a' value='2'/></some>", "out-of-range", "m.a"},
    {"<some id='s'><candidate trait='m.x'/></some>", "unknown-name", "m.x"},
    {"<some id='s'><candidate trait='m.a' excludes='m.b'/></some>", "unknown-name", "no candidate"},
    {"<some id='s'><candidate trait='m.a'/><candidate trait='m.a'/></some>", "duplicate", "m.a"},
    {"<uniform trait='m.x*'/>", "no-effect", "matches no trait"},
    {"<uniform trait='m.a* *.a'/>", "duplicate", "already varies m.a"},
};

TEST_EACH(a_fault_is_reported_once, G_N_ELEMENTS(faults))
{
    only_problem(try_population("like='base'", faults[_i].body), faults[_i].code, faults[_i].part);
}
