/* The chains that the planner can follow from a goal: each condition, the actions that help it,
 * their own requirements, and so on. */
#ifndef EDITOR_MODEL_PLAN_TREE_H
#define EDITOR_MODEL_PLAN_TREE_H

#include "compiler/model/origin.h"

typedef struct Branch {
    guint depth;
    const Behaviour *action; /* null for a condition */
    const Node *node;
    const char *text;
    bool is_last;   /* among its siblings */
    bool is_stuck;  /* a condition that no action brings about */
    bool is_repeat; /* an action whose requirements are shown further up */
} Branch;

/* Returns an array of Branch in depth-first order. The project must have no errors. */
GArray *plan_tree(const Project *project, const Behaviour *goal);

#endif
