/* What the tests of mien report and mien profile share. */
#ifndef TESTS_CLI_TRACE_HELPERS_H
#define TESTS_CLI_TRACE_HELPERS_H

#include "tests/support/program.h"

#include <sqlite3.h>

/* Runs SQL on a trace, to make it hold what no play would write. */
static inline void tamper(const char *path, const char *sql)
{
    sqlite3 *database = NULL;
    sqlite3_open_v2(path, &database, SQLITE_OPEN_READWRITE, NULL);
    ck_assert_int_eq(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

/* These read one element of a JSON array that is a member of `object`. */
static inline JsonObject *item(JsonObject *object, const char *list, guint index)
{
    return json_array_get_object_element(json_object_get_array_member(object, list), index);
}

static inline double number_at(JsonObject *object, const char *list, guint index)
{
    return json_array_get_double_element(json_object_get_array_member(object, list), index);
}

#endif
