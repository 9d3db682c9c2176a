/* What the two kinds of fit, from correlations and from scores, share. */
#ifndef ANALYSIS_FIT_PARTS_H
#define ANALYSIS_FIT_PARTS_H

#include "analysis/correlate/regression.h"
#include "analysis/fit/fit.h"

/* Any two points lie on a line, so a fit needs at least three characters. */
enum { MIN_CHARACTERS = 3, MAX_PREDICTORS = 1000 };

bool fit_correlations(Fit *fit);
bool fit_scores(Fit *fit);

/* Fills in `traits` from a table of correlations, with a link for each target. */
bool fit_read_targets(Fit *fit);

/* ---- fit.c ---------------------------------------------------------------------------------- */

/* Gives null if the project has no such trait, or leaves it out of the blob. */
const Trait *fit_find(const Fit *fit, const char *id);

/* The same, but reports an error that suggests the nearest id. */
const Trait *fit_resolve(const Fit *fit, Cell cell);

Place fit_heading_place(const Fit *fit, uint32_t column);

/* Whether an array of mien_info has the trait. */
bool is_listed(const GArray *infos, const Trait *trait);

/* Whether `trait` is `part`, or reads it at any depth. */
bool is_built_on(const Trait *trait, const Trait *part);

/* If the trait cannot be part of a weighted sum, gives what it is, such as "a formula". Otherwise
 * gives null. */
const char *unlinkable_kind(const Trait *trait);

/* Reports a link that the compiler would refuse. */
bool fit_check_link(const Fit *fit, const Trait *trait, const Trait *to, Place place);

/* Adds a trait to fit. Null, with an error, if it cannot be fitted or has been added already. */
FittedTrait *fit_add_trait(Fit *fit, const Trait *trait, Place place);

/* Lists the predictors that determine a collinear variable, as "a, b". The regression's first
 * variables are the trait's links. */
char *collinear_partners(const FittedTrait *fitted, const Regression *regression,
                         uint32_t variable);

/* Turns the weights into shares, as they will be written. Gives what they were divided by. */
double fit_make_shares(FittedTrait *fitted);

/* ---- override.c ----------------------------------------------------------------------------- */

/* Fills in `replaced`. False, with an error, if some other override would compete. */
bool fit_find_replaced(Fit *fit);

/* Gives the fitted trait that an <override> is about, or null. */
const FittedTrait *fit_of(const Fit *fit, const Node *override);

/* Gives the text to try: the project's earlier fit, or else a new file, with the present weights.
 */
char *fit_override_text(const Fit *fit);

/* Fills in `text` and `bytes`. False, with an error, if the output is a fit that cannot be read. */
bool fit_make_result(Fit *fit);

/* Compiles the project together with the overrides in `text`. */
Compilation *fit_compile_with(const Fit *fit, const char *text);

/* If the trial did not compile, reports its errors as the fit's own and gives false. */
bool fit_check_trial(const Fit *fit, const Compilation *trial);

/* ---- edit.c --------------------------------------------------------------------------------- */

/* This goes in the root's `source`, so that a later fit knows that it may edit the file. */
#define FIT_SIGNATURE "mien fit"

/* Gives the text of `old`, which has no errors, or with null of a new file, with the weights in it.
 */
char *fit_edit(const Fit *fit, const Source *old);

#endif
