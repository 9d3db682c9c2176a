/* What the fuzz targets share. A target passes unless it crashes, leaks, hangs or fails a
 * `require`. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "compiler/driver.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition) ((condition) ? (void)0 : fuzz_fail(#condition))
G_NORETURN void fuzz_fail(const char *condition);

/* exercise.c: describes all that a blob has, spawns it, changes it, asks its choices and runs its
 * minds. */
void exercise_blob(const mien_blob *blob);

/* exercise.c: the same for a world that has these entities, such as one restored from a save. */
enum { MOST_ENTITIES = 12 };
void exercise_world(const mien_blob *blob, mien_world *world, const mien_entity *entities,
                    uint32_t count);

/* source.c: compiles `xml`, which may name cast.csv if that is given, and exercises the result. */
void exercise_source(GBytes *xml, GBytes *csv);

#endif
