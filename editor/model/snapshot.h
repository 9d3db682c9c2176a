/* One compilation of the document, shared by everything that still shows it, and queries on its
 * project. */
#ifndef EDITOR_MODEL_SNAPSHOT_H
#define EDITOR_MODEL_SNAPSHOT_H

#include "compiler/driver.h"
#include "compiler/model/characters.h"

typedef struct Snapshot {
    Compilation *compilation;
    const Project *project;
    const mien_blob *blob; /* includes the scenarios; null if the project has errors */
    uint64_t revision;     /* of the document */
} Snapshot;

/* Takes ownership of the compilation. */
Snapshot *snapshot_new(Compilation *compilation, uint64_t revision);
Snapshot *snapshot_ref(Snapshot *snapshot);
void snapshot_unref(Snapshot *snapshot);

/* These return the readable name if there is one, or else the id. A trait's id is shown without its
 * model. */
const char *trait_title(const Trait *trait);
const char *named_title(const Named *named);
const char *model_aspect(const Model *model);

/* Returns a trait's or choice's id without its model. */
const char *own_id(const Named *named);

/* Returns the model's traits that the project includes, in the order written. */
GPtrArray *model_traits(const Model *model);

/* Returns the models that the project includes, grouped by aspect, in the order declared. */
GPtrArray *project_models(const Project *project);

/* Like project_models, but only those with this scope. */
GPtrArray *models_of_scope(const Project *project, mien_scope scope);

/* Returns MIEN_OF_THINGS for a thing, and MIEN_OF_CHARACTERS for anything else, including null. */
mien_scope scope_of_character(const Character *character);

/* Returns a link's weight as a fraction of the total, or of the largest if the trait takes its
 * strongest part. */
double link_share(const Trait *trait, const Link *link);

/* Rounds a dragged value to a power of ten that suits the trait's range, such as 0.01 for -1..1. */
double round_for_range(double value, const Trait *trait);

/* Returns whether `text` contains `part`, ignoring case. `text` may be null. */
bool text_matches(const char *text, const char *part);

/* Returns whether the trait's id or name contains any of the comma-separated parts of `filter`. */
bool trait_matches(const Trait *trait, const char *filter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_unref)

#endif
