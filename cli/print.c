/* Prints errors, diagnostics, the status keys of --json, and users' text. */
#include "cli/print.h"

#include "playtest/trace/database.h"

enum { BAR_WIDTH = 30 };

static char last_message[1024];

const char *last_complaint(void)
{
    return last_message;
}

ExitCode complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strlcpy(last_message, message, sizeof last_message);
    fprintf(stderr, "mien: %s\n", message);
    return EXIT_USAGE;
}

void print_diagnostics(const Diagnostics *diagnostics)
{
    FOR_EACH (const Diagnostic, diagnostic, diagnostics->list) {
        g_autofree char *text = diagnostic_format(diagnostic);
        fputs(text, stderr);
    }
}

static void write_diagnostic(Json *json, const Diagnostic *diagnostic)
{
    json_open(json, NULL, '{');
    json_text(json, "file", diagnostic->path);
    json_number(json, "line", diagnostic->position.line);
    json_number(json, "column", diagnostic->position.column);
    json_text(json, "severity", severity_text(diagnostic->severity));
    json_text(json, "code", code_text(diagnostic->code));
    json_text(json, "message", diagnostic->message);
    json_text(json, "hint", diagnostic->hint);
    json_close(json, '}');
}

void write_status(Json *json, const Invocation *invocation, ExitCode code)
{
    json_bool(json, "ok", code == EXIT_FINE);
    json_open(json, "diagnostics", '[');
    FOR_EACH (const Compilation, compilation, invocation->compilations) {
        FOR_EACH (const Diagnostic, diagnostic, compilation->project->diagnostics->list) {
            write_diagnostic(json, diagnostic);
        }
    }
    json_close(json, ']');
}

ExitCode finish_with_status(const Invocation *invocation, ExitCode code)
{
    if (!invocation->json) {
        return code;
    }
    Json json = {0};
    json_open(&json, NULL, '{');
    write_status(&json, invocation, code);
    json_close(&json, '}');
    return code;
}

ExitCode finish_with_trace_error(const Invocation *invocation, const GError *error)
{
    complain("%s", error->message);
    bool is_content = error->code == TRACE_UNFIT || error->code == TRACE_NO_ANSWER;
    return finish_with_status(invocation, is_content ? EXIT_CONTENT : EXIT_USAGE);
}

int text_width(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    int width = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        width += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
    }
    return width;
}

void print_padded(const char *text, int width)
{
    for (const char *at = text; *at; at++) {
        putchar(g_ascii_iscntrl(*at) ? ' ' : *at);
    }
    printf("%*s", MAX(width - text_width(text), 0), "");
}

void print_line(const char *before, const char *text)
{
    fputs(before, stdout);
    print_padded(text, 0);
    putchar('\n');
}

void print_progress(uint64_t done, uint64_t total)
{
    g_autofree char *filled = g_strnfill(done * BAR_WIDTH / total, '#');
    if (done < total) {
        fprintf(stderr, "\r[%-*s] %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " plays", BAR_WIDTH,
                filled, done, total);
    } else {
        fputs("\r\033[K", stderr);
    }
}
