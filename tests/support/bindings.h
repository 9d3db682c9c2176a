/* What the tests of the C# and JavaScript wrappers share. */
#ifndef TESTS_BINDINGS_H
#define TESTS_BINDINGS_H

#include "tests/support/install.h"

/* What packaging/example prints in both languages. */
#define EXAMPLE_WITH_A_SAVE "Ada snaps.\nAda shrugs.\nAda snaps.\n"

/* Copies tests/shipping/bindings here, and compiles tour.mien, patched.mien and TourIds.cs. */
void prepare_tour(void);

/* Runs a command that must print tour.txt. */
void assert_tours(const char *command);

/* `claims` is what a wrapper believes, a line each:
 *
 *     CONSTANT(name, value)  STRUCT(name, size)  FIELD(struct, name, offset, size)
 *     FUNCTION(name, how many parameters)
 *
 * Fails unless it covers all of mien.h but the names that match the pattern `exempt`, and unless
 * `compiler` lays the structs out alike. */
void assert_follows_header(const char *claims, const char *compiler, const char *exempt);

#endif
