/* MienProject: a compiled project, as a resource. */
#ifndef MIEN_GODOT_PROJECT_H
#define MIEN_GODOT_PROJECT_H

#include "class.h"

#include <mien.h>

/* Verified bytes in memory of their own, which nothing in Godot can change. */
typedef struct Blob {
    const mien_blob *opened;
    void *bytes;
    size_t size;
} Blob;

/* Gives null, or what is wrong with the bytes. */
const char *blob_copy(Blob *blob, const void *bytes, size_t size);
void blob_clear(Blob *blob);

/* These take a null blob as an empty one. A description that is not found has an id of zero, and
 * empty texts. */
mien_info blob_describe(const mien_blob *blob, mien_kind kind, mien_id id);
mien_id *blob_list(const mien_blob *blob, mien_kind kind, uint32_t *count);

/* Finds an id, or else logs an error and gives zero. */
mien_id blob_find(const mien_blob *blob, mien_kind kind, const char *text, const void *asker);

typedef struct Project {
    Instance instance;
    Value bytes;
    char *errors;
    Blob blob;
    uint64_t revision; /* differs after any change, and between any two projects */
} Project;

extern const Class project_class;

Project *project_in(Value value);

#endif
