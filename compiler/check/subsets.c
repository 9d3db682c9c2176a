/* Reads each <some>, and proves that its exclusions leave enough candidates to draw. */
#include "compiler/check/shared.h"

/* The search for candidates that go together can take exponential time, so it gives up here. */
enum { MOST_SEARCH_STEPS = 100000 };

static SubsetCandidate *candidate_at(const Subset *subset, guint place)
{
    return &g_array_index(subset->candidates, SubsetCandidate, place);
}

Subset *read_subset(Builder *builder, const Node *node)
{
    Subset *subset = POOL_NEW(builder->pool, Subset, 1);
    *subset = (Subset){node_text(node, FIELD_ID, ""), node,
                       .candidates = pool_array(builder->pool, sizeof(SubsetCandidate))};
    FOR_EACH_CHILD (child, node, ELEMENT_CANDIDATE) {
        if (subset->candidates->len == MIEN_MAX_CANDIDATES) {
            report_limit(builder->diagnostics, node_place(child), "this <some>",
                         MIEN_MAX_CANDIDATES, "candidates");
            break;
        }
        const Attribute *id = node_attribute(child, FIELD_TRAIT);
        Trait *trait = id ? resolve_trait(builder, NULL, id->text, attribute_place(id)) : NULL;
        if (trait && check_settable(builder, trait, MIEN_OF_CHARACTERS, attribute_place(id))) {
            SubsetCandidate candidate = {trait, child,
                                         .weight = node_number(child, FIELD_CANDIDATE_WEIGHT)};
            g_array_append_val(subset->candidates, candidate);
        }
    }
    return subset;
}

static void read_counts(Builder *builder, Subset *subset)
{
    const Node *node = subset->node;
    const Attribute *least = node_written(node, FIELD_SOME_LEAST);
    const Attribute *most = node_written(node, FIELD_SOME_MOST);
    for (Field field = FIELD_SOME_COUNT; field <= FIELD_SOME_MOST; field++) {
        check_whole(builder, node, field);
    }
    if (!least && !most) {
        subset->least = subset->most = (uint32_t)node_number(node, FIELD_SOME_COUNT);
    } else if (!most) {
        forbid_fields(builder, node, (const Field[]){FIELD_SOME_LEAST, FIELD_END}, "'most'");
    } else if (check_one_of(builder, node,
                            (const Field[]){FIELD_SOME_COUNT, FIELD_SOME_MOST, FIELD_END})) {
        subset->least = (uint32_t)node_number(node, FIELD_SOME_LEAST);
        subset->most = (uint32_t)node_number(node, FIELD_SOME_MOST);
        if (!most->invalid && subset->least > subset->most) {
            hint(report(builder->diagnostics, node_place(node), CODE_OUT_OF_RANGE,
                        "the least of this <some> is above its most"),
                 "swap them");
        }
    }
}

/* Makes a candidate and every other of `trait` exclude each other. False if `trait` has none. */
static bool exclude_trait(const Subset *subset, guint place, const Trait *trait)
{
    bool found = false;
    for (guint other = 0; other < subset->candidates->len; other++) {
        if (candidate_at(subset, other)->trait == trait) {
            mien_add_candidate(&candidate_at(subset, place)->excludes, other);
            mien_add_candidate(&candidate_at(subset, other)->excludes, place);
            found = true;
        }
    }
    return found;
}

/* A trait has one value, so its own candidates exclude each other too. */
static void read_exclusions(Builder *builder, const Subset *subset)
{
    for (guint place = 0; place < subset->candidates->len; place++) {
        candidate_at(subset, place)->excludes = (mien_candidate_set){{0}};
    }
    for (guint place = 0; place < subset->candidates->len; place++) {
        const SubsetCandidate *candidate = candidate_at(subset, place);
        exclude_trait(subset, place, candidate->trait);
        const Attribute *list = node_attribute(candidate->node, FIELD_EXCLUDES);
        g_auto(GStrv) ids = list_words(list);
        for (char **id = ids; *id; id++) {
            const Trait *trait = resolve_trait(builder, NULL, *id, attribute_place(list));
            if (trait && !exclude_trait(subset, place, trait)) {
                hint(report(builder->diagnostics, attribute_place(list), CODE_UNKNOWN_NAME,
                            "'%s' has no candidate for %s", subset->id, trait->named.id),
                     "add one; with weight=\"0\" it is never drawn, but counts if a member has it");
            }
        }
    }
}

/* ---- Finding enough that go together -------------------------------------------------------- */

typedef struct Search {
    const Subset *subset;
    uint32_t steps;
    mien_candidate_set found;
} Search;

/* The open candidate that excludes the fewest other open ones. `*open` receives how many are. */
static guint least_exclusive(const Subset *subset, const mien_candidate_set *closed, uint32_t *open)
{
    guint best = 0;
    int fewest = G_MAXINT;
    for (guint place = 0; place < subset->candidates->len; place++) {
        const SubsetCandidate *candidate = candidate_at(subset, place);
        if (mien_has_candidate(closed, place)) {
            continue;
        }
        int excluded = 0;
        for (size_t i = 0; i < G_N_ELEMENTS(closed->words); i++) {
            excluded += __builtin_popcount(candidate->excludes.words[i] & ~closed->words[i]);
        }
        best = excluded < fewest ? place : best;
        fewest = MIN(fewest, excluded);
        ++*open;
    }
    return best;
}

static bool find_together(Search *search, mien_candidate_set closed, uint32_t wanted)
{
    while (wanted > 0 && search->steps++ < MOST_SEARCH_STEPS) {
        uint32_t open = 0;
        guint place = least_exclusive(search->subset, &closed, &open);
        if (open < wanted) {
            break;
        }
        mien_candidate_set with = candidate_at(search->subset, place)->excludes;
        for (size_t i = 0; i < G_N_ELEMENTS(with.words); i++) {
            with.words[i] |= closed.words[i];
        }
        if (find_together(search, with, wanted - 1)) {
            mien_add_candidate(&search->found, place);
            return true;
        }
        mien_add_candidate(&closed, place);
    }
    return wanted == 0;
}

/* Moves `most` candidates that go together to the front. False if it finds no such group. */
static bool put_group_first(Subset *subset)
{
    Search search = {.subset = subset};
    mien_candidate_set closed = {{0}};
    for (guint place = 0; place < subset->candidates->len; place++) {
        if (candidate_at(subset, place)->weight < MIEN_MIN_MAGNITUDE) {
            mien_add_candidate(&closed, place);
        }
    }
    if (!find_together(&search, closed, subset->most)) {
        return false;
    }
    for (guint place = 0, front = 0; place < subset->candidates->len; place++) {
        if (mien_has_candidate(&search.found, place)) {
            SubsetCandidate candidate = *candidate_at(subset, place);
            *candidate_at(subset, place) = *candidate_at(subset, front);
            *candidate_at(subset, front++) = candidate;
        }
    }
    return true;
}

/* ---- The whole ------------------------------------------------------------------------------ */

static int compare_candidates(const void *left, const void *right)
{
    const SubsetCandidate *a = left;
    const SubsetCandidate *b = right;
    if (a->trait != b->trait) {
        return (int)a->trait->named.index - (int)b->trait->named.index;
    }
    return (a->value > b->value) - (a->value < b->value);
}

static void read_values(Builder *builder, const Subset *subset)
{
    for (guint place = 0; place < subset->candidates->len; place++) {
        SubsetCandidate *candidate = candidate_at(subset, place);
        const Attribute *value = node_attribute(candidate->node, FIELD_CANDIDATE_VALUE);
        candidate->value = candidate->trait->max;
        if (value && read_value(builder, candidate->trait, value, &candidate->value) &&
            !candidate->trait->broken) {
            check_value(builder, candidate->trait, candidate->value, attribute_place(value));
        }
    }
    g_array_sort(subset->candidates, compare_candidates);
    for (guint place = 1; place < subset->candidates->len; place++) {
        const SubsetCandidate *candidate = candidate_at(subset, place);
        if (compare_candidates(candidate - 1, candidate) == 0) {
            hint(report(builder->diagnostics, node_place(candidate->node), CODE_DUPLICATE,
                        "'%s' already has this candidate for %s", subset->id,
                        candidate->trait->named.id),
                 "keep one, and give it a weight if it should be more likely");
        }
    }
}

void define_subset(Builder *builder, Subset *subset)
{
    uint32_t written = 0;
    FOR_EACH_CHILD (child, subset->node, ELEMENT_CANDIDATE) {
        written++;
    }
    uint32_t errors = builder->diagnostics->errors;
    read_counts(builder, subset);
    read_values(builder, subset);
    if (written > subset->candidates->len) {
        return; /* What is wrong with the others has been reported. */
    }
    read_exclusions(builder, subset);
    if (builder->diagnostics->errors > errors) {
        return;
    }
    if (put_group_first(subset)) {
        read_exclusions(builder, subset); /* for their new places */
    } else {
        hint(report(builder->diagnostics, node_place(subset->node), CODE_OUT_OF_RANGE,
                    "found no way to draw %u of the %u candidates of '%s' together", subset->most,
                    written, subset->id),
             "draw fewer, add candidates, or remove exclusions");
    }
}
