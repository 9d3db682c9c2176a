#include "playtest/train/ppo.h"

#include "playtest/train/spread.h"
#include "runtime/src/format/maths.h"

/* A batch is always cut into the same shards, whose gradients are added in order, so the number of
 * threads changes nothing. */
enum { EPOCHS = 3, BATCHES = 8, SHARDS = 8, ASSESSED_AT_ONCE = 64 };

#define CLIP 0.2
#define LAMBDA 0.92f /* of generalized advantage estimation */

/* Softmax is blind to the level of the outputs, but other motives compete with it. A slight pull
 * keeps the winner's factor near the middle of its range. */
#define LEVELLING 0.001

void desk_clear(Desk *desk)
{
    pass_clear(&desk->actor);
    pass_clear(&desk->critic);
    g_free(desk->gradient);
}

/* The runtime's own functions give the same bits on every machine, where libm's may not. */
static double exponential(double x)
{
    const double largest = 40;
    double halved = mien_halved(mien_clamp(fabs(x), 0, largest) / G_LN2);
    return x > 0 ? 1 / halved : halved;
}

static void look_at(const Brain *brain, Decision *const *decisions, uint32_t count, Desk *desk)
{
    const Bearings *bearings = &brain->bearings;
    uint32_t inputs = brain->actor.inputs.count;
    uint32_t rows = 0;
    for (uint32_t i = 0; i < count; i++) {
        rows += decisions[i]->row_count;
    }
    float *scaled = pass_begin(&desk->actor, &brain->actor, rows);
    float *means = pass_begin(&desk->critic, &brain->critic, count);
    for (uint32_t i = 0; i < count; i++, means += inputs + 1) {
        const float *features = decision_features(decisions[i], inputs);
        float share = 1 / (float)decisions[i]->row_count;
        memset(means, 0, inputs * sizeof *means);
        for (uint32_t row = 0; row < decisions[i]->row_count; row++) {
            for (uint32_t input = 0; input < inputs; input++) {
                scaled[input] =
                    (features[input] - bearings->centres[input]) * bearings->scales[input];
                means[input] += share * scaled[input];
            }
            features += inputs;
            scaled += inputs;
        }
        means[inputs] = 4 * decisions[i]->progress - 2;
    }
}

/* A softmax over one decision's alternatives. */
typedef struct Odds {
    const mien_alternative *alternatives;
    const float *outputs; /* from the decision's first row */
    uint32_t width;
    double level; /* the logarithm of the sum of the outputs' exponentials */
    double total; /* that sum, over the exponential of the highest */
    double entropy;
} Odds;

static uint32_t cell_of(const Odds *odds, uint32_t alternative)
{
    return odds->alternatives[alternative].row * odds->width +
           odds->alternatives[alternative].output;
}

static double log_chance_of(const Odds *odds, uint32_t alternative)
{
    return odds->outputs[cell_of(odds, alternative)] - odds->level;
}

/* `shares` has a cell for each output, and receives each alternative's chance times the total. */
static Odds odds_of(const Decision *decision, const float *outputs, uint32_t width, float *shares)
{
    Odds odds = {decision_alternatives(decision), outputs, .width = width};
    float highest = outputs[cell_of(&odds, 0)];
    for (uint32_t i = 1; i < decision->alternative_count; i++) {
        highest = MAX(highest, outputs[cell_of(&odds, i)]);
    }
    double weighted = 0;
    for (uint32_t i = 0; i < decision->alternative_count; i++) {
        uint32_t cell = cell_of(&odds, i);
        shares[cell] = (float)exponential(outputs[cell] - highest);
        odds.total += shares[cell];
        weighted += (double)shares[cell] * outputs[cell];
    }
    odds.level = (double)highest + mien_log((float)odds.total);
    odds.entropy = odds.level - weighted / odds.total;
    return odds;
}

static void assess_some(const Brain *brain, Decision *const *decisions, uint32_t count, Desk *desk)
{
    look_at(brain, decisions, count, desk);
    const float *outputs = network_forward(&brain->actor, brain->weights, &desk->actor);
    const float *values = network_forward(
        &brain->critic, brain->weights + brain->critic.weights.first, &desk->critic);
    uint32_t width = mien_layer_width(&brain->actor, brain->actor.layers);
    for (size_t i = 0; i < count; i++) {
        Decision *decision = decisions[i];
        Odds odds = odds_of(decision, outputs, width, desk->actor.errors);
        decision->log_chance = (float)log_chance_of(&odds, decision->picked);
        decision->value = (float)(brain->bearings.value_centre +
                                  brain->bearings.value_spread * values[i * MIEN_UNIT_BLOCK]);
        outputs += (size_t)decision->row_count * width;
    }
}

void ppo_assess(const Brain *brain, Episode *episode)
{
    Desk desk = {0};
    uint32_t total = episode->decisions->len;
    for (uint32_t done = 0; done < total; done += ASSESSED_AT_ONCE) {
        Decision *some[ASSESSED_AT_ONCE];
        uint32_t count = MIN(total - done, ASSESSED_AT_ONCE);
        for (uint32_t i = 0; i < count; i++) {
            some[i] = episode_decision(episode, done + i);
        }
        assess_some(brain, some, count, &desk);
    }
    desk_clear(&desk);
    for (uint32_t i = total; i-- > 0;) {
        Decision *decision = episode_decision(episode, i);
        decision->advantage = decision->reward - decision->value;
        if (decision->next != MIEN_NONE) {
            const Decision *next = episode_decision(episode, decision->next);
            decision->advantage += decision->discount * (next->value + LAMBDA * next->advantage);
        }
    }
}

/* Adds the decision's part of the actor's loss, and turns `errors` from shares into its slopes. */
static void check_pick(const Decision *decision, const Odds *odds, double advantage,
                       double exploration, float *errors, Desk *desk)
{
    double ratio = exponential(log_chance_of(odds, decision->picked) - decision->log_chance);
    double gain = ratio * advantage;
    double clipped = CLAMP(ratio, 1 - CLIP, 1 + CLIP) * advantage;
    double pull = gain <= clipped ? gain : 0;
    desk->loss +=
        LEVELLING * odds->level * odds->level - MIN(gain, clipped) - exploration * odds->entropy;
    desk->entropy += odds->entropy;
    desk->level += fabs(odds->level);
    double common = pull + 2 * LEVELLING * odds->level;
    for (uint32_t i = 0; i < decision->alternative_count; i++) {
        float *error = &errors[cell_of(odds, i)];
        double slope = common + exploration * (log_chance_of(odds, i) + odds->entropy);
        *error = (float)(*error / odds->total * slope - (i == decision->picked ? pull : 0));
    }
}

void ppo_gradient(const Brain *brain, Decision *const *decisions, uint32_t count, double spread,
                  double exploration, Desk *desk)
{
    const Bearings *bearings = &brain->bearings;
    uint32_t critic_start = brain->critic.weights.first;
    uint32_t width = mien_layer_width(&brain->actor, brain->actor.layers);
    look_at(brain, decisions, count, desk);
    const float *outputs = network_forward(&brain->actor, brain->weights, &desk->actor);
    const float *values =
        network_forward(&brain->critic, brain->weights + critic_start, &desk->critic);
    desk->loss = desk->entropy = desk->level = 0;
    for (size_t i = 0, cell = 0; i < count; i++) {
        const Decision *decision = decisions[i];
        float *errors = desk->actor.errors + cell;
        Odds odds = odds_of(decision, outputs + cell, width, errors);
        check_pick(decision, &odds, decision->advantage / spread, exploration, errors, desk);
        cell += (size_t)decision->row_count * width;

        double earned = (double)decision->value + decision->advantage;
        double miss = values[i * MIEN_UNIT_BLOCK] -
                      (earned - bearings->value_centre) / bearings->value_spread;
        desk->critic.errors[i * MIEN_UNIT_BLOCK] = (float)miss;
        desk->loss += miss * miss / 2;
    }
    desk->gradient = desk->gradient ? desk->gradient : g_new(float, brain->weight_count);
    network_backward(&brain->actor, brain->weights, &desk->actor, desk->gradient);
    network_backward(&brain->critic, brain->weights + critic_start, &desk->critic,
                     desk->gradient + critic_start);
}

/* ---- Updating ------------------------------------------------------------------------------- */

typedef struct Batch {
    const Brain *brain;
    Decision **decisions;
    uint32_t count;
    uint32_t shards;
    double spread;
    double exploration;
    Desk desks[SHARDS];
} Batch;

/* Where one of some near-equal parts begins. */
static uint32_t cut(uint32_t count, uint32_t part, uint32_t parts)
{
    return (uint32_t)((uint64_t)count * part / parts);
}

static void work_on_shard(void *data, uint32_t shard)
{
    Batch *batch = data;
    uint32_t first = cut(batch->count, shard, batch->shards);
    ppo_gradient(batch->brain, batch->decisions + first,
                 cut(batch->count, shard + 1, batch->shards) - first, batch->spread,
                 batch->exploration, &batch->desks[shard]);
}

static void learn_batch(Brain *brain, ThreadPool *thread_pool, Batch *batch, Update *update)
{
    batch->shards = CLAMP(batch->count / ASSESSED_AT_ONCE, 1, SHARDS);
    thread_pool_run(thread_pool, work_on_shard, batch, batch->shards);
    float *sum = batch->desks[0].gradient;
    for (uint32_t shard = 0; shard < batch->shards; shard++) {
        const Desk *desk = &batch->desks[shard];
        for (uint32_t i = 0; shard > 0 && i < brain->weight_count; i++) {
            sum[i] += desk->gradient[i];
        }
        update->entropy += desk->entropy;
        update->level += desk->level;
    }
    for (uint32_t i = 0; i < brain->weight_count; i++) {
        sum[i] /= (float)batch->count;
    }
    brain_descend(brain, sum, update->rate);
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

/* Centres the advantages, keeping each one's sum with its value, and gives their spread. */
static double centre_advantages(const Brain *brain, Decision *const *decisions, uint32_t count)
{
    Spread advantages = {0};
    for (uint32_t i = 0; i < count; i++) {
        spread_add(&advantages, decisions[i]->advantage);
    }
    for (uint32_t i = 0; i < count; i++) {
        decisions[i]->advantage -= (float)advantages.mean;
        decisions[i]->value += (float)advantages.mean;
    }
    /* When there is nothing left to tell apart, rounding errors must not pass for a lesson. */
    return MAX(spread_deviation(&advantages), 0.01 * brain->bearings.value_spread);
}

void ppo_update(Brain *brain, ThreadPool *thread_pool, Decision **decisions, uint32_t count,
                Update *update)
{
    Batch batch = {brain, .spread = centre_advantages(brain, decisions, count),
                   .exploration = update->exploration};
    uint32_t batches = MIN(count, BATCHES);
    for (uint32_t epoch = 0; epoch < EPOCHS; epoch++) {
        shuffle(decisions, count, mien_mix(update->key, epoch));
        for (uint32_t i = 0; i < batches; i++) {
            batch.decisions = decisions + cut(count, i, batches);
            batch.count = cut(count, i + 1, batches) - cut(count, i, batches);
            learn_batch(brain, thread_pool, &batch, update);
        }
    }
    update->entropy /= (double)count * EPOCHS;
    update->level /= (double)count * EPOCHS;
    for (size_t i = 0; i < SHARDS; i++) {
        desk_clear(&batch.desks[i]);
    }
}
