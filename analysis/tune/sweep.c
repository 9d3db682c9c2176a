/* Plays one parameter across its range, and takes the mean of each outcome. */
#include "analysis/tune/player.h"

#include <math.h>

enum { DEFAULT_POINTS = 11 };

void sweep_free(Sweep *sweep)
{
    pool_free(sweep->pool);
}

static const char *title_of(const Scenario *scenario, const Tally *tally, guint *index)
{
    FOR_EACH (const Expectation, expectation, scenario->expectations) {
        if (expectation->tally == tally) {
            *index = expectation_at;
            return expectation->title;
        }
    }
    return NULL;
}

static bool has_outcome(const Scenario *scenario, const char *aim)
{
    FOR_EACH (const Tally, tally, scenario->tallies) {
        guint index = 0;
        if (!aim || is_called(&tally->named, title_of(scenario, tally, &index), aim)) {
            return true;
        }
    }
    return false;
}

static double no_loss(G_GNUC_UNUSED const Try *try, G_GNUC_UNUSED const void *data)
{
    return 0;
}

static GPtrArray *play_points(Player *player, Sweep *result)
{
    const Parameter *parameter = result->parameter;
    uint32_t points = player->request->tries ? player->request->tries : DEFAULT_POINTS;
    GPtrArray *tries = pool_list(player->pool);
    for (uint32_t i = 0; i < points; i++) {
        double value = parameter->least + (parameter->most - parameter->least) * i / (points - 1);
        Try *try = player_try(player, &value);
        if (!g_ptr_array_find(tries, try, NULL)) {
            g_ptr_array_add(tries, try);
            g_array_append_vals(result->values, try->values, 1);
        }
    }
    g_autoptr(GArray) cases = g_array_new(false, false, sizeof(Case));
    for (uint32_t i = 0; i < player->scenarios->len * result->seeds; i++) {
        g_array_append_vals(cases, (&(Case){i / result->seeds, i % result->seeds + 1}), 1);
    }
    player->progress.stage = "plotting";
    for (guint first = 0; first < tries->len; first += TRIES_AT_ONCE) {
        player_evaluate(player, (Try *const *)tries->pdata + first,
                        MIN(tries->len - first, TRIES_AT_ONCE), cases, INFINITY, no_loss, NULL);
    }
    return tries;
}

/* `index` is among the scenario's expectations or its tallies, as suits the outcome. */
static void add_outcome(Sweep *result, const GPtrArray *tries, Outcome outcome, uint32_t scenario,
                        guint index)
{
    outcome.figures = POOL_NEW(result->pool, double, tries->len);
    double first = NAN;
    FOR_EACH (const Try, try, tries) {
        double total = try->is_invalid ? NAN : 0;
        for (uint32_t seed = 1; !try->is_invalid && seed <= result->seeds; seed++) {
            const PlayResult *play = result_of(try, (Case){scenario, seed});
            total +=
                outcome.is_expectation ? (float)(play->misses[index] == 0) : play->counts[index];
        }
        outcome.figures[try_at] = total / result->seeds;
        first = isnan(first) ? total : first;
        outcome.varies |= !isnan(total) && total != first;
    }
    g_ptr_array_add(result->outcomes, pool_copy(result->pool, &outcome, sizeof outcome));
}

static void add_outcomes(Sweep *result, const Player *player, const GPtrArray *tries)
{
    const char *aim = player->request->aim;
    FOR_EACH (const Scenario, scenario, player->scenarios) {
        FOR_EACH (const Tally, tally, scenario->tallies) {
            guint index = 0;
            const char *title = title_of(scenario, tally, &index);
            if (aim && !is_called(&tally->named, title, aim)) {
                continue;
            }
            if (title) {
                Outcome held = {scenario->named.id, title, .is_expectation = true};
                add_outcome(result, tries, held, scenario_at, index);
            }
            if (!title || (tally->matches && (aim || tally->named.id))) {
                Outcome times = {scenario->named.id, .name = title ? title : tally->named.id};
                add_outcome(result, tries, times, scenario_at, tally_at);
            }
        }
    }
}

Sweep *sweep(const TuneRequest *request, GError **error)
{
    g_autoptr(Player) player = player_new(request, has_outcome, error);
    if (!player) {
        return NULL;
    }
    if (player->scenarios->len == 0) {
        g_set_error(error, TUNE_ERROR, TUNE_BAD_REQUEST,
                    "there is no expectation or tally%s%s%s to plot", request->aim ? " '" : "",
                    request->aim ? request->aim : "", request->aim ? "'" : "");
        return NULL;
    }
    Pool *pool = pool_new();
    g_autoptr(Sweep) result = POOL_NEW(pool, Sweep, 1);
    *result = (Sweep){parameter_at(request->parameters, 0), request->seeds,
                      pool_array(pool, sizeof(double)), pool_list(pool), pool};
    const GPtrArray *tries = play_points(player, result);
    if (player->is_cancelled) {
        return NULL;
    }
    add_outcomes(result, player, tries);
    FOR_EACH (Outcome, outcome, result->outcomes) {
        outcome->is_shown = outcome->varies || request->aim;
    }
    return g_steal_pointer(&result);
}

double outcome_top(const Sweep *sweep, const Outcome *outcome)
{
    double top = 1;
    for (guint i = 0; i < sweep->values->len; i++) {
        top = fmax(top, ceil(outcome->figures[i]));
    }
    return top;
}

NumberText outcome_text(const Outcome *outcome, double figure)
{
    NumberText text = number_rounded(outcome->is_expectation ? 100 * figure : figure,
                                     outcome->is_expectation ? 0 : 2);
    g_strlcat(text.text, outcome->is_expectation ? "%" : "", sizeof text.text);
    return text;
}
