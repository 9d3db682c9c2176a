/* Reads characters from a CSV file, which has a row for each and a column for each trait that is
 * set. */
#include "compiler/check/overrides/overrides.h"
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/model/headings.h"
#include "compiler/source/sheet_numbers.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

typedef struct CastReader {
    Builder *builder;
    const Headings *headings;
    char **ignored; /* the headings of the designer's own columns */
    bool taken;
    Sheet *sheet;
    CastFile *file;
} CastReader;

static bool is_ignored(const CastReader *cast, const char *heading)
{
    bool found = false;
    for (char **ignored = cast->ignored; !found && *ignored; ignored++) {
        found = same_id(*ignored, heading);
    }
    return found && heading_label(heading) != COLUMN_ID;
}

static bool is_heading(const char *text, const void *data)
{
    const CastReader *cast = data;
    return heading_label(text) < LABEL_COLUMNS || heading_trait(cast->headings, text) ||
           heading_is_ambiguous(cast->headings, text);
}

static void warn_of_unknown_column(const CastReader *cast, Cell heading)
{
    Builder *builder = cast->builder;
    Suggestion suggestion = {.wanted = heading.text};
    suggestion_offer_keys(&suggestion, builder->project->traits.by_id, builder->diagnostics);
    for (uint32_t label = 0; label < LABEL_COLUMNS; label++) {
        Suggestion as_label = {.wanted = heading.text};
        suggestion_offer(&as_label, label_heading(label));
        if (as_label.distance <= 2) {
            suggestion_offer(&suggestion, label_heading(label));
        }
    }
    hint_suggestion(
        report(builder->diagnostics, sheet_place(cast->sheet, heading), CODE_UNKNOWN_COLUMN,
               "the column '%s' is not a trait, and is ignored", heading.text),
        &suggestion,
        "head it with a trait; or, if it is your own, list it in the <cast>'s 'ignore'");
}

static void warn_of_cells_without_heading(const CastReader *cast, bool *lacks_heading)
{
    for (uint32_t r = 0; r < cast->sheet->row_count; r++) {
        const SheetRow *row = &cast->sheet->rows[r];
        for (uint32_t column = 0; column < MIN(row->count, cast->sheet->header.count); column++) {
            if (lacks_heading[column] && *row->cells[column].text) {
                lacks_heading[column] = false;
                hint(report(cast->builder->diagnostics,
                            sheet_place(cast->sheet, row->cells[column]), CODE_UNKNOWN_COLUMN,
                            "column %u has no heading, and is ignored", column + 1),
                     "head it with a trait, as model.trait");
            }
        }
    }
}

static void read_heading(CastReader *cast, uint32_t column, GHashTable *seen)
{
    Cell heading = cast->sheet->header.cells[column];
    Place place = sheet_place(cast->sheet, heading);
    uint32_t label = heading_label(heading.text);
    Trait *trait = label < LABEL_COLUMNS ? NULL : heading_trait(cast->headings, heading.text);
    const char *meaning = trait ? trait->named.id : heading.text;
    if (!is_heading(heading.text, cast)) {
        if (!may_be_lost(cast->builder, NULL, heading.text)) {
            warn_of_unknown_column(cast, heading);
        }
    } else if (!trait && label == LABEL_COLUMNS) {
        report_ambiguous_heading(cast->headings, heading.text, place, cast->builder->diagnostics);
    } else if (!g_hash_table_add(seen, (void *)meaning)) {
        hint(report(cast->builder->diagnostics, place, CODE_DUPLICATE,
                    "there is already a column for %s", meaning),
             "delete one of the two");
    } else if (!trait) {
        cast->file->labels[label] = column;
    } else if (check_settable(cast->builder, trait, MIEN_OF_CHARACTERS, place)) {
        cast->file->traits[column] = trait;
    }
}

static bool read_header(CastReader *cast, char stated_mark)
{
    const SheetRow *header = &cast->sheet->header;
    g_autoptr(GHashTable) seen = id_table_new();
    g_autofree bool *is_numeric = g_new0(bool, header->count);
    g_autofree bool *lacks_heading = g_new0(bool, header->count);
    for (uint32_t column = 0; column < header->count; column++) {
        lacks_heading[column] = !*header->cells[column].text;
        if (!lacks_heading[column] && !is_ignored(cast, header->cells[column].text)) {
            read_heading(cast, column, seen);
        }
        is_numeric[column] = cast->file->traits[column] != NULL;
    }
    warn_of_cells_without_heading(cast, lacks_heading);
    if (cast->file->labels[COLUMN_ID] == MIEN_NONE) {
        hint(report(cast->builder->diagnostics, sheet_place(cast->sheet, header->cells[0]),
                    CODE_BAD_CSV, "the cast has no 'id' column"),
             "give it a header row such as: id,name,like,model.trait");
        return false;
    }
    sheet_settle(cast->sheet, is_numeric, stated_mark, cast->builder->diagnostics);
    return true;
}

static void read_sets(const CastReader *cast, const SheetRow *row, Character *character)
{
    uint32_t columns = MIN(row->count, cast->sheet->header.count);
    uint32_t count = 0;
    for (uint32_t column = 0; column < columns; column++) {
        count += cast->file->traits[column] && *row->cells[column].text;
    }
    character->sets = POOL_NEW(cast->builder->pool, Set, count);
    for (uint32_t column = 0; column < columns; column++) {
        Cell cell = row->cells[column];
        Set set = {cast->file->traits[column], 0, sheet_place(cast->sheet, cell), false};
        if (set.trait && read_value_cell(cast->builder, cast->sheet, cell, &set)) {
            character->sets[character->set_count++] = set;
        }
    }
}

/* False if no more characters can be declared. */
static bool read_row(const CastReader *cast, const SheetRow *row)
{
    Cell id = sheet_cell(row, cast->file->labels[COLUMN_ID]);
    Cell name = sheet_cell(row, cast->file->labels[COLUMN_NAME]);
    Cell like = sheet_cell(row, cast->file->labels[COLUMN_LIKE]);
    /* A lookup that finds no name leaves it unset. NA is not the same, since it can be a name. */
    bool has_name = *name.text && !cell_is_error(name);
    if (cell_is_error(name) && !cell_is_missing(name)) {
        sheet_report_error(cast->sheet, name, CODE_BAD_VALUE, cast->builder->diagnostics);
    }
    Character *character = POOL_NEW(cast->builder->pool, Character, 1);
    character->named = (Named){cell_text(id), has_name ? cell_text(name) : NULL,
                               .place = sheet_place(cast->sheet, id), .taken = cast->taken};
    character->cast = cast->file;
    character->row = row;
    if (!cell_is_missing(like)) {
        character->like_id = cell_text(like);
        character->like_place = sheet_place(cast->sheet, like);
    }
    read_sets(cast, row, character);
    read_row_tags(cast->builder, character);
    if (!*id.text) {
        hint(report(cast->builder->diagnostics, character->named.place, CODE_MISSING,
                    "this row has no id"),
             "give every character an id, and delete rows that are not characters");
        return true;
    }
    if (cell_is_error(id)) {
        sheet_report_error(cast->sheet, id, CODE_BAD_ID, cast->builder->diagnostics);
        return true;
    }
    override_row(cast->builder, character);
    return declare_character(cast->builder, character);
}

/* Spreadsheets often end in a row of totals. Any text may be an id, so this is only a warning. */
static void warn_of_summary(const CastReader *cast, const SheetRow *last)
{
    Cell id = sheet_cell(last, cast->file->labels[COLUMN_ID]);
    bool has_name = *sheet_cell(last, cast->file->labels[COLUMN_NAME]).text != '\0';
    if (!has_name && cell_is_summary(id)) {
        hint(report(cast->builder->diagnostics, sheet_place(cast->sheet, id), CODE_SUMMARY_ROW,
                    "the last row, '%s', looks like a summary, but is read as a character",
                    id.text),
             "delete the row; or, if it is a character, give it a name");
    }
}

void read_cast(Builder *builder, const Node *node, bool taken)
{
    const Attribute *href = node_attribute(node, FIELD_HREF);
    Source *source = href ? read_sheet_source(&builder->loader, href) : NULL;
    if (!source) {
        return;
    }
    g_autoptr(Pool) scratch = pool_new();
    g_auto(GStrv) ignored = g_strsplit(node_text(node, FIELD_IGNORE, ""), ",", -1);
    for (char **heading = ignored; *heading; heading++) {
        g_strstrip(*heading);
    }
    CastReader cast = {builder, headings_new(builder->project, scratch), ignored, .taken = taken};
    Sheet *sheet = sheet_read(source, is_heading, &cast, builder->pool, builder->diagnostics);
    if (!sheet) {
        builder->loader.lossy = true;
        return;
    }
    sheet->mark_advice = "give the <cast> decimal=\"point\" or decimal=\"comma\"";
    cast.sheet = sheet;
    cast.file = POOL_NEW(builder->pool, CastFile, 1);
    *cast.file = (CastFile){sheet,
                            {MIEN_NONE, MIEN_NONE, MIEN_NONE, MIEN_NONE, MIEN_NONE, MIEN_NONE},
                            POOL_NEW(builder->pool, Trait *, sheet->header.count),
                            pool_array(builder->pool, sizeof(Mention))};
    g_ptr_array_add(builder->project->casts, cast.file);
    bool going = read_header(&cast, decimal_mark_named(node_text(node, FIELD_DECIMAL, NULL)));
    builder->loader.lossy |= !going;
    for (uint32_t r = 0; going && r < sheet->row_count; r++) {
        going = read_row(&cast, &sheet->rows[r]);
    }
    if (going && sheet->row_count > 0) {
        warn_of_summary(&cast, &sheet->rows[sheet->row_count - 1]);
    }
}
