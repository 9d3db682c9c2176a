/* Finds and reads the files of a project. */
#ifndef COMPILER_SOURCE_INCLUDES_H
#define COMPILER_SOURCE_INCLUDES_H

#include "compiler/source/diagnostics.h"
#include "compiler/source/pool.h"

enum { MAX_INCLUDE_DEPTH = 64 };

typedef struct Node Node;
typedef struct Attribute Attribute;

/* An XML file of the project. */
typedef struct File {
    Source *source;
    const Node *root;       /* null if it could not be read */
    GPtrArray *includes;    /* the Files that it includes without `only` */
    GPtrArray *named_files; /* those, and the ones that it includes with it */
    uint32_t depth;         /* the fewest includes that lead to it from the root */
    bool whole;             /* false if every way to it passes through an `only` */
} File;

/* The caller provides all but `lossy`, and owns it. */
typedef struct Loader {
    Pool *pool;
    Diagnostics *diagnostics;
    const char *library; /* the folder that `library:` names; may be null */
    GHashTable *unsaved; /* from real paths to the GBytes to read in their place; may be null */
    GHashTable *opened;  /* from the real path of each file met to its File, or null for a cast */

    /* What has been read. */
    GPtrArray *sources;      /* of Source; the array must free them */
    GPtrArray *files;        /* of File, only those with a root */
    GPtrArray *dependencies; /* the paths of files and folders */
    bool lossy;              /* something could not be read, so an unknown id may be in it */
} Loader;

/* Gives the path that an href names, from where the program is run. */
char *href_path(const Attribute *href);

/* Reads the root file, whose bytes are given, and all that it includes. */
void read_files(Loader *loader, const char *path, GBytes *bytes);

/* Reads the text of a <cast> or a <lines>. Null after an error, or if it has been read already. */
Source *read_sheet_source(Loader *loader, const Attribute *href);

#endif
