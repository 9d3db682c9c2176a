/* Reads a table of target correlations, which has a row for each trait to fit. */
#include "analysis/fit/parts.h"
#include "compiler/source/sheet_numbers.h"

#include <math.h>

static void read_target(const Fit *fit, FittedTrait *fitted, Cell cell, uint32_t column)
{
    FittedLink link = {fit->columns[column], .achieved = NAN};
    if (!sheet_number(fit->sheet, cell, 1, &link.wanted, fit->diagnostics)) {
        return;
    }
    Place place = sheet_place(fit->sheet, cell);
    if (fabs(link.wanted) > 1) {
        hint(report(fit->diagnostics, place, CODE_OUT_OF_RANGE,
                    "%s cannot be the correlation of %s with %s", cell.text,
                    fitted->trait->named.id, link.to->named.id),
             "a correlation is from -1 to 1; write a percentage with its %% sign");
    } else if (link.to != fitted->trait &&
               fit_check_link(fit, fitted->trait, link.to, fit_heading_place(fit, column))) {
        g_array_append_val(fitted->links, link);
    }
}

static void read_row(Fit *fit, const SheetRow *cells)
{
    const FitRequest *request = &fit->request;
    Cell label = sheet_cell(cells, fit->label_column);
    const Trait *trait = fit_resolve(fit, label);
    if (!trait || (request->targets && !is_listed(request->targets, trait))) {
        return;
    }
    uint32_t errors = fit->diagnostics->errors;
    FittedTrait *fitted = fit_add_trait(fit, trait, sheet_place(fit->sheet, label));
    for (uint32_t column = 0; fitted && column < fit->sheet->header.count; column++) {
        const Trait *to = fit->columns[column];
        Cell cell = sheet_cell(cells, column);
        if (to && !cell_is_missing(cell) &&
            (!request->candidates || is_listed(request->candidates, to))) {
            read_target(fit, fitted, cell, column);
        }
    }
    if (!fitted || errors != fit->diagnostics->errors) {
        return;
    }
    if (fitted->links->len == 0) {
        hint(report(fit->diagnostics, fitted->place, CODE_MISSING, "%s has no target correlations",
                    trait->named.id),
             "fill in at least one of its cells, or delete the row");
    } else if (fitted->links->len > MAX_PREDICTORS) {
        report_limit(fit->diagnostics, fitted->place, "this row", MAX_PREDICTORS, "targets");
    }
}

static bool has_link(const FittedTrait *fitted, const Trait *to)
{
    bool found = false;
    for (guint i = 0; !found && i < fitted->links->len; i++) {
        found = fitted_link(fitted, i)->to == to;
    }
    return found;
}

/* Refuses two traits that would link to each other. A square table, such as `mien correlate` prints
 * by default, would lead to that. */
static void refuse_mutual_links(const Fit *fit)
{
    FOR_EACH (const FittedTrait, a, fit->traits) {
        FOR_EACH (const FittedTrait, b, fit->traits) {
            if (has_link(a, b->trait) && has_link(b, a->trait)) {
                hint(report(fit->diagnostics, b->place, CODE_CYCLE,
                            "%s and %s would each link to the other", a->trait->named.id,
                            b->trait->named.id),
                     "empty one of the two cells, or choose the rows to fit with --trait");
                return;
            }
        }
    }
}

bool fit_read_targets(Fit *fit)
{
    for (uint32_t r = 0; r < fit->sheet->row_count; r++) {
        read_row(fit, &fit->sheet->rows[r]);
    }
    refuse_mutual_links(fit);
    if (fit->traits->len == 0 && fit->diagnostics->errors == 0) {
        hint(report(fit->diagnostics, fit_heading_place(fit, fit->label_column), CODE_MISSING,
                    "the table has no row for any of the traits to fit"),
             "add their rows, or leave out --trait");
    }
    return fit->diagnostics->errors == 0;
}
