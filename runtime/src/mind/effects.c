/* Reads effects into a list of writes, and carries those out. */
#include "effects.h"

#include "eval/apply.h"
#include "eval/drift.h"
#include "eval/eviction.h"
#include "eval/query.h"
#include "eval/read_effects.h"
#include "eval/start.h"
#include "eval/vm.h"
#include "events.h"
#include "format/maths.h"
#include "say.h"
#include "social/memories.h"
#include "social/ties.h"
#include "traits/leaves.h"
#include "world/keys.h"
#include "world/outbox.h"

static void post_lost_effect(mien_world *world, mien_id what, mien_id cause, uint32_t subject,
                             uint32_t other)
{
    mien_notice *notice = mien_post_loss(world, MIEN_LOST_EFFECT, what, world->handles[subject],
                                         world->handles[other]);
    if (notice) {
        notice->cause = cause;
    }
}

/* ---- Reading -------------------------------------------------------------------------------- */

typedef struct effect_reader {
    mien_world *world;
    mien_id cause;
} effect_reader;

static void read_effect(void *user, const mien_frame *frame, const mien_effect *effect)
{
    const effect_reader *reader = (const effect_reader *)user;
    mien_world *world = reader->world;
    if (!mien_holds(frame, effect->condition)) {
        return;
    }
    if (world->write_count == world->write_capacity) {
        post_lost_effect(world, 0, reader->cause, frame->lanes->self, world->nobody);
        return;
    }
    mien_write *write = &world->writes[world->write_count++];
    mien_address_write(world, frame->lanes, effect, write);
    write->cause = reader->cause;
    write->amount = mien_amount_of(frame, effect->amount);
    write->confidence = mien_amount_of(frame, effect->confidence);
}

void mien_read_effects(mien_world *world, const mien_frame *frame, mien_span effects,
                       uint32_t moment, mien_id cause)
{
    effect_reader reader = {world, cause};
    mien_visit_effects(frame, effects, moment, read_effect, &reader);
}

/* ---- Writing -------------------------------------------------------------------------------- */

typedef struct effect_writer {
    mien_world *world;
    const mien_queued_event *origin;
    /* The slot whose drift the latest write dirtied. It is resampled only when the writes move on
     * to another, so that several writes to it share the cost. */
    mien_store *store;
    uint32_t slot;
    uint32_t dirty;
} effect_writer;

/* Resamples the last slot and settles the next. A null store finishes. */
static void switch_dirty_slot(effect_writer *out, mien_store *store, uint32_t slot)
{
    if (out->store == store && out->slot == slot) {
        return;
    }
    if (out->dirty) {
        mien_after_write(out->world, out->store, out->slot, out->dirty);
    }
    if (store) {
        mien_before_write(out->world, store, slot);
    }
    out->store = store;
    out->slot = slot;
    out->dirty = 0;
}

/* A new tie competes for its place only when the writes move on, so it is weighed with them all. */
static void trim_written_ties(effect_writer *out)
{
    if (mien_is_overfull(&out->world->tie_pool)) {
        switch_dirty_slot(out, NULL, 0);
        mien_trim_ties(out->world);
    }
}

static mien_notice *post_change(const effect_writer *out, const mien_write *write)
{
    mien_world *world = out->world;
    mien_id what = mien_world_trait(world, write->effect->what)->label.id;
    mien_notice *notice = mien_post(world, MIEN_CHANGE, what, world->handles[write->subject.slot],
                                    world->handles[write->other.slot]);
    if (notice) {
        notice->cause = write->cause;
        notice->event = out->origin ? out->origin->number : 0;
    }
    return notice;
}

/* Gives MIEN_NONE if there is nobody to write to. */
static uint32_t slot_to_write(effect_writer *out, const mien_store *store, const mien_write *write)
{
    mien_world *world = out->world;
    if (store->number == MIEN_WORLD_STORE) {
        return 0;
    }
    if (store->number == MIEN_ENTITY_STORE) {
        return write->subject.slot == world->nobody ? MIEN_NONE : write->subject.slot;
    }
    if (write->subject.slot == world->nobody || write->other.key == 0 ||
        mien_is_retired(world, write->other)) {
        return MIEN_NONE;
    }
    if (mien_is_overfull(&world->tie_pool) &&
        mien_find_tie(world, write->subject.slot, write->other.key) == MIEN_NONE) {
        trim_written_ties(out);
    }
    uint32_t tie = mien_claim_tie(world, write->subject.slot, write->other.key);
    mien_start_tie(world, tie);
    return tie;
}

static void write_trait(effect_writer *out, const mien_write *write)
{
    mien_world *world = out->world;
    mien_constraint constraint = {write->effect->what, mien_widen(write->amount)};
    mien_store *store = mien_store_of(world, constraint.trait);
    /* Adding zero does not make a tie, and so cannot evict one. */
    int is_idle = write->effect->verb == MIEN_ADD && write->amount == 0;
    uint32_t slot = is_idle ? MIEN_NONE : slot_to_write(out, store, write);
    if (slot == MIEN_NONE) {
        return;
    }
    uint32_t dirty = mien_write_flags(world, constraint.trait);
    if (dirty) {
        switch_dirty_slot(out, store, slot);
        out->dirty |= dirty;
    }
    mien_notice *notice = post_change(out, write);
    if (notice) {
        notice->entity = store->number == MIEN_WORLD_STORE ? MIEN_WORLD : notice->entity;
        notice->detail = mien_narrow(mien_stored_value(world, slot, constraint.trait));
    }
    mien_change_traits(world, slot, &constraint, 1, (mien_verb)write->effect->verb);
    if (notice) {
        notice->value = mien_narrow(mien_stored_value(world, slot, write->effect->what));
    }
}

/* Sends an event to the write's recipient alone. It is a rumour unless that is the sender
 * itself. */
static void send_privately(const effect_writer *out, const mien_write *write,
                           mien_queued_event *event)
{
    mien_world *world = out->world;
    double believed = mien_clamp_unit(write->confidence);
    event->recipient = world->handles[write->recipient.slot];
    event->record.source = write->recipient.slot == write->self ? 0 : world->slots[write->self].key;
    event->record.confidence =
        mien_pack_confidence(believed * event->record.confidence / MIEN_NARROW_SCALE);
    if (event->recipient && mien_confidence(world, &event->record) > 0) {
        mien_send_event(world, event, write->cause, out->origin);
    }
}

static void write_event(const effect_writer *out, const mien_write *write)
{
    const mien_effect *effect = write->effect;
    mien_queued_event event;
    mien_draft_event(&event, out->world, effect->what, write->subject, write->other);
    event.record.amount = write->amount;
    event.record.item = write->item;
    if (effect->recipient == MIEN_NOBODY) {
        event.record.confidence = mien_pack_confidence(write->confidence);
        mien_send_event(out->world, &event, write->cause, out->origin);
    } else {
        send_privately(out, write, &event);
    }
}

static mien_id word_of_effect(const mien_world *world, const mien_effect *effect)
{
    return effect->what == MIEN_NONE ? 0 : *mien_world_word(world, effect->what);
}

static void write_rumour(const effect_writer *out, const mien_write *write)
{
    const mien_world *world = out->world;
    const mien_event_record *news = mien_news_for(world, write->self, write->recipient.slot,
                                                  word_of_effect(world, write->effect));
    if (news && world->slots[write->recipient.slot].sort == MIEN_SORT_CHARACTER) {
        mien_queued_event event;
        memset(&event, 0, sizeof event);
        memcpy(&event.record, news, world->memory_size);
        send_privately(out, write, &event);
    }
}

static void write_forgetting(mien_world *world, const mien_write *write)
{
    /* A filter that turns out to name nobody matches nothing, whereas no filter at all matches
     * everything. */
    const mien_effect *effect = write->effect;
    if ((effect->subject == MIEN_NOBODY || write->subject.key) &&
        (effect->other == MIEN_NOBODY || write->other.key)) {
        mien_forget(world, write->self, word_of_effect(world, effect), write->subject.key,
                    write->other.key);
        mien_note_change(world, write->self, MIEN_INPUT_OTHERS);
    }
}

static void write_role(effect_writer *out, const mien_write *write)
{
    if (write->subject.key && write->other.key &&
        !mien_change_roles(out->world, write->subject.key, write->other.key,
                           UINT64_C(1) << write->effect->what, write->effect->verb == MIEN_GRANT)) {
        post_lost_effect(out->world, mien_role_at(out->world->view, write->effect->what)->label.id,
                         write->cause, write->subject.slot, write->other.slot);
    }
    mien_note_change(out->world, write->subject.slot, MIEN_INPUT_OTHERS);
    mien_note_change(out->world, write->other.slot, MIEN_INPUT_OTHERS);
    trim_written_ties(out);
}

static void write_status(effect_writer *out, const mien_write *write)
{
    mien_world *world = out->world;
    uint32_t status = write->effect->what;
    uint32_t slot = write->subject.slot;
    mien_key other = write->other.key;
    const mien_status_record *record = mien_world_status(world, status);
    if (slot == world->nobody || record->condition != MIEN_NONE ||
        (record->scope == MIEN_OF_TIES) != (other != 0) || mien_is_retired(world, write->other)) {
        return;
    }
    if (write->effect->verb == MIEN_REMOVE) {
        mien_end_status(world, slot, other, status, write->cause);
        return;
    }
    if (other && mien_find_tie(world, slot, other) == MIEN_NONE) {
        trim_written_ties(out);
    }
    mien_stack stack = {other, write->recipient.key, write->cause,     0,
                        0,     write->confidence,    (uint16_t)status, 0};
    mien_start_status(world, slot, &stack, write->amount);
}

/* An event's own amount needs the worker bound to its actor, and a status's own length needs it
 * bound to its holder. So these are read after all the other inputs. */
void mien_read_event_amounts(mien_world *world)
{
    for (uint32_t i = 0; i < world->write_count; i++) {
        mien_write *write = &world->writes[i];
        if (write->effect->verb == MIEN_EMIT && !mien_has_amount(write->effect)) {
            write->amount =
                mien_event_amount(world, write->effect->what, write->subject, write->other);
        } else if (write->effect->verb == MIEN_APPLY && !mien_has_amount(write->effect)) {
            write->amount =
                mien_status_duration(world, write->effect->what, write->subject.slot, write->other);
        }
    }
}

static void carry_out(effect_writer *out, const mien_write *write)
{
    switch ((mien_verb)write->effect->verb) {
    case MIEN_ADD:
    case MIEN_ASSIGN:
        write_trait(out, write);
        break;
    case MIEN_EMIT:
        write_event(out, write);
        break;
    case MIEN_TELL:
        write_rumour(out, write);
        break;
    case MIEN_FORGET:
        write_forgetting(out->world, write);
        break;
    case MIEN_GRANT:
    case MIEN_REVOKE:
        write_role(out, write);
        break;
    case MIEN_APPLY:
    case MIEN_REMOVE:
        write_status(out, write);
        break;
    case MIEN_SPEAK:
        mien_write_line(out->world, write, out->origin);
        break;
    }
}

int mien_is_own_write(const mien_world *world, const mien_write *write, uint32_t slot)
{
    switch ((mien_verb)write->effect->verb) {
    case MIEN_ADD:
    case MIEN_ASSIGN:
        return write->subject.slot == slot &&
               mien_world_trait(world, write->effect->what)->scope != MIEN_OF_WORLD;
    case MIEN_FORGET:
        return write->self == slot;
    case MIEN_GRANT:
    case MIEN_APPLY:
    case MIEN_REMOVE:
    case MIEN_REVOKE:
        return write->subject.slot == slot;
    case MIEN_EMIT:
    case MIEN_TELL:
    case MIEN_SPEAK:
        break;
    }
    return 0;
}

void mien_write_effects(mien_world *world, const mien_queued_event *origin)
{
    mien_read_event_amounts(world);
    effect_writer out = {world, origin, NULL, 0, 0};
    mien_entity returning = world->now < world->drift.present ? world->drift.returning : 0;
    uint32_t left = 0;
    for (uint32_t i = 0; i < world->write_count; i++) {
        const mien_write *write = &world->writes[i];
        if (returning && !mien_is_own_write(world, write, mien_slot_of(world, returning))) {
            world->writes[left++] = *write;
        } else {
            carry_out(&out, write);
        }
    }
    switch_dirty_slot(&out, NULL, 0);
    mien_trim_ties(world);
    world->write_count = left;
}

void mien_write_one(mien_world *world, const mien_write *write)
{
    effect_writer out = {world, NULL, NULL, 0, 0};
    carry_out(&out, write);
    switch_dirty_slot(&out, NULL, 0);
    mien_trim_ties(world);
}
