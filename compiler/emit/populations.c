/* Emits populations, each with the members and variations that it inherits. */
#include "compiler/emit/emit.h"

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
    const Trait *a = ((const Variation *)left)->trait;
    const Trait *b = ((const Variation *)right)->trait;
    if (a->link_depth != b->link_depth) {
        return (int)b->link_depth - (int)a->link_depth;
    }
    return (int)a->named.index - (int)b->named.index;
}

static mien_span emit_variations(Tables *tables, const Population *population)
{
    g_autoptr(GHashTable) varied = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Variation));
    for (; population; population = population->like) {
        for (guint i = 0; i < population->variations->len; i++) {
            const Variation *variation = &g_array_index(population->variations, Variation, i);
            if (!variation->trait->broken && g_hash_table_add(varied, variation->trait)) {
                g_array_append_val(all, *variation);
            }
        }
    }
    g_array_sort(all, compare_variations);
    uint32_t first = tables_count(tables, MIEN_VARIATIONS);
    for (guint i = 0; i < all->len; i++) {
        emit_variation(tables, &g_array_index(all, Variation, i));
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
