/* Runs a search, checks its result on fresh seeds, and sums up. */
#include "analysis/tune/search.h"
#include "compiler/source/suggest.h"

/* Seeds that fail a check are tuned on in turn, and others are used for the next check. */
enum { MOST_CHECKS = 3 };

enum { TRIES_FOR_EACH_PARAMETER = 60, SPARE_TRIES = 20 };

void tuning_free(Tuning *tuning)
{
    pool_free(tuning->pool);
}

static bool has_expectations(const Scenario *scenario, G_GNUC_UNUSED const char *aim)
{
    return scenario->expectations->len > 0;
}

static bool check_aim(const Player *player, GError **error)
{
    const char *aim = player->request->aim;
    Suggestion suggestion = {.wanted = aim};
    FOR_EACH (const Scenario, scenario, player->scenarios) {
        FOR_EACH (const Expectation, expectation, scenario->expectations) {
            if (!aim || is_called(&expectation->tally->named, expectation->title, aim)) {
                return true;
            }
            suggestion_offer(&suggestion, expectation->title);
        }
    }
    if (player->scenarios->len == 0) {
        g_set_error(error, TUNE_ERROR, TUNE_BAD_REQUEST,
                    "there is no expectation to meet; give a scenario an <expect>");
        return false;
    }
    g_autofree char *advice = suggestion_text(&suggestion, "give its name or its id");
    g_set_error(error, TUNE_ERROR, TUNE_BAD_REQUEST, "there is no expectation '%s'; %s", aim,
                advice);
    return false;
}

static Tuning *tuning_new(const Player *player)
{
    Pool *pool = pool_new();
    Tuning *tuning = POOL_NEW(pool, Tuning, 1);
    *tuning = (Tuning){.expectations = pool_array(pool, sizeof(TunedExpectation)), .pool = pool};
    FOR_EACH (const Scenario, scenario, player->scenarios) {
        FOR_EACH (const Expectation, expectation, scenario->expectations) {
            TunedExpectation row = {scenario, .expectation = expectation};
            g_array_append_val(tuning->expectations, row);
        }
    }
    return tuning;
}

/* Counts the seeds after `skipped`, up to `last`, in which each expectation held. */
static void note_stage(Tuning *tuning, const Player *player, const Try *try, int stage,
                       uint32_t skipped, uint32_t last)
{
    TunedExpectation *row = (TunedExpectation *)tuning->expectations->data;
    FOR_EACH (const Scenario, scenario, player->scenarios) {
        for (guint i = 0; i < scenario->expectations->len; i++, row++) {
            row->held[stage] = row->played[stage] = 0;
            for (uint32_t seed = skipped + 1; seed <= last; seed++) {
                const PlayResult *result = result_of(try, (Case){scenario_at, seed});
                row->played[stage] += result != NULL;
                row->held[stage] += result && result->misses[i] == 0;
            }
        }
    }
}

static Try *try_at_home(Player *player)
{
    const GArray *parameters = player->request->parameters;
    g_autofree double *values = g_new(double, parameters->len);
    for (guint i = 0; i < parameters->len; i++) {
        values[i] = parameter_at(parameters, i)->start;
    }
    return player_try(player, values);
}

/* Values that pass a test as they are need no margin, so long as they pass on fresh seeds too. */
static TuneVerdict run_checks(Tuning *tuning, Search *search)
{
    Judge *judge = search->judge;
    Player *player = judge->player;
    uint32_t count = player->request->seeds;
    uint32_t played = 0;
    bool holds = judge_confirm(judge, search->best, AS_IN_A_TEST, count, &played);
    note_stage(tuning, player, search->best, BEFORE_TUNING, 0, played);
    for (int check = 0; check < MOST_CHECKS; check++, holds = false) {
        judge->seeds = tuning->seeds = (uint32_t)(check + 1) * count;
        holds = holds || search_run(search);
        judge_confirm(judge, search->best, AS_IN_A_TEST, judge->seeds, &played);
        note_stage(tuning, player, search->best, AFTER_TUNING, 0, played);
        note_stage(tuning, player, search->best, ON_FRESH_SEEDS, 0, 0);
        if (!holds) {
            return TUNE_NOT_FOUND;
        }
        player->progress.stage = "checking on fresh seeds";
        holds = judge_test(judge, search->best, judge->seeds, count);
        note_stage(tuning, player, search->best, ON_FRESH_SEEDS, judge->seeds,
                   judge->seeds + count);
        if (holds && judge_test(judge, search->best, 0, count)) {
            return TUNE_HOLDS;
        }
    }
    return TUNE_UNCONFIRMED;
}

static bool take_result(Tuning *tuning, const Player *player, const Try *best, GError **error)
{
    const GArray *parameters = player->request->parameters;
    tuning->values = pool_copy(tuning->pool, best->values, parameters->len * sizeof(double));
    for (guint i = 0; i < parameters->len; i++) {
        tuning->changed += best->values[i] != parameter_at(parameters, i)->start;
    }
    tuning->effort = player->progress;
    tuning->is_included = tuned_file_is_included(player->file);
    tuning->text = pool_own(tuning->pool, tuned_file_text(player->file, best->values), g_free);
    tuning->bytes = tuned_file_encode(player->file, tuning->text, error);
    pool_own(tuning->pool, tuning->bytes, (GDestroyNotify)g_bytes_unref);
    return tuning->bytes != NULL;
}

Tuning *tune(const TuneRequest *request, GError **error)
{
    g_autoptr(Player) player = player_new(request, has_expectations, error);
    if (!player || !check_aim(player, error)) {
        return NULL;
    }
    g_autoptr(Tuning) tuning = tuning_new(player);
    Try *home = try_at_home(player);
    uint32_t usual = TRIES_FOR_EACH_PARAMETER * request->parameters->len + SPARE_TRIES;
    Search search = {judge_new(player), home, home,
                     .most_tries = request->tries ? request->tries : usual};
    player->progress.stage = "playing it as it is";
    if (request->aim) {
        judge_excuse_others(search.judge, home, request->aim);
    }
    tuning->verdict = run_checks(tuning, &search);
    bool is_done = !player->is_cancelled && take_result(tuning, player, search.best, error);
    return is_done ? g_steal_pointer(&tuning) : NULL;
}
