#include "compiler/check/characters.h"
#include "compiler/emit/emit.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

static mien_span emit_keeps(Tables *tables, const Character *character)
{
    g_autoptr(GArray) sets = g_array_new(false, false, sizeof(Set));
    if (!character->broken) {
        collect_keeps(character, sets);
    }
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

static double checked_number(Project *project, const Variation *variation, Field field,
                             double fallback)
{
    const Attribute *attribute = node_attribute(variation->node, field);
    bool valid = attribute && check_value(project, variation->trait, attribute->number,
                                          attribute_place(attribute));
    return valid ? attribute->number : fallback;
}

static mien_span emit_picks(Tables *tables, const Variation *variation)
{
    Project *project = tables->project;
    const Attribute *list = node_attribute(variation->node, FIELD_VALUES);
    g_auto(GStrv) words = split_words(list ? list->text : "", "");
    uint32_t first = tables_count(tables, MIEN_PICKS);
    for (char **word = words; *word; word++) {
        Place place = attribute_place(list);
        double value = 0;
        if (number_read(*word, NUMBER_PLAIN, &value, place, project->diagnostics) &&
            check_value(project, variation->trait, value, place)) {
            tables_append(tables, MIEN_PICKS, &(float){(float)value}, 1);
        }
    }
    return tables_since(tables, MIEN_PICKS, first);
}

static void emit_variation(Tables *tables, const Variation *variation)
{
    Project *project = tables->project;
    const Node *node = variation->node;
    mien_variation record = {.trait = variation->trait->named.index};
    if (node->element == ELEMENT_NORMAL) {
        record.distribution = node_written(node, FIELD_MEAN) ? MIEN_NORMAL : MIEN_NORMAL_AROUND;
        record.base = (float)checked_number(project, variation, FIELD_MEAN, 0);
        record.spread = (float)node_number(node, FIELD_SD);
    } else if (node->element == ELEMENT_UNIFORM) {
        double least = checked_number(project, variation, FIELD_LEAST, variation->trait->min);
        double most = checked_number(project, variation, FIELD_MOST, variation->trait->max);
        if (least > most) {
            hint(report(project->diagnostics, node_place(node), CODE_OUT_OF_RANGE,
                        "the min of this <uniform> is above its max"),
                 "swap them");
        }
        record.distribution = MIEN_UNIFORM;
        record.base = (float)least;
        record.spread = (float)(most - least);
    } else {
        record.distribution = MIEN_PICK;
        record.picks = emit_picks(tables, variation);
    }
    tables_append(tables, MIEN_VARIATIONS, &record, 1);
}

/* The broad traits go first, and the ones under them are then varied on top. */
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
    GPtrArray *populations = tables->project->populations.list;
    g_ptr_array_sort(populations, compare_named);
    FOR_EACH (const Population, population, populations) {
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
