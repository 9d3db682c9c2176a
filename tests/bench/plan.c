/* A plan of four steps among seven actions and eight facts. The problem is the sample of
 * stolk/GPGOAP, so that the two can be compared. */
#include "playtest/sim/catalog.h"
#include "tests/bench/bench.h"
#include "town.h"

enum { SOLDIERS = 10000, ROUNDS = 21, STEPS = 4, COST = 4, MOST_REASONS = 64 };

#define ACTION(id, cost, body) "<action id='" id "' weight='0' cost='" #cost "'>" body "</action>"
#define NEEDS(fact) "<require that='fact." fact " above 0'/>"
#define MAKES(fact, value) "<effect assign='" #value "' to='fact." fact "'/>"

/* clang-format off */
static const char source[] =
    "<mien version='1'><model id='fact'><defaults min='0'/>"
    "<trait id='has_gun' start='1'/><trait id='has_bomb' start='1'/>"
    "<trait id='alive' start='1'/><trait id='enemy_alive' start='1'/>"
    "<trait id='enemy_seen'/><trait id='enemy_near'/><trait id='loaded'/><trait id='aimed'/></model>"
    ACTION("scout", 1, NEEDS("has_gun") MAKES("enemy_seen", 1))
    ACTION("approach", 1, NEEDS("enemy_seen") MAKES("enemy_near", 1))
    ACTION("aim", 1, NEEDS("enemy_seen") NEEDS("loaded") MAKES("aimed", 1))
    ACTION("shoot", 1, NEEDS("aimed") MAKES("enemy_alive", 0))
    ACTION("load", 1, NEEDS("has_gun") MAKES("loaded", 1))
    ACTION("detonate", 5, NEEDS("has_bomb") NEEDS("enemy_near") MAKES("alive", 0) MAKES("enemy_alive", 0))
    ACTION("flee", 1, NEEDS("enemy_seen") MAKES("enemy_near", 0))
    "<goal id='win' wants='fact.enemy_alive below 1'/></mien>";
/* clang-format on */

static bool has_cheapest_plan(mien_world *world, mien_entity soldier)
{
    mien_activity choice;
    mien_reason reasons[MOST_REASONS];
    uint32_t count = 0;
    CHECK(mien_explain_mind(world, soldier, &choice, reasons, MOST_REASONS, &count));
    int steps = 0;
    float cost = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (reasons[i].kind == MIEN_REASON_STEP) {
            steps++;
            cost += reasons[i].input;
        }
    }
    return steps == STEPS && cost == COST;
}

/* Everyone in a new world thinks once, and plans. Gives the milliseconds of thinking, or zero if
 * anyone did not then start on the plan. */
static double plan_once(const mien_blob *blob)
{
    g_auto(OwnedWorld) owned = {0};
    mien_world_def def = {sizeof def, SOLDIERS, .outbox = 4 * SOLDIERS};
    CHECK(owned_world_init(&owned, blob, &def));
    mien_entity soldiers[SOLDIERS];
    for (int i = 0; i < SOLDIERS; i++) {
        CHECK(mien_spawn(owned.world, 0, &soldiers[i]));
    }
    bool fine = has_cheapest_plan(owned.world, soldiers[0]);
    double ms = 0;
    for (uint32_t jobs = 1; jobs > 0;) {
        CHECK(mien_advance(owned.world, MIEN_SECOND / 4, &jobs));
        double start = clock_ms();
        CHECK(jobs > 0 ? mien_think(owned.world, 0, 0, jobs) : MIEN_OK);
        ms += clock_ms() - start;
    }
    for (int i = 0; i < SOLDIERS; i++) {
        mien_activity activity;
        CHECK(mien_doing(owned.world, soldiers[i], &activity));
        fine &= activity.cause == mien_id_of("win");
    }
    return fine ? ms : 0;
}

bool bench_plan(const Table *table)
{
    g_autoptr(Compilation) content = compile_text(source);
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        times[round] = content ? plan_once(content->blob) * 1000 / SOLDIERS : 0;
        if (times[round] == 0) {
            return false;
        }
    }
    table_heading(table, "%d characters each plan %d steps among 7 actions and 8 facts", SOLDIERS,
                  STEPS);
    table_add(table,
              &(Row){"plan.time", "A plan", median(times, ROUNDS), "us", .comparison = BY_ITSELF});
    return true;
}
