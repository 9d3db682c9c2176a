/* Spawns the characters to compare, and chooses the rows. */
#include "editor/model/cast/comparison.h"

#include "editor/model/cast/values.h"

#include <math.h>

enum { MOST_SPOKES = 16, MOST_CHOICES = 40 };

/* A smaller gap would be shown as 0.00. */
#define LEAST_GAP 0.005

static void add_character(Comparison *comparison, const char *id)
{
    const Character *character =
        g_hash_table_lookup(comparison->snapshot->project->characters.by_id, id);
    bool is_wanted = character && !character->is_thing && comparison->count < MOST_COMPARED;
    for (guint i = 0; i < comparison->count; i++) {
        is_wanted &= comparison->characters[i] != character;
    }
    Draft *draft = is_wanted ? draft_new(comparison->snapshot, id) : NULL;
    if (draft) {
        comparison->characters[comparison->count] = character;
        comparison->drafts[comparison->count++] = draft;
    }
}

double comparison_gap(const Comparison *comparison, const Trait *trait)
{
    double least = INFINITY;
    double most = -INFINITY;
    for (guint i = 0; i < comparison->count; i++) {
        double value = draft_value(comparison->drafts[i], trait->named.id);
        least = fmin(least, value);
        most = fmax(most, value);
    }
    return most > least ? most - least : 0;
}

static bool answers_differ(const Comparison *comparison, const Choice *choice)
{
    bool differ = false;
    for (guint i = 1; i < comparison->count; i++) {
        differ |= g_strcmp0(draft_choice(comparison->drafts[0], choice->named.id),
                            draft_choice(comparison->drafts[i], choice->named.id)) != 0;
    }
    return differ;
}

static bool is_set_by_any(const Comparison *comparison, const Trait *trait)
{
    bool is_set = false;
    for (guint i = 0; i < comparison->count; i++) {
        is_set |= own_set(comparison->characters[i], trait) != NULL;
    }
    return is_set;
}

static void add_model(Comparison *comparison, const Model *model, guint flags)
{
    g_autoptr(GPtrArray) traits = model_traits(model);
    g_autoptr(GPtrArray) leading = leading_traits(model);
    guint start = comparison->rows->len;
    g_array_append_vals(comparison->rows, &(ComparedRow){.model = model}, 1);
    FOR_EACH (const Trait, trait, traits) {
        bool leads = g_ptr_array_find(leading, trait, NULL);
        bool is_shown = flags & COMPARE_EVERY_TRAIT || leads || is_set_by_any(comparison, trait) ||
                        (leading->len == 0 && !model->named.place.source->library_name);
        if (is_shown &&
            (!(flags & COMPARE_DIFFERENCES) || comparison_gap(comparison, trait) >= LEAST_GAP)) {
            g_array_append_vals(
                comparison->rows,
                &(ComparedRow){.trait = trait, .is_minor = !leads && leading->len > 0}, 1);
        }
    }
    if (comparison->rows->len == start + 1) {
        g_array_set_size(comparison->rows, start);
    }
}

Comparison *comparison_new(Snapshot *snapshot, const GPtrArray *ids, guint flags)
{
    Comparison *comparison = g_new0(Comparison, 1);
    comparison->snapshot = snapshot_ref(snapshot);
    comparison->rows = g_array_new(false, false, sizeof(ComparedRow));
    FOR_EACH (const char, id, ids) {
        add_character(comparison, id);
    }
    flags &= comparison->count > 1 ? flags : COMPARE_EVERY_TRAIT;
    g_autoptr(GPtrArray) choices = standing_choices(snapshot->project, MOST_CHOICES);
    g_autoptr(GPtrArray) models = telling_models(snapshot->project, MIEN_OF_CHARACTERS);
    FOR_EACH (const Choice, choice, choices) {
        if (!(flags & COMPARE_DIFFERENCES) || answers_differ(comparison, choice)) {
            g_array_append_vals(comparison->rows, &(ComparedRow){.choice = choice}, 1);
        }
    }
    FOR_EACH (const Model, model, models) {
        add_model(comparison, model, flags);
    }
    return comparison;
}

void comparison_free(Comparison *comparison)
{
    for (guint i = 0; i < comparison->count; i++) {
        draft_free(comparison->drafts[i]);
    }
    g_array_unref(comparison->rows);
    snapshot_unref(comparison->snapshot);
    g_free(comparison);
}

/* These are the model's linked traits if it has three or more, or else any with a bounded range. */
GPtrArray *radar_spokes(const Model *model)
{
    g_autoptr(GPtrArray) all = model_traits(model);
    g_autoptr(GPtrArray) linked = g_ptr_array_new();
    g_autoptr(GPtrArray) bounded = g_ptr_array_new();
    FOR_EACH (Trait, trait, all) {
        if (trait->link_count > 0 && linked->len < MOST_SPOKES) {
            g_ptr_array_add(linked, trait);
        }
        if (trait_is_bounded(trait) && bounded->len < MOST_SPOKES) {
            g_ptr_array_add(bounded, trait);
        }
    }
    return g_ptr_array_ref(linked->len < 3 ? bounded : linked);
}
