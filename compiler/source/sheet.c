/* Splits a CSV file with libcsv, finds its header and delimiter, and reads and writes cells. */
#include "compiler/source/sheet.h"

#include "compiler/source/sheet_numbers.h"
#include "compiler/source/text.h"

#include <csv.h>

enum { HEADER_SEARCH_ROWS = 100 };

/* ---- Splitting ------------------------------------------------------------------------------ */

typedef struct Splitter {
    const char *text;
    Pool *pool;
    GArray *rows;  /* of SheetRow */
    GArray *cells; /* of the current row */
    uint32_t cell_start;
    uint32_t cell_end;
    bool row_has_text;
    uint32_t open_quote; /* where the first cell with an unclosed quote starts */
} Splitter;

/* Whether a cell of several lines comes from an unclosed quote. Such a cell runs on to a later
 * cell's opening quote, and so holds a quote that is neither doubled nor at its end. */
static bool has_run_on(const Splitter *splitter)
{
    const char *at = splitter->text + splitter->cell_start;
    const char *end = splitter->text + splitter->cell_end;
    at += strspn(at, " ") + 1;
    while (at < end && (at[0] != '"' || at[1] == '"')) {
        at += at[0] == '"' ? 2 : 1;
    }
    return at < end && at + 1 + strspn(at + 1, " ") < end;
}

static void unify_line_ends(char *text)
{
    char *out = text;
    for (const char *at = text; *at; at++) {
        if (at[0] != '\r' || at[1] != '\n') {
            *out++ = (char)(*at == '\r' ? '\n' : *at);
        }
    }
    *out = '\0';
}

static const char *keep_text(Splitter *splitter, const char *given, size_t length)
{
    char *text = pool_text(splitter->pool, given, length);
    if (strpbrk(text, "\r\n")) {
        unify_line_ends(text);
        if (has_run_on(splitter)) {
            splitter->open_quote = MIN(splitter->open_quote, splitter->cell_start);
        }
    }
    return trim(text);
}

static void on_cell(void *text, size_t length, void *data)
{
    Splitter *splitter = data;
    Cell cell = {length ? keep_text(splitter, text, length) : "", splitter->cell_start,
                 splitter->cell_end};
    g_array_append_val(splitter->cells, cell);
    splitter->row_has_text |= *cell.text != '\0';
    splitter->cell_start = splitter->cell_end + 1;
}

static void on_row(G_GNUC_UNUSED int terminator, void *data)
{
    Splitter *splitter = data;
    GArray *cells = splitter->cells;
    if (splitter->row_has_text) {
        SheetRow row = {pool_copy(splitter->pool, cells->data, cells->len * sizeof(Cell)),
                        cells->len};
        g_array_append_val(splitter->rows, row);
    }
    g_array_set_size(cells, 0);
    splitter->row_has_text = false;
    splitter->cell_start = splitter->cell_end + 1;
}

/* libcsv would take a tab for padding even where it is the delimiter. */
static int is_padding(unsigned char character)
{
    return character == ' ';
}

/* Programs from DOS end a file with Ctrl-Z, which is no part of its text. */
static uint32_t length_before_ctrl_z(const Source *source)
{
    uint32_t length = source->length;
    for (uint32_t at = length; at > 0 && strchr("\x1a\r\n", source->text[at - 1]); at--) {
        length = source->text[at - 1] == '\x1a' ? at - 1 : length;
    }
    return length;
}

/* libcsv gives no positions, so the text is fed to it in pieces that each end where a cell could.
 * If a quote is never closed, `*open_quote` receives the start of its cell. */
static GArray *split(const Source *source, char delimiter, uint32_t most_rows, Pool *pool,
                     uint32_t *open_quote)
{
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(Cell));
    Splitter splitter = {source->text, pool, g_array_new(false, false, sizeof(SheetRow)), cells,
                         .open_quote = UINT32_MAX};
    const char enders[] = {delimiter, '\r', '\n', '\0'};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_space_func(&parser, is_padding);
    uint32_t length = length_before_ctrl_z(source);
    for (uint32_t at = 0; at < length && splitter.rows->len < most_rows;) {
        splitter.cell_end = at + (uint32_t)strcspn(source->text + at, enders);
        uint32_t next = MIN(splitter.cell_end + 1, length);
        /* By default libcsv grows a long cell 128 bytes at a time. */
        csv_set_blk_size(&parser, MAX(csv_get_buffer_size(&parser), next - at));
        csv_parse(&parser, source->text + at, next - at, on_cell, on_row, &splitter);
        at = next;
    }
    splitter.cell_end = length;
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, on_cell, on_row, &splitter) != 0) {
        splitter.open_quote = MIN(splitter.open_quote, splitter.cell_start);
    }
    if (open_quote) {
        *open_quote = splitter.open_quote;
    }
    csv_free(&parser);
    return splitter.rows;
}

/* ---- Finding the table ---------------------------------------------------------------------- */

typedef struct HeaderGuess {
    char delimiter;
    uint32_t row;
    uint32_t headings;
    uint32_t cells;
} HeaderGuess;

static HeaderGuess guess_header(const Source *source, uint32_t most_rows, HeadingTest is_heading,
                                const void *data)
{
    HeaderGuess best = {',', 0, 0, 0};
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
        g_autoptr(Pool) pool = pool_new();
        g_autoptr(GArray) rows = split(source, *delimiter, most_rows, pool, NULL);
        for (uint32_t r = 0; r < rows->len; r++) {
            const SheetRow *row = &g_array_index(rows, SheetRow, r);
            HeaderGuess guess = {*delimiter, r, 0, row->count};
            for (uint32_t column = 0; column < row->count; column++) {
                guess.headings += is_heading(row->cells[column].text, data);
            }
            bool splits_better = guess.row == best.row && guess.cells > best.cells;
            if (guess.headings > best.headings ||
                (guess.headings == best.headings && splits_better)) {
                best = guess;
            }
        }
    }
    return best;
}

static bool repeats_header(const Sheet *sheet, const SheetRow *row)
{
    for (uint32_t column = 0; column < MAX(row->count, sheet->header.count); column++) {
        if (!same_id(sheet_cell(row, column).text, sheet_cell(&sheet->header, column).text)) {
            return false;
        }
    }
    return true;
}

/* Whether the row is a Markdown code fence, which comes along when a table is pasted from a chat or
 * a wiki. */
static bool is_fence(const SheetRow *row)
{
    return row->count == 1 && strcmp(row->cells[0].text, "```") == 0;
}

/* Whether the row has only a remark, such as "# the guards". An id may start with #, as in #7. */
static bool is_remark(const Sheet *sheet, const SheetRow *row)
{
    bool is_alone = sheet->header.count > 1;
    for (uint32_t column = 1; column < row->count; column++) {
        is_alone = is_alone && !*row->cells[column].text;
    }
    return is_alone && g_str_has_prefix(row->cells[0].text, "# ");
}

/* Reports a row with more cells than the header, since its values may be in the wrong columns. */
static bool fits_header(const Sheet *sheet, const SheetRow *row, Diagnostics *diagnostics)
{
    for (uint32_t column = sheet->header.count; column < row->count; column++) {
        if (*row->cells[column].text) {
            hint(report(diagnostics, sheet_place(sheet, row->cells[column]), CODE_BAD_CSV,
                        "this row has %u cells, and the header only %u", row->count,
                        sheet->header.count),
                 "put double quotes around any cell that contains %s",
                 sheet->delimiter == ',' ? "a comma, decimal ones too" : "the delimiter");
            return false;
        }
    }
    return true;
}

Sheet *sheet_read(Source *source, HeadingTest is_heading, const void *data, Pool *pool,
                  Diagnostics *diagnostics)
{
    HeaderGuess guess = guess_header(source, HEADER_SEARCH_ROWS, is_heading, data);
    /* Sorting may have moved the header far down. */
    if (guess.headings < 2) {
        guess = guess_header(source, UINT32_MAX, is_heading, data);
    }
    uint32_t open_quote = UINT32_MAX;
    g_autoptr(GArray) rows = split(source, guess.delimiter, UINT32_MAX, pool, &open_quote);
    if (open_quote != UINT32_MAX) {
        hint(report(diagnostics, (Place){source, open_quote}, CODE_BAD_CSV,
                    "this quote is never closed"),
             "end the cell with a double quote, and double any quote inside it");
        return NULL;
    }
    if (rows->len == 0) {
        hint(report(diagnostics, (Place){source, 0}, CODE_BAD_CSV, "the file is empty"),
             "start it with a row of headings");
        return NULL;
    }
    Sheet *sheet = POOL_NEW(pool, Sheet, 1);
    SheetRow *body = POOL_NEW(pool, SheetRow, rows->len);
    *sheet = (Sheet){source,
                     guess.delimiter,
                     .header = g_array_index(rows, SheetRow, guess.row),
                     .rows = body,
                     .title_count = guess.row,
                     .titles = pool_copy(pool, rows->data, guess.row * sizeof(SheetRow))};
    for (uint32_t r = guess.row + 1; r < rows->len; r++) {
        const SheetRow *row = &g_array_index(rows, SheetRow, r);
        if (!repeats_header(sheet, row) && !is_fence(row) && !is_remark(sheet, row) &&
            fits_header(sheet, row, diagnostics)) {
            body[sheet->row_count++] = *row;
        }
    }
    return sheet;
}

/* ---- Rows above the header ------------------------------------------------------------------ */

typedef enum Likeness { LIKE_A_TITLE, LIKE_A_ROW, SURELY_A_ROW } Likeness;

/* A row of the table has numbers where they belong, and nothing else there. One that has only text
 * is as wide as the header, and has either several cells or one that is spelled as an id. */
static Likeness likeness_of(const Sheet *sheet, const SheetRow *row, const bool *is_numeric)
{
    uint32_t filled = 0;
    bool has_number = false;
    bool has_id = false;
    for (uint32_t column = 0; column < MIN(row->count, sheet->header.count); column++) {
        Cell cell = row->cells[column];
        if (!cell_is_missing(cell)) {
            if (is_numeric[column] && !cell_is_numeric(cell)) {
                return LIKE_A_TITLE;
            }
            filled++;
            has_number |= is_numeric[column];
            has_id |= is_identifier(cell.text) && g_ascii_islower(*cell.text);
        }
    }
    if (g_str_has_suffix(row->cells[0].text, ":") || *row->cells[0].text == '#') {
        return LIKE_A_TITLE;
    }
    if (has_number) {
        return SURELY_A_ROW;
    }
    return row->count == sheet->header.count && (filled > 1 || has_id) ? LIKE_A_ROW : LIKE_A_TITLE;
}

static bool is_next_line(const Sheet *sheet, const SheetRow *row, const SheetRow *next)
{
    const char *end = sheet->source->text + row->cells[row->count - 1].end;
    return sheet->source->text + next->cells[0].start == end + 1 + g_str_has_prefix(end, "\r\n");
}

/* Sorting puts blank rows last, so text that is set apart by one is a title. */
static void check_titles(const Sheet *sheet, const bool *is_numeric, Diagnostics *diagnostics)
{
    const SheetRow *first = NULL;
    const SheetRow *next = &sheet->header;
    bool is_joined = true;
    for (uint32_t r = sheet->title_count; r-- > 0;) {
        const SheetRow *row = &sheet->titles[r];
        Likeness likeness = likeness_of(sheet, row, is_numeric);
        is_joined = is_joined && is_next_line(sheet, row, next);
        first = likeness == SURELY_A_ROW || (likeness == LIKE_A_ROW && is_joined) ? row : first;
        next = row;
    }
    if (first) {
        hint(report(diagnostics, sheet_place(sheet, first->cells[0]), CODE_BAD_CSV,
                    "this looks like a row of the table, but the header is below it, on line %u",
                    place_position(sheet_place(sheet, sheet->header.cells[0])).line),
             "move the header to the top, and leave it out when you sort; or, if this is a title, "
             "start it with #");
    }
}

void sheet_settle(Sheet *sheet, const bool *is_numeric, char stated_mark, Diagnostics *diagnostics)
{
    sheet->is_mark_stated = stated_mark != '\0';
    sheet->decimal_mark = (char)(stated_mark ? stated_mark : find_decimal_mark(sheet, is_numeric));
    check_titles(sheet, is_numeric, diagnostics);
}

/* ---- Cells ---------------------------------------------------------------------------------- */

Cell sheet_cell(const SheetRow *row, uint32_t column)
{
    uint32_t end = row->cells[row->count - 1].end;
    return column < row->count ? row->cells[column] : (Cell){"", end, end};
}

Place sheet_place(const Sheet *sheet, Cell cell)
{
    uint32_t padding = (uint32_t)strspn(sheet->source->text + cell.start, " ");
    return (Place){sheet->source, MIN(cell.start + padding, cell.end)};
}

/* What a lookup gives when it finds nothing. A spreadsheet saves it in its user's language. */
static bool is_not_available(const char *text)
{
    static const char *const words[] = {"#N/A", "#NV",  "#N/D",     "#N/D!",     "#N/B",
                                        "#I/T", "#YOK", "#SAKNAS!", "#PUUTTUU!", "#Н/Д"};
    bool found = false;
    for (size_t i = 0; *text == '#' && !found && i < G_N_ELEMENTS(words); i++) {
        found = same_id(text, words[i]);
    }
    return found;
}

/* Most errors have the form of #REF! and #NAME? in every language. LibreOffice numbers others. */
static bool is_formula_error(const char *text)
{
    const char *form = "^(#[¡¿]?\\p{Lu}[\\p{Lu}/_0]+[!?]|(Err|Fehler): ?5\\d\\d)$";
    bool may_match = strspn(text, "#EF") && strpbrk(text, "!?:") && g_utf8_validate(text, -1, NULL);
    return is_not_available(text) || (may_match && g_regex_match_simple(form, text, 0, 0));
}

bool cell_is_missing(Cell cell)
{
    return !*cell.text || same_id(cell.text, "NA") || same_id(cell.text, "N/A") ||
           is_not_available(cell.text);
}

bool cell_is_summary(Cell cell)
{
    static const char *const words[] = {"total", "totals", "grand total", "sum", "average", "mean"};
    bool found = false;
    for (size_t i = 0; !found && i < G_N_ELEMENTS(words); i++) {
        found = same_id(cell.text, words[i]);
    }
    return found;
}

bool cell_is_error(Cell cell)
{
    return is_formula_error(cell.text);
}

void sheet_report_error(const Sheet *sheet, Cell cell, Code code, Diagnostics *diagnostics)
{
    hint(report(diagnostics, sheet_place(sheet, cell), code,
                "'%s' is what a spreadsheet saves for a formula that failed", cell.text),
         "mend the formula and save the sheet again%s",
         code == CODE_BAD_NUMBER ? "" : "; or, if the text is meant, put an apostrophe before it");
}

/* Whether the text needs an apostrophe before it. It does if a spreadsheet would run it as a
 * formula, if it would be read as an error or a remark, or if cell_text would otherwise strip an
 * apostrophe that is part of it. */
static bool needs_apostrophe(const char *text)
{
    text += strspn(text, "'");
    return *text &&
           (strchr("=+-@\t\r", *text) || is_formula_error(text) || g_str_has_prefix(text, "# "));
}

const char *cell_text(Cell cell)
{
    return *cell.text == '\'' && needs_apostrophe(cell.text) ? cell.text + 1 : cell.text;
}

void sheet_write_text(GString *out, const char *text, char delimiter)
{
    g_autofree char *guarded = g_strconcat(needs_apostrophe(text) ? "'" : "", text, NULL);
    if (!strpbrk(guarded, ",;\t\"\r\n") && !strchr(guarded, delimiter)) {
        g_string_append(out, guarded);
        return;
    }
    size_t start = out->len;
    size_t size = csv_write(NULL, 0, guarded, strlen(guarded));
    g_string_set_size(out, start + size);
    csv_write(out->str + start, size, guarded, strlen(guarded));
}
