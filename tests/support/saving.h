/* Saving and restoring scenes. Everything lasts until the test ends. */
#ifndef TESTS_SAVING_H
#define TESTS_SAVING_H

#include "tests/support/minds.h"

#define FIXTURES SOURCE_ROOT "/tests/fixtures"

typedef struct Save {
    char *bytes;
    size_t size;
} Save;

Save save_of(mien_world *world, mien_entity entity);
Save save_from(const char *path);
void assert_same_save(Save a, Save b);

/* After its bytes have been changed on purpose. */
void repair_checksum(Save save);

/* A new scene with the save's options, and the save restored into it. `report` may be null. */
Scene scene_restored(const mien_blob *blob, Save save, mien_restore_report *report);

/* One with room for its differences. */
mien_restore_report new_report(void);

/* As in "dropped me.old; added me.new". */
const char *differences_in(const mien_restore_report *report);

mien_entity entity_named(Scene scene, const char *name);

#endif
