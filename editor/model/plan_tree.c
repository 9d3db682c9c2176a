/* Expands a goal's conditions through the compiler's effect index. */
#include "editor/model/plan_tree.h"

#include "compiler/lower/effect_index.h"
#include "editor/model/snapshot.h"

/* Each step of a plan takes two levels, and the panel can draw lines for no more. */
enum { DEEPEST = 32 };

typedef struct Tree {
    const EffectIndex *index;
    GHashTable *opened; /* each action is expanded once, which ends cycles and bounds the size */
    GArray *branches;
} Tree;

static void add_branch(Tree *tree, Branch branch)
{
    for (guint i = tree->branches->len; i-- > 0;) {
        Branch *earlier = &g_array_index(tree->branches, Branch, i);
        if (earlier->depth <= branch.depth) {
            earlier->is_last &= earlier->depth < branch.depth;
            break;
        }
    }
    branch.is_last = true;
    g_array_append_val(tree->branches, branch);
}

static void add_conditions(Tree *tree, const Behaviour *owner, const GArray *criteria, guint depth);

static bool has_requirements(const Behaviour *action)
{
    return node_seek(action->named.node->first_child, ELEMENT_REQUIRE) != NULL;
}

static void add_actions(Tree *tree, const GPtrArray *helpful_actions, guint depth)
{
    FOR_EACH (const Behaviour, action, helpful_actions) {
        bool is_new = g_hash_table_add(tree->opened, (void *)action);
        add_branch(tree, (Branch){depth, action, action->named.node, named_title(&action->named),
                                  .is_repeat = !is_new && has_requirements(action)});
        if (is_new && depth < DEEPEST) {
            add_conditions(tree, action, action->criteria, depth + 1);
        }
    }
}

static void add_conditions(Tree *tree, const Behaviour *owner, const GArray *criteria, guint depth)
{
    for (guint i = 0; i < criteria->len; i++) {
        const Criterion *criterion = &g_array_index(criteria, Criterion, i);
        if (!criterion->curve) {
            g_autoptr(GPtrArray) helpful_actions =
                effect_index_find(tree->index, owner, criterion->expression);
            add_branch(tree, (Branch){depth, NULL, criterion->node, criterion->text,
                                      .is_stuck = helpful_actions->len == 0});
            add_actions(tree, helpful_actions, depth + 1);
        }
    }
}

GArray *plan_tree(const Project *project, const Behaviour *goal)
{
    g_autoptr(EffectIndex) index = effect_index_new(project);
    g_autoptr(GHashTable) opened = g_hash_table_new(NULL, NULL);
    Tree tree = {index, opened, g_array_new(false, false, sizeof(Branch))};
    add_conditions(&tree, goal, goal->wants, 0);
    return tree.branches;
}
