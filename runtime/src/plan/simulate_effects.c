/* Reads effects, and carries them out on facts. */
#include "simulate.h"

#include "eval/read_effects.h"
#include "eval/vm.h"
#include "social/memories.h"
#include "social/ties.h"
#include "traits/constraints.h"
#include "world/keys.h"

MIEN_COMMON void assign_fact(mien_planner *planner, mien_fact *fact, int value)
{
    mien_change_fact(planner, fact, MIEN_ASSIGN, value, MIEN_EXACT);
}

/* A fact about the entity, tie or world that a write is to. */
MIEN_COMMON mien_fact *fact_of_write(const mien_planner *planner, const mien_write *write,
                                     uint32_t kind, uint32_t what, mien_key actor)
{
    return mien_find_fact(&planner->hypothesis, kind, what, write->subject.slot, write->other.key,
                          actor);
}

/* That the tie exists, which writing to it brings about. */
MIEN_COMMON mien_fact *tie_of_write(const mien_planner *planner, const mien_write *write)
{
    return fact_of_write(planner, write, MIEN_FACT_ROLE, MIEN_NONE, 0);
}

/* In a survey of a write that would make a new tie: that something goes through its owner's ties.
 */
static mien_fact *ties_of_write(const mien_planner *planner, const mien_write *write)
{
    uint32_t owner = write->subject.slot;
    mien_fact *ties = mien_find_fact(&planner->hypothesis, MIEN_FACT_TIES, 0, owner, 0, 0);
    return ties && write->other.key && planner->walk != MIEN_SIMULATING &&
                   mien_find_tie(planner->world, owner, write->other.key) == MIEN_NONE
               ? ties
               : NULL;
}

static void make_tie(mien_planner *planner, const mien_write *write)
{
    mien_fact *ties = ties_of_write(planner, write);
    mien_fact *tie = tie_of_write(planner, write);
    if (ties && !tie) {
        tie = mien_read_fact(planner->worker, MIEN_FACT_ROLE, MIEN_NONE, ties->owner,
                             write->other.key, 0, 0);
        planner->has_new_ties |= tie != NULL;
    }
    mien_change_fact(planner, ties, MIEN_ADD, 0, MIEN_UNCERTAIN);
    assign_fact(planner, tie, 1);
}

/* Lists the leaves under the trait in the solver, with their supposed values. Gives whether any is
 * a fact. */
static int pose_write(mien_planner *planner, const mien_write *write)
{
    mien_solver *solver = planner->solver;
    int has_fact = 0;
    mien_clear_unknowns(solver);
    mien_add_unknowns(solver, write->effect->what);
    for (uint32_t i = 0; i < solver->count; i++) {
        const mien_fact *fact = fact_of_write(planner, write, MIEN_FACT_LEAF, solver->list[i], 0);
        solver->leaves[solver->list[i]].value = fact ? fact->in[MIEN_SUPPOSED].value : 0;
        has_fact |= fact != NULL;
    }
    return has_fact;
}

/* ---- Reading -------------------------------------------------------------------------------- */

static void read_planned_effect(void *user, const mien_frame *frame, const mien_effect *effect)
{
    mien_planner *planner = (mien_planner *)user;
    const mien_lane *lane = frame->lanes;
    if (planner->write_count == MIEN_PLANNED_WRITES) {
        return;
    }
    mien_write *write = &planner->writes[planner->write_count];
    mien_address_write(planner->world, lane, effect, write);
    if (effect->verb == MIEN_ADD || effect->verb == MIEN_ASSIGN) {
        uint32_t scope = mien_trait_at(planner->view, effect->what)->scope;
        write->subject.slot = scope == MIEN_OF_WORLD ? 0 : write->subject.slot;
        write->other.key = scope == MIEN_OF_TIES ? write->other.key : 0;
        if (!pose_write(planner, write) && !tie_of_write(planner, write) &&
            !ties_of_write(planner, write)) {
            return;
        }
    }
    if (mien_simulated_test(planner, lane, effect->condition)) {
        write->amount = mien_simulated_amount(planner, lane, effect->amount);
        write->confidence = mien_simulated_amount(planner, lane, effect->confidence);
        planner->write_count++;
    }
}

MIEN_OUT_OF_LINE void mien_simulate_reads(mien_planner *planner, const mien_lane *lane,
                                          mien_span effects, uint32_t moment)
{
    /* An `each` may come to have more items than it has now. */
    for (uint32_t i = effects.first;
         MIEN_SHORTCUTS && planner->walk == MIEN_LISTING && i < mien_span_end(effects); i++) {
        if (mien_effect_at(planner->view, i)->each != MIEN_OVER_NOTHING) {
            mien_mark_intricate(planner);
        }
    }
    /* Each program gets a frame of its own, so this one only carries the lane. */
    mien_frame frame;
    mien_open_lanes(&frame, planner->worker, lane, 1);
    mien_visit_effects(&frame, effects, moment, read_planned_effect, planner);
}

/* ---- Traits, roles and statuses ------------------------------------------------------------- */

static void simulate_linked_write(mien_planner *planner, const mien_write *write)
{
    mien_hypothesis *hypothesis = &planner->hypothesis;
    mien_solver *solver = planner->solver;
    mien_constraint constraint = {write->effect->what, mien_widen(write->amount)};
    /* How a change is shared out depends on every leaf under the trait, so all must be facts. */
    if (hypothesis->is_noting) {
        hypothesis->unwanted[0] = hypothesis->unwanted[1] = UINT64_MAX;
        mien_bind_owner(&planner->worker->pair, constraint.trait, write->subject.slot,
                        write->other.key);
        mien_trait_row(&planner->worker->pair, constraint.trait);
        hypothesis->unwanted[0] = hypothesis->unwanted[1] = 0;
    }
    pose_write(planner, write);
    solver->is_adding = write->effect->verb == MIEN_ADD;
    if (planner->walk == MIEN_SIMULATING) {
        constraint.value += solver->is_adding ? mien_solved_value(solver, constraint.trait) : 0;
        mien_meet_constraints(solver, &constraint, 1);
    }
    for (uint32_t i = 0; i < solver->count; i++) {
        mien_fact *fact = fact_of_write(planner, write, MIEN_FACT_LEAF, solver->list[i], 0);
        double before = fact && solver->is_adding ? fact->in[MIEN_SUPPOSED].value : 0;
        mien_change_fact(planner, fact, write->effect->verb,
                         solver->leaves[solver->list[i]].value - before, MIEN_UNCERTAIN);
    }
}

static void simulate_trait_write(mien_planner *planner, const mien_write *write)
{
    const mien_effect *effect = write->effect;
    if (mien_trait_at(planner->view, effect->what)->form != MIEN_LEAF) {
        simulate_linked_write(planner, write);
    } else {
        mien_change_fact(planner, fact_of_write(planner, write, MIEN_FACT_LEAF, effect->what, 0),
                         effect->verb, mien_widen(write->amount),
                         effect->amount.program == MIEN_NONE ? MIEN_EXACT : MIEN_UNCERTAIN);
    }
}

/* A role's inverse is written the other way round. */
static void simulate_role_write(mien_planner *planner, mien_write *write)
{
    int held = write->effect->verb == MIEN_GRANT;
    uint32_t role = write->effect->what;
    for (int side = 0; side < 2 && role != MIEN_NONE; side++) {
        assign_fact(planner, fact_of_write(planner, write, MIEN_FACT_ROLE, role, 0), held);
        if (held) {
            make_tie(planner, write);
        }
        role = mien_role_at(planner->view, role)->inverse;
        write->subject.slot = write->other.slot;
        write->other.key = write->subject.key;
    }
}

/* Each of has(), stacks() and strength() has a fact of its own, whose bound keeps it to as many
 * stacks as the status may have. */
static void simulate_status_write(mien_planner *planner, const mien_write *write)
{
    uint32_t status = write->effect->what;
    int removes = write->effect->verb == MIEN_REMOVE;
    for (uint32_t opcode = MIEN_OP_HAS; opcode <= MIEN_OP_STRENGTH; opcode++) {
        mien_fact *fact = fact_of_write(planner, write, MIEN_FACT_STATUS, status, opcode);
        if (removes) {
            /* The bound may yet rise, so only less than nothing is sure to be a way down. */
            assign_fact(planner, fact, -1);
        } else if (fact && write->confidence > 0) {
            float amount = opcode == MIEN_OP_STRENGTH ? write->confidence : 1;
            double stacks =
                opcode == MIEN_OP_HAS ? 1 : mien_status_at(planner->view, status)->stacks;
            fact->max = (float)mien_clamp(amount * stacks, fact->max, MIEN_MAX_MAGNITUDE);
            mien_change_fact(planner, fact, MIEN_ADD, amount,
                             opcode == MIEN_OP_STRENGTH ? MIEN_ONLY_WAY : MIEN_EXACT);
        }
    }
}

/* ---- Events and memories -------------------------------------------------------------------- */

/* Surveys a change to an entity's memories of an event, or of any for MIEN_NONE. Gives whether
 * anything looks for those. */
static int is_recalled(mien_planner *planner, uint32_t slot, uint32_t event)
{
    const mien_view *view = planner->view;
    int is_sought = 0;
    for (mien_fact *fact = planner->hypothesis.buckets[MIEN_MEMORY_BUCKET]; fact;
         fact = fact->next) {
        if (fact->kind == MIEN_FACT_RECALL && fact->owner == slot &&
            (fact->what == MIEN_NONE || event == MIEN_NONE ||
             mien_event_is(view, event, *mien_word_at(view, fact->what)))) {
            mien_change_fact(planner, fact, MIEN_ADD, 0, MIEN_UNCERTAIN);
            is_sought = 1;
        }
    }
    return is_sought;
}

void mien_simulate_remembering(mien_planner *planner, uint32_t slot,
                               const mien_event_record *record)
{
    const mien_event *event = mien_event_at(planner->view, record->event);
    if (!(event->half_life > 0) || planner->world->slots[slot].sort != MIEN_SORT_CHARACTER ||
        !is_recalled(planner, slot, record->event)) {
        return;
    }
    mien_fact *fact = mien_read_fact(planner->worker, MIEN_FACT_MEMORY, record->event, slot,
                                     record->target, record->actor, 0);
    if (fact) {
        int is_single = event->flags & MIEN_EVENT_SUPERSEDES || record->source;
        fact->memory = *record;
        mien_change_fact(planner, fact, is_single ? MIEN_ASSIGN : MIEN_ADD, 1, MIEN_EXACT);
    }
}

static void simulate_forgetting(mien_planner *planner, const mien_write *write)
{
    const mien_effect *effect = write->effect;
    if ((effect->subject != MIEN_NOBODY && !write->subject.key) ||
        (effect->other != MIEN_NOBODY && !write->other.key) ||
        !is_recalled(planner, write->self, MIEN_NONE)) {
        return;
    }
    mien_fact *gone = mien_read_fact(planner->worker, MIEN_FACT_FORGETTING, effect->what,
                                     write->self, write->other.key, write->subject.key, 0);
    assign_fact(planner, gone, 1);
    for (mien_fact *fact = planner->hypothesis.buckets[MIEN_MEMORY_BUCKET]; gone && fact;
         fact = fact->next) {
        if (fact->kind == MIEN_FACT_MEMORY && fact->owner == write->self &&
            mien_is_forgotten_by(planner->view, gone, &fact->memory)) {
            assign_fact(planner, fact, 0);
        }
    }
}

/* What is told is whatever would be news now. */
static const mien_event_record *news_to_tell(const mien_planner *planner, const mien_write *write)
{
    uint32_t word = write->effect->what;
    uint32_t listener = write->recipient.slot;
    return planner->world->slots[listener].sort != MIEN_SORT_CHARACTER
               ? NULL
               : mien_news_for(planner->world, write->self, listener,
                               word == MIEN_NONE ? 0 : *mien_word_at(planner->view, word));
}

/* For MIEN_EMIT or MIEN_TELL. */
static void simulate_sending(mien_planner *planner, const mien_write *write)
{
    const mien_effect *effect = write->effect;
    const mien_event_record *news = effect->verb == MIEN_TELL ? news_to_tell(planner, write) : NULL;
    mien_planned_event *event = news || effect->verb == MIEN_EMIT
                                    ? mien_plan_event(planner, news ? news->event : effect->what,
                                                      write->subject, write->other)
                                    : NULL;
    if (!event) {
        return;
    }
    if (news) {
        memcpy(&event->record, news, planner->world->memory_size);
    } else {
        event->record.item = write->item;
        event->record.amount = mien_has_amount(effect) ? write->amount : event->record.amount;
        event->record.confidence = mien_pack_confidence(write->confidence);
    }
    if (effect->recipient != MIEN_NOBODY) {
        event->recipient = write->recipient.slot;
        event->record.source =
            event->recipient == write->self ? 0 : planner->world->slots[write->self].key;
    }
}

void mien_simulate_writes(mien_planner *planner)
{
    for (uint32_t i = 0; i < planner->write_count; i++) {
        mien_write *write = &planner->writes[i];
        switch ((mien_verb)write->effect->verb) {
        case MIEN_ADD:
        case MIEN_ASSIGN:
            make_tie(planner, write);
            simulate_trait_write(planner, write);
            break;
        case MIEN_EMIT:
        case MIEN_TELL:
            if (!mien_defer_event(planner)) {
                simulate_sending(planner, write);
            }
            break;
        case MIEN_FORGET:
            simulate_forgetting(planner, write);
            break;
        case MIEN_GRANT:
        case MIEN_REVOKE:
            simulate_role_write(planner, write);
            break;
        case MIEN_APPLY:
            make_tie(planner, write);
            /* fall through */
        case MIEN_REMOVE:
            simulate_status_write(planner, write);
            break;
        case MIEN_SPEAK:
            break;
        }
    }
    planner->write_count = 0;
}
