/* Turns typing, erasing and pasting in the grid into edits, and copies from it. */
#include "compiler/source/text.h"
#include "editor/model/cast/grid.h"
#include "editor/model/cast/values.h"

#include <glib/gi18n.h>
#include <math.h>

void grid_edit_clear(GridEdit *edit)
{
    g_string_free(edit->edits, true);
    g_free(edit->fault);
}

/* ---- Typing --------------------------------------------------------------------------------- */

static bool has_trait(const GridRow *row, const Trait *trait)
{
    return trait->model->scope == scope_of_character(row->character);
}

static char *type_values(Grid *grid, const char *text, GridEdit *edit)
{
    guint column = grid->cursor.column;
    const Trait *trait = grid_column(grid, column).trait;
    int sign = g_str_has_prefix(text, "+=") - g_str_has_prefix(text, "-=");
    double typed = 0;
    if (trait->form == MIEN_FORMULA) {
        return g_strdup_printf(_("%s is a formula, so it cannot be set."), trait_title(trait));
    }
    if (sign && trait->values) {
        return g_strdup_printf(_("The values of %s are names, so nothing can be added to them."),
                               trait_title(trait));
    }
    char *fault = *text ? trait_value_parse(trait, sign ? text + 2 : text, &typed) : NULL;
    fault = fault || sign || !*text ? fault : trait_value_check(trait, typed);
    FOR_EACH (GridRow, row, grid->rows) {
        if (fault || !row->is_selected || !has_trait(row, trait)) {
            continue;
        }
        double value = sign ? grid_value(grid, row, column) + sign * typed : typed;
        if (isnan(value)) {
            return g_strdup(_("Values can be added to once the project has no errors."));
        }
        g_autofree char *written = trait_value_written(trait, CLAMP(value, trait->min, trait->max));
        cell_edit_append(edit->edits, row->character->named.id, trait->named.id,
                         *text ? written : "");
        edit->count++;
    }
    if (!fault && edit->count == 0) {
        fault = g_strdup_printf(_("Nobody who is selected has %s."), trait_title(trait));
    }
    return fault;
}

/* Words with no sign replace the tags. */
static char *changed_tags(const Character *character, const char *text)
{
    g_auto(GStrv) words = split_words(text, ",;");
    g_autoptr(GPtrArray) tags = g_ptr_array_new();
    for (char **tag = character->tags; *text && strchr("+-", *text) && tag && *tag; tag++) {
        g_ptr_array_add(tags, *tag);
    }
    for (char **word = words; *word; word++) {
        char *tag = *word + (**word == '+' || **word == '-');
        guint at = 0;
        while (at < tags->len && !same_id(tags->pdata[at], tag)) {
            at++;
        }
        if (at < tags->len && **word == '-') {
            g_ptr_array_remove_index(tags, at);
        } else if (at == tags->len && **word != '-' && *tag) {
            g_ptr_array_add(tags, tag);
        }
    }
    g_ptr_array_add(tags, NULL);
    return g_strjoinv(" ", (char **)tags->pdata);
}

static char *type_labels(const Grid *grid, const char *text, GridEdit *edit)
{
    Column column = grid_column(grid, grid->cursor.column);
    if (column.label == COLUMN_ID) {
        return g_strdup(_("Ids are changed one at a time."));
    }
    if (column.label == COLUMN_LIKE && *text &&
        !g_hash_table_contains(grid->snapshot->project->characters.by_id, text)) {
        return g_strdup_printf(_("Nobody has the id \u201c%s\u201d."), text);
    }
    FOR_EACH (const GridRow, row, grid->rows) {
        if (row->is_selected) {
            g_autofree char *tags =
                column.label == COLUMN_TAGS ? changed_tags(row->character, text) : NULL;
            cell_edit_append(edit->edits, row->character->named.id, column_id(column),
                             tags ? tags : text);
            edit->count++;
        }
    }
    return NULL;
}

GridEdit grid_type(Grid *grid, const char *text)
{
    GridEdit edit = {.edits = g_string_new(NULL)};
    g_autofree char *copy = g_strdup(text);
    edit.fault = grid_column(grid, grid->cursor.column).trait
                     ? type_values(grid, trim(copy), &edit)
                     : type_labels(grid, trim(copy), &edit);
    return edit;
}

GridEdit grid_erase(Grid *grid)
{
    GridEdit edit = {.edits = g_string_new(NULL)};
    guint first = 0;
    guint last = 0;
    grid_selected_columns(grid, &first, &last);
    FOR_EACH (const GridRow, row, grid->rows) {
        gsize before = edit.edits->len;
        for (guint i = MAX(first, 1); row->is_selected && i <= last; i++) {
            Column column = grid_column(grid, i);
            if (!column.trait || own_set(row->character, column.trait)) {
                cell_edit_append(edit.edits, row->character->named.id, column_id(column), "");
            }
        }
        edit.count += edit.edits->len > before;
    }
    return edit;
}

/* ---- The clipboard -------------------------------------------------------------------------- */

char *grid_copy(Grid *grid)
{
    GString *text = g_string_new(NULL);
    guint first = 0;
    guint last = 0;
    grid_selected_columns(grid, &first, &last);
    for (guint i = first; first == 0 && i <= last; i++) {
        g_string_append(text, column_id(grid_column(grid, i)));
        g_string_append_c(text, i < last ? '\t' : '\n');
    }
    FOR_EACH (GridRow, row, grid->rows) {
        for (guint i = first; row->is_selected && i <= last; i++) {
            g_autofree char *cell = grid_text(grid, row, i);
            if (grid_column(grid, i).trait) {
                g_string_append(text, cell);
            } else {
                sheet_write_text(text, cell, '\t');
            }
            g_string_append_c(text, i < last ? '\t' : '\n');
        }
    }
    return g_string_free(text, false);
}

/* A name such as Joy may be a trait's too, so one heading that matches does not make a header. */
static bool has_header(const Import *import)
{
    bool all_match =
        import->sheet && import->sheet->title_count == 0 && import->sheet->row_count > 0;
    for (uint32_t i = 0; all_match && i < import->sheet->header.count; i++) {
        all_match = column_is_used(import->matched[i]);
    }
    return all_match || import_find_label(import, COLUMN_ID) != MIEN_NONE ||
           import_find_label(import, COLUMN_NAME) != MIEN_NONE;
}

/* Several selected rows take the lines in turn, and any more lines go on below the last of them. */
static GPtrArray *list_targets(const Grid *grid)
{
    GPtrArray *targets = g_ptr_array_new();
    guint left = grid_selected_count(grid);
    FOR_EACH (const GridRow, row, grid->rows) {
        if (row->is_selected || (left == 0 && targets->len > 0)) {
            g_ptr_array_add(targets, (void *)row->character);
        }
        left -= row->is_selected;
    }
    return targets;
}

static GridEdit edit_from(Grid *grid, Import *import)
{
    g_autoptr(ImportResult) result = import_result_new(import, grid->solo);
    return (GridEdit){g_string_new(result->edits->str), result->added + result->changed,
                      g_strdup(list_item(result->problems, 0))};
}

static GridEdit paste_block(Grid *grid, const char *text)
{
    guint first = MIN(grid->anchor.column, grid->cursor.column);
    g_autofree char *line = g_strchomp(g_strdup(text));
    g_autoptr(Import) import =
        import_new_block(grid->snapshot, text, &g_array_index(grid->columns, Column, first),
                         grid->columns->len - first);
    if (import_skips_cells(import)) {
        return (GridEdit){g_string_new(NULL),
                          .fault = g_strdup(_("That has more columns than the grid has from here "
                                              "on. Add columns, or copy the headings too."))};
    }
    if (first > 0 && !strpbrk(line, "\t\n") && import->sheet && import->sheet->row_count == 1) {
        return grid_type(grid, cell_text(import->sheet->rows[0].cells[0]));
    }
    /* The columns past the end of what was copied are not to be cleared. */
    uint32_t width = 0;
    for (uint32_t r = 0; import->sheet && r < import->sheet->row_count; r++) {
        width = MAX(width, import->sheet->rows[r].count);
    }
    for (uint32_t i = width; import->sheet && i < import->sheet->header.count; i++) {
        import->columns[i] = NO_COLUMN;
    }
    import->targets = list_targets(grid);
    return edit_from(grid, import);
}

GridEdit grid_paste(Grid *grid, const char *text, bool *needs_matching)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(Import) import = import_new(grid->snapshot, bytes, NULL);
    *needs_matching = false;
    if (!has_header(import)) {
        return paste_block(grid, text);
    }
    if (import_find_label(import, COLUMN_ID) == MIEN_NONE &&
        import_find_label(import, COLUMN_NAME) == MIEN_NONE) {
        import->targets = list_targets(grid);
    }
    *needs_matching = import_skips_cells(import);
    if (*needs_matching) {
        return (GridEdit){.edits = g_string_new(NULL)};
    }
    GridEdit edit = edit_from(grid, import);
    for (uint32_t i = 0; !edit.fault && i < import->sheet->header.count; i++) {
        if (import->columns[i].trait) {
            grid_add_column(grid, import->columns[i]);
        }
    }
    return edit;
}
