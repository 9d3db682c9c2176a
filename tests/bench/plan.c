/* Plans among seven actions and eight facts. The problem is the sample of stolk/GPGOAP, so that the
 * two can be compared. In the sample's own state the plan has four steps. */
#include "playtest/sim/catalog.h"
#include "tests/bench/bench.h"
#include "town.h"

enum { SOLDIERS = 10000, STATES = 64, ROUNDS = 21, STEPS = 4, COST = 4, MOST_REASONS = 64 };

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

/* Each soldier gets one of the 64 mixes of these facts. Those with no way to win plan in vain. */
static void vary_state(mien_world *world, mien_entity soldier, uint32_t mix)
{
    static const char *const facts[] = {"fact.has_gun",    "fact.has_bomb", "fact.enemy_seen",
                                        "fact.enemy_near", "fact.loaded",   "fact.aimed"};
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        CHECK(mien_set(world, soldier, mien_id_of(facts[i]), (float)(mix >> i & 1)));
    }
}

static bool can_win(uint32_t mix)
{
    enum { GUN = 1, BOMB = 2, SEEN = 4, NEAR = 8, LOADED = 16, AIMED = 32 };
    return mix & (GUN | AIMED) || (mix & SEEN && mix & LOADED) ||
           (mix & BOMB && mix & (SEEN | NEAR));
}

/* Everyone in a new world thinks once, and plans. Gives the microseconds of thinking for each, or
 * zero unless just those who can win then start on a plan. */
static double plan_once(const mien_blob *blob, bool is_varied)
{
    g_auto(OwnedWorld) owned = {0};
    mien_world_def def = {sizeof def, SOLDIERS, .outbox = 4 * SOLDIERS};
    CHECK(owned_world_init(&owned, blob, &def));
    mien_entity soldiers[SOLDIERS];
    for (uint32_t i = 0; i < SOLDIERS; i++) {
        CHECK(mien_spawn(owned.world, 0, &soldiers[i]));
        if (is_varied) {
            vary_state(owned.world, soldiers[i], town_draw(1, i, STATES));
        }
    }
    bool fine = is_varied || has_cheapest_plan(owned.world, soldiers[0]);
    double ms = 0;
    for (uint32_t jobs = 1; jobs > 0;) {
        CHECK(mien_advance(owned.world, MIEN_SECOND / 4, &jobs));
        double start = clock_ms();
        CHECK(jobs > 0 ? mien_think(owned.world, 0, 0, jobs) : MIEN_OK);
        ms += clock_ms() - start;
    }
    for (uint32_t i = 0; i < SOLDIERS; i++) {
        mien_activity activity;
        CHECK(mien_doing(owned.world, soldiers[i], &activity));
        fine &= (activity.cause != 0) == (!is_varied || can_win(town_draw(1, i, STATES)));
    }
    return fine ? ms * 1000 / SOLDIERS : 0;
}

static bool add_plans(const Table *table, const mien_blob *blob, bool is_varied, Row row)
{
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        times[round] = plan_once(blob, is_varied);
        if (times[round] == 0) {
            return false;
        }
    }
    row.measured = median(times, ROUNDS);
    table_add(table, &row);
    return true;
}

bool bench_plan(const Table *table)
{
    g_autoptr(Compilation) content = compile_text(source);
    table_heading(table, "%d characters each plan among 7 actions and 8 facts", SOLDIERS);
    return content &&
           add_plans(table, content->blob, true,
                     (Row){"plan.varied", "A plan, in 64 different states", 0, "us",
                           .comparison = BY_ITSELF}) &&
           add_plans(table, content->blob, false,
                     (Row){"plan.time", "A plan of 4 steps", 0, "us", .comparison = BY_ITSELF});
}
