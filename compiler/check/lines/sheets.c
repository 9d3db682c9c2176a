/* Reads lines from CSV files. Each row becomes an <option> node whose attributes are its cells, so
 * that rows and XML are checked, compiled and searched by the same code. */
#include "compiler/check/lines/lines.h"
#include "compiler/check/overrides/overrides.h"
#include "compiler/check/passes.h"
#include "compiler/source/number.h"
#include "compiler/source/sheet_numbers.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"
#include "compiler/source/value.h"

#include <math.h>

typedef struct LineSheet {
    Builder *builder;
    const Node *node; /* the <lines> */
    Sheet *sheet;
    Field *fields;        /* for each column; FIELD_END for one that is no attribute */
    uint32_t note_column; /* or MIEN_NONE */
} LineSheet;

/* ---- Headings ------------------------------------------------------------------------------- */

static Field field_of_heading(const char *heading)
{
    g_autofree char *name = g_ascii_strdown(heading, -1);
    return strcmp(name, "choice") == 0 ? FIELD_SHEET_CHOICE : field_named(ELEMENT_OPTION, name);
}

static bool is_note_heading(const char *heading)
{
    return same_id(heading, "note") || same_id(heading, "notes");
}

bool is_line_heading(const char *heading, G_GNUC_UNUSED const void *data)
{
    return field_of_heading(heading) != FIELD_END || is_note_heading(heading);
}

static uint32_t column_of(const LineSheet *lines, Field field)
{
    for (uint32_t column = 0; column < lines->sheet->header.count; column++) {
        if (lines->fields[column] == field) {
            return column;
        }
    }
    return MIEN_NONE;
}

static bool is_number(Field field)
{
    ValueType type = field_spec(field)->type;
    return type == VALUE_NUMBER || type == VALUE_SECONDS || type == VALUE_BOOLEAN;
}

static void warn_of_column(const LineSheet *lines, uint32_t column)
{
    const Sheet *sheet = lines->sheet;
    Diagnostics *diagnostics = lines->builder->diagnostics;
    Cell heading = sheet->header.cells[column];
    if (*heading.text) {
        Suggestion suggestion = {.wanted = heading.text};
        suggestion_offer(&suggestion, "choice");
        for (const Field *field = element_spec(ELEMENT_OPTION)->fields; *field; field++) {
            suggestion_offer(&suggestion, field_spec(*field)->name);
        }
        hint_suggestion(report(diagnostics, sheet_place(sheet, heading), CODE_UNKNOWN_COLUMN,
                               "a line has no '%s', so this column is ignored", heading.text),
                        &suggestion, "if it is your own, list it in 'ignore' on the <lines>");
        return;
    }
    for (uint32_t r = 0; r < sheet->row_count; r++) {
        Cell cell = sheet_cell(&sheet->rows[r], column);
        if (*cell.text) {
            hint(report(diagnostics, sheet_place(sheet, cell), CODE_UNKNOWN_COLUMN,
                        "column %u has no heading, and is ignored", column + 1),
                 "head it with an attribute of <option>, such as text");
            return;
        }
    }
}

static void read_heading(LineSheet *lines, uint32_t column)
{
    Cell heading = lines->sheet->header.cells[column];
    Field field = field_of_heading(heading.text);
    if (is_note_heading(heading.text)) {
        lines->note_column = column;
    } else if (field == FIELD_END) {
        warn_of_column(lines, column);
    } else if (column_of(lines, field) != MIEN_NONE) {
        hint(report(lines->builder->diagnostics, sheet_place(lines->sheet, heading), CODE_DUPLICATE,
                    "there is already a column for '%s'", heading.text),
             "delete one of the two");
    } else {
        lines->fields[column] = field;
    }
}

static const char *missing_column(const LineSheet *lines)
{
    if (column_of(lines, FIELD_ID) == MIEN_NONE) {
        return "id";
    }
    if (column_of(lines, FIELD_TEXT) == MIEN_NONE && column_of(lines, FIELD_KEY) == MIEN_NONE) {
        return "text";
    }
    bool has_choice = column_of(lines, FIELD_SHEET_CHOICE) != MIEN_NONE ||
                      node_written(lines->node, FIELD_SHEET_CHOICE);
    return has_choice ? NULL : "choice";
}

static bool read_header(LineSheet *lines)
{
    Sheet *sheet = lines->sheet;
    g_auto(GStrv) ignored = g_strsplit(node_text(lines->node, FIELD_IGNORE, ""), ",", -1);
    for (char **heading = ignored; *heading; heading++) {
        g_strstrip(*heading);
    }
    g_autofree bool *is_numeric = g_new0(bool, sheet->header.count);
    for (uint32_t column = 0; column < sheet->header.count; column++) {
        if (!has_word(ignored, sheet->header.cells[column].text)) {
            read_heading(lines, column);
        }
        is_numeric[column] = is_number(lines->fields[column]);
    }
    const char *missing = missing_column(lines);
    if (missing) {
        hint(report(lines->builder->diagnostics, sheet_place(sheet, sheet->header.cells[0]),
                    CODE_BAD_CSV, "the sheet of lines has no '%s' column", missing),
             "give it a header row such as: choice,id,speaker,text");
        return false;
    }
    sheet->mark_advice = "give the <lines> decimal=\"point\" or decimal=\"comma\"";
    sheet_settle(sheet, is_numeric, decimal_mark_named(node_text(lines->node, FIELD_DECIMAL, NULL)),
                 lines->builder->diagnostics);
    return true;
}

/* ---- Rows ----------------------------------------------------------------------------------- */

/* Where the cell's text lies in the file, without its padding, quotes or apostrophe. */
static AttributeSpan span_of_cell(const Sheet *sheet, Cell cell)
{
    const char *file = sheet->source->text;
    const char *start = file + sheet_place(sheet, cell).offset;
    start = skip_spaces(start + (*start == '"')) + (cell_text(cell) - cell.text);
    uint32_t value = MIN((uint32_t)(start - file), cell.end);
    return (AttributeSpan){value, value, value, cell.end};
}

/* Gives a number in the form that XML would have it. Null after an error. A time with a unit, such
 * as 5min, is no number to a spreadsheet, and is left as it is. */
static const char *text_of_cell(const LineSheet *lines, Cell cell, Field field)
{
    Builder *builder = lines->builder;
    const FieldSpec *spec = field_spec(field);
    double value = 0;
    if (cell_is_error(cell)) {
        sheet_report_error(lines->sheet, cell, CODE_BAD_VALUE, builder->diagnostics);
        return NULL;
    }
    if (spec->type == VALUE_BOOLEAN && (same_id(cell.text, "x") || same_id(cell.text, "y"))) {
        return "true";
    }
    if (spec->type == VALUE_BOOLEAN && same_id(cell.text, "n")) {
        return "false";
    }
    if (!is_number(field) || !cell_is_numeric(cell)) {
        return cell_text(cell);
    }
    return sheet_number(lines->sheet, cell, spec->max, &value, builder->diagnostics)
               ? pool_printf(builder->pool, "%s", number_text(value).text)
               : NULL;
}

static void add_attribute(const LineSheet *lines, Node *node, Cell cell, Field field)
{
    const char *text = text_of_cell(lines, cell, field);
    Attribute *attribute = &node->attributes[node->attribute_count++];
    *attribute =
        (Attribute){node, text ? text : cell.text, .span = span_of_cell(lines->sheet, cell),
                    .field = field, .invalid = !text};
    if (text) {
        attribute_interpret(attribute, lines->builder->diagnostics);
    }
}

/* NA can be a text or an id, so it only counts as empty where those cannot be. */
static bool is_empty(Cell cell, Field field)
{
    return field == FIELD_TEXT || field == FIELD_ID ? !*cell.text : cell_is_missing(cell);
}

static Node *node_of_row(const LineSheet *lines, const SheetRow *row)
{
    Pool *pool = lines->builder->pool;
    const Sheet *sheet = lines->sheet;
    uint32_t end = row->cells[row->count - 1].end;
    Node *node = POOL_NEW(pool, Node, 1);
    *node = (Node){ELEMENT_OPTION, .attributes = POOL_NEW(pool, Attribute, sheet->header.count),
                   .source = sheet->source, .span = {row->cells[0].start, end, end, .end = end},
                   .kind = ELEMENT_OPTION};
    for (uint32_t column = 0; column < sheet->header.count; column++) {
        Cell cell = sheet_cell(row, column);
        if (lines->fields[column] != FIELD_END && !is_empty(cell, lines->fields[column])) {
            add_attribute(lines, node, cell, lines->fields[column]);
        }
    }
    Cell note = sheet_cell(row, lines->note_column);
    if (*note.text) {
        node->first_child = POOL_NEW(pool, Node, 1);
        *node->first_child = (Node){ELEMENT_NOTE, .source = sheet->source, .span = node->span,
                                    .text = cell_text(note), .parent = node};
    }
    return node;
}

/* A silence must have a weight, so that a row whose text was lost is not taken for one. */
static const char *lack_of_row(const LineSheet *lines, const Node *node)
{
    if (!node_written(node, FIELD_ID)) {
        return "id";
    }
    if (!node_written(node, FIELD_SHEET_CHOICE) && !node_written(lines->node, FIELD_SHEET_CHOICE)) {
        return "choice";
    }
    bool has_content = node_written(node, FIELD_TEXT) || node_written(node, FIELD_KEY) ||
                       node_written(node, FIELD_OPTION_WEIGHT);
    return has_content ? NULL : "text";
}

static void read_row(const LineSheet *lines, const SheetRow *row)
{
    Builder *builder = lines->builder;
    Node *node = node_of_row(lines, row);
    const char *lack = node->attribute_count > 0 ? lack_of_row(lines, node) : NULL;
    if (lack) {
        hint(report(builder->diagnostics, node_place(node), CODE_MISSING, "this row has no %s",
                    lack),
             "fill it in; or, if the row is not a line, delete it or start it with \"# \"");
    }
    const Node *owner = node_written(node, FIELD_SHEET_CHOICE) ? node : lines->node;
    Registry choices = {"choice", .by_id = definitions_of(builder, ELEMENT_CHOICE)};
    const Named *choice = node->attribute_count > 0 && !lack
                              ? resolve_attribute(builder, &choices, owner, FIELD_SHEET_CHOICE)
                              : NULL;
    if (choice) {
        node->parent = (Node *)choice->node;
        g_ptr_array_add(builder->project->line_rows, node);
    }
}

static void read_sheet(Builder *builder, const Node *node)
{
    const Attribute *href = node_attribute(node, FIELD_HREF);
    Source *source = href ? read_sheet_source(&builder->loader, href) : NULL;
    if (!source) {
        return;
    }
    Sheet *sheet = sheet_read(source, is_line_heading, NULL, builder->pool, builder->diagnostics);
    g_autofree Field *fields = g_new0(Field, sheet ? sheet->header.count : 0);
    LineSheet lines = {builder, node, sheet, fields, MIEN_NONE};
    if (!sheet || !read_header(&lines)) {
        builder->loader.lossy = true;
        return;
    }
    for (uint32_t r = 0; r < sheet->row_count; r++) {
        read_row(&lines, &sheet->rows[r]);
    }
}

void read_line_sheets(Builder *builder)
{
    FOR_EACH (const File, file, builder->project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_LINES) {
            read_sheet(builder, node);
        }
    }
}
