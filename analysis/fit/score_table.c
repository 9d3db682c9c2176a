/* Decides which columns of a table of scores are fitted and which are predictors, reads its rows,
 * and evaluates its characters. */
#include "analysis/fit/score_table.h"

#include "analysis/fit/parts.h"
#include "compiler/source/number.h"
#include "compiler/source/sheet_numbers.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

#include <math.h>

#define LARGEST_SCORE 1e15

/* A table on the wrong scale, or for another cast, has the same error in every row, so reading
 * stops after this many. */
enum { MAX_ERRORS = 20 };

/* ---- Which columns are which ---------------------------------------------------------------- */

/* Gives the set of traits that any character or archetype sets. */
static GHashTable *traits_set(const Project *project)
{
    GHashTable *set = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Character, character, project->characters.list) {
        for (uint32_t i = 0; character->named.taken && i < character->set_count; i++) {
            g_hash_table_add(set, character->sets[i].trait);
        }
    }
    return set;
}

/* Guesses whether a column is a predictor. It is if another column is built on it. A leaf is one
 * too if the table has another model's columns, and either the cast sets the leaf or only the other
 * model has linked columns. */
static bool looks_like_predictor(const Fit *fit, const Trait *trait, GHashTable *set)
{
    bool has_other_model = false;
    bool other_is_linked = false;
    bool own_is_linked = false;
    for (uint32_t column = 0; column < fit->sheet->header.count; column++) {
        const Trait *other = fit->columns[column];
        if (!other || other == trait) {
            continue;
        }
        bool is_apart = other->model != trait->model;
        if ((is_apart || g_hash_table_contains(set, trait)) && is_built_on(other, trait)) {
            return true;
        }
        has_other_model |= is_apart;
        other_is_linked |= is_apart && other->form == MIEN_LINKED;
        own_is_linked |= !is_apart && other->form == MIEN_LINKED;
    }
    return trait->form == MIEN_LEAF && has_other_model &&
           (g_hash_table_contains(set, trait) || (other_is_linked && !own_is_linked));
}

static bool is_target(const Fit *fit, const Trait *trait, GHashTable *set)
{
    const FitRequest *request = &fit->request;
    if (request->targets) {
        return is_listed(request->targets, trait);
    }
    return request->candidates ? !is_listed(request->candidates, trait)
                               : !looks_like_predictor(fit, trait, set);
}

static bool shares_model_with_target(const Fit *fit, const Trait *trait)
{
    FOR_EACH (const FittedTrait, fitted, fit->traits) {
        if (fitted->trait->model == trait->model) {
            return true;
        }
    }
    return false;
}

static bool can_be_predictor(const Fit *fit, const Trait *trait)
{
    FOR_EACH (const FittedTrait, fitted, fit->traits) {
        if (is_built_on(trait, fitted->trait)) {
            return false;
        }
    }
    return !unlinkable_kind(trait);
}

static void sort_columns(Fit *fit, ScoreTable *scores, GHashTable *set)
{
    for (uint32_t column = 0; column < scores->width; column++) {
        const Trait *trait = fit->columns[column];
        if (trait && is_target(fit, trait, set)) {
            fit_add_trait(fit, trait, fit_heading_place(fit, column));
        }
    }
    for (uint32_t column = 0; column < scores->width; column++) {
        const Trait *trait = fit->columns[column];
        if (!trait || !can_be_predictor(fit, trait)) {
            continue;
        }
        /* Fitting one scale of a table must not make the scales beside it its predictors. */
        bool is_sibling = shares_model_with_target(fit, trait) &&
                          !looks_like_predictor(fit, trait, set) &&
                          fit->label_column != MIEN_NONE && g_hash_table_size(set) > 0;
        scores->is_given[column] =
            fit->request.candidates ? is_listed(fit->request.candidates, trait) : !is_sibling;
    }
    if (fit->traits->len == 0 && fit->diagnostics->errors == 0) {
        hint(report(fit->diagnostics, fit_heading_place(fit, 0), CODE_MISSING,
                    "none of the columns is a trait to fit"),
             "say which of the columns to fit, with --trait");
    }
}

static bool is_given(const Fit *fit, const ScoreTable *scores, const Trait *trait)
{
    for (uint32_t column = 0; column < scores->width; column++) {
        if (scores->is_given[column] && (!trait || fit->columns[column] == trait)) {
            return true;
        }
    }
    return false;
}

/* Leaves come first in this order. So when a sum and its parts are collinear, the sum is the one
 * that is left out. */
static void choose_candidates(const Fit *fit, ScoreTable *scores, GHashTable *set)
{
    const GArray *asked = fit->request.candidates;
    bool has_given = is_given(fit, scores, NULL);
    FOR_EACH (const Trait, trait, fit->request.compilation->project->numbered) {
        bool by_default =
            has_given ? is_given(fit, scores, trait) : g_hash_table_contains(set, trait);
        if ((asked ? is_listed(asked, trait) : by_default) && can_be_predictor(fit, trait)) {
            g_ptr_array_add(scores->candidates, (void *)trait);
        }
    }
    if (scores->candidates->len == 0) {
        hint(report(fit->diagnostics, fit_heading_place(fit, 0), CODE_CANNOT_FIT,
                    "there are no traits that the scores could be fitted to"),
             "%s",
             asked ? "--from must name leaves or weighted sums within -1..1 that are not built on "
                     "the traits to fit"
                   : "the project needs a cast that sets them; or, if the table holds them too, "
                     "say which columns to fit with --trait");
    } else if (scores->candidates->len > MAX_PREDICTORS) {
        report_limit(fit->diagnostics, fit_heading_place(fit, 0), "the list of traits to fit from",
                     MAX_PREDICTORS, "traits");
    }
}

/* ---- Rows ----------------------------------------------------------------------------------- */

static const Character *match_row(const Fit *fit, const SheetRow *row, bool needs_cast,
                                  GHashTable *seen)
{
    GHashTable *cast = fit->request.compilation->project->characters.by_id;
    Cell cell = sheet_cell(row, fit->label_column);
    Place place = sheet_place(fit->sheet, cell);
    const char *id = cell_text(cell);
    const Character *character = g_hash_table_lookup(cast, id);
    character = character && character->named.taken ? character : NULL;
    if (*id && !g_hash_table_add(seen, (void *)id)) {
        hint(report(fit->diagnostics, place, CODE_DUPLICATE, "there is already a row for '%s'", id),
             "delete one of the two");
    } else if (needs_cast && !*id) {
        hint(report(fit->diagnostics, place, CODE_MISSING, "this row has no id"),
             "give it a character's id, or delete it");
    } else if (needs_cast && !character) {
        Suggestion suggestion = {.wanted = id};
        suggestion_offer_keys(&suggestion, cast, fit->diagnostics);
        hint_suggestion(
            report(fit->diagnostics, place, CODE_UNKNOWN_NAME, "there is no character '%s'", id),
            &suggestion, "add it to the cast, or delete the row");
    }
    return character;
}

static double read_cell(const Fit *fit, const ScoreTable *scores, const SheetRow *row,
                        uint32_t column)
{
    const Trait *trait = fit->columns[column];
    Cell cell = sheet_cell(row, column);
    double value = NAN;
    if (!trait || cell_is_missing(cell)) {
        return NAN;
    }
    bool is_predictor = scores->is_given[column];
    double least = is_predictor ? trait->min : -LARGEST_SCORE;
    double most = is_predictor ? trait->max : LARGEST_SCORE;
    if (!sheet_number(fit->sheet, cell, fmax(-least, most), &value, fit->diagnostics)) {
        return NAN;
    }
    if (value < least - SET_TOLERANCE || value > most + SET_TOLERANCE) {
        hint(report(fit->diagnostics, sheet_place(fit->sheet, cell), CODE_OUT_OF_RANGE,
                    "%s is out of range for %s", cell.text, trait->named.id),
             "rescale the column to run from %s to %s", number_text(least).text,
             number_text(most).text);
    }
    return value;
}

static void read_rows(const Fit *fit, ScoreTable *scores)
{
    bool needs_cast = false;
    FOR_EACH (const Trait, trait, scores->candidates) {
        needs_cast |= !is_given(fit, scores, trait);
    }
    if (needs_cast && fit->label_column == MIEN_NONE) {
        hint(report(fit->diagnostics, fit_heading_place(fit, 0), CODE_BAD_CSV,
                    "the table has no 'id' column to match its scores to the cast"),
             "add one; or, if these are correlations, head the column of traits 'trait'");
        return;
    }
    g_autoptr(GHashTable) seen = id_table_new();
    for (uint32_t r = 0; r < scores->row_count && fit->diagnostics->errors < MAX_ERRORS; r++) {
        const SheetRow *row = &fit->sheet->rows[r];
        if (fit->label_column != MIEN_NONE) {
            scores->characters[r] = match_row(fit, row, needs_cast, seen);
        }
        for (uint32_t column = 0; column < scores->width; column++) {
            scores->cells[(size_t)r * scores->width + column] = read_cell(fit, scores, row, column);
        }
    }
}

ScoreTable *score_table_read(Fit *fit)
{
    uint32_t rows = fit->sheet->row_count;
    uint32_t width = fit->sheet->header.count;
    g_autoptr(ScoreTable) scores = g_new0(ScoreTable, 1);
    *scores = (ScoreTable){.row_count = rows, .width = width, .candidates = g_ptr_array_new()};
    scores->cells = g_new0(double, (size_t)(rows)*width);
    scores->characters = g_new0(const Character *, rows);
    scores->is_given = g_new0(bool, width);
    g_autoptr(GHashTable) set = traits_set(fit->request.compilation->project);
    sort_columns(fit, scores, set);
    if (fit->diagnostics->errors == 0) {
        choose_candidates(fit, scores, set);
    }
    if (fit->diagnostics->errors == 0) {
        read_rows(fit, scores);
    }
    return fit->diagnostics->errors == 0 ? g_steal_pointer(&scores) : NULL;
}

void score_table_free(ScoreTable *scores)
{
    g_free(scores->cells);
    g_free(scores->characters);
    g_free(scores->is_given);
    g_ptr_array_unref(scores->candidates);
    g_free(scores);
}

double score_table_at(const ScoreTable *scores, uint32_t row, uint32_t column)
{
    return scores->cells[(size_t)row * scores->width + column];
}

/* ---- Running -------------------------------------------------------------------------------- */

static mien_status give_values(const Fit *fit, const ScoreTable *scores, uint32_t row,
                               const Subject *subject)
{
    mien_id traits[MIEN_MAX_SETS];
    float values[MIEN_MAX_SETS];
    uint32_t count = 0;
    mien_status status = MIEN_OK;
    for (uint32_t column = 0; status == MIEN_OK && column < scores->width; column++) {
        if (scores->is_given[column] && !isnan(score_table_at(scores, row, column))) {
            traits[count] = mien_id_of(fit->columns[column]->named.id);
            values[count++] = (float)score_table_at(scores, row, column);
        }
        if (count == MIEN_MAX_SETS || (count > 0 && column + 1 == scores->width)) {
            status =
                mien_set_together(subject->world, subject->entity, traits, values, count, NULL);
            count = 0;
        }
    }
    return status;
}

double *score_table_run(const Fit *fit, const ScoreTable *scores, const mien_blob *blob,
                        const GPtrArray *traits)
{
    g_auto(OwnedWorld) owned = {0};
    mien_status status = owned_world_init(&owned, blob, NULL);
    g_autofree double *values = g_new0(double, (size_t)(scores->row_count) * traits->len);
    for (uint32_t row = 0; status == MIEN_OK && row < scores->row_count; row++) {
        const Character *character = scores->characters[row];
        Subject subject = {.world = owned.world};
        mien_id id = character ? mien_id_of(character->named.id) : 0;
        status = mien_spawn(owned.world, id, &subject.entity);
        status = status == MIEN_OK ? give_values(fit, scores, row, &subject) : status;
        for (guint i = 0; i < traits->len; i++) {
            const Trait *trait = traits->pdata[i];
            values[(size_t)row * traits->len + i] =
                subject_value(&subject, mien_id_of(trait->named.id));
        }
        mien_despawn(owned.world, subject.entity);
    }
    if (status != MIEN_OK) {
        hint(report(fit->diagnostics, fit_heading_place(fit, 0), CODE_CANNOT_FIT,
                    "cannot run the characters: %s", mien_status_text(status)),
             "check that `mien show` can run them");
        return NULL;
    }
    return g_steal_pointer(&values);
}
