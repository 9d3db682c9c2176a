/* Bad cases. Each is played at two sizes, one ten times the other, and measured for each character:
 * a cost that grew as the square would be ten times as much. */
#include "playtest/sim/catalog.h"
#include "tests/bench/game.h"

enum { ROUNDS = 11, SQUARE_METRES = 15, A_PRIME = 7919 };

/* Gives the microseconds for each character, or zero if the work came out wrong. */
typedef double (*BadCase)(const mien_blob *blob, uint32_t count);

static double in_one_square(const mien_blob *blob, uint32_t count)
{
    g_autoptr(Game) game = game_new(blob, (GamePlan){count, .metres = SQUARE_METRES});
    game_warm_up(game);
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        times[round] = game_play_second(game, NULL) * 1000 / count / BEATS_A_SECOND;
    }
    return game->town.notice_counts[MIEN_JOIN] > 0 ? median(times, ROUNDS) : 0;
}

/* In an order that has nothing to do with where they lie in memory. */
static double sleeping_and_waking(const mien_blob *blob, uint32_t count)
{
    g_autoptr(Game) game = game_new(blob, (GamePlan){.villagers = count});
    Town *town = &game->town;
    double times[ROUNDS];
    for (uint32_t round = 0; round < ROUNDS; round++) {
        game_play_second(game, NULL);
        double start = clock_ms();
        for (uint32_t beats = 0; beats < 2; beats++) {
            for (uint32_t i = 0; i < count; i++) {
                uint64_t chosen = (uint64_t)i * A_PRIME % count;
                CHECK(mien_set_pace(town->world, town->handles[town->first_villager + chosen],
                                    beats));
                town_poll(town);
            }
        }
        times[round] = (clock_ms() - start) * 1000 / count / 2;
    }
    return town->notice_counts[MIEN_INTERRUPTED] > count ? median(times, ROUNDS) : 0;
}

static const char crowd_source[] =
    "<mien version='1'><model id='feel'><trait id='alarm' min='0' half-life='1h'/></model>"
    "<model id='bond' scope='tie'><trait id='fondness' half-life='1h'/></model>"
    "<event id='shout' loudness='100000' memory='1h'/>"
    "<rule on='shout' as='witness'><effect add='0.01' to='feel.alarm'/></rule>"
    "<role id='admirer'/>"
    "<action id='cheer' target='character' among='ties' role='admirer' duration='0.5'"
    "        visible='false'>"
    "<consider input='tie(self, target).bond.fondness' from='-1'/>"
    "<effect add='0.01' to='tie(self, target).bond.fondness'/></action>"
    "<rule on='cheer' as='target'><effect add='0.01' to='tie(self, actor).bond.fondness'/></rule>"
    "</mien>";

/* They stand in rows, ten metres apart. */
static mien_entity *spawn_crowd(OwnedWorld *owned, const mien_blob *blob, uint32_t count)
{
    const uint32_t row = 300;
    mien_world_def def = {sizeof def, count, .notices = 1U << MIEN_LOST};
    CHECK(owned_world_init(owned, blob, &def));
    mien_entity *crowd = g_new(mien_entity, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t rank = i / row;
        mien_body body = {.position = {(float)(i % row) * 10, (float)rank * 10}};
        CHECK(mien_spawn(owned->world, 0, &crowd[i]));
        CHECK(mien_place(owned->world, crowd[i], &body));
    }
    return crowd;
}

static double time_step(mien_world *world, mien_time length)
{
    mien_time now = 0;
    CHECK(mien_now(world, &now));
    double start = clock_ms();
    CHECK(mien_step_to(world, now + length));
    return clock_ms() - start;
}

static double hearing_one_shout(const mien_blob *blob, uint32_t count)
{
    g_auto(OwnedWorld) owned = {0};
    g_autofree mien_entity *crowd = spawn_crowd(&owned, blob, count);
    mien_event_def shout = {sizeof shout, .event = mien_id_of("shout"), .actor = crowd[0]};
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        CHECK(mien_emit(owned.world, &shout));
        times[round] = time_step(owned.world, MIEN_SECOND / 200) * 1000 / count;
    }
    float alarm = 0;
    CHECK(mien_get(owned.world, crowd[count - 1], mien_id_of("feel.alarm"), &alarm));
    return alarm > 0.01f * (ROUNDS - 1) ? median(times, ROUNDS) : 0;
}

static double admiring_one(const mien_blob *blob, uint32_t count)
{
    g_auto(OwnedWorld) owned = {0};
    g_autofree mien_entity *crowd = spawn_crowd(&owned, blob, count);
    for (uint32_t i = 1; i < count; i++) {
        CHECK(mien_role_set(owned.world, crowd[i], crowd[0], mien_id_of("admirer"), 1));
    }
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        times[round] = time_step(owned.world, MIEN_SECOND) * 1000 / count / BEATS_A_SECOND;
    }
    float fondness = 0;
    uint32_t lost = 0;
    mien_notice notice;
    CHECK(mien_tie_get(owned.world, crowd[count - 1], crowd[0], mien_id_of("bond.fondness"),
                       &fondness));
    CHECK(mien_poll(owned.world, &notice, 1, &lost));
    return fondness > 0.01f * ROUNDS && lost == 0 ? median(times, ROUNDS) : 0;
}

static bool add_case(const Table *table, const Compilation *content, BadCase run, uint32_t count,
                     Row row)
{
    if (!content) {
        return false;
    }
    g_autofree char *against = g_strdup_printf("with %u", count / 10);
    g_autofree char *work = g_strdup_printf(row.work, count);
    double few = run(content->blob, count / 10);
    double many = run(content->blob, count);
    table_add(table, &(Row){row.id, work, many, "us", TIMES_AS_MUCH, against, few, 0});
    return few > 0 && many > 0;
}

bool bench_crowds(const Table *table)
{
    g_autoptr(Compilation) village = compile_example("village");
    g_autoptr(Compilation) crowd = compile_text(crowd_source);
    table_heading(table, "Bad cases, for each character");
    return add_case(table, village, in_one_square, 10000,
                    (Row){"crowds.square", .work = "A beat, with %u villagers in one square"}) &&
           add_case(table, village, sleeping_and_waking, 100000,
                    (Row){"crowds.pace", .work = "Falling asleep or waking, as all %u do"}) &&
           add_case(table, crowd, hearing_one_shout, 100000,
                    (Row){"crowds.shout", .work = "One shout, heard by %u"}) &&
           add_case(table, crowd, admiring_one, 100000,
                    (Row){"crowds.admirers", .work = "A beat, with %u cheering one"});
}
