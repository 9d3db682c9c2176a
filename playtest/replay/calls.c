/* Makes a recorded call again. Its status is not looked at: with the same content it is what the
 * game got, and with other content a call that no longer applies is simply without effect. */
#include "playtest/replay/replay_private.h"
#include "playtest/sim/text.h"
#include "runtime/src/tools.h"

typedef struct Sets {
    mien_id traits[MIEN_MAX_SETS];
    float values[MIEN_MAX_SETS];
    uint32_t count;
} Sets;

static void read_sets(const RecordArray *arrays, Sets *sets)
{
    memcpy(sets->traits, arrays[0].bytes, arrays[0].size);
    memcpy(sets->values, arrays[1].bytes, arrays[1].size);
    sets->count = arrays[0].size / sizeof(mien_id);
}

/* For a struct that starts with its size, and may be from a version in which it is shorter. */
static void read_struct(RecordArray array, void *def, uint32_t size)
{
    memset(def, 0, size);
    memcpy(def, array.bytes, MIN(array.size, size));
    memcpy(def, &size, sizeof size);
}

static mien_entity entity_at(RecordArray array, uint32_t index)
{
    mien_entity entity = 0;
    memcpy(&entity, array.bytes + index * sizeof entity, sizeof entity);
    return entity;
}

static mien_entity entity_with(const mien_world *world, mien_key key)
{
    mien_entity entity = 0;
    mien_entity_of(world, key, &entity);
    return entity;
}

/* Later calls name entities by handle, so one that other content lacks is spawned blank. */
static void spawn(Replay *replay, const Record *record)
{
    mien_world *world = replay->play.world;
    const uint64_t *fields = record->fields;
    Sets sets;
    read_sets(&record->arrays[1], &sets);
    mien_spawn_def def = {sizeof def, 0,           fields[0],   fields[1],  fields[2],
                          fields[3],  sets.traits, sets.values, sets.count, 0};
    memcpy(&def.number, record->arrays[0].bytes, sizeof def.number);
    mien_entity entity = 0;
    if (mien_spawn_with(world, &def, &entity) != MIEN_OK) {
        def.count = 0;
    }
    if (!entity && mien_spawn_with(world, &def, &entity) != MIEN_OK) {
        def.character = def.population = 0;
        mien_spawn_with(world, &def, &entity);
        play_remark(&replay->play, NULL, "The game spawns something that this content lacks");
    }
    cast_admit(replay, entity);
}

static void move(Replay *replay, const Record *record)
{
    mien_entity entity = (mien_entity)record->fields[0];
    mien_entity_facts facts;
    if (!mien_describe_entity(replay->play.world, entity, &facts)) {
        return;
    }
    uint32_t words[MIEN_BODY_WORDS] = {[MIEN_BODY_WORDS - 1] = facts.is_placed};
    memcpy(words, &facts.body, sizeof facts.body);
    const uint8_t *next = record->arrays[0].bytes;
    for (int i = 0; i < MIEN_BODY_WORDS; i++) {
        if (record->fields[1] >> i & 1) {
            memcpy(&words[i], next, sizeof *words);
            next += sizeof *words;
        }
    }
    memcpy(&facts.body, words, sizeof facts.body);
    mien_place_exactly(replay->play.world, entity, words[MIEN_BODY_WORDS - 1] ? &facts.body : NULL);
    cast_update(replay, entity);
}

/* ---- The game's own writes, which the runtime posts no notice of ----------------------------- */

static void tell_of_change(Replay *replay, mien_id what, mien_entity entity, mien_entity other,
                           float from, float to)
{
    const Play *play = &replay->play;
    mien_info trait = {.size = sizeof trait};
    mien_blob_describe(play->compilation->blob, MIEN_KIND_TRAIT, what, &trait);
    if (from != to && entity) {
        notices_pass_on(
            replay, (mien_notice){play->now - play->clock_offset, what, mien_id_of(CAUSE_GAME),
                                  .kind = MIEN_CHANGE,
                                  .entity = trait.flags & MIEN_IS_OF_WORLD ? MIEN_WORLD : entity,
                                  .target = other, .value = to, .detail = from});
    }
}

static float read_trait(mien_world *world, mien_entity entity, mien_entity other, mien_id trait)
{
    float value = 0;
    if (other) {
        mien_tie_get(world, entity, other, trait, &value);
    } else {
        mien_get(world, entity, trait, &value);
    }
    return value;
}

static void set(Replay *replay, const Record *record)
{
    mien_world *world = replay->play.world;
    mien_entity entity = (mien_entity)record->fields[0];
    mien_entity other = entity_with(world, record->fields[1]);
    bool is_add = record->fields[2] == MIEN_ADD;
    Sets sets = {0};
    read_sets(record->arrays, &sets);
    float before[MIEN_MAX_SETS];
    for (uint32_t i = 0; i < sets.count; i++) {
        before[i] = read_trait(world, entity, other, sets.traits[i]);
    }
    if (record->fields[1]) {
        (is_add ? mien_tie_add : mien_tie_set)(world, entity, other, *sets.traits, *sets.values);
    } else if (is_add) {
        mien_add(world, entity, *sets.traits, *sets.values);
    } else {
        mien_set_together(world, entity, sets.traits, sets.values, sets.count, NULL);
    }
    for (uint32_t i = 0; i < sets.count; i++) {
        tell_of_change(replay, sets.traits[i], entity, other, before[i],
                       read_trait(world, entity, other, sets.traits[i]));
    }
}

static void set_role(Replay *replay, const uint64_t *fields)
{
    mien_world *world = replay->play.world;
    uint32_t held[2] = {0, 0};
    mien_role_get_by_key(world, fields[0], fields[1], fields[2], &held[0]);
    mien_role_set_by_key(world, fields[0], fields[1], fields[2], (uint32_t)fields[3]);
    mien_role_get_by_key(world, fields[0], fields[1], fields[2], &held[1]);
    tell_of_change(replay, fields[2], entity_with(world, fields[0]), entity_with(world, fields[1]),
                   (float)held[0], (float)held[1]);
}

/* ---- Choices --------------------------------------------------------------------------------- */

/* A game may ask the same choice on every frame, so only a new answer is news. */
static bool is_new_answer(Replay *replay, mien_entity entity, mien_id choice, mien_entity target)
{
    mien_decision decision = {0};
    uint32_t count = 0;
    if (mien_explain(replay->play.world, entity, choice, target, &decision, NULL, 0, &count)) {
        return false;
    }
    uint64_t asked[2] = {mien_mix(choice, mien_pair_of(entity, target)), decision.option};
    const uint64_t *last = g_hash_table_lookup(replay->answered, asked);
    if (last && last[1] == asked[1]) {
        return false;
    }
    g_hash_table_add(replay->answered, g_memdup2(asked, sizeof asked));
    return true;
}

static void choose(Replay *replay, const Record *record)
{
    Play *play = &replay->play;
    mien_id choice = record->fields[0];
    for (uint32_t i = 0; i < record->arrays[0].size / sizeof(mien_entity); i++) {
        mien_entity entity = entity_at(record->arrays[0], i);
        mien_entity target = record->arrays[1].size ? entity_at(record->arrays[1], i)
                                                    : (mien_entity)record->fields[1];
        if (play->observers->len > 0 && is_new_answer(replay, entity, choice, target)) {
            play_notify_saying(play, entity, choice, target, mien_id_of(CAUSE_GAME));
        }
        mien_decision answer = {0};
        mien_choose(play->world, entity, choice, target, &answer);
        g_array_append_val(replay->decisions, ((Decision){0, answer.option, entity, target}));
    }
}

/* ---- Any call -------------------------------------------------------------------------------- */

static void restore_entity(Replay *replay, RecordArray save)
{
    mien_entity entity = 0;
    mien_restore_entity(replay->play.world, save.bytes, save.size, &entity, NULL);
    cast_admit(replay, entity);
    notices_dispatch(replay, CAUSE_SAVE);
}

static void despawn(Replay *replay, mien_entity entity)
{
    if (mien_despawn(replay->play.world, entity) == MIEN_OK) {
        notices_dispatch(replay, CAUSE_GAME);
        cast_dismiss(replay, entity);
    }
}

/* These calls take what lies in an array, which has to be aligned first. */
static void call_with_array(mien_world *world, const Record *record)
{
    RecordArray array = record->arrays[0];
    if (record->kind == MIEN_RECORDED_EMIT) {
        mien_event_def def;
        read_struct(array, &def, sizeof def);
        mien_emit(world, &def);
    } else if (record->kind == MIEN_RECORDED_APPLY_STATUS) {
        mien_status_def def;
        read_struct(array, &def, sizeof def);
        mien_apply_status(world, &def);
    } else {
        g_autofree mien_entity *others = g_memdup2(array.bytes, array.size);
        mien_perceive(world, (mien_entity)record->fields[0], others, array.size / sizeof *others);
    }
}

/* These need nothing but their fields, and leave the cast as it is. */
static void call_plainly(mien_world *world, const Record *record)
{
    const uint64_t *fields = record->fields;
    mien_entity entity = (mien_entity)fields[0];
    mien_decision decision;
    switch (record->kind) {
    case MIEN_RECORDED_RETIRE:
        mien_retire(world, fields[0]);
        break;
    case MIEN_RECORDED_PACE:
        mien_set_pace(world, entity, (uint32_t)fields[1]);
        break;
    case MIEN_RECORDED_END_TIE:
        mien_tie_end(world, fields[0], fields[1]);
        break;
    case MIEN_RECORDED_REMOVE_STATUS:
        mien_remove_status(world, entity, fields[1], fields[2]);
        break;
    case MIEN_RECORDED_SAY:
        mien_say(world, entity, fields[1], (mien_entity)fields[2], (mien_entity)fields[3],
                 &decision);
        break;
    case MIEN_RECORDED_REPORT:
        mien_report(world, entity, fields[1], (mien_notice_kind)fields[2]);
        break;
    case MIEN_RECORDED_FORCE:
        mien_force(world, entity, fields[1], (mien_entity)fields[2]);
        break;
    case MIEN_RECORDED_PERCEIVE:
    case MIEN_RECORDED_APPLY_STATUS:
    case MIEN_RECORDED_EMIT:
        call_with_array(world, record);
        break;
    default:
        break;
    }
}

bool calls_make(Replay *replay, const Record *record, GError **error)
{
    mien_world *world = replay->play.world;
    uint64_t first = record->fields[0];
    if (record->kind == MIEN_RECORDED_MOVE) {
        move(replay, record);
        return true;
    }
    if (replay->is_adrift) {
        notices_poll(replay, UINT32_MAX);
    }
    switch (record->kind) {
    case MIEN_RECORDED_THINK:
        mien_think(world, 0, (uint32_t)first, !replay->is_adrift);
        break;
    case MIEN_RECORDED_POLL:
        notices_poll(replay, first);
        break;
    case MIEN_RECORDED_CALLBACKS:
        answers_attach(replay->answers, world, first);
        break;
    case MIEN_RECORDED_SPAWN:
        spawn(replay, record);
        break;
    case MIEN_RECORDED_DESPAWN:
        despawn(replay, (mien_entity)first);
        break;
    case MIEN_RECORDED_CONTROL:
        mien_set_control(world, (mien_entity)first, (mien_control_flags)record->fields[1]);
        cast_update(replay, (mien_entity)first);
        break;
    case MIEN_RECORDED_SET:
        set(replay, record);
        break;
    case MIEN_RECORDED_ROLE:
        set_role(replay, record->fields);
        break;
    case MIEN_RECORDED_CHOOSE:
        choose(replay, record);
        break;
    case MIEN_RECORDED_RESTORE:
        if (first) {
            return worlds_load(replay, record->arrays[0], error);
        }
        restore_entity(replay, record->arrays[0]);
        break;
    default:
        call_plainly(world, record);
    }
    notices_dispatch(replay, CAUSE_GAME);
    return true;
}
