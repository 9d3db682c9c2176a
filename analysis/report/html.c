/* Escapes text for HTML, and formats the numbers on a page. */
#include "analysis/report/html.h"

#include "playtest/sim/text.h"

#include <math.h>

void html(GString *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(page, markup);
}

char *shortened(const char *text, int most)
{
    const char *end = text;
    for (int width = 0; *end && width < most; end = g_utf8_next_char(end)) {
        width += 1 + g_unichar_iswide(g_utf8_get_char(end));
    }
    if (!*end) {
        return g_strdup(text);
    }
    return g_strdup_printf("%.*s…", (int)(g_utf8_prev_char(end) - text), text);
}

void html_name(GString *page, const char *name, int most)
{
    g_autofree char *brief = shortened(name, most);
    if (strcmp(brief, name) == 0) {
        html(page, "<bdi>%s</bdi>", name);
    } else {
        g_autofree char *longer = shortened(name, 4 * most);
        html(page, "<bdi title='%s'>%s</bdi>", longer, brief);
    }
}

void html_bar(GString *page, double share)
{
    int percent = (int)lround(100 * fmin(fmax(share, 0), 1));
    html(page, "<span class='bar'><i style='width:%d%%'></i></span>", percent);
}

NumberText count_text(uint64_t count)
{
    NumberText text;
    if (count < 1000) {
        g_snprintf(text.text, sizeof text.text, "%u", (unsigned)count);
    } else {
        g_snprintf(text.text, sizeof text.text, "%.32s,%03u", count_text(count / 1000).text,
                   (unsigned)(count % 1000));
    }
    return text;
}

NumberText figure_text(double figure)
{
    NumberText text = {"–"};
    if (isfinite(figure)) {
        g_ascii_formatd(text.text, sizeof text.text, "%.2f", fabs(figure) < 0.005 ? 0 : figure);
    }
    return text;
}

NumberText time_text(mien_time time)
{
    NumberText text = clock_text(time);
    if (g_str_has_suffix(text.text, ".0")) {
        *strrchr(text.text, '.') = '\0';
    }
    return text;
}

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
