/* Works out from a failed solution which sets to blame, and words the error. */
#include "compiler/lower/conflict.h"

#include "compiler/source/number.h"

#include <math.h>

enum { MOST_NAMED = 24 };

static const Set *set_at(const GArray *sets, guint index)
{
    return &g_array_index(sets, Set, index);
}

/* A set on a leaf is always met. */
static double miss_of(const Set *set, const mien_solver *solver)
{
    double value = mien_solver_read(solver, set->trait->named.index);
    return set->trait->form == MIEN_LEAF ? 0 : fabs(value - set->value);
}

/* Least squares spreads the miss over only the linked sets that conflict, so those are the ones
 * that were missed. Sets on the leaves under them share the blame. If a strongest trait was missed,
 * so does every set that has a leaf in common with them. */
void find_culprits(const GArray *sets, mien_solver *solver, double worst, bool *in_conflict)
{
    bool strongest_missed = false;
    for (guint i = 0; i < sets->len; i++) {
        in_conflict[i] = miss_of(set_at(sets, i), solver) > worst / 1000;
        strongest_missed |= in_conflict[i] && set_at(sets, i)->trait->form == MIEN_STRONGEST;
    }
    mien_solver_clear(solver);
    for (guint i = 0; i < sets->len; i++) {
        if (in_conflict[i]) {
            mien_solver_include(solver, set_at(sets, i)->trait->named.index);
        }
    }
    for (guint i = 0; i < sets->len; i++) {
        const Trait *trait = set_at(sets, i)->trait;
        if (trait->form == MIEN_LEAF || strongest_missed) {
            in_conflict[i] |= mien_solver_touches(solver, trait->named.index);
        }
    }
}

static bool is_own(const Character *character, const Set *set)
{
    for (uint32_t i = 0; i < character->set_count; i++) {
        if (character->sets[i].trait == set->trait) {
            return true;
        }
    }
    return false;
}

static void report_conflict(Diagnostics *diagnostics, const Character *character,
                            const GArray *sets, mien_solver *solver, const Set *worst)
{
    NumberText nearest = number_rounded(mien_solver_read(solver, worst->trait->named.index), 4);
    g_autofree bool *in_conflict = g_new(bool, sets->len);
    find_culprits(sets, solver, miss_of(worst, solver), in_conflict);
    g_autoptr(GString) list = g_string_new(NULL);
    Place place = character->named.place;
    uint32_t count = 0;
    for (guint i = 0; i < sets->len; i++) {
        const Set *set = set_at(sets, i);
        if (!in_conflict[i] || ++count > MOST_NAMED) {
            continue;
        }
        g_string_append_printf(list, "%s%s = %s", count > 1 ? ", " : "", set->trait->named.id,
                               number_text(set->value).text);
        if (is_own(character, set)) {
            place = set->place;
        } else {
            g_autofree char *where = place_cite(set->place);
            g_string_append_printf(list, " (kept from %s)", where);
        }
    }
    if (count > MOST_NAMED) {
        g_string_append_printf(list, ", and %u more", count - MOST_NAMED);
    }
    hint(report(diagnostics, place, CODE_CONFLICTING_SETS, "%s of '%s' cannot hold%s: %s",
                count > 1 ? "these sets" : "this set", character->named.id,
                count > 1 ? " together" : "", list->str),
         "ease or remove one; the nearest compromise leaves %s at %s", worst->trait->named.id,
         nearest.text);
}

bool check_sets_hold(Diagnostics *diagnostics, const Character *character, const GArray *sets,
                     mien_solver *solver)
{
    const Set *worst = NULL;
    double furthest = SET_TOLERANCE;
    for (guint i = 0; i < sets->len; i++) {
        double miss = miss_of(set_at(sets, i), solver);
        if (miss > furthest) {
            worst = set_at(sets, i);
            furthest = miss;
        }
    }
    if (worst) {
        report_conflict(diagnostics, character, sets, solver, worst);
    }
    return !worst;
}
