/* What the passes share while they fill in a project. Nothing outside the compiler sees it, and it
 * is gone by the time the compiler returns. */
#ifndef COMPILER_MODEL_BUILDER_H
#define COMPILER_MODEL_BUILDER_H

#include "compiler/model/project.h"
#include "compiler/schema/elements.h"
#include "compiler/source/includes.h"

typedef struct Overrides Overrides;

typedef struct Builder {
    Project *project;
    Pool *pool;               /* the project's */
    Diagnostics *diagnostics; /* likewise */
    Pool *scratch;            /* for what only the passes need */
    Loader loader;

    GHashTable *expressions; /* by Attribute, so that a model's defaults are compiled once */
    GHashTable *remembered;  /* from each id and tag of events to whether any has a memory */
    GPtrArray *ordered;      /* the taken traits, each after all that it reads */
    GHashTable *reached;     /* from a Source to the set of those that it leads to by includes */
    Overrides *overrides;
} Builder;

/* builder.c */

/* Starts to fill in an empty project. */
void builder_init(Builder *builder, Project *project);

/* Starts a builder for trying expressions against a finished project, which it leaves unchanged.
 * Declare nothing with it. Its code and diagnostics are its own, and go when it is cleared. */
void builder_init_trial(Builder *builder, const Project *project);

void builder_clear(Builder *builder);

/* Fills in what every definition has. Its id is given `prefix` and a dot, unless that is null.
 * False if the node has no usable id. */
bool named_init(Builder *builder, Named *named, const Node *node, const char *prefix, bool taken);

/* Adds a definition. False, with an error, if its id is in use. */
bool registry_declare(Builder *builder, Registry *registry, Named *named);
void report_duplicate(Builder *builder, const Named *second, const Named *first);

/* resolve.c */

/* Whether an unknown id may be defined in something that could not be read. Such an id is not
 * reported, since the first error explains it. `scope` may be null. */
bool may_be_lost(const Builder *builder, const Model *scope, const char *id);

/* Null, with an error that suggests the nearest id, if there is no such definition. */
void *registry_resolve(Builder *builder, const Registry *registry, const char *id, Place place);

/* The same for the id in an attribute. Null, with no error, if the attribute is absent. */
void *resolve_attribute(Builder *builder, const Registry *registry, const Node *node, Field field);

/* The same for a trait, as find_trait looks for it. */
Trait *resolve_trait(Builder *builder, const Model *scope, const char *id, Place place);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Builder, builder_clear)

#endif
