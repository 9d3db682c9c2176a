/* Answers queries, finds the entities that subjects stand for, and lists collections. */
#include "query.h"

#include "format/assert.h"
#include "format/maths.h"
#include "hypothesis.h"
#include "social/memories.h"
#include "social/statuses.h"
#include "social/ties.h"
#include "world/keys.h"
#include "world/recording.h"

static mien_key participant_of(const mien_event_record *record, uint32_t subject)
{
    if (!record) {
        return 0;
    }
    if (subject == MIEN_ACTOR || subject == MIEN_ITEM_ACTOR) {
        return record->actor;
    }
    if (subject > MIEN_NOBODY) {
        return record->item;
    }
    return subject == MIEN_ITEM_TARGET ? record->target : record->source;
}

mien_entity_ref mien_other_subject_of(const mien_world *world, const mien_lane *lane,
                                      uint32_t subject)
{
    switch (subject) {
    case MIEN_ITEM:
        return lane->item;
    case MIEN_ACTOR:
    case MIEN_SOURCE:
    case MIEN_EVENT_ITEM:
        return mien_ref_by_key(world, participant_of(lane->event, subject));
    case MIEN_ITEM_ACTOR:
    case MIEN_ITEM_TARGET:
    case MIEN_ITEM_SOURCE:
    case MIEN_MEMORY_ITEM:
        return mien_ref_by_key(world, participant_of(lane->memory, subject));
    default:
        return mien_ref_by_key(world, *mien_world_word(world, subject - MIEN_FIRST_NAMED));
    }
}

/* ---- Collections ---------------------------------------------------------------------------- */

static void scan_by_sight(mien_items *items, const mien_world *world, uint32_t slot, uint32_t sort)
{
    mien_open_scan(&items->scan, world, slot, sort, MIEN_AMONG_PERCEIVED, 0);
}

MIEN_OUT_OF_LINE void mien_open_items(const mien_world *world, uint32_t slot, uint32_t collection,
                                      mien_items *items)
{
    items->collection = collection;
    if (collection == MIEN_OVER_PERCEIVED) {
        scan_by_sight(items, world, slot, MIEN_SORT_CHARACTER);
    } else if (collection == MIEN_OVER_TIES) {
        items->next = mien_first_tie_of(world, slot);
    } else {
        items->next = mien_first_memory_of(world, slot);
    }
}

static int next_perceived(mien_items *items, const mien_world *world, mien_lane *lane)
{
    uint32_t slot = mien_scan_next(&items->scan);
    if (slot == MIEN_NONE && items->scan.sort == MIEN_SORT_CHARACTER) {
        scan_by_sight(items, world, lane->self, MIEN_SORT_THING);
        slot = mien_scan_next(&items->scan);
    }
    if (slot != MIEN_NONE) {
        lane->item = mien_ref_at(world, slot);
    }
    return slot != MIEN_NONE;
}

int mien_next_item(const mien_world *world, mien_items *items, mien_lane *lane)
{
    if (items->collection == MIEN_OVER_PERCEIVED) {
        return next_perceived(items, world, lane);
    }
    for (uint32_t item = items->next; item != MIEN_NONE; item = items->next) {
        int is_tie = items->collection == MIEN_OVER_TIES;
        items->next = is_tie ? mien_next_tie(world, item) : mien_next_memory(world, item);
        if (is_tie && !mien_is_void(&world->ties[item])) {
            lane->item = mien_ref_by_key(world, world->ties[item].to);
            return 1;
        }
        if (!is_tie && mien_confidence(world, mien_memory_at(world, item)) > 0) {
            lane->memory = mien_memory_at(world, item);
            return 1;
        }
    }
    return 0;
}

/* ---- Queries -------------------------------------------------------------------------------- */

/* A draw depends only on who asks, when, and about whom, so the order of thinking cannot alter it.
 */
static float draw(const mien_world *world, const mien_lane *lane, uint32_t salt)
{
    /* 2^24, so that the result fits a float and cannot round up to 1. */
    const double steps = 16777216;
    uint64_t key = mien_mix(mien_luck_of(world, lane->self), salt);
    key = mien_mix(key, lane->target.key);
    key = mien_mix(key, lane->memory ? (uint64_t)lane->memory->time : lane->item.key);
    return (float)((int32_t)(mien_uniform(key) * steps) / steps);
}

static int sees(mien_worker *worker, uint32_t slot, uint32_t other)
{
    const mien_world *world = worker->world;
    if (!mien_is_awake(world, slot) || !mien_is_awake(world, other)) {
        return 0;
    }
    if (world->def.senses == MIEN_SENSES_BUILT_IN) {
        return world->placements[other].is_placed &&
               mien_sees_point(world, slot, world->placements[other].body.position, worker->tape);
    }
    const mien_entity *fed = mien_fed_to(world, slot);
    for (uint32_t i = 0; i < world->def.candidates && fed[i]; i++) {
        if (fed[i] == world->handles[other]) {
            return 1;
        }
    }
    return 0;
}

static float ask_event(const mien_world *world, const mien_event_record *record,
                       const mien_instruction *step)
{
    if (!record) {
        return 0;
    }
    switch (step->opcode) {
    case MIEN_OP_EVENT_IS:
        return (float)mien_event_is(world->view, record->event,
                                    *mien_world_word(world, step->operand));
    case MIEN_OP_AMOUNT:
        return record->amount;
    case MIEN_OP_CONFIDENCE:
        return mien_confidence(world, record);
    default:
        MIEN_ASSERT(step->opcode == MIEN_OP_AGE);
        return mien_seconds_since(world, record->time);
    }
}

static float ask_mind(const mien_world *world, uint32_t slot, mien_entity_ref target,
                      const mien_instruction *step)
{
    const mien_mind *mind = world->has_beats ? &world->minds[slot] : NULL;
    if (!mind || mind->stage == 0) {
        return 0;
    }
    if (step->opcode == MIEN_OP_BUSY || mind->stage != MIEN_PERFORM) {
        return (float)(step->opcode == MIEN_OP_BUSY);
    }
    if (step->opcode == MIEN_OP_ELAPSED) {
        return mien_seconds_since(world, mind->since);
    }
    MIEN_ASSERT(step->opcode == MIEN_OP_DOING);
    uint32_t event = mien_world_action(world, mind->move.action)->event;
    int is_aimed = mind->move.target && mind->move.target == world->handles[target.slot];
    if (step->other != MIEN_NOBODY && !is_aimed) {
        return 0;
    }
    return (float)mien_event_is(world->view, event, *mien_world_word(world, step->operand));
}

static float ask_statuses(const mien_world *world, uint32_t slot, mien_key other,
                          const mien_instruction *step)
{
    mien_stack_total total = mien_total_stacks(world, slot, other, step->operand);
    if (step->opcode == MIEN_OP_STRENGTH) {
        return total.strength;
    }
    return (float)(step->opcode == MIEN_OP_HAS ? total.count > 0 : total.count);
}

static float ask_game(const mien_worker *worker, mien_id fact, uint32_t slot, uint32_t other)
{
    const mien_world *world = worker->world;
    if (!world->fact_source) {
        return MIEN_NO_ANSWER;
    }
    mien_entity who = world->handles[slot];
    mien_entity whom = world->handles[other];
    float answer = world->fact_source(world->fact_user, fact, who, whom);
    mien_record_answer(world, worker->tape, MIEN_RECORDED_FACT, fact, mien_pair_of(who, whom),
                       mien_float_bits(answer));
    return mien_is_finite(answer) ? mien_narrow(answer) : MIEN_NO_ANSWER;
}

static float ask_entities(mien_worker *worker, mien_entity_ref first, mien_entity_ref second,
                          const mien_instruction *step)
{
    const mien_world *world = worker->world;
    switch (step->opcode) {
    case MIEN_OP_SAME:
        return (float)(first.key == second.key);
    case MIEN_OP_IS:
        first.slot = mien_slot_to_read(worker, first);
        return (float)mien_ref_is(world, first, *mien_world_word(world, step->operand));
    case MIEN_OP_IS_SORT:
        return (float)(world->slots[mien_slot_to_read(worker, first)].sort == step->operand);
    case MIEN_OP_TIED:
        return (float)mien_has_role(world, mien_known_slot(world, first), second.key,
                                    step->operand);
    case MIEN_OP_HAS:
    case MIEN_OP_STACKS:
    case MIEN_OP_STRENGTH:
        return ask_statuses(world, mien_known_slot(world, first), second.key, step);
    case MIEN_OP_DISTANCE:
        return !mien_is_present(world, first.slot) || !mien_is_present(world, second.slot)
                   ? MIEN_MAX_DISTANCE
                   : mien_distance(world, first.slot, second.slot);
    case MIEN_OP_FACT:
        return ask_game(worker, *mien_world_word(world, step->operand), first.slot, second.slot);
    case MIEN_OP_PRESENT:
        return (float)mien_is_present(world, first.slot);
    case MIEN_OP_SEES:
        return (float)sees(worker, first.slot, second.slot);
    case MIEN_OP_USERS:
        return (float)world->users[first.slot];
    case MIEN_OP_BUSY:
    case MIEN_OP_DOING:
    case MIEN_OP_ELAPSED:
        return ask_mind(world, first.slot, second, step);
    default:
        MIEN_ASSERT(0); /* A query in the table of operations has no case here. */
        return 0;
    }
}

float mien_query(mien_worker *worker, const mien_lane *lane, const mien_instruction *step)
{
    const mien_world *world = worker->world;
    switch (step->opcode) {
    case MIEN_OP_NOW:
        return mien_seconds_since(world, 0);
    case MIEN_OP_RANDOM:
        return draw(world, lane, step->operand);
    case MIEN_OP_INPUT:
        return MIEN_HAS_TOOLS && step->operand < worker->input_count ? worker->inputs[step->operand]
                                                                     : 0;
    case MIEN_OP_EVENT_IS:
    case MIEN_OP_AMOUNT:
    case MIEN_OP_CONFIDENCE:
    case MIEN_OP_AGE:
        return ask_event(world, step->subject == MIEN_ITEM ? lane->memory : lane->event, step);
    default:
        break;
    }
    mien_entity_ref first = mien_subject_of(world, lane, step->subject);
    mien_entity_ref second = mien_subject_of(world, lane, step->other);
    float answer = ask_entities(worker, first, second, step);
    return worker->hypothesis ? mien_suppose_answer(worker, first.slot, second, step, answer)
                              : answer;
}
