/* Plans the splices that edit a cast's cells and rows. */
#include "compiler/edit/cells.h"

#include "compiler/model/headings.h"
#include "compiler/source/number.h"
#include "compiler/source/sheet_numbers.h"

static uint32_t row_start(const SheetRow *row)
{
    return row->cells[0].start;
}

static uint32_t row_end(const SheetRow *row)
{
    return row->cells[row->count - 1].end;
}

/* `raw` already has any quotes that it needs. A cell that had quotes keeps them. */
static void replace_raw(Plan *plan, const Sheet *sheet, Cell cell, const char *raw)
{
    uint32_t start = sheet_place(sheet, cell).offset;
    bool was_quoted = start < cell.end && sheet->source->text[start] == '"';
    bool add_quotes = was_quoted && *raw && *raw != '"';
    g_autofree char *text = add_quotes ? g_strconcat("\"", raw, "\"", NULL) : g_strdup(raw);
    plan_splice(plan, sheet->source, start, cell.end, text);
}

void cells_replace(Plan *plan, const Sheet *sheet, Cell cell, const char *text)
{
    g_autoptr(GString) raw = g_string_new(NULL);
    sheet_write_text(raw, text, sheet->delimiter);
    replace_raw(plan, sheet, cell, raw->str);
}

static const Field label_fields[COLUMN_TIES] = {FIELD_CHARACTER_ID, FIELD_NAME, FIELD_LIKE,
                                                FIELD_TAGS};

uint32_t label_of_field(Field field)
{
    for (uint32_t label = 0; label < G_N_ELEMENTS(label_fields); label++) {
        if (label_fields[label] == field) {
            return label;
        }
    }
    return LABEL_COLUMNS;
}

/* A column that is being edited. */
typedef struct Column {
    uint32_t index;
    Cell first; /* its first cell that has a value */
} Column;

struct SheetEdit {
    Plan *plan;
    const CastFile *cast;
    GHashTable *columns; /* by heading */
    GString *added;      /* the headings of new columns, each after a delimiter */
    uint32_t width;
};

SheetEdit *sheet_edit_new(Plan *plan, const CastFile *cast)
{
    SheetEdit *edit = g_new(SheetEdit, 1);
    *edit = (SheetEdit){plan, cast, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                        g_string_new(NULL), cast->sheet->header.count};
    return edit;
}

void sheet_edit_finish(SheetEdit *edit)
{
    const Sheet *sheet = edit->cast->sheet;
    uint32_t end = row_end(&sheet->header);
    plan_splice(edit->plan, sheet->source, end, end, edit->added->str);
    g_hash_table_unref(edit->columns);
    g_string_free(edit->added, true);
    g_free(edit);
}

/* Gives null if the sheet lacks the column and the cell is to be empty anyway. */
static const Column *find_column(SheetEdit *edit, const CellEdit *cell)
{
    const Sheet *sheet = edit->cast->sheet;
    const char *heading = cell->trait ? cell->trait->named.id : label_heading(cell->label);
    Column *known = g_hash_table_lookup(edit->columns, heading);
    if (known) {
        return known;
    }
    Column column = {cell->trait ? MIEN_NONE : edit->cast->labels[cell->label], {"", 0, 0}};
    for (uint32_t i = 0; cell->trait && i < sheet->header.count; i++) {
        column.index = edit->cast->traits[i] == cell->trait ? i : column.index;
    }
    if (column.index == MIEN_NONE && !*cell->text) {
        return NULL;
    }
    for (uint32_t r = 0; cell_is_missing(column.first) && r < sheet->row_count; r++) {
        column.first = sheet_cell(&sheet->rows[r], column.index);
    }
    if (column.index == MIEN_NONE) {
        column.index = edit->width++;
        g_string_append_printf(edit->added, "%c%s", sheet->delimiter, heading);
    }
    known = g_memdup2(&column, sizeof column);
    g_hash_table_insert(edit->columns, (void *)heading, known);
    return known;
}

/* A number takes the style of the cell that it replaces, or else of the column's first. */
static char *raw_text(const Sheet *sheet, const SheetRow *row, const Column *column,
                      const CellEdit *cell)
{
    GString *raw = g_string_new(NULL);
    Cell old = sheet_cell(row, column->index);
    double value = 0;
    if (cell->trait && number_parse(cell->text, NUMBER_PLAIN, &value) == NUMBER_OK) {
        sheet_write_number(raw, sheet, cell_is_missing(old) ? column->first : old, value);
    } else {
        sheet_write_text(raw, cell->text, sheet->delimiter);
    }
    return g_string_free(raw, false);
}

void sheet_edit_row(SheetEdit *edit, const SheetRow *row, const CellEdit *cells, guint count)
{
    const Sheet *sheet = edit->cast->sheet;
    g_autoptr(GPtrArray) beyond = g_ptr_array_new_with_free_func(g_free); /* the end of the row */
    for (guint i = 0; i < count; i++) {
        const Column *column = find_column(edit, &cells[i]);
        g_autofree char *raw = column ? raw_text(sheet, row, column, &cells[i]) : NULL;
        if (column && column->index < row->count) {
            replace_raw(edit->plan, sheet, row->cells[column->index], raw);
        } else if (column && *raw) {
            guint at = column->index - row->count;
            g_ptr_array_set_size(beyond, (int)MAX(beyond->len, at + 1));
            g_free(beyond->pdata[at]);
            beyond->pdata[at] = g_steal_pointer(&raw);
        }
    }
    g_autoptr(GString) tail = g_string_new(NULL);
    for (guint i = 0; i < beyond->len; i++) {
        g_string_append_c(tail, sheet->delimiter);
        g_string_append(tail, beyond->pdata[i] ? beyond->pdata[i] : "");
    }
    plan_splice(edit->plan, sheet->source, row_end(row), row_end(row), tail->str);
}

static void set_cell(Plan *plan, const Character *character, CellEdit cell)
{
    SheetEdit *edit = sheet_edit_new(plan, character->cast);
    sheet_edit_row(edit, character->row, &cell, 1);
    sheet_edit_finish(edit);
}

void cells_set_label(Plan *plan, const Character *character, uint32_t label, const char *text)
{
    set_cell(plan, character, (CellEdit){NULL, label, text ? text : ""});
}

void cells_set_value(Plan *plan, const Character *character, const Trait *trait, const char *number)
{
    set_cell(plan, character, (CellEdit){trait, LABEL_COLUMNS, number ? number : ""});
}

void cells_copy_row(Plan *plan, const Character *character, const char *new_id)
{
    const Source *source = character->cast->sheet->source;
    uint32_t end = row_end(character->row);
    g_autoptr(Plan) changes = plan_new();
    cells_set_label(changes, character, COLUMN_ID, new_id);
    g_autofree char *row = plan_render(changes, source, row_start(character->row), end);
    g_autofree char *text = g_strconcat(source_line_end(source), row, NULL);
    plan_splice(plan, source, end, end, text);
}

void cells_remove_row(Plan *plan, const Character *character)
{
    const Source *source = character->cast->sheet->source;
    uint32_t end = row_end(character->row);
    end += source->text[end] == '\r';
    end += source->text[end] == '\n';
    plan_splice(plan, source, row_start(character->row), end, "");
}
