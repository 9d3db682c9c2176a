/* Tries an operator on the planner's hypothesis: its effects, the drift while it is performed, and
 * the rules that follow for the character and the target. This mirrors mind/act.c, effects.c and
 * rules.c, but writes only to facts, and passes over whatever cannot change one.
 *
 * A survey takes the same walk, but changes nothing and takes every `if` to hold. It finds out
 * whether the operator could help. */
#ifndef MIEN_SIMULATE_H
#define MIEN_SIMULATE_H

#include "format/maths.h"
#include "planner.h"

/* Gives whether the operator may move a fact in a way that is wanted. For one that is relevant, it
 * also notes the facts that its effects read or, with MIEN_LISTING, lists its changes. It looks
 * only at what may change `topics`. */
int mien_survey(mien_planner *planner, mien_operator *op, uint64_t topics, mien_walk walk);

/* The slow path of mien_simulate. */
void mien_simulate_fully(mien_planner *planner, mien_operator *op, uint32_t luck);

/* Gives whether the value moved. */
MIEN_COMMON int mien_apply_change(mien_fact *fact, uint32_t verb, double amount)
{
    mien_fact_value *state = &fact->in[MIEN_SUPPOSED];
    double before = state->value;
    if (verb == MIEN_ADD) {
        amount += before;
    } else {
        state->loss = 0;
    }
    state->value = mien_clamp(amount, fact->min, fact->max);
    return state->value != before;
}

/* False only if it is sure that no fact changed. */
static inline int mien_simulate(mien_planner *planner, mien_operator *op, uint32_t luck)
{
    planner->place = op->walks ? op->slot : planner->place;
    if (!MIEN_SHORTCUTS || !op->is_plain) {
        mien_simulate_fully(planner, op, luck);
        return 1;
    }
    int has_changed = 0;
    for (const mien_change *change = op->changes; change < op->changes_end; change++) {
        has_changed |= mien_apply_change(change->fact, change->verb, change->amount);
    }
    return has_changed;
}

/* Supposes that the step from one state to another is taken so many times. */
void mien_extrapolate(mien_planner *planner, mien_state from, mien_state to, uint32_t times);

/* Simulates an operator once, and takes it that each further time does the same. */
static inline void mien_simulate_repeats(mien_planner *planner, mien_operator *op, uint32_t luck,
                                         uint32_t repeats)
{
    if (repeats > 1) {
        mien_copy_state(planner, MIEN_STEPPED, MIEN_SUPPOSED);
    }
    mien_simulate(planner, op, luck);
    if (repeats > 1) {
        mien_extrapolate(planner, MIEN_STEPPED, MIEN_SUPPOSED, repeats);
    }
}

/* ---- Shared by the simulate files ----------------------------------------------------------- */

/* Says that the operator does more than its list of changes can show. */
static inline void mien_mark_intricate(mien_planner *planner)
{
    if (MIEN_SHORTCUTS) {
        planner->op->is_plain = 0;
    }
}

/* In a survey, a condition is evaluated only to note what it reads, and always holds. */
float mien_simulated_amount(mien_planner *planner, const mien_lane *lane, mien_amount amount);
int mien_simulated_test(mien_planner *planner, const mien_lane *lane, uint32_t condition);

/* What a survey can tell of a change from the amount that it is given. */
typedef enum mien_certainty { MIEN_EXACT, MIEN_ONLY_WAY, MIEN_UNCERTAIN } mien_certainty;

/* Applies or surveys a change. `fact` may be null, and `verb` is MIEN_ADD or MIEN_ASSIGN. */
void mien_change_fact(mien_planner *planner, mien_fact *fact, uint32_t verb, double amount,
                      mien_certainty certainty);

/* As mien_read_effects and mien_write_effects. Events are added to the planner's. */
void mien_simulate_reads(mien_planner *planner, const mien_lane *lane, mien_span effects,
                         uint32_t moment);
void mien_simulate_writes(mien_planner *planner);

/* Whether a survey is to leave out an event, since the search is not wide. It notes that. */
int mien_defer_event(mien_planner *planner);

/* Adds an event with its default amount, and gives it. Null if there is no room. */
mien_planned_event *mien_plan_event(mien_planner *planner, uint32_t event, mien_entity_ref actor,
                                    mien_entity_ref target);

void mien_simulate_remembering(mien_planner *planner, uint32_t slot,
                               const mien_event_record *record);

void mien_simulate_drift(mien_planner *planner);

#endif
