/* Restores an entity, and all that belongs to it but its leaves. */
#include "alarms.h"
#include "keys.h"
#include "maths.h"
#include "memory.h"
#include "pick.h"
#include "restore.h"
#include "space.h"
#include "spawn.h"
#include "ties.h"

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

static void restore_body(mien_site *site, const mien_saved_entity *saved)
{
    if (saved->is_placed && mien_check_point(saved->body.position) == MIEN_OK) {
        site->is_placed = 1;
        site->body = saved->body;
        site->body.facing[0] = (float)mien_clamp(saved->body.facing[0], -1, 1);
        site->body.facing[1] = (float)mien_clamp(saved->body.facing[1], -1, 1);
    }
}

static void restore_entity(mien_restorer *in, const mien_saved_entity *saved)
{
    mien_world *world = in->world;
    mien_entity handle = in->is_whole ? saved->handle : mien_next_handle(world);
    uint32_t slot = mien_slot_of(handle);
    in->slot = world->nobody;
    in->store = NULL;
    if (slot >= world->slots_used || world->handles[slot] || handle == slot) {
        return;
    }
    uint32_t character = find(in, MIEN_CHARACTERS, saved->character);
    mien_occupy(world, handle, character, mien_restored_key(in, saved->key));
    mien_slot *record = &world->slots[slot];
    if (character == MIEN_NONE && saved->sort == MIEN_SORT_THING) {
        record->sort = MIEN_SORT_THING;
    }
    in->report.definitions_lost += saved->character && character == MIEN_NONE;
    record->picks_made = saved->picks_made;
    record->control = saved->control & (MIEN_CONTROLLED | MIEN_ANIMATED);
    mien_draw draw = {saved->seed, saved->number, find(in, MIEN_POPULATIONS, saved->population)};
    world->draws[slot] = draw;
    restore_body(&world->sites[slot], saved);
    mien_note_pace(world, slot, saved->pace);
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

int mien_restore_deed(const mien_restorer *in, const mien_saved_deed *saved, mien_deed *deed)
{
    uint32_t event = find(in, MIEN_EVENTS, saved->event);
    deed->actor = mien_restored_key(in, saved->actor);
    deed->target = mien_restored_key(in, saved->target);
    deed->source = mien_restored_key(in, saved->source);
    deed->time = mien_restored_time(in, saved->time, in->world->now);
    deed->amount = mien_finite_or_zero(saved->amount);
    deed->event = (uint16_t)event;
    deed->confidence =
        saved->confidence < MIEN_NARROW_SCALE ? saved->confidence : (uint16_t)MIEN_NARROW_SCALE;
    return event != MIEN_NONE;
}

static void restore_memory(mien_restorer *in, const mien_saved_deed *saved)
{
    const mien_world *world = in->world;
    mien_deed deed;
    if (mien_restore_deed(in, saved, &deed) && saved->place < world->def.memories &&
        mien_event_at(world->view, deed.event)->half_life > 0) {
        mien_memories_of(world, in->slot)[saved->place] = deed;
    } else {
        in->report.memories_dropped++;
    }
}

/* False if it cannot go on. Whether it still fits with its target is seen once all are there. */
static int restore_move(const mien_restorer *in, const mien_saved_mind *saved, mien_move *move)
{
    const mien_world *world = in->world;
    uint32_t kind = saved->motive_kind;
    int has_motive = kind == MIEN_ACTIONS || kind == MIEN_GOALS || kind == MIEN_ROUTINES;
    move->action = find(in, MIEN_ACTIONS, saved->action);
    move->target = in->is_whole ? saved->target
                                : world->handles[mien_party_named(world, saved->target_key).slot];
    move->score = (float)mien_clamp(saved->score, 0, 1);
    move->motive = has_motive ? find(in, kind, saved->motive) : 0;
    move->motive_tag = has_motive ? saved->motive_kind : (uint16_t)0;
    move->step = saved->step;
    return in->report.is_same_blob && move->action != MIEN_NONE && move->motive != MIEN_NONE &&
           saved->stage >= MIEN_START && saved->stage <= MIEN_PERFORM;
}

static void restore_mind(mien_restorer *in, const mien_saved_mind *saved)
{
    mien_world *world = in->world;
    if (!world->has_beats || world->slots[in->slot].pace == 0) {
        in->report.actions_cancelled += saved->action != 0;
        return;
    }
    mien_mind *mind = &world->minds[in->slot];
    int goes_on = restore_move(in, saved, &mind->move);
    in->report.actions_cancelled += saved->action && !goes_on;
    mind->stage = goes_on ? (uint8_t)saved->stage : (uint8_t)0;
    mind->is_partner = goes_on && saved->is_partner;
    mind->since = mien_restored_time(in, saved->since, world->now);
    mind->until = goes_on ? mien_restored_time(in, saved->until, MIEN_NEVER) : MIEN_NEVER;
    mien_set_alarm(world, in->slot, mien_restored_time(in, saved->alarm, MIEN_NEVER));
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
    static const uint8_t tags[] = {0,          MIEN_ACTIONS, MIEN_ACTIONS, MIEN_ROUTINES,
                                   MIEN_RULES, MIEN_CHOICES};
    const mien_world *world = in->world;
    mien_time time = mien_restored_time(in, (mien_time)(mark->value & INT64_MAX), MIEN_NEVER);
    uint32_t index = mark->kind > 0 && mark->kind < sizeof tags
                         ? find(in, tags[mark->kind], mark->id)
                         : MIEN_NONE;
    if (mark->kind == MIEN_MARK_FED && world->def.senses == MIEN_SENSES_FED &&
        mark->place < world->def.candidates && in->is_whole) {
        world->fed[in->slot * world->def.candidates + mark->place] = mark->target;
    } else if (index == MIEN_NONE) {
        return;
    } else if (mark->kind == MIEN_MARK_COOLDOWN &&
               mien_action_at(world->view, index)->cooldown_index != MIEN_NONE) {
        *mien_cooldown_of(world, in->slot, mien_action_at(world->view, index)->cooldown_index) =
            time;
    } else if (mark->kind == MIEN_MARK_SHUN && mark->place < MIEN_SHUNS) {
        mien_shun shun = {time, index, mark->target};
        world->minds[in->slot].shuns[mark->place] = shun;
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
