/* Content at the limits, each at two sizes. Four times as much would cost sixteen times the time if
 * some step were quadratic. */
#include "compiler/driver.h"
#include "playtest/sim/catalog.h"
#include "tests/bench/bench.h"

#include <time.h>

enum { GROWTH = 4, MOST_COST = 8, RUNS = 5, LADDERS = 400 };

/* ---- The sources. Each ends inside the population `all`. ----------------------------------- */

static void write_leaves(GString *text, int count)
{
    for (int i = 0; i < count; i++) {
        g_string_append_printf(text, "<trait id='t%d'/>\n", i);
    }
}

static void end_with_sets(GString *text, int count, const char *more)
{
    g_string_append(text, "</model><archetype id='one'>\n");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(text, "<set trait='m.t%d' value='%d%%' %s/>\n", i, i * 37 % 100,
                               more);
    }
    g_string_append(text, "</archetype><population id='all'><member like='one'/>\n");
}

/* Both traits of a rung link to both of the rung below, so the paths double with each. */
static void write_ladders(GString *text, int depth)
{
    g_string_append(text, "<model id='m' aspect='a'>\n");
    for (int i = 0; i < LADDERS; i++) {
        g_string_append_printf(text, "<trait id='l%d_0_0'/><trait id='l%d_0_1'/>\n", i, i);
        for (int trait = 2; trait < 2 * (depth + 1); trait++) {
            int below = trait / 2 - 1;
            g_string_append_printf(text,
                                   "<trait id='l%d_%d_%d'><link to='l%d_%d_0' weight='%d'/>"
                                   "<link to='l%d_%d_1'/></trait>\n",
                                   i, trait / 2, trait % 2, i, below, 1 + trait % 2, i, below);
        }
    }
    end_with_sets(text, 0, "");
    for (int i = 0; i < LADDERS; i++) {
        g_string_append_printf(text, "<normal trait='m.l%d_%d_0' sd='0.2'/>\n", i, depth);
    }
}

/* The last links to all the others, half of which are set. */
static void write_traits(GString *text, int count)
{
    g_string_append(text, "<model id='m' aspect='a'>\n");
    write_leaves(text, count - 1);
    g_string_append(text, "<trait id='whole'>\n");
    for (int i = 0; i < count - 1; i++) {
        g_string_append_printf(text, "<link to='t%d' weight='%d'/>\n", i, 1 + i % 7);
    }
    g_string_append(text, "</trait>\n");
    end_with_sets(text, count / 2, "");
    g_string_append(text, "<normal trait='m.whole' sd='0.2'/>\n");
}

/* As many leaves as there are terms in the expression that they share. */
static void write_defaults(GString *text, int count)
{
    g_string_append(text, "<model id='shared' aspect='a'><defaults half-life='10");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(text, " + m.t%d", i);
    }
    g_string_append(text, "'/>\n");
    write_leaves(text, count);
    g_string_append(text, "</model><model id='m' aspect='a'>\n");
    write_leaves(text, count);
    end_with_sets(text, 0, "");
}

/* Each is kept, and varied too. */
static void write_keeps(GString *text, int count)
{
    g_string_append(text, "<model id='m' aspect='a'>\n");
    write_leaves(text, count);
    end_with_sets(text, count, "keep='true'");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(text, "<normal trait='m.t%d' sd='0.2'/>\n", i);
    }
}

static const struct Extreme {
    const char *id;
    const char *what;
    int size;
    void (*write)(GString *text, int size);
} extremes[] = {
    {"links", "levels of links", 64, write_ladders},
    {"traits", "traits", 65000, write_traits},
    {"defaults", "leaves and terms in defaults", 20000, write_defaults},
    {"keeps", "keeps in a member", 60000, write_keeps},
};

/* ---- Timing --------------------------------------------------------------------------------- */

static double processor_ms(void)
{
    return (double)clock() * 1e3 / CLOCKS_PER_SEC;
}

/* The game supplies the memory, so the system's cost of providing it is left out. */
static bool open_spawn_and_read(GBytes *bytes, const mien_world_def *def, void *memory)
{
    const mien_blob *blob = NULL;
    uint64_t size = 0;
    mien_world *world = NULL;
    mien_spawn_def spawn = {.size = sizeof spawn, .population = mien_id_of("all")};
    mien_entity entity = 0;
    if (mien_blob_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &blob, NULL) !=
            MIEN_OK ||
        mien_world_size(blob, def, &size) != MIEN_OK ||
        mien_world_create(blob, def, memory, size, &world) != MIEN_OK ||
        mien_spawn_with(world, &spawn, &entity) != MIEN_OK) {
        return false;
    }
    g_autoptr(GArray) traits = catalog_list(blob, MIEN_KIND_TRAIT);
    bool fine = true;
    for (guint i = 0; fine && i < traits->len; i++) {
        float value = 0;
        fine = mien_get(world, entity, catalog_at(traits, i)->id, &value) == MIEN_OK;
    }
    return fine;
}

typedef struct Costs {
    double compile_ms[RUNS];
    double use_ms[RUNS];
} Costs;

static bool measure(const struct Extreme *extreme, int size, Costs *costs)
{
    GString *text = g_string_new("<mien version='1'>\n");
    extreme->write(text, size);
    g_autoptr(GBytes) source =
        g_string_free_to_bytes(g_string_append(text, "</population></mien>"));
    bool fine = true;
    for (int i = 0; fine && i < RUNS; i++) {
        double start = processor_ms();
        g_autoptr(Compilation) compilation =
            compile_bytes("extreme.xml", source, &(CompileOptions){0});
        costs->compile_ms[i] = processor_ms() - start;
        const mien_world_def def = {.size = sizeof def, .capacity = 1};
        g_auto(OwnedWorld) owned = {NULL, NULL};
        fine = owned_world_init(&owned, compilation->blob, &def) == MIEN_OK;
        start = processor_ms();
        fine = fine && open_spawn_and_read(compilation->bytes, &def, owned.memory);
        costs->use_ms[i] = processor_ms() - start;
    }
    return fine;
}

static void add_row(const Table *table, const struct Extreme *extreme, const char *step,
                    const char *work, double *large, double *small)
{
    g_autofree char *id = g_strdup_printf("extremes.%s.%s", extreme->id, step);
    g_autofree char *fewer = g_strdup_printf("%d", extreme->size / GROWTH);
    table_add(table, &(Row){id, work, median(large, RUNS), "ms", TIMES_AS_MUCH, fewer,
                            median(small, RUNS), MOST_COST});
}

bool bench_extremes(const Table *table)
{
    for (size_t i = 0; i < G_N_ELEMENTS(extremes); i++) {
        const struct Extreme *extreme = &extremes[i];
        Costs small;
        Costs large;
        if (!measure(extreme, extreme->size / GROWTH, &small) ||
            !measure(extreme, extreme->size, &large)) {
            return false;
        }
        table_heading(table, "%d %s", extreme->size, extreme->what);
        add_row(table, extreme, "compile", "compile", large.compile_ms, small.compile_ms);
        add_row(table, extreme, "use", "open, spawn, read all", large.use_ms, small.use_ms);
    }
    return true;
}
