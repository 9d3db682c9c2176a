/* Reads a table, matches its columns, and says whether it could be a cast as it is. */
#include "editor/model/cast/import.h"

#include "compiler/model/headings.h"
#include "compiler/source/source.h"
#include "compiler/source/text.h"

#include <glib/gi18n.h>

/* What heads each column of a block, so that the reader can take none of its rows for a header. */
#define BLOCK_HEADING "(column)"

static bool is_cast_heading(const char *text, const void *headings)
{
    return heading_label(text) < LABEL_COLUMNS || heading_trait(headings, text) ||
           heading_is_ambiguous(headings, text);
}

static bool is_block_heading(const char *text, G_GNUC_UNUSED const void *headings)
{
    return strcmp(text, BLOCK_HEADING) == 0;
}

static Import *read_table(Snapshot *snapshot, GBytes *bytes, const char *encoding,
                          HeadingTest is_heading)
{
    Import *import = g_new(Import, 1);
    *import =
        (Import){snapshot_ref(snapshot), source_new(""), pool_new(), .faults = diagnostics_new()};
    const Headings *headings = headings_new(snapshot->project, import->pool);
    import->source->stated_encoding = g_strdup(encoding);
    if (source_decode(import->source, bytes, SOURCE_CSV, import->faults)) {
        import->sheet =
            sheet_read(import->source, is_heading, headings, import->pool, import->faults);
    }
    uint32_t count = import->sheet ? import->sheet->header.count : 0;
    import->matched = g_new(Column, count);
    for (uint32_t i = 0; i < count; i++) {
        const char *text = import->sheet->header.cells[i].text;
        uint32_t label = heading_label(text);
        import->matched[i] =
            (Column){label < LABEL_COLUMNS ? NULL : heading_trait(headings, text), label};
    }
    import->columns = g_memdup2(import->matched, count * sizeof(Column));
    return import;
}

Import *import_new(Snapshot *snapshot, GBytes *bytes, const char *encoding)
{
    return read_table(snapshot, bytes, encoding, is_cast_heading);
}

Import *import_new_block(Snapshot *snapshot, const char *text, const Column *columns, guint count)
{
    guint most_tabs = count;
    guint tabs = 0;
    for (const char *at = text; *at; at++) {
        tabs = *at == '\n' ? 0 : tabs + (*at == '\t');
        most_tabs = MAX(most_tabs, tabs);
    }
    GString *table = g_string_new(BLOCK_HEADING);
    for (guint i = 0; i <= most_tabs; i++) {
        g_string_append(table, "\t" BLOCK_HEADING);
    }
    g_string_append(g_string_append_c(table, '\n'), text);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(table);
    Import *import = read_table(snapshot, bytes, NULL, is_block_heading);
    for (guint i = 0; import->sheet && i < MIN(count, import->sheet->header.count); i++) {
        import->columns[i] = columns[i];
    }
    return import;
}

void import_free(Import *import)
{
    g_clear_pointer(&import->targets, g_ptr_array_unref);
    g_free(import->matched);
    g_free(import->columns);
    diagnostics_free(import->faults);
    pool_free(import->pool);
    source_free(import->source);
    snapshot_unref(import->snapshot);
    g_free(import);
}

uint32_t import_find_label(const Import *import, uint32_t label)
{
    for (uint32_t i = 0; import->sheet && i < import->sheet->header.count; i++) {
        if (import->columns[i].label == label) {
            return i;
        }
    }
    return MIEN_NONE;
}

bool import_skips_cells(const Import *import)
{
    bool skips = false;
    for (uint32_t i = 0; import->sheet && i < import->sheet->header.count; i++) {
        for (uint32_t r = 0; !column_is_used(import->columns[i]) && r < import->sheet->row_count;
             r++) {
            skips |= *sheet_cell(&import->sheet->rows[r], i).text != '\0';
        }
    }
    return skips;
}

/* Returns the path from the root file's folder, or null if the file is not in or under that. */
static const char *path_in_project(const Import *import, const char *path)
{
    g_autofree char *root = real_path(project_place(import->snapshot->project).source->path);
    g_autofree char *real = real_path(path);
    size_t length = (size_t)(strrchr(root, '/') + 1 - root);
    return strncmp(real, root, length) == 0
               ? pool_text(import->pool, real + length, strlen(real + length))
               : NULL;
}

const char *import_link_fault(const Import *import, const ImportResult *result, const char *path)
{
    bool is_as_headed = import_find_label(import, COLUMN_ID) != MIEN_NONE;
    for (uint32_t i = 0; import->sheet && i < import->sheet->header.count; i++) {
        Column column = import->columns[i];
        is_as_headed &= column_is_used(column)
                            ? column.trait == import->matched[i].trait &&
                                  column.label == import->matched[i].label
                            : !strchr(import->sheet->header.cells[i].text, ',') &&
                                  import->matched[i].label != COLUMN_ID;
    }
    if (!path_in_project(import, path)) {
        return _("For that, the file must be in the project's folder.");
    }
    if (result->known > 0) {
        return _("For that, none of its characters may be in the project already.");
    }
    return is_as_headed
               ? NULL
               : _("For that, it needs an id column, and headings that match by themselves.");
}

Change import_link_change(Import *import, const char *path)
{
    g_autoptr(GString) ignored = g_string_new(NULL);
    for (uint32_t i = 0; i < import->sheet->header.count; i++) {
        const char *heading = import->sheet->header.cells[i].text;
        if (!column_is_used(import->columns[i]) && *heading) {
            g_string_append_printf(ignored, "%s%s", ignored->len ? ", " : "", heading);
        }
    }
    const Source *source = import->source;
    bool is_usual = source->has_bom || same_id(source->encoding, "UTF-8");
    const char *mark = import->decimal_mark == ',' ? "comma" : "point";
    Address root = {ELEMENT_MIEN, .id = project_place(import->snapshot->project).source->path};
    return (Change){
        CHANGE_INSERT, root, .child = ELEMENT_CAST,
        .settings = {{FIELD_HREF, path_in_project(import, path)},
                     {FIELD_ENCODING, is_usual ? NULL : source->stated_encoding},
                     {FIELD_DECIMAL, import->decimal_mark ? mark : NULL},
                     {FIELD_IGNORE, pool_text(import->pool, ignored->str, ignored->len)}}};
}
