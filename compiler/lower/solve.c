/* Works out each character's leaves from its sets and what it inherits. */
#include "compiler/check/sets.h"
#include "compiler/lower/conflict.h"
#include "compiler/lower/passes.h"
#include "compiler/lower/size_estimate.h"
#include "compiler/source/number.h"
#include "runtime/src/format/maths.h"
#include "runtime/src/tools.h"

#include <math.h>
#include <stdlib.h>

typedef struct Change {
    uint32_t leaf;
    double before;
} Change;

/* A depth-first walk of the tree of `like`. Each visit undoes its changes to `leaves` on the way
 * out, so a character takes time in proportion to its own sets, however many leaves there are. */
typedef struct Walk {
    Builder *builder;
    mien_solver *solver;
    Heirs heirs;
    PackedLeaves *results;
    double *leaves;  /* the value of every leaf, for the character being visited */
    GArray *changes; /* a stack of Change, for undoing */
    GArray *sets;    /* those of the character being visited, and the ones it inherits */
    GArray *constraints;
    GArray *words;
    uint32_t *places;    /* for each trait, its place in `sets` plus one, or zero */
    Set *pins;           /* for each leaf, the inherited set that keeps it, or one with no trait */
    uint64_t blob_bytes; /* so far */
} Walk;

static void report_repeat(Walk *walk, const Character *character, const Set *first,
                          const Set *second)
{
    Diagnostics *diagnostics = walk->builder->diagnostics;
    Code code = first->value == second->value ? CODE_REPEATED : CODE_CONFLICTING_SETS;
    hint(report(diagnostics, second->place, code, "'%s' sets %s twice, to %s and to %s",
                character->named.id, second->trait->named.id, number_text(first->value).text,
                number_text(second->value).text),
         "delete one of the two: sets hold together, and their order does not count");
}

static void add_set(Walk *walk, const Set *set)
{
    g_array_append_val(walk->sets, *set);
    walk->places[set->trait->named.index] = walk->sets->len;
}

/* A kept leaf has its value already, so its set is added only if another set could move it. */
static void add_pins(Walk *walk)
{
    mien_solver *solver = walk->solver;
    mien_solver_clear(solver);
    for (guint i = 0; i < walk->sets->len; i++) {
        mien_solver_include(solver, g_array_index(walk->sets, Set, i).trait->named.index);
    }
    uint32_t count = 0;
    const uint32_t *leaves = mien_solver_leaves(solver, &count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t leaf = leaves[i];
        if (walk->pins[leaf].trait && !walk->places[leaf]) {
            add_set(walk, &walk->pins[leaf]);
        }
    }
}

/* `inherited` has the kept sets on traits other than leaves. */
static void gather_sets(Walk *walk, const Character *character, const GArray *inherited)
{
    GArray *sets = walk->sets;
    g_array_set_size(sets, 0);
    for (uint32_t i = 0; i < character->set_count; i++) {
        const Set *set = &character->sets[i];
        uint32_t place = walk->places[set->trait->named.index];
        if (place) {
            report_repeat(walk, character, &g_array_index(sets, Set, place - 1), set);
        } else if (!set->trait->broken &&
                   check_value(walk->builder, set->trait, set->value, set->place)) {
            add_set(walk, set);
        }
    }
    for (guint i = 0; inherited && i < inherited->len; i++) {
        const Set *set = &g_array_index(inherited, Set, i);
        if (!walk->places[set->trait->named.index]) {
            add_set(walk, set);
        }
    }
    if (character->like && character->set_count > 0) {
        add_pins(walk);
    }
    for (guint i = 0; i < sets->len; i++) {
        walk->places[g_array_index(sets, Set, i).trait->named.index] = 0;
    }
}

/* The result stays in the solver. False, with an error, if the sets cannot hold. */
static bool solve_sets(Walk *walk, const Character *character)
{
    mien_solver *solver = walk->solver;
    uint32_t linked = 0;
    g_array_set_size(walk->constraints, 0);
    for (guint i = 0; i < walk->sets->len; i++) {
        const Set *set = &g_array_index(walk->sets, Set, i);
        mien_constraint constraint = {set->trait->named.index, set->value};
        g_array_append_val(walk->constraints, constraint);
        linked += set->trait->form == MIEN_LINKED;
    }
    if (linked > MIEN_MAX_SETS) {
        report_limit(walk->builder->diagnostics, character->named.place, "this character",
                     MIEN_MAX_SETS, "sets on linked traits");
        return false;
    }
    mien_solver_solve(solver, walk->leaves, (mien_constraint *)(void *)walk->constraints->data,
                      walk->constraints->len);
    return check_sets_hold(walk->builder->diagnostics, character, walk->sets, solver);
}

/* Whether 16 bits can hold the value exactly, as far as a float could tell. */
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

static bool is_widely_solved(const Walk *walk, uint32_t leaf_count)
{
    bool solved = false;
    for (guint i = 0; i < walk->sets->len; i++) {
        solved |= g_array_index(walk->sets, Set, i).trait->form != MIEN_LEAF;
    }
    return solved && leaf_count > MOST_NARROW_SOLVED;
}

/* Copies the solution into `leaves` for the character's heirs, and packs it for the blob. */
static void take_result(Walk *walk, const Character *character)
{
    mien_solver *solver = walk->solver;
    uint32_t count = 0;
    uint32_t *list = mien_solver_leaves(solver, &count);
    qsort(list, count, sizeof *list, compare_leaves);
    for (uint32_t i = 0; i < count; i++) {
        Change change = {list[i], walk->leaves[list[i]]};
        g_array_append_val(walk->changes, change);
        walk->leaves[list[i]] = mien_solver_read(solver, list[i]);
    }
    GArray *words = g_array_set_size(walk->words, 0);
    bool may_narrow = !is_widely_solved(walk, count);
    for (uint32_t start = 0, end = 1; end <= count; end++) {
        if (end == count || list[end] != list[end - 1] + 1 || end - start == MIEN_RUN_COUNT_MASK) {
            pack_run(words, walk->leaves, list[start], end - start, may_narrow);
            start = end;
        }
    }
    walk->results[character->named.index] = (PackedLeaves){
        pool_copy(walk->builder->scratch, words->data, words->len * sizeof(uint16_t)), words->len};
    walk->blob_bytes += words->len * sizeof(uint16_t);
}

static bool is_too_large(const Walk *walk)
{
    return walk->blob_bytes > MIEN_MAX_BLOB_SIZE;
}

static void solve_character(Walk *walk, const Character *character, const GArray *inherited);

typedef struct PinChange {
    Set *pin;
    Set before;
} PinChange;

/* Sets that fail here would fail again in every heir, so they are not passed on. */
static void solve_heirs(Walk *walk, const Character *character, bool holds)
{
    g_autoptr(GArray) kept = g_array_new(false, false, sizeof(Set));
    g_autoptr(GArray) changes = g_array_new(false, false, sizeof(PinChange));
    for (guint i = 0; i < walk->sets->len; i++) {
        const Set *set = &g_array_index(walk->sets, Set, i);
        if (set->trait->form == MIEN_LEAF) {
            Set *pin = &walk->pins[set->trait->named.index];
            g_array_append_vals(changes, &(PinChange){pin, *pin}, 1);
            *pin = holds && set->keep ? *set : (Set){0};
        } else if (holds && set->keep) {
            g_array_append_val(kept, *set);
        }
    }
    FOR_EACH_HEIR (heir, character, walk->heirs) {
        solve_character(walk, heir, kept);
    }
    for (guint i = 0; i < changes->len; i++) {
        *g_array_index(changes, PinChange, i).pin = g_array_index(changes, PinChange, i).before;
    }
}

static void solve_character(Walk *walk, const Character *character, const GArray *inherited)
{
    if (character->broken || is_too_large(walk)) {
        return;
    }
    guint mark = walk->changes->len;
    gather_sets(walk, character, inherited);
    /* A character with no sets of its own has nothing to solve. */
    bool holds = character->set_count == 0 || solve_sets(walk, character);
    if (holds && character->set_count > 0) {
        take_result(walk, character);
    }
    if (has_heirs(walk->heirs, character)) {
        solve_heirs(walk, character, holds);
    }
    for (guint i = walk->changes->len; i-- > mark;) {
        const Change *change = &g_array_index(walk->changes, Change, i);
        walk->leaves[change->leaf] = change->before;
    }
    g_array_set_size(walk->changes, mark);
}

static void solve_all(Walk *walk)
{
    const Project *project = walk->builder->project;
    for (uint32_t leaf = 0; leaf < project->leaf_count; leaf++) {
        walk->leaves[leaf] = ((const Trait *)project->numbered->pdata[leaf])->start;
    }
    uint64_t room = MIEN_MAX_BLOB_SIZE - MIN(walk->blob_bytes, MIEN_MAX_BLOB_SIZE);
    uint64_t estimate = estimate_characters(project, walk->heirs, walk->solver, room);
    if (estimate > room) {
        walk->blob_bytes += estimate;
    }
    FOR_EACH (const Character, character, project->characters.list) {
        if (character->named.taken && character->broken) {
            /* It cannot be solved, but each of its values can be checked. */
            gather_sets(walk, character, NULL);
        } else if (character->named.taken && !character->like) {
            solve_character(walk, character, NULL);
        }
    }
    if (is_too_large(walk)) {
        report_limit(project->diagnostics, project_place(project), "the blob", 2, "GiB");
    }
}

const PackedLeaves *solve_characters(Builder *builder, mien_trait_arrays traits,
                                     uint64_t blob_bytes)
{
    const Project *project = builder->project;
    Pool *pool = builder->scratch;
    Walk walk = {
        .builder = builder,
        .solver = mien_solver_create(&traits, pool_take(pool, mien_solver_size(&traits))),
        .heirs = list_heirs(project, pool),
        .results = POOL_NEW(pool, PackedLeaves, project->characters.list->len),
        .leaves = POOL_NEW(pool, double, project->leaf_count),
        .changes = pool_array(pool, sizeof(Change)),
        .sets = pool_array(pool, sizeof(Set)),
        .constraints = pool_array(pool, sizeof(mien_constraint)),
        .words = pool_array(pool, sizeof(uint16_t)),
        .places = POOL_NEW(pool, uint32_t, project->numbered->len),
        .pins = POOL_NEW(pool, Set, project->leaf_count),
        .blob_bytes = blob_bytes,
    };
    solve_all(&walk);
    return walk.results;
}
