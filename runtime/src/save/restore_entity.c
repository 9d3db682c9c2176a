/* Restores an entity, and all that belongs to it but its leaves. */
#include "eval/pick.h"
#include "format/maths.h"
#include "saved_fields.h"
#include "social/memory.h"
#include "social/space.h"
#include "social/ties.h"
#include "world/keys.h"
#include "world/slots.h"
#include "world/timers.h"

mien_time mien_restored_time(const mien_restorer *in, mien_time time, mien_time latest)
{
    /* What is past may lie before this world began. */
    mien_time earliest = latest == MIEN_NEVER ? 0 : -MIEN_MAX_TIME / 2;
    if (time != MIEN_NEVER) {
        time = time > earliest - in->shift ? time + in->shift : earliest;
    }
    return time < latest ? time : latest;
}

/* A character's key is its id, so it follows a rename. */
mien_key mien_restored_key(const mien_restorer *in, mien_key key)
{
    const mien_view *view = in->world->view;
    uint32_t renamed = in->report.is_same_blob ? MIEN_NONE : mien_find(view, MIEN_CHARACTERS, key);
    return renamed == MIEN_NONE ? key : mien_character_at(view, renamed)->label.id;
}

static uint32_t find(const mien_restorer *in, uint32_t tag, mien_id id)
{
    return mien_find(in->world->view, (mien_tag)tag, id);
}

static void restore_entity(mien_restorer *in, const mien_saved_entity *saved)
{
    mien_world *world = in->world;
    mien_entity handle = in->is_whole ? saved->handle : mien_next_handle(world);
    uint32_t number = mien_entry_number(handle);
    in->slot = world->nobody;
    in->store = NULL;
    if (in->is_whole && (number >= world->entries_used ||
                         world->entries[number].handle != MIEN_NONE || handle == number)) {
        return;
    }
    mien_slot was;
    int is_defined = mien_unpack_piece(in, MIEN_PIECE_SLOT, &was);
    uint32_t slot = mien_occupy(world, handle, was.character, was.key);
    mien_slot *record = &world->slots[slot];
    if (!is_defined) {
        record->sort = was.sort == MIEN_SORT_THING ? was.sort : record->sort;
        in->report.definitions_lost += saved->character != 0;
    }
    record->picks_made = was.picks_made;
    record->control = was.control & (MIEN_CONTROLLED | MIEN_ANIMATED);
    slot = mien_note_pace(world, slot, saved->pace);
    mien_unpack_piece(in, MIEN_PIECE_DRAW, &world->draws[slot]);
    if (saved->is_placed && mien_check_point(saved->body.position) == MIEN_OK) {
        mien_unpack_piece(in, MIEN_PIECE_SITE, &world->sites[slot]);
        world->sites[slot].is_placed = 1;
    }
    in->slot = in->holder = slot;
    in->store = &world->stores[MIEN_ENTITY_STORE];
    /* In case no leaves follow. */
    in->store->anchors[slot] = world->now;
}

static void restore_tie(mien_restorer *in, const mien_saved_tie *saved)
{
    mien_world *world = in->world;
    in->store = NULL;
    if (saved->place >= world->def.ties || saved->to == 0) {
        return;
    }
    in->store = &world->stores[MIEN_TIE_STORE];
    in->holder = mien_first_tie(world, in->slot) + saved->place;
    mien_tie tie = {mien_restored_key(in, saved->to), 0,
                    saved->age < world->def.ties ? world->def.ties - saved->age : 1, 0};
    for (uint32_t bit = 0; bit < MIEN_MAX_ROLES; bit++) {
        if (saved->roles >> bit & 1 && in->roles[bit] != MIEN_NONE) {
            tie.roles |= UINT64_C(1) << in->roles[bit];
        }
    }
    world->ties[in->holder] = tie;
}

static void restore_memory(mien_restorer *in, const mien_saved_event_record *saved)
{
    const mien_world *world = in->world;
    mien_event_record event_record;
    if (mien_unpack_piece(in, MIEN_PIECE_EVENT_RECORD, &event_record) &&
        saved->place < world->def.memories &&
        mien_event_at(world->view, event_record.event)->half_life > 0) {
        mien_memories_of(world, in->slot)[saved->place] = event_record;
    } else {
        in->report.memories_dropped++;
    }
}

/* False if it cannot go on. Whether it still fits with its target is seen once all are there. */
static int restore_move(const mien_restorer *in, const mien_saved_mind *saved, mien_mind *mind)
{
    const mien_world *world = in->world;
    mien_move *move = &mind->move;
    int is_known = mien_unpack_piece(in, MIEN_PIECE_MIND, mind);
    if (!in->is_whole) {
        move->target = world->handles[mien_ref_by_key(world, saved->target_key).slot];
    }
    uint32_t tag = move->behaviour_tag;
    if (tag == MIEN_ACTIONS || tag == MIEN_GOALS || tag == MIEN_ROUTINES) {
        move->behaviour = find(in, tag, saved->behaviour);
    } else {
        move->behaviour = move->behaviour_tag = 0;
    }
    return in->report.is_same_blob && is_known && move->behaviour != MIEN_NONE &&
           saved->stage >= MIEN_START && saved->stage <= MIEN_PERFORM;
}

static void restore_mind(mien_restorer *in, const mien_saved_mind *saved)
{
    mien_world *world = in->world;
    if (world->has_beats && mien_is_awake(world, in->slot)) {
        mien_mind *mind = &world->minds[in->slot];
        mien_set_timer(world, in->slot, mien_restored_time(in, saved->timer, MIEN_NEVER));
        if (restore_move(in, saved, mind)) {
            mind->is_partner = saved->is_partner != 0;
            return;
        }
        mind->stage = mind->is_partner = 0;
        mind->until = MIEN_NEVER;
    }
    in->report.actions_cancelled += saved->action != 0;
}

static void restore_answer(const mien_restorer *in, const mien_saved_mark *mark, uint32_t index)
{
    const mien_choice *choice = mien_choice_at(in->world->view, index);
    mien_held_list list = mien_held_answers(in->world, choice, in->slot);
    uint32_t option = find(in, MIEN_OPTIONS, mark->value) - choice->options.first;
    if (mark->place < list.count) {
        list.answers[mark->place].target = mark->target;
        list.answers[mark->place].option = option < choice->options.count ? option + 1 : 0;
    }
}

static void restore_mark(const mien_restorer *in, const mien_saved_mark *mark)
{
    const mien_world *world = in->world;
    mien_time time = mien_restored_time(in, (mien_time)(mark->value & INT64_MAX), MIEN_NEVER);
    uint32_t tag = mien_marked_tag(mark->kind);
    uint32_t index = tag ? find(in, tag, mark->id) : MIEN_NONE;
    if (mark->kind == MIEN_MARK_FED && world->def.senses == MIEN_SENSES_FED &&
        mark->place < world->def.candidates && in->is_whole) {
        world->fed[in->slot * world->def.candidates + mark->place] = mark->target;
    } else if (index == MIEN_NONE) {
        return;
    } else if (mark->kind == MIEN_MARK_COOLDOWN &&
               mien_action_at(world->view, index)->cooldown_index != MIEN_NONE) {
        *mien_cooldown_of(world, in->slot, mien_action_at(world->view, index)->cooldown_index) =
            time;
    } else if (mark->kind == MIEN_MARK_RETRY_DELAY && mark->place < MIEN_RETRY_DELAYS) {
        mien_retry_delay delay = {time, index, mark->target};
        mien_retry_delays_of(world, in->slot)[mark->place] = delay;
    } else if (mark->kind == MIEN_MARK_CURSOR) {
        *mien_cursor_of(world, in->slot, index) = (uint8_t)mark->value;
    } else if (mark->kind == MIEN_MARK_TRIGGER &&
               index < mien_summary_of(world->view)->trigger_count) {
        *mien_trigger_of(world, in->slot, index) = 1;
    } else if (mark->kind == MIEN_MARK_HELD) {
        restore_answer(in, mark, index);
    }
}

void mien_restore_belonging(mien_restorer *in)
{
    const mien_saved_record *record = &in->reader.record;
    uint32_t tag = in->reader.frame.tag;
    if (tag == MIEN_SAVED_ENTITY) {
        restore_entity(in, &record->entity);
    } else if (in->slot == in->world->nobody) {
        return;
    } else if (tag == MIEN_SAVED_TIE) {
        restore_tie(in, &record->tie);
    } else if (tag == MIEN_SAVED_MEMORY) {
        restore_memory(in, &record->memory);
    } else if (tag == MIEN_SAVED_MIND) {
        restore_mind(in, &record->mind);
    } else {
        restore_mark(in, &record->mark);
    }
}
