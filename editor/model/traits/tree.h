/* Arranges each model's traits as a tree, so that a factor can fold its parts away. */
#ifndef EDITOR_MODEL_TRAITS_TREE_H
#define EDITOR_MODEL_TRAITS_TREE_H

#include "editor/model/traits/inputs.h"

typedef struct Branch Branch;

/* A model, or a trait. A trait goes under the one trait of its model that links to it, or else
 * under a linked trait that it is named after, or else under its model. */
struct Branch {
    const Named *named;
    const Model *model;
    const Trait *trait; /* null for a model */
    GArray *inputs;     /* null for a model */
    Branch *parent;
    Branch *first_child;
    Branch *next;
    const Input *link; /* the parent's link to it, or null */
    uint32_t size;     /* how many traits are under it, at any depth */
    uint32_t index;    /* in `branches` */
};

typedef struct TraitTree {
    Branch *branches; /* the models, then the traits */
    uint32_t model_count;
    uint32_t count;
    GHashTable *by_id;
} TraitTree;

/* It points into the project, which must outlive it. */
TraitTree *trait_tree_new(const Project *project);
void trait_tree_free(TraitTree *tree);

/* Returns null if `id` is null, or the project includes no such model or trait. */
Branch *trait_tree_find(const TraitTree *tree, const char *id);

/* Returns its title, less any start that repeats its parent's, as in "Power, urge". */
const char *branch_title(const Branch *branch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TraitTree, trait_tree_free)

#endif
