/* Turns each linked trait into one sparse row over the leaves, and each strongest trait into one
 * list of leaves and linked traits, so that the runtime never walks the graph.
 *
 * The solver moves a leaf in proportion to its weight w times its compliance g, so a whole row
 * moves in proportion to the sum of w^2 g. Dividing a sub-trait's compliances by that sum makes it
 * move as a single leaf would, however finely it is divided. */
#include "compiler/lower/passes.h"
#include "compiler/model/traits.h"

#include <math.h>
#include <stdlib.h>

/* A sum this small, relative to the sizes of its parts, is rounding error: the parts cancel. */
#define CANCELLED 1e-12

/* The weights of all the paths found so far from the trait being flattened to one under it. */
typedef struct Paths {
    double sum;       /* for a linked trait */
    double magnitude; /* for a linked trait: the sum of their absolute values */
    double yield;     /* for a linked trait: the sum of those times their compliances */
    double least;     /* for a strongest trait */
    double most;
    bool listed;
} Paths;

typedef struct Flattener {
    Builder *builder;
    Paths *by_trait;
    GArray *listed; /* the indices of those in use */
    GArray *terms;
} Flattener;

static Trait *trait_numbered(const Flattener *flattener, uint32_t index)
{
    return flattener->builder->project->numbered->pdata[index];
}

static void count_path(Flattener *flattener, uint32_t index, double weight, double compliance)
{
    Paths *paths = &flattener->by_trait[index];
    if (!paths->listed) {
        *paths = (Paths){.least = weight, .most = weight, .listed = true};
        g_array_append_val(flattener->listed, index);
    }
    paths->sum += weight;
    paths->magnitude += fabs(weight);
    paths->yield += fabs(weight) * compliance;
    paths->least = MIN(paths->least, weight);
    paths->most = MAX(paths->most, weight);
}

static double row_compliance(const Trait *trait)
{
    double sum = 0;
    for (uint32_t t = 0; t < trait->term_count; t++) {
        sum += trait->terms[t].weight * trait->terms[t].weight * trait->terms[t].compliance;
    }
    return sum;
}

/* A sub-trait of the same form is replaced by its own terms. Any other is a term itself. */
static void count_links(Flattener *flattener, const Trait *trait)
{
    double divisor = link_divisor(trait);
    for (uint32_t i = 0; i < trait->link_count; i++) {
        const Trait *to = trait->links[i].to;
        double share = trait->links[i].weight / divisor;
        if (to->form != trait->form) {
            count_path(flattener, to->named.index, share, 1);
            continue;
        }
        double whole = row_compliance(to);
        for (uint32_t t = 0; t < to->term_count; t++) {
            const Term *term = &to->terms[t];
            count_path(flattener, term->trait, share * term->weight, term->compliance / whole);
        }
    }
}

static int compare_indices(const void *left, const void *right)
{
    return (int)*(const uint32_t *)left - (int)*(const uint32_t *)right;
}

static void add_term(Flattener *flattener, uint32_t index, double weight, double compliance)
{
    Term term = {index, weight, CLAMP(compliance, MIEN_MIN_COMPLIANCE, MIEN_MAX_MAGNITUDE)};
    g_array_append_val(flattener->terms, term);
}

static void flatten_linked(Flattener *flattener, Trait *trait)
{
    count_links(flattener, trait);
    g_array_sort(flattener->listed, compare_indices);
    for (guint i = 0; i < flattener->listed->len; i++) {
        uint32_t index = g_array_index(flattener->listed, uint32_t, i);
        const Paths *paths = &flattener->by_trait[index];
        const Trait *leaf = trait_numbered(flattener, index);
        if (fabs(paths->sum) > fmax(CANCELLED * paths->magnitude, MIEN_MIN_MAGNITUDE)) {
            add_term(flattener, index, paths->sum, paths->yield / paths->magnitude);
            trait->min += paths->sum * (paths->sum > 0 ? leaf->min : leaf->max);
            trait->max += paths->sum * (paths->sum > 0 ? leaf->max : leaf->min);
        }
    }
    if (flattener->terms->len == 0) {
        hint(report(flattener->builder->diagnostics, trait->named.place, CODE_NO_TERMS,
                    "the links of %s cancel out, so it always reads 0", trait->named.id),
             "change a weight, so that some leaf still counts");
    }
}

static void add_strongest_term(Flattener *flattener, Trait *trait, uint32_t index, double factor)
{
    const Trait *part = trait_numbered(flattener, index);
    add_term(flattener, index, fmax(factor, 2 * MIEN_MIN_MAGNITUDE), 1);
    trait->min = fmax(trait->min, factor * part->min);
    trait->max = fmax(trait->max, factor * part->max);
}

/* The first term is the one that a set raises: the end of the path of heaviest links. */
static void flatten_strongest(Flattener *flattener, Trait *trait)
{
    const Link *heaviest = &trait->links[0];
    for (uint32_t i = 1; i < trait->link_count; i++) {
        heaviest = trait->links[i].weight > heaviest->weight ? &trait->links[i] : heaviest;
    }
    const Trait *to = heaviest->to;
    uint32_t raised = to->form == MIEN_STRONGEST ? to->terms[0].trait : to->named.index;
    count_links(flattener, trait);
    g_array_sort(flattener->listed, compare_indices);
    trait->min = trait->max = -1;
    add_strongest_term(flattener, trait, raised, 1);
    for (guint i = 0; i < flattener->listed->len; i++) {
        uint32_t index = g_array_index(flattener->listed, uint32_t, i);
        const Paths *paths = &flattener->by_trait[index];
        if (index != raised) {
            add_strongest_term(flattener, trait, index, paths->most);
        }
        /* For a negative value the smallest factor gives the largest product, so that is needed
         * too. */
        if (paths->least < paths->most && trait_numbered(flattener, index)->min < 0) {
            add_strongest_term(flattener, trait, index, paths->least);
        }
    }
}

static void flatten(Flattener *flattener, Trait *trait)
{
    if (trait->form == MIEN_LINKED) {
        flatten_linked(flattener, trait);
    } else {
        flatten_strongest(flattener, trait);
    }
    GArray *terms = flattener->terms;
    trait->terms = pool_copy(flattener->builder->pool, terms->data, terms->len * sizeof(Term));
    trait->term_count = terms->len;
    for (guint i = 0; i < flattener->listed->len; i++) {
        flattener->by_trait[g_array_index(flattener->listed, uint32_t, i)].listed = false;
    }
    g_array_set_size(flattener->listed, 0);
    g_array_set_size(terms, 0);
}

bool flatten_traits(Builder *builder)
{
    g_autofree Paths *by_trait = g_new0(Paths, builder->project->numbered->len);
    g_autoptr(GArray) listed = g_array_new(false, false, sizeof(uint32_t));
    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(Term));
    Flattener flattener = {builder, by_trait, listed, terms};
    uint64_t total = 0;
    FOR_EACH (Trait, trait, builder->ordered) {
        if (trait->link_count > 0 && !trait->broken) {
            flatten(&flattener, trait);
        }
        total += trait->term_count;
        if (total > MAX_TERMS) {
            report_limit(builder->diagnostics, trait->named.place, "the project", MAX_TERMS,
                         "terms after flattening");
            return false;
        }
    }
    return true;
}
