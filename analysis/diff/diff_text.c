/* Words for figures and verdicts, and the Markdown page. */
#include "analysis/diff/diff_text.h"

#include "analysis/report/html.h"
#include "compiler/source/text.h"

#include <math.h>

enum { MOST_IN_A_FAMILY = 8, MOST_NAMES = 8 };

/* Uses as many decimals as it takes to tell the two sides apart. */
static const char *value_text(Pool *pool, const Figure *figure, int side)
{
    static const char *const suffixes[] = {"%", "", " s", ""};
    FigureUnit unit = figure_spec(figure->name.kind)->unit;
    double scale = unit == UNIT_SHARE ? 100 : 1;
    double gap = scale * fabs(figure->means[NEW] - figure->means[OLD]);
    int decimals = unit == UNIT_SHARE ? 0 : 2 - (unit == UNIT_SECONDS);
    while (decimals < 4 && gap > 0 && gap * pow(10, decimals) < 1) {
        decimals++;
    }
    return pool_printf(pool, "%s%s", number_rounded(scale * figure->means[side], decimals).text,
                       suffixes[unit]);
}

static const char *evidence_text(Pool *pool, const Figure *figure)
{
    if (figure->seeds == 0) {
        return "always";
    }
    bool rose = figure->means[NEW] > figure->means[OLD];
    return pool_printf(pool, "%s in %u of %u%s", rose ? "up" : "down",
                       rose ? figure->higher : figure->lower, figure->seeds,
                       figure->is_change ? "" : ", could be chance");
}

static const char **row_of(Pool *pool, const Figure *figure)
{
    const FigureName *name = &figure->name;
    const FigureSpec *spec = figure_spec(name->kind);
    const char **cells = POOL_NEW(pool, const char *, CELL_COUNT);
    const char *nobody = spec->family == FAMILY_OUTCOMES ? "outcome" : "the world";
    cells[CELL_WHO] = name->who ? name->who : nobody;
    cells[CELL_WHAT] =
        pool_printf(pool, "%s%s%s%s%s", name->what, name->other ? " → " : "",
                    name->other ? name->other : "", *spec->phrase ? ": " : "", spec->phrase);
    cells[CELL_OLD] = value_text(pool, figure, OLD);
    cells[CELL_NEW] = value_text(pool, figure, NEW);
    cells[CELL_EVIDENCE] = evidence_text(pool, figure);
    return cells;
}

static const char *join_names(Pool *pool, const GPtrArray *names)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < MIN(names->len, MOST_NAMES); i++) {
        g_string_append_printf(text, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
    }
    if (names->len > MOST_NAMES) {
        g_string_append_printf(text, " and %u more", names->len - MOST_NAMES);
    }
    return pool_printf(pool, "%s", text->str);
}

static const char *section_verdict(Pool *pool, const Section *section)
{
    if (section->changes == 0) {
        return section->figures->len ? "differs by no more than chance" : "the same";
    }
    g_autoptr(GHashTable) seen = id_table_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    FOR_EACH (const Figure, figure, section->figures) {
        void *who = (void *)figure->name.who;
        if (figure->is_change && who && g_hash_table_add(seen, who)) {
            g_ptr_array_add(names, who);
        }
    }
    return pool_printf(pool, "changed%s%s", names->len ? " for " : "", join_names(pool, names));
}

static const char *section_title(Pool *pool, const Section *section)
{
    if (section->kind == SECTION_CAST) {
        return "The cast at the start";
    }
    return pool_printf(pool, "%s%s, %u seeds", section->id ? "Scenario " : "The populations",
                       section->id ? section->id : "", section->seeds);
}

static const char *rest_text(Pool *pool, guint changes, guint others)
{
    const char *more = pool_printf(pool, "%u more change%s", changes, plural(changes));
    const char *chance =
        pool_printf(pool, "%u difference%s that could be chance", others, plural(others));
    return changes + others == 0
               ? NULL
               : pool_printf(pool, "Not listed: %s%s%s.", changes ? more : "",
                             changes && others ? ", and " : "", others ? chance : "");
}

/* An expectation that has moved at all is of interest, whatever the cause. */
SectionText section_text(const Diff *diff, const Section *section, bool all)
{
    Pool *pool = diff->pool;
    SectionText text = {section_title(pool, section), section_verdict(pool, section),
                        .rows = pool_list(pool)};
    guint listed[FAMILY_COUNT] = {0};
    guint unlisted[2] = {0};
    FOR_EACH (const Figure, figure, section->figures) {
        guint *count = &listed[figure_spec(figure->name.kind)->family];
        if (all || (figure->name.kind == FIGURE_EXPECTATION && figure->higher != figure->lower) ||
            (figure->is_change && (*count)++ < MOST_IN_A_FAMILY)) {
            g_ptr_array_add(text.rows, (void *)row_of(pool, figure));
        } else {
            unlisted[figure->is_change]++;
        }
    }
    text.rest = rest_text(pool, unlisted[true], unlisted[false]);
    return text;
}

const char *diff_verdict(const Diff *diff)
{
    if (diff->is_same_content) {
        return "Behaviour is the same: both compile to the same blob and scenarios.";
    }
    if (diff->changes > 0) {
        return pool_printf(diff->pool, "Behaviour differs: %u change%s beyond chance.",
                           diff->changes, plural(diff->changes));
    }
    bool differs = false;
    bool has_played = false;
    FOR_EACH (const Section, section, diff->sections) {
        differs |= section->figures->len > 0;
        has_played |= section->kind == SECTION_SCENARIO;
    }
    if (differs) {
        return "Behaviour is the same, as far as these seeds show: no difference is beyond chance.";
    }
    return has_played ? "Behaviour is the same in all that was played."
                      : "The characters start the same. The two share no scenario to play.";
}

const char *diff_unmatched(const Diff *diff, int side)
{
    return diff->only[side]->len == 0
               ? NULL
               : pool_printf(diff->pool, "Only in the %s version, and not compared: %s.",
                             side == OLD ? "old" : "new", join_names(diff->pool, diff->only[side]));
}

/* ---- Markdown -------------------------------------------------------------------------------- */

/* Adds text so that no part of it can be taken for markup, and then `markup` as it is. */
static void append_text(GString *page, const char *text, const char *markup)
{
    for (; *text; text++) {
        if (strchr("\\`*_[]<>|&~#$@!", *text)) {
            g_string_append_c(page, '\\');
        }
        g_string_append_c(page, g_ascii_iscntrl(*text) ? ' ' : *text);
    }
    g_string_append(page, markup);
}

static void append_section(GString *page, SectionText text)
{
    g_string_append(page, "\n### ");
    append_text(page, text.title, ": ");
    append_text(page, text.verdict, "\n");
    if (text.rows->len > 0) {
        g_string_append(page, "\n| Who | What | Old | New | Seeds |\n|---|---|--:|--:|---|\n");
    }
    for (guint row = 0; row < text.rows->len; row++) {
        const char *const *cells = text.rows->pdata[row];
        g_string_append(page, "| ");
        for (int i = 0; i < CELL_COUNT; i++) {
            append_text(page, cells[i], i + 1 < CELL_COUNT ? " | " : " |\n");
        }
    }
    if (text.rest) {
        g_string_append_printf(page, "\n%s\n", text.rest);
    }
}

char *diff_markdown(const Diff *diff, const char *const *paths, bool all)
{
    GString *page = g_string_new("<!-- Written by `mien diff` -->\n## ");
    for (int side = 0; side < SIDES; side++) {
        g_autofree char *path = g_filename_display_name(paths[side]);
        append_text(page, path, side == OLD ? " → " : "\n\n**");
    }
    append_text(page, diff_verdict(diff), "**\n");
    for (int side = 0; side < SIDES; side++) {
        const char *unmatched = diff_unmatched(diff, side);
        if (unmatched) {
            g_string_append_c(page, '\n');
            append_text(page, unmatched, "\n");
        }
    }
    FOR_EACH (const Section, section, diff->sections) {
        append_section(page, section_text(diff, section, all));
    }
    return g_string_free(page, false);
}
