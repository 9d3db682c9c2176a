/* 100,000 characters each choose among 32 options of 4 considerations over 64 traits. */
#include "compiler/driver.h"
#include "compiler/source/number.h"
#include "playtest/sim/catalog.h"
#include "tests/bench/baseline.h"
#include "tests/bench/bench.h"

#include <gio/gio.h>
#include <math.h>
#include <sched.h>

enum { CHARACTERS = 100000, ROUNDS = 21, SEED = 1 };

typedef struct Workload {
    PlainOption options[OPTIONS];
    PlainCharacter characters[CHARACTERS];
    PlainCharacter copies[CHARACTERS];
    PlainDecision expected[CHARACTERS];
    mien_entity entities[CHARACTERS];
    mien_decision decisions[CHARACTERS];
    GSubprocess *yuka;
    GDataInputStream *replies;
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
    g_autofree char *text = g_string_free(source, false);
    return compile_text(text);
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

static bool choose_all(mien_world *world, Workload *workload, double *ms)
{
    mien_batch batch = {sizeof batch, CHARACTERS, mien_id_of("act"), workload->entities,
                        .decisions = workload->decisions};
    double start = clock_ms();
    mien_status status = mien_choose_batch(world, &batch);
    *ms = clock_ms() - start;
    return status == MIEN_OK;
}

/* Does the work once in some other way. Gives its milliseconds, or zero if it went wrong. */
typedef double (*Rival)(Workload *workload);

/* The two take turns, so that a busy spell on the machine slows both. */
static bool race(const Table *table, mien_world *world, Workload *workload, Rival rival, Row row)
{
    double theirs[ROUNDS];
    double ours[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        theirs[round] = rival(workload);
        if (theirs[round] == 0 || !choose_all(world, workload, &ours[round])) {
            return false;
        }
    }
    row.measured = median(ours, ROUNDS);
    row.reference = median(theirs, ROUNDS);
    row.unit = "ms";
    table_add(table, &row);
    return answers_agree(workload);
}

static double run_baseline(Workload *workload)
{
    double start = clock_ms();
    plain_choose(workload->options, workload->characters, CHARACTERS, workload->expected);
    return clock_ms() - start;
}

static double copy_characters(Workload *workload)
{
    double start = clock_ms();
    memcpy(workload->copies, workload->characters, sizeof workload->copies);
    return clock_ms() - start;
}

/* Yuka scores in doubles, so a few close calls go the other way. */
static double run_yuka(Workload *workload)
{
    g_output_stream_printf(g_subprocess_get_stdin_pipe(workload->yuka), NULL, NULL, NULL, "\n");
    g_autofree char *line = g_data_input_stream_read_line(workload->replies, NULL, NULL, NULL);
    if (!line) {
        return 0;
    }
    char *rest = NULL;
    double ms = g_ascii_strtod(line, &rest);
    double difference = g_ascii_strtod(rest, NULL);
    for (int c = 0; c < CHARACTERS; c++) {
        difference -= workload->expected[c].option;
    }
    return fabs(difference) < 10 * OPTIONS ? ms : 0;
}

/* `./dev bench` installs Yuka, and names its folder in MIEN_BENCH_YUKA. */
static bool race_yuka(const Table *table, mien_world *world, Workload *workload)
{
    const char *folder = g_getenv("MIEN_BENCH_YUKA");
    if (!folder) {
        g_printerr("mien-bench: MIEN_BENCH_YUKA is not set, so Yuka is left out\n");
        return true;
    }
    g_autofree char *path = g_build_filename(folder, "workload", NULL);
    if (!g_file_set_contents(path, (const char *)workload, offsetof(Workload, copies), NULL)) {
        return false;
    }
    g_autoptr(GSubprocess) yuka =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                         "node", SOURCE_ROOT "/tests/bench/yuka.mjs", folder, path, NULL);
    if (!yuka) {
        return false;
    }
    g_autoptr(GDataInputStream) replies =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(yuka));
    workload->yuka = yuka;
    workload->replies = replies;
    bool fine = race(table, world, workload, run_yuka,
                     (Row){"choose.yuka", "The same", .against = "Yuka", .target = 25});
    g_subprocess_force_exit(yuka);
    return fine;
}

/* Yuka takes its turns on Mien's core, as the other rivals do. Otherwise that core would sleep
 * through each of them, and a core that has just woken is often slow. */
static bool race_yuka_on_this_core(const Table *table, mien_world *world, Workload *workload)
{
    cpu_set_t allowed;
    cpu_set_t here;
    CPU_ZERO(&here);
    CPU_SET((size_t)sched_getcpu(), &here);
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 ||
        sched_setaffinity(0, sizeof here, &here) != 0) {
        return race_yuka(table, world, workload);
    }
    bool fine = race_yuka(table, world, workload);
    return sched_setaffinity(0, sizeof allowed, &allowed) == 0 && fine;
}

static bool race_all(const Table *table, const mien_blob *blob, Workload *workload, uint32_t simd)
{
    static const Row rows[] = {
        [MIEN_SIMD_BEST] = {"choose.baseline", "With the best instruction set here",
                            .against = "plain C", .target = 6},
        [MIEN_SIMD_AVX2] = {"choose.avx2", "With AVX2", .against = "plain C"},
        [MIEN_SIMD_SSE2] = {"choose.sse2", "With SSE2", .against = "plain C"},
        [MIEN_SIMD_NONE] = {"choose.scalar", "With no vector instructions", .against = "plain C"},
    };
    static const Row copying = {"choose.memcpy", "The same", .comparison = TIMES_AS_MUCH,
                                .against = "memcpy of the traits", .target = 4};
    mien_world_def def = {sizeof def, CHARACTERS, .simd = simd};
    g_auto(OwnedWorld) owned = {0};
    mien_status status = owned_world_init(&owned, blob, &def);
    if (status != MIEN_OK) {
        return status == MIEN_UNSUPPORTED;
    }
    mien_world *world = owned.world;
    bool fine = populate(world, workload) && race(table, world, workload, run_baseline, rows[simd]);
    if (fine && simd == MIEN_SIMD_BEST) {
        return race_yuka_on_this_core(table, world, workload) &&
               race(table, world, workload, copy_characters, copying);
    }
    return fine;
}

double plain_decision_ms(void)
{
    g_autofree Workload *workload = g_new(Workload, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    compilation_free(make_content(workload, random));
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        times[round] = run_baseline(workload);
    }
    return median(times, ROUNDS) / CHARACTERS;
}

bool bench_choose(const Table *table)
{
    g_autofree Workload *workload = g_new(Workload, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(Compilation) compilation = make_content(workload, random);
    if (!compilation) {
        return false;
    }
    const mien_blob *blob = compilation->blob;
    table_heading(table,
                  "%d characters choose among %d options of %d considerations over %d traits",
                  CHARACTERS, OPTIONS, CONSIDERATIONS, TRAITS);
    uint64_t size = 0;
    mien_world_def def = {sizeof def, .capacity = CHARACTERS};
    bool fine = mien_world_size(blob, &def, &size) == MIEN_OK &&
                race_all(table, blob, workload, MIEN_SIMD_BEST) &&
                race_all(table, blob, workload, MIEN_SIMD_AVX2) &&
                race_all(table, blob, workload, MIEN_SIMD_SSE2) &&
                race_all(table, blob, workload, MIEN_SIMD_NONE);
    table_add(table, &(Row){"choose.memory", "Memory a character", (double)size / CHARACTERS,
                            "bytes", .comparison = BY_ITSELF});
    return fine;
}
