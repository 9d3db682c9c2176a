/* Samples what characters would choose, and what they remember. */
#include "playtest/sim/text.h"
#include "playtest/trace/write/writer_private.h"

/* A fading memory is written again each time its confidence falls by 1 / CONFIDENCE_STEPS. */
enum { CONFIDENCE_STEPS = 10 };

typedef struct SampledChoice {
    mien_info choice;
    int64_t *options; /* their numbers in the trace */
    int64_t *written; /* for each entity, the number last written plus one, or zero */
} SampledChoice;

struct MindSampler {
    Database *database;
    Packer *packer;
    Pool *pool;
    GPtrArray *choices; /* of SampledChoice */
    uint64_t *memories; /* for each entity, a hash of the memories last written */
};

static int64_t number_option(Database *database, const mien_info *choice, const mien_info *option)
{
    const char *sql = "INSERT INTO option VALUES (NULL, ?1, ?2, ?3, ?4) ON CONFLICT (choice, id)"
                      " DO UPDATE SET name = ?3, is_targeted = ?4 RETURNING number";
    return database_number(
        database, database_query(database, sql, "ttti", choice->text, option->text, option->name,
                                 (int64_t)((choice->flags & MIEN_IS_TARGETED) != 0)));
}

MindSampler *mind_sampler_new(Database *database, Packer *packer, const Play *play)
{
    MindSampler *sampler = g_new(MindSampler, 1);
    Pool *pool = pool_new();
    *sampler = (MindSampler){database, packer, pool, g_ptr_array_new(),
                             POOL_NEW(pool, uint64_t, play->entity_room)};
    g_autoptr(GArray) choices = catalog_list(play->compilation->blob, MIEN_KIND_CHOICE);
    for (guint i = 0; i < choices->len; i++) {
        const mien_info *choice = catalog_at(choices, i);
        const Choice *defined =
            g_hash_table_lookup(play->compilation->project->choices.by_id, choice->text);
        if (defined->has_lines) {
            continue;
        }
        g_autoptr(GArray) options = catalog_options(play->compilation->blob, choice->id);
        SampledChoice *sampled = POOL_NEW(pool, SampledChoice, 1);
        *sampled = (SampledChoice){*choice, POOL_NEW(pool, int64_t, options->len),
                                   POOL_NEW(pool, int64_t, play->entity_room)};
        for (guint n = 0; n < options->len; n++) {
            sampled->options[n] = number_option(database, choice, catalog_at(options, n));
        }
        g_ptr_array_add(sampler->choices, sampled);
    }
    return sampler;
}

void mind_sampler_free(MindSampler *sampler)
{
    g_ptr_array_unref(sampler->choices);
    pool_free(sampler->pool);
    g_free(sampler);
}

static void sample_choice(MindSampler *sampler, Play *play, const PlayEntity *entity,
                          SampledChoice *sampled)
{
    const PlayEntity *target = sampled->choice.flags & MIEN_IS_TARGETED ? play_player(play) : NULL;
    mien_decision decision = {0};
    if (entity == target ||
        !play_would_choose(play, entity, sampled->choice.id, target, &decision)) {
        return;
    }
    int64_t option = decision.option ? sampled->options[decision.index] : 0;
    if (sampled->written[entity->slot] != option + 1) {
        sampled->written[entity->slot] = option + 1;
        packer_add(sampler->packer, BULK_SAMPLE, play->now, entity_number(entity),
                   (int64_t)NOBODY_NUMBER, sampled->choice.text, (double)option);
    }
}

int64_t number_with_key(const Play *play, mien_key key)
{
    mien_entity handle = 0;
    if (key && mien_entity_of(play->world, key, &handle) == MIEN_OK) {
        return entity_number(play_entity(play, handle));
    }
    for (uint32_t slot = 0; key && slot < play->entity_count; slot++) {
        if (!play->entities[slot].handle && play->entities[slot].key == key) {
            return entity_number(&play->entities[slot]);
        }
    }
    return NOBODY_NUMBER;
}

static uint64_t hash_beliefs(const mien_belief *beliefs, uint32_t count)
{
    const uint64_t prime = UINT64_C(0x100000001b3);
    uint64_t hash = count;
    for (uint32_t at = 0; at < count; at++) {
        const mien_belief *belief = &beliefs[at];
        uint64_t parts[] = {belief->event, belief->actor, belief->target, (uint64_t)belief->time,
                            (uint64_t)(belief->confidence * CONFIDENCE_STEPS)};
        for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
            hash = (hash ^ parts[i]) * prime;
        }
    }
    return hash;
}

static void sample_memories(MindSampler *sampler, Play *play, const PlayEntity *entity)
{
    g_autoptr(GArray) memories = catalog_memories(play->world, entity->handle);
    const mien_belief *beliefs = (void *)memories->data;
    uint32_t count = memories->len;
    /* The hash is never zero, which means that nothing has been written yet. */
    uint64_t hash = hash_beliefs(beliefs, count) << 1 | 1;
    if (sampler->memories[entity->slot] == hash) {
        return;
    }
    sampler->memories[entity->slot] = hash;
    DATABASE_RUN(sampler->database, "INSERT INTO memory (time, entity) VALUES (?, ?)", "ii",
                 play->now, entity_number(entity));
    for (uint32_t i = 0; i < count; i++) {
        const mien_belief *belief = &beliefs[i];
        DATABASE_RUN(sampler->database, "INSERT INTO memory VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     "iitnnnid", play->now, entity_number(entity),
                     notice_what(play, &(mien_notice){.kind = MIEN_EVENT, .what = belief->event}),
                     number_with_key(play, belief->actor), number_with_key(play, belief->target),
                     number_with_key(play, belief->source), belief->time + play->clock_offset,
                     (double)belief->confidence);
    }
}

void mind_sampler_take(MindSampler *sampler, Play *play, const PlayEntity *entity)
{
    FOR_EACH (SampledChoice, sampled, sampler->choices) {
        sample_choice(sampler, play, entity, sampled);
    }
    sample_memories(sampler, play, entity);
}
