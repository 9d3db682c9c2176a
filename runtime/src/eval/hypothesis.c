/* Keeps the facts of a hypothesis, and puts them in place of what the evaluator reads. */
#include "hypothesis.h"

#include "format/maths.h"
#include "world/keys.h"

enum { MOST_LIKE_MEMORIES = 16 };

/* ---- Facts ---------------------------------------------------------------------------------- */

void mien_start_supposing(mien_worker *worker, mien_hypothesis *hypothesis, uint32_t self)
{
    const size_t first = offsetof(mien_hypothesis, is_noting);
    memset((char *)hypothesis + first, 0, offsetof(mien_hypothesis, reads) - first);
    hypothesis->facts_end = hypothesis->facts;
    hypothesis->self = self;
    worker->hypothesis = hypothesis;
}

/* The borrowed groups may hold supposed values, so none of them is to be used again as it is. */
void mien_stop_supposing(mien_worker *worker)
{
    worker->hypothesis = NULL;
    for (uint32_t i = 0; i < worker->other_count; i++) {
        worker->others[i].binding = worker->others[i].frame = 0;
    }
}

static uint32_t topic_of_fact(uint32_t kind, uint32_t what)
{
    static const uint8_t topics[] = {0,
                                     MIEN_TOPIC_TIES,
                                     MIEN_TOPIC_TIES,
                                     MIEN_TOPIC_TIES,
                                     MIEN_TOPIC_TRIGGERS,
                                     MIEN_TOPIC_MEMORIES,
                                     MIEN_TOPIC_MEMORIES,
                                     MIEN_TOPIC_MEMORIES};
    return kind == MIEN_FACT_LEAF ? what % MIEN_LEAF_TOPICS : topics[kind];
}

static uint32_t bucket_of_fact(uint32_t kind, uint32_t what, uint32_t owner, mien_key other)
{
    uint32_t hash = what * 37 + owner * 11 + (uint32_t)other;
    return kind >= MIEN_FACT_RECALL ? (uint32_t)MIEN_MEMORY_BUCKET
                                    : 1 + hash % (MIEN_FACT_BUCKETS - 1);
}

mien_fact *mien_find_fact(const mien_hypothesis *hypothesis, uint32_t kind, uint32_t what,
                          uint32_t owner, mien_key other, mien_key actor)
{
    mien_fact *fact = hypothesis->buckets[bucket_of_fact(kind, what, owner, other)];
    while (fact && (fact->what != what || fact->owner != owner || fact->kind != kind ||
                    fact->other != other || fact->actor != actor)) {
        fact = fact->next;
    }
    return fact;
}

/* Fills in the rest of a new fact, once it is known which it is. */
static void describe_fact(mien_worker *worker, mien_fact *fact, float actual)
{
    fact->in[MIEN_SUPPOSED].value = fact->in[MIEN_ACTUAL].value = mien_widen(actual);
    /* A status's bound rises with what a plan may apply. */
    fact->max = fact->kind == MIEN_FACT_STATUS   ? actual
                : fact->kind == MIEN_FACT_MEMORY ? (float)MOST_LIKE_MEMORIES
                                                 : 1;
    if (fact->kind == MIEN_FACT_LEAF) {
        const mien_trait *leaf = mien_trait_at(worker->view, fact->what);
        worker->hypothesis->is_open_to_others |=
            fact->owner != worker->hypothesis->self || leaf->flags & MIEN_TRAIT_IS_GIVEN;
        fact->flags = leaf->flags;
        fact->min = leaf->min;
        fact->max = leaf->max;
        fact->drift = leaf->drift == MIEN_NONE ? NULL : mien_drift_at(worker->view, leaf->drift);
    }
    mien_key owner = worker->world->slots[fact->owner].key;
    fact->salt = mien_mix(mien_mix(owner + fact->kind, fact->other + fact->what), fact->actor) | 1;
}

static void note_read(mien_hypothesis *hypothesis, mien_fact *fact, int is_new)
{
    uint32_t topic = topic_of_fact(fact->kind, fact->what);
    uint32_t ways = (uint32_t)(~hypothesis->unwanted[0] >> topic & 1) * MIEN_UP |
                    (uint32_t)(~hypothesis->unwanted[1] >> topic & 1) * MIEN_DOWN;
    if (is_new || ways & ~(uint32_t)fact->wanted) {
        fact->wanted |= (uint8_t)ways;
        hypothesis->fresh |= mien_topic_bit(topic) | (uint64_t)(fact->drift != NULL)
                                                         << MIEN_TOPIC_TIME;
        hypothesis->known |= hypothesis->fresh;
    }
    if (!hypothesis->reader || (fact->reads && fact->reads->condition == hypothesis->reader) ||
        hypothesis->read_count == hypothesis->read_capacity) {
        return;
    }
    mien_fact_read *read = &hypothesis->reads[hypothesis->read_count++];
    read->condition = hypothesis->reader;
    read->next = fact->reads;
    read->ways = ways;
    fact->reads = read;
    fact->read_count++;
}

mien_fact *mien_read_fact(mien_worker *worker, uint32_t kind, uint32_t what, uint32_t owner,
                          mien_key other, mien_key actor, float actual)
{
    mien_hypothesis *hypothesis = worker->hypothesis;
    mien_fact *fact = mien_find_fact(hypothesis, kind, what, owner, other, actor);
    int is_new = !fact;
    if (is_new) {
        if (!hypothesis->is_noting || owner == worker->world->nobody) {
            return NULL;
        }
        if (hypothesis->facts_end == hypothesis->facts + hypothesis->capacity) {
            hypothesis->is_full = 1;
            return NULL;
        }
        fact = hypothesis->facts_end++;
        memset(fact, 0, sizeof *fact);
        mien_fact **bucket = &hypothesis->buckets[bucket_of_fact(kind, what, owner, other)];
        fact->next = *bucket;
        *bucket = fact;
        fact->kind = (uint8_t)kind;
        fact->what = what;
        fact->owner = owner;
        fact->other = other;
        fact->actor = actor;
        describe_fact(worker, fact, actual);
    }
    if (hypothesis->is_noting) {
        note_read(hypothesis, fact, is_new);
    }
    hypothesis->last_read = fact;
    hypothesis->has_read_changing |= fact->can_change;
    return fact;
}

/* ---- Reading -------------------------------------------------------------------------------- */

static float suppose(mien_worker *worker, uint32_t kind, uint32_t what, uint32_t owner,
                     mien_key other, mien_key actor, float actual)
{
    const mien_fact *fact = mien_read_fact(worker, kind, what, owner, other, actor, actual);
    return fact ? mien_narrow(fact->in[MIEN_SUPPOSED].value) : actual;
}

void mien_suppose_leaf(const mien_group *group, uint32_t leaf, const float *stored, float *out)
{
    mien_worker *worker = group->worker;
    const mien_trait *trait = mien_trait_at(worker->view, leaf);
    worker->hypothesis->lookups += group->count;
    for (uint32_t lane = 0; lane < group->count; lane++) {
        int is_tie = group->store->number == MIEN_TIE_STORE;
        out[lane] = trait->flags & MIEN_TRAIT_IS_FIXED
                        ? stored[lane]
                        : suppose(worker, MIEN_FACT_LEAF, leaf,
                                  is_tie ? group->ends[lane].self : group->slots[lane],
                                  is_tie ? group->ends[lane].target.key : 0, 0, stored[lane]);
    }
}

/* Answers busy() or doing(). */
static float suppose_activity(mien_worker *worker, uint32_t who, uint32_t whom,
                              const mien_instruction *step, float actual)
{
    mien_hypothesis *hypothesis = worker->hypothesis;
    const mien_action *action = hypothesis->doing;
    int is_partner = action && action->flags & MIEN_ACTION_JOINT && who == hypothesis->doing_target;
    if (!action || (who != hypothesis->self && !is_partner)) {
        return actual;
    }
    if (step->opcode == MIEN_OP_BUSY) {
        return 1;
    }
    uint32_t aim = is_partner ? hypothesis->self : hypothesis->doing_target;
    int holds =
        (step->other == MIEN_NOBODY || whom == aim) &&
        mien_event_is(worker->view, action->event, *mien_word_at(worker->view, step->operand));
    hypothesis->was_doing |= (uint8_t)holds;
    return (float)holds;
}

float mien_suppose_answer(mien_worker *worker, uint32_t who, mien_entity_ref whom,
                          const mien_instruction *step, float actual)
{
    uint32_t opcode = step->opcode;
    if (opcode == MIEN_OP_DOING || opcode == MIEN_OP_BUSY) {
        return suppose_activity(worker, who, whom.slot, step, actual);
    }
    if (opcode >= MIEN_OP_HAS && opcode <= MIEN_OP_STRENGTH) {
        return suppose(worker, MIEN_FACT_STATUS, step->operand, who, whom.key, opcode, actual);
    }
    return opcode == MIEN_OP_TIED
               ? suppose(worker, MIEN_FACT_ROLE, step->operand, who, whom.key, 0, actual)
               : actual;
}

float mien_suppose_query(mien_worker *worker, const mien_lane *lane, const mien_instruction *step)
{
    mien_hypothesis *hypothesis = worker->hypothesis;
    hypothesis->lookups++;
    if (step->opcode == MIEN_OP_RANDOM && hypothesis->has_luck) {
        hypothesis->has_drawn = 1;
        return hypothesis->luck;
    }
    return mien_query(worker, lane, step);
}

/* ---- Collections ---------------------------------------------------------------------------- */

/* There may be no memory yet for the body to run on, so the events that it tests for are read from
 * its code. A body that tests for none may be after any. */
static void note_recalls(mien_worker *worker, uint32_t slot, uint32_t body)
{
    uint32_t word = MIEN_NONE;
    mien_span code = {0, 0};
    code = body == MIEN_NONE ? code : mien_program_at(worker->view, body)->code;
    for (uint32_t at = code.first; at < mien_span_end(code); at++) {
        const mien_instruction *step = mien_instruction_at(worker->view, at);
        if (step->opcode == MIEN_OP_EVENT_IS && step->subject == MIEN_ITEM) {
            word = step->operand;
            mien_read_fact(worker, MIEN_FACT_RECALL, word, slot, 0, 0, 0);
        }
    }
    mien_read_fact(worker, MIEN_FACT_RECALL, word, slot, 0, 0, 0);
}

int mien_is_forgotten_by(const mien_view *view, const mien_fact *fact,
                         const mien_event_record *memory)
{
    return (!fact->actor || fact->actor == memory->actor) &&
           (!fact->other || fact->other == memory->target) &&
           (fact->what == MIEN_NONE ||
            mien_event_is(view, memory->event, *mien_word_at(view, fact->what)));
}

/* Whether a real memory has been forgotten or superseded. */
static int is_memory_hidden(const mien_worker *worker, const mien_supposed_items *items,
                            const mien_event_record *memory)
{
    for (const mien_fact *fact = worker->hypothesis->buckets[MIEN_MEMORY_BUCKET]; fact;
         fact = fact->next) {
        if (fact->owner == items->owner && fact->in[MIEN_SUPPOSED].value > 0 &&
            (fact->kind == MIEN_FACT_FORGETTING
                 ? mien_is_forgotten_by(worker->view, fact, memory)
                 : fact->what == memory->event && fact->other == memory->target &&
                       mien_event_at(worker->view, fact->what)->flags & MIEN_EVENT_SUPERSEDES)) {
            return 1;
        }
    }
    return 0;
}

void mien_open_supposed_items(mien_worker *worker, uint32_t slot, uint32_t collection,
                              uint32_t body, mien_supposed_items *items)
{
    mien_hypothesis *hypothesis = worker->hypothesis;
    items->owner = slot;
    items->copies = MIEN_NONE;
    if (hypothesis) {
        items->fact = hypothesis->facts;
        if (collection == MIEN_OVER_MEMORIES) {
            note_recalls(worker, slot, body);
        } else if (collection == MIEN_OVER_TIES) {
            mien_read_fact(worker, MIEN_FACT_TIES, 0, slot, 0, 0, 0);
        }
    }
    mien_open_items(worker->world, slot, collection, &items->real);
}

/* How many items a fact stands for. While noting, every possible tie is one, so that whatever would
 * be read of it is noted. */
static uint32_t items_of_fact(const mien_hypothesis *hypothesis, const mien_fact *fact,
                              uint32_t collection)
{
    if (collection == MIEN_OVER_MEMORIES) {
        return fact->kind == MIEN_FACT_MEMORY ? (uint32_t)fact->in[MIEN_SUPPOSED].value : 0;
    }
    return collection == MIEN_OVER_TIES && fact->kind == MIEN_FACT_ROLE &&
           fact->what == MIEN_NONE && !(fact->in[MIEN_ACTUAL].value > 0) &&
           (hypothesis->is_noting || fact->in[MIEN_SUPPOSED].value > 0);
}

int mien_suppose_next_item(const mien_worker *worker, mien_supposed_items *items, mien_lane *lane)
{
    int over_memories = items->real.collection == MIEN_OVER_MEMORIES;
    while (items->copies == MIEN_NONE) {
        if (!mien_next_item(worker->world, &items->real, lane)) {
            items->copies = 0;
        } else if (!over_memories || !is_memory_hidden(worker, items, lane->memory)) {
            return 1;
        }
    }
    for (; items->fact < worker->hypothesis->facts_end; items->fact++, items->copies = 0) {
        const mien_fact *fact = items->fact;
        if (fact->owner == items->owner &&
            items->copies++ < items_of_fact(worker->hypothesis, fact, items->real.collection)) {
            if (over_memories) {
                lane->memory = &fact->memory;
            } else {
                lane->item = mien_ref_by_key(worker->world, fact->other);
            }
            return 1;
        }
    }
    return 0;
}
