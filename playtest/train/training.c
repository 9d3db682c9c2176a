/* Sets up a training, runs its rounds, and checks that it is learning something. */
#include "compiler/source/number.h"
#include "compiler/source/suggest.h"
#include "playtest/train/training_private.h"
#include "runtime/src/format/maths.h"
#include "runtime/src/format/view.h"

/* A rare reward has this many steps to appear before the reward is declared constant. */
enum { STEPS_OF_PATIENCE = 100000 };

/* ---- Making and asking ----------------------------------------------------------------------- */

static const Policy *find_policy(const Project *project, const char *id, GError **error)
{
    const Policy *policy = g_hash_table_lookup(project->policies.by_id, id);
    if (!policy || !policy->named.taken) {
        Suggestion suggestion = {.wanted = id};
        FOR_EACH (const Policy, other, project->policies.list) {
            suggestion_offer(&suggestion, other->named.id);
        }
        g_autofree char *advice = suggestion_text(&suggestion, "check the id");
        g_set_error(error, TRAINING_ERROR, TRAINING_IMPOSSIBLE, "there is no policy '%s'; %s", id,
                    advice);
        return NULL;
    }
    const Lesson *lesson = list_item(policy->lessons, 0);
    if (!lesson || lesson->rewards->len == 0) {
        g_autofree char *where = place_cite(policy->named.place);
        g_set_error(error, TRAINING_ERROR, TRAINING_IMPOSSIBLE,
                    "%s: the policy '%s' cannot be trained; add %s inside it", where,
                    policy->named.id,
                    lesson ? "<reward amount=\"...\"/>" : "<train scenario=\"...\"/>");
        return NULL;
    }
    return policy;
}

/* Worlds read a blob in place, so new weights need only be written into a copy of it. */
static void copy_blob(Training *training)
{
    size_t size = 0;
    const void *bytes = g_bytes_get_data(training->original->bytes, &size);
    training->blob = g_memdup2(bytes, size);
    training->played = *training->original;
    training->played.blob = (const mien_blob *)training->blob;
    mien_view view;
    mien_view_of(training->played.blob, &view);
    const mien_policy *record = mien_policy_at(&view, training->progress.policy->named.index);
    training->blob_weights = (float *)mien_weight_at(&view, record->weights.first);
}

Training *training_new(const Compilation *compilation, const TrainingOptions *options,
                       GError **error)
{
    g_return_val_if_fail(compilation->blob && compilation->for_playtest && compilation->training,
                         NULL);
    const Policy *policy = find_policy(compilation->project, compilation->training, error);
    if (!policy) {
        return NULL;
    }
    Training *training = g_new0(Training, 1);
    training->original = compilation;
    training->threads = options->threads ? options->threads : g_get_num_processors();
    training->progress = (TrainingProgress){
        .policy = policy,
        .seed = options->seed,
        .wanted = options->steps ? options->steps : policy->training.steps,
        .curve = g_array_new(false, false, sizeof(Round)),
        .reward_count = ((const Lesson *)policy->lessons->pdata[0])->rewards->len,
        .earned = g_array_new(false, true, sizeof(double)),
    };
    copy_blob(training);
    agent_init(&training->agent, policy, mien_mix(options->seed, mien_id_of("weights")));
    return training;
}

void training_free(Training *training)
{
    agent_clear(&training->agent);
    g_array_unref(training->progress.curve);
    g_array_unref(training->progress.earned);
    g_free(training->blob);
    g_free(training);
}

void training_cancel(Training *training)
{
    g_atomic_int_set(&training->is_cancelled, 1);
}

const TrainingProgress *training_progress(const Training *training)
{
    return &training->progress;
}

const char *progress_reward_name(const TrainingProgress *progress, uint32_t reward)
{
    const Lesson *lesson = progress->policy->lessons->pdata[0];
    return g_array_index(lesson->rewards, Reward, reward).title;
}

Round progress_recent_mean(const TrainingProgress *progress, double *earned)
{
    guint end = progress->curve->len;
    guint count = MAX(end / 10, 1);
    Round recent = {.steps = progress->steps};
    for (uint32_t part = 0; earned && part < progress->reward_count; part++) {
        earned[part] = 0;
    }
    for (guint i = end - count; i < end; i++) {
        const Round *round = &g_array_index(progress->curve, Round, i);
        recent.episodes += round->episodes;
        recent.reward += round->reward / count;
        recent.deviation += round->deviation / count;
        recent.seconds += round->seconds / count;
        recent.finished += round->finished / count;
        recent.entropy += round->entropy / count;
        for (uint32_t part = 0; earned && part < progress->reward_count; part++) {
            earned[part] +=
                g_array_index(progress->earned, double, i * progress->reward_count + part) / count;
        }
    }
    return recent;
}

/* ---- Running --------------------------------------------------------------------------------- */

static bool is_constant(const Spread *rewards)
{
    return spread_deviation(rewards) <= 1e-5 * fabs(rewards->mean);
}

static bool check_varied(const Training *training, GError **error)
{
    const TrainingProgress *progress = &training->progress;
    const History *history = &training->history;
    bool by_step = is_constant(&history->step_rewards);
    if (progress->steps < MIN(progress->wanted, STEPS_OF_PATIENCE) ||
        !(by_step || is_constant(&history->episode_rewards))) {
        return true;
    }
    g_autofree char *where = place_cite(progress->policy->named.place);
    double amount = by_step ? history->step_rewards.mean : history->episode_rewards.mean;
    g_set_error(error, TRAINING_ERROR, TRAINING_CONSTANT_REWARD,
                "%s: the reward of the policy '%s' is constant: every %s earned %s; add one that "
                "tells a good outcome from a bad, and that chance alone sometimes earns",
                where, progress->policy->named.id, by_step ? "step" : "episode",
                number_rounded(amount, 4).text);
    return false;
}

/* Only a fall far beyond what chance would give counts as a failure. */
static bool check_no_worse(const TrainingProgress *progress, GError **error)
{
    const double standard_errors = 5;
    const Round *first = &g_array_index(progress->curve, Round, 0);
    Round last = progress_recent_mean(progress, NULL);
    double deviation = MAX(first->deviation, last.deviation);
    double chance = deviation * sqrt(1 / (double)first->episodes + 1 / (double)last.episodes);
    if (last.reward >= first->reward - standard_errors * chance) {
        return true;
    }
    g_set_error(error, TRAINING_ERROR, TRAINING_DIVERGED,
                "training diverged: an episode earned %s untrained, and %s in the end; lower the "
                "policy's learning-rate, or lengthen its horizon",
                number_rounded(first->reward, 4).text, number_rounded(last.reward, 4).text);
    return false;
}

bool training_run(Training *training, TrainingObserver observer, void *data, GError **error)
{
    ThreadPool *pool = thread_pool_new(training->threads);
    bool ok = true;
    while (ok && training->progress.steps < training->progress.wanted) {
        ok = training_run_round(training, pool, error) && check_varied(training, error);
        if (ok && observer) {
            observer(data, training);
        }
    }
    thread_pool_free(pool);
    return ok && check_no_worse(&training->progress, error);
}
