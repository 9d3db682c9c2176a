/* What tools.h gives Mien's own tools. The tests of training cover the surveys. */
#include "runtime/src/tools.h"
#include "tests/support/minds.h"

#include <stdlib.h>

/* ---- The solver ----------------------------------------------------------------------------- */

static mien_solver *solver_over(const mien_trait *traits, const mien_term *terms, uint32_t leaves)
{
    mien_trait_arrays arrays = {traits, terms, leaves, NULL};
    return mien_solver_create(&arrays, scratch_keep(g_malloc(mien_solver_size(&arrays)), g_free));
}

TEST(the_solver_works_on_plain_arrays)
{
    const mien_trait leaf = {.form = MIEN_LEAF, .min = -1, .max = 1};
    const mien_trait traits[] = {leaf, leaf, leaf, {.form = MIEN_LINKED, .terms = {0, 2}}};
    const mien_term terms[] = {{0, 0.5f}, {1, 0.5f}};
    const double leaves[] = {0, 0.25, 0.75};
    mien_solver *solver = solver_over(traits, terms, 3);
    mien_constraint mean = {3, 0.375};
    assert_near(mien_solver_solve(solver, leaves, &mean, 1), 0, 1e-9);
    assert_near(mien_solver_read(solver, 0), 0.25, 1e-9);
    assert_near(mien_solver_read(solver, 1), 0.5, 1e-9);
    ck_assert(mien_solver_touches(solver, 3) && !mien_solver_touches(solver, 2));

    mien_constraint conflicting[] = {{3, 1}, {0, -1}};
    assert_near(mien_solver_solve(solver, leaves, conflicting, 2), 1, 1e-9);

    uint32_t count = 0;
    mien_solver_clear(solver);
    mien_solver_include(solver, 2);
    ck_assert(mien_solver_leaves(solver, &count)[0] == 2 && count == 1);
    ck_assert(!mien_solver_touches(solver, 3));
}

TEST(constraints_are_sorted_however_many_there_are)
{
    enum { MOST = 300 };
    static const mien_trait traits[MOST + 1];
    static const double leaves[MOST + 1];
    mien_solver *solver = solver_over(traits, NULL, MOST + 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    mien_constraint constraints[MOST];
    for (uint32_t count = 0; count <= MOST; count++) {
        for (uint32_t i = 0; i < count; i++) {
            constraints[i] = (mien_constraint){count - i, g_rand_int_range(random, 0, 20)};
        }
        mien_solver_solve(solver, leaves, constraints, count);
        for (uint32_t i = 1; i < count; i++) {
            mien_constraint a = constraints[i - 1];
            mien_constraint b = constraints[i];
            expect_that(a.value < b.value || (a.value == b.value && a.trait < b.trait), "%u of %u",
                        i, count);
        }
    }
}

/* ---- Curves --------------------------------------------------------------------------------- */

TEST(a_curve_is_evaluated_for_more_inputs_than_fit_in_a_row)
{
    enum { COUNT = 129 };
    const mien_point points[] = {{9, 9}, {0, 0}, {64, 1}, {128, 0}};
    const mien_curve peak = {.shape = MIEN_POLYLINE, .scale = 1, .high = 1, .points = {1, 3}};
    float inputs[COUNT];
    float outputs[COUNT];
    for (int i = 0; i < COUNT; i++) {
        inputs[i] = (float)i;
    }
    mien_evaluate_curve(&peak, points, inputs, outputs, COUNT);
    for (int i = 0; i < COUNT; i++) {
        expect_near(outputs[i], 1 - abs(i - 64) / 64.0, 0, "a point of the curve");
    }
}

/* ---- The integrity check -------------------------------------------------------------------- */

/* A world in which Tom is sitting, in memory that the test can damage. */
typedef struct Sitting {
    mien_world *world;
    uint8_t *memory;
    uint64_t size;
    mien_entity seat;
} Sitting;

static Sitting tom_sitting(void)
{
    const mien_blob *blob =
        compile_body("<thing id='seat' capacity='1'><offer action='sit'/></thing>"
                     "<character id='tom'/><action id='sit' target='thing' duration='3'/>");
    Sitting sitting = {0};
    mien_entity tom = 0;
    assert_ok(mien_world_size(blob, NULL, &sitting.size));
    sitting.memory = scratch_keep(g_malloc(sitting.size), g_free);
    assert_ok(mien_world_create(blob, NULL, sitting.memory, sitting.size, &sitting.world));
    assert_ok(mien_spawn(sitting.world, mien_id_of("tom"), &tom));
    assert_ok(mien_spawn(sitting.world, mien_id_of("seat"), &sitting.seat));
    assert_ok(mien_force(sitting.world, tom, mien_id_of("sit"), sitting.seat));
    assert_ok(mien_step_to(sitting.world, MIEN_SECOND));
    ck_assert_pstr_eq(mien_check_integrity(sitting.world, MIEN_CHECK_DEADLINES), NULL);
    return sitting;
}

TEST(the_integrity_check_finds_an_overdue_action_only_if_asked)
{
    Sitting sitting = tom_sitting();
    mien_entity tom = 0;
    assert_ok(mien_entity_of(sitting.world, mien_id_of("tom"), &tom));
    assert_ok(mien_set_control(sitting.world, tom, MIEN_ANIMATED));
    assert_ok(mien_skip_to(sitting.world, 10 * MIEN_SECOND));
    ck_assert_pstr_eq(mien_check_integrity(sitting.world, 0), NULL);
    ck_assert_pstr_eq(mien_check_integrity(sitting.world, MIEN_CHECK_DEADLINES),
                      "an action has outlived its time");
}

/* Changes each word that holds `value` to the next number in turn, and gives the faults found. */
static const char *faults_from_damage(Sitting sitting, uint32_t value)
{
    GString *faults = scratch_string("");
    for (uint32_t *word = (uint32_t *)(void *)sitting.memory;
         (uint8_t *)(word + 1) <= sitting.memory + sitting.size; word++) {
        if (*word == value) {
            *word = value + 1;
            const char *fault = mien_check_integrity(sitting.world, 0);
            g_string_append_printf(faults, "%s; ", fault ? fault : "");
            *word = value;
        }
    }
    return faults->str;
}

TEST(the_integrity_check_finds_damage)
{
    Sitting sitting = tom_sitting();
    const char *faults = faults_from_damage(sitting, sitting.seat);
    ck_assert_ptr_nonnull(strstr(faults, "a handle does not lead to its entity"));
    ck_assert_ptr_nonnull(strstr(faults, "a reservation has leaked"));
    faults = faults_from_damage(sitting, (uint32_t)mien_id_of("tom"));
    ck_assert_ptr_nonnull(strstr(faults, "a key does not lead to its entity"));
}
