/* Reads effects, and carries them out on facts. */
#include "simulate.h"

#include "eval/vm.h"
#include "social/memories.h"
#include "traits/constraints.h"
#include "world/keys.h"

static int is_trait_write(const mien_effect *effect)
{
    return effect->verb == MIEN_ADD || effect->verb == MIEN_ASSIGN;
}

/* Whose leaves a write is to. The caller fills in `what`. */
MIEN_OUT_OF_LINE static mien_fact_key key_of_write(const mien_view *view, const mien_write *write)
{
    uint32_t scope = mien_trait_at(view, write->effect->what)->scope;
    mien_fact_key key = {MIEN_FACT_LEAF, 0, scope == MIEN_OF_WORLD ? 0 : write->subject.slot,
                         scope == MIEN_OF_TIES ? write->other.key : 0, 0};
    return key;
}

static uint32_t find_role_fact(const mien_simulation *sim, uint32_t from, mien_key to,
                               uint32_t role)
{
    mien_fact_key key = {MIEN_FACT_ROLE, role, from, to, 0};
    return mien_find_fact(&sim->planner->hypothesis, &key);
}

/* Whether any leaf under the trait is a fact, or the tie that the write would make is. */
static int writes_a_fact(const mien_simulation *sim, const mien_write *write)
{
    mien_solver *solver = sim->planner->solver;
    mien_fact_key key = key_of_write(sim->worker->view, write);
    mien_clear_unknowns(solver);
    mien_add_unknowns(solver, write->effect->what);
    for (uint32_t i = 0; i < solver->count; i++) {
        key.what = solver->list[i];
        if (mien_find_fact(&sim->planner->hypothesis, &key) != MIEN_NONE) {
            return 1;
        }
    }
    return key.other && find_role_fact(sim, key.owner, key.other, MIEN_NONE) != MIEN_NONE;
}

/* ---- Reading -------------------------------------------------------------------------------- */

static void read_planned_effect(mien_simulation *sim, const mien_lane *lane,
                                const mien_effect *effect)
{
    const mien_world *world = sim->worker->world;
    if (sim->write_count == MIEN_PLANNED_WRITES) {
        return;
    }
    mien_write *write = &sim->planner->writes[sim->write_count];
    write->effect = effect;
    write->self = lane->self;
    write->subject = mien_subject_of(world, lane, effect->subject);
    write->other = mien_subject_of(world, lane, effect->other);
    write->recipient = mien_subject_of(world, lane, effect->recipient);
    if ((!is_trait_write(effect) || writes_a_fact(sim, write)) &&
        mien_simulated_test(sim, lane, effect->condition)) {
        write->amount = mien_simulated_amount(sim, lane, effect->amount);
        write->confidence = mien_simulated_amount(sim, lane, effect->confidence);
        sim->write_count++;
    }
}

static void read_planned_for_each(mien_simulation *sim, mien_lane lane, const mien_effect *effect)
{
    if (effect->each == MIEN_OVER_NOTHING) {
        read_planned_effect(sim, &lane, effect);
        return;
    }
    mien_supposed_items items;
    mien_mark_intricate(sim);
    mien_open_supposed_items(sim->worker, lane.self, effect->each, effect->condition, &items);
    while (mien_next_supposed_item(sim->worker, &items, &lane)) {
        read_planned_effect(sim, &lane, effect);
    }
}

void mien_simulate_reads(mien_simulation *sim, const mien_lane *lane, mien_span effects,
                         uint32_t moment)
{
    const mien_world *world = sim->worker->world;
    for (uint32_t i = effects.first; i < mien_span_end(effects); i++) {
        const mien_effect *effect = mien_effect_at(world->view, i);
        if (!(effect->moments & moment) ||
            !mien_bears_on_facts(sim, mien_topics_of(world->view, MIEN_EFFECTS, i))) {
            continue;
        }
        sim->planner->is_shared &= is_trait_write(effect) && effect->subject == MIEN_SELF;
        read_planned_for_each(sim, *lane, effect);
        if (effect->both && lane->target.slot != world->nobody) {
            read_planned_for_each(sim, mien_lane_of(world, lane->target.slot, lane->self), effect);
        }
    }
}

/* ---- Traits, roles and statuses ------------------------------------------------------------- */

static void assign_fact(mien_simulation *sim, uint32_t fact, double value)
{
    mien_change change = {value, fact, MIEN_ASSIGN, 1, 0};
    mien_make_change(sim, change);
}

mien_frame mien_frame_for_fact(mien_worker *worker, const mien_fact_key *key)
{
    mien_world *world = worker->world;
    mien_store *store = mien_store_of(world, key->what);
    if (store == &world->stores[MIEN_TIE_STORE]) {
        mien_set_lane(world, worker->pair.ends, key->owner, world->nobody);
        worker->pair.ends->target = mien_ref_by_key(world, key->other);
        mien_bind_ends(worker, &worker->pair, 1);
    } else {
        mien_bind(worker, &worker->pair, store, &key->owner, 1);
    }
    return mien_frame_of(worker, &worker->pair);
}

/* How a change is shared out depends on every leaf under the trait, so all must be facts. */
static void note_leaves_under(mien_simulation *sim, mien_fact_key key, uint32_t trait)
{
    mien_hypothesis *hypothesis = &sim->planner->hypothesis;
    key.what = trait;
    mien_frame frame = mien_frame_for_fact(sim->worker, &key);
    hypothesis->wanting = 0;
    mien_trait_row(sim->worker, frame.own, trait);
    hypothesis->wanting = MIEN_EITHER_WAY;
}

static void simulate_linked_write(mien_simulation *sim, const mien_write *write, mien_fact_key key)
{
    const mien_hypothesis *hypothesis = &sim->planner->hypothesis;
    mien_solver *solver = sim->planner->solver;
    mien_constraint constraint = {write->effect->what, mien_widen(write->amount)};
    if (hypothesis->is_noting) {
        note_leaves_under(sim, key, constraint.trait);
    }
    mien_pose_constraints(solver, &constraint, 1);
    for (uint32_t i = 0; i < solver->count; i++) {
        key.what = solver->list[i];
        uint32_t fact = mien_find_fact(hypothesis, &key);
        solver->leaves[key.what].value = fact == MIEN_NONE ? 0 : hypothesis->values[fact].value;
    }
    if (!sim->is_survey) {
        solver->is_adding = write->effect->verb == MIEN_ADD;
        constraint.value += solver->is_adding ? mien_solved_value(solver, constraint.trait) : 0;
        mien_meet_constraints(solver, &constraint, 1);
    }
    for (uint32_t i = 0; i < solver->count; i++) {
        key.what = solver->list[i];
        mien_change change = {solver->leaves[key.what].value, mien_find_fact(hypothesis, &key),
                              MIEN_ASSIGN, 0, 0};
        mien_make_change(sim, change);
    }
}

static void simulate_trait_write(mien_simulation *sim, const mien_write *write)
{
    const mien_effect *effect = write->effect;
    mien_fact_key key = key_of_write(sim->worker->view, write);
    if (key.other) {
        assign_fact(sim, find_role_fact(sim, key.owner, key.other, MIEN_NONE), 1);
    }
    if (mien_trait_at(sim->worker->view, effect->what)->form != MIEN_LEAF) {
        simulate_linked_write(sim, write, key);
        return;
    }
    key.what = effect->what;
    mien_change change = {mien_widen(write->amount),
                          mien_find_fact(&sim->planner->hypothesis, &key), effect->verb,
                          effect->amount.program == MIEN_NONE, 0};
    mien_make_change(sim, change);
}

static void simulate_role(mien_simulation *sim, uint32_t from, mien_key to, uint32_t role, int held)
{
    assign_fact(sim, find_role_fact(sim, from, to, role), held);
    if (held) {
        assign_fact(sim, find_role_fact(sim, from, to, MIEN_NONE), 1);
    }
}

static void simulate_role_write(mien_simulation *sim, const mien_write *write)
{
    int held = write->effect->verb == MIEN_GRANT;
    uint32_t inverse = mien_role_at(sim->worker->view, write->effect->what)->inverse;
    simulate_role(sim, write->subject.slot, write->other.key, write->effect->what, held);
    if (inverse != MIEN_NONE) {
        simulate_role(sim, write->other.slot, write->subject.key, inverse, held);
    }
}

/* Each of has(), stacks() and strength() has a fact of its own, whose bound keeps it to as many
 * stacks as the status may have. */
static void simulate_status_write(mien_simulation *sim, const mien_write *write)
{
    mien_hypothesis *hypothesis = &sim->planner->hypothesis;
    const mien_effect *effect = write->effect;
    int applies = effect->verb == MIEN_APPLY;
    mien_fact_key key = {MIEN_FACT_STATUS, effect->what, write->subject.slot, write->other.key, 0};
    if (applies && write->confidence <= 0 && !sim->is_survey) {
        return;
    }
    if (applies && key.other) {
        assign_fact(sim, find_role_fact(sim, key.owner, key.other, MIEN_NONE), 1);
    }
    for (key.actor = MIEN_OP_HAS; key.actor <= MIEN_OP_STRENGTH; key.actor++) {
        mien_change change = {(double)applies, mien_find_fact(hypothesis, &key),
                              (uint8_t)(applies ? MIEN_ADD : MIEN_ASSIGN), 1, 0};
        if (applies && key.actor == MIEN_OP_STRENGTH && change.fact != MIEN_NONE) {
            float *bound = &hypothesis->facts[change.fact].max;
            change.amount = mien_clamp(write->confidence, 0, MIEN_MAX_MAGNITUDE);
            change.is_known = effect->confidence.program == MIEN_NONE;
            *bound = (float)mien_clamp(change.amount *
                                           mien_status_at(sim->worker->view, key.what)->stacks,
                                       *bound, FLT_MAX);
        }
        mien_make_change(sim, change);
    }
}

/* ---- Events and memories -------------------------------------------------------------------- */

/* Surveys a change to an entity's memories of an event, or of any for MIEN_NONE. Gives whether
 * anything looks for those. */
static int is_recalled(mien_simulation *sim, uint32_t slot, uint32_t event)
{
    const mien_hypothesis *hypothesis = &sim->planner->hypothesis;
    const mien_view *view = sim->worker->view;
    int is_sought = 0;
    for (uint32_t i = mien_first_fact(hypothesis, MIEN_TOPIC_MEMORIES); i != MIEN_NONE;
         i = hypothesis->facts[i].next) {
        const mien_fact_key *key = &hypothesis->facts[i].key;
        if (key->kind == MIEN_FACT_RECALL && key->owner == slot &&
            (key->what == MIEN_NONE || event == MIEN_NONE ||
             mien_event_is(view, event, *mien_word_at(view, key->what)))) {
            mien_change change = {0, i, MIEN_ADD, 0, 0};
            mien_make_change(sim, change);
            is_sought = 1;
        }
    }
    return is_sought;
}

void mien_simulate_remembering(mien_simulation *sim, uint32_t slot, const mien_event_record *record)
{
    const mien_world *world = sim->worker->world;
    const mien_event *event = mien_event_at(world->view, record->event);
    if (event->half_life == 0 || world->slots[slot].sort != MIEN_SORT_CHARACTER ||
        !is_recalled(sim, slot, record->event)) {
        return;
    }
    mien_fact_key key = {MIEN_FACT_MEMORY, record->event, slot, record->target, record->actor};
    int is_single = event->flags & MIEN_EVENT_SUPERSEDES || record->source;
    mien_change change = {1, mien_claim_fact(sim->worker, &key, 0),
                          (uint8_t)(is_single ? MIEN_ASSIGN : MIEN_ADD), 1, 0};
    if (change.fact != MIEN_NONE) {
        sim->planner->hypothesis.facts[change.fact].memory = *record;
        mien_make_change(sim, change);
    }
}

static void simulate_forgetting(mien_simulation *sim, const mien_write *write)
{
    const mien_hypothesis *hypothesis = &sim->planner->hypothesis;
    const mien_effect *effect = write->effect;
    mien_fact_key key = {MIEN_FACT_FORGETTING, effect->what, write->self, write->other.key,
                         write->subject.key};
    if ((effect->subject != MIEN_NOBODY && !key.actor) ||
        (effect->other != MIEN_NOBODY && !key.other) || !is_recalled(sim, key.owner, MIEN_NONE)) {
        return;
    }
    assign_fact(sim, mien_claim_fact(sim->worker, &key, 0), 1);
    for (uint32_t i = mien_first_fact(hypothesis, MIEN_TOPIC_MEMORIES); i != MIEN_NONE;
         i = hypothesis->facts[i].next) {
        const mien_fact *fact = &hypothesis->facts[i];
        if (fact->key.kind == MIEN_FACT_MEMORY && fact->key.owner == key.owner &&
            mien_is_forgotten_by(sim->worker->view, &key, &fact->memory)) {
            assign_fact(sim, i, 0);
        }
    }
}

MIEN_OUT_OF_LINE static void address_privately(const mien_world *world, const mien_write *write,
                                               mien_planned_event *event)
{
    event->recipient = write->recipient.slot;
    event->record.source = event->recipient == write->self ? 0 : world->slots[write->self].key;
}

static void simulate_emitting(mien_simulation *sim, const mien_write *write)
{
    const mien_effect *effect = write->effect;
    mien_planned_event *event = mien_plan_event(sim, effect->what, write->subject, write->other);
    if (!event) {
        return;
    }
    event->record.amount = effect->has_amount ? write->amount : event->record.amount;
    event->record.confidence = mien_pack_confidence(write->confidence);
    if (effect->recipient != MIEN_NOBODY) {
        address_privately(sim->worker->world, write, event);
    }
}

/* What is told is whatever would be news now. */
static void simulate_telling(mien_simulation *sim, const mien_write *write)
{
    const mien_world *world = sim->worker->world;
    uint32_t word = write->effect->what;
    const mien_event_record *news =
        mien_news_for(world, write->self, write->recipient.slot,
                      word == MIEN_NONE ? 0 : *mien_word_at(world->view, word));
    mien_mark_intricate(sim);
    if (news && world->slots[write->recipient.slot].sort == MIEN_SORT_CHARACTER &&
        sim->event_count < MIEN_PLANNED_EVENTS) {
        mien_planned_event *event = &sim->events[sim->event_count++];
        event->record = *news;
        address_privately(world, write, event);
    }
}

void mien_simulate_writes(mien_simulation *sim)
{
    for (uint32_t i = 0; i < sim->write_count; i++) {
        const mien_write *write = &sim->planner->writes[i];
        switch ((mien_verb)write->effect->verb) {
        case MIEN_ADD:
        case MIEN_ASSIGN:
            simulate_trait_write(sim, write);
            break;
        case MIEN_EMIT:
            simulate_emitting(sim, write);
            break;
        case MIEN_TELL:
            simulate_telling(sim, write);
            break;
        case MIEN_FORGET:
            simulate_forgetting(sim, write);
            break;
        case MIEN_GRANT:
        case MIEN_REVOKE:
            simulate_role_write(sim, write);
            break;
        case MIEN_APPLY:
        case MIEN_REMOVE:
            simulate_status_write(sim, write);
            break;
        }
    }
    sim->write_count = 0;
}
