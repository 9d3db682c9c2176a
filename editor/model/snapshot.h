/* One compilation of the document, shared by whoever is still showing it. */
#ifndef EDITOR_MODEL_SNAPSHOT_H
#define EDITOR_MODEL_SNAPSHOT_H

#include "compiler/driver.h"
#include "compiler/model/characters.h"

typedef struct Snapshot {
    Compilation *compilation;
    const Project *project;
    const mien_blob *blob; /* made for a playtest; null if the project has errors */
    uint64_t revision;     /* of the document */
} Snapshot;

/* Takes the compilation. */
Snapshot *snapshot_new(Compilation *compilation, uint64_t revision);
Snapshot *snapshot_ref(Snapshot *snapshot);
void snapshot_unref(Snapshot *snapshot);

/* The name to show: the readable one, or else the id without any model. */
const char *trait_title(const Trait *trait);
const char *named_title(const Named *named);
const char *model_aspect(const Model *model);

/* A trait's or choice's id without its model. */
const char *own_id(const Named *named);

/* The model's traits that are in the project, in the order written. */
GPtrArray *model_traits(const Model *model);

/* The models that are in the project, grouped by aspect, in the order declared. */
GPtrArray *project_models(const Project *project);

/* Those of them that have this scope. */
GPtrArray *models_of_scope(const Project *project, mien_scope scope);

/* Whose traits it has: a thing's, or else a character's. `character` may be null. */
mien_scope scope_of_character(const Character *character);

/* A link's weight as the fraction that counts: of the sum, or of the heaviest. */
double link_share(const Trait *trait, const Link *link);

/* A dragged value, rounded to a power of ten that suits the trait's range: 0.01 for -1..1. */
double round_for_range(double value, const Trait *trait);

/* Whether `text` holds `part`, ignoring case. `text` may be null. */
bool text_matches(const char *text, const char *part);

/* Whether the trait's id or name holds any of the comma-separated parts of `filter`. */
bool trait_matches(const Trait *trait, const char *filter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_unref)

#endif
