/* Reads populations: their members, and how traits vary alone. */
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

/* `varied` maps each trait that varies so far to whether a pattern matched it. */
static void add_variation(Builder *builder, Population *population, Variation variation,
                          GHashTable *varied)
{
    void *was_matched = NULL;
    if (!g_hash_table_lookup_extended(varied, variation.trait, NULL, &was_matched)) {
        g_hash_table_insert(varied, variation.trait, GINT_TO_POINTER(variation.is_matched));
        g_array_append_val(population->variations, variation);
    } else if (GPOINTER_TO_INT(was_matched) == variation.is_matched) {
        hint(report(builder->diagnostics,
                    attribute_place(node_attribute(variation.node, FIELD_TRAITS)), CODE_DUPLICATE,
                    "'%s' already varies %s", population->named.id, variation.trait->named.id),
             "give each trait one <normal>, <uniform> or <pick>");
    }
}

/* A pattern may be for a model that the project does not include, so that alone is no fault. */
static void vary_matching(Builder *builder, Population *population, const Attribute *list,
                          const char *pattern, GHashTable *varied)
{
    const Project *project = builder->project;
    g_autofree char *wanted = g_ascii_strdown(pattern, -1);
    bool found = false;
    FOR_EACH (Trait, trait, project->traits.list) {
        g_autofree char *id = g_ascii_strdown(trait->named.id, -1);
        bool can_vary = !trait->values || list->node->element == ELEMENT_PICK;
        if (can_vary && trait->form != MIEN_FORMULA && trait->model->scope == MIEN_OF_CHARACTERS &&
            g_pattern_match_simple(wanted, id)) {
            add_variation(builder, population, (Variation){trait, list->node, .is_matched = true},
                          varied);
            found = true;
        }
    }
    wanted[strcspn(wanted, ".")] = '\0';
    if (!found && (strchr(wanted, '*') || g_hash_table_contains(project->models.by_id, wanted))) {
        hint(report(builder->diagnostics, attribute_place(list), CODE_NO_EFFECT,
                    "'%s' matches no trait that can vary", pattern),
             "write it as model.trait, where * stands for any letters");
    }
}

static void read_variations(Builder *builder, Population *population, bool takes_patterns,
                            GHashTable *varied)
{
    for (const Node *node = population->named.node->first_child; node; node = node->next) {
        const Attribute *list = node_attribute(node, FIELD_TRAITS);
        g_auto(GStrv) ids = list_words(list);
        for (char **id = ids; *id; id++) {
            bool is_pattern = strchr(*id, '*') != NULL;
            if (is_pattern && takes_patterns) {
                vary_matching(builder, population, list, *id, varied);
            } else if (!is_pattern && !takes_patterns) {
                Place place = attribute_place(list);
                Trait *trait = resolve_trait(builder, NULL, *id, place);
                if (trait && check_settable(builder, trait, MIEN_OF_CHARACTERS, place)) {
                    add_variation(builder, population, (Variation){trait, .node = node}, varied);
                }
            }
        }
    }
}

/* Reads the factors and the subsets, each of which has an id that an heir can replace it by. */
static void read_named_parts(Builder *builder, Population *population, Element element,
                             GPtrArray *parts)
{
    g_autoptr(GHashTable) ids = id_table_new();
    FOR_EACH_CHILD (node, population->named.node, element) {
        const Attribute *id = node_attribute(node, FIELD_ID);
        if (id && !g_hash_table_add(ids, (void *)id->text)) {
            hint(report(builder->diagnostics, attribute_place(id), CODE_DUPLICATE,
                        "'%s' already has a <%s> called '%s'", population->named.id,
                        element_spec(element)->name, id->text),
                 "merge the two, or give one another id");
        } else if (element == ELEMENT_FACTOR) {
            g_ptr_array_add(parts, read_factor(builder, node));
        } else {
            g_ptr_array_add(parts, read_subset(builder, node));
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
    population->factors = pool_list(builder->pool);
    population->subsets = pool_list(builder->pool);
    read_named_parts(builder, population, ELEMENT_FACTOR, population->factors);
    read_named_parts(builder, population, ELEMENT_SOME, population->subsets);
    g_autoptr(GHashTable) varied = g_hash_table_new(NULL, NULL);
    /* Patterns go last, and pass over the traits that are named in full. */
    read_variations(builder, population, false, varied);
    read_variations(builder, population, true, varied);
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
        if (read_value_word(builder, variation->trait, *word, place, &value) &&
            check_value(builder, variation->trait, value, place)) {
            g_array_append_vals(picks, &(float){(float)value}, 1);
        }
    }
    return picks;
}

static void read_distribution(Builder *builder, Variation *variation)
{
    const Node *node = variation->node;
    if (node->element != ELEMENT_PICK) {
        check_gradual(builder, variation->trait, node, "draw it with <pick values=\"...\">");
    }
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
        if (!population->named.taken) {
            continue;
        }
        check_loadings(builder, population);
        FOR_EACH (Subset, subset, population->subsets) {
            define_subset(builder, subset);
        }
        for (guint i = 0; i < population->variations->len; i++) {
            Variation *variation = &g_array_index(population->variations, Variation, i);
            if (variation->trait->named.taken && !variation->trait->broken) {
                read_distribution(builder, variation);
            }
        }
    }
}
