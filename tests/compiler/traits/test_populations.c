/* Tests the draws from populations, and errors in them. */
#include "tests/support/content.h"

#include <math.h>

enum { DRAWS = 20000 };

static const char *const folk =
    "<model id='m'><trait id='a'/><trait id='b'/><trait id='ab'><link to='a'/><link "
    "to='b'/></trait>"
    "<trait id='age' min='16' max='90'/><trait id='f' formula='a'/></model>"
    "<archetype id='guard'><set trait='m.ab' value='0.4' keep='true'/></archetype>"
    "<archetype id='elder'><set trait='m.age' value='80'/></archetype>"
    "<population id='base'><member like='elder'/><normal trait='m.a' sd='0.1'/>"
    "<pick trait='m.b' values='1'/></population>";

static Compilation *try_population(const char *attributes, const char *body)
{
    return try_body(format("%s<population id='p' %s>%s</population>", folk, attributes, body));
}

static float drawn(Actor actor, uint64_t seed, uint32_t number, const char *trait)
{
    mien_spawn_def def = {sizeof def, number, .population = mien_id_of("p"), .seed = seed};
    expect_that(mien_spawn_with(actor.world, &def, &actor.entity) == MIEN_OK, "no spawn");
    float value = value_of(actor, trait);
    mien_despawn(actor.world, actor.entity);
    return value;
}

static Actor stage_for(const char *attributes, const char *body)
{
    return actor_from(blob_of(try_population(attributes, body)), NULL);
}

static const struct {
    const char *attributes;
    const char *body;
    const char *trait;
    double mean;
    double deviation;
} spreads[] = {
    {"", "<normal trait='m.a' mean='0.2' sd='0.15'/>", "m.a", 0.2, 0.15},
    {"", "<member like='elder'/><normal trait='m.age' sd='2'/>", "m.age", 80, 2},
    {"", "<uniform trait='m.age'/>", "m.age", 53, 21.362},
    {"", "<uniform trait='m.ab' min='0' max='0.6'/>", "m.b", 0.3, 0.1732},
    {"", "<pick trait='m.age' values='20 20 20 60'/>", "m.age", 30, 17.32},
    {"", "<member like='guard' weight='3'/><member like='elder'/>", "m.age", 32, 27.71},
    /* Traits are drawn each on its own, and facets on top of their factor. */
    {"", "<normal trait='m.a m.b' sd='0.2'/>", "m.ab", 0, 0.1414},
    {"", "<normal trait='m.a' sd='0.12'/><normal trait='m.ab' sd='0.16'/>", "m.a", 0, 0.2},
    /* A kept set holds again afterwards, unless it is itself varied. */
    {"", "<member like='guard'/><normal trait='m.a' sd='0.2'/>", "m.ab", 0.4, 0},
    {"", "<member like='guard'/><normal trait='m.a' sd='0.2'/>", "m.b", 0.4, 0.1},
    {"", "<member like='guard'/><normal trait='m.ab' sd='0.1'/>", "m.ab", 0.4, 0.1},
    {"like='base'", "", "m.age", 80, 0},
    {"like='base'", "<pick trait='m.b' values='0'/>", "m.ab", 0, 0.05},
};

TEST_EACH(draws_have_the_mean_and_spread_asked_for, G_N_ELEMENTS(spreads))
{
    Actor stage = stage_for(spreads[_i].attributes, spreads[_i].body);
    double sum = 0;
    double squares = 0;
    for (uint32_t number = 0; number < DRAWS; number++) {
        double error = drawn(stage, 1, number, spreads[_i].trait) - spreads[_i].mean;
        sum += error;
        squares += error * error;
    }
    double tolerance = 1e-6 + 4 * spreads[_i].deviation / sqrt(DRAWS);
    assert_near(sum / DRAWS, 0, tolerance);
    assert_near(sqrt(squares / DRAWS), spreads[_i].deviation, tolerance);
}

TEST(a_draw_depends_on_its_seed_and_number_and_not_on_other_variations)
{
    Actor plain = stage_for("", "<uniform trait='m.b'/>");
    Actor richer = stage_for("", "<uniform trait='m.a m.age'/><uniform trait='m.b'/>");
    float seventh = drawn(plain, 1, 7, "m.b");
    ck_assert_float_ne(drawn(plain, 1, 8, "m.b"), seventh);
    ck_assert_float_ne(drawn(plain, 2, 7, "m.b"), seventh);
    ck_assert_float_eq(drawn(plain, 1, 7, "m.b"), seventh);
    ck_assert_float_eq(drawn(richer, 1, 7, "m.b"), seventh);
}

static const char *const faults[][3] = {
    {"<member like='gaurd'/>", "unknown-name", "'guard'"},
    {"<member like='guard' weight='0'/>", "out-of-range", "weight of 0"},
    {"<normal trait='m.a'/>", "missing", "'sd'"},
    {"<normal trait='m.a' sd='-1'/>", "out-of-range", "'sd'"},
    {"<normal trait='m.f' sd='1'/>", "read-only", "m.f"},
    {"<uniform trait='m.a' min='0.5' max='0'/>", "out-of-range", "above its max"},
    {"<uniform trait='m.age' max='200'/>", "out-of-range", "16 to 90"},
    {"<uniform trait='m.a'/><pick trait='m.a' values='0'/>", "duplicate", "already varies"},
    {"<pick trait='m.a' values='0 x'/>", "bad-number", "'x'"},
    {"<pick trait='m.a' values=' '/>", "missing", "empty"},
};

TEST_EACH(each_faulty_population_gives_one_error, G_N_ELEMENTS(faults))
{
    only_problem(try_population("", faults[_i][0]), faults[_i][1], faults[_i][2]);
}

TEST(a_variation_finds_its_keep_among_any_number)
{
    for (int count = 1; count <= 12; count++) {
        g_autoptr(GString) xml = g_string_new("<model id='m' aspect='a'>");
        for (int i = 0; i < 2 * count + 1; i++) {
            g_string_append_printf(xml, "<trait id='t%02d'/>", i);
        }
        g_string_append(xml, "</model><archetype id='one'>");
        for (int i = 1; i < 2 * count; i += 2) {
            g_string_append_printf(xml, "<set trait='m.t%02d' value='-1' keep='true'/>", i);
        }
        g_string_append(xml, "</archetype><population id='all'><member like='one'/>");
        for (int i = 0; i < 2 * count + 1; i++) {
            g_string_append_printf(xml, "<pick trait='m.t%02d' values='%d%%'/>", i, i + 1);
        }
        const mien_blob *blob = compile_body(g_string_append(xml, "</population>")->str);
        Actor actor = {blob, world_with(blob, NULL), 0};
        mien_spawn_def def = {sizeof def, .population = mien_id_of("all")};
        assert_ok(mien_spawn_with(actor.world, &def, &actor.entity));
        for (int i = 0; i < 2 * count + 1; i++) {
            g_autofree char *trait = g_strdup_printf("m.t%02d", i);
            ck_assert_float_eq(value_of(actor, trait), (float)((i + 1) / 100.0));
        }
    }
}
