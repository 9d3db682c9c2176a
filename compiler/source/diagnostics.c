/* Collects, sorts and formats errors and warnings. */
#include "compiler/source/diagnostics.h"

static const struct {
    const char *text;
    Severity severity;
} codes[CODE_COUNT] = {
#define X(name, text, severity) {text, SEVERITY_##severity},
    DIAGNOSTIC_CODES(X)
#undef X
};

const char *code_text(Code code)
{
    return codes[code].text;
}

const char *severity_text(Severity severity)
{
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

static void diagnostic_free(void *data)
{
    Diagnostic *diagnostic = data;
    g_free(diagnostic->path);
    g_free(diagnostic->message);
    g_free(diagnostic->hint);
    g_free(diagnostic->excerpt);
    g_free(diagnostic);
}

Diagnostics *diagnostics_new(void)
{
    Diagnostics *diagnostics = g_new0(Diagnostics, 1);
    diagnostics->list = g_ptr_array_new_with_free_func(diagnostic_free);
    diagnostics->left_out = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return diagnostics;
}

void diagnostics_free(Diagnostics *diagnostics)
{
    g_ptr_array_unref(diagnostics->list);
    g_hash_table_unref(diagnostics->left_out);
    g_free(diagnostics);
}

/* Formats a message as one line. Messages quote users' text, so control characters are blanked:
 * they could break the line or send commands to the terminal. */
G_GNUC_PRINTF(1, 0) static char *one_line(const char *format, va_list arguments)
{
    const size_t longest = 8000;
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    char *text = g_utf8_make_valid(raw, (gssize)MIN(strlen(raw), longest));
    for (char *at = text; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_iscntrl(g_utf8_get_char(at))) {
            memset(at, ' ', (size_t)(g_utf8_next_char(at) - at));
        }
    }
    return text;
}

static uint32_t *count_of(Diagnostics *diagnostics, Severity severity)
{
    return severity == SEVERITY_ERROR ? &diagnostics->errors : &diagnostics->warnings;
}

Diagnostic *report(Diagnostics *diagnostics, Place place, Code code, const char *format, ...)
{
    Diagnostic *diagnostic = g_new0(Diagnostic, 1);
    diagnostic->code = code;
    diagnostic->severity = codes[code].severity;
    diagnostic->path = g_strdup(place.source->path);
    diagnostic->file_order = place.source->order;
    diagnostic->offset = place.offset;
    diagnostic->position = place_position(place);
    diagnostic->excerpt = place_excerpt(place, &diagnostic->excerpt_indent);
    va_list arguments;
    va_start(arguments, format);
    diagnostic->message = one_line(format, arguments);
    va_end(arguments);
    g_ptr_array_add(diagnostics->list, diagnostic);
    ++*count_of(diagnostics, diagnostic->severity);
    return diagnostic;
}

void hint(Diagnostic *diagnostic, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = one_line(format, arguments);
    va_end(arguments);
    g_free(diagnostic->hint);
    diagnostic->hint = text;
}

void report_limit(Diagnostics *diagnostics, Place place, const char *what, uint32_t limit,
                  const char *unit)
{
    g_autoptr(GString) number = g_string_new(NULL);
    g_string_printf(number, "%u", limit);
    for (gssize at = (gssize)number->len - 3; at > 0; at -= 3) {
        g_string_insert_c(number, at, ',');
    }
    hint(report(diagnostics, place, CODE_LIMIT, "%s is past the limit of %s %s", what, number->str,
                unit),
         "split or simplify it to stay within %u %s", limit, unit);
}

static int compare_diagnostics(const void *left, const void *right)
{
    const Diagnostic *a = *(Diagnostic *const *)left;
    const Diagnostic *b = *(Diagnostic *const *)right;
    if (a->file_order != b->file_order) {
        return a->file_order < b->file_order ? -1 : 1;
    }
    if (a->offset != b->offset) {
        return a->offset < b->offset ? -1 : 1;
    }
    return strcmp(a->message, b->message);
}

void diagnostics_finish(Diagnostics *diagnostics)
{
    g_ptr_array_sort(diagnostics->list, compare_diagnostics);
    gsize count = 0;
    g_autofree void **all = g_ptr_array_steal(diagnostics->list, &count);
    Diagnostic *previous = NULL;
    for (gsize i = 0; i < count; i++) {
        Diagnostic *diagnostic = all[i];
        if (previous && compare_diagnostics(&previous, &diagnostic) == 0) {
            --*count_of(diagnostics, diagnostic->severity);
            diagnostic_free(diagnostic);
        } else {
            g_ptr_array_add(diagnostics->list, diagnostic);
            previous = diagnostic;
        }
    }
}

char *diagnostic_format(const Diagnostic *diagnostic)
{
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%s:%u:%u: %s: %s [%s]\n", diagnostic->path, diagnostic->position.line,
                    diagnostic->position.column, severity_text(diagnostic->severity),
                    diagnostic->message, code_text(diagnostic->code));
    if (*diagnostic->excerpt) {
        g_string_append_printf(out, "    %s\n    %*s^\n", diagnostic->excerpt,
                               (int)diagnostic->excerpt_indent, "");
    }
    g_string_append_printf(out, "    hint: %s\n", diagnostic->hint);
    return g_string_free(out, false);
}
