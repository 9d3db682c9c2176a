/* Plans the splices that edit a cast's cells and rows. */
#include "compiler/edit/cells.h"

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

static void put_raw(Plan *plan, const Sheet *sheet, const SheetRow *row, uint32_t column,
                    const char *raw)
{
    if (column < row->count) {
        replace_raw(plan, sheet, row->cells[column], raw);
    } else if (*raw) {
        g_autofree char *gap = g_strnfill(column + 1 - row->count, sheet->delimiter);
        g_autofree char *text = g_strconcat(gap, raw, NULL);
        plan_splice(plan, sheet->source, row_end(row), row_end(row), text);
    }
}

static void put_in_column(Plan *plan, const Character *character, uint32_t column,
                          const char *heading, const char *raw)
{
    const Sheet *sheet = character->cast->sheet;
    if (column == MIEN_NONE && *raw) {
        column = sheet->header.count;
        put_raw(plan, sheet, &sheet->header, column, heading);
    }
    put_raw(plan, sheet, character->row, column, raw);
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

void cells_set_label(Plan *plan, const Character *character, uint32_t label, const char *text)
{
    g_autoptr(GString) raw = g_string_new(NULL);
    sheet_write_text(raw, text ? text : "", character->cast->sheet->delimiter);
    put_in_column(plan, character, character->cast->labels[label],
                  field_spec(label_fields[label])->name, raw->str);
}

/* The cell whose style a new value takes: the one that it replaces, or else the column's first. */
static Cell model_cell(const Character *character, uint32_t column)
{
    const Sheet *sheet = character->cast->sheet;
    Cell model = sheet_cell(character->row, column);
    for (uint32_t r = 0; cell_is_missing(model) && r < sheet->row_count; r++) {
        model = sheet_cell(&sheet->rows[r], column);
    }
    return model;
}

void cells_set_value(Plan *plan, const Character *character, const Trait *trait, const char *number)
{
    const Sheet *sheet = character->cast->sheet;
    uint32_t column = MIEN_NONE;
    for (uint32_t i = 0; i < sheet->header.count; i++) {
        column = character->cast->traits[i] == trait ? i : column;
    }
    g_autoptr(GString) raw = g_string_new(NULL);
    double value = 0;
    if (number && number_parse(number, NUMBER_PLAIN, &value) == NUMBER_OK) {
        sheet_write_number(raw, sheet, model_cell(character, column), value);
    } else if (number) {
        sheet_write_text(raw, number, sheet->delimiter);
    }
    put_in_column(plan, character, column, trait->named.id, raw->str);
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
