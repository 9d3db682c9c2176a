/* Works out how far a try falls short of each scenario's shares. */
#include "analysis/tune/judge.h"

#include "playtest/sim/trial.h"

#include <math.h>

/* A try is first confirmed on this many seeds, then on twice as many, and so on. */
enum { FIRST_CONFIRMATION = 3 };

/* Expectations that must hold together in a share of the seeds. One with none counts broken plays.
 */
typedef struct Quota {
    GArray *members; /* of guint: indices among the scenario's expectations; or null */
    double share;
    uint32_t tolerated; /* failures that are allowed in all the seeds, whatever the margin */
} Quota;

/* The seeds that a try is judged on, and how many may fail. */
typedef struct Demand {
    const Judge *judge;
    Standard standard;
    uint32_t skipped;
    const uint32_t *counts; /* for each scenario; or null for `count` in each */
    uint32_t count;
    uint32_t out_of; /* allow the failures of this many seeds; zero for those played */
} Demand;

static Quota *add_quota(Pool *pool, GPtrArray *quotas, double share)
{
    Quota *quota = POOL_NEW(pool, Quota, 1);
    *quota = (Quota){pool_array(pool, sizeof(guint)), .share = share};
    g_ptr_array_add(quotas, quota);
    return quota;
}

Judge *judge_new(Player *player)
{
    Pool *pool = player->pool;
    Judge *judge = POOL_NEW(pool, Judge, 1);
    *judge =
        (Judge){player, player->request->seeds, POOL_NEW(pool, uint32_t, player->scenarios->len),
                POOL_NEW(pool, GPtrArray *, player->scenarios->len)};
    FOR_EACH (const Scenario, scenario, player->scenarios) {
        GPtrArray *quotas = judge->quotas[scenario_at] = pool_list(pool);
        add_quota(pool, quotas, 1)->members = NULL;
        Quota *together = add_quota(pool, quotas, scenario->settings.share);
        FOR_EACH (const Expectation, each, scenario->expectations) {
            Quota *quota = each->share ? add_quota(pool, quotas, *each->share) : together;
            g_array_append_val(quota->members, each_at);
        }
    }
    return judge;
}

/* ---- Losses ---------------------------------------------------------------------------------- */

static uint32_t count_in(const Demand *demand, uint32_t scenario)
{
    return demand->counts ? demand->counts[scenario] : demand->count;
}

static uint32_t allowed_failures(const Demand *demand, const Quota *quota, uint32_t played)
{
    uint32_t seeds = demand->out_of ? demand->out_of : played;
    uint32_t allowed = seeds - seeds_needed(quota->share, seeds);
    if (demand->standard == AS_IN_A_TEST) {
        return allowed;
    }
    return MAX(allowed / 2, quota->tolerated * seeds / demand->judge->seeds);
}

static int ascending(const void *left, const void *right)
{
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

/* Gives the misses of the seeds in which the quota failed, the nearest first. */
static GArray *failures_of(const Try *try, const Demand *demand, uint32_t scenario,
                           const Quota *quota)
{
    GArray *failures = g_array_new(false, false, sizeof(double));
    for (uint32_t seed = 1; seed <= count_in(demand, scenario); seed++) {
        const PlayResult *result = result_of(try, (Case){scenario, demand->skipped + seed});
        double miss = result && !quota->members && result->is_broken;
        for (guint i = 0; result && quota->members && i < quota->members->len; i++) {
            miss += result->misses[g_array_index(quota->members, guint, i)];
        }
        if (miss > 0) {
            g_array_append_val(failures, miss);
        }
    }
    g_array_sort(failures, ascending);
    return failures;
}

/* The widest misses are those forgiven, since the rest are what it would be easiest to mend. */
static double loss_in(const Try *try, const Demand *demand, uint32_t scenario)
{
    uint32_t played = count_in(demand, scenario);
    double loss = 0;
    FOR_EACH (const Quota, quota, demand->judge->quotas[scenario]) {
        g_autoptr(GArray) failures = failures_of(try, demand, scenario, quota);
        for (guint i = 0; i + allowed_failures(demand, quota, played) < failures->len; i++) {
            loss += g_array_index(failures, double, i) / played;
        }
    }
    return loss;
}

static double loss_of(const Try *try, const void *data)
{
    const Demand *demand = data;
    double loss = 0;
    for (uint32_t scenario = 0; scenario < demand->judge->player->scenarios->len; scenario++) {
        loss += loss_in(try, demand, scenario);
    }
    return loss;
}

static void play_demand(const Demand *demand, Try *const *tries, guint count, double bar)
{
    Player *player = demand->judge->player;
    g_autoptr(GArray) cases = g_array_new(false, false, sizeof(Case));
    for (uint32_t scenario = 0; scenario < player->scenarios->len; scenario++) {
        for (uint32_t seed = 1; seed <= count_in(demand, scenario); seed++) {
            g_array_append_vals(cases, (&(Case){scenario, demand->skipped + seed}), 1);
        }
    }
    player_evaluate(player, tries, count, cases, bar, loss_of, demand);
}

/* ---- Verdicts -------------------------------------------------------------------------------- */

void judge_tries(Judge *judge, Try *const *tries, guint count, double bar)
{
    play_demand(&(Demand){judge, WITH_A_MARGIN, .counts = judge->working}, tries, count, bar);
}

bool judge_passes(Judge *judge, Try *try)
{
    judge_tries(judge, &try, 1, DBL_MIN);
    return try->loss == 0;
}

bool judge_confirm(Judge *judge, Try *try, Standard standard, uint32_t seeds, uint32_t *played)
{
    Demand demand = {judge, standard, .out_of = judge->seeds};
    do {
        demand.count = MIN(MAX(2 * demand.count, FIRST_CONFIRMATION), seeds);
        play_demand(&demand, &try, 1, INFINITY);
    } while (try->loss == 0 && demand.count < seeds);
    for (uint32_t scenario = 0; scenario < judge->player->scenarios->len; scenario++) {
        if (try->is_invalid || loss_in(try, &demand, scenario) > 0) {
            judge->working[scenario] = MAX(judge->working[scenario], demand.count);
        }
    }
    if (played) {
        *played = demand.count;
    }
    return try->loss == 0;
}

bool judge_test(Judge *judge, Try *try, uint32_t skipped, uint32_t count)
{
    play_demand(&(Demand){judge, AS_IN_A_TEST, skipped, .count = count}, &try, 1, INFINITY);
    return try->loss == 0;
}

void judge_tolerate(Judge *judge, const Try *try)
{
    Demand demand = {judge, AS_IN_A_TEST, .count = judge->seeds};
    for (uint32_t scenario = 0; scenario < judge->player->scenarios->len; scenario++) {
        FOR_EACH (Quota, quota, judge->quotas[scenario]) {
            g_autoptr(GArray) failures = failures_of(try, &demand, scenario, quota);
            quota->tolerated = failures->len;
            judge->working[scenario] = failures->len ? judge->seeds : judge->working[scenario];
        }
    }
}

static void excuse_in(const Try *try, const Demand *demand, uint32_t index, Quota *quota,
                      const char *aim)
{
    const Scenario *scenario = demand->judge->player->scenarios->pdata[index];
    uint32_t allowed = allowed_failures(demand, quota, demand->count);
    for (guint i = quota->members ? quota->members->len : 0; i-- > 0;) {
        guint member = g_array_index(quota->members, guint, i);
        const Expectation *expectation = scenario->expectations->pdata[member];
        g_autoptr(GArray) alone =
            g_array_append_val(g_array_new(false, false, sizeof member), member);
        g_autoptr(GArray) own = failures_of(try, demand, index, &(Quota){.members = alone});
        if (own->len > allowed && !is_called(&expectation->tally->named, expectation->title, aim)) {
            g_array_remove_index(quota->members, i);
        }
    }
}

void judge_excuse_others(Judge *judge, Try *try, const char *aim)
{
    Demand demand = {judge, AS_IN_A_TEST, .count = judge->seeds};
    play_demand(&demand, &try, 1, INFINITY);
    for (uint32_t scenario = 0; scenario < judge->player->scenarios->len; scenario++) {
        FOR_EACH (Quota, quota, judge->quotas[scenario]) {
            excuse_in(try, &demand, scenario, quota, aim);
        }
    }
}
