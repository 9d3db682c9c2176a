/* Filters and sorts the grid, a slice of time at once. */
#include "compiler/model/headings.h"
#include "compiler/source/text.h"
#include "editor/model/cast/grid.h"
#include "editor/model/cast/values.h"

#include <glib/gi18n.h>
#include <math.h>

/* Values that look the same, at two decimals, are equal. */
#define EQUAL_WITHIN 0.005

typedef struct FilterTerm {
    char *text;         /* to find; null for a comparison */
    const Trait *trait; /* to compare with `value` */
    double value;
    bool wants[3]; /* whether less, the same and more pass */
} FilterTerm;

static void term_clear(void *term)
{
    g_free(((FilterTerm *)term)->text);
}

/* A column of the grid settles which trait a short name means. */
static const Trait *trait_called(const Grid *grid, const char *name)
{
    for (guint i = 0; i < grid->columns->len; i++) {
        const Trait *trait = grid_column(grid, i).trait;
        if (trait && (same_id(trait_title(trait), name) || same_id(own_id(&trait->named), name))) {
            return trait;
        }
    }
    g_autoptr(Pool) pool = pool_new();
    return heading_trait(headings_new(grid->snapshot->project, pool), name);
}

static char *read_comparison(const Grid *grid, char *text, FilterTerm *term)
{
    char *sign = text + strcspn(text, "<>=!");
    char *rest = sign + strspn(sign, "<>=!");
    for (const char *at = sign; at < rest; at++) {
        term->wants[0] |= *at == '<' || *at == '!';
        term->wants[1] |= *at == '=' && *sign != '!';
        term->wants[2] |= *at == '>' || *at == '!';
    }
    *sign = '\0';
    term->trait = trait_called(grid, trim(text));
    if (!term->trait) {
        return g_strdup_printf(_("No one trait is called \u201c%s\u201d."), trim(text));
    }
    return trait_value_parse(term->trait, trim(rest), &term->value);
}

/* A comma between two digits is a decimal comma. */
static GArray *read_filter(const Grid *grid, char **fault)
{
    GArray *terms = g_array_new(false, false, sizeof(FilterTerm));
    g_array_set_clear_func(terms, term_clear);
    g_auto(GStrv) parts = g_regex_split_simple("(?<!\\d),|,(?!\\d)", grid->filter, 0, 0);
    for (char **part = parts; *part && grid->snapshot; part++) {
        bool compares = strpbrk(*part, "<>=") != NULL;
        FilterTerm term = {.text = compares ? NULL : g_strdup(trim(*part))};
        g_autofree char *own_fault = compares ? read_comparison(grid, *part, &term) : NULL;
        if (!own_fault) {
            g_array_append_val(terms, term);
        } else if (fault && !*fault) {
            *fault = g_steal_pointer(&own_fault);
        }
    }
    return terms;
}

char *grid_filter(Grid *grid, const char *text)
{
    char *fault = NULL;
    g_free(grid->filter);
    grid->filter = g_strdup(text);
    grid->arranged = 0;
    g_array_unref(read_filter(grid, &fault));
    return fault;
}

void grid_sort(Grid *grid, guint column)
{
    const char *id = column_id(grid_column(grid, column));
    grid->descending = g_strcmp0(grid->sorted_by, id) == 0 && !grid->descending;
    g_free(grid->sorted_by);
    grid->sorted_by = g_strdup(id);
    grid->arranged = 0;
}

/* A character has the tags of those that it is like. */
static bool has_tag(const Character *character, const char *tag)
{
    while (character && !has_word(character->tags, tag)) {
        character = character->broken ? NULL : character->like;
    }
    return character != NULL;
}

static double value_of(Grid *grid, const Character *character, const Trait *trait, bool *is_spawned)
{
    const Set *set = own_set(character, trait);
    if (!set && !*is_spawned) {
        *is_spawned = solo_spawn(grid->solo, character->named.id);
    }
    return set ? set->value : solo_value(grid->solo, trait->named.id);
}

static bool holds(Grid *grid, const FilterTerm *term, const Character *character, bool *is_spawned)
{
    const char *text = term->text;
    if (!text) {
        double above = value_of(grid, character, term->trait, is_spawned) - term->value;
        return !isnan(above) && term->wants[1 + (above >= EQUAL_WITHIN) - (above <= -EQUAL_WITHIN)];
    }
    if (*text == '#' && has_tag(character, text + 1)) {
        return true;
    }
    return text_matches(character->named.id, text) || text_matches(character->named.name, text) ||
           text_matches(character->like_id, text) || has_tag(character, text);
}

static void judge(Grid *grid, GridRow *row, const GArray *terms, Column sorted)
{
    bool is_spawned = false;
    row->passes = true;
    for (guint i = 0; row->passes && i < terms->len; i++) {
        row->passes =
            holds(grid, &g_array_index(terms, FilterTerm, i), row->character, &is_spawned);
    }
    g_clear_pointer(&row->sort_text, g_free);
    if (row->passes && sorted.trait) {
        row->sort_value = value_of(grid, row->character, sorted.trait, &is_spawned);
    } else if (row->passes && column_is_used(sorted)) {
        /* This key puts npc9 before npc10. */
        g_autofree char *text = label_text(grid->snapshot->project, row->character, sorted.label);
        g_autofree char *folded = g_utf8_casefold(text, -1);
        row->sort_text = g_utf8_collate_key_for_filename(folded, -1);
        row->sort_value = *text ? 0 : NAN;
    }
}

/* Empty cells come last, whichever way it is sorted. */
static int compare_rows(const void *left, const void *right, void *grid)
{
    const GridRow *a = *(GridRow *const *)left;
    const GridRow *b = *(GridRow *const *)right;
    if (isnan(a->sort_value) || isnan(b->sort_value)) {
        return !!isnan(a->sort_value) - !!isnan(b->sort_value);
    }
    int order = a->sort_text ? strcmp(a->sort_text, b->sort_text)
                             : (a->sort_value > b->sort_value) - (a->sort_value < b->sort_value);
    return ((const Grid *)grid)->descending ? -order : order;
}

/* A row that is hidden is no longer selected, so that no edit reaches it unseen. */
static void list_rows(Grid *grid, bool sorts)
{
    const GridRow *at_cursor = grid_row(grid, grid->cursor.row);
    g_ptr_array_set_size(grid->rows, 0);
    for (guint i = 0; i < grid->all->len; i++) {
        GridRow *row = &g_array_index(grid->all, GridRow, i);
        row->is_selected &= row->passes;
        if (row->passes) {
            g_ptr_array_add(grid->rows, row);
        }
    }
    if (sorts) {
        g_ptr_array_sort_with_data(grid->rows, compare_rows, grid);
    }
    if (g_ptr_array_find(grid->rows, at_cursor, &grid->cursor.row)) {
        grid->anchor.row = grid->cursor.row;
    } else {
        grid_pick(grid, (GridPlace){0, grid->cursor.column}, PICK_ONLY);
    }
}

bool grid_arrange(Grid *grid, gint64 microseconds)
{
    if (grid->arranged == G_MAXUINT || !grid->snapshot) {
        return true;
    }
    gint64 start = g_get_monotonic_time();
    g_autoptr(GArray) terms = read_filter(grid, NULL);
    Column sorted =
        grid->sorted_by ? column_called(grid->snapshot->project, grid->sorted_by) : NO_COLUMN;
    while (grid->arranged < grid->all->len) {
        judge(grid, &g_array_index(grid->all, GridRow, grid->arranged++), terms, sorted);
        if (grid->arranged < grid->all->len && g_get_monotonic_time() - start >= microseconds) {
            return false;
        }
    }
    list_rows(grid, column_is_used(sorted));
    grid->arranged = G_MAXUINT;
    return true;
}
