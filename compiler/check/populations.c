/* Reads populations: their members, and how traits vary. */
#include "compiler/check/cycle.h"
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

static void read_members(Builder *builder, Population *population)
{
    double total = 0;
    FOR_EACH_CHILD (node, population->named.node, ELEMENT_MEMBER) {
        const Attribute *like = node_attribute(node, FIELD_MEMBER_LIKE);
        Member member = {NULL, node_number(node, FIELD_MEMBER_WEIGHT)};
        if (like) {
            member.character = registry_resolve(builder, &builder->project->characters, like->text,
                                                attribute_place(like));
        }
        if (member.character && member.character->is_thing) {
            hint(report(builder->diagnostics, attribute_place(like), CODE_BAD_VALUE,
                        "'%s' is a thing", like->text),
                 "a population's members are archetypes or characters");
        } else if (member.character && member.weight > 0) {
            g_array_append_val(population->members, member);
        }
        total += member.weight;
    }
    const Node *first = node_seek(population->named.node->first_child, ELEMENT_MEMBER);
    if (first && total == 0) {
        hint(report(builder->diagnostics, node_place(first), CODE_OUT_OF_RANGE,
                    "every member of '%s' has a weight of 0", population->named.id),
             "give at least one a weight above 0");
    }
}

static void read_variations(Builder *builder, Population *population, const Node *node,
                            GHashTable *varied)
{
    const Attribute *list = node_attribute(node, FIELD_TRAITS);
    g_auto(GStrv) ids = split_words(list ? list->text : "", ",");
    for (char **id = ids; *id; id++) {
        Place place = attribute_place(list);
        Variation variation = {resolve_trait(builder, NULL, *id, place), .node = node};
        if (!variation.trait ||
            !check_settable(builder, variation.trait, MIEN_OF_CHARACTERS, place)) {
            continue;
        }
        if (g_hash_table_add(varied, variation.trait)) {
            g_array_append_val(population->variations, variation);
        } else {
            hint(report(builder->diagnostics, place, CODE_DUPLICATE, "'%s' already varies %s",
                        population->named.id, variation.trait->named.id),
                 "give each trait one <normal>, <uniform> or <pick>");
        }
    }
}

static void read_population(Builder *builder, Population *population)
{
    population->members = pool_array(builder->pool, sizeof(Member));
    population->variations = pool_array(builder->pool, sizeof(Variation));
    const Attribute *like = node_attribute(population->named.node, FIELD_POPULATION_LIKE);
    if (like) {
        population->like = registry_resolve(builder, &builder->project->populations, like->text,
                                            attribute_place(like));
    }
    read_members(builder, population);
    g_autoptr(GHashTable) varied = g_hash_table_new(NULL, NULL);
    for (const Node *node = population->named.node->first_child; node; node = node->next) {
        if (node_written(node, FIELD_TRAITS)) {
            read_variations(builder, population, node, varied);
        }
    }
}

static void check_ancestry(Builder *builder, Population *population, bool *too_deep)
{
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    for (Population *at = population; at->like; at = at->like) {
        if (!follow_like(builder, path, &at->named, &at->like->named, too_deep)) {
            at->like = NULL;
            return;
        }
    }
}

void read_populations(Builder *builder)
{
    Project *project = builder->project;
    FOR_EACH (const File, file, project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_POPULATION) {
            Population *population = POOL_NEW(builder->pool, Population, 1);
            if (named_init(builder, &population->named, node, NULL, file->whole)) {
                registry_declare(builder, &project->populations, &population->named);
            }
        }
    }
    FOR_EACH (Population, population, project->populations.list) {
        read_population(builder, population);
    }
    bool too_deep = false;
    FOR_EACH (Population, population, project->populations.list) {
        check_ancestry(builder, population, &too_deep);
    }
}

static double checked_number(Builder *builder, const Variation *variation, Field field,
                             double fallback)
{
    const Attribute *attribute = node_attribute(variation->node, field);
    bool valid = attribute && check_value(builder, variation->trait, attribute->number,
                                          attribute_place(attribute));
    return valid ? attribute->number : fallback;
}

static GArray *read_picks(Builder *builder, const Variation *variation)
{
    GArray *picks = pool_array(builder->pool, sizeof(float));
    const Attribute *list = node_attribute(variation->node, FIELD_VALUES);
    g_auto(GStrv) words = split_words(list ? list->text : "", "");
    for (char **word = words; *word; word++) {
        Place place = attribute_place(list);
        double value = 0;
        if (number_read(*word, NUMBER_PLAIN, &value, place, builder->diagnostics) &&
            check_value(builder, variation->trait, value, place)) {
            g_array_append_vals(picks, &(float){(float)value}, 1);
        }
    }
    return picks;
}

static void read_distribution(Builder *builder, Variation *variation)
{
    const Node *node = variation->node;
    if (node->element == ELEMENT_NORMAL) {
        variation->distribution = node_written(node, FIELD_MEAN) ? MIEN_NORMAL : MIEN_NORMAL_AROUND;
        variation->base = checked_number(builder, variation, FIELD_MEAN, 0);
        variation->spread = node_number(node, FIELD_SD);
    } else if (node->element == ELEMENT_UNIFORM) {
        double least = checked_number(builder, variation, FIELD_LEAST, variation->trait->min);
        double most = checked_number(builder, variation, FIELD_MOST, variation->trait->max);
        if (least > most) {
            hint(report(builder->diagnostics, node_place(node), CODE_OUT_OF_RANGE,
                        "the min of this <uniform> is above its max"),
                 "swap them");
        }
        variation->distribution = MIEN_UNIFORM;
        variation->base = least;
        variation->spread = most - least;
    } else {
        variation->distribution = MIEN_PICK;
        variation->picks = read_picks(builder, variation);
    }
}

void read_distributions(Builder *builder)
{
    FOR_EACH (const Population, population, builder->project->populations.list) {
        for (guint i = 0; population->named.taken && i < population->variations->len; i++) {
            Variation *variation = &g_array_index(population->variations, Variation, i);
            if (!variation->trait->broken) {
                read_distribution(builder, variation);
            }
        }
    }
}
