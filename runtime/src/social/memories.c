/* Stores, fades, finds and forgets memories. */
#include "memories.h"

#include "format/maths.h"
#include "world/arguments.h"
#include "world/keys.h"
#include "world/outbox.h"

#define FORGOTTEN_BELOW 0.05

uint16_t mien_pack_confidence(double confidence)
{
    return (uint16_t)(mien_clamp_unit(confidence) * MIEN_NARROW_SCALE + 0.5);
}

static float confidence_at(const mien_world *world, const mien_event_record *record, mien_time time)
{
    const mien_event *kind = mien_world_event(world, record->event);
    double confidence = (double)record->confidence / MIEN_NARROW_SCALE;
    if (kind->half_life == 0) {
        return (float)confidence;
    }
    if ((!MIEN_SHORTCUTS || time > record->time) && !(kind->flags & MIEN_EVENT_FOREVER)) {
        confidence *=
            mien_halved((double)(time - record->time) / ((double)kind->half_life * MIEN_SECOND));
    }
    return confidence < FORGOTTEN_BELOW ? 0 : (float)confidence;
}

float mien_confidence(const mien_world *world, const mien_event_record *record)
{
    return record->confidence == 0 ? 0 : confidence_at(world, record, world->now);
}

/* ---- Evicting ------------------------------------------------------------------------------- */

/* The weight grows with the amount, from 0.05 to 1. So an amount of zero still counts, and one in
 * coins or miles does not swamp the rest. */
float mien_memory_significance(const mien_world *world, const mien_event_record *record,
                               mien_time time)
{
    const double forever = 1e20;
    const double log_of_2 = 0.6931471805599453;
    const mien_event *kind = mien_world_event(world, record->event);
    double confidence = confidence_at(world, record, time);
    if (MIEN_SHORTCUTS && confidence == 0) {
        return 0;
    }
    double half_lives_left = mien_log((float)(confidence / FORGOTTEN_BELOW)) / log_of_2;
    double time_left =
        kind->flags & MIEN_EVENT_FOREVER ? forever : half_lives_left * kind->half_life;
    double weight = (0.05 + mien_abs(record->amount)) / (1 + mien_abs(record->amount));
    return mien_narrow(confidence * weight * time_left);
}

/* Every memory is weighed as of one moment, so a rank never depends on when it was worked out. */
static float ranked_significance(mien_world *world, uint32_t memory, uint32_t owner)
{
    (void)owner;
    float significance = mien_memory_significance(world, mien_memory_at(world, memory),
                                                  world->memory_pool.ranked_at);
    return significance > MIEN_MIN_MAGNITUDE ? significance : MIEN_MIN_MAGNITUDE;
}

void mien_add_memory(mien_world *world, uint32_t slot, const mien_event_record *record)
{
    mien_pool *pool = &world->memory_pool;
    memcpy(mien_memory_at(world, mien_add_item(pool, slot)), record, world->memory_size);
    if (!mien_is_overfull(pool)) {
        return;
    }
    mien_expire_ranks(world, pool);
    uint32_t owner = 0;
    uint32_t memory = mien_least_item(world, pool, ranked_significance, &owner);
    const mien_event_record *least = mien_memory_at(world, memory);
    if (mien_confidence(world, least) > 0) {
        mien_post_loss(world, MIEN_LOST_MEMORY, mien_world_event(world, least->event)->label.id,
                       world->handles[owner], mien_handle_by_key(world, least->actor));
    }
    mien_remove_item(pool, owner, memory);
}

/* ---- Remembering and telling ---------------------------------------------------------------- */

static int is_same_occurrence(const mien_event_record *a, const mien_event_record *b,
                              uint32_t flags)
{
    return a->time == b->time &&
           (a->actor == b->actor || (flags & MIEN_EVENT_ANONYMOUS && (!a->actor || !b->actor)));
}

/* Whether a record says more than its rival: it is later, or it names an actor who was unknown. */
static int is_news(const mien_event_record *record, const mien_event_record *rival)
{
    return rival->time < record->time ||
           (rival->time == record->time && record->actor && !rival->actor);
}

/* Finds the memory that a record would replace. That is one of the very same event or, if its kind
 * supersedes, any of that kind about the same target. There is at most one, so the search may start
 * anywhere in the list, and wrap around. */
static uint32_t find_rival(const mien_world *world, uint32_t slot, const mien_event_record *record,
                           uint32_t start)
{
    uint32_t flags = mien_world_event(world, record->event)->flags;
    for (uint32_t at = start; at != MIEN_NONE;) {
        const mien_event_record *memory = mien_memory_at(world, at);
        if (memory->event == record->event && memory->target == record->target &&
            (flags & MIEN_EVENT_SUPERSEDES || is_same_occurrence(memory, record, flags)) &&
            mien_confidence(world, memory) > 0) {
            return at;
        }
        at = mien_next_memory(world, at);
        if (MIEN_SHORTCUTS) {
            at = at == MIEN_NONE ? mien_first_memory_of(world, slot) : at;
            at = at == start ? MIEN_NONE : at;
        }
    }
    return MIEN_NONE;
}

static void free_forgotten(mien_world *world, uint32_t slot)
{
    for (uint32_t at = mien_first_memory_of(world, slot), next = 0; at != MIEN_NONE; at = next) {
        next = mien_next_memory(world, at);
        if (mien_confidence(world, mien_memory_at(world, at)) == 0) {
            mien_remove_item(&world->memory_pool, slot, at);
        }
    }
}

int mien_remember(mien_world *world, uint32_t slot, const mien_event_record *record)
{
    MIEN_ASSERT(slot < world->entity_count);
    if (mien_world_event(world, record->event)->half_life == 0 ||
        mien_confidence(world, record) == 0) {
        return 1;
    }
    free_forgotten(world, slot);
    uint32_t found = find_rival(world, slot, record, mien_first_memory_of(world, slot));
    if (found == MIEN_NONE) {
        mien_add_memory(world, slot, record);
        return 1;
    }
    mien_event_record *rival = mien_memory_at(world, found);
    int is_newer = is_news(record, rival);
    if (is_newer || (rival->confidence <= record->confidence && !is_news(rival, record))) {
        memcpy(rival, record, world->memory_size);
        mien_unrank(&world->memory_pool, slot);
    }
    /* Two like events at one instant make one memory, but someone who was there still reacts to
     * both. */
    return is_newer || record->source == 0;
}

static int memory_matches(const mien_world *world, const mien_event_record *memory, mien_id word)
{
    return !word || mien_event_is(world->view, memory->event, word);
}

/* Two who share many memories mostly have them in the same order, so each search of the listener's
 * starts where the last one ended. */
const mien_event_record *mien_news_for(const mien_world *world, uint32_t teller, uint32_t listener,
                                       mien_id word)
{
    const mien_event_record *best = NULL;
    float most = 0;
    mien_key key = world->slots[listener].key;
    uint32_t start = mien_first_memory_of(world, listener);
    for (uint32_t at = mien_first_memory_of(world, teller); at != MIEN_NONE;
         at = mien_next_memory(world, at)) {
        const mien_event_record *memory = mien_memory_at(world, at);
        if (!memory_matches(world, memory, word) || memory->actor == key || memory->source == key) {
            continue;
        }
        float confidence = mien_confidence(world, memory);
        if (confidence <= most) {
            continue;
        }
        uint32_t known = find_rival(world, listener, memory, start);
        start = MIEN_SHORTCUTS && known != MIEN_NONE ? known : start;
        if (known == MIEN_NONE || is_news(memory, mien_memory_at(world, known))) {
            best = memory;
            most = confidence;
        }
    }
    return best;
}

void mien_forget(mien_world *world, uint32_t slot, mien_id word, mien_key actor, mien_key target)
{
    for (uint32_t at = mien_first_memory_of(world, slot), next = 0; at != MIEN_NONE; at = next) {
        const mien_event_record *memory = mien_memory_at(world, at);
        next = mien_next_memory(world, at);
        if (memory_matches(world, memory, word) && (!actor || memory->actor == actor) &&
            (!target || memory->target == target)) {
            mien_remove_item(&world->memory_pool, slot, at);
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
    *count = 0;
    for (uint32_t at = mien_first_memory_of(world, mien_slot_of(world, entity)); at != MIEN_NONE;
         at = mien_next_memory(world, at)) {
        const mien_event_record *memory = mien_memory_at(world, at);
        float confidence = mien_confidence(world, memory);
        if (confidence > 0 && beliefs && *count < capacity) {
            mien_id event = mien_world_event(world, memory->event)->label.id;
            mien_belief belief = {event,        memory->actor,  memory->target, memory->source,
                                  memory->time, memory->amount, confidence};
            beliefs[*count] = belief;
        }
        *count += confidence > 0;
    }
    return mien_list_status(beliefs, capacity, *count);
}
