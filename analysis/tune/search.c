/* Behaviour changes by jumps, where one score passes another, and is level between them. So the
 * search follows no slope. It scans each parameter, then looks close by, then moves all at once.
 * When it has values that pass, it takes back as much of the change as it can. */
#include "analysis/tune/search.h"

#include <math.h>

enum { SCAN_POINTS = 5, SCATTER_FOR_EACH_PARAMETER = 6, MOST_FRUITLESS_ROUNDS = 8 };

/* How closely the edge between passing and failing is found, as a share of the range. */
#define EDGE_PRECISION 0.03

#define GOLDEN_RATIO 1.618033988749895

static const GArray *parameters_of(const Search *search)
{
    return search->judge->player->request->parameters;
}

static double range_of(const Parameter *parameter)
{
    return parameter->most - parameter->least;
}

static Try *try_with(const Search *search, const Try *from, guint index, double value)
{
    g_autofree double *values = g_memdup2(from->values, parameters_of(search)->len * sizeof value);
    values[index] = value;
    return player_try(search->judge->player, values);
}

/* Each parameter that moves at all costs as much as moving one across its whole range. */
static double distance_of(const Search *search, const Try *try)
{
    double distance = 0;
    for (guint i = 0; i < parameters_of(search)->len; i++) {
        double move = fabs(try->values[i] - search->home->values[i]);
        distance += (move > 0) + move / range_of(parameter_at(parameters_of(search), i));
    }
    return distance;
}

static int by_distance(const void *left, const void *right, void *search)
{
    double gap =
        distance_of(search, *(Try *const *)left) - distance_of(search, *(Try *const *)right);
    return (gap > 0) - (gap < 0);
}

/* ---- Looking for better values --------------------------------------------------------------- */

/* Judges the tries, the nearest first, until one passes. Leaves in the list only those that are
 * better than the best so far, and returns whether there are any. */
static bool consider(Search *search, GPtrArray *tries)
{
    double bar = search->best->loss;
    guint kept = 0;
    g_ptr_array_sort_with_data(tries, by_distance, search);
    for (guint first = 0; first < tries->len && search->best->loss > 0; first += TRIES_AT_ONCE) {
        guint count = MIN(tries->len - first, TRIES_AT_ONCE);
        judge_tries(search->judge, (Try *const *)tries->pdata + first, count, bar);
        for (guint i = first; i < first + count; i++) {
            Try *try = tries->pdata[i];
            search->best = try->loss < search->best->loss ?
            try : search
                ->best;
            if (try->loss < bar) {
                tries->pdata[kept++] = try;
            }
        }
    }
    g_ptr_array_set_size(tries, (int)kept);
    return kept > 0;
}

/* Each of the tries moves one parameter. Faults in different scenarios are mended separately, so
 * the best move of each parameter is then tried with all the others. */
static bool consider_moves(Search *search, GPtrArray *tries)
{
    const Try *from = search->best;
    guint count = parameters_of(search)->len;
    if (!consider(search, tries)) {
        return false;
    }
    g_autofree double *values = g_memdup2(from->values, count * sizeof *values);
    for (guint i = 0; i < count; i++) {
        double least = INFINITY;
        FOR_EACH (const Try, try, tries) {
            if (try->values[i] != from->values[i] && try->loss < least) {
                least = try->loss;
                values[i] = try->values[i];
            }
        }
    }
    g_ptr_array_set_size(tries, 0);
    g_ptr_array_add(tries, player_try(search->judge->player, values));
    consider(search, tries);
    return true;
}

static bool scan(Search *search)
{
    double offset = fmod(0.5 + search->round * GOLDEN_RATIO, 1);
    g_autoptr(GPtrArray) tries = g_ptr_array_new();
    for (guint i = 0; i < parameters_of(search)->len; i++) {
        const Parameter *parameter = parameter_at(parameters_of(search), i);
        /* After the first round it goes one past each end, and so tries the ends themselves. */
        int beyond = search->round > 0;
        for (int point = -beyond; point < SCAN_POINTS + beyond; point++) {
            double value = parameter->least + range_of(parameter) * (point + offset) / SCAN_POINTS;
            g_ptr_array_add(tries, try_with(search, search->best, i, value));
        }
    }
    return consider_moves(search, tries);
}

static bool look_close_by(Search *search)
{
    static const double moves[] = {-0.1, 0.1, -0.04, 0.04, -0.012, 0.012};
    g_autoptr(GPtrArray) tries = g_ptr_array_new();
    for (guint i = 0; i < parameters_of(search)->len; i++) {
        double range = range_of(parameter_at(parameters_of(search), i));
        for (size_t n = 0; n < G_N_ELEMENTS(moves); n++) {
            double value = search->best->values[i] + moves[n] * range;
            g_ptr_array_add(tries, try_with(search, search->best, i, value));
        }
    }
    return consider_moves(search, tries);
}

/* A Latin hypercube: each parameter has one try in each slice of its range. */
static bool scatter(Search *search)
{
    guint count = parameters_of(search)->len;
    guint points = SCATTER_FOR_EACH_PARAMETER * count;
    g_autoptr(GRand) random = g_rand_new_with_seed(search->round);
    g_autofree double *values = g_new0(double, (size_t)points *count);
    for (guint i = 0; i < count; i++) {
        const Parameter *parameter = parameter_at(parameters_of(search), i);
        for (guint n = 0; n < points; n++) {
            guint other = (guint)g_rand_int_range(random, 0, (int)n + 1);
            values[n * count + i] = values[other * count + i];
            values[other * count + i] =
                parameter->least + range_of(parameter) * (n + g_rand_double(random)) / points;
        }
    }
    g_autoptr(GPtrArray) tries = g_ptr_array_new();
    for (size_t n = 0; n < points; n++) {
        g_ptr_array_add(tries, player_try(search->judge->player, values + n * count));
    }
    return consider(search, tries);
}

static bool may_try(const Search *search)
{
    return search->judge->player->progress.tries < search->most_tries;
}

static bool improve(Search *search)
{
    bool (*const ways[])(Search *) = {scan, look_close_by, scatter};
    bool is_better = false;
    for (size_t i = 0; i < G_N_ELEMENTS(ways) && !is_better && may_try(search); i++) {
        is_better = ways[i](search);
    }
    search->round++;
    return is_better;
}

/* ---- Taking back the change ------------------------------------------------------------------ */

/* Moves one parameter of a passing try toward a value that fails, as far as it still passes. */
static double find_edge(const Search *search, const Try *from, guint index, double failing)
{
    double range = range_of(parameter_at(parameters_of(search), index));
    double passing = from->values[index];
    while (fabs(passing - failing) > EDGE_PRECISION * range) {
        Try *middle = try_with(search, from, index, (passing + failing) / 2);
        double value = middle->values[index];
        if (value == passing || value == failing) {
            break;
        }
        *(judge_passes(search->judge, middle) ? &passing : &failing) = value;
    }
    return passing;
}

/* Stops a margin short of the edge, or if the far edge is close too, halfway between them. */
static Try *settle(const Search *search, Try *from, guint index)
{
    double home = search->home->values[index];
    double range = range_of(parameter_at(parameters_of(search), index));
    double margin =
        copysign(search->judge->player->request->margin * range, from->values[index] - home);
    double edge = find_edge(search, from, index, home);
    Try *beyond = try_with(search, from, index, edge + 2 * margin);
    double value = edge + margin;
    if (!judge_passes(search->judge, beyond)) {
        const Try *at_edge = try_with(search, from, index, edge);
        value = (edge + find_edge(search, at_edge, index, beyond->values[index])) / 2;
    }
    Try *settled = try_with(search, from, index, value);
    return judge_passes(search->judge, settled) ? settled : from;
}

static Try *take_back(const Search *search)
{
    const double *home = search->home->values;
    Try *try = search->best;
    for (guint i = 0; i < parameters_of(search)->len; i++) {
        Try *without = try_with(search, try, i, home[i]);
        try = judge_passes(search->judge, without) ? without : try;
    }
    for (guint i = 0; i < parameters_of(search)->len; i++) {
        try = try->values[i] == home[i] ?
        try : settle(search, try, i)
            ;
    }
    return try;
}

/* ---- The search ------------------------------------------------------------------------------ */

/* The best passes the working set. If this fails, that set has grown. */
static bool finish(Search *search)
{
    Judge *judge = search->judge;
    if (!judge_confirm(judge, search->best, WITH_A_MARGIN, MIN(judge->seeds, 2), NULL)) {
        return false;
    }
    judge->player->progress.stage = "reducing the change";
    Try *least = take_back(search);
    judge->player->progress.stage = "confirming";
    bool is_confirmed = judge_confirm(judge, least, WITH_A_MARGIN, judge->seeds, NULL);
    search->best = is_confirmed ? least : search->best;
    return is_confirmed;
}

bool search_run(Search *search)
{
    Judge *judge = search->judge;
    for (uint32_t fruitless = 0; !judge->player->is_cancelled;) {
        judge->player->progress.stage = "searching";
        judge_tries(judge, &search->best, 1, INFINITY);
        if (search->best->loss == 0) {
            if (finish(search)) {
                return true;
            }
        } else if (improve(search)) {
            fruitless = 0;
        } else if (judge_confirm(judge, search->best, AS_IN_A_TEST, judge->seeds, NULL)) {
            judge_tolerate(judge, search->best);
        } else if (++fruitless == MOST_FRUITLESS_ROUNDS || !may_try(search)) {
            break;
        }
    }
    return false;
}
