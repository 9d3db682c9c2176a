/* What the two kinds of fit share. */
#ifndef ANALYSIS_FIT_PARTS_H
#define ANALYSIS_FIT_PARTS_H

#include "analysis/correlate/regression.h"
#include "analysis/fit/fit.h"

/* Two points always lie on a line. */
enum { FEWEST_CHARACTERS = 3, MOST_PREDICTORS = 1000 };

bool fit_correlations(Fit *fit);
bool fit_scores(Fit *fit);

/* Fills in `traits` from a table of correlations, with a link for each target. */
bool fit_read_targets(Fit *fit);

/* ---- fit.c ---------------------------------------------------------------------------------- */

/* Null if the project lacks it, or leaves it out of the blob. */
const Trait *fit_find(const Fit *fit, const char *id);

/* The same, with an error that offers the nearest id. */
const Trait *fit_resolve(const Fit *fit, Cell cell);

Place fit_heading_place(const Fit *fit, uint32_t column);

/* Whether an array of mien_info has the trait. */
bool is_listed(const GArray *infos, const Trait *trait);

/* Whether `trait` is `part`, or reads it at any depth. */
bool is_built_on(const Trait *trait, const Trait *part);

/* What the trait is, if that keeps it out of a weighted sum; otherwise null. */
const char *unlinkable_kind(const Trait *trait);

/* Reports a link that the compiler would refuse. */
bool fit_check_link(const Fit *fit, const Trait *trait, const Trait *to, Place place);

/* Null, with an error, if the trait cannot be fitted or is there already. */
FittedTrait *fit_add_trait(Fit *fit, const Trait *trait, Place place);

/* "a, b": the predictors that determine a variable. The first variables are the trait's links. */
char *collinear_partners(const FittedTrait *fitted, const Regression *regression,
                         uint32_t variable);

/* Turns the weights into shares, as they will be written. Gives what they were divided by. */
double fit_make_shares(FittedTrait *fitted);

/* ---- fit_override.c ------------------------------------------------------------------------- */

/* Fills in `replaced`. False, with an error, if some other override would compete. */
bool fit_find_replaced(Fit *fit);

char *fit_override_text(const Fit *fit);

/* The project as it would be with these overrides. */
Compilation *fit_compile_with(const Fit *fit, const char *text);

/* False, passing its errors on, if it did not compile. */
bool fit_check_trial(const Fit *fit, const Compilation *trial);

#endif
