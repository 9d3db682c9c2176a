/* 100,000 characters each choose among 32 options of 4 considerations over 64 traits. */
#include "compiler/catalog.h"
#include "compiler/driver.h"
#include "compiler/number.h"
#include "tests/bench/baseline.h"
#include "tests/bench/bench.h"

#include <math.h>
#include <stdio.h>

enum { CHARACTERS = 100000, ROUNDS = 21, SEED = 1 };

typedef struct Workload {
    PlainOption options[OPTIONS];
    PlainCharacter characters[CHARACTERS];
    PlainDecision expected[CHARACTERS];
    mien_entity entities[CHARACTERS];
    mien_decision decisions[CHARACTERS];
} Workload;

/* Makes the same consideration for both sides. Each of the four shapes is as likely. */
static PlainConsideration add_consideration(GString *source, GRand *random)
{
    PlainConsideration plain = {(uint32_t)g_rand_int_range(random, 0, TRAITS),
                                (PlainShape)g_rand_int_range(random, 0, PLAIN_SHAPES), 0, 0};
    double sign = g_rand_boolean(random) ? 1 : -1;
    double middle = g_rand_double_range(random, -0.5, 0.5);
    double size = g_rand_double_range(random, 0.3, 1);
    g_string_append_printf(source, "<consider input='m.t%u' ", plain.trait);
    if (plain.shape == PLAIN_LOGISTIC) {
        plain.scale = (float)(sign * size * 10);
        g_string_append_printf(source, "curve='logistic' middle='%s' steepness='%s'/>",
                               number_text(middle).text, number_text(plain.scale).text);
    } else if (plain.shape == PLAIN_BELL) {
        plain.scale = (float)(1 / size);
        g_string_append_printf(source, "curve='bell' middle='%s' width='%s'/>",
                               number_text(middle).text, number_text(size).text);
    } else {
        middle = -sign;
        plain.scale = (float)(sign / (1 + size));
        g_string_append_printf(source, "curve='%s' from='%s' to='%s'/>",
                               plain.shape == PLAIN_LINEAR ? "linear" : "power",
                               number_text(middle).text, number_text(sign * size).text);
    }
    plain.origin = (float)middle;
    return plain;
}

static Compilation *make_content(Workload *workload, GRand *random)
{
    GString *source = g_string_new("<mien version='1'><model id='m'>");
    for (int trait = 0; trait < TRAITS; trait++) {
        g_string_append_printf(source, "<trait id='t%d'/>", trait);
    }
    g_string_append(source, "</model><choice id='act'>");
    for (int option = 0; option < OPTIONS; option++) {
        g_string_append_printf(source, "<option id='o%02d'>", option);
        for (int i = 0; i < CONSIDERATIONS; i++) {
            workload->options[option].considerations[i] = add_consideration(source, random);
        }
        g_string_append(source, "</option>");
    }
    g_string_append(source, "</choice></mien>");
    for (int c = 0; c < CHARACTERS; c++) {
        for (int trait = 0; trait < TRAITS; trait++) {
            workload->characters[c].traits[trait] = (float)g_rand_double_range(random, -1, 1);
        }
    }
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(source);
    return compile_bytes("bench.xml", bytes, &(CompileOptions){0});
}

static bool populate(mien_world *world, Workload *workload)
{
    mien_id traits[TRAITS];
    for (int trait = 0; trait < TRAITS; trait++) {
        g_autofree char *name = g_strdup_printf("m.t%d", trait);
        traits[trait] = mien_id_of(name);
    }
    bool fine = true;
    for (int c = 0; fine && c < CHARACTERS; c++) {
        fine = mien_spawn(world, 0, &workload->entities[c]) == MIEN_OK;
        for (int trait = 0; fine && trait < TRAITS; trait++) {
            fine = mien_set(world, workload->entities[c], traits[trait],
                            workload->characters[c].traits[trait]) == MIEN_OK;
        }
    }
    return fine;
}

/* The two may part only where the best scores are equal to within rounding. */
static bool answers_agree(const Workload *workload)
{
    int different = 0;
    for (int c = 0; c < CHARACTERS; c++) {
        different += workload->decisions[c].index != workload->expected[c].option;
        if (fabsf(workload->decisions[c].score - workload->expected[c].score) > 1e-5f) {
            return false;
        }
    }
    return different < CHARACTERS / 1000;
}

/* The two take turns, so that a busy spell on the machine slows both. */
static bool race(mien_world *world, Workload *workload, const char *label)
{
    mien_batch batch = {sizeof batch, CHARACTERS, mien_id_of("act"), workload->entities,
                        .decisions = workload->decisions};
    double plain[ROUNDS];
    double mien[ROUNDS];
    bool fine = populate(world, workload);
    for (int round = 0; round < ROUNDS; round++) {
        gint64 start = g_get_monotonic_time();
        plain_choose(workload->options, workload->characters, CHARACTERS, workload->expected);
        gint64 middle = g_get_monotonic_time();
        fine &= mien_choose_batch(world, &batch) == MIEN_OK;
        plain[round] = (double)(middle - start) / 1000;
        mien[round] = (double)(g_get_monotonic_time() - middle) / 1000;
    }
    fine = fine && answers_agree(workload);
    double plain_ms = median(plain, ROUNDS);
    double mien_ms = median(mien, ROUNDS);
    printf("  %-8s %8.1f ms %8.0f ns %10.1f ms %8.2f x%s\n", label, mien_ms,
           mien_ms * 1e6 / CHARACTERS, plain_ms, plain_ms / mien_ms, fine ? "" : "  WRONG ANSWERS");
    return fine;
}

static void print_memory(const mien_blob *blob)
{
    uint64_t all = 0;
    uint64_t least = 0;
    mien_world_size(blob, &(mien_world_def){sizeof(mien_world_def), .capacity = CHARACTERS}, &all);
    mien_world_size(blob, NULL, &least);
    printf("  Memory: %.0f bytes a character; a world of 64 takes %.0f KiB\n",
           (double)all / CHARACTERS, (double)least / 1024);
}

bool bench_choose(void)
{
    static const char *const labels[] = {
        [MIEN_SIMD_NONE] = "scalar", [MIEN_SIMD_SSE2] = "SSE2", [MIEN_SIMD_AVX2] = "AVX2"};
    g_autofree Workload *workload = g_new(Workload, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(Compilation) compilation = make_content(workload, random);
    printf("%d characters choose among %d options of %d considerations over %d traits\n"
           "(median of %d rounds; the baseline is plain C, one character at a time)\n"
           "  %-8s %11s %11s %13s %10s\n",
           CHARACTERS, OPTIONS, CONSIDERATIONS, TRAITS, ROUNDS, "", "Mien", "a decision",
           "baseline", "speed-up");
    bool fine = compilation->blob != NULL;
    for (uint32_t simd = MIEN_SIMD_AVX2; fine && simd >= MIEN_SIMD_NONE; simd--) {
        mien_world_def def = {sizeof def, CHARACTERS, .simd = simd};
        g_auto(OwnedWorld) owned = {0};
        mien_status status = owned_world_init(&owned, compilation->blob, &def);
        if (status != MIEN_UNSUPPORTED) {
            fine = status == MIEN_OK && race(owned.world, workload, labels[simd]);
        }
    }
    print_memory(compilation->blob);
    return fine;
}
