/* Keeps the facts of a hypothesis, and puts them in place of what the evaluator reads. */
#include "hypothesis.h"

#include "format/maths.h"
#include "social/ties.h"
#include "world/keys.h"

enum { MOST_LIKE_MEMORIES = 16 };

/* ---- Facts ---------------------------------------------------------------------------------- */

void mien_clear_hypothesis(mien_hypothesis *hypothesis, uint32_t self)
{
    hypothesis->self = self;
    hypothesis->count = hypothesis->read_count = 0;
    hypothesis->known = hypothesis->fresh = 0;
    hypothesis->is_full = hypothesis->is_noting = 0;
    hypothesis->reader = hypothesis->doing = MIEN_NONE;
    hypothesis->luck = -1;
}

/* The borrowed groups may hold supposed values, so none of them is to be used again as it is. */
void mien_stop_supposing(mien_worker *worker)
{
    worker->hypothesis = NULL;
    for (uint32_t i = 0; i < worker->other_count; i++) {
        worker->others[i].binding = worker->others[i].frame = 0;
    }
}

static uint32_t topic_of_fact(const mien_fact_key *key)
{
    if (key->kind == MIEN_FACT_LEAF) {
        return key->what % MIEN_LEAF_TOPICS;
    }
    if (key->kind == MIEN_FACT_ROLE || key->kind == MIEN_FACT_STATUS) {
        return MIEN_TOPIC_TIES;
    }
    return key->kind == MIEN_FACT_TRIGGER ? MIEN_TOPIC_TRIGGERS : MIEN_TOPIC_MEMORIES;
}

uint32_t mien_find_fact(const mien_hypothesis *hypothesis, const mien_fact_key *key)
{
    uint32_t index = mien_first_fact(hypothesis, topic_of_fact(key));
    for (; index != MIEN_NONE; index = hypothesis->facts[index].next) {
        const mien_fact_key *found = &hypothesis->facts[index].key;
        if (found->what == key->what && found->owner == key->owner && found->kind == key->kind &&
            found->other == key->other && found->actor == key->actor) {
            break;
        }
    }
    return index;
}

static void describe_fact(mien_worker *worker, mien_fact *fact)
{
    mien_hypothesis *hypothesis = worker->hypothesis;
    const mien_fact_key *key = &fact->key;
    int is_others = key->owner != hypothesis->self;
    uint64_t topics = mien_topic_bit(topic_of_fact(key));
    fact->max = key->kind == MIEN_FACT_MEMORY ? (float)MOST_LIKE_MEMORIES : 1;
    if (key->kind == MIEN_FACT_LEAF) {
        const mien_trait *leaf = mien_trait_at(worker->view, key->what);
        fact->min = leaf->min;
        fact->max = leaf->max;
        is_others &= leaf->scope != MIEN_OF_WORLD;
        topics |= leaf->drift != MIEN_NONE ? mien_topic_bit(MIEN_TOPIC_TIME) : 0;
    } else if (key->kind == MIEN_FACT_STATUS && key->actor != MIEN_OP_HAS) {
        /* A strength's bound rises with what the plan may apply. */
        fact->max = key->actor == MIEN_OP_STACKS
                        ? (float)mien_status_at(worker->view, key->what)->stacks
                        : (float)fact->present;
    }
    mien_key owner = is_others ? worker->world->slots[key->owner].key : 0;
    fact->salt = mien_mix(mien_mix(owner + key->kind, key->other + key->what), key->actor) | 1;
    hypothesis->known |= topics;
    hypothesis->fresh |= topics;
}

uint32_t mien_claim_fact(mien_worker *worker, const mien_fact_key *key, double present)
{
    mien_hypothesis *hypothesis = worker->hypothesis;
    uint32_t index = mien_find_fact(hypothesis, key);
    if (index != MIEN_NONE || !hypothesis->is_noting || key->owner == worker->world->nobody) {
        return index;
    }
    if (hypothesis->count == hypothesis->capacity) {
        hypothesis->is_full = 1;
        return MIEN_NONE;
    }
    index = hypothesis->count++;
    mien_fact *fact = &hypothesis->facts[index];
    memset(fact, 0, sizeof *fact);
    fact->key = *key;
    fact->next = mien_first_fact(hypothesis, topic_of_fact(key));
    fact->first_read = MIEN_NONE;
    fact->present = hypothesis->values[index].value = present;
    hypothesis->values[index].loss = 0;
    hypothesis->firsts[topic_of_fact(key)] = index;
    describe_fact(worker, fact);
    return index;
}

void mien_want_fact(mien_hypothesis *hypothesis, uint32_t fact, uint32_t ways)
{
    mien_fact *record = &hypothesis->facts[fact];
    if (ways & ~(uint32_t)record->wanted) {
        record->wanted |= (uint8_t)ways;
        hypothesis->fresh |= mien_topic_bit(topic_of_fact(&record->key)) |
                             (hypothesis->known & mien_topic_bit(MIEN_TOPIC_TIME));
    }
    if (hypothesis->reader == MIEN_NONE ||
        (record->first_read != MIEN_NONE &&
         hypothesis->reads[record->first_read].condition == hypothesis->reader)) {
        return;
    }
    if (hypothesis->read_count == hypothesis->read_capacity) {
        hypothesis->is_full = 1;
        return;
    }
    mien_fact_read read = {hypothesis->reader, record->first_read};
    record->first_read = hypothesis->read_count++;
    hypothesis->reads[record->first_read] = read;
}

/* ---- Reading -------------------------------------------------------------------------------- */

static float suppose(mien_worker *worker, const mien_fact_key *key, float real)
{
    mien_hypothesis *hypothesis = worker->hypothesis;
    hypothesis->was_changeable = 1;
    uint32_t fact = mien_claim_fact(worker, key, hypothesis->is_noting ? mien_widen(real) : 0);
    if (fact == MIEN_NONE) {
        return real;
    }
    if (hypothesis->is_noting) {
        mien_want_fact(hypothesis, fact, hypothesis->wanting);
    }
    hypothesis->last_read = fact;
    return mien_narrow(hypothesis->values[fact].value);
}

void mien_suppose_leaf(mien_worker *worker, const mien_group *group, uint32_t leaf,
                       const float *stored, float *out)
{
    const mien_world *world = worker->world;
    int is_tie = group->store == &world->stores[MIEN_TIE_STORE];
    int can_change = !(mien_trait_at(world->view, leaf)->flags & MIEN_TRAIT_IS_FIXED);
    worker->hypothesis->lookups += group->count;
    for (uint32_t lane = 0; lane < group->count; lane++) {
        mien_fact_key key = {MIEN_FACT_LEAF, leaf,
                             is_tie ? group->ends[lane].self : group->slots[lane],
                             is_tie ? group->ends[lane].target.key : 0, 0};
        out[lane] = can_change ? suppose(worker, &key, stored[lane]) : stored[lane];
    }
}

float mien_suppose_query(mien_worker *worker, const mien_lane *lane, const mien_instruction *step)
{
    mien_hypothesis *hypothesis = worker->hypothesis;
    const mien_view *view = worker->view;
    hypothesis->lookups++;
    if (step->opcode == MIEN_OP_RANDOM && hypothesis->luck >= 0) {
        hypothesis->has_drawn = 1;
        return hypothesis->luck;
    }
    float real = mien_query(worker, lane, step);
    int asks_activity = step->opcode == MIEN_OP_DOING || step->opcode == MIEN_OP_BUSY;
    hypothesis->was_changeable |= asks_activity && hypothesis->is_noting;
    int asks_status = step->opcode >= MIEN_OP_HAS && step->opcode <= MIEN_OP_STRENGTH;
    if (step->opcode != MIEN_OP_TIED && !asks_status &&
        !(asks_activity && hypothesis->doing != MIEN_NONE)) {
        return real;
    }
    uint32_t who = mien_subject_of(worker->world, lane, step->subject).slot;
    mien_entity_ref whom = mien_subject_of(worker->world, lane, step->other);
    if (!asks_activity) {
        mien_fact_key key = {asks_status ? MIEN_FACT_STATUS : MIEN_FACT_ROLE, step->operand, who,
                             whom.key, asks_status ? step->opcode : 0u};
        return suppose(worker, &key, real);
    }
    const mien_action *action = mien_action_at(view, hypothesis->doing);
    int is_partner = action->flags & MIEN_ACTION_JOINT && who == hypothesis->doing_target;
    if (who != hypothesis->self && !is_partner) {
        return real;
    }
    uint32_t aim = is_partner ? hypothesis->self : hypothesis->doing_target;
    int holds = step->opcode == MIEN_OP_BUSY ||
                ((step->other == MIEN_NOBODY || whom.slot == aim) &&
                 mien_event_is(view, action->event, *mien_word_at(view, step->operand)));
    hypothesis->was_doing |= holds && step->opcode == MIEN_OP_DOING;
    return (float)holds;
}

/* ---- Collections ---------------------------------------------------------------------------- */

/* A tie may come to be with anyone in sight. */
static void note_possible_ties(mien_worker *worker, uint32_t slot, mien_items *others)
{
    const mien_world *world = worker->world;
    mien_lane lane = mien_lane_of(world, slot, world->nobody);
    mien_open_items(world, slot, MIEN_OVER_PERCEIVED, others);
    while (mien_next_item(world, others, &lane)) {
        mien_fact_key key = {MIEN_FACT_ROLE, MIEN_NONE, slot, lane.item.key, 0};
        suppose(worker, &key, (float)mien_has_role(world, slot, key.other, MIEN_NONE));
    }
}

/* There may be no memory yet for the body to run on, so the events that it tests for are read from
 * its code. A body that tests for none may be after any. */
static void note_recalls(mien_worker *worker, uint32_t slot, uint32_t body)
{
    mien_fact_key key = {MIEN_FACT_RECALL, MIEN_NONE, slot, 0, 0};
    mien_span code = {0, 0};
    code = body == MIEN_NONE ? code : mien_program_at(worker->view, body)->code;
    for (uint32_t at = code.first; at < mien_span_end(code); at++) {
        const mien_instruction *step = mien_instruction_at(worker->view, at);
        if (step->opcode == MIEN_OP_EVENT_IS && step->subject == MIEN_ITEM) {
            key.what = step->operand;
            suppose(worker, &key, 0);
        }
    }
    suppose(worker, &key, 0);
}

int mien_is_forgotten_by(const mien_view *view, const mien_fact_key *key,
                         const mien_event_record *memory)
{
    return (key->what == MIEN_NONE ||
            mien_event_is(view, memory->event, *mien_word_at(view, key->what))) &&
           (!key->actor || key->actor == memory->actor) &&
           (!key->other || key->other == memory->target);
}

/* Whether a real memory has been forgotten or superseded. */
static int is_memory_hidden(const mien_worker *worker, uint32_t slot,
                            const mien_event_record *memory)
{
    const mien_hypothesis *hypothesis = worker->hypothesis;
    for (uint32_t i = mien_first_fact(hypothesis, MIEN_TOPIC_MEMORIES); i != MIEN_NONE;
         i = hypothesis->facts[i].next) {
        const mien_fact_key *key = &hypothesis->facts[i].key;
        if (key->owner == slot && hypothesis->values[i].value > 0 &&
            (key->kind == MIEN_FACT_FORGETTING
                 ? mien_is_forgotten_by(worker->view, key, memory)
                 : key->what == memory->event && key->other == memory->target &&
                       mien_event_at(worker->view, key->what)->flags & MIEN_EVENT_SUPERSEDES)) {
            return 1;
        }
    }
    return 0;
}

void mien_open_supposed_items(mien_worker *worker, uint32_t slot, uint32_t collection,
                              uint32_t body, mien_supposed_items *items)
{
    if (worker->hypothesis && collection != MIEN_OVER_PERCEIVED) {
        worker->hypothesis->was_changeable = 1;
    }
    if (worker->hypothesis && collection == MIEN_OVER_MEMORIES) {
        note_recalls(worker, slot, body);
    } else if (worker->hypothesis && collection == MIEN_OVER_TIES &&
               worker->hypothesis->is_noting) {
        note_possible_ties(worker, slot, &items->real);
    }
    items->owner = slot;
    items->copies = MIEN_NONE;
    mien_open_items(worker->world, slot, collection, &items->real);
}

/* How many items a fact stands for. While noting, every possible tie is one, so that whatever would
 * be read of it is noted. */
static uint32_t items_of_fact(const mien_hypothesis *hypothesis, uint32_t index)
{
    const mien_fact *fact = &hypothesis->facts[index];
    uint32_t value = (uint32_t)hypothesis->values[index].value;
    if (fact->key.kind == MIEN_FACT_ROLE) {
        return fact->key.what == MIEN_NONE && fact->present == 0 &&
               (value > 0 || hypothesis->is_noting);
    }
    return fact->key.kind == MIEN_FACT_MEMORY ? value : 0;
}

int mien_suppose_next_item(const mien_worker *worker, mien_supposed_items *items, mien_lane *lane)
{
    const mien_hypothesis *hypothesis = worker->hypothesis;
    int over_memories = items->real.collection == MIEN_OVER_MEMORIES;
    while (items->copies == MIEN_NONE && mien_next_item(worker->world, &items->real, lane)) {
        if (!over_memories || !is_memory_hidden(worker, items->owner, lane->memory)) {
            return 1;
        }
    }
    if (items->real.collection == MIEN_OVER_PERCEIVED) {
        return 0;
    }
    if (items->copies == MIEN_NONE) {
        items->fact =
            mien_first_fact(hypothesis, over_memories ? MIEN_TOPIC_MEMORIES : MIEN_TOPIC_TIES);
        items->copies = 0;
    }
    for (; items->fact != MIEN_NONE; items->copies = 0) {
        const mien_fact *fact = &hypothesis->facts[items->fact];
        if (fact->key.owner == items->owner &&
            items->copies++ < items_of_fact(hypothesis, items->fact)) {
            lane->memory = over_memories ? &fact->memory : lane->memory;
            lane->item =
                over_memories ? lane->item : mien_ref_by_key(worker->world, fact->key.other);
            return 1;
        }
        items->fact = fact->next;
    }
    return 0;
}
