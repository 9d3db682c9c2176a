/* Opens a fit by reading its table's header, and holds the checks on traits that both kinds of fit
 * share. */
#include "analysis/fit/parts.h"
#include "compiler/model/headings.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

#include <math.h>

#define SHARE_STEPS 1e5

const Trait *fit_find(const Fit *fit, const char *id)
{
    const Trait *trait = heading_trait(fit->headings, id);
    return trait && trait->named.taken ? trait : NULL;
}

static void hint_trait(const Fit *fit, Diagnostic *diagnostic, const char *wanted)
{
    const Project *project = fit->request.compilation->project;
    if (heading_trait(fit->headings, wanted)) {
        hint(diagnostic, "an <include> leaves it out: add it to the 'only' list");
        return;
    }
    Suggestion suggestion = {.wanted = wanted};
    suggestion_offer_keys(&suggestion, project->traits.by_id, fit->diagnostics);
    hint_suggestion(diagnostic, &suggestion, "name a trait of the project, as model.trait");
}

const Trait *fit_resolve(const Fit *fit, Cell cell)
{
    const Trait *trait = fit_find(fit, cell.text);
    if (!*cell.text) {
        hint(report(fit->diagnostics, sheet_place(fit->sheet, cell), CODE_MISSING,
                    "this row names no trait"),
             "start it with the trait to fit, or delete it");
    } else if (heading_is_ambiguous(fit->headings, cell.text)) {
        report_ambiguous_heading(fit->headings, cell.text, sheet_place(fit->sheet, cell),
                                 fit->diagnostics);
    } else if (!trait) {
        hint_trait(fit,
                   report(fit->diagnostics, sheet_place(fit->sheet, cell), CODE_UNKNOWN_NAME,
                          "there is no trait '%s'", cell.text),
                   cell.text);
    }
    return trait;
}

Place fit_heading_place(const Fit *fit, uint32_t column)
{
    return sheet_place(fit->sheet, sheet_cell(&fit->sheet->header, column));
}

bool is_listed(const GArray *infos, const Trait *trait)
{
    mien_id id = mien_id_of(trait->named.id);
    for (guint i = 0; i < infos->len; i++) {
        if (catalog_at(infos, i)->id == id) {
            return true;
        }
    }
    return false;
}

static bool reaches(const Trait *trait, const Trait *part, GHashTable *seen)
{
    if (!trait || !g_hash_table_add(seen, (void *)trait)) {
        return false;
    }
    bool found = trait == part;
    for (uint32_t i = 0; !found && i < trait->link_count; i++) {
        found = reaches(trait->links[i].to, part, seen);
    }
    for (uint32_t i = 0; !found && trait->reading && i < trait->reading->count; i++) {
        found = reaches(trait->reading->steps[i].trait, part, seen);
    }
    return found;
}

bool is_built_on(const Trait *trait, const Trait *part)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    return reaches(trait, part, seen);
}

const char *unlinkable_kind(const Trait *trait)
{
    if (trait->form == MIEN_FORMULA) {
        return "a formula";
    }
    if (trait->form == MIEN_STRONGEST) {
        return "a strongest trait";
    }
    bool is_game_value = trait->form == MIEN_LEAF && (trait->min < -1 || trait->max > 1);
    return is_game_value ? "a game value, with a range beyond -1..1" : NULL;
}

bool fit_check_link(const Fit *fit, const Trait *trait, const Trait *to, Place place)
{
    const char *kind = unlinkable_kind(to);
    if (kind) {
        hint(report(fit->diagnostics, place, CODE_BAD_LINK, "nothing can be fitted to %s: it is %s",
                    to->named.id, kind),
             "leave it out, or use the traits under it");
        return false;
    }
    if (is_built_on(to, trait)) {
        hint(report(fit->diagnostics, place, CODE_CYCLE,
                    "%s cannot link to %s, which is built on it", trait->named.id, to->named.id),
             "leave one of the two out, or fit them the other way round");
        return false;
    }
    return true;
}

static void fitted_free(void *data)
{
    FittedTrait *fitted = data;
    g_array_unref(fitted->links);
    g_free(fitted);
}

FittedTrait *fit_add_trait(Fit *fit, const Trait *trait, Place place)
{
    const char *kind = unlinkable_kind(trait);
    if (kind) {
        hint(report(fit->diagnostics, place, CODE_BAD_LINK, "%s cannot be fitted: it is %s",
                    trait->named.id, kind),
             "only a weighted sum, or a leaf within -1..1, can be given weights; leave it out");
        return NULL;
    }
    FOR_EACH (const FittedTrait, earlier, fit->traits) {
        if (earlier->trait == trait) {
            hint(report(fit->diagnostics, place, CODE_DUPLICATE, "there is already a row for %s",
                        trait->named.id),
                 "delete one of the two");
            return NULL;
        }
    }
    FittedTrait *fitted = g_new0(FittedTrait, 1);
    *fitted = (FittedTrait){trait, place, .links = g_array_new(false, true, sizeof(FittedLink))};
    g_ptr_array_add(fit->traits, fitted);
    return fitted;
}

char *collinear_partners(const FittedTrait *fitted, const Regression *regression, uint32_t variable)
{
    const double noticeable = 1e-3;
    GString *out = g_string_new(NULL);
    for (uint32_t i = 0; i < variable; i++) {
        if (fabs(regression_weight(regression, i, variable)) > noticeable) {
            g_string_append_printf(out, "%s%s", out->len ? ", " : "",
                                   fitted_link(fitted, i)->to->named.id);
        }
    }
    return g_string_free(out, false);
}

double fit_make_shares(FittedTrait *fitted)
{
    double total = 0;
    for (guint i = 0; i < fitted->links->len; i++) {
        total += fabs(fitted_link(fitted, i)->weight);
    }
    for (guint i = 0; total > 0 && i < fitted->links->len; i++) {
        FittedLink *link = fitted_link(fitted, i);
        link->weight = round(link->weight / total * SHARE_STEPS) / SHARE_STEPS;
    }
    return total;
}

/* ---- The header ----------------------------------------------------------------------------- */

/* A cast has these columns, so they are no traits even if some have such an id or name. */
static bool is_label(const char *heading)
{
    return same_id(heading, "name") || same_id(heading, "like") || same_id(heading, "tags") ||
           same_id(heading, "ties");
}

static bool is_heading(const char *text, const void *fit)
{
    return same_id(text, "id") || same_id(text, "trait") || fit_find(fit, text);
}

static uint32_t column_headed(const Sheet *sheet, const char *heading)
{
    for (uint32_t column = 0; column < sheet->header.count; column++) {
        if (same_id(sheet->header.cells[column].text, heading)) {
            return column;
        }
    }
    return MIEN_NONE;
}

/* Finds the first column that holds traits' ids. Its heading is no guide, because statistics
 * packages leave that corner blank or put anything there. */
static uint32_t column_of_traits(const Fit *fit)
{
    for (uint32_t column = 0; column < fit->sheet->header.count; column++) {
        for (uint32_t r = 0; r < fit->sheet->row_count; r++) {
            if (fit_find(fit, sheet_cell(&fit->sheet->rows[r], column).text)) {
                return column;
            }
        }
    }
    return MIEN_NONE;
}

static void decide_kind(Fit *fit)
{
    uint32_t ids = column_headed(fit->sheet, "id");
    uint32_t traits = column_headed(fit->sheet, "trait");
    if (ids == MIEN_NONE && traits == MIEN_NONE) {
        traits = column_of_traits(fit);
    }
    fit->from_scores = traits == MIEN_NONE;
    fit->label_column = fit->from_scores ? ids : traits;
}

static bool has_cells(const Sheet *sheet, uint32_t column)
{
    bool found = false;
    for (uint32_t r = 0; !found && r < sheet->row_count; r++) {
        found = *sheet_cell(&sheet->rows[r], column).text != '\0';
    }
    return found;
}

static void warn_of_column(const Fit *fit, uint32_t column)
{
    const char *heading = fit->sheet->header.cells[column].text;
    Place place = fit_heading_place(fit, column);
    if (!*heading && has_cells(fit->sheet, column)) {
        hint(report(fit->diagnostics, place, CODE_UNKNOWN_COLUMN,
                    "column %u has no heading, and is ignored", column + 1),
             "head it with a trait, as model.trait");
    } else if (fit->columns[column] && fit->sheet->row_count > 0 &&
               !has_cells(fit->sheet, column)) {
        hint(report(fit->diagnostics, place, CODE_NO_EFFECT, "the column '%s' is empty", heading),
             "fill it in, or delete it");
    } else if (heading_is_ambiguous(fit->headings, heading)) {
        report_ambiguous_heading(fit->headings, heading, place, fit->diagnostics);
    } else if (*heading && !fit->columns[column]) {
        hint_trait(fit,
                   report(fit->diagnostics, place, CODE_UNKNOWN_COLUMN,
                          "the column '%s' is not a trait, and is ignored", heading),
                   heading);
    }
}

static void read_header(Fit *fit)
{
    const SheetRow *header = &fit->sheet->header;
    g_autoptr(GHashTable) seen = id_table_new();
    g_autofree bool *is_numeric = g_new0(bool, header->count);
    uint32_t found = 0;
    fit->columns = POOL_NEW(fit->pool, const Trait *, header->count);
    for (uint32_t column = 0; column < header->count; column++) {
        const char *heading = header->cells[column].text;
        const Trait *trait = is_label(heading) ? NULL : fit_find(fit, heading);
        const char *meaning = trait ? trait->named.id : heading;
        if (is_heading(heading, fit) && !g_hash_table_add(seen, (void *)meaning)) {
            hint(report(fit->diagnostics, fit_heading_place(fit, column), CODE_DUPLICATE,
                        "there is already a column for %s", meaning),
                 "delete one of the two");
        } else if (column != fit->label_column && !is_label(heading)) {
            fit->columns[column] = trait;
            is_numeric[column] = trait != NULL;
            found += trait != NULL;
            warn_of_column(fit, column);
        }
    }
    fit->sheet->mark_advice = "pass --decimal point or --decimal comma";
    sheet_settle(fit->sheet, is_numeric, fit->request.decimal_mark, fit->diagnostics);
    if (found == 0 || fit->sheet->row_count == 0) {
        hint(report(fit->diagnostics, fit_heading_place(fit, 0), CODE_BAD_CSV,
                    "the table has no %s",
                    found == 0 ? "column that is a trait" : "rows under its header"),
             "head correlations with trait,model.trait,... and scores with id,model.trait,...");
    }
}

Fit *fit_open(const FitRequest *request, Diagnostics *diagnostics)
{
    g_autoptr(Fit) fit = g_new0(Fit, 1);
    *fit = (Fit){*request, diagnostics, pool_new(),
                 .traits = g_ptr_array_new_with_free_func(fitted_free)};
    fit->headings = headings_new(request->compilation->project, fit->pool);
    fit->sheet = sheet_read(request->table, is_heading, fit, fit->pool, diagnostics);
    if (fit->sheet) {
        decide_kind(fit);
        read_header(fit);
    }
    return diagnostics->errors == 0 ? g_steal_pointer(&fit) : NULL;
}

static int compare_fitted(const void *left, const void *right)
{
    return g_ascii_strcasecmp((*(FittedTrait *const *)left)->trait->named.id,
                              (*(FittedTrait *const *)right)->trait->named.id);
}

static int compare_links(const void *left, const void *right)
{
    const FittedLink *a = left;
    const FittedLink *b = right;
    return a->is_own != b->is_own ? a->is_own - b->is_own
                                  : g_ascii_strcasecmp(a->to->named.id, b->to->named.id);
}

bool fit_solve(Fit *fit)
{
    if (!(fit->from_scores ? fit_scores(fit) : fit_correlations(fit))) {
        return false;
    }
    /* The result is sorted, so that the order of the spreadsheet's rows and columns does not
     * matter. */
    g_ptr_array_sort(fit->traits, compare_fitted);
    FOR_EACH (FittedTrait, fitted, fit->traits) {
        g_array_sort(fitted->links, compare_links);
    }
    return fit_make_result(fit);
}

void fit_free(Fit *fit)
{
    g_ptr_array_unref(fit->traits);
    pool_free(fit->pool);
    g_free(fit->text);
    g_bytes_unref(fit->bytes);
    g_free(fit);
}
