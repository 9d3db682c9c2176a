/* A mark before three digits may be a decimal mark or may group thousands. The sheet's other
 * numbers can prove the first, but only the user can say the second. */
#include "compiler/source/sheet_numbers.h"

#include "compiler/source/number.h"
#include "compiler/source/text.h"

#include <math.h>

#define DIGITS "0123456789"

char decimal_mark_named(const char *name)
{
    if (name && same_id(name, "point")) {
        return '.';
    }
    return name && same_id(name, "comma") ? ',' : '\0';
}

static char other_mark(char mark)
{
    return mark == '.' ? ',' : '.';
}

/* The words for 0 and 1. A spreadsheet saves them in its user's language. */
static const char *const truth_words[][2] = {
    {"FALSE", "TRUE"},      {"no", "yes"},           {"FALSCH", "WAHR"}, {"FAUX", "VRAI"},
    {"FALSO", "VERDADERO"}, {"FALSO", "VERDADEIRO"}, {"FALSO", "VERO"},  {"ONWAAR", "WAAR"},
    {"FALSKT", "SANT"},     {"FALSK", "SAND"},       {"USANN", "SANN"},  {"EPÄTOSI", "TOSI"},
    {"FAŁSZ", "PRAWDA"},    {"NEPRAVDA", "PRAVDA"},  {"HAMIS", "IGAZ"},  {"YANLIŞ", "DOĞRU"},
    {"ЛОЖЬ", "ИСТИНА"},
};

/* Gives the pair of words that `text` is one of, or null. */
static const char *const *parse_truth(const char *text, double *value)
{
    bool is_word = g_unichar_isalpha(g_utf8_get_char(text));
    for (size_t i = 0; is_word && i < G_N_ELEMENTS(truth_words); i++) {
        if (same_id(text, truth_words[i][0]) || same_id(text, truth_words[i][1])) {
            *value = same_id(text, truth_words[i][1]);
            return truth_words[i];
        }
    }
    return NULL;
}

/* The length of what may stand between groups of digits, if `mark` is the decimal mark; or 0. */
static size_t separator_length(const char *text, char mark)
{
    if (*text == other_mark(mark) || *text == '\'') {
        return 1;
    }
    return g_str_has_prefix(text, "\u2019") ? strlen("\u2019") : space_length(text);
}

/* Parses a number whose decimal mark is `mark`, and whose thousands may be grouped. */
static bool parse_with_mark(const char *text, char mark, double *value)
{
    const char *digits = text + (*text == '+' ? 1 : minus_length(text));
    size_t leading = strspn(digits, DIGITS);
    const char *at = digits + leading;
    g_autoptr(GString) plain = g_string_new_len(text, at - text);
    bool may_group = leading >= 1 && leading <= 3 && *digits != '0';
    const char *first = at;
    size_t gap = may_group ? separator_length(first, mark) : 0;
    for (; gap > 0 && strncmp(at, first, gap) == 0 && strspn(at + gap, DIGITS) == 3;
         at += gap + 3) {
        g_string_append_len(plain, at + gap, 3);
    }
    g_string_append(plain, at);
    return !strchr(at, other_mark(mark)) &&
           number_parse(plain->str, NUMBER_COMMA_IS_MARK, value) == NUMBER_OK;
}

/* What a cell would be under each mark. */
typedef struct Readings {
    bool has_point;
    bool has_comma;
    double point;
    double comma;
} Readings;

static Readings readings_of(const char *text)
{
    Readings readings = {0};
    readings.has_point = parse_with_mark(text, '.', &readings.point);
    readings.has_comma = parse_with_mark(text, ',', &readings.comma);
    return readings;
}

bool cell_is_numeric(Cell cell)
{
    Readings readings = readings_of(cell_text(cell));
    return readings.has_point || readings.has_comma || parse_truth(cell.text, &readings.point);
}

char find_decimal_mark(const Sheet *sheet, const bool *is_numeric)
{
    bool has_points = false;
    bool has_commas = false;
    for (uint32_t r = 0; r < sheet->row_count; r++) {
        const SheetRow *row = &sheet->rows[r];
        for (uint32_t column = 0; column < MIN(row->count, sheet->header.count); column++) {
            const char *text = cell_text(row->cells[column]);
            bool may_be_news =
                (!has_points && strchr(text, '.')) || (!has_commas && strchr(text, ','));
            if (is_numeric[column] && may_be_news) {
                Readings readings = readings_of(text);
                has_points |= readings.has_point && !readings.has_comma && strchr(text, '.');
                has_commas |= readings.has_comma && !readings.has_point && strchr(text, ',');
            }
        }
    }
    if (has_points == has_commas) {
        return '\0';
    }
    return has_points ? '.' : ',';
}

/* Reads a cell that is a number under both marks, and not the same number. */
static bool settle_doubt(const Sheet *sheet, Cell cell, Readings readings, double largest,
                         double *value, Diagnostics *diagnostics)
{
    char mark = strchr(cell.text, '.') ? '.' : ',';
    double thousands = mark == '.' ? readings.comma : readings.point;
    *value = mark == '.' ? readings.point : readings.comma;
    if (mark == sheet->decimal_mark || fabs(thousands) > largest) {
        return true;
    }
    hint(report(diagnostics, sheet_place(sheet, cell), CODE_BAD_NUMBER,
                "'%s' is ambiguous: its %s could mark decimals or thousands", cell.text,
                mark == '.' ? "point" : "comma"),
         "%s; or write it as %s, or with a fourth decimal", sheet->mark_advice,
         number_text(thousands).text);
    return false;
}

bool sheet_number(const Sheet *sheet, Cell cell, double largest, double *value,
                  Diagnostics *diagnostics)
{
    const char *text = cell_text(cell);
    if (parse_truth(text, value) ||
        (!strpbrk(text, ".,") && number_parse(text, NUMBER_PLAIN, value) == NUMBER_OK)) {
        return true;
    }
    if (cell_is_error(cell)) {
        sheet_report_error(sheet, cell, CODE_BAD_NUMBER, diagnostics);
        return false;
    }
    Place place = sheet_place(sheet, cell);
    Readings readings = readings_of(text);
    if (!readings.has_point && !readings.has_comma) {
        hint(report(diagnostics, place, CODE_BAD_NUMBER, "'%s' is not a finite number", text),
             "write a number such as 0.7, -1 or 70%%, or TRUE or FALSE");
        return false;
    }
    if (sheet->is_mark_stated) {
        bool is_point = sheet->decimal_mark == '.';
        *value = is_point ? readings.point : readings.comma;
        if (!(is_point ? readings.has_point : readings.has_comma)) {
            hint(report(diagnostics, place, CODE_BAD_NUMBER,
                        "'%s' is not a number, since the decimal mark is said to be a %s", text,
                        is_point ? "point" : "comma"),
                 "write it with that mark, or state the other");
            return false;
        }
        return true;
    }
    if (readings.has_point && readings.has_comma && readings.point != readings.comma) {
        return settle_doubt(sheet, cell, readings, largest, value, diagnostics);
    }
    *value = readings.has_point ? readings.point : readings.comma;
    return true;
}

void sheet_write_number(GString *out, const Sheet *sheet, Cell model, double value)
{
    double unused = 0;
    const char *const *words = parse_truth(model.text, &unused);
    if (words && (value == 0 || value == 1)) {
        g_string_append(out, words[value == 1]);
        return;
    }
    /* Spreadsheets use semicolons where the comma is the decimal mark. */
    bool uses_comma = sheet->decimal_mark ? sheet->decimal_mark == ',' : sheet->delimiter == ';';
    bool is_percent = g_str_has_suffix(model.text, "%");
    NumberText number = number_text(is_percent ? value * 100 : value);
    /* The cell that is replaced may be the only proof that 1.125 is not over a thousand. */
    bool needs_zero = !sheet->is_mark_stated && could_group_thousands(number.text, '.');
    const char *quote =
        uses_comma && sheet->delimiter == ',' && strchr(number.text, '.') ? "\"" : "";
    g_string_append_printf(out, "%s%s%s%s%s", quote,
                           g_strdelimit(number.text, ".", uses_comma ? ',' : '.'),
                           needs_zero ? "0" : "", is_percent ? "%" : "", quote);
}
