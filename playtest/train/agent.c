/* The weights of the actor and critic, the normalisation of their inputs and outputs, and Adam. */
#include "playtest/train/ppo.h"
#include "playtest/train/spread.h"
#include "runtime/src/format/maths.h"

#include <math.h>

enum { CRITIC_LAYERS = 2, CRITIC_UNITS = 32 };

/* An input that varies little at first may vary more once the policy improves, so its scale is
 * limited. */
#define LEAST_INPUT_SPREAD 0.1
#define LEAST_VALUE_SPREAD 1e-6
#define LONGEST_GRADIENT 1.0
#define BETA1 0.9f
#define BETA2 0.999f
#define EPSILON 1e-6f

void agent_init(Agent *agent, const Policy *policy, uint64_t key)
{
    *agent = (Agent){policy_record(policy), .stats = {.value_spread = 1, .beta_powers = {1, 1}}};
    agent->critic = (mien_policy){.inputs.count = agent->actor.inputs.count + 1,
                                  .layers = CRITIC_LAYERS,
                                  .unit_blocks = CRITIC_UNITS / MIEN_UNIT_BLOCK,
                                  .output_blocks = 1};
    agent->critic.weights =
        (mien_span){agent->actor.weights.count, mien_weight_count(&agent->critic)};
    agent->weight_count = agent->actor.weights.count + agent->critic.weights.count;
    agent->weights = g_new0(float, agent->weight_count);
    agent->moments = g_new0(float, 2 * (size_t)agent->weight_count);
    network_randomize(&agent->actor, policy->units, mien_mix(key, 0), agent->weights);
    network_randomize(&agent->critic, CRITIC_UNITS, mien_mix(key, 1),
                      agent->weights + agent->critic.weights.first);
}

void agent_clear(Agent *agent)
{
    g_free(agent->weights);
    g_free(agent->moments);
}

void agent_calibrate(Agent *agent, Decision *const *decisions, uint32_t count)
{
    uint32_t inputs = agent->actor.inputs.count;
    for (uint32_t input = 0; input < inputs; input++) {
        Spread sample = {0};
        for (uint32_t i = 0; i < count; i++) {
            const float *features = decision_features(decisions[i], inputs);
            for (uint32_t row = 0; row < decisions[i]->row_count; row++) {
                spread_add(&sample, features[row * inputs + input]);
            }
        }
        double spread = spread_deviation(&sample);
        agent->stats.centres[input] = (float)sample.mean;
        agent->stats.scales[input] = spread > 0 ? (float)(1 / MAX(spread, LEAST_INPUT_SPREAD)) : 2;
    }
}

/* This is PopArt (van Hasselt et al., 2016), which lets rewards be of any size. */
void agent_rescale(Agent *agent, Decision *const *decisions, uint32_t count, double share)
{
    Spread values = {0};
    for (uint32_t i = 0; i < count; i++) {
        spread_add(&values, (double)decisions[i]->value + decisions[i]->advantage);
    }
    AgentStats *stats = &agent->stats;
    double centre = stats->value_centre + share * (values.mean - stats->value_centre);
    double spread = stats->value_spread + share * (spread_deviation(&values) - stats->value_spread);
    spread = MAX(spread, LEAST_VALUE_SPREAD);
    float *last = agent->weights + agent->critic.weights.first +
                  network_layer_start(&agent->critic, CRITIC_LAYERS);
    for (float *weight = last; weight < agent->weights + agent->weight_count; weight++) {
        *weight = (float)(*weight * stats->value_spread / spread);
    }
    *last += share < 1 ? (float)((stats->value_centre - centre) / spread) : 0;
    stats->value_centre = centre;
    stats->value_spread = spread;
}

void agent_export(const Agent *agent, float *weights)
{
    memcpy(weights, agent->weights, agent->actor.weights.count * sizeof *weights);
    uint32_t width = mien_layer_width(&agent->actor, 0);
    for (uint32_t input = 0; input < agent->actor.inputs.count; input++) {
        float *row = weights + (size_t)(input + 1) * width;
        for (uint32_t unit = 0; unit < width; unit++) {
            row[unit] *= agent->stats.scales[input];
            weights[unit] -= row[unit] * agent->stats.centres[input];
        }
    }
}

/* A moment that only decays would end up as a denormal number, which is slow to compute with. */
static float flush_to_zero(float moment)
{
    return fabsf(moment) < MIEN_MIN_MAGNITUDE ? 0 : moment;
}

static void descend_part(Agent *agent, mien_span part, const float *gradient, float rate)
{
    double length = 0;
    for (uint32_t i = part.first; i < part.first + part.count; i++) {
        length += (double)gradient[i] * gradient[i];
    }
    float clip_scale = (float)(LONGEST_GRADIENT / MAX(sqrt(length), LONGEST_GRADIENT));
    float *means = agent->moments;
    float *squares = agent->moments + agent->weight_count;
    for (uint32_t i = part.first; i < part.first + part.count; i++) {
        float slope = gradient[i] * clip_scale;
        means[i] = flush_to_zero(BETA1 * means[i] + (1 - BETA1) * slope);
        squares[i] = flush_to_zero(BETA2 * squares[i] + (1 - BETA2) * slope * slope);
        agent->weights[i] -= rate * means[i] / (sqrtf(squares[i]) + EPSILON);
    }
}

void agent_descend(Agent *agent, const float *gradient, double rate)
{
    double *beta_powers = agent->stats.beta_powers;
    beta_powers[0] = mien_narrow(beta_powers[0] * BETA1);
    beta_powers[1] = mien_narrow(beta_powers[1] * BETA2);
    float unbiased = (float)(rate * sqrt(1 - beta_powers[1]) / (1 - beta_powers[0]));
    descend_part(agent, agent->actor.weights, gradient, unbiased);
    descend_part(agent, agent->critic.weights, gradient, unbiased);
}
