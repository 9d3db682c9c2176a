/* Parses and formats numbers without regard to the locale. */
#include "compiler/source/number.h"

#include "compiler/source/text.h"

#include <math.h>

#define DIGITS "0123456789"

enum { LONGEST_NUMBER = 400 };

size_t minus_length(const char *text)
{
    if (*text == '-') {
        return 1;
    }
    bool is_wide = strncmp(text, "\u2212", 3) == 0 || strncmp(text, "\u2013", 3) == 0;
    return is_wide ? 3 : 0;
}

static const char *scan_sign(const char *text, bool *negative)
{
    *negative = minus_length(text) > 0;
    return text + (*text == '+' ? 1 : minus_length(text));
}

static const char *scan_exponent(const char *text, long *exponent)
{
    const long beyond_any_double = 9999;
    *exponent = 0;
    if (g_ascii_tolower(*text) != 'e') {
        return text;
    }
    bool negative = false;
    const char *at = scan_sign(text + 1, &negative);
    if (!g_ascii_isdigit(*at)) {
        return text;
    }
    for (; g_ascii_isdigit(*at); at++) {
        *exponent = MIN(*exponent * 10 + (*at - '0'), beyond_any_double);
    }
    *exponent *= negative ? -1 : 1;
    return at;
}

static const char *scan_time_unit(const char *text, double *value)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"ms", 0.001}, {"s", 1}, {"min", 60}, {"m", 60}, {"h", 3600}, {"d", 86400}};
    const char *word = skip_spaces(text);
    size_t length = identifier_length(word);
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        if (length == strlen(units[i].name) && word[length] != '.' &&
            g_ascii_strncasecmp(word, units[i].name, length) == 0) {
            *value *= units[i].seconds;
            return word + length;
        }
    }
    return text;
}

/* Gives the end of the number, or null if there is none. `marks` are the characters that may be the
 * decimal mark, and `timed` allows a unit of time. */
static const char *scan_unsigned(const char *text, const char *marks, bool timed, double *value)
{
    size_t whole = strspn(text, DIGITS);
    bool has_mark = text[whole] && strchr(marks, text[whole]);
    size_t decimals = has_mark ? strspn(text + whole + 1, DIGITS) : 0;
    size_t length = whole + has_mark + decimals;
    if (whole + decimals == 0 || length > LONGEST_NUMBER) {
        return NULL;
    }
    long exponent = 0;
    const char *end = scan_exponent(text + length, &exponent);
    /* A percentage moves the exponent, so that 70% is exactly the double that 0.7 is. */
    bool is_percent = *skip_spaces(end) == '%';
    if (is_percent) {
        end = skip_spaces(end) + 1;
        exponent -= 2;
    }
    char plain[LONGEST_NUMBER + 16] = "";
    memcpy(plain, text, length);
    if (has_mark) {
        plain[whole] = '.';
    }
    if (exponent != 0) {
        g_snprintf(plain + length, 16, "e%ld", exponent);
    }
    *value = g_ascii_strtod(plain, NULL);
    end = timed && !is_percent ? scan_time_unit(end, value) : end;
    return isfinite(*value) ? end : NULL;
}

size_t number_scan(const char *text, double *value)
{
    const char *end = scan_unsigned(text, ".", true, value);
    return end ? (size_t)(end - text) : 0;
}

bool could_group_thousands(const char *text, char mark)
{
    bool negative = false;
    const char *digits = scan_sign(skip_spaces(text), &negative);
    size_t whole = strspn(digits, DIGITS);
    return whole >= 1 && whole <= 3 && digits[0] != '0' && digits[whole] == mark &&
           strspn(digits + whole + 1, DIGITS) == 3 && g_ascii_tolower(digits[whole + 4]) != 'e';
}

NumberResult number_parse(const char *text, NumberFlags flags, double *value)
{
    bool negative = false;
    const char *digits = scan_sign(skip_spaces(text), &negative);
    const char *end = scan_unsigned(digits, ".,", flags & NUMBER_TIME, value);
    if (!end || *skip_spaces(end)) {
        return NUMBER_INVALID;
    }
    if (negative && *value != 0) {
        *value = -*value;
    }
    bool ambiguous = could_group_thousands(text, ',') && !(flags & NUMBER_COMMA_IS_MARK);
    return ambiguous ? NUMBER_AMBIGUOUS : NUMBER_OK;
}

bool number_read(const char *text, NumberFlags flags, double *value, Place place,
                 Diagnostics *diagnostics)
{
    NumberResult result = number_parse(text, flags, value);
    if (result == NUMBER_AMBIGUOUS) {
        hint(report(diagnostics, place, CODE_BAD_NUMBER,
                    "'%s' is ambiguous: its comma could mark decimals or thousands", text),
             "write %s or %s", number_text(*value).text, number_text(*value * 1000).text);
    } else if (result == NUMBER_INVALID && (flags & NUMBER_IS_SECONDS)) {
        hint(report(diagnostics, place, CODE_BAD_NUMBER, "'%s' is not a time", text),
             "write seconds, or a number and one of ms, s, min, h or d, such as 90 or 1.5min");
    } else if (result == NUMBER_INVALID) {
        hint(report(diagnostics, place, CODE_BAD_NUMBER, "'%s' is not a finite number", text),
             "write a number such as 0.7, -1 or 70%%, with no thousands separator");
    }
    return result == NUMBER_OK;
}

NumberText number_text(double value)
{
    NumberText number;
    g_ascii_formatd(number.text, sizeof number.text, "%.9g", value);
    return number;
}

NumberText number_rounded(double value, int decimals)
{
    char format[8];
    g_snprintf(format, sizeof format, "%%.%df", decimals);
    NumberText number;
    g_ascii_formatd(number.text, sizeof number.text, format, value);
    char *end = number.text + strlen(number.text);
    if (strchr(number.text, '.')) {
        while (end[-1] == '0') {
            end--;
        }
        end[end[-1] == '.' ? -1 : 0] = '\0';
    }
    return strcmp(number.text, "-0") == 0 ? (NumberText){"0"} : number;
}
