/* Emits populations, each with the members and variations that it inherits. */
#include "compiler/emit/emit.h"
#include "runtime/src/format/maths.h"

static mien_span emit_keeps(Tables *tables, const Character *character)
{
    g_autoptr(GArray) sets = g_array_new(false, false, sizeof(Set));
    if (!character->broken) {
        collect_keeps(character, sets);
    }
    g_array_sort(sets, compare_sets);
    return tables_keeps(tables, sets);
}

static mien_span emit_members(Tables *tables, const Population *population)
{
    while (population->members->len == 0 && population->like) {
        population = population->like;
    }
    const GArray *members = population->members;
    double total = 0;
    for (guint i = 0; i < members->len; i++) {
        total += g_array_index(members, Member, i).weight;
    }
    uint32_t first = tables_count(tables, MIEN_MEMBERS);
    double so_far = 0;
    for (guint i = 0; i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        so_far += member->weight;
        mien_member record = {member->character->named.index, (float)(so_far / total),
                              emit_keeps(tables, member->character)};
        tables_append(tables, MIEN_MEMBERS, &record, 1);
    }
    return tables_since(tables, MIEN_MEMBERS, first);
}

static void emit_loadings(Tables *tables, const Trait *trait, const GPtrArray *factors)
{
    FOR_EACH (const SharedFactor, factor, factors) {
        for (guint i = 0; i < factor->loadings->len; i++) {
            const Loading *loading = &g_array_index(factor->loadings, Loading, i);
            if (loading->trait == trait && loading->weight != 0) {
                mien_loading record = {mien_id_of(factor->id),
                                       tables_count(tables, MIEN_VARIATIONS),
                                       mien_narrow(loading->weight)};
                tables_append(tables, MIEN_LOADINGS, &record, 1);
            }
        }
    }
}

static void emit_subset(Tables *tables, const Subset *subset)
{
    mien_variation record = {.trait = MIEN_NONE,
                             .distribution = MIEN_SOME,
                             .base = (float)subset->least,
                             .spread = (float)subset->most - (float)subset->least};
    uint32_t first = tables_count(tables, MIEN_CANDIDATES);
    for (guint i = 0; i < subset->candidates->len; i++) {
        const SubsetCandidate *from = &g_array_index(subset->candidates, SubsetCandidate, i);
        mien_candidate candidate = {from->trait->named.index, (float)from->value,
                                    mien_narrow(from->weight), from->excludes};
        tables_append(tables, MIEN_CANDIDATES, &candidate, 1);
        record.trait = MIN(record.trait, candidate.trait);
    }
    record.picks = tables_since(tables, MIEN_CANDIDATES, first);
    tables_append(tables, MIEN_VARIATIONS, &record, 1);
}

static void emit_variation(Tables *tables, const Variation *variation)
{
    mien_variation record = {
        .trait = variation->trait->named.index,
        .distribution = variation->distribution,
        .base = (float)variation->base,
        .spread = (float)variation->spread,
    };
    if (variation->picks) {
        record.picks =
            tables_append(tables, MIEN_PICKS, variation->picks->data, variation->picks->len);
    }
    tables_append(tables, MIEN_VARIATIONS, &record, 1);
}

/* Traits that are higher in the graph are drawn first, and those under them then vary from that. */
static int compare_variations(const void *left, const void *right)
{
    const Trait *a = (*(const Variation *const *)left)->trait;
    const Trait *b = (*(const Variation *const *)right)->trait;
    if (a->link_depth != b->link_depth) {
        return (int)b->link_depth - (int)a->link_depth;
    }
    return (int)a->named.index - (int)b->named.index;
}

static mien_span emit_variations(Tables *tables, const Population *population)
{
    g_autoptr(GPtrArray) variations = population_variations(population);
    g_autoptr(GPtrArray) factors = population_factors(population);
    g_autoptr(GPtrArray) subsets = population_subsets(population);
    g_ptr_array_sort(variations, compare_variations);
    uint32_t first = tables_count(tables, MIEN_VARIATIONS);
    FOR_EACH (const Variation, variation, variations) {
        if (!variation->trait->broken) {
            emit_loadings(tables, variation->trait, factors);
            emit_variation(tables, variation);
        }
    }
    FOR_EACH (const Subset, subset, subsets) {
        if (subset->most > 0) {
            emit_subset(tables, subset);
        }
    }
    return tables_since(tables, MIEN_VARIATIONS, first);
}

void emit_populations(Tables *tables)
{
    FOR_EACH (const Population, population, tables->project->populations.list) {
        if (population->named.taken) {
            const Named *named = &population->named;
            mien_population record = {.label =
                                          tables_label(tables, MIEN_POPULATIONS, named, named->id)};
            record.members = emit_members(tables, population);
            record.variations = emit_variations(tables, population);
            tables_append(tables, MIEN_POPULATIONS, &record, 1);
        }
    }
}
