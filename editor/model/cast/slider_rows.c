/* Lists the rows that a model's folds leave showing. */
#include "editor/model/cast/slider_rows.h"

#include "editor/model/cast/values.h"

#define FORMULAS_FOLD "(formulas)"

static void add_trait(GArray *rows, const Trait *trait, int depth, GHashTable *open)
{
    SliderRow row = {ROW_TRAIT, trait, trait->link_count > 0 ? trait->named.id : NULL,
                     .depth = depth};
    /* A broken trait may be in a cycle. */
    row.is_open = row.fold && !trait->broken && g_hash_table_contains(open, row.fold);
    g_array_append_val(rows, row);
    for (uint32_t i = 0; row.is_open && depth < MAX_DEPTH && i < trait->link_count; i++) {
        if (trait->links[i].to) {
            add_trait(rows, trait->links[i].to, depth + 1, open);
        }
    }
}

static void add_contents(GArray *rows, const Model *model, const GPtrArray *all, GHashTable *open)
{
    g_autoptr(GPtrArray) leading = leading_traits(model);
    FOR_EACH (const Trait, trait, leading) {
        add_trait(rows, trait, 0, open);
    }
    SliderRow heading = {ROW_FORMULAS, .fold = FORMULAS_FOLD};
    heading.is_open = leading->len == 0 || g_hash_table_contains(open, FORMULAS_FOLD);
    FOR_EACH (const Trait, trait, all) {
        heading.count += trait->form == MIEN_FORMULA;
    }
    if (heading.count > 0 && leading->len > 0) {
        g_array_append_val(rows, heading);
    }
    FOR_EACH (const Trait, trait, all) {
        if (heading.is_open && trait->form == MIEN_FORMULA) {
            add_trait(rows, trait, 0, open);
        }
    }
}

GArray *slider_rows_new(const Model *model, GHashTable *open, const char *filter)
{
    GArray *rows = g_array_new(false, false, sizeof(SliderRow));
    g_autoptr(GPtrArray) all = model_traits(model);
    SliderRow heading = {ROW_MODEL, .fold = *filter ? NULL : model->named.id, .count = all->len,
                         .is_open = *filter || g_hash_table_contains(open, model->named.id)};
    g_array_append_val(rows, heading);
    if (*filter) {
        FOR_EACH (const Trait, trait, all) {
            if (trait_matches(trait, filter)) {
                g_array_append_vals(rows, &(SliderRow){ROW_TRAIT, .trait = trait}, 1);
            }
        }
        g_array_set_size(rows, rows->len > 1 ? rows->len : 0);
    } else if (heading.is_open) {
        add_contents(rows, model, all, open);
    }
    return rows;
}

static bool is_under(const Trait *part, const Trait *whole)
{
    bool found = false;
    for (uint32_t i = 0; !found && !whole->broken && i < whole->link_count; i++) {
        const Trait *to = whole->links[i].to;
        found = to && to->model == whole->model && (to == part || is_under(part, to));
    }
    return found;
}

guint slider_row_hidden_sets(const SliderRow *row, const Model *model, const Character *character)
{
    guint count = 0;
    for (uint32_t i = 0; character && row->fold && !row->is_open && i < character->set_count; i++) {
        const Trait *trait = character->sets[i].trait;
        count += trait->model == model &&
                 (row->trait ? is_under(trait, row->trait) : row->kind == ROW_MODEL);
    }
    return count;
}
