/* Keeps, weighs, drops and retires those who have been despawned. */
#include "absentees.h"

#include "memories.h"
#include "statuses.h"
#include "ties.h"
#include "world/keys.h"
#include "world/outbox.h"
#include "world/slots.h"

/* An absentee is as significant as the most significant thing that refers to it. These are on the
 * scale of memories, which is about seconds until they are forgotten. */
#define WEIGHT_OF_A_STRANGER 1e-20f
#define WEIGHT_OF_A_MENTION 1.0f
#define WEIGHT_OF_A_TIE 1e4f
#define WEIGHT_OF_A_ROLE 1e6f
#define WEIGHT_OF_A_NAME 1e12f

static void remove_all_ties(mien_world *world, uint32_t slot)
{
    while (mien_first_tie_of(world, slot) != MIEN_NONE) {
        mien_remove_tie(world, mien_first_tie_of(world, slot));
    }
}

static void count_mention(mien_world *world, mien_key key, int change)
{
    uint32_t slot = mien_slot_by_key(world, key);
    uint8_t *mentions = &world->slots[slot].mentions;
    if (slot != world->nobody && *mentions < UINT8_MAX && *mentions + change >= 0) {
        *mentions = (uint8_t)(*mentions + change);
    }
}

void mien_count_mentions(mien_world *world, const mien_event_record *memory, int change)
{
    count_mention(world, memory->actor, change);
    count_mention(world, memory->target, change);
    count_mention(world, mien_keeps_items(world) ? memory->item : 0, change);
}

void mien_depart(mien_world *world, uint32_t slot)
{
    for (uint32_t memory = 0; (memory = mien_first_memory_of(world, slot)) != MIEN_NONE;) {
        const mien_event_record *record = mien_memory_at(world, memory);
        mien_count_mentions(world, record, mien_confidence(world, record) > 0);
        mien_remove_item(&world->memory_pool, slot, memory);
    }
    if (!mien_keeps_absentees(world)) {
        mien_clear_stacks(world, slot);
    }
    mien_unrank(&world->stack_pool, slot);
    slot = mien_vacate(world, slot);
    for (uint32_t tie = mien_first_tie_of(world, slot); tie != MIEN_NONE;
         tie = mien_next_tie(world, tie)) {
        mien_touch_tie(world, tie);
    }
}

static int has_lasting_tie(const mien_world *world, uint32_t slot)
{
    uint32_t tie = mien_first_tie_of(world, slot);
    while (tie != MIEN_NONE && !(world->ties[tie].flags & MIEN_TIE_PINNED)) {
        tie = mien_next_tie(world, tie);
    }
    return tie != MIEN_NONE;
}

/* Whether its record is needed to say which of the roles in its save or its definition still hold.
 */
static int has_roles_to_settle(const mien_world *world, uint32_t slot)
{
    const mien_slot *record = &world->slots[slot];
    const mien_character *character =
        record->character == MIEN_NONE ? NULL : mien_world_character(world, record->character);
    return (character && character->label.id == record->key && character->ties.count > 0) ||
           has_lasting_tie(world, slot);
}

/* Forgets an absentee, with its ties. The first absentee moves to its slot. */
static void drop_absentee(mien_world *world, uint32_t slot, int is_a_loss)
{
    mien_key key = world->slots[slot].key;
    if (is_a_loss) {
        mien_post_loss(world, MIEN_LOST_ABSENTEE, key, 0, 0);
    }
    if (has_roles_to_settle(world, slot)) {
        world->unrecorded_keys |= mien_key_bit(key);
    }
    mien_clear_stacks(world, slot);
    remove_all_ties(world, slot);
    world->absentee_weights[slot] = world->absentee_weights[mien_first_absentee(world)];
    mien_free_absent_slot(world, slot);
    world->has_loose_ends = 1;
}

/* ---- Room for roles ------------------------------------------------------------------------- */

/* Evicts the oldest role that leads to someone unknown, and gives whether there was one. */
static int evict_loose_role(mien_world *world, uint32_t slot)
{
    for (uint32_t tie = mien_first_tie_of(world, slot); tie != MIEN_NONE;
         tie = mien_next_tie(world, tie)) {
        const mien_tie *record = &world->ties[tie];
        if (record->roles && !(record->flags & MIEN_TIE_AUTHORED) &&
            mien_slot_by_key(world, record->to) == world->nobody) {
            world->unrecorded_keys |= mien_key_bit(record->to);
            mien_evict_tie(world, tie);
            return 1;
        }
    }
    return 0;
}

/* An absentee goes whole, since a record that lacked some of its roles would pass for a whole one.
 * The search for loose roles reads every tie, so it takes one from each owner. */
int mien_make_room_to_pin(mien_world *world, uint32_t count)
{
    while (!mien_has_room_to_pin(world, count) && world->has_loose_ends) {
        world->has_loose_ends = 0;
        uint32_t slot = world->nobody;
        while (slot > mien_first_absentee(world) && !has_lasting_tie(world, slot - 1)) {
            slot--;
        }
        if (slot > mien_first_absentee(world)) {
            drop_absentee(world, slot - 1, 1);
            continue;
        }
        for (slot = 0; slot < world->entity_count; slot++) {
            world->has_loose_ends |= evict_loose_role(world, slot);
        }
    }
    return count == 0 || mien_has_room_to_pin(world, count);
}

/* ---- Retiring ------------------------------------------------------------------------------- */

static int is_in_queue(const mien_world *world, mien_key key)
{
    for (uint32_t i = 0; i < world->queue.count; i++) {
        const mien_event_record *record = &mien_queued_at(world, i)->record;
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

MIEN_OUT_OF_LINE static void rename_in_record(const mien_world *world, mien_event_record *record,
                                              mien_key from, mien_key to)
{
    record->actor = record->actor == from ? to : record->actor;
    record->target = record->target == from ? to : record->target;
    record->source = record->source == from ? to : record->source;
    if (mien_keeps_items(world) && record->item == from) {
        record->item = to;
    }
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
        rename_in_record(world, mien_memory_at(world, memory), key, other);
    }
    for (mien_stack *stack = world->stacks; stack < world->stacks + world->stack_pool.used;
         stack++) {
        stack->by = stack->by == key ? other : stack->by;
    }
    for (uint32_t i = 0; i < world->queue.count; i++) {
        rename_in_record(world, &mien_queued_at(world, i)->record, key, other);
    }
}

/* Each step must go further back, so that even a forged save cannot make this loop for ever. */
mien_key mien_key_as_of(const mien_world *world, mien_key key, uint64_t spawn_count)
{
    for (uint64_t later = UINT64_MAX;;) {
        uint64_t predecessor = mien_predecessor_of(world, mien_slot_by_key(world, key));
        if (predecessor <= spawn_count || predecessor >= later) {
            return key;
        }
        key = mien_key_made_from(predecessor);
        later = predecessor;
    }
}

/* ---- Making room ---------------------------------------------------------------------------- */

enum { FILTER_WORDS = MIEN_SHORTCUTS ? 128 : 1 };

/* Most keys are of the living, and a Bloom filter of the absentees' saves looking those up. */
typedef struct absentee_weigher {
    const mien_world *world;
    uint64_t filter[FILTER_WORDS];
} absentee_weigher;

static int may_be_absent(const absentee_weigher *weigher, mien_key key)
{
    uint32_t bit = mien_home_slot(key, 64 * FILTER_WORDS);
    return key && (!MIEN_SHORTCUTS || weigher->filter[bit / 64] >> bit % 64 & 1);
}

static void weigh_key(const absentee_weigher *weigher, mien_key key, float weight)
{
    if (may_be_absent(weigher, key)) {
        float *kept = &weigher->world->absentee_weights[mien_slot_by_key(weigher->world, key)];
        *kept = weight > *kept ? weight : *kept;
    }
}

static void weigh_record(const absentee_weigher *weigher, const mien_event_record *record,
                         float weight)
{
    weigh_key(weigher, record->actor, weight);
    weigh_key(weigher, record->target, weight);
    weigh_key(weigher, record->source, weight);
    weigh_key(weigher, mien_keeps_items(weigher->world) ? record->item : 0, weight);
}

static void weigh_by_references_from(const absentee_weigher *weigher, uint32_t slot)
{
    const mien_world *world = weigher->world;
    for (uint32_t tie = mien_first_tie_of(world, slot); tie != MIEN_NONE;
         tie = mien_next_tie(world, tie)) {
        const mien_tie *record = &world->ties[tie];
        weigh_key(weigher, record->to,
                  record->flags & MIEN_TIE_PINNED ? WEIGHT_OF_A_ROLE : WEIGHT_OF_A_TIE);
    }
    for (uint32_t memory = mien_first_memory_of(world, slot); memory != MIEN_NONE;
         memory = mien_next_memory(world, memory)) {
        const mien_event_record *record = mien_memory_at(world, memory);
        if (!MIEN_SHORTCUTS || mien_keeps_items(world) || may_be_absent(weigher, record->actor) ||
            may_be_absent(weigher, record->target) || may_be_absent(weigher, record->source)) {
            weigh_record(weigher, record, mien_memory_significance(world, record, world->now));
        }
    }
}

/* A character that nothing here refers to may still be known to another who is streamed out. So it
 * outlasts a thing of which the same is true. */
static float own_weight(const mien_world *world, uint32_t slot)
{
    const mien_slot *record = &world->slots[slot];
    if (has_roles_to_settle(world, slot)) {
        return WEIGHT_OF_A_ROLE / 2;
    }
    if (record->mentions > 0) {
        return WEIGHT_OF_A_MENTION;
    }
    int may_return = record->sort == MIEN_SORT_CHARACTER && record->absence == MIEN_AWAY;
    return may_return ? WEIGHT_OF_A_STRANGER : 0;
}

static void weigh_absentees(const mien_world *world)
{
    absentee_weigher weigher = {world, {0}};
    for (uint32_t slot = mien_first_absentee(world); slot < world->nobody; slot++) {
        uint32_t bit = mien_home_slot(world->slots[slot].key, 64 * FILTER_WORDS);
        if (MIEN_SHORTCUTS) {
            weigher.filter[bit / 64] |= UINT64_C(1) << bit % 64;
        }
        world->absentee_weights[slot] = own_weight(world, slot);
    }
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        weigh_by_references_from(&weigher, slot);
    }
    for (uint32_t word = 0; word < mien_count(world->view, MIEN_WORDS); word++) {
        weigh_key(&weigher, *mien_world_word(world, word), WEIGHT_OF_A_NAME);
    }
    for (uint32_t i = 0; i < world->queue.count; i++) {
        weigh_record(&weigher, &mien_queued_at(world, i)->record, FLT_MAX);
    }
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
            drop_absentee(world, slot, 0);
        }
    }
    while (mien_first_absentee(world) - world->entity_count < batch) {
        uint32_t slot = lightest_absentee(world);
        drop_absentee(world, slot, world->absentee_weights[slot] > WEIGHT_OF_A_STRANGER);
    }
}

void mien_make_room_for(mien_world *world, mien_key key)
{
    uint32_t slot = mien_slot_by_key(world, key);
    uint32_t absence = world->slots[slot].absence;
    if (absence > MIEN_AWAY) {
        give_up_key(world, slot);
    }
    if (absence != MIEN_AWAY && world->entity_count == mien_first_absentee(world)) {
        drop_least_absentees(world);
    }
}
