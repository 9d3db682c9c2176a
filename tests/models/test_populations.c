/* The library's populations against the published figures. G_MESSAGES_DEBUG=all prints the
 * measurements that docs/reference/library.md quotes. */
#include "tests/support/library.h"

#include <math.h>

enum { SEEDS = 10, CORRELATION_DRAWS = 5000, SHARE_DRAWS = 20000 };

/* McCrae and Costa 1989, in the order of SCALES and FACTORS. */
static const double correlations[SCALE_COUNT][FACTOR_COUNT] = {
    {0.03, 0.08, -0.74, -0.03, 0.16},
    {0.72, -0.15, 0.10, 0.04, -0.06},
    {0.02, -0.15, 0.19, 0.44, 0.06},
    {0.30, -0.49, 0.15, -0.06, 0.11},
};

/* Myers, McCaulley, Quenk and Hammer 1998. */
static const struct {
    const char *type;
    double percent;
} census[TYPE_COUNT] = {
    {"istj", 11.6}, {"isfj", 13.8}, {"estj", 8.7}, {"esfj", 12.3}, {"istp", 5.4}, {"isfp", 8.8},
    {"estp", 4.3},  {"esfp", 8.5},  {"infj", 1.5}, {"infp", 4.4},  {"enfj", 2.5}, {"enfp", 8.1},
    {"intj", 2.1},  {"intp", 3.3},  {"entj", 1.8}, {"entp", 3.2},
};

/* A column of `count` values for each trait. */
static double **draw_columns(const char *models, const char *population, int seed, uint32_t count,
                             const char *const *traits, size_t trait_count)
{
    Actor actor = actor_from(library_blob(models), NULL);
    double **columns = scratch_keep(g_new(double *, trait_count), g_free);
    for (size_t i = 0; i < trait_count; i++) {
        columns[i] = scratch_keep(g_new(double, count), g_free);
    }
    for (uint32_t number = 0; number < count; number++) {
        redraw(&actor, population, (uint64_t)seed, number);
        for (size_t i = 0; i < trait_count; i++) {
            columns[i][number] = value_of(actor, traits[i]);
        }
    }
    return columns;
}

static double covariance(const double *x, const double *y, int count)
{
    double sum_x = 0;
    double sum_y = 0;
    double sum_xy = 0;
    for (int i = 0; i < count; i++) {
        sum_x += x[i];
        sum_y += y[i];
        sum_xy += x[i] * y[i];
    }
    return (sum_xy - sum_x * sum_y / count) / count;
}

static double correlation(const double *x, const double *y, int count)
{
    return covariance(x, y, count) / sqrt(covariance(x, x, count) * covariance(y, y, count));
}

TEST_EACH(general_has_the_published_correlations, SEEDS)
{
    double **scales =
        draw_columns("mbti", "general", _i + 1, CORRELATION_DRAWS, SCALES, SCALE_COUNT);
    double **factors =
        draw_columns("mbti", "general", _i + 1, CORRELATION_DRAWS, FACTORS, FACTOR_COUNT);
    double worst = 0;
    for (int scale = 0; scale < SCALE_COUNT; scale++) {
        for (int factor = 0; factor < FACTOR_COUNT; factor++) {
            double r = correlation(scales[scale], factors[factor], CORRELATION_DRAWS);
            assert_near(r, correlations[scale][factor], 0.06);
            worst = fmax(worst, fabs(r - correlations[scale][factor]));
        }
    }
    g_info("general, seed %d: the worst correlation is off by %.4f", _i + 1, worst);
}

static void check_shares(const char *population, int seed, bool even)
{
    Actor actor = actor_from(library_blob("mbti"), NULL);
    int counts[TYPE_COUNT] = {0};
    for (uint32_t number = 0; number < SHARE_DRAWS; number++) {
        redraw(&actor, population, (uint64_t)seed, number);
        const char *type = choice_of(actor, "mbti.type");
        for (int i = 0; i < TYPE_COUNT; i++) {
            counts[i] += strcmp(type, census[i].type) == 0;
        }
    }
    double worst = 0;
    for (int i = 0; i < TYPE_COUNT; i++) {
        double percent = 100.0 * counts[i] / SHARE_DRAWS;
        double expected = even ? 100.0 / TYPE_COUNT : census[i].percent;
        assert_near(percent, expected, 1);
        worst = fmax(worst, fabs(percent - expected));
    }
    g_info("%s, seed %d: the worst share is off by %.3f points", population, seed, worst);
}

TEST_EACH(the_census_has_the_published_shares, SEEDS)
{
    check_shares("mbti_census", _i + 1, false);
}

TEST(the_even_population_has_equal_shares)
{
    check_shares("mbti_even", 1, true);
}

TEST(members_keep_their_type_but_differ_in_strength_and_in_every_facet)
{
    enum { DRAWS = 500 };
    Actor actor = actor_from(compile_body("<include href='library:mbti'/>"
                                          "<population id='intjs' like='mbti_even'>"
                                          "<member like='intj'/></population>"),
                             NULL);
    GPtrArray *traits = traits_of(actor.blob, "ffm");
    g_ptr_array_extend(traits, traits_of(actor.blob, "mbti"), NULL, NULL);
    FOR_EACH (const char, trait, traits) {
        double values[DRAWS];
        for (uint32_t number = 0; number < DRAWS; number++) {
            redraw(&actor, "intjs", 1, number);
            values[number] = value_of(actor, trait);
        }
        ck_assert_msg(sqrt(covariance(values, values, DRAWS)) > 0.08, "%s hardly varies", trait);
    }
    for (uint32_t number = 0; number < DRAWS; number++) {
        redraw(&actor, "intjs", 1, number);
        ck_assert_str_eq(choice_of(actor, "mbti.type"), "intj");
    }
}

/* From the NEO PI-R manual's matrix of facets, in the order of FACTORS. */
static const double overlaps[FACTOR_COUNT][FACTOR_COUNT] = {
    {1}, {-0.01, 1}, {0.41, 0.28, 1}, {-0.01, 0.24, 0.07, 1}, {0.02, -0.54, -0.22, -0.26, 1}};

TEST(general_s_factors_overlap_as_real_ones_do)
{
    double **factors = draw_columns("mbti", "general", 1, CORRELATION_DRAWS, FACTORS, FACTOR_COUNT);
    for (int a = 0; a < FACTOR_COUNT; a++) {
        for (int b = 0; b < a; b++) {
            assert_near(correlation(factors[a], factors[b], CORRELATION_DRAWS), overlaps[a][b],
                        0.07);
        }
    }
}

/* Each r is the sum of the products of the two facets' published loadings. */
static const struct {
    const char *facets[2];
    double r;
} facet_pairs[] = {
    {{"ffm.anxiety", "ffm.depression"}, 0.67},
    {{"ffm.anger", "ffm.cooperation"}, -0.47},
    {{"ffm.friendliness", "ffm.altruism"}, 0.59},
    {{"ffm.vulnerability", "ffm.self_efficacy"}, -0.57},
    {{"ffm.trust", "ffm.modesty"}, 0.21},
};

TEST_EACH(facets_go_together_by_their_loadings_and_not_by_their_factor, G_N_ELEMENTS(facet_pairs))
{
    enum { DRAWS = 2000 };
    double **pair = draw_columns("mbti", "general", 1, DRAWS, facet_pairs[_i].facets, 2);
    assert_near(correlation(pair[0], pair[1], DRAWS), facet_pairs[_i].r, 0.06);
}

TEST(general_has_the_measured_correlations_of_eysenck_s_scales)
{
    static const char *const scales[] = {"pen.extraversion", "pen.neuroticism"};
    static const double measured[][FACTOR_COUNT] = {{0.14, -0.11, 0.54, 0.18, -0.09},
                                                    {0.09, -0.13, -0.17, -0.08, 0.63}};
    double **pen = draw_columns("mbti pen", "general", 1, CORRELATION_DRAWS, scales, 2);
    double **ffm = draw_columns("mbti pen", "general", 1, CORRELATION_DRAWS, FACTORS, FACTOR_COUNT);
    for (int scale = 0; scale < 2; scale++) {
        for (int factor = 0; factor < FACTOR_COUNT; factor++) {
            assert_near(correlation(pen[scale], ffm[factor], CORRELATION_DRAWS),
                        measured[scale][factor], 0.05);
        }
    }
}

static const char *const populations[] = {"general", "mbti_census", "mbti_even"};

TEST_EACH(every_facet_and_every_own_part_varies_widely, G_N_ELEMENTS(populations))
{
    enum { DRAWS = 400 };
    const char *models = "mbti pen reiss";
    const mien_blob *blob = library_blob(models);
    GPtrArray *traits = traits_of(blob, "ffm");
    g_autoptr(GArray) all = catalog_list(blob, MIEN_KIND_TRAIT);
    for (guint i = 0; i < all->len; i++) {
        if (g_str_has_suffix(catalog_at(all, i)->text, "_own")) {
            g_ptr_array_add(traits, (void *)catalog_at(all, i)->text);
        }
    }
    ck_assert_uint_eq(traits->len, 35 + 4 + 3 + DESIRE_COUNT);
    double **columns = draw_columns(models, populations[_i], 1, DRAWS,
                                    (const char *const *)traits->pdata, traits->len);
    for (guint i = 0; i < traits->len; i++) {
        double sd = sqrt(covariance(columns[i], columns[i], DRAWS));
        ck_assert_msg(sd > 0.24, "%s varies by only %g", (char *)traits->pdata[i], sd);
    }
}
