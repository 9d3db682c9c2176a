/* One round of training: plays episodes with the present weights, then learns from them. */
#include "playtest/train/training_private.h"
#include "runtime/src/format/maths.h"

enum { ROUNDS = 200, FEWEST_ROUND_STEPS = 512, MOST_ROUND_STEPS = 8192, FEWEST_PLAYS = 8 };

/* Training gives up if learners take less than one step in this many plays. */
enum { PLAYS_OF_PATIENCE = 64 };

/* Past this, the runtime's scores can no longer tell outputs apart. */
#define HIGHEST_LEVEL 30.0
#define LARGEST_WEIGHT 1e6f

typedef struct Rollout {
    Training *training;
    GPtrArray *episodes;
    guint played; /* how many of the episodes have been played */
    GPtrArray *decisions;
} Rollout;

static void episode_free(void *episode)
{
    episode_clear(episode);
    g_free(episode);
}

static void play_one(void *data, uint32_t index)
{
    const Rollout *rollout = data;
    episode_play(rollout->episodes->pdata[rollout->played + index]);
}

static void assess_one(void *data, uint32_t index)
{
    const Rollout *rollout = data;
    ppo_assess(&rollout->training->agent, rollout->episodes->pdata[index]);
}

/* Seeds have their top bit set, so the small ones that tests use are never seen in training. */
static void add_episode(Rollout *rollout)
{
    Training *training = rollout->training;
    const Policy *policy = training->progress.policy;
    uint64_t number = training->history.plays + rollout->episodes->len;
    Episode *episode = g_new(Episode, 1);
    *episode =
        (Episode){&training->played, policy, policy->lessons->pdata[number % policy->lessons->len],
                  mien_mix(training->progress.seed, number) | UINT64_C(1) << 63,
                  .is_cancelled = &training->is_cancelled};
    g_ptr_array_add(rollout->episodes, episode);
}

static bool play_wave(Rollout *rollout, ThreadPool *pool, uint32_t count, GError **error)
{
    for (uint32_t i = 0; i < count; i++) {
        add_episode(rollout);
    }
    thread_pool_run(pool, play_one, rollout, count);
    if (g_atomic_int_get(&rollout->training->is_cancelled)) {
        g_set_error_literal(error, TRAINING_ERROR, TRAINING_CANCELLED, "training was interrupted");
        return false;
    }
    for (; rollout->played < rollout->episodes->len; rollout->played++) {
        Episode *episode = rollout->episodes->pdata[rollout->played];
        if (episode->error) {
            g_propagate_error(error, g_steal_pointer(&episode->error));
            return false;
        }
        for (guint i = 0; i < episode->decisions->len; i++) {
            g_ptr_array_add(rollout->decisions, episode_decision(episode, i));
        }
    }
    return true;
}

/* Episodes are played whole, so a checkpoint need not hold a world. Each <train> scenario gets an
 * equal number of plays. */
static bool play_round(Rollout *rollout, ThreadPool *pool, GError **error)
{
    const TrainingProgress *progress = &rollout->training->progress;
    uint64_t wanted = CLAMP(progress->wanted / ROUNDS, FEWEST_ROUND_STEPS, MOST_ROUND_STEPS);
    double each = rollout->training->history.steps_in_a_play;
    uint32_t lessons = progress->policy->lessons->len;
    while (rollout->decisions->len < wanted * 9 / 10) {
        uint32_t plays =
            each > 0 ? (uint32_t)((double)(wanted - rollout->decisions->len) / each) : 0;
        plays = CLAMP(plays, FEWEST_PLAYS, MOST_ROUND_STEPS);
        if (!play_wave(rollout, pool, (plays + lessons - 1) / lessons * lessons, error)) {
            return false;
        }
        each = (double)rollout->decisions->len / rollout->played;
        if (rollout->played >= PLAYS_OF_PATIENCE && each * PLAYS_OF_PATIENCE < 1) {
            g_set_error(error, TRAINING_ERROR, TRAINING_IMPOSSIBLE,
                        "in %u plays, learners took %u steps by the policy '%s'; check 'who' and "
                        "'until', and ask mien why what rules its actions out or outscores them",
                        rollout->played, rollout->decisions->len, progress->policy->named.id);
            return false;
        }
    }
    return true;
}

static void record_round(const Rollout *rollout, double entropy)
{
    TrainingProgress *progress = &rollout->training->progress;
    History *history = &rollout->training->history;
    Spread rewards = {0};
    Round round = {progress->steps += rollout->decisions->len, .entropy = entropy};
    FOR_EACH (const Decision, decision, rollout->decisions) {
        spread_add(&history->step_rewards, decision->paid);
    }
    FOR_EACH (const Episode, episode, rollout->episodes) {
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
        FOR_EACH (const Episode, episode, rollout->episodes) {
            earned += episode->earned[part] / rewards.count;
        }
        g_array_append_val(progress->earned, earned);
    }
    history->plays += rollout->played;
    history->steps_in_a_play = (double)rollout->decisions->len / rollout->played;
}

static bool check_not_diverged(const Training *training, double level, GError **error)
{
    bool is_bounded = level < HIGHEST_LEVEL;
    for (uint32_t i = 0; i < training->agent.weight_count; i++) {
        is_bounded &= fabsf(training->agent.weights[i]) < LARGEST_WEIGHT;
    }
    if (!is_bounded) {
        g_set_error(error, TRAINING_ERROR, TRAINING_DIVERGED,
                    "training diverged after %" G_GUINT64_FORMAT " steps: the network's numbers "
                    "ran away; lower the policy's learning-rate, and look for a huge reward",
                    training->progress.steps);
    }
    return is_bounded;
}

bool training_run_round(Training *training, ThreadPool *pool, GError **error)
{
    const double rescaling = 0.1;
    const TrainingProgress *progress = &training->progress;
    Agent *agent = &training->agent;
    g_autoptr(GPtrArray) episodes = g_ptr_array_new_with_free_func(episode_free);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    Rollout rollout = {training, episodes, 0, all};
    agent_export(agent, training->blob_weights);
    if (!play_round(&rollout, pool, error)) {
        return false;
    }
    Decision **decisions = (Decision **)all->pdata;
    if (progress->steps == 0) {
        agent_calibrate(agent, decisions, all->len);
    }
    thread_pool_run(pool, assess_one, &rollout, episodes->len);
    agent_rescale(agent, decisions, all->len, progress->steps == 0 ? 1 : rescaling);
    const TrainingSettings *settings = &progress->policy->training;
    double left = 1 - (double)progress->steps / (double)progress->wanted;
    Update update = {.rate = left * settings->learning_rate,
                     .exploration = settings->exploration,
                     .key = mien_mix(~progress->seed, progress->steps)};
    ppo_update(agent, pool, decisions, all->len, &update);
    record_round(&rollout, update.entropy);
    return check_not_diverged(training, update.level, error);
}
