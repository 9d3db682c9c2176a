/* The whole village, at the size of a city. Whatever is compared takes turns, a second of play
 * each, so that a busy spell on the machine slows both. */
#include "tests/bench/game.h"

enum { SMALL = 1000, LARGE = 100000, SECONDS = 21, FRAMES = SECONDS * FRAMES_A_SECOND };

/* The microseconds that a character's beat costs, given the milliseconds of a second of play. */
static double beat_cost(const Game *game, double ms)
{
    return ms * 1000 / game->villagers / BEATS_A_SECOND;
}

static Game *warm_game(const mien_blob *blob, GamePlan plan)
{
    Game *game = game_new(blob, plan);
    game_warm_up(game);
    return game;
}

/* A small town fits in the cache, so it is given a second to get back in. */
static double play_small_second(Game *game)
{
    game_play_second(game, NULL);
    return game_play_second(game, NULL);
}

static void add_costs(const Table *table, Game *village, Game *city)
{
    double frames[FRAMES];
    double small[SECONDS];
    double large[SECONDS];
    double total = 0;
    for (size_t second = 0; second < SECONDS; second++) {
        small[second] = beat_cost(village, play_small_second(village));
        large[second] = beat_cost(city, game_play_second(city, frames + second * FRAMES_A_SECOND));
        total += large[second];
    }
    table_add(table, &(Row){"city.scale", "A character's beat", median(large, SECONDS), "us",
                            TIMES_AS_MUCH, "in a town of 1,000", median(small, SECONDS), 2});
    table_add(table, &(Row){"city.beat", "The same, on average", total / SECONDS, "us",
                            TIMES_AS_MUCH, "a decision in plain C", plain_decision_ms() * 1000, 1});
    table_add(table,
              &(Row){"city.frame", "The 99th-percentile frame", percentile(frames, FRAMES, 99),
                     "ms", TIMES_AS_MUCH, "the median frame", median(frames, FRAMES), 2});
}

/* Both play the same seconds, and must come to the same end. */
static bool add_threads(const Table *table, const mien_blob *blob, Game *city)
{
    g_autoptr(Game) twin = game_new(blob, (GamePlan){.villagers = LARGE});
    Bytes state = town_state(&city->town);
    town_load(&twin->town, state);
    town_load(&city->town, state);
    free(state.data);
    twin->frame = city->frame;
    twin->deeds = city->deeds;
    twin->town.notice_hash = city->town.notice_hash;
    double steps[2][SECONDS];
    double frames[2][SECONDS];
    for (int second = 0; second < SECONDS; second++) {
        frames[0][second] = game_play_second(city, NULL) / FRAMES_A_SECOND;
        frames[1][second] = game_play_second_on_two_threads(twin) / FRAMES_A_SECOND;
        steps[0][second] = city->stepping_ms / FRAMES_A_SECOND;
        steps[1][second] = twin->stepping_ms / FRAMES_A_SECOND;
    }
    table_add(table,
              &(Row){"city.threads", "A frame's step on two threads", median(steps[1], SECONDS),
                     "ms", TIMES_AS_FAST, "on one", median(steps[0], SECONDS), 1.5});
    table_add(table, &(Row){"city.threads.frame", "The same, with the moving of bodies",
                            median(frames[1], SECONDS), "ms", TIMES_AS_FAST, "on one",
                            median(frames[0], SECONDS), 0});
    return twin->town.notice_hash == city->town.notice_hash;
}

bool bench_city(const Table *table)
{
    g_autoptr(Compilation) content = compile_example("village");
    if (!content) {
        return false;
    }
    table_heading(table, "The village with %d villagers, at %d frames a second", LARGE,
                  FRAMES_A_SECOND);
    g_autoptr(Game) village = warm_game(content->blob, (GamePlan){.villagers = SMALL});
    g_autoptr(Game) city = warm_game(content->blob, (GamePlan){.villagers = LARGE});
    add_costs(table, village, city);
    return city->town.notice_counts[MIEN_JOIN] > LARGE && add_threads(table, content->blob, city);
}

static void add_dormant(const Table *table, const mien_blob *blob, bool is_scattered, Row row)
{
    enum { ROUNDS = 101 };
    g_autoptr(Game) alone = warm_game(blob, (GamePlan){.villagers = SMALL});
    g_autoptr(Game) among = warm_game(blob, (GamePlan){SMALL, LARGE, .is_scattered = is_scattered});
    double without[ROUNDS];
    double with[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        without[round] = beat_cost(alone, play_small_second(alone));
        with[round] = beat_cost(among, play_small_second(among));
    }
    table_add(table, &(Row){row.id, row.work, median(with, ROUNDS), "us", TIMES_AS_MUCH,
                            "with none dormant", median(without, ROUNDS), 1.1});
}

bool bench_dormant(const Table *table)
{
    g_autoptr(Compilation) content = compile_example("village");
    if (!content) {
        return false;
    }
    table_heading(table, "A beat of one of %d villagers, beside %d dormant ones", SMALL, LARGE);
    add_dormant(table, content->blob, false,
                (Row){"dormant.together", .work = "The awake were spawned together"});
    add_dormant(table, content->blob, true,
                (Row){"dormant.scattered", .work = "Every 101st to be spawned is awake"});
    return true;
}
