/* Tests the range analysis against what the runtime works out. */
#include "compiler/lower/ranges.h"
#include "tests/support/content.h"

#define LEAVES "<trait id='a'/><trait id='b' min='0'/><trait id='c' min='2' max='9'/>"

static Interval range_of_formula(const Compilation *compilation, const char *id)
{
    g_autoptr(Ranges) ranges = ranges_new();
    return expression_range(ranges, find_trait(compilation->project, NULL, id)->expression);
}

static const struct {
    const char *formula;
    double least;
    double most;
} known[] = {
    {"2 * a - c", -11, 0},
    {"a * c", -9, 9},
    {"18 / c", 2, 9},
    {"abs(a - 3)", 2, 4},
    {"pow(a + a, 2)", 0, 4},
    {"sqrt(c)", G_SQRT2, 3},
    {"clamp(c, 0, b + 2)", 2, 3},
    {"mod(now(), 24)", 0, 24},
    {"if(c above 5, 5, c)", 2, 5},
    {"if(c above 1, b, 70)", 0, 1},
    {"linear(b, 0, 4)", 0, 0.25},
    {"bell(c, 3, 0.5)", 0, 1},
    {"points(b, 0, 0.2, 0.5, 0.9, 2, 0)", 0.2, 0.9},
    {"max(ties, it.m.c)", 0, 9},
};

TEST_EACH(simple_ranges_are_exact, G_N_ELEMENTS(known))
{
    const Compilation *compilation = try_body(
        format("<model id='m'>" LEAVES "<trait id='f' formula='%s'/></model>", known[_i].formula));
    blob_of(compilation);
    Interval range = range_of_formula(compilation, "m.f");
    assert_near(range.least, known[_i].least, 1e-3);
    assert_near(range.most, known[_i].most, 1e-3);
}

#define PICK(random, list) (list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))]

/* In a form, N stands for a number and C for a condition. */
static void append_random(GString *text, GRand *random, char wanted, int depth)
{
    static const char *const atoms[] = {"a", "b", "c", "a", "b", "0", "1", "2", "0.5"};
    static const char *const numbers[] = {
        "(N + N)",     "(N - N)",   "(N * N)",         "(N / N)",        "(-N)",
        "abs(N)",      "min(N, N)", "max(N, N)",       "floor(N)",       "mod(N, N)",
        "sqrt(N)",     "pow(N, 2)", "pow(c, a)",       "clamp(N, N, N)", "if(C, N, N)",
        "if(C, N, N)", "pow(b, a)", "linear(N, 2, 0)", "step(N)"};
    static const char *const conditions[] = {"N above N",   "N below N", "N at least N",
                                             "N at most N", "N == N",    "N != N",
                                             "(C and C)",   "(C or C)",  "not (C)"};
    if (wanted == 'N' && (depth <= 0 || g_rand_int_range(random, 0, 4) == 0)) {
        g_string_append(text, PICK(random, atoms));
        return;
    }
    const char *form = wanted == 'N' ? PICK(random, numbers) : PICK(random, conditions);
    for (; *form; form++) {
        if (*form == 'N' || *form == 'C') {
            append_random(text, random, *form, depth - 1);
        } else {
            g_string_append_c(text, *form);
        }
    }
}

TEST(every_value_of_a_random_formula_is_in_its_range)
{
    enum { FORMULAS = 1500, SAMPLES = 40 };
    static const double shares[] = {0, 0.25, 0.5, 0.75, 1, 0.1, 0.93};
    GRand *random = scratch_random(1);
    GString *body = scratch_string("<model id='m'>" LEAVES);
    for (int i = 0; i < FORMULAS; i++) {
        g_string_append_printf(body, "<trait id='f%d' formula='", i);
        append_random(body, random, i % 3 ? 'N' : 'C', 3);
        g_string_append(body, "'/>");
    }
    const Compilation *compilation = try_body(g_string_append(body, "</model>")->str);
    Actor actor = actor_from(blob_of(compilation), NULL);
    for (int sample = 0; sample < SAMPLES; sample++) {
        set_value(actor, "m.a", 2 * PICK(random, shares) - 1);
        set_value(actor, "m.b", PICK(random, shares));
        set_value(actor, "m.c", 2 + 7 * PICK(random, shares));
        for (int i = 0; i < FORMULAS; i++) {
            char id[16];
            g_snprintf(id, sizeof id, "m.f%d", i);
            Interval range = range_of_formula(compilation, id);
            float value = 0;
            mien_get(actor.world, actor.entity, mien_id_of(id), &value);
            expect_that(value == 0 ? interval_has_zero(range)
                                   : value >= range.least && value <= range.most,
                        "%s is %.9g, outside %.9g..%.9g",
                        expression_text(find_trait(compilation->project, NULL, id)->expression),
                        value, range.least, range.most);
        }
    }
}
