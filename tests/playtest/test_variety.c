/* Tests the measures of variety against figures worked out independently. */
#include "analysis/report/variety.h"
#include "tests/support/test.h"

#include <math.h>

enum { KINDS = 26 };

static ActHistory **histories;

/* `cast` has a word for each character and a letter for each act. A dash is someone who did
 * nothing. */
static CastVariety measure(const char *cast)
{
    char **words = scratch_keep(g_strsplit(cast, " ", -1), (GDestroyNotify)g_strfreev);
    guint count = g_strv_length(words);
    histories = scratch_keep(g_new(ActHistory *, count), g_free);
    for (guint i = 0; i < count; i++) {
        histories[i] = scratch_keep(g_new0(ActHistory, 1), g_free);
        histories[i]->acts = scratch_keep(g_array_new(false, false, sizeof(uint32_t)),
                                          (GDestroyNotify)g_array_unref);
        for (const char *letter = words[i]; g_ascii_islower(*letter); letter++) {
            uint32_t kind = (uint32_t)(*letter - 'a');
            g_array_append_val(histories[i]->acts, kind);
        }
    }
    return variety_measure(histories, count, KINDS);
}

static const char *repeated(const char *text, int times)
{
    GString *whole = scratch_string("");
    for (int i = 0; i < times; i++) {
        g_string_append(whole, text);
    }
    return whole->str;
}

static const struct {
    const char *acts;
    double entropy;
    double next_entropy;
} lone[] = {
    {"aaaa", 0, 0},
    {"abab", 1, 0},
    {"abcdabcd", 2, 0},
    /* Three of the five steps leave a, once for a and twice for b: 3/5 of H(1/3, 2/3). */
    {"aabcab", 1.459148, 0.550978},
    /* Each of aa, ab, bb and ba comes once. */
    {"aabba", 0.970951, 1},
    /* Half of the steps leave a, for b or c, and the rest are certain. */
    {"abaca", 1.370951, 0.5},
};

TEST_EACH(entropy_counts_kinds_and_next_entropy_counts_order, G_N_ELEMENTS(lone))
{
    CastVariety variety = measure(lone[_i].acts);
    assert_near(variety.mean.entropy, lone[_i].entropy, 1e-6);
    assert_near(variety.mean.next_entropy, lone[_i].next_entropy, 1e-6);
    ck_assert(isnan(variety.mean.distance) && isnan(variety.chance_distance));
}

TEST(distance_runs_from_the_same_shares_to_nothing_in_common)
{
    assert_near(measure("aab baaaba").mean.distance, 0, 1e-7);
    assert_near(measure("ab cdd").mean.distance, 1, 1e-7);
    /* The mixture is (1/4, 1/2, 1/4), with 1.5 bits against 1 for each. */
    assert_near(measure("ab bc").mean.distance, sqrt(0.5), 1e-7);
    /* H(3/4, 1/4) less the mean of 0 and 1. */
    assert_near(measure("aa ab").mean.distance, sqrt(0.811278 - 0.5), 1e-6);
}

TEST(the_cast_s_distance_is_the_mean_over_pairs)
{
    assert_near(measure("a a b").mean.distance, 2.0 / 3, 1e-7);
    assert_near(histories[0]->variety.distance, 0.5, 1e-7);
    assert_near(histories[2]->variety.distance, 1, 1e-7);
}

TEST(those_with_too_few_acts_are_left_out)
{
    CastVariety variety = measure("aabba - c");
    assert_near(variety.mean.entropy, 0.970951 / 2, 1e-6);
    assert_near(variety.mean.next_entropy, 1, 1e-7);
    assert_near(variety.mean.distance, 1, 1e-7);
    ck_assert(isnan(histories[1]->variety.entropy) && isnan(histories[1]->variety.distance));
    ck_assert(isnan(measure("- -").mean.entropy));
}

TEST(chance_explains_a_difference_in_few_acts_but_not_in_many)
{
    assert_near(measure("a b").chance_distance, 1, 1e-7);
    /* A shuffle leaves each share about 1/40 from a half, which is a distance of about 0.035. */
    CastVariety variety = measure(format("%s %s", repeated("a", 200), repeated("b", 200)));
    assert_near(variety.mean.distance, 1, 1e-7);
    assert_near(variety.chance_distance, 0.035, 0.02);
}

TEST(a_cast_too_large_for_every_pair_is_sampled_evenly)
{
    CastVariety variety = measure(format("%s%sb", repeated("a ", 900), repeated("b ", 299)));
    assert_near(variety.mean.distance, 2 * 900.0 * 300 / (1200.0 * 1199), 0.002);
}
