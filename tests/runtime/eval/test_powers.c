/* sqrt and pow in expressions: exact where users expect it, and otherwise within an ulp of libm. */
#include "runtime/src/format/maths.h"
#include "tests/support/content.h"

#include <math.h>

static const char *const MODEL =
    "<model id='m'><trait id='x' min='-1e15' max='1e15'/><trait id='y' min='-1e15' max='1e15'/>"
    "<trait id='root' formula='sqrt(x)'/><trait id='power' formula='pow(x, y)'/></model>";

static const struct {
    const char *formula;
    float value;
} exact[] = {
    {"sqrt(0)", 0},
    {"sqrt(2.25)", 1.5f},
    {"sqrt(-4)", 0},
    {"pow(2, 3)", 8},
    {"pow(10, 2)", 100},
    {"pow(10, -2)", 0.01f},
    {"pow(-2, 3)", -8},
    {"pow(-2, -2)", 0.25f},
    {"pow(4097, 2) - 4097 * 4097", 0},
    {"pow(81, 0.25)", 3},
    {"pow(2, 127)", 0x1p127f},
    {"pow(0, 0)", 1},
    {"pow(-7.3, 0)", 1},
    {"pow(-7.3, 1)", -7.3f},
    {"pow(3e38, 1)", 3e38f},
    {"pow(-1, 16777215)", -1},
    {"pow(-1, 1e20)", 1},
    {"pow(0, 2.5)", 0},
    /* These are undefined, too large or too small. */
    {"pow(0, -1)", 0},
    {"pow(-8, 0.5)", 0},
    {"pow(2, 128)", 0},
    {"pow(-10, 1001)", 0},
    {"pow(10, -31)", 0},
    {"pow(0.1, -5000)", 0},
    {"pow(3e38, 3e38)", 0},
    {"pow(3e38, -3e38)", 0},
};

TEST_EACH(these_powers_are_exact, G_N_ELEMENTS(exact))
{
    const char *body =
        format("<model id='m'><trait id='f' formula='%s'/></model>", exact[_i].formula);
    expect_near(value_of(actor_from(compile_body(body), NULL), "m.f"), exact[_i].value, 0,
                exact[_i].formula);
}

TEST(the_root_of_a_perfect_square_is_exact)
{
    Actor actor = actor_from(compile_body(MODEL), NULL);
    set_value(actor, "m.y", 0.5);
    for (int root = 1; root <= 4096; root++) {
        set_value(actor, "m.x", root * root);
        expect_near(value_of(actor, "m.root"), root, 0, "sqrt");
        expect_near(value_of(actor, "m.power"), root, 0, "pow");
    }
}

/* Bases of every size and of both signs, with exponents that mostly keep the power in range. */
static void draw_inputs(GRand *random, Actor actor)
{
    double bits = g_rand_double_range(random, -48, 48) / (1 << g_rand_int_range(random, 0, 24));
    double exponent = g_rand_double_range(random, -130, 130) / bits;
    set_value(actor, "m.x", g_rand_int_range(random, 0, 4) ? exp2(bits) : -exp2(bits));
    set_value(actor, "m.y", g_rand_boolean(random) ? exponent : round(exponent));
}

static void expect_within_an_ulp(float actual, double wanted, double x, double y)
{
    bool is_zero = !(fabs(wanted) >= MIEN_MIN_MAGNITUDE && fabs(wanted) <= FLT_MAX);
    double ulp = is_zero ? 0 : ldexp(FLT_EPSILON, ilogb(wanted));
    /* Rounding to a float accounts for half an ulp, which leaves the arithmetic a twentieth. */
    expect_that(fabs(actual - (is_zero ? 0 : wanted)) <= 0.55 * ulp, "%a, %a: %a is not %a", x, y,
                actual, wanted);
}

TEST(roots_and_powers_are_within_an_ulp_of_libm)
{
    GRand *random = scratch_random(1);
    Actor actor = actor_from(compile_body(MODEL), NULL);
    for (int i = 0; i < 20000; i++) {
        draw_inputs(random, actor);
        double x = value_of(actor, "m.x");
        double y = value_of(actor, "m.y");
        expect_within_an_ulp(value_of(actor, "m.root"), sqrt(x), x, 0.5);
        expect_within_an_ulp(value_of(actor, "m.power"), pow(x, y), x, y);
    }
}

enum { CROWD = 203 };

/* A hash of the bits of a crowd's roots and powers, or zero if the processor lacks the set. */
static uint64_t hash_of_batch(const mien_blob *blob, uint32_t simd)
{
    mien_world_def def = {sizeof def, .capacity = CROWD, .simd = simd};
    g_auto(OwnedWorld) owned = {0};
    if (owned_world_init(&owned, blob, &def) == MIEN_UNSUPPORTED) {
        return 0;
    }
    GRand *random = scratch_random(2);
    mien_entity crowd[CROWD];
    for (int i = 0; i < CROWD; i++) {
        assert_ok(mien_spawn(owned.world, 0, &crowd[i]));
        draw_inputs(random, (Actor){blob, owned.world, crowd[i]});
    }
    float roots[CROWD];
    float powers[CROWD];
    assert_ok(mien_get_batch(owned.world, crowd, CROWD, mien_id_of("m.root"), roots));
    assert_ok(mien_get_batch(owned.world, crowd, CROWD, mien_id_of("m.power"), powers));
    uint64_t hash = 0;
    for (int i = 0; i < CROWD; i++) {
        hash = mien_mix(mien_mix(hash, mien_float_bits(roots[i])), mien_float_bits(powers[i]));
    }
    return hash;
}

TEST(every_instruction_set_gives_the_same_roots_and_powers)
{
    const mien_blob *blob = compile_body(MODEL);
    uint64_t scalar = hash_of_batch(blob, MIEN_SIMD_NONE);
    ck_assert_uint_eq(hash_of_batch(blob, MIEN_SIMD_BEST), scalar);
    for (uint32_t simd = MIEN_SIMD_SSE2; simd <= MIEN_SIMD_AVX512; simd++) {
        uint64_t hash = hash_of_batch(blob, simd);
        expect_that(hash == scalar || hash == 0, "instruction set %u differs", simd);
    }
}
