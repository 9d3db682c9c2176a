/* A compiled project. */
#ifndef COMPILER_MODEL_PROJECT_H
#define COMPILER_MODEL_PROJECT_H

#include "compiler/model/characters.h"
#include "compiler/model/choices.h"
#include "compiler/source/node.h"
#include "compiler/source/sheet.h"

enum { MAX_DEPTH = 64, MAX_CHARACTERS = 1000000, MAX_TERMS = 16000000 };

typedef struct File {
    Source *source;
    const Node *root;    /* null if it could not be read */
    GPtrArray *includes; /* the Files that it includes without `only` */
    uint32_t depth;
    bool whole; /* false if every way to it passes through an `only` */
} File;

typedef struct Project {
    Pool *pool;
    Diagnostics *diagnostics;
    const char *library;
    GHashTable *unsaved;
    bool for_playtest; /* scenarios go into the blob too */
    char **without;    /* ids to switch off, ending in null; or null */
    char *training;    /* the id of the policy that is about to be trained, or null */

    GPtrArray *sources;
    GPtrArray *files;
    GPtrArray *casts;
    GHashTable *opened;      /* the real path of each file met, to its File or to null */
    GPtrArray *dependencies; /* paths of every file and folder that was read */
    bool lossy;              /* something could not be read, so an unknown name may be in it */

    Registry models;
    Registry traits;
    Registry choices;
    Registry characters;
    Registry populations;
    Registry roles;
    Registry events; /* every action is one too */
    Registry actions;
    Registry goals;
    Registry routines;
    Registry rules;
    Registry policies;
    Registry scenarios;
    GHashTable *tags;        /* a set of ids */
    GHashTable *remembered;  /* each id and tag of events, to whether any of them has a memory */
    GHashTable *expressions; /* by Attribute: a model's defaults are compiled once */

    GPtrArray *ordered;  /* the taken traits, each after all that it reads */
    GPtrArray *numbered; /* the same in the blob's order: leaves first, then by id */
    uint32_t leaf_count;

    GPtrArray *lists;  /* GPtrArrays to free with the project */
    GPtrArray *arrays; /* GArrays likewise */
    GPtrArray *tables; /* and GHashTables */
} Project;

Project *project_new(void);
void project_free(Project *project);

/* These live as long as the project. */
GHashTable *project_id_table(Project *project);
Registry registry_new(Project *project, const char *noun);
GPtrArray *project_list(Project *project);
GArray *project_array(Project *project, size_t element_size);

/* Fills in what every named element has. `prefix` may be null. False if it has no usable id. */
bool named_init(Project *project, Named *named, const Node *node, const char *prefix, bool taken);

/* False, with an error, if the id is in use. */
bool registry_declare(Project *project, Registry *registry, Named *named);
void report_duplicate(Project *project, const Named *second, const Named *first);

/* Whether an unknown id may be in something that could not be read. `scope` may be null. */
bool may_be_lost(const Project *project, const Model *scope, const char *id);

/* Null, with an error that offers the nearest id, if there is none. */
void *registry_resolve(Project *project, const Registry *registry, const char *id, Place place);

/* The same for the id in an attribute. Null, with no error, if the attribute is absent. */
void *resolve_attribute(Project *project, const Registry *registry, const Node *node, Field field);

/* Inside a model, a bare id is enough. `scope` may be null. */
Trait *find_trait(const Project *project, const Model *scope, const char *id);
Trait *resolve_trait(Project *project, const Model *scope, const char *id, Place place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

#endif
