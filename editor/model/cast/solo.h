/* Reads one character after another from the runtime, each alone in a new world at time zero. */
#ifndef EDITOR_MODEL_CAST_SOLO_H
#define EDITOR_MODEL_CAST_SOLO_H

#include "editor/model/snapshot.h"

typedef struct Solo Solo;

/* The snapshot must have a blob, or be null. With null, there is nobody to read. */
Solo *solo_new(Snapshot *snapshot);
void solo_free(Solo *solo);

/* Replaces the character. A null id gives a blank one. Returns false if the blob lacks it. */
bool solo_spawn(Solo *solo, const char *id);

/* Returns NAN if nobody is spawned, or it has no such trait. `someone` is a Solo. */
double solo_value(const void *someone, const char *id);

/* Changes a value until the next spawn. */
void solo_set(Solo *solo, const char *trait, double value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solo, solo_free)

#endif
