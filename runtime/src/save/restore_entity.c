/* Restores an entity, and everything that belongs to it except its leaves, ties and memories. */
#include "eval/lines.h"
#include "eval/pick.h"
#include "mind/commitment.h"
#include "saved_fields.h"
#include "world/keys.h"
#include "world/slots.h"
#include "world/timers.h"

#include <string.h>

/* A whole world keeps its handles. Each must have a generation, and an entry not yet restored. */
static int is_handle_available(const mien_world *world, mien_entity handle)
{
    uint32_t number = mien_entry_number(handle);
    return handle != number && number < world->entries_used &&
           world->entries[number].handle == MIEN_NONE;
}

static void restore_identity(mien_restorer *in, const mien_saved_entity *saved, uint32_t slot)
{
    mien_world *world = in->world;
    /* A thing stays a thing, even if its definition is gone. */
    if (world->slots[slot].character == MIEN_NONE && saved->sort == MIEN_SORT_THING) {
        world->slots[slot].sort = MIEN_SORT_THING;
    }
    mien_unpack_entity(in, saved, slot);
    in->holder = slot;
    in->store = &world->stores[MIEN_ENTITY_STORE];
    /* A forged save may have no leaves for it. */
    in->store->anchors[slot] = world->now;
}

void mien_restore_slot(mien_restorer *in)
{
    const mien_saved_entity *saved = &in->reader.record.entity;
    mien_world *world = in->world;
    in->slot = world->nobody;
    in->store = NULL;
    if (in->is_whole && !is_handle_available(world, saved->handle)) {
        return;
    }
    uint32_t character = mien_find(world->view, MIEN_CHARACTERS, saved->character);
    in->arrival.key = mien_restored_key(in, saved->key);
    in->arrival.is_restored = 1;
    uint32_t slot =
        in->is_whole ? mien_occupy(world, saved->handle, character, in->arrival.key)
                     : mien_begin_arrival(world, &in->arrival, mien_next_handle(world), character);
    in->report.definitions_lost += character == MIEN_NONE && saved->character != 0;
    if (world->has_beats) {
        world->seat_numbers[slot] = saved->seat;
    }
    in->slot = mien_change_pace(world, slot, saved->pace);
    restore_identity(in, saved, in->slot);
}

void mien_restore_absentee(mien_restorer *in)
{
    mien_saved_absentee *saved = &in->reader.record.absentee;
    mien_world *world = in->world;
    mien_key key = mien_restored_key(in, saved->entity.key);
    in->slot = world->nobody;
    in->store = NULL;
    if (!mien_keeps_absentees(world) || !key || mien_slot_by_key(world, key) != world->nobody) {
        return;
    }
    uint32_t character = mien_find(world->view, MIEN_CHARACTERS, saved->entity.character);
    uint32_t slot = mien_occupy_absent(world, character, key);
    if (saved->absence == MIEN_RETIRING || saved->absence == MIEN_RETIRED) {
        world->slots[slot].absence = (uint8_t)saved->absence;
    }
    saved->entity.is_placed = 0;
    restore_identity(in, &saved->entity, slot);
}

/* Whether the action still agrees with its target is checked later, once every entity is back. */
void mien_restore_mind(mien_restorer *in)
{
    const mien_saved_mind *saved = &in->reader.record.mind;
    mien_world *world = in->world;
    if (world->has_beats) {
        mien_unpack_sweep(in, saved, &world->retries[in->slot].sweep);
    }
    if (world->has_beats && mien_is_awake(world, in->slot)) {
        mien_mind *mind = &world->minds[in->slot];
        mien_set_timer(world, in->slot, mien_restored_future(in, saved->timer));
        if (mien_unpack_mind(in, saved, mind)) {
            /* With no baselines on record, it is known only that nothing scored higher. */
            memset(mien_baselines_of(world, in->slot),
                   saved->reviewed == 0 ? mien_pack_baseline(mind->move.score) : 0,
                   world->behaviour_count);
            return;
        }
        mien_cancel_action(mind);
    }
    in->report.actions_cancelled += saved->action != 0;
}

/* ---- Marks ---------------------------------------------------------------------------------- */

MIEN_OUT_OF_LINE static mien_time marked_time(const mien_restorer *in, const mien_saved_mark *mark)
{
    return mien_restored_future(in, (mien_time)(mark->value & INT64_MAX));
}

/* A kind that a later version has added is kept nowhere. */
static void restore_marked_number(const mien_restorer *in, const mien_saved_mark *mark,
                                  uint32_t index)
{
    mien_marked_number number = mien_find_marked(in->world, in->slot, mark->kind, index);
    uint64_t value =
        number.size == sizeof(mien_time) ? (uint64_t)marked_time(in, mark) : mark->value;
    if (number.at) {
        memcpy(number.at, &value, number.size);
    }
}

static void restore_retry_delay(const mien_restorer *in, const mien_saved_mark *mark,
                                uint32_t action)
{
    mien_retries *retries = &in->world->retries[in->slot];
    if (retries->count < MIEN_RETRY_DELAYS) {
        mien_retry_delay delay = {marked_time(in, mark), action, mark->target};
        retries->delays[retries->count++] = delay;
    }
}

static void restore_held_answer(const mien_restorer *in, const mien_saved_mark *mark,
                                uint32_t index)
{
    const mien_view *view = in->world->view;
    const mien_choice *choice = mien_choice_at(view, index);
    mien_held_list list = mien_held_answers(in->world, choice, in->slot);
    uint32_t option = mien_find(view, MIEN_OPTIONS, mark->value) - choice->options.first;
    if (mark->place < list.count) {
        list.answers[mark->place].target = mark->target;
        list.answers[mark->place].option = option < choice->options.count ? option + 1 : 0;
    }
}

static void restore_last_line(const mien_restorer *in, const mien_saved_mark *mark, uint32_t line)
{
    uint32_t place = mark->place ? 0 : 1 + mien_line_at(in->world->view, line)->choice;
    mien_last_lines_of(in->world, in->slot)[place] = line + 1;
}

/* These are handles, so they mean nothing to an entity that is restored alone. */
static void restore_fed(const mien_restorer *in, const mien_saved_mark *mark)
{
    const mien_world_def *def = &in->world->def;
    if (in->is_whole && def->senses == MIEN_SENSES_FED && mark->place < def->candidates) {
        mien_fed_to(in->world, in->slot)[mark->place] = mark->target;
    }
}

void mien_restore_mark(mien_restorer *in)
{
    const mien_saved_mark *mark = &in->reader.record.mark;
    const mien_world *world = in->world;
    uint32_t tag = mien_marked_tag(mark->kind);
    uint32_t index = tag ? mien_find(world->view, (mien_tag)tag, mark->id) : 0;
    int is_shared = mark->kind == MIEN_MARK_LINE_COOLDOWN || mark->kind == MIEN_MARK_SPEECH;
    if (index == MIEN_NONE || (in->slot == world->nobody && !(is_shared && in->is_whole))) {
        return;
    }

    switch (mark->kind) {

    case MIEN_MARK_LAST_LINE:
        restore_last_line(in, mark, index);
        break;
    case MIEN_MARK_SPEECH:
        world->speeches[index].until = marked_time(in, mark);
        world->speeches[index].speaker = mark->target;
        break;

    case MIEN_MARK_RETRY_DELAY:
        restore_retry_delay(in, mark, index);
        break;
    case MIEN_MARK_HELD:
        restore_held_answer(in, mark, index);
        break;

    case MIEN_MARK_FED:
        restore_fed(in, mark);
        break;
    default:
        restore_marked_number(in, mark, index);
        break;
    }
}
