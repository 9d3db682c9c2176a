#include "restore.h"

#include "format/maths.h"
#include "mind/act.h"
#include "mind/targets.h"
#include "saved_fields.h"
#include "social/space.h"
#include "world/keys.h"
#include "world/outbox.h"
#include "world/slots.h"
#include "world/timers.h"

static mien_status begin(mien_restorer *in, mien_world *world, const void *bytes, uint64_t size,
                         const mien_restore_report *report, int is_whole)
{
    memset(in, 0, sizeof *in);
    if (!world || (report && mien_read_sized(&in->report, sizeof *report, report) != MIEN_OK)) {
        return MIEN_BAD_ARGUMENT;
    }
    const size_t given = offsetof(mien_restore_report, count);
    memset((uint8_t *)&in->report + given, 0, sizeof *report - given);
    mien_status status = mien_open_save(&in->reader, bytes, size);
    const mien_saved_world *saved = &in->reader.record.world;
    if (status != MIEN_OK || (saved->is_whole != 0) != is_whole) {
        return status != MIEN_OK ? status : MIEN_WRONG_SAVE;
    }
    in->world = world;
    in->report.is_same_blob = saved->blob == world->blob_checksum;
    in->is_whole = is_whole;
    in->shift = !is_whole && saved->now > world->now ? world->now - saved->now : 0;
    in->saved_at = saved->now + in->shift;
    in->slot = world->nobody;
    return mien_has_room_for(world, in->reader) ? MIEN_OK : MIEN_TOO_SMALL;
}

/* ---- The world's own records ---------------------------------------------------------------- */

static void empty_world(mien_restorer *in)
{
    mien_world *world = in->world;
    memset(world->entries, UINT8_MAX, world->def.capacity * sizeof *world->entries);
    memset(world->key_table, 0, (world->key_mask + (size_t)1) * sizeof *world->key_table);
    for (const mien_grid *grid = world->grids; grid < world->grids + 2; grid++) {
        memset(grid->heads, 0, ((size_t)grid->side * grid->side + 1) * sizeof *grid->heads);
    }
    world->awake_count = world->entity_count = world->vacant.count = 0;
    world->timer_count = world->queue.count = world->outbox.count = 0;
    world->progress.phase = MIEN_BETWEEN_TICKS;
    world->progress.thinker_count = world->progress.recipient_count = 0;
    mien_unpack_piece(in, MIEN_PIECE_WORLD, world);
    world->stores[MIEN_WORLD_STORE].anchors[0] = world->now;
}

/* Until an entry is listed, or in use, its handle is MIEN_NONE. */
static void restore_vacancy(mien_world *world, mien_entity last)
{
    uint32_t number = mien_entry_number(last);
    if (number < world->entries_used && world->entries[number].handle == MIEN_NONE) {
        mien_retire(world, last == number ? 1u << MIEN_ENTRY_BITS | number : last);
    }
}

static void restore_event(const mien_restorer *in)
{
    mien_world *world = in->world;
    if (world->queue.count < world->queue.capacity) {
        mien_pending *event = &world->events[mien_ring_at(&world->queue, world->queue.count)];
        mien_unpack_piece(in, MIEN_PIECE_PENDING, event);
        world->queue.count +=
            mien_unpack_piece(in, MIEN_PIECE_EVENT_RECORD, &event->event_record) &&
            mien_check_point(event->position) == MIEN_OK;
    }
}

/* A game may well index a table by the kind. */
static void restore_notice(const mien_restorer *in)
{
    mien_world *world = in->world;
    uint32_t kind = in->reader.record.notice.kind;
    if (kind >= MIEN_START && kind <= MIEN_CHANGE) {
        mien_unpack_piece(in, MIEN_PIECE_NOTICE,
                          &world->notices[mien_ring_at(&world->outbox, world->outbox.count++)]);
    }
}

static void restore_entities(mien_restorer *in)
{
    const uint8_t *start = in->reader.next;
    mien_match_names(in);
    in->reader.next = start;
    while (mien_read_record(&in->reader)) {
        uint32_t tag = in->reader.frame.tag;
        if (tag == MIEN_SAVED_LEAVES) {
            mien_restore_leaves(in);
        } else if (tag >= MIEN_SAVED_ENTITY && tag <= MIEN_SAVED_MARK) {
            mien_restore_belonging(in);
        }
    }
    in->reader.next = start;
}

static void restore_orders_and_messages(mien_restorer *in)
{
    mien_world *world = in->world;
    const mien_saved_record *record = &in->reader.record;
    while (mien_read_record(&in->reader)) {
        uint32_t tag = in->reader.frame.tag;
        if (tag == MIEN_SAVED_VACANCY) {
            restore_vacancy(world, record->handle);
        } else if (tag == MIEN_SAVED_FILING) {
            mien_grid_update(world, mien_slot_of(world, record->handle));
        } else if (tag == MIEN_SAVED_EVENT) {
            restore_event(in);
        } else if (tag == MIEN_SAVED_NOTICE) {
            restore_notice(in);
        }
    }
}

/* ---- Actions -------------------------------------------------------------------------------- */

/* Whether a joint action has both its sides, each pointing at the other. */
static int is_paired(const mien_world *world, uint32_t slot)
{
    const mien_mind *mind = &world->minds[slot];
    if (!(mien_action_at(world->view, mind->move.action)->flags & MIEN_ACTION_JOINT)) {
        return !mind->is_partner;
    }
    const mien_mind *other = &world->minds[mien_slot_of(world, mind->move.target)];
    return other->stage != 0 && other->is_partner != mind->is_partner &&
           other->move.action == mind->move.action && other->move.target == world->handles[slot];
}

static int can_go_on(const mien_restorer *in, uint32_t slot)
{
    const mien_world *world = in->world;
    const mien_move *move = &world->minds[slot].move;
    if (in->is_whole || !is_paired(world, slot)) {
        return is_paired(world, slot);
    }
    uint32_t target = mien_slot_of(world, move->target);
    return mien_action_at(world->view, move->action)->behaviour.sort == world->slots[target].sort &&
           mien_has_room(world, target);
}

static void settle_in(mien_restorer *in, uint32_t slot)
{
    mien_world *world = in->world;
    mien_grid_update(world, slot);
    if (!world->has_beats || world->minds[slot].stage == 0) {
        return;
    }
    mien_mind *mind = &world->minds[slot];
    if (!can_go_on(in, slot)) {
        in->report.actions_cancelled++;
        mind->stage = mind->is_partner = 0;
        mind->until = MIEN_NEVER;
    } else if (!mind->is_partner && mien_is_alive(world, mind->move.target)) {
        world->slots[mien_slot_of(world, mind->move.target)].users++;
    }
}

static void restore_world(mien_restorer *in)
{
    mien_world *world = in->world;
    empty_world(in);
    in->store = &world->stores[MIEN_WORLD_STORE];
    restore_entities(in);
    restore_orders_and_messages(in);
    for (uint32_t number = 0; number < world->entries_used; number++) {
        restore_vacancy(world, number);
    }
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        settle_in(in, slot);
    }
}

static mien_status check_newcomer(mien_restorer *in)
{
    const mien_world *world = in->world;
    const uint8_t *start = in->reader.next;
    while (in->reader.frame.tag != MIEN_SAVED_ENTITY) {
        mien_read_record(&in->reader);
    }
    in->reader.next = start;
    mien_key key = mien_restored_key(in, in->reader.record.entity.key);
    if (mien_ref_by_key(world, key).slot != world->nobody) {
        return MIEN_KEY_IN_USE;
    }
    if (mien_is_full(world)) {
        return MIEN_WORLD_FULL;
    }
    return mien_outbox_has_room(world) ? MIEN_OK : MIEN_OUTBOX_FULL;
}

/* A whole world, if `entity` is null. */
static mien_status restore(mien_world *world, const void *bytes, uint64_t size, mien_entity *entity,
                           mien_restore_report *report)
{
    mien_restorer in;
    mien_status status = begin(&in, world, bytes, size, report, !entity);
    status = status == MIEN_OK && entity ? check_newcomer(&in) : status;
    if (status != MIEN_OK) {
        return status;
    }
    if (entity) {
        restore_entities(&in);
        settle_in(&in, in.slot);
        mien_post_resumed(world, in.slot);
        *entity = world->handles[in.slot];
    } else {
        restore_world(&in);
    }
    if (report) {
        *report = in.report;
    }
    return MIEN_OK;
}

mien_status mien_restore(mien_world *world, const void *bytes, uint64_t size,
                         mien_restore_report *report)
{
    return restore(world, bytes, size, NULL, report);
}

mien_status mien_restore_entity(mien_world *world, const void *bytes, uint64_t size,
                                mien_entity *entity, mien_restore_report *report)
{
    if (!entity) {
        return MIEN_BAD_ARGUMENT;
    }
    *entity = 0;
    return restore(world, bytes, size, entity, report);
}
