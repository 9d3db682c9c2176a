/* Keeps, weighs, drops and retires those who have been despawned. */
#include "absentees.h"

#include "memories.h"
#include "ties.h"
#include "world/keys.h"
#include "world/outbox.h"
#include "world/slots.h"

/* An absentee is as significant as the most significant thing that refers to it. These are on the
 * scale of memories, which is about seconds until they are forgotten. */
#define WEIGHT_OF_A_STRANGER 1e-20f
#define WEIGHT_OF_A_TIE 1e5f
#define WEIGHT_OF_A_ROLE 1e12f

static void remove_all_ties(mien_world *world, uint32_t slot)
{
    while (mien_first_tie_of(world, slot) != MIEN_NONE) {
        mien_remove_tie(world, mien_first_tie_of(world, slot));
    }
}

void mien_depart(mien_world *world, uint32_t slot)
{
    mien_forget(world, slot, 0, 0, 0);
    slot = mien_vacate(world, slot);
    for (uint32_t tie = mien_first_tie_of(world, slot); tie != MIEN_NONE;
         tie = mien_next_tie(world, tie)) {
        mien_touch_tie(world, tie);
    }
}

static int has_lasting_ties(const mien_world *world, uint32_t slot)
{
    uint32_t tie = mien_first_tie_of(world, slot);
    while (tie != MIEN_NONE && !mien_is_lasting(&world->ties[tie])) {
        tie = mien_next_tie(world, tie);
    }
    return tie != MIEN_NONE;
}

void mien_drop_absentee(mien_world *world, uint32_t slot)
{
    /* If it comes back, its save or its definition may claim roles that have since ended. */
    uint32_t character = world->slots[slot].character;
    if (has_lasting_ties(world, slot) ||
        (character != MIEN_NONE && mien_character_at(world->view, character)->ties.count > 0)) {
        world->unrecorded_keys |= mien_key_bit(world->slots[slot].key);
    }
    remove_all_ties(world, slot);
    mien_free_absent_slot(world, slot);
}

/* ---- Retiring ------------------------------------------------------------------------------- */

static int is_in_queue(const mien_world *world, mien_key key)
{
    for (uint32_t i = 0; i < world->queue.count; i++) {
        const mien_event_record *record = &world->events[mien_ring_at(&world->queue, i)].record;
        if (record->actor == key || record->target == key || record->source == key) {
            return 1;
        }
    }
    return 0;
}

/* `slot` is nobody if the world has no record of the key. */
static void end_all_ties(mien_world *world, mien_key key, uint32_t slot)
{
    for (uint32_t owner = mien_first_known(world); owner != world->nobody;
         owner = mien_next_known(world, owner)) {
        uint32_t tie = mien_find_tie(world, owner, key);
        if (tie == MIEN_NONE) {
            continue;
        }
        if (slot == world->nobody && world->ties[tie].roles) {
            world->unrecorded_keys |= mien_key_bit(key);
        }
        mien_break_tie(world, tie);
    }
    if (slot != world->nobody) {
        remove_all_ties(world, slot);
        world->slots[slot].absence = MIEN_RETIRED;
    }
}

void mien_retire_key(mien_world *world, mien_key key)
{
    uint32_t slot = mien_slot_by_key(world, key);
    MIEN_ASSERT(!mien_is_present(world, slot));
    if (slot != world->nobody && world->slots[slot].absence != MIEN_RETIRED &&
        is_in_queue(world, key)) {
        world->slots[slot].absence = MIEN_RETIRING;
        world->is_retiring = 1;
    } else {
        end_all_ties(world, key, slot);
    }
}

void mien_finish_retiring(mien_world *world)
{
    if (!world->is_retiring) {
        return;
    }
    world->is_retiring = 0;
    for (uint32_t slot = mien_first_absentee(world); slot < world->nobody; slot++) {
        if (world->slots[slot].absence == MIEN_RETIRING) {
            mien_retire_key(world, world->slots[slot].key);
        }
    }
}

static void rename_in_record(mien_event_record *record, mien_key from, mien_key to)
{
    record->actor = record->actor == from ? to : record->actor;
    record->target = record->target == from ? to : record->target;
    record->source = record->source == from ? to : record->source;
}

/* Gives a retired absentee another key, which the memories and events about it follow. */
static void give_up_key(mien_world *world, uint32_t slot)
{
    mien_key key = world->slots[slot].key;
    if (world->slots[slot].absence == MIEN_RETIRING) {
        end_all_ties(world, key, slot);
    }
    mien_key other = mien_make_up_key(world);
    mien_remove_key(world, slot);
    world->slots[slot].key = other;
    mien_insert_key(world, slot);
    /* Renaming in a free memory does no harm. */
    for (uint32_t memory = 0; memory < world->memory_pool.used; memory++) {
        rename_in_record(&world->memories[memory], key, other);
    }
    for (uint32_t i = 0; i < world->queue.count; i++) {
        rename_in_record(&world->events[mien_ring_at(&world->queue, i)].record, key, other);
    }
}

/* ---- Making room ---------------------------------------------------------------------------- */

static void weigh_key(const mien_world *world, mien_key key, float weight)
{
    float *kept = &world->absentee_weights[key ? mien_slot_by_key(world, key) : world->nobody];
    *kept = weight > *kept ? weight : *kept;
}

static void weigh_record(const mien_world *world, const mien_event_record *record, float weight)
{
    weigh_key(world, record->actor, weight);
    weigh_key(world, record->target, weight);
    weigh_key(world, record->source, weight);
}

static void weigh_by_references_from(const mien_world *world, uint32_t slot)
{
    for (uint32_t tie = mien_first_tie_of(world, slot); tie != MIEN_NONE;
         tie = mien_next_tie(world, tie)) {
        const mien_tie *record = &world->ties[tie];
        weigh_key(world, record->to, mien_is_lasting(record) ? WEIGHT_OF_A_ROLE : WEIGHT_OF_A_TIE);
    }
    for (uint32_t memory = mien_first_memory_of(world, slot); memory != MIEN_NONE;
         memory = mien_next_memory(world, memory)) {
        const mien_event_record *record = &world->memories[memory];
        weigh_record(world, record, mien_memory_significance(world, record, world->now));
    }
}

/* A character that nothing here refers to may still be known to another who is streamed out. So it
 * outlasts a thing of which the same is true. */
static void weigh_absentees(const mien_world *world)
{
    for (uint32_t slot = mien_first_absentee(world); slot < world->nobody; slot++) {
        const mien_slot *record = &world->slots[slot];
        int may_return = record->sort == MIEN_SORT_CHARACTER && record->absence == MIEN_AWAY;
        float least = may_return ? WEIGHT_OF_A_STRANGER : 0;
        world->absentee_weights[slot] =
            has_lasting_ties(world, slot) ? WEIGHT_OF_A_ROLE / 2 : least;
    }
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        weigh_by_references_from(world, slot);
    }
    for (uint32_t word = 0; word < mien_count(world->view, MIEN_WORDS); word++) {
        weigh_key(world, *mien_word_at(world->view, word), WEIGHT_OF_A_ROLE);
    }
    for (uint32_t i = 0; i < world->queue.count; i++) {
        weigh_record(world, &world->events[mien_ring_at(&world->queue, i)].record, FLT_MAX);
    }
}

static void drop_weighed(mien_world *world, uint32_t slot)
{
    float *weights = world->absentee_weights;
    if (weights[slot] > WEIGHT_OF_A_STRANGER) {
        mien_post_loss(world, MIEN_LOST_ABSENTEE, world->slots[slot].key, 0, 0);
    }
    weights[slot] = weights[mien_first_absentee(world)];
    mien_drop_absentee(world, slot);
}

static uint32_t lightest_absentee(const mien_world *world)
{
    const float *weights = world->absentee_weights;
    uint32_t lightest = mien_first_absentee(world);
    for (uint32_t slot = lightest + 1; slot < world->nobody; slot++) {
        if (weights[slot] < weights[lightest] ||
            (weights[slot] == weights[lightest] &&
             world->slots[slot].key < world->slots[lightest].key)) {
            lightest = slot;
        }
    }
    return lightest;
}

/* Weighing reads every tie and memory, so it frees a batch of slots and not only one. */
static void drop_least_absentees(mien_world *world)
{
    const uint32_t largest_batch = 256;
    uint32_t batch = (world->nobody - world->def.capacity) / 8;
    batch = batch < largest_batch ? batch : largest_batch;
    weigh_absentees(world);
    for (uint32_t slot = mien_first_absentee(world); slot < world->nobody; slot++) {
        if (world->absentee_weights[slot] == 0) {
            drop_weighed(world, slot);
        }
    }
    while (mien_first_absentee(world) - world->entity_count < batch) {
        drop_weighed(world, lightest_absentee(world));
    }
}

int mien_make_room_for(mien_world *world, mien_key key)
{
    uint32_t slot = mien_slot_by_key(world, key);
    int was_absent = slot != world->nobody && !mien_is_present(world, slot);
    if (was_absent && world->slots[slot].absence == MIEN_AWAY) {
        return 1;
    }
    if (was_absent) {
        give_up_key(world, slot);
    }
    if (world->entity_count == mien_first_absentee(world)) {
        drop_least_absentees(world);
    }
    return was_absent;
}
