/* Reads populations: their members, and how traits vary. */
#include "compiler/check/cycle.h"
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/source/text.h"

static void read_members(Project *project, Population *population)
{
    double total = 0;
    FOR_EACH_CHILD (node, population->named.node, ELEMENT_MEMBER) {
        const Attribute *like = node_attribute(node, FIELD_MEMBER_LIKE);
        Member member = {NULL, node_number(node, FIELD_MEMBER_WEIGHT)};
        if (like) {
            member.character =
                registry_resolve(project, &project->characters, like->text, attribute_place(like));
        }
        if (member.character && member.character->is_thing) {
            hint(report(project->diagnostics, attribute_place(like), CODE_BAD_VALUE,
                        "'%s' is a thing", like->text),
                 "a population's members are archetypes or characters");
        } else if (member.character && member.weight > 0) {
            g_array_append_val(population->members, member);
        }
        total += member.weight;
    }
    const Node *first = node_seek(population->named.node->first_child, ELEMENT_MEMBER);
    if (first && total == 0) {
        hint(report(project->diagnostics, node_place(first), CODE_OUT_OF_RANGE,
                    "every member of '%s' has a weight of 0", population->named.id),
             "give at least one a weight above 0");
    }
}

static void read_variations(Project *project, Population *population, const Node *node,
                            GHashTable *varied)
{
    const Attribute *list = node_attribute(node, FIELD_TRAITS);
    g_auto(GStrv) ids = split_words(list ? list->text : "", ",");
    for (char **id = ids; *id; id++) {
        Place place = attribute_place(list);
        Variation variation = {resolve_trait(project, NULL, *id, place), .node = node};
        if (!variation.trait ||
            !check_settable(project, variation.trait, MIEN_OF_CHARACTERS, place)) {
            continue;
        }
        if (g_hash_table_add(varied, variation.trait)) {
            g_array_append_val(population->variations, variation);
        } else {
            hint(report(project->diagnostics, place, CODE_DUPLICATE, "'%s' already varies %s",
                        population->named.id, variation.trait->named.id),
                 "give each trait one <normal>, <uniform> or <pick>");
        }
    }
}

static void read_population(Project *project, Population *population)
{
    population->members = project_array(project, sizeof(Member));
    population->variations = project_array(project, sizeof(Variation));
    const Attribute *like = node_attribute(population->named.node, FIELD_POPULATION_LIKE);
    if (like) {
        population->like =
            registry_resolve(project, &project->populations, like->text, attribute_place(like));
    }
    read_members(project, population);
    g_autoptr(GHashTable) varied = g_hash_table_new(NULL, NULL);
    for (const Node *node = population->named.node->first_child; node; node = node->next) {
        if (node_written(node, FIELD_TRAITS)) {
            read_variations(project, population, node, varied);
        }
    }
}

static void check_ancestry(Project *project, Population *population, bool *too_deep)
{
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    for (Population *at = population; at->like; at = at->like) {
        if (!climb_like(project, path, &at->named, &at->like->named, too_deep)) {
            at->like = NULL;
            return;
        }
    }
}

void read_populations(Project *project)
{
    FOR_EACH (const File, file, project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_POPULATION) {
            Population *population = POOL_NEW(project->pool, Population, 1);
            if (named_init(project, &population->named, node, NULL, file->whole)) {
                registry_declare(project, &project->populations, &population->named);
            }
        }
    }
    FOR_EACH (Population, population, project->populations.list) {
        read_population(project, population);
    }
    bool too_deep = false;
    FOR_EACH (Population, population, project->populations.list) {
        check_ancestry(project, population, &too_deep);
    }
}
