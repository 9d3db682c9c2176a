/* Takes actions from one stage to the next, with their notices, effects and events. */
#include "act.h"

#include "effects.h"
#include "eval/drift.h"
#include "eval/score.h"
#include "eval/vm.h"
#include "events.h"
#include "goals/pursuit.h"
#include "retries.h"
#include "rules.h"
#include "schedule.h"
#include "targets.h"
#include "world/grid.h"
#include "world/outbox.h"
#include "world/timers.h"

static const mien_action *action_of(const mien_world *world, const mien_move *move)
{
    return mien_world_action(world, move->action);
}

static uint32_t target_of(const mien_world *world, const mien_move *move)
{
    return mien_slot_of(world, move->target);
}

static float amount_for_action(mien_world *world, uint32_t slot, mien_amount amount)
{
    return mien_amount_toward(world, slot, mien_ref_of(world, world->minds[slot].move.target),
                              amount);
}

int mien_is_allowed(mien_world *world, uint32_t slot, const mien_move *move, uint32_t flags)
{
    mien_frame frame;
    mien_open_self(&frame, world, slot, target_of(world, move));
    mien_span criteria = action_of(world, move)->behaviour.option.criteria;
    return mien_lanes_allowed(&frame, criteria, flags) != 0;
}

int mien_may_go_on(mien_world *world, uint32_t slot, uint32_t flags)
{
    const mien_move *move = &world->minds[slot].move;
    return move->behaviour_tag == 0 || mien_is_allowed(world, slot, move, flags);
}

mien_id mien_cause_of(const mien_world *world, const mien_move *move)
{
    int serves = move->behaviour_tag == MIEN_GOALS || move->behaviour_tag == MIEN_ROUTINES;
    return serves ? mien_label_at(world->view, (mien_tag)move->behaviour_tag, move->behaviour)->id
                  : 0;
}

static void post_move(mien_world *world, uint32_t kind, uint32_t slot, const mien_move *move,
                      float detail)
{
    mien_notice *notice = mien_post(world, kind, action_of(world, move)->behaviour.option.label.id,
                                    world->handles[slot], move->target);
    if (notice) {
        notice->cause = mien_cause_of(world, move);
        notice->value = move->score;
        notice->detail = detail;
        notice->about = world->minds[slot].is_partner ? move->target : 0;
    }
}

/* Applies the effects of one moment in an action's life, and sends its event if that is due now. */
static void run_moment(mien_world *world, uint32_t slot, const mien_move *move, uint32_t moment)
{
    MIEN_ASSERT(world->write_count == 0 || world->drift.returning);
    const mien_action *action = action_of(world, move);
    mien_id id = action->behaviour.option.label.id;
    mien_frame frame;
    mien_open_self(&frame, world, slot, target_of(world, move));
    mien_read_effects(world, &frame, action->effects, moment, id);
    if (action->announce != moment) {
        mien_write_effects(world, NULL);
        return;
    }
    mien_entity_ref target = frame.lanes->target;
    mien_queued_event event;
    mien_draft_event(&event, world, action->event, mien_ref_at(world, slot), target);
    event.reached = action->flags & MIEN_ACTION_RULES_TAKE ? MIEN_AS_ACTOR | MIEN_AS_TARGET : 0;
    mien_send_event(world, &event, id, NULL);
    mien_write_effects(world, NULL);
    /* If a supply stayed until the event's turn came, someone else could finish on it too. */
    if (event.reached) {
        mien_deliver_event(world, &event, slot);
        mien_deliver_event(world, &event, target.slot);
    }
}

/* ---- Beginning ------------------------------------------------------------------------------ */

float mien_consent(mien_world *world, uint32_t slot, const mien_move *move)
{
    const mien_action *action = action_of(world, move);
    uint32_t partner = target_of(world, move);
    mien_frame frame;
    mien_open_self(&frame, world, partner, slot);
    float score = mien_score_one(&frame, action->consent, action->consent_weight);
    return score > mien_threshold_of(world, partner) ? score : 0;
}

/* After a few refusals in a row it waits for its beat, so as not to ask a whole crowd at once. */
void mien_refuse_action(mien_world *world, uint32_t slot, const mien_move *move)
{
    const uint32_t asked_at_once = 3;
    post_move(world, MIEN_REFUSED, slot, move, 0);
    mien_drop_lapsed_streaks(world, slot);
    uint32_t refusals = mien_note_failure(world, slot, move);
    run_moment(world, slot, move, MIEN_AT_REFUSED);
    if (refusals <= asked_at_once) {
        mien_wake(world, slot);
    }
}

static void enter_stage(mien_world *world, uint32_t slot, uint32_t stage, float detail)
{
    mien_mind *mind = &world->minds[slot];
    mind->stage = (uint8_t)stage;
    mind->since = world->now;
    post_move(world, stage, slot, &mind->move, detail);
    mien_note_action(world, slot);
}

MIEN_OUT_OF_LINE static void take_up_move(mien_world *world, uint32_t slot, const mien_move *move,
                                          uint32_t stage, float detail)
{
    mien_mind *mind = &world->minds[slot];
    mind->move = *move;
    mind->aim = move->target;
    mind->reviewed = world->now;
    mind->until = MIEN_NEVER;
    mind->is_partner = stage == MIEN_JOIN;
    enter_stage(world, slot, stage, detail);
}

/* A stage lasts at least until the next tick. */
MIEN_COMMON void set_deadline(mien_world *world, uint32_t slot, mien_time until)
{
    world->minds[slot].until = until > world->now ? until : world->now + 1;
    mien_advance_timer(world, slot, world->minds[slot].until);
}

static void begin_performing(mien_world *world, uint32_t slot)
{
    const mien_move *move = &world->minds[slot].move;
    const mien_action *action = action_of(world, move);
    float duration = amount_for_action(world, slot, action->duration);
    duration = duration > 0 ? duration : 0;
    enter_stage(world, slot, MIEN_PERFORM, duration);
    if (action->flags & MIEN_ACTION_JOINT) {
        enter_stage(world, target_of(world, move), MIEN_PERFORM, duration);
    }
    set_deadline(world, slot, mien_time_after(world, duration));
    run_moment(world, slot, move, MIEN_AT_PERFORM);
}

void mien_begin_action(mien_world *world, uint32_t slot, const mien_move *move, float consent)
{
    MIEN_ASSERT(mien_is_awake(world, slot) && move->action != MIEN_NONE);
    const mien_action *action = action_of(world, move);
    uint32_t target = target_of(world, move);
    int is_joint = action->flags & MIEN_ACTION_JOINT;
    mien_drop_lapsed_streaks(world, slot);
    mien_end_action(world, slot, MIEN_INTERRUPTED);
    if (is_joint) {
        mien_end_action(world, target, MIEN_INTERRUPTED);
    }
    MIEN_ASSERT(world->minds[slot].stage == 0);
    world->users[target] += target != world->nobody;
    mien_grid_rotate(world, target);
    take_up_move(world, slot, move, MIEN_START, action->reach);
    if (is_joint) {
        mien_move joining = {move->action, world->handles[slot], consent,
                             move->action, MIEN_ACTIONS,         0};
        take_up_move(world, target, &joining, MIEN_JOIN, 0);
    }
    run_moment(world, slot, move, MIEN_AT_START);
    if (mien_has_arrived(world, slot, NULL)) {
        begin_performing(world, slot);
    } else {
        set_deadline(world, slot, mien_time_after(world, action->patience));
    }
}

/* Only the requirements on the target, and on supplies, are checked again. The others were the
 * character's reasons for setting out, and the effects at the start may have used them up. */
void mien_arrive(mien_world *world, uint32_t slot)
{
    MIEN_ASSERT(world->minds[slot].stage != 0);
    if (mien_may_go_on(world, slot, MIEN_CRITERION_ON_ARRIVAL)) {
        begin_performing(world, slot);
    } else {
        mien_end_action(world, slot, MIEN_FAILED);
    }
}

void mien_post_resumed(mien_world *world, uint32_t slot)
{
    MIEN_ASSERT(mien_outbox_has_room(world));
    if (!mien_is_acting(world, slot)) {
        return;
    }
    const mien_mind *mind = &world->minds[slot];
    post_move(world, MIEN_START, slot, &mind->move, action_of(world, &mind->move)->reach);
    if (mind->stage == MIEN_PERFORM) {
        float left = -mien_seconds_since(world, mind->until);
        post_move(world, MIEN_PERFORM, slot, &mind->move, left > 0 ? left : 0);
    }
}

/* ---- Ending --------------------------------------------------------------------------------- */

/* The kinds of notice from MIEN_DONE on are in the same order as the MIEN_AT_ bits. */
static uint32_t moment_of_outcome(uint32_t outcome)
{
    return (uint32_t)MIEN_AT_DONE << (outcome - MIEN_DONE);
}

void mien_start_cooldown(mien_world *world, uint32_t slot, uint32_t action, uint32_t target)
{
    const mien_action *record = mien_world_action(world, action);
    if (record->cooldown_index != MIEN_NONE) {
        float seconds =
            mien_amount_toward(world, slot, mien_ref_at(world, target), record->cooldown);
        *mien_cooldown_of(world, slot, record->cooldown_index) = mien_time_after(world, seconds);
    }
}

/* The cooldown starts only if the action got as far as being performed. */
static void become_idle(mien_world *world, uint32_t slot)
{
    mien_mind *mind = &world->minds[slot];
    if (mind->stage == MIEN_PERFORM) {
        mien_start_cooldown(world, slot, mind->move.action, mien_target_of(world, slot));
    }
    mind->stage = 0;
    mind->is_partner = 0;
    mind->until = MIEN_NEVER;
    mien_note_action(world, slot);
    mien_wake(world, slot);
}

void mien_end_action(mien_world *world, uint32_t slot, uint32_t outcome)
{
    MIEN_ASSERT(outcome == MIEN_DONE || outcome == MIEN_FAILED || outcome == MIEN_INTERRUPTED);
    if (!mien_is_acting(world, slot)) {
        return;
    }
    if (world->minds[slot].is_partner) {
        slot = mien_target_of(world, slot);
    }
    const mien_move *move = &world->minds[slot].move;
    uint32_t target = target_of(world, move);
    int is_joint = action_of(world, move)->flags & MIEN_ACTION_JOINT;
    if (outcome == MIEN_DONE && !mien_may_go_on(world, slot, MIEN_CRITERION_AT_END)) {
        outcome = MIEN_FAILED;
    }
    post_move(world, outcome, slot, move, 0);
    if (is_joint) {
        post_move(world, outcome, target, &world->minds[target].move, 0);
    }
    run_moment(world, slot, move, moment_of_outcome(outcome));
    if (outcome == MIEN_FAILED) {
        mien_note_failure(world, slot, move);
    }
    mien_end_step(world, slot, move, outcome);
    if (move->behaviour_tag == MIEN_ROUTINES) {
        /* An interrupted step is taken up again. */
        *mien_cursor_of(world, slot, move->behaviour) =
            (uint8_t)(move->step + (outcome != MIEN_INTERRUPTED));
    }
    world->users[target] -= target != world->nobody;
    become_idle(world, slot);
    if (is_joint) {
        become_idle(world, target);
    }
}

void mien_end_at_deadline(mien_world *world, uint32_t slot)
{
    int is_done = world->minds[slot].stage == MIEN_PERFORM && !mien_has_lost_target(world, slot);
    mien_end_action(world, slot, is_done ? MIEN_DONE : MIEN_FAILED);
}
