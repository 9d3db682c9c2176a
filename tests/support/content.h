/* Compiling sources and playing them, in this process. Everything lasts until the test ends. */
#ifndef TESTS_CONTENT_H
#define TESTS_CONTENT_H

#include "compiler/driver.h"
#include "playtest/sim/catalog.h"
#include "tests/support/test.h"

#define LIBRARY_FOLDER SOURCE_ROOT "/models/library"
#define EXAMPLES_FOLDER SOURCE_ROOT "/models/examples"
#define EVERYTHING SOURCE_ROOT "/tests/support/everything.xml"

#define assert_ok(call) ck_assert_int_eq(call, MIEN_OK)

/* The worked example of docs/reference/traits.md, without its characters. */
extern const char *const TWO_MODELS;

/* `body` inside <mien>, starting on line 2. */
char *wrapped(const char *body);

Compilation *try_file(const char *path);
Compilation *try_body(const char *body); /* as main.xml */

/* Every diagnostic, as the command prints it. */
char *problems_of(const Compilation *compilation);

/* These fail the test on any diagnostic but the warnings of compiler/lint, since a test of the
 * runtime often needs content that no game would want. test_lint.c holds the models to those. */
const mien_blob *blob_of(const Compilation *compilation);
const mien_blob *compile_body(const char *body);

/* Fails unless there is exactly one diagnostic, with this code, whose text contains `part`. */
const Diagnostic *only_problem(const Compilation *compilation, const char *code, const char *part);

void assert_same_blob(const Compilation *a, const Compilation *b);

mien_world *world_with(const mien_blob *blob, const mien_world_def *def);

/* One entity, with its world. */
typedef struct Actor {
    const mien_blob *blob;
    mien_world *world;
    mien_entity entity;
} Actor;

/* Spawns a character, or with null a blank one: in a new world, or in the same one as `other`. */
Actor actor_from(const mien_blob *blob, const char *character);
Actor actor_beside(Actor other, const char *character);

float value_of(Actor actor, const char *trait);
void set_value(Actor actor, const char *trait, double value);
void add_value(Actor actor, const char *trait, double amount);
void pass_seconds(Actor actor, double seconds);

/* The id of the option chosen, or "" if all are ruled out. */
const char *choice_of(Actor actor, const char *choice);
const char *choice_about(Actor actor, const char *choice, mien_entity target);

#endif
