/* What a whole mind takes in memory, and in a save. */
#include "compiler/driver.h"
#include "tests/bench/bench.h"
#include "town.h"

#include <stdio.h>
#include <stdlib.h>

enum { CHARACTERS = 100000, VILLAGERS = 10000, WARM_SECONDS = 300, ROUNDS = 11, MOST_BYTES = 2048 };

static Compilation *compile_example(const char *name)
{
    g_autofree char *path = g_strdup_printf(MODELS "/examples/%s/%s.xml", name, name);
    return compile_file(path, &(CompileOptions){.library = MODELS "/library"}, NULL);
}

static bool print_memory(const char *name)
{
    g_autoptr(Compilation) example = compile_example(name);
    mien_world_def def = {sizeof def, CHARACTERS, .ties = 8, .memories = 16};
    uint64_t size = 0;
    if (!example || mien_world_size(example->blob, &def, &size) != MIEN_OK) {
        return false;
    }
    printf("  %-10s %4u leaves %6.0f bytes a character (target %d)\n", name,
           example->project->leaf_count, (double)size / CHARACTERS, MOST_BYTES);
    return true;
}

static void print_saves(const mien_blob *blob)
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
        gint64 start = g_get_monotonic_time();
        CHECK(mien_save(town.world, MIEN_WORLD, save.data, save.size, &size));
        gint64 middle = g_get_monotonic_time();
        CHECK(mien_restore(town.world, save.data, size, NULL));
        saving[round] = (double)(middle - start) / 1000;
        restoring[round] = (double)(g_get_monotonic_time() - middle) / 1000;
    }
    printf("A town of %u entities after %d s: its save has %.0f bytes for each,\n"
           "  and takes %.0f ms to write and %.0f ms to restore\n",
           town.count, WARM_SECONDS, (double)save.size / town.count, median(saving, ROUNDS),
           median(restoring, ROUNDS));
    free(save.data);
    town_free(&town);
}

bool bench_minds(void)
{
    printf("\nWhole minds on ffm, mbti and ekman, with 8 ties and 16 memories, in a world of %d\n",
           CHARACTERS);
    bool fine = print_memory("brothers") && print_memory("village");
    g_autoptr(Compilation) village = compile_example("village");
    if (fine) {
        print_saves(village->blob);
    }
    return fine;
}
