/* Usage: mien-bench [--json] [GROUP...] */
#include "tests/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    bool (*run)(const Table *table);
} groups[] = {
    /* First, since a child process is charged with its parent's peak of memory. */
    {"compile", bench_compile},     {"choose", bench_choose},   {"plan", bench_plan},
    {"city", bench_city},           {"dormant", bench_dormant}, {"crowds", bench_crowds},
    {"minds", bench_minds},         {"train", bench_train},     {"extremes", bench_extremes},
    {"recording", bench_recording},
};

static bool is_group(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        if (g_str_equal(name, groups[i].name)) {
            return true;
        }
    }
    return false;
}

static int refuse(const char *name)
{
    g_printerr("mien-bench: there is no group '%s'. They are:", name);
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        g_printerr(" %s", groups[i].name);
    }
    g_printerr("\n");
    return 2;
}

int main(int argc, const char **argv)
{
    Table table = {argc > 1 && g_str_equal(argv[1], "--json")};
    const char *const *names = argv + (table.is_json ? 2 : 1);
    for (const char *const *name = names; *name; name++) {
        if (!is_group(*name)) {
            return refuse(*name);
        }
    }
    bool fine = true;
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        if ((!*names || g_strv_contains(names, groups[i].name)) && !groups[i].run(&table)) {
            g_printerr("mien-bench: the work of '%s' came out wrong\n", groups[i].name);
            fine = false;
        }
    }
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
