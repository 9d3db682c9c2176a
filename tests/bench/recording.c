/* What a recording adds to a frame. Two games play the same seconds in turn, and one records. */
#include "tests/bench/game.h"

#include <math.h>

enum { VILLAGERS = 10000, SECONDS = 21, BUFFER_SIZE = 32 << 20 };

/* Everyone walks in a circle round where the town has them, so that each frame changes both the
 * position and the facing of every body. */
static void move_everyone(const Game *game)
{
    const Town *town = &game->town;
    float angle = (float)game->frame / FRAMES_A_SECOND;
    float east = cosf(angle);
    float north = sinf(angle);
    for (uint32_t i = town->first_villager; i < town->count; i++) {
        mien_body body = {{(float)town->spots[i].x / METRE + east / 4,
                           (float)town->spots[i].y / METRE + north / 4, 0},
                          {-north, east}};
        CHECK(mien_place(town->world, town->handles[i], &body));
    }
}

static double play_second(Game *game, bool moves_all, double *bytes)
{
    double start = clock_ms();
    for (int frame = 0; frame < FRAMES_A_SECOND; frame++) {
        if (moves_all) {
            move_everyone(game);
        }
        game_play_frame(game);
        uint32_t size = 0;
        CHECK(mien_drain_recording(game->town.world, &size));
        *bytes += size;
    }
    return (clock_ms() - start) / FRAMES_A_SECOND;
}

static void add_rows(const Table *table, Game *const *games, bool moves_all, const char *const *ids)
{
    double ms[2][SECONDS];
    double ratios[SECONDS];
    double bytes = 0;
    for (int second = 0; second < SECONDS; second++) {
        for (int turn = 0; turn < 2; turn++) {
            int which = (second + turn) % 2;
            ms[which][second] = play_second(games[which], moves_all, &bytes);
        }
        ratios[second] = ms[1][second] / ms[0][second];
    }
    double plain = median(ms[0], SECONDS);
    table_add(table, &(Row){ids[0],
                            moves_all ? "A frame in which every body moves and turns"
                                      : "A frame, when each body moves once a second",
                            plain * median(ratios, SECONDS), "ms", TIMES_AS_MUCH,
                            "with no recording", plain, 1.1});
    table_add(table, &(Row){ids[1], "A minute of that recording", bytes / SECONDS * 60 / 1e6, "MB",
                            .comparison = BY_ITSELF});
}

bool bench_recording(const Table *table)
{
    g_autoptr(Compilation) content = compile_example("village");
    if (!content) {
        return false;
    }
    table_heading(table, "Recording %d villagers, at %d frames a second", VILLAGERS,
                  FRAMES_A_SECOND);
    g_autoptr(Game) plain = game_new(content->blob, (GamePlan){.villagers = VILLAGERS});
    g_autoptr(Game) recorded = game_new(content->blob, (GamePlan){.villagers = VILLAGERS});
    game_warm_up(plain);
    game_warm_up(recorded);
    g_autofree void *buffer = g_malloc(BUFFER_SIZE);
    uint32_t size = 0;
    double start = clock_ms();
    CHECK(mien_start_recording(recorded->town.world, buffer, BUFFER_SIZE, MIEN_RECORD_ALL));
    table_add(table, &(Row){"recording.keyframe", "A keyframe", clock_ms() - start, "ms",
                            .comparison = BY_ITSELF});
    CHECK(mien_drain_recording(recorded->town.world, &size));
    table_add(table, &(Row){"recording.keyframe.size", "Its size", size / 1e6, "MB",
                            .comparison = BY_ITSELF});
    Game *games[] = {plain, recorded};
    add_rows(table, games, false, (const char *[]){"recording.city", "recording.city.size"});
    add_rows(table, games, true, (const char *[]){"recording.moving", "recording.moving.size"});
    return plain->town.notice_hash == recorded->town.notice_hash;
}
