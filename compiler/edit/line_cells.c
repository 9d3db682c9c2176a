/* A compilation keeps a sheet of lines only as nodes, so the sheet is read again to find a cell. */
#include "compiler/edit/line_cells.h"

#include "compiler/check/lines/lines.h"
#include "compiler/edit/cells.h"
#include "compiler/source/text.h"

static bool is_ignored(const Project *project, const char *heading)
{
    bool found = false;
    FOR_EACH (const File, file, project->files) {
        FOR_EACH_CHILD (lines, file->root, ELEMENT_LINES) {
            g_auto(GStrv) ignored = g_strsplit(node_text(lines, FIELD_IGNORE, ""), ",", -1);
            for (char **each = ignored; *each; each++) {
                found |= same_id(g_strstrip(*each), heading);
            }
        }
    }
    return found;
}

static void write_cell(Plan *plan, const Sheet *sheet, const SheetRow *row, uint32_t column,
                       const char *text)
{
    if (column < row->count) {
        cells_replace(plan, sheet, row->cells[column], text);
        return;
    }
    g_autoptr(GString) tail = g_string_new(NULL);
    for (uint32_t i = row->count; i <= column; i++) {
        g_string_append_c(tail, sheet->delimiter);
    }
    sheet_write_text(tail, text, sheet->delimiter);
    uint32_t end = row->cells[row->count - 1].end;
    plan_splice(plan, sheet->source, end, end, tail->str);
}

void line_cell_set(Plan *plan, const Project *project, const Node *row, Field field,
                   const char *text)
{
    const FieldSpec *spec = field_spec(field);
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(Diagnostics) unheeded = diagnostics_new();
    g_autofree char *file = g_path_get_basename(row->source->path);
    const Sheet *sheet = sheet_read(row->source, is_line_heading, NULL, pool, unheeded);
    uint32_t column = 0;
    while (column < sheet->header.count && !same_id(sheet->header.cells[column].text, spec->name)) {
        column++;
    }
    if (spec->type == VALUE_NUMBER || spec->type == VALUE_SECONDS) {
        plan_refuse(plan, "Change this number in %s.", file);
    } else if (column == sheet->header.count || is_ignored(project, spec->name)) {
        plan_refuse(plan, "%s has no column for that. Add one headed \u201c%s\u201d.", file,
                    spec->name);
    } else if (!text && field == FIELD_TEXT) {
        plan_refuse(plan, "A line of %s cannot be left with no text.", file);
    }
    for (uint32_t i = 0; !plan->refusal && i < sheet->row_count; i++) {
        if (sheet->rows[i].cells[0].start == row->span.start) {
            write_cell(plan, sheet, &sheet->rows[i], column, text ? text : "");
        }
    }
}
