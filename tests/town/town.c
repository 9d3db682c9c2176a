#include "town.h"

#include <stdlib.h>
#include <string.h>

enum { STRIDE = 22, AREA_EACH = 96, VILLAGERS_A_PLACE = 16, PLAYER_PAUSE = 90 };

static const char *const places[] = {"park", "library", "school", "disco", "cafe", "flats"};
enum { PLACE_SORTS = sizeof places / sizeof *places };

uint32_t town_draw(uint64_t purpose, uint64_t index, uint32_t limit)
{
    uint64_t hash =
        hash_bytes(hash_bytes(HASH_START, &index, sizeof index), &purpose, sizeof purpose);
    return (uint32_t)((hash >> 32) * limit >> 32);
}

Town town_plan(const mien_blob *blob, mien_world_def def, uint32_t villagers)
{
    Town town = {.notice_hash = HASH_START};
    town.first_villager = FIRST_PLACE + PLACE_SORTS * (1 + villagers / VILLAGERS_A_PLACE);
    town.count = town.first_villager + villagers;
    int64_t metres = 1;
    while (metres * metres < (int64_t)villagers * AREA_EACH) {
        metres++;
    }
    town.side = (int32_t)metres * METRE;
    town.spots = allocate(town.count * sizeof *town.spots);
    town.handles = allocate(town.count * sizeof *town.handles);

    def.size = sizeof def;
    def.capacity += town.count;
    uint64_t size = 0;
    CHECK(mien_world_size(blob, &def, &size));
    town.memory = allocate(size);
    CHECK(mien_world_create(blob, &def, town.memory, size, &town.world));
    return town;
}

void town_free(Town *town)
{
    free(town->memory);
    free(town->spots);
    free(town->handles);
}

static void place_at(const Town *town, mien_entity entity, Spot spot)
{
    mien_body body = {{(float)spot.x / METRE, (float)spot.y / METRE, 0}, {0, 0}};
    CHECK(mien_place(town->world, entity, &body));
}

static void place(const Town *town, uint32_t index)
{
    place_at(town, town->handles[index], town->spots[index]);
}

static Spot any_spot(const Town *town, uint32_t number)
{
    return (Spot){(int32_t)town_draw('x', number, (uint32_t)town->side),
                  (int32_t)town_draw('y', number, (uint32_t)town->side)};
}

void town_place_anywhere(const Town *town, mien_entity entity)
{
    place_at(town, entity, any_spot(town, entity));
}

static void spawn(Town *town, uint32_t index, mien_spawn_def def)
{
    def.size = sizeof def;
    def.key = index + 1;
    CHECK(mien_spawn_with(town->world, &def, &town->handles[index]));
    town->spots[index] = any_spot(town, index);
    place(town, index);
}

void town_spawn_villager(Town *town, uint32_t index, uint32_t number)
{
    spawn(town, index, (mien_spawn_def){.population = mien_id_of("mbti_census"), .number = number});
}

void town_build(Town *town)
{
    for (uint32_t i = 0; i < town->first_villager; i++) {
        const char *name = i == PLAYER ? "player" : i == STALL ? "stall" : places[i % PLACE_SORTS];
        spawn(town, i, (mien_spawn_def){.character = mien_id_of(name)});
    }
    CHECK(mien_set_control(town->world, town->handles[PLAYER], MIEN_CONTROLLED));
}

void town_populate(Town *town)
{
    town_build(town);
    for (uint32_t i = town->first_villager; i < town->count; i++) {
        town_spawn_villager(town, i, i);
    }
}

static int32_t toward(int32_t from, int32_t to)
{
    if (abs(to - from) <= STRIDE) {
        return to;
    }
    return from + (to > from ? STRIDE : -STRIDE);
}

static void walk(Town *town, uint32_t index, mien_id wander)
{
    mien_activity activity;
    CHECK(mien_doing(town->world, town->handles[index], &activity));
    mien_key key = 0;
    Spot goal;
    if (activity.stage == MIEN_START &&
        mien_key_of(town->world, activity.target, &key) == MIEN_OK) {
        goal = town->spots[key - 1];
    } else if (activity.action == wander) {
        goal.x = (int32_t)town_draw((uint64_t)activity.since, index, (uint32_t)town->side);
        goal.y = (int32_t)town_draw((uint64_t)activity.since + 1, index, (uint32_t)town->side);
    } else {
        return;
    }
    town->spots[index].x = toward(town->spots[index].x, goal.x);
    town->spots[index].y = toward(town->spots[index].y, goal.y);
    place(town, index);
}

/* The player turns up beside some villager, and helps them or robs a stall there. */
static void play_the_player(Town *town, uint64_t turn)
{
    uint32_t chosen =
        town->first_villager + town_draw('p', turn, town->count - town->first_villager);
    town->spots[PLAYER] = town->spots[STALL] = town->spots[chosen];
    place(town, PLAYER);
    place(town, STALL);
    mien_entity player = town->handles[PLAYER];
    if (turn % 2 == 0 ||
        mien_force(town->world, player, mien_id_of("help"), town->handles[chosen]) != MIEN_OK) {
        CHECK(mien_force(town->world, player, mien_id_of("steal"), town->handles[STALL]));
    }
}

void town_poll(Town *town)
{
    mien_notice notices[64];
    for (uint32_t count = 1; count > 0;) {
        CHECK(mien_poll(town->world, notices, sizeof notices / sizeof *notices, &count));
        town->notice_hash = hash_bytes(town->notice_hash, notices, count * sizeof *notices);
        for (uint32_t i = 0; i < count; i++) {
            town->notice_counts[notices[i].kind]++;
        }
    }
}

void town_walk(Town *town, uint32_t first, uint32_t end)
{
    mien_id wander = mien_id_of("wander");
    for (uint32_t i = first; i < end; i++) {
        if (town->handles[i] && (i == PLAYER || i >= town->first_villager)) {
            walk(town, i, wander);
        }
    }
}

void town_pass_second(Town *town)
{
    mien_time now = 0;
    CHECK(mien_now(town->world, &now));
    town_walk(town, 0, town->count);
    if (now / MIEN_SECOND % PLAYER_PAUSE == 0) {
        play_the_player(town, (uint64_t)(now / MIEN_SECOND / PLAYER_PAUSE));
    }
    mien_status status = MIEN_OUTBOX_FULL;
    while (status == MIEN_OUTBOX_FULL) {
        status = mien_step_to(town->world, now + MIEN_SECOND);
        town_poll(town);
    }
    CHECK(status);
}

static Bytes save_with_room(const Town *town, mien_entity entity, size_t room)
{
    uint64_t size = 0;
    CHECK(mien_save(town->world, entity, NULL, 0, &size));
    Bytes save = {allocate(size + room), (size_t)size};
    CHECK(mien_save(town->world, entity, save.data, save.size, &size));
    return save;
}

Bytes town_save(const Town *town, mien_entity entity)
{
    return save_with_room(town, entity, 0);
}

Bytes town_state(const Town *town)
{
    size_t spots_size = town->count * sizeof *town->spots;
    Bytes state = save_with_room(town, MIEN_WORLD, spots_size);
    memcpy((char *)state.data + state.size, town->spots, spots_size);
    state.size += spots_size;
    return state;
}

void town_load(Town *town, Bytes state)
{
    size_t spots_size = town->count * sizeof *town->spots;
    CHECK(state.size > spots_size ? MIEN_OK : MIEN_SAVE_DAMAGED);
    CHECK(mien_restore(town->world, state.data, state.size - spots_size, NULL));
    memcpy(town->spots, (const char *)state.data + state.size - spots_size, spots_size);
    for (uint32_t i = 0; i < town->count; i++) {
        (void)mien_entity_of(town->world, i + 1, &town->handles[i]);
    }
}
