/* Stores, fades, finds and forgets memories. */
#include "memories.h"

#include "format/maths.h"
#include "world/arguments.h"

#define FORGOTTEN_BELOW 0.05

uint16_t mien_pack_confidence(double confidence)
{
    return (uint16_t)(mien_clamp(confidence, 0, 1) * MIEN_NARROW_SCALE + 0.5);
}

float mien_confidence(const mien_world *world, const mien_event_record *record)
{
    if (record->confidence == 0) {
        return 0;
    }
    double confidence = (double)record->confidence / MIEN_NARROW_SCALE;
    double half_life = mien_event_at(world->view, record->event)->half_life;
    if (half_life == 0) {
        return (float)confidence;
    }
    confidence *= mien_halved((double)(world->now - record->time) / (half_life * MIEN_SECOND));
    return confidence < FORGOTTEN_BELOW ? 0 : (float)confidence;
}

/* Finds the memory that a record would replace. That is one of the very same event or, if its kind
 * supersedes, any of that kind about the same target. */
static mien_event_record *find_rival(const mien_world *world, uint32_t slot,
                                     const mien_event_record *record)
{
    uint32_t supersedes = mien_event_at(world->view, record->event)->flags & MIEN_EVENT_SUPERSEDES;
    mien_event_record *memories = mien_memories_of(world, slot);
    for (uint32_t i = 0; i < world->def.memories; i++) {
        mien_event_record *memory = &memories[i];
        if (memory->event == record->event && memory->target == record->target &&
            (supersedes || (memory->actor == record->actor && memory->time == record->time)) &&
            mien_confidence(world, memory) > 0) {
            return memory;
        }
    }
    return NULL;
}

static mien_event_record *faintest_memory(const mien_world *world, uint32_t slot)
{
    MIEN_ASSERT(world->def.memories > 0);
    mien_event_record *memories = mien_memories_of(world, slot);
    mien_event_record *faintest = memories;
    float least = 2;
    for (uint32_t i = 0; i < world->def.memories && least > 0; i++) {
        float confidence = mien_confidence(world, &memories[i]);
        if (confidence < least) {
            least = confidence;
            faintest = &memories[i];
        }
    }
    return faintest;
}

int mien_remember(mien_world *world, uint32_t slot, const mien_event_record *record)
{
    MIEN_ASSERT(slot < world->entity_count);
    if (mien_event_at(world->view, record->event)->half_life == 0 ||
        mien_confidence(world, record) == 0) {
        return 1;
    }
    mien_event_record *rival = find_rival(world, slot, record);
    if (!rival || rival->time < record->time) {
        *(rival ? rival : faintest_memory(world, slot)) = *record;
        return 1;
    }
    if (rival->time == record->time && rival->confidence <= record->confidence) {
        *rival = *record;
    }
    /* Two like events at one instant make one memory, but someone who was there still reacts to
     * both. */
    return record->source == 0;
}

static int memory_matches(const mien_world *world, const mien_event_record *memory, mien_id word)
{
    return memory->confidence > 0 && (!word || mien_event_is(world->view, memory->event, word));
}

const mien_event_record *mien_news_for(const mien_world *world, uint32_t teller, uint32_t listener,
                                       mien_id word)
{
    const mien_event_record *memories = mien_memories_of(world, teller);
    const mien_event_record *best = NULL;
    float most = 0;
    mien_key key = world->slots[listener].key;
    for (uint32_t i = 0; i < world->def.memories; i++) {
        const mien_event_record *memory = &memories[i];
        if (!memory_matches(world, memory, word) || memory->actor == key || memory->source == key) {
            continue;
        }
        float confidence = mien_confidence(world, memory);
        const mien_event_record *known =
            confidence > most ? find_rival(world, listener, memory) : memory;
        if (!known || known->time < memory->time) {
            best = memory;
            most = confidence;
        }
    }
    return best;
}

void mien_forget(mien_world *world, uint32_t slot, mien_id word, mien_key actor, mien_key target)
{
    mien_event_record *memories = mien_memories_of(world, slot);
    for (uint32_t i = 0; i < world->def.memories; i++) {
        mien_event_record *memory = &memories[i];
        if (memory_matches(world, memory, word) && (!actor || memory->actor == actor) &&
            (!target || memory->target == target)) {
            memset(memory, 0, sizeof *memory);
        }
    }
}

mien_status mien_memories(const mien_world *world, mien_entity entity, mien_belief *beliefs,
                          uint32_t capacity, uint32_t *count)
{
    mien_status status = count ? mien_check_entity(world, entity) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    const mien_event_record *memories = mien_memories_of(world, mien_slot_of(world, entity));
    *count = 0;
    for (uint32_t i = 0; i < world->def.memories; i++) {
        const mien_event_record *memory = &memories[i];
        float confidence = mien_confidence(world, memory);
        if (confidence > 0 && beliefs && *count < capacity) {
            mien_id event = mien_event_at(world->view, memory->event)->label.id;
            mien_belief belief = {event,        memory->actor,  memory->target, memory->source,
                                  memory->time, memory->amount, confidence};
            beliefs[*count] = belief;
        }
        *count += confidence > 0;
    }
    return mien_list_status(beliefs, capacity, *count);
}
