/* Turns the rows of an imported table into edits, or into the problems that prevent them. */
#include "editor/model/cast/import.h"

#include "compiler/source/sheet_numbers.h"
#include "compiler/source/text.h"
#include "compiler/source/xml_writer.h"
#include "editor/model/cast/values.h"
#include "editor/model/labels.h"

#include <glib/gi18n.h>
#include <math.h>

/* Half of the last decimal that the grid copies. */
#define SAME_VALUE 5.1e-5

typedef struct RowReader {
    Import *import;
    const Sheet *sheet;
    Solo *shown;
    ImportResult *result;
    Diagnostics *faults;
    GHashTable *by_name; /* the project's characters; made only if rows go by their names */
    GHashTable *seen;    /* the ids so far, which it owns in lower case */
    uint32_t id_column;
    uint32_t name_column;
    guint line; /* of the row, counted from the first under the header */
    bool is_spawned;
} RowReader;

static void refuse(const RowReader *self, Cell cell, char *sentence)
{
    hint(report(self->faults, sheet_place(self->sheet, cell), CODE_BAD_VALUE, "%s", sentence), "%s",
         "");
    g_free(sentence);
}

static char *id_from_name(const char *name)
{
    g_autofree char *plain = g_utf8_normalize(name, -1, G_NORMALIZE_ALL_COMPOSE);
    g_autofree char *lower = g_utf8_strdown(plain, -1);
    g_auto(GStrv) words = split_words(lower, ",;=\"");
    return g_strjoinv("_", words);
}

/* Returns null if the row has nothing to go by. */
static char *id_of_row(const RowReader *self, const SheetRow *row)
{
    const GPtrArray *targets = self->import->targets;
    const Character *known = targets ? list_item(targets, self->line) : NULL;
    Cell cell = sheet_cell(row, self->id_column == MIEN_NONE ? self->name_column : self->id_column);
    if (self->id_column == MIEN_NONE && !known && self->by_name) {
        g_autofree char *name = g_utf8_normalize(cell_text(cell), -1, G_NORMALIZE_DEFAULT_COMPOSE);
        known = g_hash_table_lookup(self->by_name, name);
    }
    if (self->id_column == MIEN_NONE && known) {
        return g_strdup(known->named.id);
    }
    if (cell_is_error(cell)) {
        sheet_report_error(self->sheet, cell, CODE_BAD_ID, self->faults);
    } else if (*cell.text) {
        return self->id_column == MIEN_NONE ? id_from_name(cell_text(cell))
                                            : g_strdup(cell_text(cell));
    } else {
        refuse(self, row->cells[0],
               g_strdup(_("This row needs an id or a name to be a character.")));
    }
    return NULL;
}

static bool reads_already(RowReader *self, const Character *known, const Trait *trait, double value)
{
    const Set *set = own_set(known, trait);
    if (set || !known || !self->shown) {
        return set && fabs(set->value - value) < (self->shown ? SAME_VALUE : 1e-9);
    }
    self->is_spawned = self->is_spawned || solo_spawn(self->shown, known->named.id);
    return fabs(solo_value(self->shown, trait->named.id) - value) < SAME_VALUE;
}

/* Each of these two returns the text to write, or null if there is nothing to change. */
static char *read_value(RowReader *self, const Character *known, const Trait *trait, Cell cell)
{
    if (cell_is_missing(cell)) {
        return own_set(known, trait) ? g_strdup("") : NULL;
    }
    double value = 0;
    bool is_named = trait->values != NULL;
    char *fault = is_named ? trait_value_parse(trait, cell_text(cell), &value) : NULL;
    if (!is_named &&
        !sheet_number(self->sheet, cell, fmax(-trait->min, trait->max), &value, self->faults)) {
        return NULL;
    }
    fault = fault ? fault : trait_value_check(trait, value);
    if (!fault && trait->model->scope != scope_of_character(known)) {
        fault = g_strdup_printf(_("This one does not have the trait %s."), trait->named.id);
    }
    if (fault) {
        refuse(self, cell, fault);
    }
    if (fault || reads_already(self, known, trait, value)) {
        return NULL;
    }
    return is_named ? trait_value_written(trait, value) : g_strdup(number_text(value).text);
}

static char *read_label(const RowReader *self, const Character *known, uint32_t label, Cell cell)
{
    if (cell_is_error(cell) && !cell_is_missing(cell)) {
        sheet_report_error(self->sheet, cell, CODE_BAD_VALUE, self->faults);
    }
    if (!xml_can_hold(cell.text)) {
        refuse(self, cell,
               g_strdup(_("This has a control character, which a project cannot hold.")));
    }
    /* NA can be a name. */
    bool is_empty = label == COLUMN_NAME ? cell_is_error(cell) : cell_is_missing(cell);
    /* Some programs save an accent apart from its letter. A tag has to match however it was saved.
     */
    char *text = g_utf8_normalize(is_empty ? "" : cell_text(cell), -1,
                                  label == COLUMN_TAGS ? G_NORMALIZE_ALL_COMPOSE
                                                       : G_NORMALIZE_DEFAULT_COMPOSE);
    if (label == COLUMN_TAGS) {
        g_auto(GStrv) tags = split_words(text, ",;");
        g_free(text);
        text = g_strjoinv(" ", tags);
    }
    g_autofree char *old = known ? label_text(self->import->snapshot->project, known, label) : NULL;
    if (strcmp(text, old ? old : "") == 0) {
        g_clear_pointer(&text, g_free);
    }
    return text;
}

static void read_row(RowReader *self, const SheetRow *row)
{
    ImportResult *result = self->result;
    g_autofree char *id = id_of_row(self, row);
    if (!id) {
        return;
    }
    if (!g_hash_table_add(self->seen, g_ascii_strdown(id, -1))) {
        refuse(self, row->cells[0],
               g_strdup_printf(_("An earlier row is \u201c%s\u201d too."), id));
    }
    const Character *known =
        g_hash_table_lookup(self->import->snapshot->project->characters.by_id, id);
    gsize before = result->edits->len;
    self->is_spawned = false;
    if (!known) {
        cell_edit_append(result->edits, id, "id", "");
    }
    for (uint32_t i = 0; i < self->sheet->header.count; i++) {
        Column column = self->import->columns[i];
        g_autofree char *text = NULL;
        if (column.trait && column.trait->form != MIEN_FORMULA) {
            text = read_value(self, known, column.trait, sheet_cell(row, i));
        } else if (column.label != COLUMN_ID && column.label < LABEL_COLUMNS) {
            text = read_label(self, known, column.label, sheet_cell(row, i));
        }
        if (text) {
            cell_edit_append(result->edits, id, column_id(column), text);
        }
    }
    result->added += !known;
    result->known += known != NULL;
    result->changed += known && result->edits->len > before;
}

/* The reader drops blank lines, but in a pasted block each stands for a character. */
static guint lines_between(const Sheet *sheet, const SheetRow *row, const SheetRow *next)
{
    guint count = 0;
    for (uint32_t at = row->cells[row->count - 1].end; at < next->cells[0].start; at++) {
        count += sheet->source->text[at] == '\n';
    }
    return MAX(count, 1);
}

/* Spreadsheets often end in a row of totals. One that has both an id and a name is a character. */
static bool is_total(const RowReader *self, const SheetRow *row)
{
    Cell id = sheet_cell(row, self->id_column);
    Cell name = sheet_cell(row, self->name_column);
    Cell title = *id.text ? id : name;
    return !self->import->targets && !(*id.text && *name.text) && cell_is_summary(title) &&
           !g_hash_table_contains(self->import->snapshot->project->characters.by_id, title.text);
}

static void read_rows(RowReader *self)
{
    const Sheet *sheet = self->sheet;
    g_autoptr(GHashTable) by_name = id_table_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->seen = seen;
    if (self->id_column == MIEN_NONE && self->name_column != MIEN_NONE && !self->import->targets) {
        self->by_name = by_name;
        FOR_EACH (Named, named, self->import->snapshot->project->characters.list) {
            if (named->name && !named->place.source->library_name) {
                g_hash_table_insert(by_name, (void *)named->name, named);
            }
        }
    }
    self->result->skips_total =
        sheet->row_count > 1 && is_total(self, &sheet->rows[sheet->row_count - 1]);
    for (uint32_t r = 0; r < sheet->row_count - self->result->skips_total; r++) {
        const SheetRow *row = &sheet->rows[r];
        self->line += lines_between(sheet, r ? row - 1 : &sheet->header, row) - (r == 0);
        read_row(self, row);
    }
}

/* Returns false if no row could be read with these columns. */
static bool check_columns(RowReader *self)
{
    Import *import = self->import;
    const SheetRow *header = &self->sheet->header;
    g_autoptr(GHashTable) used = id_table_new();
    g_autofree bool *is_numeric = g_new(bool, header->count);
    for (uint32_t i = 0; i < header->count; i++) {
        Column column = import->columns[i];
        is_numeric[i] = column.trait && !column.trait->values;
        if (column_is_used(column) && !g_hash_table_add(used, (void *)column_id(column))) {
            g_ptr_array_add(self->result->problems,
                            g_strdup_printf(_("Two columns are %s."), column_title(column)));
        }
    }
    if (self->id_column == MIEN_NONE && self->name_column == MIEN_NONE && !import->targets) {
        g_ptr_array_add(self->result->problems,
                        g_strdup(_("Choose the column that holds each one's id or name.")));
    }
    import->sheet->mark_advice = _("choose the decimal mark");
    sheet_settle(import->sheet, is_numeric, import->decimal_mark, self->faults);
    return self->result->problems->len == 0;
}

static void add_problems(ImportResult *result, const Import *import, const Diagnostics *faults)
{
    bool is_block = import->sheet && import->targets && !column_is_used(import->matched[0]);
    FOR_EACH (const Diagnostic, fault, faults->list) {
        g_autofree char *message = capitalised(fault->message);
        g_autofree char *advice = capitalised(fault->hint);
        g_autofree char *sentences =
            *advice ? g_strdup_printf("%s. %s.", message, advice) : g_strdup(message);
        g_ptr_array_add(
            result->problems,
            fault->code == CODE_ENCODING
                ? g_strdup(_("The file is not in this encoding. Choose the one in "
                             "which its names look right."))
                : g_strdup_printf(_("Line %u: %s"), fault->position.line - is_block, sentences));
    }
}

ImportResult *import_result_new(Import *import, Solo *shown)
{
    ImportResult *result = g_new(ImportResult, 1);
    *result =
        (ImportResult){g_string_new(NULL), .problems = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(Diagnostics) faults = diagnostics_new();
    RowReader reader = {import,
                        import->sheet,
                        shown,
                        result,
                        faults,
                        .id_column = import_find_label(import, COLUMN_ID),
                        .name_column = import_find_label(import, COLUMN_NAME)};
    if (import->sheet && check_columns(&reader)) {
        read_rows(&reader);
    }
    add_problems(result, import, import->faults);
    add_problems(result, import, faults);
    return result;
}

void import_result_free(ImportResult *result)
{
    g_string_free(result->edits, true);
    g_ptr_array_unref(result->problems);
    g_free(result);
}
