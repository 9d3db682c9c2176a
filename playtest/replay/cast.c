/* Makes up a scenario whose cast is whoever the game has spawned. */
#include "compiler/source/text.h"
#include "playtest/replay/replay_private.h"
#include "playtest/sim/text.h"
#include "runtime/src/tools.h"

enum { FIRST_ROOM = 32 };

/* A key below this was chosen by the game, and is not a hash. */
#define PLAIN_KEYS UINT64_C(1000000000)

void cast_init(Replay *replay, const char *name)
{
    Pool *pool = replay->pool;
    replay->scenario = (Scenario){.named.id = name,
                                  .areas = registry_new(pool, "place"),
                                  .roster = pool_list(pool),
                                  .by_id = pool_id_table(pool),
                                  .cast = pool_id_table(pool),
                                  .expectations = pool_list(pool)};
    replay->play = (Play){.scenario = &replay->scenario,
                          .is_replay = true,
                          .observers = pool_array(pool, sizeof(Observer)),
                          .entities = g_new0(PlayEntity, FIRST_ROOM),
                          .entity_room = FIRST_ROOM,
                          .by_handle = g_hash_table_new(NULL, NULL),
                          .walls = pool_array(pool, sizeof(Point)),
                          .deciders = pool_array(pool, sizeof(mien_entity))};
    replay->slots = g_hash_table_new(g_int64_hash, g_int64_equal);
    replay->copies = pool_id_table(pool);
}

void cast_clear(Replay *replay)
{
    g_free(replay->play.entities);
    g_hash_table_unref(replay->play.by_handle);
    g_hash_table_unref(replay->slots);
}

static void make_room(Play *play)
{
    g_autofree PlayEntity *old = play->entities;
    play->entity_room *= 2;
    play->entities = g_new0(PlayEntity, play->entity_room);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        play->entities[slot] = old[slot];
        play->entities[slot].target =
            old[slot].target ? &play->entities[old[slot].target->slot] : NULL;
    }
    GHashTableIter each;
    void *entity = NULL;
    g_hash_table_iter_init(&each, play->by_handle);
    while (g_hash_table_iter_next(&each, NULL, &entity)) {
        g_hash_table_iter_replace(&each, &play->entities[((PlayEntity *)entity)->slot]);
    }
}

/* ---- Names ----------------------------------------------------------------------------------- */

/* The texts are copied, since a reload frees the blob. */
static Named name_in_blob(Replay *replay, mien_kind kind, mien_id id, const char *otherwise)
{
    mien_info info = {.size = sizeof info, .text = otherwise, .name = otherwise};
    mien_blob_describe(replay->play.compilation->blob, kind, id, &info);
    return (Named){.id = info.text ? pool_printf(replay->pool, "%s", info.text) : NULL,
                   .name = info.name ? pool_printf(replay->pool, "%s", info.name) : NULL};
}

/* One whose key is no character's id is called after its definition, with its key if that is a
 * small number, or else with a count: "guard-3". */
static Named name_entity(Replay *replay, mien_key key, const char *definition)
{
    Named named = name_in_blob(replay, MIEN_KIND_CHARACTER, key, NULL);
    if (!named.id && key < PLAIN_KEYS) {
        named.id = pool_printf(replay->pool, "%s-%u", definition, (unsigned)key);
    }
    while (!named.id || g_hash_table_contains(replay->scenario.cast, named.id)) {
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(replay->copies, definition)) + 1;
        g_hash_table_insert(replay->copies, (void *)definition, GUINT_TO_POINTER(count));
        named = (Named){.id = pool_printf(replay->pool, "%s-%u", definition, count)};
    }
    return named;
}

static PlayEntity *add_entity(Replay *replay, mien_key key, const mien_entity_facts *facts)
{
    Play *play = &replay->play;
    if (play->entity_count == play->entity_room) {
        make_room(play);
    }
    Character *who = POOL_NEW(replay->pool, Character, 1);
    who->is_thing = facts->is_thing;
    who->named = facts->population
                     ? name_in_blob(replay, MIEN_KIND_POPULATION, facts->population, "entity")
                     : name_in_blob(replay, MIEN_KIND_CHARACTER, facts->character, "entity");
    Named named = name_entity(replay, key, who->named.id);
    uint32_t slot = play->entity_count++;
    Spawn *spawn = POOL_NEW(replay->pool, Spawn, 1);
    *spawn = (Spawn){.id = named.id, .name = named.name, .slots = {slot, 1}, .who = who};
    play->entities[slot] =
        (PlayEntity){.slot = slot, .number = slot + 1, .id = named.id, .key = key, .spawn = spawn};
    g_hash_table_insert(replay->scenario.cast, (void *)named.id, GUINT_TO_POINTER(slot + 1));
    g_hash_table_insert(replay->slots, pool_copy(replay->pool, &key, sizeof key),
                        GUINT_TO_POINTER(slot + 1));
    return &play->entities[slot];
}

/* ---- Coming and going ------------------------------------------------------------------------ */

static void introduce(Play *play, const PlayEntity *entity)
{
    FOR_EACH_OBSERVER (observer, play) {
        if (observer->on_introduction) {
            observer->on_introduction(observer->data, play, entity);
        }
    }
}

/* The roster is only used to find the player, so it lists none but those who have been controlled.
 */
void cast_update(Replay *replay, mien_entity handle)
{
    PlayEntity *entity = play_entity(&replay->play, handle);
    mien_entity_facts facts;
    if (!entity || !mien_describe_entity(replay->play.world, handle, &facts)) {
        return;
    }
    const mien_body *body = &facts.body;
    entity->is_placed = facts.is_placed;
    entity->position = (Point){body->position[0], body->position[1 + replay->def.up]};
    entity->facing = (Point){body->facing[0], body->facing[1]};
    Spawn *spawn = (Spawn *)entity->spawn;
    if (spawn->is_controlled != ((facts.control & MIEN_CONTROLLED) != 0)) {
        spawn->is_controlled = !spawn->is_controlled;
        if (!g_ptr_array_find(replay->scenario.roster, spawn, NULL)) {
            g_ptr_array_add(replay->scenario.roster, spawn);
        }
        introduce(&replay->play, entity);
    }
}

static void remark_on(Replay *replay, const PlayEntity *entity, const char *what)
{
    g_autofree char *name = play_entity_name(entity);
    play_remark(&replay->play, entity, "%s %s", name, what);
}

void cast_admit(Replay *replay, mien_entity handle)
{
    Play *play = &replay->play;
    mien_entity_facts facts;
    mien_key key = 0;
    if (!mien_describe_entity(play->world, handle, &facts)) {
        return;
    }
    mien_key_of(play->world, handle, &key);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(replay->slots, &key));
    PlayEntity *entity = number ? &play->entities[number - 1] : add_entity(replay, key, &facts);
    bool was_there = entity->handle;
    entity->handle = handle;
    g_hash_table_insert(play->by_handle, GUINT_TO_POINTER(handle), entity);
    if (!number) {
        introduce(play, entity);
    }
    cast_update(replay, handle);
    if (!was_there && play->now > replay->progress.start) {
        remark_on(replay, entity, "appears");
    }
}

static void dismiss(Replay *replay, PlayEntity *entity)
{
    entity->handle = 0;
    entity->stage = 0;
    entity->is_placed = false;
    remark_on(replay, entity, "is gone");
}

void cast_dismiss(Replay *replay, mien_entity handle)
{
    PlayEntity *entity = play_entity(&replay->play, handle);
    if (entity && entity->handle == handle) {
        dismiss(replay, entity);
    }
}

/* Observers know of actions from notices alone, so they are given those that lead to the save's. */
static void resume_action(Replay *replay, const PlayEntity *entity)
{
    const Play *play = &replay->play;
    mien_activity doing = {0};
    mien_doing(play->world, entity->handle, &doing);
    if (entity->stage == doing.stage && entity->action == doing.action &&
        entity->target == play_entity(play, doing.target)) {
        return;
    }
    mien_notice notice = {play->now - play->clock_offset, entity->action, .kind = MIEN_INTERRUPTED,
                          .entity = entity->handle};
    if (entity->stage) {
        notices_pass_on(replay, notice);
    }
    notice.what = doing.action;
    notice.target = doing.target;
    notice.value = doing.score;
    notice.cause = mien_id_of(CAUSE_SAVE);
    notice.kind = MIEN_START;
    if (doing.stage) {
        notices_pass_on(replay, notice);
    }
    notice.kind = MIEN_PERFORM;
    if (doing.stage == MIEN_PERFORM) {
        notices_pass_on(replay, notice);
    }
}

void cast_renew(Replay *replay)
{
    Play *play = &replay->play;
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        PlayEntity *entity = &play->entities[slot];
        mien_entity handle = 0;
        if (entity->handle && mien_entity_of(play->world, entity->key, &handle) != MIEN_OK) {
            dismiss(replay, entity);
        }
    }
    g_hash_table_remove_all(play->by_handle);
    uint32_t count = 0;
    mien_entities(play->world, NULL, 0, &count);
    g_autofree mien_entity *handles = g_new(mien_entity, count);
    mien_entities(play->world, handles, count, &count);
    for (uint32_t i = 0; i < count; i++) {
        cast_admit(replay, handles[i]);
    }
    notices_dispatch(replay, CAUSE_SAVE);
    for (uint32_t i = 0; i < count; i++) {
        resume_action(replay, play_entity(play, handles[i]));
    }
}
