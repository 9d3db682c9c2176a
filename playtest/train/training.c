#include "compiler/source/number.h"
#include "compiler/source/suggest.h"
#include "playtest/train/state.h"
#include "runtime/src/format/maths.h"
#include "runtime/src/format/view.h"

enum { ROUNDS = 200, FEWEST_ROUND_STEPS = 512, MOST_ROUND_STEPS = 8192, FEWEST_PLAYS = 8 };

/* How long a reward that is rare has to show itself. */
enum { STEPS_OF_PATIENCE = 100000, PLAYS_OF_PATIENCE = 64 };

/* Past this, the runtime's scores can no longer tell outputs apart. */
#define HIGHEST_LEVEL 30.0
#define HEAVIEST_WEIGHT 1e6f

/* ---- Making and asking ---------------------------------------------------------------------- */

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
    brain_init(&training->brain, policy, mien_mix(options->seed, mien_id_of("weights")));
    return training;
}

void training_free(Training *training)
{
    brain_clear(&training->brain);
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
    Round lately = {.steps = progress->steps};
    for (uint32_t part = 0; earned && part < progress->reward_count; part++) {
        earned[part] = 0;
    }
    for (guint i = end - count; i < end; i++) {
        const Round *round = &g_array_index(progress->curve, Round, i);
        lately.episodes += round->episodes;
        lately.reward += round->reward / count;
        lately.deviation += round->deviation / count;
        lately.seconds += round->seconds / count;
        lately.finished += round->finished / count;
        lately.entropy += round->entropy / count;
        for (uint32_t part = 0; earned && part < progress->reward_count; part++) {
            earned[part] +=
                g_array_index(progress->earned, double, i * progress->reward_count + part) / count;
        }
    }
    return lately;
}

/* ---- One round ------------------------------------------------------------------------------ */

typedef struct Sitting {
    Training *training;
    GPtrArray *episodes;
    guint played; /* how many of them */
    GPtrArray *decisions;
} Sitting;

static void episode_free(void *episode)
{
    episode_clear(episode);
    g_free(episode);
}

static void play_one(void *data, uint32_t index)
{
    const Sitting *sitting = data;
    episode_play(sitting->episodes->pdata[sitting->played + index]);
}

static void assess_one(void *data, uint32_t index)
{
    const Sitting *sitting = data;
    ppo_assess(&sitting->training->brain, sitting->episodes->pdata[index]);
}

/* Seeds have their top bit set, so the small ones that tests use are never seen in training. */
static void add_episode(Sitting *sitting)
{
    Training *training = sitting->training;
    const Policy *policy = training->progress.policy;
    uint64_t number = training->history.plays + sitting->episodes->len;
    Episode *episode = g_new(Episode, 1);
    *episode =
        (Episode){&training->played, policy, policy->lessons->pdata[number % policy->lessons->len],
                  mien_mix(training->progress.seed, number) | UINT64_C(1) << 63,
                  .is_cancelled = &training->is_cancelled};
    g_ptr_array_add(sitting->episodes, episode);
}

static bool play_wave(Sitting *sitting, ThreadPool *thread_pool, uint32_t count, GError **error)
{
    for (uint32_t i = 0; i < count; i++) {
        add_episode(sitting);
    }
    thread_pool_run(thread_pool, play_one, sitting, count);
    if (g_atomic_int_get(&sitting->training->is_cancelled)) {
        g_set_error_literal(error, TRAINING_ERROR, TRAINING_CANCELLED, "training was interrupted");
        return false;
    }
    for (; sitting->played < sitting->episodes->len; sitting->played++) {
        Episode *episode = sitting->episodes->pdata[sitting->played];
        if (episode->error) {
            g_propagate_error(error, g_steal_pointer(&episode->error));
            return false;
        }
        for (guint i = 0; i < episode->decisions->len; i++) {
            g_ptr_array_add(sitting->decisions, episode_decision(episode, i));
        }
    }
    return true;
}

/* Episodes are played whole, so a checkpoint need hold no world. Lessons get equal turns. */
static bool play_round(Sitting *sitting, ThreadPool *thread_pool, GError **error)
{
    const TrainingProgress *progress = &sitting->training->progress;
    uint64_t wanted = CLAMP(progress->wanted / ROUNDS, FEWEST_ROUND_STEPS, MOST_ROUND_STEPS);
    double each = sitting->training->history.steps_in_a_play;
    uint32_t lessons = progress->policy->lessons->len;
    while (sitting->decisions->len < wanted * 9 / 10) {
        uint32_t plays =
            each > 0 ? (uint32_t)((double)(wanted - sitting->decisions->len) / each) : 0;
        plays = CLAMP(plays, FEWEST_PLAYS, MOST_ROUND_STEPS);
        if (!play_wave(sitting, thread_pool, (plays + lessons - 1) / lessons * lessons, error)) {
            return false;
        }
        each = (double)sitting->decisions->len / sitting->played;
        if (sitting->played >= PLAYS_OF_PATIENCE && each * PLAYS_OF_PATIENCE < 1) {
            g_set_error(error, TRAINING_ERROR, TRAINING_IMPOSSIBLE,
                        "in %u plays, learners took %u steps by the policy '%s'; check 'who' and "
                        "'until', and ask mien why what rules its actions out or outscores them",
                        sitting->played, sitting->decisions->len, progress->policy->named.id);
            return false;
        }
    }
    return true;
}

static void record_round(const Sitting *sitting, double entropy)
{
    TrainingProgress *progress = &sitting->training->progress;
    History *history = &sitting->training->history;
    Spread rewards = {0};
    Round round = {progress->steps += sitting->decisions->len, .entropy = entropy};
    FOR_EACH (const Decision, decision, sitting->decisions) {
        spread_add(&history->step_rewards, decision->paid);
    }
    FOR_EACH (const Episode, episode, sitting->episodes) {
        for (guint i = 0; i < episode->outcomes->len; i++) {
            const Outcome *outcome = &g_array_index(episode->outcomes, Outcome, i);
            spread_add(&rewards, outcome->reward);
            spread_add(&history->episode_rewards, outcome->reward);
            round.seconds += outcome->seconds;
            round.finished += outcome->is_finished;
        }
    }
    round.episodes = (uint64_t)rewards.count;
    round.reward = rewards.mean;
    round.deviation = spread_deviation(&rewards);
    round.seconds /= rewards.count;
    round.finished /= rewards.count;
    g_array_append_val(progress->curve, round);
    for (uint32_t part = 0; part < progress->reward_count; part++) {
        double earned = 0;
        FOR_EACH (const Episode, episode, sitting->episodes) {
            earned += episode->earned[part] / rewards.count;
        }
        g_array_append_val(progress->earned, earned);
    }
    history->plays += sitting->played;
    history->steps_in_a_play = (double)sitting->decisions->len / sitting->played;
}

static bool check_sound(const Training *training, double level, GError **error)
{
    bool is_sound = level < HIGHEST_LEVEL;
    for (uint32_t i = 0; i < training->brain.weight_count; i++) {
        is_sound &= fabsf(training->brain.weights[i]) < HEAVIEST_WEIGHT;
    }
    if (!is_sound) {
        g_set_error(error, TRAINING_ERROR, TRAINING_DIVERGED,
                    "training diverged after %" G_GUINT64_FORMAT " steps: the network's numbers "
                    "ran away; lower the policy's learning-rate, and look for a huge reward",
                    training->progress.steps);
    }
    return is_sound;
}

static bool run_round(Training *training, ThreadPool *thread_pool, GError **error)
{
    const double rescaling = 0.1;
    const TrainingProgress *progress = &training->progress;
    Brain *brain = &training->brain;
    g_autoptr(GPtrArray) episodes = g_ptr_array_new_with_free_func(episode_free);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    Sitting sitting = {training, episodes, 0, all};
    brain_export(brain, training->blob_weights);
    if (!play_round(&sitting, thread_pool, error)) {
        return false;
    }
    Decision **decisions = (Decision **)all->pdata;
    if (progress->steps == 0) {
        brain_calibrate(brain, decisions, all->len);
    }
    thread_pool_run(thread_pool, assess_one, &sitting, episodes->len);
    brain_rescale(brain, decisions, all->len, progress->steps == 0 ? 1 : rescaling);
    const TrainingSettings *settings = &progress->policy->training;
    double left = 1 - (double)progress->steps / (double)progress->wanted;
    Update update = {.rate = left * settings->learning_rate,
                     .exploration = settings->exploration,
                     .key = mien_mix(~progress->seed, progress->steps)};
    ppo_update(brain, thread_pool, decisions, all->len, &update);
    record_round(&sitting, update.entropy);
    return check_sound(training, update.level, error);
}

/* ---- The whole ------------------------------------------------------------------------------ */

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

/* Only a fall far beyond what chance would give counts. */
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
    ThreadPool *thread_pool = thread_pool_new(training->threads);
    bool is_well = true;
    while (is_well && training->progress.steps < training->progress.wanted) {
        is_well = run_round(training, thread_pool, error) && check_varied(training, error);
        if (is_well && observer) {
            observer(data, training);
        }
    }
    thread_pool_free(thread_pool);
    return is_well && check_no_worse(&training->progress, error);
}
