/* What the library has to offer: an entry for each of its files. */
#ifndef EDITOR_MODEL_TRAITS_GALLERY_H
#define EDITOR_MODEL_TRAITS_GALLERY_H

#include "editor/model/traits/tree.h"

typedef struct GalleryEntry {
    char *name; /* as it follows `library:` */
    const File *file;
    const Branch *model; /* the file's main model, or null */
    const char *title;
    const char *aspect;
    char *summary;  /* the start of its note */
    char *needs;    /* the titles of the entries that it includes, or empty */
    uint32_t depth; /* the longest chain of includes under it */
} GalleryEntry;

typedef struct Gallery {
    Compilation *compilation; /* of every file together */
    TraitTree *tree;
    GPtrArray *entries; /* grouped by aspect, each after those that it builds on */
} Gallery;

/* It compiles the library, and may be called on any thread. `folder` may be null. */
Gallery *gallery_new(const char *folder);
void gallery_free(Gallery *gallery);

typedef enum Presence { PRESENCE_NONE, PRESENCE_NEEDED, PRESENCE_PART, PRESENCE_WHOLE } Presence;

/* Says whether the project's main file includes the entry, or else whether another file does. */
Presence gallery_presence(const GalleryEntry *entry, const Project *project);

/* Returns the Named definitions in the entry's file that can be included by themselves. */
GPtrArray *gallery_parts(const Gallery *gallery, const GalleryEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gallery, gallery_free)

#endif
