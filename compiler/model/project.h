/* A compiled project: what its sources mean. It is read-only once the compiler returns, so threads
 * may share it. After an error it holds all that could be understood. */
#ifndef COMPILER_MODEL_PROJECT_H
#define COMPILER_MODEL_PROJECT_H

#include "compiler/model/named.h"
#include "compiler/source/diagnostics.h"
#include "compiler/source/pool.h"

enum {
    MAX_DEPTH = 64, /* of a chain of links, of formulas or of `like` */
    MAX_CHARACTERS = 1000000,
    MAX_TERMS = 16000000
};

typedef struct Model Model;
typedef struct Trait Trait;

typedef struct Project {
    Pool *pool; /* owns everything below */
    Diagnostics *diagnostics;

    const char *library;     /* the folder that `library:` names, or null */
    GPtrArray *sources;      /* of Source, the root first */
    GPtrArray *files;        /* of File: the XML that could be read */
    GPtrArray *casts;        /* of CastFile */
    GPtrArray *line_rows;    /* of Node: an <option> for each row of each sheet of lines */
    GPtrArray *dependencies; /* the path of every file and folder that was read */
    bool lossy;              /* something could not be read, so definitions may be missing */

    Registry models; /* traits.h */
    Registry traits;
    Registry choices;    /* choices.h */
    Registry characters; /* characters.h */
    Registry populations;
    Registry statuses; /* statuses.h */
    Registry roles;    /* behaviour.h */
    Registry events;   /* every action is one too */
    Registry actions;
    Registry goals;
    Registry routines;
    Registry rules;
    Registry policies;  /* policy.h */
    Registry scenarios; /* scenario.h */
    GHashTable *tags;   /* a set of ids */
    GHashTable *lines;  /* from the mien_id of each line to its Option */

    GPtrArray *numbered; /* the taken traits in the blob's order: leaves first, then by id */
    uint32_t leaf_count;
    uint32_t expression_count;
} Project;

/* An empty project. */
Project *project_new(void);
void project_free(Project *project);

/* An empty registry, which the pool owns. */
Registry registry_new(Pool *pool, const char *noun);

/* Within the model `scope`, which may be null, a trait's id needs no prefix. */
Trait *find_trait(const Project *project, const Model *scope, const char *id);

/* The place to report a problem with the project as a whole. */
static inline Place project_place(const Project *project)
{
    return (Place){project->sources->pdata[0], 0};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

#endif
