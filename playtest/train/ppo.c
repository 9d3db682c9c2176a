/* Estimates advantages, and minimises PPO's clipped loss over shuffled batches. */
#include "playtest/train/ppo.h"

#include "playtest/train/spread.h"
#include "runtime/src/format/maths.h"

/* A batch is always cut into the same shards, whose gradients are added in order, so the number of
 * threads changes nothing. */
enum { EPOCHS = 3, BATCHES = 8, SHARDS = 8, ASSESSED_AT_ONCE = 64 };

#define CLIP 0.2
#define LAMBDA 0.92f /* of generalized advantage estimation */

/* Adding a constant to every output does not change a softmax, but in the game the outputs compete
 * with other behaviours. This small penalty keeps the winner's factor near the middle of its
 * range. */
#define LEVELLING 0.001

void workspace_clear(Workspace *workspace)
{
    pass_clear(&workspace->actor);
    pass_clear(&workspace->critic);
    g_free(workspace->gradient);
}

/* The runtime's own functions give the same bits on every machine, where libm's may not. */
static double exponential(double x)
{
    const double largest = 40;
    double halved = mien_halved(mien_clamp(fabs(x), 0, largest) / G_LN2);
    return x > 0 ? 1 / halved : halved;
}

static void load_inputs(const Agent *agent, Decision *const *decisions, uint32_t count,
                        Workspace *workspace)
{
    const AgentStats *stats = &agent->stats;
    uint32_t inputs = agent->actor.inputs.count;
    uint32_t rows = 0;
    for (uint32_t i = 0; i < count; i++) {
        rows += decisions[i]->row_count;
    }
    float *scaled = pass_begin(&workspace->actor, &agent->actor, rows);
    float *means = pass_begin(&workspace->critic, &agent->critic, count);
    for (uint32_t i = 0; i < count; i++, means += inputs + 1) {
        const float *features = decision_features(decisions[i], inputs);
        float share = 1 / (float)decisions[i]->row_count;
        memset(means, 0, inputs * sizeof *means);
        for (uint32_t row = 0; row < decisions[i]->row_count; row++) {
            for (uint32_t input = 0; input < inputs; input++) {
                scaled[input] = (features[input] - stats->centres[input]) * stats->scales[input];
                means[input] += share * scaled[input];
            }
            features += inputs;
            scaled += inputs;
        }
        means[inputs] = 4 * decisions[i]->progress - 2;
    }
}

/* A softmax over one decision's alternatives. */
typedef struct Softmax {
    const mien_alternative *alternatives;
    const float *outputs; /* from the decision's first row */
    uint32_t width;
    double level; /* the logarithm of the sum of the outputs' exponentials */
    double total; /* that sum, divided by the exponential of the highest output */
    double entropy;
} Softmax;

static uint32_t cell_of(const Softmax *softmax, uint32_t alternative)
{
    return softmax->alternatives[alternative].row * softmax->width +
           softmax->alternatives[alternative].output;
}

static double log_chance_of(const Softmax *softmax, uint32_t alternative)
{
    return softmax->outputs[cell_of(softmax, alternative)] - softmax->level;
}

/* `shares` has a cell for each output, and receives each alternative's probability times
 * `total`. */
static Softmax softmax_of(const Decision *decision, const float *outputs, uint32_t width,
                          float *shares)
{
    Softmax softmax = {decision_alternatives(decision), outputs, .width = width};
    float highest = outputs[cell_of(&softmax, 0)];
    for (uint32_t i = 1; i < decision->alternative_count; i++) {
        highest = MAX(highest, outputs[cell_of(&softmax, i)]);
    }
    double weighted = 0;
    for (uint32_t i = 0; i < decision->alternative_count; i++) {
        uint32_t cell = cell_of(&softmax, i);
        shares[cell] = (float)exponential(outputs[cell] - highest);
        softmax.total += shares[cell];
        weighted += (double)shares[cell] * outputs[cell];
    }
    softmax.level = (double)highest + mien_log((float)softmax.total);
    softmax.entropy = softmax.level - weighted / softmax.total;
    return softmax;
}

static void assess_some(const Agent *agent, Decision *const *decisions, uint32_t count,
                        Workspace *workspace)
{
    load_inputs(agent, decisions, count, workspace);
    const float *outputs = network_forward(&agent->actor, agent->weights, &workspace->actor);
    const float *values = network_forward(
        &agent->critic, agent->weights + agent->critic.weights.first, &workspace->critic);
    uint32_t width = mien_layer_width(&agent->actor, agent->actor.layers);
    for (size_t i = 0; i < count; i++) {
        Decision *decision = decisions[i];
        Softmax softmax = softmax_of(decision, outputs, width, workspace->actor.errors);
        decision->log_chance = (float)log_chance_of(&softmax, decision->picked);
        decision->value = (float)(agent->stats.value_centre +
                                  agent->stats.value_spread * values[i * MIEN_UNIT_BLOCK]);
        outputs += (size_t)decision->row_count * width;
    }
}

void ppo_assess(const Agent *agent, Episode *episode)
{
    Workspace workspace = {0};
    uint32_t total = episode->decisions->len;
    for (uint32_t done = 0; done < total; done += ASSESSED_AT_ONCE) {
        Decision *some[ASSESSED_AT_ONCE];
        uint32_t count = MIN(total - done, ASSESSED_AT_ONCE);
        for (uint32_t i = 0; i < count; i++) {
            some[i] = episode_decision(episode, done + i);
        }
        assess_some(agent, some, count, &workspace);
    }
    workspace_clear(&workspace);
    for (uint32_t i = total; i-- > 0;) {
        Decision *decision = episode_decision(episode, i);
        decision->advantage = decision->reward - decision->value;
        if (decision->next != MIEN_NONE) {
            const Decision *next = episode_decision(episode, decision->next);
            decision->advantage += decision->discount * (next->value + LAMBDA * next->advantage);
        }
    }
}

/* Adds the decision's part of the actor's loss. `errors` holds the softmax's shares on entry, and
 * the loss's gradient on return. */
static void add_actor_loss(const Decision *decision, const Softmax *softmax, double advantage,
                           double exploration, float *errors, Workspace *workspace)
{
    double ratio = exponential(log_chance_of(softmax, decision->picked) - decision->log_chance);
    double gain = ratio * advantage;
    double clipped = CLAMP(ratio, 1 - CLIP, 1 + CLIP) * advantage;
    double pull = gain <= clipped ? gain : 0;
    workspace->loss += LEVELLING * softmax->level * softmax->level - MIN(gain, clipped) -
                       exploration * softmax->entropy;
    workspace->entropy += softmax->entropy;
    workspace->level += fabs(softmax->level);
    double common = pull + 2 * LEVELLING * softmax->level;
    for (uint32_t i = 0; i < decision->alternative_count; i++) {
        float *error = &errors[cell_of(softmax, i)];
        double slope = common + exploration * (log_chance_of(softmax, i) + softmax->entropy);
        *error = (float)(*error / softmax->total * slope - (i == decision->picked ? pull : 0));
    }
}

void ppo_gradient(const Agent *agent, Decision *const *decisions, uint32_t count, double spread,
                  double exploration, Workspace *workspace)
{
    const AgentStats *stats = &agent->stats;
    uint32_t critic_start = agent->critic.weights.first;
    uint32_t width = mien_layer_width(&agent->actor, agent->actor.layers);
    load_inputs(agent, decisions, count, workspace);
    const float *outputs = network_forward(&agent->actor, agent->weights, &workspace->actor);
    const float *values =
        network_forward(&agent->critic, agent->weights + critic_start, &workspace->critic);
    workspace->loss = workspace->entropy = workspace->level = 0;
    for (size_t i = 0, cell = 0; i < count; i++) {
        const Decision *decision = decisions[i];
        float *errors = workspace->actor.errors + cell;
        Softmax softmax = softmax_of(decision, outputs + cell, width, errors);
        add_actor_loss(decision, &softmax, decision->advantage / spread, exploration, errors,
                       workspace);
        cell += (size_t)decision->row_count * width;

        double earned = (double)decision->value + decision->advantage;
        double miss =
            values[i * MIEN_UNIT_BLOCK] - (earned - stats->value_centre) / stats->value_spread;
        workspace->critic.errors[i * MIEN_UNIT_BLOCK] = (float)miss;
        workspace->loss += miss * miss / 2;
    }
    workspace->gradient =
        workspace->gradient ? workspace->gradient : g_new(float, agent->weight_count);
    network_backward(&agent->actor, agent->weights, &workspace->actor, workspace->gradient);
    network_backward(&agent->critic, agent->weights + critic_start, &workspace->critic,
                     workspace->gradient + critic_start);
}

/* ---- Updating -------------------------------------------------------------------------------- */

typedef struct Batch {
    const Agent *agent;
    Decision **decisions;
    uint32_t count;
    uint32_t shards;
    double spread;
    double exploration;
    Workspace workspaces[SHARDS];
} Batch;

/* Returns where a part starts, when `count` items are cut into `parts` nearly equal parts. */
static uint32_t cut(uint32_t count, uint32_t part, uint32_t parts)
{
    return (uint32_t)((uint64_t)count * part / parts);
}

static void work_on_shard(void *data, uint32_t shard)
{
    Batch *batch = data;
    uint32_t first = cut(batch->count, shard, batch->shards);
    ppo_gradient(batch->agent, batch->decisions + first,
                 cut(batch->count, shard + 1, batch->shards) - first, batch->spread,
                 batch->exploration, &batch->workspaces[shard]);
}

static void learn_batch(Agent *agent, ThreadPool *pool, Batch *batch, Update *update)
{
    batch->shards = CLAMP(batch->count / ASSESSED_AT_ONCE, 1, SHARDS);
    thread_pool_run(pool, work_on_shard, batch, batch->shards);
    float *sum = batch->workspaces[0].gradient;
    for (uint32_t shard = 0; shard < batch->shards; shard++) {
        const Workspace *workspace = &batch->workspaces[shard];
        for (uint32_t i = 0; shard > 0 && i < agent->weight_count; i++) {
            sum[i] += workspace->gradient[i];
        }
        update->entropy += workspace->entropy;
        update->level += workspace->level;
    }
    for (uint32_t i = 0; i < agent->weight_count; i++) {
        sum[i] /= (float)batch->count;
    }
    agent_descend(agent, sum, update->rate);
}

static void shuffle(Decision **decisions, uint32_t count, uint64_t key)
{
    for (uint32_t i = count; i > 1; i--) {
        uint32_t other = (uint32_t)(mien_uniform(mien_mix(key, i)) * i);
        Decision *last = decisions[i - 1];
        decisions[i - 1] = decisions[other];
        decisions[other] = last;
    }
}

/* Subtracts the mean advantage, keeping each advantage plus its value the same. Returns the
 * advantages' standard deviation. */
static double centre_advantages(const Agent *agent, Decision *const *decisions, uint32_t count)
{
    Spread advantages = {0};
    for (uint32_t i = 0; i < count; i++) {
        spread_add(&advantages, decisions[i]->advantage);
    }
    for (uint32_t i = 0; i < count; i++) {
        decisions[i]->advantage -= (float)advantages.mean;
        decisions[i]->value += (float)advantages.mean;
    }
    /* Once all the advantages are nearly equal, dividing by their spread would only magnify
     * rounding errors. */
    return MAX(spread_deviation(&advantages), 0.01 * agent->stats.value_spread);
}

void ppo_update(Agent *agent, ThreadPool *pool, Decision **decisions, uint32_t count,
                Update *update)
{
    Batch batch = {agent, .spread = centre_advantages(agent, decisions, count),
                   .exploration = update->exploration};
    uint32_t batches = MIN(count, BATCHES);
    for (uint32_t epoch = 0; epoch < EPOCHS; epoch++) {
        shuffle(decisions, count, mien_mix(update->key, epoch));
        for (uint32_t i = 0; i < batches; i++) {
            batch.decisions = decisions + cut(count, i, batches);
            batch.count = cut(count, i + 1, batches) - cut(count, i, batches);
            learn_batch(agent, pool, &batch, update);
        }
    }
    update->entropy /= (double)count * EPOCHS;
    update->level /= (double)count * EPOCHS;
    for (size_t i = 0; i < SHARDS; i++) {
        workspace_clear(&batch.workspaces[i]);
    }
}
