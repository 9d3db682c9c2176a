/* Finds each trait's parent. */
#include "editor/model/traits/tree.h"

#include "compiler/source/text.h"

Branch *trait_tree_find(const TraitTree *tree, const char *id)
{
    return id ? g_hash_table_lookup(tree->by_id, id) : NULL;
}

static Branch *add_branch(TraitTree *tree, const Model *model, const Trait *trait)
{
    Branch *branch = &tree->branches[tree->count];
    *branch = (Branch){trait ? &trait->named : &model->named, model, trait, .index = tree->count};
    tree->count++;
    g_hash_table_insert(tree->by_id, (void *)branch->named->id, branch);
    return branch;
}

/* A project with errors may have a cycle of links, which must not become a cycle of parents. */
static bool adopt(Branch *parent, Branch *child)
{
    for (const Branch *above = parent; above; above = above->parent) {
        if (above == child) {
            return false;
        }
    }
    child->parent = parent;
    return true;
}

/* Returns the trait that the input links to, if that is in the same model. */
static Branch *part_of(const TraitTree *tree, const Branch *whole, const Input *input)
{
    bool is_part = input->kind == INPUT_LINK && input->from->model == whole->model;
    return is_part ? trait_tree_find(tree, input->from_id) : NULL;
}

static void adopt_parts(TraitTree *tree)
{
    g_autofree uint32_t *wholes = g_new0(uint32_t, tree->count);
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = tree->model_count; i < tree->count; i++) {
            Branch *whole = &tree->branches[i];
            for (guint j = 0; j < whole->inputs->len; j++) {
                const Input *input = &g_array_index(whole->inputs, Input, j);
                Branch *part = part_of(tree, whole, input);
                if (part && pass == 0) {
                    wholes[part->index]++;
                } else if (part && wholes[part->index] == 1 && adopt(whole, part)) {
                    part->link = input;
                }
            }
        }
    }
}

static void adopt_by_name(TraitTree *tree, Branch *branch)
{
    g_autofree char *stem = g_strdup(branch->named->id);
    for (char *end = strrchr(stem, '_'); end && !branch->parent; end = strrchr(stem, '_')) {
        *end = '\0';
        Branch *whole = trait_tree_find(tree, stem);
        if (whole && whole->trait && whole->trait->link_count > 0) {
            adopt(whole, branch);
        }
    }
    if (!branch->parent) {
        branch->parent = trait_tree_find(tree, branch->model->named.id);
    }
}

TraitTree *trait_tree_new(const Project *project)
{
    g_autoptr(GPtrArray) models = project_models(project);
    g_autoptr(GPtrArray) traits = g_ptr_array_new();
    FOR_EACH (const Model, model, models) {
        g_ptr_array_extend_and_steal(traits, model_traits(model));
    }
    TraitTree *tree = g_new(TraitTree, 1);
    *tree = (TraitTree){g_new(Branch, models->len + traits->len), models->len, 0, id_table_new()};
    FOR_EACH (const Model, model, models) {
        add_branch(tree, model, NULL);
    }
    FOR_EACH (const Trait, trait, traits) {
        add_branch(tree, trait->model, trait)->inputs = trait_inputs(project, trait);
    }
    adopt_parts(tree);
    for (uint32_t i = tree->model_count; i < tree->count; i++) {
        adopt_by_name(tree, &tree->branches[i]);
    }
    for (uint32_t i = tree->count; i-- > tree->model_count;) {
        Branch *branch = &tree->branches[i];
        branch->next = branch->parent->first_child;
        branch->parent->first_child = branch;
        for (Branch *above = branch->parent; above; above = above->parent) {
            above->size++;
        }
    }
    return tree;
}

void trait_tree_free(TraitTree *tree)
{
    for (uint32_t i = tree->model_count; i < tree->count; i++) {
        g_array_unref(tree->branches[i].inputs);
    }
    g_hash_table_unref(tree->by_id);
    g_free(tree->branches);
    g_free(tree);
}

const char *branch_title(const Branch *branch)
{
    if (!branch->trait) {
        return named_title(branch->named);
    }
    const char *title = trait_title(branch->trait);
    const char *above = branch->parent->trait ? trait_title(branch->parent->trait) : NULL;
    const char *rest = above && g_str_has_prefix(title, above) ? title + strlen(above) : "";
    return g_str_has_prefix(rest, ", ") && rest[2] ? rest + 2 : title;
}
