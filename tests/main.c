/* Runs every suite, or those whose names contain an argument: mien-tests test_drift
 * With --list before them, it only prints the names. */
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>

/* Only there to end a test that hangs. */
enum { TIMEOUT_SECONDS = 300 };

typedef struct Registered {
    const char *file;
    const TTest *test;
    int rounds;
} Registered;

static GArray *registered;

void test_register(const char *file, const TTest *test, int rounds)
{
    registered = registered ? registered : g_array_new(false, false, sizeof(Registered));
    Registered entry = {g_strrstr(file, "tests/") + strlen("tests/"), test, rounds};
    g_array_append_val(registered, entry);
}

static bool is_wanted(const char *file, char **filters)
{
    bool wanted = !*filters;
    for (; *filters; filters++) {
        wanted |= strstr(file, *filters) != NULL;
    }
    return wanted;
}

static SRunner *gather(char **filters)
{
    SRunner *runner = srunner_create(NULL);
    const char *file = "";
    TCase *tests = NULL;
    for (guint i = 0; i < registered->len; i++) {
        const Registered *entry = &g_array_index(registered, Registered, i);
        if (!is_wanted(entry->file, filters)) {
            continue;
        }
        if (strcmp(entry->file, file) != 0) {
            file = entry->file;
            Suite *suite = suite_create(file);
            tests = tcase_create(file);
            tcase_set_timeout(tests, TIMEOUT_SECONDS);
            tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
            suite_add_tcase(suite, tests);
            srunner_add_suite(runner, suite);
        }
        tcase_add_loop_test(tests, entry->test, 0, entry->rounds);
    }
    return runner;
}

static void list_suites(char **filters)
{
    const char *file = "";
    for (guint i = 0; i < registered->len; i++) {
        const Registered *entry = &g_array_index(registered, Registered, i);
        if (is_wanted(entry->file, filters) && strcmp(entry->file, file) != 0) {
            file = entry->file;
            puts(file);
        }
    }
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "--list") == 0) {
        list_suites(argv + 2);
        return EXIT_SUCCESS;
    }
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    g_unsetenv("MIEN_LIBRARY");
    SRunner *runner = gather(argv + 1);
    srunner_run_all(runner, CK_SILENT);
    int run = srunner_ntests_run(runner);
    int failed = srunner_ntests_failed(runner);
    srunner_print(runner, CK_NORMAL);
    srunner_free(runner);
    printf("%d passed, %d failed\n", run - failed, failed);
    return failed == 0 && run > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
