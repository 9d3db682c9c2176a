/* What a whole mind takes in memory, and in a save. */
#include "compiler/driver.h"
#include "tests/bench/bench.h"
#include "town.h"

#include <stdlib.h>

enum { CHARACTERS = 100000, VILLAGERS = 10000, WARM_SECONDS = 300, ROUNDS = 11, MOST_BYTES = 2048 };

static bool add_memory(const Table *table, const char *name)
{
    g_autoptr(Compilation) example = compile_example(name);
    mien_world_def def = {sizeof def, CHARACTERS, .ties = 8, .memories = 16};
    uint64_t size = 0;
    if (!example || mien_world_size(example->blob, &def, &size) != MIEN_OK) {
        return false;
    }
    g_autofree char *id = g_strconcat("minds.memory.", name, NULL);
    g_autofree char *work =
        g_strdup_printf("A mind in the %s, of %u leaves", name, example->project->leaf_count);
    table_add(table, &(Row){id, work, (double)size / CHARACTERS, "bytes", BY_ITSELF,
                            .target = MOST_BYTES});
    return true;
}

static void add_saves(const Table *table, const mien_blob *blob)
{
    Town town = town_plan(blob, (mien_world_def){.beat = MIEN_SECOND}, VILLAGERS);
    town_populate(&town);
    for (int second = 0; second < WARM_SECONDS; second++) {
        town_pass_second(&town);
    }
    Bytes save = town_save(&town, MIEN_WORLD);
    double saving[ROUNDS];
    double restoring[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t size = 0;
        double start = clock_ms();
        CHECK(mien_save(town.world, MIEN_WORLD, save.data, save.size, &size));
        double middle = clock_ms();
        CHECK(mien_restore(town.world, save.data, size, NULL));
        saving[round] = middle - start;
        restoring[round] = clock_ms() - middle;
    }
    const Row rows[] = {
        {"minds.save.size", "A save of 10,000 villagers, an entity", (double)save.size / town.count,
         "bytes", .comparison = BY_ITSELF},
        {"minds.save.write", "Writing it", median(saving, ROUNDS), "ms", .comparison = BY_ITSELF},
        {"minds.save.restore", "Restoring it", median(restoring, ROUNDS), "ms",
         .comparison = BY_ITSELF},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        table_add(table, &rows[i]);
    }
    free(save.data);
    town_free(&town);
}

bool bench_minds(const Table *table)
{
    table_heading(table, "Whole minds on ffm, mbti and ekman, with 8 ties and 16 memories");
    bool fine = add_memory(table, "brothers") && add_memory(table, "village");
    g_autoptr(Compilation) village = compile_example("village");
    if (fine) {
        add_saves(table, village->blob);
    }
    return fine;
}
