#include "tests/fuzz/fuzz.h"

#include "playtest/sim/catalog.h"
#include "runtime/src/format/records.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Bounds on the work for one input. Kinds that the runtime lacks are refused, and list nothing. */
enum { MOST_IDS = 32, MOST_KINDS = 64, MOST_WORLD_BYTES = 32 << 20 };

typedef struct Ids {
    mien_id ids[MOST_IDS];
    uint32_t count;
} Ids;

void fuzz_fail(const char *condition)
{
    fprintf(stderr, "this does not hold: %s\n", condition);
    abort();
}

static Ids list_ids(const mien_blob *blob, mien_kind kind)
{
    Ids list = {.count = 0};
    mien_blob_list(blob, kind, list.ids, MOST_IDS, &list.count);
    list.count = MIN(list.count, MOST_IDS);
    return list;
}

/* ASan sees a string that does not end inside the blob. */
static void read_text(const char *text)
{
    require(text && strlen(text) < MIEN_MAX_BLOB_SIZE);
}

static void describe_all(const mien_blob *blob)
{
    for (mien_kind kind = 0; kind < MOST_KINDS; kind++) {
        Ids list = list_ids(blob, kind);
        for (uint32_t i = 0; i < list.count; i++) {
            mien_info info = {.size = sizeof info};
            if (mien_blob_describe(blob, kind, list.ids[i], &info) == MIEN_OK) {
                const char *texts[] = {info.text, info.name, info.aspect, info.low, info.high};
                for (size_t t = 0; t < G_N_ELEMENTS(texts); t++) {
                    read_text(texts[t]);
                }
            }
            if (mien_blob_value(blob, list.ids[i], 1, &info) == MIEN_OK) {
                read_text(info.name);
            }
        }
    }
}

/* Once the crowd is full, each newcomer takes an earlier one's place. */
static void spawn(mien_world *world, const mien_spawn_def *def, mien_entity *crowd, uint32_t *count)
{
    mien_entity entity = 0;
    if (mien_spawn_with(world, def, &entity) == MIEN_OK) {
        mien_entity *place = &crowd[*count % MOST_ENTITIES];
        require(!*place || mien_despawn(world, *place) == MIEN_OK);
        *place = entity;
        ++*count;
    }
}

static uint32_t spawn_all(const mien_blob *blob, mien_world *world, mien_entity *crowd)
{
    uint32_t count = 0;
    spawn(world, &(mien_spawn_def){.size = sizeof(mien_spawn_def)}, crowd, &count);
    Ids characters = list_ids(blob, MIEN_KIND_CHARACTER);
    for (uint32_t i = 0; i < characters.count; i++) {
        mien_spawn_def def = {.size = sizeof def, .character = characters.ids[i]};
        spawn(world, &def, crowd, &count);
    }
    Ids populations = list_ids(blob, MIEN_KIND_POPULATION);
    for (uint32_t i = 0; i < 2 * populations.count; i++) {
        mien_spawn_def def = {
            .size = sizeof def, .number = i, .population = populations.ids[i / 2]};
        spawn(world, &def, crowd, &count);
    }
    return MIN(count, MOST_ENTITIES);
}

static void use_traits(const mien_blob *blob, mien_world *world, const mien_entity *entities,
                       uint32_t count)
{
    const float wanted[] = {0.3f, -0.6f, 0.9f};
    Ids traits = list_ids(blob, MIEN_KIND_TRAIT);
    for (uint32_t i = 0; i < traits.count; i++) {
        mien_set(world, entities[i % count], traits.ids[i], 0.7f);
        mien_add(world, entities[0], traits.ids[i], -0.2f);
        mien_set_together(world, entities[count - 1], &traits.ids[i], wanted,
                          MIN(traits.count - i, (uint32_t)G_N_ELEMENTS(wanted)), NULL);
        float values[MOST_ENTITIES] = {0};
        mien_get_batch(world, entities, count, traits.ids[i], values);
        for (uint32_t lane = 0; lane < count; lane++) {
            require(isfinite(values[lane]));
        }
    }
}

static void use_choices(const mien_blob *blob, mien_world *world, const mien_entity *entities,
                        uint32_t count)
{
    Ids choices = list_ids(blob, MIEN_KIND_CHOICE);
    for (uint32_t i = 0; i < choices.count; i++) {
        mien_decision decisions[MOST_ENTITIES] = {{0}};
        mien_batch batch = {.size = sizeof batch,
                            .count = count,
                            .choice = choices.ids[i],
                            .entities = entities,
                            .decisions = decisions,
                            .target = entities[0]};
        mien_choose_batch(world, &batch);
        require(isfinite(decisions[count - 1].score));

        mien_reason reasons[MOST_IDS];
        uint32_t lines = 0;
        mien_explain(world, entities[0], choices.ids[i], entities[count - 1], decisions, reasons,
                     MOST_IDS, &lines);
        for (uint32_t line = 0; line < MIN(lines, MOST_IDS); line++) {
            read_text(reasons[line].text);
            require(isfinite(reasons[line].output));
        }
        char text[16];
        if (mien_say(world, entities[i % count], choices.ids[i], entities[0], entities[0],
                     decisions) == MIEN_OK &&
            mien_line_text(blob, decisions->option, "Ann", NULL, "{self}", text, sizeof text,
                           &lines) == MIEN_OK) {
            require(strlen(text) + 1 == lines);
        }
    }
}

/* Polls, so that the outbox does not stop the step. */
static void run_to(mien_world *world, mien_time until)
{
    mien_status status = MIEN_OUTBOX_FULL;
    while (status == MIEN_OUTBOX_FULL) {
        status = mien_step_to(world, until);
        mien_notice notice;
        uint32_t count = 0;
        while (mien_poll(world, &notice, 1, &count) == MIEN_OK && count > 0) {
            require(isfinite(notice.value) && isfinite(notice.detail));
        }
    }
    require(status == MIEN_OK);
}

static void use_ties(const mien_blob *blob, mien_world *world, mien_entity from, mien_entity to)
{
    Ids traits = list_ids(blob, MIEN_KIND_TRAIT);
    for (uint32_t i = 0; i < traits.count; i++) {
        float value = 0;
        mien_tie_add(world, from, to, traits.ids[i], 0.3f);
        mien_tie_get(world, to, from, traits.ids[i], &value);
        require(isfinite(value));
    }
    Ids roles = list_ids(blob, MIEN_KIND_ROLE);
    for (uint32_t i = 0; i < roles.count; i++) {
        mien_role_set(world, from, to, roles.ids[i], 1);
    }
    /* One who comes, is tied, leaves, comes back and is retired. */
    mien_spawn_def visitor = {sizeof visitor, .key = mien_id_of("a visitor")};
    mien_key key = 0;
    mien_key_of(world, from, &key);
    for (int visit = 0; visit < 2 && mien_spawn_with(world, &visitor, &to) == MIEN_OK; visit++) {
        for (uint32_t i = 0; i < roles.count; i++) {
            mien_role_set(world, to, from, roles.ids[i], 1);
        }
        mien_despawn(world, to);
        mien_tie_end(world, visitor.key, key);
    }
    mien_retire(world, visitor.key);
}

static void read_parts(mien_status status, const mien_part *parts, const uint32_t *count)
{
    for (uint32_t i = 0; status == MIEN_OK && i < *count; i++) {
        read_text(parts[i].name);
        require(isfinite(parts[i].amount) && parts[i].left >= 0);
    }
}

/* Each call is tried on the entity and on its tie, and refuses one or the other. */
static void use_statuses(const mien_blob *blob, mien_world *world, mien_entity from, mien_entity to)
{
    Ids statuses = list_ids(blob, MIEN_KIND_STATUS);
    Ids traits = list_ids(blob, MIEN_KIND_TRAIT);
    mien_key others[2] = {0};
    mien_key_of(world, to, &others[1]);
    for (size_t end = 0; end < G_N_ELEMENTS(others); end++) {
        for (uint32_t i = 0; i < statuses.count; i++) {
            mien_status_def def = {sizeof def, from, statuses.ids[i], others[end], .by = others[1]};
            mien_remove_status(world, from, def.other, def.status);
            mien_apply_status(world, &def);
            def.seconds = 0.3f * (float)(i + 1);
            mien_apply_status(world, &def);
        }
        mien_part parts[MOST_IDS];
        uint32_t count = 0;
        read_parts(mien_statuses(world, from, others[end], parts, MOST_IDS, &count), parts, &count);
        for (uint32_t i = 0; i < traits.count; i++) {
            read_parts(mien_parts(world, from, others[end], traits.ids[i], parts, MOST_IDS, &count),
                       parts, &count);
        }
    }
}

/* The answers run from far out of range to none at all. */
static float answer_fact(void *user, mien_id fact, mien_entity who, mien_entity whom)
{
    (void)user;
    const float answers[] = {0.5f, -3e38f, 3e38f, 1e-44f, INFINITY, NAN};
    return answers[(fact + who + whom) % G_N_ELEMENTS(answers)];
}

/* Some of these handles are alive, and some never were. */
static mien_entity supply_candidate(void *user, mien_id behaviour, mien_entity who, uint32_t index)
{
    (void)user;
    return index < 8 ? who + index - (uint32_t)(behaviour % 4) : 0;
}

static void stir_minds(const mien_blob *blob, mien_world *world, const mien_entity *entities,
                       uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        mien_place(world, entities[i], &(mien_body){{0.5f * (float)i, 0, 0}, {1, 0}});
    }
    mien_set_fact_source(world, answer_fact, NULL);
    mien_set_candidate_source(world, supply_candidate, NULL);
    use_ties(blob, world, entities[0], entities[count - 1]);
    use_statuses(blob, world, entities[0], entities[count - 1]);
    /* Every action is an event too. Each is forced on all, since few targets may suit it. */
    Ids events = list_ids(blob, MIEN_KIND_EVENT);
    for (uint32_t i = 0; i < events.count; i++) {
        mien_entity actor = entities[i % count];
        mien_event_def event = {sizeof event,          0,
                                events.ids[i],         actor,
                                .target = entities[0], .item = entities[count - 1]};
        mien_emit(world, &event);
        uint32_t target = 0;
        while (target < count && mien_force(world, actor, event.event, entities[target])) {
            target++;
        }
        mien_report(world, actor, event.event, MIEN_PERFORM + i % 4);
    }
}

static void look_into(mien_world *world, mien_entity entity)
{
    mien_activity activity;
    mien_reason reasons[MOST_IDS];
    mien_belief beliefs[MOST_IDS];
    uint32_t count = 0;
    require(mien_doing(world, entity, &activity) == MIEN_OK && isfinite(activity.score));
    mien_explain_mind(world, entity, &activity, reasons, MOST_IDS, &count);
    for (uint32_t i = 0; i < MIN(count, MOST_IDS); i++) {
        read_text(reasons[i].text);
        require(isfinite(reasons[i].input) && isfinite(reasons[i].output));
    }
    mien_highlight highlights[MOST_IDS];
    mien_describe_mind(world, entity, 3, highlights, MOST_IDS, &count);
    for (uint32_t i = 0; i < MIN(count, MOST_IDS); i++) {
        read_text(highlights[i].name);
        read_text(highlights[i].label);
        require(isfinite(highlights[i].value) && isfinite(highlights[i].strength));
    }
    mien_memories(world, entity, beliefs, MOST_IDS, &count);
    for (uint32_t i = 0; i < MIN(count, MOST_IDS); i++) {
        require(isfinite(beliefs[i].amount) && isfinite(beliefs[i].confidence));
    }
}

void exercise_world(const mien_blob *blob, mien_world *world, const mien_entity *entities,
                    uint32_t count)
{
    mien_time now = 0;
    require(mien_now(world, &now) == MIEN_OK && count <= MOST_ENTITIES);
    if (count > 0) {
        stir_minds(blob, world, entities, count);
    }
    run_to(world, now + MIEN_SECOND / 2);
    if (count > 0) {
        look_into(world, entities[count - 1]);
        use_choices(blob, world, entities, count);
        use_traits(blob, world, entities, count);
    }
    run_to(world, now + MIEN_SECOND);
    mien_skip_to(world, now + 4 * MIEN_SECOND);
    run_to(world, now + 4 * MIEN_SECOND + MIEN_SECOND / 8);
}

void exercise_blob(const mien_blob *blob)
{
    describe_all(blob);
    mien_world_def def = {.size = sizeof def,
                          .capacity = MOST_ENTITIES + 1,
                          .tick = MIEN_SECOND / 8,
                          .queue = 16,
                          .outbox = 16,
                          .notices = MIEN_POST_ALL};
    uint64_t size = 0;
    require(mien_world_size(blob, &def, &size) == MIEN_OK);
    if (size > MOST_WORLD_BYTES) {
        return;
    }
    g_auto(OwnedWorld) owned = {0};
    require(owned_world_init(&owned, blob, &def) == MIEN_OK);
    mien_entity crowd[MOST_ENTITIES] = {0};
    uint32_t count = spawn_all(blob, owned.world, crowd);
    exercise_world(blob, owned.world, crowd, count);
}
