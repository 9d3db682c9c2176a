/* Puts each trait after those that it reads, which finds cycles and chains that are too deep. */
#include "compiler/check/cycle.h"
#include "compiler/check/passes.h"

enum { UNSEEN, ON_PATH, IN_REPORTED_CYCLE, DONE };

/* The reads of a shared expression need visiting only for the first trait that has it. */
static uint32_t read_count(const Expression *expression)
{
    return expression && !expression->findings->is_ordered ? expression->read_count : 0;
}

/* A trait's inputs are its links, then what its expressions read. */
static uint32_t input_count(const Trait *trait)
{
    return trait->link_count + read_count(trait->expression) + read_count(start_on_reading(trait));
}

/* The expression that has an input past the links. `*index` becomes its place there. */
static const Expression *reader_of(const Trait *trait, uint32_t *index)
{
    *index -= trait->link_count;
    if (*index < read_count(trait->expression)) {
        return trait->expression;
    }
    *index -= read_count(trait->expression);
    return trait->start_expression;
}

static Trait *input_at(const Trait *trait, uint32_t index)
{
    if (index < trait->link_count) {
        return trait->links[index].to;
    }
    const Expression *reader = reader_of(trait, &index);
    return reader->reads[index];
}

static Place input_place(const Trait *trait, uint32_t index)
{
    return attribute_place(index < trait->link_count
                               ? node_attribute(trait->links[index].node, FIELD_LINK_TO)
                               : reader_of(trait, &index)->attribute);
}

static void finish_expression(Trait *trait, const Expression *expression)
{
    if (!expression) {
        return;
    }
    Findings *findings = expression->findings;
    bool is_ordered = true;
    for (uint32_t i = 0; i < read_count(expression); i++) {
        const Trait *input = expression->reads[i];
        findings->depth = MAX(findings->depth, input->expression_depth + 1);
        findings->reads_broken |= input->broken;
        is_ordered &= input->visit == DONE;
    }
    findings->is_ordered = is_ordered;
    trait->expression_depth = MAX(trait->expression_depth, findings->depth);
    trait->broken |= findings->reads_broken;
}

static void finish_trait(Project *project, Trait *trait)
{
    for (uint32_t i = 0; i < trait->link_count; i++) {
        const Trait *input = trait->links[i].to;
        trait->link_depth = MAX(trait->link_depth, input->link_depth + 1);
        trait->expression_depth = MAX(trait->expression_depth, input->expression_depth);
        trait->broken |= input->broken;
    }
    finish_expression(trait, trait->expression);
    finish_expression(trait, start_on_reading(trait));
    if (!trait->broken && MAX(trait->link_depth, trait->expression_depth) > MAX_DEPTH) {
        g_autofree char *what =
            g_strdup_printf("the chain of %s under %s",
                            trait->link_depth > MAX_DEPTH ? "links" : "formulas", trait->named.id);
        report_limit(project->diagnostics, trait->named.place, what, MAX_DEPTH, "levels");
        trait->broken = true;
    }
    trait->visit = DONE;
    g_ptr_array_add(project->ordered, trait);
}

static void close_cycle(Project *project, GPtrArray *path, Trait *input, uint32_t index)
{
    Trait *trait = path->pdata[path->len - 1];
    trait->broken = true;
    if (input->visit == ON_PATH) {
        guint start = path->len - 1;
        while (path->pdata[start] != input) {
            start--;
        }
        report_cycle(project, input_place(trait, index), "traits read each other", path, start);
        input->visit = IN_REPORTED_CYCLE;
    }
}

/* Depth first, with a stack of our own: the chain may be far deeper than is allowed. */
static void visit(Project *project, Trait *root, GPtrArray *path, GArray *next_inputs)
{
    Trait *entering = root;
    while (entering || path->len > 0) {
        if (entering) {
            entering->visit = ON_PATH;
            g_ptr_array_add(path, g_steal_pointer(&entering));
            g_array_set_size(next_inputs, path->len);
        }
        Trait *trait = path->pdata[path->len - 1];
        uint32_t index = g_array_index(next_inputs, uint32_t, path->len - 1)++;
        if (index >= input_count(trait)) {
            finish_trait(project, trait);
            g_ptr_array_remove_index(path, path->len - 1);
            g_array_set_size(next_inputs, path->len);
            continue;
        }
        Trait *input = input_at(trait, index);
        if (input->visit == UNSEEN) {
            entering = input;
        } else if (input->visit != DONE) {
            close_cycle(project, path, input, index);
        }
    }
}

/* Each store's leaves, and then all that are not leaves. */
static int rank_for_blob(const Trait *trait)
{
    return trait->form == MIEN_LEAF ? (int)mien_store_for(trait->model->scope) : MIEN_STORES;
}

static int compare_for_blob(const void *left, const void *right)
{
    int by_rank = rank_for_blob(*(Trait *const *)left) - rank_for_blob(*(Trait *const *)right);
    return by_rank ? by_rank : compare_named(left, right);
}

bool order_traits(Project *project)
{
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    g_autoptr(GArray) next_inputs = g_array_new(false, true, sizeof(uint32_t));
    FOR_EACH (Trait, trait, project->traits.list) {
        if (!trait->named.taken) {
            continue;
        }
        if (project->numbered->len == MIEN_MAX_TRAITS) {
            report_limit(project->diagnostics, trait->named.place, "the project", MIEN_MAX_TRAITS,
                         "traits");
            return false;
        }
        g_ptr_array_add(project->numbered, trait);
    }
    FOR_EACH (Trait, trait, project->numbered) {
        if (trait->visit == UNSEEN) {
            visit(project, trait, path, next_inputs);
        }
    }
    /* Numbered by id, so that moving a definition changes no bit of any result. */
    g_ptr_array_sort(project->numbered, compare_for_blob);
    uint32_t index = 0;
    FOR_EACH (Trait, trait, project->numbered) {
        trait->named.index = index++;
        project->leaf_count += trait->form == MIEN_LEAF;
    }
    return true;
}
