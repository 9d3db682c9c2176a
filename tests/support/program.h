/* Running programs as a user would. Everything lasts until the test ends. */
#ifndef TESTS_PROGRAM_H
#define TESTS_PROGRAM_H

#include "tests/support/test.h"

#include <json-glib/json-glib.h>

#define MIEN_PROGRAM BUILD_ROOT "/cli/mien"

typedef struct Run {
    int status;
    const char *out;
    const char *err;
} Run;

/* Runs a shell command, with the built `mien` on the PATH. A crash fails the test. */
Run shell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same, but any status other than 0 fails the test too. Gives standard output. */
const char *shell_ok(const char *format, ...) G_GNUC_PRINTF(1, 2);

JsonObject *parse_json(const char *text);

/* One of the characters that `mien show --json` printed. */
JsonObject *shown_character(const char *output, guint index);
double shown_trait(JsonObject *character, const char *trait);

#endif
