/* A large cast, compiled by the command and opened by the runtime, beside xmllint. */
#include "compiler/driver.h"
#include "compiler/source/number.h"
#include "playtest/sim/catalog.h"
#include "tests/bench/bench.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHARACTERS = 10000, GROWTH = 10, RUNS = 11, LARGE_RUNS = 3, OPENINGS = 10 };

/* ---- The cast ------------------------------------------------------------------------------- */

#define INCLUDES                                                                                   \
    "<mien version=\"1\">\n  <include href=\"library:ffm\"/>\n  <include "                         \
    "href=\"library:mbti\"/>\n"

/* Sets drawn one by one would often contradict each other, as the scales are blends of the factors.
 * So each character describes a sitter, who is given a random personality first. */
typedef struct Studio {
    mien_world *world;
    mien_entity sitter;
    GRand *random;
    GString *text;
} Studio;

static void pose(const Studio *studio, const char *const *traits, int count)
{
    for (int i = 0; i < count; i++) {
        mien_set(studio->world, studio->sitter, mien_id_of(traits[i]),
                 (float)g_rand_double_range(studio->random, -0.9, 0.9));
    }
}

/* Writes sets on `count` of the traits, which it shuffles. */
static void describe(const Studio *studio, const char **traits, int trait_count, int count)
{
    for (int i = 0; i < count; i++) {
        int pick = g_rand_int_range(studio->random, i, trait_count);
        const char *trait = traits[pick];
        traits[pick] = traits[i];
        traits[i] = trait;
        float value = 0;
        mien_get(studio->world, studio->sitter, mien_id_of(trait), &value);
        g_string_append_printf(studio->text, "    <set trait=\"%s\" value=\"%s\"/>\n", trait,
                               number_rounded(value, 2).text);
    }
}

/* Each has three of the five factors and two of the four scales, all linked traits. */
static bool write_cast(const char *path, int count)
{
    const char *factors[] = {"ffm.openness", "ffm.conscientiousness", "ffm.extraversion",
                             "ffm.agreeableness", "ffm.neuroticism"};
    const char *own_parts[] = {"mbti.ei_own", "mbti.sn_own", "mbti.tf_own", "mbti.jp_own"};
    const char *scales[] = {"mbti.ei", "mbti.sn", "mbti.tf", "mbti.jp"};
    g_autoptr(GBytes) models = g_bytes_new_static(INCLUDES "</mien>", strlen(INCLUDES "</mien>"));
    CompileOptions options = {.library = SOURCE_ROOT "/models/library"};
    g_autoptr(Compilation) compilation = compile_bytes("models.xml", models, &options);
    g_auto(OwnedWorld) owned = {NULL, NULL};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new(INCLUDES);
    Studio studio = {.random = random, .text = text};
    if (owned_world_init(&owned, compilation->blob, NULL) != MIEN_OK ||
        mien_spawn(owned.world, 0, &studio.sitter) != MIEN_OK) {
        return false;
    }
    studio.world = owned.world;
    for (int i = 0; i < count; i++) {
        pose(&studio, factors, G_N_ELEMENTS(factors));
        pose(&studio, own_parts, G_N_ELEMENTS(own_parts));
        g_string_append_printf(text, "  <character id=\"npc-%d\">\n", i);
        describe(&studio, factors, G_N_ELEMENTS(factors), 3);
        describe(&studio, scales, G_N_ELEMENTS(scales), 2);
        g_string_append(text, "  </character>\n");
    }
    g_string_append(text, "</mien>\n");
    return g_file_set_contents(path, text->str, (gssize)text->len, NULL);
}

/* ---- Commands ------------------------------------------------------------------------------- */

typedef struct Samples {
    double ms[RUNS]; /* of the processor, the kernel's share included */
    double mib[RUNS];
    size_t count;
} Samples;

static double timeval_ms(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

/* A child's peak memory starts at its parent's: the present size with fork, but the peak with
 * posix_spawn, which the other benchmarks have raised. */
static bool sample_command(Samples *samples, const char *const *arguments)
{
    pid_t child = fork();
    if (child == 0) {
        execvp(arguments[0], (char *const *)arguments);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        g_printerr("mien-bench: '%s' failed, or is not installed\n", arguments[0]);
        return false;
    }
    samples->ms[samples->count] = timeval_ms(usage.ru_utime) + timeval_ms(usage.ru_stime);
    samples->mib[samples->count++] = (double)usage.ru_maxrss / 1024;
    return true;
}

static bool sample_compiler(Samples *samples, const char *source, const char *blob)
{
    return sample_command(samples,
                          (const char *const[]){MIEN_COMMAND, "compile", source, "-o", blob, NULL});
}

/* Negative if the blob does not open, or lacks a character. */
static double time_opening(const char *path)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;
    const mien_blob *blob = NULL;
    double ms[OPENINGS];
    uint32_t count = 0;
    if (!g_file_get_contents(path, &bytes, &size, NULL)) {
        return -1;
    }
    for (int i = 0; i < OPENINGS; i++) {
        double start = clock_ms();
        mien_blob_open(bytes, size, &blob, NULL);
        ms[i] = clock_ms() - start;
    }
    mien_blob_list(blob, MIEN_KIND_CHARACTER, NULL, 0, &count);
    return count >= CHARACTERS ? median(ms, OPENINGS) : -1;
}

typedef struct Figures {
    Samples idle; /* of a command that does nothing */
    Samples xmllint;
    Samples compiler;
    Samples large;
    double opening_ms[RUNS];
} Figures;

static bool measure(Figures *figures, const char *source, const char *large, const char *blob)
{
    bool fine = write_cast(source, CHARACTERS) && write_cast(large, GROWTH * CHARACTERS);
    for (int i = 0; fine && i < RUNS; i++) {
        fine = (i % (RUNS / LARGE_RUNS) != 0 || sample_compiler(&figures->large, large, blob)) &&
               sample_command(&figures->idle, (const char *const[]){"true", NULL}) &&
               sample_command(&figures->xmllint,
                              (const char *const[]){"xmllint", "--noout", source, NULL}) &&
               sample_compiler(&figures->compiler, source, blob);
        figures->opening_ms[i] = time_opening(blob);
        fine = fine && figures->opening_ms[i] >= 0;
    }
    return fine;
}

static void add_rows(const Table *table, Figures *figures)
{
    double xmllint = median(figures->xmllint.ms, RUNS);
    double compiler = median(figures->compiler.ms, RUNS);
    double memory = median(figures->compiler.mib, RUNS);
    Samples *large = &figures->large;
    table_heading(table, "%d characters with five sets each, on ffm and mbti", CHARACTERS);
    table_add(table, &(Row){"compile.time", "mien compile", compiler, "ms", TIMES_AS_MUCH,
                            "xmllint --noout", xmllint, 5});
    table_add(table,
              &(Row){"compile.growth", "ten times the input", median(large->ms, large->count), "ms",
                     TIMES_AS_MUCH, "10,000", compiler, 12});
    if (memory > percentile(figures->idle.mib, RUNS, 100) + 1) {
        table_add(table,
                  &(Row){"compile.memory", "its peak memory", median(large->mib, large->count),
                         "MiB", TIMES_AS_MUCH, "10,000", memory, 12});
    } else {
        g_printerr("mien-bench: this process hides the compiler's memory: run 'compile' alone\n");
    }
    table_add(table,
              &(Row){"compile.open", "open and verify the blob", median(figures->opening_ms, RUNS),
                     "ms", TIMES_AS_FAST, "xmllint --noout", xmllint, 50});
}

bool bench_compile(const Table *table)
{
    g_autofree char *folder = g_dir_make_tmp("mien-bench-XXXXXX", NULL);
    if (!folder) {
        return false;
    }
    g_autofree char *source = g_build_filename(folder, "cast.xml", NULL);
    g_autofree char *large = g_build_filename(folder, "large.xml", NULL);
    g_autofree char *blob = g_build_filename(folder, "cast.mien", NULL);
    Figures figures = {0};
    bool fine = measure(&figures, source, large, blob);
    if (fine) {
        add_rows(table, &figures);
    }
    (void)g_unlink(source);
    (void)g_unlink(large);
    (void)g_unlink(blob);
    (void)g_rmdir(folder);
    return fine;
}
