/* The default and the range of each field of mien_world_def. mien.h documents them. */
#include "options.h"

#include "format/maths.h"

enum { DEFAULT_TICK = 5000, DEFAULT_BEAT = 250000, MOST_MESSAGES = 1 << 26, MOST_ITEMS = 1 << 28 };
enum { MOST_EVENTS_EACH = 16 }; /* the room for each entity in the default queue */

/* Each of these functions gives a zero its default, and says whether the result is in range. */

static int complete_count(uint32_t *option, uint32_t fallback, uint32_t most)
{
    *option = *option == 0 ? fallback : *option;
    return *option <= most;
}

static int complete_times(mien_world_def *def)
{
    if (def->beat == 0) {
        def->beat = def->tick > DEFAULT_BEAT ? def->tick : (mien_time)DEFAULT_BEAT;
    }
    if (def->tick == 0) {
        def->tick = def->beat < DEFAULT_TICK ? def->beat : (mien_time)DEFAULT_TICK;
    }
    return def->tick > 0 && def->beat >= def->tick && def->beat < MIEN_MAX_TIME / 2;
}

/* Small worlds get more ties and memories for each entity: up to a capacity of 128, enough for all
 * to know each other. The extra is the same for any larger world, so it costs a city little. */
static int complete_pools(mien_world_def *def)
{
    const uint32_t most_extra = 128 * 128;
    uint32_t extra = def->capacity > 64 ? def->capacity : 64;
    extra = extra < most_extra / def->capacity ? extra : most_extra / def->capacity;
    return complete_count(&def->ties, 8 + extra, MOST_ITEMS / def->capacity) &&
           complete_count(&def->memories, 16 + extra, MOST_ITEMS / def->capacity) &&
           complete_count(&def->statuses, 16 + extra, MOST_ITEMS / def->capacity);
}

/* The counts whose defaults and limits depend on nothing else. */
static const struct fixed_count {
    uint32_t offset;
    uint32_t fallback;
    uint32_t most;
} fixed_counts[] = {
    {offsetof(mien_world_def, capacity), 64, MIEN_MAX_ENTITIES},
    {offsetof(mien_world_def, held_targets), 4, MIEN_MAX_PER_ENTITY},
    {offsetof(mien_world_def, simd), MIEN_SIMD_BEST, MIEN_SIMD_AVX512},
    {offsetof(mien_world_def, candidates), MIEN_MAX_PER_ENTITY, MIEN_MAX_PER_ENTITY},
    {offsetof(mien_world_def, plan_nodes), 64, UINT32_MAX},
    {offsetof(mien_world_def, notices), MIEN_POST_ACTIONS | MIEN_POST_GOALS | MIEN_POST_LINES,
     UINT32_MAX},
    {offsetof(mien_world_def, workers), 1, UINT8_MAX},
    {offsetof(mien_world_def, senses), MIEN_SENSES_BUILT_IN, MIEN_SENSES_FED},
    {offsetof(mien_world_def, up), MIEN_Z_UP, MIEN_Y_UP},
};

/* The same for distances and angles. */
static const struct fixed_measure {
    uint32_t offset;
    float fallback;
    float most;
} fixed_measures[] = {
    {offsetof(mien_world_def, sight), 20, MIEN_MAX_DISTANCE},
    {offsetof(mien_world_def, field_of_view), 360, 360},
    {offsetof(mien_world_def, nearness), 2, MIEN_MAX_DISTANCE},
};

static int complete_measures(mien_world_def *def)
{
    const float least = 1e-6f;
    for (size_t i = 0; i < sizeof fixed_measures / sizeof *fixed_measures; i++) {
        const struct fixed_measure *measure = &fixed_measures[i];
        float *option = (float *)((uint8_t *)def + measure->offset);
        *option = *option == 0 ? measure->fallback : *option;
        if (!mien_within(*option, least, measure->most)) {
            return 0;
        }
    }
    return 1;
}

MIEN_OUT_OF_LINE static int complete_options(mien_world_def *def)
{
    for (size_t i = 0; i < sizeof fixed_counts / sizeof *fixed_counts; i++) {
        const struct fixed_count *count = &fixed_counts[i];
        if (!complete_count((uint32_t *)((uint8_t *)def + count->offset), count->fallback,
                            count->most)) {
            return 0;
        }
    }
    return complete_times(def) && complete_pools(def) &&
           complete_count(&def->outbox, 256 + def->capacity / 8, MOST_MESSAGES) &&
           complete_measures(def);
}

static int blob_uses_ties(const mien_view *view)
{
    int uses = mien_summary_of(view)->most_ties > 0 || mien_count(view, MIEN_ROLES) > 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_TRAITS); i++) {
        uses |= mien_trait_at(view, i)->scope == MIEN_OF_TIES;
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_STATUSES); i++) {
        uses |= mien_status_at(view, i)->scope == MIEN_OF_TIES;
    }
    return uses;
}

static int blob_uses_memories(const mien_view *view)
{
    int uses = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_EVENTS); i++) {
        uses |= mien_event_at(view, i)->half_life > 0;
    }
    return uses;
}

static uint32_t events_sent_by(const mien_view *view, mien_span effects)
{
    const uint32_t usual_items = 8;
    uint32_t count = 0;
    for (uint32_t i = effects.first; i < mien_span_end(effects); i++) {
        const mien_effect *effect = mien_effect_at(view, i);
        if (effect->verb == MIEN_EMIT || effect->verb == MIEN_TELL || effect->verb == MIEN_SPEAK) {
            count += effect->each == MIEN_OVER_NOTHING ? 1u + (effect->both != 0) : usual_items;
        }
    }
    return count;
}

static uint32_t events_sent_by_rule(const mien_view *view, uint32_t rule)
{
    return events_sent_by(view, mien_rule_at(view, rule)->effects);
}

uint64_t mien_most_answers(const mien_view *view, uint32_t event)
{
    mien_span listeners = mien_event_at(view, event)->listeners;
    uint64_t count = 0;
    for (uint32_t at = listeners.first; at < mien_span_end(listeners); at++) {
        count += events_sent_by_rule(view, *mien_listener_at(view, at));
    }
    return count;
}

/* How many events one entity may add in a tick: one from the game, those of the rules on any one
 * event, those of the rules on conditions, and those of any one action. */
MIEN_OUT_OF_LINE static uint32_t events_in_a_burst(const mien_view *view)
{
    uint64_t by_event = 0;
    uint64_t by_action = 0;
    uint64_t total = 1;
    for (uint32_t i = 0; i < mien_summary_of(view)->trigger_count; i++) {
        total += events_sent_by_rule(view, i);
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_EVENTS); i++) {
        uint64_t count = mien_most_answers(view, i);
        by_event = count > by_event ? count : by_event;
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_ACTIONS); i++) {
        const mien_action *action = mien_action_at(view, i);
        uint64_t count = events_sent_by(view, action->effects) + (action->announce != 0);
        by_action = count > by_action ? count : by_action;
    }
    total += by_event + by_action;
    return total < MOST_EVENTS_EACH ? (uint32_t)total : (uint32_t)MOST_EVENTS_EACH;
}

int mien_complete_def(const mien_view *view, mien_world_def *def)
{
    if (!complete_options(def) ||
        !complete_count(&def->queue, 256 + def->capacity * events_in_a_burst(view),
                        MOST_MESSAGES)) {
        return 0;
    }
    if (!blob_uses_ties(view)) {
        def->ties = 0;
    }
    if (!blob_uses_memories(view)) {
        def->memories = 0;
    }
    if (mien_count(view, MIEN_STATUSES) == 0) {
        def->statuses = 0;
    }
    return 1;
}

/* The most ties that any number of entities may be spawned with: those that they inherit. */
static uint64_t most_inherited_ties(const mien_view *view)
{
    uint64_t most = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_CHARACTERS); i++) {
        const mien_character *record = mien_character_at(view, i);
        uint64_t count = record->flags & MIEN_CHARACTER_ARCHETYPE ? record->ties.count : 0;
        while (record->like != MIEN_NONE) {
            record = mien_character_at(view, record->like);
            count += record->ties.count;
        }
        most = count > most ? count : most;
    }
    return most;
}

/* Authored ties have room of their own, so that they leave `def->ties` to those made in play. */
uint32_t mien_tie_capacity(const mien_view *view, const mien_world_def *def)
{
    uint64_t most_each = mien_summary_of(view)->most_ties;
    uint64_t authored = 0;
    if (most_each > 0) {
        /* Each inherited tie may have one that runs back. */
        uint64_t written = mien_count(view, MIEN_TIES);
        authored = written < def->capacity * most_each ? written : def->capacity * most_each;
        authored += 2 * most_inherited_ties(view) * def->capacity;
    }
    return def->capacity * def->ties +
           (uint32_t)(authored < MOST_ITEMS ? authored : (uint64_t)MOST_ITEMS);
}

/* With neither ties nor events, nothing can refer to one who has gone. */
uint32_t mien_spare_slots(const mien_view *view, const mien_world_def *def)
{
    return def->ties > 0 || mien_count(view, MIEN_EVENTS) > 0 ? 256 + def->capacity / 64 : 0;
}
