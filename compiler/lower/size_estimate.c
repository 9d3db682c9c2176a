/* Counts the leaves that each character's sets reach, which is far cheaper than solving them. */
#include "compiler/lower/size_estimate.h"

/* How many leaves are under some traits, and how many runs of consecutive indices they form. */
typedef struct Reach {
    uint32_t leaves;
    uint32_t runs;
} Reach;

typedef struct Estimate {
    Heirs heirs;
    mien_solver *solver;
    GHashTable *reaches; /* a cache by list of traits, since a large cast repeats a few lists */
    uint64_t bytes;
    uint64_t enough;
} Estimate;

static Reach find_reach(mien_solver *solver, const GArray *traits)
{
    mien_solver_clear(solver);
    for (guint i = 0; i < traits->len; i++) {
        mien_solver_include(solver, g_array_index(traits, uint32_t, i));
    }
    Reach reach = {0, 0};
    const uint32_t *leaves = mien_solver_leaves(solver, &reach.leaves);
    for (uint32_t i = 0; i < reach.leaves; i++) {
        reach.runs += leaves[i] == 0 || !mien_solver_touches(solver, leaves[i] - 1);
    }
    return reach;
}

static Reach reach_of(Estimate *estimate, const GArray *traits)
{
    const guint most_remembered = 4096;
    g_autoptr(GBytes) key = g_bytes_new(traits->data, traits->len * sizeof(uint32_t));
    const Reach *known = g_hash_table_lookup(estimate->reaches, key);
    Reach reach = known ? *known : find_reach(estimate->solver, traits);
    if (!known && g_hash_table_size(estimate->reaches) < most_remembered) {
        g_hash_table_insert(estimate->reaches, g_bytes_ref(key), g_memdup2(&reach, sizeof reach));
    }
    return reach;
}

/* A set on a leaf outside the reach might join two runs, so each set is allowed to save one. */
static uint64_t least_bytes(Reach reach, uint32_t set_count)
{
    const uint64_t run_head = 2 * sizeof(uint16_t);
    uint64_t width = reach.leaves > MOST_NARROW_SOLVED ? sizeof(float) : sizeof(uint16_t);
    return reach.leaves * width + (reach.runs - MIN(reach.runs, set_count)) * run_head;
}

static bool is_solved(const Set *set)
{
    return set->trait->form != MIEN_LEAF && !set->trait->broken;
}

static void drop_trait(GArray *traits, uint32_t trait)
{
    for (guint i = traits->len; i-- > 0;) {
        if (g_array_index(traits, uint32_t, i) == trait) {
            g_array_remove_index_fast(traits, i);
        }
    }
}

static GArray *solved_traits(const Character *character, GArray *inherited)
{
    GArray *solved = g_array_copy(inherited);
    for (uint32_t i = 0; i < character->set_count; i++) {
        const Set *set = &character->sets[i];
        if (is_solved(set)) {
            g_array_append_val(solved, set->trait->named.index);
        }
    }
    return solved;
}

static GArray *kept_for_heirs(const Character *character, GArray *inherited)
{
    GArray *kept = g_array_copy(inherited);
    for (uint32_t i = 0; i < character->set_count; i++) {
        const Set *set = &character->sets[i];
        if (is_solved(set)) {
            drop_trait(kept, set->trait->named.index);
            g_array_append_vals(kept, &set->trait->named.index, set->keep ? 1 : 0);
        }
    }
    return kept;
}

/* `inherited` lists the traits, other than leaves, on which the character inherits a kept set. */
static void count_character(Estimate *estimate, const Character *character, GArray *inherited)
{
    if (character->broken || estimate->bytes > estimate->enough) {
        return;
    }
    estimate->bytes += sizeof(mien_character);
    if (character->set_count > 0) {
        g_autoptr(GArray) solved = solved_traits(character, inherited);
        estimate->bytes += least_bytes(reach_of(estimate, solved), character->set_count);
    }
    g_autoptr(GArray) kept =
        has_heirs(estimate->heirs, character) ? kept_for_heirs(character, inherited) : NULL;
    FOR_EACH_HEIR (heir, character, estimate->heirs) {
        count_character(estimate, heir, kept);
    }
}

uint64_t estimate_characters(const Project *project, Heirs heirs, mien_solver *solver,
                             uint64_t enough)
{
    g_autoptr(GHashTable) reaches =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    g_autoptr(GArray) nothing = g_array_new(false, false, sizeof(uint32_t));
    Estimate estimate = {heirs, solver, reaches, 0, enough};
    FOR_EACH (const Character, character, project->characters.list) {
        if (character->named.taken && !character->like) {
            count_character(&estimate, character, nothing);
        }
    }
    return estimate.bytes;
}
