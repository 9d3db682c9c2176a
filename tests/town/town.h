/* A small game on the village's blob, through the public API alone, for the checks that need a long
 * life-like run. Its own arithmetic is in integers, so it is the same on every platform. */
#ifndef TESTS_TOWN_H
#define TESTS_TOWN_H

#include "host.h"

enum { PLAYER, STALL, FIRST_PLACE };
enum { METRE = 16 };

/* In sixteenths of a metre. */
typedef struct Spot {
    int32_t x;
    int32_t y;
} Spot;

/* Inhabitant `i` has the key `i + 1`. The player is first, then the stall, places and villagers. */
typedef struct Town {
    mien_world *world;
    void *memory;
    uint32_t count;
    uint32_t first_villager;
    int32_t side;
    Spot *spots;
    mien_entity *handles; /* null for one who is away */
    uint64_t notice_hash;
    uint64_t notice_counts[MIEN_ABOUT_ABSENT + 1];
} Town;

/* Makes the world, with nobody in it. The def's capacity is the room to leave for others. */
Town town_plan(const mien_blob *blob, mien_world_def def, uint32_t villagers);
void town_free(Town *town);

/* Building spawns all but the villagers. Populating spawns everyone. */
void town_build(Town *town);
void town_populate(Town *town);
void town_spawn_villager(Town *town, uint32_t index, uint32_t number);

/* For somebody who is not an inhabitant. */
void town_place_anywhere(const Town *town, mien_entity entity);

/* Takes some of the inhabitants a second's walk further. */
void town_walk(Town *town, uint32_t first, uint32_t end);

/* Walks everyone, has the player do something now and then, and passes a second. */
void town_pass_second(Town *town);
void town_poll(Town *town);

/* An entity's save, or with MIEN_WORLD the world's. Free its data. */
Bytes town_save(const Town *town, mien_entity entity);

/* The world's save followed by the spots, and the way back from that. */
Bytes town_state(const Town *town);
void town_load(Town *town, Bytes state);

/* A number below `limit` that depends only on the other two. */
uint32_t town_draw(uint64_t purpose, uint64_t index, uint32_t limit);

#endif
