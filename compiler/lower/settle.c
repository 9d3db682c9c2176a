/* Works out each character's leaves from its sets and what it inherits. */
#include "compiler/check/characters.h"
#include "compiler/emit/emit.h"
#include "compiler/lower/conflict.h"
#include "compiler/lower/forecast.h"
#include "compiler/source/number.h"
#include "runtime/src/format/maths.h"
#include "runtime/src/tools.h"

#include <math.h>
#include <stdlib.h>

typedef struct Change {
    uint32_t leaf;
    double before;
} Change;

/* Heirs are visited under the one they are like, and each visit undoes its changes on the way out,
 * so a character costs what its own sets cost, however many leaves there are. */
typedef struct Settler {
    Project *project;
    mien_solver *solver;
    double *leaves;
    GArray *changes; /* a stack, of Change */
    GArray *sets;    /* those of the character at hand, with the ones it inherits */
    GArray *constraints;
    GArray *words;
    uint32_t *places; /* for each trait, its place in `sets` plus one, or zero */
    Set *pins; /* for each leaf, the kept set on it that is inherited, or one with no trait */
    uint64_t blob_bytes; /* so far */
} Settler;

void collect_keeps(const Character *character, GArray *sets)
{
    g_autoptr(GHashTable) decided = g_hash_table_new(NULL, NULL);
    for (; character; character = character->like) {
        for (uint32_t i = 0; i < character->set_count; i++) {
            const Set *set = &character->sets[i];
            if (g_hash_table_add(decided, set->trait) && set->keep) {
                g_array_append_val(sets, *set);
            }
        }
    }
}

static void report_repeat(Settler *settler, const Character *character, const Set *first,
                          const Set *second)
{
    Diagnostics *diagnostics = settler->project->diagnostics;
    Code code = first->value == second->value ? CODE_REPEATED : CODE_CONFLICTING_SETS;
    hint(report(diagnostics, second->place, code, "'%s' sets %s twice, to %s and to %s",
                character->named.id, second->trait->named.id, number_text(first->value).text,
                number_text(second->value).text),
         "delete one of the two: sets hold together, and their order does not count");
}

static void add_set(Settler *settler, const Set *set)
{
    g_array_append_val(settler->sets, *set);
    settler->places[set->trait->named.index] = settler->sets->len;
}

/* A kept leaf has its value already, so it counts only where another set could move it. */
static void add_pins(Settler *settler)
{
    mien_solver *solver = settler->solver;
    mien_solver_clear(solver);
    for (guint i = 0; i < settler->sets->len; i++) {
        mien_solver_include(solver, g_array_index(settler->sets, Set, i).trait->named.index);
    }
    uint32_t count = 0;
    const uint32_t *leaves = mien_solver_leaves(solver, &count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t leaf = leaves[i];
        if (settler->pins[leaf].trait && !settler->places[leaf]) {
            add_set(settler, &settler->pins[leaf]);
        }
    }
}

/* `inherited` has the kept sets on traits other than leaves. */
static void gather_sets(Settler *settler, const Character *character, const GArray *inherited)
{
    GArray *sets = settler->sets;
    g_array_set_size(sets, 0);
    for (uint32_t i = 0; i < character->set_count; i++) {
        const Set *set = &character->sets[i];
        uint32_t place = settler->places[set->trait->named.index];
        if (place) {
            report_repeat(settler, character, &g_array_index(sets, Set, place - 1), set);
        } else if (!set->trait->broken &&
                   check_value(settler->project, set->trait, set->value, set->place)) {
            add_set(settler, set);
        }
    }
    for (guint i = 0; inherited && i < inherited->len; i++) {
        const Set *set = &g_array_index(inherited, Set, i);
        if (!settler->places[set->trait->named.index]) {
            add_set(settler, set);
        }
    }
    if (character->like && character->set_count > 0) {
        add_pins(settler);
    }
    for (guint i = 0; i < sets->len; i++) {
        settler->places[g_array_index(sets, Set, i).trait->named.index] = 0;
    }
}

/* Leaves the result in the solver. False, with an error, if the sets cannot hold. */
static bool solve_sets(Settler *settler, const Character *character)
{
    mien_solver *solver = settler->solver;
    uint32_t linked = 0;
    g_array_set_size(settler->constraints, 0);
    for (guint i = 0; i < settler->sets->len; i++) {
        const Set *set = &g_array_index(settler->sets, Set, i);
        mien_constraint constraint = {set->trait->named.index, set->value};
        g_array_append_val(settler->constraints, constraint);
        linked += set->trait->form == MIEN_LINKED;
    }
    if (linked > MIEN_MAX_SETS) {
        report_limit(settler->project->diagnostics, character->named.place, "this character",
                     MIEN_MAX_SETS, "sets on linked traits");
        return false;
    }
    mien_solver_solve(solver, settler->leaves,
                      (mien_constraint *)(void *)settler->constraints->data,
                      settler->constraints->len);
    return check_sets_hold(settler->project, character, settler->sets, solver);
}

static bool is_narrow(double value)
{
    return fabs(value) <= 1 &&
           (float)(round(value * MIEN_NARROW_SCALE) / MIEN_NARROW_SCALE) == (float)value;
}

static void pack_run(GArray *words, const double *leaves, uint32_t first, uint32_t count,
                     bool may_narrow)
{
    bool narrow = may_narrow;
    for (uint32_t leaf = first; narrow && leaf < first + count; leaf++) {
        narrow = is_narrow(leaves[leaf]);
    }
    uint16_t head[2] = {(uint16_t)first, (uint16_t)(count | (narrow ? 0 : MIEN_RUN_WIDE))};
    g_array_append_vals(words, head, 2);
    for (uint32_t leaf = first; leaf < first + count; leaf++) {
        if (narrow) {
            int16_t scaled = (int16_t)lround(leaves[leaf] * MIEN_NARROW_SCALE);
            g_array_append_vals(words, &scaled, 1);
        } else {
            float wide = (float)leaves[leaf];
            g_array_append_vals(words, &wide, 2);
        }
    }
}

static int compare_leaves(const void *left, const void *right)
{
    return (int)*(const uint32_t *)left - (int)*(const uint32_t *)right;
}

static bool is_widely_solved(const Settler *settler, uint32_t leaf_count)
{
    bool solved = false;
    for (guint i = 0; i < settler->sets->len; i++) {
        solved |= g_array_index(settler->sets, Set, i).trait->form != MIEN_LEAF;
    }
    return solved && leaf_count > MOST_NARROW_SOLVED;
}

static void take_result(Settler *settler, Character *character)
{
    mien_solver *solver = settler->solver;
    uint32_t count = 0;
    uint32_t *list = mien_solver_leaves(solver, &count);
    qsort(list, count, sizeof *list, compare_leaves);
    for (uint32_t i = 0; i < count; i++) {
        Change change = {list[i], settler->leaves[list[i]]};
        g_array_append_val(settler->changes, change);
        settler->leaves[list[i]] = mien_solver_read(solver, list[i]);
    }
    GArray *words = g_array_set_size(settler->words, 0);
    bool may_narrow = !is_widely_solved(settler, count);
    for (uint32_t start = 0, end = 1; end <= count; end++) {
        if (end == count || list[end] != list[end - 1] + 1 || end - start == MIEN_RUN_COUNT_MASK) {
            pack_run(words, settler->leaves, list[start], end - start, may_narrow);
            start = end;
        }
    }
    character->words =
        pool_copy(settler->project->pool, words->data, words->len * sizeof(uint16_t));
    character->word_count = words->len;
    settler->blob_bytes += words->len * sizeof(uint16_t);
}

static bool is_too_large(const Settler *settler)
{
    return settler->blob_bytes > MIEN_MAX_BLOB_SIZE;
}

static void settle(Settler *settler, Character *character, const GArray *inherited);

typedef struct PinChange {
    Set *pin;
    Set before;
} PinChange;

/* Sets that do not hold here would fail again in every heir, so they are not passed on. */
static void settle_heirs(Settler *settler, const Character *character, bool holds)
{
    g_autoptr(GArray) kept = g_array_new(false, false, sizeof(Set));
    g_autoptr(GArray) changes = g_array_new(false, false, sizeof(PinChange));
    for (guint i = 0; i < settler->sets->len; i++) {
        const Set *set = &g_array_index(settler->sets, Set, i);
        if (set->trait->form == MIEN_LEAF) {
            Set *pin = &settler->pins[set->trait->named.index];
            g_array_append_vals(changes, &(PinChange){pin, *pin}, 1);
            *pin = holds && set->keep ? *set : (Set){0};
        } else if (holds && set->keep) {
            g_array_append_val(kept, *set);
        }
    }
    for (Character *heir = character->first_heir; heir; heir = heir->next_heir) {
        settle(settler, heir, kept);
    }
    for (guint i = 0; i < changes->len; i++) {
        *g_array_index(changes, PinChange, i).pin = g_array_index(changes, PinChange, i).before;
    }
}

static void settle(Settler *settler, Character *character, const GArray *inherited)
{
    if (character->broken || is_too_large(settler)) {
        return;
    }
    guint mark = settler->changes->len;
    gather_sets(settler, character, inherited);
    /* With no sets of its own, what it inherits holds already. */
    bool holds = character->set_count == 0 || solve_sets(settler, character);
    if (holds && character->set_count > 0) {
        take_result(settler, character);
    }
    if (character->first_heir) {
        settle_heirs(settler, character, holds);
    }
    for (guint i = settler->changes->len; i-- > mark;) {
        const Change *change = &g_array_index(settler->changes, Change, i);
        settler->leaves[change->leaf] = change->before;
    }
    g_array_set_size(settler->changes, mark);
}

static void settle_all(Settler *settler)
{
    const Project *project = settler->project;
    for (uint32_t leaf = 0; leaf < project->leaf_count; leaf++) {
        settler->leaves[leaf] = ((const Trait *)project->numbered->pdata[leaf])->start;
    }
    FOR_EACH (Character, character, project->characters.list) {
        if (character->named.taken && character->like) {
            character->next_heir = character->like->first_heir;
            character->like->first_heir = character;
        }
    }
    uint64_t room = MIEN_MAX_BLOB_SIZE - MIN(settler->blob_bytes, MIEN_MAX_BLOB_SIZE);
    uint64_t foreseen = forecast_characters(project, settler->solver, room);
    if (foreseen > room) {
        settler->blob_bytes += foreseen;
    }
    FOR_EACH (Character, character, project->characters.list) {
        if (character->named.taken && character->broken) {
            /* It cannot be solved, but each of its values can be checked. */
            gather_sets(settler, character, NULL);
        } else if (character->named.taken && !character->like) {
            settle(settler, character, NULL);
        }
    }
    if (is_too_large(settler)) {
        report_limit(project->diagnostics, (Place){project->sources->pdata[0], 0}, "the blob", 2,
                     "GiB");
    }
}

void settle_characters(Tables *tables)
{
    Project *project = tables->project;
    Settler settler = {
        .project = project,
        .leaves = POOL_NEW(project->pool, double, project->leaf_count),
        .changes = project_array(project, sizeof(Change)),
        .sets = project_array(project, sizeof(Set)),
        .constraints = project_array(project, sizeof(mien_constraint)),
        .words = project_array(project, sizeof(uint16_t)),
        .places = POOL_NEW(project->pool, uint32_t, project->numbered->len),
        .pins = POOL_NEW(project->pool, Set, project->leaf_count),
    };
    for (mien_tag tag = MIEN_FIRST_TAG; tag < MIEN_TAG_END; tag++) {
        settler.blob_bytes += tables->sections[tag]->len;
    }
    mien_trait_arrays arrays = {(const mien_trait *)(void *)tables->sections[MIEN_TRAITS]->str,
                                (const mien_term *)(void *)tables->sections[MIEN_TERMS]->str,
                                project->leaf_count};
    settler.solver =
        mien_solver_create(&arrays, pool_take(project->pool, mien_solver_size(&arrays)));
    settle_all(&settler);
}
