/* Takes one entity through the past in strides, with the clock set back. */
#include "absence.h"

#include "act.h"
#include "effects.h"
#include "eval/apply.h"
#include "eval/history.h"
#include "eval/stride.h"
#include "rules.h"
#include "world/outbox.h"
#include "world/timers.h"

#include <string.h>

void mien_go_back_with(mien_world *world, uint32_t slot, mien_time time)
{
    mien_record_history(world);
    world->drift.returning = world->handles[slot];
    world->drift.present = world->now;
    world->now = time;
}

static mien_time next_expiry_of(const mien_world *world, uint32_t slot)
{
    return world->stack_pool.capacity > 0 ? mien_expiry_of(world, slot) : MIEN_NEVER;
}

static mien_time deadline_of(const mien_world *world, uint32_t slot)
{
    return mien_is_acting(world, slot) ? world->minds[slot].until : MIEN_NEVER;
}

/* The game was never told that the entity still had its statuses, so their ends have no notice. An
 * action takes its supplies from what there is now. */
static void end_what_is_overdue(mien_world *world, uint32_t slot)
{
    mien_post_flags wanted = world->def.notices;
    world->def.notices = 0;
    while (next_expiry_of(world, slot) <= world->now) {
        mien_expire_stack(world, slot);
    }
    world->def.notices = wanted;
    if (deadline_of(world, slot) <= world->now) {
        mien_end_at_deadline(world, slot);
    }
}

/* Makes the writes that were left waiting, as of the present. */
MIEN_OUT_OF_LINE static void make_other_writes(mien_world *world, const mien_queued_event *origin)
{
    mien_time then = world->now;
    world->drift.is_rewound = 0;
    world->now = world->drift.present;
    mien_write_effects(world, origin);
    world->now = then;
}

/* Runs the rules for an event or, without one, those that have `when`. Nothing can stop for the
 * game to poll, so they go on without their notices if they must. */
static void run_rules_of_the_past(mien_world *world, uint32_t slot, const mien_queued_event *event)
{
    mien_post_flags wanted = world->def.notices;
    if (!mien_outbox_has_room(world)) {
        mien_post_loss(world, MIEN_LOST_HISTORY, 0, 0, 0);
        world->def.notices = 0;
    }
    world->drift.is_rewound = 1;
    if (event) {
        mien_deliver_event(world, event, slot);
    } else {
        mien_run_triggers(world, slot);
    }
    make_other_writes(world, event);
    world->def.notices = wanted;
}

/* The queue holds the entity's own events from `first` on. It has those that are addressed to it
 * at once, and they stay only if they may reach someone else. */
MIEN_OUT_OF_LINE static void deliver_own_events(mien_world *world, uint32_t slot, uint32_t first)
{
    mien_ring *queue = &world->queue;
    uint32_t kept = first;
    for (uint32_t i = first; i < queue->count; i++) {
        mien_queued_event *event = mien_queued_at(world, i);
        uint32_t parts = mien_parts_in_event(&event->record, world->slots[slot].key);
        int is_private = event->recipient == world->drift.returning;
        parts &= event->recipient ? 0 : (uint32_t)(MIEN_AS_ACTOR | MIEN_AS_TARGET);
        if ((is_private || parts > event->reached) && event->record.time <= world->drift.present) {
            event->record.time = world->now;
            event->reached = (uint8_t)parts;
            run_rules_of_the_past(world, slot, event);
        }
        memmove(mien_queued_at(world, kept), event, sizeof *event);
        kept += !is_private;
    }
    queue->count = kept;
}

static void live_through_past(mien_world *world, uint32_t slot)
{
    mien_drift_state *state = &world->drift;
    mien_stride stride = {0, 0, 0, 0};
    mien_party party;
    party.is_world = 0;
    party.inputs = state->inputs | (state->track_count > 0 ? (uint32_t)MIEN_INPUT_TIME : 0);
    party.count = 1;
    party.slots[0] = slot;
    party.from = world->now;
    party.until = state->present;
    party.offset = 0;
    mien_forget_swings(world, state->own_swings);
    mien_post_lost_history(world, state->returning);
    for (;;) {
        uint32_t first_event = world->queue.count;
        end_what_is_overdue(world, slot);
        if (world->now >= party.until) {
            return;
        }
        make_other_writes(world, NULL);
        state->is_rewound = 1;
        if (mien_find_triggered(world, &slot, 1)) {
            run_rules_of_the_past(world, slot, NULL);
            stride.length = 0;
        }
        if (world->queue.count > first_event) {
            deliver_own_events(world, slot, first_event);
            stride.length = 0;
        }
        mien_time own_end = mien_earlier(next_expiry_of(world, slot), deadline_of(world, slot));
        state->is_rewound = 1;
        mien_start_stride(world, &party, &stride,
                          mien_earlier(mien_earlier(own_end, party.until), mien_next_knot(world)));
        state->is_rewound = 0;
        stride.length = stride.due == own_end ? 0 : stride.length;
        world->now = stride.due;
    }
}

void mien_come_forward_with(mien_world *world, uint32_t slot)
{
    if (world->now < world->drift.present) {
        live_through_past(world, slot);
    }
    world->drift.returning = 0;
    world->drift.present = 0;
    mien_note_change(world, slot, UINT32_MAX);
    mien_write_effects(world, NULL);
}
