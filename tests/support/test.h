/* Check, with tests that register themselves. Each file is a suite. Each test runs in a process of
 * its own, in an empty folder of its own. */
#ifndef TESTS_TEST_H
#define TESTS_TEST_H

#include <check.h>
#include <glib.h>
#include <stdbool.h>

void test_register(const char *file, const TTest *test, int rounds);

/* Runs the body once for each `_i` below `rounds`. */
#define TEST_EACH(name, rounds)                                                                    \
    static const TTest *name;                                                                      \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        test_register(__FILE__, name, (int)(rounds));                                              \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

#define assert_near(actual, expected, tolerance)                                                   \
    ck_assert_double_eq_tol(actual, expected, tolerance)

/* For tight loops: unlike ck_assert, these write nothing when they pass. */
#define expect_that(condition, ...) ((condition) ? (void)0 : (void)ck_abort_msg(__VA_ARGS__))
#define expect_near(actual, expected, tolerance, subject)                                          \
    check_near(actual, expected, tolerance, subject, __FILE__, __LINE__)
void check_near(double actual, double expected, double tolerance, const char *subject,
                const char *file, int line);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in:\n%.1500s", part, text)

#define assert_lacks(text, part)                                                                   \
    ck_assert_msg(strstr(text, part) == NULL, "unwanted \"%s\" in:\n%.1500s", part, text)

/* scratch.c. What these give is freed when the test ends. */
void scratch_enter(void);
void scratch_leave(void);
void *scratch_keep(void *thing, GDestroyNotify destroy);
char *format(const char *format, ...) G_GNUC_PRINTF(1, 2);
GString *scratch_string(const char *start);
GRand *scratch_random(int seed);

/* Writing makes any folders that are missing. */
void write_bytes(const char *path, const void *data, size_t size);
void write_file(const char *path, const char *text);
char *read_file(const char *path, size_t *size);

/* Puts this process in a locale with a decimal comma. */
void use_german_locale(void);

#endif
