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
 * also notes the facts that its effects read or, if asked, lists its changes. It looks only at what
 * may change `topics`. */
int mien_survey(mien_planner *planner, mien_operator *op, uint64_t topics, int lists_changes);

/* The slow path of mien_simulate. */
void mien_simulate_fully(mien_planner *planner, mien_operator *op, uint32_t luck);

/* Gives whether the value moved. */
static inline int mien_apply_change(mien_hypothesis *hypothesis, const mien_change *change)
{
    const mien_fact *fact = &hypothesis->facts[change->fact];
    mien_fact_value *state = &hypothesis->values[change->fact];
    double before = state->value;
    int adds = change->verb == MIEN_ADD;
    state->value = mien_clamp(change->amount + (adds ? before : 0), fact->min, fact->max);
    state->loss = adds ? state->loss : 0;
    return state->value != before;
}

/* False only if it is sure that nothing changed. */
static inline int mien_simulate(mien_planner *planner, mien_operator *op, uint32_t luck)
{
    if (!op->is_plain) {
        mien_simulate_fully(planner, op, luck);
        return 1;
    }
    int has_changed = 0;
    for (uint32_t i = op->changes.first; i < mien_span_end(op->changes); i++) {
        has_changed |= mien_apply_change(&planner->hypothesis, &planner->changes[i]);
    }
    return has_changed;
}

/* Sets each fact to where it would be if the step from `from` to `to` were taken `times` times.
 * `to` may be the hypothesis's own values. */
void mien_extrapolate(mien_planner *planner, const mien_fact_value *from, const mien_fact_value *to,
                      uint32_t times);

/* Simulates an operator once, and takes it that each further time does the same. */
void mien_simulate_repeats(mien_planner *planner, mien_operator *op, uint32_t luck,
                           uint32_t repeats);

/* ---- Shared by the simulate files ----------------------------------------------------------- */

enum { MIEN_PLANNED_EVENTS = 32 };

typedef struct mien_planned_event {
    mien_event_record record;
    uint32_t recipient; /* a slot; MIEN_NONE for its actor and its target */
} mien_planned_event;

/* One simulation or survey in progress. */
typedef struct mien_simulation {
    mien_planner *planner;
    mien_worker *worker;
    mien_operator *op;
    uint64_t topics; /* what changes none of these is passed over */
    uint32_t luck;
    int is_survey;
    int lists_changes;
    int is_incidental; /* what is now being done would happen with any operator */
    int helps;
    uint32_t write_count;
    uint32_t event_count;
    mien_planned_event events[MIEN_PLANNED_EVENTS];
} mien_simulation;

/* Whether something that may change these topics can matter. */
static inline int mien_bears_on_facts(const mien_simulation *sim, uint64_t topics)
{
    return (sim->planner->hypothesis.known & sim->topics & topics) != 0;
}

/* Says that the operator does more than its list of changes can show. */
static inline void mien_mark_intricate(mien_simulation *sim)
{
    sim->op->is_plain = 0;
    sim->planner->is_shared = 0;
}

/* In a survey, a condition is evaluated only to note what it reads, and always holds. */
float mien_simulated_amount(mien_simulation *sim, const mien_lane *lane, mien_amount amount);
int mien_simulated_test(mien_simulation *sim, const mien_lane *lane, uint32_t condition);

/* Applies or surveys a change. Its `fact` may be MIEN_NONE, and its `ways` may be left zero. */
void mien_make_change(mien_simulation *sim, mien_change change);

/* A frame over the entity, tie or world that has a leaf. */
mien_frame mien_frame_for_fact(mien_worker *worker, const mien_fact_key *key);

/* As mien_read_effects and mien_write_effects. Events are added to the simulation's. */
void mien_simulate_reads(mien_simulation *sim, const mien_lane *lane, mien_span effects,
                         uint32_t moment);
void mien_simulate_writes(mien_simulation *sim);

/* Adds an event with its default amount, and gives it. Null if there is no room. */
mien_planned_event *mien_plan_event(mien_simulation *sim, uint32_t event, mien_entity_ref actor,
                                    mien_entity_ref target);

void mien_simulate_remembering(mien_simulation *sim, uint32_t slot,
                               const mien_event_record *record);

void mien_simulate_drift(mien_simulation *sim);

#endif
