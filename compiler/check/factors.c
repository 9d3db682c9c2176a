/* Reads the factors through which a population's traits vary together. */
#include "compiler/check/shared.h"
#include "compiler/source/number.h"

/* Published loadings are rounded, so their squares may add up to a little over 1. */
#define MOST_SHARED_VARIANCE 1.01

SharedFactor *read_factor(Builder *builder, const Node *node)
{
    SharedFactor *factor = POOL_NEW(builder->pool, SharedFactor, 1);
    *factor =
        (SharedFactor){node_text(node, FIELD_ID, ""), pool_array(builder->pool, sizeof(Loading))};
    g_autoptr(GHashTable) loaded = g_hash_table_new(NULL, NULL);
    FOR_EACH_CHILD (child, node, ELEMENT_LOADING) {
        const Attribute *list = node_attribute(child, FIELD_TRAITS);
        g_auto(GStrv) ids = list_words(list);
        for (char **id = ids; *id; id++) {
            Place place = attribute_place(list);
            Loading loading = {resolve_trait(builder, NULL, *id, place),
                               node_number(child, FIELD_LOADING_WEIGHT), place};
            if (loading.trait && g_hash_table_add(loaded, loading.trait)) {
                g_array_append_val(factor->loadings, loading);
            } else if (loading.trait) {
                hint(report(builder->diagnostics, place, CODE_DUPLICATE,
                            "the factor '%s' already has a loading for %s", factor->id,
                            loading.trait->named.id),
                     "give each trait one loading on each factor");
            }
        }
    }
    return factor;
}

/* `shared` is the sum of the squares of the trait's loadings so far, or null if it does not vary.
 */
static void check_loading(Builder *builder, const Loading *loading, double *shared)
{
    const char *id = loading->trait->named.id;
    if (!shared) {
        hint(report(builder->diagnostics, loading->place, CODE_MISSING,
                    "%s has a loading, but does not vary", id),
             "add it to a <normal>, <uniform> or <pick>, which says how widely it varies");
        return;
    }
    bool was_sound = *shared <= MOST_SHARED_VARIANCE;
    *shared += loading->weight * loading->weight;
    if (was_sound && *shared > MOST_SHARED_VARIANCE) {
        hint(report(builder->diagnostics, loading->place, CODE_OUT_OF_RANGE,
                    "with this one, the squares of the loadings of %s add up to %s", id,
                    number_rounded(*shared, 2).text),
             "loadings are correlations, so their squares can add up to 1 at most");
    }
}

void check_loadings(Builder *builder, const Population *population)
{
    g_autoptr(GPtrArray) variations = population_variations(population);
    g_autoptr(GPtrArray) factors = population_factors(population);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    FOR_EACH (const Variation, variation, variations) {
        g_hash_table_insert(shared, variation->trait, g_new0(double, 1));
    }
    FOR_EACH (const SharedFactor, factor, factors) {
        for (guint i = 0; i < factor->loadings->len; i++) {
            const Loading *loading = &g_array_index(factor->loadings, Loading, i);
            check_loading(builder, loading, g_hash_table_lookup(shared, loading->trait));
        }
    }
}
